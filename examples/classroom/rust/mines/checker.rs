//! In Java: `Corrector`.
//!
//! A second `main`, for `ludoteca check mines`. The checker cannot use a menu, so this function
//! reads its input, plays with the same types as the menu, and prints the answers.

use crate::console;
use crate::game::Game;
use crate::generator::Generator;
use crate::map_file;
use crate::minesweeper::Minesweeper;
use crate::person::Person;

pub fn main() -> Result<(), String> {
    let line = console::read_line();
    let request: Vec<&str> = line.splitn(2, ' ').collect();
    let numbers = console::numbers(request[request.len() - 1]);
    if request[0] == "generate" && numbers.len() == 3 {
        generate(numbers[0], numbers[1], numbers[2])
    } else if request[0] == "play" && numbers.len() == 2 {
        play(numbers[0])
    } else {
        Err("Se esperaba 'generate FILAS COLUMNAS MINAS' o 'play FILAS COLUMNAS'.".to_string())
    }
}

fn generate(rows: usize, cols: usize, mines: usize) -> Result<(), String> {
    let generator = Generator::new(mines);
    let mut matrix = generator.create_matrix(rows, cols)?;
    generator.generate_map(&mut matrix);
    for row in &matrix {
        console::write(&format!("@ {}", map_file::format_row(row)));
    }
    Ok(())
}

fn play(rows: usize) -> Result<(), String> {
    let mut lines = Vec::new();
    for _ in 0..rows {
        lines.push(console::read_line());
    }
    let mut game = Minesweeper::new(map_file::parse(&lines)?, Box::new(Person::new("Corrector")));
    while !game.is_over() {
        game.make_move();
        console::write(""); // Ends the line of the question.
        for row in 0..rows {
            console::write(&format!("@ {}", game.board().labels(row).join(" ")));
        }
    }
    console::write(if game.is_lost() { "@ lost" } else { "@ won" });
    Ok(())
}
