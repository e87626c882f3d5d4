//! A program that does not end well fails with that reason, and the others are still marked.

use crate::check::{check, class, json_lines, marks, rules_that};
use crate::common::Sandbox;

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_kind_of_trouble_is_named_and_costs_one_mark() {
    let causes = [
        ("crashes", "crash"),
        ("does-not-compile", "compile"),
        ("floods", "output"),
        ("floods-errors", "output"),
        ("leaves-a-child", "children"),
    ];
    let students = [&causes.map(|(habit, _)| habit)[..], &["right"]].concat();
    let class = marks("mines", &students);
    for (marks, (_, cause)) in class.iter().zip(causes) {
        assert_eq!(rules_that("fail", marks), ["size"], "{marks}");
        assert_eq!(marks["failures"]["size"]["cause"], cause, "{marks}");
    }
    assert_eq!(class[causes.len()]["passed"], 9);
}

#[test]
fn a_program_that_always_hangs_is_tried_twice_and_no_more() {
    let sandbox = class(&["hangs"]);
    let marks = &json_lines(&check(&sandbox, "mines --json --timeout 2 --each hangs"))[0];
    assert_eq!(marks["failures"]["size"]["cause"], "hang");
    assert_eq!(rules_that("skipped", marks).len(), 8);
    assert_eq!(sandbox.read("hangs/hangs.txt"), "xx");
    assert!(marks["failures"]["size"]["reason"].as_str().unwrap().contains("--timeout"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn one_hang_costs_its_own_rule_and_a_second_ends_the_marking() {
    let class = marks("mines --timeout 4", &["hangs-in-flood", "hangs-in-flood+hangs-on-mine"]);
    assert_eq!((rules_that("fail", &class[0]), &class[0]["passed"]), (vec!["flood"], &7.into()));
    assert_eq!(rules_that("fail", &class[1]), ["explode", "flood"]);
    assert_eq!(rules_that("skipped", &class[1]), ["whole-games", "win"]);
}

#[test]
fn a_missing_program_or_folder_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("ana/Main.java", "");
    let ran = sandbox.run("check snakes --each ana luis -- ./no-such-program", "");
    assert_eq!(ran.status, Some(1));
    assert!(ran.stdout.contains("no mark. Could not start './no-such-program'"), "{ran:?}");
    assert!(ran.stdout.contains("no mark. There is no folder luis."), "{ran:?}");
}

#[cfg(unix)]
mod on_unix {
    use std::fs::{self, File};
    use std::io::Read;
    use std::process::Command;

    use super::*;

    /// A named pipe in the sandbox. Reading it ends only when all who write to it have ended.
    fn open_pipe(sandbox: &Sandbox, args: &str) -> (std::process::Child, File) {
        assert!(Command::new("mkfifo").arg(sandbox.path("alive")).status().unwrap().success());
        let checker = sandbox.command(args).spawn().unwrap();
        (checker, File::open(sandbox.path("alive")).unwrap())
    }

    #[test]
    fn a_child_that_has_let_go_of_the_output_is_found_and_ended() {
        let sandbox = Sandbox::new();
        // Only the first run leaves a child, because the checker waits a second for each.
        sandbox
            .write("run.sh", "[ -e ran ] && exit; : >ran; (sleep 60; echo survived) >alive 2>&1 &");
        let (checker, mut pipe) = open_pipe(&sandbox, "check snakes -- sh run.sh");
        let report = String::from_utf8(checker.wait_with_output().unwrap().stdout).unwrap();
        assert!(report.contains("left child processes running"), "{report}");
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
        let ran = sandbox.run("check snakes --json --timeout 2 -- sh run.sh", "");
        assert_eq!(json_lines(&ran)[0]["failures"]["move"]["got"], "@ here", "{ran:?}");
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
