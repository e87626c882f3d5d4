//! Makes the maps, positions and records that the benchmarks work on. All of them are seeded.

use std::fmt::Write;

use ludoteca::files::write_map;
use ludoteca::mines::{Field, MapPlan, MineBoard, Minesweeper, Move, Start, Tile};
use ludoteca::{Game, Matrix, Position, Seed, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub const CORNER: Position = Position::new(0, 0);

/// Returns a square map with an opening at [`CORNER`].
pub fn map(side: usize, mines: usize) -> MineBoard {
    let plan = MapPlan::new(Size::new(side, side), mines).unwrap();
    MineBoard::random(plan, Start::Opening, CORNER, Seed(1))
}

/// Returns the text of a map file.
pub fn map_file(side: usize, mines: usize) -> String {
    write_map(&map(side, mines)) + "\n"
}

/// Returns the safe cells of `map`, in reading order.
pub fn in_rows(map: &MineBoard) -> Vec<Position> {
    map.plan().size().positions().filter(|&at| !map.explodes(at)).collect()
}

/// Returns the safe cells of `map`, in random order. Opening them makes far more complex positions
/// than any real game has.
pub fn scattered(map: &MineBoard) -> Vec<Position> {
    let mut cells = in_rows(map);
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    cells
}

/// Returns the position of `map` in which only `cells` are open.
pub fn position(map: &MineBoard, cells: &[Position]) -> Field {
    let size = map.plan().size();
    let mut tiles = Matrix::filled(size, Tile::Hidden);
    for &at in cells {
        let mines = size.neighbours(at).filter(|&near| map.explodes(near)).count();
        tiles[at] = Tile::Open(mines as u8);
    }
    Field::new(tiles, map.plan().mines()).unwrap()
}

/// Returns the record of a game on `map` that opens [`CORNER`] and then `cells`.
pub fn mines_record(map: &MineBoard, cells: &[Position]) -> String {
    let Size { rows, cols } = map.plan().size();
    let symbol = |row, col| if map.explodes(Position::new(row, col)) { '*' } else { '.' };
    let grid: Vec<String> =
        (0..rows).map(|row| (0..cols).map(|col| symbol(row, col)).collect()).collect();
    let mut record = format!(
        "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\nsize {rows}x{cols}\nmines {}\n\
         start opening\nmoves\nopen 1 1 map {};\n",
        map.plan().mines(),
        grid.join("/"),
    );
    let mut game = Minesweeper::on(map.clone());
    game.apply(&Move::Open(CORNER)).unwrap();
    for &at in cells {
        // A flood may have opened the cell already.
        if game.view().tiles()[at] == Tile::Hidden {
            game.apply(&Move::Open(at)).unwrap();
            writeln!(record, "open {} {};", at.row + 1, at.col + 1).unwrap();
        }
    }
    record
}

/// Returns a record with `steps`, of a game that never ends in practice: five squares in six lead
/// back to the start.
pub fn snakes_record(steps: &str) -> String {
    let heads = (2..120).filter(|square| square % 6 != 1);
    let snakes: Vec<_> = heads.map(|head| format!("{head}-1")).collect();
    format!(
        "ludoteca record 1\ngame snakes\nseed 1\nplayer Ana\nplayer Luis\nfinish reach\n\
         sixes false\ndice fair\nboard 1-120\nsnakes {}\nladders\nmoves\n{steps}",
        snakes.join(" "),
    )
}

/// Returns a history of so many Minesweeper `games`, by 30 players on the three levels.
pub fn history(games: usize) -> String {
    let mut history = String::from("ludoteca history 1\n");
    for n in 0..games {
        let ended = 1_700_000_000 + n * 600;
        let player = format!("Player {}", n % 30);
        let result = ["won", "lost", "lost"][n % 7 % 3];
        let time = 200_000 - n;
        let plan = ["9\t9\t10", "16\t16\t40", "16\t30\t99"][n % 11 % 3];
        history += &format!("{ended}\t{player}\t{result}\t{time}\ttimed\t{plan}\t");
        history += "0\t150\t120\t200\t1;\n";
    }
    history
}
