//! The boards and maps of the `boards` folder, embedded so that they are there in any folder.

use super::Source;
use super::lines::folded;
use crate::shell::text::Lang;

/// A board or a map that comes with the program.
#[derive(Debug)]
pub struct BuiltIn {
    english: &'static str,
    spanish: &'static str,
    describe: fn(Lang) -> String,
    text: &'static str,
}

macro_rules! built_in {
    ($folder:literal, $english:literal, $spanish:literal, $description:ident) => {
        BuiltIn {
            english: $english,
            spanish: $spanish,
            describe: Lang::$description,
            text: include_str!(concat!("../../", $folder, "/", $english, ".txt")),
        }
    };
}

static BOARDS: [BuiltIn; 3] = [
    built_in!("boards", "exercise", "ejercicio", about_exercise_board),
    built_in!("boards", "classic", "clasico", about_classic_board),
    built_in!("boards", "kids", "infantil", about_kids_board),
];

static MAPS: [BuiltIn; 4] = [
    built_in!("boards/maps", "exercise", "ejercicio", about_exercise_map),
    built_in!("boards/maps", "first", "primero", about_first_map),
    built_in!("boards/maps", "islands", "islas", about_islands_map),
    built_in!("boards/maps", "heart", "corazon", about_heart_map),
];

impl BuiltIn {
    /// The Snakes and Ladders boards. The exercise's is the first.
    pub fn boards() -> &'static [Self] {
        &BOARDS
    }

    /// The Minesweeper maps.
    pub fn maps() -> &'static [Self] {
        &MAPS
    }

    /// The board called `name` in either language, whatever its case, accents or `.txt`.
    pub fn board(name: &str) -> Option<&'static Self> {
        Self::find(&BOARDS, name)
    }

    /// The map called `name` in either language, whatever its case, accents or `.txt`.
    pub fn map(name: &str) -> Option<&'static Self> {
        Self::find(&MAPS, name)
    }

    fn find(among: &'static [Self], name: &str) -> Option<&'static Self> {
        let name = folded(name.trim());
        let name = name.strip_suffix(".txt").unwrap_or(&name);
        among.iter().find(|built_in| name == built_in.english || name == built_in.spanish)
    }

    /// Its English name, which is also its file's.
    pub fn name(&self) -> &'static str {
        self.english
    }

    /// Its name in `lang`.
    pub fn name_in(&self, lang: Lang) -> &'static str {
        lang.pick(self.spanish, self.english)
    }

    /// A few words about it, for a menu.
    pub fn description(&self, lang: Lang) -> String {
        (self.describe)(lang)
    }

    /// Its file, ready for a reader.
    pub fn source(&self) -> Source {
        Source::from_text(self.english, self.text)
    }
}
