//! The teaching pages say what the source says. Their Rust blocks also run as doctests.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use ludoteca::{GameMenu, Lang};

use crate::examples::transcript;

/// The guide's folder in each language, and the comment that marks an excerpt of the source.
const GUIDES: [(&str, &str); 2] = [("docs/en/guide", "// From "), ("docs/es/guia", "// De ")];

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

#[test]
fn a_quoted_excerpt_is_in_its_file_line_for_line() {
    for (folder, mark) in GUIDES {
        let guide: String = pages(&project(folder)).iter().map(|page| read(page)).collect();
        let excerpts: Vec<&str> = guide.split(mark).skip(1).collect();
        assert!(!excerpts.is_empty(), "{folder} quotes nothing");
        for excerpt in excerpts {
            let mut lines = excerpt.lines().map(str::trim);
            let file = lines.next().unwrap();
            let source = read(&project(file));
            // An excerpt may leave lines out. It ends where the program that uses it begins.
            let mut rest = source.lines();
            for line in lines {
                if line.starts_with("use ") || line == "fn main() {" {
                    break;
                }
                let found = line.is_empty() || rest.any(|real| real.trim() == line);
                assert!(found, "{folder} quotes a line that {file} lacks: {line}");
            }
        }
    }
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
            // A teacher may delete the answers from the copy that students get.
            let is_deleted_answer =
                target.contains("examples/solutions") && !project("examples/solutions").exists();
            if target.starts_with("http") || is_deleted_answer {
                continue;
            }
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
