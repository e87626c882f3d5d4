//! How one cell looks, with any hint or odds drawn over it.
//!
//! Each cell has its own background, so the classic dark colours of the numbers are legible on any
//! terminal. Every colour comes with a symbol or a bracket, for terminals without colour.

use anstyle::Style;

use crate::app::analysis::mines::Odds;
use crate::app::games::mines::lines::{
    EXPLODED, Highlights, RiskSymbols, Role, WRONG_FLAG, percent, touches_a_number,
};
use crate::app::screen::{ink, on};
use crate::app::text::Lang;
use crate::engine::Position;
use crate::mines::{Field, Tile};

/// The two background colours of the chequered pattern, for hidden cells and for open cells.
const HIDDEN: [u8; 2] = [110, 74];
const OPEN: [u8; 2] = [255, 254];
const BLACK: Style = ink(16);
const WHITE: Style = ink(231);

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) symbol: char,
    /// The chance of a mine as two digits. It replaces the symbol if the cell has no brackets.
    pub(super) risk_digits: Option<[char; 2]>,
    pub(super) brackets: Option<[char; 2]>,
    /// If two neighbours have brackets, the higher priority gets the column between them.
    pub(super) priority: u8,
    pub(super) background: u8,
    foreground: Style,
}

impl Look {
    /// Returns the look of the cell at `at`, which the line view draws as `symbol`.
    pub(super) fn of(symbol: char, at: Position, colour: bool) -> Self {
        let hidden = HIDDEN[shade(at)];
        let open = OPEN[shade(at)];
        let emphasised =
            |foreground: Style| if colour { foreground.bold() } else { foreground.bold().invert() };
        let (symbol, foreground, background) = match symbol {
            'X' => (if colour { '·' } else { '■' }, ink(237), hidden),
            'O' => (' ', BLACK, open),
            'F' => (symbol, emphasised(BLACK), 208),
            'M' => (symbol, WHITE.bold(), 238),
            EXPLODED => (symbol, emphasised(WHITE), 160),
            WRONG_FLAG => (symbol, emphasised(WHITE), 127),
            number => (number, ink(number_colour(number)).bold(), open),
        };
        Self { symbol, risk_digits: None, brackets: None, priority: 0, background, foreground }
    }

    pub(super) fn style(&self) -> Style {
        on(self.background, self.foreground)
    }

    /// Adds the cell's `chance` of being a mine. A certain cell shows `S` or `M`. Any other cell
    /// shows `symbol`, or two digits if `symbol` is `None`. A remote cell touches no number. It is
    /// left unchanged, because the text gives the chance that all remote cells share.
    pub(super) fn with_odds(
        self,
        chance: f64,
        symbol: Option<char>,
        at: Position,
        is_remote: bool,
    ) -> Self {
        if chance <= 0.0 {
            let background = [77, 83][shade(at)];
            return Self { symbol: 'S', background, foreground: BLACK.bold(), ..self };
        }
        if chance >= 1.0 {
            return self.proved_mine();
        }
        if is_remote {
            return self;
        }
        let percent = percent(chance);
        let digits = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
        let backgrounds = match percent {
            ..15 => [151, 194],
            15..35 => [186, 229],
            35..60 => [215, 222],
            _ => [210, 217],
        };
        let look = Self { background: backgrounds[shade(at)], foreground: BLACK, ..self };
        match symbol {
            Some(symbol) => Self { symbol, ..look },
            // The underline distinguishes it from an open number when there is no colour.
            None => Self { risk_digits: Some(digits), foreground: BLACK.underline(), ..look },
        }
    }

    /// Marks a hidden cell that is proved to be a mine.
    fn proved_mine(self) -> Self {
        Self { symbol: 'M', background: 124, foreground: WHITE.bold(), ..self }
    }

    /// Adds the cell's role in a hint.
    pub(super) fn in_role(self, role: Role) -> Self {
        let marked =
            |symbol, background| Self { symbol, background, foreground: BLACK.bold(), ..self };
        match role {
            Role::Mine => self.proved_mine(),
            Role::Safe => marked('S', 77),
            Role::SupposedMine => marked('m', 217),
            Role::SupposedSafe => marked('s', 194),
            Role::Clue => {
                let foreground = self.foreground.underline();
                Self {
                    brackets: Some(['(', ')']),
                    priority: 1,
                    background: 219,
                    foreground,
                    ..self
                }
            }
            Role::Mistake => Self { foreground: WHITE.bold(), ..marked('×', 160) },
            Role::Answer => Self { brackets: Some(['>', '<']), priority: 2, ..marked('?', 46) },
        }
    }

    pub(super) fn under_cursor(self, colour: bool) -> Self {
        let is_dark = self.foreground.get_fg_color() == WHITE.get_fg_color();
        let is_number = self.symbol.is_ascii_digit();
        let foreground = if is_number {
            self.foreground
        } else if is_dark {
            ink(124)
        } else {
            BLACK
        };
        let foreground = if colour { foreground.bold() } else { foreground.bold().invert() };
        // A hinted cell keeps its green, and the one that exploded its red.
        let background = if self.priority == 2 { self.background } else { 226 };
        let cursor = Self { brackets: Some(['[', ']']), priority: 3, ..self };
        if self.symbol == EXPLODED { cursor } else { Self { background, foreground, ..cursor } }
    }
}

fn shade(at: Position) -> usize {
    (at.row + at.col) % 2
}

/// Blue, green, red, navy, maroon, teal, black and grey.
fn number_colour(number: char) -> u8 {
    match number {
        '1' => 21,
        '2' => 22,
        '3' => 124,
        '4' => 18,
        '5' => 52,
        '6' => 23,
        '7' => 16,
        _ => 239,
    }
}

/// What is drawn over the map: the highlights of a hint, and the odds.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) highlights: Highlights,
    odds: Option<ShownOdds>,
}

struct ShownOdds {
    odds: Odds,
    symbols: RiskSymbols,
    /// How many cells were open when the odds were computed.
    opened: usize,
}

impl Marks {
    pub(super) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref().map(|shown| &shown.odds)
    }

    pub(super) fn show_odds(&mut self, field: &Field) {
        self.odds = Odds::of(field).ok().map(|odds| ShownOdds {
            symbols: RiskSymbols::of(field, &odds),
            odds,
            opened: field.opened(),
        });
    }

    pub(super) fn hide_odds(&mut self) {
        self.odds = None;
    }

    /// Recomputes the odds if the open cells have changed. Flags do not affect the odds.
    pub(super) fn refresh_odds(&mut self, field: &Field) {
        if self.odds.as_ref().is_some_and(|shown| shown.opened != field.opened()) {
            self.show_odds(field);
        }
    }

    /// Returns `look` with the highlight or the odds of the cell at `at`. A narrow cell shows its
    /// chance as one symbol, because two digits would run into the next number.
    pub(super) fn apply(
        &self,
        look: Look,
        field: &Field,
        at: Position,
        has_wide_cells: bool,
    ) -> Look {
        let shown = self.odds.as_ref().and_then(|shown| Some((shown, shown.odds.chance(at)?)));
        match (self.highlights.role(at), field.tiles()[at], shown) {
            (Some(Role::Mine), Tile::Flagged, _) => look,
            (Some(role), ..) => look.in_role(role),
            (None, Tile::Hidden, Some((shown, chance))) => {
                let symbol = (!has_wide_cells).then(|| shown.symbols.symbol(chance));
                look.with_odds(chance, symbol, at, !touches_a_number(field, at))
            }
            _ => look,
        }
    }

    /// Returns the legend of the marks, if they need one.
    pub(super) fn legend(&self, has_wide_cells: bool, lang: Lang) -> Option<String> {
        let has = |role| self.highlights.first(role).is_some();
        if has(Role::SupposedMine) || has(Role::SupposedSafe) {
            Some(lang.supposed_legend())
        } else if !has_wide_cells && let Some(shown) = &self.odds {
            Some(shown.symbols.key(" "))
        } else if has(Role::Mistake) {
            Some(lang.review_legend())
        } else {
            None
        }
    }
}

#[cfg(test)]
#[path = "../../../../../tests/app/console/wcag.rs"]
mod wcag;

#[cfg(test)]
mod tests {
    use anstyle::Color;

    use super::wcag::{MIN_CONTRAST, contrast};
    use super::*;

    #[test]
    fn every_look_of_a_cell_is_legible() {
        use Role::{Answer, Clue, Mine, Mistake, Safe, SupposedMine, SupposedSafe};
        let mut looks = Vec::new();
        for at in [Position::new(0, 0), Position::new(0, 1)] {
            let look = |symbol| Look::of(symbol, at, true);
            looks.extend(['X', 'O', 'F', 'M', EXPLODED, WRONG_FLAG].map(look));
            for number in '1'..='8' {
                looks.extend([look(number), look(number).in_role(Clue)]);
            }
            for role in [Answer, Mine, Mistake, Safe, SupposedMine, SupposedSafe] {
                looks.push(look('X').in_role(role));
            }
            for percent in 0..=100 {
                looks.push(look('X').with_odds(f64::from(percent) / 100.0, None, at, false));
            }
        }
        for look in looks.into_iter().flat_map(|look| [look, look.under_cursor(true)]) {
            let Some(Color::Ansi256(text)) = look.foreground.get_fg_color() else {
                panic!("{} has no colour", look.symbol);
            };
            let ratio = contrast(text.0, look.background);
            assert!(ratio >= MIN_CONTRAST, "{} on {}: {ratio:.1}", look.symbol, look.background);
        }
    }
}
