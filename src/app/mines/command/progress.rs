//! `ludoteca mines review` and `ludoteca mines stats`.

use std::path::PathBuf;

use clap::{ArgMatches, Command};
use serde_json::json;

use crate::analysis::mines::{Strategy, Verdict};
use crate::app::mines::json::{pair, verdict_word};
use crate::app::mines::tools::{Format, JudgedGame, show_stats};
use crate::mines::Minesweeper;
use crate::shell::console::{App, Failure, OrFailure, Subcommand};
use crate::shell::console::{flag, option, parse_name, path, screen_args};
use crate::shell::text::Lang;

pub(super) fn commands(lang: Lang) -> [Subcommand; 2] {
    let record = path("from", lang.about_reviewed_record(), lang);
    let reviewing = Command::new("review").about(lang.about_review()).arg(record);
    let counting = Command::new("stats").about(lang.about_stats()).args([
        option("player", "Ana", lang.about_stats_player(), move |text| parse_name(text, lang)),
        flag("csv", lang.about_stats_csv()),
    ]);
    [
        Subcommand::new(reviewing.args(screen_args(lang)), review),
        Subcommand::new(counting.args(screen_args(lang)), stats),
    ]
}

fn review(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let named = args.get_one::<PathBuf>("from").map(|path| app.locate(path));
    let latest = || app.finished_games::<Minesweeper>().next().map(|file| file.path);
    let path = named.or_else(latest).ok_or_else(|| Failure::Data(lang.no_game_to_review()))?;
    let mut game = app.open_to_review::<Minesweeper>(&path).or_data(lang)?;
    if !app.wants_json() {
        app.review(game);
    } else if let Some(judged) = JudgedGame::of(&mut game, Strategy::BEST) {
        print_json(app, &judged)?;
    }
    Ok(())
}

fn print_json(app: &mut App, game: &JudgedGame) -> Result<(), Failure> {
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
    let stall = |(wait, step): (std::time::Duration, _)| json!({ "step": step, "seconds": wait.as_secs_f64() });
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
        "longest_stall": game.longest_stall.map(stall),
    }}))?)
}

fn stats(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let format = match args.get_flag("csv") {
        true if app.wants_json() => return Err(Failure::Usage(app.lang().csv_is_not_json())),
        true => Format::Csv,
        false => Format::Totals,
    };
    show_stats(app, args.get_one("player"), format)
}
