//! A roll in words.

use crate::shell::term::Scene;
use crate::shell::text::Localized;
use crate::snakes::{Event, Happening, Turn};

pub(crate) fn narrate(event: &Event, scene: &Scene) -> String {
    let (lang, name, rolled) = (scene.lang, scene.name(event.seat), &event.rolled);
    let was_rolled = rolled.happenings != [Happening::LostTurn];
    let is_of_another = |happening: &Happening| matches!(*happening, Happening::Moved(seat, _) | Happening::Held(seat, _) if seat != event.seat);
    // Once another player has been named, "Goes to square 7" would seem to be about them.
    let names_others = rolled.happenings.iter().any(is_of_another);
    let mut sentences = Vec::from_iter(was_rolled.then(|| lang.rolls(name, event.face)));
    sentences.extend(rolled.happenings.iter().map(|happening| match *happening {
        Happening::Walked(to) => lang.walks(event.from, to),
        Happening::Bounced(to) => lang.bounces(to),
        Happening::Overshot(needed) => lang.overshoots(needed, event.from),
        Happening::Slid(to) => lang.slides(to),
        Happening::Climbed(to) => lang.climbs(to),
        Happening::Locked => lang.is_locked(rolled.token.square),
        Happening::StayedLocked => lang.stays_locked(),
        Happening::Unlocked => lang.is_unlocked(),
        Happening::Moved(_, to) if !names_others => lang.goes_to(to),
        Happening::Moved(seat, to) => lang.other_goes_to(scene.name(seat), to),
        Happening::Held(seat, 0) => lang.is_freed(scene.name(seat)),
        Happening::Held(seat, Turn::FOREVER) => lang.is_held(scene.name(seat)),
        Happening::Held(seat, turns) => lang.will_lose_turns(scene.name(seat), turns),
        Happening::LostTurn => lang.loses_this_turn(name),
        Happening::Said(index) => rolled.said[index].text(lang).replace("{player}", name),
        Happening::Endless => lang.chain_never_ends(),
    }));
    sentences.extend(rolled.rolls_again.then(|| lang.rolls_again()));
    sentences.join(" ")
}
