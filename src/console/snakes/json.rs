//! Boards and rolls as JSON.

use serde::Serialize;
use serde_json::json;

use crate::console::Scene;
use crate::console::json_view::JsonGame;
use crate::engine::{Game, Status};
use crate::snakes::{Event, JumpKind, Snakes, SnakesBoard};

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

#[derive(Serialize)]
struct RollJson<'a> {
    player: &'a str,
    roll: u8,
    from: u16,
    to: u16,
    winner: Option<&'a str>,
}

impl JsonGame for Snakes {
    fn move_json(&self, events: &[Event], scene: &Scene) -> impl Serialize {
        events.first().map(|event| RollJson {
            player: scene.name(event.seat),
            roll: event.face.pips(),
            from: event.from.0,
            to: event.rolled.token.square.0,
            winner: (self.status() == Status::Won(event.seat)).then(|| scene.name(event.seat)),
        })
    }

    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize {
        json!({ "undo": moves, "turn": scene.name(self.view().turn()) })
    }
}
