//! Boards, rolls and odds as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::tools::Report;
use crate::analysis::win_chances;
use crate::engine::{Game, Status};
use crate::snakes::{Event, JumpKind, Snakes, SnakesBoard, Square};
use crate::term::Scene;
use crate::text::{Lang, Localized};

#[derive(Serialize)]
pub(crate) struct BoardJson {
    start: u16,
    #[serde(rename = "final")]
    goal: u16,
    snakes: Vec<[u16; 2]>,
    ladders: Vec<[u16; 2]>,
}

impl From<&SnakesBoard> for BoardJson {
    fn from(board: &SnakesBoard) -> Self {
        let plan = board.plan();
        let pairs = |kind| {
            let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
            jumps.map(|jump| [jump.from.0, jump.to.0]).collect()
        };
        let (snakes, ladders) = (pairs(JumpKind::Snake), pairs(JumpKind::Ladder));
        Self { start: plan.start.0, goal: plan.goal.0, snakes, ladders }
    }
}

/// A figure that cannot be had exactly is `null`, and one of the `notes` says why.
#[derive(Serialize)]
pub(crate) struct OddsJson {
    mean_turns: f64,
    sd_turns: f64,
    median_turns: Option<Value>,
    mode_turns: Option<u64>,
    min_turns: usize,
    win_chances: Option<Vec<f64>>,
    game_rounds: Option<f64>,
    game_turns: Option<f64>,
    shortest_win: Vec<u8>,
    jumps: Vec<JumpJson>,
    visits: Vec<f64>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct JumpJson {
    from: u16,
    to: u16,
    taken: f64,
}

impl OddsJson {
    pub(crate) fn new(report: &Report, lang: Lang) -> Self {
        /// Past this, a median is as precise as the mean, but its last digits are not certain.
        const EXACT_BELOW: f64 = 1e9;
        let Report { board, odds, contest, shortest, .. } = report;
        let whole = |turns| if turns < EXACT_BELOW { json!(turns as u64) } else { json!(turns) };
        let jumps = board.plan().jumps.into_iter().map(|jump| JumpJson {
            from: jump.from.0,
            to: jump.to.0,
            taken: odds.visits(jump.from),
        });
        Self {
            mean_turns: odds.mean_turns(),
            sd_turns: odds.sd_turns(),
            median_turns: odds.median_turns().map(whole),
            mode_turns: odds.mode_turns(),
            min_turns: shortest.turns.len(),
            win_chances: contest.as_ref().map(|contest| contest.win_chances.clone()),
            game_rounds: contest.as_ref().map(|contest| contest.mean_rounds),
            game_turns: contest.as_ref().map(|contest| contest.mean_turns),
            shortest_win: shortest.turns.iter().flatten().map(|face| face.pips()).collect(),
            jumps: jumps.collect(),
            visits: (1..=board.goal().0).map(|square| odds.visits(Square(square))).collect(),
            notes: report.notes(lang),
        }
    }
}

#[derive(Serialize)]
struct RollJson<'a> {
    player: &'a str,
    roll: u8,
    from: u16,
    to: u16,
    winner: Option<&'a str>,
}

pub(super) fn roll_json<'a>(
    game: &Snakes,
    event: &Event,
    scene: &'a Scene,
) -> impl Serialize + use<'a> {
    RollJson {
        player: scene.name(event.seat),
        roll: event.face.pips(),
        from: event.from.0,
        to: event.rolled.token.square.0,
        winner: (game.status() == Status::Won(event.seat)).then(|| scene.name(event.seat)),
    }
}

pub(super) fn chances_json(game: &Snakes, lang: Lang) -> Value {
    match win_chances(game.view()) {
        Ok(chances) => json!({ "win_chances": chances }),
        Err(error) => json!({ "win_chances": null, "notes": [lang.sentence(&error.text(lang))] }),
    }
}
