//! Reading and writing Minesweeper maps, of which a file may have several.

use std::collections::VecDeque;

use super::grid::{GridReader, MapDraft, TextGrid, Wanted};
use super::lines::{Loaded, Notice, file_error};
use super::special::{find_header, write_special_map};
use crate::app::io::{FileError, Source};
use crate::app::text::Lang;
use crate::engine::Board;
use crate::mines::MineBoard;

/// A file that begins with this many bad maps is taken for junk, and is not read any further.
const MAX_BAD_MAPS: usize = 9;

/// Parses all the Minesweeper maps in a file. If there are several, a notice says how many.
///
/// Returns an error if the file has no map, or for the first map that is not valid.
pub fn read_maps(source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    let mut maps = Maps::new(source)?;
    let mut all = Loaded { value: Vec::new(), notices: Vec::new() };
    for map in &mut maps {
        let Loaded { value, notices } = map?;
        all.value.push(value);
        all.notices.extend(notices);
    }
    all.notices.extend(maps.finish());
    Ok(all)
}

/// Parses the one Minesweeper map in a file.
///
/// Returns an error if the map is not valid, or if the file does not have exactly one map.
pub fn read_map(source: &Source) -> Result<Loaded<MineBoard>, FileError> {
    let mut maps = Maps::new(source)?;
    let first = maps.next().unwrap_or_else(|| Err(file_error(source.name(), Lang::file_is_empty)));
    let mut map = first?;
    // Count the remaining maps, for the error message.
    while let Some(other) = maps.next_draft() {
        other?;
    }
    if maps.count > 1 {
        return Err(several_maps(source, maps.count));
    }
    map.notices.extend(maps.finish());
    Ok(map)
}

/// Returns the error for a `source` that has `count` maps, where only one can be used.
pub(crate) fn several_maps(source: &Source, count: usize) -> FileError {
    file_error(source.name(), |lang| lang.only_one_map(count))
}

/// Returns the text of a map file, with one line such as `M1O` for each row.
///
/// A map of one row also gets the header `1 cols`. Without it, several such maps in one file would
/// be read as a single, double-spaced map.
///
/// A map with custom cells or neighbours is written in Ludoteca's own format, which keeps the cells.
pub fn write_map(board: &MineBoard) -> String {
    if board.has_custom_parts() {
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

/// An iterator over the maps in a file, of which there is at least one.
///
/// An invalid map yields an error, and the maps after it are still read.
pub(crate) struct Maps {
    source: Source,
    grids: GridReader,
    /// The maps that have been read ahead. This is empty only at the end of the file.
    ready: VecDeque<Result<MapDraft, FileError>>,
    count: usize,
    has_good_map: bool,
}

impl Maps {
    pub(crate) fn new(source: &Source) -> Result<Self, FileError> {
        // The standard game would play a variant's map without its cells, or with other neighbours.
        if find_header(source, "map")?.is_some() {
            return Err(file_error(source.name(), Lang::map_of_a_variant));
        }
        let mut grids = GridReader::new(source, Wanted::Maps)?;
        let ready = read_next(&mut grids, source).into();
        Ok(Self { source: source.clone(), grids, ready, count: 0, has_good_map: false })
    }

    /// Returns the notices about the file as a whole. Call this after the last map.
    pub(crate) fn finish(mut self) -> Vec<Notice> {
        if self.count > 1 {
            self.grids
                .notices
                .push(Notice::new(self.source.name(), |lang| lang.file_holds_maps(self.count)));
        }
        self.grids.notices
    }

    /// Returns `true` if there are no more maps.
    pub(crate) fn is_done(&self) -> bool {
        self.ready.is_empty()
    }

    fn next_draft(&mut self) -> Option<Result<MapDraft, FileError>> {
        let draft = self.ready.pop_front()?;
        self.has_good_map |= draft.is_ok();
        self.count += 1;
        if !self.has_good_map && self.count > MAX_BAD_MAPS {
            self.ready.clear();
            return Some(Err(file_error(self.source.name(), |lang| {
                lang.only_bad_maps(self.count)
            })));
        }
        if self.ready.is_empty() {
            self.ready = read_next(&mut self.grids, &self.source).into();
        }
        Some(draft)
    }
}

impl Iterator for Maps {
    type Item = Result<Loaded<MineBoard>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_draft()?.and_then(|draft| draft.into_board(self.source.name())))
    }
}

/// Reads the next grid as one map, or as several if its blank lines turn out to separate maps.
fn read_next(grids: &mut GridReader, source: &Source) -> Vec<Result<MapDraft, FileError>> {
    let grid = match grids.next(source) {
        Ok(Some(grid)) => grid,
        Ok(None) => return Vec::new(),
        Err(error) => return vec![Err(error)],
    };
    let blocks = grid.blocks();
    if blocks.len() < 2 {
        return vec![grid.into_map()];
    }
    let mut notices = grid.notices.clone();
    let mut parts = Vec::new();
    for rows in &blocks {
        let notices = std::mem::take(&mut notices);
        parts.push(TextGrid { rows: rows.to_vec(), notices, ..TextGrid::default() }.into_map());
    }
    if grids.is_batch() {
        return parts;
    }

    // A map of one row is written with a header, so a row on its own is part of a taller map.
    let has_lone_row = blocks.iter().any(|rows| rows.len() == 1);
    let valid: Vec<&MapDraft> = parts.iter().flatten().collect();
    let are_valid = valid.len() == parts.len();
    match grid.into_map() {
        Ok(mut whole) => {
            // A program writes every number, and makes all the maps of a batch alike.
            let are_alike = valid.iter().all(|part| part.plan == valid[0].plan);
            let are_numbered = are_valid && valid.iter().all(|part| part.shows_every_number);
            if !has_lone_row && are_numbered && (are_alike || !whole.shows_every_number) {
                return parts;
            }
            if are_valid {
                whole.notices.push(Notice::new(source.name(), |lang| lang.joined_map(parts.len())));
            }
            vec![Ok(whole)]
        }
        Err(error) if valid.is_empty() || (has_lone_row && !are_valid) => vec![Err(error)],
        Err(_) => parts,
    }
}
