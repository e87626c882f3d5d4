//! Undo, for any game. You can skip this file to read the exercise.
//!
//! No game knows how to run backwards. To undo, the history clones an earlier state of the game,
//! and plays every move again except the last ones.

use super::Game;

/// The moves that can still be undone.
#[derive(Clone)]
pub(super) struct History<G: Game> {
    /// The game before the first of `moves`.
    start: G,
    moves: Vec<PlayedMove<G>>,
    /// A few later states, so that an undo in a long game does not replay it from the start.
    snapshots: Vec<Snapshot<G>>,
}

#[derive(Clone)]
struct PlayedMove<G: Game> {
    mv: G::Move,
    by_person: bool,
}

#[derive(Clone)]
struct Snapshot<G> {
    /// How many moves had been played.
    moves: usize,
    game: G,
}

impl<G: Game> History<G> {
    /// Creates a history with no moves. Undo cannot go back further than `start`.
    pub(super) fn new(start: G) -> Self {
        Self { start, moves: Vec::new(), snapshots: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn push(&mut self, mv: G::Move, by_person: bool) {
        self.moves.push(PlayedMove { mv, by_person });
    }

    /// Returns the index of the last move that a person made.
    pub(super) fn last_move_by_person(&self) -> Option<usize> {
        self.moves.iter().rposition(|played| played.by_person)
    }

    /// Keeps only the first `count` moves, and returns the game as it was after them.
    pub(super) fn rewind_to(&mut self, count: usize) -> Result<G, G::Refusal> {
        self.snapshots.retain(|snapshot| should_keep_snapshot(snapshot.moves, count));
        let mut current = match self.snapshots.last() {
            Some(snapshot) => snapshot.clone(),
            None => Snapshot { moves: 0, game: self.start.clone() },
        };
        while current.moves < count {
            current.game.apply(&self.moves[current.moves].mv)?;
            current.moves += 1;
            if should_keep_snapshot(current.moves, count) {
                self.snapshots.push(current.clone());
            }
        }
        self.moves.truncate(count);
        Ok(current.game)
    }
}

/// Returns whether to keep the state after `moves` moves, in a game that now has `total` moves.
///
/// The state after a multiple of 32 moves is kept for the next 64 moves, the state after a multiple
/// of 64 for the next 128, and so on. So a recent snapshot is always near, and a million moves need
/// only fifteen snapshots.
fn should_keep_snapshot(moves: usize, total: usize) -> bool {
    // The largest power of two that divides `moves`.
    let multiple_of = 1 << moves.trailing_zeros();
    multiple_of >= 32 && moves <= total && total < moves + 2 * multiple_of
}
