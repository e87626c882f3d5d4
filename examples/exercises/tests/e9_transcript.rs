//! The check for `e9_transcript.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e9_transcript.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e9_transcript.rs")]
mod answer;
#[cfg_attr(not(feature = "solutions"), path = "../e7_pig.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e7_pig.rs")]
mod pig;

use std::fs;
use std::path::Path;

use answer::whole_game;

/// The transcript that was last accepted, with its header.
fn accepted() -> String {
    let folder = if cfg!(feature = "solutions") { "../solutions" } else { "." };
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let file = file.join("snapshots/e9_transcript__answer__pig.snap");
    fs::read_to_string(file).expect("no snapshot named pig has been accepted yet")
}

#[test]
fn step_1_the_game_has_a_one_and_a_winner() {
    let transcript = whole_game();
    assert!(transcript.contains("A one!") || transcript.contains("¡Un uno!"), "{transcript}");
    assert!(transcript.contains(" wins") || transcript.contains(" gana "), "{transcript}");
}

#[test]
fn step_2_the_accepted_snapshot_is_that_game() {
    let (transcript, accepted) = (whole_game(), accepted().replace("\r\n", "\n"));
    assert!(accepted.contains(transcript.trim()), "there is a change to review");
}

#[test]
fn step_3_a_one_tells_how_much_was_lost() {
    let accepted = accepted();
    let mut ones =
        accepted.lines().filter(|line| line.contains("A one!") || line.contains("¡Un uno!"));
    assert!(ones.any(|line| line.contains(char::is_numeric)), "no accepted line tells the pot");
}
