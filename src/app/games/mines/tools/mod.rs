//! The features besides play. Both the menu and the commands call them.

mod computer;
mod history;
mod mistakes;
mod positions;
mod review;
mod stats;
mod training;

pub(super) use computer::{HintFollower, Trial};
pub(super) use positions::{Question, answer_each};
pub(super) use review::{JudgedGame, MinesReview};
pub(super) use stats::{print_csv, show_stats};
pub(super) use training::{Course, Topic, run_tutorial, train};
