//! What the statistics say.

use crate::engine::Name;
use crate::shell::text::{count, messages};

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
