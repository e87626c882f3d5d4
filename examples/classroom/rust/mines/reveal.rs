//! In Java: `Efecto`.

/// What happens when a cell is opened.
#[derive(PartialEq)]
pub enum Reveal {
    /// The game is lost.
    Explode,
    /// The cell opens alone.
    Show,
    /// Its neighbours open too.
    Spread,
}
