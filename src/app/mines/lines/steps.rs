//! A proof cut into steps, each with the cells that it speaks of.

use super::deduction::{MAX_NUMBERS, deduction, impossibility, shortage};
use super::highlights::{Highlights, Remark, Role};
use crate::analysis::mines::hint::proof::{Argument, Number, Numbers, Proof, Step, Story};
use crate::engine::Position;
use crate::shell::text::Lang;

/// The steps of `proof`, as the items of a list. It shows a mine where `is_mine`, or a safe cell.
pub(super) fn steps(proof: &Proof, is_mine: bool, lang: Lang) -> Vec<Remark> {
    let cell = proof.cell;
    let mut earlier = proof.known_mines.clone();
    if let Argument::Direct(steps) = &proof.argument {
        earlier.retain(|mine| !steps.iter().any(|step| mines_shown(step).contains(mine)));
    }
    let known = Highlights::default().with(Role::Mine, earlier.iter().copied());
    let mut teller = Teller { known, remarks: Vec::new(), indent: "", lang };
    if !earlier.is_empty() {
        teller.say(lang.worked_out_earlier(&earlier), []);
    }
    let about = if is_mine { Role::Mine } else { Role::Answer };
    match &proof.argument {
        Argument::Direct(steps) => steps.iter().for_each(|step| teller.deduce(step, false)),
        Argument::Supposition(story) => {
            teller.suppose(cell, !is_mine, lang.suppose(cell, !is_mine));
            teller.tell(story, &format!(" {}", lang.so_not(cell, !is_mine)));
        }
        Argument::Fork(pivot, stories) => {
            teller.suppose(cell, true, lang.suppose(cell, true));
            let cases = [(true, lang.are_mines(&[*pivot])), (false, lang.are_safe(&[*pivot]))];
            for ((is_mine, case), story) in cases.into_iter().zip(stories.iter()) {
                let before = teller.known.clone();
                teller.suppose(*pivot, is_mine, lang.in_the_case(&case));
                teller.indent = "  ";
                teller.tell(story, "");
                (teller.known, teller.indent) = (before, "");
            }
            teller.learn(about, [cell]);
            teller.say(lang.neither_case(cell), []);
        }
        Argument::Cases(numbers) => {
            let named = lang.first_few(numbers.iter().map(|&n| lang.the_number(n)), MAX_NUMBERS);
            teller.learn(about, [cell]);
            teller.say(lang.every_case_fails(&named, cell, is_mine), numbers.iter().copied());
        }
        Argument::Count { left, why } => {
            let text = match left {
                0 => lang.no_mines_left(),
                _ if is_mine => {
                    format!("{} {}", lang.left_to_find(*left), lang.every_layout_has_one(cell))
                }
                _ => format!("{} {}", lang.left_to_find(*left), shortage(why, cell, lang)),
            };
            teller.learn(about, [cell]);
            teller.say(text, proof.argument.numbers());
        }
    }
    teller.remarks
}

fn mines_shown(step: &Step) -> &[Position] {
    if matches!(step.by, Numbers::Fills(_)) { &step.room } else { &step.mines }
}

/// Writes the steps down, and keeps the marks that each leaves for the next.
struct Teller {
    known: Highlights,
    remarks: Vec<Remark>,
    indent: &'static str,
    lang: Lang,
}

impl Teller {
    fn learn(&mut self, role: Role, cells: impl IntoIterator<Item = Position>) {
        self.known = std::mem::take(&mut self.known).with(role, cells);
    }

    fn say(&mut self, text: String, numbers: impl IntoIterator<Item = Number>) {
        let clues = numbers.into_iter().map(|number| number.at);
        let highlights = self.known.clone().with(Role::Clue, clues);
        self.remarks.push(Remark { text: format!("{}- {text}", self.indent), highlights });
    }

    fn suppose(&mut self, cell: Position, is_mine: bool, text: String) {
        self.learn(if is_mine { Role::SupposedMine } else { Role::SupposedSafe }, [cell]);
        self.say(text, []);
    }

    fn deduce(&mut self, step: &Step, is_supposed: bool) {
        // Once some cells are known to be safe, a number touches more of them than it has room in.
        let has_less_room = is_supposed || self.known.first(Role::Safe).is_some();
        if is_supposed {
            self.learn(Role::SupposedMine, step.mines.iter().copied());
            self.learn(Role::SupposedSafe, step.safe.iter().copied());
        } else {
            self.learn(Role::Mine, mines_shown(step).iter().copied());
            self.learn(Role::Safe, step.safe.iter().copied());
        }
        self.say(deduction(step, has_less_room, self.lang), step.numbers());
    }

    fn tell(&mut self, story: &Story, ending: &str) {
        let lang = self.lang;
        story.steps.iter().for_each(|step| self.deduce(step, true));
        let clash = lang.sentence(&lang.but_then(&impossibility(&story.clash, lang)));
        self.say(clash + ending, story.clash.numbers());
    }
}
