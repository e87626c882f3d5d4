//! A whole game: the secret map, and the field that the player sees.

use super::rules::open_cells;
use super::{Action, Event, Field, MapError, MapPlan, MineBoard, MineMatrix, Move, Opening};
use super::{Refusal, Start, Tile, VariantRules};
use crate::engine::{Game, Player, Position, Seed, Session, Status, Table, play};

/// A game of Minesweeper. It has one player, in seat 0.
///
/// In Java: `Buscaminas`.
#[derive(Clone, Debug)]
pub struct Minesweeper {
    map: Map,
    field: Field,
    status: Status,
    loss: Option<Loss>,
    /// What a variant, which is a modified game, changes. In the exercise, nothing.
    pub(crate) variant: Option<VariantRules>,
}

/// The secret map, or what is needed to create it.
#[derive(Clone, Debug)]
enum Map {
    /// The mines will be placed when the player opens the first cell, so that it can be safe.
    Pending { start: Start, seed: Seed, designer: Option<Designer> },
    /// The mines have been placed.
    Ready(MineBoard),
}

/// How the game was lost.
#[derive(Clone, Copy, Debug)]
struct Loss {
    opened: Position,
    mine: Position,
}

/// A function that creates a special map, such as one that can be solved without guessing.
///
/// It receives the first cell that the player opens, and returns `None` if it finds no map. The
/// game takes it as a callback, so that the core does not contain that search.
pub type Designer = fn(MapPlan, Position, Seed) -> Option<MineBoard>;

impl Minesweeper {
    /// Creates a game on a finished map, as in the exercise. The first move can lose.
    pub fn on(board: MineBoard) -> Self {
        let mut field = Field::hidden(board.plan());
        field.neighbours = board.neighbours.clone();
        Self { map: Map::Ready(board), field, status: Status::Turn(0), loss: None, variant: None }
    }

    /// Creates a game whose mines are placed at random when the player opens the first cell.
    pub fn new(plan: MapPlan, start: Start, seed: Seed) -> Self {
        let map = Map::Pending { start, seed, designer: None };
        Self { map, field: Field::hidden(plan), status: Status::Turn(0), loss: None, variant: None }
    }

    /// Creates a game whose map is made by `designer` when the player opens the first cell.
    pub fn designed_by(designer: Designer, plan: MapPlan, seed: Seed) -> Self {
        let map = Map::Pending { start: Start::Opening, seed, designer: Some(designer) };
        Self { map, field: Field::hidden(plan), status: Status::Turn(0), loss: None, variant: None }
    }

    /// Returns the map if the game is over. During the game the map is secret, so it returns `None`.
    pub fn revealed(&self) -> Option<&MineBoard> {
        match &self.map {
            Map::Ready(board) if self.status.is_over() => Some(board),
            _ => None,
        }
    }

    /// Returns the mine that exploded, if the game is lost.
    pub fn exploded(&self) -> Option<Position> {
        self.loss.map(|loss| loss.mine)
    }

    /// Returns the cell that the player chose in the losing move: the mine, or a number next to it.
    pub fn losing_move(&self) -> Option<Position> {
        self.loss.map(|loss| loss.opened)
    }

    /// Returns how the first cell will be protected, or `None` if the mines are already placed.
    pub fn pending_start(&self) -> Option<Start> {
        match self.map {
            Map::Pending { start, .. } => Some(start),
            Map::Ready(_) => None,
        }
    }

    /// Returns the move that opens `at`. If it is the first, this creates the map for it.
    fn opening_move(&self, at: Position, use_designer: bool) -> Result<Move, Refusal> {
        let Map::Pending { start, seed, designer } = self.map else { return Ok(Move::Open(at)) };
        // Check the position first, because creating a map can be slow.
        self.field.cells_to_open(at)?;
        let plan = self.field.plan();
        match designer {
            Some(design) if use_designer => match design(plan, at, seed) {
                Some(board) => Ok(Move::Lay { at, board, designed: true }),
                None => Err(Refusal::NoMap(at)),
            },
            _ => {
                let board = match self.variant {
                    None => MineBoard::random(plan, start, at, seed),
                    Some(variant) => {
                        variant.random_map(plan, start, at, seed).map_err(Refusal::BadMap)?
                    }
                };
                Ok(Move::Lay { at, board, designed: false })
            }
        }
    }

    /// Sets the map of a game that has none yet, and whose first move opens `first`.
    fn set_map(&mut self, board: &MineBoard, first: Position) -> Result<(), Refusal> {
        let has_map = matches!(self.map, Map::Ready(_));
        if has_map || board.plan() != self.field.plan() {
            return Err(Refusal::WrongMap);
        }
        // Check the position first, because a refused move must change nothing.
        self.field.cells_to_open(first)?;
        self.map = Map::Ready(board.clone());
        self.field.neighbours = board.neighbours.clone();
        Ok(())
    }

    /// Opens the cell that the player chose, and returns the events.
    fn open(&mut self, at: Position) -> Result<Vec<Event>, Refusal> {
        let Map::Ready(board) = &self.map else { return Err(Refusal::WrongMap) };
        let opened_before = self.field.opened();

        // Usually there is one cell to open, but choosing an open number (a "chord") gives
        // several. The mines among them go first, so that a losing move opens no safe cell, and
        // the field still shows what the player knew.
        let (mines, safe_cells) = separate_mines(board, &self.field.cells_to_open(at)?);

        let mut opening = Opening::new(board, &mut self.field, at);
        self.status = open_cells(&mut opening, &mines);
        if self.status != Status::Lost {
            self.status = open_cells(&mut opening, &safe_cells);
        }

        let mut events = opening.events;
        if let Some(mine) = opening.exploded {
            self.loss = Some(Loss { opened: at, mine });
            let mut wrong_flags = Vec::new();
            if mine != at {
                let flags = self.field.around(at, Tile::Flagged);
                wrong_flags = flags.filter(|&flag| !board.explodes(flag)).collect();
            }
            events.push(Event::Exploded { opened: at, mine, wrong_flags });
        } else {
            events.insert(0, Event::Opened(at, self.field.opened() - opened_before));
        }
        Ok(events)
    }
}

/// Returns the mines among `cells`, and the safe cells.
fn separate_mines(board: &MineBoard, cells: &[Position]) -> (Vec<Position>, Vec<Position>) {
    let mut mines = Vec::new();
    let mut safe_cells = Vec::new();
    for &cell in cells {
        if board.explodes(cell) {
            mines.push(cell);
        } else {
            safe_cells.push(cell);
        }
    }
    // The rules take cells from the end of the list, and the first mine is the one to explode.
    mines.reverse();
    (mines, safe_cells)
}

impl Game for Minesweeper {
    type View = Field;
    type Action = Action;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn view(&self) -> &Field {
        &self.field
    }

    fn status(&self) -> Status {
        self.status
    }

    fn fix_chance(&self, action: Action) -> Result<Move, Refusal> {
        match action {
            Action::Open(at) => self.opening_move(at, true),
            Action::OpenOrdinary(at) => self.opening_move(at, false),
            Action::Flag(at) => Ok(Move::Flag(at)),
        }
    }

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        if self.status.is_over() {
            return Err(Refusal::GameOver);
        }
        match mv {
            Move::Open(at) => self.open(*at),
            Move::Flag(at) => {
                let event = self.field.toggle_flag(*at)?;
                Ok(vec![event])
            }
            Move::Lay { at, board, designed } => {
                self.set_map(board, *at)?;
                let mut events = vec![Event::Laid { designed: *designed }];
                events.extend(self.open(*at)?);
                Ok(events)
            }
        }
    }

    /// Placing the mines cannot be undone. Otherwise a player could try maps until one was easy.
    fn can_undo(mv: &Move) -> bool {
        !matches!(mv, Move::Lay { .. })
    }
}

/// Plays a game on the map in `matrix`, and returns its final status.
///
/// Returns an error, before any move, if the matrix is not a valid map.
///
/// In Java: `empezarJuego`.
pub fn start_game(
    matrix: &MineMatrix,
    player: Box<dyn Player<Minesweeper>>,
    table: &mut dyn Table<Minesweeper>,
) -> Result<Status, MapError> {
    let board = MineBoard::new(matrix)?;
    let mut session = Session::new(Minesweeper::on(board), vec![player]);
    // If the user quits, that is not an error: the status shows that the game is unfinished.
    let _ = play(&mut session, table);
    Ok(session.game().status())
}
