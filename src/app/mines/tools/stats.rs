//! Prints the statistics as text or JSON, and the history as CSV.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::history::{Columns, Measure, Played, Players, Series};
use crate::app::mines::record::level_word;
use crate::engine::{Name, Size};
use crate::mines::{Level, Minesweeper};
use crate::shell::console::{App, Failure, OrFailure};
use crate::shell::record::Recordable;
use crate::shell::store::{History, PastGame, StoreError};
use crate::shell::text::{Lang, Localized, columns, count, csv_cell, messages, pad};
use crate::shell::view::{View, show_page};

const CSV_HEADING: &str = "date,player,level,rows,cols,mines,no_guess,result,seconds,helped,timed,\
                           bbbv,solved_bbbv,clicks,needless\n";

/// What is wanted of the history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// Its totals, in the view that is chosen.
    Totals,
    /// Each of its games.
    Csv,
}

/// Shows the statistics of `player`, or else of everybody.
pub(crate) fn show_stats(
    app: &mut App,
    player: Option<&Name>,
    format: Format,
) -> Result<(), Failure> {
    let lang = app.lang();
    let history = app.store.history(Minesweeper::ID).or_data(lang)?;
    let (mut csv, mut totals) = (CSV_HEADING.to_owned(), Vec::new());
    let mut cells = BTreeMap::new();
    let (names, damage) = read(&history, player, |index, name, game, columns| match format {
        Format::Csv => add_csv_line(
            &mut csv,
            cells.entry(index).or_insert_with(|| csv_cell(name.as_str())),
            game,
            columns,
        ),
        Format::Totals => {
            totals.resize_with(totals.len().max(index + 1), Series::all);
            totals[index][Series::index(columns)].add(game, columns);
        }
    });
    damage.inspect(|damage| app.complain(damage));

    let all =
        names.iter().zip(&totals).flat_map(|(name, all)| all.iter().map(move |each| (name, each)));
    let mut all = all.filter(|(_, series)| !series.games.is_empty());
    Ok(match (format, app.view) {
        (Format::Csv, _) => app.console.write(&csv),
        (_, View::Json) => {
            all.try_for_each(|(name, series)| app.console.json(&as_json(name, series)))
        }
        _ => {
            let parts: Vec<_> = all.map(|(name, series)| describe(name, series, lang)).collect();
            let text = match player {
                _ if !parts.is_empty() => {
                    format!("{}\n\n{}", parts.join("\n\n"), lang.stats_footnote())
                }
                Some(name) => lang.no_games_of(name),
                None => lang.no_games_yet(),
            };
            show_page(&mut app.console, app.view, &lang.stats_title(), &text)
        }
    }?)
}

/// Hands `take` the games of the `wanted` player, or else all, each after its player's index and
/// name. Gives the names by their indices, and a warning if any line made no sense.
fn read(
    history: &History,
    wanted: Option<&Name>,
    mut take: impl FnMut(usize, &Name, &PastGame, &Columns),
) -> (Vec<Name>, Option<StoreError>) {
    let (mut players, mut is_wanted) = (Players::default(), Vec::new());
    let damage = history.each(|game| {
        let index = players.index(game.player)?;
        let name = &players.names[index];
        if index == is_wanted.len() {
            is_wanted.push(wanted.is_none_or(|wanted| wanted == name));
        }
        if is_wanted[index] {
            take(index, name, &game, &Columns::read(game.figures)?);
        }
        Some(())
    });
    (players.names, damage)
}

fn level_or_custom(level: Option<Level>) -> &'static str {
    level.map_or("custom", level_word)
}

/// `2024-02-29T18:05:00Z`. The standard library knows no time zones, so it is in UTC.
fn moment(time: SystemTime) -> impl std::fmt::Display {
    humantime::format_rfc3339_seconds(time)
}

fn add_csv_line(csv: &mut String, name: &str, game: &PastGame, columns: &Columns) {
    let Columns { plan, no_guess, bbbv, solved_bbbv, clicks, needless } = *columns;
    let PastGame { time, was_helped, is_timed, .. } = *game;
    let (Size { rows, cols }, mines) = (plan.size(), plan.mines());
    let (date, level) = (moment(game.ended), level_or_custom(plan.level()));
    let (seconds, millis) = (time.as_secs(), time.subsec_millis());
    let result = if game.is_won { "won" } else { "lost" };
    let needless = needless.map(|needless| needless.to_string()).unwrap_or_default();
    // Writing to a string cannot fail.
    let _ = writeln!(
        csv,
        "{date},{name},{level},{rows},{cols},{mines},{no_guess},{result},{seconds}.{millis:03},\
         {was_helped},{is_timed},{bbbv},{solved_bbbv},{clicks},{needless}"
    );
}

fn as_json(name: &Name, series: &Series) -> Value {
    let games = &series.games;
    let best = |&(time, date): &(Duration, _)| json!({ "seconds": time.as_secs_f64(), "date": moment(date).to_string() });
    json!({
        "player": name.as_str(),
        "level": level_or_custom(series.level),
        "no_guess": series.no_guess,
        "played": games.len(),
        "won": series.won(),
        "helped": series.helped,
        "streak": series.streak,
        "best_streak": series.best_streak,
        "best_times": series.best_times.iter().map(best).collect::<Vec<_>>(),
        "win_rate": Measure::WinRate.mean(games),
        "bbbv_per_second": Measure::Speed.mean(games),
        "needless_per_game": Measure::Needless.mean(games),
    })
}

fn describe(name: &Name, series: &Series, lang: Lang) -> String {
    let games = &series.games;
    let level = series.level.map_or_else(|| lang.custom_level(), |level| level.text(lang));
    let mut lines = vec![
        format!("{name}: {}", lang.kind_of_map(&level, series.no_guess)),
        lang.games_and_wins(games.len(), series.won(), series.helped),
        lang.streaks(series.streak, series.best_streak),
    ];
    let best = series.best_times.iter().map(|&(time, date)| {
        let date = moment(date).to_string();
        format!("{} ({})", lang.seconds(time), date.split('T').next().unwrap_or_default())
    });
    lines.extend(
        (best.len() > 0).then(|| lang.own_best_times(&best.collect::<Vec<_>>().join(", "))),
    );

    let measures = [
        (Measure::WinRate, lang.win_rate_name()),
        (Measure::Speed, lang.speed_name()),
        (Measure::Needless, lang.needless_name()),
    ];
    let width = measures.iter().map(|(_, name)| columns(name)).max().unwrap_or(0);
    for (measure, name) in measures {
        let Some(mean) = measure.mean(games) else { continue };
        let figure = |value| match measure {
            Measure::WinRate => lang.percent(value),
            _ => lang.decimal(value, 2),
        };
        let mut line = format!("{} {:>7}", pad(&name, width), figure(mean));
        if games.len() > 1 {
            let (bars, top) = bars(&trend(games, measure));
            line += &format!("  {bars}  {}", lang.chart_top(&figure(top)));
        }
        lines.push(line);
    }
    lines.extend((games.len() > 1).then(|| lang.bars_stand_for(games_per_bar(games.len()))));
    lines.join("\n  ")
}

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Stands for games that have no such figure, as losses have no 3BV/s.
const NO_BAR: char = '·';
const MOST_BARS: usize = 20;

/// How many of so many `games` each bar stands for.
pub(super) fn games_per_bar(games: usize) -> usize {
    games.div_ceil(MOST_BARS).max(1)
}

/// The mean of `measure` for each bar, from the oldest games. Only the first bar may have fewer.
pub(super) fn trend(games: &[Played], measure: Measure) -> Vec<Option<f64>> {
    games.rchunks(games_per_bar(games.len())).rev().map(|games| measure.mean(games)).collect()
}

/// The bars, which rise from zero, and what a full one stands for.
pub(super) fn bars(trend: &[Option<f64>]) -> (String, f64) {
    let top = trend.iter().flatten().copied().fold(0.0, f64::max);
    let bar = |value: f64| {
        let height = if top > 0.0 { value / top * (BARS.len() - 1) as f64 } else { 0.0 };
        BARS[height.round() as usize]
    };
    (trend.iter().map(|value| value.map_or(NO_BAR, bar)).collect(), top)
}

messages! {
    stats_title() { es: "Estadísticas", en: "Statistics", }
    no_games_yet() { es: "Todavía no ha terminado ninguna partida.", en: "No game has been finished yet.", }
    no_games_of(name: &Name) {
        es: "{name} todavía no ha terminado ninguna partida.",
        en: "{name} has not finished a game yet.",
    }
    games_and_wins(played: usize, won: usize, helped: usize) {
        es: "{}, {}{}." [count(played, "partida", "partidas"), count(won, "ganada", "ganadas"),
            if helped > 0 { format!(", {helped} con ayuda") } else { String::new() }],
        en: "{}, {won} won{}." [count(played, "game", "games"),
            if helped > 0 { format!(", {helped} with help") } else { String::new() }],
    }
    streaks(now: usize, best: usize) {
        es: "Victorias seguidas: {now} ahora, {best} en la mejor racha.",
        en: "Wins in a row: {now} now, {best} at best.",
    }
    own_best_times(times: &str) { es: "Mejores tiempos: {times}.", en: "Best times: {times}.", }
    win_rate_name() { es: "Victorias", en: "Win rate", }
    speed_name() { es: "3BV/s al ganar", en: "3BV/s in wins", }
    needless_name() { es: "Apuestas innecesarias", en: "Needless guesses", }
    chart_top(top: &str) { es: "hasta {top}", en: "up to {top}", }
    bars_stand_for(games: usize) {
        es: "Cada barra es de {}, y la más reciente va a la derecha." [count(games, "partida", "partidas")],
        en: "Each bar is {}, with the latest on the right." [count(games, "game", "games")],
    }
    stats_footnote() {
        es: "Las apuestas innecesarias son por partida. El 3BV/s no cuenta las partidas con ayuda.",
        en: "Needless guesses are per game. 3BV/s leaves out the games with help.",
    }
}
