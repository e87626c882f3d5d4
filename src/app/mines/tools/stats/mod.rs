//! Statistics, from the history of finished games.

mod chart;
mod columns;
mod report;
mod totals;
mod words;

pub(crate) use columns::Columns;
pub(crate) use report::{Format, show_stats};
