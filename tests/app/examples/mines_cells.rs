//! What a class is really set to add to Minesweeper, written from outside the crate.

use ludoteca::analysis::{Hint, Impossible, Odds};
use ludoteca::mines::{
    Action, CustomCell, Event, MineBoard, Minesweeper, Move, Opening, Refusal, Tile, blank_map,
};
use ludoteca::{Game, MineCell, Position, Size, Status};

use crate::programs::treasure_hunt::{ExtraLife, Treasure, Wrapping};

/// Opens the safe cells of its row.
#[derive(Clone, Debug)]
struct Torch;

impl CustomCell for Torch {
    fn symbol(&self) -> char {
        '='
    }

    fn act(&self, opening: &mut Opening) {
        for col in 0..opening.field().size().cols {
            opening.open(Position::new(opening.at.row, col));
        }
    }
}

/// A game on edges that wrap, from rows in which each cell is drawn by its symbol.
fn game(rows: &[&str]) -> Minesweeper {
    let mut cells = blank_map(Size::new(rows.len(), rows[0].len()));
    let mut custom: Vec<(Position, Box<dyn CustomCell>)> = Vec::new();
    for at in cells.size().positions() {
        match rows[at.row].as_bytes()[at.col] {
            b'M' => cells[at] = Box::new(MineCell),
            b'$' => custom.push((at, Box::new(Treasure))),
            b'+' => custom.push((at, Box::new(ExtraLife))),
            b'=' => custom.push((at, Box::new(Torch))),
            _ => {}
        }
    }
    let board = MineBoard::from_board(&Wrapping(cells)).unwrap();
    Minesweeper::on(board.with_custom_cells(custom).unwrap())
}

fn open(game: &mut Minesweeper, row: usize, col: usize) -> Vec<Event> {
    game.apply(&game.fix_chance(Action::Open(Position::new(row, col))).unwrap()).unwrap()
}

#[test]
fn numbers_floods_and_chords_all_go_round_the_edges() {
    let mut game = game(&["M....", ".....", "..M..", "....."]);
    open(&mut game, 3, 4);
    assert_eq!(game.view().tiles()[Position::new(3, 4)], Tile::Open(1));
    game.apply(&Move::Flag(Position::new(0, 0))).unwrap();
    open(&mut game, 3, 4);
    // Across the bottom edge by the chord, and across the right one by the flood from [03:05].
    assert_eq!(game.view().tiles()[Position::new(0, 4)], Tile::Open(1));
    assert_eq!(game.view().tiles()[Position::new(1, 0)], Tile::Open(1));
}

#[test]
fn treasures_score_and_tell_their_count_of_mines() {
    let mut game = game(&["$M$.", "....", "...."]);
    assert_eq!(open(&mut game, 0, 0)[1], Event::Found(Position::new(0, 0), 1));
    open(&mut game, 0, 2);
    assert_eq!(game.view().gains().score, 10 + 20);
}

#[test]
fn an_extra_life_is_spent_on_one_mine_which_then_keeps_its_flag() {
    let (mut game, mine) = (game(&["+MM.", "....", "...."]), Position::new(0, 1));
    open(&mut game, 0, 0);
    assert!(open(&mut game, 0, 1).contains(&Event::Spared(mine)));
    assert_eq!((game.status(), game.view().gains().lives), (Status::Turn(0), 0));
    assert_eq!(game.apply(&Move::Flag(mine)), Err(Refusal::AlreadyOpen(mine)));
    open(&mut game, 0, 2);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_cell_opens_others_which_act_in_turn_but_sets_off_no_mine() {
    let mut game = game(&["=M$.", "MMMM", "...."]);
    assert_eq!(open(&mut game, 0, 0)[0], Event::Opened(Position::new(0, 0), 3));
    assert_eq!((game.status(), game.view().gains().score), (Status::Turn(0), 10));
}

#[test]
fn the_solver_gives_no_figure_for_a_field_that_it_does_not_know() {
    let mut game = game(&["M...", "....", "...."]);
    open(&mut game, 2, 3);
    assert_eq!(Odds::of(game.view()).unwrap_err(), Impossible::NotStandard);
    assert_eq!(Hint::in_game(&game).unwrap_err(), Impossible::NotStandard);
}
