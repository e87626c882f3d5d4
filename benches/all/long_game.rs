//! A 1,000-move game on a 1,000×1,000 map, with undos: `cargo bench -- long_game`.
//!
//! It goes through a record, as `ludoteca resume` does. The aim is to stay within 200 MiB.

use std::fs;
use std::time::Instant;

use ludoteca::mines::{MapPlan, MineBoard, Minesweeper, Move, Start};
use ludoteca::record::{self, Recordable};
use ludoteca::{Game, Position, Seed, Size, Step};

const MOVES: usize = 1000;

pub fn report() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, long_record()).unwrap();

    let began = Instant::now();
    let mut session = record::read::<Minesweeper>(&path).unwrap();
    println!(
        "loading {MOVES} moves, {} cells open: {:.0?}",
        session.game().view().opened(),
        began.elapsed()
    );

    let began = Instant::now();
    let undos = std::iter::from_fn(|| session.take(&Step::Undo).ok()).count();
    assert_eq!(undos, MOVES - 1);
    println!("undoing {undos} moves: {:.1?} each", began.elapsed() / undos as u32);

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak resident memory: {}", peak.map_or("known only on Linux", str::trim));
}

/// A game at intermediate density, whose openings are spread over the whole map.
fn long_record() -> String {
    let (plan, first) =
        (MapPlan::new(Size::new(1000, 1000), 156_250).unwrap(), Position::new(0, 0));
    let board = MineBoard::random(plan, Start::Opening, first, Seed(1));
    let mut game = Minesweeper::new(plan, Start::Opening, Seed(1));

    let safe = plan.size().positions().step_by(499).filter(|&at| !board.explodes(at)).skip(1);
    let moves = [Move::Lay { at: first, board: board.clone(), designed: false }]
        .into_iter()
        .chain(safe.map(Move::Open));
    let legal = moves.filter(|mv| game.apply(mv).is_ok()).take(MOVES);
    let steps: String = legal.map(|mv| Minesweeper::write_move(&mv) + ";\n").collect();
    format!(
        "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\nsize 1000x1000\nmines 156250\nstart opening\nmoves\n{steps}"
    )
}
