//! The rows of one position, checked cell by cell.

use crate::engine::{Matrix, Position, Size};
use crate::files::lines::Line;
use crate::files::map::rows::{cells, is_mine, is_mostly_cells, width};
use crate::files::report::{Problem, Report};
use crate::mines::{Field, MapPlan, Tile};

/// The tiles read so far, in whole rows.
pub(super) struct Tiles {
    plan: MapPlan,
    tiles: Vec<Tile>,
    shows_mines: bool,
}

impl Tiles {
    pub fn new(plan: MapPlan) -> Self {
        Self { plan, tiles: Vec::with_capacity(plan.size().area()), shows_mines: false }
    }

    pub fn size(&self) -> Size {
        Size::new(self.tiles.len() / self.plan.size().cols, self.plan.size().cols)
    }

    pub fn is_complete(&self) -> bool {
        self.tiles.len() == self.plan.size().area()
    }

    /// Takes `text` if it is a row as programs write it, with nothing but its cells.
    pub fn push_clean(&mut self, text: &str) -> bool {
        let is_clean = text.len() == self.plan.size().cols
            && text.bytes().all(|byte| CLEAN_TILES[usize::from(byte)].is_some());
        if is_clean {
            let tiles = text.bytes().map(|byte| CLEAN_TILES[usize::from(byte)]);
            self.tiles.extend(tiles.map(|tile| tile.unwrap_or(Tile::Hidden)));
        }
        is_clean
    }

    /// Takes `line` as the next row, and reports all that is wrong with it.
    pub fn push(&mut self, line: Line, report: &mut Report) {
        let Size { rows: row, cols: expected } = self.size();
        let found = width(line.text);
        if found != expected {
            let ragged = Problem::Ragged { row, found, expected };
            report.blame(line, if is_mostly_cells(line.text) { ragged } else { Problem::NotARow });
            self.tiles.resize(self.tiles.len() + expected, Tile::Hidden);
            return;
        }
        for (col, c) in cells(line.text).enumerate() {
            let at = Position::new(row, col);
            match tile_of(c) {
                Some(_) => {}
                None if !is_mine(c) => report.blame(line, Problem::NotATile(at, c)),
                None if self.shows_mines => {}
                None => {
                    self.shows_mines = true;
                    report.blame(line, Problem::ShowsMine(at, c));
                }
            }
            self.tiles.push(tile_of(c).unwrap_or(Tile::Hidden));
        }
    }

    /// The field, if every row is there.
    pub fn into_field(self) -> Option<Field> {
        let size = self.is_complete().then_some(self.plan.size())?;
        let tiles = Matrix::from_fn(size, |at| self.tiles[at.row * size.cols + at.col]);
        Field::new(tiles, self.plan.mines()).ok()
    }
}

/// Whether `text` has nothing but the cells of a position.
pub(super) fn are_tiles(text: &str) -> bool {
    cells(text).all(|c| tile_of(c).is_some())
}

const fn tile_of(c: char) -> Option<Tile> {
    match c.to_ascii_uppercase() {
        'H' | 'X' => Some(Tile::Hidden),
        'F' => Some(Tile::Flagged),
        'O' => Some(Tile::Open(0)),
        '0'..='8' => Some(Tile::Open(c as u8 - b'0')),
        _ => None,
    }
}

/// [`tile_of`] for each byte, but for the `x` that may make a line a header.
const CLEAN_TILES: [Option<Tile>; 256] = {
    let mut tiles = [None; 256];
    let mut byte = 0;
    while byte < b'x' {
        tiles[byte as usize] = tile_of(byte as char);
        byte += 1;
    }
    tiles
};
