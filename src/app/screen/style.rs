//! Text styles and colours.

use std::fmt::Display;

use anstyle::{Ansi256Color, Color, Style};

pub(crate) const BOLD: Style = Style::new().bold();

/// The style of frames and labels: a medium grey that is legible on dark and light backgrounds.
pub(crate) const QUIET: Style = ink(243);

/// Returns a style whose text colour is one of the terminal's 256. Those after the first 16 look
/// the same in every theme, so their contrast is known. Only six reach 4.5:1 on both black and
/// white, and text on the terminal's own background uses those: 29 (green), 63 (blue), 98 (violet),
/// 131 (brick red), 163 (magenta) and 243 (grey).
pub(crate) const fn ink(colour: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

/// Returns `style` with a background in one of the terminal's 256 colours.
pub(crate) const fn on(background: u8, style: Style) -> Style {
    style.bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

/// Returns `text` between the escape codes of `style`, or plain if `colour` is `false`.
pub(crate) fn paint(colour: bool, style: Style, text: impl Display) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_string() }
}
