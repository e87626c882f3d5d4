//! What a student and a teacher read.

use crate::check::{STUDENT_ARGS, check, class};
use crate::common::Sandbox;

fn printed(sandbox: &Sandbox, args: &str) -> String {
    let ran = check(sandbox, &format!("mines --seed 1 {args}"));
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));
    ran.stdout
}

fn alone(habits: &str, lang: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("habits.txt", habits);
    printed(&sandbox, &format!("--lang {lang}"))
}

#[test]
fn a_failure_gives_the_rule_the_input_and_the_line() {
    insta::assert_snapshot!("page_es", alone("flood+then-crashes", "es"));
    // After a right answer, the page is about the crash and nothing else.
    assert!(alone("then-crashes", "en").contains("== whole-games ==\nTo run it again"));
}

#[test]
fn a_students_output_cannot_command_the_terminal() {
    assert!(alone("escapes", "en").contains("Got:      @ ?X X"));
}

#[test]
fn a_class_is_a_table_or_csv() {
    let sandbox = class(&["win", "does-not-compile"]);
    let each = "--each win does-not-compile missing";
    insta::assert_snapshot!("table_en", printed(&sandbox, each));
    insta::assert_snapshot!("csv_es", printed(&sandbox, &format!("--csv --lang es {each}")));
}

#[test]
fn a_report_is_a_sheet_and_a_page_for_each_student() {
    let sandbox = Sandbox::new();
    sandbox.write("class/=Peña,+1; Íñigo/habits.txt", "crashes");
    sandbox.write("class/Ana/habits.txt", "win");
    let ran = check(&sandbox, "mines --lang es --seed 1 --each missing --class class --report a/b");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));

    let sheet = sandbox.read("a/b/marks.csv");
    let program = std::env::current_exe().unwrap();
    let sheet = sheet.replace(program.file_stem().unwrap().to_str().unwrap(), "student");
    insta::assert_snapshot!("sheet_es", sheet.strip_prefix('\u{feff}').unwrap());
    let page = sandbox.read("a/b/=Peña,+1; Íñigo.txt");
    assert!(page.contains("generate 6 9 10") && page.contains("--seed 1"), "{page}");
    assert!(page.contains("NoSuchElementException") && !page.contains("Ana"), "{page}");
    assert!(sandbox.read("a/b/missing.txt").starts_with("missing\n\nNada que ejecutar"));
}

#[test]
fn marking_again_loses_no_row_column_or_page() {
    let sandbox = Sandbox::new();
    // A sheet with no seeds, to which the teacher has added a column, saved in Windows-1252.
    let sheet = b"Entrega;Nota;size;mine-count;numbers;random;open-number;flood;explode;win;\
        whole-games;Total (de 9);Observaciones\r\nPe\xf1a;7,5;bien\r\nana;tarde;bien\r\n";
    sandbox.write("out/marks.csv", sheet);
    sandbox.write("out/ana.txt", "Well done");
    sandbox.run("check mines --each ana luis --report out --seed 18446744073709551615", "");
    sandbox.run("check mines --each ana --report out --seed 2", "");
    let merged = sandbox.read("out/marks.csv");
    insta::assert_snapshot!("merged_sheet", merged.strip_prefix('\u{feff}').unwrap());
    assert_eq!(std::fs::read(sandbox.path("out/earlier/1-marks.csv")).unwrap(), sheet);
    assert_eq!(sandbox.read("out/earlier/1-ana.txt"), "Well done");

    sandbox.write("out/ana.txt", "Come and see me");
    for student in ["ana", "luis"] {
        sandbox.run(&format!("check snakes --each {student} --report out"), "");
    }
    assert_eq!(sandbox.read("out/marks.csv"), merged);
    assert_eq!(sandbox.read("out/ana.txt"), "Come and see me");
    assert_eq!(sandbox.read("out/snakes/marks.csv").lines().count(), 3);
}

#[test]
fn the_sheets_separator_follows_the_region() {
    for (locale, titles) in [("es_MX.UTF-8", "Entrega,size"), ("es_ES.UTF-8", "Entrega;size")] {
        let sandbox = Sandbox::new();
        sandbox.command("check mines --report out").env("LC_ALL", locale).output().unwrap();
        assert!(sandbox.read("out/marks.csv").contains(titles), "{locale}");
    }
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
    let command = format!("\"{}\" {STUDENT_ARGS}", std::env::current_exe().unwrap().display());
    let typed = format!("7\n2\nyes\nnowhere\nclass\n{command}\nyes\n\n0\n");
    let sandbox = Sandbox::new();
    sandbox.write("class/ana/habits.txt", "right");
    sandbox.write("class/luis/habits.txt", "flood");
    let ran = sandbox.run("", typed);
    assert_eq!((ran.status, ran.stderr.trim()), (Some(0), "There is no folder nowhere."));
    assert!(ran.stdout.contains("no sandbox") && ran.stdout.contains("9/9"), "{ran:?}");
    assert!(sandbox.read("marks/luis.txt").contains("Row 1 of the grid after [05:06]"));
}
