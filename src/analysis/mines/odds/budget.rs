//! A limit on the work of counting.

/// The work that may still be done. It is in steps and not in seconds, so that the same position
/// gets the same answer on a fast machine and on a busy one.
#[derive(Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    /// About a second's work. A debug build is far slower, so it gives up sooner.
    pub(crate) fn full() -> Self {
        Self(if cfg!(debug_assertions) { 20_000_000 } else { 150_000_000 })
    }

    pub(crate) fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Makes sure that at least `steps` are left.
    pub(super) fn top_up(&mut self, steps: usize) {
        self.0 = self.0.max(steps);
    }

    /// Takes `steps` out, or all that is left. `None` tells that there were not enough.
    pub(crate) fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (!self.is_spent()).then_some(())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
