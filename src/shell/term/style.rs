//! Bold and colours.

use std::fmt::Display;

use anstyle::{Ansi256Color, Color, Style};

pub(crate) const BOLD: Style = Style::new().bold();

/// For frames and labels. A middle grey reads on dark and light backgrounds alike.
pub(crate) const QUIET: Style = ink(244);

/// One of the 256 colours. Unlike the first 16, they look the same under every theme, so mid
/// tones can be picked that read on both dark and light backgrounds.
pub(crate) const fn ink(colour: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

/// `style` on one of the 256 colours.
pub(crate) const fn on(paper: u8, style: Style) -> Style {
    style.bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
}

pub(crate) fn paint(colour: bool, style: Style, text: impl Display) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_string() }
}
