//! Printing the marks: as text for people, and as CSV or JSON for programs.

use serde::{Serialize, Serializer};

use super::fault::{Difference, Fault, FaultKind};
use super::marking::{Marks, Rule, RuleResult};
use crate::engine::Leave;
use crate::shell::term::Console;
use crate::shell::text::{Lang, clipped, columns, csv_cell, messages, pad};

/// How the marks are printed.
#[derive(Clone, Copy)]
pub(super) enum Format {
    /// Each failure in full, for the student.
    Detail,
    /// A row for each student and a column for each rule, for the teacher.
    Table,
    Csv,
    Json,
}

/// Prints the marks of every student in `class`.
pub(super) fn print(
    console: &mut Console,
    format: Format,
    rules: &[Rule],
    class: &[Marks],
) -> Result<(), Leave> {
    match format {
        Format::Detail => class.iter().try_for_each(|marks| print_detail(console, marks)),
        Format::Table => print_table(console, rules, class),
        Format::Csv => console.show(&csv(rules, class, console.lang)),
        Format::Json => class.iter().try_for_each(|marks| console.json(&MarksJson::new(marks))),
    }
}

/// Prints the result of every rule, and then each failure in full.
fn print_detail(console: &mut Console, marks: &Marks) -> Result<(), Leave> {
    let lang = console.lang;
    for (rule, result) in &marks.results {
        let word = match result {
            RuleResult::Pass => lang.pick("bien", "pass"),
            RuleResult::Fail(_) => lang.pick("FALLA", "FAIL"),
            RuleResult::Skipped => lang.pick("omitida", "skipped"),
        };
        console.show(&format!("{} {word}", pad(rule.name, 12)))?;
    }
    for (rule, fault) in marks.faults() {
        console.heading(rule.name)?;
        console.say(lang.pick(rule.spanish, rule.english))?;
        console.say(&format!("\n{}", lang.check_input_heading()))?;
        // The input is neither indented nor wrapped, so that the student can copy it.
        console.show(&fault.input)?;
        console.say(&format!("\n{}", fault.reason))?;
        if let Some(difference) = &fault.difference {
            let (expected, got) = expected_and_got(difference, lang);
            console.show(&lang.check_expected_and_got(expected, got))?;
        }
        if !fault.printed.is_empty() {
            console.say(&format!("\n{}", lang.check_printed_heading()))?;
            console.show(&fault.printed.join("\n"))?;
        }
    }
    console.say(&format!("\n{}", lang.check_total(marks.passed(), marks.results.len())))?;
    if marks.results.iter().any(|(_, result)| matches!(result, RuleResult::Skipped)) {
        console.say(&lang.check_why_skipped())?;
    }
    Ok(())
}

/// Prints a row for each student, and then a line for each failure.
fn print_table(console: &mut Console, rules: &[Rule], class: &[Marks]) -> Result<(), Leave> {
    let lang = console.lang;
    let names: Vec<_> = class.iter().map(|marks| clipped(&marks.name, 28)).collect();
    let width = names.iter().map(|name| columns(name)).max().unwrap_or(0);

    // The rules' names would not fit side by side, so the columns are numbered.
    let numbers: String = (1..=rules.len()).map(|number| format!("{number:>4}")).collect();
    console.show(&format!("{}{numbers}  Total", pad("", width)))?;
    for (name, marks) in names.iter().zip(class) {
        let mut row = pad(name, width);
        for (_, result) in &marks.results {
            row += match result {
                RuleResult::Pass => "  ok",
                RuleResult::Fail(_) => "  NO",
                RuleResult::Skipped => "   -",
            };
        }
        let total = format!("{}/{}", marks.passed(), rules.len());
        console.show(&format!("{row}{total:>7}"))?;
    }
    let legend: Vec<_> = (1..).zip(rules).map(|(n, rule)| format!("{n}={}", rule.name)).collect();
    console.say(&format!("\n{}\n{}", legend.join(" "), lang.check_signs()))?;

    let mut failures = Vec::new();
    for marks in class {
        if let Some(error) = &marks.error {
            failures.push(format!("- {}: {error}", marks.name));
        }
        for (rule, fault) in marks.faults() {
            failures.push(format!("- {}, {}: {}", marks.name, rule.name, summary(fault, lang)));
        }
    }
    if !failures.is_empty() {
        console.say(&format!("\n{}\n\n{}", failures.join("\n"), lang.check_where_detail_is()))?;
    }
    Ok(())
}

/// Describes a failure in one line.
fn summary(fault: &Fault, lang: Lang) -> String {
    if let Some(difference) = &fault.difference {
        let (expected, got) = expected_and_got(difference, lang);
        return format!("{} {}", fault.reason, lang.check_brief_difference(expected, got));
    }
    match fault.printed.first() {
        Some(error) if fault.kind != FaultKind::Wrong => format!("{} {error}", fault.reason),
        _ => fault.reason.clone(),
    }
}

fn expected_and_got(difference: &Difference, lang: Lang) -> (&str, &str) {
    let no_line = lang.pick("(ninguna línea)", "(no line)");
    let expected = difference.expected.as_deref().unwrap_or(no_line);
    let got = difference.got.as_deref().unwrap_or(no_line);
    (expected, got)
}

/// Returns the word for `result` in CSV and JSON, which is the same in every language.
fn result_word(result: &RuleResult) -> &'static str {
    match result {
        RuleResult::Pass => "pass",
        RuleResult::Fail(_) => "fail",
        RuleResult::Skipped => "skipped",
    }
}

fn csv(rules: &[Rule], class: &[Marks], lang: Lang) -> String {
    let names: Vec<_> = rules.iter().map(|rule| rule.name).collect();
    let mut rows = vec![format!("submission,{},passed,reasons", names.join(","))];
    for marks in class {
        let reasons: Vec<_> = marks
            .faults()
            .map(|(rule, fault)| format!("{}: {}", rule.name, summary(fault, lang)))
            .collect();
        let mut cells = vec![csv_cell(&marks.name)];
        cells.extend(marks.results.iter().map(|(_, result)| result_word(result).to_owned()));
        cells.push(marks.passed().to_string());
        cells.push(csv_cell(&reasons.join(" ")));
        rows.push(cells.join(","));
    }
    rows.join("\n")
}

#[derive(Serialize)]
struct MarksJson<'a> {
    submission: &'a str,
    #[serde(serialize_with = "as_object")]
    rules: Vec<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    passed: usize,
    seed: u64,
    #[serde(serialize_with = "as_object")]
    failures: Vec<(&'a str, &'a Fault)>,
}

impl<'a> MarksJson<'a> {
    fn new(marks: &'a Marks) -> Self {
        let rules = marks.results.iter().map(|(rule, result)| (rule.name, result_word(result)));
        Self {
            submission: &marks.name,
            rules: rules.collect(),
            error: marks.error.as_deref(),
            passed: marks.passed(),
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

messages! {
    check_signs() { es: "ok: cumple. NO: falla. -: omitida.", en: "ok: passes. NO: fails. -: skipped.", }
    check_input_heading() {
        es: "Para repetirlo, dale al programa esta entrada:",
        en: "To run it again, give the program this input:",
    }
    check_printed_heading() { es: "El programa imprimió:", en: "The program printed:", }
    check_expected_and_got(expected: &str, got: &str) {
        es: "  Se esperaba: {expected}\n  Se obtuvo:   {got}",
        en: "  Expected: {expected}\n  Got:      {got}",
    }
    check_brief_difference(expected: &str, got: &str) {
        es: "Se esperaba: {expected}. Se obtuvo: {got}.",
        en: "Expected: {expected}. Got: {got}.",
    }
    check_total(passed: usize, rules: usize) {
        es: "Reglas cumplidas: {passed} de {rules}.",
        en: "Rules passed: {passed} of {rules}.",
    }
    check_why_skipped() {
        es: "Una regla se omite cuando un fallo anterior impide probarla.",
        en: "A rule is skipped when an earlier failure keeps it from being tried.",
    }
    check_where_detail_is() {
        es: "Para ver la entrada de un fallo, corrige esa carpeta sola: desde dentro, sin --each.",
        en: "To see the input of a failure, check that folder alone: from inside, without --each.",
    }
}
