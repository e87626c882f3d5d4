//! A menu entry and a command of the game's own: both suggest a move, after some others.

use ludoteca::clap::{Arg, ArgMatches, Command};
use ludoteca::console::{App, Failure, Item, Launcher, Subcommand};
use ludoteca::{Game, Lang, Leave, Localized};
use serde_json::json;

use super::rules::{Column, ConnectFour, Refusal, USUAL_COLUMNS};

/// It has nothing to remember, so it has no fields.
pub struct ConnectFourLauncher;

impl Launcher for ConnectFourLauncher {
    type Game = ConnectFour;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        let mut items = Item::usual::<ConnectFour>(app);
        items.push(Item::new(label(app.lang()), |_, app| from_menu(app)));
        items
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        let moves = Arg::new("moves").value_name("4,4,5").help(question(lang));
        vec![
            Subcommand::play::<ConnectFour>(lang).with_example("--players Ana,Luis --columns 9"),
            Subcommand::new(Command::new("suggest").about(label(lang)).arg(moves), from_arguments),
        ]
    }
}

fn label(lang: Lang) -> &'static str {
    lang.pick("Sugerir una jugada", "Suggest a move")
}

fn question(lang: Lang) -> &'static str {
    lang.pick("Las columnas ya jugadas, como 4,4,5", "The columns played so far, such as 4,4,5")
}

fn from_menu(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let column = app.console().ask(question(lang), "", |typed| suggestion(typed, lang))?;
    show(app, column)
}

fn from_arguments(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let moves = args.get_one::<String>("moves").map_or("", String::as_str);
    let column = suggestion(moves, app.lang()).map_err(Failure::Usage)?;
    Ok(show(app, column)?)
}

/// A good column after `moves` on the classic board, or what is wrong with them.
fn suggestion(moves: &str, lang: Lang) -> Result<Column, String> {
    let mut game = ConnectFour::new(USUAL_COLUMNS);
    for text in moves.split_terminator(',') {
        let column = Column::parse(text).ok_or(Refusal::NoSuchColumn(USUAL_COLUMNS));
        column.and_then(|column| game.apply(&column)).map_err(|why| why.text(lang))?;
    }
    game.good_move().ok_or(lang.pick("Esa partida ya terminó.", "That game is over.").into())
}

fn show(app: &mut App, Column(col): Column) -> Result<(), Leave> {
    if app.wants_json() {
        return app.console().json(&json!({ "column": col + 1 }));
    }
    let try_column = app.lang().pick("Prueba la columna", "Try column");
    app.console().say(&format!("{try_column} {}.", col + 1))
}
