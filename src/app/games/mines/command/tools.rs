//! The commands besides play: `odds`, `hint`, `bot`, `review`, `stats` and `train`.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::{map_args, plan, start};
use crate::app::analysis::mines::{Strategy, Verdict};
use crate::app::console::{
    App, Failure, OrFailure, Subcommand, flag, number, option, parse_name, path, screen_args, word,
};
use crate::app::files::Positions;
use crate::app::games::mines::json::{pair, verdict_word};
use crate::app::games::mines::tools::{
    Course, JudgedGame, Question, Topic, Trial, answer_each, print_csv, run_tutorial, show_stats,
    train,
};
use crate::app::text::Lang;
use crate::mines::{MapPlan, Minesweeper};

const MAX_THREADS: usize = 1024;

pub(super) fn odds_command(lang: Lang) -> Subcommand {
    let command = Command::new("odds").about(lang.about_mines_odds()).args(position_args(lang));
    Subcommand::new(command, |app, args| answer_file(app, args, Question::Odds))
}

pub(super) fn hint_command(lang: Lang) -> Subcommand {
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

pub(super) fn bot_command(lang: Lang) -> Subcommand {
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

pub(super) fn review_command(lang: Lang) -> Subcommand {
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

pub(super) fn stats_command(lang: Lang) -> Subcommand {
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

pub(super) fn train_command(lang: Lang) -> Subcommand {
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
