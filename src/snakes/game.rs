//! A whole game: the board, the tokens and the die.

use std::error::Error;
use std::fmt;

use super::custom::CustomState;
use super::{Action, BoardFault, Event, Refusal, Rules, SnakesBoard, Token};
use crate::engine::{Choice, Computer, Die, Face, Game, Name, Player, Seat, Status, Throw};

/// A game of Snakes and Ladders.
///
/// In Java: `SerpientesYEscaleras`.
#[derive(Clone, Debug)]
pub struct Snakes {
    pub(super) race: Race,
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
        die: Box<dyn Die>,
    ) -> Result<Self, StartError> {
        if board.has_custom_code() {
            return Err(StartError::CustomSquares);
        }
        Self::on_any_board(board, rules, seats, die)
    }

    pub(super) fn on_any_board(
        board: SnakesBoard,
        rules: Rules,
        seats: usize,
        die: Box<dyn Die>,
    ) -> Result<Self, StartError> {
        if !(2..=Self::MAX_PLAYERS).contains(&seats) {
            return Err(StartError::Seats(seats));
        }
        // This method, in `states.rs`, checks that no token can get stuck before the goal.
        rules.check(&board).map_err(StartError::Board)?;

        let race = Race::new(board, rules, seats);
        let mut game = Self { race, die, next_throw: Throw::Unseen };
        game.prepare_next_roll();
        Ok(game)
    }

    pub(super) fn prepare_next_roll(&mut self) {
        self.next_throw = self.die.roll();
        self.race.die_is_real = self.next_throw == Throw::Unseen;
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
        if self.race.is_won() {
            Status::Won(self.race.turn)
        } else if self.next_throw == Throw::RanOut {
            Status::Stalled
        } else {
            Status::Turn(self.race.turn)
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Face, Refusal> {
        match (action, self.next_throw) {
            (Action::Roll, Throw::Shows(face)) => Ok(face),
            (Action::Report(face), Throw::Unseen) => Ok(face),
            (Action::Roll, Throw::Unseen) => Err(Refusal::FaceNeeded),
            (Action::Report(_), Throw::Shows(_)) => Err(Refusal::FaceNotAllowed),
            (Action::Answer(_), _) => Err(Refusal::NoQuestion),
            (_, Throw::RanOut) => Err(Refusal::RanOut),
        }
    }

    fn apply(&mut self, face: &Face) -> Result<Vec<Event>, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        self.prepare_next_roll();

        let race = &mut self.race;
        let seat = race.turn;
        let token = race.tokens[seat];
        let rolled = race.rules.step(&race.board, token, *face);
        race.tokens[seat] = rolled.token;

        // The die goes to the next player, unless this one has won or rolls again.
        if !race.is_won() && !rolled.rolls_again {
            race.turn = (seat + 1) % race.tokens.len();
        }
        Ok(vec![Event { seat, face: *face, from: token.square, rolled }])
    }
}

/// What the players can see: everything except the die's next rolls.
///
/// This is the game's [`View`](Game::View).
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) board: SnakesBoard,
    pub(super) rules: Rules,
    pub(super) tokens: Vec<Token>,
    pub(super) turn: Seat,
    die_is_real: bool,
    /// What custom squares have done. In the exercise, nothing.
    pub(crate) custom: CustomState,
}

impl Race {
    pub(super) fn new(board: SnakesBoard, rules: Rules, seats: usize) -> Self {
        let tokens = vec![Token::on(board.start()); seats];
        Self { board, rules, tokens, turn: 0, die_is_real: false, custom: CustomState::new(seats) }
    }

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
        &self.tokens
    }

    /// Returns the seat that rolls next, or the winner's seat if the game has been won.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Returns `true` if a person must type the next roll.
    pub fn die_is_real(&self) -> bool {
        self.die_is_real
    }

    /// Returns `true` if the current player's token is on the final square.
    pub(super) fn is_won(&self) -> bool {
        self.tokens[self.turn].square == self.board.goal()
    }
}

impl Player<Snakes> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, race: &Race) -> Choice<Action> {
        // The computer cannot roll a physical die, so a person rolls for it.
        if race.die_is_real { Choice::Ask } else { Choice::Act(Action::Roll) }
    }
}

/// The reason why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The number of players is not from 2 to [`Snakes::MAX_PLAYERS`]. The value is that number.
    Seats(usize),
    /// With the chosen rules, a game on this board might never end.
    Board(BoardFault),
    /// The board has custom squares, so the game must be a [`CustomSnakes`](super::CustomSnakes).
    CustomSquares,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seats(seats) => {
                let max = Snakes::MAX_PLAYERS;
                write!(f, "the number of players must be from 2 to {max}, not {seats}")
            }
            Self::Board(fault) => fault.fmt(f),
            Self::CustomSquares => {
                write!(f, "a board with custom squares needs `CustomSnakes::new`")
            }
        }
    }
}

impl Error for StartError {}
