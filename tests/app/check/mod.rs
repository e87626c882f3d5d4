//! `ludoteca check`, against programs that are right, wrong and badly behaved.
//!
//! Most students' programs are this very test program, started again, so that the tests need no
//! other language and no shell.

mod classes;
mod languages;
mod marks;
mod reports;
mod student;

use std::env;

use crate::common::{Ran, Sandbox};
use serde_json::Value;

/// The arguments with which this test program runs [`student::program`].
const STUDENT_ARGS: &str = "student::program --ignored --nocapture";

/// Runs `ludoteca check ARGS -- the student's program`. Its name varies, and is shown as `student`.
fn check(sandbox: &Sandbox, args: &str) -> Ran {
    let program = env::current_exe().unwrap();
    let name = program.file_stem().unwrap().to_str().unwrap();
    let mut command = sandbox.command(&format!("check {args} -- {name} {STUDENT_ARGS}"));
    command.env("PATH", program.parent().unwrap()).env("COLUMNS", "80").env("RUST_BACKTRACE", "0");
    let ran = Ran::from(command.output().unwrap());
    Ran { stdout: ran.stdout.replace(name, "student"), ..ran }
}

/// A folder for each student, named after their habits.
fn class(students: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for habits in students {
        sandbox.write(&format!("{habits}/habits.txt"), habits);
    }
    sandbox
}

/// The JSON line of each of `students`.
fn marks(args: &str, students: &[&str]) -> Vec<Value> {
    let each = students.join("\" \"");
    let ran = check(&class(students), &format!("mines {args} --json --each \"{each}\""));
    let lines = json_lines(&ran);
    assert_eq!(lines.len(), students.len(), "{ran:?}");
    lines
}

fn json_lines(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The rules with this verdict, in alphabetical order.
fn rules_that<'a>(verdict: &str, marks: &'a Value) -> Vec<&'a str> {
    let rules = marks["rules"].as_object().unwrap().iter();
    rules.filter(|(_, word)| *word == verdict).map(|(rule, _)| rule.as_str()).collect()
}

fn assert_full_marks(marks: &Value) {
    assert_eq!(marks["passed"], marks["rules"].as_object().unwrap().len(), "{marks}");
}

fn assert_nothing_to_run(marks: &Value, error: &str) {
    assert!(marks["error"].as_str().is_some_and(|text| text.contains(error)), "{marks}");
    assert_eq!(rules_that("skipped", marks).len(), marks["rules"].as_object().unwrap().len());
    assert!(marks["passed"].is_null(), "{marks}");
}
