//! In Java: `Menu`.

use crate::board::Matrix;
use crate::console;
use crate::game::Game;
use crate::generator::{Generator, MAX_SIDE};
use crate::map_file;
use crate::minesweeper::Minesweeper;
use crate::person::Person;
use crate::ranking::Ranking;

const OPTIONS: &str = "\
1. Empezar juego
2. Cambiar el tamaño y las minas
3. Jugar con el mapa de un archivo
4. Reglas
5. Los tres mejores
0. Salir";

const RULES: &str = "\
Abre una celda con su fila y su columna, como [03:09]. Las X siguen ocultas.
Un número dice cuántas minas rodean a su celda.
Una O no tiene minas alrededor, y abre toda su zona.
Pierdes si abres una mina (M), y ganas si abres todas las demás celdas.";

/// The menu, which keeps the size of the map and the number of mines from one game to the next.
pub struct GameMenu {
    ranking: Ranking,
    rows: usize,
    cols: usize,
    mines: usize,
}

impl GameMenu {
    pub fn new() -> Self {
        Self { ranking: Ranking::new("ganadores-buscaminas.txt"), rows: 9, cols: 9, mines: 10 }
    }

    pub fn run(&mut self) {
        loop {
            let size = format!("{} x {}", self.rows, self.cols);
            console::write(&format!("\nBUSCAMINAS ({size}, minas: {})", self.mines));
            console::write(OPTIONS);
            let option = console::ask_number("Opción", 0, 5);
            if option == 0 {
                return;
            }
            if let Err(error) = self.handle(option) {
                console::write(&error);
            }
        }
    }

    fn handle(&mut self, option: usize) -> Result<(), String> {
        match option {
            1 => self.start_game(self.random_map()?)?,
            2 => self.change_map(),
            3 => self.start_game(map_file::load(&console::ask_text("Archivo"))?)?,
            4 => console::write(RULES),
            _ => self.ranking.show()?,
        }
        Ok(())
    }

    fn random_map(&self) -> Result<Matrix, String> {
        let generator = Generator::new(self.mines);
        let mut matrix = generator.create_matrix(self.rows, self.cols)?;
        generator.generate_map(&mut matrix);
        Ok(matrix)
    }

    /// Plays one game on a finished map.
    fn start_game(&self, matrix: Matrix) -> Result<(), String> {
        let person = Person::new(&console::ask_text("Tu nombre"));
        let mut game = Minesweeper::new(matrix, Box::new(person));
        game.play();
        if !game.is_lost() {
            self.ranking.record(game.player().name())?;
        }
        Ok(())
    }

    fn change_map(&mut self) {
        self.rows = console::ask_number("Filas", 2, MAX_SIDE);
        self.cols = console::ask_number("Columnas", 2, MAX_SIDE);
        self.mines = console::ask_number("Minas", 1, self.rows * self.cols - 1);
    }
}
