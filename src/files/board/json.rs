//! A board as `snakes show --json` prints it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::draft::Draft;
use crate::engine::Size;
use crate::files::foreign::Foreign;
use crate::files::lines::Line;
use crate::files::report::{Doubt, Problem};
use crate::files::special::SpecialProblem;
use crate::snakes::{JumpKind, Square};

#[derive(Deserialize)]
struct BoardJson {
    start: u16,
    #[serde(rename = "final")]
    goal: u16,
    snakes: Vec<[u16; 2]>,
    ladders: Vec<[u16; 2]>,
    grid: Option<[usize; 2]>,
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
    if ["cells", "path"].iter().any(|&key| board.others.contains_key(key)) {
        return Draft::refused(first, Problem::Special(SpecialProblem::PrintedVariant));
    }
    let size = board.grid.map(|[rows, cols]| Size::new(rows, cols));
    let mut draft = Draft { ends, size, ..Draft::default() };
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
