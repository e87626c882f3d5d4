//! News for a view that covers the console.

use std::cell::RefCell;
use std::rc::Rc;

/// What has been counted, or could not be saved. Clones share it: the referee posts, and a view
/// that hides the console's own notices reads.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bulletin(Rc<RefCell<Vec<String>>>);

impl Bulletin {
    pub(crate) fn post(&self, news: String) {
        self.0.borrow_mut().push(news);
    }

    /// All that has been posted since the last time.
    pub(crate) fn take(&self) -> Vec<String> {
        self.0.take()
    }
}
