//! The check for `e5_survey.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e5_survey.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e5_survey.rs")]
mod answer;

use answer::Survey;
use ludoteca::mines::MineBoard;
use ludoteca::snakes::{Landing, SnakesBoard, Square};
use ludoteca::{Board, Cell, Matrix, Position, Size, SnakeHead};

#[test]
fn it_counts_the_snakes() {
    assert_eq!(SnakesBoard::exercise().how_many('$'), 4);
    assert_eq!(SnakesBoard::exercise().how_many('M'), 0);
}

#[test]
fn it_finds_the_mines_in_reading_order() {
    let diagonal = Matrix::from_fn(Size::new(2, 3), |at| at.row + at.col == 2);
    let board = MineBoard::from_mines(&diagonal).unwrap();
    assert_eq!(board.find('M'), [Position::new(0, 2), Position::new(1, 1)]);
}

#[test]
fn it_works_on_a_board_that_you_have_never_heard_of() {
    struct Pit(Matrix<Box<dyn Cell<Effect = Landing>>>);

    impl Board for Pit {
        type Effect = Landing;

        fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
            &self.0
        }
    }

    let pit = Pit(Matrix::filled(Size::new(2, 3), Box::new(SnakeHead { tail: Square(1) })));
    assert_eq!(pit.how_many('$'), 6);
}
