//! What a review and the statistics cost: `cargo bench -- review`. Add `--profile dev` for the
//! debug build.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use divan::Bencher;
use ludoteca::analysis::Odds;
use ludoteca::console::{App, Console};
use ludoteca::mines::{Level, MineBoard, Minesweeper, Move, Start};
use ludoteca::record::Recordable;
use ludoteca::{Game, GameMenu, Lang, Seed};

const GAMES: u64 = 20;

/// Runs a whole command, with its data in `folder`.
fn run(folder: &Path, args: &[&str], typed: &str) {
    let app = App::new(Console::scripted(Lang::En, typed).0, folder);
    let args = ["ludoteca"].iter().chain(args).map(Into::into);
    assert_eq!(GameMenu::standard(app).run_with(args), ExitCode::SUCCESS);
}

/// The record of an expert game, won by a player who never meets a mine. One who is `reckless` takes
/// the riskiest guess that is not a mine, which is the most work to judge, and not the safest.
fn lucky_win(seed: u64, reckless: bool) -> String {
    let (plan, at) = (Level::Expert.plan(), Level::Expert.plan().size().centre());
    let board = MineBoard::random(plan, Start::Opening, at, Seed(seed));
    let mut game = Minesweeper::new(plan, Start::Opening, Seed(seed));
    let mut record =
        "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\nsize 16x30\nmines 99\nstart opening\nmoves\n".to_owned();
    let mut moves = vec![Move::Lay { at, board: board.clone(), designed: false }];
    while !game.status().is_over() {
        for mv in moves {
            if game.apply(&mv).is_ok() {
                record += &format!("{};\n", Minesweeper::write_move(&mv));
            }
        }
        let odds = Odds::of(game.view()).unwrap();
        let clear = plan.size().positions().filter(|&at| !board.explodes(at));
        let mut risks: Vec<_> = clear.filter_map(|at| Some((odds.chance(at)?, at))).collect();
        risks.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_forced = risks.first().is_some_and(|&(risk, _)| risk > 0.0);
        let chosen = if reckless && is_forced { risks.last() } else { risks.first() };
        moves = Vec::from_iter(chosen.map(|&(_, at)| Move::Open(at)));
    }
    record
}

/// A sample is `mines review` of one won expert game, up to its summary.
#[divan::bench(args = [false, true], sample_size = 1, sample_count = GAMES as u32)]
fn expert_review(bencher: Bencher, reckless: bool) {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut seeds) = (folder.path().join("game.txt"), (0..GAMES).cycle());
    bencher
        .with_inputs(|| fs::write(&path, lucky_win(seeds.next().unwrap(), reckless)).unwrap())
        .bench_local_values(|()| {
            run(folder.path(), &["mines", "review", path.to_str().unwrap()], "quit\n")
        });
}

/// A data folder whose history has so many `games`, by 30 players on the three levels.
fn with_history(games: usize) -> tempfile::TempDir {
    let line = |n: usize| {
        let (ended, result) = (1_700_000_000 + n * 600, ["won", "lost", "lost"][n % 7 % 3]);
        let map = ["9\t9\t10", "16\t16\t40", "16\t30\t99"][n % 11 % 3];
        let (player, time) = (n % 30, 200_000 - n);
        format!("{ended}\tPlayer {player}\t{result}\t{time}\ttimed\t{map}\t0\t150\t120\t200\t1;\n")
    };
    let folder = tempfile::tempdir().unwrap();
    let history = "ludoteca history 1\n".to_owned() + &(0..games).map(line).collect::<String>();
    fs::write(folder.path().join("history-mines.tsv"), history).unwrap();
    folder
}

/// `mines stats` over 100,000 games.
#[divan::bench(args = ["--no-screen", "--json", "--csv"], sample_count = 5)]
fn stats(bencher: Bencher, format: &str) {
    let folder = with_history(100_000);
    bencher.bench_local(|| run(folder.path(), &["mines", "stats", format], ""));
}

/// A whole game of one move, after so many earlier `games`.
#[divan::bench(args = [0, 100_000], sample_count = 20)]
fn game_end(bencher: Bencher, games: usize) {
    let folder = with_history(games);
    let play = ["mines", "play", "--rows", "3", "--cols", "3", "--mines", "0"];
    bencher.bench_local(|| run(folder.path(), &play, "1 1\n"));
}
