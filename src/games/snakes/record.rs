//! Snakes and Ladders as text.

use std::ops::RangeInclusive;

use crate::engine::{Computer, Die, Face, FairDie, Name, Player, RealDie, ScriptedDie, Seed};
use crate::record::{Entrant, Recordable, Setup, SetupError};
use crate::snakes::{BoardPlan, Finish, Jump, JumpKind, Rules, Snakes, SnakesBoard, Square};
use crate::text::{Lang, Localized, from_word};

/// Which die a game uses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dice {
    #[default]
    Fair,
    Real,
    Script(Vec<Face>),
}

impl Dice {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "fair" => Some(Self::Fair),
            "ask" => Some(Self::Real),
            script => parse_faces(script).map(Self::Script),
        }
    }

    pub(crate) fn word(&self) -> String {
        match self {
            Self::Fair => "fair".to_owned(),
            Self::Real => "ask".to_owned(),
            Self::Script(faces) => faces.iter().map(Face::to_string).collect::<Vec<_>>().join(","),
        }
    }
}

/// One or more faces, as in `3,6,2`.
pub(crate) fn parse_faces(text: &str) -> Option<Vec<Face>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let faces: Vec<_> = words.map(|word| Face::new(word.parse().ok()?)).collect::<Option<_>>()?;
    (!faces.is_empty()).then_some(faces)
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
    let plan = board.plan();
    let jumps = |kind| {
        let of_kind = plan.jumps.iter().filter(|jump| jump.kind == kind);
        of_kind.map(|jump| format!("{}-{}", jump.from, jump.to)).collect::<Vec<_>>().join(" ")
    };
    Setup::new(seed, entrants)
        .with("finish", finish_word(rules.finish))
        .with("sixes", rules.sixes)
        .with("dice", dice.word())
        .with("board", format!("{}-{}", plan.start, plan.goal))
        .with("snakes", jumps(JumpKind::Snake))
        .with("ladders", jumps(JumpKind::Ladder))
}

fn parse_pair(text: &str) -> Option<(Square, Square)> {
    let (from, to) = text.split_once('-')?;
    Some((Square(from.parse().ok()?), Square(to.parse().ok()?)))
}

fn read_board(setup: &Setup) -> Result<SnakesBoard, SetupError> {
    let (start, goal) = setup.parse("board", parse_pair)?;
    let mut plan = BoardPlan { start, goal, jumps: Vec::new() };
    // Checked after each option, so that a fault is blamed on the line that brought it.
    let mut board =
        SnakesBoard::new(&plan).map_err(|faults| SetupError::about("board", &faults))?;
    for (key, kind) in [("snakes", JumpKind::Snake), ("ladders", JumpKind::Ladder)] {
        let pairs: Vec<_> =
            setup.parse(key, |text| text.split_whitespace().map(parse_pair).collect())?;
        plan.jumps.extend(pairs.into_iter().map(|(from, to)| Jump { kind, from, to }));
        board = SnakesBoard::new(&plan).map_err(|faults| SetupError::about(key, &faults))?;
    }
    Ok(board)
}

impl Recordable for Snakes {
    const ID: &'static str = "snakes";
    const SEATS: RangeInclusive<usize> = 2..=Self::MAX_PLAYERS;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        setup.allow_only(&["finish", "sixes", "dice", "board", "snakes", "ladders"])?;
        let rules = Rules {
            finish: setup.parse("finish", |text| from_word(&Finish::ALL, finish_word, text))?,
            sixes: setup.parse("sixes", |text| text.parse().ok())?,
        };
        let die: Box<dyn Die> = match setup.parse("dice", Dice::parse)? {
            Dice::Fair => Box::new(FairDie::new(setup.seed())),
            Dice::Real => Box::new(RealDie),
            Dice::Script(faces) if setup.has_stalled() => {
                Box::new(ScriptedDie::new(faces).then(FairDie::new(setup.seed())))
            }
            Dice::Script(faces) => Box::new(ScriptedDie::new(faces)),
        };
        Self::new(read_board(setup)?, rules, setup.entrants().len(), die)
            .map_err(|error| SetupError::about("board", &error))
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

impl Localized for Dice {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Fair => lang.pick("el de la computadora", "the computer's"),
            Self::Real => lang
                .pick("uno de verdad, escribiendo lo que sale", "a real one, typing what it shows"),
            Self::Script(_) => lang.pick("tiradas preparadas", "scripted rolls"),
        }
        .to_owned()
    }
}
