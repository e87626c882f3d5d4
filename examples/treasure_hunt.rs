//! Minesweeper with edges that wrap around, treasures and an extra life, from outside the crate.
//!
//! ```text
//! cargo run --example treasure_hunt -- treasure-hunt play --level intermediate --screen
//! ```

use std::process::ExitCode;

use ludoteca::console::App;
use ludoteca::mines::{CustomCell, MapPlan, MineMatrix, Opening, Reveal};
use ludoteca::variant::MinesVariant;
use ludoteca::{Board, GameMenu, Lang, Position, Size, Words};

/// Each one found is worth ten points more than the last.
#[derive(Clone, Debug)]
pub struct Treasure;

impl CustomCell for Treasure {
    fn symbol(&self) -> char {
        '$'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("tesoro", "treasure"))
    }

    fn act(&self, opening: &mut Opening) {
        *opening.count("treasures") += 1;
        let points = 10 * *opening.count("treasures");
        opening.gains().score += points;
        opening.say(
            format!("¡Un tesoro de {points} puntos!"),
            format!("A treasure worth {points} points!"),
        );
    }
}

/// The next mine does not end the game.
#[derive(Clone, Debug)]
pub struct ExtraLife;

impl CustomCell for ExtraLife {
    fn symbol(&self) -> char {
        '+'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("vida extra", "extra life"))
    }

    fn act(&self, opening: &mut Opening) {
        opening.gains().lives += 1;
        opening.say("¡Una vida extra!", "An extra life!");
    }
}

/// A board whose last row touches its first, and whose last column does too.
pub struct Wrapping(pub MineMatrix);

impl Board for Wrapping {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }

    fn neighbours(&self, at: Position) -> Vec<Position> {
        let Size { rows, cols } = self.size();
        // Adding a whole side first keeps the step back from going below zero.
        let wrap = |step: Position| {
            Position::new(
                (at.row + rows + step.row - 1) % rows,
                (at.col + cols + step.col - 1) % cols,
            )
        };
        Size::new(3, 3).positions().map(wrap).filter(|&near| near != at).collect()
    }
}

/// The game.
pub struct TreasureHunt;

impl MinesVariant for TreasureHunt {
    const ID: &'static str = "treasure-hunt";

    fn title(lang: Lang) -> String {
        lang.pick("Caza del tesoro", "Treasure Hunt").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Como en el Buscaminas, abre todas las celdas sin mina. Pero cada borde toca el de enfrente, \
            y hay tesoros ($), que dan puntos, y una vida extra (+), que te salva de una mina.";
        let english = "As in Minesweeper, open every cell that has no mine. But each edge touches the opposite one, \
            and there are treasures ($), which give points, and an extra life (+), which saves you from one mine.";
        lang.pick(spanish, english).into()
    }

    fn cells(plan: MapPlan) -> Vec<Box<dyn CustomCell>> {
        let treasure: Box<dyn CustomCell> = Box::new(Treasure);
        let mut cells = vec![treasure; plan.size().area().div_ceil(30)];
        cells.push(Box::new(ExtraLife));
        cells
    }

    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        Wrapping(cells)
    }
}

fn main() -> ExitCode {
    GameMenu::standard(App::from_env())
        .register_mines::<TreasureHunt>()
        .run_with(std::env::args_os())
}
