//! How a record stores the setup and the moves of Snakes and Ladders.

use std::ops::RangeInclusive;

use super::variant::Variant;
use crate::app::analysis::OddsError;
use crate::app::analysis::snakes::nondeterministic_cell;
use crate::app::files::special::{BOARD_KEYS, board_from, board_lines};
use crate::app::record::{Entrant, Recordable, Setup, SetupError};
use crate::app::text::{Lang, Localized, from_word};
use crate::engine::{Computer, Die, Face, FairDie, Game, Name, Player, RealDie, ScriptedDie, Seed};
use crate::snakes::{CustomMove, CustomSnakes, Finish, Rules, Snakes, SnakesBoard, StartError};

/// Which die a game uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Fair,
    /// A variant's own die.
    Custom,
    Real,
    Script(Vec<Face>),
}

impl Dice {
    /// Returns the die that `variant` uses unless the players choose another.
    pub(super) fn default_of(variant: Variant) -> Self {
        if variant.has_die() { Self::Custom } else { Self::Fair }
    }

    /// Parses the value of `--dice`, for `variant`.
    pub(super) fn parse(text: &str, variant: Variant) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "fair" => Some(Self::Fair),
            "custom" if variant.has_die() => Some(Self::Custom),
            "ask" => Some(Self::Real),
            script => parse_faces(script).map(Self::Script),
        }
    }

    /// Returns the text that [`parse`](Self::parse) accepts for this value.
    pub(crate) fn word(&self) -> String {
        match self {
            Self::Fair => "fair".to_owned(),
            Self::Custom => "custom".to_owned(),
            Self::Real => "ask".to_owned(),
            Self::Script(faces) => faces.iter().map(Face::to_string).collect::<Vec<_>>().join(","),
        }
    }
}

/// Parses one or more faces, such as `3,6,2`.
pub(crate) fn parse_faces(text: &str) -> Option<Vec<Face>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let faces: Vec<_> = words.map(|word| Face::new(word.parse().ok()?)).collect::<Option<_>>()?;
    if faces.is_empty() { None } else { Some(faces) }
}

pub(crate) fn finish_word(finish: Finish) -> &'static str {
    match finish {
        Finish::Reach => "reach",
        Finish::Exact => "exact",
        Finish::Bounce => "bounce",
    }
}

pub(crate) fn snakes_setup(
    seed: Seed,
    entrants: Vec<Entrant>,
    board: &SnakesBoard,
    rules: Rules,
    dice: &Dice,
) -> Setup {
    let mut setup = Setup::new(seed, entrants)
        .with("finish", finish_word(rules.finish))
        .with("sixes", rules.sixes)
        .with("dice", dice.word());
    for (key, value) in board_lines(board) {
        setup = setup.with(key, value);
    }
    setup
}

/// Creates the game that `setup` describes, with the cells and the dice of `variant`.
fn set_up<G>(
    variant: Variant,
    setup: &Setup,
    new_game: impl Fn(SnakesBoard, Rules, usize, Box<dyn Die>) -> Result<G, StartError>,
) -> Result<G, SetupError> {
    setup.allow_only(&[&["finish", "sixes", "dice"][..], &BOARD_KEYS].concat())?;
    let rules = Rules {
        finish: setup.parse("finish", |text| from_word(&Finish::ALL, finish_word, text))?,
        sixes: setup.parse("sixes", |text| text.parse().ok())?,
    };
    let fair_die = Box::new(FairDie::new(setup.seed()));
    let default_die = variant.die(setup.seed()).unwrap_or(fair_die.clone());
    let die: Box<dyn Die> = match setup.parse("dice", |text| Dice::parse(text, variant))? {
        Dice::Fair => fair_die,
        Dice::Custom => default_die,
        Dice::Real => Box::new(RealDie),
        Dice::Script(faces) if setup.has_stalled() => {
            Box::new(ScriptedDie::new(faces).then_boxed(default_die))
        }
        Dice::Script(faces) => Box::new(ScriptedDie::new(faces)),
    };
    let board = board_from(|key| setup.get(key), &variant.known_squares())
        .map_err(|(key, problem)| SetupError::about(key, &problem))?;
    new_game(variant.applied_to(board), rules, setup.entrants().len(), die)
        .map_err(|error| SetupError::about("board", &error))
}

/// Creates the game of `variant` that `setup` describes.
pub(super) fn set_up_variant(variant: Variant, setup: &Setup) -> Result<CustomSnakes, SetupError> {
    let game = set_up(variant, setup, CustomSnakes::new)?;
    // With such a cell, the record would give a different game each time it was read.
    match nondeterministic_cell(game.view().board()) {
        Some(square) => Err(SetupError::about("cells", &OddsError::Unsteady(square))),
        None => Ok(game),
    }
}

impl Recordable for Snakes {
    const ID: &'static str = "snakes";
    const SEATS: RangeInclusive<usize> = 2..=Self::MAX_PLAYERS;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        set_up(Variant::EXERCISE, setup, Self::new)
    }

    fn write_move(face: &Face) -> String {
        format!("roll {face}")
    }

    fn read_move(text: &str) -> Option<Face> {
        Face::new(text.strip_prefix("roll ")?.trim().parse().ok()?)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }
}

/// A variant replaces the id and `set_up` with its own.
impl Recordable for CustomSnakes {
    const ID: &'static str = "custom-snakes";
    const SEATS: RangeInclusive<usize> = Snakes::SEATS;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        set_up(Variant::EXERCISE, setup, Self::new)
    }

    fn write_move(mv: &CustomMove) -> String {
        match mv {
            CustomMove::Roll(face) => Snakes::write_move(face),
            CustomMove::Answer(index) => format!("answer {}", index + 1),
        }
    }

    fn read_move(text: &str) -> Option<CustomMove> {
        match text.strip_prefix("answer ") {
            Some(number) => {
                let number: usize = number.trim().parse().ok()?;
                Some(CustomMove::Answer(number.checked_sub(1)?))
            }
            None => Snakes::read_move(text).map(CustomMove::Roll),
        }
    }

    /// A record may also store the second answer to a question as `roll 2`.
    fn read_next_move(&self, text: &str) -> Option<CustomMove> {
        match (Self::read_move(text)?, self.view().question()) {
            (CustomMove::Roll(face), Some(_)) => {
                Some(CustomMove::Answer(usize::from(face.pips()) - 1))
            }
            (mv, _) => Some(mv),
        }
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }
}

impl Localized for Dice {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Fair => lang.pick("el de la computadora", "the computer's"),
            Self::Custom => lang.pick("el de este juego", "this game's own"),
            Self::Real => lang
                .pick("uno de verdad, escribiendo lo que sale", "a real one, typing what it shows"),
            Self::Script(_) => lang.pick("tiradas preparadas", "scripted rolls"),
        }
        .to_owned()
    }
}
