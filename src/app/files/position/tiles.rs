//! Turning the characters of a grid into the tiles of a game in progress.

use once_cell::sync::Lazy;

use crate::app::files::grid::rows::{Row, TextGrid};
use crate::app::files::notice::Remark;
use crate::app::files::{FileError, Loaded, Problem};
use crate::engine::Matrix;
use crate::mines::{Field, Tile};

/// Returns the position in `grid`. `given` is the number of mines that the user gave, if any.
pub(super) fn read(
    mut grid: TextGrid,
    given: Option<usize>,
    file: &str,
) -> Result<Loaded<Field>, FileError> {
    if let Some(field) = read_solver_output(&grid, given) {
        return grid.report.into_result(file, field);
    }
    let cells = grid.read_cells(|at, c| match c {
        'M' | 'm' | '*' => Some(Problem::ShowsMine(at, c)),
        _ if parse_tile(c).is_none() => Some(Problem::NotATile(at, c)),
        _ => None,
    });
    if let (Some((stated, row)), Some(given)) = (&grid.mines, given)
        && *stated != given
    {
        grid.report.add_problem(row.line(), Problem::MinesDiffer { stated: *stated, given });
    }
    let (cells, first_row) = match (cells, grid.rows.first()) {
        (Some(cells), Some(row)) if !grid.report.has_problems() => (cells, row),
        _ => return Err(grid.report.into_error(file)),
    };
    // A stray `#` or `x` is more likely to be a comment or a broken header than a hidden cell.
    let hidden_styles = ["Hh?", "Xx", "#"].iter().filter(|symbols| grid.has_any(symbols)).count();
    if hidden_styles > 1 {
        grid.report.add_remark(Remark::HiddenSigns);
    }
    let stated = grid.mines.as_ref().map(|&(stated, _)| stated);
    let mines = given.or(stated).ok_or_else(|| FileError::new(file, Problem::MinesNeeded))?;
    let tiles = Matrix::from_fn(cells.size(), |at| parse_tile(cells[at]).unwrap_or(Tile::Hidden));
    match Field::new(tiles, mines) {
        Ok(field) => grid.report.into_result(file, field),
        Err(error) => {
            grid.report.add_problem(first_row.line(), Problem::Map(error));
            Err(grid.report.into_error(file))
        }
    }
}

/// The fast path of [`read`], for a valid `.mine` position. Returns `None` for any other grid.
///
/// A program may send thousands of positions a second, and the full checks would take longer than
/// computing the odds.
fn read_solver_output(grid: &TextGrid, given: Option<usize>) -> Option<Field> {
    /// The tile for each ASCII code that the solvers write.
    static TILES: Lazy<[Option<Tile>; 128]> = Lazy::new(|| {
        let mut tiles = [None; 128];
        for c in "012345678HF".chars() {
            tiles[c as usize] = parse_tile(c);
        }
        tiles
    });
    let &(size, _) = grid.size.as_ref()?;
    let &(mines, _) = grid.mines.as_ref()?;
    let table = &*TILES;
    let tile = |c: char| table.get(c as usize).copied().flatten();
    let is_valid =
        |row: &Row| row.cells.len() == size.cols && row.cells.iter().all(|&c| tile(c).is_some());
    let mines_agree = given.is_none_or(|given| given == mines);
    if !mines_agree || grid.rows.len() != size.rows || !grid.rows.iter().all(is_valid) {
        return None;
    }
    let tiles =
        Matrix::from_fn(size, |at| tile(grid.rows[at.row].cells[at.col]).unwrap_or(Tile::Hidden));
    Field::new(tiles, mines).ok()
}

fn parse_tile(c: char) -> Option<Tile> {
    match c {
        'H' | 'h' | 'X' | 'x' | '?' | '#' => Some(Tile::Hidden),
        'F' | 'f' => Some(Tile::Flagged),
        'O' | 'o' => Some(Tile::Open(0)),
        '0'..='8' => Some(Tile::Open(c as u8 - b'0')),
        _ => None,
    }
}
