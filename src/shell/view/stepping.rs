//! Stepping through a replay or a review by typed lines.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::lines::LineView;
use super::study::Study;
use super::table::{Next, Pace};
use crate::engine::{Advice, Leave, Table};
use crate::shell::record::Playback;
use crate::shell::term::{Console, Keyword};
use crate::shell::text::Lang;

/// What a typed line asks for.
enum Wish {
    GoTo(usize),
    Advice(Advice),
    Say(String),
    Leave(Next),
}

/// Shows one step at a time, until the end is passed or something else is to follow.
pub(super) fn step_by_lines<G: ConsoleGame>(
    console: &mut Console,
    study: Study<G>,
) -> Result<Next, Leave> {
    let lang = console.lang;
    if let Some(summary) = &study.summary {
        console.heading(&lang.review_of(&G::title(lang)))?;
        console.say(&summary.text)?;
    }
    if study.summary.is_none() || study.mistake().is_some() {
        show(console, &study)?;
    }
    if study.summary.is_none() && study.review.is_some() {
        console.say(&lang.replay_offers_more())?;
    }
    let mut is_first_question = true;
    loop {
        let (here, last) = (study.playback.position(), study.playback.len());
        let question = match study.summary {
            Some(_) => lang.ask_in_review(here, last, study.next_stop().is_some()),
            None => lang.ask_step(here, last),
        };
        match console.ask(&question, "", |typed| understand(&study, typed, lang)) {
            Ok(Wish::GoTo(position)) => {
                study.playback.seek(position);
                show(console, &study)?;
            }
            Ok(Wish::Advice(advice)) => {
                let scene = console.scene_of(study.playback.session(), study.playback.elapsed());
                console.say(&study.game().advise(advice, &scene))?;
            }
            Ok(Wish::Say(text)) => console.say(&text)?,
            Ok(Wish::Leave(next)) => return Ok(next),
            // With no input at all, as in a script, the review is printed whole.
            Err(Leave) if is_first_question && console.still_there().is_err() => {
                while let Some(stop) = study.next_stop() {
                    study.playback.seek(stop);
                    show(console, &study)?;
                }
                return Err(Leave);
            }
            Err(Leave) => return Err(Leave),
        }
        is_first_question = false;
    }
}

fn understand<G: ConsoleGame>(study: &Study<G>, typed: &str, lang: Lang) -> Result<Wish, String> {
    let (here, last) = (study.playback.position(), study.playback.len());
    let go_to = |to: Option<usize>| to.map_or(Wish::Leave(Next::NotSaid), Wish::GoTo);
    let (is_finished, is_review) = (study.review.is_some(), study.summary.is_some());
    let help = || {
        let again = study.review.as_ref().map(|review| review.same_again_name(lang));
        let lines = [
            Some(lang.how_to_step(last)).filter(|_| !is_review),
            is_review.then(|| lang.how_to_review(last)),
            again.map(|again| lang.how_to_study(&again)),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    };
    Ok(match (typed.to_lowercase().as_str(), Keyword::parse(typed)) {
        ("", _) if is_review => go_to(study.next_stop()),
        ("" | "+" | "s" | "n", _) => go_to((here < last).then_some(here + 1)),
        ("-" | "a" | "b" | "atrás" | "atras" | "back", _) => {
            Wish::GoTo(here.checked_sub(1).ok_or_else(|| lang.already_at_start())?)
        }
        ("previous" | "anterior", _) if is_review => {
            Wish::GoTo(study.previous_stop().ok_or_else(|| lang.no_earlier_mistake())?)
        }
        ("t" | "try" | "probar", _) if is_finished => Wish::Leave(study.try_again()),
        (_, Some(Keyword::Advice(advice))) if is_finished => Wish::Advice(advice),
        (_, Some(Keyword::Advice(_))) if G::review().is_some() => {
            return Err(lang.advice_once_finished());
        }
        (_, Some(Keyword::Help)) => Wish::Say(help()),
        (word, _) => match Next::typed(word).filter(|_| is_finished) {
            Some(next) => Wish::Leave(next),
            None => Wish::GoTo(word.parse().ok().filter(|&to| to <= last).ok_or_else(help)?),
        },
    })
}

/// Shows the mistake that is about to be made, or else the step just taken.
fn show<G: ConsoleGame>(console: &mut Console, study: &Study<G>) -> Result<(), Leave> {
    let playback = &*study.playback;
    let (Some(review), Some((number, mistake))) = (&study.review, study.mistake()) else {
        let clock = Clock::default();
        return show_step(playback, &clock, &mut LineView::new(console, clock.clone(), Pace::Step));
    };
    let title = console.lang.mistake_title(number, study.stops().count(), playback.position() + 1);
    console.heading(&title)?;
    let scene = console.scene_of(playback.session(), playback.elapsed());
    console.show(&review.explain(study.game(), mistake, &scene))
}

/// Shows the step just taken at `view`, which reads `clock`.
pub(super) fn show_step<G: ConsoleGame>(
    playback: &Playback<G>,
    clock: &Clock,
    view: &mut dyn Table<G>,
) -> Result<(), Leave> {
    clock.show(playback.elapsed(), playback.moves());
    match playback.last() {
        Some((step, outcome)) => view.tell(playback.session(), step, outcome),
        None => view.begin(playback.session()),
    }
}
