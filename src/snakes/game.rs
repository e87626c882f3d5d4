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
        let race = Race { board, rules, players, die_is_real, is_endless: false };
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
        if self.race.tokens()[seat].square == self.race.board.goal() {
            Status::Won(seat)
        } else if self.race.players.are_all_held_forever() {
            // Only custom cells can cause a draw.
            Status::Drawn
        } else if self.next_throw == Throw::RanOut || self.race.is_endless {
            Status::Stalled
        } else {
            Status::Turn(seat)
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Face, Refusal> {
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
        let mut events = vec![self.race.play(*face)];

        // Only custom cells make players skip turns. A skipped turn needs no roll, so it is
        // played at once, and `face` is ignored.
        while let Status::Turn(seat) = self.status() {
            if !self.race.must_skip_turn(seat) {
                break;
            }
            events.push(self.race.play(*face));
        }

        self.next_throw = self.die.roll();
        self.race.die_is_real = self.next_throw == Throw::Unseen;
        Ok(events)
    }
}

/// The game's [`View`](Game::View), which is what the players can see: everything except the die's next rolls.
#[derive(Clone, Debug)]
pub struct Race {
    board: SnakesBoard,
    rules: Rules,
    pub(super) players: Players,
    die_is_real: bool,
    /// Whether custom cells have formed a chain that never ends.
    pub(crate) is_endless: bool,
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

    /// Plays one roll for the current player.
    fn play(&mut self, face: Face) -> Event {
        let seat = self.turn();
        let from = self.tokens()[seat].square;
        let rolled = Turn::play(self.rules, &self.board, &mut self.players, face);
        if rolled.is_endless() {
            self.is_endless = true;
        }
        Event { seat, face, from, rolled }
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

/// What a player can ask to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Roll the game's die.
    Roll,
    /// Enter the face that a physical die shows.
    Report(Face),
}

/// One roll and its result, or one [skipped turn](super::Happening::LostTurn).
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
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FaceNeeded => "Type what the die shows, from 1 to 6.",
            Self::FaceNotAllowed => "Press Enter on an empty line to roll, or type 'help'.",
            Self::RanOut => "The scripted rolls have run out: the game stops unfinished.",
            Self::GameOver => "The game is over.",
        })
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
