//! What the menu and the commands offer besides play.

mod follower;
mod positions;
mod trial;
mod words;

pub(super) use follower::HintFollower;
pub(super) use positions::{Question, answer_each};
pub(super) use trial::Trial;
