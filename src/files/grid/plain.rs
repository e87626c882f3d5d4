//! Plain rows, with or without a title or a line `rows cols`: where one grid ends and the next begins.

use std::collections::BTreeSet;

use super::cells::{
    Content, Role, fields, is_all_cells, is_matrix, stated_size, width, without_remark,
};
use super::rows::{Grid, MOST_ROWS, Row};
use crate::engine::Size;
use crate::files::lines::{Line, Lines, separates};
use crate::files::report::{Doubt, Problem};

/// What closes a file of the programming kata.
const CLOSING: Size = Size::new(0, 0);

pub(super) struct Plain {
    /// The widths of the lines that are plainly rows.
    widths: BTreeSet<usize>,
    has_headers: bool,
    /// Known once there are too many rows for one grid: more blank lines than this part two.
    spacing: Option<u32>,
}

impl Plain {
    pub fn of(text: &str) -> Self {
        let bare = Line::all(text).map(|line| without_remark(line.text));
        let widths = bare
            .filter(|text| !text.is_empty() && !text.contains('#') && is_all_cells(text))
            .flat_map(|text| [Some(width(text)), stated_size(text).map(|size| size.cols)]);
        let mut plain = Self { widths: BTreeSet::new(), has_headers: false, spacing: None };
        plain.widths.extend(widths.flatten());
        plain
    }

    pub fn next(&mut self, lines: &mut Lines) -> Option<Grid> {
        let (start, mut grid) = (lines.clone(), Grid::default());
        let mut ahead = lines.clone();
        while let Some(content) = self.content(&mut ahead) {
            if !self.take(content, &ahead, &mut grid) {
                break;
            }
            *lines = ahead.clone();
            if let Some(line) = content.doubtful.filter(|_| content.role != Role::Words) {
                grid.report.doubt(line, Doubt::Comment);
            }
            let is_too_tall = grid.height == MOST_ROWS && content.role == Role::Row;
            if is_too_tall && self.spacing.is_none() && grid.blocks().len() > 1 {
                (self.spacing, *lines) = (Some(grid.spacing()), start);
                return self.next(lines);
            }
            let last = content.line.text.trim_end_matches(separates);
            if last.ends_with("]]") || last.ends_with("}}") {
                break;
            }
        }
        (grid.height > 0 || grid.size.is_some()).then_some(grid)
    }

    fn content<'a>(&self, lines: &mut Lines<'a>) -> Option<Content<'a>> {
        let fits = |width| self.widths.is_empty() || self.widths.contains(&width);
        let mut gap = 0;
        loop {
            let mut content = Content::of(lines.next()?, fits);
            gap = content.line.gap.max(gap);
            if content.role != Role::Nothing || content.doubtful.is_some() {
                content.line.gap = gap;
                return Some(content);
            }
        }
    }

    fn rows<'a>(&self, lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> {
        let mut lines = lines.clone();
        let all = std::iter::from_fn(move || self.content(&mut lines));
        let said = all.filter(|content| content.role != Role::Nothing);
        said.map_while(|content| (content.role == Role::Row).then_some(content.line))
    }

    /// Adds `content` to `grid`, unless it belongs to the next one.
    fn take(&mut self, content: Content, below: &Lines, grid: &mut Grid) -> bool {
        let line = content.line;
        let is_full = grid.size.as_ref().is_some_and(|(size, _)| grid.height >= size.rows);
        let is_apart = || line.gap > 0 && line.gap > grid.spacing();
        match (content.role, stated_size(line.text)) {
            // The kata's output has `Field #1:` above each map.
            (Role::Words, _) if line.text.starts_with("Field") => return grid.height == 0,
            (Role::Nothing, _) => {}

            (Role::Words, _) if grid.height == 0 => grid.report.doubt(line, Doubt::Title),
            (Role::Words, _) if (is_full || is_apart()) && self.rows(below).next().is_some() => {
                return false;
            }
            (Role::Words, _) => grid.report.blame(line, Problem::NotARow),
            (_, Some(CLOSING)) if self.closes(line, below, grid) => {}
            (_, Some(size)) if is_full || self.is_header(line, size, below, grid) => {
                if grid.height > 0 || grid.size.is_some() {
                    return false;
                }
                // `2 2` is the only header that could also be the top row of its own map.
                let next = self.rows(below).next().unwrap_or(line);
                if size == Size::new(2, 2) && fields(next.text).all(|cell| "Mm*".contains(cell)) {
                    grid.report.doubt(line, Doubt::Header);
                }
                (grid.size, self.has_headers) = (Some((size, Row::new(line))), true);
            }
            _ if is_full && is_apart() => return false,
            _ if grid.size.is_none()
                && grid.height > 0
                && self.spacing.is_some_and(|s| line.gap > s) =>
            {
                return false;
            }
            // In a spreadsheet, an empty row under a title is not yet part of the map.
            _ if grid.height == 0
                && grid.report.has_remarks()
                && fields(line.text).count() == 0 => {}
            _ if is_matrix(line.text) || line.text.contains("], [") => {
                let rows = &line.text[line.text.find("[[").or(line.text.find("{{")).unwrap_or(0)..];
                let rows = rows.split_inclusive([']', '}']).filter(|row| fields(row).count() > 0);
                rows.for_each(|row| grid.push(Line { text: row, gap: 0, ..line }));
            }
            _ => grid.push(line),
        }
        true
    }

    /// In a map two cells wide, `0 0` is a row for as long as one is due.
    fn closes(&self, line: Line, below: &Lines, grid: &Grid) -> bool {
        match &grid.size {
            Some((size, _)) if grid.height >= size.rows => true,
            Some(_) => {
                grid.rows.first().is_some_and(|row| row.cells.len() != width(line.text))
                    && self.rows(below).next().is_none()
            }
            None => self.has_headers && grid.height == 0,
        }
    }

    /// Whether `line`, whose two numbers would state `size`, does that and is no row.
    fn is_header(&self, line: Line, size: Size, below: &Lines, grid: &Grid) -> bool {
        let is_first = grid.height == 0 && grid.size.is_none();
        let Some(next) = self.rows(below).next() else { return is_first && self.has_headers };
        let has_its_width = size.rows > 0 && width(next.text) == size.cols;
        let is_unlike_row =
            width(line.text) != width(next.text) || has_its_width && fields(next.text).count() == 1;
        if !is_first {
            return has_its_width && is_unlike_row && (grid.size.is_some() || line.gap > 0);
        }
        is_unlike_row || has_its_width && (self.has_headers || self.ends_after(size.rows, below))
    }

    /// Whether just `count` rows lie `below`, before the end, a wider gap or another header.
    fn ends_after(&self, count: usize, below: &Lines) -> bool {
        let mut rows = self.rows(below).skip(count - 1);
        match (rows.next(), rows.next(), rows.next()) {
            (last, None, _) => last.is_some(),
            (_, Some(next), None) => stated_size(next.text) == Some(CLOSING),
            (last, Some(next), Some(row)) => {
                let opens = |size: Size| size.rows > 0 && size.cols == width(row.text);
                last.is_some_and(|last| next.gap > last.gap)
                    || stated_size(next.text).is_some_and(opens)
            }
        }
    }
}
