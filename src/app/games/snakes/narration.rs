//! Describes a roll in words.

use crate::app::console::term::Scene;
use crate::app::text::Localized;
use crate::engine::{Game, Seat, Words};
use crate::snakes::{Action, CustomSnakes, Refusal, Snakes};
use crate::snakes::{CustomEvent, CustomHappening, CustomMove, Happening, Race, Square, Turn};

/// What [`Snakes`] and [`CustomSnakes`] have in common. The views show both with the same code.
pub(super) trait RaceGame:
    Game<View = Race, Action = Action, Refusal = Refusal, Event: Clone + Into<CustomEvent>>
{
}

impl RaceGame for Snakes {}
impl RaceGame for CustomSnakes {}

/// Returns the sentences that tell what happened in one move.
pub(crate) fn narrate(event: &CustomEvent, scene: &Scene) -> String {
    let mut sentences = Vec::new();
    if let Some(CustomMove::Roll(face)) = event.mv {
        sentences.push(scene.lang.rolls(scene.name(event.seat), face));
    }
    for happening in &event.rolled.happenings {
        sentences.push(describe(happening, event, scene));
    }
    let last = event.rolled.happenings.last();
    let awaits_answer = matches!(last, Some(Happening::Custom(CustomHappening::Asked(_))));
    if event.rolled.rolls_again && !awaits_answer {
        sentences.push(scene.lang.rolls_again());
    }
    sentences.join(" ")
}

/// Returns the sentence for one of the happenings of `event`.
fn describe(happening: &Happening, event: &CustomEvent, scene: &Scene) -> String {
    let lang = scene.lang;
    match *happening {
        Happening::Walked(to) if event.from == Square(0) => lang.enters(to),
        Happening::Walked(to) => lang.walks(event.from, to),
        Happening::Bounced(to) => lang.bounces(to),
        Happening::Overshot(needed) => lang.overshoots(needed, event.from),
        Happening::Slid(to) => lang.slides(to),
        Happening::Climbed(to) => lang.climbs(to),
        Happening::Locked => lang.is_locked(event.rolled.token.square),
        Happening::StayedLocked => lang.stays_locked(),
        Happening::Unlocked => lang.is_unlocked(),
        Happening::Custom(ref custom) => describe_custom(custom, event, scene),
    }
}

pub(super) fn describe_custom(
    happening: &CustomHappening,
    event: &CustomEvent,
    scene: &Scene,
) -> String {
    let lang = scene.lang;
    let name = scene.name(event.seat);
    match *happening {
        // Once another player has been named, "Goes to square 7" would seem to be about them.
        CustomHappening::Moved(_, to) if !names_another_player(event) => lang.goes_to(to),
        CustomHappening::Moved(seat, to) => lang.other_goes_to(scene.name(seat), to),
        CustomHappening::Held(seat, 0) => lang.is_freed(scene.name(seat)),
        CustomHappening::Held(seat, Turn::FOREVER) => lang.is_held(scene.name(seat)),
        CustomHappening::Held(seat, turns) => lang.will_lose_turns(scene.name(seat), turns),
        CustomHappening::LostTurn => lang.loses_this_turn(name),
        CustomHappening::Said(ref words) | CustomHappening::Asked(ref words) => {
            with_names(words, event.seat, scene)
        }
        CustomHappening::Answered(ref answer) => {
            lang.answers(name, &with_names(answer, event.seat, scene))
        }
        CustomHappening::Endless => lang.chain_never_ends(),
        CustomHappening::BadQuestion => lang.bad_question(),
    }
}

fn names_another_player(event: &CustomEvent) -> bool {
    event.rolled.happenings.iter().any(|happening| match *happening {
        Happening::Custom(CustomHappening::Moved(seat, _) | CustomHappening::Held(seat, _)) => {
            seat != event.seat
        }
        _ => false,
    })
}

/// Returns `words` with names in place of the placeholders: `{player}` stands for the player in
/// `seat`, and `{player:2}` for the player in seat 2. A name is never searched for placeholders.
pub(super) fn with_names(words: &Words, seat: Seat, scene: &Scene) -> String {
    let text = words.text(scene.lang);
    let mut result = String::new();
    for piece in text.split_inclusive('}') {
        let (before, placeholder) = piece.rsplit_once("{player").unwrap_or((piece, ""));
        let named_seat = match placeholder.strip_suffix('}') {
            Some("") => Some(seat),
            Some(number) => number.strip_prefix(':').and_then(|number| number.parse().ok()),
            None => None,
        };
        match named_seat {
            Some(seat) => result += &format!("{before}{}", scene.name(seat)),
            None => result += piece,
        }
    }
    result
}

/// Returns a line for the current question, and a numbered line for each answer. The list is empty
/// if there is no question.
pub(super) fn question_lines(race: &Race, scene: &Scene) -> Vec<String> {
    let Some(question) = race.question() else { return Vec::new() };
    let mut lines = vec![with_names(&question.text, race.turn(), scene)];
    for (index, answer) in question.answers.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, with_names(answer, race.turn(), scene)));
    }
    lines
}
