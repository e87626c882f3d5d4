//! The list of keys at the foot of the screen.

use anstyle::Style;

use super::area::Area;
use super::canvas::Canvas;
use crate::engine::Size;
use crate::term::style::ink;
use crate::text::columns;

const NAME: Style = ink(32).bold();
const GAP: usize = 2;

/// An entry in the list of keys at the foot of the screen.
#[derive(Clone, Debug)]
pub struct Key(String, String);

impl Key {
    /// The key called `name`, with a word for its `effect`.
    pub fn new(name: impl Into<String>, effect: impl Into<String>) -> Self {
        Self(name.into(), effect.into())
    }

    fn width(&self) -> usize {
        columns(&self.0) + 1 + columns(&self.1)
    }
}

/// Lists `keys`. The last two, help and the way out, stay when there is no room for them all.
pub(crate) fn paint_keys(canvas: &mut Canvas, area: Area, mut keys: Vec<Key>) {
    while keys.len() > 2 && flow(&keys, area.cols).len() > area.rows {
        keys.remove(keys.len() - 3);
    }
    let needed = flow(&keys, area.cols).len();
    // The narrowest width that needs no more lines makes them about equally long.
    let even = (area.cols / 2..area.cols).find(|&cols| flow(&keys, cols).len() == needed);
    let lines = flow(&keys, even.unwrap_or(area.cols));
    for (row, line) in (area.bottom().saturating_sub(needed)..).zip(lines) {
        let mut col = area.centred(Size::new(1, width(line))).left;
        for Key(name, effect) in line {
            col = canvas.put(row, col, name, NAME) + 1;
            col = canvas.put(row, col, effect, Style::new()) + GAP;
        }
    }
}

fn flow(mut keys: &[Key], cols: usize) -> Vec<&[Key]> {
    let mut lines = Vec::new();
    while !keys.is_empty() {
        let fitting = (2..=keys.len()).take_while(|&n| width(&keys[..n]) <= cols).last();
        let (line, rest) = keys.split_at(fitting.unwrap_or(1));
        lines.push(line);
        keys = rest;
    }
    lines
}

fn width(keys: &[Key]) -> usize {
    keys.iter().map(|key| key.width() + GAP).sum::<usize>().saturating_sub(GAP)
}
