//! Shows a recorded game, through the same views as a live game. Nothing is saved or ranked.
//!
//! A *replay* moves through the game one step at a time. A *review* is a replay that begins with a
//! summary, and stops before each mistake. Both are controlled by typed lines or by keys.

use super::console_game::{ConsoleGame, Description, GameReview, Summary};
use super::frame::{GameFrame, Labels};
use super::lines::LineView;
use super::open::View;
use super::table::{Clock, Next, Notices, Pace};
use crate::app::console::term::{Console, Keyword};
use crate::app::record::Playback;
use crate::app::screen::{GameScreen, Input, Key};
use crate::app::text::Lang;
use crate::engine::{Advice, Leave, Outcome, Request, Step, Table};

/// Prints every step of `playback` without waiting, by lines or as JSON.
pub(crate) fn show_all<G: ConsoleGame>(
    console: &mut Console,
    view: View,
    description: Description,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    let clock = Clock::default();
    let view = view.without_screen();
    let mut table = view.open(console, description, clock.clone(), Pace::Wait, Notices::default());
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
        Some(game_screen) => run_on_screen(console, game_screen, replay).unwrap_or(Next::NoRematch),
        None => run_by_lines(console, replay).unwrap_or(Next::NotSaid),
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
    description: Description,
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
    pub(crate) fn new(playback: &'a mut Playback<G>, description: Description) -> Self {
        playback.seek(playback.len());
        let is_over = playback.status().is_over();
        playback.seek(0);
        let reviewer = if is_over { description.review() } else { None };
        Self { playback, description, reviewer, summary: None, follows_a_game: false }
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

// By lines.

/// The meaning of a line that was typed during a replay.
enum ReplayCommand {
    GoTo(usize),
    Advice(Advice),
    Help,
    Exit(Next),
}

/// Shows one step at a time, until the user goes past the end or asks to do something else.
fn run_by_lines<G: ConsoleGame>(console: &mut Console, replay: Study<G>) -> Result<Next, Leave> {
    let lang = console.lang;
    if let Some(summary) = &replay.summary {
        console.heading(&lang.review_of(&(replay.description.title)(lang)))?;
        console.say_paged(&summary.text)?;
        if replay.mistake().is_some() {
            show_by_lines(console, &replay)?;
        }
    } else {
        show_by_lines(console, &replay)?;
        if replay.can_review() {
            console.say(&lang.replay_offers_more())?;
        }
    }

    let mut answer = ask_command(console, &replay);
    // With no input at all, as in a script, print the whole review.
    if answer.is_err() && console.still_there().is_err() {
        while let Some(stop) = replay.next_stop() {
            replay.playback.seek(stop);
            show_by_lines(console, &replay)?;
        }
    }
    loop {
        match answer? {
            ReplayCommand::GoTo(position) => {
                replay.playback.seek(position);
                show_by_lines(console, &replay)?;
            }
            ReplayCommand::Advice(advice) => {
                let scene = console.scene_of(replay.playback.session(), replay.playback.elapsed());
                console.say_paged(&replay.game().advise(advice, &scene))?;
            }
            ReplayCommand::Help => console.say_paged(&help_by_lines(&replay, lang))?,
            ReplayCommand::Exit(next) => return Ok(next),
        }
        answer = ask_command(console, &replay);
    }
}

fn ask_command<G: ConsoleGame>(
    console: &mut Console,
    replay: &Study<G>,
) -> Result<ReplayCommand, Leave> {
    let lang = console.lang;
    let position = replay.playback.position();
    let last = replay.playback.len();
    let question = if replay.is_review() {
        lang.ask_in_review(position, last, replay.next_stop().is_some())
    } else {
        lang.ask_step(position, last)
    };
    console.ask(&question, "", |line| parse_command(replay, line, lang))
}

/// Parses a typed line. The error is the message to show.
fn parse_command<G: ConsoleGame>(
    replay: &Study<G>,
    line: &str,
    lang: Lang,
) -> Result<ReplayCommand, String> {
    use ReplayCommand::{Exit, GoTo};

    match Keyword::parse(line) {
        Some(Keyword::Help) => return Ok(ReplayCommand::Help),
        Some(Keyword::Advice(advice)) if replay.can_review() => {
            return Ok(ReplayCommand::Advice(advice));
        }
        Some(Keyword::Advice(_)) if replay.description.review::<G>().is_some() => {
            return Err(lang.advice_once_finished());
        }
        _ => {}
    }
    if replay.can_review()
        && let Some(next) = Next::typed(line)
    {
        return Ok(Exit(next));
    }

    let position = replay.playback.position();
    let last = replay.playback.len();
    match line.to_lowercase().as_str() {
        "" if replay.is_review() => Ok(replay.next_stop().map_or(Exit(Next::NotSaid), GoTo)),
        "" | "+" | "s" | "n" => {
            if position < last {
                Ok(GoTo(position + 1))
            } else {
                Ok(Exit(Next::NotSaid))
            }
        }
        "-" | "a" | "b" | "atrás" | "atras" | "back" => {
            if position > 0 {
                Ok(GoTo(position - 1))
            } else {
                Err(lang.already_at_start())
            }
        }
        "previous" | "anterior" if replay.is_review() => {
            replay.previous_stop().map(GoTo).ok_or_else(|| lang.no_earlier_mistake())
        }
        "t" | "try" | "probar" if replay.can_review() => Ok(Exit(replay.try_again())),
        number => match number.parse() {
            Ok(step) if step <= last => Ok(GoTo(step)),
            _ => Err(help_by_lines(replay, lang)),
        },
    }
}

fn help_by_lines<G: ConsoleGame>(replay: &Study<G>, lang: Lang) -> String {
    let last = replay.playback.len();
    let mut help =
        if replay.is_review() { lang.how_to_review(last) } else { lang.how_to_step(last) };
    if let Some(reviewer) = &replay.reviewer {
        help += "\n";
        help += &lang.how_to_replay_finished(&reviewer.same_again_name(lang));
    }
    help
}

/// Explains the next step if it is a mistake. Otherwise shows the current step.
fn show_by_lines<G: ConsoleGame>(console: &mut Console, replay: &Study<G>) -> Result<(), Leave> {
    let playback = &*replay.playback;
    if let Some(reviewer) = &replay.reviewer
        && let Some((number, mistake)) = replay.mistake()
    {
        let step = playback.position() + 1;
        console.heading(&console.lang.mistake_title(number, replay.stops().count(), step))?;
        let scene = console.scene_of(playback.session(), playback.elapsed());
        console.show(&reviewer.explain(replay.game(), mistake, &scene))
    } else {
        let clock = Clock::default();
        let mut table = LineView::new(console, replay.description, clock.clone(), Pace::Step);
        show_step(playback, &clock, &mut table)?;
        if playback.is_given_up_here() {
            console.say(&console.lang.given_up_here())?;
        }
        Ok(())
    }
}

// In full screen.

/// The number of steps that the up and down arrows move.
const STEPS_PER_ROW: isize = 10;

/// Shows `replay` until the user leaves or asks to do something else.
fn run_on_screen<G: ConsoleGame>(
    console: &mut Console,
    screen: Box<dyn GameScreen<G>>,
    replay: Study<G>,
) -> Result<Next, Leave> {
    let lang = console.lang;
    let last = replay.playback.len();
    if let Some(summary) = &replay.summary {
        console
            .page_on_screen(&lang.review_of(&(replay.description.title)(lang)), &summary.text)?;
        let first_stop = replay.stops().next();
        replay.playback.seek(first_stop.unwrap_or(last));
    }

    let terminal = console.screen.as_mut().ok_or(Leave)?;
    let mut frame = GameFrame::new(terminal, screen, replay.description, lang, Clock::default());
    show_on_screen(&mut frame, &replay, false);
    loop {
        let game = replay.game();
        let labels = labels(lang, &replay);
        // A key that skips an animation is also handled below, so that it can be held down.
        let input = match frame.animate(game, &labels)? {
            Some(input) => input,
            None => frame.read_input(game, &labels)?,
        };
        let position = replay.playback.position();
        let target = match input {
            Input::Move(down, right) => {
                position.saturating_add_signed(right.saturating_add(down * STEPS_PER_ROW))
            }
            Input::Confirm if replay.is_review() => replay.next_stop().unwrap_or(last),
            Input::Confirm | Input::Click(_) => position + 1,
            Input::RightClick(_) => position.saturating_sub(1),
            Input::Key('b') if replay.is_review() => replay.previous_stop().unwrap_or(position),
            Input::Key('r') if replay.can_review() => return Ok(Next::Review),
            Input::Key('m') if replay.can_review() => return Ok(Next::SameAgain),
            Input::Key('t') if replay.can_review() => return Ok(replay.try_again()),
            Input::Key('n') if replay.follows_a_game => return Ok(Next::NewGame),
            Input::Key(_) | Input::Tab => {
                // Accept only requests for advice, since any other would change the game.
                if let Some(Request::Advice(advice)) = frame.screen.react(game, input)
                    && replay.can_review()
                {
                    frame.observe(game, &Outcome::Advised(advice));
                }
                position
            }
            _ => position,
        };
        if target.min(last) != position {
            replay.playback.seek(target);
            frame.screen.clear_advice();
            show_on_screen(&mut frame, &replay, target == position + 1);
        }
    }
}

/// Shows the current step, and explains the next step if it is a mistake. The step is animated only
/// if it `follows_previous`, the step that was shown last.
fn show_on_screen<G: ConsoleGame>(
    frame: &mut GameFrame<G>,
    replay: &Study<G>,
    follows_previous: bool,
) {
    let playback = &*replay.playback;
    frame.clock.show(playback.elapsed(), playback.clicks());
    if !follows_previous {
        frame.begin(playback.session());
    }
    if let Some((_, outcome)) = playback.last() {
        frame.observe(replay.game(), outcome);
    }
    if !follows_previous {
        frame.skip_animation();
    }
    if let Some((_, mistake)) = replay.mistake() {
        frame.screen.explain(replay.game(), mistake, &frame.scene);
    }
    if playback.is_given_up_here() {
        frame.screen.announce(&frame.scene.lang.given_up_here());
    }
}

fn labels<G: ConsoleGame>(lang: Lang, replay: &Study<G>) -> Labels {
    let (word, number, total) = match replay.mistake() {
        Some((number, _)) => (lang.pick("error", "mistake"), number, replay.stops().count()),
        None => (lang.pick("paso", "step"), replay.playback.position(), replay.playback.len()),
    };
    let mut help =
        if replay.is_review() { lang.screen_help_review() } else { lang.screen_help_replay() };
    if let Some(reviewer) = &replay.reviewer {
        help += &lang.screen_help_finished(&reviewer.same_again_name(lang));
    }
    Labels { keys: keys(lang, replay), help, subtitle: format!(" · {word} {number}/{total}") }
}

/// Returns the keys that work at the current step, the most important first.
fn keys<G: ConsoleGame>(lang: Lang, replay: &Study<G>) -> Vec<Key> {
    let mut keys = Vec::new();
    if replay.next_stop().is_some() {
        keys.push(Key::new(lang.space_key(), lang.pick("siguiente", "next mistake")));
    }
    keys.push(Key::new("←→", lang.pick("un paso", "one step")));
    if let Some(reviewer) = &replay.reviewer {
        if replay.description.advice_is_help::<G>() && !replay.game().status().is_over() {
            keys.push(Key::new("i", lang.key_hints()));
            keys.push(Key::new("o", lang.key_shows_odds()));
        }
        keys.push(Key::new("t", lang.pick("probar", "try")));
        if replay.follows_a_game {
            keys.push(Key::new("n", lang.key_new_game()));
        }
        if replay.is_review() {
            keys.push(Key::new("r", lang.pick("resumen", "summary")));
        } else {
            keys.push(Key::new("r", lang.key_review()));
        }
        if replay.previous_stop().is_some() {
            keys.push(Key::new("b", lang.pick("anterior", "previous")));
        }
        keys.push(Key::new("m", reviewer.same_again_name(lang)));
    }
    if !replay.is_review() {
        keys.push(Key::new("↑↓", lang.pick("diez", "ten")));
        let home_and_end = lang.pick("Inicio/Fin", "Home/End");
        keys.push(Key::new(home_and_end, lang.pick("principio/final", "start/end")));
    }
    keys
}
