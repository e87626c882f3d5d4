//! The positions in which a player guessed although a cell was safe. They are saved for drills.

use rand::seq::SliceRandom;

use crate::app::analysis::mines::{Budget, Judge, OverBudget, Strategy, Verdict};
use crate::app::console::App;
use crate::app::record::{Playback, Recordable};
use crate::engine::{Game, Matrix, Name, Size, Step};
use crate::mines::{Field, Minesweeper, Move, Tile};

/// The largest map, in cells, that is judged when its game ends.
const MAX_AREA: usize = 1024;

/// The most work that judging a game may take, because the player is waiting for the result. It is
/// the same in every build, so a game always gets the same figure.
const MAX_STEPS: usize = 10_000_000;

/// A saved position in which a player guessed needlessly. It has no flags.
pub(super) struct OwnMistake {
    pub(super) field: Field,
    /// The position as it is stored.
    pub(super) text: String,
    pub(super) is_solved: bool,
}

/// Returns the mistakes of `player` in the order in which to practise them: the unsolved ones,
/// latest first, and then the solved ones, shuffled.
pub(super) fn mistakes_of(app: &mut App, player: &Name) -> Vec<OwnMistake> {
    let parse = |text: &str, is_solved| {
        Some(OwnMistake { field: read_position(text)?, text: text.to_owned(), is_solved })
    };
    let kept = app.accept(app.store.mistakes(Minesweeper::ID, player, parse));
    let (mut solved, mut mistakes): (Vec<_>, Vec<_>) =
        kept.into_iter().partition(|mistake| mistake.is_solved);
    solved.shuffle(&mut app.next_seed().generator());
    mistakes.append(&mut solved);
    mistakes
}

/// The needless guesses of one game.
#[derive(Default)]
pub(super) struct NeedlessGuesses {
    /// `None` if the map is too large, or judging it took too many steps.
    pub(super) count: Option<usize>,
    /// The positions found that would make a good drill, as text.
    pub(super) positions: Vec<String>,
}

impl NeedlessGuesses {
    /// Judges the openings of `game`, within [`MAX_STEPS`].
    pub(super) fn of(game: &mut Playback<Minesweeper>) -> Self {
        if game.session().game().view().size().area() > MAX_AREA {
            return Self::default();
        }
        // Needless guesses do not depend on the strategy, so use the fastest.
        let mut judge = Judge::new(Strategy::LOWEST_RISK);
        let mut budget = Budget::new(MAX_STEPS);
        let mut count = 0;
        let mut positions = Vec::new();
        for index in 0..game.len() {
            let Step::Move(Move::Open(at)) = game.steps()[index].0 else { continue };
            game.seek(index);
            let field = game.session().game().view();
            match judge.judge_within(field, at, &mut budget) {
                Err(OverBudget) => return Self { count: None, positions },
                Ok(Some(judgement)) if judgement.verdict == Verdict::Needless => {
                    count += 1;
                    if judge.saw_a_safe_cell() {
                        positions.push(write_position(field));
                    }
                }
                Ok(_) => {}
            }
        }
        Self { count: Some(count), positions }
    }
}

/// Formats a position on one line. `2 H1/HH` has two mines, two rows and an open 1 in a corner.
fn write_position(field: &Field) -> String {
    let letter = |tile: &Tile| match tile {
        Tile::Open(mines) => char::from(b'0' + mines),
        Tile::Hidden | Tile::Flagged => 'H',
    };
    let rows: Vec<String> =
        field.tiles().rows().map(|row| row.iter().map(letter).collect()).collect();
    format!("{} {}", field.plan().mines(), rows.join("/"))
}

fn read_position(text: &str) -> Option<Field> {
    let tile = |letter| match letter {
        b'H' => Some(Tile::Hidden),
        b'0'..=b'8' => Some(Tile::Open(letter - b'0')),
        _ => None,
    };
    let (mines, rows) = text.split_once(' ')?;
    let rows = rows.split('/').map(|row| row.bytes().map(tile).collect::<Option<Vec<_>>>());
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    let size = Size::new(rows.len(), rows.first()?.len());
    if rows.iter().any(|row| row.len() != size.cols) {
        return None;
    }
    Field::new(Matrix::from_fn(size, |at| rows[at.row][at.col]), mines.parse().ok()?).ok()
}
