//! A board as `snakes show --json` prints it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::draft::Draft;
use crate::files::foreign::Foreign;
use crate::files::lines::Line;
use crate::files::report::{Doubt, Problem};
use crate::snakes::{JumpKind, Square};

#[derive(Deserialize)]
struct BoardJson {
    start: u16,
    #[serde(rename = "final")]
    goal: u16,
    snakes: Vec<[u16; 2]>,
    ladders: Vec<[u16; 2]>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// Reads `json`, which begins on the line `first`.
pub(super) fn read<'a>(json: &str, first: Line<'a>) -> Draft<'a> {
    let mut boards = serde_json::Deserializer::from_str(json).into_iter::<BoardJson>();
    let board = match (boards.next(), boards.next()) {
        (Some(Ok(board)), None) => board,
        (Some(Ok(_)), Some(Ok(_))) => return Draft::refused(first, Problem::SeveralBoards),
        _ => return Draft::refused(first, Problem::Foreign(Foreign::Json)),
    };
    let ends = Some((Square(board.start), Square(board.goal), first));
    let mut draft = Draft { ends, ..Draft::default() };
    for (kind, jumps) in [(JumpKind::Snake, board.snakes), (JumpKind::Ladder, board.ladders)] {
        for [from, to] in jumps {
            draft.add(Some(kind), Square(from), Square(to), first);
        }
    }
    for key in board.others.keys() {
        draft.report.doubt(Line { text: key, ..first }, Doubt::Label);
    }
    draft
}
