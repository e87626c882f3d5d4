//! A game together with its players and its history.

use super::history::History;
use super::{Choice, Game, Player, Status};

/// Help that a player can ask for. A game with help does not count for the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// The next move, and the reason for it.
    Hint,
    /// The probabilities: of winning, or of a mine in each cell.
    Odds,
    /// Only whether the player has to guess.
    MustGuess,
}

/// One thing that happens in a [`Session`]: a move, an undo or a request for help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<Move> {
    /// The current player makes this move.
    Move(Move),
    /// A person undoes their last move.
    Undo,
    /// A person gets help.
    Advice(Advice),
}

/// The result of a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Event> {
    /// The move was played, and caused these events.
    Moved(Vec<Event>),
    /// This many moves were undone.
    Undone(usize),
    /// The game did not change. The [user interface](crate::Table) should now show this help.
    Advised(Advice),
}

/// The reason why a [`Session`] rejected a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection<Refusal> {
    /// The move is against the game's rules. The value is the game's own error.
    Illegal(Refusal),
    /// No person has made a move that can be undone.
    NothingToUndo,
    /// The game has ended.
    GameOver,
}

/// A [`Game`] together with its [`Player`]s. It remembers the moves, so every game has undo.
#[derive(Clone)]
pub struct Session<G: Game> {
    game: G,
    players: Vec<Box<dyn Player<G>>>,
    history: History<G>,
    was_helped: bool,
}

impl<G: Game> Session<G> {
    /// Creates a session. The first of `players` takes seat 0, the second seat 1, and so on.
    ///
    /// If the game has more seats than there are players, people at the keyboard play the rest.
    pub fn new(game: G, players: Vec<Box<dyn Player<G>>>) -> Self {
        let history = History::new(game.clone());
        Self { game, players, history, was_helped: false }
    }

    /// Returns the game in its current state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns the players. The index of each player is their [`Seat`](crate::Seat).
    pub fn players(&self) -> &[Box<dyn Player<G>>] {
        &self.players
    }

    /// Returns `true` if anybody has used undo or asked for advice.
    pub fn was_helped(&self) -> bool {
        self.was_helped
    }

    /// Returns `true` if there is a move to undo. A loss can be undone, but a win or a draw cannot.
    pub fn can_undo(&self) -> bool {
        self.move_to_undo().is_some()
    }

    /// Performs one step, and returns its result. A rejected step changes nothing.
    pub fn take(
        &mut self,
        step: &Step<G::Move>,
    ) -> Result<Outcome<G::Event>, Rejection<G::Refusal>> {
        let is_over = self.game.status().is_over();
        match step {
            Step::Undo => self.undo(),
            _ if is_over => Err(Rejection::GameOver),
            Step::Move(mv) => self.apply(mv),
            Step::Advice(advice) => {
                self.was_helped = true;
                Ok(Outcome::Advised(*advice))
            }
        }
    }

    /// Asks the current player what to do.
    pub(super) fn next_choice(&mut self) -> Choice<G::Action> {
        // After a loss it is nobody's turn, but a person may still want to undo.
        let Status::Turn(seat) = self.game.status() else { return Choice::Ask };
        match self.players.get_mut(seat) {
            Some(player) => player.choose(self.game.view()),
            None => Choice::Ask,
        }
    }

    fn apply(&mut self, mv: &G::Move) -> Result<Outcome<G::Event>, Rejection<G::Refusal>> {
        let by_person = self.is_persons_turn();
        let events = self.game.apply(mv).map_err(Rejection::Illegal)?;
        if G::can_undo(mv) {
            self.history.push(mv.clone(), by_person);
        } else {
            self.history = History::new(self.game.clone());
        }
        Ok(Outcome::Moved(events))
    }

    fn is_persons_turn(&self) -> bool {
        let Status::Turn(seat) = self.game.status() else { return false };
        match self.players.get(seat) {
            Some(player) => player.is_person(),
            None => true,
        }
    }

    /// Takes a move back, by replaying the earlier moves on a copy of an earlier game.
    fn undo(&mut self) -> Result<Outcome<G::Event>, Rejection<G::Refusal>> {
        let Some(index) = self.move_to_undo() else { return Err(Rejection::NothingToUndo) };
        let moves_undone = self.history.len() - index;
        self.game = self.history.rewind_to(index).map_err(Rejection::Illegal)?;
        self.was_helped = true;
        Ok(Outcome::Undone(moves_undone))
    }

    /// Returns the index of the move that an undo goes back to: the last move by a person.
    /// Undoing only a computer's move would be useless, because the computer would repeat it.
    fn move_to_undo(&self) -> Option<usize> {
        match self.game.status() {
            Status::Won(_) | Status::Drawn => None,
            Status::Turn(_) | Status::Lost | Status::Stalled => self.history.last_move_by_person(),
        }
    }
}
