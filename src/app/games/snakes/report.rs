//! The report on a board's odds, with a histogram of the game's length and a heat map.

use super::lines::{draw_grid, legend, room_for_pieces};
use crate::app::analysis::{Contest, OddsError, ShortestWin, SnakesOdds};
use crate::app::games::drawing::flow;
use crate::app::screen::{BOLD, Scene, ink};
use crate::app::text::{Lang, Localized, columns, count, messages, pad, wrap};
use crate::engine::Face;
use crate::snakes::{JumpKind, Rules, SnakesBoard, Square};

const INDENT: &str = "  ";

pub(crate) struct Report<'a> {
    pub(crate) board: &'a SnakesBoard,
    pub(crate) odds: &'a SnakesOdds,
    pub(crate) shortest: ShortestWin,
    pub(crate) contest: Option<Contest>,
    rules: Rules,
    seats: usize,
}

impl<'a> Report<'a> {
    pub(crate) fn new(
        board: &'a SnakesBoard,
        rules: Rules,
        odds: &'a SnakesOdds,
        seats: usize,
    ) -> Self {
        let shortest = odds.shortest_win();
        let contest = odds.contest(seats).ok();
        Self { board, odds, shortest, contest, rules, seats }
    }

    /// Returns a sentence for each missing figure, which says why it is missing.
    pub(crate) fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = self.length_notes(lang);
        if self.contest.is_none() {
            notes.push(no_contest(lang));
        }
        notes
    }

    fn length_notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = Vec::new();
        if self.odds.median_turns().is_none() {
            notes.push(lang.median_out_of_reach());
        }
        if self.odds.mode_turns().is_none() {
            notes.push(lang.mode_out_of_reach());
        }
        notes
    }

    pub(crate) fn draw(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let width = scene.width.unwrap_or(80);
        let full = &Scene { width: Some(width), ..scene.clone() };
        let indented = &Scene { width: Some(width - INDENT.len()), ..scene.clone() };
        let title = |title: String| scene.paint(BOLD, wrap(&title, full.width));
        let sections = [
            (lang.turns_of_one_token(), self.lengths(indented)),
            (lang.histogram_title(), histogram(self.odds, self.shortest.turns.len(), indented)),
            (lang.game_of(self.seats), self.game(indented)),
            (lang.snakes_taken(), self.jumps(JumpKind::Snake, indented)),
            (lang.ladders_taken(), self.jumps(JumpKind::Ladder, indented)),
        ];

        let mut text = wrap(&lang.rules_in_force(self.rules), full.width);
        for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
            text += &format!("\n\n{}", title(heading));
            text.extend(body.lines().map(|line| format!("\n{INDENT}{}", line.trim_end())));
        }
        let heat_map = heat_map(self.board, self.odds, full);
        format!("{text}\n\n{}\n{heat_map}", title(lang.heat_map_title()))
    }

    /// Returns the section about the number of turns that one token takes.
    fn lengths(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let odds = self.odds;
        let median = odds.median_turns().map(|turns| lang.whole_figure(turns));
        let mode = odds.mode_turns().map(|turns| turns.to_string());
        let figures = [
            (lang.pick("Media", "Mean"), Some(lang.figure(odds.mean_turns()))),
            (
                lang.pick("Desviación estándar", "Standard deviation"),
                Some(lang.figure(odds.sd_turns())),
            ),
            (lang.pick("Mediana", "Median"), median),
            (lang.pick("Moda (lo más probable)", "Mode (the likeliest)"), mode),
            (lang.pick("Mínimo", "Fewest"), Some(self.shortest.turns.len().to_string())),
        ];
        let width = figures.iter().map(|(label, _)| columns(label)).max().unwrap_or(0);
        let mut lines = Vec::new();
        for (label, figure) in figures {
            let figure = figure.as_deref().unwrap_or(lang.pick("sin calcular", "not known"));
            lines.push(format!("{}  {figure}", pad(label, width)));
        }
        let turns: Vec<_> =
            self.shortest.turns.iter().map(|rolls| turn_text(rolls, lang)).collect();
        lines.push(lang.shortest_win(&turns.join(", ")));
        lines.extend(self.length_notes(lang));
        wrap(&lines.join("\n"), scene.width)
    }

    /// Returns the section about a whole game: its length, and each player's chance of winning.
    fn game(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let Some(contest) = &self.contest else { return wrap(&no_contest(lang), scene.width) };
        let length =
            lang.game_length(&lang.figure(contest.mean_rounds), &lang.figure(contest.mean_turns));
        let chances = (1..).zip(&contest.win_chances);
        let chances = chances.map(|(seat, &chance)| (format!("{seat}:"), lang.percent(chance)));
        format!("{}\n{}", wrap(&length, scene.width), table(chances.collect(), scene))
    }

    /// Returns the section about how often each jump of one `kind` is taken.
    fn jumps(&self, kind: JumpKind, scene: &Scene) -> String {
        let jumps = self.board.plan().jumps.into_iter().filter(|jump| jump.kind == kind);
        let entries = jumps.map(|jump| {
            (format!("{}→{}:", jump.from, jump.to), scene.lang.figure(self.odds.visits(jump.from)))
        });
        table(entries.collect(), scene)
    }
}

/// Formats the rolls of one turn, such as `6+6+2`.
fn turn_text(rolls: &[Face], lang: Lang) -> String {
    if rolls.is_empty() {
        return lang.pick("turno perdido", "lost turn").to_owned();
    }
    rolls.iter().map(Face::to_string).collect::<Vec<_>>().join("+")
}

fn no_contest(lang: Lang) -> String {
    lang.sentence(&OddsError::OutOfReach.text(lang))
}

/// Lays out pairs of a label and a figure, in as many aligned columns as fit.
fn table(entries: Vec<(String, String)>, scene: &Scene) -> String {
    let label_width = entries.iter().map(|(label, _)| columns(label)).max().unwrap_or(0);
    let figure_width = entries.iter().map(|(_, figure)| columns(figure)).max().unwrap_or(0);
    let cells = entries
        .iter()
        .map(|(label, figure)| format!("{label:>label_width$} {figure:>figure_width$}"));
    flow(cells, scene.width)
}

impl Lang {
    /// Formats a mean with two decimals, or with a power of ten if it would be too long to read.
    pub(crate) fn figure(self, value: f64) -> String {
        match value {
            1e9.. => format!("{value:.4e}").replace('.', self.pick(",", ".")).replace('e', "×10^"),
            ..0.005 if value > 0.0 => format!("<{}", self.decimal(0.01, 2)),
            _ => self.decimal(value, 2),
        }
    }

    /// Formats a whole number of turns, of any size.
    pub(crate) fn whole_figure(self, value: f64) -> String {
        if value < 1e9 { self.decimal(value, 0) } else { self.figure(value) }
    }
}

messages! {
    turns_of_one_token() {
        es: "Turnos que tarda una ficha (un turno incluye sus tiradas extra)",
        en: "Turns that one token takes (a turn includes its extra rolls)",
    }
    shortest_win(turns: &str) {
        es: "Una victoria así de rápida, turno a turno: {turns}",
        en: "A win that quick, turn by turn: {turns}",
    }
    histogram_title() { es: "Partidas de una ficha, según sus turnos", en: "One token's games, by their turns", }
    game_of(seats: usize) {
        es: "Una partida de {}" [count(seats, "jugador", "jugadores")],
        en: "A game of {}" [count(seats, "player", "players")],
    }
    game_length(rounds: &str, turns: &str) {
        es: "Dura {rounds} rondas de media: {turns} turnos en total.\nProbabilidad de ganar, por orden de juego:",
        en: "It lasts {rounds} rounds on average: {turns} turns in all.\nChance of winning, in the order of play:",
    }
    snakes_taken() {
        es: "Veces que una ficha baja por cada serpiente, de media por partida",
        en: "Times that one token slides down each snake, in an average game",
    }
    ladders_taken() {
        es: "Veces que una ficha sube por cada escalera, de media por partida",
        en: "Times that one token climbs each ladder, in an average game",
    }
    heat_map_title() {
        es: "Veces que una ficha llega a cada casilla, de media por partida",
        en: "Times that one token arrives at each square, in an average game",
    }
    median_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud la mediana.",
        en: "Games are too long to work out the median exactly.",
    }
    mode_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud la duración más probable.",
        en: "Games are too long to work out the likeliest length exactly.",
    }
}

/// The most bars in a histogram, besides the one for all longer games.
const MAX_BARS: f64 = 15.0;

/// From the coldest to the hottest. The shade alone tells them apart, and the colour only helps.
const SHADES: [(char, u8); 5] = [('·', 63), ('░', 71), ('▒', 178), ('▓', 166), ('█', 160)];

/// How many of the most visited squares are listed under the heat map.
const MOST_VISITED: usize = 5;

/// One bar of the histogram.
struct Bar {
    /// A range of turns, such as `11–15`.
    label: String,
    /// The fraction of all games that end in that range.
    share: f64,
}

/// Draws how many turns a game takes. No game takes fewer than `fewest_turns`.
pub(super) fn histogram(odds: &SnakesOdds, fewest_turns: usize, scene: &Scene) -> String {
    let lang = scene.lang;
    let Some(bars) = bars(odds, fewest_turns as f64, lang) else {
        return wrap(&lang.histogram_out_of_reach(), scene.width);
    };
    let label_width = bars.iter().map(|bar| columns(&bar.label)).max().unwrap_or(0);
    let largest_share = bars.iter().map(|bar| bar.share).fold(0.0, f64::max);
    let room = scene.width.unwrap_or(80).saturating_sub(label_width + 10).min(50);
    let mut text = String::new();
    for Bar { label, share } in bars {
        let length = (share / largest_share * room as f64).round() as usize;
        let blocks = scene.paint(ink(67), "█".repeat(length));
        text += &format!("{label:>label_width$} {:>7}  {blocks}\n", lang.percent(share));
    }
    text
}

/// Returns bars that cover 99% of the games, and one more bar for all longer games.
fn bars(odds: &SnakesOdds, fewest_turns: f64, lang: Lang) -> Option<Vec<Bar>> {
    let last = odds.quantile(0.99)?;
    // The shortest games may be very rare, so the first bar includes all of them.
    let first = odds.quantile(0.001)?;
    let step = round_number((last - first + 1.0) / MAX_BARS);
    let mut bars = Vec::new();
    let mut remaining = 1.0;
    let mut from = fewest_turns;
    let mut to = (first / step).ceil() * step;
    while from <= last {
        let label = match (lang.whole_figure(from), lang.whole_figure(to)) {
            (from, to) if from == to => to,
            (_, to) if last >= 1e9 => lang.up_to(&to),
            (from, to) => format!("{from}–{to}"),
        };
        let longer = odds.chance_of_more_than(to)?;
        bars.push(Bar { label, share: (remaining - longer).max(0.0) });
        remaining = longer;
        from = to + 1.0;
        to += step;
    }
    if remaining > 0.0 {
        bars.push(Bar { label: lang.pick("más", "more").to_owned(), share: remaining });
    }
    Some(bars)
}

/// Returns the first of 1, 2, 5, 10, 20, 50… that is at least `min`.
fn round_number(min: f64) -> f64 {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0));
    let mut numbers = powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    numbers.find(|&number| number >= min).unwrap_or(min)
}

/// Draws the board with each square shaded by how often a token arrives there.
pub(super) fn heat_map(board: &SnakesBoard, odds: &SnakesOdds, scene: &Scene) -> String {
    let lang = scene.lang;
    // The final square is left out. Every game arrives there once, which would flatten the scale.
    let mut visited: Vec<_> = (1..board.goal().0)
        .map(|square| (Square(square), odds.visits(Square(square))))
        .filter(|&(_, visits)| visits > 0.0)
        .collect();
    // Comparing as `f32` keeps the order of squares that differ only by a rounding error.
    visited.sort_by(|(_, a), (_, b)| (*b as f32).total_cmp(&(*a as f32)));
    let hottest = visited.first().map_or(1.0, |&(_, visits)| visits);
    let ceiling = |level: usize| hottest * ((level + 1) as f64 / SHADES.len() as f64);
    let shade = |level: usize| {
        let (symbol, colour) = SHADES[level];
        scene.paint(ink(colour), symbol)
    };

    let thickness = room_for_pieces(board, scene).saturating_sub(1).max(1);
    let grid = draw_grid(board, scene, |square| {
        let visits = if square == board.goal() { 0.0 } else { odds.visits(square) };
        let level = (0..SHADES.len() - 1).take_while(|&level| visits > ceiling(level)).count();
        if visits > 0.0 { vec![shade(level); thickness] } else { Vec::new() }
    });
    let scale = (0..SHADES.len())
        .map(|level| format!("{} {}", shade(level), lang.up_to(&lang.figure(ceiling(level)))));
    let mut text = format!("{grid}{}\n{}", flow(scale, scene.width), legend(board, scene));
    if !visited.is_empty() {
        let top = visited.iter().take(MOST_VISITED);
        let top = top.map(|&(square, visits)| format!("{square} ({})", lang.figure(visits)));
        text += &format!("\n{}", wrap(&lang.most_visited(&lang.list(top)), scene.width));
    }
    text
}

messages! {
    up_to(visits: &str) { es: "hasta {visits}", en: "up to {visits}", }
    most_visited(squares: &str) { es: "Las más visitadas: {squares}.", en: "Most visited: {squares}.", }
    histogram_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud cómo se reparten.",
        en: "Games are too long to work out exactly how their lengths are spread.",
    }
}
