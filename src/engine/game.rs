//! The rules of one game.

/// A player's index in the order of play. The first player has seat 0.
pub type Seat = usize;

/// Whose turn it is in a [`Game`], or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player in this seat moves next.
    Turn(Seat),
    /// The player in this seat has won.
    Won(Seat),
    /// The player who moved last has lost, and nobody has won.
    Lost,
    /// The game has ended in a draw (a tie).
    Drawn,
    /// The game is unfinished but cannot continue, for example because a scripted die has run out.
    Stalled,
}

impl Status {
    /// Returns `true` if the game has been won, lost or drawn.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won(_) | Self::Lost | Self::Drawn)
    }
}

/// The rules and the state of one game. A game receives moves and returns events. It never prints.
///
/// A move is made in two steps:
///
/// 1. [`fix_chance`](Game::fix_chance) converts the player's *action* ("roll the die") into a
///    *move* that has nothing random in it ("roll a 4").
/// 2. [`apply`](Game::apply) plays that move, and returns the *events* that it caused.
///
/// The same list of moves therefore always gives the same game. That is why undo, saving and replay
/// are written only once, and work for every game.
///
/// A game must be `Clone` because undo starts from a copy of it. `'static` means that the game owns
/// its data, and holds no temporary reference.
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
/// In Java: `Juego`.
pub trait Game: Clone + 'static {
    /// The part of the game that players may see. A [`Player`](crate::Player) receives only the
    /// view, so it cannot look at the mines or at the next roll.
    type View;
    /// What a player asks to do, such as "roll the die".
    type Action;
    /// An action together with its random result, such as "roll a 4".
    type Move: Clone;
    /// Something that a move caused, such as "the token climbed a ladder".
    type Event;
    /// The error for an action or a move that is against the rules.
    type Refusal;

    /// Returns the part of the game that players may see.
    fn view(&self) -> &Self::View;

    /// Returns whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// Returns the move for `action`, with its random part decided. ("Fix" here means "decide".)
    ///
    /// The same state and the same action must always return the same move.
    fn fix_chance(&self, action: Self::Action) -> Result<Self::Move, Self::Refusal>;

    /// Plays a move, and returns the events that it caused. A refused move must change nothing.
    ///
    /// The parameter is called `mv` because `move` is a Rust keyword.
    fn apply(&mut self, mv: &Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Returns whether `mv` can be undone. If it cannot, neither can the moves before it.
    fn can_undo(_mv: &Self::Move) -> bool {
        true
    }
}
