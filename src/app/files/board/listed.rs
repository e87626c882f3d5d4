//! The usual format: the start and the final square, and then lines of jumps with optional labels.

use super::draft::{Draft, Ends};
use super::notation::{Entry, Notation};
use super::statement::Statement;
use super::tokens::{Token, Word};
use crate::app::files::Problem;
use crate::app::files::lines::{EMPTY_CELL, Line, is_separator};
use crate::app::files::notice::{Doubt, Remark};
use crate::app::files::report::Report;
use crate::snakes::{JumpKind, Square};

/// A line of jumps.
struct JumpLine<'a> {
    line: Line<'a>,
    /// The kind that the latest label named, if it named exactly one.
    kind: Option<JumpKind>,
    is_labelled: bool,
    pairs: Vec<Pair<'a>>,
}

/// The two squares of a jump, and the text that they came from.
struct Pair<'a> {
    from: Square,
    to: Square,
    text: Line<'a>,
}

impl Pair<'_> {
    fn goes_down(&self) -> bool {
        self.to < self.from
    }
}

/// Reads a board from `lines`, the first of which should give the start and the final square.
pub(super) fn read<'a>(lines: &[Statement<'a>], notation: Notation, report: Report) -> Draft<'a> {
    let mut draft = Draft { report, ..Draft::default() };
    if notation == Notation::ColumnFirst {
        draft.report.add_remark(Remark::ColumnFirst);
    }
    let first = &lines[0];
    if first.labels_jumps() || first.rest.iter().all(|token| token.number().is_none()) {
        return Draft::refused(first.line, Problem::UnknownForm);
    }

    // `Start: 1` and `End: 64` may have a line each.
    let has_one_entry = |line: &Statement| notation.entries(&line.rest).len() == 1;
    let ends_take_two_lines =
        !first.label.is_empty() && has_one_entry(first) && lines.get(1).is_some_and(has_one_entry);
    let (head, body) = lines.split_at(if ends_take_two_lines { 2 } else { 1 });
    let mut ends = Vec::new();
    for line in head {
        ends.extend(checked_entries(line, notation, &mut draft.report));
    }
    let ends: Option<Vec<Square>> = ends.into_iter().map(|entry| entry.square.ok()).collect();
    match ends.as_deref() {
        Some(&[start, goal]) => draft.ends = Some(Ends { start, goal, line: first.line }),
        Some(squares) => return Draft::refused(first.line, Problem::EndsCount(squares.len())),
        None => {}
    }

    let mut jump_lines = read_jump_lines(body, notation, &mut draft.report);
    if let Some(line) = find_second_board(&jump_lines, &mut draft) {
        return Draft::refused(line, Problem::SeveralBoards);
    }
    let is_unlabelled = |line: &Statement| line.jump_kinds().is_empty() && !line.has_word_in_cell();
    if begins_with_counts(&jump_lines) {
        draft.report.add_doubt(jump_lines.remove(0).line, Doubt::Counts);
    } else if body.iter().all(is_unlabelled) && !first.has_word_in_cell() {
        set_kinds_by_line(&mut jump_lines);
    }
    if let Some(unknown) = jump_lines.iter().find(|jumps| jumps.kind.is_none()) {
        draft.report.add_doubt(unknown.line, Doubt::Direction);
    }
    for JumpLine { kind, pairs, .. } in jump_lines {
        for Pair { from, to, text } in pairs {
            draft.add_jump(kind, from, to, text);
        }
    }
    check_labels(lines, &mut draft);
    if first.label.is_empty() { check_unlabelled_ends(draft, notation) } else { draft }
}

/// Returns the entries after the label, and reports those that are not squares.
fn checked_entries(statement: &Statement, notation: Notation, report: &mut Report) -> Vec<Entry> {
    let entries = notation.entries(&statement.rest);
    for entry in &entries {
        if let Err(problem) = &entry.square {
            report.add_problem(text_of(statement.line, entry, entry), problem.clone());
        }
    }
    entries
}

/// Returns the part of `line` from the entry `first` to the entry `last`.
fn text_of<'a>(line: Line<'a>, first: &Entry, last: &Entry) -> Line<'a> {
    Line { text: &line.text[first.span.start..last.span.end], ..line }
}

fn read_jump_lines<'a>(
    body: &[Statement<'a>],
    notation: Notation,
    report: &mut Report,
) -> Vec<JumpLine<'a>> {
    let mut jump_lines = Vec::new();
    let mut kind = None;
    for statement in body {
        let line = statement.line;
        let kinds = statement.jump_kinds();
        match kinds[..] {
            [only] => kind = Some(only),
            // A line without a label continues under the previous label.
            [] if !statement.has_word(Word::Unknown) && !statement.has_colon() => {}
            _ => kind = None,
        }
        let is_heading = statement.has_colon() || line.text.ends_with(']');
        if statement.value_count() > 0 {
            let entries = checked_entries(statement, notation, report);
            let pairs = pair_up(line, entries, report);
            jump_lines.push(JumpLine { line, kind, is_labelled: !kinds.is_empty(), pairs });
        } else if !is_heading && statement.words().all(|word| word == Word::Unknown) {
            report.add_problem(line, Problem::NotASquare);
        }
    }
    jump_lines
}

/// Takes the entries of a line two at a time, and reports an entry that has no partner.
fn pair_up<'a>(line: Line<'a>, mut entries: Vec<Entry>, report: &mut Report) -> Vec<Pair<'a>> {
    // The bars split the entries into groups, and a group of odd length ends in the lone entry.
    let groups: Vec<&[Entry]> = entries.chunk_by(|_, next| !next.after_bar).collect();
    let odd_group = groups.iter().find(|group| group.len() % 2 == 1);
    if let Some(lone) = odd_group.and_then(|group| group.last()).cloned() {
        if entries.len().is_multiple_of(2) {
            let has_empty_cell = line.text.trim_matches(is_separator).contains(EMPTY_CELL);
            if has_empty_cell || groups.iter().any(|group| group.len() > 1) {
                report.add_doubt(line, Doubt::Pairs);
            }
        } else if entries.iter().any(is_junk) {
            // The junk is already reported, and there is no way to know which entries are pairs.
            return Vec::new();
        } else {
            let problem = Problem::Unpaired(lone.square.clone().ok());
            report.add_problem(text_of(line, &lone, &lone), problem);
            entries.retain(|entry| entry.span != lone.span);
        }
    }
    let mut pairs = Vec::new();
    for [first, second] in entries.as_chunks().0 {
        if let (&Ok(from), &Ok(to)) = (&first.square, &second.square) {
            pairs.push(Pair { from, to, text: text_of(line, first, second) });
        }
    }
    pairs
}

fn is_junk(entry: &Entry) -> bool {
    matches!(entry.square, Err(Problem::NotASquare | Problem::NotAPosition))
}

/// Applies the exercise's layout: line 2 has the snakes and line 3 the ladders. Either may be blank.
fn set_kinds_by_line(jump_lines: &mut [JumpLine]) {
    match jump_lines {
        [snakes, ladders] => {
            snakes.kind = Some(JumpKind::Snake);
            ladders.kind = Some(JumpKind::Ladder);
        }
        [only] if only.line.gap == 0 && only.pairs.iter().all(Pair::goes_down) => {
            only.kind = Some(JumpKind::Snake);
        }
        [only] if only.line.gap > 0 && !only.pairs.iter().any(Pair::goes_down) => {
            only.kind = Some(JumpKind::Ladder);
        }
        _ => {}
    }
}

/// Returns `true` if the first of three lines only says how many jumps the other two have.
fn begins_with_counts(jump_lines: &[JumpLine]) -> bool {
    let [counts, second, third] = jump_lines else { return false };
    let [pair] = &counts.pairs[..] else { return false };
    let stated = (usize::from(pair.from.0), usize::from(pair.to.0));
    let (second, third) = (second.pairs.len(), third.pairs.len());
    !counts.is_labelled && (stated == (second, third) || stated == (third, second))
}

/// Returns the line on which a second board begins, if there is one. Such a line looks like the
/// start and the final square of all the jumps below it.
fn find_second_board<'a>(jump_lines: &[JumpLine<'a>], draft: &mut Draft) -> Option<Line<'a>> {
    for (index, jumps) in jump_lines.iter().enumerate() {
        let [Pair { from: start, to: goal, .. }] = jumps.pairs[..] else { continue };
        if jumps.is_labelled || start > Square(1) || goal <= Square(1) {
            continue;
        }
        let mut above = jump_lines[..index].iter().flat_map(|jumps| &jumps.pairs);
        let mut below = jump_lines[index + 1..].iter().flat_map(|jumps| &jumps.pairs);
        let has_snakes_above = above.any(Pair::goes_down);
        let has_board_below =
            below.clone().any(Pair::goes_down) && below.all(|pair| pair.from.max(pair.to) <= goal);
        let follows_blank_line = index > 0 && jumps.line.gap > 0;
        // A whole board has two lines of jumps.
        let follows_whole_board = index == 2
            && match jump_lines {
                [_, _, _, last] => last.is_labelled,
                _ => jump_lines.len() == 5,
            };
        let is_set_apart = follows_blank_line || follows_whole_board;
        let repeats_ends = draft.ends.is_some_and(|ends| ends.start == start && ends.goal == goal);
        if repeats_ends || (is_set_apart && has_snakes_above && has_board_below) {
            return Some(jumps.line);
        }
        let is_suspect = follows_blank_line || (index > 0 && has_board_below);
        if is_suspect && jumps.kind.is_some() {
            draft.report.add_doubt(jumps.line, Doubt::LikeEnds);
        }
    }
    None
}

/// Warns of labels that may hide data: an unknown word, or a number that does not count the jumps.
fn check_labels(lines: &[Statement], draft: &mut Draft) {
    let largest_count = draft.jumps.len() as i64 + 1;
    for statement in lines {
        let is_clear_label = statement.has_colon() && statement.labels_jumps();
        let may_be_data = |token: &Token| match token.number() {
            Some(number) => number > largest_count || !statement.has_colon(),
            None => token.is_value() && !is_clear_label,
        };
        let is_refused = statement.value_count() == 0 && draft.report.has_problems();
        if statement.label.iter().any(may_be_data) && !is_refused {
            draft.report.add_doubt(statement.line, Doubt::Label);
        }
    }
}

/// Checks that the ends are not really a jump, as they would be if the first line were missing.
fn check_unlabelled_ends(mut draft: Draft<'_>, notation: Notation) -> Draft<'_> {
    let Some(Ends { start, goal, line }) = draft.ends else { return draft };
    let jumps = draft.jumps.iter().map(|(jump, _)| jump);
    let total = jumps.len();
    let beyond_goal = jumps.clone().filter(|jump| jump.from.max(jump.to) > start.max(goal)).count();
    let looks_like_jump =
        start.min(goal) > Square(1) && (beyond_goal > 0 || (goal < start && total > 0));
    let most_do_not_fit = beyond_goal > 2 && beyond_goal * 2 > total;
    if looks_like_jump || most_do_not_fit {
        return Draft::refused(line, Problem::UnknownForm);
    }
    // A file in the exercise's own syntax is trusted if it has all three lines.
    let has = |kind| jumps.clone().any(|jump| jump.kind == kind);
    let is_trusted = notation != Notation::Numbers && has(JumpKind::Snake) && has(JumpKind::Ladder);
    if start > Square(1) && !is_trusted {
        draft.report.add_doubt(line, Doubt::Ends);
    }
    draft
}
