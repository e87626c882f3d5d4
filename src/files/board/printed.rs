//! A board as the program prints it: a drawing, and a summary that says where each jump leads.

use crate::engine::Size;
use crate::files::lines::{Line, folded};
use crate::files::report::{Doubt, Problem, Report};
use crate::files::special::{SpecialProblem, parse_size};

/// How the summary begins. It goes on with labelled lines, as in any board file.
const SUMMARY: [&str; 2] = ["De la casilla ", "From square "];
/// How the sentences begin that only the summary of a variant's board has.
const OF_A_VARIANT: [&str; 4] =
    ["Casillas especiales", "Special squares", "Recorrido propio", "A path of its own"];

fn is_drawing(line: &Line) -> bool {
    line.text.starts_with('┌')
}

/// The summary among `lines`, or all of them where nothing is drawn.
pub(super) fn summary<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    report: &mut Report,
) -> Result<impl Iterator<Item = Line<'a>>, Problem> {
    let is_summary = |line: &Line| SUMMARY.iter().any(|words| line.text.starts_with(words));
    let (mut first, mut last) = (0, u32::MAX);
    if lines.clone().any(|line| is_drawing(&line)) {
        let mut summaries = lines.clone().filter(is_summary);
        first = summaries.next().ok_or(Problem::OnlyADrawing)?.number;
        if summaries.next().is_some() {
            return Err(Problem::SeveralBoards);
        }
        // In a transcript the game follows the three sentences of the summary.
        let below = lines.clone().filter(|line| line.number >= first);
        if below.clone().any(|line| is_drawing(&line)) {
            let end = below.filter(|line| line.text.ends_with('.')).nth(2);
            last = end.map_or(last, |line| line.number);
        }
        let is_around = |line: &Line| line.number < first || line.number > last;
        if let Some(line) = lines.clone().take_while(|line| !is_drawing(line)).find(is_around) {
            report.doubt(line, Doubt::TextAround);
        }
    }
    Ok(lines.filter(move |line| (first..=last).contains(&line.number)))
}

/// What follows `Grid` or `Cuadrícula`, on a line that begins so.
fn after_grid_word(line: Line) -> Option<String> {
    let text = folded(line.text);
    let rest = ["grid", "cuadricula"].iter().find_map(|word| text.strip_prefix(word))?;
    Some(rest.trim_matches([':', '.', ' ']).to_owned())
}

/// The rectangle that a line such as `Grid: 5×6.` gives.
pub(super) fn grid(line: Line) -> Option<Size> {
    parse_size(&after_grid_word(line)?)
}

/// `lines` without the one that gives the grid. A variant's board is refused, because what is
/// printed of it does not say what its cells are.
pub(super) fn without_grid<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<impl Iterator<Item = Line<'a>> + Clone, Problem> {
    if lines.clone().any(|line| OF_A_VARIANT.iter().any(|words| line.text.starts_with(words))) {
        return Err(Problem::Special(SpecialProblem::PrintedVariant));
    }
    let first = lines.clone().find(|&line| grid(line).is_some()).map(|line| line.number);
    Ok(lines.filter(move |line| Some(line.number) != first))
}
