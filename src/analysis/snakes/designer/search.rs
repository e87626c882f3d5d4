//! Moving jumps until the mean length is the one wanted.
//!
//! It is a hill climb. Each step draws many changes, makes those that the forecast likes best, and
//! keeps the result if its exact mean is nearer. The layout gets less tidy only where the length
//! demands it. Nothing here takes a logarithm, whose last digit could differ between platforms.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::forecast::Forecast;
use super::layout::{Change, Layout, Placement, Style};
use super::request::{BoardRequest, DesignError, Generator};
use crate::analysis::snakes::chain::Chain;
use crate::snakes::SnakesBoard;

/// How far the mean may be from the one wanted: 1%, with a little to spare for rounding.
const TOLERANCE: f64 = 0.0099;

/// The work allowed, in the units of [`Chain::solve`]: a few seconds, in a debug build.
const BUDGET: usize = 500_000_000;

/// The work of drawing one change and judging it.
const PROPOSAL: usize = 150;

/// Each style, with the most climbs in it, and the work by which it has to give way.
const STAGES: [(Style, usize, usize); 3] =
    [(Style::Tidy, 2, BUDGET / 6), (Style::Long, 2, BUDGET / 3), (Style::Free, 200, BUDGET)];

/// A climb is given up after this many steps in a row that got nowhere.
const PATIENCE: usize = 12;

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
            let start = if climb == 0 { Some(best.clone()) } else { search.start_afresh() };
            let top = start.map(|start| search.climb(start, style, limit));
            best = top.filter(|top| search.is_met(top) || top.miss < best.miss).unwrap_or(best);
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

/// By what factor a `ratio` misses 1, upward or downward.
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

    /// Solves `layout` exactly. It makes a candidate if it has no trap and misses by less than `bar`.
    fn solve(&mut self, layout: Layout, bar: f64) -> Option<Candidate> {
        let rules = self.request.rules;
        let board = self.request.board(layout.jumps())?;
        let chain = Chain::solve(&board, rules, &mut self.work)?;
        let (mean, miss) = (chain.mean(), miss(chain.mean() / self.wanted).min(f64::MAX));
        let forecast = (miss < bar).then(|| Forecast::of(&chain, &board, rules))?;
        Some(Candidate { layout, board, mean, miss, forecast })
    }

    fn start_afresh(&mut self) -> Option<Candidate> {
        self.work += self.request.room() * 20 * PROPOSAL;
        let layout = Layout::scatter(self.request, &mut self.generator)?;
        self.solve(layout, f64::INFINITY)
    }

    fn climb(&mut self, mut current: Candidate, style: Style, limit: usize) -> Candidate {
        let jumps = current.layout.jumps().len();
        let (mut stride, mut idle) = (jumps.div_ceil(2), 0);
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
                    (current, stride) = (nearer, jumps.min(stride + stride.div_ceil(2)));
                }
                None => stride = stride.div_ceil(3),
            }
        }
        current
    }

    /// The layout of `current` after up to `stride` changes, if any seems worth making.
    fn change(&mut self, current: &Candidate, style: Style, stride: usize) -> Option<Layout> {
        let mut layout = current.layout.clone();
        let mut order: Vec<usize> = (0..layout.jumps().len()).collect();
        order.shuffle(&mut self.generator);
        // With the same number of draws each time, a wrong forecast would be followed again and again.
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
