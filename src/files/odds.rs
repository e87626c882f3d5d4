//! The odds of a position, as JSON.

use serde::Serialize;

use crate::analysis::Odds;

/// Appends `odds` to `line` as a JSON object, with no line end.
///
/// Each chance has as many digits as it takes to read back the very same number.
///
/// ```
/// use ludoteca::analysis::Odds;
/// use ludoteca::files::{Positions, write_odds_json};
///
/// let field = Positions::new("-", "4x1x1\nH1HH".as_bytes(), None).next().unwrap()?.value;
/// let mut line = String::new();
/// write_odds_json(&Odds::of(&field)?, &mut line);
/// assert_eq!(line, r#"{"exact":true,"odds":[[0.5,null,0.5,0.0]]}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_odds_json(odds: &Odds, line: &mut String) {
    let rows = odds.rows().map(Iterator::collect).collect();
    let json = OddsJson { exact: odds.is_exact(), odds: rows };
    // Numbers cannot fail to be written.
    line.push_str(&serde_json::to_string(&json).unwrap_or_default());
}

#[derive(Serialize)]
struct OddsJson {
    exact: bool,
    /// Row by row, with `null` for an open cell.
    odds: Vec<Vec<Option<f64>>>,
}
