//! Printing the marks: in full for one student, as a table for a class, or as CSV or JSON.

use serde::{Serialize, Serializer};

use super::fault::{Difference, Fault};
use super::folder::student_of;
use super::marking::{Marks, Rule, RuleResult, WHOLE_GAMES};
use crate::app::console::Console;
use crate::app::text::{Lang, clipped, columns, csv_cell, messages, pad};
use crate::engine::Leave;

/// The widest name with which a table of twelve rules fits in 80 columns.
const MAX_NAME_COLUMNS: usize = 24;

/// Returns the word for `result` in the user's language.
pub(super) fn result_label(result: &RuleResult, lang: Lang) -> &'static str {
    match result {
        RuleResult::Pass => lang.pick("bien", "pass"),
        RuleResult::Fail(_) => lang.pick("FALLA", "FAIL"),
        RuleResult::Skipped => lang.pick("omitida", "skipped"),
    }
}

/// Prints the result of every rule, and then each failure in full.
pub(super) fn print_detail(console: &mut Console, marks: &Marks) -> Result<(), Leave> {
    let lang = console.lang;
    if let Some(error) = &marks.error {
        return console.say(&lang.check_nothing_to_run(error));
    }
    if let Some(sentence) = which_program(marks, lang) {
        console.say(&sentence)?;
        console.show("")?;
    }
    for (rule, result) in &marks.results {
        console.show(&format!("{} {}", pad(rule.name, 12), result_label(result, lang)))?;
    }
    for (rule, fault) in marks.faults() {
        console.heading(rule.name)?;
        if !fault.is_late {
            console.say(lang.pick(rule.spanish, rule.english))?;
            console.show("")?;
        }
        print_fault(console, fault)?;
    }
    if let Some(fault) = &marks.late_fault {
        console.heading(lang.pick("al terminar", "at the end"))?;
        print_fault(console, fault)?;
    }
    console.say(&format!("\n{}", lang.check_total(marks.passed(), marks.results.len())))?;
    if marks.results.iter().any(|(_, result)| matches!(result, RuleResult::Skipped)) {
        console.say(&lang.check_why_skipped())?;
    }
    console.say(&lang.check_seed(marks.seed.0))
}

fn print_fault(console: &mut Console, fault: &Fault) -> Result<(), Leave> {
    let lang = console.lang;
    console.say(&lang.check_input_heading())?;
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
    Ok(())
}

/// Prints a row for each student, and then what was run and what failed.
pub(super) fn print_table(
    console: &mut Console,
    rules: &[Rule],
    class: &[Marks],
) -> Result<(), Leave> {
    let lang = console.lang;
    let names: Vec<_> =
        class.iter().map(|marks| clipped(student_of(&marks.name), MAX_NAME_COLUMNS)).collect();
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
        let total =
            marks.total().map_or("-".to_owned(), |total| format!("{total}/{}", rules.len()));
        console.show(&format!("{row}{total:>7}"))?;
    }
    let legend: Vec<_> = (1..).zip(rules).map(|(n, rule)| format!("{n}={}", rule.name)).collect();
    console.say(&format!("\n{}\n{}", legend.join(" "), lang.check_signs()))?;

    if let Some(marks) = class.first() {
        console.say(&lang.check_seed(marks.seed.0))?;
    }

    console.show("")?;
    for marks in class {
        let sentences =
            Vec::from_iter(which_program(marks, lang).into_iter().chain(remarks(marks, lang)));
        console.say(&format!("- {}: {}", student_of(&marks.name), sentences.join("\n  ")))?;
    }
    Ok(())
}

/// Returns a sentence that names what was run, if anything was.
fn which_program(marks: &Marks, lang: Lang) -> Option<String> {
    let program = marks.program.as_ref()?;
    Some(if marks.was_a_choice { lang.check_chosen(program) } else { lang.check_ran(program) })
}

/// Returns a line for each thing that went wrong.
pub(super) fn remarks(marks: &Marks, lang: Lang) -> Vec<String> {
    let mut remarks = Vec::from_iter(marks.error.as_ref().map(|it| lang.check_nothing_to_run(it)));
    for (rule, fault) in marks.faults() {
        remarks.push(format!("{}: {}", rule.name, summary(fault, lang)));
    }
    remarks.extend(marks.late_fault.as_ref().map(|fault| summary(fault, lang)));
    remarks
}

/// Describes a failure in one line.
fn summary(fault: &Fault, lang: Lang) -> String {
    let Some(difference) = &fault.difference else { return fault.reason.clone() };
    let (expected, got) = expected_and_got(difference, lang);
    format!("{} {}", fault.reason, lang.check_brief_difference(expected, got))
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

/// Returns a header and a row for each student.
pub(super) fn csv(rules: &[Rule], class: &[Marks], lang: Lang) -> String {
    // Programs may count the columns, and they expect `whole-games` after all the others.
    let other_rules = rules.iter().take_while(|rule| rule.name != WHOLE_GAMES).count();
    let row = |name: &str, results: &[&str], passed: &str, reasons: &str| {
        let (others, last) = results.split_at(other_rules);
        [&[name], others, &[passed, reasons], last].concat().join(",")
    };

    let names: Vec<_> = rules.iter().map(|rule| rule.name).collect();
    let mut rows = vec![row("submission", &names, "passed", "reasons")];
    for marks in class {
        let results: Vec<_> = marks.results.iter().map(|(_, result)| result_word(result)).collect();
        let passed = marks.total().map(|total| total.to_string()).unwrap_or_default();
        rows.push(row(
            &csv_cell(&marks.name),
            &results,
            &passed,
            &csv_cell(&remarks(marks, lang).join(" ")),
        ));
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
    notice: Option<String>,
    program: Option<&'a str>,
    passed: Option<usize>,
    seed: u64,
    #[serde(serialize_with = "as_object")]
    failures: Vec<(&'a str, &'a Fault)>,
}

impl<'a> MarksJson<'a> {
    pub(super) fn new(marks: &'a Marks, lang: Lang) -> Self {
        let rules = marks.results.iter().map(|(rule, result)| (rule.name, result_word(result)));
        Self {
            submission: &marks.name,
            rules: rules.collect(),
            error: marks.error.as_deref(),
            notice: which_program(marks, lang).filter(|_| marks.was_a_choice),
            program: marks.program.as_deref(),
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

messages! {
    check_ran(program: &str) { es: "Se ejecutó {program}.", en: "Ran {program}.", }
    check_chosen(program: &str) {
        es: "Se ejecutó {program}, uno de los varios programas de la carpeta.",
        en: "Ran {program}, one of several programs in the folder.",
    }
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
        es: "Una regla se omite cuando un fallo anterior impide juzgarla.",
        en: "A rule is skipped when an earlier failure keeps it from being judged.",
    }
    check_nothing_to_run(reason: &str) {
        es: "Nada que ejecutar, así que no hay nota. {reason}",
        en: "Nothing to run, so there is no mark. {reason}",
    }
    check_seed(seed: u64) {
        es: "Para repetir las mismas partidas, añade --seed {seed}",
        en: "To repeat the same games, add --seed {seed}",
    }
}
