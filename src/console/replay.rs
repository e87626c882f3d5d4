//! Showing a recorded game, through the same views as a live one.

use super::clock::Clock;
use super::line_view::LineView;
use super::views::OpenView;
use super::{App, Console, ConsoleGame, Pace};
use crate::engine::{Leave, Table};
use crate::record::Tape;

/// Shows every step. No referee sits at this table, so nothing is saved or counted.
pub(super) fn show_all<G: ConsoleGame>(
    app: &mut App,
    mut tape: Tape<G>,
    open_view: OpenView<G>,
) -> Result<(), Leave> {
    let clock = Clock::default();
    let mut view = open_view(app, clock.clone(), Pace::Wait);
    (0..=tape.len()).try_for_each(|position| {
        tape.seek(position);
        show_step(&tape, &clock, &mut *view)
    })
}

/// Shows one step at a time, forward or back.
pub(super) fn step_through<G: ConsoleGame>(
    console: &mut Console,
    mut tape: Tape<G>,
) -> Result<(), Leave> {
    let (lang, clock, last) = (console.lang, Clock::default(), tape.len());
    tape.seek(0);
    loop {
        show_step(&tape, &clock, &mut LineView::new(console, clock.clone(), Pace::Step))?;
        let here = tape.position();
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
        tape.seek(wanted);
    }
}

fn show_step<G: ConsoleGame>(
    tape: &Tape<G>,
    clock: &Clock,
    view: &mut dyn Table<G>,
) -> Result<(), Leave> {
    clock.set(tape.elapsed(), false);
    match tape.last() {
        Some((step, outcome)) => view.tell(tape.session(), step, outcome),
        None => view.begin(tape.session()),
    }
}
