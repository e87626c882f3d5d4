//! Printing the marks for people: in full for one student, or as a table for a class.

use super::fault::{Difference, Fault};
use super::marking::{Marks, Rule, RuleResult};
use crate::app::console::term::Console;
use crate::app::text::{Lang, clipped, columns, messages, pad};
use crate::engine::Leave;

/// The widest name with which a table of twelve rules fits in 80 columns.
const MAX_NAME_COLUMNS: usize = 24;

/// What Moodle adds to the name of each student's folder.
const MOODLE_SUFFIX: &str = "_assignsubmission_file";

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
    if let Some(notice) = &marks.notice {
        console.say(&format!("{notice}\n"))?;
    }
    for (rule, result) in &marks.results {
        console.show(&format!("{} {}", pad(rule.name, 12), result_label(result, lang)))?;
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
    console.say(&lang.check_seed(marks.seed.0))
}

/// Prints a row for each student, and then a line for each failure.
pub(super) fn print_table(
    console: &mut Console,
    rules: &[Rule],
    class: &[Marks],
) -> Result<(), Leave> {
    let lang = console.lang;
    let names: Vec<_> =
        class.iter().map(|marks| clipped(short_name(marks), MAX_NAME_COLUMNS)).collect();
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

    let mut lines = Vec::new();
    for marks in class {
        let name = short_name(marks);
        if let Some(remark) = general_remark(marks, lang) {
            lines.push(format!("- {name}: {remark}"));
        }
        for (rule, fault) in marks.faults() {
            lines.push(format!("- {name}, {}: {}", rule.name, summary(fault, lang)));
        }
    }
    if !lines.is_empty() {
        console.say(&format!("\n{}", lines.join("\n")))?;
    }
    Ok(())
}

fn short_name(marks: &Marks) -> &str {
    marks.name.trim_end_matches('_').strip_suffix(MOODLE_SUFFIX).unwrap_or(&marks.name)
}

/// Returns all that a teacher should know about `marks`, on one line.
pub(super) fn remarks(marks: &Marks, lang: Lang) -> String {
    let mut remarks = Vec::from_iter(general_remark(marks, lang));
    for (rule, fault) in marks.faults() {
        remarks.push(format!("{}: {}", rule.name, summary(fault, lang)));
    }
    remarks.join(" ")
}

/// Returns what there is to say about a submission apart from its failures.
fn general_remark(marks: &Marks, lang: Lang) -> Option<String> {
    match &marks.error {
        Some(error) => Some(lang.check_nothing_to_run(error)),
        None => marks.notice.clone(),
    }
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
