//! Opening, flags and chords, and `start_game`.

use ludoteca::mines::Action::{self, Flag, Open, OpenOrdinary};
use ludoteca::mines::{
    Event, Level, MapError, MapPlan, Minesweeper, Move, Refusal, Start, Tile, blank_map,
};
use ludoteca::{Board, Game, Request, Seed, Size, Status, start_game};
use proptest::prelude::*;

use crate::support::{Script, act, at, map, person, seeded, seen};

const CORNER: &[&str] = &["M..", "...", "..."];

fn after(rows: &[&str], actions: &[Action]) -> Minesweeper {
    let mut game = Minesweeper::on(map(rows));
    for &action in actions {
        act(&mut game, action).unwrap();
    }
    game
}

fn random(rows: usize, cols: usize, mines: usize, start: Start, seed: u64) -> Minesweeper {
    Minesweeper::new(MapPlan::new(Size::new(rows, cols), mines).unwrap(), start, Seed(seed))
}

/// Why `action` is refused, having checked that it changed nothing.
fn refusal(mut game: Minesweeper, action: Action) -> Refusal {
    let before = game.view().clone();
    let refusal = act(&mut game, action).unwrap_err();
    assert_eq!(game.view(), &before);
    refusal
}

fn started(rows: &[&str], actions: &[Action]) -> Status {
    let mut table = Script::new(actions.iter().copied().map(Request::Act));
    start_game(map(rows).cells(), person("Ana"), &mut table).unwrap()
}

#[test]
fn start_game_is_won_when_only_mines_are_hidden() {
    assert_eq!(started(&[".M."], &[Open(at(1, 1)), Open(at(1, 3))]), Status::Won(0));
}

#[test]
fn start_game_plays_the_map_as_it_is_so_the_first_move_can_lose() {
    assert_eq!(started(CORNER, &[Open(at(1, 1))]), Status::Lost);
}

#[test]
fn start_game_is_unfinished_when_the_player_leaves() {
    assert_eq!(started(&[".M."], &[Open(at(1, 1))]), Status::Turn(0));
}

#[test]
fn start_game_refuses_a_matrix_that_is_no_map_before_showing_anything() {
    let (size, mut table) = (Size::new(0, 3), Script::new([]));
    assert_eq!(start_game(&blank_map(size), person("Ana"), &mut table), Err(MapError::Size(size)));
    assert!(table.log.is_empty());
}

#[test]
fn the_grid_starts_hidden_and_a_number_opens_alone() {
    assert_eq!(seen(after(CORNER, &[]).view()), ["XXX"; 3]);
    assert_eq!(seen(after(CORNER, &[Open(at(1, 2))]).view()), ["X1X", "XXX", "XXX"]);
}

#[test]
fn an_o_opens_its_region_up_to_the_numbers_around_it() {
    let mut game = after(&["...M.", "...M."], &[]);
    assert_eq!(act(&mut game, Open(at(1, 1))), Ok(vec![Event::Opened(at(1, 1), 6)]));
    assert_eq!(seen(game.view()), ["OO2XX", "OO2XX"]);
}

#[test]
fn a_region_spreads_through_a_diagonal() {
    let game = after(&["...M", "....", "....", "M..."], &[Open(at(1, 1))]);
    assert_eq!(seen(game.view()), ["OO1X", "OO11", "11OO", "X1OO"]);
}

#[test]
fn maps_of_one_row_one_column_or_one_cell_and_tall_and_wide_ones_flood_whole() {
    for (rows, cols) in [(1, 1), (1, 1000), (1000, 1), (120, 3), (3, 120), (300, 300)] {
        let mut game = random(rows, cols, 0, Start::Opening, 0);
        act(&mut game, Open(at(rows, cols))).unwrap();
        assert_eq!((game.view().opened(), game.status()), (rows * cols, Status::Won(0)));
    }
}

#[test]
fn a_position_is_row_then_column_and_must_be_on_the_map() {
    assert_eq!(at(3, 9).to_string(), "[03:09]");
    for action in [Open(at(3, 1)), Flag(at(3, 1))] {
        for game in [after(&["M..", "..."], &[]), random(2, 3, 1, Start::Safe, 0)] {
            assert_eq!(refusal(game, action), Refusal::Outside(at(3, 1), Size::new(2, 3)));
        }
    }
}

#[test]
fn a_mine_loses_and_only_then_is_the_map_shown() {
    assert!(after(CORNER, &[Open(at(1, 2))]).revealed().is_none());
    let game = after(CORNER, &[Open(at(1, 1))]);
    assert_eq!((game.status(), game.exploded()), (Status::Lost, Some(at(1, 1))));
    assert!(game.revealed().unwrap().explodes(at(1, 1)));
    assert_eq!(refusal(game, Open(at(3, 3))), Refusal::GameOver);
}

#[test]
fn a_loss_is_never_also_a_win() {
    // Counting the mine as an open cell would make this look cleared.
    let game = after(&[".M."], &[Open(at(1, 1)), Open(at(1, 2))]);
    assert_eq!((game.status(), game.view().is_cleared()), (Status::Lost, false));
}

#[test]
fn with_every_cell_but_one_a_mine_the_first_opening_wins() {
    for start in [Start::Opening, Start::Safe] {
        let mut game = random(5, 4, 19, start, 0);
        act(&mut game, Open(at(2, 3))).unwrap();
        assert_eq!(game.status(), Status::Won(0));
    }
}

#[test]
fn only_the_start_rule_any_lets_the_first_opening_lose() {
    let ever_loses = |start| {
        (0..20).any(|seed| {
            let mut game = random(3, 3, 5, start, seed);
            act(&mut game, Open(at(1, 1))).unwrap();
            game.status() == Status::Lost
        })
    };
    assert_eq!([Start::Opening, Start::Safe, Start::Any].map(ever_loses), [false, false, true]);
}

#[test]
fn a_flag_before_the_first_opening_lays_no_mines_and_stays() {
    let mut game = random(9, 9, 10, Start::Opening, 0);
    assert_eq!(act(&mut game, Flag(at(5, 6))), Ok(vec![Event::Flagged(at(5, 6))]));
    assert_eq!(act(&mut game, Open(at(5, 6))), Err(Refusal::Flagged(at(5, 6))));
    assert_eq!(act(&mut game, Open(at(5, 5))).unwrap()[0], Event::Laid { designed: false });
    assert_eq!(game.view().tiles()[at(5, 6)], Tile::Flagged);
}

#[test]
fn a_flag_protects_its_cell_until_it_is_taken_off() {
    let mut game = after(CORNER, &[Flag(at(1, 2))]);
    assert_eq!(refusal(game.clone(), Open(at(1, 2))), Refusal::Flagged(at(1, 2)));
    assert_eq!(act(&mut game, Flag(at(1, 2))), Ok(vec![Event::Unflagged(at(1, 2))]));
    assert_eq!(act(&mut game, Open(at(1, 2))), Ok(vec![Event::Opened(at(1, 2), 1)]));
    assert_eq!(refusal(game, Flag(at(1, 2))), Refusal::AlreadyOpen(at(1, 2)));
}

#[test]
fn a_flood_stops_at_a_flag_and_goes_on_when_that_cell_is_opened() {
    let mut game = after(&[".....M"], &[Flag(at(1, 3)), Open(at(1, 1))]);
    assert_eq!(seen(game.view()), ["OOFXXX"]);
    act(&mut game, Flag(at(1, 3))).unwrap();
    act(&mut game, Open(at(1, 3))).unwrap();
    assert_eq!(game.status(), Status::Won(0));
}

#[test]
fn flagging_every_mine_or_everything_does_not_win() {
    assert_eq!(after(CORNER, &[Flag(at(1, 1))]).status(), Status::Turn(0));
    let game = after(CORNER, &Size::new(3, 3).positions().map(Flag).collect::<Vec<_>>());
    assert_eq!((game.view().flags(), game.status()), (9, Status::Turn(0)));
}

#[test]
fn a_chord_at_an_edge_opens_the_other_neighbours_and_floods_from_them() {
    let game = after(&["M....M", "......"], &[Open(at(1, 2)), Flag(at(1, 1)), Open(at(1, 2))]);
    assert_eq!(seen(game.view()), ["F1OO1X", "11OO1X"]);
}

#[test]
fn a_chord_with_a_wrong_flag_loses_and_names_the_flag() {
    let mut game = after(CORNER, &[Open(at(2, 2)), Flag(at(1, 2))]);
    let lost = Event::Exploded { opened: at(2, 2), mine: at(1, 1), wrong_flags: vec![at(1, 2)] };
    assert_eq!(act(&mut game, Open(at(2, 2))), Ok(vec![lost]));
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_chord_with_too_few_or_too_many_flags_is_refused() {
    let actions = [Open(at(2, 2)), Flag(at(1, 1)), Flag(at(1, 2))];
    for flags in [0, 2] {
        let expected = Refusal::FlagsDiffer { at: at(2, 2), number: 1, flags };
        assert_eq!(refusal(after(CORNER, &actions[..=flags]), Open(at(2, 2))), expected);
    }
}

#[test]
fn opening_a_cell_with_nothing_left_around_it_is_refused() {
    let game = after(&["..M."], &[Open(at(1, 1))]);
    assert_eq!(refusal(game, Open(at(1, 1))), Refusal::AlreadyOpen(at(1, 1)));
}

#[test]
fn a_move_must_carry_a_map_only_where_there_is_none_and_one_that_fits() {
    let lay = Move::Lay { at: at(3, 3), board: map(CORNER), designed: false };
    let pending = |mines| random(3, 3, mines, Start::Safe, 0);
    assert_eq!(pending(1).apply(&Move::Open(at(3, 3))), Err(Refusal::WrongMap));
    assert_eq!(pending(2).apply(&lay), Err(Refusal::WrongMap));
    assert_eq!(after(CORNER, &[]).apply(&lay), Err(Refusal::WrongMap));
    assert!(pending(1).apply(&lay).is_ok());
}

#[test]
fn where_a_designer_finds_no_map_an_ordinary_one_can_be_asked_for() {
    let mut game = Minesweeper::designed_by(|_, _, _| None, Level::Beginner.plan(), Seed(0));
    assert_eq!(act(&mut game, Open(at(1, 1))), Err(Refusal::NoMap(at(1, 1))));
    assert_eq!(act(&mut game, OpenOrdinary(at(1, 1))).unwrap()[0], Event::Laid { designed: false });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn by_default_the_first_opening_is_an_o(row in 1..=16usize, col in 1..=30usize, seed: u64) {
        let mut game = random(16, 30, 99, Start::default(), seed);
        act(&mut game, Open(at(row, col))).unwrap();
        prop_assert_eq!(game.view().tiles()[at(row, col)], Tile::Open(0));
    }

    #[test]
    fn the_counts_of_flags_and_open_cells_follow_the_grid(
        moves in prop::collection::vec((any::<bool>(), 1..=7usize, 1..=7usize), 0..60),
        seed: u64,
    ) {
        let mut game = random(6, 6, 3, Start::Safe, seed);
        for (flags, row, col) in moves {
            let before = game.view().clone();
            let action = if flags { Flag } else { Open };
            if act(&mut game, action(at(row, col))).is_err() {
                prop_assert_eq!(game.view(), &before);
            }
            let grid = seen(game.view()).concat();
            prop_assert_eq!(game.view().flags(), grid.matches('F').count());
            prop_assert_eq!(game.view().opened(), 36 - grid.matches(['F', 'X']).count());
        }
    }
}
