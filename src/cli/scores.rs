//! `ludoteca scores`.

use std::collections::BTreeMap;

use clap::Command;
use serde::Serialize;
use serde_json::{Value, json};

use super::Failure;
use crate::console::{App, View, scores};
use crate::mines::{Level, Minesweeper};
use crate::record::{Recordable, level_word};
use crate::snakes::Snakes;
use crate::store::Ranking;
use crate::text::Lang;

pub(super) fn command(lang: Lang) -> Command {
    Command::new("scores").about(lang.about_scores())
}

pub(super) fn run(app: &mut App) -> Result<(), Failure> {
    let ranking = app.accept(app.store.ranking());
    if app.view == View::Json {
        app.console.json(&ScoresJson::from(&ranking))?;
    } else {
        scores::show::<Snakes>(&mut app.console, &ranking)?;
        scores::show::<Minesweeper>(&mut app.console, &ranking)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct ScoresJson {
    snakes: Vec<Value>,
    mines: Vec<Value>,
    /// Only the levels that have any.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best_times: BTreeMap<&'static str, Vec<Value>>,
}

impl From<&Ranking> for ScoresJson {
    fn from(ranking: &Ranking) -> Self {
        let top = |game| {
            ranking
                .top(game)
                .iter()
                .map(|s| json!({ "name": s.name.as_str(), "wins": s.wins }))
                .collect()
        };
        let times = Level::ALL.map(level_word).into_iter().map(|level| {
            let times = ranking.best_times(Minesweeper::ID, level);
            let times = times.iter().map(
                |best| json!({ "name": best.name.as_str(), "seconds": best.time.as_secs_f64() }),
            );
            (level, times.collect::<Vec<_>>())
        });
        let best_times = times.filter(|(_, times)| !times.is_empty()).collect();
        Self { snakes: top(Snakes::ID), mines: top(Minesweeper::ID), best_times }
    }
}
