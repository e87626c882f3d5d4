//! Positions with no header: the game's own grid, or its rows without the borders.

use super::tiles::Tiles;
use crate::engine::Size;
use crate::files::lines::Line;
use crate::files::map::printed;
use crate::files::map::rows::{Content, usual_width};
use crate::files::report::{FileError, Loaded, Problem, Remark, Report};
use crate::mines::{Field, MapPlan};

/// Every position in `text`, or the one refusal of it.
pub(super) fn read(
    file: &str,
    text: &str,
    mines: Option<usize>,
) -> Result<Vec<Loaded<Field>>, FileError> {
    let mut report = Report::default();
    let Content { lines, has_title } = Content::of(text);
    let (title, lines) = lines.split_at(usize::from(has_title));
    if let [title] = *title {
        report.skip_title(title);
    }
    if lines.is_empty() {
        return Err(FileError::new(file, Problem::NoPosition));
    }

    let count = mines.unwrap_or(0);
    let fields: Vec<Field> = match printed::grids(lines, &mut report) {
        Some(grids) => grids
            .iter()
            .filter_map(|grid| field(&grid.rows(), grid.cols, count, &mut report))
            .collect(),
        None => {
            note_gaps(lines, &mut report);
            field(lines, usual_width(lines), count, &mut report).into_iter().collect()
        }
    };
    if fields.len() > 1 && report.faults() == 0 {
        report.remark(Remark::SeveralPositions(fields.len()));
    }
    let Loaded { value: fields, mut notices } = report.conclude(file, fields)?;
    if mines.is_none() {
        return Err(FileError::new(file, Problem::MinesNeeded));
    }
    let loaded = |value| Loaded { value, notices: std::mem::take(&mut notices) };
    Ok(fields.into_iter().map(loaded).collect())
}

fn field(rows: &[Line], cols: usize, mines: usize, report: &mut Report) -> Option<Field> {
    let first = *rows.first()?;
    let plan = MapPlan::new(Size::new(rows.len(), cols), mines);
    let mut tiles =
        Tiles::new(plan.map_err(|error| report.blame(first, Problem::Map(error))).ok()?);
    for &row in rows {
        tiles.push(row, report);
    }
    tiles.into_field()
}

/// Without borders or headers, nothing tells two positions from one with a stray blank line.
fn note_gaps(rows: &[Line], report: &mut Report) {
    let spacing = rows.iter().skip(1).map(|row| row.gap).min().unwrap_or(0);
    let blocks = rows.chunk_by(|_, next| next.gap <= spacing).count();
    if blocks > 1 {
        report.remark(Remark::JoinedPosition(blocks));
    }
}
