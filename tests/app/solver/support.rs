//! Positions to test on, and the slow, plain way to count their layouts.

use ludoteca::mines::{Field, MapPlan, MineBoard, Reveal, Start, Tile};
use ludoteca::{Board, Matrix, Position, Seed, Size};

/// A field from rows of digits for open cells, `F` for flags and anything else for hidden cells.
pub fn field(rows: &[&str], mines: usize) -> Field {
    let size = Size::new(rows.len(), rows[0].len());
    let tiles = Matrix::from_fn(size, |at| match rows[at.row].as_bytes()[at.col] {
        digit @ b'0'..=b'9' => Tile::Open(digit - b'0'),
        b'F' => Tile::Flagged,
        _ => Tile::Hidden,
    });
    Field::new(tiles, mines).unwrap()
}

pub fn plan(rows: usize, cols: usize, mines: usize) -> MapPlan {
    MapPlan::new(Size::new(rows, cols), mines).unwrap()
}

pub fn board(plan: MapPlan, seed: u64) -> MineBoard {
    MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(seed))
}

/// `board` with its safe cells open wherever `is_open` says so.
pub fn showing(board: &MineBoard, mut is_open: impl FnMut(Position) -> bool) -> Field {
    let tiles = Matrix::from_fn(board.plan().size(), |at| match board.activate(at) {
        Some(Reveal::Show(number)) if is_open(at) => Tile::Open(number),
        Some(Reveal::Spread) if is_open(at) => Tile::Open(0),
        _ => Tile::Hidden,
    });
    Field::new(tiles, board.plan().mines()).unwrap()
}

pub fn hidden(field: &Field) -> Vec<Position> {
    field.size().positions().filter(|&at| !matches!(field.tiles()[at], Tile::Open(_))).collect()
}

/// Every layout that fits the numbers of `field`, whatever its total, as a list of mines.
pub fn layouts_of_any_total(field: &Field) -> Vec<Vec<Position>> {
    let (size, hidden) = (field.size(), hidden(field));
    let bits = |near: Position| hidden.iter().position(|&at| at == near).map_or(0, |n| 1_u32 << n);
    let clues: Vec<(u32, u32)> = size
        .positions()
        .filter_map(|at| match field.tiles()[at] {
            Tile::Open(number) => Some((size.neighbours(at).map(bits).sum(), number.into())),
            _ => None,
        })
        .collect();
    (0..1_u32 << hidden.len())
        .filter(|mines| clues.iter().all(|&(near, number)| (mines & near).count_ones() == number))
        .map(|mines| hidden.iter().copied().filter(|&at| mines & bits(at) != 0).collect())
        .collect()
}

/// Every layout that fits `field`.
pub fn layouts(field: &Field) -> Vec<Vec<Position>> {
    let mut layouts = layouts_of_any_total(field);
    layouts.retain(|mines| mines.len() == field.plan().mines());
    layouts
}
