//! Hints followed from the first opening to the end.

use ludoteca::analysis::{Hint, Reason, no_guess_map};
use ludoteca::mines::{Action, Level, MapPlan, Minesweeper, Start};
use ludoteca::{Game, Position, Seed, Size, Status};

pub fn act(game: &mut Minesweeper, action: Action) {
    game.apply(&game.fix_chance(action).unwrap()).unwrap();
}

#[test]
fn hints_alone_finish_a_no_guess_map() {
    for (rows, cols, mines, maps) in
        [(9, 9, 10, 20), (9, 9, 17, 20), (16, 30, 99, 4), (16, 30, 170, 2)]
    {
        let plan = MapPlan::new(Size::new(rows, cols), mines).unwrap();
        for seed in 0..maps {
            let mut game = Minesweeper::designed_by(no_guess_map, plan, Seed(seed));
            while !game.status().is_over() {
                let hint = Hint::in_game(&game).unwrap();
                assert!(hint.reason() < Reason::Guess, "{plan:?}, seed {seed}");
                act(&mut game, Action::Open(hint.cell().unwrap()));
            }
            assert_eq!(game.status(), Status::Won(0));
        }
    }
}

#[test]
fn the_first_opening_has_no_risk_only_where_the_rule_protects_it() {
    let hint =
        |start| Hint::in_game(&Minesweeper::new(Level::Beginner.plan(), start, Seed(1))).unwrap();
    for start in [Start::Opening, Start::Safe] {
        assert_eq!((hint(start).reason(), hint(start).risk()), (Reason::FirstOpening, 0.0));
    }
    let cells = Start::ALL.map(|start| hint(start).cell().unwrap());
    assert_eq!(cells, [(2, 2), (0, 0), (0, 0)].map(|(row, col)| Position::new(row, col)));
    assert_eq!(hint(Start::Any).reason(), Reason::Guess);
    assert!((hint(Start::Any).risk() - 10.0 / 81.0).abs() < 1e-12);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_largest_map_gets_a_hint_that_holds() {
    let plan = MapPlan::new(Size::new(1000, 1000), 120_000).unwrap();
    let mut game = Minesweeper::new(plan, Start::Opening, Seed(3));
    act(&mut game, Action::Open(Position::new(999, 500)));
    let hint = Hint::in_game(&game).unwrap();
    assert!(hint.reason() < Reason::Guess);
    act(&mut game, Action::Open(hint.cell().unwrap()));
    assert_eq!(game.status(), Status::Turn(0));
}
