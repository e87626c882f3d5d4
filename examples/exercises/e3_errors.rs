//! Make these functions return their errors instead of panicking.
//! Haz que estas funciones devuelvan sus errores en vez de abortar con un pánico.
//!
//! `cargo test -p exercises --test e3_errors` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::snakes::Jump;

#[derive(Debug, PartialEq)]
pub enum JumpError {
    NoDash,
    NotANumber(String),
    GoesNowhere(u16),
}

/// `"31-3"`, `"8 - 39"`
pub fn parse_jump(text: &str) -> Result<Jump, JumpError> {
    let (from, to) = text.split_once('-').unwrap();
    let from: u16 = from.trim().parse().unwrap();
    let to: u16 = to.trim().parse().unwrap();
    assert!(from != to);
    if to < from { Ok(Jump::snake(from, to)) } else { Ok(Jump::ladder(from, to)) }
}

/// `"31-3|8-39"`
pub fn parse_jumps(line: &str) -> Result<Vec<Jump>, JumpError> {
    let mut jumps = Vec::new();
    for text in line.split('|') {
        jumps.push(parse_jump(text).unwrap());
    }
    Ok(jumps)
}
