//! Generates a board that meets a request.
//!
//! A [`Layout`] places jumps as a person would, and [`tune`] moves them until the mean length is
//! the requested one. [`crowded_board`] is the fallback when the jumps do not fit so neatly.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::chain::Chain;
use super::layout::{Change, Generator, Layout, Placement, Style};
use crate::engine::{Board, Face, Seed, Size};
use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square, Token};

/// How many random boards are tried before giving up on one with no trap.
const TRIES: usize = 40;

/// The description of a board to generate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardRequest {
    pub(crate) squares: u16,
    /// The size of the grid, or `None` for the default square grid.
    pub(crate) size: Option<Size>,
    pub(crate) snakes: usize,
    pub(crate) ladders: usize,
    /// The mean length of one token's game, or `None` for any length.
    pub(crate) turns: Option<f64>,
    pub(crate) rules: Rules,
}

/// The reason why no board was generated.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DesignError {
    /// Only this many jumps fit.
    NoRoom(usize),
    /// The jumps would fit only on a crowded board, whose length is not tuned.
    TooCrowdedToTune,
    /// Every board that was tried has a square from which a token can never finish.
    AlwaysTrapped,
    /// The rectangle is too small for the squares, or too large for any board.
    WrongGrid,
    /// No board was found of the length `wanted`.
    OutOfReach { wanted: f64, nearest: f64 },
}

impl BoardRequest {
    /// Creates a request with as many jumps, for its size, as the exercise's board has.
    ///
    /// The default number of `squares` is the area of `size`, or 64 if there is no `size` either.
    pub(crate) fn new(
        squares: Option<u16>,
        size: Option<Size>,
        rules: Rules,
    ) -> Result<Self, DesignError> {
        let room = size.map_or(Square::MAX.0.into(), Size::area);
        let squares = squares.map(usize::from).or(size.map(Size::area)).unwrap_or(64);
        if !(2..=room).contains(&squares) || room > Square::MAX.0.into() {
            return Err(DesignError::WrongGrid);
        }
        let each = squares / 16;
        Ok(Self { squares: squares as u16, size, snakes: each, ladders: each, turns: None, rules })
    }

    /// Returns the maximum number of jumps: one from each square except the first and the last.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.squares.saturating_sub(2))
    }

    fn board(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        let plan =
            BoardPlan { start: Square(1), goal: Square(self.squares), jumps: jumps.to_vec() };
        match self.size {
            Some(size) => SnakesBoard::on_grid(&plan, size).ok(),
            None => SnakesBoard::new(&plan).ok(),
        }
    }

    fn scatter(&self, generator: &mut Generator) -> Option<Layout> {
        let side = self.board(&[])?.size().cols.try_into().ok()?;
        Layout::scatter(self.squares, side, self.snakes, self.ladders, generator)
    }

    fn playable(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        self.board(jumps).filter(|board| self.rules.check(board).is_ok())
    }
}

/// A generated board.
#[derive(Debug)]
pub(crate) struct Design {
    pub(crate) board: SnakesBoard,
    /// Whether jumps had to share squares, or stay in their row, in order to fit.
    pub(crate) is_crowded: bool,
}

impl BoardRequest {
    /// Generates a board that meets this request. The same `seed` gives the same board.
    pub(crate) fn design(&self, seed: Seed) -> Result<Design, DesignError> {
        if self.snakes.saturating_add(self.ladders) > self.room() {
            return Err(DesignError::NoRoom(self.room()));
        }
        let mut generator = seed.generator();
        let neat = (0..TRIES).find_map(|_| {
            let layout = self.scatter(&mut generator)?;
            Some((self.playable(layout.jumps())?, layout))
        });
        let (board, is_crowded) = match (neat, self.turns) {
            (Some((board, _)), None) => (board, false),
            (Some((_, layout)), Some(turns)) => (tune(self, turns, layout, generator)?, false),
            (None, None) => (crowded_board(self, &mut generator)?, true),
            (None, Some(_)) => return Err(DesignError::TooCrowdedToTune),
        };
        Ok(Design { board, is_crowded })
    }
}

/// Returns a valid board for a request with too many jumps for a [`Layout`]. Its jumps may share
/// their ends, and may stay within one row.
fn crowded_board(
    request: &BoardRequest,
    generator: &mut Generator,
) -> Result<SnakesBoard, DesignError> {
    let at_random =
        (0..TRIES / 4).find_map(|_| request.playable(&random_jumps(request, generator)?));
    at_random
        .or_else(|| request.playable(&all_or_nothing(request)))
        .ok_or(DesignError::AlwaysTrapped)
}

/// Returns the squares between the start and the final square, in two lists. The second has the
/// squares on which the highest possible rolls land, where a snake is most likely to trap a token.
fn inner_squares(request: &BoardRequest) -> (Vec<u16>, Vec<u16>) {
    let is_stepping_stone = |square: &u16| {
        if request.rules.sixes {
            // A third six would lock the token, so a turn is at best 6, 6, 5.
            matches!((square - 1) % 17, 0 | 6 | 12)
        } else {
            (square - 1).is_multiple_of(6)
        }
    };
    (2..request.squares).partition(|square| !is_stepping_stone(square))
}

/// Returns random short jumps, each starting on its own square.
fn random_jumps(request: &BoardRequest, generator: &mut Generator) -> Option<Vec<Jump>> {
    let (mut squares, stones) = inner_squares(request);
    squares.shuffle(generator);
    squares.extend(stones);
    let (heads, others) = squares.split_at_mut_checked(request.snakes)?;
    others.shuffle(generator);
    let (feet, plain) = others.split_at_checked(request.ladders)?;

    let mut ends = [plain, &[1, request.squares]].concat();
    ends.sort_unstable();
    let around = |square| ends.split_at(ends.partition_point(|&end| end < square));
    // Short jumps keep the game from being all falls to the start and leaps to the goal.
    const NEAR: usize = 8;
    let mut jumps = Vec::new();
    for &head in &*heads {
        let below = around(head).0.rchunks(NEAR).next()?;
        jumps.push(Jump::snake(head, *below.choose(generator)?));
    }
    for &foot in feet {
        let above = around(foot).1.chunks(NEAR).next()?;
        jumps.push(Jump::ladder(foot, *above.choose(generator)?));
    }
    Some(jumps)
}

/// Returns jumps that cannot trap a token: every snake leads to the start, and from there a 1
/// climbs to the goal.
fn all_or_nothing(request: &BoardRequest) -> Vec<Jump> {
    let ladders = (2..).take(request.ladders).map(|foot| Jump::ladder(foot, request.squares));
    let snakes = (2..request.squares).rev().take(request.snakes).map(|head| Jump::snake(head, 1));
    ladders.chain(snakes).collect()
}

/// How far the mean may be from the one wanted: 1%, with a little to spare for rounding.
const TOLERANCE: f64 = 0.0099;

/// The work allowed, in the units of [`Chain::solve`]: a few seconds, in a debug build.
const BUDGET: usize = 500_000_000;

/// The work of drawing one change and judging it.
const PROPOSAL: usize = 150;

/// Each style, with its maximum number of climbs, and the total work at which it must stop.
const STAGES: [(Style, usize, usize); 3] =
    [(Style::Tidy, 2, BUDGET / 6), (Style::Long, 2, BUDGET / 3), (Style::Free, 200, BUDGET)];

/// A climb stops after this many steps in a row without progress.
const PATIENCE: usize = 12;

/// Returns a board, derived from `layout`, whose mean length is within [`TOLERANCE`] of `wanted`.
///
/// The search is a hill climb. Each step draws many changes, makes those that the forecast likes
/// best, and keeps the result if its exact mean is nearer. The layout gets less tidy only where the
/// length demands it. Nothing takes a logarithm, whose last digit could differ between platforms.
fn tune(
    request: &BoardRequest,
    wanted: f64,
    layout: Layout,
    generator: Generator,
) -> Result<SnakesBoard, DesignError> {
    let mut search = Search { request, wanted, generator, work: 0 };
    let mut best = search.solve(layout, f64::INFINITY).ok_or(DesignError::AlwaysTrapped)?;
    for (style, climbs, limit) in STAGES {
        for climb in 0..climbs {
            if search.is_met(&best) || search.work >= limit || best.layout.jumps().is_empty() {
                break;
            }
            let start = if climb == 0 { Some(best.clone()) } else { search.restart() };
            let Some(start) = start else { continue };
            let top = search.climb(start, style, limit);
            if search.is_met(&top) || top.miss < best.miss {
                best = top;
            }
        }
    }
    if search.is_met(&best) {
        Ok(best.board)
    } else {
        Err(DesignError::OutOfReach { wanted, nearest: best.mean })
    }
}

#[derive(Clone)]
struct Candidate {
    layout: Layout,
    board: SnakesBoard,
    mean: f64,
    miss: f64,
    forecast: Forecast,
}

/// Returns the factor by which `ratio` differs from 1, upward or downward.
fn miss(ratio: f64) -> f64 {
    ratio.max(1.0 / ratio)
}

struct Search<'a> {
    request: &'a BoardRequest,
    wanted: f64,
    generator: Generator,
    work: usize,
}

impl Search<'_> {
    fn is_met(&self, candidate: &Candidate) -> bool {
        (candidate.mean / self.wanted - 1.0).abs() <= TOLERANCE
    }

    /// Solves `layout` exactly. Returns `None` if it has a trap, or misses by `max_miss` or more.
    fn solve(&mut self, layout: Layout, max_miss: f64) -> Option<Candidate> {
        let rules = self.request.rules;
        let board = self.request.board(layout.jumps())?;
        let chain = Chain::solve(&board, rules, &mut self.work)?;
        let mean = chain.mean();
        let miss = miss(mean / self.wanted).min(f64::MAX);
        if miss >= max_miss {
            return None;
        }
        let forecast = Forecast::of(&chain, &board, rules);
        Some(Candidate { layout, board, mean, miss, forecast })
    }

    fn restart(&mut self) -> Option<Candidate> {
        self.work += self.request.room() * 20 * PROPOSAL;
        let layout = self.request.scatter(&mut self.generator)?;
        self.solve(layout, f64::INFINITY)
    }

    fn climb(&mut self, mut current: Candidate, style: Style, limit: usize) -> Candidate {
        let jumps = current.layout.jumps().len();
        let mut stride = jumps.div_ceil(2);
        let mut idle = 0;
        while !self.is_met(&current) && idle < PATIENCE && self.work < limit {
            idle += 1;
            let changed = self.change(&current, style, stride);
            match changed.and_then(|layout| self.solve(layout, current.miss)) {
                Some(nearer) => {
                    // Tiny gains do not count as progress: the length may be out of this style's
                    // reach.
                    if nearer.miss - 1.0 < 0.97 * (current.miss - 1.0) {
                        idle = 0;
                    }
                    current = nearer;
                    stride = jumps.min(stride + stride.div_ceil(2));
                }
                None => stride = stride.div_ceil(3),
            }
        }
        current
    }

    /// Returns the layout of `current` after up to `stride` changes, or `None` if none would help.
    fn change(&mut self, current: &Candidate, style: Style, stride: usize) -> Option<Layout> {
        let mut layout = current.layout.clone();
        let mut order: Vec<usize> = (0..layout.jumps().len()).collect();
        order.shuffle(&mut self.generator);
        // With the same number of draws each time, a wrong forecast would be followed again and
        // again.
        let draws = (16 << self.generator.random_range(0..5_u8)).min(16_384 / stride);
        let mut ratio = current.mean / self.wanted;

        for group in order.chunks(order.len().div_ceil(stride)) {
            self.work += draws * PROPOSAL;
            let proposals = group.iter().cycle().take(draws).filter_map(|&index| {
                let change = layout.propose(index, style, &mut self.generator)?;
                Some((ratio * factor(&current.forecast, &layout, change), change))
            });
            let best = proposals.min_by(|a, b| miss(a.0).total_cmp(&miss(b.0)));
            if let Some((after, change)) = best.filter(|best| miss(best.0) <= miss(ratio)) {
                layout.apply(change);
                ratio = after;
            }
            if miss(ratio) < 1.0 + TOLERANCE / 4.0 {
                break;
            }
        }
        (layout.jumps() != current.layout.jumps()).then_some(layout)
    }
}

fn factor(forecast: &Forecast, layout: &Layout, (first, second): Change) -> f64 {
    let factor = |(index, jump): Placement| forecast.factor(layout.jumps()[index], jump);
    factor(first) * second.map_or(1.0, factor)
}

/// An estimate of how moving a jump would change the mean, without solving the board again.
///
/// A jump adds about (the arrivals at its start) × (the turns left from its end, minus those from
/// its start). That is only a guide: every board that is kept has been solved exactly.
#[derive(Clone, Debug)]
struct Forecast {
    /// The arrivals at each square, by number, for each turn played.
    traffic: Vec<f64>,
    /// The mean turns left for a token that rests on each square.
    turns_left: Vec<f64>,
}

impl Forecast {
    fn of(chain: &Chain, board: &SnakesBoard, rules: Rules) -> Self {
        let traffic: Vec<_> = chain.arrivals().iter().map(|count| count / chain.mean()).collect();
        let mut known = vec![None; traffic.len()];
        for (token, &mean) in chain.rolls.tokens.iter().zip(&chain.means) {
            if !token.locked {
                known[usize::from(token.square.0)] = Some(mean);
            }
        }
        let mut turns_left: Vec<_> = known.iter().map(|it| it.unwrap_or(chain.mean())).collect();
        turns_left[usize::from(board.goal().0)] = 0.0;

        // No token rests where a jump begins, but one would if the jump were moved.
        for square in (board.start().0..board.goal().0).rev().map(Square) {
            if known[usize::from(square.0)].is_none() {
                let mut total = 0.0;
                let mut moves = 0.0;
                for face in Face::ALL {
                    let rolled = rules.step(board, Token::on(square), face);
                    if !rolled.rolls_again {
                        total += 1.0;
                    }
                    if rolled.token.square != square {
                        total += turns_left[usize::from(rolled.token.square.0)];
                        moves += 1.0;
                    }
                }
                turns_left[usize::from(square.0)] = total / f64::max(moves, 1.0);
            }
        }
        Self { traffic, turns_left }
    }

    /// Returns the factor by which the mean would change if `new` replaced `old`.
    fn factor(&self, old: Jump, new: Jump) -> f64 {
        if old.from == new.from {
            self.detour(old.from, old.to, new.to)
        } else {
            self.detour(old.from, old.to, old.from) * self.detour(new.from, new.from, new.to)
        }
    }

    /// Returns the factor for sending the tokens that arrive `at` a square `to` another square.
    fn detour(&self, at: Square, instead_of: Square, to: Square) -> f64 {
        let left = |square: Square| self.turns_left[usize::from(square.0)];
        let lost = left(to) - left(instead_of);
        // In a very long game, the huge number of arrivals would magnify a rounding error.
        let lost = if lost.abs() < 1e-14 * left(to) { 0.0 } else { lost };
        let share = self.traffic[usize::from(at.0)] * lost;
        // A short cut also makes its own square less visited, so it never saves the whole game.
        if share < 0.0 { 1.0 / (1.0 - share) } else { 1.0 + share }
    }
}
