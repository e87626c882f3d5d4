//! The odds, against those of another solver.

use std::path::Path;
use std::{env, fs};

use ludoteca::analysis::Odds;

use crate::solver::support::field;

#[test]
#[ignore = "needs the folder of cases that LUDOTECA_CASES names"]
fn expert_positions_match_ms_toollib() {
    let Some(cases) = env::var_os("LUDOTECA_CASES") else { panic!("LUDOTECA_CASES is not set") };
    let read = |name| fs::read_to_string(Path::new(&cases).join("positions").join(name)).unwrap();
    let (positions, answers) = (read("expert.mine"), read("expert.odds"));
    let rows: Vec<_> = positions.lines().filter(|line| line.len() == 30).collect();
    assert_eq!(rows.len(), 16 * answers.lines().count());
    for (rows, answer) in rows.chunks(16).zip(answers.lines()) {
        let field = field(rows, 99);
        let odds = Odds::of(&field).unwrap();
        assert!(odds.is_exact());
        for (at, expected) in field.size().positions().zip(answer.split_whitespace()) {
            if let Some(chance) = odds.chance(at) {
                assert!((chance - expected.parse::<f64>().unwrap()).abs() < 1e-9, "{at} {rows:?}");
            }
        }
    }
}
