//! The benchmarks.
//!
//! `cargo bench --bench all` runs them all, and `cargo bench --bench all -- flood keys` runs two.
//! Add `--profile dev` to time the debug build, which is the one that `cargo run` makes.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should fail, as a test does")]

mod inputs;
mod library;
mod positions;
mod program;
#[cfg(unix)]
mod terminal;
mod timing;

const BENCHMARKS: &[(&str, fn())] = &[
    ("flood", library::flood),
    ("hints", library::hints),
    ("no_guess", library::no_guess),
    ("snakes_odds", library::snakes_odds),
    ("undo", library::undo),
    ("load_board", program::load_board),
    ("commands", program::commands),
    ("limits", program::limits),
    #[cfg(unix)]
    ("review", terminal::review),
    #[cfg(unix)]
    ("keys", terminal::keys),
    ("ideas", library::ideas),
];

fn main() {
    // Cargo adds the flag `--bench`. Without it, this is `cargo test --all-targets`.
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let known: Vec<_> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    for name in &names {
        assert!(known.contains(&name.as_str()), "'{name}' is not one of {known:?}");
    }
    for (name, run) in BENCHMARKS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n== {name} ==");
            run();
        }
    }
}
