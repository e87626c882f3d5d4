//! `ludoteca snakes …`.

mod words;

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::json::{BoardJson, OddsJson};
use super::lines::describe_board;
use super::play::SnakesOptions;
use super::record::{Dice, finish_word};
use super::tools::{Report, parse_turns};
use crate::analysis::snakes::{BoardRequest, Design, DesignError, SnakesOdds};
use crate::console::{App, Failure, OrFailure, Roster, Subcommand, flag, number, option, word};
use crate::files::{BuiltIn, read_board, write_board};
use crate::games::board_files::{file, open};
use crate::snakes::{Finish, Rules, Snakes, SnakesBoard, Square};
use crate::text::Lang;
use crate::view::{Pace, View};

pub(super) fn all(lang: Lang) -> Vec<Subcommand> {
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
    let jumps = 0..=usize::from(Square::MAX.0);
    let making = Command::new("new").about(lang.about_snakes_new()).args([
        number("squares", lang.about_squares(), 2..=Square::MAX.0, lang),
        number("snakes", lang.about_snakes(), jumps.clone(), lang),
        number("ladders", lang.about_ladders(), jumps, lang),
        option("turns", "T", lang.about_turns(), move |text| parse_turns(text, lang))
            .allow_negative_numbers(true),
    ]);
    let counting = Command::new("odds").about(lang.about_snakes_odds()).args([
        board().required(true),
        number("seats", lang.about_seats(), 1..=Snakes::MAX_PLAYERS, lang),
    ]);
    let with_rules = |command: Command, run| Subcommand::new(command.args(rule_args(lang)), run);
    vec![
        with_rules(playing, play).that_starts_a_game(lang).with_example("--players Ana,Luis"),
        with_rules(showing, show),
        with_rules(making, new).with_example(lang.example_of_new_board()),
        with_rules(counting, odds),
    ]
}

fn rule_args(lang: Lang) -> [Arg; 2] {
    [
        word("finish", &lang.rule_word(), lang.about_finish(), &Finish::ALL, finish_word, lang),
        flag("no-sixes", lang.about_no_sixes()),
    ]
}

fn rules(args: &ArgMatches) -> Rules {
    Rules {
        finish: args.get_one("finish").copied().unwrap_or_default(),
        sixes: !args.get_flag("no-sixes"),
    }
}

fn board(app: &mut App, args: &ArgMatches) -> Result<SnakesBoard, Failure> {
    let lang = app.lang();
    let Some(path) = args.get_one::<PathBuf>("board") else { return Ok(SnakesBoard::exercise()) };
    let loaded =
        open(path, BuiltIn::board, lang).and_then(|source| read_board(&source, rules(args)));
    Ok(app.console.accept(loaded.or_data(lang)?))
}

fn play(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let options = SnakesOptions {
        board: board(app, args)?,
        rules: rules(args),
        dice: args.get_one("dice").cloned().unwrap_or_default(),
        pace: if args.get_flag("auto") { Pace::Auto } else { Pace::Wait },
    };
    options.play(app, Roster::from_args::<Snakes>(args, lang).entrants()).or_usage(lang)?;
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
    let lang = app.lang();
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
    let odds = SnakesOdds::of(&board, rules).or_data(app.lang())?;
    let seats = args.get_one("seats").copied().unwrap_or(2);
    let report = Report::new(&board, rules, &odds, seats);
    match app.view {
        View::Json => app.console.json(&OddsJson::new(&report, app.lang()))?,
        _ => app.console.show(&report.draw(&app.console.scene()))?,
    }
    Ok(())
}
