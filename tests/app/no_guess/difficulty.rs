//! Maps of a chosen difficulty, judged by following the hints to the end.

use ludoteca::analysis::{Hint, Logic, Reason};
use ludoteca::files::write_map;
use ludoteca::mines::{Level, MapPlan, Minesweeper, Move};
use ludoteca::{Game, Position, Seed, Size, Status};

/// The reason of each hint, on the way to winning the map for `seed`.
#[track_caller]
fn reasons(logic: Logic, plan: MapPlan, first: Position, seed: u64) -> Vec<Reason> {
    let map = logic.map(plan, first, Seed(seed)).unwrap();
    assert_eq!(map.plan(), plan);
    let (mut game, mut reasons) = (Minesweeper::on(map), Vec::new());
    game.apply(&Move::Open(first)).unwrap();
    while !game.status().is_over() {
        let hint = Hint::in_game(&game).unwrap();
        reasons.push(hint.reason());
        game.apply(&Move::Open(hint.cell().unwrap())).unwrap();
    }
    assert_eq!(game.status(), Status::Won(0));
    reasons
}

#[track_caller]
fn assert_asks_for(logic: Logic, plan: MapPlan, first: Position, seed: u64) {
    let hardest = reasons(logic, plan, first, seed).into_iter().fold(Reason::OneNumber, Ord::max);
    let wanted = match logic {
        Logic::Easy => Reason::OneNumber..=Reason::OneNumber,
        Logic::Medium => Reason::TwoNumbers..=Reason::TwoNumbers,
        _ => Reason::Chain..=Reason::MineCount,
    };
    assert!(
        wanted.contains(&hardest),
        "{hardest:?} on {logic:?} {plan:?} from {first}, seed {seed}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_hardest_hint_on_a_map_is_the_one_that_was_asked_for() {
    for logic in Logic::ALL {
        for (level, maps) in Level::ALL.into_iter().zip([20, 8, 4]) {
            let cells = level.plan().size().positions().step_by(7).collect::<Vec<_>>();
            for (seed, &first) in (0..maps).zip(cells.iter().cycle()) {
                assert_asks_for(logic, level.plan(), first, seed);
            }
        }
    }
}

#[test]
fn many_hard_maps_take_a_chain_and_not_only_the_count() {
    let (plan, first) = (Level::Intermediate.plan(), Position::new(7, 7));
    let has_chain = |&seed: &u64| reasons(Logic::Hard, plan, first, seed).contains(&Reason::Chain);
    assert!((0..10).filter(has_chain).count() >= 5);
}

#[test]
fn other_sizes_and_densities_have_every_difficulty_too() {
    for (rows, cols, mines) in [(5, 5, 4), (4, 30, 20), (16, 30, 150), (30, 30, 150)] {
        let plan = MapPlan::new(Size::new(rows, cols), mines).unwrap();
        for logic in Logic::ALL {
            assert_asks_for(logic, plan, Position::new(0, 0), 1);
        }
    }
}

#[test]
fn a_map_with_nothing_to_work_out_is_never_passed_off_as_harder() {
    let plan = MapPlan::new(Size::new(3, 3), 0).unwrap();
    let is_found = Logic::ALL.map(|logic| logic.map(plan, Position::new(0, 0), Seed(1)).is_some());
    assert_eq!(is_found, [true, false, false]);
}

#[test]
fn the_seed_alone_decides_the_map() {
    let map = |seed| {
        write_map(
            &Logic::Hard.map(Level::Beginner.plan(), Position::new(4, 4), Seed(seed)).unwrap(),
        )
    };
    assert_eq!(map(1), map(1));
    assert_ne!(map(1), map(2));
}
