//! The list of keys at the foot of the screen.

use std::ops::Range;

use anstyle::Style;

use super::area::Area;
use super::canvas::Canvas;
use super::input::Input;
use crate::engine::{Position, Size};
use crate::shell::term::style::ink;
use crate::shell::text::columns;

const NAME: Style = ink(32).bold();
const GAP: usize = 2;

/// An entry in the list of keys at the foot of the screen.
#[derive(Clone, Debug)]
pub struct Key(String, String);

impl Key {
    /// The key called `name`, with a word for its `effect`.
    ///
    /// A click on it acts as the key, if `name` is a character, an arrow, `Space`, `Enter`, `Tab`,
    /// `Home` or `End`, in English or Spanish. It may be several, as in `←→` or `Home/End`.
    pub fn new(name: impl Into<String>, effect: impl Into<String>) -> Self {
        Self(name.into(), effect.into())
    }

    fn width(&self) -> usize {
        columns(&self.0) + 1 + columns(&self.1)
    }
}

fn input_called(name: &str) -> Option<Input> {
    Some(match name {
        "←" => Input::Move(0, -1),
        "↑" => Input::Move(-1, 0),
        "↓" => Input::Move(1, 0),
        "→" => Input::Move(0, 1),
        "Home" | "Inicio" => Input::Move(0, isize::MIN),
        "End" | "Fin" => Input::Move(0, isize::MAX),
        "Space" | "Espacio" | "Enter" | "Intro" => Input::Confirm,
        "Tab" => Input::Tab,
        _ => Input::of_letter(name.parse().ok()?),
    })
}

/// Where the keys were painted: each one's row, its columns, and what it stands for.
#[derive(Default)]
pub(crate) struct Footer(Vec<(usize, Range<usize>, Input)>);

impl Footer {
    pub(crate) fn key_at(&self, place: Position) -> Option<Input> {
        let key =
            self.0.iter().find(|(row, cols, _)| *row == place.row && cols.contains(&place.col));
        key.map(|&(.., input)| input)
    }

    fn add(&mut self, row: usize, mut col: usize, key: &Key) {
        if let Some(input) = input_called(&key.0) {
            return self.0.push((row, col..col + key.width(), input));
        }
        for part in key.0.split_inclusive(['←', '↑', '↓', '→', '/', ' ']) {
            let cols = col..col + columns(part);
            col = cols.end;
            let input = input_called(part.trim_end_matches(['/', ' ']));
            self.0.extend(input.map(|input| (row, cols, input)));
        }
    }
}

/// Lists `keys`. The last two, help and the way out, stay when there is no room for them all.
pub(crate) fn paint_keys(canvas: &mut Canvas, area: Area, mut keys: Vec<Key>) -> Footer {
    while keys.len() > 2 && flow(&keys, area.cols).len() > area.rows {
        keys.remove(keys.len() - 3);
    }
    let needed = flow(&keys, area.cols).len();
    // The narrowest width that needs no more lines makes them about equally long.
    let even = (area.cols / 2..area.cols).find(|&cols| flow(&keys, cols).len() == needed);
    let lines = flow(&keys, even.unwrap_or(area.cols));
    let mut footer = Footer::default();
    for (row, line) in (area.bottom().saturating_sub(needed)..).zip(lines) {
        let mut col = area.centred(Size::new(1, width(line))).left;
        for key @ Key(name, effect) in line {
            footer.add(row, col, key);
            col = canvas.put(row, col, name, NAME) + 1;
            col = canvas.put(row, col, effect, Style::new()) + GAP;
        }
    }
    footer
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
