//! A custom cell stays itself, even with the name and the symbol of one of the exercise's cells.

use ludoteca::files::write_board;
use ludoteca::mines::{CustomCell, MapPlan, Opening, Reveal};
use ludoteca::snakes::{
    BoardFaults, BoardPlan, CustomSquare, Jump, Landing, SnakesBoard, Square, Turn,
};
use ludoteca::variant::{MinesVariant, SnakesVariant};
use ludoteca::{GameMenu, Lang};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::examples::plugged_in::{json_lines, run_program};

/// A snake that takes the token one square further than it says.
#[derive(Clone, Debug)]
struct SnakeHead {
    tail: Square,
}

impl CustomSquare for SnakeHead {
    fn shown_effect(&self) -> Landing {
        Landing::Slide(self.tail)
    }

    fn symbol(&self) -> char {
        '$'
    }

    fn act(&self, turn: &mut Turn) {
        turn.move_to(Square(self.tail.0 - 1));
    }
}

/// A mine that gives points instead of exploding.
#[derive(Clone, Debug)]
struct MineCell;

impl CustomCell for MineCell {
    fn shown_effect(&self) -> Reveal {
        Reveal::Explode
    }

    fn symbol(&self) -> char {
        'M'
    }

    fn act(&self, opening: &mut Opening) {
        opening.gains().score += 7;
    }
}

struct Namesakes;

impl SnakesVariant for Namesakes {
    const ID: &'static str = "my-snakes";

    fn title(_: Lang) -> String {
        "My snakes".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        let plan = BoardPlan { start: Square(1), goal: Square(20), jumps: Vec::new() };
        SnakesBoard::new(&plan)?.with_custom_square(Square(6), SnakeHead { tail: Square(4) })
    }
}

impl MinesVariant for Namesakes {
    const ID: &'static str = "my-mines";

    fn title(_: Lang) -> String {
        "My mines".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn cells(plan: MapPlan) -> Vec<Box<dyn CustomCell>> {
        vec![Box::new(MineCell); plan.mines()]
    }
}

fn run(folder: &TempDir, args: &str, typed: &str) -> Vec<Value> {
    let menu =
        |app| GameMenu::standard(app).register_snakes::<Namesakes>().register_mines::<Namesakes>();
    json_lines(&run_program(menu, folder.path(), args, typed, 0))
}

#[test]
fn a_custom_snake_head_acts_in_play_and_in_the_replay() {
    let folder = tempdir().unwrap();
    let args = "my-snakes play --players Ana,Luis --dice 5 --json --record @/game.txt";
    assert_eq!(run(&folder, args, "")[0]["to"], 3);
    assert_eq!(run(&folder, "replay @/game.txt --json", "")[0]["to"], 3);
}

#[test]
fn a_custom_mine_cell_acts_in_play_and_in_the_replay() {
    // The only safe cells are the first that is opened, and one more.
    let folder = tempdir().unwrap();
    let args = "my-mines play --rows 1 --cols 9 --mines 7 --start safe --seed 1 --json \
                --record @/game.txt";
    let played = run(&folder, args, "1 1\n1 2\n");
    assert_eq!((&played[1]["state"], &played[1]["score"]), (&json!("playing"), &json!(7)));
    assert_eq!(run(&folder, "replay @/game.txt --json", ""), played);
}

#[test]
fn a_custom_cell_that_looks_like_a_snake_is_listed_as_one_and_saved_by_its_name() {
    let board = <Namesakes as SnakesVariant>::board().unwrap();
    assert_eq!(board.plan().jumps, [Jump::snake(6, 4)]);
    assert!(write_board(&board).ends_with("\ncells 6=snake-head-tail-square-4\n"));
}

#[test]
fn a_cell_chooses_its_saved_name_which_stays_one_word() {
    #[derive(Clone, Debug)]
    struct Python;

    impl CustomSquare for Python {
        fn shown_effect(&self) -> Landing {
            Landing::Slide(Square(2))
        }

        fn symbol(&self) -> char {
            'S'
        }

        fn act(&self, _: &mut Turn) {}

        fn saved_name(&self) -> String {
            "Old name\nboard 1-2".into()
        }
    }

    let board = SnakesBoard::exercise().with_custom_square(Square(5), Python).unwrap();
    assert!(board.plan().jumps.contains(&Jump::snake(5, 2)));
    assert!(write_board(&board).ends_with("\ncells 5=old-name-board-1-2\n"));
}
