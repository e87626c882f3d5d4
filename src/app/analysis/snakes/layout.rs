//! Places jumps so that they look hand-made: each changes row, and shares no square with another.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::engine::Face;
use crate::snakes::{Jump, JumpKind, Square};

pub(super) type Generator = rand::rngs::Xoshiro256PlusPlus;

/// How many random positions are tried in each style, when a jump is first placed.
const TRIES: usize = 12;

/// The limits on where a jump may be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// The jump begins in its own section of the board, and is fairly upright and fairly short.
    Tidy,
    /// The jump begins in its own section, and ends anywhere between the start and the final
    /// square.
    Long,
    /// The jump begins anywhere, and may end on the start or the final square.
    Free,
}

/// The index of a jump, and the jump that replaces it.
pub(super) type Placement = (usize, Jump);

/// One jump moved, and perhaps a second that takes over the square it left.
pub(super) type Change = (Placement, Option<Placement>);

/// The jumps of a board that is being designed.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    goal: u16,
    side: u16,
    snakes: usize,
    ladders: usize,
    /// The snakes, and then the ladders.
    jumps: Vec<Jump>,
    /// The jump that has an end on each square, by number.
    owners: Vec<Option<usize>>,
}

impl Layout {
    /// Places each jump in the tidiest style that has room. Returns `None` if a jump does not fit.
    /// The board has `goal` squares, in rows of `side`.
    pub(super) fn scatter(
        goal: u16,
        side: u16,
        snakes: usize,
        ladders: usize,
        generator: &mut Generator,
    ) -> Option<Self> {
        if 2 * (snakes + ladders) > usize::from(goal) {
            return None;
        }
        // Until they are laid, the jumps wait on square 0, which is off the board.
        let jumps = [vec![Jump::snake(0, 0); snakes], vec![Jump::ladder(0, 0); ladders]].concat();
        let owners = vec![None; usize::from(goal) + 1];
        let mut layout = Self { goal, side, snakes, ladders, jumps, owners };

        let mut order: Vec<usize> = (0..snakes + ladders).collect();
        order.shuffle(generator);
        for index in order {
            let mut styles = [[Style::Tidy; TRIES], [Style::Long; TRIES]].into_iter().flatten();
            let drawn = styles.find_map(|style| {
                let from = layout.draw_start(index, style, generator)?;
                let jump =
                    layout.draw_end(Jump { from, ..layout.jumps[index] }, style, generator)?;
                layout.fits((index, jump)).then_some(jump)
            });
            let jump = drawn.or_else(|| layout.any_place(index, generator))?;
            layout.apply(((index, jump), None));
        }
        Some(layout)
    }

    pub(super) fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// Returns a random change to the jump at `index`, or `None` if that change is not allowed.
    pub(super) fn propose(
        &self,
        index: usize,
        style: Style,
        generator: &mut Generator,
    ) -> Option<Change> {
        let old = self.jumps[index];
        let mut jump = old;
        let ends = generator.random_range(0..3_u8);
        if ends != 0 {
            jump.from = self.draw_start(index, style, generator)?;
        }
        if ends != 1 || style == Style::Tidy {
            jump = self.draw_end(jump, style, generator)?;
        }
        if self.fits((index, jump)) {
            if jump == old { None } else { Some(((index, jump), None)) }
        } else {
            self.trade((index, jump), style)
        }
    }

    /// Returns a change in which two jumps swap one square, if `style` allows it. On a full board,
    /// no other change is possible.
    fn trade(&self, (index, jump): Placement, style: Style) -> Option<Change> {
        let old = self.jumps[index];
        let (left, wanted) = match (jump.from == old.from, jump.to == old.to) {
            (true, false) => (old.to, jump.to),
            (false, true) => (old.from, jump.from),
            _ => return None,
        };
        let other = self.owner(wanted).filter(|&other| other != index)?;
        let swap = |square| if square == wanted { left } else { square };
        let theirs = self.jumps[other];
        let traded = Jump { from: swap(theirs.from), to: swap(theirs.to), ..theirs };
        let is_allowed = match style {
            Style::Tidy => false,
            Style::Long => traded.from == theirs.from,
            Style::Free => true,
        };
        if is_allowed && self.is_valid(jump) && self.is_valid(traded) {
            Some(((index, jump), Some((other, traded))))
        } else {
            None
        }
    }

    pub(super) fn apply(&mut self, (first, second): Change) {
        let placements = || [first].into_iter().chain(second);
        for (index, _) in placements() {
            self.set_owner(self.jumps[index], None);
        }
        for (index, jump) in placements() {
            self.jumps[index] = jump;
            self.set_owner(jump, Some(index));
        }
    }

    fn set_owner(&mut self, jump: Jump, owner: Option<usize>) {
        self.owners[usize::from(jump.from.0)] = owner;
        self.owners[usize::from(jump.to.0)] = owner;
    }

    fn owner(&self, square: Square) -> Option<usize> {
        self.owners.get(usize::from(square.0)).copied().flatten()
    }

    /// Returns the row of `square`, counting from 0 at the bottom.
    fn row(&self, square: Square) -> u16 {
        (square.0 - 1) / self.side
    }

    /// Returns true if the jump leads to another row in the right direction, from a valid square.
    fn is_valid(&self, Jump { kind, from, to }: Jump) -> bool {
        let changes_row = match kind {
            JumpKind::Snake => self.row(to) < self.row(from),
            JumpKind::Ladder => self.row(to) > self.row(from),
        };
        changes_row && 1 < from.0 && from.0 < self.goal
    }

    fn fits(&self, (index, jump): Placement) -> bool {
        let is_free = |square| self.owner(square).is_none_or(|owner| owner == index);
        self.is_valid(jump)
            && is_free(jump.from)
            && is_free(jump.to)
            && (jump.kind == JumpKind::Ladder || !self.completes_a_wall(index, jump.from))
    }

    /// Returns true if a snake head on `square` would complete a run of heads that no roll can
    /// pass.
    fn completes_a_wall(&self, index: usize, square: Square) -> bool {
        let is_head = |&number: &u16| {
            let snake = self.owner(Square(number)).filter(|&it| it != index && it < self.snakes);
            snake.is_some_and(|snake| self.jumps[snake].from.0 == number)
        };
        let below = (1..square.0).rev().take_while(is_head).count();
        let above = (square.0 + 1..).take_while(is_head).count();
        below + 1 + above >= Face::ALL.len()
    }

    /// Returns a random start for the jump at `index`. The squares where its kind of jump can begin
    /// are divided into sections, one for each jump.
    fn draw_start(&self, index: usize, style: Style, generator: &mut Generator) -> Option<Square> {
        let (first, end, rank, count) = match index.checked_sub(self.snakes) {
            None => (self.side + 1, self.goal, index, self.snakes),
            Some(rank) => (2, self.row(Square(self.goal)) * self.side + 1, rank, self.ladders),
        };
        let length = u32::from(end.checked_sub(first).filter(|&length| length > 0)?);
        if style == Style::Free {
            return Some(draw_freely(first, end - 1, self.jumps[index].from, generator));
        }
        let along = rank * length as usize + generator.random_range(0..length) as usize;
        Some(Square(first + u16::try_from(along / count).ok()?))
    }

    fn draw_end(&self, jump: Jump, style: Style, generator: &mut Generator) -> Option<Jump> {
        let margin = if style == Style::Free { 0 } else { 1 };
        let (lowest, highest) = match jump.kind {
            JumpKind::Snake => (1 + margin, jump.from.0 - 1),
            JumpKind::Ladder => (jump.from.0 + 1, self.goal - margin),
        };
        let to = match style {
            Style::Tidy => self.draw_tidy_end(jump, generator)?,
            _ if lowest > highest => return None,
            Style::Long => Square(generator.random_range(lowest..=highest)),
            Style::Free => draw_freely(lowest, highest, jump.to, generator),
        };
        (lowest..=highest).contains(&to.0).then_some(Jump { to, ..jump })
    }

    fn draw_tidy_end(&self, jump: Jump, generator: &mut Generator) -> Option<Square> {
        /// Round the end of a row, a jump could be too short to notice.
        const SHORTEST: u16 = 4;
        let side = self.side;
        let row = self.row(jump.from);
        let (room, down) = match jump.kind {
            JumpKind::Snake => (row, 1),
            JumpKind::Ladder => (self.row(Square(self.goal)) - row, -1),
        };
        let rows = generator.random_range(1..=room.clamp(1, (self.side / 2).max(1))).cast_signed();
        let lean = generator.random_range(-rows - 1..=rows + 1);
        // Every other row runs leftwards.
        let across = |row: u16, n: u16| if row.is_multiple_of(2) { n } else { side - 1 - n };
        let col = across(row, (jump.from.0 - 1) % side)
            .checked_add_signed(lean)
            .filter(|&col| col < side)?;
        let row = row.checked_add_signed(-down * rows)?;
        let to = Square(row.checked_mul(side)?.checked_add(across(row, col) + 1)?);
        (to.0.abs_diff(jump.from.0) >= SHORTEST).then_some(to)
    }

    /// Returns the jump at `index` moved to any squares where it fits.
    fn any_place(&self, index: usize, generator: &mut Generator) -> Option<Jump> {
        let mut free: Vec<_> =
            (1..=self.goal).map(Square).filter(|&square| self.owner(square).is_none()).collect();
        free.shuffle(generator);
        let pairs = free.iter().flat_map(|&to| free.iter().map(move |&from| (from, to)));
        let mut jumps = pairs.map(|(from, to)| Jump { from, to, ..self.jumps[index] });
        jumps.find(|&jump| self.fits((index, jump)))
    }
}

/// Returns a random square in `lowest..=highest`. Very short and very long games depend on the
/// squares at the ends of the board, and on small moves from `now`, so those are chosen more often.
fn draw_freely(lowest: u16, highest: u16, now: Square, generator: &mut Generator) -> Square {
    let reach = 4 << generator.random_range(0..3_u8);
    let offset: u16 = generator.random_range(0..reach);
    let square = match generator.random_range(0..6_u8) {
        0 => lowest + offset,
        1 => highest.saturating_sub(offset),
        2 => (now.0 + offset).saturating_sub(reach / 2),
        _ => generator.random_range(lowest..=highest),
    };
    Square(square.clamp(lowest, highest))
}
