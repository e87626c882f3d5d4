//! What a student and a teacher read.

use crate::common::Sandbox;
use crate::{check, class, student_command};

fn alone(game: &str, habits: &str, lang: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("habits.txt", habits);
    let ran = check(&sandbox, &format!("{game} --lang {lang}"));
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));
    ran.stdout
}

#[test]
fn a_failure_gives_the_rule_the_input_and_the_line() {
    insta::assert_snapshot!("snakes_en", alone("snakes", "sixes-add-up+never-wins", "en"));
    insta::assert_snapshot!("mines_es", alone("mines", "no-border", "es"));
    insta::assert_snapshot!("crash_es", alone("snakes", "crashes", "es"));
}

#[test]
fn a_students_output_cannot_command_the_terminal() {
    assert!(alone("snakes", "escapes", "en").contains("Got:      @ ?[2JAna 4"));
}

#[test]
fn a_class_is_a_table_or_a_spreadsheet() {
    let students = ["right", "no-lock", "does-not-compile"];
    let (sandbox, each) = (class(&students), students.join(" "));
    insta::assert_snapshot!("table_en", check(&sandbox, &format!("snakes --each {each}")).stdout);
    insta::assert_snapshot!(
        "csv_es",
        check(&sandbox, &format!("snakes --csv --lang es --each {each}")).stdout
    );
}

#[test]
fn the_main_menu_marks_a_class_too() {
    let command =
        Vec::from_iter(student_command().iter().map(|word| format!("\"{word}\""))).join(" ");
    let typed = format!("7\n2\nyes\nnowhere\nclass\n{command}\n0\n");
    let sandbox = Sandbox::new();
    sandbox.write("class/ana/habits.txt", "right");
    sandbox.write("class/luis/habits.txt", "no-flood");
    let ran = sandbox.run("", typed);
    assert_eq!((ran.status, ran.stderr.trim()), (Some(0), "There is no folder nowhere."));
    assert!(ran.stdout.contains("no sandbox") && ran.stdout.contains("8/8"), "{ran:?}");
    assert!(ran.stdout.contains("- luis, flood: Row 1 of the grid after [05:06]"), "{ran:?}");
}
