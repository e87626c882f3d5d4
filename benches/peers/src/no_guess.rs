//! No-guess maps on the expert grid, against Simon Tatham's Mines.

use std::hint::black_box;
use std::process::Command;

use ludoteca::analysis::{Difficulty, no_guess_map};
use ludoteca::mines::{Level, MapPlan, MineBoard};
use ludoteca::{Position, Seed};

use crate::Outcome;
use crate::timing::cpu_each;

const PEER_MAPS: usize = 200;

pub fn compare() -> Outcome {
    let size = Level::Expert.plan().size();
    // The peer opens each map at a random cell, so ours are opened at every cell in turn.
    let firsts: Vec<Position> = (0..10).flat_map(|_| size.positions()).collect();
    println!("No-guess maps on the expert grid");
    for mines in [99, 130, 170] {
        let plan = MapPlan::new(size, mines)?;
        let peer = peer_each(mines)?;
        let ours = cpu_each(firsts.len(), || {
            (0..).zip(&firsts).try_for_each(|(seed, &first)| map(plan, first, seed).map(drop))
        })?;
        println!(
            "  {mines} mines: sgt-mines {peer:.0} µs, Ludoteca {ours:.1} µs: {:.0}× faster; mean 3BV {:.1}",
            peer / ours,
            mean_bbbv(plan)?
        );
    }
    Ok(())
}

fn map(plan: MapPlan, first: Position, seed: u64) -> Outcome<MineBoard> {
    Ok(black_box(no_guess_map(plan, first, Seed(seed))).ok_or("no map was found")?)
}

/// Of 1,000 maps opened at the centre.
fn mean_bbbv(plan: MapPlan) -> Outcome<f64> {
    let centre = Position::new(plan.size().rows / 2, plan.size().cols / 2);
    let bbbv = |seed| Ok(Difficulty::of(&map(plan, centre, seed)?).bbbv as f64);
    Ok((0..1000).map(bbbv).sum::<Outcome<f64>>()? / 1000.0)
}

/// The peer's microseconds of CPU for a map, as the shell's `times` reports them.
fn peer_each(mines: usize) -> Outcome<f64> {
    let script = format!(
        "PATH=$PATH:/usr/games; sgt-mines --generate {PEER_MAPS} 30x16n{mines} >/dev/null && times"
    );
    let output = Command::new("sh").args(["-c", &script]).output()?;
    let report = String::from_utf8(output.stdout)?;
    // The second line has the user and system times of the shell's children: `0m1.46s 0m0.01s`.
    let children = report.lines().nth(1).ok_or("sgt-mines did not run: install sgt-puzzles")?;
    let mut seconds = 0.0;
    for time in children.split_whitespace() {
        let (minutes, rest) = time.trim_end_matches('s').split_once('m').ok_or("unknown times")?;
        seconds += 60.0 * minutes.parse::<f64>()? + rest.parse::<f64>()?;
    }
    Ok(seconds * 1e6 / PEER_MAPS as f64)
}
