//! From a key press to its finished picture, in the real program on a pseudo-terminal of 80×24.

use divan::Bencher;

use crate::common::Sandbox;
use crate::pty::{CTRL_C, PAGE_UP, Pty};

const SIDES: [usize; 3] = [9, 40, 1000];

/// Times `keys`, in turn, in a game that is under way on a square map.
fn press(bencher: Bencher, side: usize, keys: [&str; 2]) {
    let (sandbox, mines) = (Sandbox::new(), side * side / 5);
    let args = format!("mines play --screen --seed 1 --rows {side} --cols {side} --mines {mines}");
    let mut pty = Pty::in_colour(&sandbox, &args);
    pty.see("q quit").press(" ").see("opens").press(PAGE_UP).press("f").see("Flag put");
    let mut keys = keys.into_iter().cycle();
    bencher.bench_local(|| {
        pty.press(keys.next().unwrap()).next_picture();
    });
}

#[divan::bench(args = SIDES, sample_count = 500, sample_size = 1)]
fn move_the_cursor(bencher: Bencher, side: usize) {
    press(bencher, side, ["h", "l"]);
}

#[divan::bench(args = SIDES, sample_count = 500, sample_size = 1)]
fn flag_a_cell(bencher: Bencher, side: usize) {
    press(bencher, side, ["f", "f"]);
}

/// Times `keys` at a person's turn against so many `bots` on the largest board, until the
/// screen shows `until`.
fn play_a_round(bencher: Bencher, bots: usize, view: &str, keys: &str, until: &str) {
    let sandbox = Sandbox::new();
    let board = sandbox.run("snakes new --squares 1024 --snakes 150 --ladders 150 --seed 1", "");
    sandbox.write("board.txt", board.stdout);
    let args = format!(
        "snakes play --board board.txt --players Ana --bots {bots} --no-sixes --seed 1 {view}"
    );
    let begin = || {
        let mut pty = Pty::run(&sandbox, &args);
        pty.see("It is Ana's");
        pty
    };
    bencher.with_inputs(begin).bench_local_refs(|pty| {
        pty.press(keys).see(until);
    });
}

#[divan::bench(args = [6, 63], sample_count = 10, sample_size = 1)]
fn skip_a_round(bencher: Bencher, bots: usize) {
    play_a_round(bencher, bots, "--screen", " x", &format!("Bot {bots} rolls a"));
}

#[divan::bench(args = [6, 63], sample_count = 10, sample_size = 1)]
fn play_a_round_by_lines(bencher: Bencher, bots: usize) {
    play_a_round(bencher, bots, "", "\nquit\n", "is saved");
}

#[divan::bench(args = [6, 63], sample_count = 10, sample_size = 1)]
fn interrupt_a_round(bencher: Bencher, bots: usize) {
    play_a_round(bencher, bots, "--screen", &format!(" x{CTRL_C}"), "is saved");
}
