//! Shows a recorded game, through the same views as a live game. Nothing is saved or ranked.
//!
//! A *replay* moves through the game one step at a time. A *review* is a replay that begins with a
//! summary, and stops before each mistake. `lines` and `screen` read the user's commands for both.

mod lines;
mod screen;

use super::{Clock, ConsoleGame, GameReview, Next, Notices, Pace, Summary, View};
use crate::app::console::term::Console;
use crate::app::record::Playback;
use crate::app::text::Lang;
use crate::engine::{Leave, Step, Table};

/// Prints every step of `playback` without waiting, by lines or as JSON.
pub(crate) fn show_all<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    let clock = Clock::default();
    let view = view.without_screen();
    let mut table = view.open(console, clock.clone(), Pace::Wait, Notices::default());
    for position in 0..=playback.len() {
        playback.seek(position);
        show_step(&playback, &clock, &mut *table)?;
    }
    drop(table);
    if playback.is_given_up() && view != View::Json {
        console.say(&console.lang.given_up_here())?;
    }
    Ok(())
}

/// Lets the user move through `replay`, and returns what the user wants to do afterwards.
pub(crate) fn step_through<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    replay: Study<G>,
) -> Next {
    match view.take_screen(console) {
        Some(game_screen) => screen::run(console, game_screen, replay).unwrap_or(Next::NoRematch),
        None => lines::run(console, replay).unwrap_or(Next::NotSaid),
    }
}

/// Shows the current step of `playback` at `table`. `clock` must be the clock that `table` reads.
fn show_step<G: ConsoleGame>(
    playback: &Playback<G>,
    clock: &Clock,
    table: &mut dyn Table<G>,
) -> Result<(), Leave> {
    clock.show(playback.elapsed(), playback.clicks());
    match playback.last() {
        Some((step, outcome)) => table.tell(playback.session(), step, outcome),
        None => table.begin(playback.session()),
    }
}

/// A replay or a review in progress.
pub(crate) struct Study<'a, G: ConsoleGame> {
    playback: &'a mut Playback<G>,
    /// `None` if `G` has no review, or if the game is unfinished. Advice on an unfinished game
    /// would help the player who resumes it.
    reviewer: Option<Box<dyn GameReview<G>>>,
    /// `Some` in a review, and `None` in a plain replay.
    summary: Option<Summary>,
    /// Whether the game has just been played, so that the user can ask for a new one.
    follows_a_game: bool,
}

impl<'a, G: ConsoleGame> Study<'a, G> {
    /// Creates a replay that is at the start of `playback`.
    pub(crate) fn new(playback: &'a mut Playback<G>) -> Self {
        playback.seek(playback.len());
        let is_over = playback.status().is_over();
        playback.seek(0);
        let reviewer = if is_over { G::review() } else { None };
        Self { playback, reviewer, summary: None, follows_a_game: false }
    }

    /// Turns the replay into a review, if the game can be reviewed.
    pub(crate) fn reviewed(mut self, lang: Lang, follows_a_game: bool) -> Self {
        self.summary = self.reviewer.as_ref().map(|reviewer| reviewer.sum_up(self.playback, lang));
        self.playback.seek(0);
        Self { follows_a_game, ..self }
    }

    fn game(&self) -> &G {
        self.playback.session().game()
    }

    fn is_review(&self) -> bool {
        self.summary.is_some()
    }

    /// Returns `true` if the user may ask for advice, a review or a practice game.
    fn can_review(&self) -> bool {
        self.reviewer.is_some()
    }

    /// Returns the positions at which a review stops. Each is just before a mistake.
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let mistakes = self.summary.iter().flat_map(|summary| &summary.mistakes);
        mistakes.map(|step| step.saturating_sub(1))
    }

    fn next_stop(&self) -> Option<usize> {
        self.stops().find(|&stop| stop > self.playback.position())
    }

    fn previous_stop(&self) -> Option<usize> {
        self.stops().rfind(|&stop| stop < self.playback.position())
    }

    /// If the next step is a mistake, returns its number among the mistakes, and its move.
    fn mistake(&self) -> Option<(usize, &G::Move)> {
        let position = self.playback.position();
        let index = self.stops().position(|stop| stop == position)?;
        match self.playback.steps().get(position)? {
            (Step::Move(mistake), _) => Some((index + 1, mistake)),
            _ => None,
        }
    }

    /// Returns the request to play on from here, or from one step earlier if the game is over.
    fn try_again(&self) -> Next {
        let position = self.playback.position();
        if self.game().status().is_over() {
            Next::TryFrom(position.saturating_sub(1))
        } else {
            Next::TryFrom(position)
        }
    }
}
