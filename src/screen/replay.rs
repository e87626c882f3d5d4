//! Stepping through a record with the arrow keys.

use super::input::Input;
use super::keys::Key;
use super::stage::{ScreenGame, Stage};
use super::terminal::Terminal;
use super::theatre::{Bill, Theatre};
use crate::console::Scene;
use crate::console::clock::Clock;
use crate::engine::Leave;
use crate::record::Tape;

/// How many steps the up and down arrows cover.
const LEAP: isize = 10;

/// Shows `tape` from its start, until whoever is watching leaves.
pub(crate) fn replay<G: ScreenGame>(
    terminal: &mut Terminal,
    scene: Scene,
    mut tape: Tape<G>,
) -> Result<(), Leave> {
    let clock = Clock::default();
    let mut theatre = Theatre::<G>::new(terminal, scene, clock.clone());
    tape.seek(0);
    theatre.begin(tape.session());
    loop {
        let (game, here) = (tape.session().game(), tape.position());
        let bill = bill(&theatre.scene, &tape);
        // The key that skips an animation also does its own work, so that it can be held down.
        let input = match theatre.animate(game, &bill)? {
            None => theatre.wait(game, &bill, None)?,
            input => input,
        };
        let steps = match input {
            Some(Input::Move(down, right)) => right.saturating_add(down * LEAP),
            Some(Input::Confirm | Input::Click(_)) => 1,
            Some(Input::RightClick(_)) => -1,
            Some(Input::Tab) => {
                theatre.stage.browse(game, Input::Tab);
                0
            }
            _ => 0,
        };
        let wanted = here.saturating_add_signed(steps).min(tape.len());
        if wanted == here {
            continue;
        }
        tape.seek(wanted);
        clock.set(tape.elapsed(), false);
        theatre.stage.clear_advice();
        if steps != 1 {
            theatre.begin(tape.session());
        }
        if let Some((_, outcome)) = tape.last() {
            theatre.observe(tape.session().game(), outcome);
        }
        if steps != 1 {
            theatre.skip_animation();
        }
    }
}

fn bill<G: ScreenGame>(scene: &Scene, tape: &Tape<G>) -> Bill {
    let lang = scene.lang;
    let keys = vec![
        Key::new("←→", lang.key_steps_either_way()),
        Key::new("↑↓", lang.key_leaps()),
        Key::new(lang.home_and_end_keys(), lang.key_goes_to_the_ends()),
    ];
    let subtitle = lang.step_of(tape.position(), tape.len());
    Bill { keys, help: lang.screen_help_replay(), subtitle }
}
