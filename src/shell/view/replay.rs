//! Showing a recorded game, through the same views as a live one.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::notices::Notices;
use super::open::View;
use super::screen_replay::step_on_screen;
use super::stepping::{show_step, step_by_lines};
use super::study::Study;
use super::table::{Next, Pace};
use crate::engine::Leave;
use crate::shell::record::Playback;
use crate::shell::term::Console;

/// Shows every step, by lines or as JSON. There is no referee, so nothing is saved or counted.
pub(crate) fn show_all<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    let (clock, view) = (Clock::default(), view.without_screen());
    let mut table = view.open(console, clock.clone(), Pace::Wait, Notices::default());
    (0..=playback.len()).try_for_each(|position| {
        playback.seek(position);
        show_step(&playback, &clock, &mut *table)
    })
}

/// Shows one step at a time, forward or back, and tells what is wanted afterwards.
pub(crate) fn step_through<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    study: Study<G>,
) -> Next {
    match view.take_screen(console) {
        Some(screen) => step_on_screen(console, screen, study).unwrap_or(Next::NoRematch),
        None => step_by_lines(console, study).unwrap_or(Next::NotSaid),
    }
}
