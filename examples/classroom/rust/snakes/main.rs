//! In Java: `Main`.
//!
//! Serpientes y Escaleras. With the arguments `--dice 6,1,3`, the die begins with those faces.
//! A Rust program has only one `main`, so the argument `--check` stands for Java's second one.

mod board;
mod board_file;
mod cell;
mod checker;
mod computer;
mod console;
mod die;
mod face;
mod fair_die;
mod game;
mod game_menu;
mod jump;
mod ladder_start;
mod person;
mod plain_square;
mod player;
mod position;
mod ranking;
mod scripted_die;
mod snake_head;
mod snakes;
mod snakes_board;
mod token;

use std::env;

use die::Die;
use fair_die::FairDie;
use game_menu::GameMenu;
use scripted_die::ScriptedDie;

fn main() -> Result<(), String> {
    let args: Vec<String> = env::args().skip(1).collect();
    if args == ["--check"] {
        return checker::main();
    }
    let mut die: Box<dyn Die> = Box::new(FairDie);
    if args.len() == 2 && args[0] == "--dice" {
        die = Box::new(ScriptedDie::new(&args[1])?);
    } else if !args.is_empty() {
        return Err("Argumentos válidos: --dice 6,1,3 o --check".to_string());
    }
    GameMenu::new(die).run();
    Ok(())
}
