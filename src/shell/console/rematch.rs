//! A menu's question after a game.

use super::app::App;
use super::hosting::Rematch;
use crate::engine::Leave;
use crate::shell::record::SetupError;
use crate::shell::term::parse_yes_no;
use crate::shell::view::Next;

impl App {
    /// Starts games with `start` for as long as a rematch is wanted.
    pub(crate) fn with_rematches(
        &mut self,
        mut start: impl FnMut(&mut Self) -> Result<Rematch, SetupError>,
    ) -> Result<(), Leave> {
        loop {
            let rematch = start(self).inspect_err(|error| self.complain(error));
            if rematch != Ok(Rematch::Offer) || !self.wants_rematch()? {
                return Ok(());
            }
        }
    }

    /// Asks "Play again?". A game that has a review can first be reviewed, or played again as it was.
    fn wants_rematch(&mut self) -> Result<bool, Leave> {
        let lang = self.lang();
        while let Some(last) = self.last_game.take() {
            let question = lang.or_a_sequel(&lang.yes_or_no(&lang.play_again()));
            let help =
                format!("{} {}", lang.type_yes_or_no(), lang.sequels_help(&last.same_again_name));
            let next = self.console.ask(&question, &lang.yes_no(false), |typed| {
                let answer = |yes| if yes { Next::NewGame } else { Next::NoRematch };
                parse_yes_no(typed).map(answer).or(Next::typed(typed)).ok_or_else(|| help.clone())
            })?;
            if matches!(next, Next::NewGame | Next::NoRematch) {
                return Ok(next == Next::NewGame);
            }
            if !(last.follow)(self, next) {
                return Ok(false);
            }
        }
        self.console.confirm(&lang.play_again(), false)
    }
}
