//! Notices for the full screen, which hides the lines that would carry them.

use std::cell::RefCell;
use std::rc::Rc;

/// Such as that a win was counted, or a move not saved. Clones share them: the referee posts, and
/// the full screen takes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices(Rc<RefCell<Vec<String>>>);

impl Notices {
    pub(crate) fn post(&self, news: String) {
        self.0.borrow_mut().push(news);
    }

    /// All that has been posted since the last time.
    pub(crate) fn take(&self) -> Vec<String> {
        self.0.take()
    }
}
