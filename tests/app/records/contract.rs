//! What every game must do, whoever wrote it. `games.rs` runs it against each.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use ludoteca::console::{App, Console, ConsoleGame};
use ludoteca::record::{self, Recordable};
use ludoteca::{Game, GameMenu, Lang, Session, Status, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::common::Sandbox;

/// A game, with enough of a description to play it at random.
pub trait Subject {
    type Game: ConsoleGame + Recordable + Debug;
    const ID: &str = <Self::Game as Recordable>::ID;

    fn register(menu: GameMenu<App>) -> GameMenu<App> {
        menu.register::<Self::Game>()
    }

    fn read(path: &Path) -> Session<Self::Game> {
        record::read(path).unwrap()
    }

    /// The lines of a record's head that come after its seed.
    fn head() -> impl Strategy<Value = String>;

    /// A line to type, which may well be refused.
    fn typed() -> impl Strategy<Value = String>;
}

/// A record with no moves yet, and what will be typed at it.
#[derive(Debug)]
struct Case {
    record: String,
    lines: Vec<String>,
}

fn for_random_games<G: Subject>(count: u32, check: impl Fn(Case)) {
    let line =
        prop_oneof![8 => G::typed(), 1 => Just("undo".to_owned()), 1 => Just("?!".to_owned())];
    let cases = (any::<u64>(), G::head(), prop::collection::vec(line, 0..25)).prop_map(
        |(seed, head, lines)| {
            let record = format!("ludoteca record 1\ngame {}\nseed {seed}\n{head}\nmoves\n", G::ID);
            Case { record, lines }
        },
    );
    let config = Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let checked = TestRunner::new(config).run(&cases, |case| {
        check(case);
        Ok(())
    });
    checked.unwrap();
}

struct Saved {
    sandbox: Sandbox,
    path: PathBuf,
}

impl Saved {
    fn new(record: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("game.txt", record);
        Self { path: sandbox.path("game.txt"), sandbox }
    }

    fn transcript<G: Subject>(&self, lines: &[String], command: impl FnOnce(&mut App)) -> String {
        let typed: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let (console, transcript) = Console::scripted(Lang::En, &typed);
        command(G::register(GameMenu::new(App::new(console, self.sandbox.path("data")))).app_mut());
        transcript.to_string()
    }

    fn resume<G: Subject>(&self, lines: &[String]) -> String {
        self.transcript::<G>(lines, |app| app.resume(&self.path).unwrap())
    }

    fn session<G: Subject>(&self) -> Session<G::Game> {
        G::read(&self.path)
    }

    /// The record's lines, less the times, which no two runs share.
    fn untimed(&self) -> Vec<String> {
        let text = fs::read_to_string(&self.path).unwrap();
        let lines =
            text.lines().map(|line| line.trim_end_matches([';', '!']).split(" @").next().unwrap());
        lines.filter(|&line| line != "pause").map(str::to_owned).collect()
    }
}

/// The whole state, with the dice to come.
fn state<G: Game + Debug>(session: &Session<G>) -> String {
    format!("{:?}", session.game())
}

fn move_for<G: ConsoleGame>(game: &G, line: &str) -> Option<Step<<G as Game>::Move>> {
    game.fix_chance(game.read(line, Lang::En).ok()?).ok().map(Step::Move)
}

pub fn replay_equals_play<G: Subject>(games: u32) {
    for_random_games::<G>(games, |Case { record, lines }| {
        // With only the lines that are taken, the two differ in nothing but the prompts.
        let rehearsal = Saved::new(&record);
        let is_taken = |line: &String| {
            let before = rehearsal.untimed();
            rehearsal.resume::<G>(std::slice::from_ref(line));
            rehearsal.untimed() != before
        };
        let taken: Vec<_> = lines.into_iter().filter(is_taken).collect();

        let saved = Saved::new(&record);
        let played = saved.resume::<G>(&taken);
        let written = fs::read(&saved.path).unwrap();
        let replayed = saved.transcript::<G>(&[], |app| app.replay(&saved.path).unwrap());

        let mut rest = played.lines();
        for line in replayed.lines() {
            assert!(rest.any(|live| live == line), "{line:?} was not shown in play:\n{played}");
        }
        let boards = |transcript: &str| transcript.lines().filter(|line| line.is_empty()).count();
        assert_eq!(boards(&replayed), boards(&played));
        assert_eq!(fs::read(&saved.path).unwrap(), written);
    });
}

pub fn resuming_at_any_move_equals_not_stopping<G: Subject>(games: u32) {
    for_random_games::<G>(games, |Case { record, lines }| {
        let (unbroken, broken) = (Saved::new(&record), Saved::new(&record));
        // Stopping after every line covers every point at which to stop. A finished game is not resumed.
        let mut typed = 0;
        while typed < lines.len() && !broken.session::<G>().game().status().is_over() {
            broken.resume::<G>(&lines[typed..=typed]);
            typed += 1;
        }
        unbroken.resume::<G>(&lines[..typed]);
        broken.resume::<G>(&[]);
        assert_eq!(broken.untimed(), unbroken.untimed());
        assert_eq!(state(&broken.session::<G>()), state(&unbroken.session::<G>()));
    });
}

pub fn a_move_then_undo_changes_nothing<G: Subject>(games: u32) {
    for_random_games::<G>(games, |Case { record, lines }| {
        let mut session = Saved::new(&record).session::<G>();
        for line in &lines {
            let Status::Turn(seat) = session.game().status() else { break };
            let Some(step) = move_for(session.game(), line) else { continue };
            let (before, mut trial) = (state(&session), session.clone());
            let undoable = matches!(&step, Step::Move(mv) if G::Game::can_undo(mv))
                && session.players()[seat].is_person();
            if session.take(&step).is_ok() && undoable {
                trial.take(&step).ok().unwrap();
                let is_final = matches!(trial.game().status(), Status::Won(_) | Status::Drawn);
                assert_eq!(trial.take(&Step::Undo).is_err(), is_final);
                assert_eq!(state(&trial), if is_final { state(&session) } else { before });
            }
        }
    });
}

pub fn a_refused_move_changes_nothing<G: Subject>(games: u32) {
    for_random_games::<G>(games, |Case { record, lines }| {
        let mut game = Saved::new(&record).session::<G>().game().clone();
        let mut moves = Vec::new();
        for line in &lines {
            if let Some(Step::Move(mv)) = move_for(&game, line) {
                moves.push(mv);
            }
            // Old moves are tried again too: they are the ones most likely to be refused.
            for mv in moves.iter().rev().take(3) {
                let before = format!("{game:?}");
                if game.apply(mv).is_err() {
                    assert_eq!(format!("{game:?}"), before);
                }
            }
        }
    });
}
