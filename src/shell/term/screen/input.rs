//! Keys and clicks, by what they mean.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::engine::{Position, Size};

/// How many cells, or steps of a record, a long move covers.
const LEAP: isize = 10;

/// A key or a click, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// An arrow, or the like: so many rows down and columns to the right.
    Move(isize, isize),
    /// Space or Enter.
    Confirm,
    /// A character, in lower case.
    Key(char),
    /// The Tab key.
    Tab,
    /// A key with no meaning of its own, which still counts as "any key".
    Other,
    /// The left button was let go, at this place on the screen.
    Click(Position),
    /// The right button was pressed, at this place on the screen.
    RightClick(Position),
    /// The middle button was let go, or the left and the right together, at this place.
    MiddleClick(Position),
}

/// What an event of the terminal means. Only an [`Input`] reaches a game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Input(Input),
    /// A button went down here, and its click is still to come.
    Press(Position),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// A resize or Ctrl-L: what the terminal shows can no longer be trusted.
    Redraw,
}

impl Meaning {
    pub(super) fn of(event: Event, mouse: &mut Mouse) -> Option<Self> {
        match event {
            // Windows also tells when a key is let go.
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::of_key(key)),
            Event::Mouse(event) => mouse.follow(event),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Self {
        match key.code {
            // On Windows, Caps Lock makes Ctrl-C a capital.
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
                match letter.to_ascii_lowercase() {
                    'c' => Self::Interrupt,
                    'z' => Self::Suspend,
                    'l' => Self::Redraw,
                    'd' => Self::Input(Input::Key('q')),
                    // A line feed, which is how an Enter typed ahead of the game arrives.
                    'j' => Self::Input(Input::Confirm),
                    _ => Self::Input(Input::Other),
                }
            }
            _ => Self::Input(Input::of_key(key)),
        }
    }
}

impl Input {
    fn of_key(key: KeyEvent) -> Self {
        let stride = if key.modifiers.is_empty() { 1 } else { LEAP };
        match key.code {
            KeyCode::Up => Self::Move(-stride, 0),
            KeyCode::Down => Self::Move(stride, 0),
            KeyCode::Left => Self::Move(0, -stride),
            KeyCode::Right => Self::Move(0, stride),
            KeyCode::PageUp => Self::Move(-LEAP, 0),
            KeyCode::PageDown => Self::Move(LEAP, 0),
            KeyCode::Home => Self::Move(0, isize::MIN),
            KeyCode::End => Self::Move(0, isize::MAX),
            KeyCode::Enter => Self::Confirm,
            KeyCode::Tab => Self::Tab,
            KeyCode::F(1) => Self::Key('?'),
            KeyCode::Char(letter) => Self::of_letter(letter),
            _ => Self::Other,
        }
    }

    /// A capital means no more than a small letter, since Caps Lock cannot be told from Shift.
    pub(super) fn of_letter(letter: char) -> Self {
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

/// Makes clicks of the buttons going down and up.
#[derive(Default)]
pub(super) struct Mouse {
    /// Two buttons at once count as the middle one.
    held: Option<MouseButton>,
}

impl Mouse {
    fn follow(&mut self, event: MouseEvent) -> Option<Meaning> {
        let at = Position::new(event.row.into(), event.column.into());
        let input = match event.kind {
            MouseEventKind::Down(button) => {
                let is_second = self.held.is_some_and(|held| held != button);
                match self.held.insert(if is_second { MouseButton::Middle } else { button }) {
                    MouseButton::Right => Input::RightClick(at),
                    _ => return Some(Meaning::Press(at)),
                }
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
        Some(Meaning::Input(input))
    }
}

/// Where a move from `at` ends on a board of `size`, whose edges stop it.
pub(crate) fn moved(at: Position, down: isize, right: isize, size: Size) -> Position {
    let along = |n: usize, by, end: usize| n.saturating_add_signed(by).min(end.saturating_sub(1));
    Position::new(along(at.row, down, size.rows), along(at.col, right, size.cols))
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
            assert_eq!(Meaning::of_key(key), Meaning::Interrupt);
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
                if let Some(Meaning::Input(input)) = mouse.follow(event) {
                    Some(input)
                } else {
                    None
                }
            });
            assert_eq!(Vec::from_iter(inputs), expected, "{kinds:?}");
        }
    }
}
