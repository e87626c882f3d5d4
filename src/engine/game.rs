//! The rules of one game.

/// A player's place in the order of play, from 0.
pub type Seat = usize;

/// How a [`Game`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat is to move.
    Turn(Seat),
    /// This seat has won.
    Won(Seat),
    /// Whoever moved last has lost, and nobody has won.
    Lost,
    /// It has ended level.
    Drawn,
    /// It is unfinished but cannot go on, as when scripted dice run out.
    Stalled,
}

impl Status {
    /// Whether the game has come to its end.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won(_) | Self::Lost | Self::Drawn)
    }
}

/// The rules of one game: typed moves go in, typed events come out.
///
/// A turn has two halves. [`fix_chance`](Game::fix_chance) turns what a player asks for ("roll")
/// into a move with no luck left in it ("roll a 4"), and [`apply`](Game::apply) plays that move.
/// So a game is just its list of moves, and undo, saving and replay are written once for all games.
///
/// Undo starts from a clone, hence `Clone`. `'static` only means that a game borrows nothing.
///
/// ```
/// use ludoteca::snakes::{Action, Rules, Snakes, SnakesBoard, Square};
/// use ludoteca::{Face, Game, ScriptedDie, Status};
///
/// let die = ScriptedDie::new([4, 2].into_iter().filter_map(Face::new));
/// let mut game = Snakes::new(SnakesBoard::exercise(), Rules::default(), 2, Box::new(die))?;
///
/// let roll = game.fix_chance(Action::Roll)?;
/// game.apply(&roll)?;
///
/// assert_eq!(game.view().tokens()[0].square, Square(5));
/// assert_eq!(game.status(), Status::Turn(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// In Java: `Consola`, `Juego`.
pub trait Game: Clone + 'static {
    /// What is face up. Players get this and never the game, which they could clone and probe.
    type View;
    /// What a player asks to do.
    type Action;
    /// An action with its chance fixed.
    type Move: Clone;
    /// Something that a move made happen.
    type Event;
    /// Why an action or a move is against the rules.
    type Refusal;

    /// What the players can see.
    fn view(&self) -> &Self::View;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// Settles whatever luck `action` involves. The same state always settles it the same way.
    fn fix_chance(&self, action: Self::Action) -> Result<Self::Move, Self::Refusal>;

    /// Plays a move and tells what happened. A refused move changes nothing.
    fn apply(&mut self, mv: &Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Whether `mv` may be taken back. One that may not also seals the moves before it.
    fn can_undo(_mv: &Self::Move) -> bool {
        true
    }
}
