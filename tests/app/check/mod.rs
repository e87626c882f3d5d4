//! `ludoteca check`, against programs that are right, wrong and badly behaved.
//!
//! The students' programs are this very test program, started again, so that the tests need no
//! other language and no shell. What one of them does is written in its folder, in `habits.txt`.

mod blame;
mod classes;
mod handouts;
mod misbehaving;
mod reports;
mod student;

use std::env;

use crate::common::{Ran, Sandbox, finish};
use serde_json::Value;

/// The command that starts [`student::program`].
fn student_command() -> Vec<String> {
    let program = env::current_exe().unwrap().to_str().unwrap().to_owned();
    let args = ["check::student::program", "--exact", "--ignored", "--nocapture"];
    [program].into_iter().chain(args.map(String::from)).collect()
}

/// Runs `ludoteca check ARGS -- the student's program`.
fn check(sandbox: &Sandbox, args: &str) -> Ran {
    let mut command = sandbox.command(&format!("check {args} --"));
    command.args(student_command()).env("COLUMNS", "80").env("RUST_BACKTRACE", "0");
    Ran::from(finish(command.spawn().unwrap(), b""))
}

/// A folder for each student, named after their habits, which are joined by `+`.
fn class(students: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for habits in students {
        sandbox.write(&format!("{habits}/habits.txt"), habits);
    }
    sandbox
}

/// The JSON line of each of `students`.
fn marks(args: &str, students: &[&str]) -> Vec<Value> {
    let ran = check(&class(students), &format!("{args} --json --each {}", students.join(" ")));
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
