//! In Java: `Juego`.

/// A game that advances one move at a time.
pub trait Game {
    fn draw(&self);

    fn make_move(&mut self);

    fn is_over(&self) -> bool;

    fn announce_end(&self);

    /// Plays a whole game.
    fn play(&mut self) {
        self.draw();
        while !self.is_over() {
            self.make_move();
            self.draw();
        }
        self.announce_end();
    }
}
