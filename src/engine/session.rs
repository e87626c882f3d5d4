//! A game with its players and its past.

use super::{Choice, Game, Player, Status};

/// Help that a player can ask for, at the price of the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// What to do next, and why.
    Hint,
    /// The chances.
    Odds,
    /// Only whether a guess is needed.
    MustGuess,
}

/// One line in the history of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<Move> {
    /// The player in turn moved.
    Move(Move),
    /// A person took back their last move.
    Undo,
    /// A person was given help.
    Advice(Advice),
}

/// What came of a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Event> {
    /// These things happened.
    Moved(Vec<Event>),
    /// This many moves were taken back.
    Undone(usize),
    /// Nothing changed, and this help is due.
    Advised(Advice),
}

/// Why a [`Step`] was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection<Refusal> {
    /// The game's rules forbid it.
    Illegal(Refusal),
    /// No person has a move that can be taken back.
    NothingToUndo,
    /// The game has ended.
    GameOver,
}

/// A [`Game`] with its [`Player`]s and its past, which gives every game undo.
#[derive(Clone)]
pub struct Session<G: Game> {
    game: G,
    players: Vec<Box<dyn Player<G>>>,
    /// The earliest state that undo can reach.
    checkpoint: G,
    since_checkpoint: Vec<Played<G>>,
    /// Later states that undo has passed through, each with its count of moves since `checkpoint`.
    shortcuts: Vec<(usize, G)>,
    helped: bool,
}

#[derive(Clone)]
struct Played<G: Game> {
    mv: G::Move,
    by_person: bool,
}

impl<G: Game> Session<G> {
    /// Seats `players` at `game`, in order. A seat left empty is played from the keyboard.
    pub fn new(game: G, players: Vec<Box<dyn Player<G>>>) -> Self {
        let (checkpoint, since_checkpoint, shortcuts) = (game.clone(), vec![], vec![]);
        Self { game, players, checkpoint, since_checkpoint, shortcuts, helped: false }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Box<dyn Player<G>>] {
        &self.players
    }

    /// Whether anybody has used undo or been given advice.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    /// Whether there is a move to take back. A loss can be undone; a win or a draw is final.
    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Takes one step. A rejected step changes nothing.
    pub fn take(
        &mut self,
        step: &Step<G::Move>,
    ) -> Result<Outcome<G::Event>, Rejection<G::Refusal>> {
        match step {
            Step::Undo => self.undo().map(Outcome::Undone),
            _ if self.game.status().is_over() => Err(Rejection::GameOver),
            Step::Move(mv) => self.apply(mv).map(Outcome::Moved).map_err(Rejection::Illegal),
            Step::Advice(advice) => {
                self.helped = true;
                Ok(Outcome::Advised(*advice))
            }
        }
    }

    /// Lets the player in turn choose. In here the compiler sees that `players` and `game` are
    /// separate fields, so one can be changed while the other is read.
    pub(super) fn choice(&mut self) -> Choice<G::Action> {
        let Status::Turn(seat) = self.game.status() else { return Choice::Ask };
        let Some(player) = self.players.get_mut(seat) else { return Choice::Ask };
        player.choose(self.game.view())
    }

    fn apply(&mut self, mv: &G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let by_person = match self.game.status() {
            Status::Turn(seat) => self.players.get(seat).is_none_or(|player| player.is_person()),
            _ => false,
        };
        let events = self.game.apply(mv)?;
        if G::can_undo(mv) {
            self.since_checkpoint.push(Played { mv: mv.clone(), by_person });
        } else {
            self.checkpoint = self.game.clone();
            self.since_checkpoint.clear();
            self.shortcuts.clear();
        }
        Ok(events)
    }

    /// How many moves an undo would keep: those before a person's last. Stopping at a computer's
    /// move would be useless, because it would make the same move again.
    fn undo_point(&self) -> Option<usize> {
        match self.game.status() {
            Status::Won(_) | Status::Drawn => None,
            _ => self.since_checkpoint.iter().rposition(|played| played.by_person),
        }
    }

    /// No game has to know how to run backwards: a clone of an earlier state runs forwards again.
    fn undo(&mut self) -> Result<usize, Rejection<G::Refusal>> {
        let kept = self.undo_point().ok_or(Rejection::NothingToUndo)?;
        self.shortcuts.retain(|&(moves, _)| is_worth_a_shortcut(moves, kept));
        let (mut moves, mut earlier) =
            self.shortcuts.last().cloned().unwrap_or_else(|| (0, self.checkpoint.clone()));
        for played in &self.since_checkpoint[moves..kept] {
            earlier.apply(&played.mv).map_err(Rejection::Illegal)?;
            moves += 1;
            if is_worth_a_shortcut(moves, kept) {
                self.shortcuts.push((moves, earlier.clone()));
            }
        }
        self.game = earlier;
        self.helped = true;
        Ok(self.since_checkpoint.drain(kept..).count())
    }
}

/// Whether to keep the state after `moves`, in a game that has `now` moves. Like the marks on a
/// ruler, a multiple of 32 is kept for the next 64 moves, a multiple of 64 for the next 128, and so
/// on. So there is always one close behind, and a million moves need only fifteen.
fn is_worth_a_shortcut(moves: usize, now: usize) -> bool {
    let multiple_of = 1 << moves.trailing_zeros();
    multiple_of >= 32 && (moves..moves + 2 * multiple_of).contains(&now)
}
