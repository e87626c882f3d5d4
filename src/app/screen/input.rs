//! Translates the terminal's raw events into the keys and clicks that a game understands.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub(super) use super::mouse::Mouse;
use crate::engine::{Position, Size};

/// The distance that Page Up, Page Down or an arrow with Shift, Ctrl or Alt moves.
const LONG_MOVE: isize = 10;

/// A key press or a mouse click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A movement by this many rows down and columns to the right; negative values go up and left.
    /// It comes from an arrow, `h`, `j`, `k`, `l`, Page Up, Page Down or the mouse wheel. Home and
    /// End move by `isize::MIN` and `isize::MAX` columns.
    Move(isize, isize),
    /// Space or Enter.
    Confirm,
    /// Any other character. ASCII letters are in lower case.
    Key(char),
    /// The Tab key.
    Tab,
    /// A key that has no meaning here. It still counts for "press any key".
    Other,
    /// The left button was released at this position on the screen.
    Click(Position),
    /// The right button, or the left with Ctrl, was pressed at this position on the screen.
    RightClick(Position),
    /// The middle button, or the left and right together, were released at this position.
    MiddleClick(Position),
}

/// An event that the terminal handles. Only an [`Input`] is passed on to a game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum TerminalEvent {
    Input(Input),
    /// A button was pressed here. The click follows when it is released.
    Press(Position),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// A resize or Ctrl-L, after which the whole screen must be redrawn.
    Redraw,
}

impl TerminalEvent {
    pub(super) fn from_crossterm(event: Event, mouse: &mut Mouse) -> Option<Self> {
        match event {
            // Windows also reports the release of a key.
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::from_key(key)),
            Event::Mouse(event) => mouse.handle(event, Instant::now()),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    fn from_key(key: KeyEvent) -> Self {
        match key.code {
            // On Windows, Caps Lock makes Ctrl-C a capital.
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
                match letter.to_ascii_lowercase() {
                    'c' => Self::Interrupt,
                    'z' => Self::Suspend,
                    'l' => Self::Redraw,
                    'd' => Self::Input(Input::Key('q')),
                    // An Enter that was typed before the full screen opened arrives as Ctrl-J.
                    'j' => Self::Input(Input::Confirm),
                    _ => Self::Input(Input::Other),
                }
            }
            _ => Self::Input(Input::from_key(key)),
        }
    }
}

impl Input {
    fn from_key(key: KeyEvent) -> Self {
        let distance = if key.modifiers.is_empty() { 1 } else { LONG_MOVE };
        match key.code {
            KeyCode::Up => Self::Move(-distance, 0),
            KeyCode::Down => Self::Move(distance, 0),
            KeyCode::Left => Self::Move(0, -distance),
            KeyCode::Right => Self::Move(0, distance),
            KeyCode::PageUp => Self::Move(-LONG_MOVE, 0),
            KeyCode::PageDown => Self::Move(LONG_MOVE, 0),
            KeyCode::Home => Self::Move(0, isize::MIN),
            KeyCode::End => Self::Move(0, isize::MAX),
            _ if is_shortcut(key) => Self::Other,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Tab => Self::Tab,
            KeyCode::F(1) => Self::Key('?'),
            KeyCode::Char(letter) => Self::from_char(letter),
            _ => Self::Other,
        }
    }

    /// Converts a typed character. Case is ignored, because Caps Lock cannot be told from Shift.
    pub(super) fn from_char(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'k' => Self::Move(-1, 0),
            'j' => Self::Move(1, 0),
            'h' => Self::Move(0, -1),
            'l' => Self::Move(0, 1),
            ' ' => Self::Confirm,
            '¿' => Self::Key('?'),
            letter => Self::Key(letter),
        }
    }
}

/// Returns `true` if `key` was pressed with Ctrl or Alt, which means that it is not for the game.
fn is_shortcut(key: KeyEvent) -> bool {
    let ctrl_and_alt = KeyModifiers::CONTROL | KeyModifiers::ALT;
    // Windows reports AltGr as Ctrl and Alt together, and some keyboards type `?` with it.
    let is_symbol = key.code.as_char().is_some_and(|letter| letter.is_ascii_punctuation());
    let is_alt_gr = is_symbol && key.modifiers.contains(ctrl_and_alt);
    key.modifiers.intersects(ctrl_and_alt) && !is_alt_gr
}

/// Returns `at` moved by `down` rows and `right` columns, stopping at the edges of a board of
/// `size`.
pub(crate) fn moved(at: Position, down: isize, right: isize, size: Size) -> Position {
    let row = at.row.saturating_add_signed(down).min(size.rows.saturating_sub(1));
    let col = at.col.saturating_add_signed(right).min(size.cols.saturating_sub(1));
    Position::new(row, col)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_interrupts_under_caps_lock_too() {
        for letter in ['c', 'C'] {
            let key = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert_eq!(TerminalEvent::from_key(key), TerminalEvent::Interrupt);
        }
    }

    #[test]
    fn a_shortcut_on_windows_is_not_a_key_of_the_game() {
        let [ctrl, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT];
        let cases = [
            (KeyCode::Char('f'), alt, Input::Other),
            (KeyCode::Char('f'), ctrl | alt, Input::Other),
            (KeyCode::Char('F'), ctrl | shift, Input::Other),
            (KeyCode::Enter, alt, Input::Other),
            (KeyCode::Char('F'), shift, Input::Key('f')),
            (KeyCode::Char('?'), ctrl | alt, Input::Key('?')),
        ];
        for (code, modifiers, input) in cases {
            assert_eq!(
                Input::from_key(KeyEvent::new(code, modifiers)),
                input,
                "{modifiers} {code}"
            );
        }
    }
}
