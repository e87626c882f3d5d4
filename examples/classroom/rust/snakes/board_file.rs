//! In Java: `ArchivoTablero`.
//!
//! A board's file has three lines: the start and the goal, the snakes, and the ladders.

use std::fs;
use std::path::Path;

use crate::console;
use crate::jump::Jump;
use crate::position::{Position, SIDE};
use crate::snakes_board::SnakesBoard;

pub fn load(file: &str) -> Result<SnakesBoard, String> {
    let Ok(text) = fs::read_to_string(file) else {
        return Err(format!("No se pudo leer {file}."));
    };
    let lines: Vec<&str> = text.lines().collect();
    if lines.len() != 3 {
        return Err("El archivo debe tener tres líneas.".to_string());
    }
    parse(lines[0], lines[1], lines[2])
}

pub fn save(board: &SnakesBoard, file: &str) -> Result<(), String> {
    if Path::new(file).exists() {
        return Err(format!("Ya existe {file}. Elige otro nombre."));
    }
    let ends = format_line(&[Jump { from: board.start(), to: board.goal() }]);
    let snakes = format_line(board.snakes());
    let ladders = format_line(board.ladders());
    match fs::write(file, format!("{ends}\n{snakes}\n{ladders}\n")) {
        Ok(()) => Ok(()),
        Err(_) => Err(format!("No se pudo escribir en {file}.")),
    }
}

/// Creates a board from the three lines of a file.
pub fn parse(ends: &str, snakes: &str, ladders: &str) -> Result<SnakesBoard, String> {
    let path = parse_jump(ends)?;
    SnakesBoard::new(path.from, path.to, &parse_line(snakes)?, &parse_line(ladders)?)
}

fn parse_line(line: &str) -> Result<Vec<Jump>, String> {
    let mut jumps = Vec::new();
    for text in line.split('|') {
        if !text.trim().is_empty() {
            jumps.push(parse_jump(text)?);
        }
    }
    Ok(jumps)
}

fn parse_jump(text: &str) -> Result<Jump, String> {
    let numbers = console::numbers(text);
    if numbers.len() != 4 || numbers.iter().any(|&number| number >= SIDE) {
        return Err(format!("'{text}' no son dos posiciones entre <0,0> y <7,7>."));
    }
    let from = Position::square_at(numbers[0], numbers[1]);
    let to = Position::square_at(numbers[2], numbers[3]);
    Ok(Jump { from, to })
}

fn format_line(jumps: &[Jump]) -> String {
    let mut texts = Vec::new();
    for jump in jumps {
        texts.push(format!("{},{}", Position::of(jump.from), Position::of(jump.to)));
    }
    texts.join("|")
}
