//! A whole game: a map face down, and the field over it.

use super::{Action, Event, Field, MapError, MapPlan, MineBoard, MineMatrix, Move, Opening};
use super::{Refusal, Start, Tile};
use crate::engine::{Game, Player, Position, Seed, Session, Status, Table, play};

/// A function that makes a special map, such as one that needs no guess, for a game that opens at
/// a given position. The search lives on the upper floor, so the rules are handed it as a value.
pub type Designer = fn(MapPlan, Position, Seed) -> Option<MineBoard>;

/// A game of Minesweeper.
///
/// In Java: `Buscaminas`.
#[derive(Clone, Debug)]
pub struct Minesweeper {
    field: Field,
    map: Map,
    loss: Option<Loss>,
}

#[derive(Clone, Copy, Debug)]
struct Loss {
    opened: Position,
    mine: Position,
}

#[derive(Clone, Debug)]
enum Map {
    /// The first opening will lay it.
    Pending {
        start: Start,
        seed: Seed,
        designer: Option<Designer>,
    },
    Laid(MineBoard),
}

impl Minesweeper {
    /// A game whose mines are laid at random at the first opening.
    pub fn new(plan: MapPlan, start: Start, seed: Seed) -> Self {
        Self::begin(plan, Map::Pending { start, seed, designer: None })
    }

    /// A game whose map `designer` makes at the first opening.
    pub fn designed_by(designer: Designer, plan: MapPlan, seed: Seed) -> Self {
        Self::begin(plan, Map::Pending { start: Start::Opening, seed, designer: Some(designer) })
    }

    /// A game on a finished map, where the first opening can lose.
    pub fn on(board: MineBoard) -> Self {
        let mut field = Field::hidden(board.plan());
        field.neighbours = board.neighbours.clone();
        Self { field, map: Map::Laid(board), loss: None }
    }

    fn begin(plan: MapPlan, map: Map) -> Self {
        Self { field: Field::hidden(plan), map, loss: None }
    }

    /// The map, once the game is over and it is no secret.
    pub fn revealed(&self) -> Option<&MineBoard> {
        match &self.map {
            Map::Laid(board) if self.status().is_over() => Some(board),
            _ => None,
        }
    }

    /// The mine that lost the game.
    pub fn exploded(&self) -> Option<Position> {
        self.loss.map(|loss| loss.mine)
    }

    /// The cell whose opening lost the game: the mine itself, or a number beside it.
    pub fn losing_move(&self) -> Option<Position> {
        self.loss.map(|loss| loss.opened)
    }

    /// How the first opening is protected, while the mines are still to be laid.
    pub fn pending_start(&self) -> Option<Start> {
        if let Map::Pending { start, .. } = self.map { Some(start) } else { None }
    }

    fn lay(&mut self, at: Position, board: &MineBoard) -> Result<Vec<Event>, Refusal> {
        if matches!(self.map, Map::Laid(_)) || board.plan() != self.field.plan() {
            return Err(Refusal::WrongMap);
        }
        // Checked before the map goes down, because a refused move must change nothing.
        self.field.targets(at)?;
        (self.map, self.field.neighbours) = (Map::Laid(board.clone()), board.neighbours.clone());
        self.open(at)
    }

    fn open(&mut self, at: Position) -> Result<Vec<Event>, Refusal> {
        let Map::Laid(board) = &self.map else { return Err(Refusal::WrongMap) };
        let (targets, before) = (self.field.targets(at)?, self.field.opened());
        let Opening { mut events, exploded, .. } = Opening::of(&targets, board, &mut self.field);
        let Some(mine) = exploded else {
            events.insert(0, Event::Opened(at, self.field.opened() - before));
            return Ok(events);
        };
        self.loss = Some(Loss { opened: at, mine });
        let misled = |&flag: &Position| mine != at && !board.explodes(flag);
        let wrong_flags = self.field.around(at, Tile::Flagged).filter(misled).collect();
        events.push(Event::Exploded { opened: at, mine, wrong_flags });
        Ok(events)
    }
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
        if self.loss.is_some() {
            Status::Lost
        } else if self.field.is_cleared() {
            Status::Won(0)
        } else {
            Status::Turn(0)
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Move, Refusal> {
        let (at, ordinary) = match action {
            Action::Flag(at) => return Ok(Move::Flag(at)),
            Action::Open(at) => (at, false),
            Action::OpenOrdinary(at) => (at, true),
        };
        let Map::Pending { start, seed, designer } = self.map else { return Ok(Move::Open(at)) };
        // No map is made for an opening that would be refused.
        self.field.targets(at)?;
        let plan = self.field.plan();
        let (board, designed) = match designer {
            Some(design) if !ordinary => (design(plan, at, seed).ok_or(Refusal::NoMap(at))?, true),
            _ => (MineBoard::random(plan, start, at, seed), false),
        };
        Ok(Move::Lay { at, board, designed })
    }

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        match mv {
            Move::Lay { at, board, designed } => {
                Ok([vec![Event::Laid { designed: *designed }], self.lay(*at, board)?].concat())
            }
            Move::Open(at) => self.open(*at),
            Move::Flag(at) => {
                let is_on = self.field.toggle_flag(*at)?;
                Ok(vec![if is_on { Event::Flagged(*at) } else { Event::Unflagged(*at) }])
            }
        }
    }

    /// Otherwise a player could lay map after map until an easy one came up.
    fn can_undo(mv: &Move) -> bool {
        !matches!(mv, Move::Lay { .. })
    }
}

/// Plays on the map in `matrix`, and tells how the game stood when it stopped.
///
/// Fails, before any move, where the matrix is no playable map.
///
/// In Java: `empezarJuego`.
pub fn start_game(
    matrix: &MineMatrix,
    player: Box<dyn Player<Minesweeper>>,
    table: &mut dyn Table<Minesweeper>,
) -> Result<Status, MapError> {
    let mut session = Session::new(Minesweeper::on(MineBoard::new(matrix)?), vec![player]);
    // Leaving early is no error here: the status tells that the game is unfinished.
    let _ = play(&mut session, table);
    Ok(session.game().status())
}
