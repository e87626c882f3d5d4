//! A whole game: the board, the tokens and the die.

use std::error::Error;
use std::fmt;

use super::turn::Players;
use super::{BoardFault, Rolled, Rules, SnakesBoard, Square, Token, Turn};
use crate::engine::{Choice, Computer, Die, Face, Game, Name, Player, Seat, Status, Throw};

/// A game of Snakes and Ladders.
///
/// In Java: `SerpientesYEscaleras`.
#[derive(Clone, Debug)]
pub struct Snakes {
    race: Race,
    die: Box<dyn Die>,
    /// The next roll. The die is rolled one move early, and the players cannot see the result.
    /// That lets `fix_chance` return the roll without changing the game.
    next_throw: Throw,
}

impl Snakes {
    /// The maximum number of players.
    pub const MAX_PLAYERS: usize = 64;

    /// Creates a game for `seats` players, with every token on the start square.
    pub fn new(
        board: SnakesBoard,
        rules: Rules,
        seats: usize,
        mut die: Box<dyn Die>,
    ) -> Result<Self, StartError> {
        if !(2..=Self::MAX_PLAYERS).contains(&seats) {
            return Err(StartError::Seats(seats));
        }
        rules.check(&board).map_err(StartError::Board)?;

        let players = Players::new(vec![Token::on(board.start()); seats]);
        let next_throw = die.roll();
        let die_is_real = next_throw == Throw::Unseen;
        let race = Race { board, rules, players, die_is_real, has_fault: false };
        Ok(Self { race, die, next_throw })
    }
}

impl Game for Snakes {
    type View = Race;
    type Action = Action;
    type Move = Face;
    type Event = Event;
    type Refusal = Refusal;

    fn view(&self) -> &Race {
        &self.race
    }

    fn status(&self) -> Status {
        let seat = self.race.turn();
        let needs_a_roll = self.race.question().is_none();
        if self.race.is_won() {
            Status::Won(seat)
        } else if self.race.players.are_all_held_forever() {
            // Only custom cells can cause a draw.
            Status::Drawn
        } else if self.race.has_fault || (needs_a_roll && self.next_throw == Throw::RanOut) {
            Status::Stalled
        } else {
            Status::Turn(seat)
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Face, Refusal> {
        // Only custom cells ask questions.
        if let Some(question) = self.race.question() {
            return question.check(action);
        }
        match (action, self.next_throw) {
            (Action::Roll, Throw::Shows(face)) => Ok(face),
            (Action::Report(face), Throw::Unseen) => Ok(face),
            (Action::Roll, Throw::Unseen) => Err(Refusal::FaceNeeded),
            (Action::Report(_), Throw::Shows(_)) => Err(Refusal::FaceNotAllowed),
            (_, Throw::RanOut) => Err(Refusal::RanOut),
        }
    }

    fn apply(&mut self, face: &Face) -> Result<Vec<Event>, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if let Some(question) = self.race.question() {
            // This move is the number of an answer, so it does not use the die.
            question.check(Action::Report(*face))?;
        } else {
            self.next_throw = self.die.roll();
            self.race.die_is_real = self.next_throw == Throw::Unseen;
        }
        let mut events = vec![self.race.play(*face)];

        // Only custom cells make players skip turns. A skipped turn needs no roll, so it is
        // played at once, and `face` is ignored.
        while self.race.next_turn_is_skipped() {
            events.push(self.race.play(*face));
        }
        Ok(events)
    }
}

/// What the players can see: everything except the die's next rolls.
///
/// This is the game's [`View`](Game::View).
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) board: SnakesBoard,
    rules: Rules,
    pub(super) players: Players,
    die_is_real: bool,
    /// Whether an error in a custom cell has stopped the game.
    pub(crate) has_fault: bool,
}

impl Race {
    /// Returns the board.
    pub fn board(&self) -> &SnakesBoard {
        &self.board
    }

    /// Returns the rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns every token. The index of each token is its seat.
    pub fn tokens(&self) -> &[Token] {
        &self.players.tokens
    }

    /// Returns the seat that rolls next, or the winner's seat if the game has been won.
    pub fn turn(&self) -> Seat {
        self.players.current
    }

    /// Returns `true` if a person must type the next roll.
    pub fn die_is_real(&self) -> bool {
        self.die_is_real
    }

    /// Returns `true` if the current player's token is on the final square.
    pub(super) fn is_won(&self) -> bool {
        self.tokens()[self.turn()].square == self.board.goal()
    }

    /// Plays one roll for the current player.
    fn play(&mut self, face: Face) -> Event {
        let seat = self.turn();
        let from = self.tokens()[seat].square;
        let rolled = Turn::play(self.rules, &self.board, &mut self.players, face);
        if rolled.fault().is_some() {
            self.has_fault = true;
        }
        Event { seat, face, from, rolled }
    }
}

impl Player<Snakes> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, race: &Race) -> Choice<Action> {
        if let Some(number) = race.guess_answer() {
            return Choice::Act(Action::Report(number));
        }
        // The computer cannot roll a physical die, so a person rolls for it.
        if race.die_is_real { Choice::Ask } else { Choice::Act(Action::Roll) }
    }
}

/// What a player can ask to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Roll the game's die.
    Roll,
    /// Enter the face that a physical die shows, or the number of an answer to a [question](Race::question).
    Report(Face),
}

/// One roll and its result. With custom cells, it can also be an [answer](Rolled::answer) or a
/// [skipped turn](super::Happening::LostTurn).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The seat of the player who rolled.
    pub seat: Seat,
    /// The face that the die showed.
    pub face: Face,
    /// The token's square before the roll.
    pub from: Square,
    /// The result of the roll.
    pub rolled: Rolled,
}

/// The reason why a roll is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The die is a physical one, so a person must enter its face.
    FaceNeeded,
    /// The program rolls the die, so a person may not enter a face.
    FaceNotAllowed,
    /// The die has no more rolls.
    RanOut,
    /// The game has already ended.
    GameOver,
    /// A custom cell's question must be answered first. It has this many answers.
    AnswerNeeded(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FaceNeeded => write!(f, "Type what the die shows, from 1 to 6."),
            Self::FaceNotAllowed => {
                write!(f, "Press Enter on an empty line to roll, or type 'help'.")
            }
            Self::RanOut => {
                write!(f, "The scripted rolls have run out: the game stops unfinished.")
            }
            Self::GameOver => write!(f, "The game is over."),
            Self::AnswerNeeded(last) => {
                write!(f, "Type the number of an answer, from 1 to {last}.")
            }
        }
    }
}

impl Error for Refusal {}

/// The reason why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The number of players is not from 2 to [`Snakes::MAX_PLAYERS`]. The value is that number.
    Seats(usize),
    /// With the chosen rules, a game on this board might never end.
    Board(BoardFault),
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seats(seats) => {
                let max = Snakes::MAX_PLAYERS;
                write!(f, "the number of players must be from 2 to {max}, not {seats}")
            }
            Self::Board(fault) => fault.fmt(f),
        }
    }
}

impl Error for StartError {}
