//! A board that has been parsed but not yet checked against the rules.

use crate::app::files::lines::Line;
use crate::app::files::notice::Remark;
use crate::app::files::report::Report;
use crate::app::files::{FileError, Loaded, Problem};
use crate::engine::Size;
use crate::snakes::{BoardFault, BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};

/// The parts of a board, each with the text that it came from, so that errors can quote the text.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub report: Report,
    /// `None` if the ends could not be read. The report then says why.
    pub ends: Option<Ends<'a>>,
    pub jumps: Vec<(Jump, Line<'a>)>,
    /// The size of the grid, if the file gives one.
    pub size: Option<Size>,
}

/// The start and the final square.
#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    pub start: Square,
    pub goal: Square,
    pub line: Line<'a>,
}

impl<'a> Draft<'a> {
    /// Creates a draft with a single problem, which makes any other problem irrelevant.
    pub fn refused(line: Line, problem: Problem) -> Self {
        Self { report: Report::with_problem(line, problem), ..Self::default() }
    }

    /// Adds a jump. If `kind` is `None`, a jump down is a snake and a jump up is a ladder.
    pub fn add_jump(&mut self, kind: Option<JumpKind>, from: Square, to: Square, text: Line<'a>) {
        let by_direction = if to < from { JumpKind::Snake } else { JumpKind::Ladder };
        self.jumps.push((Jump { kind: kind.unwrap_or(by_direction), from, to }, text));
    }

    /// Returns how many mistakes the user would have to fix. Two swapped lines count as one.
    pub fn mistake_count(&self) -> usize {
        let repeats = if self.swapped_lines().is_some() { self.jumps.len() - 1 } else { 0 };
        self.report.problem_count() + self.plan().faults().len() - repeats
    }

    /// Returns the board, if it is valid and every game on it can end under `rules`.
    pub fn check(self, file: &str, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
        let plan = self.plan();
        let size = self.size.unwrap_or(SnakesBoard::default_size(plan.goal));
        let faults = match SnakesBoard::on_grid(&plan, size) {
            Ok(_) if self.report.has_problems() => Vec::new(),
            Ok(board) => match rules.check(&board) {
                Ok(()) => return self.report.into_result(file, board),
                Err(trap) => vec![trap],
            },
            Err(faults) => faults.0,
        };
        Err(self.into_error(file, faults))
    }

    /// Returns the plan, if it is valid. The grid and the traps are left for the caller to check.
    pub fn check_plan(self, file: &str) -> Result<Loaded<BoardPlan>, FileError> {
        let plan = self.plan();
        let faults = plan.faults();
        if faults.is_empty() {
            return self.report.into_result(file, plan);
        }
        Err(self.into_error(file, faults))
    }

    /// Returns an error that lists `faults` together with the problems that were found earlier.
    fn into_error(mut self, file: &str, faults: Vec<BoardFault>) -> FileError {
        if let Some(remark) = self.swapped_lines() {
            self.report.add_remark(remark);
        }
        for fault in faults {
            if let Some(line) = self.text_that_caused(&fault) {
                let problem = match (fault, self.size) {
                    (BoardFault::BadPath, Some(size)) => Problem::WrongGrid(size, self.plan().goal),
                    (fault, _) => Problem::Board(fault),
                };
                self.report.add_problem(line, problem);
            }
        }
        self.report.into_error(file)
    }

    fn plan(&self) -> BoardPlan {
        let jumps = self.jumps.iter().map(|&(jump, _)| jump).collect();
        match self.ends {
            Some(Ends { start, goal, .. }) => BoardPlan { start, goal, jumps },
            // Without the ends, the jumps can still be checked against each other.
            None => BoardPlan { start: Square(0), goal: Square::MAX, jumps },
        }
    }

    /// Returns a remark if every snake goes up and every ladder goes down.
    fn swapped_lines(&self) -> Option<Remark> {
        let (_, snakes) = self.jumps.iter().find(|(jump, _)| jump.kind == JumpKind::Snake)?;
        let (_, ladders) = self.jumps.iter().find(|(jump, _)| jump.kind == JumpKind::Ladder)?;
        let all_go_backwards = self.jumps.iter().all(|(jump, _)| match jump.kind {
            JumpKind::Snake => jump.to > jump.from,
            JumpKind::Ladder => jump.to < jump.from,
        });
        let first = snakes.number.min(ladders.number);
        let second = snakes.number.max(ladders.number);
        all_go_backwards.then_some(Remark::Swapped(first, second))
    }

    /// Returns the text of the jump that caused `fault`, or else the text of the ends.
    fn text_that_caused(&self, fault: &BoardFault) -> Option<Line<'a>> {
        let mut jumps = self.jumps.iter();
        let found = match fault {
            BoardFault::FromStart(_) | BoardFault::FromGoal(_) if self.ends.is_none() => None,
            BoardFault::WrongWay(wrong)
            | BoardFault::FromStart(wrong)
            | BoardFault::FromGoal(wrong)
            | BoardFault::Outside(wrong) => jumps.find(|(jump, _)| jump == wrong),
            BoardFault::SameSquare(_, second) => jumps.rfind(|(jump, _)| jump == second),
            BoardFault::Loop(chain) => jumps.rfind(|(jump, _)| chain.contains(jump)),
            // The first of the snakes that block the way out of the trap.
            BoardFault::Trap(squares) => jumps
                .filter(|(jump, _)| jump.kind == JumpKind::Snake)
                .filter(|(jump, _)| squares.last().is_none_or(|&last| jump.from > last))
                .min_by_key(|(jump, _)| jump.from),
            _ => None,
        };
        match found {
            Some(&(_, text)) => Some(text),
            None => self.ends.map(|ends| ends.line),
        }
    }
}
