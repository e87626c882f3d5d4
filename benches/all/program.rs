//! The benchmarks that run the real program, with its output in a pipe.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ludoteca::files::Source;
use tempfile::TempDir;

use crate::inputs::{history, in_rows, map, map_file, mines_record, position};
use crate::inputs::{scattered, snakes_record};
use crate::positions::position_file;
use crate::timing::Times;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ludoteca");

/// A temporary current folder for the program. Its data folder is `data`, inside it.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Creates the file `name`, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).args(["--lang", "en"]);
        command.current_dir(self.path()).env("LUDOTECA_HOME", "data");
        command
    }

    /// Runs a command so many `times` with `typed` as its input, and prints its time and memory.
    fn report(&self, times: usize, args: &str, typed: &str) -> Times {
        let input = self.write("typed", typed);
        let mut peak = None;
        let mut note = String::new();
        let times = Times::of(0..times, |_| {
            let mut command = self.command(args);
            command.stdin(fs::File::open(&input).unwrap()).stderr(Stdio::null());
            let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
            let mut output = child.stdout.take().unwrap();
            let mut buffer = vec![0; 1 << 16];
            while output.read(&mut buffer).unwrap() > 0 {
                peak = peak.max(peak_mib(child.id()));
            }
            let status = child.wait().unwrap();
            if !status.success() {
                note = format!(" ({status})");
            }
        });
        let peak = peak.map_or(String::new(), |mib| format!("{mib} MiB"));
        let typed = typed.trim().replace('\n', ", ");
        let typed = if typed.is_empty() { typed } else { format!("< {typed}") };
        println!("{times}  {peak:>7}  {} {typed}{note}", format!("ludoteca {args}").trim());
        times
    }
}

/// Returns the peak resident memory of a process so far. Only Linux tells it, and only while the
/// process is running.
fn peak_mib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kib.trim().parse::<u64>().ok()?.div_ceil(1024))
}

/// The lists of *Load a board* and *Load a map* with ten of the largest maps in `./boards`, against
/// reading one of those maps.
pub fn load_board() {
    let folder = Folder::new();
    let text = map_file(1000, 156_250);
    for n in 0..10 {
        folder.write(&format!("boards/map-{n}.txt"), &text);
    }
    let path = folder.path().join("boards/map-0.txt");
    let one =
        Times::of(0..5, |_| ludoteca::files::read_map(&Source::from_path(&path).unwrap()).unwrap());
    println!("{one}  {:>7}  reading one map, with the library", "");
    for (entry, typed) in [("Load a board", "1\n3\n"), ("Load a map", "2\n5\n")] {
        let ratio = folder.report(5, "", typed).best().div_duration_f64(one.best());
        println!("{entry}, with the start of the program: {ratio:.2} times reading one map");
    }
}

/// The commands that calculate, on ordinary inputs and on the worst. Some requests are refused.
pub fn commands() {
    let folder = Folder::new();
    let largest = map(1000, 206_250);
    let half_open = position(&largest, &in_rows(&largest)[..400_000]);
    folder.write("half-open.mine", &position_file(&half_open));
    let tangle = position(&largest, &scattered(&largest)[..200_000]);
    folder.write("tangle.mine", &position_file(&tangle));
    let small = map(22, 99);
    folder.write("game.txt", &mines_record(&small, &scattered(&small)));
    for args in [
        "snakes odds classic --seats 64",
        "snakes new --seed 1 --turns 25",
        "snakes new --seed 1 --turns 1000",
        "snakes new --seed 1 --squares 1024 --turns 200",
        "snakes new --seed 1 --squares 1024 --turns 1",
        "mines odds half-open.mine --json",
        "mines hint half-open.mine --json",
        "mines odds tangle.mine --json",
        "mines hint tangle.mine --json",
        "mines new --seed 1 --no-guess --level expert",
        "mines new --seed 1 --no-guess --rows 100 --cols 100 --mines 2062",
        "mines new --seed 1 --no-guess --rows 1000 --cols 1000 --mines 150000 --difficulty hard",
        "mines new --seed 1 --no-guess --rows 1000 --cols 1000 --mines 400000",
        "mines bot --seed 1 --level expert --games 100 --threads 1",
        "mines review game.txt --json",
        "mines train --seed 1 --count 100",
    ] {
        folder.report(3, args, "");
    }
}

/// The work that grows with use, at a tenth of its limit and at the limit.
pub fn limits() {
    for tenths in [1, 10] {
        let folder = Folder::new();
        let n = 10_000 * tenths;
        println!("{n} undos, {n} games in the history, {} saved games", n / 100);
        let undone = snakes_record(&("roll 1;\n".repeat(n) + &"undo;\n".repeat(n)));
        let alternate = snakes_record(&"roll 1;\nroll 2;\nundo;\n".repeat(n));
        for (name, record) in [("all-undone.txt", undone), ("half-undone.txt", alternate)] {
            folder.write(name, &record);
            folder.report(1, &format!("replay {name} --json"), "");
        }

        folder.write("data/history-mines.tsv", &history(n));
        folder.report(3, "mines stats --json", "");
        folder.report(3, "mines play --rows 3 --cols 3 --mines 0", "1 1\n");

        let saved = snakes_record(&"roll 1;\n".repeat(200));
        for game in 1..=n / 100 {
            folder.write(&format!("data/games/snakes-{game}.txt"), &saved);
        }
        folder.report(3, "", "3\n");

        println!("{tenths} tenths of the largest record, and of the largest file of maps");
        let bytes = Source::MAX_BYTES / 10 * tenths;
        // The computer plays until the record is full. Spaces fill the part that is not measured.
        folder
            .write("filling.txt", &snakes_record(&(" ".repeat(Source::MAX_BYTES - bytes) + "\n")));
        folder.report(1, "resume filling.txt --json", "");
        for (side, mines) in [(9, 10), (1000, 156_250)] {
            let text = map_file(side, mines);
            let name = format!("maps-of-{side}.txt");
            folder.write(&name, &text.repeat((bytes / text.len()).max(1)));
            folder.report(1, &format!("mines show {name} --json"), "");
        }
    }
}
