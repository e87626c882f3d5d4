//! What a file of any form says of a board, with the text that said it, until it is checked.

use crate::engine::Size;
use crate::files::lines::Line;
use crate::files::report::{Loaded, Problem, Remark, Report};
use crate::shell::io::FileError;
use crate::snakes::{BoardFault, BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};

#[derive(Default)]
pub(super) struct Draft<'a> {
    pub report: Report,
    /// The start and the final square. `None` where the report says why not.
    pub ends: Option<(Square, Square, Line<'a>)>,
    pub jumps: Vec<(Jump, Line<'a>)>,
    /// The grid, unless it is the usual square one.
    pub size: Option<Size>,
}

impl<'a> Draft<'a> {
    /// A file with one thing wrong, beside which its other faults mean nothing.
    pub fn refused(line: Line, problem: Problem) -> Self {
        Self { report: Report::of(line, problem), ..Self::default() }
    }

    /// Adds a jump of that `kind`, or else of the kind that its direction makes it.
    pub fn add(&mut self, kind: Option<JumpKind>, from: Square, to: Square, text: Line<'a>) {
        let direction = if to < from { JumpKind::Snake } else { JumpKind::Ladder };
        self.jumps.push((Jump { kind: kind.unwrap_or(direction), from, to }, text));
    }

    /// How much would have to be mended. Swapping two lines is one mistake.
    pub fn mistakes(&self) -> usize {
        let repeated = if self.swapped().is_some() { self.jumps.len() - 1 } else { 0 };
        self.report.faults() + self.plan().faults().len() - repeated
    }

    /// The board, if every game on it can end under `rules`.
    pub fn check(mut self, file: &str, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
        let plan = self.plan();
        let faults = match SnakesBoard::on_grid(
            &plan,
            self.size.unwrap_or(SnakesBoard::usual_size(plan.goal)),
        ) {
            Ok(_) if self.report.faults() > 0 => Vec::new(),
            Ok(board) => match rules.check(&board) {
                Ok(()) => return self.report.conclude(file, board),
                Err(trap) => vec![trap],
            },
            Err(faults) => faults.0,
        };
        if let Some(swapped) = self.swapped() {
            self.report.remark(swapped);
        }
        for fault in faults {
            if let Some(line) = self.culprit(&fault) {
                self.report.blame(line, Problem::Board(fault));
            }
        }
        Err(self.report.into_error(file))
    }

    fn plan(&self) -> BoardPlan {
        // Without the ends, the jumps can still be checked against each other.
        let (start, goal) = self.ends.map_or((Square(0), Square::MAX), |ends| (ends.0, ends.1));
        BoardPlan { start, goal, jumps: self.jumps.iter().map(|&(jump, _)| jump).collect() }
    }

    fn swapped(&self) -> Option<Remark> {
        let backwards = |(jump, _): &(Jump, Line)| match jump.kind {
            JumpKind::Snake => jump.to > jump.from,
            JumpKind::Ladder => jump.to < jump.from,
        };
        let line_of = |kind| self.jumps.iter().find(|j| j.0.kind == kind).map(|j| j.1.number);
        let (snakes, ladders) = (line_of(JumpKind::Snake)?, line_of(JumpKind::Ladder)?);
        self.jumps.iter().all(backwards).then_some(Remark::Swapped { snakes, ladders })
    }

    /// The text that caused `fault`.
    fn culprit(&self, fault: &BoardFault) -> Option<Line<'a>> {
        let mut jumps = self.jumps.iter();
        let jump = match fault {
            BoardFault::FromStart(_) | BoardFault::FromGoal(_) if self.ends.is_none() => None,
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
        jump.map(|j| j.1).or(self.ends.map(|ends| ends.2))
    }
}
