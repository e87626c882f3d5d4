//! One step of a proof, in words.

use crate::analysis::mines::hint::proof::{Number, Numbers, Shortage, Step};
use crate::engine::Position;
use crate::shell::text::Lang;

/// How many numbers a reason names in one sentence.
pub(super) const MAX_NUMBERS: usize = 24;

pub(super) fn deduction(step: &Step, has_less_room: bool, lang: Lang) -> String {
    let so_mines =
        |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_mines(&step.mines)));
    let so_safe = |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_safe(&step.safe)));
    match step.by {
        Numbers::Fills(number) if has_less_room => {
            so_mines(lang.has_just_enough_room(&lang.the_number(number), &step.room))
        }
        Numbers::Fills(number) => {
            let fact = lang.touches_only(&lang.the_number(number), number.value);
            lang.sentence(&lang.therefore(&fact, &lang.are_mines(&step.room)))
        }
        Numbers::Clears(Number { at, value: 0 }) => so_safe(lang.touches_no_mine(at)),
        Numbers::Clears(number) => so_safe(lang.has_its_mines(&lang.the_number(number), &step.has)),
        Numbers::Pair { fills, clears, ref shared } if step.safe.is_empty() => {
            let most = clears.value.saturating_sub(step.has.len());
            let limit = lang.allows_among(&with_its_mines(clears, step, lang), most, shared);
            let need = lang.needs_more_than_that(&lang.the_number(fills), step.room.len());
            format!("{} {}", lang.sentence(&limit), so_mines(need))
        }
        Numbers::Pair { fills, clears, ref shared } => {
            let mut sentences = vec![
                lang.sentence(&need_in_shared(fills, shared, step, lang)),
                so_safe(lang.completes(&with_its_mines(clears, step, lang))),
            ];
            sentences.extend((!step.mines.is_empty()).then(|| so_mines(lang.no_more_fit())));
            sentences.join(" ")
        }
    }
}

pub(super) fn impossibility(step: &Step, lang: Lang) -> String {
    match step.by {
        Numbers::Fills(number) if step.room.is_empty() => {
            lang.has_no_room(&lang.the_number(number), number.value)
        }
        Numbers::Fills(number) => lang.has_room_only_at(&lang.the_number(number), &step.room),
        Numbers::Clears(number) => lang.touches_too_many(&lang.the_number(number), &step.has),
        Numbers::Pair { fills, clears, ref shared } => {
            let most = clears.value.saturating_sub(step.has.len());
            let limit = lang.allows_only(&with_its_mines(clears, step, lang), most);
            format!("{}; {limit}", need_in_shared(fills, shared, step, lang))
        }
    }
}

fn need_in_shared(number: Number, shared: &[Position], step: &Step, lang: Lang) -> String {
    let (name, least) = (lang.the_number(number), number.value.saturating_sub(step.room.len()));
    match step.room.as_slice() {
        [] => lang.needs_among(&name, least, shared),
        room => lang.needs_at_least_among(&name, least, shared, room),
    }
}

fn with_its_mines(number: Number, step: &Step, lang: Lang) -> String {
    let name = lang.the_number(number);
    if step.has.is_empty() { name } else { lang.which_also_has(&name, &step.has) }
}

pub(super) fn shortage(why: &Shortage, cell: Position, lang: Lang) -> String {
    match why {
        Shortage::Claimed(claims) => {
            let each =
                claims.iter().map(|&(number, mines)| lang.claims(&lang.the_number(number), mines));
            let mut sentences = vec![lang.sentence(&lang.first_few(each, MAX_NUMBERS))];
            sentences.extend((claims.len() > 1).then(|| lang.claims_are_apart()));
            sentences.push(lang.none_to_spare(cell));
            sentences.join(" ")
        }
        Shortage::NeedsMore => lang.would_take_more(cell),
        Shortage::NeedsFewer => lang.would_take_fewer(cell),
        Shortage::NoLayout => lang.no_layout_has_one(cell),
    }
}
