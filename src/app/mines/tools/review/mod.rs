//! Looking back on a finished game: its verdicts, its summary, and its mistakes one by one.

mod judged;
mod mistakes;
mod reviewer;
mod summary;
mod words;

pub(crate) use judged::JudgedGame;
pub(crate) use mistakes::mistakes_of;
pub(crate) use reviewer::MinesReview;
