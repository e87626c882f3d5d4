//! What the menu and the commands offer besides play.

mod follower;
mod positions;
mod review;
mod stats;
mod training;
mod trial;
mod words;

pub(super) use follower::HintFollower;
pub(super) use positions::{Question, answer_each};
pub(super) use review::{JudgedGame, MinesReview};
pub(super) use stats::{Format, show_stats};
pub(super) use training::{Course, Topic, train};
pub(super) use trial::Trial;
