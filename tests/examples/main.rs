//! The examples, played from scripts. Being outside the crate, they can use only its public API.

#![allow(clippy::unwrap_used)]

// Each has a `main`, which is not called here.
#[allow(dead_code)]
#[path = "../../examples"]
mod examples {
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
mod dice;
mod guides;
mod hexagons;
mod invented;
mod mines_cells;
mod namesakes;
mod new_game;
mod new_parts;
mod plugged_in;
mod questions;
mod snakes_cells;
mod variants;

use std::path::Path;

use ludoteca::Lang;
use ludoteca::console::{App, Console};

/// What `run` shows when the lines of `typed` are typed at it.
fn transcript(lang: Lang, data_folder: &Path, typed: &str, run: impl FnOnce(App)) -> String {
    let (console, transcript) = Console::scripted(lang, typed);
    run(App::new(console, data_folder));
    transcript.to_string().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
