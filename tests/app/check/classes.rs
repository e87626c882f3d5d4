//! Several folders at once, laid out as students hand them in.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::check::{check, class, json_lines, rules_that};
use crate::common::{Ran, Sandbox, finish};

fn assert_full_marks(marks: &Value) {
    assert_eq!(marks["passed"], marks["rules"].as_object().unwrap().len(), "{marks}");
}

fn assert_nothing_to_run(marks: &Value, error: &str) {
    assert!(marks["error"].as_str().is_some_and(|text| text.contains(error)), "{marks}");
    assert_eq!(rules_that("skipped", marks).len(), marks["rules"].as_object().unwrap().len());
    assert!(marks["passed"].is_null(), "{marks}");
}

/// Returns every path below `folder`, sorted.
fn tree(folder: &Path) -> Vec<PathBuf> {
    let mut paths = vec![folder.to_owned()];
    for entry in fs::read_dir(folder).into_iter().flatten() {
        paths.extend(tree(&entry.unwrap().path()));
    }
    paths.sort();
    paths
}

#[test]
fn a_class_is_the_folders_in_it_except_junk_and_the_report() {
    let sandbox = Sandbox::new();
    for file in ["Luis Peña_2_assignsubmission_file/a", "Ana/a", ".git/a", "__MACOSX/a", "out/a"] {
        sandbox.write(&format!("class/{file}"), "");
    }
    sandbox.write("class/Marta.zip", "");
    let ran = sandbox.run("check mines --json --class class --report ./class/out", "");
    let names = Vec::from_iter(json_lines(&ran).iter().map(|marks| marks["submission"].clone()));
    assert_eq!(names, ["Ana", "Luis Peña_2_assignsubmission_file"]);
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
        ["(javac) was not found", "Python was not found", "no Java or Python", "not a text"];
    for (index, error) in errors.iter().enumerate() {
        assert_nothing_to_run(&json_lines(&ran)[index], error);
    }
}

#[test]
fn each_may_be_repeated_or_followed_by_several_and_the_order_is_kept() {
    let sandbox = class(&["zeros", "right", "untidy"]);
    let ran = check(&sandbox, "mines --json --each zeros right/ --each untidy");
    let names: Vec<_> = ran.json().into_iter().map(|marks| marks["submission"].clone()).collect();
    assert_eq!(names, ["zeros", "right", "untidy"]);
}

#[test]
fn folders_of_one_name_are_told_apart_by_their_paths() {
    let ran = check(&Sandbox::new(), "mines --json --each ana/src luis/src");
    assert_eq!(json_lines(&ran)[1]["submission"], "luis/src");
}

#[test]
fn json_lists_the_rules_in_their_order() {
    let ran = check(&class(&["right"]), "mines --json --each right");
    let rules = r#"{"size":"pass","mine-count":"pass","numbers":"pass","random":"pass","open-"#;
    assert!(
        ran.stdout.starts_with(&format!(r#"{{"submission":"right","rules":{rules}"#)),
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

mod with_java {
    use super::*;

    const SOLUTION: &str = include_str!("../../../examples/solutions/snakes/Main.java");
    const HELLO: &str = "class Main { public static void main(String[] a) { int hello; } }";

    /// Writes the solution in `folder` with a file for each class, each beginning with `header`.
    fn write_split(sandbox: &Sandbox, folder: &str, header: &str) {
        let mut parts = SOLUTION.split("\nclass ");
        sandbox.write(&format!("{folder}/Main.java"), header.to_owned() + parts.next().unwrap());
        for part in parts {
            let name = part.split(' ').next().unwrap();
            let text = format!("{header}import java.util.*;\npublic class {part}");
            sandbox.write(&format!("{folder}/{name}.java"), text);
        }
    }

    fn mark(sandbox: &Sandbox, command: &str) -> Vec<Value> {
        let before = tree(&sandbox.path("class"));
        let args = format!("check snakes --json --timeout 60 --class class {command}");
        let class = json_lines(&sandbox.run(&args, ""));
        assert_eq!(tree(&sandbox.path("class")), before);
        class
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn a_right_program_gets_full_marks_however_it_is_laid_out() {
        let sandbox = Sandbox::new();
        // A Maven project, with tests and a copy that does not compile.
        let project = "class/Íñigo Peña_1_assignsubmission_file/Práctica 1";
        write_split(&sandbox, &format!("{project}/src/main/java/es/uni"), "package es.uni;\n");
        sandbox.write(&format!("{project}/src/main/java/module-info.java"), "module juego {}");
        sandbox.write(&format!("{project}/src/test/java/MainTest.java"), "import org.junit.Test;");
        sandbox.write(&format!("{project}/old/Tablero.java"), "package es.uni; class Tablero { x");
        // Several files with a byte order mark, among junk.
        write_split(&sandbox, "class/bom", "\u{feff}");
        sandbox.write("class/bom/Tablero - copia.java", "public class Tablero { x");
        sandbox.write("class/bom/Tablero.class", "stale");
        sandbox.write("class/bom/__MACOSX/._Main.java", "\0\u{5}\u{16}\u{7}");
        // Windows-1252, another main class, and the `Main` that the editor created.
        let renamed = SOLUTION.replace("class Main", "class Diseño").replace("Jugador", "Dueño");
        let bytes: Vec<u8> = renamed.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
        sandbox.write("class/latin/src/Juego (1).java", bytes);
        sandbox.write("class/latin/src/Main.java", HELLO);
        // Both exercises in one folder.
        sandbox.write(
            "class/two/a/Main.java",
            include_str!("../../../examples/solutions/mines/Main.java"),
        );
        sandbox.write("class/two/b/Main.java", SOLUTION);
        // What only `java Main.java` accepts.
        sandbox.write("class/public/Main.java", SOLUTION.replace("\nclass ", "\npublic class "));

        for command in ["", "-- java Main.java"] {
            let class = mark(&sandbox, command);
            assert_eq!(class.len(), 5);
            class.iter().for_each(assert_full_marks);
            assert!(class[1]["notice"].as_str().unwrap().contains("Juego (1).java"));
        }
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn a_stale_class_never_stands_in_for_source_that_does_not_compile() {
        let sandbox = Sandbox::new();
        write_split(&sandbox, "class/ana", "");
        let mut javac = std::process::Command::new("javac");
        javac.args(["-encoding", "UTF-8", "Main.java"]).current_dir(sandbox.path("class/ana"));
        assert!(javac.status().unwrap().success());
        sandbox.write("class/ana/Tablero.java", "public class Tablero {\n    int n\n}");

        for command in ["", "-- java Main.java", "-- java -ea ./Main.java", "-- java Main"] {
            let marks = &mark(&sandbox, command)[0];
            assert_eq!((rules_that("fail", marks), &marks["passed"]), (vec!["move"], &0.into()));
            let reason = marks["failures"]["move"]["reason"].as_str().unwrap();
            assert!(
                reason.starts_with("The program does not compile. Tablero.java:2:"),
                "{reason}"
            );
        }
    }
}

mod with_python {
    use super::*;

    #[test]
    #[ignore = "needs Python 3"]
    fn a_script_is_found_and_runs_in_utf8_and_its_crash_is_summed_up() {
        let sandbox = Sandbox::new();
        sandbox.write("class/ana/p1/prueba.py", "import dado\nprint('🎲')\ndado.tirar()");
        sandbox.write("class/ana/p1/dado.py", "def tirar():\n    print('@', 1 / 0)");
        sandbox.write("class/ana/p1/test_juego.py", "import prueba, dado, pytest");
        let before = tree(&sandbox.path("class"));

        let mut command = sandbox.command("check snakes --json --timeout 60 --class class");
        let ran =
            Ran::from(finish(command.env("PYTHONIOENCODING", "cp1252").spawn().unwrap(), b""));
        assert_eq!(
            json_lines(&ran)[0]["failures"]["move"]["reason"],
            "The program crashed, with status 1. ZeroDivisionError: division by zero"
        );
        assert_eq!(tree(&sandbox.path("class")), before);
    }
}
