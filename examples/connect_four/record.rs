//! The game as text, with its one option.

use std::ops::RangeInclusive;

use ludoteca::record::{GameOption, Recordable, Setup, SetupError};
use ludoteca::{Computer, Lang, Name, Player};

use super::rules::{Column, ConnectFour, USUAL_COLUMNS};

impl Recordable for ConnectFour {
    const ID: &'static str = "connect-four";
    const SEATS: RangeInclusive<usize> = 2..=2;

    // This one line gives `--columns`, an entry in the menu and a line in the record.
    fn options(lang: Lang) -> Vec<GameOption> {
        vec![GameOption::number("columns", lang.pick("Columnas", "Columns"), 4..=20, USUAL_COLUMNS)]
    }

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        setup.parse("columns", |text| text.parse().ok()).map(Self::new)
    }

    fn write_move(column: &Column) -> String {
        format!("drop {}", column.0 + 1)
    }

    fn read_move(text: &str) -> Option<Column> {
        Column::parse(text.strip_prefix("drop ")?)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }
}
