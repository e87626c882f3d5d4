//! The commands under `ludoteca snakes`: `play`, `show`, `new` and `odds`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::create::parse_turns;
use super::json::{BoardJson, OddsJson};
use super::lines::{describe_board, drawn_at_start};
use super::play::SnakesOptions;
use super::record::{Dice, finish_word};
use super::report::Report;
use super::variant::Variant;
use crate::app::analysis::snakes::{BoardRequest, Design, DesignError, SnakesOdds};
use crate::app::console::{
    App, ConsoleGame, Edition, Failure, OrFailure, Pace, Roster, Subcommand, View, flag, number,
    option, word,
};
use crate::app::files::{BuiltIn, write_board};
use crate::app::games::board_files::{file, open};
use crate::app::record::Recordable;
use crate::app::screen::Activity;
use crate::app::text::{Lang, messages};
use crate::engine::Size;
use crate::snakes::{Finish, Rules, Snakes, SnakesBoard, Square};

/// Returns the commands of `variant`, whose games are those of `edition`.
pub(super) fn all<G: ConsoleGame + Recordable>(
    edition: Edition<G>,
    variant: Variant,
    lang: Lang,
) -> Vec<Subcommand> {
    let [play_command, show_command, odds_command] = board_commands(variant, lang);
    let mut play =
        Subcommand::new(play_command, move |app, args| play(app, args, &edition, variant));
    let own_board = Command::new("new").about(lang.about_own_board());
    let mut new_board = Subcommand::new(own_board, move |app, _| print_own_board(app, variant));
    if variant.can_create_boards {
        play = play.with_example("--players Ana,Luis");
        new_board =
            Subcommand::new(new_command(lang), new).with_example(lang.example_of_new_board());
    }
    vec![
        play.that_starts_a_game(lang),
        Subcommand::new(show_command, move |app, args| show(app, args, variant)),
        new_board,
        Subcommand::new(odds_command, move |app, args| odds(app, args, variant)),
    ]
}

/// Describes `play`, `show` and `odds`.
fn board_commands(variant: Variant, lang: Lang) -> [Command; 3] {
    // A game that creates no boards has one of its own, which is the default.
    let needs_file = variant.can_create_boards;
    let board = || file("board", BuiltIn::boards(), lang);
    let play = Command::new("play")
        .about(lang.about_play())
        .arg(board().long("board"))
        .args(Roster::args::<Snakes>(lang))
        .args([
            option("dice", "3,6,2|ask", lang.about_dice(), move |text| {
                Dice::parse(text, variant).ok_or_else(|| lang.type_a_script())
            }),
            flag("auto", lang.about_auto()),
        ]);
    let show =
        Command::new("show").about(lang.about_snakes_show()).arg(board().required(needs_file));
    let odds = Command::new("odds").about(lang.about_snakes_odds()).args([
        board().required(needs_file),
        number("seats", lang.about_seats(), 1..=Snakes::MAX_PLAYERS, lang),
    ]);
    [play, show, odds].map(|command| command.args(rule_args((variant.usual_rules)(), lang)))
}

fn new_command(lang: Lang) -> Command {
    let max = usize::from(Square::MAX.0);
    Command::new("new")
        .about(lang.about_snakes_new())
        .args([
            number("squares", lang.about_squares(), 2..=Square::MAX.0, lang),
            number("rows", lang.about_board_rows(), 1..=max, lang).requires("cols"),
            number("cols", lang.about_board_cols(), 1..=max, lang).requires("rows"),
            number("snakes", lang.about_snakes(), 0..=max, lang),
            number("ladders", lang.about_ladders(), 0..=max, lang),
            option("turns", "T", lang.about_turns(), move |text| parse_turns(text, lang))
                .allow_negative_numbers(true),
        ])
        .args(rule_args(Rules::default(), lang))
}

fn rule_args(default_rules: Rules, lang: Lang) -> [Arg; 2] {
    let default_note = lang.pick("; por defecto", "; the default");
    let [reach, exact, bounce] =
        Finish::ALL.map(|finish| if finish == default_rules.finish { default_note } else { "" });
    let about_finish = lang.about_finish(reach, exact, bounce);
    [
        word("finish", &lang.rule_word(), about_finish, &Finish::ALL, finish_word, lang),
        flag("no-sixes", lang.about_no_sixes()),
    ]
}

/// Returns the variant's rules, with the changes that the arguments ask for.
fn chosen_rules(args: &ArgMatches, variant: Variant) -> Rules {
    Rules {
        finish: args.get_one("finish").copied().unwrap_or((variant.usual_rules)().finish),
        sixes: (variant.usual_rules)().sixes && !args.get_flag("no-sixes"),
    }
}

/// Returns the board that the arguments name, or the variant's default board.
fn chosen_board(
    app: &mut App,
    args: &ArgMatches,
    variant: Variant,
) -> Result<SnakesBoard, Failure> {
    let lang = app.lang();
    let Some(path) = args.get_one::<PathBuf>("board") else {
        return variant.default_board().or_data(lang);
    };
    let source = open(path, BuiltIn::board, lang).or_data(lang)?;
    let loaded = variant.read_board(&source, chosen_rules(args, variant)).or_data(lang)?;
    Ok(app.console.accept(loaded))
}

fn play<G: ConsoleGame + Recordable>(
    app: &mut App,
    args: &ArgMatches,
    edition: &Edition<G>,
    variant: Variant,
) -> Result<(), Failure> {
    let lang = app.lang();
    let options = SnakesOptions {
        board: chosen_board(app, args, variant)?,
        rules: chosen_rules(args, variant),
        dice: args.get_one("dice").cloned().unwrap_or(Dice::default_of(variant)),
        pace: if args.get_flag("auto") { Pace::Auto } else { Pace::Wait },
    };
    let entrants = Roster::from_args::<Snakes>(args, lang).entrants();
    options.play(app, edition, entrants).or_usage(lang)?;
    Ok(())
}

fn show(app: &mut App, args: &ArgMatches, variant: Variant) -> Result<(), Failure> {
    let board = chosen_board(app, args, variant)?;
    match app.view {
        View::Json => app.console.json(&BoardJson::from(&board))?,
        _ => app.console.show(&describe_board(&drawn_at_start(&board), &app.console.scene()))?,
    }
    Ok(())
}

fn new(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let size = match (args.get_one("rows"), args.get_one("cols")) {
        (Some(&rows), Some(&cols)) => Some(Size::new(rows, cols)),
        _ => None,
    };
    let squares = args.get_one("squares").copied();
    let rules = chosen_rules(args, Variant::EXERCISE);
    let mut request = BoardRequest::new(squares, size, rules).or_usage(lang)?;
    request.snakes = args.get_one("snakes").copied().unwrap_or(request.snakes);
    request.ladders = args.get_one("ladders").copied().unwrap_or(request.ladders);
    request.turns = args.get_one("turns").copied();
    let activity = Activity::start(lang);
    let designed = request.design(app.next_seed());
    drop(activity);
    let Design { board, is_crowded } = match designed {
        impossible @ Err(DesignError::NoRoom(_)) => impossible.or_usage(lang)?,
        designed => designed.or_data(lang)?,
    };
    if is_crowded {
        app.console.warn(&lang.crowded_board());
    }
    print_file(app, &board)
}

/// Runs a variant's `new`, which prints the variant's board as a file that the user can edit.
fn print_own_board(app: &mut App, variant: Variant) -> Result<(), Failure> {
    print_file(app, &variant.default_board().or_data(app.lang())?)
}

fn print_file(app: &mut App, board: &SnakesBoard) -> Result<(), Failure> {
    match app.view {
        View::Json => app.console.json(&BoardJson::from(board))?,
        _ => app.console.write(&write_board(board))?,
    }
    Ok(())
}

fn odds(app: &mut App, args: &ArgMatches, variant: Variant) -> Result<(), Failure> {
    let board = chosen_board(app, args, variant)?;
    let rules = chosen_rules(args, variant);
    let odds = SnakesOdds::of(&board, rules).or_data(app.lang())?;
    let seats = args.get_one("seats").copied().unwrap_or(2);
    let report = Report::new(&board, rules, &odds, seats);
    match app.view {
        View::Json => app.console.json(&OddsJson::new(&report, app.lang()))?,
        _ => app.console.show(&report.draw(&app.console.scene()))?,
    }
    Ok(())
}

messages! {
    example_of_new_board() { es: "--squares 100 > tablero.txt", en: "--squares 100 > board.txt", }
    about_snakes_show() { es: "Comprueba un tablero y lo dibuja", en: "Check a board and draw it", }
    about_snakes_new() { es: "Escribe un tablero al azar, o a la medida", en: "Print a random board, or one made to order", }
    about_finish(reach: &str, exact: &str, bounce: &str) {
        es: "Pasarse de la meta: reach (gana{reach}), exact (se queda{exact}) o bounce (rebota{bounce})",
        en: "Going past the goal: reach (wins{reach}), exact (stays{exact}) or bounce (walks back{bounce})",
    }
    about_board_rows() { es: "Filas de un tablero rectangular; con --cols", en: "Rows of a rectangular board; with --cols", }
    about_board_cols() { es: "Columnas de un tablero rectangular", en: "Columns of a rectangular board", }
    about_no_sixes() { es: "El 6 no repite ni bloquea", en: "A 6 neither rolls again nor locks", }
    about_dice() {
        es: "Tiradas preparadas, o ask para usar un dado de verdad",
        en: "Scripted rolls, or ask to use a real die",
    }
    about_squares() { es: "Casillas, hasta 1024 (por defecto, 64)", en: "Squares, up to 1024 (default: 64)", }
    about_snakes() { es: "Serpientes (por defecto, una cada 16 casillas)", en: "Snakes (default: one for every 16 squares)", }
    about_ladders() { es: "Escaleras (por defecto, una cada 16 casillas)", en: "Ladders (default: one for every 16 squares)", }
    about_turns() {
        es: "Turnos que tarda una ficha, de media, con un margen del 1%",
        en: "Turns that one token takes on average, to within 1%",
    }
    about_snakes_odds() {
        es: "Calcula cuánto dura una partida en un tablero, y quién gana",
        en: "Work out how long a game on a board lasts, and who wins",
    }
    about_seats() { es: "Jugadores, de 1 a 64 (por defecto, 2)", en: "Players, from 1 to 64 (default: 2)", }
}
