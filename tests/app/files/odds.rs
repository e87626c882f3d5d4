//! The odds as JSON.

use ludoteca::analysis::Odds;
use ludoteca::files::write_odds_json;

use crate::files::load_position;

#[test]
fn every_chance_reads_back_as_the_same_number() {
    let field = load_position("6x4x7\nHHHHHH\nH2H3HH\nHH2HHH\nHHHHF1", None).unwrap().value;
    let odds = Odds::of(&field).unwrap();
    let mut line = String::from("before ");
    write_odds_json(&odds, &mut line);

    let rows = line.strip_prefix(r#"before {"exact":true,"odds":[["#).unwrap();
    let rows = rows.strip_suffix("]]}").unwrap().split("],[");
    let read = |row: &str| row.split(',').map(|cell| cell.parse().ok()).collect::<Vec<_>>();
    let chances: Vec<_> = field.size().positions().map(|at| odds.chance(at)).collect();
    assert_eq!(rows.map(read).collect::<Vec<_>>(), chances.chunks(6).collect::<Vec<_>>());
}
