//! A long proof, shown a step at a time.

use crate::app::mines::lines::Remark;
use crate::shell::term::screen::Key;
use crate::shell::text::Lang;

/// A heading and up to two steps can be taken in at a glance.
const MAX_AT_ONCE: usize = 3;

#[derive(Default)]
pub(crate) struct Walkthrough {
    /// The first says what is to be proved, and marks all the cells.
    pages: Vec<Remark>,
    next: usize,
}

impl Walkthrough {
    pub(crate) fn new(remarks: Vec<Remark>) -> Self {
        let pages =
            if remarks.len() > MAX_AT_ONCE { remarks } else { vec![Remark::joined(remarks)] };
        Self { pages, next: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Whether its last page is the one in sight.
    pub(crate) fn is_at_end(&self) -> bool {
        self.next == self.pages.len()
    }

    /// The next page, or after the last the first again.
    pub(crate) fn turn(&mut self, lang: Lang) -> Remark {
        let (page, steps) = (if self.is_at_end() { 0 } else { self.next }, self.steps());
        self.next = page + 1;
        let Remark { text, highlights } = self.pages.get(page).cloned().unwrap_or_default();
        let text = match page {
            0 if steps == 0 => text,
            0 => format!("{text}\n{}", lang.press_for_steps(steps)),
            _ => {
                format!("{}\n{}", lang.proof_step(page, steps), text.trim_start_matches([' ', '-']))
            }
        };
        Remark { text, highlights }
    }

    /// The key that turns it, where it has several pages.
    pub(crate) fn key(&self, lang: Lang) -> Option<Key> {
        let effect =
            if self.is_at_end() { lang.key_restarts_proof() } else { lang.key_next_step() };
        (self.steps() > 0).then(|| Key::new("i", effect))
    }

    fn steps(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }
}
