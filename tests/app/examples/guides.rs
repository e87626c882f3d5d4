//! The teaching pages say what the source says. Their Rust blocks also run as doctests.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use ludoteca::{GameMenu, Lang};

use crate::examples::transcript;

/// The guide's folder in each language, and the comment that marks an excerpt of the source.
const GUIDES: [(&str, &str); 2] = [("docs/en/guide", "// From "), ("docs/es/guia", "// De ")];

const JAVA: &str = "examples/classroom/java";

/// The answers, which a teacher may delete from the copy that students get.
const ANSWERS: [&str; 3] = ["examples/solutions", "examples/classroom", JAVA];

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Returns the Markdown files in `folder` and in its subfolders.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(pages(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            found.push(path);
        }
    }
    found
}

/// Returns the text of each chapter in `folder`, in order.
fn chapters(folder: &str) -> Vec<String> {
    let mut paths = pages(&project(folder));
    paths.retain(|path| !path.ends_with("README.md"));
    paths.sort();
    paths.iter().map(|path| read(path)).collect()
}

/// Returns the blocks of `text` that are written in `language`.
fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)).map(str::trim).collect()
}

/// Checks each excerpt in `block`, which is a `mark` and a path, followed by lines of that file.
/// Returns how many there are.
fn check_excerpts(block: &str, mark: &str) -> usize {
    let excerpts: Vec<&str> = block.split(mark).skip(1).collect();
    for excerpt in &excerpts {
        let mut lines = excerpt.lines().map(str::trim);
        let file = lines.next().unwrap();
        let source = read(&project(file));
        // An excerpt may leave lines out. It ends where the program that uses it begins.
        let mut rest = source.lines();
        for line in lines {
            if line.starts_with("use ") || line.starts_with("fn main()") {
                break;
            }
            let found = line.is_empty() || rest.any(|real| real.trim() == line);
            assert!(found, "the guide quotes a line that {file} lacks: {line}");
        }
    }
    excerpts.len()
}

#[test]
fn a_rust_excerpt_is_in_its_file_line_for_line() {
    for (folder, mark) in GUIDES {
        let guide = chapters(folder).concat();
        let excerpts: usize =
            blocks(&guide, "rust").iter().map(|block| check_excerpts(block, mark)).sum();
        assert!(excerpts > 0, "{folder} quotes nothing");
    }
}

#[test]
#[ignore = "needs the Java twins, which a handout may lack"]
fn every_java_block_comes_from_the_twins() {
    for (folder, mark) in GUIDES {
        let guide = chapters(folder).concat();
        let java_blocks = blocks(&guide, "java");
        assert!(!java_blocks.is_empty(), "{folder} has no Java");
        for block in java_blocks {
            assert!(block.starts_with(&format!("{mark}{JAVA}/")), "no source for:\n{block}");
            check_excerpts(block, mark);
        }
    }
}

#[test]
#[ignore = "needs the Java twins, which a handout may lack"]
fn the_first_diagram_is_true_of_the_java_twin() {
    let class = |name: &str| read(&project(&format!("{JAVA}/snakes/{name}.java")));
    for (folder, _) in GUIDES {
        let guide = chapters(folder).concat();
        for line in blocks(&guide, "mermaid")[0].lines().skip(1) {
            let (owner, text) = match line.split_whitespace().collect::<Vec<_>>()[..] {
                [parent, "<|..", child] => (child, format!("implements {parent} {{")),
                [parent, "<|--", child] => (child, format!("extends {parent} {{")),
                [owner, "o--" | "..>", other] => (owner, other.to_owned()),
                [owner, ":", method] => (owner, format!(" {}", method.trim_end_matches(')'))),
                _ => panic!("unknown line in the diagram: {line}"),
            };
            assert!(class(owner).contains(&text), "{folder}: {line}");
        }
    }
}

#[test]
fn the_chapters_lead_to_the_exercises_in_order() {
    for (folder, _) in GUIDES {
        let index = read(&project(folder).join("README.md"));
        let rows = index.lines().filter(|line| line.starts_with('|')).skip(2);
        let mut order = String::new();
        for (row, chapter) in rows.zip(chapters(folder)) {
            let pointer = chapter.lines().find(|line| {
                line.starts_with("You can now do") || line.starts_with("Ya puedes hacer")
            });
            let numbers = digits(pointer.unwrap_or_default());
            assert_eq!(numbers, digits(row.rsplit('|').nth(1).unwrap()), "{row}");
            order += &numbers;
        }
        assert_eq!(order, "123456789", "{folder}");
    }
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

#[test]
fn every_chapter_is_in_its_index_and_in_the_doctests() {
    // Each `chapter!` in this file names both languages, so no translation can be missing.
    let doctests = read(&project("src/guide.rs"));
    for (folder, _) in GUIDES {
        let index = read(&project(folder).join("README.md"));
        for page in pages(&project(folder)) {
            let name = page.file_name().unwrap().to_str().unwrap();
            if name != "README.md" {
                assert!(index.contains(name), "the index of {folder} lacks {name}");
                assert!(doctests.contains(name), "src/guide.rs lacks {name}");
            }
        }
    }
}

#[test]
fn each_readme_quotes_what_its_command_prints() {
    for (page, lang) in [("README.md", Lang::En), ("README.es.md", Lang::Es)] {
        let text = read(&project(page)).replace("\r\n", "\n");
        let (_, rest) = text.split_once("`cargo run -- ").unwrap();
        let (args, rest) = rest.split_once("`:\n\n```text\n").unwrap();
        let (quoted, _) = rest.split_once("```").unwrap();

        let data_folder = tempfile::tempdir().unwrap();
        let printed = transcript(lang, data_folder.path(), "\n\n", |app| {
            let args = ["ludoteca"].into_iter().chain(args.split(' '));
            GameMenu::standard(app).run_with(args.map(OsString::from));
        });
        assert!(printed.contains(quoted), "{page} quotes lines that are not in:\n{printed}");
    }
}

#[test]
fn every_link_in_the_docs_leads_to_a_file() {
    let readmes = ["README.md", "README.es.md"].map(project);
    for page in pages(&project("docs")).into_iter().chain(readmes) {
        let text = read(&page);
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_deleted_answer =
                ANSWERS.iter().any(|folder| target.contains(folder) && !project(folder).exists());
            if target.starts_with("http") || is_deleted_answer {
                continue;
            }
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
