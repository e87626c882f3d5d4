//! Every hint for thousands of small positions, checked against every layout.

use std::collections::{BTreeMap, BTreeSet};

use ludoteca::analysis::{Hint, Odds, Reason, best_move};
use ludoteca::files::Positions;
use ludoteca::mines::{Action, Field, MapPlan, MineBoard, Minesweeper, Reveal, Start, Tile};
use ludoteca::{Board, Game, Lang, Localized, Matrix, Position, Seed, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::hints::oracle::Oracle;
use crate::hints::whole_games::act;

fn small_map(random: &mut Xoshiro256PlusPlus) -> MineBoard {
    let size = Size::new(random.random_range(3..=6), random.random_range(4..=7));
    let plan = MapPlan::new(size, size.area() * random.random_range(15..=35) / 100).unwrap();
    MineBoard::random(plan, Start::Any, size.centre(), Seed(random.random()))
}

/// Numbers dotted about, which tangle more than those of a real game.
fn scattered(seed: u64) -> Field {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let board = small_map(&mut random);
    let tiles = Matrix::from_fn(board.size(), |at| match board.activate(at) {
        Some(Reveal::Show(mines)) if random.random_bool(0.5) => Tile::Open(mines),
        _ => Tile::Hidden,
    });
    Field::new(tiles, board.plan().mines()).unwrap()
}

/// Each position of a game that follows the hints, and is lucky wherever they guess.
fn played(seed: u64) -> Vec<Field> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let board = small_map(&mut random);
    let mut lucky: Vec<_> = board.size().positions().filter(|&at| !board.explodes(at)).collect();
    lucky.shuffle(&mut random);

    let mut game = Minesweeper::on(board);
    let mut fields = vec![game.view().clone()];
    while !game.status().is_over() {
        lucky.retain(|&at| game.view().tiles()[at] == Tile::Hidden);
        let hint = Hint::in_game(&game).unwrap();
        act(
            &mut game,
            Action::Open(hint.cell().filter(|_| hint.risk() == 0.0).unwrap_or(lucky[0])),
        );
        fields.push(game.view().clone());
    }
    fields
}

/// Positions whose chains need cases, which are too rare to be left to chance.
fn forked() -> impl Iterator<Item = Field> {
    let text = "7x7x12\nHHHHHHH\nHHHHH2H\nHH422HH\nHH201H2\nHH2111H\nH1HH23H\nHHHHHHH\n\
                7x7x12\nHHH4HHH\nH3HHH3H\nHH3322H\n2H10011\nH11111H\nH22HH2H\n1HHHHHH\n";
    Positions::new("forked", text.as_bytes(), None).map(|position| position.unwrap().value)
}

fn with_random_flags(field: &Field, seed: u64) -> Field {
    let hidden = field.size().positions().filter(|&at| field.tiles()[at] == Tile::Hidden);
    let flags = hidden.sample(&mut Xoshiro256PlusPlus::seed_from_u64(seed), 4);
    let tile = |at| if flags.contains(&at) { Tile::Flagged } else { field.tiles()[at] };
    Field::new(Matrix::from_fn(field.size(), tile), field.plan().mines()).unwrap()
}

fn hints(games: u64) -> Vec<(Field, Hint)> {
    let fields = (0..games).flat_map(played).chain((0..games * 3).map(scattered)).chain(forked());
    let with_hint = |field| {
        let hint = Hint::of(&field).unwrap();
        (field, hint)
    };
    fields.map(with_hint).collect()
}

#[test]
fn every_property_holds_in_a_few_games() {
    let hints = hints(8);
    the_reason_given_is_the_simplest_there_is(&hints);
    the_numbers_and_mines_that_a_reason_names_are_enough_to_prove_it(&hints);
    the_words_name_the_cell_and_all_that_its_reason_rests_on(&hints);
    a_guess_is_the_computers_own_and_carries_its_risk(&hints);
    flags_change_no_reason_and_just_those_on_provably_safe_cells_are_pointed_out(&hints);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn reasons_of_every_kind_hold_in_many_games() {
    let hints = hints(250);
    the_reason_given_is_the_simplest_there_is(&hints);
    the_numbers_and_mines_that_a_reason_names_are_enough_to_prove_it(&hints);

    let mut seen = BTreeMap::<Reason, usize>::new();
    for (_, hint) in &hints {
        *seen.entry(hint.reason()).or_default() += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|&times| times >= 30), "{seen:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn words_guesses_and_flags_hold_in_many_games() {
    let hints = hints(62);
    the_words_name_the_cell_and_all_that_its_reason_rests_on(&hints);
    a_guess_is_the_computers_own_and_carries_its_risk(&hints);
    flags_change_no_reason_and_just_those_on_provably_safe_cells_are_pointed_out(&hints);
}

#[test]
fn each_heading_is_true_of_the_proof_under_it() {
    let mut seen = BTreeSet::new();
    let blank_beside_a_flag = Positions::new("blank", "3x1x1\n0FH".as_bytes(), None);
    let fields = (0..30).flat_map(played).chain((0..300).map(scattered)).chain(forked());
    for field in fields.chain(blank_beside_a_flag.map(|position| position.unwrap().value)) {
        let hint = Hint::of(&field).unwrap();
        let text = hint.text(Lang::En);
        let Some((heading, proof)) = text.split_once(":\n") else { continue };
        let heading = heading.split_once(" is safe. ").unwrap().1;

        // Count what a reader sees: the open cells that the whole proof names, and that each step does.
        let numbers_in = |text: &str| {
            let is_open = |&at: &Position| matches!(field.tiles()[at], Tile::Open(_));
            let open = field.size().positions().filter(is_open);
            open.filter(|at| text.contains(&at.to_string())).count()
        };
        let steps = proof.lines().filter(|line| !line.contains(" pattern"));
        let in_all = numbers_in(&steps.clone().collect::<String>());
        let in_one_step = steps.map(numbers_in).max().unwrap();
        let relies_on_others = proof.contains("worked out earlier");
        let is_true = match heading {
            "One number shows it" => in_all == 1 && !relies_on_others,
            "Single numbers show it" => in_one_step == 1,
            "Two numbers together show it" => (in_all, in_one_step) == (2, 2) && !relies_on_others,
            "Comparing numbers shows it" => in_one_step == 2,
            "It takes a chain of numbers" => in_all >= 3,
            "The count of mines left shows it" => proof.contains("left to find"),
            _ => false,
        };
        assert!(is_true, "{text}");
        seen.insert(heading.to_owned());
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

fn the_reason_given_is_the_simplest_there_is(hints: &[(Field, Hint)]) {
    for (field, hint) in hints {
        assert_eq!(hint.reason(), Oracle::of(field).simplest_reason(), "{field:?}");
    }
}

fn the_numbers_and_mines_that_a_reason_names_are_enough_to_prove_it(hints: &[(Field, Hint)]) {
    for (field, hint) in hints.iter().filter(|(_, hint)| hint.reason() < Reason::Guess) {
        let oracle = Oracle::of(field);
        let known = oracle.set(hint.known_mines());
        assert_eq!(known & !oracle.proved(&oracle.clues, 0, false).mines, 0, "{field:?}");

        let (named, with_count) = (hint.proving_clues(), hint.reason() == Reason::MineCount);
        let mut clues = oracle.clues.clone();
        // A reason by the count that names no number speaks of them all.
        clues.retain(|clue| named.contains(&clue.at) || (with_count && named.is_empty()));
        let safe = oracle.proved(&clues, known, with_count).safe;
        assert_ne!(safe & oracle.set(hint.cell()), 0, "{}\n{field:?}", hint.text(Lang::En));
    }
}

fn the_words_name_the_cell_and_all_that_its_reason_rests_on(hints: &[(Field, Hint)]) {
    for (_, hint) in hints {
        let mines = hint.known_mines().into_iter().take(12);
        let named: Vec<_> =
            hint.proving_clues().into_iter().chain(mines).chain(hint.cell()).collect();
        for text in [Lang::Es, Lang::En].map(|lang| hint.text(lang)) {
            assert!(named.iter().all(|at| text.contains(&at.to_string())), "{text}");
            assert!(
                !text.replace("\n  -", "").contains("  ") && !text.contains(" ."),
                "an empty list in: {text}"
            );
        }
    }
}

fn a_guess_is_the_computers_own_and_carries_its_risk(hints: &[(Field, Hint)]) {
    for (field, hint) in hints.iter().filter(|(_, hint)| hint.reason() == Reason::Guess) {
        let odds = Odds::of(field).unwrap();
        assert_eq!(hint.cell(), best_move(field, &odds));
        assert_eq!(Some(hint.risk()), odds.chance(hint.cell().unwrap()));
    }
}

fn flags_change_no_reason_and_just_those_on_provably_safe_cells_are_pointed_out(
    hints: &[(Field, Hint)],
) {
    for (seed, (field, plain)) in (0..).zip(hints) {
        let flagged = with_random_flags(field, seed);
        let (hint, oracle) = (Hint::of(&flagged).unwrap(), Oracle::of(field));
        assert_eq!((hint.reason(), hint.cell()), (plain.reason(), plain.cell()));

        let flags = field.size().positions().filter(|&at| flagged.tiles()[at] == Tile::Flagged);
        let wrong = oracle.set(flags) & oracle.proved(&oracle.clues, 0, true).safe;
        assert_eq!(oracle.set(hint.wrong_flags().iter().copied()), wrong, "{flagged:?}");
    }
}
