//! The command `scores`.

use std::collections::BTreeMap;

use clap::{ArgMatches, Command};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::shell::console::{App, Failure, Subcommand};
use crate::shell::store::Ranking;
use crate::shell::text::Lang;

pub(super) fn scores_command(lang: Lang) -> Subcommand {
    Subcommand::new(Command::new("scores").about(lang.about_scores()), run)
}

fn run(app: &mut App, _: &ArgMatches) -> Result<(), Failure> {
    let ranking = app.accept(app.store.ranking());
    if app.wants_json() {
        return Ok(app.console.json(&ScoresJson::new(app, &ranking))?);
    }
    Ok(app.games.iter().try_for_each(|game| game.show_ranking(&mut app.console, &ranking))?)
}

struct ScoresJson {
    /// The top three of each game, after its id.
    games: Vec<(&'static str, Value)>,
    /// Only the levels that have any.
    best_times: BTreeMap<String, Value>,
}

impl ScoresJson {
    fn new(app: &App, ranking: &Ranking) -> Self {
        let (mut games, mut best_times, mut levels) = (Vec::new(), BTreeMap::new(), Vec::new());
        for game in &app.games {
            let top = ranking.top(game.id()).into_iter();
            games.push((
                game.id(),
                top.map(|each| json!({ "name": each.name.as_str(), "wins": each.wins })).collect(),
            ));

            for (level, _) in game.timed_levels(app.lang()) {
                // Two games may have a level of the same name.
                let key = if levels.contains(&level) {
                    format!("{}/{level}", game.id())
                } else {
                    level.to_owned()
                };
                levels.push(level);
                let times = ranking.best_times(game.id(), level);
                if !times.is_empty() {
                    let times = times.iter().map(|best| json!({ "name": best.name.as_str(), "seconds": best.time.as_secs_f64() }));
                    best_times.insert(key, times.collect());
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
        self.games.iter().try_for_each(|(id, top)| object.serialize_entry(id, top))?;
        if !self.best_times.is_empty() {
            object.serialize_entry("best_times", &self.best_times)?;
        }
        object.end()
    }
}
