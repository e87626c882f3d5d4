//! The tests of the application. Each folder tests one feature, and runs with its name:
//! `cargo test --test app files::`.
#![cfg(feature = "app")]
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

#[path = "../common/mod.rs"]
mod common;

// The examples. Each has a `main`, which is not called here.
#[allow(dead_code)]
#[path = "../../examples"]
mod programs {
    pub mod capture;
    pub mod careful_player;
    #[path = "connect_four/main.rs"]
    pub mod connect_four;
    pub mod goose;
    pub mod hex_mines;
    pub mod loaded_die;
    pub mod roll_again;
    pub mod tic_tac_toe;
    pub mod treasure_hunt;
    pub mod trivia;
}

mod check;
mod console;
mod examples;
mod files;
mod hints;
mod no_guess;
mod program;
mod records;
mod snakes_odds;
mod solver;
