//! Every benchmark. `cargo bench -- NAME` runs those of one file.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should fail, as a test does")]

#[cfg(unix)]
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(unix)]
#[path = "../../tests/app/screen/pty.rs"]
#[allow(dead_code)]
mod pty;

mod batch;
mod difficulty;
mod flood;
mod growth;
mod hints;
mod ideas;
#[cfg(unix)]
mod keys;
mod long_game;
mod odds;
mod review;
mod snakes_odds;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("batch") => batch::report(),
        Some("ideas") => ideas::report(),
        Some("long_game") => long_game::report(),
        Some("snakes_odds") => snakes_odds::report(),
        _ => divan::main(),
    }
}
