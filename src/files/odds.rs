//! The odds of a position, as JSON.

use std::fmt::Write;

use serde_json::Value;

use crate::analysis::Odds;
use crate::engine::Position;
use crate::mines::Field;

/// Appends the `odds` of `field` to `line` as a JSON object, with no line end.
///
/// Each chance has as many digits as it takes to read back the very same number.
///
/// ```
/// use ludoteca::analysis::Odds;
/// use ludoteca::files::{Positions, write_odds_json};
///
/// let field = Positions::new("-", "4x1x1\nH1HH".as_bytes(), None).next().unwrap()?.value;
/// let mut line = String::new();
/// write_odds_json(&field, &Odds::of(&field)?, &mut line);
/// assert_eq!(line, r#"{"exact":true,"odds":[[0.5,null,0.5,0.0]]}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_odds_json(field: &Field, odds: &Odds, line: &mut String) {
    line.extend([r#"{"exact":"#, if odds.is_exact() { "true" } else { "false" }, r#","odds":["#]);
    let mut digits = Digits::default();
    for row in 0..field.size().rows {
        line.push_str(if row == 0 { "[" } else { ",[" });
        for col in 0..field.size().cols {
            if col > 0 {
                line.push(',');
            }
            match odds.chance(Position::new(row, col)) {
                None => line.push_str("null"),
                Some(1.0) => line.push_str("1.0"),
                Some(chance) => digits.write(chance, line),
            }
        }
        line.push(']');
    }
    line.push_str("]}");
}

/// Where in the line some chances already stand. Finding a number's digits is slow, and most cells
/// share a few chances.
#[derive(Default)]
struct Digits([Written; SLOTS]);

/// A prime, so that every bit of a chance has a say in its slot.
const SLOTS: usize = 31;

#[derive(Clone, Copy, Default)]
struct Written {
    chance: Option<f64>,
    start: usize,
    end: usize,
}

impl Digits {
    fn write(&mut self, chance: f64, line: &mut String) {
        let slot = &mut self.0[(chance.to_bits() % SLOTS as u64) as usize];
        if slot.chance == Some(chance) {
            line.extend_from_within(slot.start..slot.end);
        } else {
            let start = line.len();
            // Writing to a `String` cannot fail.
            let _ = write!(line, "{}", Value::from(chance));
            *slot = Written { chance: Some(chance), start, end: line.len() };
        }
    }
}
