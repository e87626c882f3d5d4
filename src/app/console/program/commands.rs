//! The commands that are not part of any one game: `scores`, `resume` and `replay`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::app::console::app::App;
use crate::app::console::args::{Failure, OrFailure, flag, path, screen_args};
use crate::app::console::launcher::Subcommand;
use crate::app::console::view::Pace;
use crate::app::store::Ranking;
use crate::app::text::Lang;

/// Returns `scores`, `resume` and `replay`.
pub(crate) fn shared_commands(lang: Lang) -> Vec<Subcommand> {
    let record_arg = path("from", lang.about_record_file(), lang);
    let scores = Command::new("scores").about(lang.about_scores());
    let resume = Command::new("resume")
        .about(lang.about_resume())
        .arg(record_arg.clone())
        .arg(flag("auto", lang.about_auto()))
        .args(screen_args(lang));
    let replay =
        Command::new("replay").about(lang.about_replay()).arg(record_arg).args(screen_args(lang));

    vec![
        Subcommand::new(scores, run_scores),
        Subcommand::new(resume, run_resume),
        Subcommand::new(replay, run_replay),
    ]
}

fn run_resume(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let path = match args.get_one::<PathBuf>("from") {
        Some(path) => Some(app.locate(path)),
        None => {
            app.saved_games().find(|saved| !saved.looks_finished()).map(|saved| saved.file.path)
        }
    };
    let Some(path) = path else {
        let has_games = app.saved_games().next().is_some();
        let message =
            if has_games { lang.every_game_is_finished() } else { lang.no_unfinished_game() };
        app.notify(&message);
        return Ok(());
    };
    let pace = if args.get_flag("auto") { Pace::Auto } else { Pace::Wait };
    app.resume_at(&path, pace).or_data(lang)
}

fn run_replay(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let path = match args.get_one::<PathBuf>("from") {
        Some(path) => Some(app.locate(path)),
        None => app.saved_games().next().map(|saved| saved.file.path),
    };
    let path = path.ok_or_else(|| Failure::Usage(lang.no_game_to_replay()))?;
    app.replay(&path).or_data(lang)
}

fn run_scores(app: &mut App, _: &ArgMatches) -> Result<(), Failure> {
    let ranking = app.accept(app.store.ranking());
    if app.wants_json() {
        app.console.json(&ScoresJson::new(app, &ranking))?;
    } else {
        for game in &app.games {
            game.show_ranking(&mut app.console, &ranking)?;
        }
    }
    Ok(())
}

/// The object that `scores --json` prints.
struct ScoresJson {
    /// The id and the top three of each game.
    games: Vec<(&'static str, Value)>,
    /// The best times of each level that has any.
    best_times: BTreeMap<String, Value>,
}

impl ScoresJson {
    fn new(app: &App, ranking: &Ranking) -> Self {
        let mut games = Vec::new();
        let mut best_times = BTreeMap::new();
        let mut levels_seen = Vec::new();
        for game in &app.games {
            let mut top = Vec::new();
            for player in ranking.top(game.id()) {
                top.push(json!({ "name": player.name.as_str(), "wins": player.wins }));
            }
            games.push((game.id(), Value::Array(top)));

            for (level, _) in game.timed_levels(app.lang()) {
                // Two games may have a level of the same name.
                let key = if levels_seen.contains(&level) {
                    format!("{}/{level}", game.id())
                } else {
                    level.to_owned()
                };
                levels_seen.push(level);
                let mut times = Vec::new();
                for best in ranking.best_times(game.id(), level) {
                    let seconds = best.time.as_secs_f64();
                    times.push(json!({ "name": best.name.as_str(), "seconds": seconds }));
                }
                if !times.is_empty() {
                    best_times.insert(key, Value::Array(times));
                }
            }
        }
        Self { games, best_times }
    }
}

/// Written by hand, to keep the games in the order of the menu.
impl Serialize for ScoresJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for (id, top) in &self.games {
            object.serialize_entry(id, top)?;
        }
        if !self.best_times.is_empty() {
            object.serialize_entry("best_times", &self.best_times)?;
        }
        object.end()
    }
}
