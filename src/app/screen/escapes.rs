//! Decodes the bytes that a Unix terminal sends into keys and clicks.
//!
//! Most keys send one character. The other keys and the mouse send an escape sequence, such as
//! `ESC [ A` for the up arrow. Crossterm can decode these too, but it waits forever for the rest of
//! an unfinished sequence, and treats `q` and Ctrl-C as part of it.

use std::mem::take;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1B;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Decodes input one byte at a time. Pasted text is discarded, unless `accepts_paste` is set.
#[derive(Default)]
pub(super) struct Decoder {
    /// The start of a character or a sequence, or the latest bytes of a paste.
    pending: Vec<u8>,
    is_pasting: bool,
    pub(super) accepts_paste: bool,
}

impl Decoder {
    /// Adds `byte`, and returns the event that it completes, if any.
    pub(super) fn push(&mut self, byte: u8) -> Option<Event> {
        if self.is_pasting {
            self.pending.drain(..self.pending.len().saturating_sub(PASTE_END.len()));
            self.pending.push(byte);
            if self.pending.ends_with(PASTE_END) {
                self.reset();
            }
            return None;
        }
        if !can_follow(&self.pending, byte) {
            self.pending.clear();
        }
        self.pending.push(byte);
        if is_unfinished(&self.pending) {
            return None;
        }
        self.is_pasting = self.pending == PASTE_START && !self.accepts_paste;
        let sequence = take(&mut self.pending);
        if self.is_pasting { None } else { parse_event(&sequence) }
    }

    /// Returns how long to wait for the rest of an unfinished sequence or paste, if there is one.
    pub(super) fn timeout(&self) -> Option<Duration> {
        if self.is_pasting {
            Some(Duration::from_millis(500))
        } else if self.pending.is_empty() {
            None
        } else {
            Some(Duration::from_millis(100))
        }
    }

    /// Discards an unfinished sequence. Its last byte still counts if it is Escape, Ctrl-C or `q`.
    pub(super) fn flush(&mut self) -> Option<Event> {
        let last = self.pending.pop();
        self.reset();
        match last {
            Some(byte @ (ESC | CTRL_C | b'q')) => parse_event(&[byte]),
            _ => None,
        }
    }

    fn reset(&mut self) {
        self.pending.clear();
        self.is_pasting = false;
    }
}

/// Returns `true` if `byte` can continue `pending`. Ctrl-C and `q` are never part of a key's
/// sequence, so that they always work.
fn can_follow(pending: &[u8], byte: u8) -> bool {
    match pending {
        // The position of a click in the old format, where each number is a single byte.
        [ESC, b'[', b'M', _, ..] => byte > b' ',
        // Alt with any key sends ESC and then that key.
        [ESC] => !matches!(byte, ESC | CTRL_C | b'q'),
        [ESC, b'[' | b'O', ..] => matches!(byte, b' '..=b'~') && byte != b'q',
        // The rest of a character in UTF-8.
        _ => matches!(byte, 0x80..=0xBF),
    }
}

fn is_unfinished(bytes: &[u8]) -> bool {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => true,
        [ESC, b'[', b'M', report @ ..] => report.len() < 3,
        // Digits and punctuation continue the sequence. A letter or `~` ends it.
        [ESC, b'[' | b'O', .., last] => *last < b'@',
        _ => str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none()),
    }
}

fn parse_event(bytes: &[u8]) -> Option<Event> {
    let key = |code, modifiers| Some(Event::Key(KeyEvent::new(code, modifiers)));
    match *bytes {
        [ESC, b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte - b' '));
            // This format reports the release of any button as button 3.
            mouse(button, x, y, button & 3 != 3)
        }
        [ESC, b'[', b'<', ref report @ .., last @ (b'M' | b'm')] => {
            let [button, x, y] = numbers(report).try_into().ok()?;
            mouse(button, x, y, last == b'M')
        }
        // The Linux console has its own F1 to F5.
        [ESC, b'[', b'[', letter] => key(KeyCode::F(letter & 7), KeyModifiers::NONE),
        [ESC, b'[' | b'O', ref middle @ .., last] => {
            let numbers = numbers(middle);
            // A second number above 1 stands for Shift, Ctrl or Alt, which all do the same here.
            let is_shifted = numbers.get(1).is_some_and(|&modifiers| modifiers > 1);
            let modifiers = if is_shifted { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
            key(special_key(last, numbers.first().copied()), modifiers)
        }
        // On a Mac, Option-Left and Option-Right send these.
        [ESC, b'b'] => key(KeyCode::Left, KeyModifiers::ALT),
        [ESC, b'f'] => key(KeyCode::Right, KeyModifiers::ALT),
        [ESC, _, ..] => key(parse_event(&bytes[1..])?.as_key_event()?.code, KeyModifiers::ALT),
        [b'\r'] => key(KeyCode::Enter, KeyModifiers::NONE),
        [b'\t'] => key(KeyCode::Tab, KeyModifiers::NONE),
        [ESC] => key(KeyCode::Esc, KeyModifiers::NONE),
        [0x08 | 0x7F] => key(KeyCode::Backspace, KeyModifiers::NONE),
        [nth @ 1..=26] => key(KeyCode::Char((b'a' + nth - 1).into()), KeyModifiers::CONTROL),
        [0..b' '] => key(KeyCode::Null, KeyModifiers::NONE),
        _ => key(KeyCode::Char(str::from_utf8(bytes).ok()?.chars().next()?), KeyModifiers::NONE),
    }
}

/// Parses the numbers in a sequence, which are separated by `;`.
fn numbers(bytes: &[u8]) -> Vec<u16> {
    String::from_utf8_lossy(bytes).split(';').map_while(|number| number.parse().ok()).collect()
}

fn special_key(last: u8, number: Option<u16>) -> KeyCode {
    match (last, number) {
        (b'A', _) => KeyCode::Up,
        (b'B', _) => KeyCode::Down,
        (b'C', _) => KeyCode::Right,
        (b'D', _) => KeyCode::Left,
        (b'H', _) | (b'~', Some(1 | 7)) => KeyCode::Home,
        (b'F', _) | (b'~', Some(4 | 8)) => KeyCode::End,
        (b'~', Some(3)) => KeyCode::Delete,
        (b'~', Some(5)) => KeyCode::PageUp,
        (b'~', Some(6)) => KeyCode::PageDown,
        (b'P', _) | (b'~', Some(11)) => KeyCode::F(1),
        _ => KeyCode::Null,
    }
}

/// Decodes a mouse report, in which `x` and `y` start at 1.
fn mouse(button: u16, x: u16, y: u16, is_down: bool) -> Option<Event> {
    const CTRL: u16 = 16;
    const SHIFT_ALT_CTRL: u16 = 4 | 8 | CTRL;
    let press = if is_down { MouseEventKind::Down } else { MouseEventKind::Up };
    let kind = match button & !SHIFT_ALT_CTRL {
        0 | 3 => press(MouseButton::Left),
        1 => press(MouseButton::Middle),
        2 => press(MouseButton::Right),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        66 => MouseEventKind::ScrollLeft,
        67 => MouseEventKind::ScrollRight,
        _ => return None,
    };
    let (column, row) = (x.checked_sub(1)?, y.checked_sub(1)?);
    let modifiers = if button & CTRL == 0 { KeyModifiers::NONE } else { KeyModifiers::CONTROL };
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::app::screen::input::{Input, Mouse, TerminalEvent};
    use crate::engine::Position;

    /// Decodes `bytes` as if no more input followed.
    fn decode(bytes: &[u8]) -> Vec<TerminalEvent> {
        let (mut decoder, mut mouse) = (Decoder::default(), Mouse::default());
        let mut events: Vec<_> = bytes.iter().filter_map(|&byte| decoder.push(byte)).collect();
        events.extend(decoder.flush());
        events
            .into_iter()
            .filter_map(|event| TerminalEvent::from_crossterm(event, &mut mouse))
            .collect()
    }

    #[test]
    fn each_key_is_known_in_the_forms_that_terminals_send() {
        let keys: [(&[&str], Input); 9] = [
            (&["\x1b[A", "\x1bOA", "k", "K", "\x1b[<64;1;1M"], Input::Move(-1, 0)),
            (&["\x1b[1;2B", "\x1b[1;5B", "\x1b[6~"], Input::Move(10, 0)),
            (&["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"], Input::Move(0, isize::MIN)),
            (&["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"], Input::Move(0, isize::MAX)),
            (&["?", "¿", "\x1bOP", "\x1b[11~", "\x1b[[A"], Input::Key('?')),
            (&["\r", "\n", " "], Input::Confirm),
            (&["q", "Q", "\x04", "\x1bq", "\x1b[?q", "\x1bOq"], Input::Key('q')),
            (&["ñ"], Input::Key('ñ')),
            (&["\x1b", "\x1b[E", "\x1b[3~", "\x1b[99999999;x", "\x7f"], Input::Other),
        ];
        for (forms, input) in keys {
            for form in forms {
                assert_eq!(decode(form.as_bytes()), [TerminalEvent::Input(input)], "{form:?}");
            }
        }
    }

    #[test]
    fn no_key_with_alt_acts_as_that_key() {
        for key in ('\0'..='\x7f').chain(['ñ', '¿', '€']) {
            let expected = match key {
                'b' => Input::Move(0, -10),
                'f' => Input::Move(0, 10),
                // These always work, or begin a longer sequence.
                'q' | '\x03' | '[' | 'O' => continue,
                _ => Input::Other,
            };
            let events = decode(format!("\x1b{key}").as_bytes());
            assert_eq!(events, [TerminalEvent::Input(expected)], "{key:?}");
        }
    }

    #[test]
    fn ctrl_click_is_a_right_click_even_if_ctrl_is_released_first() {
        let right_click = [TerminalEvent::Input(Input::RightClick(Position::new(1, 2)))];
        let forms =
            ["\x1b[<16;3;2M\x1b[<16;3;2m", "\x1b[<16;3;2M\x1b[<0;3;2m", "\x1b[M0#\"\x1b[M3#\""];
        for form in forms {
            assert_eq!(decode(form.as_bytes()), right_click, "{form:?}");
        }
    }

    #[test]
    fn a_click_is_known_in_both_its_forms() {
        let at = Position::new(1, 80);
        for form in ["\x1b[<0;81;2M\x1b[<0;81;2m", "\x1b[M q\"\x1b[M#q\""] {
            let click = [TerminalEvent::Press(at), TerminalEvent::Input(Input::Click(at))];
            assert_eq!(decode(form.as_bytes()), click, "{form:?}");
        }
    }

    #[test]
    fn nothing_in_a_paste_is_a_key() {
        let paste = "\x1b[200~un poco\r\x1b[A q\x03 de texto\x1b[201~f";
        assert_eq!(decode(paste.as_bytes()), [TerminalEvent::Input(Input::Key('f'))]);
    }

    fn noise() -> impl Strategy<Value = Vec<u8>> {
        let pieces = ["\x1b", "\x1b[", "\x1b[M", "\x1b[<", "\x1b[200~", "O", "[", "?", "1;", "M"];
        let piece = prop::sample::select(pieces.to_vec()).prop_map(|piece| piece.into());
        let pieces =
            prop::collection::vec(prop_oneof![piece, any::<u8>().prop_map(|b| vec![b])], 0..6);
        pieces.prop_map(|pieces: Vec<Vec<u8>>| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn no_input_swallows_ctrl_c_or_q(noise in noise()) {
            let last = |byte| decode(&[&noise[..], &[byte]].concat()).pop();
            prop_assert_eq!(last(CTRL_C), Some(TerminalEvent::Interrupt));
            // Unless it is the 81st row of a click.
            if !matches!(noise[..], [.., ESC, b'[', b'M', _, _]) {
                prop_assert_eq!(last(b'q'), Some(TerminalEvent::Input(Input::Key('q'))));
            }
        }
    }
}
