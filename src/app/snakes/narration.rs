//! Describes a roll in words.

use crate::shell::term::Scene;
use crate::shell::text::{Lang, Localized};
use crate::snakes::{Event, Happening, Question, Square, Turn};

/// Returns the sentences that tell what happened in one move.
pub(crate) fn narrate(event: &Event, scene: &Scene) -> String {
    let lang = scene.lang;
    let name = scene.name(event.seat);
    let rolled = &event.rolled;

    let mut sentences = Vec::new();
    if let Some(answer) = &rolled.answer {
        sentences.push(lang.answers(name, &answer.text(lang)));
    } else if rolled.happenings != [Happening::LostTurn] {
        sentences.push(lang.rolls(name, event.face));
    }
    for &happening in &rolled.happenings {
        sentences.push(describe(happening, event, scene));
    }
    if let Some(question) = &rolled.question {
        sentences.push(question.text.text(lang));
    } else if rolled.rolls_again {
        sentences.push(lang.rolls_again());
    }
    sentences.join(" ")
}

/// Returns the sentence for one of the happenings of `event`.
pub(super) fn describe(happening: Happening, event: &Event, scene: &Scene) -> String {
    let lang = scene.lang;
    let name = scene.name(event.seat);
    match happening {
        Happening::Walked(to) if event.from == Square(0) => lang.enters(to),
        Happening::Walked(to) => lang.walks(event.from, to),
        Happening::Bounced(to) => lang.bounces(to),
        Happening::Overshot(needed) => lang.overshoots(needed, event.from),
        Happening::Slid(to) => lang.slides(to),
        Happening::Climbed(to) => lang.climbs(to),
        Happening::Locked => lang.is_locked(event.rolled.token.square),
        Happening::StayedLocked => lang.stays_locked(),
        Happening::Unlocked => lang.is_unlocked(),
        // Once another player has been named, "Goes to square 7" would seem to be about them.
        Happening::Moved(_, to) if !names_another_player(event) => lang.goes_to(to),
        Happening::Moved(seat, to) => lang.other_goes_to(scene.name(seat), to),
        Happening::Held(seat, 0) => lang.is_freed(scene.name(seat)),
        Happening::Held(seat, Turn::FOREVER) => lang.is_held(scene.name(seat)),
        Happening::Held(seat, turns) => lang.will_lose_turns(scene.name(seat), turns),
        Happening::LostTurn => lang.loses_this_turn(name),
        Happening::Said(index) => event.rolled.said[index].text(lang).replace("{player}", name),
        Happening::Endless => lang.chain_never_ends(),
        Happening::BadQuestion => lang.bad_question(),
    }
}

fn names_another_player(event: &Event) -> bool {
    event.rolled.happenings.iter().any(|happening| match *happening {
        Happening::Moved(seat, _) | Happening::Held(seat, _) => seat != event.seat,
        _ => false,
    })
}

/// Returns a line for the question, and a numbered line for each answer.
pub(super) fn question_lines(question: &Question, lang: Lang) -> Vec<String> {
    let mut lines = vec![question.text.text(lang)];
    for (index, answer) in question.answers.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, answer.text(lang)));
    }
    lines
}
