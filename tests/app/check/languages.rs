//! Finding and running programs in Java and Python, and the starters that a teacher hands out.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::check::{assert_full_marks, assert_nothing_to_run, json_lines, rules_that};
use crate::common::Sandbox;

/// Marks `class/`, and checks that no file in it has come or gone.
fn mark(sandbox: &Sandbox, game: &str, command: &str) -> Vec<Value> {
    let count_files = || walkdir::WalkDir::new(sandbox.path("class")).into_iter().count();
    let before = count_files();
    let args = format!("check {game} --json --timeout 60 --class class {command}");
    let class = json_lines(&sandbox.run(&args, ""));
    assert_eq!(count_files(), before);
    class
}

#[cfg(unix)]
#[test]
fn the_py_launcher_is_asked_for_python_3() {
    let sandbox = Sandbox::new();
    sandbox.write("main.py", "print()");
    // This launcher prints its arguments as an answer.
    sandbox.write("bin/py", "#!/bin/sh\necho @ $*");
    assert!(
        Command::new("chmod").arg("+x").arg(sandbox.path("bin/py")).status().unwrap().success()
    );
    for command in ["", "-- py ./main.py"] {
        let mut checker = sandbox.command(&format!("check snakes {command}"));
        let output = checker.env("PATH", sandbox.path("bin")).output().unwrap().stdout;
        assert!(String::from_utf8(output).unwrap().contains("Got:      @ -3 ./main.py"));
    }
}

mod with_java {
    use super::*;

    const MAIN: &str = "public class Main { public static void main(String[] a) throws Exception { \
        Juego.jugar(new java.util.Scanner(System.in)); } }\n";
    const GAME: &str = r#"class Juego { // Diseño
        static int[] casillas(String linea) {
            String d = linea.replaceAll("\\D", "");
            int[] casillas = new int[d.length() / 2];
            for (int i = 0; i < casillas.length; i++) {
                int fila = d.charAt(2 * i) - '0', columna = d.charAt(2 * i + 1) - '0';
                casillas[i] = (7 - fila) * 8 + (fila % 2 == 1 ? columna + 1 : 8 - columna);
            }
            return casillas;
        }
        static void jugar(java.util.Scanner in) {
            int[] extremos = casillas(in.next()), saltos = casillas(in.next() + in.next());
            boolean exacto = in.next().equals("exact");
            String[] nombres = in.next().split(",");
            int[] en = new int[nombres.length];
            java.util.Arrays.fill(en, extremos[0]);
            boolean[] presa = new boolean[nombres.length];
            int t = 0, seises = 0;
            for (String cara : in.next().split(",")) {
                int dado = Integer.parseInt(cara), meta = extremos[1];
                boolean tercero = dado == 6 && ++seises == 3;
                presa[t] = tercero || presa[t] && dado != 6;
                boolean mueve = !presa[t] && !(exacto && en[t] + dado > meta);
                int cae = Math.min(en[t] + dado, meta);
                en[t] = presa[t] ? extremos[0] : mueve ? cae : en[t];
                for (int i = 0; i < saltos.length; i += 2) if (mueve && saltos[i] == cae) en[t] = saltos[i + 1];
                System.out.println("@ " + nombres[t] + " " + en[t]);
                if (en[t] == meta) { System.out.println("@ winner " + nombres[t]); return; }
                if (dado != 6 || !mueve) { seises = 0; t = (t + 1) % nombres.length; }
            }
        }
    }"#;
    /// A program with a menu, which fails on the checker's input.
    const MENU: &str = "public class Main { public static void main(String[] a) { \
        var in = new java.util.Scanner(System.in); if (in.nextInt() == 1) Juego.jugar(in); } }";
    const STARTER: &str =
        r#"class Main { public static void main(String[] a) { System.out.println("@ Ana 1"); } }"#;

    /// Returns `MAIN` with `code` at the start of its method.
    fn main_with(code: &str) -> String {
        MAIN.replace("Juego.", &format!("{code} Juego."))
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn a_right_program_gets_full_marks_however_it_is_laid_out() {
        let sandbox = Sandbox::new();
        let write = |path: &str, text: &str| sandbox.write(&format!("class/{path}"), text);
        // Several files with a byte order mark, among junk, and resources that are beside them.
        let reads =
            r#"Main.class.getResource("a.txt").getPath(); new java.io.FileReader("a.txt");"#;
        write("a/p1/Main.java", &format!("\u{feff}{}", main_with(reads)));
        write("a/p1/Juego.java", GAME);
        write("a/p1/a.txt", "");
        write("a/p1/Juego - copia.java", "public class Juego { x");
        write("a/p1/Juego.class", "stale");
        write("a/__MACOSX/._Main.java", "\0\u{5}\u{16}\u{7}");
        // Windows-1252, another name for the main class, and the `Main` that the editor created.
        let renamed = MAIN.replace("Main", "Dueño") + GAME;
        sandbox
            .write("class/b/src/Juego (1).java", Vec::from_iter(renamed.chars().map(|c| c as u8)));
        write("b/src/Main.java", STARTER);
        // A first class with a `main` of its own, and two public classes in one file.
        let tested = GAME.replace("// Diseño", "public static void main(String[] a) {}");
        write("c/Main.java", &format!("public {tested}{MAIN}"));
        // A Maven project, which saves a temporary file, with tests and a copy that does not compile.
        let saves = r#"Main.class.getResource("/b.txt").getPath(); java.nio.file.Files.createFile(
            java.nio.file.Path.of(System.getProperty("java.io.tmpdir"), "juego.tmp"));"#;
        let project = "Íñigo_1_assignsubmission_file/Práctica 1/src";
        write(
            &format!("{project}/main/java/es/Main.java"),
            &format!("package es; {}", main_with(saves)),
        );
        write(&format!("{project}/main/java/es/Juego.java"), &format!("package es; {GAME}"));
        write(&format!("{project}/main/java/module-info.java"), "module juego {}");
        write(&format!("{project}/main/resources/b.txt"), "");
        write(&format!("{project}/test/java/MainTest.java"), "import org.junit.Test;");
        write(&format!("{project}/old/Juego.java"), "package es; class Juego { x");

        for command in ["", "-- java Main.java"] {
            let class = mark(&sandbox, "snakes", command);
            assert_eq!(class.len(), 4);
            class.iter().for_each(assert_full_marks);
            assert!(class[1]["notice"].as_str().unwrap().contains("Juego (1).java"));
            assert_eq!(class[2]["program"], "Main.java (Main)");
        }
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn the_class_that_answers_is_run_rather_than_the_menu_unless_the_command_names_that() {
        let sandbox = Sandbox::new();
        sandbox.write("class/ana/Main.java", MENU);
        sandbox.write("class/ana/Corrector.java", MAIN.replace("Main", "Corrector"));
        sandbox.write("class/ana/Juego.java", GAME);
        for (command, file, passed) in [
            ("", "Corrector.java", 12),
            ("-- java Corrector", "Corrector.java", 12),
            ("-- java Main", "Main.java", 0),
        ] {
            let marks = &mark(&sandbox, "snakes", command)[0];
            assert_eq!((&marks["program"], &marks["passed"]), (&file.into(), &passed.into()));
        }
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn a_stale_class_never_stands_in_for_source_that_does_not_compile() {
        let sandbox = Sandbox::new();
        let source = GAME.replace("// Diseño", "public static void main(String[] a) {}") + MAIN;
        sandbox.write("class/ana/Main.java", &source);
        assert!(
            Command::new("javac")
                .arg(sandbox.path("class/ana/Main.java"))
                .status()
                .unwrap()
                .success()
        );
        sandbox.write("class/ana/Main.java", source.replacen(';', "", 1));
        for command in ["", "-- java Main.java", "-- java -ea ./Main.java", "-- java Main"] {
            let marks = &mark(&sandbox, "snakes", command)[0];
            assert_eq!((rules_that("fail", marks), &marks["passed"]), (vec!["move"], &0.into()));
            let reason = marks["failures"]["move"]["reason"].as_str().unwrap();
            assert!(reason.starts_with("The program does not compile. Main.java:3:"), "{reason}");
        }
    }

    #[test]
    #[ignore = "needs Java 17 or later, Python 3, and the starters as they are handed out"]
    fn a_starter_fails_the_first_rule_and_hides_no_other_program() {
        for (game, rule, first_step, script) in [
            (
                "snakes",
                "move",
                ("let square", "let mut square"),
                "for n in [4, 2, 9, 6, 11, 7, 15, 10]: print('@', 'Ana' if n in [4, 9, 11, 15] else 'Luis', n)",
            ),
            (
                "mines",
                "size",
                ("Matrix::new()", "vec![]"),
                "_, r, c, *_ = input().split()\nprint(('@' + ' O' * int(c) + '\\n') * int(r))",
            ),
        ] {
            let starters =
                Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/exercises").join(game);
            let read = |file| fs::read_to_string(starters.join(file)).unwrap();
            let sandbox = Sandbox::new();
            for student in ["idle", "python", "rust"] {
                sandbox.write(&format!("class/{student}/Main.java"), read("Main.java"));
                sandbox.write(&format!("class/{student}/main.rs"), read("main.rs"));
            }
            sandbox.write("class/python/main.py", script);
            sandbox
                .write("class/rust/main.rs", read("main.rs").replace(first_step.0, first_step.1));
            let class = mark(&sandbox, game, "");
            assert_eq!(class[0]["failures"][rule]["cause"], "wrong", "{}", class[0]);
            assert_eq!(
                (&class[1]["program"], &class[1]["rules"][rule]),
                (&"main.py".into(), &"pass".into())
            );
            assert_nothing_to_run(&class[2], "seems to be in main.rs");

            let mut rustc = Command::new("rustc");
            assert!(
                rustc
                    .arg("main.rs")
                    .current_dir(sandbox.path("class/idle"))
                    .status()
                    .unwrap()
                    .success()
            );
            let marks =
                &mark(&sandbox, game, &format!("-- ./main{}", std::env::consts::EXE_SUFFIX))[0];
            assert_eq!(
                (rules_that("fail", marks), &marks["failures"][rule]["cause"]),
                (vec![rule], &"wrong".into())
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
        sandbox.write("ana/p1/prueba.py", "import dado\nprint('🎲')\ndado.tirar()");
        sandbox
            .write("ana/p1/dado.py", "def tirar():\n    print('@', 1 / len(open('a.txt').read()))");
        sandbox.write("ana/p1/a.txt", "");
        sandbox.write("ana/p1/test_juego.py", "import prueba, dado, pytest");
        let mut command = sandbox.command("check snakes --json --timeout 60 --each ana");
        let ran = command.env("PYTHONIOENCODING", "cp1252").output().unwrap().into();
        assert_eq!(
            json_lines(&ran)[0]["failures"]["move"]["reason"],
            "The program crashed, with status 1. ZeroDivisionError: division by zero"
        );
    }
}
