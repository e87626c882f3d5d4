//! Turns the presses and releases of mouse buttons into clicks.

use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::input::{Input, TerminalEvent};
use crate::engine::Position;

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

#[cfg(test)]
mod tests {
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Up};

    use super::*;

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
}
