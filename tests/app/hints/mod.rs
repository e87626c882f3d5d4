//! Hints, reviews, and the commands that put the solver to use.

mod commands;
mod oracle;
mod patterns;
mod properties;
mod reviews;
mod training;
mod verdicts;
mod whole_games;
