//! The examples, played from scripts. Being outside the crate, they can use only its public API.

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
mod stored;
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
