//! The teaching pages say what the source says. Their Rust blocks run as doctests besides.

use std::fs;
use std::path::{Path, PathBuf};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

#[test]
fn a_quoted_excerpt_is_in_its_file_line_for_line() {
    for (page, mark) in [("docs/en/guide.md", "\n// From "), ("docs/es/guia.md", "\n// De ")] {
        let text = read(page);
        let excerpts: Vec<_> = text.split(mark).skip(1).collect();
        assert!(!excerpts.is_empty(), "{page} quotes nothing");
        for excerpt in excerpts {
            let mut lines = excerpt.lines();
            let file = lines.next().unwrap();
            let source = read(file);
            // An excerpt may leave lines out. It ends at the next comment, or with its block.
            let mut rest = source.lines();
            for line in lines.take_while(|line| !line.starts_with(['/', '`'])) {
                let found = line.is_empty() || rest.any(|real| real == line);
                assert!(found, "{page} quotes a line that {file} lacks: {line}");
            }
        }
    }
}

#[test]
fn every_link_in_the_docs_leads_to_a_file() {
    let folders = ["docs", "docs/en", "docs/es"].map(|name| fs::read_dir(project(name)).unwrap());
    let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    for page in pages.chain(["README.md", "README.es.md"].map(project)) {
        let Ok(text) = fs::read_to_string(&page) else { continue };
        for link in text.split("](").skip(1).filter(|link| !link.starts_with("http")) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
