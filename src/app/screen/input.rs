//! Translates crossterm's events into the keys and clicks that a game understands.

use std::time::{Duration, Instant};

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
    /// Any other character. ASCII letters are in lower case, and Esc is `q`.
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
    Paste(String),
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
            Event::Paste(text) => Some(Self::Paste(text)),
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
            // On a Mac, Option-Left and Option-Right send Alt-B and Alt-F.
            KeyCode::Char('b') if key.modifiers == KeyModifiers::ALT => Self::Move(0, -distance),
            KeyCode::Char('f') if key.modifiers == KeyModifiers::ALT => Self::Move(0, distance),
            _ if is_shortcut(key) => Self::Other,
            KeyCode::Esc => Self::Key('q'),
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

/// The most time between two presses that count as both buttons at once.
const AT_ONCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
struct Press {
    button: MouseButton,
    at: Position,
    time: Instant,
}

impl Press {
    /// Returns `true` if this press and the `earlier` one are both buttons at once.
    ///
    /// It is not enough that the earlier button has not been released. A terminal loses the release
    /// when it opens a menu of its own, or when the pointer leaves the window.
    fn joins(self, earlier: Self) -> bool {
        let is_near = self.at.row == earlier.at.row && self.at.col.abs_diff(earlier.at.col) <= 1;
        self.button != earlier.button && is_near && self.time - earlier.time <= AT_ONCE
    }
}

/// Turns the presses and releases of the mouse buttons into clicks.
#[derive(Default)]
pub(super) struct Mouse {
    /// The button that is down. Two buttons at once count as the middle button.
    held: Option<Press>,
}

impl Mouse {
    pub(super) fn handle(&mut self, event: MouseEvent, time: Instant) -> Option<TerminalEvent> {
        let at = Position::new(event.row.into(), event.column.into());
        let input = match event.kind {
            MouseEventKind::Down(button) => {
                let mut press = Press { button, at, time };
                // Ctrl-click is the right click of a Mac.
                if button == MouseButton::Left && event.modifiers.contains(KeyModifiers::CONTROL) {
                    press.button = MouseButton::Right;
                }
                if self.held.is_some_and(|earlier| press.joins(earlier)) {
                    press.button = MouseButton::Middle;
                }
                self.held = Some(press);
                if press.button != MouseButton::Right {
                    return Some(TerminalEvent::Press(at));
                }
                Input::RightClick(at)
            }
            MouseEventKind::Up(_) => match self.held.take()?.button {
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

/// The most time between the two halves of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// The most time between the repetitions of a key that is held down.
const HELD_KEY: Duration = Duration::from_millis(100);

/// Keeps one input from acting twice. When an input leads to a new screen, its repetitions are
/// ignored there for a moment: the second half of a double click, or a key that is pressed twice
/// or held down.
#[derive(Clone, Copy, Default)]
pub(crate) struct Repeats {
    last: Option<Gesture>,
    ignored_until: Option<Instant>,
}

/// What the user did to produce an input.
#[derive(Clone, Copy)]
enum Gesture {
    Key(KeyCode),
    Click(Position),
}

impl Gesture {
    /// Returns `None` for a movement, which is harmless and often repeated on purpose.
    fn of(input: Input, key: Option<KeyEvent>) -> Option<Self> {
        match input {
            Input::Move(..) => None,
            Input::Click(at) | Input::RightClick(at) | Input::MiddleClick(at) => {
                Some(Self::Click(at))
            }
            _ => key.map(|key| Self::Key(key.code)),
        }
    }

    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Key(key), Self::Key(earlier)) => key == earlier,
            // The mouse may move a little during a double click.
            (Self::Click(at), Self::Click(earlier)) => {
                at.row.abs_diff(earlier.row) <= 1 && at.col.abs_diff(earlier.col) <= 1
            }
            _ => false,
        }
    }
}

impl Repeats {
    /// Notes that a screen has appeared `now`. It ignores a repeated key for `key_delay`.
    pub(super) fn screen_appeared(&mut self, now: Instant, key_delay: Duration) {
        self.ignored_until = match self.last {
            Some(Gesture::Key(_)) => Some(now + key_delay),
            Some(Gesture::Click(_)) => Some(now + DOUBLE_CLICK),
            None => None,
        };
    }

    /// Notes that `input` has arrived `now`, and returns `true` if it must be ignored.
    pub(super) fn ignores(&mut self, input: Input, key: Option<KeyEvent>, now: Instant) -> bool {
        let gesture = Gesture::of(input, key);
        let is_repeat = gesture.zip(self.last).is_some_and(|(new, last)| new.repeats(last));
        self.last = gesture;
        self.ignored_until = match self.ignored_until {
            // A key stays ignored for as long as it is held down.
            Some(end) if is_repeat && now < end => Some(end.max(now + HELD_KEY)),
            _ => None,
        };
        self.ignored_until.is_some()
    }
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
    fn a_shortcut_is_not_a_key_of_the_game() {
        let [ctrl, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT];
        let cases = [
            (KeyCode::Char('n'), alt, Input::Other),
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

    /// Returns the clicks that `events` make. Each event has its column and its second.
    fn clicks(events: impl IntoIterator<Item = (MouseEventKind, u16, u64)>) -> Vec<Input> {
        let mut mouse = Mouse::default();
        let start = Instant::now();
        let mut clicks = Vec::new();
        for (kind, column, second) in events {
            let event = MouseEvent { kind, column, row: 0, modifiers: KeyModifiers::NONE };
            let time = start + Duration::from_secs(second);
            if let Some(TerminalEvent::Input(click)) = mouse.handle(event, time) {
                clicks.push(click);
            }
        }
        clicks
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
            assert_eq!(clicks(kinds.iter().map(|&kind| (kind, 0, 0))), expected, "{kinds:?}");
        }
    }

    #[test]
    fn a_lost_release_does_not_change_a_click_that_is_elsewhere_or_later() {
        for lost in [Left, Middle, Right] {
            for button in [Left, Middle, Right] {
                for (column, second) in [(2, 0), (0, 1)] {
                    let press = (Down(button), column, second);
                    let release = (Up(button), column, second);
                    let after_loss = clicks([(Down(lost), 0, 0), press, release]);
                    let expected =
                        [clicks([(Down(lost), 0, 0)]), clicks([press, release])].concat();
                    assert_eq!(after_loss, expected, "{lost:?} and then {button:?}");
                }
            }
        }
    }

    /// Returns which of the presses of Enter at `times` act on a screen that Enter opened at 0.
    fn presses_that_act(times: &[u64]) -> Vec<u64> {
        let enter = Some(KeyCode::Enter.into());
        let start = Instant::now();
        let mut repeats = Repeats::default();
        assert!(!repeats.ignores(Input::Confirm, enter, start));
        repeats.screen_appeared(start, Duration::from_millis(250));
        let mut acting = times.to_vec();
        acting.retain(|&ms| {
            !repeats.ignores(Input::Confirm, enter, start + Duration::from_millis(ms))
        });
        acting
    }

    #[test]
    fn a_repeated_key_acts_on_a_new_screen_only_after_a_pause() {
        assert_eq!(presses_that_act(&[120, 300, 310]), [300, 310]);
        assert_eq!(presses_that_act(&[200, 280, 360, 440, 900]), [900]);
    }
}
