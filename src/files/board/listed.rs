//! The usual form: the start and the final square, and then lines of jumps, with labels or not.

use super::draft::Draft;
use super::notation::{Entry, Notation};
use super::statement::Statement;
use super::tokens::{Token, Word};
use crate::files::lines::{EMPTY_CELL, Line, separates};
use crate::files::report::{Doubt, Problem, Remark, Report};
use crate::snakes::{JumpKind, Square};

/// A line of jumps.
struct Run<'a> {
    line: Line<'a>,
    /// What the label in force says, if it names one kind.
    kind: Option<JumpKind>,
    is_labelled: bool,
    pairs: Vec<(Square, Square, Line<'a>)>,
}

/// Reads `lines`, the first of which should give the ends.
pub(super) fn read<'a>(lines: &[Statement<'a>], notation: Notation, report: Report) -> Draft<'a> {
    let mut draft = Draft { report, ..Draft::default() };
    if notation == Notation::ColumnFirst {
        draft.report.remark(Remark::ColumnFirst);
    }
    // `Start: 1` and `End: 64` may have a line each.
    let has_one = |line: &Statement| notation.entries(&line.rest).len() == 1;
    let is_split = matches!(lines, [a, b, ..] if !a.label.is_empty() && has_one(a) && has_one(b));
    let (head, body) = lines.split_at(1 + usize::from(is_split));
    let first = &head[0];
    if first.labels_jumps() || first.rest.iter().all(|token| token.number().is_none()) {
        return Draft::refused(first.line, Problem::EndsMissing);
    }
    let ends: Vec<_> = head.iter().flat_map(|line| entries(line, notation, &mut draft)).collect();
    match ends.iter().map(|entry| entry.square.clone().ok()).collect::<Option<Vec<_>>>().as_deref()
    {
        Some(&[start, goal]) => draft.ends = Some((start, goal, first.line)),
        Some(others) => return Draft::refused(first.line, Problem::EndsCount(others.len())),
        None => {}
    }

    let mut runs = runs(body, notation, &mut draft);
    if let Some(second) = second_board(&runs, &mut draft) {
        return Draft::refused(second, Problem::SeveralBoards);
    }
    let is_plain = |line: &Statement| line.kinds().is_empty() && !line.has_word_in_cell();
    if is_a_line_of_counts(&runs) {
        draft.report.doubt(runs.remove(0).line, Doubt::Counts);
    } else if body.iter().all(is_plain) && !first.has_word_in_cell() {
        number_the_lines(&mut runs);
    }
    if let Some(run) = runs.iter().find(|run| run.kind.is_none()) {
        draft.report.doubt(run.line, Doubt::Direction);
    }
    for run in runs {
        run.pairs.into_iter().for_each(|(from, to, text)| draft.add(run.kind, from, to, text));
    }
    doubt_labels(lines, &mut draft);
    doubt_ends(draft, first, notation)
}

/// The entries after the label, with the blame for those that are no squares.
fn entries(statement: &Statement, notation: Notation, draft: &mut Draft) -> Vec<Entry> {
    let entries = notation.entries(&statement.rest);
    for entry in &entries {
        if let Err(problem) = &entry.square {
            draft.report.blame(text_of(statement.line, entry, entry), problem.clone());
        }
    }
    entries
}

fn text_of<'a>(line: Line<'a>, first: &Entry, last: &Entry) -> Line<'a> {
    Line { text: &line.text[first.span.start..last.span.end], ..line }
}

fn runs<'a>(body: &[Statement<'a>], notation: Notation, draft: &mut Draft) -> Vec<Run<'a>> {
    let (mut runs, mut kind) = (Vec::new(), None);
    for statement in body {
        let (line, kinds) = (statement.line, statement.kinds());
        match kinds[..] {
            [only] => kind = Some(only),
            [] if !statement.says(Word::Unknown) && !statement.has_colon() => {}
            _ => kind = None,
        }
        let is_heading = statement.has_colon() || line.text.ends_with(']');
        if statement.values() > 0 {
            let pairs = pairs(line, &entries(statement, notation, draft), &mut draft.report);
            runs.push(Run { line, kind, is_labelled: !kinds.is_empty(), pairs });
        } else if !is_heading && statement.words().all(|word| word == Word::Unknown) {
            draft.report.blame(line, Problem::NotASquare);
        }
    }
    runs
}

fn pairs<'a>(
    line: Line<'a>,
    entries: &[Entry],
    report: &mut Report,
) -> Vec<(Square, Square, Line<'a>)> {
    // The bars tell which entry lacks its partner.
    let groups = || entries.chunk_by(|_, next| !next.after_bar);
    let lone = groups().find(|group| group.len() % 2 == 1).and_then(<[Entry]>::last);
    let mut entries: Vec<&Entry> = entries.iter().collect();
    let is_junk =
        |entry: &&Entry| matches!(entry.square, Err(Problem::NotASquare | Problem::NotAPosition));
    let has_a_gap = line.text.trim_matches(separates).contains(EMPTY_CELL);
    match lone {
        // There is no telling what pairs with what, and the entry at fault has been blamed.
        Some(_) if entries.len() % 2 == 1 && entries.iter().any(is_junk) => return Vec::new(),
        Some(lone) if entries.len() % 2 == 1 => {
            let problem = Problem::Unpaired(lone.square.clone().ok());
            report.blame(text_of(line, lone, lone), problem);
            entries.retain(|entry| entry.span != lone.span);
        }
        Some(_) if groups().any(|group| group.len() > 1) || has_a_gap => {
            report.doubt(line, Doubt::Pairs);
        }
        _ => {}
    }
    let pair = |[a, b]: &[&Entry; 2]| {
        Some((a.square.clone().ok()?, b.square.clone().ok()?, text_of(line, a, b)))
    };
    entries.as_chunks().0.iter().filter_map(pair).collect()
}

/// In the exercise's file, line 2 has the snakes and line 3 the ladders. Either may be empty.
fn number_the_lines(runs: &mut [Run]) {
    let all_go = |run: &Run, down: bool| run.pairs.iter().all(|(from, to, _)| (to < from) == down);
    match runs {
        [snakes, ladders] => {
            (snakes.kind, ladders.kind) = (Some(JumpKind::Snake), Some(JumpKind::Ladder));
        }
        [only] if only.line.gap == 0 && all_go(only, true) => only.kind = Some(JumpKind::Snake),
        [only] if only.line.gap > 0 && all_go(only, false) => only.kind = Some(JumpKind::Ladder),
        _ => {}
    }
}

/// Whether the first of `runs` only says how many jumps each of the two others has.
fn is_a_line_of_counts(runs: &[Run]) -> bool {
    let [counts, one, other] = runs else { return false };
    let found = [one, other].map(|run| run.pairs.len());
    let [(a, b, _)] = counts.pairs[..] else { return false };
    let (a, b) = (usize::from(a.0), usize::from(b.0));
    !counts.is_labelled && (found == [a, b] || found == [b, a])
}

/// The line on which another board begins: it looks like the ends of all that follows it.
fn second_board<'a>(runs: &[Run<'a>], draft: &mut Draft) -> Option<Line<'a>> {
    for (index, run) in runs.iter().enumerate() {
        let [(start @ Square(0 | 1), goal @ Square(2..), _)] = run.pairs[..] else { continue };
        if run.is_labelled {
            continue;
        }
        let mut later = runs[index + 1..].iter().flat_map(|run| &run.pairs);
        let has_own_snakes = later.clone().any(|(from, to, _)| to < from)
            && later.all(|&(from, to, _)| from.max(to) <= goal);
        // It follows a blank line, or a whole board's two lines of jumps.
        let is_spaced = index > 0 && run.line.gap > 0;
        let follows_board =
            index == 2 && (runs.len() == 5 || runs.len() == 4 && runs[3].is_labelled);
        let has_snakes_above =
            runs[..index].iter().flat_map(|run| &run.pairs).any(|(from, to, _)| to < from);
        if (is_spaced || follows_board) && has_snakes_above && has_own_snakes
            || draft.ends.is_some_and(|ends| (ends.0, ends.1) == (start, goal))
        {
            return Some(run.line);
        } else if (is_spaced || index > 0 && has_own_snakes) && run.kind.is_some() {
            draft.report.doubt(run.line, Doubt::LikeEnds);
        }
    }
    None
}

/// A label may hide data: in a word that is not known, or in a number that counts no jumps.
fn doubt_labels(lines: &[Statement], draft: &mut Draft) {
    let most = draft.jumps.len() as i64 + 1;
    for statement in lines {
        let is_known = statement.has_colon() && statement.labels_jumps();
        let hides = |token: &Token| match token.number() {
            Some(number) => number > most || !statement.has_colon(),
            None => token.is_value() && !is_known,
        };
        let is_refused = statement.values() == 0 && draft.report.faults() > 0;
        if statement.label.iter().any(hides) && !is_refused {
            draft.report.doubt(statement.line, Doubt::Label);
        }
    }
}

/// In a file that lacks its first line, a jump takes the place of the ends.
fn doubt_ends<'a>(mut draft: Draft<'a>, first: &Statement, notation: Notation) -> Draft<'a> {
    let Some((start, goal, line)) = draft.ends.filter(|_| first.label.is_empty()) else {
        return draft;
    };
    let beyond = draft.jumps.iter().filter(|(jump, _)| jump.from.max(jump.to) > start.max(goal));
    let (beyond, all) = (beyond.count(), draft.jumps.len());
    let is_a_jump = start.min(goal) > Square(1) && (beyond > 0 || goal < start && all > 0);
    if is_a_jump || beyond > 2 && beyond * 2 > all {
        return Draft::refused(line, Problem::NotTheEnds(start, goal));
    }
    // The exercise's own syntax is trusted where it has all of its three lines.
    let has = |kind| draft.jumps.iter().any(|(jump, _)| jump.kind == kind);
    let is_whole = notation != Notation::Numbers && has(JumpKind::Snake) && has(JumpKind::Ladder);
    if start > Square(1) && !is_whole {
        draft.report.doubt(line, Doubt::Ends);
    }
    draft
}
