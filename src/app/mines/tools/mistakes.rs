//! The positions in which a player guessed although a cell was safe. They are saved for drills.

use crate::analysis::mines::Odds;
use crate::engine::{Game, Matrix, Name, Size};
use crate::mines::{Field, Minesweeper, Tile};
use crate::shell::console::App;
use crate::shell::record::{Playback, Recordable};

/// The largest map, in cells, whose positions are saved. A larger map is no use as a drill.
const MAX_AREA: usize = 2500;

/// Returns the positions in which `player` guessed needlessly, latest first. Each position has a
/// safe cell to find, and no flags.
pub(crate) fn mistakes_of(app: &mut App, player: &Name) -> Vec<Field> {
    let kept = app.accept(app.store.mistakes(Minesweeper::ID, player));
    kept.iter().filter_map(|text| read_position(text)).filter(has_a_safe_cell).collect()
}

/// Returns the position before each of `steps` as text, if it would make a good drill.
pub(super) fn positions_to_practise(
    game: &mut Playback<Minesweeper>,
    steps: &[usize],
) -> Vec<String> {
    let mut positions = Vec::new();
    for step in steps {
        game.seek(step - 1);
        let field = game.session().game().view();
        if field.size().area() <= MAX_AREA && has_a_safe_cell(field) {
            positions.push(write_position(field));
        }
    }
    positions
}

fn has_a_safe_cell(field: &Field) -> bool {
    Odds::of(field).is_ok_and(|odds| !odds.safe_cells().is_empty())
}

/// Formats a position on one line. `2 H1/HH` has two mines, two rows and an open 1 in a corner.
fn write_position(field: &Field) -> String {
    let letter = |tile: &Tile| match tile {
        Tile::Open(mines) => char::from(b'0' + mines),
        Tile::Hidden | Tile::Flagged => 'H',
    };
    let rows: Vec<String> =
        field.tiles().rows().map(|row| row.iter().map(letter).collect()).collect();
    format!("{} {}", field.plan().mines(), rows.join("/"))
}

fn read_position(text: &str) -> Option<Field> {
    let tile = |letter| match letter {
        b'H' => Some(Tile::Hidden),
        b'0'..=b'8' => Some(Tile::Open(letter - b'0')),
        _ => None,
    };
    let (mines, rows) = text.split_once(' ')?;
    let rows = rows.split('/').map(|row| row.bytes().map(tile).collect::<Option<Vec<_>>>());
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    let size = Size::new(rows.len(), rows.first()?.len());
    if rows.iter().any(|row| row.len() != size.cols) {
        return None;
    }
    Field::new(Matrix::from_fn(size, |at| rows[at.row][at.col]), mines.parse().ok()?).ok()
}
