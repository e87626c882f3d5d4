//! The odds of a position, as JSON.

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
    line.extend([r#"{"exact":"#, if odds.is_exact() { "true" } else { "false" }, r#","odds":["#]);
    let mut entries = Entries([Entry::of(None); SLOTS]);
    let (mut text, mut end) = (Vec::new(), 0);
    for row in odds.rows() {
        text.resize(text.len().max(end + (row.len() + 1) * ENTRY_BYTES).next_power_of_two(), 0);
        text[end] = b'[';
        end += 1;
        for chance in row {
            // Copying every byte, and then counting only some, is quicker than asking how many.
            let entry = entries.get(chance);
            text[end..end + ENTRY_BYTES].copy_from_slice(&entry.text);
            end += entry.length;
        }
        text[end - 1..=end].copy_from_slice(b"],");
        end += 1;
    }
    let rows = str::from_utf8(&text[..end]).unwrap_or_default().trim_end_matches(',');
    line.reserve(rows.len() + 2);
    line.extend([rows, "]}"]);
}

/// The latest chances written. Finding a number's digits is slow, and most cells share a few.
struct Entries([Entry; SLOTS]);

const SLOTS: usize = 64;

/// Room for the longest `f64` and a comma.
const ENTRY_BYTES: usize = 32;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    text: [u8; ENTRY_BYTES],
    length: usize,
}

impl Entries {
    fn get(&mut self, chance: Option<f64>) -> &Entry {
        let key = key(chance);
        // The multiplication gives every bit a say in the highest ones.
        let slot = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2());
        let entry = &mut self.0[slot as usize];
        if entry.key != key {
            *entry = Entry::of(chance);
        }
        entry
    }
}

impl Entry {
    fn of(chance: Option<f64>) -> Self {
        let mut text = [b','; ENTRY_BYTES];
        let mut unused = &mut text[..];
        // There is room, so this cannot fail.
        let _ = serde_json::to_writer(&mut unused, &chance);
        let length = ENTRY_BYTES - unused.len() + 1;
        Self { key: key(chance), text, length }
    }
}

fn key(chance: Option<f64>) -> u64 {
    chance.unwrap_or(-1.0).to_bits()
}
