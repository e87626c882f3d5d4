//! Boards, rolls and odds as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::lines::{describe_custom, narrate, with_names};
use super::report::Report;
use crate::app::analysis::win_chances;
use crate::app::files::special::{cell_name, is_zigzag, named_squares, unusual_grid};
use crate::app::screen::Scene;
use crate::app::text::{Lang, Localized};
use crate::engine::{Board, Status};
use crate::snakes::CustomHappening::{Asked, BadQuestion, Endless};
use crate::snakes::{CustomEvent, CustomMove, Happening, JumpKind, Race, SnakesBoard, Square};

#[derive(Serialize)]
pub(crate) struct BoardJson {
    start: u16,
    #[serde(rename = "final")]
    goal: u16,
    snakes: Vec<[u16; 2]>,
    ladders: Vec<[u16; 2]>,
    /// Rows and columns, unless the grid is the default square one.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<[usize; 2]>,
    /// The row and the column of each square, unless they zigzag.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<[usize; 2]>>,
    /// A variant's custom cells: the square and the name of each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(u16, String)>,
}

impl From<&SnakesBoard> for BoardJson {
    fn from(board: &SnakesBoard) -> Self {
        let plan = board.plan();
        let pairs = |kind| {
            let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
            jumps.map(|jump| [jump.from.0, jump.to.0]).collect()
        };
        let snakes = pairs(JumpKind::Snake);
        let ladders = pairs(JumpKind::Ladder);
        let grid = unusual_grid(board).map(|size| [size.rows, size.cols]);
        let path = (!is_zigzag(board))
            .then(|| board.path().iter().map(|at| [at.row + 1, at.col + 1]).collect());
        let cells = named_squares(board)
            .iter()
            .map(|(square, cell)| (square.0, cell_name(&cell.saved_name())))
            .collect();
        Self { start: plan.start.0, goal: plan.goal.0, snakes, ladders, grid, path, cells }
    }
}

/// A figure that cannot be calculated exactly is `null`, and one of the `notes` says why.
#[derive(Serialize)]
pub(crate) struct OddsJson {
    mean_turns: f64,
    sd_turns: f64,
    median_turns: Option<Value>,
    mode_turns: Option<u64>,
    min_turns: usize,
    win_chances: Option<Vec<f64>>,
    game_rounds: Option<f64>,
    game_turns: Option<f64>,
    shortest_win: Vec<u8>,
    jumps: Vec<JumpJson>,
    visits: Vec<f64>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct JumpJson {
    from: u16,
    to: u16,
    taken: f64,
}

impl OddsJson {
    pub(crate) fn new(report: &Report, lang: Lang) -> Self {
        /// Above this, a median is as precise as the mean, but its last digits are not certain.
        const EXACT_BELOW: f64 = 1e9;
        let Report { board, odds, contest, shortest, .. } = report;
        let turns_json =
            |turns| if turns < EXACT_BELOW { json!(turns as u64) } else { json!(turns) };
        let jumps = board.plan().jumps.into_iter().map(|jump| JumpJson {
            from: jump.from.0,
            to: jump.to.0,
            taken: odds.visits(jump.from),
        });
        Self {
            mean_turns: odds.mean_turns(),
            sd_turns: odds.sd_turns(),
            median_turns: odds.median_turns().map(turns_json),
            mode_turns: odds.mode_turns(),
            min_turns: shortest.turns.len(),
            win_chances: contest.as_ref().map(|contest| contest.win_chances.clone()),
            game_rounds: contest.as_ref().map(|contest| contest.mean_rounds),
            game_turns: contest.as_ref().map(|contest| contest.mean_turns),
            shortest_win: shortest.turns.iter().flatten().map(|face| face.pips()).collect(),
            jumps: jumps.collect(),
            visits: (1..=board.goal().0).map(|square| odds.visits(Square(square))).collect(),
            notes: report.notes(lang),
        }
    }
}

#[derive(Serialize)]
struct RollJson<'a> {
    player: &'a str,
    /// A move has either a `roll` or, if it answers a cell's question, an `answer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<usize>,
    from: u16,
    to: u16,
    winner: Option<&'a str>,
    #[serde(flatten)]
    custom: Option<CustomCellJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The extra fields of a roll in which a custom cell did something.
#[derive(Serialize)]
struct CustomCellJson<'a> {
    narration: String,
    /// Where every token rests, by seat.
    squares: Vec<u16>,
    /// The players who lose a turn before the next roll.
    lost_turns: Vec<&'a str>,
    drawn: bool,
}

/// Converts one move to JSON. The first of its `events` is the roll, and the rest are lost turns.
pub(super) fn roll_json<'a>(
    race: &Race,
    status: Status,
    events: &[CustomEvent],
    scene: &'a Scene,
) -> Option<impl Serialize + use<'a>> {
    let (event, lost_turns) = events.split_first()?;
    let (roll, answer) = match event.mv? {
        CustomMove::Roll(face) => (Some(face.pips()), None),
        CustomMove::Answer(index) => (None, Some(index + 1)),
    };
    // A question and a fault have keys of their own.
    let is_custom = |happening: &Happening| match happening {
        Happening::Custom(Asked(_) | Endless | BadQuestion) => false,
        Happening::Custom(_) => true,
        _ => false,
    };
    let custom_cell_acted =
        answer.is_some() || !lost_turns.is_empty() || event.rolled.happenings.iter().any(is_custom);
    let custom = custom_cell_acted.then(|| CustomCellJson {
        narration: narrate(event, scene),
        squares: race.tokens().iter().map(|token| token.square.0).collect(),
        lost_turns: lost_turns.iter().map(|lost| scene.name(lost.seat)).collect(),
        drawn: status == Status::Drawn,
    });
    Some(RollJson {
        player: scene.name(event.seat),
        roll,
        answer,
        from: event.from.0,
        to: event.rolled.token.square.0,
        winner: (status == Status::Won(race.turn())).then(|| scene.name(race.turn())),
        custom,
        error: race.custom.fault.as_ref().map(|fault| describe_custom(fault, event, scene)),
    })
}

#[derive(Serialize)]
pub(super) struct QuestionJson {
    question: String,
    answers: Vec<String>,
}

/// Converts the question that the current player must answer to JSON, if there is one.
pub(super) fn question_json(race: &Race, scene: &Scene) -> Option<QuestionJson> {
    let question = race.question()?;
    let text = |words| with_names(words, race.turn(), scene);
    Some(QuestionJson {
        question: text(&question.text),
        answers: question.answers.iter().map(text).collect(),
    })
}

pub(super) fn chances_json(race: &Race, lang: Lang) -> Value {
    match win_chances(race) {
        Ok(chances) => json!({ "win_chances": chances }),
        Err(error) => json!({ "win_chances": null, "notes": [lang.sentence(&error.text(lang))] }),
    }
}
