//! The computer player, and the series that measure it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use ludoteca::analysis::{Odds, Strategy, Sweeper, Tally, best_move, play_games};
use ludoteca::mines::{Action, Field, Level, MapPlan, MineBoard, Minesweeper, Start, Tile};
use ludoteca::{Choice, Computer, Game, Player, Position, Seed, Status};

use crate::solver::support::{board, field, hidden, layouts, plan, showing};

const CORNER: Position = Position::new(0, 0);

fn computer() -> Computer {
    Computer("Robot".parse().unwrap())
}

fn act(game: &mut Minesweeper, action: Action) {
    game.apply(&game.fix_chance(action).unwrap()).unwrap();
}

fn is_won_by(mut player: impl Player<Minesweeper>, mut game: Minesweeper) -> bool {
    while !game.status().is_over() {
        let Choice::Act(action) = player.choose(game.view()) else { panic!("it gave up") };
        act(&mut game, action);
    }
    game.status() == Status::Won(0)
}

fn series(plan: MapPlan, start: Start, seed: Seed, games: u64, threads: usize) -> u64 {
    play_games(plan, start, seed, games, threads, &|_| ()).wins
}

fn choice(strategy: Strategy, field: &Field) -> Position {
    strategy.best_move(field, &Odds::of(field).unwrap()).unwrap()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_series_wins_the_very_games_that_the_player_wins() {
    let plans =
        [(Level::Expert.plan(), 4), (plan(6, 7, 9), 60), (plan(1, 9, 3), 9), (plan(3, 3, 8), 2)];
    for (plan, games) in plans {
        for (start, seed) in
            Start::ALL.into_iter().flat_map(|s| (0..games).map(move |n| (s, Seed(n))))
        {
            let player = Sweeper::new("Robot".parse().unwrap(), start);
            let is_won = is_won_by(player, Minesweeper::new(plan, start, seed));
            assert_eq!(
                series(plan, start, seed, 1, 1),
                u64::from(is_won),
                "{plan:?} {start:?} {seed:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_referee_gets_the_wins_of_a_series_on_any_number_of_threads() {
    let (plan, seed, games) = (plan(8, 8, 13), Seed(7), 150);
    let map = |n| Minesweeper::on(MineBoard::random(plan, Start::Safe, CORNER, seed.nth(n)));
    let one_by_one = (0..games).filter(|&n| is_won_by(computer(), map(n))).count() as u64;
    let all_safe_at_once = (0..games).map(map).map(|mut game| {
        while !game.status().is_over() {
            let odds = Odds::of(game.view()).unwrap();
            for at in best_move(game.view(), &odds).into_iter().chain(odds.safe_cells()) {
                if game.view().tiles()[at] == Tile::Hidden {
                    act(&mut game, Action::Open(at));
                }
            }
        }
        u64::from(game.status() == Status::Won(0))
    });
    assert_eq!(all_safe_at_once.sum::<u64>(), one_by_one);
    for threads in [0, 1, 3] {
        assert_eq!(series(plan, Start::Safe, seed, games, threads), one_by_one);
    }
}

#[test]
fn progress_counts_each_game_once() {
    let sum = AtomicU64::new(0);
    let add = |done| _ = sum.fetch_add(done, Ordering::Relaxed);
    play_games(plan(4, 4, 2), Start::Safe, Seed(1), 20, 2, &add);
    assert_eq!(sum.into_inner(), (1..=20).sum::<u64>());
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Tally { games: 263, wins: 81 }.interval();
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    assert_eq!(Tally::default().interval(), (0.0, 1.0));
}

#[test]
fn play_begins_in_a_corner_unless_an_opening_is_promised() {
    let field = Field::hidden(Level::Expert.plan());
    let first = |start| Sweeper::new("Robot".parse().unwrap(), start).choose(&field);
    assert_eq!(choice(Strategy::BEST, &field), CORNER);
    assert_eq!(first(Start::Safe), Choice::Act(Action::Open(CORNER)));
    assert_eq!(first(Start::Opening), Choice::Act(Action::Open(Position::new(3, 3))));
}

#[test]
fn a_flag_on_the_cell_to_open_is_taken_off_first() {
    let choice = Player::<Minesweeper>::choose(&mut computer(), &field(&["X1XF"], 1));
    assert_eq!(choice, Choice::Act(Action::Flag(Position::new(0, 3))));
}

#[test]
fn there_is_no_move_where_only_mines_are_left() {
    let field = field(&["X2X"], 2);
    assert_eq!(best_move(&field, &Odds::of(&field).unwrap()), None);
}

/// The choice in `field` with no idea, and with the one that `switch_on` adds.
fn without_and_with(field: &Field, switch_on: fn(&mut Strategy)) -> [Position; 2] {
    let mut strategy = Strategy::LOWEST_RISK;
    switch_on(&mut strategy);
    [Strategy::LOWEST_RISK, strategy].map(|strategy| choice(strategy, field))
}

#[test]
fn a_guess_that_nothing_can_spare_is_made_before_a_safer_one() {
    let field = field(&["X12XXXXX", "X34XXXXX", "XX3XXXXX"], 7);
    let ideas: [fn(&mut Strategy); 2] =
        [|it| it.coin_tosses_first = true, |it| it.pockets_first = true];
    for idea in ideas {
        assert_eq!(without_and_with(&field, idea).map(|at| at.col), [4, 0]);
    }
}

#[test]
fn look_ahead_prefers_a_guess_that_is_sure_to_lead_on() {
    // If one of [03:01] and [03:04] is safe, so is the other.
    let mut rows = vec!["001XXXXXXXXXXXXX", "112XXXXXXXXXXXXX", "XX3XXXXXXXXXXXXX"];
    rows.resize(16, "XXXXXXXXXXXXXXXX");
    let [safest, best] = without_and_with(&field(&rows, 40), |it| it.look_ahead = true);
    let pair = [Position::new(2, 0), Position::new(2, 3)];
    assert!(pair.contains(&best) && !pair.contains(&safest), "{best} {safest}");
}

type Layout = Vec<Position>;

/// The most of `layouts` that can be won by opening `at` and then the best of `hidden`, with no
/// short cuts at all.
fn wins_opening(at: Position, hidden: &[Position], layouts: &[&Layout]) -> usize {
    let is_near = |mine: &&Position| mine.row.abs_diff(at.row).max(mine.col.abs_diff(at.col)) == 1;
    let mut by_number = BTreeMap::<_, Vec<_>>::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&at)) {
        by_number.entry(mines.iter().filter(is_near).count()).or_default().push(mines);
    }
    let others: Vec<_> = hidden.iter().copied().filter(|&other| other != at).collect();
    let wins = |part: &Vec<_>| match part.len() {
        1 => 1,
        _ => others.iter().map(|&next| wins_opening(next, &others, part)).max().unwrap(),
    };
    by_number.values().map(wins).sum()
}

#[test]
fn the_endgame_wins_as_many_layouts_as_exhaustive_play() {
    let (mut guesses, mut safest_is_worse) = (0, 0);
    let mut only_the_endgame = Strategy::LOWEST_RISK;
    only_the_endgame.endgame_layouts = Strategy::BEST.endgame_layouts;
    for seed in 0..400 {
        let shape = [(3, 3), (2, 5), (3, 4), (1, 9)][seed % 4];
        let board = board(plan(shape.0, shape.1, 2 + seed % 3), seed as u64);
        let field = showing(&board, |at| (at.row * 5 + at.col + seed / 12) % 7 < 3);
        let (hidden, layouts) = (hidden(&field), layouts(&field));
        if hidden.len() > 8 || layouts.len() == 1 || field.opened() == 0 {
            continue;
        }
        let wins = |at| wins_opening(at, &hidden, &layouts.iter().collect::<Vec<_>>());
        let most = hidden.iter().map(|&at| wins(at)).max().unwrap();
        for strategy in [Strategy::BEST, only_the_endgame] {
            assert_eq!(wins(choice(strategy, &field)), most, "{field:?}");
        }
        guesses += usize::from(Odds::of(&field).unwrap().safe_cells().is_empty());
        safest_is_worse += usize::from(wins(choice(Strategy::LOWEST_RISK, &field)) < most);
    }
    assert!(guesses > 50 && safest_is_worse > 0, "{guesses} {safest_is_worse}");
}
