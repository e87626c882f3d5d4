//! One scripted game: its input, and the check of an answer.

use std::collections::BTreeMap;

use super::play::{Play, Reading, Roll};
use super::shortening;
use crate::app::check::{Difference, Fault, Script, Submission};
use crate::app::files::write_board;
use crate::app::text::{Lang, messages};
use crate::engine::Face;
use crate::snakes::{BoardPlan, Finish, Jump, SnakesBoard, Square};

#[derive(Clone)]
pub(super) struct Scenario {
    pub(super) start: u16,
    pub(super) goal: u16,
    pub(super) jumps: Vec<Jump>,
    pub(super) finish: Finish,
    pub(super) names: &'static [&'static str],
    pub(super) dice: Vec<Face>,
    /// How many of the first rolls only bring the tokens to where a rule can be tested.
    pub(super) opening_rolls: usize,
}

impl Scenario {
    /// Creates a game for Ana and Luis, from square 1 to square 64.
    pub(super) fn new(jumps: &[Jump], dice: &str) -> Self {
        Self {
            start: 1,
            goal: 64,
            jumps: jumps.to_vec(),
            finish: Finish::Reach,
            names: &["Ana", "Luis"],
            dice: faces(dice),
            opening_rolls: 0,
        }
    }

    /// Puts the rolls of `opening` before the others.
    pub(super) fn after(self, opening: &str) -> Self {
        let opening = faces(opening);
        Self { opening_rolls: opening.len(), dice: [opening, self.dice].concat(), ..self }
    }

    /// Checks the line that follows each roll. Ignores any line about a winner, which `win` tests.
    pub(super) fn check_rolls(&self, program: &mut Submission) -> Result<(), Fault> {
        let mut lines = program.answer(&self.input())?;
        lines.retain(|line| !is_winner_line(line));
        self.check_lines(&lines, program.lang)
    }

    /// Checks every line, including the winner.
    pub(super) fn check_whole_game(&self, program: &mut Submission) -> Result<(), Fault> {
        let lines = program.answer(&self.input())?;
        self.check_lines(&lines, program.lang)
    }

    fn check_lines(&self, lines: &[String], lang: Lang) -> Result<(), Fault> {
        self.check(lines, lang).map_err(|mut fault| {
            fault.is_early = fault.line().is_some_and(|line| line <= self.opening_rolls);
            fault
        })
    }

    /// Returns `true` if each of `lines` adds its roll either to that player's square or to the
    /// last square printed.
    pub(super) fn squares_follow_rolls(&self, lines: &[String]) -> bool {
        let lines: Vec<_> = lines.iter().filter(|line| !is_winner_line(line)).collect();
        if lines.len() != self.dice.len() {
            return false;
        }
        let mut squares: BTreeMap<_, _> =
            self.names.iter().map(|&name| (name, self.start)).collect();
        let mut last_square = self.start;
        for (line, face) in lines.iter().zip(&self.dice) {
            let Some((name, number)) = line.split_once(' ') else { return false };
            let Some(player_square) = squares.get_mut(name) else { return false };
            let Ok(square) = number.parse::<u16>() else { return false };
            let pips = u16::from(face.pips());
            if square != *player_square + pips && square != last_square + pips {
                return false;
            }
            *player_square = square;
            last_square = square;
        }
        true
    }

    /// Returns the rolls of the game. The dice that are left over after a win are not rolled.
    pub(super) fn rolls(&self, reading: Reading) -> Vec<Roll> {
        Play::new(self, &self.board(), reading).roll_all(&self.dice)
    }

    #[expect(clippy::expect_used, reason = "a board is a constant, or is drawn to be valid")]
    pub(super) fn board(&self) -> SnakesBoard {
        let plan = BoardPlan {
            start: Square(self.start),
            goal: Square(self.goal),
            jumps: self.jumps.clone(),
        };
        SnakesBoard::new(&plan).expect("a valid board")
    }
}

impl Script for Scenario {
    type Reading = Reading;

    fn readings() -> Vec<Reading> {
        Reading::all()
    }

    fn input(&self) -> String {
        let board = write_board(&self.board());
        let finish = if self.finish == Finish::Exact { "exact" } else { "reach" };
        let dice: Vec<_> = self.dice.iter().map(|face| face.pips().to_string()).collect();
        format!("{board}{finish}\n{}\n{}\n", self.names.join(","), dice.join(","))
    }

    fn difference(&self, reading: Reading, lines: &[String]) -> Option<Difference> {
        let mut expected = Vec::new();
        for roll in self.rolls(reading) {
            let name = self.names[roll.seat];
            expected.push(format!("{name} {}", roll.after.square));
            if roll.wins {
                expected.push(format!("winner {name}"));
            }
        }
        let lines: Vec<_> = lines.iter().map(|line| without_padding(line)).collect();
        Difference::between(&expected, &lines)
    }

    fn describe(&self, reading: Reading, difference: &Difference, lang: Lang) -> String {
        match self.rolls(reading).get(difference.line - 1) {
            Some(roll) => lang.roll_differs(difference.line, roll.face.pips()),
            None => difference.default_reason(lang),
        }
    }

    fn smaller_games(&self, reading: Reading, wrong_line: Option<usize>) -> Vec<Self> {
        shortening::smaller_games(self, reading, wrong_line)
    }
}

fn faces(dice: &str) -> Vec<Face> {
    dice.split(',').filter_map(|pips| Face::new(pips.parse().ok()?)).collect()
}

/// Returns `line` without any zeros before its square, so that `Ana 04` becomes `Ana 4`.
fn without_padding(line: &str) -> String {
    match line.split_once(" 0") {
        Some((name, square)) if !square.is_empty() => format!("{name} {square}"),
        _ => line.to_owned(),
    }
}

fn is_winner_line(line: &str) -> bool {
    line.starts_with("winner")
}

messages! {
    roll_differs(roll: usize, pips: u8) {
        es: "La línea de la tirada {roll}, un {pips}, es distinta.",
        en: "The line for roll {roll}, a {pips}, differs.",
    }
}
