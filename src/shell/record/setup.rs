//! All that is needed to begin a game: its players, its seed and its own options.

use std::ops::RangeInclusive;

use crate::engine::{Name, Seed, is_blank};
use crate::shell::text::{Lang, Localized, english_errors, printable};

/// The option that names the level for whose best times a game competes.
pub(crate) const TIMED_LEVEL: &str = "timed";
/// The option of a game whose luck its player has seen before, which counts for nothing.
const PRACTICE: &str = "practice-game";

/// Somebody who is about to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// A person at the keyboard.
    Person(Name),
    /// The game's own [computer player](super::Recordable::computer).
    Computer(Name),
}

impl Entrant {
    /// What they are called.
    pub fn name(&self) -> &Name {
        let (Self::Person(name) | Self::Computer(name)) = self;
        name
    }
}

/// All that is needed to begin a game, and so the head of its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) seed: Seed,
    entrants: Vec<Entrant>,
    pub(super) options: Vec<(String, String)>,
    stalled: bool,
}

impl Setup {
    /// A game for `entrants`, whose chance `seed` fixes.
    pub fn new(seed: Seed, entrants: Vec<Entrant>) -> Self {
        Self { seed, entrants, options: Vec::new(), stalled: false }
    }

    /// Adds an option of the game's own. The `key` is one word, and the `value` one line.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        let key = printable(key).replace(char::is_whitespace, "-");
        self.options.push((key, printable(value.to_string().trim())));
        self
    }

    /// Makes a win compete for the best times of `level`, which is one of the game's
    /// [timed levels](crate::console::ConsoleGame::timed_levels).
    pub fn timed_at(self, level: &str) -> Self {
        self.with(TIMED_LEVEL, level)
    }

    /// The level for whose best times a win competes, if any.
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

    /// The same players and options, for a new game.
    pub(crate) fn reseeded(&self, seed: Seed) -> Self {
        Self { seed, stalled: false, ..self.clone() }
    }

    /// The seed for all of the game's chance.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The players, by seat.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Whether the game once [stalled](crate::Status::Stalled) and was resumed. It is then set up
    /// and played through again, and this time must not stall.
    pub fn has_stalled(&self) -> bool {
        self.stalled
    }

    pub(super) fn after_stall(&self) -> Self {
        Self { stalled: true, ..self.clone() }
    }

    /// The value of the option `key`, if it is there.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.options.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Reads the option `key` with `parse`, failing if it is missing or makes no sense.
    pub fn parse<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SetupError> {
        let value = self.get(key).ok_or_else(|| SetupError::missing(key))?;
        parse(value).ok_or_else(|| SetupError::worded(key, |lang| lang.option_garbled(key)))
    }

    /// Refuses any option but `known`: a mistyped line must not be passed over in silence.
    pub(crate) fn allow_only(&self, known: &[&str]) -> Result<(), SetupError> {
        match self.options.iter().find(|(key, _)| key != PRACTICE && !known.contains(&key.as_str()))
        {
            Some((key, _)) => Err(SetupError::worded(key, Lang::record_garbled)),
            None => Ok(()),
        }
    }

    pub(crate) fn check_entrants(&self, seats: RangeInclusive<usize>) -> Result<(), SetupError> {
        let given = self.entrants.len();
        if !seats.contains(&given) {
            return Err(SetupError::worded("player", |lang| lang.wrong_seats(given, &seats)));
        }
        let names: Vec<_> = self.entrants.iter().map(Entrant::name).collect();
        // Nobody can type in two names that differ only in blanks, but an old record may have them.
        let has_blank = |name: &Name| name.as_str().contains(is_blank);
        let clash = |a: &Name, b: &Name| {
            if has_blank(a) || has_blank(b) { a.as_str() == b.as_str() } else { a == b }
        };
        match (0..given).find(|&seat| names[..seat].iter().any(|other| clash(other, names[seat]))) {
            Some(seat) => Err(SetupError::worded("player", |lang| lang.name_taken(names[seat]))),
            None => Ok(()),
        }
    }
}

/// Why a [`Setup`] gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError {
    pub(super) key: String,
    spanish: String,
    english: String,
}

impl SetupError {
    /// An error that says `cause`.
    pub fn new(cause: &dyn Localized) -> Self {
        Self::about("game", cause)
    }

    /// Blames the option `key`, so that a damaged record can be refused by its line.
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
