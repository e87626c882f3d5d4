//! In Java: `Menu`.

use crate::board_file;
use crate::console;
use crate::die::Die;
use crate::game::Game;
use crate::jump::Jump;
use crate::person::Person;
use crate::player::Player;
use crate::ranking::Ranking;
use crate::snakes::{LETTERS, Snakes};
use crate::snakes_board::SnakesBoard;

const OPTIONS: &str = "
SERPIENTES Y ESCALERAS
1. Jugar
2. Crear un tablero
3. Guardar el tablero
4. Cargar un tablero
5. Cambiar la regla de llegada
6. Reglas
7. Los tres mejores
0. Salir";

const RULES: &str = "\
Dos o más jugadores parten de la salida, y tiran un dado por turnos.
Al pie de una escalera (#) la ficha sube, y en la cabeza de una serpiente ($) baja.
Un 6 mueve la ficha y da otra tirada.
El tercer 6 seguido la devuelve a la salida, donde se queda hasta sacar otro 6.
Gana quien llega primero a la meta.
Con llegada exacta, la ficha que se pasaría de la meta no se mueve, y pasa el turno.";

/// The menu, which keeps the board and the finish rule from one game to the next.
pub struct GameMenu {
    die: Box<dyn Die>,
    ranking: Ranking,
    board: SnakesBoard,
    exact_finish: bool,
}

impl GameMenu {
    pub fn new(die: Box<dyn Die>) -> Self {
        let ranking = Ranking::new("ganadores-serpientes.txt");
        Self { die, ranking, board: SnakesBoard::exercise(), exact_finish: false }
    }

    pub fn run(&mut self) {
        loop {
            console::write(OPTIONS);
            let option = console::ask_number("Opción", 0, 7);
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
            1 => self.play()?,
            2 => self.create_board()?,
            3 => self.save_board()?,
            4 => self.load_board()?,
            5 => self.change_finish(),
            6 => console::write(RULES),
            _ => self.ranking.show()?,
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), String> {
        let players = Self::ask_players();
        let mut game = Snakes::new(&self.board, self.die.as_mut(), self.exact_finish, players);
        game.play();
        self.ranking.record(game.name_of(game.turn()))
    }

    fn ask_players() -> Vec<Box<dyn Player>> {
        let count = console::ask_number("Número de jugadores", 2, LETTERS.len());
        let mut players: Vec<Box<dyn Player>> = Vec::new();
        while players.len() < count {
            let name = console::ask_text(&format!("Nombre del jugador {}", players.len() + 1));
            if players.iter().any(|other| other.name().to_lowercase() == name.to_lowercase()) {
                console::write("Cada jugador necesita un nombre distinto.");
            } else {
                players.push(Box::new(Person::new(&name)));
            }
        }
        players
    }

    fn create_board(&mut self) -> Result<(), String> {
        let start = console::ask_number("Casilla de salida", 1, 63);
        let goal = console::ask_number("Casilla de meta", start + 1, 64);
        let snakes = Self::ask_jumps("serpientes", start, goal);
        let ladders = Self::ask_jumps("escaleras", start, goal);
        self.board = SnakesBoard::new(start, goal, &snakes, &ladders)?;
        console::write("Tablero creado.");
        Ok(())
    }

    fn ask_jumps(kind: &str, start: usize, goal: usize) -> Vec<Jump> {
        let count = console::ask_number(&format!("Número de {kind}"), 0, goal - start - 1);
        let mut jumps = Vec::new();
        for i in 1..=count {
            let question = format!("La {i}.ª va de la casilla");
            let from = console::ask_number(&question, start + 1, goal - 1);
            let to = console::ask_number("a la casilla", start, goal);
            jumps.push(Jump { from, to });
        }
        jumps
    }

    fn save_board(&self) -> Result<(), String> {
        board_file::save(&self.board, &console::ask_text("Archivo"))?;
        console::write("Tablero guardado.");
        Ok(())
    }

    fn load_board(&mut self) -> Result<(), String> {
        self.board = board_file::load(&console::ask_text("Archivo"))?;
        console::write("Tablero cargado.");
        Ok(())
    }

    fn change_finish(&mut self) {
        self.exact_finish = !self.exact_finish;
        if self.exact_finish {
            console::write("Ahora hay que caer justo en la meta.");
        } else {
            console::write("Ahora vale pasarse de la meta.");
        }
    }
}
