//! The progress of a long run.

use indicatif::{ProgressBar, ProgressStyle};

/// A line on stderr, where that is a terminal, which any thread can move on towards `total`.
/// In `template`, `{pos}`, `{len}`, `{percent}` and `{wide_bar}` stand for how far it has come.
pub(crate) fn progress_bar(total: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(total).with_style(style);
    bar.tick();
    bar
}
