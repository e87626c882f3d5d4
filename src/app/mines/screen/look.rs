//! How one cell looks, with any hint or odds drawn over it.
//!
//! Each cell has its own background, so the classic dark colours of the numbers are legible on any
//! terminal. Every colour comes with a symbol or a bracket, for terminals without colour.

use anstyle::Style;

use crate::analysis::mines::Odds;
use crate::app::mines::lines::{
    EXPLODED, Highlights, RiskSymbols, Role, WRONG_FLAG, percent, touches_a_number,
};
use crate::engine::Position;
use crate::mines::{Field, Tile};
use crate::shell::term::{ink, on};
use crate::shell::text::Lang;

/// The two shades of the chequered ground, hidden and open.
const HIDDEN: [u8; 2] = [110, 74];
const OPEN: [u8; 2] = [255, 254];
const BLACK: Style = ink(16);
const WHITE: Style = ink(231);

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) symbol: char,
    /// The chance of a mine, which takes the symbol's place where there are no brackets.
    pub(super) figure: Option<[char; 2]>,
    pub(super) brackets: Option<[char; 2]>,
    /// Of two neighbours with brackets, the higher keeps the column between them.
    pub(super) rank: u8,
    pub(super) paper: u8,
    pen: Style,
}

impl Look {
    /// The cell at `at`, which the line view draws as `symbol`.
    pub(super) fn of(symbol: char, at: Position, colour: bool) -> Self {
        let (hidden, open) = (HIDDEN[shade(at)], OPEN[shade(at)]);
        let stark = |pen: Style| if colour { pen.bold() } else { pen.bold().invert() };
        let (symbol, pen, paper) = match symbol {
            'X' => (if colour { '·' } else { '■' }, ink(67), hidden),
            'O' => (' ', BLACK, open),
            'F' => (symbol, stark(WHITE), 166),
            'M' => (symbol, WHITE.bold(), 238),
            EXPLODED => (symbol, stark(WHITE), 196),
            WRONG_FLAG => (symbol, stark(WHITE), 127),
            number => (number, ink(number_colour(number)).bold(), open),
        };
        Self { symbol, figure: None, brackets: None, rank: 0, paper, pen }
    }

    pub(super) fn style(&self) -> Style {
        on(self.paper, self.pen)
    }

    /// With its `chance` of being a mine. Only what is certain reads as `S` or `M`. Any other
    /// chance is a figure, unless a `symbol` is given for it.
    ///
    /// The cells that touch no number all have the same chance, which is told once, in words.
    pub(super) fn with_odds(
        self,
        chance: f64,
        symbol: Option<char>,
        at: Position,
        is_remote: bool,
    ) -> Self {
        let percent = percent(chance);
        let digits = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
        let papers = match percent {
            _ if chance <= 0.0 => {
                return Self { symbol: 'S', paper: [77, 83][shade(at)], pen: BLACK.bold(), ..self };
            }
            _ if chance >= 1.0 => return self.proved_mine(),
            _ if is_remote => return self,
            ..15 => [151, 194],
            15..35 => [186, 229],
            35..60 => [215, 222],
            _ => [210, 217],
        };
        let look = Self { paper: papers[shade(at)], pen: BLACK, ..self };
        match symbol {
            Some(symbol) => Self { symbol, ..look },
            // Underlined, so that it is not taken for an open number where there is no colour.
            None => Self { figure: Some(digits), pen: BLACK.underline(), ..look },
        }
    }

    /// A mine that is still hidden, but has been proved.
    fn proved_mine(self) -> Self {
        Self { symbol: 'M', paper: 124, pen: WHITE.bold(), ..self }
    }

    /// With the part that it plays in a hint.
    pub(super) fn in_role(self, role: Role) -> Self {
        let marked = |symbol, paper| Self { symbol, paper, pen: BLACK.bold(), ..self };
        match role {
            Role::Mine => self.proved_mine(),
            Role::Safe => marked('S', 77),
            Role::SupposedMine => marked('m', 217),
            Role::SupposedSafe => marked('s', 194),
            Role::Clue => {
                let pen = self.pen.underline();
                Self { brackets: Some(['(', ')']), rank: 1, paper: 219, pen, ..self }
            }
            Role::Mistake => Self { pen: WHITE.bold(), ..marked('×', 196) },
            Role::Answer => Self { brackets: Some(['>', '<']), rank: 2, ..marked('?', 46) },
        }
    }

    pub(super) fn under_cursor(self, colour: bool) -> Self {
        let is_dark = self.pen.get_fg_color() == WHITE.get_fg_color();
        let is_number = self.symbol.is_ascii_digit();
        let pen = if is_number {
            self.pen
        } else if is_dark {
            ink(160)
        } else {
            BLACK
        };
        let pen = if colour { pen.bold() } else { pen.bold().invert() };
        // A hinted cell keeps its green, and the one that exploded its red.
        let paper = if self.rank == 2 { self.paper } else { 226 };
        let cursor = Self { brackets: Some(['[', ']']), rank: 3, ..self };
        if self.symbol == EXPLODED { cursor } else { Self { paper, pen, ..cursor } }
    }
}

fn shade(at: Position) -> usize {
    (at.row + at.col) % 2
}

/// Blue, green, red, navy, maroon, teal, black and grey.
fn number_colour(number: char) -> u8 {
    match number {
        '1' => 21,
        '2' => 28,
        '3' => 160,
        '4' => 18,
        '5' => 88,
        '6' => 30,
        '7' => 16,
        _ => 242,
    }
}

#[derive(Default)]
pub(super) struct Marks {
    pub(super) highlights: Highlights,
    odds: Option<ShownOdds>,
}

struct ShownOdds {
    odds: Odds,
    symbols: RiskSymbols,
    /// The count of open cells that they were worked out for.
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

    /// Keeps up with a step. Flags are opinions, so they change no odds and cost no time.
    pub(super) fn refresh_odds(&mut self, field: &Field) {
        if self.odds.as_ref().is_some_and(|shown| shown.opened != field.opened()) {
            self.show_odds(field);
        }
    }

    /// `look`, with whatever lies over the cell at `at`. Where cells are not roomy, two digits
    /// would run into the next number, so a chance is one symbol there.
    pub(super) fn over(&self, look: Look, field: &Field, at: Position, is_roomy: bool) -> Look {
        let shown = self.odds.as_ref().and_then(|shown| Some((shown, shown.odds.chance(at)?)));
        match (self.highlights.role(at), field.tiles()[at], shown) {
            (Some(Role::Mine), Tile::Flagged, _) => look,
            (Some(role), ..) => look.in_role(role),
            (None, Tile::Hidden, Some((shown, chance))) => {
                let symbol = (!is_roomy).then(|| shown.symbols.symbol(chance));
                look.with_odds(chance, symbol, at, !touches_a_number(field, at))
            }
            _ => look,
        }
    }

    /// What the symbols of the odds stand for, where they are in use.
    pub(super) fn legend(&self, is_roomy: bool, lang: Lang) -> Option<String> {
        let is_supposing = [Role::SupposedMine, Role::SupposedSafe]
            .iter()
            .any(|&role| self.highlights.first(role).is_some());
        let odds = self.odds.as_ref().filter(|_| !is_roomy).map(|shown| shown.symbols.key(" "));
        let review = self.highlights.first(Role::Mistake).map(|_| lang.review_legend());
        is_supposing.then(|| lang.supposed_legend()).or(odds).or(review)
    }
}
