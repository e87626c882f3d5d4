//! The maps and the positions that the program prints with `--json`.

use serde::Deserialize;

use super::rows::{Grid, Row, Shown};
use crate::engine::Size;
use crate::files::foreign::Foreign;
use crate::files::lines::{Line, Lines};
use crate::files::report::{Problem, Report};

#[derive(Deserialize)]
struct GridJson {
    #[serde(alias = "grid")]
    map: Option<Vec<String>>,
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    state: Option<String>,
}

/// The next grid. Objects without one, such as a hint in the middle of a game, go to `around`.
pub(super) fn next(lines: &mut Lines, around: &mut Report) -> Option<Grid> {
    let mut grid = Grid::default();
    loop {
        let (first, text) = lines.onward()?;
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<GridJson>();
        let Some(Ok(json)) = objects.next() else {
            // The next object of a batch may be sound. It opens a line, as this one did.
            lines.next();
            while lines.onward().is_some_and(|(_, text)| !text.starts_with("{\"")) {
                lines.next();
            }
            grid.report.blame(first, Problem::Foreign(Foreign::Json));
            return Some(grid);
        };
        lines.skip_bytes(objects.byte_offset());
        let Some(rows) = json.map.filter(|rows| !rows.is_empty()) else {
            around.skip_text(first);
            continue;
        };
        rows.iter().for_each(|text| grid.push(Line { text, gap: 0, ..first }));
        grid.size =
            json.rows.zip(json.cols).map(|(rows, cols)| (Size::new(rows, cols), Row::new(first)));
        grid.mines = json.mines.map(|mines| (mines, Row::new(first)));
        grid.shown = match json.state.as_deref() {
            Some("lost") => Shown::Loss,
            Some(_) => Shown::Board,
            None => Shown::Nothing,
        };
        return Some(grid);
    }
}
