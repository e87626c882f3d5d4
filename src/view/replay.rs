//! Showing a recorded game, through the same views as a live one.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::lines::LineView;
use super::notices::Notices;
use super::open::View;
use super::screen_replay::step_on_screen;
use super::table::Pace;
use crate::engine::{Leave, Table};
use crate::record::Playback;
use crate::term::Console;

/// Shows every step, unless the full screen is chosen, where a person steps through them.
/// There is no referee, so nothing is saved or counted.
pub(crate) fn show_all<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    if let Some(screen) = view.take_screen(console) {
        return step_on_screen(console, screen, playback);
    }
    let (clock, view) = (Clock::default(), view.without_screen());
    let mut table = view.open(console, clock.clone(), Pace::Wait, Notices::default());
    (0..=playback.len()).try_for_each(|position| {
        playback.seek(position);
        show_step(&playback, &clock, &mut *table)
    })
}

/// Shows one step at a time, forward or back.
pub(crate) fn step_through<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    if let Some(screen) = view.take_screen(console) {
        return step_on_screen(console, screen, playback);
    }
    let (lang, clock, last) = (console.lang, Clock::default(), playback.len());
    playback.seek(0);
    loop {
        show_step(&playback, &clock, &mut LineView::new(console, clock.clone(), Pace::Step))?;
        let here = playback.position();
        let wanted = console.ask(&lang.ask_step(here, last), "", |typed| {
            match typed.to_lowercase().as_str() {
                "" | "+" | "s" | "n" => Ok(here + 1),
                "-" | "a" | "b" | "atrás" | "atras" | "back" => {
                    here.checked_sub(1).ok_or_else(|| lang.already_at_start())
                }
                other => other
                    .parse()
                    .ok()
                    .filter(|&step| step <= last)
                    .ok_or_else(|| lang.how_to_step(last)),
            }
        })?;
        if wanted > last {
            return Ok(());
        }
        playback.seek(wanted);
    }
}

fn show_step<G: ConsoleGame>(
    playback: &Playback<G>,
    clock: &Clock,
    view: &mut dyn Table<G>,
) -> Result<(), Leave> {
    clock.stop_at(playback.elapsed());
    match playback.last() {
        Some((step, outcome)) => view.tell(playback.session(), step, outcome),
        None => view.begin(playback.session()),
    }
}
