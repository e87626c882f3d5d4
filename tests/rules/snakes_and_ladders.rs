//! The board, and the nine rules of play as `docs/playing.md` numbers them.

use ludoteca::snakes::Happening::*;
use ludoteca::snakes::{
    Action, Event, Finish, Jump, Landing, Refusal, Rules, Snakes, SnakesBoard, Square, StartError,
    Token,
};
use ludoteca::{Board, Cell, Game, Position, RealDie, Size, Status};
use proptest::prelude::*;

use crate::support::{act, die, face, plan, race, seeded, squares, track};

const REACH: Rules = Rules { finish: Finish::Reach, sixes: true };
const EXACT: Rules = Rules { finish: Finish::Exact, sixes: true };
const BOUNCE: Rules = Rules { finish: Finish::Bounce, sixes: true };

/// Two players after rolling `pips`, with the last roll's event.
fn after(board: SnakesBoard, rules: Rules, pips: &[u8]) -> (Snakes, Event) {
    let mut game = Snakes::new(board, rules, 2, Box::new(die(pips).then(RealDie))).unwrap();
    let mut events: Vec<_> =
        pips.iter().flat_map(|_| act(&mut game, Action::Roll).unwrap()).collect();
    (game, events.pop().unwrap())
}

#[test]
fn square_1_is_bottom_left_and_the_rows_alternate_up_to_64_top_left() {
    let places = [1, 8, 9, 16, 64].map(|number| Square(number).position(8).unwrap());
    let expected = [(7, 0), (7, 7), (6, 7), (6, 0), (0, 0)];
    assert_eq!(places, expected.map(|(row, col)| Position::new(row, col)));
    assert_eq!([0, 65].map(|number| Square(number).position(8)), [None, None]);
}

#[test]
fn only_heads_and_ladder_starts_are_drawn() {
    let board = SnakesBoard::exercise();
    let marked = |symbol| -> Vec<u16> {
        (1..=64).filter(|&n| board.symbol(Square(n).position(8).unwrap()) == Some(symbol)).collect()
    };
    assert_eq!(marked('$'), [31, 41, 51, 60]);
    assert_eq!(marked('#'), [8, 12, 32, 44]);
    assert_eq!(marked(' ').len(), 56);
}

#[test]
fn a_board_past_64_gets_the_smallest_square_grid_that_holds_it() {
    for (goal, side) in [(2, 8), (64, 8), (65, 9), (100, 10), (101, 11), (1024, 32)] {
        assert_eq!(track(goal, &[]).size(), Size::new(side, side));
    }
}

#[test]
fn rule_1_players_begin_on_the_start_square_and_take_turns() {
    let board = SnakesBoard::new(&plan(0, 30, &[])).unwrap();
    let mut game = Snakes::new(board, REACH, 3, Box::new(die(&[1, 2, 3, 4]))).unwrap();
    assert_eq!(squares(&game), [0, 0, 0]);
    let seats = [(); 4].map(|()| act(&mut game, Action::Roll).unwrap()[0].seat);
    assert_eq!(seats, [0, 1, 2, 0]);
    assert_eq!(squares(&game), [5, 2, 3]);
}

#[test]
fn rule_1_a_game_takes_from_2_to_64_players() {
    let refusal = |seats| Snakes::new(track(9, &[]), REACH, seats, Box::new(RealDie)).err();
    assert_eq!([2, 64].map(refusal), [None, None]);
    assert_eq!([0, 1, 65].map(refusal), [0, 1, 65].map(|seats| Some(StartError::Seats(seats))));
}

#[test]
fn rule_2_a_roll_tells_who_rolled_what_and_where_it_led() {
    let (_, event) = after(track(30, &[Jump::ladder(4, 20)]), REACH, &[1, 3]);
    assert_eq!((event.seat, event.face, event.from), (1, face(3), Square(1)));
    assert_eq!(event.rolled.happenings, [Walked(Square(4)), Climbed(Square(20))]);
}

#[test]
fn rule_3_a_token_rests_where_its_jump_ends_and_not_where_it_began() {
    let board = track(30, &[Jump::ladder(3, 20), Jump::snake(5, 2)]);
    assert_eq!(squares(&after(board, REACH, &[2, 4]).0), [20, 2]);
}

#[test]
fn rule_3_passing_over_a_jump_or_landing_on_its_far_end_does_nothing() {
    let board = track(30, &[Jump::ladder(2, 5), Jump::snake(20, 4)]);
    assert_eq!(squares(&after(board, REACH, &[4, 3]).0), [5, 4]);
}

#[test]
fn rule_3_a_jump_that_ends_on_another_takes_that_one_too() {
    let (_, event) = after(track(30, &[Jump::ladder(3, 20), Jump::snake(20, 9)]), REACH, &[2]);
    assert_eq!(event.rolled.happenings, [Walked(Square(3)), Climbed(Square(20)), Slid(Square(9))]);
}

#[test]
fn rule_3_tokens_share_a_square_in_peace() {
    assert_eq!(squares(&after(track(30, &[]), REACH, &[3, 3]).0), [4, 4]);
}

#[test]
fn rule_4_a_six_moves_and_rolls_again_even_after_a_jump() {
    for (jumps, square) in [(&[][..], 7), (&[Jump::snake(7, 2)], 2), (&[Jump::ladder(7, 9)], 9)] {
        let (game, _) = after(track(30, jumps), REACH, &[6]);
        assert_eq!((squares(&game)[0], game.status()), (square, Status::Turn(0)));
    }
}

#[test]
fn rule_5_the_third_six_locks_the_token_on_the_start_even_when_it_would_win() {
    for goal in [30, 19] {
        let (game, event) = after(track(goal, &[]), REACH, &[6, 6, 6]);
        assert_eq!(event.rolled.happenings, [Locked]);
        assert_eq!(game.view().tokens()[0], Token { locked: true, ..Token::on(Square(1)) });
        assert_eq!(game.status(), Status::Turn(1));
    }
}

#[test]
fn rule_5_sixes_of_different_turns_do_not_add_up() {
    assert_eq!(squares(&after(track(40, &[]), REACH, &[6, 6, 1, 6, 1, 6, 6]).0), [26, 8]);
}

#[test]
fn rule_6_a_locked_token_passes_on_anything_but_a_six() {
    for pips in 1..=5 {
        let (game, event) = after(track(30, &[]), REACH, &[6, 6, 6, 1, pips]);
        assert_eq!(event.rolled.happenings, [StayedLocked]);
        assert_eq!((squares(&game)[0], game.status()), (1, Status::Turn(1)));
    }
}

#[test]
fn rule_6_a_six_unlocks_moves_and_is_the_first_of_a_new_run() {
    let (game, event) = after(track(30, &[]), REACH, &[6, 6, 6, 1, 6]);
    assert_eq!(event.rolled.happenings, [Unlocked, Walked(Square(7))]);
    assert_eq!(game.status(), Status::Turn(0));
    let (_, event) = after(track(30, &[]), REACH, &[6, 6, 6, 1, 6, 6, 6]);
    assert_eq!(event.rolled.happenings, [Locked]);
}

#[test]
fn rule_7_the_first_token_on_the_final_square_wins_at_once() {
    let (mut game, event) = after(track(7, &[]), EXACT, &[1, 6]);
    assert_eq!(game.status(), Status::Won(1));
    assert!(!event.rolled.rolls_again);
    assert_eq!(game.apply(&face(1)), Err(Refusal::GameOver));
}

#[test]
fn rule_7_a_ladder_to_the_final_square_wins_under_every_finish() {
    for rules in [REACH, EXACT, BOUNCE] {
        let (game, _) = after(track(30, &[Jump::ladder(3, 30)]), rules, &[2]);
        assert_eq!(game.status(), Status::Won(0));
    }
}

#[test]
fn rule_8_by_default_a_roll_past_the_final_square_wins() {
    let (game, _) = after(track(4, &[]), Rules::default(), &[5]);
    assert_eq!((squares(&game)[0], game.status()), (4, Status::Won(0)));
}

#[test]
fn rule_8_exact_keeps_the_token_and_passes_the_turn_even_on_a_six() {
    for pips in 4..=6 {
        let (game, event) = after(track(4, &[]), EXACT, &[pips]);
        assert_eq!(event.rolled.happenings, [Overshot(3)]);
        assert_eq!((squares(&game)[0], game.status()), (1, Status::Turn(1)));
    }
}

#[test]
fn rule_8_bounce_walks_the_excess_back_onto_a_snake_and_a_six_rolls_again() {
    let (game, event) = after(track(10, &[Jump::snake(8, 2)]), BOUNCE, &[5, 1, 6]);
    assert_eq!(event.rolled.happenings, [Bounced(Square(8)), Slid(Square(2))]);
    assert_eq!(game.status(), Status::Turn(0));
}

#[test]
fn rule_8_bounce_never_goes_below_the_start() {
    assert_eq!(after(track(2, &[]), BOUNCE, &[5]).1.rolled.happenings, [Bounced(Square(1))]);
}

#[test]
fn rule_9_without_sixes_a_six_is_a_roll_like_any_other() {
    let (game, _) = after(track(30, &[]), Rules { sixes: false, ..REACH }, &[6; 6]);
    assert_eq!(squares(&game), [19, 19]);
}

#[test]
fn only_a_real_die_may_be_reported_and_it_must_be() {
    let real = Snakes::new(track(30, &[]), REACH, 2, Box::new(RealDie)).unwrap();
    assert_eq!(real.fix_chance(Action::Roll), Err(Refusal::FaceNeeded));
    assert_eq!(real.fix_chance(Action::Report(face(4))), Ok(face(4)));
    assert_eq!(race(30, &[1]).fix_chance(Action::Report(face(6))), Err(Refusal::FaceNotAllowed));
    assert_eq!(race(30, &[]).fix_chance(Action::Roll), Err(Refusal::RanOut));
}

#[test]
fn a_cell_from_another_crate_decides_what_landing_on_it_does() {
    #[derive(Clone, Debug)]
    struct Goose;

    impl Cell for Goose {
        type Effect = Landing;

        fn activate(&self) -> Landing {
            Landing::RollAgain
        }

        fn symbol(&self) -> char {
            'g'
        }
    }

    let board = track(30, &[]).with_cell(Square(3), Goose).unwrap();
    assert_eq!(after(board, REACH, &[2]).0.status(), Status::Turn(0));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_square_and_its_position_name_each_other(number in 1..=1024u16, spare in 1..9usize) {
        let side = usize::from(number).isqrt() + spare;
        let position = Square(number).position(side).unwrap();
        prop_assert_eq!(Square::at(position, side), Some(Square(number)));
    }

    #[test]
    fn a_token_always_rests_on_the_board_and_never_on_a_jump(
        rules in prop::sample::select(vec![REACH, EXACT, BOUNCE]),
        rolls in prop::collection::vec(1..=6u8, 0..200),
    ) {
        let board = SnakesBoard::exercise();
        let mut token = Token::on(board.start());
        for pips in rolls {
            token = rules.step(&board, token, face(pips)).token;
            prop_assert!((board.start()..=board.goal()).contains(&token.square));
            prop_assert_eq!(board.landing(token.square), Landing::Rest);
        }
    }
}

#[test]
fn a_six_that_overshoots_still_unlocks_the_token() {
    let board = SnakesBoard::new(&plan(1, 5, &[])).unwrap();
    let locked = Token { locked: true, ..Token::on(Square(1)) };
    let rolled = Rules { finish: Finish::Exact, sixes: true }.step(&board, locked, face(6));
    assert_eq!(rolled.happenings, [Unlocked, Overshot(4)]);
    assert_eq!((rolled.token, rolled.rolls_again), (Token::on(Square(1)), false));
}
