//! Buscaminas: the sentences of `hints`, put together into a hint or a review.

use crate::analysis::mines::hint::proof::{
    Argument, Number, Numbers, Proof, Shortage, Step, Story,
};
use crate::analysis::mines::hint::{Finding, Guess, Hint, Reason, Review};
use crate::engine::Position;
use crate::text::{Lang, Localized};

/// How many numbers a reason names in one sentence.
const MAX_NUMBERS: usize = 24;

impl Localized for Hint {
    fn text(&self, lang: Lang) -> String {
        let mut lines = vec![match &self.finding {
            Finding::FirstOpening(cell) => {
                format!("{} {}", lang.first_opening_is_safe(), lang.good_start(*cell))
            }
            Finding::Safe(reason, proof) => {
                format!("{}. {}", lang.are_safe(&[proof.cell]), explain(*reason, proof, lang))
            }
            Finding::Guess(guess) => {
                format!("{} {}", lang.whether_to_guess(self), offer(guess, lang))
            }
            Finding::Cleared => lang.nothing_left_to_open(),
        }];
        if !self.wrong_flags().is_empty() {
            lines.push(lang.flags_are_wrong(self.wrong_flags()));
        }
        lines.extend(self.cell().filter(|_| self.is_flagged).map(|cell| lang.unflag_first(cell)));
        lines.join("\n")
    }
}

impl Localized for Review {
    fn text(&self, lang: Lang) -> String {
        let opening = if self.is_chord {
            lang.opening_around(self.opened)
        } else {
            lang.opening_cell(self.opened)
        };
        let risk = match self.is_lower_bound && self.is_exact {
            true => lang.no_less_than(&lang.percent(self.risk)),
            false => lang.risk_or_estimate(self.risk, self.is_exact || self.risk == 1.0),
        };
        let risked = lang.had_risk(&opening, &risk);
        let guess = match &self.hint.finding {
            Finding::Safe(reason, proof) => {
                let (verdict, safe) = (lang.was_a_mistake(), lang.and_was_safe(proof.cell));
                return format!("{verdict} {risked}, {safe}. {}", explain(*reason, proof, lang));
            }
            Finding::Guess(guess) => guess,
            Finding::FirstOpening(_) | Finding::Cleared => return lang.sentence(&risked),
        };
        let (verdict, why) = match guess.is_exact {
            _ if self.risk == 1.0 => (lang.was_a_mistake(), lang.as_numbers_showed()),
            true => (lang.was_forced(), lang.and_none_was_safe()),
            false => (lang.seems_forced(), lang.and_none_was_found()),
        };
        let mut text = format!("{verdict} {risked}, {why}.");
        if lang.percent(guess.risk) != lang.percent(self.risk) {
            let risk = lang.risk_or_estimate(guess.risk, guess.is_exact);
            text += &format!(" {}", lang.best_guess_was(guess.cell, &risk));
        }
        text
    }
}

fn offer(guess: &Guess, lang: Lang) -> String {
    let [risk, lowest] =
        [guess.risk, guess.safest.1].map(|risk| lang.risk_or_estimate(risk, guess.is_exact));
    let best = lang.best_guess(guess.cell, &risk);
    if risk == lowest {
        best
    } else if guess.is_unavoidable {
        format!("{best} {}", lang.cannot_be_avoided(guess.safest.0, &lowest))
    } else {
        format!("{best} {}", lang.better_than_the_safest(guess.safest.0, &lowest))
    }
}

/// A heading that names the kind of reason, and under it one line for each step.
fn explain(reason: Reason, proof: &Proof, lang: Lang) -> String {
    let heading = match reason {
        Reason::OneNumber => lang.by_one_number(),
        Reason::TwoNumbers => lang.by_two_numbers(),
        Reason::MineCount => lang.by_the_count(),
        _ => lang.by_a_chain(),
    };
    let (cell, mut earlier) = (proof.cell, proof.known_mines.clone());
    let steps = match &proof.argument {
        Argument::Direct(steps) => {
            let shows = |step: &Step, mine| match step.by {
                Numbers::Fills(_) => step.room.contains(&mine),
                _ => step.mines.contains(&mine),
            };
            earlier.retain(|&mine| !steps.iter().any(|step| shows(step, mine)));
            steps.iter().map(|step| deduction(step, false, lang)).collect()
        }
        Argument::Supposition(story) => {
            let story = tell(story, lang).join("\n- ");
            vec![lang.suppose_a_mine(cell), format!("{story} {}", lang.so_no_mine(cell))]
        }
        Argument::Fork(pivot, stories) => {
            let cases = [lang.are_mines(&[*pivot]), lang.are_safe(&[*pivot])];
            let mut lines = vec![lang.suppose_a_mine(cell)];
            lines.extend(cases.iter().zip(stories.iter()).map(|(case, story)| {
                format!("{}\n  - {}", lang.in_the_case(case), tell(story, lang).join("\n  - "))
            }));
            lines.push(lang.neither_case(cell));
            lines
        }
        Argument::Cases(numbers) => {
            let numbers = numbers.iter().map(|&number| lang.the_number(number));
            vec![lang.every_case_fails(&lang.first_few(numbers, MAX_NUMBERS), cell)]
        }
        Argument::Count { left: 0, .. } => vec![lang.no_mines_left()],
        Argument::Count { left, why } => {
            vec![format!("{} {}", lang.left_to_find(*left), shortage(why, cell, lang))]
        }
    };
    let earlier = (!earlier.is_empty()).then(|| lang.worked_out_earlier(&earlier));
    earlier.into_iter().chain(steps).fold(heading, |text, line| format!("{text}\n- {line}"))
}

fn tell(story: &Story, lang: Lang) -> Vec<String> {
    let clash = lang.sentence(&lang.but_then(&impossibility(&story.clash, lang)));
    story.steps.iter().map(|step| deduction(step, true, lang)).chain([clash]).collect()
}

fn deduction(step: &Step, is_supposed: bool, lang: Lang) -> String {
    let so_mines =
        |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_mines(&step.mines)));
    let so_safe = |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_safe(&step.safe)));
    match step.by {
        Numbers::Fills(number) if is_supposed => {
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

fn impossibility(step: &Step, lang: Lang) -> String {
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

fn shortage(why: &Shortage, cell: Position, lang: Lang) -> String {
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
