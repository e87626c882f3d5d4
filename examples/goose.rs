//! El Juego de la Oca: Snakes and Ladders on a spiral, with cells from outside the crate.
//!
//! ```text
//! cargo run --example goose -- goose play --players Ana,Luis --screen
//! ```

use std::process::ExitCode;

use ludoteca::console::App;
use ludoteca::snakes::{
    BoardFaults, CustomSquare, Finish, Landing, PlainSquare, Rules, SnakesBoard, Square, Turn,
};
use ludoteca::variant::SnakesVariant;
use ludoteca::{Board, Cell, GameMenu, Lang, Matrix, Position, Size, Words};

/// Each goose flies to the next, and the last to the goal.
const GEESE: [u16; 14] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59, 63];

/// Flies to the next goose, and rolls again.
#[derive(Clone, Debug)]
pub struct Goose;

impl CustomSquare for Goose {
    fn symbol(&self) -> char {
        '§'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("oca", "goose"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say(
            "¡De oca a oca, y tiro porque me toca!",
            "From goose to goose, and the die is let loose!",
        );
        let next = GEESE.into_iter().map(Square).find(|&goose| goose > turn.square());
        // Not `jump_to`, or the next goose would fly on too.
        turn.move_to(next.unwrap_or(turn.board.goal()));
        turn.roll_again();
    }
}

/// Leads to the other bridge, forward or back, and rolls again.
#[derive(Clone, Debug)]
pub struct Bridge {
    /// The other bridge.
    pub to: u16,
}

impl CustomSquare for Bridge {
    fn symbol(&self) -> char {
        '∩'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("puente", "bridge"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say(
            "¡De puente a puente, y tiro porque me lleva la corriente!",
            "From bridge to bridge, swept on by the stream!",
        );
        turn.move_to(Square(self.to));
        turn.roll_again();
    }
}

/// Costs one turn.
#[derive(Clone, Debug)]
pub struct Inn;

impl CustomSquare for Inn {
    fn symbol(&self) -> char {
        '⌂'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("posada", "inn"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡La posada!", "The inn!");
        turn.lose_turns(1);
    }
}

/// Holds a token until another falls in.
#[derive(Clone, Debug)]
pub struct Well;

impl CustomSquare for Well {
    fn symbol(&self) -> char {
        '○'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("pozo", "well"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡El pozo!", "The well!");
        for (seat, token) in turn.tokens().into_iter().enumerate() {
            if token.square == turn.square() && seat != turn.seat() {
                turn.hold(seat, 0);
            }
        }
        turn.lose_turns(Turn::FOREVER);
    }
}

/// Leads back to square 30.
#[derive(Clone, Debug)]
pub struct Maze;

impl CustomSquare for Maze {
    fn symbol(&self) -> char {
        '¤'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("laberinto", "maze"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡Del laberinto al treinta!", "Lost in the maze!");
        turn.jump_to(Square(30));
    }
}

/// Costs two turns.
#[derive(Clone, Debug)]
pub struct Prison;

impl CustomSquare for Prison {
    fn symbol(&self) -> char {
        '≡'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("cárcel", "prison"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡La cárcel!", "The prison!");
        turn.lose_turns(2);
    }
}

/// Leads back to square 1.
#[derive(Clone, Debug)]
pub struct Death;

impl CustomSquare for Death {
    fn symbol(&self) -> char {
        '†'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("muerte", "death"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡La muerte!", "Death!");
        turn.jump_to(Square(1));
    }
}

/// A board whose path winds inward from the bottom left.
pub struct Spiral(pub Matrix<Box<dyn Cell<Effect = Landing>>>);

impl Board for Spiral {
    type Effect = Landing;

    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
        &self.0
    }

    fn path(&self) -> Vec<Position> {
        let size = self.size();
        let mut path = vec![Position::new(size.rows - 1, 0)];
        // Right, up, left and down in turn, each as far as there is room.
        for (down, right) in
            [(0, 1), (-1, 0), (0, -1), (1, 0)].into_iter().cycle().take(size.area())
        {
            let step = |at: &Position| {
                Some(Position::new(
                    at.row.checked_add_signed(down)?,
                    at.col.checked_add_signed(right)?,
                ))
            };
            while let Some(next) = path
                .last()
                .and_then(step)
                .filter(|next| size.contains(*next) && !path.contains(next))
            {
                path.push(next);
            }
        }
        path
    }
}

/// The game.
pub struct GooseGame;

impl SnakesVariant for GooseGame {
    const ID: &'static str = "goose";

    fn title(lang: Lang) -> String {
        lang.pick("Juego de la Oca", "Game of the Goose").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Gana quien llega justo a la casilla 63; quien se pasa, rebota.\n\
            - Oca (§): vuelas a la siguiente y vuelves a tirar.\n\
            - Puente (∩): cruzas al otro y vuelves a tirar.\n\
            - Posada (⌂): pierdes un turno. Cárcel (≡): pierdes dos.\n\
            - Pozo (○): no juegas hasta que cae otra ficha.\n\
            - Laberinto (¤): vuelves a la 30. Muerte (†): vuelves a la 1.";
        let english = "Whoever lands exactly on square 63 wins; going past it bounces back.\n\
            - Goose (§): you fly to the next one and roll again.\n\
            - Bridge (∩): you cross to the other one and roll again.\n\
            - Inn (⌂): you lose a turn. Prison (≡): you lose two.\n\
            - Well (○): you sit out until another token falls in.\n\
            - Maze (¤): you go back to 30. Death (†): you go back to 1.";
        lang.pick(spanish, english).into()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        let spiral = Spiral(Matrix::filled(Size::new(7, 9), Box::new(PlainSquare)));
        let mut board = SnakesBoard::from_board(&spiral, Square(1))?;
        for &goose in &GEESE[..GEESE.len() - 1] {
            board = board.with_custom_square(Square(goose), Goose)?;
        }
        board
            .with_custom_square(Square(6), Bridge { to: 12 })?
            .with_custom_square(Square(12), Bridge { to: 6 })?
            .with_custom_square(Square(19), Inn)?
            .with_custom_square(Square(31), Well)?
            .with_custom_square(Square(42), Maze)?
            .with_custom_square(Square(52), Prison)?
            .with_custom_square(Square(58), Death)
    }

    fn usual_rules() -> Rules {
        Rules { finish: Finish::Bounce, sixes: false }
    }
}

fn main() -> ExitCode {
    GameMenu::standard(App::from_env()).register_snakes::<GooseGame>().run_with(std::env::args_os())
}
