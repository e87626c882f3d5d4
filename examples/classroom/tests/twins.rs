//! Snapshots lock what the Rust twins print, and the Java twins must print the same.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// One run of a twin, in a folder of its own.
struct Case {
    name: &'static str,
    game: &'static str,
    args: &'static [&'static str],
    /// The name and the text of each file that is in the folder at the start.
    files: &'static [(&'static str, &'static str)],
    /// What is typed. A `/` stands for Enter.
    typed: &'static [&'static str],
}

const CASES: [Case; 6] = [
    Case {
        name: "snakes_on_the_board_of_the_exercise",
        game: "snakes",
        args: &["--dice", "6,1,5,2"],
        files: &[],
        typed: &["6/", "7/", "3/ejercicio.txt/", "1/1/2/Ana//ANA/Íñigo/", "////"],
    },
    Case {
        name: "snakes_on_a_board_of_your_own",
        game: "snakes",
        args: &["--dice", "2,6,6,6,5,3,6,1,6,2,6,3,1"],
        files: &[("ganadores-serpientes.txt", "Eva\nluis\nMarta\nAna\nMarta\nMarta\n")],
        typed: &[
            "2/1/15/1/9/2/1/3/9/",
            "3/corto.txt/",
            "5/",
            "1/2/Luis/Ana/",
            "/////////////",
            "7/",
            "0/",
        ],
    },
    Case {
        name: "snakes_with_boards_from_files",
        game: "snakes",
        args: &["--dice", "5"],
        files: &[
            ("circulo.txt", "<7,0>,<0,0>\n<4,1>,<7,2>\n<7,2>,<4,1>\n"),
            ("errata.txt", "<7,0>,<0,0>\n<4,1>,<7,8>\n\n"),
            ("liso.txt", "<7,0>,<7,3>\r\n\r\n\r\n"),
        ],
        typed: &[
            "ocho/8/4/nada.txt/",
            "4/circulo.txt/",
            "4/errata.txt/",
            "2/1/64/1/5/20/0/",
            "4/liso.txt/",
            "3/errata.txt/",
            "3/copia.txt/",
            "1/3/Ana/Luis/Eva//",
            "0/",
        ],
    },
    Case {
        name: "mines_lost_on_the_map_of_the_exercise",
        game: "mines",
        args: &[],
        files: &[("mapa.txt", include_str!("../../../boards/maps/exercise.txt"))],
        typed: &["4/", "3/mapa.txt/Ana/[03:09]/[11:01]/hola/1 1/[02:02]/", "5/", "0/"],
    },
    Case {
        name: "mines_won",
        game: "mines",
        args: &[],
        files: &[("mal.txt", "M 1 O\n1 2 O\n"), ("mapa.txt", "M 1 O\n1 1 O\n")],
        typed: &["3/mal.txt/", "3/mapa.txt/María/[02:03]/[02:01]/", "5/", "0/"],
    },
    Case {
        name: "mines_of_another_size",
        game: "mines",
        args: &[],
        files: &[],
        typed: &["2/100/3/12/36/5/", "1/Ana/"],
    },
];

/// Runs `program`, and returns what it printed, followed by the files that it wrote.
fn transcript(mut program: Command, case: &Case) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("game");
    fs::create_dir(&folder).unwrap();
    for (name, text) in case.files {
        fs::write(folder.join(name), text).unwrap();
    }
    let typed = case.typed.concat().replace('/', "\n");
    let input = scratch.path().join("typed.txt");
    fs::write(&input, &typed).unwrap();

    program.args(case.args).current_dir(&folder).stdin(File::open(input).unwrap());
    let mut transcript = echo(&run(&mut program), &typed);
    for path in files_in(&folder) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        if !case.files.contains(&(name, &text)) {
            transcript += &format!("\n--- {name}\n{text}");
        }
    }
    transcript
}

/// Puts each typed line after its prompt, as a terminal would.
fn echo(printed: &str, typed: &str) -> String {
    let mut answers = typed.lines();
    let mut text = String::new();
    for piece in printed.split_inclusive(" > ") {
        text += piece;
        if piece.ends_with(" > ") {
            text += answers.next().unwrap_or("(end of input)");
            text = text.trim_end().to_string() + "\n";
        }
    }
    assert_eq!(answers.next(), None, "a typed line was never read:\n{text}");
    text
}

/// Returns what `command` prints. It must succeed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn rust(game: &str) -> Command {
    match game {
        "snakes" => Command::new(env!("CARGO_BIN_EXE_snakes")),
        _ => Command::new(env!("CARGO_BIN_EXE_mines")),
    }
}

#[test]
fn the_rust_twins_print_their_transcripts() {
    for case in &CASES {
        insta::assert_snapshot!(case.name, transcript(rust(case.game), case));
    }
}

/// A teacher may leave the Java out of a handout, so these tests run only on request.
mod with_java {
    use super::*;

    fn sources(language: &str, game: &str) -> Vec<PathBuf> {
        files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(language).join(game))
    }

    fn compile(game: &str, encoding: &str, classes: &Path) {
        let options = ["--release", "17", "-Xlint:all", "-Werror", "-encoding", encoding, "-d"];
        run(Command::new("javac").args(options).arg(classes).args(sources("java", game)));
    }

    fn java(classes: &Path, main_class: &str) -> Command {
        let mut java = Command::new("java");
        // This is the default of Java 17 on Windows, and must make no difference.
        java.arg("-Dfile.encoding=windows-1252").arg("-cp").arg(classes).arg(main_class);
        java
    }

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn the_java_twins_print_the_same_and_pass_their_own_tests() {
        for game in ["snakes", "mines"] {
            let classes = tempfile::tempdir().unwrap();
            compile(game, "UTF-8", classes.path());
            for case in CASES.iter().filter(|case| case.game == game) {
                let in_java = transcript(java(classes.path(), "Main"), case);
                let in_rust = transcript(rust(game), case);
                assert!(in_java == in_rust, "{}, in Java:\n{in_java}", case.name);
            }
            if game == "mines" {
                assert_eq!(run(&mut java(classes.path(), "Pruebas")), "Todas las pruebas pasan.\n");
            }
        }
    }

    /// Without `-encoding`, Java 17 on Windows refuses the UTF-8 of some letters, such as `Á`.
    #[test]
    #[ignore = "needs Java 17 or later"]
    fn the_java_compiles_in_the_default_encoding_of_windows() {
        for game in ["snakes", "mines"] {
            compile(game, "windows-1252", tempfile::tempdir().unwrap().path());
        }
    }

    #[test]
    #[ignore = "needs the Java twins"]
    fn each_java_class_has_one_rust_file_that_names_it() {
        for game in ["snakes", "mines"] {
            let mut named = Vec::new();
            for path in sources("rust", game) {
                let text = fs::read_to_string(path).unwrap();
                let rest = text.strip_prefix("//! In Java: `").unwrap();
                named.push(format!("{}.java", rest.split('`').next().unwrap()));
            }
            named.sort();
            let java = sources("java", game);
            let classes: Vec<&str> =
                java.iter().map(|path| path.file_name().unwrap().to_str().unwrap()).collect();
            assert_eq!(named, classes);
        }
    }
}
