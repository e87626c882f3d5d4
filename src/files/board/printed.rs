//! A board as the program prints it: a drawing, and a summary that says where each jump leads.

use crate::files::lines::Line;
use crate::files::report::{Doubt, Problem, Report};

/// How the summary begins. It goes on with labelled lines, as in any board file.
const SUMMARY: [&str; 2] = ["De la casilla ", "From square "];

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
