//! The check for `e1_die.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e1_die.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e1_die.rs")]
mod answer;

use answer::CountingDie;
use ludoteca::{Die, Face, Throw};

fn shows(pips: u8) -> Throw {
    Throw::Shows(Face::new(pips).unwrap())
}

#[test]
fn it_counts_from_one_to_six() {
    let mut die = CountingDie::default();
    for pips in 1..=6 {
        assert_eq!(die.roll(), shows(pips));
    }
}

#[test]
fn it_starts_again_after_six_however_long_the_game() {
    let mut die = CountingDie::default();
    for pips in (1..=6).cycle().take(1000) {
        assert_eq!(die.roll(), shows(pips));
    }
}

#[test]
fn a_clone_goes_on_from_the_same_place() {
    let mut die: Box<dyn Die> = Box::new(CountingDie::default());
    die.roll();
    let mut clone = die.clone();
    assert_eq!(die.roll(), shows(2));
    assert_eq!(clone.roll(), shows(2));
}
