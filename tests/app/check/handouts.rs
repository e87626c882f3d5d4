//! What a teacher hands out: the starters, and the Java solutions.

use std::fs;
use std::path::Path;

use crate::check::{json_lines, marks, rules_that};
use crate::common::Sandbox;

const FIRST_RULES: [(&str, &str); 2] = [("snakes", "move"), ("mines", "size")];

fn read(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_rust_starter_answers_wrongly_and_fails_the_first_rule() {
    for (game, rule) in FIRST_RULES {
        let marks = &marks(game, &[&format!("{game}-starter")])[0];
        assert_eq!(rules_that("fail", marks), [rule], "{marks}");
        assert_eq!(marks["failures"][rule]["cause"], "wrong", "{marks}");
    }
}

mod with_java {
    use super::*;

    #[test]
    #[ignore = "needs Java 17 or later"]
    fn a_java_starter_fails_the_first_rule_and_a_solution_passes_all() {
        for (game, rule) in FIRST_RULES {
            let (sandbox, solution) =
                (Sandbox::new(), read(&format!("examples/solutions/{game}/Main.java")));
            sandbox
                .write("starter/Main.java", read(&format!("examples/exercises/{game}/Main.java")));
            sandbox.write("solution/Main.java", &solution);
            sandbox.write("typo/Main.java", solution.replacen(';', "", 1));
            let args = format!(
                "check {game} --json --timeout 60 --each starter solution typo -- java Main.java"
            );
            let class = json_lines(&sandbox.run(&args, ""));

            assert_eq!(rules_that("fail", &class[0]), [rule], "{}", class[0]);
            assert_eq!(class[0]["failures"][rule]["cause"], "wrong", "{}", class[0]);
            assert_eq!(
                class[1]["passed"],
                class[1]["rules"].as_object().unwrap().len(),
                "{}",
                class[1]
            );
            assert_eq!(class[2]["failures"][rule]["cause"], "compile", "{}", class[2]);
            assert_eq!(fs::read_dir(sandbox.path("solution")).unwrap().count(), 1);
        }
    }
}
