//! One mistake fails one rule, the right one, and every fair reading passes.

use crate::check::{marks, rules_that};

/// Each rule, with the habits that break it.
fn assert_blamed(game: &str, table: &[(&str, &str)]) {
    let mut misjudged = Vec::new();
    for &(rule, habits) in table {
        for marks in marks(game, &Vec::from_iter(habits.split_whitespace())) {
            let failed = rules_that("fail", &marks);
            if failed != [rule] {
                misjudged.push(format!("{} fails {failed:?}, not {rule}", marks["submission"]));
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

fn assert_all_pass(game: &str, rules: usize, students: &str) {
    for marks in marks(game, &Vec::from_iter(students.split_whitespace())) {
        assert_eq!(rules_that("pass", &marks).len(), rules, "{marks}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mistake_in_snakes_and_ladders_fails_its_own_rule_alone() {
    let table = [
        ("move", "starts-on-0 one-too-far forgets-square"),
        ("turns", "never-passes-turn second-begins names-the-next shared-token"),
        ("turns", "two-players-only sorts-names one-rolls-again"),
        ("ladder", "ladders-ignored ladders-backwards ladders-both-ways"),
        ("ladder", "ladders-in-passing ladders-off-by-one"),
        ("snake", "snakes-ignored snakes-backwards snakes-both-ways"),
        ("snake", "snakes-in-passing snakes-off-by-one"),
        ("board-file", "built-in-board no-zigzag start-always-1 goal-always-64"),
        ("board-file", "first-jump-only four-jumps-at-most"),
        ("board-file", "built-in-board+freeing-six-stays built-in-board+freeing-six-ends-turn"),
        ("six-again", "no-extra-roll one-extra-roll six-does-not-move no-jump-on-six"),
        ("three-sixes", "no-three-sixes sixes-add-up shared-sixes second-six-penalised"),
        ("three-sixes", "fourth-six-penalised penalty-stays penalty-undoes-turn penalty-to-1"),
        ("three-sixes", "one-count-for-all"),
        ("locked", "no-lock no-lock+third-six-rolls-again locked-one-turn five-frees"),
        ("locked", "locks-everybody locked-never-rolls locked-rolls-until-six any-six-frees"),
        ("unlock", "never-freed locked-for-good never-freed+third-six-rolls-again"),
        ("win", "never-wins wins-on-63 must-pass-goal always-exact plays-on crashes-on-goal"),
        ("win", "first-always-wins no-win-by-ladder winner-when-dice-end"),
        ("exact", "never-exact bounces overshoot-keeps-turn exact-allows-one exact-never-arrives"),
    ];
    assert_blamed("snakes", &table);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mistake_in_minesweeper_fails_its_own_rule_alone() {
    let table = [
        ("size", "size-swapped always-10x10"),
        ("mine-count", "mines-twice one-mine-more always-10-mines"),
        ("numbers", "count-no-diagonals count-wraps count-wraps-sideways count-misses-one-way"),
        ("numbers", "count-misses-first-row count-assumes-square no-numbers"),
        ("random", "same-map never-last-row never-first-column"),
        ("open-number", "move-swapped counts-from-0 one-digit number-spreads forgets-grid"),
        ("flood", "no-flood flood-no-diagonals spreads-straight no-border one-ring"),
        ("flood", "flood-wraps flood-wraps-sideways flood-misses-one-way flood-misses-first-row"),
        ("flood", "flood-assumes-square floods-every-region"),
        ("explode", "mines-are-harmless first-move-is-safe mine-wins plays-after-loss"),
        ("explode", "lost-when-moves-end"),
        ("win", "never-won wins-one-early wins-at-once plays-after-win won-when-moves-end"),
        ("win", "counts-moves counts-repeats last-cell-wins"),
    ];
    assert_blamed("mines", &table);
}

#[test]
fn every_fair_reading_of_snakes_and_ladders_passes() {
    let students = "untidy \
        third-six-rolls-again+freeing-six-stays+freeing-six-ends-turn";
    assert_all_pass("snakes", 12, students);
}

#[test]
fn every_fair_reading_of_minesweeper_passes() {
    let students = "untidy zeros+no-spaces seeded-by-seconds \
        shows-mines-on-loss+repeat-prints-nothing";
    assert_all_pass("mines", 9, students);
}

#[test]
fn a_rule_that_rests_on_a_failed_one_is_skipped_only_if_it_goes_wrong_too() {
    let class = marks("snakes", &["no-extra-roll", "two-players-only", "built-in-board"]);
    assert_eq!(
        rules_that("skipped", &class[0]),
        ["locked", "three-sixes", "unlock", "whole-games"]
    );
    // `turns` fails, and only these have a game with a third player.
    assert_eq!(rules_that("skipped", &class[1]), ["locked", "six-again", "whole-games"]);
    assert_eq!(rules_that("skipped", &class[2]), ["whole-games"]);
}

#[test]
fn a_map_with_no_mines_does_not_earn_the_mark_for_its_numbers() {
    let marks = &marks("mines", &["no-mines"])[0];
    assert_eq!(rules_that("skipped", marks), ["numbers", "random", "whole-games"]);
}

#[test]
fn a_prompt_that_hides_an_answer_is_quoted() {
    let marks = &marks("snakes --lang en", &["prompts"])[0];
    assert_eq!(rules_that("fail", marks), ["move"]);
    let reason = marks["failures"]["move"]["reason"].as_str().unwrap();
    assert!(reason.contains("\"Press Enter: @ Ana 4\"") && reason.contains("println"), "{reason}");
}

#[test]
fn a_long_game_that_fails_or_crashes_is_shortened() {
    for marks in marks("snakes --seed 1", &["no-jumps-under-exact", "crashes-on-roll-70"]) {
        assert_eq!(rules_that("fail", &marks), ["whole-games"], "{marks}");
        let input = marks["failures"]["whole-games"]["input"].as_str().unwrap();
        let rolls = input.lines().last().unwrap().split(',').count();
        let is_crash = marks["failures"]["whole-games"]["cause"] == "crash";
        assert!(rolls <= if is_crash { 100 } else { 10 }, "{marks}");
    }
}

#[test]
fn mistakes_that_have_nothing_to_do_with_each_other_each_cost_a_mark() {
    let snakes = marks("snakes", &["ladders-ignored+snakes-ignored+no-lock+never-exact"]);
    assert_eq!(rules_that("fail", &snakes[0]), ["exact", "ladder", "locked", "snake"]);
    let mines = marks("mines", &["count-wraps+no-border+never-won"]);
    assert_eq!(rules_that("fail", &mines[0]), ["flood", "numbers", "win"]);
}
