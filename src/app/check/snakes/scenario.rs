//! One scripted game: its input, its right answer, and its smaller versions.
//!
//! The core's rules play each roll, and a [`Reading`] changes only the points that the handout
//! leaves open.

use std::collections::BTreeMap;

use crate::app::check::fault::{Difference, Fault};
use crate::app::check::judge::Script;
use crate::app::check::submission::Submission;
use crate::app::files::write_board;
use crate::app::text::{Lang, messages};
use crate::engine::Face;
use crate::snakes::{
    BoardPlan, Finish, Happening, Jump, JumpKind, Rules, SnakesBoard, Square, Token,
};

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
        self.check_rolls_unless(program, |_, _| false)
    }

    /// Like `check_rolls`, but lets a mistake pass if it `is_for_another_rule`. That function gets
    /// the lines, and the number of the first wrong one.
    pub(super) fn check_rolls_unless(
        &self,
        program: &mut Submission,
        is_for_another_rule: impl Fn(&[String], usize) -> bool,
    ) -> Result<(), Fault> {
        let lang = program.lang;
        let verdict = program.check(&self.input(), |printed| {
            let mut lines = printed.to_vec();
            lines.retain(|line| !line.starts_with("winner"));
            match self.check_unfinished(&lines, printed, lang) {
                Err(fault) if fault.line().is_some_and(|it| is_for_another_rule(&lines, it)) => {
                    Ok(())
                }
                verdict => verdict,
            }
        });
        verdict.map_err(|fault| self.mark_if_early(fault))
    }

    /// Checks every line, including the winner.
    pub(super) fn check_whole_game(&self, program: &mut Submission) -> Result<(), Fault> {
        let lang = program.lang;
        let verdict = program.check(&self.input(), |lines| self.check(lines, lang));
        verdict.map_err(|fault| self.mark_if_early(fault))
    }

    fn mark_if_early(&self, mut fault: Fault) -> Fault {
        fault.is_early |= fault.line().is_some_and(|line| line <= self.opening_rolls);
        fault
    }

    /// Returns `true` if each of `lines` adds its roll either to that player's square or to the
    /// last square printed.
    pub(super) fn squares_follow_rolls(&self, lines: &[String]) -> bool {
        if lines.len() < self.dice.len() {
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
    fn rolls(&self, reading: Reading) -> Vec<Roll> {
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
        let length = self.dice.len();
        let mut games = Vec::new();
        // First find out where the mistake is, so that it comes at the end of the self.
        let lengths = match wrong_line {
            Some(line) => vec![line],
            None => vec![length / 4, length / 2, length * 3 / 4],
        };
        for shorter in lengths.into_iter().filter(|shorter| (1..length).contains(shorter)) {
            games.push(Scenario { dice: self.dice[..shorter].to_vec(), ..self.clone() });
        }

        let rolls = self.rolls(reading);
        games.extend(with_two_players(self, &rolls));
        for last_dice in [2, 4, 8, 16, 32] {
            games.extend(without_the_middle(self, &rolls, reading, last_dice));
        }
        games.push(without_unused_jumps(self, &rolls));
        games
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

/// Keeps only the two players who rolled last. Tokens never affect each other, so theirs move as
/// they did before.
fn with_two_players(game: &Scenario, rolls: &[Roll]) -> Option<Scenario> {
    let last = rolls.last()?.seat;
    let previous = rolls.iter().rfind(|roll| roll.seat != last)?.seat;
    let kept = rolls.iter().filter(|roll| roll.seat == last || roll.seat == previous);
    let mut dice: Vec<_> = kept.map(|roll| roll.face).collect();
    dice.extend(&game.dice[rolls.len()..]);
    Some(Scenario { names: &game.names[..2], dice, ..game.clone() })
}

/// Keeps the `last_dice`, and as few of the first dice as lead to the same kind of ending.
fn without_the_middle(
    game: &Scenario,
    rolls: &[Roll],
    reading: Reading,
    last_dice: usize,
) -> Option<Scenario> {
    let first_kept = rolls.len().checked_sub(last_dice)?;
    let ending = &game.dice[first_kept..];
    let board = game.board();
    let mut play = Play::new(game, &board, reading);
    for (count, roll) in rolls[..first_kept].iter().enumerate() {
        let new_rolls = play.clone().roll_all(ending);
        let mut last_two = new_rolls.iter().rev().zip(rolls.iter().rev()).take(2);
        if new_rolls.len() == last_dice && last_two.all(|(new, old)| are_alike(new, old)) {
            let dice = [&game.dice[..count], ending].concat();
            return Some(Scenario { dice, ..game.clone() });
        }
        play.apply(roll);
    }
    None
}

/// Returns `true` if the same rules apply to both rolls.
fn are_alike(a: &Roll, b: &Roll) -> bool {
    a.happenings == b.happenings && a.before.sixes == b.before.sixes && a.wins == b.wins
}

/// Removes the jumps that no token lands on.
fn without_unused_jumps(game: &Scenario, rolls: &[Roll]) -> Scenario {
    let is_used = |square| rolls.iter().any(|roll| roll.target() == square);
    let mut jumps = game.jumps.clone();
    jumps.retain(|jump| is_used(jump.from.0));
    // The handout promises at least one of each kind.
    for kind in [JumpKind::Snake, JumpKind::Ladder] {
        if jumps.iter().all(|jump| jump.kind != kind) {
            jumps.extend(game.jumps.iter().find(|jump| jump.kind == kind));
        }
    }
    Scenario { jumps, ..game.clone() }
}

/// One way to settle the open points. In the core, every field is `true`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    third_six_ends_the_turn: bool,
    freeing_six_moves: bool,
    freeing_six_rolls_again: bool,
    /// Whether the six that frees a token is the first of the next three.
    freeing_six_counts: bool,
    /// Whether a six that goes past the final square, under `exact`, ends the turn.
    overshooting_six_ends_the_turn: bool,
    /// Whether a ladder that ends on a snake's head takes that snake too.
    snake_follows_ladder: bool,
    /// Whether a snake that ends on a ladder's start takes that ladder too.
    ladder_follows_snake: bool,
}

impl Reading {
    /// Returns all the combinations, beginning with the core's.
    fn all() -> Vec<Self> {
        // Each of the seven bits of a number decides one field.
        let from_bits = |bits: u8| {
            let is_zero = |bit: u8| bits & (1 << bit) == 0;
            Self {
                third_six_ends_the_turn: is_zero(0),
                freeing_six_moves: is_zero(1),
                freeing_six_rolls_again: is_zero(2),
                freeing_six_counts: is_zero(3),
                overshooting_six_ends_the_turn: is_zero(4),
                snake_follows_ladder: is_zero(5),
                ladder_follows_snake: is_zero(6),
            }
        };
        (0..128).map(from_bits).collect()
    }
}

/// One roll and its result.
pub(super) struct Roll {
    pub(super) seat: usize,
    pub(super) face: Face,
    pub(super) before: Token,
    pub(super) after: Token,
    /// What happened under the core's reading, apart from the walk.
    pub(super) happenings: Vec<Happening>,
    pub(super) wins: bool,
    rolls_again: bool,
}

impl Roll {
    /// Returns the square that the die points to, which may be past the final square.
    pub(super) fn target(&self) -> u16 {
        self.before.square.0 + u16::from(self.face.pips())
    }
}

/// A game in progress.
#[derive(Clone)]
pub(super) struct Play<'a> {
    board: &'a SnakesBoard,
    rules: Rules,
    reading: Reading,
    tokens: Vec<Token>,
    seat: usize,
}

impl<'a> Play<'a> {
    /// Starts the game of `scenario`, whose board is `board`.
    pub(super) fn new(scenario: &Scenario, board: &'a SnakesBoard, reading: Reading) -> Self {
        let rules = Rules { finish: scenario.finish, ..Rules::default() };
        let tokens = vec![Token::on(board.start()); scenario.names.len()];
        Self { board, rules, reading, tokens, seat: 0 }
    }

    /// Returns what would happen if the current player rolled `face`.
    pub(super) fn preview(&self, face: Face) -> Roll {
        let reading = self.reading;
        let before = self.tokens[self.seat];
        let rolled = self.rules.step(self.board, before, face);
        let mut after = rolled.token;
        let mut happenings = rolled.happenings;
        happenings.retain(|happening| !matches!(happening, Happening::Walked(_)));

        match happenings[..] {
            [Happening::Unlocked, ..] if !reading.freeing_six_moves => after.square = before.square,
            [.., Happening::Climbed(top), Happening::Slid(_)] if !reading.snake_follows_ladder => {
                after.square = top;
            }
            [.., Happening::Slid(tail), Happening::Climbed(_)] if !reading.ladder_follows_snake => {
                after.square = tail;
            }
            _ => {}
        }
        let is_six = face == Face::SIX;
        let rolls_again = match happenings[..] {
            [Happening::Locked] => !reading.third_six_ends_the_turn,
            [Happening::Unlocked, ..] => reading.freeing_six_rolls_again,
            [Happening::Overshot(_)] => is_six && !reading.overshooting_six_ends_the_turn,
            _ => is_six,
        };
        after.sixes = match happenings[..] {
            [Happening::Locked] => 0,
            [Happening::Unlocked, ..] => u8::from(reading.freeing_six_counts),
            _ if rolls_again => before.sixes + 1,
            _ => 0,
        };
        let wins = after.square == self.board.goal();
        Roll { seat: self.seat, face, before, after, happenings, wins, rolls_again }
    }

    /// Makes a roll that [`preview`](Self::preview) returned.
    pub(super) fn apply(&mut self, roll: &Roll) {
        self.tokens[self.seat] = roll.after;
        if !roll.rolls_again {
            self.seat = (self.seat + 1) % self.tokens.len();
        }
    }

    /// Rolls the `dice` until they run out or a player wins.
    fn roll_all(mut self, dice: &[Face]) -> Vec<Roll> {
        let mut rolls = Vec::new();
        for &face in dice {
            let roll = self.preview(face);
            self.apply(&roll);
            let is_over = roll.wins;
            rolls.push(roll);
            if is_over {
                break;
            }
        }
        rolls
    }
}

messages! {
    roll_differs(roll: usize, pips: u8) {
        es: "La línea de la tirada {roll}, un {pips}, es distinta.",
        en: "The line for roll {roll}, a {pips}, differs.",
    }
}
