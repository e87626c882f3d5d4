//! What a reader has to say: why it refused a file, or what it guessed in order to accept it.

use super::special::SpecialProblem;
use std::mem::discriminant;

use super::foreign::Foreign;
use super::lines::{EMPTY_CELL, Line};
use crate::engine::{Position, Size};
use crate::mines::MapError;
use crate::shell::io::FileError;
use crate::shell::text::{Localized, clipped, printable};
use crate::snakes::{BoardFault, Square};

/// What a file held, and what its owner should be told about how it was read.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    /// The board, the map or the position.
    pub value: T,
    /// Usually none.
    pub notices: Vec<Notice>,
}

/// Something that a reader guessed or passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(crate) file: String,
    pub(crate) remark: Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// The line and its text, and the role that it was given.
    Doubt(u32, String, Doubt),
    Counted(Square, Square),
    EmptyCells(Size),
    ColumnFirst,
    Swapped {
        snakes: u32,
        ladders: u32,
    },
    SeveralMaps(usize),
    JoinedBlocks(usize),
    SeveralPositions(usize),
    JoinedPosition(usize),
    HiddenSigns,
}

/// How a line was taken, where it could have been meant otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Title,
    TextAround,
    Comment,
    Label,
    Ends,
    LikeEnds,
    Counts,
    Direction,
    Pairs,
    Players,
    Header,
    Numbering,
    Loss,
    Mine(char),
    Unnumbered(Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cause {
    /// The line, and the offending text on it.
    place: Option<(u32, String)>,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    // Any file.
    Special(SpecialProblem),
    Foreign(Foreign),
    // A board.
    NoBoard,
    TooLongForABoard,
    EndsMissing,
    EndsCount(usize),
    NotTheEnds(Square, Square),
    SeveralBoards,
    OnlyADrawing,
    CountExpected,
    WrongCount { stated: usize, found: usize },
    NotASquare,
    NotAPosition,
    OffTheGrid,
    NoSuchSquare,
    Unpaired(Option<Square>),
    Board(BoardFault),
    // A map.
    NoMap,
    NoMines,
    SeveralMaps(usize),
    PositionHeader,
    InProgress(Position, char),
    NotACell(Position, char),
    NotARow,
    Ragged { row: usize, found: usize, expected: usize },
    WrongSize { stated: Size, found: Size },
    WrongMines { stated: usize, found: usize },
    ColumnNumbers,
    RowNumber(usize),
    Map(MapError),
    // A position.
    NoPosition,
    MinesNeeded,
    MinesDiffer { stated: usize, given: usize },
    NotATile(Position, char),
    ShowsMine(Position, char),
    OutsidePosition,
}

/// What one way of reading a file has found so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Report {
    causes: Vec<Cause>,
    unlisted: usize,
    remarks: Vec<Remark>,
    has_skipped_text: bool,
}

impl Report {
    /// Past this, the file is not what it was taken for, and a longer list would not help.
    const MOST_LISTED: usize = 200;

    /// Past this, the causes of one kind are most likely one mistake, and are only counted.
    const MOST_ALIKE: usize = 3;

    /// A report of one `problem`, on `line`.
    pub fn of(line: Line, problem: Problem) -> Self {
        let mut report = Self::default();
        report.blame(line, problem);
        report
    }

    /// A report of one `problem`, with the file as a whole.
    pub fn whole(problem: Problem) -> Self {
        Self { causes: vec![Cause { place: None, problem }], ..Self::default() }
    }

    /// Records `problem` against the text of `line`.
    pub fn blame(&mut self, line: Line, problem: Problem) {
        let is_alike = |cause: &&Cause| discriminant(&cause.problem) == discriminant(&problem);
        let most = match problem {
            Problem::Board(_) => Self::MOST_LISTED,
            _ => Self::MOST_ALIKE,
        };
        if self.causes.iter().filter(is_alike).count() < most {
            self.causes.push(Cause { place: Some((line.number, excerpt(line.text))), problem });
        } else {
            self.unlisted += 1;
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    /// Tells how `line` was taken, unless that has been told of enough others.
    pub fn doubt(&mut self, line: Line, doubt: Doubt) {
        let is_alike = |remark: &&Remark| matches!(remark, Remark::Doubt(.., d) if *d == doubt);
        if self.remarks.iter().filter(is_alike).count() < Self::MOST_ALIKE {
            self.remark(Remark::Doubt(line.number, excerpt(line.text), doubt));
        }
    }

    /// Tells of the first line that lies around the grids, which speaks for the rest.
    pub fn skip_text(&mut self, line: Line) {
        if !std::mem::replace(&mut self.has_skipped_text, true) {
            self.doubt(line, Doubt::TextAround);
        }
    }

    pub fn take_remarks(&mut self, other: &mut Self) {
        self.remarks.append(&mut other.remarks);
    }

    pub fn has_remarks(&self) -> bool {
        !self.remarks.is_empty()
    }

    pub fn faults(&self) -> usize {
        self.causes.len() + self.unlisted
    }

    /// `value` with its notices if nothing was blamed, or else the refusal.
    pub fn conclude<T>(self, file: &str, value: T) -> Result<Loaded<T>, FileError> {
        if self.faults() > 0 {
            return Err(self.into_error(file));
        }
        Ok(Loaded { value, notices: self.into_notices(file) })
    }

    pub fn into_notices(self, file: &str) -> Vec<Notice> {
        self.remarks.into_iter().map(|remark| Notice { file: file.to_owned(), remark }).collect()
    }

    pub fn into_error(self, file: &str) -> FileError {
        let Self { mut causes, unlisted, mut remarks, .. } = self;
        // Of the doubts, only a skipped title may explain a refusal.
        remarks.retain(|remark| !matches!(remark, Remark::Doubt(.., d) if *d != Doubt::Title));
        causes.sort_by_key(|cause| cause.place.as_ref().map(|&(line, _)| line));
        let file = printable(file);
        FileError::from_message(|lang| {
            let mut lines = Vec::new();
            for Cause { place, problem } in &causes {
                let problem = problem.text(lang);
                lines.push(match place {
                    Some((number, text)) => {
                        format!("{file}, {}: {problem}", lang.file_line(*number, &printable(text)))
                    }
                    None => format!("{file}: {problem}"),
                });
            }
            if unlisted > 0 {
                lines.push(format!("{file}: {}", lang.file_more_faults(unlisted)));
            }
            for remark in &remarks {
                lines.push(format!("{file}: {}", remark.text(lang)));
            }
            lines.join("\n")
        })
    }
}

/// As much of `text` as a message has room for.
fn excerpt(text: &str) -> String {
    clipped(text, 73).replace('\t', " ").replace(EMPTY_CELL, "")
}
