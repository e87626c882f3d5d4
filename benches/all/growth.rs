//! What grows with use, at one size and at ten times it: `cargo bench -- growth`.

#[path = "../../tests/common/mod.rs"]
mod common;

use std::fs;
use std::process::Stdio;

use common::Sandbox;
use divan::Bencher;
use ludoteca::record;
use ludoteca::snakes::Snakes;

/// The head of a game that never ends in practice: five squares in six lead back to the start.
fn endless_game() -> String {
    let snakes = (2..120).filter(|square| square % 6 != 1).map(|square| format!("{square}-1"));
    let snakes = Vec::from_iter(snakes).join(" ");
    format!(
        "ludoteca record 1\ngame snakes\nseed 1\nplayer Ana\nplayer Luis\nfinish reach\n\
         sixes false\ndice fair\nboard 1-120\nsnakes {snakes}\nladders\nmoves\n"
    )
}

fn open_record(bencher: Bencher, steps: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", endless_game() + steps);
    bencher.bench_local(|| record::read::<Snakes>(&sandbox.path("game.txt")).unwrap());
}

#[divan::bench(args = [10_000, 100_000], sample_count = 10)]
fn open_rolls_and_then_as_many_undos(bencher: Bencher, rolls: usize) {
    open_record(bencher, &("roll 1;\n".repeat(rolls) + &"undo;\n".repeat(rolls)));
}

#[divan::bench(args = [10_000, 100_000], sample_count = 10)]
fn open_rolls_with_every_other_undone(bencher: Bencher, undos: usize) {
    open_record(bencher, &"roll 1;\nroll 2;\nundo;\n".repeat(undos));
}

/// The real program plays until its record is full. Spaces take up the room not left for `rolls`.
#[divan::bench(args = [200_000, 2_000_000], sample_count = 3)]
fn play_to_the_limit(bencher: Bencher, rolls: usize) {
    const LIMIT: usize = 16 << 20;
    let (sandbox, head) = (Sandbox::new(), endless_game());
    let filling = " ".repeat(LIMIT - head.len() - 1 - rolls * "roll 1;\n".len());
    let begin = || sandbox.write("game.txt", format!("{head}{filling}\n"));
    bencher.with_inputs(begin).bench_local_values(|()| {
        let mut program = sandbox.command("resume game.txt --json");
        assert!(program.stdout(Stdio::null()).output().unwrap().status.success());
        assert_eq!(fs::metadata(sandbox.path("game.txt")).unwrap().len(), LIMIT as u64);
    });
}

/// The real program shows the first page of its unfinished games, of 200 rolls each.
#[divan::bench(args = [100, 1000], sample_count = 10)]
fn list_saved_games(bencher: Bencher, games: usize) {
    let (sandbox, record) = (Sandbox::new(), endless_game() + &"roll 1;\n".repeat(200));
    (1..=games).for_each(|n| sandbox.write(&format!("data/games/snakes-{n}.txt"), &record));
    bencher.bench_local(|| assert!(sandbox.run("", "3\n").stdout.contains("page 1 of")));
}
