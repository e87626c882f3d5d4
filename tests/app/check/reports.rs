//! What a student and a teacher read.

use crate::check::{check, class, student_command};
use crate::common::Sandbox;

fn alone(game: &str, habits: &str, lang: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("habits.txt", habits);
    let ran = check(&sandbox, &format!("{game} --seed 1 --lang {lang}"));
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
    assert!(alone("snakes", "escapes", "en").contains("Got:      @ ?Ana 4!"));
}

#[test]
fn a_class_is_a_table_or_a_spreadsheet() {
    let students = ["right", "no-lock", "does-not-compile"];
    let (sandbox, each) = (class(&students), students.join(" "));
    insta::assert_snapshot!(
        "table_en",
        check(&sandbox, &format!("snakes --seed 1 --each {each} missing")).stdout
    );
    insta::assert_snapshot!(
        "csv_es",
        check(&sandbox, &format!("snakes --csv --lang es --each {each} missing")).stdout
    );
}

#[test]
fn a_report_is_a_sheet_and_a_page_for_each_student() {
    let sandbox = Sandbox::new();
    sandbox.write("class/=Peña,+1; Íñigo/habits.txt", "crashes");
    sandbox.write("class/Ana/habits.txt", "right");
    let ran = check(&sandbox, "mines --lang es --seed 1 --each missing --class class --report a/b");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));

    let sheet = sandbox.read("a/b/marks.csv");
    insta::assert_snapshot!("sheet_es", sheet.strip_prefix('\u{feff}').unwrap());
    let page = sandbox.read("a/b/=Peña,+1; Íñigo.txt");
    assert!(page.contains("generate 6 9 10") && page.contains("--seed 1"), "{page}");
    assert!(page.contains("NullPointerException") && !page.contains("Ana"), "{page}");
    assert!(sandbox.read("a/b/missing.txt").starts_with("missing\n\nNada que ejecutar"));
}

#[test]
fn a_file_of_the_report_that_cannot_be_written_is_named_and_the_rest_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("out/marks.csv/in-the-way", "");
    let ran = sandbox.run("check mines --json --each ana --report out", "");
    assert!(ran.stderr.contains("marks.csv: it is a folder"), "{ran:?}");
    assert_eq!(ran.stdout.lines().count(), 1);
    assert!(sandbox.read("out/ana.txt").contains("There is no folder ana."));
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
    assert!(ran.stdout.contains("no sandbox") && ran.stdout.contains("9/9"), "{ran:?}");
    assert!(ran.stdout.contains("- luis, flood: Row 1 of the grid after [05:06]"), "{ran:?}");
}
