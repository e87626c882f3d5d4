//! A replay or a review in full screen, controlled by the arrow keys.

use super::Study;
use crate::app::console::term::Console;
use crate::app::console::view::screen::{GameFrame, Labels};
use crate::app::console::view::{Clock, ConsoleGame, GameScreen, Next};
use crate::app::screen::{Input, Key};
use crate::app::text::Lang;
use crate::engine::{Leave, Outcome, Request};

/// The number of steps that the up and down arrows move.
const STEPS_PER_ROW: isize = 10;

/// Shows `replay` until the user leaves or asks to do something else.
pub(super) fn run<G: ConsoleGame>(
    console: &mut Console,
    screen: Box<dyn GameScreen<G>>,
    replay: Study<G>,
) -> Result<Next, Leave> {
    let lang = console.lang;
    let last = replay.playback.len();
    if let Some(summary) = &replay.summary {
        console.page_on_screen(&lang.review_of(&G::title(lang)), &summary.text)?;
        let first_stop = replay.stops().next();
        replay.playback.seek(first_stop.unwrap_or(last));
    }

    let terminal = console.screen.as_mut().ok_or(Leave)?;
    let mut frame = GameFrame::new(terminal, screen, lang, Clock::default());
    show(&mut frame, &replay, false);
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
            Input::Key(_) if replay.can_review() => {
                // Accept only requests for advice, since any other would change the game.
                if let Some(Request::Advice(advice)) = frame.screen.react(game, input) {
                    frame.observe(game, &Outcome::Advised(advice));
                }
                position
            }
            Input::Tab => {
                frame.screen.browse(game, input);
                position
            }
            _ => position,
        };
        if target.min(last) != position {
            replay.playback.seek(target);
            frame.screen.clear_advice();
            show(&mut frame, &replay, target == position + 1);
        }
    }
}

/// Shows the current step, and explains the next step if it is a mistake. The step is animated only
/// if it `follows_previous`, the step that was shown last.
fn show<G: ConsoleGame>(frame: &mut GameFrame<G>, replay: &Study<G>, follows_previous: bool) {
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
        if G::ADVICE_IS_HELP && !replay.game().status().is_over() {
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
