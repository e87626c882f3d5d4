//! Showing the ranking.

use super::app::App;
use crate::app::console::term::Console;
use crate::app::console::view::{ConsoleGame, Edition};
use crate::app::record::Recordable;
use crate::app::store::Ranking;
use crate::app::text::{columns, pad};
use crate::engine::{Leave, Name};

impl App {
    /// Shows the three players who have won the most games of `G`, and its best times if it has any.
    ///
    /// In Java: `tresMejores`.
    pub fn show_ranking<G: ConsoleGame + Recordable>(&mut self) -> Result<(), Leave> {
        let ranking = self.accept(self.store.ranking());
        show_podiums(&mut self.console, &ranking, &Edition::<G>::default())
    }
}

/// Shows the part of `ranking` that is about `G`.
pub(super) fn show_podiums<G: ConsoleGame + Recordable>(
    console: &mut Console,
    ranking: &Ranking,
    edition: &Edition<G>,
) -> Result<(), Leave> {
    let lang = console.lang;
    console.heading(&lang.top_three_of(&(edition.description.title)(lang)))?;
    let top = ranking.top(edition.recipe.id);
    if top.is_empty() {
        console.say(&lang.nobody_has_won())?;
    }
    show_podium(
        console,
        top.iter().map(|standing| (&standing.name, lang.games_won(standing.wins))),
    )?;

    for (level, level_name) in G::timed_levels(lang) {
        let times = ranking.best_times(edition.recipe.id, level);
        if !times.is_empty() {
            console.say(&format!("\n{}", lang.best_times_of(&level_name)))?;
            show_podium(console, times.iter().map(|best| (&best.name, lang.seconds(best.time))))?;
        }
    }
    Ok(())
}

fn show_podium<'a>(
    console: &mut Console,
    rows: impl Iterator<Item = (&'a Name, String)>,
) -> Result<(), Leave> {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(name, _)| columns(name.as_str())).max().unwrap_or(0);
    let places = console.lang.pick(["1.º", "2.º", "3.º"], ["1st", "2nd", "3rd"]);
    for (place, (name, score)) in places.iter().zip(rows) {
        console.show(&format!("  {place}  {}  {score}", pad(name.as_str(), width)))?;
    }
    Ok(())
}
