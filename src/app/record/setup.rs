//! Everything that is needed to start a game: its players, its seed and its own options.

use std::ops::RangeInclusive;

use super::error::RecordProblem;
use crate::app::text::{Lang, Localized, english_errors, messages, printable};
use crate::engine::{Name, Seed, is_blank};

/// The key of the option that names a timed level. A win counts for that level's best times.
pub(crate) const TIMED_LEVEL: &str = "timed";
/// The key of the option that marks a practice game, which is not ranked.
const PRACTICE: &str = "practice-game";

/// A player in a [`Setup`]: a person or the computer, with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// A person at the keyboard.
    Person(Name),
    /// The game's own [computer player](super::Recordable::computer).
    Computer(Name),
}

impl Entrant {
    /// Returns the player's name.
    pub fn name(&self) -> &Name {
        let (Self::Person(name) | Self::Computer(name)) = self;
        name
    }
}

/// Everything that is needed to start a game: the players, the seed and the options.
///
/// The header of a record stores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) seed: Seed,
    entrants: Vec<Entrant>,
    pub(super) options: Vec<(String, String)>,
    stalled: bool,
}

impl Setup {
    /// Creates a setup with no options. The `seed` decides everything that is random in the game.
    pub fn new(seed: Seed, entrants: Vec<Entrant>) -> Self {
        Self { seed, entrants, options: Vec::new(), stalled: false }
    }

    /// Adds a custom option. The `key` should be one word, and the `value` one line.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        let key = printable(key).replace(char::is_whitespace, "-");
        self.options.push((key, printable(value.to_string().trim())));
        self
    }

    /// Makes a win count for the best times of `level`, which must be one of the game's
    /// [timed levels](crate::console::ConsoleGame::timed_levels).
    pub fn timed_at(self, level: &str) -> Self {
        self.with(TIMED_LEVEL, level)
    }

    /// Returns the level whose best times a win counts for, if there is one.
    pub(crate) fn timed_level(&self) -> Option<&str> {
        self.get(TIMED_LEVEL).filter(|_| !self.is_practice())
    }

    pub(crate) fn for_practice(self, is_practice: bool) -> Self {
        let setup = self.without(PRACTICE);
        if is_practice { setup.with(PRACTICE, "") } else { setup }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.get(PRACTICE).is_some()
    }

    pub(crate) fn without(mut self, key: &str) -> Self {
        self.options.retain(|(name, _)| name != key);
        self
    }

    /// Returns a setup with the same players and options, and a new `seed`.
    pub(crate) fn reseeded(&self, seed: Seed) -> Self {
        Self { seed, stalled: false, ..self.clone() }
    }

    /// Returns the seed, which decides everything that is random in the game.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns the players, in seat order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Returns `true` if the game [stalled](crate::Status::Stalled) and is being resumed.
    ///
    /// The game is then set up again and its steps are repeated. This time it must not stall.
    pub fn has_stalled(&self) -> bool {
        self.stalled
    }

    pub(super) fn after_stall(&self) -> Self {
        Self { stalled: true, ..self.clone() }
    }

    /// Returns the value of the option `key`, or `None` if there is no such option.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.options.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Returns the value of the option `key`, converted by the callback `parse`.
    ///
    /// Returns an error if the option is missing, or if `parse` returns `None`.
    pub fn parse<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SetupError> {
        let value = self.get(key).ok_or_else(|| SetupError::missing(key))?;
        parse(value).ok_or_else(|| SetupError::worded(key, |lang| lang.option_invalid(key)))
    }

    /// Returns an error for any option that is not `known`, so that a mistyped line is noticed.
    pub(crate) fn allow_only(&self, known: &[&str]) -> Result<(), SetupError> {
        for (key, _) in &self.options {
            if key != PRACTICE && !known.contains(&key.as_str()) {
                return Err(SetupError::about(key, &RecordProblem::InvalidLine));
            }
        }
        Ok(())
    }

    /// Checks that the number of players is in `seats`, and that their names are all different.
    pub(crate) fn check_entrants(&self, seats: RangeInclusive<usize>) -> Result<(), SetupError> {
        let given = self.entrants.len();
        if !seats.contains(&given) {
            return Err(SetupError::worded("player", |lang| lang.wrong_seats(given, &seats)));
        }
        for (seat, entrant) in self.entrants.iter().enumerate() {
            let name = entrant.name();
            if self.entrants[..seat].iter().any(|earlier| names_clash(earlier.name(), name)) {
                return Err(SetupError::worded("player", |lang| lang.name_taken(name)));
            }
        }
        Ok(())
    }
}

/// Two names that differ only in blank characters cannot be typed in, but an old record may have
/// them. So such names clash only if they are spelled exactly alike.
fn names_clash(a: &Name, b: &Name) -> bool {
    let has_blank = |name: &Name| name.as_str().contains(is_blank);
    if has_blank(a) || has_blank(b) { a.as_str() == b.as_str() } else { a == b }
}

/// The error for a [`Setup`] that does not describe a valid game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError {
    pub(super) key: String,
    spanish: String,
    english: String,
}

impl SetupError {
    /// Creates an error with the text of `cause`, in both languages.
    pub fn new(cause: &dyn Localized) -> Self {
        Self::about("game", cause)
    }

    /// Creates an error about the option `key`, so that a record's error can point to that line.
    pub(crate) fn about(key: &str, cause: &dyn Localized) -> Self {
        Self::worded(key, |lang| cause.text(lang))
    }

    pub(super) fn missing(key: &str) -> Self {
        Self::worded(key, |lang| lang.option_missing(key))
    }

    pub(super) fn worded(key: &str, words: impl Fn(Lang) -> String) -> Self {
        Self { key: key.to_owned(), spanish: words(Lang::Es), english: words(Lang::En) }
    }

    pub(super) fn no_computer() -> Self {
        Self::worded("computer", Lang::no_computer_player)
    }
}

impl Localized for SetupError {
    fn text(&self, lang: Lang) -> String {
        lang.pick(&self.spanish, &self.english).clone()
    }
}

english_errors!(SetupError);

messages! {
    name_taken(name: &Name) {
        es: "dos jugadores no pueden llamarse «{name}»",
        en: "two players cannot share the name '{name}'",
    }
    no_computer_player() {
        es: "la computadora no sabe jugar a este juego",
        en: "the computer cannot play this game",
    }
    option_missing(key: &str) { es: "falta la línea «{key}»", en: "the '{key}' line is missing", }
    option_invalid(key: &str) { es: "el valor de «{key}» no se entiende", en: "the value of '{key}' makes no sense", }
}
