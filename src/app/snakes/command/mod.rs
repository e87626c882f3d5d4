//! `ludoteca snakes …`.

mod words;

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::edition::Edition;
use super::json::{BoardJson, OddsJson};
use super::lines::describe_board;
use super::play::SnakesOptions;
use super::record::{Dice, finish_word};
use super::tools::{Report, parse_turns};
use crate::analysis::snakes::{BoardRequest, Design, DesignError, SnakesOdds};
use crate::app::board_files::{file, open};
use crate::engine::Size;
use crate::files::{BuiltIn, write_board};
use crate::shell::console::{
    App, Failure, OrFailure, Roster, Subcommand, flag, number, option, word,
};
use crate::shell::text::Lang;
use crate::shell::view::{Pace, View};
use crate::snakes::{Finish, Rules, Snakes, SnakesBoard, Square};

pub(super) fn all(lang: Lang) -> Vec<Subcommand> {
    let (sides, jumps) = (1..=usize::from(Square::MAX.0), 0..=usize::from(Square::MAX.0));
    let making = Command::new("new").about(lang.about_snakes_new()).args([
        number("squares", lang.about_squares(), 2..=Square::MAX.0, lang),
        number("rows", lang.about_board_rows(), sides.clone(), lang).requires("cols"),
        number("cols", lang.about_board_cols(), sides, lang).requires("rows"),
        number("snakes", lang.about_snakes(), jumps.clone(), lang),
        number("ladders", lang.about_ladders(), jumps, lang),
        option("turns", "T", lang.about_turns(), move |text| parse_turns(text, lang))
            .allow_negative_numbers(true),
    ]);
    let [playing, showing, counting] = board_commands(Rules::default(), lang);
    vec![
        Subcommand::new(playing, |app, args| play(app, args, Edition::standard()))
            .that_starts_a_game(lang)
            .with_example("--players Ana,Luis"),
        Subcommand::new(showing, |app, args| show(app, args, Edition::standard())),
        Subcommand::new(making.args(rule_args(Rules::default(), lang)), new)
            .with_example(lang.example_of_new_board()),
        Subcommand::new(counting, |app, args| odds(app, args, Edition::standard())),
    ]
}

/// `play`, `show` and `odds`, which a variant has too.
pub(super) fn board_commands(usual: Rules, lang: Lang) -> [Command; 3] {
    let board = || file("board", BuiltIn::boards(), lang);
    let playing = Command::new("play")
        .about(lang.about_play())
        .arg(board().long("board"))
        .args(Roster::args::<Snakes>(lang))
        .args([
            option("dice", "3,6,2|ask", lang.about_dice(), move |text| {
                Dice::parse(text).ok_or_else(|| lang.type_a_script())
            }),
            flag("auto", lang.about_auto()),
        ]);
    let showing = Command::new("show").about(lang.about_snakes_show()).arg(board().required(true));
    let counting = Command::new("odds").about(lang.about_snakes_odds()).args([
        board().required(true),
        number("seats", lang.about_seats(), 1..=Snakes::MAX_PLAYERS, lang),
    ]);
    [playing, showing, counting].map(|command| command.args(rule_args(usual, lang)))
}

fn rule_args(usual: Rules, lang: Lang) -> [Arg; 2] {
    [
        word(
            "finish",
            &lang.rule_word(),
            about_finish(usual.finish, lang),
            &Finish::ALL,
            finish_word,
            lang,
        ),
        flag("no-sixes", lang.about_no_sixes()),
    ]
}

fn about_finish(usual: Finish, lang: Lang) -> String {
    let [reach, exact, bounce] = Finish::ALL
        .map(|finish| if finish == usual { lang.is_the_default() } else { String::new() });
    lang.about_finish(&reach, &exact, &bounce)
}

fn rules(args: &ArgMatches, edition: Edition) -> Rules {
    Rules {
        finish: args.get_one("finish").copied().unwrap_or(edition.rules.finish),
        sixes: edition.rules.sixes && !args.get_flag("no-sixes"),
    }
}

fn board(app: &mut App, args: &ArgMatches, edition: Edition) -> Result<SnakesBoard, Failure> {
    let (lang, rules) = (app.lang(), rules(args, edition));
    let Some(path) = args.get_one::<PathBuf>("board") else {
        return (edition.board)().or_data(lang);
    };
    let loaded = open(path, BuiltIn::board, lang).and_then(|source| edition.read(&source, rules));
    Ok(app.console.accept(loaded.or_data(lang)?))
}

pub(super) fn play(app: &mut App, args: &ArgMatches, edition: Edition) -> Result<(), Failure> {
    let lang = app.lang();
    let options = SnakesOptions {
        edition,
        board: board(app, args, edition)?,
        rules: rules(args, edition),
        dice: args.get_one("dice").cloned().unwrap_or_default(),
        pace: if args.get_flag("auto") { Pace::Auto } else { Pace::Wait },
    };
    options.play(app, Roster::from_args::<Snakes>(args, lang).entrants()).or_usage(lang)?;
    Ok(())
}

pub(super) fn show(app: &mut App, args: &ArgMatches, edition: Edition) -> Result<(), Failure> {
    let board = board(app, args, edition)?;
    match app.view {
        View::Json => app.console.json(&BoardJson::from(&board))?,
        _ => app.console.show(&describe_board(&board, &app.console.scene()))?,
    }
    Ok(())
}

fn new(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let size =
        args.get_one("rows").zip(args.get_one("cols")).map(|(&rows, &cols)| Size::new(rows, cols));
    let request =
        BoardRequest::new(args.get_one("squares").copied(), size, rules(args, Edition::standard()));
    let mut request = request.or_usage(lang)?;
    request.snakes = args.get_one("snakes").copied().unwrap_or(request.snakes);
    request.ladders = args.get_one("ladders").copied().unwrap_or(request.ladders);
    request.turns = args.get_one("turns").copied();
    let Design { board, is_crowded } = match request.design(app.next_seed()) {
        impossible @ Err(DesignError::NoRoom(_)) => impossible.or_usage(lang)?,
        designed => designed.or_data(lang)?,
    };
    if is_crowded {
        app.console.warn(&lang.crowded_board());
    }
    print_file(app, &board)
}

/// The `new` of a variant: its own board, as a file to change.
pub(super) fn own_board(app: &mut App, edition: Edition) -> Result<(), Failure> {
    print_file(app, &(edition.board)().or_data(app.lang())?)
}

fn print_file(app: &mut App, board: &SnakesBoard) -> Result<(), Failure> {
    match app.view {
        View::Json => app.console.json(&BoardJson::from(board))?,
        _ => app.console.write(&write_board(board))?,
    }
    Ok(())
}

pub(super) fn odds(app: &mut App, args: &ArgMatches, edition: Edition) -> Result<(), Failure> {
    let (board, rules) = (board(app, args, edition)?, rules(args, edition));
    let odds = SnakesOdds::of(&board, rules).or_data(app.lang())?;
    let seats = args.get_one("seats").copied().unwrap_or(2);
    let report = Report::new(&board, rules, &odds, seats);
    match app.view {
        View::Json => app.console.json(&OddsJson::new(&report, app.lang()))?,
        _ => app.console.show(&report.draw(&app.console.scene()))?,
    }
    Ok(())
}
