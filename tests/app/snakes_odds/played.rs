//! The exact odds, against games really played through `Game`.

use ludoteca::analysis::{SnakesOdds, win_chances};
use ludoteca::snakes::{Action, Happening, Rules, Snakes, SnakesBoard, Square, Token};
use ludoteca::{Die, Face, FairDie, Game, RealDie, Seed, Status, Throw};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::snakes_odds::support::{RollAgain, all_rules, assert_close, try_board};

const GAMES: u64 = 1500;

/// A board whose jumps may chain, with two cells from outside the crate.
fn random_board(seed: u64, rules: Rules) -> SnakesBoard {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut attempt = || {
        let (start, goal) = (random.random_range(0..=1), random.random_range(12..=45));
        let mut square = || random.random_range(start + 1..goal);
        let board = try_board(start, goal, (0..6).map(|_| (square(), square())))?;
        let board = board.with_cell(Square(square()), RollAgain).ok()?;
        board.with_cell(Square(square()), RollAgain).ok().filter(|it| rules.check(it).is_ok())
    };
    (0..).find_map(|_| attempt()).unwrap()
}

fn boards() -> impl Iterator<Item = (SnakesBoard, Rules)> {
    (0..)
        .zip(all_rules().chain(all_rules()))
        .map(|(seed, rules)| (random_board(seed, rules), rules))
}

#[derive(Default)]
struct Played {
    winner: usize,
    turns: u32,
    rounds: u32,
    slides: u32,
}

fn play_out(mut game: Snakes) -> Played {
    let mut played = Played::default();
    loop {
        if let Status::Won(winner) = game.status() {
            return Played { winner, ..played };
        }
        for event in game.apply(&game.fix_chance(Action::Roll).unwrap()).unwrap() {
            let ended = !event.rolled.rolls_again;
            played.turns += u32::from(ended);
            played.rounds += u32::from(ended && event.seat == 0);
            let slides =
                event.rolled.happenings.iter().filter(|it| matches!(it, Happening::Slid(_)));
            played.slides += slides.count() as u32;
        }
    }
}

/// Within four standard errors. The seeds are fixed, so this never fails by chance.
#[track_caller]
fn assert_mean(samples: impl Iterator<Item = f64> + Clone, expected: f64) {
    let count = samples.clone().count() as f64;
    let mean = samples.clone().sum::<f64>() / count;
    let error = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>().sqrt() / count;
    assert!((mean - expected).abs() <= 4.0 * error + 1e-3, "{mean} ± {error} is not {expected}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn games_on_random_boards_go_as_the_odds_say() {
    for (board, rules) in boards() {
        let odds = SnakesOdds::of(&board, rules).unwrap();
        let game = |n| Snakes::new(board.clone(), rules, 3, Box::new(FairDie::new(Seed(7).nth(n))));
        let games: Vec<_> = (0..GAMES).map(|n| play_out(game(n).unwrap())).collect();

        let contest = odds.contest(3).unwrap();
        assert_mean(games.iter().map(|game| game.turns.into()), contest.mean_turns);
        assert_mean(games.iter().map(|game| game.rounds.into()), contest.mean_rounds);
        for (seat, &chance) in contest.win_chances.iter().enumerate() {
            assert_mean(games.iter().map(|game| f64::from(game.winner == seat)), chance);
        }
    }
}

#[test]
fn one_token_takes_the_turns_and_the_snakes_that_the_odds_say() {
    for (board, rules) in boards() {
        let odds = SnakesOdds::of(&board, rules).unwrap();
        let mut die = FairDie::new(Seed(3));
        let games: Vec<_> = (0..GAMES).map(|_| play_alone(&board, rules, &mut die)).collect();

        let (mean, turns) = (odds.mean_turns(), games.iter().map(|game| f64::from(game.turns)));
        assert_mean(turns.clone(), mean);
        assert_mean(turns.map(|turns| (turns - mean).powi(2)), odds.sd_turns().powi(2));
        let snakes = board.plan().jumps.into_iter().filter(|jump| jump.to < jump.from);
        let slides = snakes.map(|snake| odds.visits(snake.from)).sum();
        assert_mean(games.iter().map(|game| game.slides.into()), slides);
    }
}

fn play_alone(board: &SnakesBoard, rules: Rules, die: &mut FairDie) -> Played {
    let (mut token, mut played) = (Token::on(board.start()), Played::default());
    while token.square != board.goal() {
        let Throw::Shows(face) = die.roll() else { unreachable!() };
        let rolled = rules.step(board, token, face);
        played.turns += u32::from(!rolled.rolls_again);
        let slides = rolled.happenings.iter().filter(|it| matches!(it, Happening::Slid(_)));
        played.slides += slides.count() as u32;
        token = rolled.token;
    }
    played
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_chances_before_a_roll_are_the_average_of_those_after_it() {
    for (board, rules) in boards() {
        let at_the_start = SnakesOdds::of(&board, rules).unwrap().contest(3).unwrap().win_chances;
        let mut game = Snakes::new(board, rules, 3, Box::new(RealDie)).unwrap();
        assert_close(win_chances(game.view()).unwrap()[2], at_the_start[2], 1e-10);

        // Runs of sixes, so that tokens are caught in mid-turn and locked.
        for pips in [6, 6, 6, 2, 6, 1, 4, 6, 6, 3, 5, 6, 6, 6, 6, 5, 4, 3] {
            let after = Face::ALL.map(|face| {
                let mut game = game.clone();
                game.apply(&face).unwrap();
                win_chances(game.view()).unwrap()
            });
            for (seat, before) in win_chances(game.view()).unwrap().into_iter().enumerate() {
                let average = after.iter().map(|chances| chances[seat]).sum::<f64>() / 6.0;
                assert!((before - average).abs() < 1e-10, "{before} is not {average}");
            }
            game.apply(&Face::new(pips).unwrap()).unwrap();
            if game.status().is_over() {
                break;
            }
        }
    }
}

#[test]
fn the_shortest_win_wins_in_its_turns_and_none_is_quicker() {
    for (board, rules) in boards() {
        let odds = SnakesOdds::of(&board, rules).unwrap();
        let turns = odds.shortest_win().turns;
        let mut token = Token::on(board.start());
        for turn in &turns {
            for (made, &face) in (1..).zip(turn) {
                let rolled = rules.step(&board, token, face);
                assert_eq!(rolled.rolls_again, made < turn.len());
                token = rolled.token;
            }
        }
        assert_eq!(token.square, board.goal());
        assert_eq!(odds.chance_of_more_than(turns.len() as f64 - 1.0), Some(1.0));
    }
}
