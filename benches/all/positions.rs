//! The expert positions of the benchmarks. `benches/peers` uses this file too.

use ludoteca::analysis::{Odds, Strategy};
use ludoteca::mines::{Action, Field, Level, Minesweeper, Start, Tile};
use ludoteca::{Game, Seed};

/// Returns the first 500 positions, in seeded expert games, in which a guess is forced and from a
/// quarter to three quarters of the safe cells are open.
pub fn forced_guesses() -> Vec<Field> {
    let plan = Level::Expert.plan();
    let safe_cells = plan.size().area() - plan.mines();
    let mid_game = safe_cells / 4..=safe_cells * 3 / 4;
    let positions = (0..).flat_map(|seed| guesses_of(Seed(seed)));
    positions.filter(|field| mid_game.contains(&field.opened())).take(500).collect()
}

/// Plays the cell of lowest risk until the game ends. Returns the positions with no safe cell.
fn guesses_of(seed: Seed) -> Vec<Field> {
    let mut game = Minesweeper::new(Level::Expert.plan(), Start::Opening, seed);
    let mut positions = Vec::new();
    while !game.status().is_over() {
        let odds = Odds::of(game.view()).unwrap();
        let mut cells = odds.safe_cells();
        if cells.is_empty() {
            positions.push(game.view().clone());
            cells.extend(Strategy::LOWEST_RISK.best_move(game.view(), &odds));
        }
        for at in cells {
            // A flood may have opened the cell already.
            if game.view().tiles()[at] == Tile::Hidden {
                game.apply(&game.fix_chance(Action::Open(at)).unwrap()).unwrap();
            }
        }
    }
    positions
}

/// Returns the text of a `.mine` file with `field`.
pub fn position_file(field: &Field) -> String {
    let size = field.size();
    let mut text = format!("{}x{}x{}\n", size.cols, size.rows, field.plan().mines());
    for row in field.tiles().rows() {
        text.extend(row.iter().map(|tile| match tile {
            Tile::Open(mines) => char::from(b'0' + mines),
            Tile::Hidden | Tile::Flagged => 'H',
        }));
        text.push('\n');
    }
    text
}
