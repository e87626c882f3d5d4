//! The marks, for people.

use super::fault::{Cause, Fault};
use super::marking::{Marks, Rule, Verdict};
use crate::engine::Leave;
use crate::shell::term::Console;
use crate::shell::text::{Lang, clipped, columns, pad};

/// Every rule's verdict, and then each failure in full.
pub(super) fn detail(console: &mut Console, marks: &Marks) -> Result<(), Leave> {
    let lang = console.lang;
    for (rule, verdict) in &marks.verdicts {
        let word = match verdict {
            Verdict::Pass => lang.check_pass(),
            Verdict::Fail(_) => lang.check_fail(),
            Verdict::Skipped => lang.check_skipped(),
        };
        console.show(&format!("{} {word}", pad(rule.name, 12)))?;
    }
    for (rule, fault) in marks.faults() {
        console.heading(rule.name)?;
        console.say(&(rule.demand)(lang))?;
        console.say(&format!("\n{}", lang.check_input_heading()))?;
        // Neither indented nor wrapped, so that it can be copied.
        console.show(&fault.input)?;
        console.say(&format!("\n{}", fault.reason))?;
        if let Some(difference) = &fault.difference {
            let [expected, got] =
                [&difference.expected, &difference.got].map(|it| or_nothing(it, lang));
            console.show(&lang.check_expected_and_got(&expected, &got))?;
        }
        if !fault.printed.is_empty() {
            console.say(&format!("\n{}", lang.check_printed_heading()))?;
            console.show(&fault.printed.join("\n"))?;
        }
    }
    console.say(&format!("\n{}", lang.check_total(marks.passed(), marks.verdicts.len())))?;
    if marks.passed() + marks.faults().count() < marks.verdicts.len() {
        console.say(&lang.check_why_skipped())?;
    }
    Ok(())
}

/// A row a student and a column a rule, and then a line for each failure.
pub(super) fn table(console: &mut Console, rules: &[Rule], class: &[Marks]) -> Result<(), Leave> {
    let lang = console.lang;
    let names: Vec<_> = class.iter().map(|marks| clipped(&marks.name, 28)).collect();
    let width = names.iter().map(|name| columns(name)).max().unwrap_or(0);

    // The rules' names would not fit side by side, so the columns go by number.
    let numbers: String = (1..=rules.len()).map(|number| format!("{number:>4}")).collect();
    console.show(&format!("{}{numbers}  Total", pad("", width)))?;
    for (name, marks) in names.iter().zip(class) {
        let signs = marks.verdicts.iter().map(|(_, verdict)| match verdict {
            Verdict::Pass => "  ok",
            Verdict::Fail(_) => "  NO",
            Verdict::Skipped => "   -",
        });
        let total = format!("{}/{}", marks.passed(), rules.len());
        console.show(&format!("{}{}{total:>7}", pad(name, width), String::from_iter(signs)))?;
    }
    let legend: Vec<_> = (1..).zip(rules).map(|(n, rule)| format!("{n}={}", rule.name)).collect();
    console.say(&format!("\n{}\n{}", legend.join(" "), lang.check_signs()))?;

    let mut failures = Vec::new();
    for marks in class {
        let line = |(rule, fault): (&Rule, _)| {
            format!("- {}, {}: {}", marks.name, rule.name, brief(fault, lang))
        };
        failures.extend(marks.faults().map(line));
    }
    if !failures.is_empty() {
        console.say(&format!("\n{}\n\n{}", failures.join("\n"), lang.check_where_detail_is()))?;
    }
    Ok(())
}

/// A failure in one line.
pub(super) fn brief(fault: &Fault, lang: Lang) -> String {
    match (&fault.difference, fault.printed.first()) {
        (Some(difference), _) => {
            let [expected, got] =
                [&difference.expected, &difference.got].map(|it| or_nothing(it, lang));
            format!("{} {}", fault.reason, lang.check_brief_difference(&expected, &got))
        }
        (None, Some(error)) if fault.cause != Cause::Wrong => format!("{} {error}", fault.reason),
        _ => fault.reason.clone(),
    }
}

fn or_nothing(line: &Option<String>, lang: Lang) -> String {
    line.clone().unwrap_or_else(|| lang.check_no_line())
}
