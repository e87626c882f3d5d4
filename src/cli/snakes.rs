//! `ludoteca snakes …`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::args::{file, flag, number, open, option, word};
use super::{Blame, Failure};
use crate::analysis::snakes::{BoardRequest, Design, DesignError, SnakesOdds};
use crate::console::roster::{Roster, parse_names, unnamed_people};
use crate::console::snakes::{
    BoardJson, OddsJson, Report, SnakesOptions, describe_board, parse_turns,
};
use crate::console::{App, Pace, View};
use crate::engine::Name;
use crate::files::{BuiltIn, read_board, write_board};
use crate::record::{Dice, finish_word};
use crate::snakes::{Finish, Rules, Snakes, SnakesBoard, Square};
use crate::text::Lang;

pub(super) fn command(lang: Lang) -> Command {
    let board = || file("board", BuiltIn::boards(), lang);
    let play = Command::new("play").about(lang.about_play()).args([
        board().long("board"),
        option("players", "Ana,Luis", lang.about_players(), move |text| parse_names(text, lang)),
        number("bots", lang.about_bots(), 0..=Snakes::MAX_PLAYERS, lang),
        option("dice", "3,6,2|ask", lang.about_dice(), move |text| {
            Dice::parse(text).ok_or_else(|| lang.type_a_script())
        }),
        flag("auto", lang.about_auto()),
    ]);
    let show = Command::new("show").about(lang.about_snakes_show()).arg(board().required(true));
    let jumps = 0..=usize::from(Square::MAX.0);
    let new = Command::new("new").about(lang.about_snakes_new()).args([
        number("squares", lang.about_squares(), 2..=Square::MAX.0, lang),
        number("snakes", lang.about_snakes(), jumps.clone(), lang),
        number("ladders", lang.about_ladders(), jumps, lang),
        option("turns", "T", lang.about_turns(), move |text| parse_turns(text, lang))
            .allow_negative_numbers(true),
    ]);
    let odds = Command::new("odds").about(lang.about_snakes_odds()).args([
        board().required(true),
        number("seats", lang.about_seats(), 1..=Snakes::MAX_PLAYERS, lang),
    ]);
    Command::new("snakes")
        .about(lang.snakes_title())
        .subcommand_required(true)
        .subcommands([play, show, new, odds].map(|command| command.args(rule_args(lang))))
}

fn rule_args(lang: Lang) -> [Arg; 2] {
    [
        word("finish", &lang.rule_word(), lang.about_finish(), &Finish::ALL, finish_word, lang),
        flag("no-sixes", lang.about_no_sixes()),
    ]
}

pub(super) fn run(app: &mut App, matches: &ArgMatches) -> Result<(), Failure> {
    match matches.subcommand() {
        Some(("play", args)) => play(app, args),
        Some(("show", args)) => show(app, args),
        Some(("new", args)) => new(app, args),
        Some(("odds", args)) => odds(app, args),
        _ => Err(Failure::Usage(app.console.lang.arguments_not_understood())),
    }
}

fn rules(args: &ArgMatches) -> Rules {
    Rules {
        finish: args.get_one("finish").copied().unwrap_or_default(),
        sixes: !args.get_flag("no-sixes"),
    }
}

fn board(app: &mut App, args: &ArgMatches) -> Result<SnakesBoard, Failure> {
    let lang = app.console.lang;
    let Some(path) = args.get_one::<PathBuf>("board") else { return Ok(SnakesBoard::exercise()) };
    let loaded =
        open(path, BuiltIn::board, lang).and_then(|source| read_board(&source, rules(args)));
    Ok(app.console.accept(loaded.or_data(lang)?))
}

fn play(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let bots = args.get_one("bots").copied().unwrap_or(0);
    let people = args.get_one::<Vec<Name>>("players").cloned();
    let people = people.unwrap_or_else(|| unnamed_people(lang, 2_usize.saturating_sub(bots)));
    let options = SnakesOptions {
        board: board(app, args)?,
        rules: rules(args),
        dice: args.get_one("dice").cloned().unwrap_or_default(),
        pace: if args.get_flag("auto") { Pace::Auto } else { Pace::Wait },
    };
    options.play(app, Roster { people, bots }.entrants()).or_usage(lang)?;
    Ok(())
}

fn show(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let board = board(app, args)?;
    match app.view {
        View::Json => app.console.json(&BoardJson::from(&board))?,
        _ => app.console.show(&describe_board(&board, &app.console.scene()))?,
    }
    Ok(())
}

fn new(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let mut request =
        BoardRequest::new(args.get_one("squares").copied().unwrap_or(64), rules(args));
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
    match app.view {
        View::Json => app.console.json(&BoardJson::from(&board))?,
        _ => app.console.write(&write_board(&board))?,
    }
    Ok(())
}

fn odds(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let (board, rules) = (board(app, args)?, rules(args));
    let odds = SnakesOdds::of(&board, rules).or_data(app.console.lang)?;
    let seats = args.get_one("seats").copied().unwrap_or(2);
    let report = Report::new(&board, rules, &odds, seats);
    match app.view {
        View::Json => app.console.json(&OddsJson::new(&report, app.console.lang))?,
        _ => app.console.show(&report.draw(&app.console.scene()))?,
    }
    Ok(())
}
