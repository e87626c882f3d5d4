//! The boards and maps of the `boards` folder, which are compiled into the program.

use super::lines::without_case_or_accents;
use crate::app::io::Source;
use crate::app::text::Lang;

/// A board or a map that comes with the program.
#[derive(Debug)]
pub struct BuiltIn {
    /// In Spanish and in English.
    name: (&'static str, &'static str),
    /// In Spanish and in English.
    description: (&'static str, &'static str),
    text: &'static str,
}

static BOARDS: [BuiltIn; 3] = [
    BuiltIn {
        name: ("ejercicio", "exercise"),
        description: ("el tablero original, de 64 casillas", "the original board, with 64 squares"),
        text: include_str!("../../../boards/exercise.txt"),
    },
    BuiltIn {
        name: ("clásico", "classic"),
        description: (
            "el de toda la vida, de 100 casillas",
            "the traditional one, with 100 squares",
        ),
        text: include_str!("../../../boards/classic.txt"),
    },
    BuiltIn {
        name: ("infantil", "kids"),
        description: (
            "para los más pequeños, de 24 casillas",
            "for small children, with 24 squares",
        ),
        text: include_str!("../../../boards/kids.txt"),
    },
];

static MAPS: [BuiltIn; 4] = [
    BuiltIn {
        name: ("ejercicio", "exercise"),
        description: (
            "10×10, como el ejemplo del ejercicio: empieza por [03:09]",
            "10×10, like the exercise's example: begin at [03:09]",
        ),
        text: include_str!("../../../boards/maps/exercise.txt"),
    },
    BuiltIn {
        name: ("primero", "first"),
        description: (
            "5×5, para aprender: empieza por [01:05]",
            "5×5, to learn on: begin at [01:05]",
        ),
        text: include_str!("../../../boards/maps/first.txt"),
    },
    BuiltIn {
        name: ("islas", "islands"),
        description: (
            "9×12, islas en mar abierto: empieza por [05:06]",
            "9×12, islands in an open sea: begin at [05:06]",
        ),
        text: include_str!("../../../boards/maps/islands.txt"),
    },
    BuiltIn {
        name: ("corazón", "heart"),
        description: (
            "9×11, con un dibujo escondido: empieza por [01:01]",
            "9×11, with a hidden picture: begin at [01:01]",
        ),
        text: include_str!("../../../boards/maps/heart.txt"),
    },
];

impl BuiltIn {
    /// Returns the built-in Snakes and Ladders boards. The first is the exercise's board.
    pub fn boards() -> &'static [Self] {
        &BOARDS
    }

    /// Returns the built-in Minesweeper maps.
    pub fn maps() -> &'static [Self] {
        &MAPS
    }

    /// Finds a built-in board by its Spanish or English name.
    ///
    /// The search ignores case, accents and a final `.txt`.
    pub fn board(name: &str) -> Option<&'static Self> {
        Self::find(&BOARDS, name)
    }

    /// Finds a built-in map by its Spanish or English name.
    ///
    /// The search ignores case, accents and a final `.txt`.
    pub fn map(name: &str) -> Option<&'static Self> {
        Self::find(&MAPS, name)
    }

    fn find(list: &'static [Self], name: &str) -> Option<&'static Self> {
        let name = without_case_or_accents(name.trim());
        let name = name.strip_suffix(".txt").unwrap_or(&name);
        list.iter().find(|item| {
            name == without_case_or_accents(item.name_in(Lang::Es)) || name == item.name()
        })
    }

    /// Returns the English name, which is also the name of the file without `.txt`.
    pub fn name(&self) -> &'static str {
        self.name_in(Lang::En)
    }

    /// Returns the name in `lang`.
    pub fn name_in(&self, lang: Lang) -> &'static str {
        let (spanish, english) = self.name;
        lang.pick(spanish, english)
    }

    /// Returns a short description in `lang`, for a menu.
    pub fn description(&self, lang: Lang) -> String {
        let (spanish, english) = self.description;
        lang.pick(spanish, english).to_owned()
    }

    /// Returns the text of the file, to pass to [`read_board`](super::read_board) or
    /// [`read_map`](super::read_map).
    pub fn source(&self) -> Source {
        Source::from_text(self.name(), self.text)
    }
}
