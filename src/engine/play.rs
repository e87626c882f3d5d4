//! The one loop that plays every game.

use super::{Advice, Choice, Game, Outcome, Rejection, Session, Status, Step};

/// The people have left: they asked to, or their input or output has closed.
///
/// It travels as an `Err`, so that `?` carries it out of any number of loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave;

/// What a person can ask for at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<Action> {
    /// To play.
    Act(Action),
    /// To take back their last move.
    Undo,
    /// To be helped.
    Advice(Advice),
}

/// Where the people sit: a console, a pipe or a test. It is all that [`play`] knows of the world.
///
/// In Java: `InterfazConsola`.
pub trait Table<G: Game> {
    /// Shows the game before any step is taken.
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave>;

    /// Waits for a person to ask for something.
    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave>;

    /// Shows what came of a step.
    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave>;

    /// Explains why nothing happened.
    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave>;
}

/// Plays `session` until nothing more can be done in it, or the people leave `table`.
///
/// It is generic where [`GameMenu`](crate::GameMenu) uses boxes: each game has move and event
/// types of its own, so there is no one `dyn Game` that all of them could be.
///
/// In Java: `jugar`.
pub fn play<G: Game>(session: &mut Session<G>, table: &mut dyn Table<G>) -> Result<(), Leave> {
    table.begin(session)?;
    while goes_on(session) {
        let (request, was_asked) = match session.choice() {
            Choice::Act(action) => (Request::Act(action), false),
            Choice::Ask => (table.ask(session)?, true),
        };
        let step = step_for(session.game(), request).map_err(Rejection::Illegal);
        match step.and_then(|step| Ok((session.take(&step)?, step))) {
            Ok((outcome, step)) => table.tell(session, &step, &outcome)?,
            Err(why) => {
                table.refuse(session, &why)?;
                if !was_asked {
                    // Shown the same view, a computer would make the same mistake for ever.
                    break;
                }
            }
        }
    }
    Ok(())
}

fn goes_on<G: Game>(session: &Session<G>) -> bool {
    match session.game().status() {
        Status::Turn(_) => true,
        // A loser may still want to take the move back.
        Status::Lost => session.can_undo(),
        Status::Won(_) | Status::Drawn | Status::Stalled => false,
    }
}

/// The step that `request` asks for, with its chance fixed.
fn step_for<G: Game>(game: &G, request: Request<G::Action>) -> Result<Step<G::Move>, G::Refusal> {
    match request {
        Request::Act(action) => game.fix_chance(action).map(Step::Move),
        Request::Undo => Ok(Step::Undo),
        Request::Advice(advice) => Ok(Step::Advice(advice)),
    }
}
