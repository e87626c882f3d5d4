//! Make these functions return their errors instead of panicking.
//! Haz que estas funciones devuelvan sus errores en vez de abortar con un pánico.

use ludoteca::snakes::Jump;

#[derive(Debug, PartialEq)]
pub enum JumpError {
    NoDash,
    NotANumber(String),
    GoesNowhere(u16),
}

/// `"31-3"`, `"8 - 39"`
pub fn parse_jump(text: &str) -> Result<Jump, JumpError> {
    let (from, to) = text.split_once('-').ok_or(JumpError::NoDash)?;
    let from = parse_number(from.trim())?;
    let to = parse_number(to.trim())?;
    if from == to {
        return Err(JumpError::GoesNowhere(from));
    }
    if to < from { Ok(Jump::snake(from, to)) } else { Ok(Jump::ladder(from, to)) }
}

fn parse_number(text: &str) -> Result<u16, JumpError> {
    text.parse().map_err(|_| JumpError::NotANumber(text.to_owned()))
}

/// `"31-3|8-39"`
pub fn parse_jumps(line: &str) -> Result<Vec<Jump>, JumpError> {
    let mut jumps = Vec::new();
    for text in line.split('|') {
        jumps.push(parse_jump(text)?);
    }
    Ok(jumps)
}
