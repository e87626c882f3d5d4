//! Snakes and Ladders: it reads the input, and the rules are yours to write.
//! Serpientes y Escaleras: ya lee la entrada, y las reglas las escribes tú.
//!
//! `rustc main.rs && ludoteca check snakes -- ./main`

#![allow(dead_code, unused_variables)]

use std::io;

/// Counted from 0, with row 0 on top. / Desde 0, con la fila 0 arriba.
#[derive(Clone, Copy, Debug)]
struct Position {
    row: u32,
    col: u32,
}

/// `<4,1>,<7,2>|<2,7>,<5,5>`
fn pairs(line: &str) -> Vec<(Position, Position)> {
    let digits: Vec<u32> = line.chars().filter_map(|letter| letter.to_digit(10)).collect();
    let position = |row, col| Position { row, col };
    digits.chunks(4).map(|it| (position(it[0], it[1]), position(it[2], it[3]))).collect()
}

pub fn main() {
    let lines: Vec<String> = io::stdin().lines().map_while(Result::ok).collect();
    let (start, goal) = pairs(&lines[0])[0];
    let snakes = pairs(&lines[1]);
    let ladders = pairs(&lines[2]);
    let exact = lines[3] == "exact";
    let names: Vec<&str> = lines[4].split(',').collect();
    let dice: Vec<u32> = lines[5].split(',').filter_map(|roll| roll.parse().ok()).collect();

    let square = 1;
    for roll in dice {
        // Your game goes here. Begin by moving the token.
        // Tu juego va aquí. Empieza por mover la ficha.
        println!("@ {} {square}", names[0]);
    }
}
