//! The positions in which a player guessed although a cell was safe. They are saved for drills.

use super::review::JudgedGame;
use crate::analysis::mines::{Odds, Verdict};
use crate::engine::{Game, Matrix, Name, Size};
use crate::mines::{Field, Minesweeper, Tile};
use crate::shell::console::App;
use crate::shell::record::{Playback, Recordable};

/// The largest map whose positions are kept, in cells. A larger one is no use as a drill.
const MAX_AREA: usize = 2500;

/// The positions in which `player` last guessed needlessly, from the latest. Each has a safe cell
/// to find, and no flags.
pub(crate) fn mistakes_of(app: &mut App, player: &Name) -> Vec<Field> {
    let kept = app.accept(app.store.mistakes(Minesweeper::ID, player));
    kept.iter().filter_map(|text| read_position(text)).filter(has_a_safe_cell).collect()
}

/// The positions of `game` that are worth keeping for that, as text.
pub(crate) fn positions_to_practise(
    game: &mut Playback<Minesweeper>,
    judged: &JudgedGame,
) -> Vec<String> {
    let needless = judged.mistakes().filter(|each| each.judgement.verdict == Verdict::Needless);
    let positions = needless.filter_map(|opening| {
        game.seek(opening.step - 1);
        let field = game.session().game().view();
        (field.size().area() <= MAX_AREA && has_a_safe_cell(field)).then(|| write_position(field))
    });
    positions.collect()
}

fn has_a_safe_cell(field: &Field) -> bool {
    Odds::of(field).is_ok_and(|odds| !odds.safe_cells().is_empty())
}

/// `2 H1/HH` has two mines, and a 1 open in the corner of two rows.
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
