//! One mistake costs one mark, the right one, and a program that misbehaves stops no others.

use crate::check::student::{MISTAKES, SLIPS};
use crate::check::{assert_full_marks, marks, rules_that};

#[test]
fn a_plain_mistake_fails_its_own_rule_alone() {
    let rules = Vec::from_iter(MISTAKES.iter().map(|mistake| mistake.0));
    let class = marks("--seed 1", &rules);
    for (marks, rule) in class.iter().zip(rules) {
        assert_eq!(rules_that("fail", marks), [rule], "{marks}");
    }
    // A rule that rests on a failed one is skipped only if it goes wrong too.
    assert_eq!(
        rules_that("skipped", &class[0]),
        ["mine-count", "numbers", "random", "whole-games"]
    );
    assert_eq!(rules_that("skipped", &class[1]), ["whole-games"]);
    // A long game that crashes is shortened.
    let input = class[8]["failures"]["whole-games"]["input"].as_str().unwrap();
    assert!(input.matches('[').count() <= 100, "{input}");
}

#[test]
fn mistakes_that_have_nothing_to_do_with_each_other_each_cost_a_mark() {
    let marks = &marks("", &["numbers+flood+win"])[0];
    assert_eq!(rules_that("fail", marks), ["flood", "numbers", "win"]);
}

#[test]
fn a_game_that_is_lost_too_soon_is_quoted_as_lost() {
    let marks = &marks("", &["open-number"])[0];
    assert_eq!(marks["failures"]["open-number"]["got"], "@ lost", "{marks}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_slip_is_caught_and_every_reading_passes() {
    let slips = Vec::from_iter(SLIPS.iter().map(|slip| slip.0).filter(|it| !it.ends_with("hangs")));
    for seed in 1..4 {
        for marks in marks(&format!("--seed {seed}"), &slips) {
            assert!(!rules_that("fail", &marks).is_empty(), "{marks}");
        }
    }
    let readings = Vec::from_iter((0..32).map(|reading| reading.to_string()));
    let fair = Vec::from_iter(readings.iter().map(String::as_str).chain(["seeded-by-seconds"]));
    marks("--seed 9", &fair).iter().for_each(assert_full_marks);
}

#[test]
fn prompts_and_untidy_output_cost_nothing() {
    assert_full_marks(&marks("", &["untidy"])[0]);
}

fn assert_costs_the_last_mark(args: &str, habit: &str, cause: &str) {
    let class = marks(args, &[habit, &format!("{habit}+flood")]);
    let fault = &class[0]["failures"]["whole-games"];
    assert_eq!((&class[0]["passed"], &fault["cause"]), (&8.into(), &cause.into()), "{}", class[0]);
    assert!(fault["reason"].as_str().unwrap().contains("gave its whole answer"), "{fault}");
    // Beside a real mistake it costs nothing more, and does not hide that mistake.
    assert_eq!(
        (&class[1]["passed"], &class[1]["failures"]["flood"]["line"]),
        (&7.into(), &1.into())
    );
}

#[test]
fn a_crash_or_a_line_after_the_whole_answer_costs_one_mark() {
    assert_costs_the_last_mark("", "then-crashes", "crash");
    assert_costs_the_last_mark("", "then-says-goodbye", "wrong");
    assert_costs_the_last_mark("", "then-loses", "wrong");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_program_that_answers_and_never_ends_loses_one_mark() {
    assert_costs_the_last_mark("--timeout 4", "then-hangs", "hang");
    assert_costs_the_last_mark("", "then-floods", "output");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn one_hang_costs_its_own_rule_and_a_second_ends_the_marking() {
    let class = marks("--timeout 4", &["a flood hangs", "a flood hangs+a mine hangs", "hangs"]);
    assert_eq!((rules_that("fail", &class[0]), &class[0]["passed"]), (vec!["flood"], &7.into()));
    assert_eq!(rules_that("fail", &class[1]), ["explode", "flood"]);
    assert_eq!(rules_that("skipped", &class[1]), ["whole-games", "win"]);
    assert_eq!(class[2]["failures"]["size"]["cause"], "hang");
}

#[cfg(unix)]
mod on_unix {
    use std::fs::{self, File};
    use std::io::Read;
    use std::process::Command;

    use super::*;
    use crate::check::json_lines;
    use crate::common::Sandbox;

    /// A named pipe in the sandbox. Reading it ends only when all who write to it have ended.
    fn open_pipe(sandbox: &Sandbox, args: &str) -> (std::process::Child, File) {
        assert!(Command::new("mkfifo").arg(sandbox.path("alive")).status().unwrap().success());
        let checker = sandbox.command(args).spawn().unwrap();
        (checker, File::open(sandbox.path("alive")).unwrap())
    }

    #[test]
    fn a_child_that_is_left_behind_is_ended() {
        let sandbox = Sandbox::new();
        sandbox.write(
            "run.sh",
            "[ -e ran ] && exit; : >ran; exec 3>alive; (sleep 60; echo survived >&3) &",
        );
        let (checker, mut pipe) = open_pipe(&sandbox, "check snakes -- sh run.sh");
        checker.wait_with_output().unwrap();
        assert_eq!(pipe.read_to_end(&mut Vec::new()).unwrap(), 0);
    }

    #[test]
    fn a_program_does_not_outlive_a_checker_that_is_stopped() {
        let sandbox = Sandbox::new();
        // The input comes only once the checker is ready to be stopped.
        sandbox.write("run.sh", "read board; (sleep 60; echo survived) >alive");
        let (mut checker, mut pipe) = open_pipe(&sandbox, "check snakes -- sh run.sh");
        checker.kill().and_then(|()| checker.wait()).unwrap();
        assert_eq!(pipe.read_to_end(&mut Vec::new()).unwrap(), 0);
    }

    #[test]
    fn a_run_that_ends_at_the_second_try_is_no_hang() {
        let sandbox = Sandbox::new();
        sandbox.write("run.sh", "[ -e tried ] || { : >tried; sleep 60; }; echo @ here");
        let ran = sandbox.run("check snakes --json --timeout 1 -- sh run.sh", "");
        assert_eq!(json_lines(&ran)[0]["failures"]["move"]["got"], "@ here", "{ran:?}");
    }

    #[test]
    fn a_program_that_always_hangs_is_tried_twice_and_no_more() {
        let sandbox = Sandbox::new();
        sandbox.write("run.sh", "echo >>tries; sleep 60");
        let marks = &json_lines(&sandbox.run("check mines --json --timeout 1 -- sh run.sh", ""))[0];
        assert!(marks["failures"]["size"]["reason"].as_str().unwrap().contains("--timeout"));
        assert_eq!((rules_that("skipped", marks).len(), sandbox.read("tries").len()), (8, 2));
    }

    #[test]
    fn a_relative_command_is_found_in_each_students_folder() {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("ana")).unwrap();
        std::os::unix::fs::symlink("/bin/sh", sandbox.path("ana/main.exe")).unwrap();
        for command in ["./main.exe", "main.exe"] {
            let args = format!(r#"check snakes --each ana -- {command} -c "echo @ here""#);
            let ran = sandbox.run(&args, "");
            assert!(ran.stdout.contains("Got: @ here"), "{ran:?}");
        }
    }
}
