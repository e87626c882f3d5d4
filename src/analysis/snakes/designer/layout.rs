//! Jumps that look hand-made: each changes row, and has its two squares to itself.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::request::{BoardRequest, Generator};
use crate::engine::{Board, Face};
use crate::snakes::{Jump, JumpKind, Square};

/// How many times a jump is tried in one style, when it is first laid.
const TRIES: usize = 12;

/// How free a jump is in where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// It begins in its own stretch of the board, is fairly upright, and of modest length.
    Tidy,
    /// It begins in its own stretch, and ends anywhere between the start and the final square.
    Long,
    /// It begins anywhere, and may end on the start or the final square.
    Free,
}

/// A new place for the jump of this index.
pub(super) type Placement = (usize, Jump);

/// One jump moved, and perhaps a second that takes over the square it left.
pub(super) type Change = (Placement, Option<Placement>);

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
    /// Lays each jump as tidily as there is room for, or gives `None` where one does not fit.
    pub(super) fn scatter(request: &BoardRequest, generator: &mut Generator) -> Option<Self> {
        let BoardRequest { squares: goal, snakes, ladders, .. } = *request;
        if 2 * (snakes + ladders) > usize::from(goal) {
            return None;
        }
        let side = request.board(&[])?.size().cols.try_into().ok()?;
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

    /// A random change to the jump at `index`, if the one drawn is allowed.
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
            (jump != old).then_some(((index, jump), None))
        } else {
            self.trade((index, jump), style)
        }
    }

    /// Where one end of a jump wants another's square, the other may take the square it leaves.
    /// On a full board, that is all that jumps can do.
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
        (is_allowed && self.is_sound(jump) && self.is_sound(traded))
            .then_some(((index, jump), Some((other, traded))))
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

    /// The row of `square`, from 0 at the bottom.
    fn floor(&self, square: Square) -> u16 {
        (square.0 - 1) / self.side
    }

    /// Whether `jump` goes its own way to another row, from a square where a jump may begin.
    fn is_sound(&self, Jump { kind, from, to }: Jump) -> bool {
        let changes_row = match kind {
            JumpKind::Snake => self.floor(to) < self.floor(from),
            JumpKind::Ladder => self.floor(to) > self.floor(from),
        };
        changes_row && 1 < from.0 && from.0 < self.goal
    }

    fn fits(&self, (index, jump): Placement) -> bool {
        let is_free = |square| self.owner(square).is_none_or(|owner| owner == index);
        self.is_sound(jump)
            && is_free(jump.from)
            && is_free(jump.to)
            && (jump.kind == JumpKind::Ladder || !self.completes_a_wall(index, jump.from))
    }

    /// Whether a head on `square` makes a run of heads that no roll can pass.
    fn completes_a_wall(&self, index: usize, square: Square) -> bool {
        let is_head = |&number: &u16| {
            let snake = self.owner(Square(number)).filter(|&it| it != index && it < self.snakes);
            snake.is_some_and(|snake| self.jumps[snake].from.0 == number)
        };
        let below = (1..square.0).rev().take_while(is_head).count();
        below + 1 + (square.0 + 1..).take_while(is_head).count() >= Face::ALL.len()
    }

    /// The squares that a kind of jump can begin on are shared out, a stretch to each.
    fn draw_start(&self, index: usize, style: Style, generator: &mut Generator) -> Option<Square> {
        let (first, end, rank, count) = match index.checked_sub(self.snakes) {
            None => (self.side + 1, self.goal, index, self.snakes),
            Some(rank) => (2, self.floor(Square(self.goal)) * self.side + 1, rank, self.ladders),
        };
        let length = u32::from(end.checked_sub(first).filter(|&length| length > 0)?);
        if style == Style::Free {
            return Some(draw_freely(first, end - 1, self.jumps[index].from, generator));
        }
        let along = rank * length as usize + generator.random_range(0..length) as usize;
        Some(Square(first + u16::try_from(along / count).ok()?))
    }

    fn draw_end(&self, jump: Jump, style: Style, generator: &mut Generator) -> Option<Jump> {
        let margin = u16::from(style != Style::Free);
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
        let (side, floor) = (self.side, self.floor(jump.from));
        let (room, down) = match jump.kind {
            JumpKind::Snake => (floor, 1),
            JumpKind::Ladder => (self.floor(Square(self.goal)) - floor, -1),
        };
        let rows = generator.random_range(1..=room.clamp(1, (self.side / 2).max(1))).cast_signed();
        let lean = generator.random_range(-rows - 1..=rows + 1);
        // Every other row runs leftwards.
        let across = |floor: u16, n: u16| if floor.is_multiple_of(2) { n } else { side - 1 - n };
        let col = across(floor, (jump.from.0 - 1) % side)
            .checked_add_signed(lean)
            .filter(|&col| col < side)?;
        let floor = floor.checked_add_signed(-down * rows)?;
        let to = Square(floor.checked_mul(side)?.checked_add(across(floor, col) + 1)?);
        (to.0.abs_diff(jump.from.0) >= SHORTEST).then_some(to)
    }

    /// Any place at all where the jump at `index` fits.
    fn any_place(&self, index: usize, generator: &mut Generator) -> Option<Jump> {
        let mut free: Vec<_> =
            (1..=self.goal).map(Square).filter(|&square| self.owner(square).is_none()).collect();
        free.shuffle(generator);
        let pairs = free.iter().flat_map(|&to| free.iter().map(move |&from| (from, to)));
        let mut jumps = pairs.map(|(from, to)| Jump { from, to, ..self.jumps[index] });
        jumps.find(|&jump| self.fits((index, jump)))
    }
}

/// A square from `lowest` to `highest`. The shortest and the longest games hang on a few squares
/// at the ends of the board, and on small adjustments, so those are drawn more often.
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
