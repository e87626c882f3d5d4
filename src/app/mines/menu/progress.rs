//! The menu's entries for the review and the statistics.

use super::choices::MinesMenu;
use crate::app::mines::tools::{Format, show_stats};
use crate::engine::Leave;
use crate::mines::Minesweeper;
use crate::shell::console::{App, Failure, Item};
use crate::shell::program::choose_game;

impl MinesMenu {
    pub(super) fn progress_items(app: &App) -> [Item<Self>; 2] {
        let lang = app.lang();
        [
            Item::new(lang.review_entry(), |_, app| review(app)),
            Item::new(lang.stats_title(), |_, app| stats(app)),
        ]
    }
}

fn review(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let games: Vec<_> = app.finished_games::<Minesweeper>().collect();
    if games.is_empty() {
        app.console.say(&lang.no_games_yet())?;
    }
    let path = choose_game(app, &lang.review_entry(), &games)?;
    match app.open_to_review::<Minesweeper>(&path) {
        Ok(game) => app.review(game),
        Err(error) => app.complain(&error),
    }
    Ok(())
}

fn stats(app: &mut App) -> Result<(), Leave> {
    if let Err(Failure::Data(cause)) = show_stats(app, None, Format::Totals) {
        app.console.warn(&cause);
    }
    Ok(())
}
