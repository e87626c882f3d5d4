//! The one loop that plays every game.

use ludoteca::mines::Action::Open;
use ludoteca::mines::{self, Field, Minesweeper};
use ludoteca::snakes::{Action, Rules, Snakes, SnakesBoard};
use ludoteca::{
    Advice, Choice, Computer, Game, Leave, Name, Player, RealDie, Request, Session, Status, play,
};
use ludoteca::{FairDie, Seed};

use crate::support::{Script, at, face, map, person, race, squares, track};

fn computer() -> Box<dyn Player<Snakes>> {
    Box::new(Computer("Robot".parse().unwrap()))
}

fn on_three_cells(player: Box<dyn Player<Minesweeper>>) -> Session<Minesweeper> {
    Session::new(Minesweeper::on(map(&[".M."])), vec![player])
}

#[test]
fn people_are_asked_the_computer_is_not_and_a_win_ends_the_loop() {
    let mut session = Session::new(race(5, &[1, 4, 1]), vec![person("Ana"), computer()]);
    let mut table = Script::new([Request::Act(Action::Roll); 2]);
    assert_eq!(play(&mut session, &mut table), Ok(()));
    assert_eq!(table.log, ["begin", "ask", "moved", "moved"]);
    assert_eq!(session.game().status(), Status::Won(1));
}

#[test]
fn the_game_stops_unfinished_when_scripted_dice_run_out() {
    let mut session = Session::new(race(30, &[1, 2]), vec![computer(), computer()]);
    assert_eq!(play(&mut session, &mut Script::new([])), Ok(()));
    assert_eq!((session.game().status(), squares(session.game())), (Status::Stalled, vec![2, 3]));
}

#[test]
fn somebody_rolls_a_real_die_for_the_computer() {
    let game = Snakes::new(track(30, &[]), Rules::default(), 2, Box::new(RealDie)).unwrap();
    let mut session = Session::new(game, vec![computer(), computer()]);
    let mut table = Script::new([Request::Act(Action::Report(face(4)))]);
    assert_eq!(play(&mut session, &mut table), Err(Leave));
    assert_eq!(squares(session.game()), [5, 1]);
}

#[test]
fn a_refusal_is_explained_and_the_person_is_asked_again() {
    let mut table = Script::new([Request::Act(Open(at(9, 9))), Request::Advice(Advice::Hint)]);
    assert_eq!(play(&mut on_three_cells(person("Ana")), &mut table), Err(Leave));
    assert_eq!(table.log, ["begin", "ask", "refused", "ask", "advised", "ask"]);
}

#[test]
fn after_a_loss_only_undo_is_taken() {
    let open = |col| Request::Act(Open(at(1, col)));
    let mut session = on_three_cells(person("Ana"));
    let mut table = Script::new([open(2), open(1), Request::Undo, open(1), open(3)]);
    assert_eq!(play(&mut session, &mut table), Ok(()));
    table.log.retain(|&call| call != "ask");
    assert_eq!(table.log, ["begin", "moved", "refused", "undone", "moved", "moved"]);
    assert_eq!((session.game().status(), session.was_helped()), (Status::Won(0), true));
}

#[test]
fn a_computer_that_breaks_the_rules_is_not_asked_for_ever() {
    #[derive(Clone)]
    struct Stubborn(Name);

    impl Player<Minesweeper> for Stubborn {
        fn name(&self) -> &Name {
            &self.0
        }

        fn choose(&mut self, _: &Field) -> Choice<mines::Action> {
            Choice::Act(Open(at(1, 1)))
        }
    }

    let mut session = on_three_cells(Box::new(Stubborn("Mula".parse().unwrap())));
    let mut table = Script::new([]);
    assert_eq!(play(&mut session, &mut table), Ok(()));
    assert_eq!(table.log, ["begin", "moved", "refused"]);
}

#[test]
fn a_silent_game_is_played_to_its_end_or_until_a_person_must_move() {
    let die = Box::new(FairDie::new(Seed(1)));
    let game = Snakes::new(SnakesBoard::exercise(), Rules::default(), 2, die).unwrap();
    let status = Session::new(game.clone(), vec![computer(), computer()]).play_silently();
    assert!(matches!(status, Status::Won(_)));
    assert_eq!(Session::new(game, vec![computer()]).play_silently(), Status::Turn(1));
}
