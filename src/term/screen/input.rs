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
    /// The left button, at this place on the screen.
    Click(Position),
    /// The right button, at this place on the screen.
    RightClick(Position),
}

/// What an event of the terminal means. Only an [`Input`] reaches a game.
pub(super) enum Meaning {
    Input(Input),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// A resize or Ctrl-L: what the terminal shows can no longer be trusted.
    Redraw,
}

impl Meaning {
    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            // Windows also tells when a key is let go.
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::of_key(key)),
            Event::Mouse(mouse) => Input::of_mouse(mouse).map(Self::Input),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Self {
        match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'c' => Self::Interrupt,
                'z' => Self::Suspend,
                'l' => Self::Redraw,
                'd' => Self::Input(Input::Key('q')),
                // A line feed, which is how an Enter typed ahead of the game arrives.
                'j' => Self::Input(Input::Confirm),
                _ => Self::Input(Input::Other),
            },
            _ => Self::Input(Input::of_key(key)),
        }
    }
}

impl Input {
    fn of_key(key: KeyEvent) -> Self {
        let stride = if key.modifiers.is_empty() { 1 } else { LEAP };
        match key.code {
            KeyCode::Up | KeyCode::Char('k' | 'K') => Self::Move(-stride, 0),
            KeyCode::Down | KeyCode::Char('j' | 'J') => Self::Move(stride, 0),
            KeyCode::Left | KeyCode::Char('h' | 'H') => Self::Move(0, -stride),
            KeyCode::Right | KeyCode::Char('l' | 'L') => Self::Move(0, stride),
            KeyCode::PageUp => Self::Move(-LEAP, 0),
            KeyCode::PageDown => Self::Move(LEAP, 0),
            KeyCode::Home => Self::Move(0, isize::MIN),
            KeyCode::End => Self::Move(0, isize::MAX),
            KeyCode::Enter | KeyCode::Char(' ') => Self::Confirm,
            KeyCode::Tab => Self::Tab,
            KeyCode::F(1) | KeyCode::Char('¿') => Self::Key('?'),
            KeyCode::Char(letter) => Self::Key(letter.to_ascii_lowercase()),
            _ => Self::Other,
        }
    }

    fn of_mouse(mouse: MouseEvent) -> Option<Self> {
        let at = Position::new(mouse.row.into(), mouse.column.into());
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Self::Click(at),
            MouseEventKind::Down(MouseButton::Right) => Self::RightClick(at),
            MouseEventKind::ScrollUp => Self::Move(-1, 0),
            MouseEventKind::ScrollDown => Self::Move(1, 0),
            MouseEventKind::ScrollLeft => Self::Move(0, -1),
            MouseEventKind::ScrollRight => Self::Move(0, 1),
            _ => return None,
        })
    }
}

/// Where a move from `at` ends on a board of `size`, whose edges stop it.
pub(crate) fn moved(at: Position, down: isize, right: isize, size: Size) -> Position {
    let along = |n: usize, by, end: usize| n.saturating_add_signed(by).min(end.saturating_sub(1));
    Position::new(along(at.row, down, size.rows), along(at.col, right, size.cols))
}
