//! In Java: `Jugador`.

/// Whoever rolls the die. The piece that they move is a `Token`.
pub trait Player {
    fn name(&self) -> &str;

    /// Waits until the player wants to roll.
    fn wait(&self);
}
