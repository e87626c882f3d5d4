//! Other people's files, in the folder that `LUDOTECA_CASES` names.

use std::path::PathBuf;
use std::{env, fs};

use ludoteca::analysis::Difficulty;
use ludoteca::files::{Positions, Source, read_board, read_map};
use ludoteca::mines::MineBoard;
use ludoteca::snakes::{Rules, SnakesBoard};
use ludoteca::{Board, Lang, Matrix, Size};

use crate::files::program::check_table;
use crate::files::{assert_refused, maps, picture, said, summary};

fn folder(name: &str) -> PathBuf {
    let Some(cases) = env::var_os("LUDOTECA_CASES") else { panic!("LUDOTECA_CASES is not set") };
    PathBuf::from(cases).join(name)
}

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn every_table_of_expected_outcomes_holds() {
    let folders = fs::read_dir(folder("")).unwrap().map(|entry| entry.unwrap().path());
    let tables: Vec<_> = folders.filter(|path| path.join("expected.tsv").exists()).collect();
    assert!(tables.len() >= 3, "{tables:?}");
    for table in tables {
        check_table(&table);
    }
}

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn students_boards_give_their_stated_results() {
    let folder = folder("boards");
    let read = |name| read_board(&Source::from_path(&folder.join(name))?, Rules::default());
    for (name, expected) in [
        ("exercise.txt", summary(&SnakesBoard::exercise()).as_str()),
        ("trailing-bar.txt", "1-64 8>39 31>3 41>22"),
        ("missing-bar.txt", "1-64 8>39 12>38 31>3"),
        ("column-first.txt", "1-64 2>30 21>16 29>45 51>1 55>30"),
    ] {
        assert_eq!(summary(&read(name).unwrap().value), expected);
        assert_eq!(said(read(name), Lang::En).contains("<column,row>"), name == "column-first.txt");
    }
    let english = "line 3: '<1,5>,<2,3>': the ladder 54→45";
    assert_refused(read("ladder-goes-down.txt"), english, "la escalera 54→45 no sube");
}

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn replays_have_their_recorded_size_mines_3bv_and_openings() {
    let folder = folder("maps");
    let answers = fs::read_to_string(folder.join("answers.tsv")).unwrap();
    assert!(answers.lines().count() > 1);
    for line in answers.lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let loaded = read_map(&Source::from_path(&folder.join(name)).unwrap()).unwrap();
        let (size, mines) = (loaded.value.size(), loaded.value.plan().mines());
        let Difficulty { bbbv, openings, .. } = Difficulty::of(&loaded.value);
        let found = format!("{}\t{}\t{mines}\t{bbbv}\t{openings}", size.cols, size.rows);
        assert_eq!(found, expected, "{name}");
        assert_eq!(loaded.notices, []);
    }
}

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn neighbour_counts_are_those_of_exercism() {
    let folder = folder("maps");
    let json = fs::read(folder.join("exercism-flower-field.json")).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    let rows = |grid: &serde_json::Value, between| {
        let rows: Vec<String> = serde_json::from_value(grid.clone()).unwrap();
        rows.join(between).replace(' ', "O").replace('*', "M")
    };
    let mut playable = 0;
    for case in json["cases"].as_array().unwrap() {
        let garden = rows(&case["input"]["garden"], "\n");
        // A garden with no safe cell is no map.
        if garden.contains('O') {
            assert_eq!(maps(&garden), rows(&case["expected"], "/"));

            let lines: Vec<&[u8]> = garden.lines().map(str::as_bytes).collect();
            let size = Size::new(lines.len(), lines[0].len());
            let is_mine = Matrix::from_fn(size, |at| lines[at.row][at.col] == b'M');
            let built = MineBoard::from_mines(&is_mine).unwrap();
            assert_eq!(picture(&built), rows(&case["expected"], "/"));
            playable += 1;
        }
    }
    assert!(playable > 0);
}

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn the_expert_positions_are_all_read() {
    let folder = folder("positions");
    let positions = Positions::from_path(&folder.join("expert.mine"), None).unwrap();
    let levels: Vec<_> = positions.map(|loaded| loaded.unwrap().value.plan().level()).collect();
    assert_eq!(levels, [Some(ludoteca::mines::Level::Expert); 150]);
}
