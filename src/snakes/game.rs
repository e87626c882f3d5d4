//! A whole game: several tokens, and one die that goes round.

use super::{BoardFault, Happening, Players, Rolled, Rules, SnakesBoard, Square, Token, Turn};
use crate::engine::{Choice, Computer, Die, Face, Game, Name, Player, Seat, Status, Throw};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Roll the game's die.
    Roll,
    /// Say what a real die showed.
    Report(Face),
}

/// One roll and all that came of it, or one [lost turn](Happening::LostTurn).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Who rolled.
    pub seat: Seat,
    /// What the die showed.
    pub face: Face,
    /// Where the token was before.
    pub from: Square,
    /// What the roll did to it.
    pub rolled: Rolled,
}

/// Why a roll cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The die is real, so somebody has to say what it shows.
    FaceNeeded,
    /// The die is not real, so nobody may choose what it shows.
    FaceNotAllowed,
    /// The die has no more rolls.
    RanOut,
    /// Somebody has already won.
    GameOver,
}

/// Why a game cannot begin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// This is not a number of players from 2 to [`Snakes::MAX_PLAYERS`].
    Seats(usize),
    /// Under these rules, the board has a trap.
    Board(BoardFault),
}

/// What everybody at the table can see: all but the rolls to come.
#[derive(Clone, Debug)]
pub struct Race {
    board: SnakesBoard,
    rules: Rules,
    pub(crate) players: Players,
    pub(crate) is_endless: bool,
    die_is_real: bool,
}

impl Race {
    /// The board.
    pub fn board(&self) -> &SnakesBoard {
        &self.board
    }

    /// The rules agreed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tokens, by seat.
    pub fn tokens(&self) -> &[Token] {
        &self.players.tokens
    }

    /// Who rolls next, or who has won.
    pub fn turn(&self) -> Seat {
        self.players.turn
    }

    /// Whether the next roll has to be typed in.
    pub fn die_is_real(&self) -> bool {
        self.die_is_real
    }

    fn play(&mut self, face: Face) -> Event {
        let (seat, from) = (self.turn(), self.tokens()[self.turn()].square);
        let rolled = self.rules.roll(&self.board, &mut self.players, face);
        self.is_endless |= rolled.happenings == [Happening::Endless];
        Event { seat, face, from, rolled }
    }
}

/// A game of Snakes and Ladders.
///
/// In Java: `SerpientesYEscaleras`.
#[derive(Clone, Debug)]
pub struct Snakes {
    race: Race,
    die: Box<dyn Die>,
    /// The die is rolled a move ahead and kept under the cup. So every move uses up one roll,
    /// whether it is played live or from a record, and undoing it brings the same roll back.
    under_the_cup: Throw,
}

impl Snakes {
    /// The most players that a game may have.
    pub const MAX_PLAYERS: usize = 64;

    /// A game for `seats` players, all on the start square.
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
        let under_the_cup = die.roll();
        let players = Players::new(vec![Token::on(board.start()); seats]);
        let die_is_real = under_the_cup == Throw::Unseen;
        let race = Race { board, rules, players, is_endless: false, die_is_real };
        Ok(Self { race, die, under_the_cup })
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
        let race = &self.race;
        if race.tokens()[race.turn()].square == race.board.goal() {
            Status::Won(race.turn())
        } else if race.players.effects.iter().all(|each| each.turns_lost == Turn::FOREVER) {
            Status::Drawn
        } else if race.is_endless || self.under_the_cup == Throw::RanOut {
            Status::Stalled
        } else {
            Status::Turn(race.turn())
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Face, Refusal> {
        match (action, self.under_the_cup) {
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
        // Whoever has a turn to lose does so at once, without waiting for the die.
        while let Status::Turn(seat) = self.status()
            && self.race.players.effects[seat].turns_lost > 0
        {
            events.push(self.race.play(*face));
        }
        self.under_the_cup = self.die.roll();
        self.race.die_is_real = self.under_the_cup == Throw::Unseen;
        Ok(events)
    }
}

impl Player<Snakes> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, race: &Race) -> Choice<Action> {
        // The computer has no hands, so somebody rolls a real die for it.
        if race.die_is_real { Choice::Ask } else { Choice::Act(Action::Roll) }
    }
}
