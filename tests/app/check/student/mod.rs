//! A student's program, with whichever habits its folder lists.

// The starters have more than their `main`, and not all of it is used here.
#[allow(dead_code)]
#[path = "../../../../examples"]
mod examples {
    #[path = "exercises/mines/main.rs"]
    pub mod mines_starter;
    #[path = "exercises/snakes/main.rs"]
    pub mod snakes_starter;
}
mod mines;
mod snakes;

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

struct Habits(String);

impl Habits {
    fn has(&self, habit: &str) -> bool {
        self.0.split('+').any(|each| each == habit)
    }
}

#[test]
#[ignore = "it is no test: the checker starts it, as a student's program"]
fn program() {
    let Ok(habits) = fs::read_to_string("habits.txt").map(Habits) else { return };
    // The test harness has left its own line unfinished.
    println!();
    match habits.0.as_str() {
        _ if env::var_os("IS_CHILD").is_some() => thread::sleep(Duration::from_secs(4)),
        "snakes-starter" => examples::snakes_starter::main(),
        "mines-starter" => examples::mines_starter::main(),
        _ => {
            misbehave(&habits);
            solve(&habits);
        }
    }
    process::exit(0);
}

fn solve(habits: &Habits) {
    let input = io::read_to_string(io::stdin()).unwrap();
    let input: Vec<_> = input.lines().collect();
    let answer = if input[0].starts_with('<') { snakes::play } else { mines::obey };
    for line in answer(&input, habits) {
        if habits.has("untidy") {
            // Windows-1252 narration, Windows line ends, colours, and spaces to spare.
            io::stdout().write_all(b"\xa1Tira el dado, ana@clase!\r\n").unwrap();
            print!("\x1b[H\x1b[2J  \x1b[32m@{}\x1b[0m \r\n", line.replace(' ', "  "));
        } else if habits.has("escapes") {
            println!("@ \x1b[2J\u{9b}{line}!");
        } else if habits.has("prompts") {
            println!("Press Enter: @ {line}");
        } else {
            println!("@ {line}");
        }
    }
}

fn misbehave(habits: &Habits) {
    if habits.has("hangs") {
        hang();
    } else if habits.has("crashes") {
        eprintln!("Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.main");
        process::exit(3);
    } else if habits.has("does-not-compile") {
        eprintln!("Main.java:3: error: ';' expected\n1 error\nerror: compilation failed");
        process::exit(1);
    } else if habits.has("leaves-a-child") {
        let mut command = Command::new(env::current_exe().unwrap());
        drop(command.args(env::args().skip(1)).env("IS_CHILD", "1").stdin(Stdio::null()).spawn());
    }
    let chatter = "again ".repeat(10_000);
    if habits.has("floods") {
        loop {
            // Like Java, it takes no notice when nobody reads any more.
            let _ = io::stdout().write_all(chatter.as_bytes());
        }
    }
    if habits.has("floods-errors") {
        loop {
            let _ = io::stderr().write_all(chatter.as_bytes());
        }
    }
}

/// Counts the hangs in `hangs.txt`, so that a test need not time them.
fn hang() -> ! {
    let count = fs::read_to_string("hangs.txt").unwrap_or_default();
    fs::write("hangs.txt", count + "x").unwrap();
    loop {
        thread::park();
    }
}
