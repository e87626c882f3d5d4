//! The marks, for programs and spreadsheets.

use serde::{Serialize, Serializer};

use super::fault::Fault;
use super::marking::{Marks, Rule};
use super::report::brief;
use crate::shell::text::{Lang, csv_cell};

pub(super) fn csv(rules: &[Rule], class: &[Marks], lang: Lang) -> String {
    let names = rules.iter().map(|rule| rule.name);
    let mut rows = vec![format!("submission,{},passed,reasons", Vec::from_iter(names).join(","))];
    for marks in class {
        let reasons =
            marks.faults().map(|(rule, fault)| format!("{}: {}", rule.name, brief(fault, lang)));
        let mut cells = vec![csv_cell(&marks.name)];
        cells.extend(marks.verdicts.iter().map(|(_, verdict)| verdict.word().to_owned()));
        cells.extend([marks.passed().to_string(), csv_cell(&Vec::from_iter(reasons).join(" "))]);
        rows.push(cells.join(","));
    }
    rows.join("\n")
}

#[derive(Serialize)]
struct MarksJson<'a> {
    submission: &'a str,
    #[serde(serialize_with = "in_order")]
    rules: Vec<(&'a str, &'a str)>,
    passed: usize,
    #[serde(serialize_with = "in_order")]
    failures: Vec<(&'a str, &'a Fault)>,
}

pub(super) fn json(marks: &Marks) -> impl Serialize {
    MarksJson {
        submission: &marks.name,
        rules: marks.verdicts.iter().map(|(rule, verdict)| (rule.name, verdict.word())).collect(),
        passed: marks.passed(),
        failures: marks.faults().map(|(rule, fault)| (rule.name, fault)).collect(),
    }
}

/// An object whose keys keep the order of the rules.
fn in_order<S: Serializer>(pairs: &[(&str, impl Serialize)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
