//! A race with two dice, questions, coins and a snake that moves, written outside the crate.
//!
//! ```text
//! cargo run --example trivia -- trivia play --players Ana,Luis --screen
//! ```

use std::process::ExitCode;

use ludoteca::console::App;
use ludoteca::snakes::{
    BoardFaults, BoardPlan, CustomSquare, Finish, Jump, Landing, Race, Rules, SnakesBoard, Square,
    Turn,
};
use ludoteca::variant::SnakesVariant;
use ludoteca::{Face, GameMenu, Lang, Seat, Words};

/// The name of each player's counter of coins.
const COINS: &str = "coins";
/// The name of the shared counter of the questions that have been answered.
const ANSWERED: &str = "answered";

/// Returns the question that comes after `answered` others: its text, its answers, and the index
/// of the right answer.
fn question(answered: i64) -> (Words, Vec<Words>, usize) {
    match answered % 3 {
        0 => (
            Words::new("¿Cuál es la capital de Perú?", "What is the capital of Peru?"),
            vec![same("Quito"), same("Lima"), same("Bogotá")],
            1,
        ),
        1 => (
            Words::new("¿Cuántos bits tiene un byte?", "How many bits are in a byte?"),
            vec![same("8"), same("10"), same("16")],
            0,
        ),
        _ => (
            Words::new("¿Qué tiene Rust en vez de null?", "What does Rust have instead of null?"),
            vec![same("Box"), same("Vec"), same("Option")],
            2,
        ),
    }
}

/// Returns a text that is the same in both languages.
fn same(text: &str) -> Words {
    Words::new(text, text)
}

/// A square that asks a question. A right answer wins a coin, and a wrong one sends the token back.
#[derive(Clone, Debug)]
pub struct Quiz;

impl CustomSquare for Quiz {
    fn symbol(&self) -> char {
        '?'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("pregunta", "question"))
    }

    fn act(&self, turn: &mut Turn) {
        let (text, answers, _) = question(*turn.shared_count(ANSWERED));
        turn.ask(text, answers);
    }

    fn on_answer(&self, turn: &mut Turn, answer: usize) {
        let (_, _, right_answer) = question(*turn.shared_count(ANSWERED));
        *turn.shared_count(ANSWERED) += 1;
        if answer == right_answer {
            *turn.count(COINS) += 1;
            turn.say("¡Correcto! Gana una moneda.", "Right! Wins a coin.");
        } else {
            turn.say("No es correcto.", "That is not right.");
            turn.move_to(turn.previous_square());
        }
    }
}

/// The squares between which the snake's head moves.
const DENS: [Square; 3] = [Square(43), Square(54), Square(61)];

/// Returns the square where the snake is. It moves to the next den after each answer.
fn snake_square(answered: i64) -> Square {
    DENS[answered as usize % DENS.len()]
}

/// The snake. A player who has a coin pays it, and does not slide.
#[derive(Clone, Debug)]
struct Snake {
    head: Square,
}

impl Snake {
    fn tail(&self) -> Square {
        Square(self.head.0.saturating_sub(20))
    }
}

impl CustomSquare for Snake {
    fn symbol(&self) -> char {
        '$'
    }

    fn shown_effect(&self) -> Landing {
        Landing::Slide(self.tail())
    }

    fn act(&self, turn: &mut Turn) {
        if *turn.count(COINS) > 0 {
            *turn.count(COINS) -= 1;
            turn.say("Paga una moneda a la serpiente.", "Pays the snake a coin.");
        } else {
            turn.say("¡La serpiente!", "The snake!");
            turn.move_to(self.tail());
        }
    }
}

/// A square where the snake may be.
#[derive(Clone, Debug)]
pub struct Den;

impl CustomSquare for Den {
    fn symbol(&self) -> char {
        '~'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("madriguera vacía", "empty den"))
    }

    fn act(&self, turn: &mut Turn) {
        let head = snake_square(*turn.shared_count(ANSWERED));
        if turn.square() == head {
            Snake { head }.act(turn);
        }
    }
}

/// The game.
pub struct Trivia;

impl SnakesVariant for Trivia {
    const ID: &'static str = "trivia";

    fn title(_lang: Lang) -> String {
        "Trivia".into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Avanza la suma de dos dados; con dobles, vuelve a tirar. En una pregunta (?), \
            acertar da una moneda y fallar te devuelve adonde estabas. Tras cada respuesta, la serpiente \
            ($) cambia de madriguera (~). Si caes en ella, le pagas una moneda o bajas hasta su cola.";
        let english = "Move by the sum of two dice; doubles roll again. On a question (?), a right \
            answer wins a coin, and a wrong one sends you back to where you were. After each answer, the \
            snake ($) moves to another den (~). If you land on it, pay it a coin or slide to its tail.";
        lang.pick(spanish, english).into()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        let jumps = vec![Jump::ladder(11, 28), Jump::ladder(32, 49)];
        let mut board = SnakesBoard::new(&BoardPlan { start: Square(1), goal: Square(64), jumps })?;
        for number in [4, 6, 8, 10, 13, 15, 17, 19, 21, 24, 26, 30, 36, 38, 40, 45, 47, 51, 56, 58]
        {
            board = board.with_custom_square(Square(number), Quiz)?;
        }
        for square in DENS {
            board = board.with_custom_square(square, Den)?;
        }
        Ok(board)
    }

    fn usual_rules() -> Rules {
        Rules { finish: Finish::Reach, sixes: false }
    }

    fn steps(turn: &mut Turn) -> Option<u8> {
        // One die is enough next to the goal. With two, an exact finish would be impossible there.
        if turn.square().0 + 1 == turn.board.goal().0 {
            return Some(turn.face.pips());
        }
        turn.request_rolls(1);
        None
    }

    fn steps_after_rolls(turn: &mut Turn, faces: &[Face]) -> Option<u8> {
        let second = faces[0];
        if second == turn.face {
            turn.roll_again();
        }
        Some(turn.face.pips() + second.pips())
    }

    fn player_text(race: &Race, seat: Seat, lang: Lang) -> Option<String> {
        let coins = race.count(seat, COINS);
        let word =
            if coins == 1 { lang.pick("moneda", "coin") } else { lang.pick("monedas", "coins") };
        Some(format!("{coins} {word}"))
    }

    fn drawn_cell(race: &Race, square: Square) -> Option<Box<dyn CustomSquare>> {
        let head = snake_square(race.shared_count(ANSWERED));
        if square == head { Some(Box::new(Snake { head })) } else { None }
    }
}

fn main() -> ExitCode {
    GameMenu::standard(App::from_env()).register_snakes::<Trivia>().run_with(std::env::args_os())
}
