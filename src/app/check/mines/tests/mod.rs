//! Subtly wrong programs fail, and every fair reading passes.

mod student;

use std::ops::Range;

use self::student::Effect::*;
use self::student::{Moment, Slip, Student};
use super::EXERCISE;
use crate::app::check::Fault;
use crate::engine::Seed;

impl Moment {
    fn is_in_last_row(&self) -> bool {
        self.row == self.rows - 1
    }

    fn is_in_last_column(&self) -> bool {
        self.col == self.cols - 1
    }

    fn is_on_the_edge(&self) -> bool {
        self.row == 0 || self.col == 0 || self.is_in_last_row() || self.is_in_last_column()
    }
}

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    ("no mine in the first corner", NeverMined, |m| m.row == 0 && m.col == 0),
    ("no mine in the last corner", NeverMined, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("no mine in the centre", NeverMined, |m| m.row == m.rows / 2 && m.col == m.cols / 2),
    ("no mine on the diagonal", NeverMined, |m| m.row == m.col),
    ("no mine past row 20", NeverMined, |m| m.row >= 20),
    ("always a mine in the first corner", AlwaysMined, |m| m.row == 0 && m.col == 0),
    ("few mines keep to the diagonal", AlwaysMined, |m| m.rows == 30 && m.row.abs_diff(m.col) < 3),
    ("the mines run out in the first rows", TossesCoins, |_| true),
    ("no 8 in a new map", Miscounted, |m| m.symbol == '8'),
    ("no numbers in a single row", Miscounted, |m| m.rows == 1),
    ("no numbers in a single column", Miscounted, |m| m.cols == 1),
    ("no numbers in a square map", Miscounted, |m| m.rows == m.cols),
    ("an 8 does not open", Ignored, |m| m.symbol == '8'),
    ("a 7 does not open", Ignored, |m| m.symbol == '7'),
    ("a row past 20 does not open", Ignored, |m| m.row >= 20),
    ("a column past 20 does not open", Ignored, |m| m.col >= 20),
    ("a hundred moves at most", Ignored, |m| m.moves_made >= 100),
    ("the first corner never explodes", Ignored, |m| m.symbol == 'M' && m.row == 0 && m.col == 0),
    ("the last column never explodes", Ignored, |m| m.symbol == 'M' && m.is_in_last_column()),
    ("a late mine is harmless", Ignored, |m| m.symbol == 'M' && m.moves_made > 10),
    ("a mine after a flood is harmless", Ignored, |m| m.symbol == 'M' && m.floods_made > 0),
    ("an open O explodes", Explodes, |m| m.is_open && m.symbol == 'O'),
    ("the same move twice explodes", Explodes, |m| m.repeats_last_move),
    ("an open O closes", Hidden, |m| m.is_open && m.symbol == 'O'),
    ("a repeat differs on an O", Silent, |m| m.is_open && m.symbol == 'O'),
    ("a repeat differs on a large map", Silent, |m| m.is_open && m.rows > 2),
    ("no win on the last move", MissesWin, |m| m.moves_left == 0),
    ("no win on the first move", MissesWin, |m| m.moves_made == 0),
    ("no win after two floods", MissesWin, |m| m.floods_made >= 2),
    ("no win on a tall map", MissesWin, |m| m.rows > m.cols),
    ("no win on a large map", MissesWin, |m| m.rows * m.cols > 255),
    ("a winning flood plays on", PlaysOn, |m| m.symbol == 'O'),
    ("a late loss plays on", PlaysOn, |m| m.symbol == 'M' && m.moves_made > 1),
    ("a flood misses the last corner", NotFlooded, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("a flood misses a 4", NotFlooded, |m| m.symbol == '4'),
    ("a flood opens 256 cells at most", NotFlooded, |m| m.opened >= 256),
    ("the third flood does not spread", StopsFlood, |m| m.floods_made >= 2),
    ("no flood in a single row", StopsFlood, |m| m.rows == 1),
    ("no flood in a single column", StopsFlood, |m| m.cols == 1),
    ("no flood from the far edges", StopsFlood, |m| m.opened == 0 && m.is_on_the_edge() && m.row > 0 && m.col > 0),
    ("an open number opens its neighbours", Floods, |m| m.is_open && m.opened == 0),
    ("the win ignores the last column", NotCounted, |m| m.is_in_last_column()),
    ("the win ignores the last row", NotCounted, |m| m.is_in_last_row() && m.rows > 3),
    ("the win ignores the first corner", NotCounted, |m| m.row == 0 && m.col == 0),
    ("the win ignores the last corner", NotCounted, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("the win ignores the inside", NotCounted, |m| !m.is_on_the_edge()),
    ("the win ignores each O", NotCounted, |m| m.symbol == 'O'),
    ("the win ignores an 8", NotCounted, |m| m.symbol == '8'),
    ("the win ignores rows past a square", NotCounted, |m| m.row >= m.cols),
];

fn first_fault(seed: u64, reading: u8, slip: Option<&'static Slip>) -> Option<Fault> {
    let mut student = Student { reading, slip, generator: Seed(!seed).generator() };
    EXERCISE.first_fault(Seed(seed), move |input| student.run(input))
}

/// Checks that each slip is caught, under the readings that the seeds choose.
fn assert_slips_are_caught(slips: impl Iterator<Item = &'static Slip>, seeds: Range<u64>) {
    let mut missed = Vec::new();
    for slip in slips {
        for seed in seeds.clone() {
            if first_fault(seed, (seed % 32) as u8, Some(slip)).is_none() {
                missed.push((slip.0, seed));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

fn assert_passes(seed: u64, reading: u8) {
    let fault = first_fault(seed, reading, None);
    assert!(fault.is_none(), "seed {seed}, reading {reading}: {fault:?}");
}

#[test]
fn every_fifth_slip_is_caught() {
    assert_slips_are_caught(SLIPS.iter().step_by(5), 0..1);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_slip_is_caught_with_several_seeds() {
    assert_slips_are_caught(SLIPS.iter(), 1..6);
}

#[test]
fn each_open_point_may_be_settled_the_other_way() {
    for reading in [0, 15, 21] {
        assert_passes(u64::from(reading), reading);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_reading_passes() {
    for reading in 0..32 {
        assert_passes(1000 + u64::from(reading), reading);
    }
}
