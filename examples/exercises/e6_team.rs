//! Make a team of players a player itself, of any game.
//! Haz que un equipo de jugadores sea a su vez un jugador, de cualquier juego.
//!
//! `cargo test -p exercises --test e6_team` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::{Choice, Game, Name, Player};

#[derive(Clone)]
pub struct Team<G: Game> {
    pub name: Name,
    pub members: Vec<Box<dyn Player<G>>>,
}

// Your `impl` goes here. / Tu `impl` va aquí.
