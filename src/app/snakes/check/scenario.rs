//! One scripted game: its input, and the answers that are right.

use std::collections::BTreeMap;

use crate::app::check::{Difference, Fault, Submission};
use crate::engine::Face;
use crate::files::write_board;
use crate::shell::text::{Lang, messages};
use crate::snakes::{BoardPlan, Finish, Happening, Jump, Rules, SnakesBoard, Square, Token};

pub(super) struct Scenario {
    pub(super) start: u16,
    pub(super) goal: u16,
    pub(super) jumps: Vec<Jump>,
    pub(super) finish: Finish,
    pub(super) names: &'static str,
    /// The rolls that only bring the tokens to where the rule can be tested.
    pub(super) opening_dice: &'static str,
    pub(super) dice: &'static str,
}

/// One interpretation of the points that the exercise leaves open. In the core, all three are true.
#[derive(Clone, Copy)]
struct Reading {
    third_six_ends_the_turn: bool,
    freeing_six_moves: bool,
    freeing_six_rolls_again: bool,
}

impl Reading {
    /// Returns all eight readings, beginning with the core's.
    fn all() -> Vec<Self> {
        let mut readings = Vec::new();
        for third_six_ends_the_turn in [true, false] {
            for freeing_six_moves in [true, false] {
                for freeing_six_rolls_again in [true, false] {
                    readings.push(Self {
                        third_six_ends_the_turn,
                        freeing_six_moves,
                        freeing_six_rolls_again,
                    });
                }
            }
        }
        readings
    }
}

impl Scenario {
    /// Creates a game for Ana and Luis, from square 1 to square 64.
    pub(super) fn new(jumps: &[Jump], dice: &'static str) -> Self {
        Self {
            start: 1,
            goal: 64,
            jumps: jumps.to_vec(),
            finish: Finish::Reach,
            names: "Ana,Luis",
            opening_dice: "",
            dice,
        }
    }

    /// Returns the text that the program gets on its standard input.
    pub(super) fn input(&self) -> String {
        let finish = if self.finish == Finish::Exact { "exact" } else { "reach" };
        let dice: Vec<_> = self.rolls().map(|face| face.pips().to_string()).collect();
        format!("{}{finish}\n{}\n{}\n", write_board(&self.board()), self.names, dice.join(","))
    }

    /// Checks the line that follows each roll. Ignores any line about a winner, which `win` tests.
    pub(super) fn check_rolls(&self, program: &mut Submission) -> Result<(), Fault> {
        let mut lines = program.answer(&self.input())?;
        lines.retain(|line| !is_winner_line(line));
        self.compare(&lines, program.lang)
    }

    /// Checks every line, including the winner.
    pub(super) fn check_whole_game(&self, program: &mut Submission) -> Result<(), Fault> {
        let lines = program.answer(&self.input())?;
        self.compare(&lines, program.lang)
    }

    /// Returns `true` if each of `lines` adds its roll either to that player's square or to the
    /// last square printed.
    pub(super) fn squares_follow_rolls(&self, lines: &[String]) -> bool {
        let lines: Vec<_> = lines.iter().filter(|line| !is_winner_line(line)).collect();
        if lines.len() != self.rolls().count() {
            return false;
        }
        let mut squares: BTreeMap<_, _> =
            self.names.split(',').map(|name| (name, self.start)).collect();
        let mut last_square = self.start;
        for (line, face) in lines.iter().zip(self.rolls()) {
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

    /// Fails unless `lines` are the right answer under one of the readings.
    fn compare(&self, lines: &[String], lang: Lang) -> Result<(), Fault> {
        let accepted: Vec<_> =
            Reading::all().into_iter().map(|reading| self.answer(reading)).collect();
        let Some(difference) = Difference::from_nearest(&accepted, lines) else { return Ok(()) };
        let line = difference.line;
        // The rolls that are left over after a win have no line.
        let was_rolled = accepted[0].get(line - 1).is_some_and(|text| !is_winner_line(text));
        let reason = match self.rolls().nth(line - 1) {
            Some(face) if was_rolled => lang.roll_differs(line, face.pips()),
            _ => difference.default_reason(lang),
        };
        let mut fault = Fault::wrong(&self.input(), reason, Some(difference));
        fault.is_early = line <= faces(self.opening_dice).count();
        Err(fault)
    }

    /// Returns the right answer. The core's rules play each roll, and `reading` changes only the
    /// points that the exercise leaves open.
    fn answer(&self, reading: Reading) -> Vec<String> {
        let board = self.board();
        let rules = Rules { finish: self.finish, ..Rules::default() };
        let names: Vec<_> = self.names.split(',').collect();
        let mut tokens = vec![Token::on(board.start()); names.len()];
        let mut turn = 0;
        let mut lines = Vec::new();
        for face in self.rolls() {
            let mut rolled = rules.step(&board, tokens[turn], face);
            if rolled.happenings.contains(&Happening::Locked) {
                rolled.rolls_again = !reading.third_six_ends_the_turn;
            } else if rolled.happenings.contains(&Happening::Unlocked) {
                let square =
                    if reading.freeing_six_moves { rolled.token.square } else { board.start() };
                rolled.token = Token::on(square);
                rolled.rolls_again = reading.freeing_six_rolls_again;
            }
            tokens[turn] = rolled.token;
            lines.push(format!("{} {}", names[turn], rolled.token.square));
            if rolled.token.square == board.goal() {
                lines.push(format!("winner {}", names[turn]));
                break;
            }
            if !rolled.rolls_again {
                turn = (turn + 1) % names.len();
            }
        }
        lines
    }

    fn rolls(&self) -> impl Iterator<Item = Face> {
        faces(self.opening_dice).chain(faces(self.dice))
    }

    #[expect(clippy::expect_used, reason = "the boards are constants, and the tests play them all")]
    fn board(&self) -> SnakesBoard {
        let plan = BoardPlan {
            start: Square(self.start),
            goal: Square(self.goal),
            jumps: self.jumps.clone(),
        };
        SnakesBoard::new(&plan).expect("a valid board")
    }
}

fn faces(dice: &str) -> impl Iterator<Item = Face> {
    dice.split(',').filter_map(|pips| Face::new(pips.parse().ok()?))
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
