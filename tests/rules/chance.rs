//! Dice and maps: fair, and the same for a seed on every platform and in every release.

use std::collections::BTreeMap;

use ludoteca::mines::{Level, MineBoard, Start, blank_map};
use ludoteca::{Board, Die, Face, FairDie, RealDie, Seed, Size, Throw, generate_map};

use crate::support::{at, die, face, symbols};

fn rolls(mut die: impl Die, count: usize) -> Vec<u8> {
    let pips = |_| match die.roll() {
        Throw::Shows(face) => Some(face.pips()),
        Throw::Unseen | Throw::RanOut => None,
    };
    (0..count).map_while(pips).collect()
}

/// How many different outcomes there are, and Pearson's χ² against their being equally likely.
fn spread<T: Ord>(outcomes: Vec<T>) -> (usize, f64) {
    let mut counts = BTreeMap::new();
    for outcome in &outcomes {
        *counts.entry(outcome).or_insert(0.0) += 1.0;
    }
    let expected = outcomes.len() as f64 / counts.len() as f64;
    (counts.len(), counts.values().map(|count| (count - expected).powi(2) / expected).sum())
}

// If a new `rand` breaks one of the next two, keep the values and mend the sampling: players
// share games by their seeds.
#[test]
fn a_seed_always_gives_the_same_rolls() {
    assert_eq!(rolls(FairDie::new(Seed(0)), 16), [2, 3, 3, 1, 3, 1, 6, 6, 2, 1, 2, 1, 1, 1, 1, 3]);
    assert_eq!(rolls(FairDie::new(Seed(42)), 16), [5, 2, 6, 5, 5, 4, 1, 4, 2, 6, 4, 6, 5, 1, 3, 4]);
    assert_eq!(
        rolls(FairDie::new(Seed(42).nth(1)), 16),
        [5, 6, 5, 1, 4, 2, 6, 6, 3, 5, 2, 2, 6, 4, 2, 3]
    );
}

#[test]
fn a_seed_always_gives_the_same_map() {
    let mut matrix = blank_map(Size::new(4, 7));
    generate_map(&mut matrix, 6, &[], Seed(0));
    assert_eq!(symbols(&matrix), ["M22321O", "12MMM1O", "O134321", "OO1M11M"]);

    let board = MineBoard::random(Level::Beginner.plan(), Start::Opening, at(5, 5), Seed(42));
    assert_eq!(
        symbols(board.cells()),
        [
            "OOO111O1M",
            "OOO2M2O11",
            "OOO2M2OOO",
            "OOO111OOO",
            "11OOOOOOO",
            "M1111OO11",
            "111M21O1M",
            "OO23M2122",
            "OO1M3M11M"
        ]
    );
}

#[test]
fn a_fair_die_favours_no_face() {
    let (faces, chi_squared) = spread(rolls(FairDie::new(Seed(1)), 6000));
    assert_eq!(faces, 6);
    // Chance passes this once in a thousand times, with 5 degrees of freedom.
    assert!(chi_squared < 20.5, "{chi_squared}");
}

#[test]
fn generate_map_favours_no_layout() {
    let layout = |n| {
        let mut matrix = blank_map(Size::new(2, 3));
        generate_map(&mut matrix, 2, &[at(1, 2)], Seed(1).nth(n));
        symbols(&matrix)
    };
    let (layouts, chi_squared) = spread((0..5000).map(layout).collect());
    assert_eq!(layouts, 10);
    // Chance passes this once in a thousand times, with 9 degrees of freedom.
    assert!(chi_squared < 27.9, "{chi_squared}");
}

#[test]
fn a_face_is_from_1_to_6() {
    assert_eq!((0..=u8::MAX).filter_map(Face::new).collect::<Vec<_>>(), Face::ALL);
}

#[test]
fn a_clone_of_a_die_rolls_what_the_original_will() {
    let mut original: Box<dyn Die> = Box::new(FairDie::new(Seed(7)));
    original.roll();
    let mut clone = original.clone();
    assert_eq!([(); 20].map(|()| clone.roll()), [(); 20].map(|()| original.roll()));
}

#[test]
fn a_scripted_die_runs_out_or_goes_on_with_its_spare() {
    let mut alone = die(&[3]);
    assert_eq!([alone.roll(), alone.roll()], [Throw::Shows(face(3)), Throw::RanOut]);
    assert_eq!(rolls(die(&[3, 6]).then(die(&[1])), 9), [3, 6, 1]);
}

#[test]
fn a_real_die_has_to_be_read_by_a_person() {
    assert_eq!(RealDie.roll(), Throw::Unseen);
}
