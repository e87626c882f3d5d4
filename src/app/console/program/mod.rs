//! The whole program around a list of games: its main menu and its command line.

mod command_line;
mod commands;
mod main_menu;
mod records_menu;

pub(crate) use command_line::{AfterArgs, UnknownArgs, run_args};
pub(crate) use commands::shared_commands;
pub(crate) use main_menu::shared_items;
pub(crate) use records_menu::choose_game;
