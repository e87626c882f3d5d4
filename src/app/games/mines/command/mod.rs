//! The `ludoteca mines` commands. This file has `play`, `show` and `new`, and `tools` has the rest.

mod tools;
mod words;

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::json::MapJson;
use super::lines::{describe_map, parse_position};
use super::play::play_one;
use super::record::{MapSource, designer, level_word, logic_word, start_word};
use super::variant::Variant;
use crate::app::analysis::mines::Logic;
use crate::app::console::view::View;
use crate::app::console::{
    App, Edition, Failure, OrFailure, Subcommand, flag, number, option, parse_name, word,
};
use crate::app::files::{BuiltIn, FileError, Loaded, Maps, Source, write_map};
use crate::app::games::board_files::{file, open};
use crate::app::text::{Lang, Localized};
use crate::engine::{Leave, Position, Size};
use crate::mines::{Level, MapPlan, MineBoard, Minesweeper, Refusal, Start};

const CUSTOM_SIZE: [&str; 3] = ["rows", "cols", "mines"];

/// Returns the commands of `variant`, whose games are those of `edition`, in the order of the help.
pub(super) fn all(edition: Edition<Minesweeper>, variant: Variant, lang: Lang) -> Vec<Subcommand> {
    let [play_command, show_command, new_command] = map_commands(variant, lang);
    let play = Subcommand::new(play_command, move |app, args| play(app, args, &edition, variant));
    let play = play.that_starts_a_game(lang);
    let new = Subcommand::new(new_command, move |app, args| new(app, args, variant));
    if !variant.has_solver() {
        let show = Subcommand::new(show_command, move |app, args| show_variant(app, args, variant));
        return vec![play, show, new];
    }
    vec![
        play.with_example("--level expert"),
        Subcommand::new(show_command, show),
        new,
        tools::odds_command(lang),
        tools::hint_command(lang),
        tools::bot_command(lang),
        tools::review_command(lang),
        tools::stats_command(lang),
        tools::train_command(lang),
    ]
}

/// Returns `play`, `show` and `new`, which a variant has too.
fn map_commands(variant: Variant, lang: Lang) -> [Command; 3] {
    // A variant still parses the no-guess options, so that it can say why they do not apply.
    let is_hidden = !variant.has_solver();
    let map = || file("map", BuiltIn::maps(), lang);
    let no_guess = || flag("no-guess", lang.about_no_guess()).hide(is_hidden);
    let difficulty = || {
        word(
            "difficulty",
            &lang.logic_word(),
            lang.about_difficulty(),
            &Logic::ALL,
            logic_word,
            lang,
        )
        .requires("no-guess")
        .hide(is_hidden)
    };
    [
        Command::new("play").about(lang.about_play()).args(map_args(lang)).args([
            no_guess().conflicts_with("map"),
            difficulty().conflicts_with("map"),
            map().long("map").conflicts_with("level").conflicts_with_all(CUSTOM_SIZE),
            option("player", "Ana", lang.about_player(), move |text| parse_name(text, lang)),
        ]),
        Command::new("show").about(lang.about_mines_show()).arg(map().required(true)),
        Command::new("new").about(lang.about_mines_new()).args(map_args(lang)).args([
            no_guess(),
            difficulty(),
            option("first", "3:9", lang.about_first(), move |text| {
                parse_position(text).ok_or_else(|| lang.type_row_and_column())
            }),
            number("count", lang.about_count(), 1..=u32::MAX, lang),
        ]),
    ]
}

/// Returns the arguments for the size of a random map and the protection of its first opening.
fn map_args(lang: Lang) -> [Arg; 5] {
    let sides = 1..=MapPlan::MAX_SIDE;
    let level_name = lang.level_title().to_uppercase();
    [
        word("level", &level_name, lang.about_level(), &Level::ALL, level_word, lang)
            .conflicts_with_all(CUSTOM_SIZE),
        number("rows", lang.about_rows(), sides.clone(), lang).requires_all(["cols", "mines"]),
        number("cols", lang.about_cols(), sides, lang).requires_all(["rows", "mines"]),
        number("mines", lang.about_mines(), 0..=MapPlan::MAX_SIDE.pow(2), lang)
            .requires_all(["rows", "cols"]),
        word("start", &lang.rule_word(), lang.about_start(), &Start::ALL, start_word, lang),
    ]
}

fn plan(args: &ArgMatches, lang: Lang) -> Result<MapPlan, Failure> {
    match CUSTOM_SIZE.map(|name| args.get_one(name).copied()) {
        [Some(rows), Some(cols), Some(mines)] => {
            MapPlan::new(Size::new(rows, cols), mines).or_usage(lang)
        }
        _ => Ok(args.get_one("level").unwrap_or(&Level::Beginner).plan()),
    }
}

fn start(args: &ArgMatches) -> Start {
    args.get_one("start").copied().unwrap_or_default()
}

fn logic(args: &ArgMatches) -> Option<Logic> {
    args.get_one("difficulty").copied()
}

/// Returns whether `--no-guess` was given, or an error if it cannot apply. It is allowed with
/// `--start safe`, because the first cell of a no-guess map is always safe.
fn wants_no_guess(variant: Variant, args: &ArgMatches, lang: Lang) -> Result<bool, Failure> {
    match (args.get_flag("no-guess"), start(args)) {
        (true, _) if !variant.has_solver() => Err(Failure::Usage(lang.solver_does_not_apply())),
        (true, Start::Any) => Err(Failure::Usage(lang.no_guess_needs_protection())),
        (wanted, _) => Ok(wanted),
    }
}

/// Calls `read` on the file that the `map` argument names. Returns `None` without that argument.
fn load<T>(
    app: &mut App,
    args: &ArgMatches,
    read: impl Fn(&Source) -> Result<Loaded<T>, FileError>,
) -> Result<Option<T>, Failure> {
    let lang = app.lang();
    let Some(path) = args.get_one::<PathBuf>("map") else { return Ok(None) };
    let loaded = open(path, BuiltIn::map, lang).and_then(|source| read(&source)).or_data(lang)?;
    Ok(Some(app.console.accept(loaded)))
}

fn play(
    app: &mut App,
    args: &ArgMatches,
    edition: &Edition<Minesweeper>,
    variant: Variant,
) -> Result<(), Failure> {
    let lang = app.lang();
    let map = match load(app, args, |source| variant.read_map(source))? {
        Some(board) => MapSource::Given(board),
        None if wants_no_guess(variant, args, lang)? => {
            MapSource::NoGuess(plan(args, lang)?, logic(args))
        }
        None => MapSource::Random(plan(args, lang)?, start(args)),
    };
    let player =
        args.get_one("player").cloned().or_else(|| app.accept(app.store.settings()).player);
    play_one(app, edition, variant, &map, player).or_usage(lang)?;
    // The command exits after a win without a prompt, so say how to review the game.
    if let Some(record) = app.name_of_won_record() {
        let command = format!("{} mines review {record}", app.program);
        app.tell_people(&lang.how_to_review_a_win(command.trim_end()));
    }
    Ok(())
}

/// Prints each map as soon as it is read, so that only one map is in memory at a time.
fn show(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    /// After this many bad maps, the rest are only counted.
    const MAX_WARNINGS: usize = 10;
    let lang = app.lang();
    let scene = app.console.scene();
    let read = |source: &Source| Ok(Loaded { value: Maps::new(source)?, notices: Vec::new() });
    let Some(mut maps) = load(app, args, read)? else { return Ok(()) };
    let mut good = 0;
    let mut bad = 0;
    while let Some(map) = maps.next() {
        match map {
            Ok(loaded) => {
                let board = app.console.accept(loaded);
                print_map(app, good, &board, |board| {
                    describe_map(Variant::EXERCISE, board, &scene)
                })?;
                good += 1;
            }
            // The file has only this map, so there is nothing to count.
            Err(error) if good + bad == 0 && maps.is_done() => return Err(error).or_data(lang),
            Err(error) => {
                bad += 1;
                if bad <= MAX_WARNINGS {
                    app.console.warn(&error.text(lang));
                }
            }
        }
    }
    if bad > 0 {
        return Err(Failure::Data(lang.bad_maps(bad, good + bad)));
    }
    app.console.accept(Loaded { value: (), notices: maps.finish() });
    Ok(())
}

fn show_variant(app: &mut App, args: &ArgMatches, variant: Variant) -> Result<(), Failure> {
    let scene = app.console.scene();
    let boards = load(app, args, |source| variant.read_maps(source))?.unwrap_or_default();
    for (index, board) in boards.iter().enumerate() {
        print_map(app, index, board, |board| describe_map(variant, board, &scene))?;
    }
    Ok(())
}

fn new(app: &mut App, args: &ArgMatches, variant: Variant) -> Result<(), Failure> {
    let lang = app.lang();
    let plan = plan(args, lang)?;
    let first = args.get_one("first").copied().unwrap_or_else(|| plan.size().centre());
    if !plan.size().contains(first) {
        return Err(Failure::Usage(Refusal::Outside(first, plan.size()).text(lang)));
    }
    let seed = app.next_seed();
    let count = args.get_one::<u32>("count").copied().unwrap_or(1);
    let no_guess = wants_no_guess(variant, args, lang)?;
    for index in 0..count {
        let seed = seed.nth(index.into());
        let board = if no_guess {
            let board = designer(logic(args))(plan, first, seed);
            board.ok_or_else(|| no_map_found(plan, first, logic(args), lang))?
        } else {
            variant.random_map(plan, start(args), first, seed).or_data(lang)?
        };
        print_map(app, index as usize, &board, write_map)?;
    }
    Ok(())
}

/// Explains that no no-guess map was found, and what to try instead.
fn no_map_found(plan: MapPlan, first: Position, logic: Option<Logic>, lang: Lang) -> Failure {
    let mut lines = vec![lang.none_without_guesses(plan, first)];
    let is_two_cells_wide = plan.size().rows.min(plan.size().cols) == 2;
    if is_two_cells_wide && plan.mines() % 2 == 1 {
        lines.push(lang.two_lines_need_even_mines());
    }
    if let Some(logic) = logic {
        lines.push(lang.none_so_difficult(&logic.text(lang)));
    }
    lines.push(lang.try_an_ordinary_map());
    Failure::Data(lines.join("\n"))
}

/// Prints `board` as a line of JSON, or as `text`. A blank line separates the texts of two maps.
fn print_map(
    app: &mut App,
    index: usize,
    board: &MineBoard,
    text: impl Fn(&MineBoard) -> String,
) -> Result<(), Leave> {
    match app.view {
        View::Json => app.console.json(&MapJson::from(board)),
        _ if index == 0 => app.console.show(&text(board)),
        _ => app.console.show(&format!("\n{}", text(board))),
    }
}
