//! What `ludoteca check mines` demands of a student's program.

mod generating;
mod playing;
mod rows;
mod scenario;
mod words;

use self::generating::{mine_count, numbers, random, size};
use self::playing::{explode, flood, open_number, win};
use crate::app::check::{Exercise, Rule};
use crate::mines::Minesweeper;
use crate::shell::record::Recordable;
use crate::shell::text::Lang;
use crate::shell::view::ConsoleGame;

pub(crate) const EXERCISE: Exercise = Exercise {
    id: Minesweeper::ID,
    title: Minesweeper::title,
    rules: &[
        Rule { name: "size", rests_on: &[], demand: Lang::demand_size, test: size },
        Rule {
            name: "mine-count",
            rests_on: &["size"],
            demand: Lang::demand_mine_count,
            test: mine_count,
        },
        Rule {
            name: "numbers",
            rests_on: &["mine-count"],
            demand: Lang::demand_numbers,
            test: numbers,
        },
        Rule {
            name: "random",
            rests_on: &["mine-count"],
            demand: Lang::demand_random,
            test: random,
        },
        Rule {
            name: "open-number",
            rests_on: &[],
            demand: Lang::demand_open_number,
            test: open_number,
        },
        Rule { name: "flood", rests_on: &["open-number"], demand: Lang::demand_flood, test: flood },
        Rule {
            name: "explode",
            rests_on: &["open-number"],
            demand: Lang::demand_explode,
            test: explode,
        },
        Rule { name: "win", rests_on: &["open-number"], demand: Lang::demand_clear, test: win },
    ],
};
