//! The check for `e7_pig.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e7_pig.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e7_pig.rs")]
mod answer;

use answer::Action::{Hold, Roll};
use answer::{Action, Event, Move, Pig, Refusal, Scores};
use ludoteca::{Face, Game, ScriptedDie, Session, Status, Step};

fn pig(rolls: &[u8]) -> Pig {
    Pig::new(Box::new(ScriptedDie::new(rolls.iter().filter_map(|&pips| Face::new(pips)))))
}

fn rolled(pips: u8) -> Move {
    Move::Roll(Face::new(pips).unwrap())
}

fn play(game: &mut Pig, actions: &[Action]) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    for &action in actions {
        let mv = game.fix_chance(action)?;
        events.extend(game.apply(&mv)?);
    }
    Ok(events)
}

#[test]
fn rolls_add_up_in_the_pot() {
    let mut game = pig(&[4, 5]);
    assert_eq!(play(&mut game, &[Roll, Roll]), Ok(vec![Event::Added(4), Event::Added(5)]));
    assert_eq!(game.view(), &Scores { banked: [0, 0], pot: 9, turn: 0 });
}

#[test]
fn a_one_loses_the_pot_and_the_turn() {
    let mut game = pig(&[4, 1]);
    assert_eq!(play(&mut game, &[Roll, Roll]), Ok(vec![Event::Added(4), Event::Lost(4)]));
    assert_eq!(game.view(), &Scores { banked: [0, 0], pot: 0, turn: 1 });
    assert_eq!(game.status(), Status::Turn(1));
}

#[test]
fn holding_banks_the_pot_and_passes_the_turn() {
    let mut game = pig(&[4, 3, 2]);
    let events = play(&mut game, &[Roll, Hold, Roll, Hold, Roll, Hold]).unwrap();
    assert_eq!(events.last(), Some(&Event::Banked(2)));
    assert_eq!(game.view(), &Scores { banked: [6, 3], pot: 0, turn: 1 });
}

#[test]
fn twenty_points_win_only_once_they_are_banked() {
    let mut game = pig(&[1, 5, 5, 5, 5]);
    play(&mut game, &[Roll; 5]).unwrap();
    assert_eq!(game.status(), Status::Turn(1));
    play(&mut game, &[Hold]).unwrap();
    assert_eq!(game.status(), Status::Won(1));
}

#[test]
fn a_refusal_changes_nothing() {
    let mut game = pig(&[]);
    assert_eq!(game.apply(&Move::Hold), Err(Refusal::EmptyPot));
    assert_eq!(game.fix_chance(Roll), Err(Refusal::NoRoll));
    assert_eq!(game.view(), &Scores::default());
}

#[test]
fn a_move_is_played_as_written_and_uses_up_one_roll() {
    let mut game = pig(&[2, 3]);
    assert_eq!(game.apply(&rolled(6)), Ok(vec![Event::Added(6)]));
    assert_eq!(game.fix_chance(Roll), Ok(rolled(3)));
}

#[test]
fn undo_brings_the_same_roll_back() {
    let mut session = Session::new(pig(&[4, 1, 6]), Vec::new());
    for _ in 0..2 {
        let mv = session.game().fix_chance(Roll).unwrap();
        session.take(&Step::Move(mv)).unwrap();
    }
    session.take(&Step::Undo).unwrap();
    assert_eq!(session.game().view().pot, 4);
    assert_eq!(session.game().fix_chance(Roll), Ok(rolled(1)));
}
