//! Several folders at once, laid out as students hand them in.

use std::fs::{self, File};

use crate::check::{assert_full_marks, assert_nothing_to_run, check, class, json_lines};
use crate::common::{Ran, Sandbox, finish};

#[test]
fn each_run_has_a_fresh_copy_and_its_own_temporary_folder() {
    let sandbox = class(&["saves"]);
    fs::create_dir(sandbox.path("saves/games")).unwrap();
    assert_full_marks(&json_lines(&check(&sandbox, "mines --json --each saves"))[0]);
    assert_eq!(sandbox.read("saves/habits.txt"), "saves");
    assert!(!sandbox.path("saves/games/ranking.txt").exists());
}

#[test]
fn a_folder_too_large_to_copy_has_no_mark() {
    let sandbox = class(&["ana", "crashes/.git"]);
    sandbox.write("crashes/habits.txt", "crashes");
    for file in ["ana/video.mp4", "crashes/.git/pack"] {
        File::create(sandbox.path(file)).unwrap().set_len(101 << 20).unwrap();
    }
    let class = json_lines(&check(&sandbox, "mines --json --each ana crashes"));
    assert_nothing_to_run(&class[0], "too large to copy");
    assert_eq!(class[1]["failures"]["size"]["cause"], "crash");
}

#[test]
fn a_class_is_one_folder_for_each_student_without_junk_or_the_report() {
    let sandbox = Sandbox::new();
    let moodle = ["Eva_3_assignsubmission_onlinetext", "Luis Peña_2_assignsubmission_file_"];
    let extra =
        ["Luis Peña_2_assignsubmission_comments_", "Luis Peña_2_assignsubmission_onlinetext_"];
    for folder in ["Ana", ".git", "__MACOSX", "out"].iter().chain(&moodle).chain(&extra) {
        sandbox.write(&format!("class/{folder}/a"), "");
    }
    sandbox.write("class/Marta.zip", "");
    let ran = sandbox.run("check mines --json --class class --report ./class/out", "");
    let names = Vec::from_iter(json_lines(&ran).iter().map(|marks| marks["submission"].clone()));
    assert_eq!(names, ["Ana", moodle[0], moodle[1]]);
    assert!(ran.stderr.contains("Marta.zip is not marked"), "{ran:?}");
}

#[test]
fn a_bad_class_or_report_folder_is_refused_before_any_marking() {
    let sandbox = class(&["hangs"]);
    for (args, message) in [
        ("--class nowhere", "There is no folder nowhere."),
        ("--class hangs", "There is no folder inside hangs."),
        ("--each hangs --report hangs/habits.txt", "part of the path is not a folder"),
    ] {
        let ran = check(&sandbox, &format!("mines {args}"));
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""));
        assert!(ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn nothing_to_run_is_no_mark_of_zero_whatever_the_command() {
    let sandbox = Sandbox::new();
    sandbox.write("class/empty/.DS_Store", "");
    sandbox.write("class/packed/__MACOSX/._Main.java", "");
    sandbox.write("class/packed/Juego.ZIP", "");
    for command in ["", "-- java Main.java", "-- java Main", "-- python3 main.py", "-- ./main"] {
        let ran = sandbox.run(&format!("check snakes --json --class class {command}"), "");
        assert_eq!(ran.status, Some(1));
        assert_nothing_to_run(&json_lines(&ran)[0], "The folder is empty.");
        assert_nothing_to_run(&json_lines(&ran)[1], "Juego.ZIP is an archive");
    }
}

#[test]
fn a_missing_compiler_or_source_is_nothing_to_run() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a/Main.java", "class Main { public static void main(String[] a) {} }");
    sandbox.write("class/b/main.py", "");
    sandbox.write("class/c/Main.class", "");
    sandbox.write("class/d/Main.java", "\u{1}\u{2}");
    let mut command = sandbox.command("check snakes --json --class class");
    let ran = Ran::from(finish(command.env("PATH", sandbox.root()).spawn().unwrap(), b""));
    let errors =
        ["(javac) was not found", "Python was not found", "no .java or .py file", "not a text"];
    for (index, error) in errors.iter().enumerate() {
        assert_nothing_to_run(&json_lines(&ran)[index], error);
    }
}

#[test]
fn each_may_be_repeated_or_followed_by_several_and_the_order_is_kept() {
    let ran = check(&Sandbox::new(), "mines --json --each zeros right/ --each untidy");
    let names = Vec::from_iter(json_lines(&ran).iter().map(|marks| marks["submission"].clone()));
    assert_eq!(names, ["zeros", "right", "untidy"]);
}

#[test]
fn folders_of_one_name_are_told_apart_by_their_paths() {
    let ran = check(&Sandbox::new(), "mines --json --each ana/src luis/src");
    assert_eq!(json_lines(&ran)[1]["submission"], "luis/src");
}

#[test]
fn json_lists_the_rules_in_their_order() {
    let ran = check(&class(&["flood"]), "mines --json --each flood");
    let rules = r#"{"size":"pass","mine-count":"pass","numbers":"pass","random":"pass","open-"#;
    assert!(
        ran.stdout.starts_with(&format!(r#"{{"submission":"flood","rules":{rules}"#)),
        "{ran:?}"
    );
}

#[test]
fn no_name_becomes_a_formula_or_two_cells() {
    let ran = check(&Sandbox::new(), r#"mines --csv --each =1+1 +A1 ./-2 @SUM "Gil, Ana""#);
    let starts = ["'=1+1,", "'+A1,", "'-2,", "'@SUM,", "\"Gil, Ana\","];
    assert_eq!(ran.stdout.lines().count(), 1 + starts.len());
    for (row, start) in ran.stdout.lines().skip(1).zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[test]
fn what_follows_the_two_dashes_is_not_for_the_checker() {
    let ran = Sandbox::new().run("check mines -- no-such-program --lang es --json --help", "");
    assert!(ran.stdout.contains("Could not start"), "{ran:?}");
}

#[test]
fn bad_usage_has_status_2() {
    for args in [
        "",
        "chess -- x",
        "mines --class",
        "mines --timeout 0 -- x",
        "mines --timeout nan -- x",
        "mines --csv --json -- x",
    ] {
        assert_eq!(Sandbox::new().run(&format!("check {args}"), "").status, Some(2), "{args}");
    }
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
