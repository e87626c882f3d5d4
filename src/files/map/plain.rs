//! Plain rows, with or without a line `rows cols`: where one map ends and the next begins.

use super::block::Block;
use super::rows::{stated_size, usual_width, width};
use crate::engine::Size;
use crate::files::lines::Line;
use crate::files::report::{Problem, Remark, Report};
use crate::mines::MapPlan;

/// What closes a file of the programming kata.
const CLOSING: Size = Size::new(0, 0);

pub(super) fn read(lines: &[Line], report: &mut Report) -> Vec<Block> {
    let mut unheaded_report = report.clone();
    let blocks = read_with_headers(lines, report);
    // On a map two cells wide, `1 1` may be a row.
    if report.faults() > 0
        && lines.first().is_some_and(|line| width(line.text) == 2)
        && usual_width(lines) == 2
    {
        let unheaded = read_unheaded(lines, &mut unheaded_report);
        if unheaded_report.faults() < report.faults() {
            *report = unheaded_report;
            return unheaded;
        }
    }
    blocks
}

fn read_with_headers(mut lines: &[Line], report: &mut Report) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut after_header = false;
    while let Some((&first, below)) = lines.split_first() {
        match stated_size(first.text) {
            Some(CLOSING) if after_header => lines = below,
            Some(size) if size != CLOSING || below.is_empty() => {
                let rows;
                (rows, lines) = below.split_at(rows_under_header(size, below));
                blocks.extend(read_sized(first, size, rows, report));
                after_header = true;
            }
            _ => {
                let next =
                    (1..lines.len()).find(|&at| lines[at].gap > 0 && opens_map(&lines[at..]));
                let rows;
                (rows, lines) = lines.split_at(next.unwrap_or(lines.len()));
                blocks.extend(read_unheaded(rows, report));
            }
        }
    }
    blocks
}

/// Reads `rows`, whose size is stated on the line `header`.
pub(super) fn read_sized(
    header: Line,
    stated: Size,
    rows: &[Line],
    report: &mut Report,
) -> Option<Block> {
    let some_row_fits = rows.iter().any(|row| width(row.text) == stated.cols);
    let found = Size::new(rows.len(), if some_row_fits { stated.cols } else { usual_width(rows) });
    if let Err(error) = MapPlan::new(stated, 0) {
        report.blame(header, Problem::Map(error));
        return None;
    }
    if found != stated {
        report.blame(header, Problem::WrongSize { stated, found });
    }
    Block::read(rows, found.cols, report)
}

/// How many of the lines `below` a header belong to its map.
fn rows_under_header(size: Size, below: &[Line]) -> usize {
    let is_closing =
        |lines: &[Line]| matches!(lines, [only] if stated_size(only.text) == Some(CLOSING));
    let two_wide = size.cols == 2 && below.first().is_some_and(|row| width(row.text) == 2);
    let ends_here = |at: usize| {
        let rest = &below[at..];
        match rest {
            [next, ..] if at == size.rows && stated_size(next.text).is_some() => true,
            [next, second, ..] if at == size.rows && next.gap > second.gap => true,
            // In a map two cells wide, `0 0` is a row for as long as one is due.
            _ => opens_map(rest) || (is_closing(rest) && (!two_wide || at > size.rows)),
        }
    };
    (0..below.len()).find(|&at| ends_here(at)).unwrap_or(below.len())
}

/// Whether `lines` begin with what can only be a header, and then a row.
fn opens_map(lines: &[Line]) -> bool {
    let [header, row, ..] = lines else { return false };
    stated_size(header.text).is_some_and(|size| {
        size.rows > 0 && size.cols == width(row.text) && (size.cols != 2 || row.text.len() == 2)
    })
}

/// Blank lines may part several maps, or be strewn through one. The numbers and the shapes tell.
fn read_unheaded(rows: &[Line], report: &mut Report) -> Vec<Block> {
    let read = |rows: &[Line], report: &mut Report| Block::read(rows, usual_width(rows), report);
    // In a double-spaced file, only a wider gap means anything.
    let spacing = rows.iter().skip(1).map(|row| row.gap).min().unwrap_or(0);
    let groups = || rows.chunk_by(|_, next| next.gap <= spacing);
    let count = groups().count();
    // A map of one row is written with a header, so a row on its own is part of a taller map.
    if count == 1 || groups().any(|group| group.len() == 1) {
        return read(rows, report).into_iter().collect();
    }

    let (mut apart, mut together) = (Report::default(), Report::default());
    let parts: Vec<Block> = groups().filter_map(|group| read(group, &mut apart)).collect();
    let whole = read(rows, &mut together);
    match whole {
        Some(whole) if apart.faults() > 0 => vec![whole],
        Some(whole) if !were_written_apart(&parts, &whole) => {
            report.remark(Remark::JoinedBlocks(count));
            vec![whole]
        }
        _ if apart.faults() == 0 => parts,
        _ if apart.faults() < together.faults() || rows.len() > MapPlan::MAX_SIDE => {
            groups().filter_map(|group| read(group, report)).collect()
        }
        _ => read(rows, report).into_iter().collect(),
    }
}

/// Whether `parts`, which are also valid as one `whole`, are a program's batch of maps.
fn were_written_apart(parts: &[Block], whole: &Block) -> bool {
    let alike = |a: &Block, b: &Block| a.size() == b.size() && a.mines() == b.mines();
    parts.iter().all(Block::shows_every_number)
        && (parts.iter().all(|part| alike(part, &parts[0])) || !whole.shows_every_number())
}
