//! The marks as CSV or JSON, for programs. The keys and the results are the same in every language.

use serde::{Serialize, Serializer};

use super::fault::Fault;
use super::marking::{Marks, Rule, RuleResult, WHOLE_GAMES};
use super::report::remarks;
use crate::app::text::{Lang, csv_cell};

fn result_word(result: &RuleResult) -> &'static str {
    match result {
        RuleResult::Pass => "pass",
        RuleResult::Fail(_) => "fail",
        RuleResult::Skipped => "skipped",
    }
}

/// Returns a header and a row for each student.
pub(super) fn csv(rules: &[Rule], class: &[Marks], lang: Lang) -> String {
    // Programs may count the columns, so `whole-games`, which is newer, goes after all the others.
    let old_rules = rules.iter().take_while(|rule| rule.name != WHOLE_GAMES).count();
    let row = |name: &str, results: &[&str], passed: &str, reasons: &str| {
        let (old, new) = results.split_at(old_rules);
        [&[name], old, &[passed, reasons], new].concat().join(",")
    };

    let names: Vec<_> = rules.iter().map(|rule| rule.name).collect();
    let mut rows = vec![row("submission", &names, "passed", "reasons")];
    for marks in class {
        let results: Vec<_> = marks.results.iter().map(|(_, result)| result_word(result)).collect();
        let passed = marks.total().map(|total| total.to_string()).unwrap_or_default();
        rows.push(row(&csv_cell(&marks.name), &results, &passed, &csv_cell(&remarks(marks, lang))));
    }
    rows.join("\n")
}

/// The JSON line of one student.
#[derive(Serialize)]
pub(super) struct MarksJson<'a> {
    submission: &'a str,
    #[serde(serialize_with = "as_object")]
    rules: Vec<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<&'a str>,
    passed: Option<usize>,
    seed: u64,
    #[serde(serialize_with = "as_object")]
    failures: Vec<(&'a str, &'a Fault)>,
}

impl<'a> MarksJson<'a> {
    pub(super) fn new(marks: &'a Marks) -> Self {
        let rules = marks.results.iter().map(|(rule, result)| (rule.name, result_word(result)));
        Self {
            submission: &marks.name,
            rules: rules.collect(),
            error: marks.error.as_deref(),
            notice: marks.notice.as_deref(),
            passed: marks.total(),
            seed: marks.seed.0,
            failures: marks.faults().map(|(rule, fault)| (rule.name, fault)).collect(),
        }
    }
}

/// Serializes `pairs` as a JSON object whose keys keep their order.
fn as_object<S: Serializer>(
    pairs: &[(&str, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
