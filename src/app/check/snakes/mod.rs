//! The rules that `ludoteca check snakes` marks, and the games that test them.
//!
//! One mistake should fail one rule, so each game is as simple as possible. A game has no six
//! unless it tests sixes, and its tokens never meet. Its dice also avoid the jumps of the
//! exercise's board, so a program with that board built in fails only `board-file`.

mod drawing;
mod scenario;
#[cfg(test)]
mod tests;

use self::scenario::Scenario;
use super::fault::Fault;
use super::judge::Judge;
use super::marking::{Exercise, Rule};
use super::submission::Submission;
use crate::app::console::ConsoleGame;
use crate::app::record::Recordable;
use crate::snakes::{Finish, Jump, Snakes};

pub(crate) const EXERCISE: Exercise = Exercise {
    id: Snakes::ID,
    title: Snakes::title,
    keyword: "winner",
    placeholder: "let square = 1;",
    is_answer,
    rules: &[
        Rule {
            name: "move",
            requires: &[],
            test: moves,
            spanish: "Todas las fichas empiezan en la casilla de salida. Una tirada avanza la \
                      ficha tantas casillas como marca el dado.",
            english: "Every token begins on the start square. A roll moves the token as many \
                      squares as the die shows.",
        },
        Rule {
            name: "turns",
            requires: &["move"],
            test: turns,
            spanish: "Dos o más jugadores tiran por turnos, en el orden dado, y cada uno mueve su \
                      ficha.",
            english: "Two or more players roll in turn, in the order given, and each moves their \
                      own token.",
        },
        Rule {
            name: "ladder",
            requires: &["turns"],
            test: ladder,
            spanish: "La ficha que termina su movimiento al pie de una escalera sube hasta su \
                      final. Pasar por encima, o caer en el final, no hace nada.",
            english: "A move that ends on a ladder's start climbs to its top. Passing over it, or \
                      landing on the top, does nothing.",
        },
        Rule {
            name: "snake",
            requires: &["turns"],
            test: snake,
            spanish: "La ficha que termina su movimiento en la cabeza de una serpiente baja hasta \
                      su cola. Pasar por encima, o caer en la cola, no hace nada.",
            english: "A move that ends on a snake's head slides to its tail. Passing over it, or \
                      landing on the tail, does nothing.",
        },
        Rule {
            name: "board-file",
            requires: &["ladder", "snake"],
            test: board_file,
            spanish: "El tablero es el de la entrada: salida y meta, serpientes y escaleras. Una \
                      posición es <fila,columna>, desde 0 y con la fila 0 arriba. La casilla 1 \
                      está abajo a la izquierda, y las filas alternan su sentido.",
            english: "The board is the one in the input: start and goal, snakes, and \
                      ladders. A position is <row,column>, from 0, with row 0 on top. Square 1 is \
                      bottom left, and the rows run in alternate directions.",
        },
        Rule {
            name: "six-again",
            requires: &["turns"],
            test: six_again,
            spanish: "Un 6 mueve la ficha como cualquier tirada, y el mismo jugador vuelve a \
                      tirar.",
            english: "A 6 moves the token as any roll does, and the same player rolls again.",
        },
        Rule {
            name: "three-sixes",
            requires: &["six-again"],
            test: three_sixes,
            spanish: "El tercer 6 seguido devuelve la ficha a la casilla de salida. Los seises de \
                      turnos anteriores no cuentan.",
            english: "The third 6 in a row sends the token to the start square. Sixes from \
                      earlier turns do not count.",
        },
        Rule {
            name: "locked",
            requires: &["three-sixes"],
            test: locked,
            spanish: "La ficha que vuelve a la salida por tres seises queda bloqueada: con un \
                      número del 1 al 5 no se mueve, y pasa el turno.",
            english: "A token that three sixes sent back is locked: with a 1 to 5 it stays on the \
                      start square, and the turn passes.",
        },
        Rule {
            name: "unlock",
            requires: &["locked"],
            test: unlock,
            spanish: "Un 6 libera la ficha bloqueada, que desde entonces juega como las demás. Tú \
                      decides si ese 6 también la mueve, y si da otra tirada.",
            english: "A 6 frees a locked token, which from then on plays like any other. Whether \
                      that 6 also moves it, or rolls again, is up to you.",
        },
        Rule {
            name: "win",
            requires: &["turns"],
            test: win,
            spanish: "La primera ficha que llega a la meta, con el dado o por una escalera, gana, \
                      y la partida termina ahí. Con reach, la que se pasa también gana, y queda en \
                      la meta.",
            english: "The first token to rest on the goal, by a roll or a ladder, wins, \
                      and the game ends there. With reach, a roll past it wins too, and rests on \
                      it.",
        },
        Rule {
            name: "exact",
            requires: &["win"],
            test: exact,
            spanish: "Con exact, si la tirada se pasa de la meta la ficha no se mueve, y pasa el \
                      turno.",
            english: "With exact, a roll past the goal leaves the token where it is, and \
                      the turn passes.",
        },
        Rule::whole_games(whole_games),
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

/// Returns `true` for a line such as `Ana 4` or `winner Ana`.
fn is_answer(_input: &str, line: &str) -> bool {
    match line.split_once(' ') {
        Some(("winner", name)) => drawing::NAMES.contains(&name),
        Some((name, square)) => drawing::NAMES.contains(&name) && square.parse::<u16>().is_ok(),
        None => false,
    }
}

/// Returns a game with Ana and Luis, on a board whose jumps are far from the start.
fn game(dice: &str) -> Scenario {
    Scenario::new(&[SNAKE, Jump::ladder(53, 55)], dice)
}

/// Returns `true` if a game may use another board, and land on the ends of its jumps.
fn reads_the_board(program: &Submission) -> bool {
    ["ladder", "snake", "board-file"].iter().all(|rule| program.has_passed(rule))
}

fn plain_moves() -> Scenario {
    game("3,1,5,4,2,1,4,3")
}

/// Every square must follow from a roll. The rule `turns` tests whose roll it was.
fn moves(program: &mut Submission) -> Result<(), Fault> {
    let game = plain_moves();
    game.check_rolls_unless(program, |lines, _| game.squares_follow_rolls(lines))
}

fn turns(program: &mut Submission) -> Result<(), Fault> {
    plain_moves().check_rolls(program)?;
    Scenario { names: &["Marta", "Pedro", "Eva", "Juan"], ..game("5,3,2,1,4,5,4,2,1,5") }
        .check_rolls(program)
}

/// Luis climbs and goes on. Ana passes over the ladder's start, and later walks onto its top.
fn ladder(program: &mut Submission) -> Result<(), Fault> {
    Scenario::new(&[SNAKE, LADDER], "5,3,4,4,5,1,5,2,5,1,5,2,5,1,4,1,1").check_rolls(program)
}

/// Luis walks onto the snake's tail, and later passes over its head. Ana slides and goes on.
fn snake(program: &mut Submission) -> Result<(), Fault> {
    game("1,4,2").after(TO_THE_SNAKE).check_rolls(program)
}

/// Another start, another final square and other jumps, each of which is taken.
fn board_file(program: &mut Submission) -> Result<(), Fault> {
    let snakes = [(20, 9), (38, 25), (49, 34)].map(|(head, tail)| Jump::snake(head, tail));
    let ladders = [(6, 18), (11, 27), (21, 36), (29, 46), (42, 54)]
        .map(|(foot, top)| Jump::ladder(foot, top));
    let jumps = [&snakes[..], &ladders[..]].concat();
    let on_that_board = |dice| Scenario { start: 2, goal: 59, ..Scenario::new(&jumps, dice) };
    // The final square shows only in a win, so it is tested only in a program that can win.
    if plain_win().check_whole_game(program).is_ok() {
        on_that_board("4,5,2,1,2,4,2,5,3,4,4,4,5,1,5,3,4,4,3,3,5").check_whole_game(program)
    } else {
        on_that_board("4,5,2,1,2,4,2,5,3,4,4,4,5,1,5,3,4,4,3").check_rolls(program)
    }
}

/// One six, then two in a row, and then one that ends on a ladder.
fn six_again(program: &mut Submission) -> Result<(), Fault> {
    let scenario = if program.has_passed("ladder") {
        Scenario::new(&[SNAKE, LADDER], "1,6,2,6,6,1,6")
    } else {
        game("1,6,2,6,6,1,2")
    };
    let scenario = Scenario { names: &["Ana", "Luis", "Eva"], ..scenario };
    // A later six that sends its token to the start is a miscount, which `three-sixes` tests.
    scenario.check_rolls_unless(program, |lines, wrong_line| {
        wrong_line > 2 && lines.get(wrong_line - 1).is_some_and(|text| text.ends_with(" 1"))
    })
}

fn three_sixes(program: &mut Submission) -> Result<(), Fault> {
    three_sixes_game(program).check_rolls(program)
}

/// Both roll many sixes over several turns, and only Ana's last three are in a row. Luis's six
/// after those is his first.
fn three_sixes_game(program: &Submission) -> Scenario {
    // If the program reads the start square, test that the token goes back there and not to 1.
    let start = if reads_the_board(program) { 2 } else { 1 };
    Scenario { start, ..game("3,2,6,6,2,6,1,6,3,6,6,1,6,6,6,6") }
}

fn locked(program: &mut Submission) -> Result<(), Fault> {
    locked_game().check_rolls(program)
}

/// Luis rolls every number but six. The others move meanwhile, and Ana's six does not free him.
fn locked_game() -> Scenario {
    // With three players that six is not his, even if his third six gave him another roll.
    let scenario = game("1,6,3,1,4,1,2,1,2,3,2,1,4,1,1,5,1").after("3,6,6,6");
    Scenario { names: &["Ana", "Luis", "Eva"], ..scenario }
}

fn unlock(program: &mut Submission) -> Result<(), Fault> {
    unlock_game().check_rolls(program)
}

/// Luis is freed, moves for some turns, and is sent back again.
fn unlock_game() -> Scenario {
    game("3,6,4,6,3,2,1,3,1,6,6,6").after("5,6,6,6")
}

/// Ana rests one short of the final square, and then on it. Two rolls are left over.
fn plain_win() -> Scenario {
    game("4,5,1,2,3").after(TO_THE_END)
}

fn win(program: &mut Submission) -> Result<(), Fault> {
    plain_win().check_whole_game(program)?;
    // Luis rolls past the final square.
    game("2,3,1,2,1,5,1").after(TO_THE_END).check_whole_game(program)?;
    if !reads_the_board(program) {
        return Ok(());
    }
    // Ana wins by a ladder. Even a six gets no further roll then.
    let dice = if program.has_passed("six-again") { "3,1,6,2,1" } else { "4,1,5,2,1" };
    let jumps = [Jump::snake(19, 17), Jump::ladder(10, 23)];
    Scenario { goal: 23, ..Scenario::new(&jumps, dice) }.check_whole_game(program)
}

/// Three rolls go too far, by two and by one, before Ana's is right.
fn exact(program: &mut Submission) -> Result<(), Fault> {
    Scenario { finish: Finish::Exact, ..game("2,3,5,4,4,2,3,1").after(TO_THE_END) }
        .check_whole_game(program)
}

/// Ana climbs to a snake's head, and Luis slides to a ladder's start. If the program leaves them
/// there, each then rolls past the goal, which must not take the second jump after all.
fn overshoot_on_a_jump() -> Scenario {
    let snakes = [Jump::snake(18, 5), Jump::snake(19, 16)];
    let ladders = [Jump::ladder(3, 18), Jump::ladder(4, 14), Jump::ladder(16, 17)];
    let game = Scenario::new(&[&snakes[..], &ladders[..]].concat(), "2,3,4,5,3,5");
    Scenario { goal: 20, finish: Finish::Exact, ..game }
}

/// Plays the random games, which must all agree with the program's earlier answers.
fn whole_games(program: &mut Submission) -> Result<(), Fault> {
    let mut judge = Judge::new();
    // These games touch an open point.
    for game in [three_sixes_game(program), locked_game(), unlock_game(), overshoot_on_a_jump()] {
        judge.play(game, program)?;
    }
    for (number, recipe) in (0..).zip(drawing::RECIPES) {
        let seed = program.seed.nth(number);
        judge.play_drawn(|reading| recipe.draw(reading, seed), program)?;
    }
    Ok(())
}
