//! Stepping through a replay or a review with the arrow keys.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use super::screen_frame::{Frame, Labels};
use super::screen_page::read_page;
use super::study::Study;
use super::table::Next;
use crate::engine::{Leave, Outcome, Request};
use crate::shell::term::screen::{Input, Key};
use crate::shell::term::{Console, Scene};
use crate::shell::text::Lang;

/// How many steps the up and down arrows cover.
const LEAP: isize = 10;

/// Shows `study`, until whoever is watching leaves or asks for something else to follow.
pub(super) fn step_on_screen<G: ConsoleGame>(
    console: &mut Console,
    screen: Box<dyn GameScreen<G>>,
    study: Study<G>,
) -> Result<Next, Leave> {
    let (lang, clock) = (console.lang, Clock::default());
    let terminal = console.screen.as_mut().ok_or(Leave)?;
    if let Some(summary) = &study.summary {
        let title = lang.review_of(&G::title(lang));
        read_page(terminal, lang, &title, &summary.text)?;
        let first = study.stops().next();
        study.playback.seek(first.unwrap_or(study.playback.len()));
    }
    follow_keys(Frame::new(terminal, screen, Scene::for_screen(lang), clock.clone()), &clock, study)
}

fn follow_keys<G: ConsoleGame>(
    mut frame: Frame<G>,
    clock: &Clock,
    study: Study<G>,
) -> Result<Next, Leave> {
    show(&mut frame, clock, &study, false);
    loop {
        let (game, here) = (study.game(), study.playback.position());
        let labels = labels(frame.scene.lang, &study);
        // The key that skips an animation also does its own work, so that it can be held down.
        let input = match frame.animate(game, &labels)? {
            None => frame.wait(game, &labels, None)?,
            input => input,
        };
        let (is_finished, is_review) = (study.review.is_some(), study.summary.is_some());
        let last = study.playback.len();
        let wanted = match input {
            Some(Input::Move(down, right)) => {
                here.saturating_add_signed(right.saturating_add(down * LEAP))
            }
            Some(Input::Confirm) if is_review => study.next_stop().unwrap_or(last),
            Some(Input::Confirm | Input::Click(_)) => here + 1,
            Some(Input::RightClick(_)) => here.saturating_sub(1),
            Some(Input::Key('b')) if is_review => study.previous_stop().unwrap_or(here),
            Some(Input::Key('r')) if is_finished => return Ok(Next::Review),
            Some(Input::Key('m')) if is_finished => return Ok(Next::SameAgain),
            Some(Input::Key('t')) if is_finished => return Ok(study.try_again()),
            Some(Input::Key('n')) if study.follows_a_game => return Ok(Next::NewGame),
            Some(key @ Input::Key(_)) if is_finished => {
                // Of all that a player's keys can ask for, only advice leaves the game as it is.
                if let Some(Request::Advice(advice)) = frame.screen.react(game, key) {
                    frame.observe(game, &Outcome::Advised(advice));
                }
                here
            }
            Some(Input::Tab) => {
                frame.screen.browse(game, Input::Tab);
                here
            }
            _ => here,
        };
        if wanted.min(last) != here {
            study.playback.seek(wanted);
            frame.screen.clear_advice();
            show(&mut frame, clock, &study, wanted == here + 1);
        }
    }
}

/// Shows the step just taken, and any mistake that is about to be made.
fn show<G: ConsoleGame>(frame: &mut Frame<G>, clock: &Clock, study: &Study<G>, is_next_step: bool) {
    let (playback, game) = (&*study.playback, study.game());
    clock.show(playback.elapsed(), playback.moves());
    if !is_next_step {
        frame.begin(playback.session());
    }
    if let Some((_, outcome)) = playback.last() {
        frame.observe(game, outcome);
    }
    if !is_next_step {
        frame.skip_animation();
    }
    if let Some((_, mistake)) = study.mistake() {
        frame.screen.explain(game, mistake, &frame.scene);
    }
}

fn labels<G: ConsoleGame>(lang: Lang, study: &Study<G>) -> Labels {
    let (here, is_review) = (study.playback.position(), study.summary.is_some());
    let mut subtitle = lang.step_of(here, study.playback.len());
    if let Some((number, _)) = study.mistake() {
        subtitle = lang.mistake_of(number, study.stops().count());
    }
    let (mut keys, mut help) = (Vec::new(), lang.screen_help_replay());
    keys.extend(study.next_stop().map(|_| Key::new(lang.space_key(), lang.key_next_mistake())));
    keys.push(Key::new("←→", lang.key_steps_either_way()));
    if let Some(review) = &study.review {
        let is_advised = G::ADVICE_IS_HELP && !study.game().status().is_over();
        let advice = [Key::new("i", lang.key_hints()), Key::new("o", lang.key_shows_odds())];
        keys.extend(advice.into_iter().filter(|_| is_advised));
        keys.push(Key::new("t", lang.key_tries()));
        keys.extend(study.follows_a_game.then(|| Key::new("n", lang.key_starts_anew())));
        keys.push(Key::new("r", if is_review { lang.key_sums_up() } else { lang.key_reviews() }));
        keys.extend(study.previous_stop().map(|_| Key::new("b", lang.key_previous_mistake())));
        keys.push(Key::new("m", review.same_again_name(lang)));
        if is_review {
            help = lang.screen_help_review();
        }
        help += &lang.screen_help_finished(&review.same_again_name(lang));
    }
    if !is_review {
        keys.push(Key::new("↑↓", lang.key_leaps()));
        keys.push(Key::new(lang.home_and_end_keys(), lang.key_goes_to_the_ends()));
    }
    Labels { keys, help, subtitle }
}
