//! Recognises pasted text on a Windows console, which sends it as ordinary keys.

use std::io;
use std::time::Duration;

use crossterm::event::Event;

/// How long to wait for more after a key. It cannot be zero: a capital letter comes with a
/// press and a release of Shift, and crossterm's `poll` with no time to wait returns `false` at
/// either, even if more keys are queued.
const AFTER_KEY: Duration = Duration::from_millis(5);
/// How long to wait for the next part of a long paste.
const DURING_PASTE: Duration = Duration::from_millis(20);

/// Returns the events that arrive together, waiting at most `wait` for the first. The callback
/// `next_event` returns `None` if no event comes within the time that it is given.
pub(super) fn read_together(
    mut wait: Duration,
    mut next_event: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    while let Some(event) = next_event(wait)? {
        let is_key = event.as_key_event().is_some();
        events.push(event);
        wait = if is_paste(&events) {
            DURING_PASTE
        } else if is_key {
            AFTER_KEY
        } else {
            Duration::ZERO
        };
    }
    Ok(events)
}

/// Returns `true` if `events` look like pasted text. Nobody types three different characters at the
/// same instant.
pub(super) fn is_paste(events: &[Event]) -> bool {
    let mut seen = Vec::new();
    for key in events.iter().filter_map(Event::as_key_press_event) {
        if let Some(letter) = key.code.as_char()
            && !seen.contains(&letter)
        {
            seen.push(letter);
        }
        if seen.len() == 3 {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// Returns the console's records for `text`. `None` is Shift, for which crossterm has no event.
    fn records(text: &str) -> VecDeque<Option<Event>> {
        let mut records = VecDeque::new();
        for letter in text.chars() {
            let keys = [KeyEventKind::Press, KeyEventKind::Release].map(|kind| {
                let code = KeyCode::Char(letter);
                Some(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
            });
            if letter.is_uppercase() {
                records.push_back(None);
                records.extend(keys);
                records.push_back(None);
            } else {
                records.extend(keys);
            }
        }
        records
    }

    /// Reads `text` as crossterm's `WindowsEventSource::try_read` does.
    fn read(text: &str) -> Vec<Event> {
        let mut records = records(text);
        let next_event = |wait: Duration| {
            while let Some(record) = records.pop_front() {
                if record.is_some() || wait.is_zero() {
                    return Ok(record);
                }
            }
            Ok(None)
        };
        read_together(Duration::from_secs(1), next_event).unwrap()
    }

    #[test]
    fn a_paste_is_read_whole_wherever_its_capitals_are() {
        for text in ["un poco de texto", "Fin de semana", "uN poco", "NUNCA"] {
            let events = read(text);
            assert_eq!(events.len(), 2 * text.len(), "{text}");
            assert!(is_paste(&events), "{text}");
        }
    }

    #[test]
    fn a_key_that_is_held_down_is_not_a_paste() {
        for text in ["llllllll ", "q", "F"] {
            assert!(!is_paste(&read(text)), "{text}");
        }
    }
}
