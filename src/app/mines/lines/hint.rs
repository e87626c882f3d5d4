//! The sentences of `hint_words`, put together into a hint.

use super::highlights::{Highlights, Remark, Role};
use super::steps::steps;
use crate::analysis::mines::Pattern;
use crate::analysis::mines::hint::proof::Proof;
use crate::analysis::mines::hint::{Finding, Guess, Hint, Reason, Sighting};
use crate::shell::text::{Lang, Localized};

impl Localized for Hint {
    fn text(&self, lang: Lang) -> String {
        Remark::joined(hint_in_steps(self, lang)).text
    }
}

/// What `hint` advises, and then why, a step at a time.
pub(crate) fn hint_in_steps(hint: &Hint, lang: Lang) -> Vec<Remark> {
    let only = |text| vec![Remark { text, highlights: Highlights::of_hint(hint) }];
    let mut remarks = match &hint.finding {
        Finding::FirstOpening(cell) => {
            only(format!("{} {}", lang.first_opening_is_safe(), lang.good_start(*cell)))
        }
        Finding::Safe(_, proof) => {
            let mut remarks = explain(hint, proof, lang);
            remarks[0].text = format!("{}. {}", lang.are_safe(&[proof.cell]), remarks[0].text);
            remarks
        }
        Finding::Guess(guess) => {
            only(format!("{} {}", lang.whether_to_guess(hint), offer(guess, lang)))
        }
        Finding::Cleared => only(lang.nothing_left_to_open()),
    };
    let wrong = Some(hint.wrong_flags()).filter(|flags| !flags.is_empty());
    let unflag = hint.cell().filter(|_| hint.is_flagged).map(|cell| lang.unflag_first(cell));
    if let Some(last) = remarks.last_mut() {
        for line in wrong.map(|flags| lang.flags_are_wrong(flags)).into_iter().chain(unflag) {
            last.text += &format!("\n{line}");
        }
    }
    remarks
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
pub(super) fn explain(hint: &Hint, proof: &Proof, lang: Lang) -> Vec<Remark> {
    let text = match hint.reason() {
        Reason::OneNumber => lang.by_one_number(),
        Reason::TwoNumbers => lang.by_two_numbers(),
        Reason::MineCount => lang.by_the_count(),
        _ => lang.by_a_chain(),
    };
    let pattern = hint.sighting().map(|seen| Remark {
        text: format!("- {}", name_pattern(seen, lang)),
        highlights: Highlights::default()
            .with(Role::Mine, seen.known_mines.iter().copied())
            .with(Role::Clue, seen.cells.iter().copied()),
    });
    let heading = Remark { text, highlights: Highlights::of_hint(hint) };
    [heading].into_iter().chain(pattern).chain(steps(proof, false, lang)).collect()
}

/// That the cell of `proof` is a mine, and then why, a step at a time.
pub(crate) fn mine_in_steps(proof: &Proof, lang: Lang) -> Vec<Remark> {
    let text = format!("{}:", lang.are_mines(&[proof.cell]));
    let heading = Remark { text, highlights: Highlights::of_mine(proof) };
    [heading].into_iter().chain(steps(proof, true, lang)).collect()
}

/// Which pattern has been `seen`, where, and what it always means.
pub(crate) fn name_pattern(seen: &Sighting, lang: Lang) -> String {
    let name = match seen.is_reduced() {
        true => lang.forms_reduced_pattern(&seen.cells, &seen.known_mines, seen.pattern.name()),
        false => lang.forms_pattern(&seen.cells, seen.pattern.name()),
    };
    let rule = match seen.pattern {
        Pattern::OneOne => lang.rule_of_one_one(),
        Pattern::OneTwo => lang.rule_of_one_two(),
        Pattern::OneTwoOne => lang.rule_of_one_two_one(),
        Pattern::OneTwoTwoOne => lang.rule_of_one_two_two_one(),
    };
    format!("{name}: {rule}.")
}
