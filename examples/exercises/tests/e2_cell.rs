//! The check for `e2_cell.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e2_cell.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e2_cell.rs")]
mod answer;

use answer::Portal;
use ludoteca::snakes::{Landing, Rules, SnakesBoard, Square, Token};
use ludoteca::{Cell, Face};

fn portal(entrance: u16, exit: u16) -> Box<dyn Cell<Effect = Landing>> {
    Box::new(Portal { entrance: Square(entrance), exit: Square(exit) })
}

#[test]
fn it_is_drawn_as_an_at_sign() {
    assert_eq!(portal(4, 20).symbol(), '@');
}

#[test]
fn it_climbs_to_a_higher_exit_and_slides_to_a_lower_one() {
    assert_eq!(portal(4, 20).activate(), Landing::Climb(Square(20)));
    assert_eq!(portal(20, 4).activate(), Landing::Slide(Square(4)));
}

#[test]
fn one_that_leads_to_itself_does_nothing() {
    assert_eq!(portal(4, 4).activate(), Landing::Rest);
}

#[test]
fn the_real_rules_follow_it_onto_the_ladder_at_its_exit() {
    let portal = Portal { entrance: Square(4), exit: Square(32) };
    let board = SnakesBoard::exercise().with_cell(Square(4), portal).unwrap();
    let rolled = Rules::default().step(&board, Token::on(Square(1)), Face::new(3).unwrap());
    assert_eq!(rolled.token.square, Square(47));
}
