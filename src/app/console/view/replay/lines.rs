//! A replay or a review that is controlled by typed lines.

use super::{Study, show_step};
use crate::app::console::term::{Console, Keyword};
use crate::app::console::view::lines::LineView;
use crate::app::console::view::{Clock, ConsoleGame, Next, Pace};
use crate::app::text::Lang;
use crate::engine::{Advice, Leave};

/// The meaning of a line that was typed during a replay.
enum ReplayCommand {
    GoTo(usize),
    Advice(Advice),
    Help,
    Exit(Next),
}

/// Shows one step at a time, until the user goes past the end or asks to do something else.
pub(super) fn run<G: ConsoleGame>(console: &mut Console, replay: Study<G>) -> Result<Next, Leave> {
    let lang = console.lang;
    if let Some(summary) = &replay.summary {
        console.heading(&lang.review_of(&G::title(lang)))?;
        console.say_paged(&summary.text)?;
        if replay.mistake().is_some() {
            show(console, &replay)?;
        }
    } else {
        show(console, &replay)?;
        if replay.can_review() {
            console.say(&lang.replay_offers_more())?;
        }
    }

    let mut answer = ask(console, &replay);
    // With no input at all, as in a script, print the whole review.
    if answer.is_err() && console.still_there().is_err() {
        while let Some(stop) = replay.next_stop() {
            replay.playback.seek(stop);
            show(console, &replay)?;
        }
    }
    loop {
        match answer? {
            ReplayCommand::GoTo(position) => {
                replay.playback.seek(position);
                show(console, &replay)?;
            }
            ReplayCommand::Advice(advice) => {
                let scene = console.scene_of(replay.playback.session(), replay.playback.elapsed());
                console.say_paged(&replay.game().advise(advice, &scene))?;
            }
            ReplayCommand::Help => console.say_paged(&help(&replay, lang))?,
            ReplayCommand::Exit(next) => return Ok(next),
        }
        answer = ask(console, &replay);
    }
}

fn ask<G: ConsoleGame>(console: &mut Console, replay: &Study<G>) -> Result<ReplayCommand, Leave> {
    let lang = console.lang;
    let position = replay.playback.position();
    let last = replay.playback.len();
    let question = if replay.is_review() {
        lang.ask_in_review(position, last, replay.next_stop().is_some())
    } else {
        lang.ask_step(position, last)
    };
    console.ask(&question, "", |line| parse(replay, line, lang))
}

/// Parses a typed line. The error is the message to show.
fn parse<G: ConsoleGame>(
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
        Some(Keyword::Advice(_)) if G::review().is_some() => {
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
            _ => Err(help(replay, lang)),
        },
    }
}

fn help<G: ConsoleGame>(replay: &Study<G>, lang: Lang) -> String {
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
fn show<G: ConsoleGame>(console: &mut Console, replay: &Study<G>) -> Result<(), Leave> {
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
        let mut table = LineView::new(console, clock.clone(), Pace::Step);
        show_step(playback, &clock, &mut table)?;
        if playback.is_given_up_here() {
            console.say(&console.lang.given_up_here())?;
        }
        Ok(())
    }
}
