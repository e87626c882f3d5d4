//! The folder that `--report` writes: a sheet for the teacher, and a page for each student.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::marking::{Marks, Rule};
use super::report::{print_detail, remarks, result_label};
use crate::app::console::term::Console;
use crate::app::io::{cause_in, replace_file};
use crate::app::text::{Lang, Localized, csv_cell, escape_formulas, messages, shown};

const SHEET: &str = "marks.csv";

/// The longest name of a page, before its number and extension. Most disks allow 255 bytes in all.
const MAX_NAME_BYTES: usize = 200;

/// Creates `folder` if it is missing. Call it first, so that a bad path wastes no marking.
pub(super) fn create(folder: &Path, lang: Lang) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &cause_in(folder, error), lang))
}

/// Writes the sheet and the pages in `folder`. Returns a message for each file that it cannot write.
pub(super) fn write(folder: &Path, rules: &[Rule], class: &[Marks], lang: Lang) -> Vec<String> {
    let mut files = vec![(SHEET.to_owned(), sheet(rules, class, lang))];
    let mut taken = BTreeSet::new();
    for marks in class {
        files.push((page_name(&marks.name, &mut taken), page(marks, lang)));
    }

    let mut errors = Vec::new();
    for (name, content) in files {
        let path = folder.join(name);
        if let Err(error) = replace_file(&path, &content) {
            errors.push(cannot_write(&path, &error, lang));
        }
    }
    errors
}

fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    lang.check_cannot_write(&shown(path), &error.text(lang))
}

/// Returns the marks as a spreadsheet in `lang` expects them.
fn sheet(rules: &[Rule], class: &[Marks], lang: Lang) -> String {
    // Whichever separator the spreadsheet splits at, no cell may begin with a formula.
    let cell = |text: &str| csv_cell(&escape_formulas(text, ","));

    let mut header = vec![lang.pick("Entrega", "Submission").to_owned()];
    header.extend(rules.iter().map(|rule| rule.name.to_owned()));
    header.push(lang.check_total_column(rules.len()));
    header.push(lang.pick("Observaciones", "Remarks").to_owned());
    let mut rows = vec![header];
    for marks in class {
        let mut row = vec![cell(&marks.name)];
        row.extend(marks.results.iter().map(|(_, result)| result_label(result, lang).to_owned()));
        // The total is a bare number, because a spreadsheet would read 11/12 as a date.
        row.push(marks.total().map(|total| total.to_string()).unwrap_or_default());
        row.push(cell(&remarks(marks, lang)));
        rows.push(row);
    }

    // Excel reads a file as UTF-8 only if it begins with a byte order mark.
    let mut text = String::from('\u{feff}');
    for row in rows {
        text += &row.join(lang.pick(";", ","));
        text += "\r\n";
    }
    text
}

/// Returns what the student would see by running the checker, under the student's name.
fn page(marks: &Marks, lang: Lang) -> String {
    let (mut console, transcript) = Console::scripted(lang, "");
    // This console writes to memory, so it cannot fail.
    let _ = print_detail(&mut console, marks);
    format!("{}\n\n{transcript}", marks.name)
}

/// Returns a file name for the page of `student`, which is valid on every system and not `taken`.
fn page_name(student: &str, taken: &mut BTreeSet<String>) -> String {
    let mut stem = String::new();
    for c in student.nfc() {
        let is_forbidden = r#"/\:*?"<>|"#.contains(c) || (c == '.' && stem.is_empty());
        stem.push(if is_forbidden { '_' } else { c });
        if stem.len() >= MAX_NAME_BYTES {
            break;
        }
    }
    if is_windows_device(&stem) {
        stem.insert(0, '_');
    }

    let mut name = format!("{stem}.txt");
    let mut number = 1;
    // On Windows and macOS, "Ana.txt" and "ana.txt" are the same file.
    while !taken.insert(name.to_uppercase()) {
        number += 1;
        name = format!("{stem} ({number}).txt");
    }
    name
}

/// Returns `true` for a name such as `NUL` or `com1`, which no file can have on Windows.
fn is_windows_device(stem: &str) -> bool {
    let first_part = stem.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let without_number = first_part.trim_end_matches(char::is_numeric);
    ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&without_number)
}

messages! {
    check_total_column(rules: usize) { es: "Total (de {rules})", en: "Total (of {rules})", }
    check_cannot_write(path: &str, cause: &str) {
        es: "No se pudo escribir {path}: {cause}.",
        en: "Could not write {path}: {cause}.",
    }
    check_report_written(folder: &str) {
        es: "En {folder} están {SHEET} y una página para cada estudiante.",
        en: "{folder} now has {SHEET} and a page for each student.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_page_leaves_the_folder_or_replaces_another() {
        let mut taken = BTreeSet::new();
        for (student, page) in [
            ("José", "José.txt"),
            ("JOSE\u{301}", "JOSÉ (2).txt"),
            ("josé (2)", "josé (2) (2).txt"),
            ("../a\\b:c", "_._a_b_c.txt"),
            ("nul.x", "_nul.x.txt"),
            ("Concha", "Concha.txt"),
        ] {
            assert_eq!(page_name(student, &mut taken), page);
        }
        assert_eq!(page_name(&"ñ".repeat(127), &mut taken), "ñ".repeat(100) + ".txt");
    }
}
