//! The rules, and a computer player.

use ludoteca::{Choice, Computer, Game, Matrix, Name, Player, Position, Seat, Size, Status};

const ROWS: usize = 6;
/// The width of the classic game.
pub const USUAL_COLUMNS: usize = 7;

/// A column. It counts from 0, and people count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Column(pub usize);

impl Column {
    /// The column that a person calls `text`.
    pub fn parse(text: &str) -> Option<Self> {
        text.trim().parse::<usize>().ok()?.checked_sub(1).map(Self)
    }
}

/// A disc that has fallen.
#[derive(Debug)]
pub struct Dropped {
    /// Whose it is.
    pub seat: Seat,
    /// Where it rests.
    pub at: Position,
}

/// Why a disc cannot be dropped.
#[derive(Debug)]
pub enum Refusal {
    /// The board has only so many columns.
    NoSuchColumn(usize),
    /// The column has no room left.
    Full,
}

/// Whose disc is in each place, and how the game stands.
#[derive(Clone, Debug)]
pub struct ConnectFour {
    discs: Matrix<Option<Seat>>,
    status: Status,
}

impl ConnectFour {
    /// An empty board, with the first seat to move.
    pub fn new(columns: usize) -> Self {
        Self { discs: Matrix::filled(Size::new(ROWS, columns), None), status: Status::Turn(0) }
    }

    /// Whose disc is in each place.
    pub fn discs(&self) -> &Matrix<Option<Seat>> {
        &self.discs
    }

    /// The lowest free place of `column`.
    fn landing(&self, Column(col): Column) -> Result<Position, Refusal> {
        let columns = self.discs.size().cols;
        if col >= columns {
            return Err(Refusal::NoSuchColumn(columns));
        }
        let mut upward = (0..ROWS).rev().map(|row| Position::new(row, col));
        upward.find(|&at| self.discs[at].is_none()).ok_or(Refusal::Full)
    }

    /// Whether a disc of `seat` at `at` makes four in a line.
    fn makes_four(&self, seat: Seat, at: Position) -> bool {
        let run = |down: isize, right: isize| {
            let disc = |n: isize| {
                let (row, col) =
                    (at.row.checked_add_signed(n * down)?, at.col.checked_add_signed(n * right)?);
                *self.discs.get(Position::new(row, col))?
            };
            (1..4).take_while(|&n| disc(n) == Some(seat)).count()
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        directions.into_iter().any(|(down, right)| run(down, right) + 1 + run(-down, -right) >= 4)
    }

    /// A column that wins, or else one that blocks, or else the free one nearest the middle.
    pub fn good_move(&self) -> Option<Column> {
        let Status::Turn(seat) = self.status else { return None };
        let size = self.discs.size();
        let free = (0..size.cols).filter_map(|col| self.landing(Column(col)).ok());
        let winning_for = |seat| free.clone().find(|&at| self.makes_four(seat, at));
        let central = free.clone().min_by_key(|at| at.col.abs_diff(size.centre().col));
        winning_for(seat).or(winning_for(1 - seat)).or(central).map(|at| Column(at.col))
    }
}

impl Game for ConnectFour {
    type View = Self;
    type Action = Column;
    type Move = Column;
    type Event = Dropped;
    type Refusal = Refusal;

    fn view(&self) -> &Self {
        self
    }

    fn status(&self) -> Status {
        self.status
    }

    fn fix_chance(&self, column: Column) -> Result<Column, Refusal> {
        Ok(column)
    }

    fn apply(&mut self, column: &Column) -> Result<Vec<Dropped>, Refusal> {
        let at = self.landing(*column)?;
        // Once the game is over, nothing more happens.
        let Status::Turn(seat) = self.status else { return Ok(Vec::new()) };
        self.discs[at] = Some(seat);
        self.status = if self.makes_four(seat, at) {
            Status::Won(seat)
        } else if self.discs.items().contains(&None) {
            Status::Turn(1 - seat)
        } else {
            Status::Drawn
        };
        Ok(vec![Dropped { seat, at }])
    }
}

impl Player<ConnectFour> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, game: &ConnectFour) -> Choice<Column> {
        game.good_move().map_or(Choice::Ask, Choice::Act)
    }
}
