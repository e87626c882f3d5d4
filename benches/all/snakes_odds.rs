//! The odds of Snakes and Ladders, against `numpy.linalg.solve`: `cargo bench -- snakes_odds`.
//!
//! The comparison needs a Python with numpy: `python3`, or the one that `PYTHON` names.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use ludoteca::Face;
use ludoteca::analysis::SnakesOdds;
use ludoteca::files::{Source, read_board};
use ludoteca::snakes::{Rules, SnakesBoard, Token};
use serde_json::{Value, json};

const SAMPLES: usize = 21;

const COMMANDS: [&str; 8] = [
    "snakes odds exercise",
    "snakes odds classic --seats 64",
    "snakes new --turns 25",
    "snakes new --squares 100 --snakes 10 --ladders 9 --turns 12",
    "snakes new --squares 1024 --turns 200",
    "snakes new --squares 1024 --turns 25",
    "snakes new --turns 1000",
    "snakes new --squares 1024 --turns 1",
];

pub fn report() {
    println!("The mean of 1,000 squares, in ms: jumps, sixes, states, ours, numpy, ratio");
    for each in [20, 60, 100, 200] {
        let file = run(&format!("snakes new --squares 1000 --snakes {each} --ladders {each}"));
        for sixes in [true, false] {
            let rules = Rules { sixes, ..Rules::default() };
            let board = read_board(&Source::from_reader("bench", file.as_bytes()).unwrap(), rules)
                .unwrap()
                .value;
            print!("{:>5} {sixes:>6}", 2 * each);
            compare(&board, rules);
        }
    }
    println!("\nWhole commands, in ms");
    for command in COMMANDS {
        println!("{:>8.1}  {command}", best_ms(3, || run(command)));
    }
}

/// Our time includes discovering the chain. Numpy is handed its matrix ready-made.
fn compare(board: &SnakesBoard, rules: Rules) {
    let mean = || SnakesOdds::of(black_box(board), rules).unwrap().mean_turns();
    let ours = best_ms(SAMPLES, mean);
    let Some(numpy) = numpy(&turn_chain(board, rules)) else {
        return println!(" {ours:>15.2}  (numpy did not run)");
    };
    let [states, theirs, their_mean] =
        ["states", "ms", "mean"].map(|key| numpy[key].as_f64().unwrap());
    assert!((their_mean / mean() - 1.0).abs() < 1e-9, "{their_mean} is not {}", mean());
    println!(" {states:>6} {ours:>8.2} {theirs:>8.2} {:>6.1}  {}", theirs / ours, numpy["about"]);
}

/// Every way that a turn can go, as `[from, to, chance]`. State 0 is the start.
///
/// A state for each turn, and not for each roll, gives numpy the smallest matrix there is.
fn turn_chain(board: &SnakesBoard, rules: Rules) -> Value {
    let mut tokens = vec![Token::on(board.start())];
    let mut numbers = BTreeMap::from([(tokens[0], 0)]);
    let (mut moves, mut from) = (Vec::new(), 0);
    while let Some(&first) = tokens.get(from) {
        let mut rolling = vec![(first, 1.0 / 6.0)];
        while let Some((token, chance)) = rolling.pop() {
            for rolled in Face::ALL.map(|face| rules.step(board, token, face)) {
                if rolled.rolls_again {
                    rolling.push((rolled.token, chance / 6.0));
                } else if rolled.token.square != board.goal() {
                    let to = numbers.entry(rolled.token).or_insert_with(|| {
                        tokens.push(rolled.token);
                        tokens.len() - 1
                    });
                    moves.push((from, *to, chance));
                }
            }
        }
        from += 1;
    }
    json!({ "states": tokens.len(), "moves": moves, "samples": SAMPLES })
}

fn numpy(chain: &Value) -> Option<Value> {
    let mut python = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/snakes_odds.py"));
    let mut child = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    let _ = child.stdin.take()?.write_all(chain.to_string().as_bytes());
    serde_json::from_slice(&child.wait_with_output().ok()?.stdout).ok()
}

fn run(command: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
    let output = program.args(command.split(' ')).args(["--seed", "1"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The best time is the one that other programs disturbed least.
fn best_ms<T>(samples: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..samples).map(time).fold(f64::INFINITY, f64::min)
}
