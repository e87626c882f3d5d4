//! One way of reading a board file: in one notation, with or without its first line.

use super::label::Label;
use super::notation::{Entry, Notation};
use crate::files::lines::Line;
use crate::files::report::{Problem, Remark, Report};
use crate::snakes::{BoardFault, BoardPlan, Jump, JumpKind, SnakesBoard, Square};

/// What the lines say when read one way, and everything wrong with that.
pub(super) struct Reading<'a> {
    pub report: Report,
    /// `None` where the report has a fault.
    pub board: Option<SnakesBoard>,
    /// The start and the final square, with the text that gave them.
    ends: Option<(Square, Square, Line<'a>)>,
    jumps: Vec<(Jump, Line<'a>)>,
    /// How many of the faults come from the one mistake of swapping two lines.
    swapped: usize,
}

/// A line of positions, without its label.
struct Run<'a> {
    line: Line<'a>,
    kind: Option<JumpKind>,
    entries: Vec<Entry>,
}

impl<'a> Reading<'a> {
    pub fn new(lines: &[Line<'a>], notation: Notation) -> Self {
        let report = Report::default();
        let mut reading = Self { report, board: None, ends: None, jumps: Vec::new(), swapped: 0 };
        if notation == Notation::ColumnFirst {
            reading.report.remark(Remark::ColumnFirst);
        }
        let mut runs = reading.read_lines(lines, notation);
        let labelled = runs.iter().any(|run| run.kind.is_some());
        runs.retain(|run| !run.entries.is_empty());
        if let ([snakes, ladders], false) = (&mut runs[..], labelled) {
            (snakes.kind, ladders.kind) = (Some(JumpKind::Snake), Some(JumpKind::Ladder));
        }
        for run in runs {
            reading.read_jumps(run);
        }
        reading.check();
        reading
    }

    pub fn has_ends(&self) -> bool {
        self.ends.is_some()
    }

    /// How much would have to be mended.
    pub fn mistakes(&self) -> usize {
        self.report.faults().saturating_sub(self.swapped.saturating_sub(1))
    }

    /// Reads the start and the final square, and gives the lines after them.
    fn read_lines(&mut self, lines: &[Line<'a>], notation: Notation) -> Vec<Run<'a>> {
        let mut runs = Vec::new();
        let mut kind = None;
        let mut awaits_ends = true;
        for &line in lines {
            let (label, text) = Label::split(line.text);
            let entries = notation.entries(text);
            if entries.is_empty() && label.is_some_and(|label| !label.is_heading()) {
                self.report.blame(line, not_a_position(notation));
                continue;
            }
            kind = label.map_or(kind, Label::kind);
            let run = Run { line: Line { text, ..line }, kind, entries };
            self.blame_entries(&run);
            if awaits_ends && label.is_some_and(Label::rules_out_the_ends) {
                awaits_ends = false;
                self.report.blame(line, Problem::EndsMissing);
            }
            if !awaits_ends {
                runs.push(run);
            } else if !run.entries.is_empty() {
                (awaits_ends, kind) = (false, None);
                self.read_ends(line, &run.entries);
            }
        }
        if let (true, Some(&last)) = (awaits_ends, lines.last()) {
            self.report.blame(last, Problem::EndsMissing);
        }
        runs
    }

    fn blame_entries(&mut self, run: &Run<'a>) {
        for entry in &run.entries {
            if let Err(problem) = &entry.square {
                self.report.blame(run.text_of(entry, entry), problem.clone());
            }
        }
    }

    fn read_ends(&mut self, line: Line<'a>, entries: &[Entry]) {
        match entries {
            [Entry { square: Ok(start), .. }, Entry { square: Ok(goal), .. }] => {
                self.ends = Some((*start, *goal, line));
            }
            _ if entries.len() == 2 || entries.iter().any(Entry::is_junk) => {}
            _ => self.report.blame(line, Problem::EndsCount(entries.len())),
        }
    }

    fn read_jumps(&mut self, mut run: Run<'a>) {
        if run.entries.len() % 2 == 1 {
            let lone = run.entries.remove(run.unpaired());
            if run.entries.iter().any(Entry::is_junk) {
                // There is no telling what pairs with what, and the junk has been blamed.
                return;
            }
            if !lone.is_junk() {
                self.report.blame(run.text_of(&lone, &lone), Problem::Unpaired(lone.square.ok()));
            }
        }
        for [first, second] in run.entries.as_chunks().0 {
            if let (&Ok(from), &Ok(to)) = (&first.square, &second.square) {
                let direction = if to < from { JumpKind::Snake } else { JumpKind::Ladder };
                let jump = Jump { kind: run.kind.unwrap_or(direction), from, to };
                self.jumps.push((jump, run.text_of(first, second)));
            }
        }
    }

    fn check(&mut self) {
        // Without the ends, the jumps can still be checked against each other.
        let (start, goal) = self.ends.map_or((Square(0), Square::MAX), |ends| (ends.0, ends.1));
        let plan = BoardPlan { start, goal, jumps: self.jumps.iter().map(|j| j.0).collect() };
        match SnakesBoard::new(&plan) {
            Ok(board) => self.board = (self.report.faults() == 0).then_some(board),
            Err(faults) => {
                self.notice_swap();
                for fault in faults.0 {
                    let needs_ends =
                        matches!(fault, BoardFault::FromStart(_) | BoardFault::FromGoal(_));
                    if self.has_ends() || !needs_ends {
                        self.blame(fault);
                    }
                }
            }
        }
    }

    fn notice_swap(&mut self) {
        let backwards = |(jump, _): &(Jump, Line)| match jump.kind {
            JumpKind::Snake => jump.to > jump.from,
            JumpKind::Ladder => jump.to < jump.from,
        };
        let line_of = |kind| self.jumps.iter().find(|j| j.0.kind == kind).map(|j| j.1.number);
        if let (Some(snakes), Some(ladders)) = (line_of(JumpKind::Snake), line_of(JumpKind::Ladder))
            && self.jumps.iter().all(backwards)
        {
            self.swapped = self.jumps.len();
            self.report.remark(Remark::Swapped { snakes, ladders });
        }
    }

    /// Records `fault` against the text that caused it.
    pub fn blame(&mut self, fault: BoardFault) {
        let mut jumps = self.jumps.iter();
        let culprit = match &fault {
            BoardFault::WrongWay(jump)
            | BoardFault::FromStart(jump)
            | BoardFault::FromGoal(jump)
            | BoardFault::Outside(jump) => jumps.find(|j| j.0 == *jump),
            BoardFault::SameSquare(_, second) => jumps.rfind(|j| j.0 == *second),
            BoardFault::Loop(chain) => jumps.rfind(|j| chain.contains(&j.0)),
            // The first of the snakes that wall the trap in.
            BoardFault::Trap(squares) => jumps
                .filter(|j| j.0.kind == JumpKind::Snake && Some(&j.0.from) > squares.last())
                .min_by_key(|j| j.0.from),
            _ => None,
        };
        if let Some(line) = culprit.map(|j| j.1).or(self.ends.map(|ends| ends.2)) {
            self.report.blame(line, Problem::Board(fault));
        }
    }
}

impl<'a> Run<'a> {
    fn text_of(&self, first: &Entry, last: &Entry) -> Line<'a> {
        Line { text: &self.line.text[first.span.start..last.span.end], ..self.line }
    }

    /// Which of an odd number of entries has no partner: the bars tell, or else it is the last.
    fn unpaired(&self) -> usize {
        let mut seen = 0;
        for group in self.entries.chunk_by(|_, next| !next.after_bar) {
            seen += group.len();
            if seen % 2 == 1 {
                break;
            }
        }
        seen - 1
    }
}

fn not_a_position(notation: Notation) -> Problem {
    if notation == Notation::Numbers { Problem::NotASquare } else { Problem::NotAPosition }
}
