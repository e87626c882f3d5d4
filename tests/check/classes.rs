//! Several folders at once.

use crate::common::Sandbox;
use crate::{check, class, json_lines};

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
        "mines",
        "mines --timeout 0 -- x",
        "mines --timeout nan -- x",
        "mines --csv --json -- x",
    ] {
        assert_eq!(Sandbox::new().run(&format!("check {args}"), "").status, Some(2), "{args}");
    }
}
