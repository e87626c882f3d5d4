//! The `ludoteca mines` commands.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::json::{MapJson, pair, verdict_word};
use super::lines::{describe_map, parse_position};
use super::play::play_one;
use super::record::{MapSource, designer, level_word, logic_word, start_word};
use super::tools::{
    Course, JudgedGame, Question, Topic, Trial, answer_each, print_csv, run_tutorial, show_stats,
    train,
};
use super::variant::Variant;
use crate::app::analysis::mines::{Logic, Strategy, Verdict, is_quick_to_solve};
use crate::app::console::{
    App, Edition, Failure, OrFailure, Subcommand, View, flag, number, option, parse_name, path,
    screen_args, word,
};
use crate::app::files::{BuiltIn, FileError, Loaded, Maps, Positions, Source, write_map};
use crate::app::games::board_files::{file, open};
use crate::app::screen::Activity;
use crate::app::text::{Lang, Localized, messages};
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
        odds_command(lang),
        hint_command(lang),
        bot_command(lang),
        review_command(lang),
        stats_command(lang),
        train_command(lang),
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
            let _activity = (!is_quick_to_solve(plan)).then(|| Activity::start(lang));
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

// Help
messages! {
    about_mines_show() { es: "Comprueba un mapa y lo muestra con sus minas", en: "Check a map and show it with its mines", }
    about_mines_new() { es: "Escribe mapas al azar", en: "Print random maps", }
    about_level() {
        es: "beginner (9×9, 10 minas; por defecto), intermediate (16×16, 40) o expert (16×30, 99)",
        en: "beginner (9×9, 10 mines; the default), intermediate (16×16, 40) or expert (16×30, 99)",
    }
    about_rows() { es: "Filas, hasta 1000; con --cols y --mines", en: "Rows, up to 1000; with --cols and --mines", }
    about_cols() { es: "Columnas, hasta 1000", en: "Columns, up to 1000", }
    about_mines() { es: "Minas; debe quedar una celda sin mina", en: "Mines; one cell must be safe", }
    about_start() {
        es: "Qué protege la primera apertura: opening (la celda y sus vecinas; por defecto), safe (la celda) o any (nada)",
        en: "What the first opening protects: opening (the cell and its neighbours; the default), safe (the cell) or any (nothing)",
    }
    about_player() { es: "Tu nombre, para el ranking", en: "Your name, for the ranking", }
    about_first() { es: "La primera celda que se abrirá (por defecto, el centro)", en: "The first cell to be opened (default: the centre)", }
    about_count() { es: "Cuántos mapas (por defecto, 1)", en: "How many maps (default: 1)", }
    about_no_guess() { es: "Un mapa que se resuelve solo con lógica", en: "A map that logic alone clears", }
    logic_word() { es: "LÓGICA", en: "LOGIC", }
    about_difficulty() {
        es: "Con --no-guess, lo más difícil que hará falta: easy (un número), medium (dos juntos) o hard (una cadena o contar minas)",
        en: "With --no-guess, the hardest thing needed: easy (one number), medium (two together) or hard (a chain, or counting mines)",
    }
    about_mines_odds() {
        es: "Da la probabilidad de mina de cada celda de una posición",
        en: "Give each cell's chance of a mine in a position",
    }
    about_mines_hint() {
        es: "Dice qué celda abrir en una posición, y por qué",
        en: "Say which cell to open in a position, and why",
    }
    about_position_file() {
        es: "Posiciones .mine o una cuadrícula de este juego: una ruta o - (entrada estándar)",
        en: "Positions as .mine, or a grid from this game: a path or - (standard input)",
    }
    about_mines_in_all() {
        es: "Las minas en total, para una cuadrícula de este juego",
        en: "The total number of mines, for a grid from this game",
    }
    about_mines_bot() { es: "Mide cuánto gana la computadora", en: "Measure how often the computer wins", }
    about_games(default: u64) { es: "Cuántas partidas (por defecto, {default})", en: "How many games (default: {default})", }
    about_threads() { es: "Cuántos hilos (por defecto, uno por núcleo)", en: "How many threads (default: one for each core)", }
}

// Training
messages! {
    about_train() { es: "Entrena con ejercicios, o aprende a jugar", en: "Train on drills, or learn to play", }
    pattern_word() { es: "PATRÓN", en: "NAME", }
    about_pattern(names: &str) { es: "Solo un patrón: {names}", en: "Only one pattern: {names}", }
    about_mistakes() { es: "Ejercicios sacados de tus propios errores", en: "Drills from your own mistakes", }
    about_tutorial() { es: "Cinco minutos para quien nunca ha jugado", en: "Five minutes for somebody who has never played", }
    about_drills(default: usize) { es: "Cuántos ejercicios (por defecto, {default})", en: "How many drills (default: {default})", }
    about_trainee() { es: "De quién son los errores", en: "Whose mistakes", }
}

// Errors
messages! {
    bad_maps(bad: usize, all: usize) {
        es: "mapas que no se pudieron leer: {bad} de {all}",
        en: "maps that could not be read: {bad} of {all}",
    }
    type_row_and_column() { es: "Escribe fila:columna, desde 1, como 3:9.", en: "Type row:column, from 1, such as 3:9.", }
}

// No-guess maps
messages! {
    try_an_ordinary_map() {
        es: "Prueba con otro número de minas u otro --first, o quita --no-guess para obtener un mapa normal.",
        en: "Try another number of mines or another --first, or leave out --no-guess for an ordinary map.",
    }
    two_lines_need_even_mines() {
        es: "Con dos filas o dos columnas, el número de minas tiene que ser par.",
        en: "With two rows or two columns, the number of mines has to be even.",
    }
    no_guess_needs_protection() {
        es: "--no-guess no se puede usar con --start any: una primera apertura que puede perder ya es adivinar",
        en: "--no-guess cannot be used with --start any: a first opening that can lose is a guess already",
    }
}

// The review and the statistics
messages! {
    about_review() { es: "Juzga cada apertura de una partida terminada", en: "Judge every opening of a finished game", }
    about_reviewed_record() {
        es: "El registro de la partida (por defecto, la última terminada)",
        en: "The game's record (default: the latest that is finished)",
    }
    no_game_to_review() {
        es: "no hay ninguna partida terminada: juega una, o indica su archivo",
        en: "there is no finished game: play one, or name its file",
    }
    how_to_review_a_win(command: &str) {
        es: "Revísala, o juega otra vez su mapa, con:\n  {command}",
        en: "Review it, or play its map again, with:\n  {command}",
    }
    about_stats() { es: "Muestra las estadísticas de cada jugador y nivel", en: "Show the statistics of each player and level", }
    about_stats_player() { es: "Solo las de este jugador", en: "Only those of this player", }
    about_stats_csv() { es: "Escribe el historial como CSV, con una línea por partida", en: "Print the history as CSV, with a line for each game", }
    csv_is_not_json() { es: "--csv no se puede usar con --json", en: "--csv cannot be used with --json", }
}

const MAX_THREADS: usize = 1024;

fn odds_command(lang: Lang) -> Subcommand {
    let command = Command::new("odds").about(lang.about_mines_odds()).args(position_args(lang));
    Subcommand::new(command, |app, args| answer_file(app, args, Question::Odds))
}

fn hint_command(lang: Lang) -> Subcommand {
    let command = Command::new("hint").about(lang.about_mines_hint()).args(position_args(lang));
    Subcommand::new(command, |app, args| answer_file(app, args, Question::Hint))
}

fn position_args(lang: Lang) -> [Arg; 2] {
    [
        path("file", lang.about_position_file(), lang).required(true),
        number("mines", lang.about_mines_in_all(), 0..=MapPlan::MAX_SIDE.pow(2), lang),
    ]
}

fn answer_file(app: &mut App, args: &ArgMatches, question: Question) -> Result<(), Failure> {
    let lang = app.lang();
    let mines = args.get_one("mines").copied();
    let result = match args.get_one::<PathBuf>("file") {
        Some(path) if path != Path::new("-") => {
            let positions = Positions::from_path(path, mines).or_data(lang)?;
            answer_each(app, question, &path.to_string_lossy(), positions)?
        }
        _ => {
            let name = lang.standard_input();
            let positions = Positions::new(&name, io::stdin().lock(), mines);
            answer_each(app, question, &name, positions)?
        }
    };
    result.map_err(Failure::Data)
}

fn bot_command(lang: Lang) -> Subcommand {
    let command = Command::new("bot").about(lang.about_mines_bot()).args(map_args(lang)).args([
        number("games", lang.about_games(Trial::DEFAULT_GAMES), 1..=Trial::MAX_GAMES, lang),
        number("threads", lang.about_threads(), 1..=MAX_THREADS, lang),
    ]);
    Subcommand::new(command, bot)
}

fn bot(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let trial = Trial {
        plan: plan(args, app.lang())?,
        start: start(args),
        games: args.get_one("games").copied().unwrap_or(Trial::DEFAULT_GAMES),
        threads: args.get_one("threads").copied(),
    };
    Ok(trial.run(app)?)
}

fn review_command(lang: Lang) -> Subcommand {
    let record = path("from", lang.about_reviewed_record(), lang);
    let command = Command::new("review").about(lang.about_review()).arg(record);
    Subcommand::new(command.args(screen_args(lang)), review)
}

fn review(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let named = args.get_one::<PathBuf>("from").map(|path| app.locate(path));
    let latest = || app.latest_finished_game::<Minesweeper>();
    let path = named.or_else(latest).ok_or_else(|| Failure::Data(lang.no_game_to_review()))?;
    let mut game = app.open_to_review::<Minesweeper>(&path).or_data(lang)?;
    if !app.wants_json() {
        app.review(game);
    } else if let Some(judged) = JudgedGame::of(&mut game, Strategy::BEST) {
        print_review_json(app, &judged)?;
    }
    Ok(())
}

fn print_review_json(app: &mut App, game: &JudgedGame) -> Result<(), Failure> {
    for opening in &game.openings {
        let judgement = opening.judgement;
        let mut line = json!({
            "step": opening.step,
            "cell": pair(opening.opened),
            "verdict": verdict_word(judgement.verdict),
            "risk": judgement.risk,
            "survived": opening.survived,
            "exact": judgement.is_exact,
        });
        if judgement.cell != opening.opened {
            line["riskiest"] = json!(pair(judgement.cell));
        }
        app.console.json(&line)?;
    }
    let figures = game.figures;
    let stall = game
        .longest_stall
        .map(|(wait, step)| json!({ "step": step, "seconds": wait.as_secs_f64() }));
    Ok(app.console.json(&json!({ "summary": {
        "state": if game.is_won { "won" } else { "lost" },
        "seconds": figures.time.as_secs_f64(),
        "clicks": figures.clicks,
        "bbbv": figures.bbbv,
        "solved_bbbv": figures.solved_bbbv,
        "bbbv_per_second": figures.speed(),
        "efficiency": figures.efficiency(),
        "needless": game.count(Verdict::Needless),
        "poor": game.count(Verdict::Poor),
        "forced": game.count(Verdict::Forced),
        "survival": game.survival(),
        "longest_stall": stall,
    }}))?)
}

fn stats_command(lang: Lang) -> Subcommand {
    let command = Command::new("stats").about(lang.about_stats()).args([
        option("player", "Ana", lang.about_stats_player(), move |text| parse_name(text, lang)),
        flag("csv", lang.about_stats_csv()),
    ]);
    Subcommand::new(command.args(screen_args(lang)), stats)
}

fn stats(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let player = args.get_one("player");
    if !args.get_flag("csv") {
        show_stats(app, player)
    } else if app.wants_json() {
        Err(Failure::Usage(app.lang().csv_is_not_json()))
    } else {
        print_csv(app, player)
    }
}

fn train_command(lang: Lang) -> Subcommand {
    let patterns = lang.about_pattern(&lang.alternatives(Topic::ALL.map(Topic::word)));
    let command = Command::new("train").about(lang.about_train()).args([
        word("pattern", &lang.pattern_word(), patterns, &Topic::ALL, Topic::word, lang),
        flag("mistakes", lang.about_mistakes()).conflicts_with("pattern"),
        flag("tutorial", lang.about_tutorial())
            .conflicts_with_all(["pattern", "mistakes", "count"]),
        number("count", lang.about_drills(Course::DEFAULT_LENGTH), 1..=Course::MAX_LENGTH, lang),
        option("player", "Ana", lang.about_trainee(), move |text| parse_name(text, lang)),
    ]);
    Subcommand::new(command.args(screen_args(lang)), run_course)
}

fn run_course(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let player = args.get_one("player").cloned();
    if args.get_flag("tutorial") {
        let player = player.or_else(|| app.store.settings().value.player);
        return Ok(run_tutorial(app, player)?);
    }
    let length = args.get_one("count").copied().unwrap_or(Course::DEFAULT_LENGTH);
    let course = if args.get_flag("mistakes") {
        Course::of_mistakes(app, player, length).map_err(Failure::Data)?
    } else {
        Course::of_patterns(args.get_one("pattern").copied(), length, app.next_seed())
    };
    Ok(train(app, course)?)
}
