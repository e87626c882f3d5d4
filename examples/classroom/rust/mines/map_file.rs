//! In Java: `ArchivoMapa`.
//!
//! A map's file has a line for each row, such as `M 1 O`.

use std::collections::HashSet;
use std::fs;

use crate::board::Matrix;
use crate::cell::Cell;
use crate::generator::Generator;
use crate::position::Position;

pub fn load(file: &str) -> Result<Matrix, String> {
    let Ok(text) = fs::read_to_string(file) else {
        return Err(format!("No se pudo leer {file}."));
    };
    let lines: Vec<String> = text.lines().map(String::from).collect();
    parse(&lines)
}

/// Creates a map with the mines of these lines, and checks that the numbers agree.
pub fn parse(lines: &[String]) -> Result<Matrix, String> {
    let mut mines = HashSet::new();
    let mut cols = 0;
    for (row, line) in lines.iter().enumerate() {
        let symbols: Vec<&str> = line.trim().split(' ').collect();
        cols = cols.max(symbols.len());
        for (col, &symbol) in symbols.iter().enumerate() {
            if symbol == "M" {
                mines.insert(Position::new(row, col));
            }
        }
    }
    let mut matrix = Generator::new(mines.len()).create_matrix(lines.len(), cols)?;
    Generator::fill(&mut matrix, &mines);
    for (row, line) in lines.iter().enumerate() {
        let expected = format_row(&matrix[row]);
        if line.trim() != expected {
            return Err(format!("La fila {} debería ser '{expected}'.", row + 1));
        }
    }
    Ok(matrix)
}

pub fn format_row(row: &[Box<dyn Cell>]) -> String {
    let mut symbols = Vec::new();
    for cell in row {
        symbols.push(cell.symbol().to_string());
    }
    symbols.join(" ")
}
