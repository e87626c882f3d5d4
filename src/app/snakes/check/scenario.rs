//! One scripted game: its input, and the answers that are right.

use std::collections::BTreeMap;

use crate::app::check::{Difference, Fault, Submission};
use crate::engine::Face;
use crate::files::write_board;
use crate::snakes::{BoardPlan, Finish, Happening, Jump, Rules, SnakesBoard, Square, Token};

pub(super) struct Scenario {
    pub(super) start: u16,
    pub(super) goal: u16,
    pub(super) jumps: Vec<Jump>,
    pub(super) finish: Finish,
    pub(super) names: &'static str,
    /// The rolls that only bring the tokens to where the rule can be tried.
    pub(super) lead_up: &'static str,
    pub(super) dice: &'static str,
}

/// One way to settle what the exercise leaves open. The engine says yes to all three.
#[derive(Clone, Copy)]
struct Reading {
    third_six_ends_the_turn: bool,
    freeing_six_moves: bool,
    freeing_six_rolls_again: bool,
}

impl Reading {
    /// All eight, beginning with the engine's.
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            third_six_ends_the_turn: bits & 4 == 0,
            freeing_six_moves: bits & 2 == 0,
            freeing_six_rolls_again: bits & 1 == 0,
        })
    }
}

impl Scenario {
    pub(super) fn new(jumps: &[Jump], dice: &'static str) -> Self {
        let (jumps, finish) = (jumps.to_vec(), Finish::Reach);
        Self { start: 1, goal: 64, jumps, finish, names: "Ana,Luis", lead_up: "", dice }
    }

    pub(super) fn input(&self) -> String {
        let finish = if self.finish == Finish::Exact { "exact" } else { "reach" };
        let dice: Vec<_> = self.rolls().map(|face| face.pips().to_string()).collect();
        format!("{}{finish}\n{}\n{}\n", write_board(&self.board()), self.names, dice.join(","))
    }

    /// Compares the line after each roll, and leaves any talk of a winner to `win`.
    pub(super) fn try_rolls(&self, program: &mut Submission) -> Result<(), Fault> {
        let mut lines = program.answer(&self.input())?;
        lines.retain(|line| !is_winner(line));
        self.compare(&lines, program)
    }

    pub(super) fn try_to_the_end(&self, program: &mut Submission) -> Result<(), Fault> {
        self.compare(&program.answer(&self.input())?, program)
    }

    /// Whether each of `lines` adds its roll to that player's square, or to the last one printed.
    pub(super) fn adds_up(&self, lines: &[String]) -> bool {
        let lines: Vec<_> = lines.iter().filter(|line| !is_winner(line)).collect();
        let mut squares: BTreeMap<_, _> =
            self.names.split(',').map(|it| (it, self.start)).collect();
        let mut last = self.start;
        let follows = |(line, face): (&&String, Face)| {
            let (name, square) = line.split_once(' ')?;
            let (own, square) = (squares.get_mut(name)?, square.parse::<u16>().ok()?);
            let from = square.checked_sub(face.pips().into())?;
            [*own, last].contains(&from).then(|| (*own, last) = (square, square))
        };
        lines.len() == self.rolls().count()
            && lines.iter().zip(self.rolls()).map(follows).all(|it| it.is_some())
    }

    fn compare(&self, lines: &[String], program: &Submission) -> Result<(), Fault> {
        let fair: Vec<_> = Reading::all().map(|reading| self.answer(reading)).collect();
        let Some(difference) = Difference::from_nearest(&fair, lines) else { return Ok(()) };
        let (lang, line) = (program.lang, difference.line);
        // The rolls that are left over after a win have no line.
        let was_rolled = fair[0].get(line - 1).is_some_and(|it| !is_winner(it));
        let reason = match self.rolls().nth(line - 1) {
            Some(face) if was_rolled => lang.roll_differs(line, face.pips()),
            _ => lang.check_line_differs(line),
        };
        let mut fault = Fault::wrong(&self.input(), reason, Some(difference));
        fault.is_early = line <= faces(self.lead_up).count();
        Err(fault)
    }

    /// The engine plays each roll, and `reading` changes only what the exercise leaves open.
    fn answer(&self, reading: Reading) -> Vec<String> {
        let (board, rules) = (self.board(), Rules { finish: self.finish, ..Rules::default() });
        let names: Vec<_> = self.names.split(',').collect();
        let mut tokens = vec![Token::on(board.start()); names.len()];
        let (mut turn, mut lines) = (0, Vec::new());
        for face in self.rolls() {
            let mut rolled = rules.step(&board, tokens[turn], face);
            if rolled.happenings.contains(&Happening::Locked) {
                rolled.rolls_again = !reading.third_six_ends_the_turn;
            } else if rolled.happenings.contains(&Happening::Unlocked) {
                let square =
                    if reading.freeing_six_moves { rolled.token.square } else { board.start() };
                (rolled.token, rolled.rolls_again) =
                    (Token::on(square), reading.freeing_six_rolls_again);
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
        faces(self.lead_up).chain(faces(self.dice))
    }

    #[expect(clippy::expect_used, reason = "the boards are constants, and the tests play them all")]
    fn board(&self) -> SnakesBoard {
        let (start, goal) = (Square(self.start), Square(self.goal));
        SnakesBoard::new(&BoardPlan { start, goal, jumps: self.jumps.clone() })
            .expect("a valid board")
    }
}

fn faces(dice: &str) -> impl Iterator<Item = Face> {
    dice.split(',').filter_map(|pips| Face::new(pips.parse().ok()?))
}

fn is_winner(line: &str) -> bool {
    line.starts_with("winner")
}
