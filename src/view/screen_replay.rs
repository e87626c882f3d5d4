//! Stepping through a record with the arrow keys.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use super::screen_frame::{Frame, Labels};
use crate::engine::Leave;
use crate::record::Playback;
use crate::term::screen::{Input, Key};
use crate::term::{Console, Scene};

/// How many steps the up and down arrows cover.
const LEAP: isize = 10;

/// Shows `playback` from its start, until whoever is watching leaves.
pub(super) fn step_on_screen<G: ConsoleGame>(
    console: &mut Console,
    screen: Box<dyn GameScreen<G>>,
    playback: Playback<G>,
) -> Result<(), Leave> {
    let (scene, clock) = (Scene::for_screen(console.lang), Clock::default());
    let terminal = console.screen.as_mut().ok_or(Leave)?;
    let left = follow_keys(Frame::new(terminal, screen, scene, clock.clone()), &clock, playback);
    console.close_screen();
    left
}

fn follow_keys<G: ConsoleGame>(
    mut frame: Frame<G>,
    clock: &Clock,
    mut playback: Playback<G>,
) -> Result<(), Leave> {
    playback.seek(0);
    frame.begin(playback.session());
    loop {
        let (game, here) = (playback.session().game(), playback.position());
        let labels = labels(&frame.scene, &playback);
        // The key that skips an animation also does its own work, so that it can be held down.
        let input = match frame.animate(game, &labels)? {
            None => frame.wait(game, &labels, None)?,
            input => input,
        };
        let steps = match input {
            Some(Input::Move(down, right)) => right.saturating_add(down * LEAP),
            Some(Input::Confirm | Input::Click(_)) => 1,
            Some(Input::RightClick(_)) => -1,
            Some(Input::Tab) => {
                frame.screen.browse(game, Input::Tab);
                0
            }
            _ => 0,
        };
        let wanted = here.saturating_add_signed(steps).min(playback.len());
        if wanted == here {
            continue;
        }
        playback.seek(wanted);
        clock.stop_at(playback.elapsed());
        frame.screen.clear_advice();
        if steps != 1 {
            frame.begin(playback.session());
        }
        if let Some((_, outcome)) = playback.last() {
            frame.observe(playback.session().game(), outcome);
        }
        if steps != 1 {
            frame.skip_animation();
        }
    }
}

fn labels<G: ConsoleGame>(scene: &Scene, playback: &Playback<G>) -> Labels {
    let lang = scene.lang;
    let keys = vec![
        Key::new("←→", lang.key_steps_either_way()),
        Key::new("↑↓", lang.key_leaps()),
        Key::new(lang.home_and_end_keys(), lang.key_goes_to_the_ends()),
    ];
    let subtitle = lang.step_of(playback.position(), playback.len());
    Labels { keys, help: lang.screen_help_replay(), subtitle }
}
