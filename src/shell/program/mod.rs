//! The whole program around a list of games: its main menu and its command line.

mod command_line;
mod general_args;
mod main_menu;
mod paged_list;
mod records_commands;
mod records_menu;
mod scores;
mod settings_menu;
mod usage;
mod words;

pub(crate) use records_menu::choose_game;
