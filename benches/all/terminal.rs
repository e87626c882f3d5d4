//! The benchmarks that run the real program on a pseudo-terminal of 80×24.

use std::io::{BufReader, Read, Write};
use std::process::Child;
use std::time::Instant;

use pty_process::Size;
use pty_process::blocking::{self, Command, Pty};

use crate::inputs::{in_rows, map, mines_record, scattered};
use crate::program::{Folder, PROGRAM};
use crate::timing::Times;

/// The escape sequence that ends each picture of the full screen.
const END_OF_PICTURE: &str = "\x1b[?2026l";

struct Terminal {
    program: Child,
    pty: BufReader<Pty>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn run(folder: &Folder, args: &str) -> Self {
        let command = Command::new(PROGRAM)
            .args(args.split_whitespace().chain(["--lang", "en"]))
            .current_dir(folder.path())
            .envs([("LUDOTECA_HOME", "data"), ("TERM", "xterm-256color")]);
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        Self {
            program: command.spawn(slave).unwrap(),
            pty: BufReader::new(master),
            emulator: vt100::Parser::default(),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.get_mut().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the program has written `text`, and returns its output up to there.
    fn read_until(&mut self, text: &str) -> Vec<u8> {
        let mut output = Vec::new();
        while !output.ends_with(text.as_bytes()) {
            output.push(self.pty.by_ref().bytes().next().unwrap().unwrap());
        }
        output
    }

    /// Waits for a picture of the full screen that shows `text`.
    fn see(&mut self, text: &str) -> &mut Self {
        loop {
            let picture = self.read_until(END_OF_PICTURE);
            self.emulator.process(&picture);
            if self.emulator.screen().contents().contains(text) {
                return self;
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

/// The review of large games: the wait for its progress to appear, against that for its summary.
pub fn review() {
    let folder = Folder::new();
    let crowded = map(32, 400);
    let wide = map(50, 600);
    let huge = map(300, 18_000);
    for (about, record) in [
        ("32×32 with 400 mines, opened at random", mines_record(&crowded, &scattered(&crowded))),
        ("50×50 with 600 mines, opened at random", mines_record(&wide, &scattered(&wide))),
        ("300×300 with 18,000 mines, opened in rows", mines_record(&huge, &in_rows(&huge))),
    ] {
        folder.write("game.txt", &record);
        let start = Instant::now();
        let mut terminal = Terminal::run(&folder, "mines review game.txt --no-screen");
        terminal.read_until("%");
        let progress = start.elapsed();
        terminal.read_until("Safe moves");
        println!(
            "progress after {progress:>7.1?}, summary after {:>7.1?}  {about}",
            start.elapsed()
        );
    }
}

/// The time from a key to its finished picture, and a round of computer players.
pub fn keys() {
    let folder = Folder::new();
    for side in [9, 40, 1000] {
        let plan = format!("--rows {side} --cols {side} --mines {}", side * side / 5);
        let mut terminal = Terminal::run(&folder, &format!("mines play --screen --seed 1 {plan}"));
        terminal.see("").press(" ").see("opens");
        let times = Times::of(["h", "l"].repeat(250), |key| {
            terminal.press(key).read_until(END_OF_PICTURE);
        });
        println!("{times}  moving the cursor on {side}×{side}");
    }

    let mut design =
        folder.command("snakes new --squares 1024 --snakes 150 --ladders 150 --seed 1");
    folder.write("board.txt", &String::from_utf8(design.output().unwrap().stdout).unwrap());
    let play = "snakes play --board board.txt --players Ana --bots 63 --no-sixes --seed 1 --screen";
    let games = (0..10).map(|_| {
        let mut terminal = Terminal::run(&folder, play);
        terminal.see("It is Ana's");
        terminal
    });
    let times = Times::of(games, |mut terminal| {
        terminal.press(" x").see("Bot 63 rolls");
        terminal
    });
    println!("{times}  skipping a round of 63 computer players on 1,024 squares");
}
