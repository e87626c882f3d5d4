//! Moves jumps until the mean length of a game is the requested one.
//!
//! It is a hill climb. Each step draws many changes, makes those that the forecast likes best, and
//! keeps the result if its exact mean is nearer. The layout gets less tidy only where the length
//! demands it. Nothing here takes a logarithm, whose last digit could differ between platforms.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::layout::{Change, Layout, Placement, Style};
use super::{BoardRequest, DesignError, Generator};
use crate::app::analysis::snakes::chain::Chain;
use crate::engine::Face;
use crate::snakes::{Jump, Rules, SnakesBoard, Square, Token};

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
pub(super) fn tune(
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
        let layout = Layout::scatter(self.request, &mut self.generator)?;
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
