//! Running the clock around a table.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::table::ViewTable;
use crate::engine::{Leave, Outcome, Rejection, Request, Session, Step, Table};

/// A [`Table`] wrapped around another. It runs the clock while the game is timed.
pub(crate) struct Timed<'a, G> {
    pub(crate) table: Box<dyn ViewTable<G> + 'a>,
    pub(crate) clock: Clock,
}

impl<G: ConsoleGame> Table<G> for Timed<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.clock.set_running(session.game().is_timed());
        self.table.begin(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.table.ask(session)
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.clock.set_running(session.game().is_timed());
        if let Step::Move(_) = step {
            self.clock.count_move();
        }
        self.table.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.table.refuse(session, why)
    }
}
