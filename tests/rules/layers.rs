//! The code is in layers, each of which uses only those below it, and the shell knows no game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use crate::source_code::{File, files, src, tokens};

/// From the bottom up. The modules of one level do not use each other.
const LEVELS: [&[&str]; 12] = [
    &["engine"],
    &["snakes", "mines"],
    &["text"],
    &["analysis"],
    &["files"],
    &["record", "store"],
    &["term"],
    &["view"],
    &["console"],
    &["program"],
    &["games"],
    &["cli"],
];

const GAME_NAMES: [&str; 5] = ["snakes", "mines", "minesweeper", "serpientes", "buscaminas"];
const MAY_NAME_A_GAME: [&str; 5] = ["snakes", "mines", "files", "analysis", "games"];

fn level(layer: &str) -> Option<usize> {
    LEVELS.iter().position(|layers| layers.contains(&layer))
}

/// Whether code in the module `user` may use what is at the path `used`.
fn may_use(user: &[String], used: &[String]) -> bool {
    let is_game = |name: &str| GAME_NAMES.contains(&name);
    match (user, used) {
        // `lib.rs` is above everything.
        ([], _) => true,
        ([a, one, ..], [b, other, ..]) if a == "games" && b == "games" => {
            one == other || !is_game(one) || !is_game(other)
        }
        // What the crate root exports is in no layer, so it has no level.
        ([a, ..], [b, ..]) => a == b || level(b).is_some() && level(b) < level(a),
        (_, []) => false,
    }
}

fn assert_none(what: &str, faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "{what}:\n{}", Vec::from_iter(faults).join("\n"));
}

/// The names in `folder`, without `.rs`.
fn entries(folder: &Path) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let names = paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_string());
    names.filter(|name| !name.starts_with('.')).collect()
}

#[test]
fn every_module_has_a_level() {
    let mut modules = entries(&src());
    modules.retain(|name| name != "lib" && name != "main" && level(name).is_none());
    assert_none("not in LEVELS", modules);
}

#[test]
fn a_layer_imports_only_those_below_it_and_no_game_imports_the_other() {
    let mut faults = BTreeSet::new();
    for file in files() {
        for path in file.uses.iter().chain(&file.re_exports) {
            if file.full_path(path).is_some_and(|used| !may_use(&file.module, &used)) {
                faults.insert(format!("{}: {}", file.name, path.join("::")));
            }
        }
    }
    assert_none("imported from above, from beside or through the crate root", faults);
}

/// The code of each `messages!` and `impl Lang` block in `file`.
fn lang_blocks(file: &File) -> Vec<&str> {
    let opens_block = |line: &str| {
        line.ends_with("messages! {") || line == "impl Lang {" || line.ends_with("::Lang {")
    };
    let items = file.code.split("\n}\n");
    let blocks = items.filter_map(|item| {
        let first = item.lines().find(|line| !line.starts_with(' ') && opens_block(line))?;
        Some(item.split_once(first)?.1)
    });
    blocks.collect()
}

/// The methods of `Lang` that `file` defines.
fn messages_defined(file: &File) -> Vec<&str> {
    let lines = lang_blocks(file).into_iter().flat_map(str::lines);
    let headings = lines.filter(|line| !line.starts_with("     ")).map(tokens);
    let names = headings.filter_map(|heading| match heading[..] {
        [name, "(", ..] if name != "pub" => Some(name),
        _ => heading.into_iter().skip_while(|&token| token != "fn").nth(1),
    });
    names.collect()
}

/// The methods of `Lang` that `file` calls.
fn messages_used(file: &File) -> Vec<&str> {
    let mut names = Vec::new();
    for call in tokens(&file.code).windows(5) {
        if let [.., "lang", ".", name, "("]
        | ["lang", "(", ")", ".", name]
        | [.., "Lang", "::", name] = *call
        {
            names.push(name);
        }
    }
    for call in lang_blocks(file).into_iter().flat_map(tokens).collect::<Vec<_>>().windows(4) {
        if let ["self", ".", name, "("] = *call {
            names.push(name);
        }
    }
    names
}

/// A message is a method of `Lang`, so calling it needs no import.
#[test]
fn a_message_is_used_only_in_its_own_layer_or_above() {
    let files = files();
    let mut homes = BTreeMap::new();
    for file in &files {
        homes.extend(messages_defined(file).into_iter().map(|name| (name, file)));
    }
    assert!(homes.len() > 100, "the messages were not found");

    let mut faults = BTreeSet::new();
    for file in &files {
        for name in messages_used(file) {
            if let Some(home) = homes.get(name)
                && !may_use(&file.module, &home.module)
            {
                faults.insert(format!("{}: {name}, of {}", file.name, home.name));
            }
        }
    }
    assert_none("messages from above or from beside", faults);
}

/// The shortest way from the file `start` back to itself, if there is one.
fn cycle<'a>(start: &'a str, uses: &BTreeMap<&str, BTreeSet<&'a str>>) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for &next in &uses[way[way.len() - 1]] {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            } else if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

/// A file uses the one that defines a name, and not the `mod.rs` that re-exports it.
#[test]
fn no_files_use_each_other_in_a_cycle() {
    let files = files();
    let mut uses = BTreeMap::new();
    for file in &files {
        let paths = BTreeSet::from_iter(&file.uses);
        let definers = paths.into_iter().filter_map(|path| file.definer(path, &files));
        let others = definers.map(|other| other.name.as_str()).filter(|&name| name != file.name);
        uses.insert(file.name.as_str(), others.collect::<BTreeSet<_>>());
    }
    assert!(uses["snakes/cells.rs"].contains("engine/cell.rs"), "the imports were not followed");

    let cycles = uses.keys().filter_map(|file| cycle(file, &uses));
    assert_none("cycles", cycles.map(|cycle| cycle.join(" -> ")).collect());
}

/// Whether a word of `line`, or a part of one in `snake_case` or `CamelCase`, is a game's name.
fn names_a_game(line: &str) -> bool {
    let mut spaced = String::new();
    for (previous, letter) in " ".chars().chain(line.chars()).zip(line.chars()) {
        if previous.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphabetic()).any(|word| GAME_NAMES.contains(&word))
}

#[test]
fn the_engine_and_the_shell_name_no_game() {
    let mut faults = BTreeSet::new();
    for file in files() {
        if file.module.first().is_some_and(|layer| !MAY_NAME_A_GAME.contains(&layer.as_str())) {
            let lines = file.code.lines().filter(|line| names_a_game(line));
            faults.extend(lines.map(|line| format!("{}: {}", file.name, line.trim())));
        }
    }
    assert_none("lines that name a game", faults);
}

#[test]
fn both_games_have_the_same_file_names() {
    assert_eq!(entries(&src().join("games/snakes")), entries(&src().join("games/mines")));
}
