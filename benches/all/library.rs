//! The benchmarks that call the library.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::process::Command;
use std::time::Duration;
use std::{env, iter, thread};

use ludoteca::analysis::{Hint, Logic, Odds, SnakesOdds, Strategy, best_move};
use ludoteca::files::{Source, read_board};
use ludoteca::mines::{Action, Level, MapPlan, Minesweeper, Start};
use ludoteca::snakes::{Rules, SnakesBoard, Token};
use ludoteca::{Face, Game, Matrix, Seed, Size, Status, Step, record};
use serde_json::{Value, json};

use crate::inputs::{map, mines_record, scattered};
use crate::positions::forced_guesses;
use crate::program::Folder;
use crate::timing::Times;

/// One opening that floods a whole map, against the plainest flood of a matrix of that size.
pub fn flood() {
    for side in [316, 1000] {
        let size = Size::new(side, side);
        let game = Minesweeper::new(MapPlan::new(size, 1).unwrap(), Start::Opening, Seed(1));
        let lay = |_| game.fix_chance(Action::Open(size.centre())).unwrap();
        let opening = lay(0);
        let laying = Times::of(0..20, lay);
        let flooding = Times::of(iter::repeat_n(game, 20), |mut game| {
            let events = game.apply(&opening).unwrap();
            assert_eq!(game.status(), Status::Won(0));
            (game, events)
        });
        let plain = Times::of(0..20, |_| plain_flood(size));
        let ratio = flooding.best().div_duration_f64(plain.best());
        println!("{laying}  laying {side}×{side}");
        println!("{flooding}  flooding it: {ratio:.2} times the next row");
        println!("{plain}  flooding a matrix of booleans");
    }
}

fn plain_flood(size: Size) -> Matrix<bool> {
    let mut is_open = Matrix::filled(size, false);
    let mut pending = vec![size.centre()];
    while let Some(at) = pending.pop() {
        for near in size.neighbours(at) {
            if !is_open[near] {
                is_open[near] = true;
                pending.push(near);
            }
        }
    }
    is_open
}

/// The hints of whole expert games, and the odds and the guess where no cell is safe.
pub fn hints() {
    let mut games = Vec::new();
    for seed in 0..40 {
        let mut game = Minesweeper::new(Level::Expert.plan(), Start::Opening, Seed(seed));
        while !game.status().is_over() {
            games.push(game.clone());
            let cell = Hint::in_game(&game).unwrap().cell().unwrap();
            game.apply(&game.fix_chance(Action::Open(cell)).unwrap()).unwrap();
        }
    }
    println!("{}  a hint in an expert game", Times::of(&games, Hint::in_game));
    let fields = forced_guesses();
    println!("{}  the odds, where a guess is forced", Times::of(&fields, Odds::of));
    let guesses = Times::of(&fields, |field| best_move(field, &Odds::of(field).unwrap()));
    println!("{guesses}  the odds and the guess");
}

/// A hundred no-guess maps of each level and difficulty, each with another first opening.
pub fn no_guess() {
    for level in Level::ALL {
        let plan = level.plan();
        let cells: Vec<_> = plan.size().positions().collect();
        for logic in Logic::ALL {
            let starts = (0..100).zip(cells.iter().cycle().step_by(7));
            let make = |(seed, &first)| logic.map(plan, first, Seed(seed)).unwrap();
            println!("{}  {level:?}, {logic:?}", Times::of(starts, make));
        }
    }
}

/// Opening the record of 1,000 moves on the largest map, and undoing each of them.
pub fn undo() {
    let folder = Folder::new();
    let map = map(1000, 156_250);
    let path = folder.write("game.txt", &mines_record(&map, &scattered(&map)[..1000]));
    let open = |_| record::read::<Minesweeper>(&path).unwrap();
    println!("{}  opening the record", Times::of(0..3, open));
    let mut session = open(0);
    println!("{}  an undo", Times::of(0..900, |_| session.take(&Step::Undo).unwrap()));
}

/// The win rate as each idea of the computer is added, on the same expert maps. It takes minutes.
pub fn ideas() {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let report = |idea: &str, strategy: Strategy| {
        let plan = Level::Expert.plan();
        let tally = strategy.play_games(plan, Start::Safe, Seed(2026), 200_000, threads, &|_| ());
        println!("{:.2}%  {idea}", tally.rate() * 100.0);
    };
    let mut strategy = Strategy::LOWEST_RISK;
    report("the lowest risk", strategy);
    strategy.look_ahead = true;
    report("look-ahead", strategy);
    strategy.coin_tosses_first = true;
    strategy.pockets_first = true;
    strategy.skip_dead_cells = true;
    report("50/50s and pockets first, and no dead cells", strategy);
    strategy.endgame_layouts = Strategy::BEST.endgame_layouts;
    report("the endgame", strategy);
    strategy.foresee_coin_tosses = true;
    report("foresight of 50/50s", strategy);
    strategy.second_look = true;
    report("a second look", strategy);
    assert_eq!(strategy, Strategy::BEST, "an idea is missing from the list");
}

const SAMPLES: usize = 21;

/// The mean length of designed boards of 1,000 squares, against `numpy.linalg.solve`.
///
/// Our time includes finding the chain from the rules, and numpy gets its matrix ready-made. This
/// needs a Python with numpy: `python3`, or the one that the variable `PYTHON` names.
pub fn snakes_odds() {
    let folder = Folder::new();
    println!("jumps  sixes  states  Ludoteca     numpy  ratio");
    for each in [20, 60, 100, 200] {
        let order = format!("snakes new --squares 1000 --snakes {each} --ladders {each} --seed 1");
        let file = folder.command(&order).output().unwrap().stdout;
        let source = Source::from_reader("board", file.as_slice()).unwrap();
        for sixes in [true, false] {
            let rules = Rules { sixes, ..Rules::default() };
            let board = read_board(&source, rules).unwrap().value;
            let mean = |_| SnakesOdds::of(&board, rules).unwrap().mean_turns();
            let ours = Times::of(0..SAMPLES, mean).best();
            let chain = turn_chain(&board, rules);
            let (their_mean, theirs) = numpy(&folder, &chain);
            assert!((their_mean / mean(0) - 1.0).abs() < 1e-9, "numpy's mean is {their_mean}");
            let ratio = theirs.div_duration_f64(ours);
            let states = chain["states"].to_string();
            print!("{:>5}  {sixes:>5}  {states:>6}", 2 * each);
            println!("  {ours:>8.2?}  {theirs:>8.2?}  {ratio:>5.1}");
        }
    }
}

/// Lists every way that a turn can go, as `[from, to, chance]`. State 0 is the start.
///
/// A state for each turn, and not for each roll, gives numpy the smallest matrix there is.
fn turn_chain(board: &SnakesBoard, rules: Rules) -> Value {
    let mut tokens = vec![Token::on(board.start())];
    let mut numbers = BTreeMap::from([(tokens[0], 0)]);
    let mut moves = Vec::new();
    let mut from = 0;
    while let Some(&first) = tokens.get(from) {
        let mut rolling = vec![(first, 1.0 / 6.0)];
        while let Some((token, chance)) = rolling.pop() {
            for rolled in Face::ALL.map(|face| rules.step(board, token, face)) {
                if rolled.rolls_again {
                    rolling.push((rolled.token, chance / 6.0));
                } else if rolled.token.square != board.goal() {
                    let to = numbers.entry(rolled.token).or_insert_with(|| {
                        tokens.push(rolled.token);
                        tokens.len() - 1
                    });
                    moves.push((from, *to, chance));
                }
            }
        }
        from += 1;
    }
    json!({ "states": tokens.len(), "moves": moves, "samples": SAMPLES })
}

/// Returns the mean that numpy finds for `chain`, and its best time.
fn numpy(folder: &Folder, chain: &Value) -> (f64, Duration) {
    let mut python = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/all/numpy_solve.py"));
    let output = python.arg(folder.write("chain.json", &chain.to_string())).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (mean, seconds) = serde_json::from_slice(&output.stdout).unwrap();
    (mean, Duration::from_secs_f64(seconds))
}
