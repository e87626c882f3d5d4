//! Prints the statistics as text or JSON, and the history as CSV.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde_json::{Value, json};

use super::history::{
    Columns, DIFFICULTIES, GameResult, Measure, PastMinesGame, Series, unify_spellings,
};
use crate::app::analysis::mines::Logic;
use crate::app::console::{App, Failure, OrFailure, View, show_page};
use crate::app::games::mines::record::{level_word, logic_word};
use crate::app::io::with_progress;
use crate::app::record::Recordable;
use crate::app::text::{
    Lang, Localized, SheetFormat, columns, count, csv_cell, escape_formulas, messages, pad,
    sheet_format,
};
use crate::engine::{Name, Size};
use crate::mines::{Level, Minesweeper};

const CSV_HEADING: &str = "date,player,level,rows,cols,mines,no_guess,result,seconds,helped,timed,\
                           bbbv,solved_bbbv,clicks,needless\n";

/// Prints the statistics of `player`, or of everybody if `player` is `None`.
pub(crate) fn show_stats(app: &mut App, player: Option<&Name>) -> Result<(), Failure> {
    let lang = app.lang();
    let games = read_history(app, player)?;
    // The players stay in the order of their first games.
    let mut totals = Vec::new();
    let mut index_by_name = BTreeMap::new();
    for game in with_progress(games.iter(), || games.len()) {
        let index = *index_by_name.entry(game.player.as_str()).or_insert(totals.len());
        if index == totals.len() {
            totals.push((&game.player, Series::all()));
        }
        let (_, all_series) = &mut totals[index];
        all_series[Series::index(&game.figures)].add(game);
    }

    let mut sections = Vec::new();
    for (name, all_series) in totals {
        for series in all_series.iter().filter(|series| !series.games.is_empty()) {
            if app.view == View::Json {
                app.console.json(&as_json(name, series))?;
            } else {
                sections.push(describe(name, series, lang));
            }
        }
    }
    if app.view == View::Json {
        return Ok(());
    }
    let text = if sections.is_empty() {
        player.map_or_else(|| lang.no_games_yet(), |name| lang.no_games_of(name))
    } else {
        format!("{}\n\n{}", sections.join("\n\n"), lang.stats_footnote())
    };
    Ok(show_page(&mut app.console, app.view, &lang.stats_title(), &text)?)
}

/// Prints the games of `player` as CSV, or those of everybody if `player` is `None`.
pub(crate) fn print_csv(app: &mut App, player: Option<&Name>) -> Result<(), Failure> {
    let format = sheet_format(app.lang());
    let mut csv = CSV_HEADING.replace(',', &format.separator.to_string());
    let games = read_history(app, player)?;
    for game in with_progress(games.iter(), || games.len()) {
        csv += &csv_line(game, format);
    }
    Ok(app.console.write(&csv)?)
}

/// Returns the games of `player`, or every game if `player` is `None`, oldest first. Warns about
/// any line that cannot be parsed.
fn read_history(app: &mut App, player: Option<&Name>) -> Result<Vec<PastMinesGame>, Failure> {
    let history = app.store.history(Minesweeper::ID, Columns::read).or_data(app.lang())?;
    let mut games = app.accept(history);
    let players = unify_spellings(&mut games);
    if let Some(player) = player {
        let spelling = players.get(&player.folded()).map(|name| name.as_str());
        games.retain(|game| Some(game.player.as_str()) == spelling);
    }
    Ok(games)
}

fn level_or_custom(level: Option<Level>) -> &'static str {
    level.map_or("custom", level_word)
}

/// Formats `time` like `2024-02-29T18:05:00Z`. It is in UTC, because the standard library has no
/// time zones.
fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()
}

fn csv_line(game: &PastMinesGame, format: SheetFormat) -> String {
    let SheetFormat { separator: s, decimal_mark } = format;
    let name = csv_cell(&escape_formulas(game.player.as_str(), ","));
    let Columns { plan, no_guess, bbbv, solved_bbbv, clicks, needless, .. } = game.figures;
    let PastMinesGame { time, was_helped, is_timed, .. } = *game;
    let Size { rows, cols } = plan.size();
    let mines = plan.mines();
    let date = timestamp(game.ended);
    let level = level_or_custom(plan.level());
    let seconds = time.as_secs();
    let millis = time.subsec_millis();
    let result = if game.is_won { "won" } else { "lost" };
    let needless = needless.map(|needless| needless.to_string()).unwrap_or_default();
    format!(
        "{date}{s}{name}{s}{level}{s}{rows}{s}{cols}{s}{mines}{s}{no_guess}{s}{result}{s}\
         {seconds}{decimal_mark}{millis:03}{s}{was_helped}{s}{is_timed}{s}\
         {bbbv}{s}{solved_bbbv}{s}{clicks}{s}{needless}\n"
    )
}

fn as_json(name: &Name, series: &Series) -> Value {
    let games = &series.games;
    let mut line = json!({
        "player": name.as_str(),
        "level": level_or_custom(series.level),
        "no_guess": series.no_guess,
        "played": games.len(),
        "won": series.won(),
        "helped": series.helped,
        "streak": series.streak,
        "best_streak": series.best_streak,
        "best_times": best_times_json(series, None),
        "win_rate": Measure::WinRate.mean(games),
        "bbbv_per_second": Measure::Speed.mean(games),
        "needless_per_game": Measure::Needless.mean(games),
    });
    for logic in Logic::ALL {
        let best_times = best_times_json(series, Some(logic));
        if !best_times.is_empty() {
            line["best_times_by_difficulty"][logic_word(logic)] = json!(best_times);
        }
    }
    line
}

fn best_times_json(series: &Series, difficulty: Option<Logic>) -> Vec<Value> {
    let mut best_times = Vec::new();
    for &(time, date) in series.best_times(difficulty) {
        best_times.push(json!({ "seconds": time.as_secs_f64(), "date": timestamp(date) }));
    }
    best_times
}

/// Returns a line with the best times at `difficulty`, or `None` if there are none.
fn describe_best_times(series: &Series, difficulty: Option<Logic>, lang: Lang) -> Option<String> {
    let mut best_times = Vec::new();
    for &(time, date) in series.best_times(difficulty) {
        let date = timestamp(date);
        let day = date.split('T').next().unwrap_or_default();
        best_times.push(format!("{} ({day})", lang.seconds(time)));
    }
    if best_times.is_empty() {
        return None;
    }
    let mut label = lang.own_best_times();
    if let Some(logic) = difficulty {
        label = lang.with_difficulty(&label, &logic.text(lang));
    }
    Some(format!("{label}: {}.", best_times.join(", ")))
}

fn describe(name: &Name, series: &Series, lang: Lang) -> String {
    let games = &series.games;
    let level = series.level.map_or_else(|| lang.custom_level(), |level| level.text(lang));
    let mut lines = vec![
        format!("{name}: {}", lang.kind_of_map(&level, series.no_guess)),
        lang.games_and_wins(games.len(), series.won(), series.helped),
        lang.streaks(series.streak, series.best_streak),
    ];
    for difficulty in DIFFICULTIES {
        lines.extend(describe_best_times(series, difficulty, lang));
    }

    let measures = [
        (Measure::WinRate, lang.pick("Victorias", "Win rate")),
        (Measure::Speed, lang.pick("3BV/s al ganar", "3BV/s in wins")),
        (Measure::Needless, lang.pick("Riesgos innecesarios", "Needless guesses")),
    ];
    let width = measures.iter().map(|(_, name)| columns(name)).max().unwrap_or(0);
    for (measure, name) in measures {
        let Some(mean) = measure.mean(games) else { continue };
        let figure = |value| match measure {
            Measure::WinRate => lang.percent(value),
            _ => lang.decimal(value, 2),
        };
        let mut line = format!("{} {:>7}", pad(name, width), figure(mean));
        if games.len() > 1 {
            let (bars, top) = bars(&trend(games, measure));
            line += &format!("  {bars}  {}", lang.chart_top(&figure(top)));
        }
        lines.push(line);
    }
    if games.len() > 1 {
        lines.push(lang.bars_stand_for(games_per_bar(games.len())));
    }
    lines.join("\n  ")
}

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Drawn for games that lack the figure. For example, a loss has no 3BV/s.
const NO_BAR: char = '·';
const MAX_BARS: usize = 20;

/// Returns how many games each bar of a chart stands for.
fn games_per_bar(games: usize) -> usize {
    games.div_ceil(MAX_BARS).max(1)
}

/// Returns the mean of `measure` for each bar, oldest first. Only the first bar may stand for fewer
/// games than the others.
fn trend(games: &[GameResult], measure: Measure) -> Vec<Option<f64>> {
    games.rchunks(games_per_bar(games.len())).rev().map(|games| measure.mean(games)).collect()
}

/// Returns the bars, which rise from zero, and the value of a full bar.
fn bars(trend: &[Option<f64>]) -> (String, f64) {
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
    own_best_times() { es: "Mejores tiempos", en: "Best times", }
    chart_top(top: &str) { es: "hasta {top}", en: "up to {top}", }
    bars_stand_for(games: usize) {
        es: "Cada barra es de {}, y la más reciente va a la derecha." [count(games, "partida", "partidas")],
        en: "Each bar is {}, with the latest on the right." [count(games, "game", "games")],
    }
    stats_footnote() {
        es: "Los riesgos innecesarios son por partida. El 3BV/s no cuenta las partidas con ayuda.",
        en: "Needless guesses are per game. 3BV/s leaves out the games with help.",
    }
}
