//! What the cells of a grid mean in a game in progress.

use once_cell::sync::Lazy;

use crate::engine::Matrix;
use crate::files::grid::rows::{Grid, Row};
use crate::files::report::{Loaded, Problem, Remark};
use crate::mines::{Field, Tile};
use crate::shell::io::FileError;

/// The position in `grid`. `given` is the number of mines that the user gave, if any.
pub(super) fn read(
    mut grid: Grid,
    given: Option<usize>,
    file: &str,
) -> Result<Loaded<Field>, FileError> {
    if let Some(field) = as_solvers_write_it(&grid, given) {
        return grid.report.conclude(file, field);
    }
    let cells = grid.cells(|at, c| match c {
        'M' | 'm' | '*' => Some(Problem::ShowsMine(at, c)),
        _ => tile_of(c).is_none().then_some(Problem::NotATile(at, c)),
    });
    if let (Some((stated, row)), Some(given)) = (&grid.mines, given)
        && *stated != given
    {
        grid.report.blame(row.line(), Problem::MinesDiffer { stated: *stated, given });
    }
    let (Some(cells), Some(first), 0) = (cells, grid.rows.first(), grid.report.faults()) else {
        return Err(grid.report.into_error(file));
    };
    // A stray `#` or `x` is more likely a comment or a broken header than a hidden cell.
    let sign = |&c: &char| match c {
        'H' | 'h' | '?' => 1,
        'X' | 'x' => 2,
        '#' => 4,
        _ => 0_u8,
    };
    if cells.items().iter().map(sign).fold(0, |all, sign| all | sign).count_ones() > 1 {
        grid.report.remark(Remark::HiddenSigns);
    }
    let mines = given.or(grid.mines.as_ref().map(|(stated, _)| *stated));
    let mines = mines.ok_or_else(|| FileError::new(file, Problem::MinesNeeded))?;
    let tiles = Matrix::from_fn(cells.size(), |at| tile_of(cells[at]).unwrap_or(Tile::Hidden));
    match Field::new(tiles, mines) {
        Ok(field) => grid.report.conclude(file, field),
        Err(error) => {
            grid.report.blame(first.line(), Problem::Map(error));
            Err(grid.report.into_error(file))
        }
    }
}

/// A sound `.mine` position, read by a table. Checking each cell in turn would take longer than
/// working out the odds, and a program may send thousands of positions a second.
fn as_solvers_write_it(grid: &Grid, given: Option<usize>) -> Option<Field> {
    static TILES: Lazy<[Option<Tile>; 128]> = Lazy::new(|| {
        let known = |c: char| tile_of(c).filter(|_| "012345678HF".contains(c));
        std::array::from_fn(|code| known(char::from(code as u8)))
    });
    let (&(size, _), &(mines, _), table) = (grid.size.as_ref()?, grid.mines.as_ref()?, &*TILES);
    let tile = |c: char| table.get(c as usize).copied().flatten();
    let is_sound =
        |row: &Row| row.cells.len() == size.cols && row.cells.iter().all(|&c| tile(c).is_some());
    if grid.rows.len() != size.rows
        || given.is_some_and(|given| given != mines)
        || !grid.rows.iter().all(is_sound)
    {
        return None;
    }
    let tiles =
        Matrix::from_fn(size, |at| tile(grid.rows[at.row].cells[at.col]).unwrap_or(Tile::Hidden));
    Field::new(tiles, mines).ok()
}

fn tile_of(c: char) -> Option<Tile> {
    match c {
        'H' | 'h' | 'X' | 'x' | '?' | '#' => Some(Tile::Hidden),
        'F' | 'f' => Some(Tile::Flagged),
        'O' | 'o' => Some(Tile::Open(0)),
        '0'..='8' => Some(Tile::Open(c as u8 - b'0')),
        _ => None,
    }
}
