//! Text styles and colours, and what is left of them on a terminal that has few colours.

use std::env;
use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use once_cell::sync::Lazy;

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
    let style = if colour { for_terminal(style, colour) } else { Style::new() };
    format!("{style}{text}{style:#}")
}

/// Returns `false` on a terminal that has only the 16 basic colours, such as Linux's own console.
pub(super) fn has_256_colours() -> bool {
    static HAS_256: Lazy<bool> = Lazy::new(|| {
        let term = env::var("TERM").unwrap_or_default();
        let basic_terminals = ["linux", "vt", "ansi"];
        !term.ends_with("16color") && !basic_terminals.iter().any(|name| term.starts_with(name))
    });
    *HAS_256
}

/// Returns the part of `style` that the terminal can show. Without `colour`, that is only the
/// effects, such as bold.
///
/// With 16 colours, two shades may become the same colour, and text would vanish into its
/// background. So there the background is dropped, and the text keeps only its hue.
pub(super) fn for_terminal(style: Style, colour: bool) -> Style {
    let effects = Style::new().effects(style.get_effects());
    match (style.get_fg_color(), style.get_bg_color()) {
        _ if !colour => effects,
        _ if has_256_colours() => style,
        (Some(Color::Ansi256(text)), _) => effects.fg_color(hue(text.index()).map(Color::Ansi)),
        (_, Some(Color::Ansi256(_))) => effects,
        _ => style,
    }
}

/// Returns the bright basic colour that is most like one of the 256 colours, or `None` for a grey.
fn hue(colour: u8) -> Option<AnsiColor> {
    // The colours from 16 to 231 form a cube, with six levels each of red, green and blue.
    if !(16..=231).contains(&colour) {
        return None;
    }
    let index = colour - 16;
    let levels = [index / 36, index / 6 % 6, index % 6];
    let highest = levels.into_iter().max()?;
    match levels.map(|level| 2 * level > highest) {
        [true, false, false] => Some(AnsiColor::BrightRed),
        [false, true, false] => Some(AnsiColor::BrightGreen),
        [false, false, true] => Some(AnsiColor::BrightBlue),
        [true, true, false] => Some(AnsiColor::BrightYellow),
        [true, false, true] => Some(AnsiColor::BrightMagenta),
        [false, true, true] => Some(AnsiColor::BrightCyan),
        [true, true, true] | [false, false, false] => None,
    }
}
