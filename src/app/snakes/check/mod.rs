//! What `ludoteca check snakes` demands of a student's program, and the games that try it.
//!
//! One mistake should fail one rule, so each game leaves out all that it can. It has no six unless
//! it is about sixes, and its tokens never meet. Its dice also miss the jumps of the exercise's
//! board, so a program with that board built in fails `board-file` alone.

mod scenario;
mod words;

use self::scenario::Scenario;
use crate::app::check::{Exercise, Fault, Rule, Submission};
use crate::shell::record::Recordable;
use crate::shell::text::Lang;
use crate::shell::view::ConsoleGame;
use crate::snakes::{Finish, Jump, Snakes};

pub(crate) const EXERCISE: Exercise = Exercise {
    id: Snakes::ID,
    title: Snakes::title,
    rules: &[
        Rule { name: "move", rests_on: &[], demand: Lang::demand_move, test: moves },
        Rule { name: "turns", rests_on: &["move"], demand: Lang::demand_turns, test: turns },
        Rule { name: "ladder", rests_on: &["turns"], demand: Lang::demand_ladder, test: ladder },
        Rule { name: "snake", rests_on: &["turns"], demand: Lang::demand_snake, test: snake },
        Rule {
            name: "board-file",
            rests_on: &["ladder", "snake"],
            demand: Lang::demand_board_file,
            test: board_file,
        },
        Rule {
            name: "six-again",
            rests_on: &["turns"],
            demand: Lang::demand_six_again,
            test: six_again,
        },
        Rule {
            name: "three-sixes",
            rests_on: &["six-again"],
            demand: Lang::demand_three_sixes,
            test: three_sixes,
        },
        Rule {
            name: "locked",
            rests_on: &["three-sixes"],
            demand: Lang::demand_locked,
            test: locked,
        },
        Rule { name: "unlock", rests_on: &["locked"], demand: Lang::demand_unlock, test: unlock },
        Rule { name: "win", rests_on: &["turns"], demand: Lang::demand_finish, test: win },
        Rule { name: "exact", rests_on: &["win"], demand: Lang::demand_exact, test: exact },
    ],
};

/// Two of the exercise's own jumps. Their ends are on rows that run rightwards, so they work even
/// in a program that forgets that the rows alternate.
const SNAKE: Jump = Jump::snake(51, 5);
const LADDER: Jump = Jump::ladder(8, 39);

/// Takes Ana to square 50, and Luis over 5 to 48.
const TO_THE_SNAKE: &str = "5,4,5,4,5,5,5,5,5,5,4,5,5,5,5,5,5,4,5,5";
/// Takes Ana to square 59, and Luis to 56.
const TO_THE_END: &str = "5,3,5,5,5,5,5,5,5,5,4,5,5,5,5,5,5,4,5,5,4,4,5,4";

/// A game with Ana and Luis, on a board whose jumps are far from the start.
fn game(dice: &'static str) -> Scenario {
    Scenario::new(&[SNAKE, Jump::ladder(53, 55)], dice)
}

fn plain_moves() -> Scenario {
    game("3,1,5,4,2,1,4,3")
}

/// Every square has to follow from a roll. Whose roll it was is left to `turns`.
fn moves(program: &mut Submission) -> Result<(), Fault> {
    let scenario = plain_moves();
    let lines = program.answer(&scenario.input())?;
    if scenario.adds_up(&lines) { Ok(()) } else { scenario.try_rolls(program) }
}

fn turns(program: &mut Submission) -> Result<(), Fault> {
    plain_moves().try_rolls(program)?;
    Scenario { names: "Marta,Pedro,Eva,Juan", ..game("5,3,2,1,4,5,4,2,1,5") }.try_rolls(program)
}

/// Luis climbs and goes on. Ana passes over the ladder's start, and later walks onto its top.
fn ladder(program: &mut Submission) -> Result<(), Fault> {
    Scenario::new(&[SNAKE, LADDER], "5,3,4,4,5,1,5,2,5,1,5,2,5,1,4,1,1").try_rolls(program)
}

/// Luis walks onto the snake's tail, and later passes over its head. Ana slides and goes on.
fn snake(program: &mut Submission) -> Result<(), Fault> {
    Scenario { lead_up: TO_THE_SNAKE, ..game("1,4,2") }.try_rolls(program)
}

/// Another start, another final square and other jumps, each of which is taken.
fn board_file(program: &mut Submission) -> Result<(), Fault> {
    let snakes = [(20, 9), (38, 25), (49, 34)].map(|(head, tail)| Jump::snake(head, tail));
    let ladders =
        [(6, 18), (11, 27), (21, 36), (29, 46), (42, 54)].map(|(a, b)| Jump::ladder(a, b));
    let jumps = [&snakes[..], &ladders[..]].concat();
    let on_that_board = |dice| Scenario { start: 2, goal: 59, ..Scenario::new(&jumps, dice) };
    // The final square shows only in a win, so it is tried only in a program that can win.
    if plain_win().try_to_the_end(program).is_ok() {
        on_that_board("4,5,2,1,2,4,2,5,3,4,4,4,5,1,5,3,4,4,3,3,5").try_to_the_end(program)
    } else {
        on_that_board("4,5,2,1,2,4,2,5,3,4,4,4,5,1,5,3,4,4,3").try_rolls(program)
    }
}

/// One six, then two in a row, and then one that ends on a ladder.
fn six_again(program: &mut Submission) -> Result<(), Fault> {
    let scenario = if program.has_passed("ladder") {
        Scenario::new(&[SNAKE, LADDER], "1,6,2,6,6,1,6")
    } else {
        game("1,6,2,6,6,1,2")
    };
    let scenario = Scenario { names: "Ana,Luis,Eva", ..scenario };
    // A later six that sends its token to the start is a miscount, which is for `three-sixes`.
    let lines = program.answer(&scenario.input())?;
    let is_miscount =
        |line: usize| line > 2 && lines.get(line - 1).is_some_and(|it| it.ends_with(" 1"));
    match scenario.try_rolls(program) {
        Err(fault) if fault.line().is_some_and(is_miscount) => Ok(()),
        outcome => outcome,
    }
}

/// Both roll many sixes over several turns, and only Ana's last three are in a row. Luis's six
/// after those is his first.
fn three_sixes(program: &mut Submission) -> Result<(), Fault> {
    // Where the start can be moved, it shows whether the token goes back to it or just to 1.
    let start = if program.has_passed("board-file") { 2 } else { 1 };
    Scenario { start, ..game("3,2,6,6,2,6,1,6,3,6,6,1,6,6,6,6") }.try_rolls(program)
}

/// Luis rolls every number but six. The others move meanwhile, and Ana's six does not free him.
fn locked(program: &mut Submission) -> Result<(), Fault> {
    // With three players that six is not his, even if his third six gave him another roll.
    let scenario = game("1,6,3,1,4,1,2,1,2,3,2,1,4,1,1,5,1");
    Scenario { names: "Ana,Luis,Eva", lead_up: "3,6,6,6", ..scenario }.try_rolls(program)
}

/// Luis is freed, moves for some turns, and is sent back again.
fn unlock(program: &mut Submission) -> Result<(), Fault> {
    Scenario { lead_up: "5,6,6,6", ..game("3,6,4,6,3,2,1,3,1,6,6,6") }.try_rolls(program)
}

/// Ana rests one short of the final square, and then on it. Two rolls are left over.
fn plain_win() -> Scenario {
    Scenario { lead_up: TO_THE_END, ..game("4,5,1,2,3") }
}

fn win(program: &mut Submission) -> Result<(), Fault> {
    plain_win().try_to_the_end(program)?;
    // Luis rolls past the final square.
    Scenario { lead_up: TO_THE_END, ..game("2,3,1,2,1,5,1") }.try_to_the_end(program)?;
    // When the dice run out first, nobody has won.
    plain_moves().try_to_the_end(program)?;
    if !program.has_passed("board-file") {
        return Ok(());
    }
    // Ana wins by a ladder. Even a six gets no further roll then.
    let dice = if program.has_passed("six-again") { "3,1,6,2,1" } else { "4,1,5,2,1" };
    let jumps = [Jump::snake(19, 17), Jump::ladder(10, 23)];
    Scenario { goal: 23, ..Scenario::new(&jumps, dice) }.try_to_the_end(program)
}

/// Three rolls go too far, by two and by one, before Ana's is right.
fn exact(program: &mut Submission) -> Result<(), Fault> {
    Scenario { finish: Finish::Exact, lead_up: TO_THE_END, ..game("2,3,5,4,4,2,3,1") }
        .try_to_the_end(program)
}
