//! Map files: plain rows, the kata's format, the game's own grid, and RAWVF replays.

mod block;
mod plain;
pub(super) mod printed;
mod rawvf;
pub(super) mod rows;

use self::block::Block;
use self::rows::{Content, position_header};
use super::report::Report;
use super::special::{is_ordinary_map, refuse_special_map, write_special_map};
use super::{FileError, Loaded, Problem, Remark, Source};
use crate::engine::Board;
use crate::mines::MineBoard;

/// Reads one map or more. With several, a notice says how many.
pub fn read_maps(source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    let Loaded { value: blocks, notices } = read_blocks(source)?;
    let boards = blocks.iter().map(|block| build(source, block));
    Ok(Loaded { value: boards.collect::<Result<_, _>>()?, notices })
}

/// Reads a file that must hold exactly one map.
pub fn read_map(source: &Source) -> Result<Loaded<MineBoard>, FileError> {
    let Loaded { value: blocks, notices } = read_blocks(source)?;
    match &blocks[..] {
        [only] => Ok(Loaded { value: build(source, only)?, notices }),
        _ => Err(FileError::new(source.name(), Problem::SeveralMaps(blocks.len()))),
    }
}

/// The map as a file: rows such as `M1O`.
///
/// A map of one row gets the header `1 cols`, or several in a file would read as one map,
/// double-spaced.
///
/// A map with cells or neighbours of your own is written in a format that keeps its cells.
pub fn write_map(board: &MineBoard) -> String {
    if !is_ordinary_map(board) {
        return write_special_map(board);
    }
    let size = board.size();
    let mut text = if size.rows == 1 { format!("1 {}\n", size.cols) } else { String::new() };
    for row in board.cells().rows() {
        text.extend(row.iter().map(|cell| cell.symbol()));
        text.push('\n');
    }
    text
}

fn read_blocks(source: &Source) -> Result<Loaded<Vec<Block>>, FileError> {
    refuse_special_map(source)?;
    let mut report = Report::default();
    let blocks = read_any_form(Content::of(source.text()), &mut report);
    if blocks.is_empty() && report.faults() == 0 {
        return Err(FileError::new(source.name(), Problem::NoMap));
    }
    if blocks.len() > 1 && report.faults() == 0 {
        report.remark(Remark::SeveralMaps(blocks.len()));
    }
    report.conclude(source.name(), blocks)
}

fn read_any_form(content: Content, report: &mut Report) -> Vec<Block> {
    let Content { lines, has_title } = content;
    // A replay's first line is one of its fields, and no title.
    if let Some(blocks) = rawvf::read(&lines, report) {
        return blocks;
    }
    let (title, lines) = lines.split_at(usize::from(has_title));
    if let [title] = *title {
        report.skip_title(title);
    }
    if let Some(&header) = lines.first().filter(|line| position_header(line.text).is_some()) {
        report.blame(header, Problem::PositionHeader);
        return Vec::new();
    }
    match printed::grids(lines, report) {
        Some(grids) => {
            grids.iter().filter_map(|grid| Block::read(&grid.rows(), grid.cols, report)).collect()
        }
        None => plain::read(lines, report),
    }
}

fn build(source: &Source, block: &Block) -> Result<MineBoard, FileError> {
    MineBoard::from_mines(&block.is_mine())
        .map_err(|error| FileError::new(source.name(), Problem::Map(error)))
}
