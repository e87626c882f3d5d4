//! The game loop, which is the same for every game.
//!
//! One pass of the loop has four stages, and each has its type:
//!
//! 1. The player returns a `Choice`: an action, or "ask the person".
//! 2. That gives a `Request`: an action, an undo or a request for help.
//! 3. The game turns an action into a move, which gives a `Step`.
//! 4. The session returns an `Outcome` with the move's events, or a `Rejection`. A rejection holds
//!    the game's own `Refusal` if the move was against the rules.

use super::{Advice, Choice, Game, Outcome, Rejection, Session, Status, Step};

/// The signal that the user wants to quit, or that the input or the output has closed.
///
/// Functions return it as an `Err`. The `?` operator then passes it up through every loop and
/// menu, as Java does with an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave;

/// What a person can ask for at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<Action> {
    /// To play this action.
    Act(Action),
    /// To undo their last move.
    Undo,
    /// To get this help.
    Advice(Advice),
}

/// The user interface of a game: the "table" (*mesa*) at which people sit to play.
///
/// [`play`] does all of its input and output through this trait. A console, a JSON stream and a
/// test each implement it. Every method returns `Err(Leave)` to stop the game.
///
/// In Java: `Consola`.
pub trait Table<G: Game> {
    /// Shows the game before the first step.
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave>;

    /// Waits for input from a person, and returns their request.
    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave>;

    /// Shows the outcome of a step.
    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave>;

    /// Shows why a request was rejected.
    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave>;
}

/// Plays `session` at `table`, until the game ends or the user quits.
///
/// The function is generic over the game `G`, because each game has its own types of move and
/// event.
///
/// In Java: `jugar`.
pub fn play<G: Game>(session: &mut Session<G>, table: &mut dyn Table<G>) -> Result<(), Leave> {
    table.begin(session)?;
    while can_continue(session) {
        let choice = session.next_choice();
        let is_from_computer = matches!(choice, Choice::Act(_));
        let request = match choice {
            Choice::Act(action) => Request::Act(action),
            Choice::Ask => table.ask(session)?,
        };

        let was_accepted = handle_request(session, table, request)?;
        if is_from_computer && !was_accepted {
            // The game has not changed, so the computer would repeat its mistake forever.
            break;
        }
    }
    Ok(())
}

fn can_continue<G: Game>(session: &Session<G>) -> bool {
    match session.game().status() {
        Status::Turn(_) => true,
        // A player who has lost may still undo the losing move.
        Status::Lost => session.can_undo(),
        Status::Won(_) | Status::Drawn | Status::Stalled => false,
    }
}

/// Performs `request` and shows the result. Returns `Ok(false)` if the request was rejected.
fn handle_request<G: Game>(
    session: &mut Session<G>,
    table: &mut dyn Table<G>,
    request: Request<G::Action>,
) -> Result<bool, Leave> {
    let step = match request {
        Request::Undo => Step::Undo,
        Request::Advice(advice) => Step::Advice(advice),
        Request::Act(action) => match session.game().fix_chance(action) {
            Ok(mv) => Step::Move(mv),
            Err(refusal) => {
                table.refuse(session, &Rejection::Illegal(refusal))?;
                return Ok(false);
            }
        },
    };
    match session.take(&step) {
        Ok(outcome) => {
            table.tell(session, &step, &outcome)?;
            Ok(true)
        }
        Err(rejection) => {
            table.refuse(session, &rejection)?;
            Ok(false)
        }
    }
}

impl<G: Game> Session<G> {
    /// Plays without any input or output, and returns the game's last status.
    ///
    /// It stops early if it is a person's turn, or if a computer player breaks a rule.
    pub fn play_silently(&mut self) -> Status {
        // An `Err` means only that the game stopped early, and the status shows that too.
        let _ = play(self, &mut SilentTable);
        self.game().status()
    }
}

/// A table with no screen, and with nobody at the keyboard.
struct SilentTable;

impl<G: Game> Table<G> for SilentTable {
    fn begin(&mut self, _: &Session<G>) -> Result<(), Leave> {
        Ok(())
    }

    fn ask(&mut self, _: &Session<G>) -> Result<Request<G::Action>, Leave> {
        Err(Leave)
    }

    fn tell(
        &mut self,
        _: &Session<G>,
        _: &Step<G::Move>,
        _: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        Ok(())
    }

    fn refuse(&mut self, _: &Session<G>, _: &Rejection<G::Refusal>) -> Result<(), Leave> {
        Ok(())
    }
}
