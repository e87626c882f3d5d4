//! A board's odds, laid out for reading.

use super::charts::{heat_map, histogram};
use crate::analysis::{Contest, OddsError, ShortestWin, SnakesOdds};
use crate::app::drawing::flow;
use crate::shell::term::{BOLD, Scene};
use crate::shell::text::{Lang, Localized, columns, pad, wrap};
use crate::snakes::{JumpKind, Rules, SnakesBoard};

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
        let (shortest, contest) = (odds.shortest_win(), odds.contest(seats).ok());
        Self { board, odds, shortest, contest, rules, seats }
    }

    /// Why each missing figure is missing.
    pub(crate) fn notes(&self, lang: Lang) -> Vec<String> {
        let contest = self.contest.is_none().then(|| no_contest(lang));
        self.length_notes(lang).chain(contest).collect()
    }

    fn length_notes(&self, lang: Lang) -> impl Iterator<Item = String> {
        let median = self.odds.median_turns().is_none().then(|| lang.median_out_of_reach());
        median.into_iter().chain(self.odds.mode_turns().is_none().then(|| lang.mode_out_of_reach()))
    }

    pub(crate) fn draw(&self, scene: &Scene) -> String {
        let (lang, mut whole) = (scene.lang, scene.clone());
        let width = *whole.width.get_or_insert(80);
        let inner = &Scene { width: Some(width - INDENT.len()), ..scene.clone() };
        let title = |title: String| scene.paint(BOLD, wrap(&title, whole.width));
        let sections = [
            (lang.turns_of_one_token(), self.lengths(inner)),
            (lang.histogram_title(), histogram(self.odds, self.shortest.turns.len(), inner)),
            (lang.game_of(self.seats), self.game(inner)),
            (lang.snakes_taken(), self.jumps(JumpKind::Snake, inner)),
            (lang.ladders_taken(), self.jumps(JumpKind::Ladder, inner)),
        ];

        let mut text = wrap(&lang.rules_in_force(self.rules), whole.width);
        for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
            text += &format!("\n\n{}", title(heading));
            text.extend(body.lines().map(|line| format!("\n{INDENT}{}", line.trim_end())));
        }
        let heat_map = heat_map(self.board, self.odds, &whole);
        format!("{text}\n\n{}\n{heat_map}", title(lang.heat_map_title()))
    }

    fn lengths(&self, scene: &Scene) -> String {
        let (lang, odds) = (scene.lang, self.odds);
        let figures = [
            (lang.mean_label(), Some(lang.figure(odds.mean_turns()))),
            (lang.deviation_label(), Some(lang.figure(odds.sd_turns()))),
            (lang.median_label(), odds.median_turns().map(|turns| lang.whole_figure(turns))),
            (lang.mode_label(), odds.mode_turns().map(|turns| turns.to_string())),
            (lang.fewest_label(), Some(self.shortest.turns.len().to_string())),
        ];
        let width = figures.iter().map(|(label, _)| columns(label)).max().unwrap_or(0);
        let table = figures.into_iter().map(|(label, figure)| {
            format!("{}  {}", pad(&label, width), figure.unwrap_or_else(|| lang.figure_unknown()))
        });
        let turns = self
            .shortest
            .turns
            .iter()
            .map(|turn| turn.iter().map(ToString::to_string).collect::<Vec<_>>().join("+"))
            .map(|rolls| if rolls.is_empty() { lang.a_lost_turn() } else { rolls });
        let shortest = lang.shortest_win(&turns.collect::<Vec<_>>().join(", "));
        let lines: Vec<_> = table.chain([shortest]).chain(self.length_notes(lang)).collect();
        wrap(&lines.join("\n"), scene.width)
    }

    fn game(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let Some(contest) = &self.contest else { return wrap(&no_contest(lang), scene.width) };
        let length =
            lang.game_length(&lang.figure(contest.mean_rounds), &lang.figure(contest.mean_turns));
        let chances = (1..).zip(&contest.win_chances);
        let chances = chances.map(|(seat, &chance)| (format!("{seat}:"), lang.percent(chance)));
        format!("{}\n{}", wrap(&length, scene.width), table(chances.collect(), scene))
    }

    fn jumps(&self, kind: JumpKind, scene: &Scene) -> String {
        let jumps = self.board.plan().jumps.into_iter().filter(|jump| jump.kind == kind);
        let entries = jumps.map(|jump| {
            (format!("{}→{}:", jump.from, jump.to), scene.lang.figure(self.odds.visits(jump.from)))
        });
        table(entries.collect(), scene)
    }
}

fn no_contest(lang: Lang) -> String {
    lang.sentence(&OddsError::OutOfReach.text(lang))
}

/// Labels with their figures, in as many aligned columns as fit.
fn table(entries: Vec<(String, String)>, scene: &Scene) -> String {
    let labels = entries.iter().map(|(label, _)| columns(label)).max().unwrap_or(0);
    let figures = entries.iter().map(|(_, figure)| columns(figure)).max().unwrap_or(0);
    let cells =
        entries.iter().map(|(label, figure)| format!("{label:>labels$} {figure:>figures$}"));
    flow(cells, scene.width)
}
