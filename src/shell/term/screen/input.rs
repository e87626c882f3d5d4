//! Translates the terminal's raw events into the keys and clicks that a game understands.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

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
    /// The right button was pressed at this position on the screen.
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
            Event::Mouse(event) => mouse.handle(event),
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

/// Turns the presses and releases of mouse buttons into clicks.
#[derive(Default)]
pub(super) struct Mouse {
    /// The button that is down. Two buttons at once count as the middle button.
    held: Option<MouseButton>,
}

impl Mouse {
    fn handle(&mut self, event: MouseEvent) -> Option<TerminalEvent> {
        let at = Position::new(event.row.into(), event.column.into());
        let input = match event.kind {
            MouseEventKind::Down(button) => {
                let is_second_button = self.held.is_some_and(|held| held != button);
                let button = if is_second_button { MouseButton::Middle } else { button };
                self.held = Some(button);
                if button != MouseButton::Right {
                    return Some(TerminalEvent::Press(at));
                }
                Input::RightClick(at)
            }
            MouseEventKind::Up(_) => match self.held.take()? {
                MouseButton::Left => Input::Click(at),
                MouseButton::Middle => Input::MiddleClick(at),
                MouseButton::Right => return None,
            },
            MouseEventKind::ScrollUp => Input::Move(-1, 0),
            MouseEventKind::ScrollDown => Input::Move(1, 0),
            MouseEventKind::ScrollLeft => Input::Move(0, -1),
            MouseEventKind::ScrollRight => Input::Move(0, 1),
            _ => return None,
        };
        Some(TerminalEvent::Input(input))
    }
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
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Up};

    use super::*;

    #[test]
    fn ctrl_c_interrupts_under_caps_lock_too() {
        for letter in ['c', 'C'] {
            let key = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert_eq!(TerminalEvent::from_key(key), TerminalEvent::Interrupt);
        }
    }

    #[test]
    fn a_click_comes_at_the_release_and_two_buttons_make_a_middle_one() {
        let at = Position::new(0, 0);
        let [left, right, middle] =
            [Input::Click, Input::RightClick, Input::MiddleClick].map(|click| click(at));
        let cases: [(&[_], &[_]); 7] = [
            (&[Down(Left)], &[]),
            (&[Up(Left)], &[]),
            (&[Down(Left), Up(Left)], &[left]),
            (&[Down(Right), Up(Right)], &[right]),
            (&[Down(Middle), Up(Middle)], &[middle]),
            (&[Down(Left), Down(Right), Up(Left), Up(Right)], &[middle]),
            (&[Down(Right), Down(Left), Up(Right), Up(Left)], &[right, middle]),
        ];
        for (kinds, expected) in cases {
            let mut mouse = Mouse::default();
            let inputs = kinds.iter().filter_map(|&kind| {
                let event = MouseEvent { kind, column: 0, row: 0, modifiers: KeyModifiers::NONE };
                if let Some(TerminalEvent::Input(input)) = mouse.handle(event) {
                    Some(input)
                } else {
                    None
                }
            });
            assert_eq!(Vec::from_iter(inputs), expected, "{kinds:?}");
        }
    }
}
