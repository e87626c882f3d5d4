//! What a review says first.

use super::judged::{JudgedGame, JudgedOpening};
use crate::analysis::mines::Verdict;
use crate::shell::text::{Lang, Localized};

/// How many mistakes are listed. The review stops at the others too.
const LISTED: usize = 10;

impl Localized for JudgedGame {
    fn text(&self, lang: Lang) -> String {
        let [certain, needless, poor, forced] =
            [Verdict::Certain, Verdict::Needless, Verdict::Poor, Verdict::Forced]
                .map(|verdict| self.count(verdict));
        let (mistakes, guesses) = (needless + poor, needless + poor + forced);
        let mut lines = vec![
            lang.result_and_mistakes(self.is_won, mistakes),
            self.figures.text(lang),
            lang.verdict_counts(certain, forced, poor, needless),
        ];
        lines.extend(self.mistakes().take(LISTED).map(|mistake| list_item(mistake, lang)));
        lines.extend((mistakes > LISTED).then(|| lang.more_mistakes(mistakes - LISTED)));
        lines.push(match self.longest_stall {
            Some((wait, step)) => lang.longest_stall(&lang.seconds(wait), step),
            None => lang.no_stall(),
        });
        let is_exact = self.openings.iter().all(|opening| opening.judgement.is_exact);
        lines.push(match guesses {
            0 => lang.no_guess_taken(),
            _ => {
                lang.chance_of_surviving(guesses, &lang.risk_or_estimate(self.survival(), is_exact))
            }
        });
        lines.join("\n")
    }
}

fn list_item(mistake: &JudgedOpening, lang: Lang) -> String {
    let judgement = mistake.judgement;
    let kind = match judgement.verdict {
        Verdict::Poor => lang.poor_guess(),
        _ if judgement.risk == 1.0 => lang.certain_mine(),
        _ => lang.needless_guess(),
    };
    let risk = lang.risk_or_estimate(judgement.risk, judgement.is_exact);
    lang.listed_mistake(mistake.step, judgement.cell, &kind, &risk, mistake.survived)
}
