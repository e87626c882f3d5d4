//! Minesweeper on hexagons, with a radar that flags mines, written outside the crate.
//!
//! ```text
//! cargo run --example hex_mines -- hex-mines play --screen
//! ```

use std::process::ExitCode;

use ludoteca::console::App;
use ludoteca::mines::{CustomCell, MapPlan, MineMatrix, Opening, Reveal};
use ludoteca::variant::MinesVariant;
use ludoteca::{Board, GameMenu, Lang, Position, Words};

/// A board of hexagons. Every second row lies half a cell to the right, like bricks in a wall.
pub struct Hexagons(pub MineMatrix);

impl Board for Hexagons {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }

    /// Of the eight cells around a square, a hexagon loses the two corners on one side.
    fn neighbours(&self, at: Position) -> Vec<Position> {
        let is_shifted = at.row % 2 == 1;
        let mut neighbours = Vec::new();
        for near in self.size().neighbours(at) {
            let is_on_touching_side =
                if is_shifted { near.col >= at.col } else { near.col <= at.col };
            if near.row == at.row || is_on_touching_side {
                neighbours.push(near);
            }
        }
        neighbours
    }
}

/// A safe cell that puts a flag on every mine next to it.
#[derive(Clone, Debug)]
pub struct Radar;

impl CustomCell for Radar {
    fn symbol(&self) -> char {
        'R'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("radar: marca las minas vecinas", "radar: flags the mines next to it"))
    }

    fn act(&self, opening: &mut Opening) {
        for near in opening.board.neighbours(opening.at) {
            if opening.board.explodes(near) {
                opening.flag(near);
            }
        }
    }
}

/// The game.
pub struct HexMines;

impl MinesVariant for HexMines {
    const ID: &'static str = "hex-mines";

    fn title(lang: Lang) -> String {
        lang.pick("Buscaminas hexagonal", "Hexagonal Minesweeper").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Como en el Buscaminas, abre todas las celdas sin mina. Pero cada celda toca solo \
            a otras seis, y un radar (R) pone una bandera en cada mina vecina.";
        let english = "As in Minesweeper, open every cell that has no mine. But each cell touches only \
            six others, and a radar (R) puts a flag on each mine next to it.";
        lang.pick(spanish, english).into()
    }

    fn cells(plan: MapPlan) -> Vec<Box<dyn CustomCell>> {
        let radar: Box<dyn CustomCell> = Box::new(Radar);
        vec![radar; plan.mines().div_ceil(3)]
    }

    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        Hexagons(cells)
    }

    fn row_offset(row: usize) -> usize {
        row % 2
    }
}

fn main() -> ExitCode {
    GameMenu::standard(App::from_env()).register_mines::<HexMines>().run_with(std::env::args_os())
}
