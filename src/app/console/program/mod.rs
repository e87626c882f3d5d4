//! The whole program around a list of games: its main menu and its command line.

mod command_line;
mod commands;
mod main_menu;
mod records_menu;
mod usage;
mod words;

pub(crate) use records_menu::choose_game;
