//! Describes a roll in words.

use crate::app::console::term::Scene;
use crate::app::text::Localized;
use crate::engine::{Seat, Words};
use crate::snakes::{Event, Happening, Race, Square, Turn};

/// Returns the sentences that tell what happened in one move.
pub(crate) fn narrate(event: &Event, scene: &Scene) -> String {
    let lang = scene.lang;
    let name = scene.name(event.seat);
    let rolled = &event.rolled;

    let mut sentences = Vec::new();
    if let Some(answer) = &rolled.answer {
        sentences.push(lang.answers(name, &with_name(answer, event.seat, scene)));
    } else if rolled.happenings != [Happening::LostTurn] {
        sentences.push(lang.rolls(name, event.face));
    }
    for &happening in &rolled.happenings {
        sentences.push(describe(happening, event, scene));
    }
    if let Some(question) = &rolled.question {
        sentences.push(with_name(&question.text, event.seat, scene));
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
        Happening::Said(index) => with_name(&event.rolled.said[index], event.seat, scene),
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

/// Returns a custom cell's `words`, with the name of the player in `seat` in place of `{player}`.
pub(super) fn with_name(words: &Words, seat: Seat, scene: &Scene) -> String {
    words.text(scene.lang).replace("{player}", scene.name(seat))
}

/// Returns a line for the current question, and a numbered line for each answer. The list is empty
/// if there is no question.
pub(super) fn question_lines(race: &Race, scene: &Scene) -> Vec<String> {
    let Some(question) = race.question() else { return Vec::new() };
    let mut lines = vec![with_name(&question.text, race.turn(), scene)];
    for (index, answer) in question.answers.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, with_name(answer, race.turn(), scene)));
    }
    lines
}
