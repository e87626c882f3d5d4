//! The memory that `mines show` takes for 16 MiB of maps: `cargo bench -- batch`.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use ludoteca::files::{Source, write_map};
use ludoteca::mines::{MapPlan, MineBoard, Start};
use ludoteca::{Position, Seed, Size};

pub fn report() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maps.txt");
    for (rows, cols, mines) in [(2, 2, 1), (9, 9, 10), (16, 30, 99), (1000, 1000, 156_250)] {
        let plan = MapPlan::new(Size::new(rows, cols), mines).unwrap();
        let map =
            write_map(&MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(1))) + "\n";
        let count = Source::MAX_BYTES / map.len();
        fs::write(&path, map.repeat(count)).unwrap();
        for options in [&["--json"][..], &[]] {
            let began = Instant::now();
            let peak = peak_kib(&path, options).map(|kib| format!("{} MiB", kib.div_ceil(1024)));
            let (peak, time) = (peak.unwrap_or("known only on Linux".into()), began.elapsed());
            println!("{count} maps of {rows}×{cols} {options:?}: peak {peak}, {time:.1?}");
        }
    }
}

/// Runs the program, and asks the system for its peak resident memory each time that it prints.
fn peak_kib(maps: &Path, options: &[&str]) -> Option<u64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
    command
        .args(["mines", "show"])
        .arg(maps)
        .args(options)
        .env("LUDOTECA_HOME", maps.with_extension(""));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut output, mut buffer, mut peak) = (child.stdout.take().unwrap(), Vec::new(), None);
    while output.by_ref().take(1 << 16).read_to_end(&mut buffer).unwrap() > 0 {
        buffer.clear();
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = peak.max(kib.and_then(|kib| kib.trim().parse().ok()));
    }
    assert!(child.wait().unwrap().success());
    peak
}
