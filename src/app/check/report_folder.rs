//! The folder that `--report` writes: a sheet for the teacher, and a page for each student.
//!
//! Nothing that is in the folder is lost. A file that must change is first copied to a subfolder.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::folder::student_of;
use super::marking::{Exercise, Marks};
use super::report::{print_detail, remarks, result_label};
use crate::app::console::Console;
use crate::app::io::{Source, cause_in, replace_file};
use crate::app::text::{Lang, Localized, escape_formulas, messages, sheet_format, shown};

const SHEET: &str = "marks.csv";

/// The rows of a sheet. The first one has the titles.
type Rows = Vec<Vec<String>>;

/// The longest name of a page, before its number and extension. Most disks allow 255 bytes in all.
const MAX_NAME_BYTES: usize = 200;

/// Creates `folder` if it is missing. Call it first, so that a bad path wastes no marking.
pub(super) fn create(folder: &Path, lang: Lang) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &cause_in(folder, error), lang))
}

/// Writes the sheet and the pages in `folder`. Returns a message that says where they are, or one
/// for each file that it cannot write.
pub(super) fn write(
    folder: &Path,
    exercise: &Exercise,
    class: &[Marks],
    lang: Lang,
) -> Result<String, Vec<String>> {
    let mut folder = folder.to_owned();
    if folder.join(SHEET).is_file() && read_sheet(&folder, exercise).is_none() {
        // That sheet and its pages are those of another exercise.
        folder.push(exercise.id);
        create(&folder, lang).map_err(|error| vec![error])?;
    }
    let mut rows = read_sheet(&folder, exercise).unwrap_or_else(|| vec![Vec::new()]);
    let mut files = Vec::new();
    let mut taken = BTreeSet::new();
    for marks in class {
        set_row(&mut rows, marks, lang);
        files.push((page_name(&marks.name, &mut taken), page(marks, lang)));
    }
    files.push((SHEET.to_owned(), sheet_text(&rows, lang)));

    let earlier = folder.join(lang.pick("anteriores", "earlier"));
    let mut errors = Vec::new();
    for (name, content) in files {
        let path = folder.join(name);
        if let Err(error) = replace_and_keep(&path, &content, &earlier) {
            errors.push(cannot_write(&path, &error, lang));
        }
    }
    let mut message = lang.check_report_written(&shown(&folder));
    if earlier.exists() {
        message += &lang.check_earlier_kept(&shown(&earlier));
    }
    if errors.is_empty() { Ok(message) } else { Err(errors) }
}

fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    lang.check_cannot_write(&shown(path), &error.text(lang))
}

/// Writes `content` at `path`. If another text was there, it is first copied to `earlier`.
fn replace_and_keep(path: &Path, content: &str, earlier: &Path) -> io::Result<()> {
    if path.is_file() && fs::read(path)? != content.as_bytes() {
        fs::create_dir_all(earlier)?;
        let name = path.file_name().unwrap_or_default().display();
        let mut number = 1;
        while earlier.join(format!("{number}-{name}")).exists() {
            number += 1;
        }
        fs::copy(path, earlier.join(format!("{number}-{name}")))?;
    }
    replace_file(path, content)
}

/// Returns the rows of the sheet in `folder`, or `None` unless it is a sheet of `exercise`.
fn read_sheet(folder: &Path, exercise: &Exercise) -> Option<Rows> {
    let source = Source::from_path(&folder.join(SHEET)).ok()?;
    // A spreadsheet may have saved it with another separator.
    [b',', b';', b'\t'].into_iter().find_map(|separator| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let mut reader = builder.from_reader(source.text().as_bytes());
        let rows: Rows = reader.deserialize().collect::<Result<_, _>>().ok()?;
        rows.first()?.iter().any(|title| title == exercise.rules[0].name).then_some(rows)
    })
}

/// Updates the student's row, or adds one. The teacher's own columns stay as they are.
fn set_row(rows: &mut Rows, marks: &Marks, lang: Lang) {
    let mut columns = Vec::new();
    let (spanish, english) = (cells(marks, Lang::Es), cells(marks, Lang::En));
    for ((spanish, _), (english, _)) in spanish.iter().zip(&english) {
        let found = rows[0].iter().position(|title| title == spanish || title == english);
        columns.push(found.unwrap_or(rows[0].len()));
        if found.is_none() {
            rows[0].push(lang.pick(spanish, english).clone());
        }
    }

    let cells = cells(marks, lang);
    let student = student_of(&cells[0].1);
    let is_the_students =
        |row: &Vec<String>| row.get(columns[0]).is_some_and(|name| student_of(name) == student);
    let index = (1..rows.len()).find(|&index| is_the_students(&rows[index])).unwrap_or(rows.len());
    rows.resize(rows.len().max(index + 1), Vec::new());
    let width = rows[0].len().max(rows[index].len());
    rows[index].resize(width, String::new());
    for (column, (_, value)) in columns.into_iter().zip(cells) {
        rows[index][column] = value;
    }
}

/// Returns the title and the value of each cell in the row of `marks`, beginning with the name.
fn cells(marks: &Marks, lang: Lang) -> Vec<(String, String)> {
    // Whichever separator the spreadsheet splits at, no cell may begin with a formula.
    let cell = |title: &str, text: &str| {
        (title.to_owned(), escape_formulas(&escape_formulas(text, ","), ";"))
    };
    let mut cells = vec![cell(lang.pick("Entrega", "Submission"), &marks.name)];
    for (rule, result) in &marks.results {
        cells.push(cell(rule.name, result_label(result, lang)));
    }
    // The total is a bare number, because a spreadsheet would read 11/12 as a date.
    let total = marks.total().map(|total| total.to_string()).unwrap_or_default();
    cells.push(cell(&lang.check_total_column(marks.results.len()), &total));
    cells.push(cell(lang.pick("Observaciones", "Remarks"), &remarks(marks, lang).join(" ")));
    cells
        .push(cell(lang.pick("Programa", "Program"), marks.program.as_deref().unwrap_or_default()));
    // A spreadsheet rounds a number to 15 digits, so a longer seed is written as text.
    let seed = marks.seed.0.to_string();
    let seed = if seed.len() > 15 { format!("'{seed}") } else { seed };
    cells.push(cell(lang.pick("Semilla", "Seed"), &seed));
    cells
}

/// Returns `rows` as the spreadsheets of this system's region expect them.
fn sheet_text(rows: &Rows, lang: Lang) -> String {
    let separator = sheet_format(lang).separator.to_string();
    let quoted = |cell: &String| {
        let needs_quotes = cell.contains([',', ';', '"', '\n']);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
    };
    // Excel reads a file as UTF-8 only if it begins with a byte order mark.
    let mut text = String::from('\u{feff}');
    for row in rows {
        text += &row.iter().map(quoted).collect::<Vec<_>>().join(&separator);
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

/// Returns a file name for the page of `student`, which is valid and not `taken`.
fn page_name(student: &str, taken: &mut BTreeSet<String>) -> String {
    let mut stem = String::new();
    for c in student.nfc() {
        let is_forbidden = r#"/\:*?"<>|"#.contains(c) || (c == '.' && stem.is_empty());
        stem.push(if is_forbidden { '_' } else { c });
        if stem.len() >= MAX_NAME_BYTES {
            break;
        }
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
    check_earlier_kept(folder: &str) {
        es: " Sus versiones anteriores están en {folder}.",
        en: " Their earlier versions are in {folder}.",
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
        ] {
            assert_eq!(page_name(student, &mut taken), page);
        }
        assert_eq!(page_name(&"ñ".repeat(127), &mut taken), "ñ".repeat(100) + ".txt");
    }
}
