//! Hints, reviews, and the commands that put the solver to use.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod oracle;
mod patterns;
mod properties;
mod reviews;
mod training;
mod verdicts;
mod whole_games;
