//! What a `Session` adds to every game.

use std::cell::Cell;
use std::rc::Rc;

use ludoteca::mines::{self, Level, Minesweeper, Start};
use ludoteca::snakes::{Action, Rules, Snakes, SnakesBoard};
use ludoteca::{Advice, Computer, FairDie, Game, Outcome, Rejection, Seed, Session, Status, Step};
use proptest::prelude::*;

use crate::support::{at, map, person, race, seeded, seen, squares};

fn take<G: Game>(session: &mut Session<G>, action: G::Action) {
    let mv = session.game().fix_chance(action).ok().unwrap();
    assert!(session.take(&Step::Move(mv)).is_ok());
}

fn against_the_computer(game: Snakes, rolls: usize) -> Session<Snakes> {
    let computer = Box::new(Computer("Robot".parse().unwrap()));
    let mut session = Session::new(game, vec![person("Ana"), computer]);
    (0..rolls).for_each(|_| take(&mut session, Action::Roll));
    session
}

#[test]
fn undo_goes_back_past_the_computers_moves_to_a_persons() {
    let mut session = against_the_computer(race(30, &[1, 2, 3, 6, 4]), 5);
    assert_eq!(session.take(&Step::Undo), Ok(Outcome::Undone(3)));
    assert_eq!((squares(session.game()), session.game().status()), (vec![2, 3], Status::Turn(0)));
}

#[test]
fn undo_and_advice_mark_a_game_as_helped_but_a_refused_undo_does_not() {
    let mut session = against_the_computer(race(30, &[1, 2]), 0);
    assert_eq!(session.take(&Step::Undo), Err(Rejection::NothingToUndo));
    take(&mut session, Action::Roll);
    assert!(!session.was_helped());
    for step in [Step::Undo, Step::Advice(Advice::Hint), Step::Advice(Advice::Odds)] {
        let mut session = session.clone();
        session.take(&step).unwrap();
        assert!(session.was_helped());
    }
}

#[test]
fn a_win_is_final() {
    let mut session = against_the_computer(race(4, &[3, 1]), 1);
    assert_eq!(session.take(&Step::Undo), Err(Rejection::NothingToUndo));
    assert_eq!(session.take(&Step::Advice(Advice::Hint)), Err(Rejection::GameOver));
    assert!(!session.was_helped());
}

#[test]
fn a_loss_can_be_undone() {
    let mut session = Session::new(Minesweeper::on(map(&[".M."])), vec![person("Ana")]);
    take(&mut session, mines::Action::Open(at(1, 1)));
    take(&mut session, mines::Action::Open(at(1, 2)));
    assert_eq!(session.take(&Step::Undo), Ok(Outcome::Undone(1)));
    assert_eq!(session.game().status(), Status::Turn(0));
    assert_eq!(seen(session.game().view()), ["1XX"]);
}

#[test]
fn the_opening_that_lays_the_mines_cannot_be_undone_nor_anything_before_it() {
    let game = Minesweeper::new(Level::Expert.plan(), Start::Opening, Seed(0));
    let mut session = Session::new(game, vec![person("Ana")]);
    take(&mut session, mines::Action::Flag(at(1, 1)));
    take(&mut session, mines::Action::Open(at(8, 15)));
    let laid = session.game().view().clone();
    take(&mut session, mines::Action::Flag(at(1, 1)));
    assert_eq!(session.take(&Step::Undo), Ok(Outcome::Undone(1)));
    assert_eq!(session.take(&Step::Undo), Err(Rejection::NothingToUndo));
    assert_eq!(session.game().view(), &laid);
}

/// A game with no end, whose state is a digest of its moves. All its clones share `work`.
#[derive(Clone, Default)]
struct Counting {
    digest: u64,
    work: Rc<Cell<usize>>,
}

impl Game for Counting {
    type View = u64;
    type Action = u64;
    type Move = u64;
    type Event = ();
    type Refusal = ();

    fn view(&self) -> &u64 {
        &self.digest
    }

    fn status(&self) -> Status {
        Status::Turn(0)
    }

    fn fix_chance(&self, action: u64) -> Result<u64, ()> {
        Ok(action)
    }

    fn apply(&mut self, mv: &u64) -> Result<Vec<()>, ()> {
        self.work.set(self.work.get() + 1);
        self.digest = self.digest.wrapping_mul(31).wrapping_add(*mv);
        Ok(vec![])
    }

    fn can_undo(mv: &u64) -> bool {
        *mv != 0
    }
}

#[test]
fn undo_in_a_long_game_is_right_and_takes_little_work_and_few_copies() {
    // Each is a run of moves and a run of undos, so many times over. A run may cross 4,096.
    let rhythms: [&[(usize, usize, usize)]; 3] =
        [&[(5000, 5000, 1)], &[(2, 1, 5000)], &[(4090, 0, 1), (10, 10, 200), (70, 70, 30)]];
    let mut session = Session::new(Counting::default(), vec![]);
    let mut steps = 0;
    for rhythm in rhythms {
        take(&mut session, 0);
        let mut digests = vec![];
        for &(moves, undos, times) in rhythm {
            for is_move in [vec![true; moves], vec![false; undos]].concat().repeat(times) {
                steps += 1;
                if is_move {
                    digests.push(session.game().digest);
                    take(&mut session, steps);
                } else {
                    session.take(&Step::Undo).unwrap();
                    assert_eq!(Some(session.game().digest), digests.pop());
                }
                assert!(Rc::strong_count(&session.game().work) <= 10);
            }
        }
        assert!(session.game().work.get() < 15 * steps as usize, "{rhythm:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_brings_back_the_tokens_and_the_very_same_roll(rolls in 0..8usize, seed: u64) {
        let die = Box::new(FairDie::new(Seed(seed)));
        let game = Snakes::new(SnakesBoard::exercise(), Rules::default(), 9, die).unwrap();
        let mut session = Session::new(game, vec![]);
        let state = |game: &Snakes| (game.view().tokens().to_vec(), game.fix_chance(Action::Roll));
        for _ in 0..rolls {
            let before = state(session.game());
            take(&mut session, Action::Roll);
            if session.game().status().is_over() {
                break;
            }
            session.take(&Step::Undo).unwrap();
            prop_assert_eq!(state(session.game()), before);
            take(&mut session, Action::Roll);
        }
    }
}
