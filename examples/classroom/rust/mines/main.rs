//! In Java: `Main`.
//!
//! Buscaminas. A Rust program has only one `main`, so the argument `--check` stands for Java's
//! second one.

mod board;
mod cell;
mod checker;
mod console;
mod game;
mod game_menu;
mod generator;
mod map_file;
mod mine_board;
mod mine_cell;
mod minesweeper;
mod number_cell;
mod person;
mod player;
mod position;
mod ranking;
mod reveal;
#[cfg(test)]
mod tests;

use std::env;

use game_menu::GameMenu;

fn main() -> Result<(), String> {
    let args: Vec<String> = env::args().skip(1).collect();
    if args == ["--check"] {
        return checker::main();
    }
    GameMenu::new().run();
    Ok(())
}
