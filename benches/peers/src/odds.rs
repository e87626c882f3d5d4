//! The odds of expert positions, and whole games of the bot, against ms_toollib's odds.

use std::hint::black_box;

use ludoteca::analysis::{Odds, play_games};
use ludoteca::files::{Positions, write_odds_json};
use ludoteca::mines::{Field, Level, Start, Tile};
use ludoteca::{Position, Seed};

use crate::Outcome;
use crate::positions::{forced_guesses, position_file};
use crate::timing::{cpu_each, medians};

const ROUNDS: usize = 7;
/// Ours is run this many times in a round, to last about as long as the peer.
const REPEATS: usize = 10;
const GAMES: usize = 300;

pub fn compare() -> Outcome {
    let fields = forced_guesses();
    let file = fields.iter().map(position_file).collect::<String>().into_bytes();
    let boards: Vec<_> = fields.iter().map(PeerBoard::of).collect();
    let difference = largest_difference(&fields)?;

    let ours = |work: &dyn Fn() -> Outcome| {
        cpu_each(REPEATS * fields.len(), || (0..REPEATS).try_for_each(|_| work()))
    };
    let [peer, whole, parsing, solving, safe, opening] = medians(ROUNDS, |round| {
        let copies = boards.clone();
        Ok([
            cpu_each(fields.len(), || {
                copies
                    .into_iter()
                    .try_for_each(|board| board.odds().map(|odds| drop(black_box(odds))))
            })?,
            ours(&|| answer(&file))?,
            ours(&|| read(&file).try_for_each(|loaded| Ok(drop(black_box(loaded?)))))?,
            ours(&|| fields.iter().try_for_each(|field| Ok(drop(black_box(Odds::of(field)?)))))?,
            bot_game(Start::Safe, round)?,
            bot_game(Start::Opening, round)?,
        ])
    })?;

    println!("Odds of {} positions, which differ by {difference:.1e} at most", fields.len());
    println!("  ms_toollib {peer:.0} µs, Ludoteca {whole:.1} µs: {:.1}× faster", peer / whole);
    println!("  of which parsing {parsing:.1} µs and solving {solving:.1} µs; the rest is JSON");
    println!("One expert game of the bot");
    for (start, time) in [("safe", safe), ("opening", opening)] {
        println!("  {start} start: {time:.0} µs, or {:.2} calls of ms_toollib", time / peer);
    }
    Ok(())
}

fn read(file: &[u8]) -> Positions<&[u8]> {
    Positions::new("expert.mine", file, None)
}

/// What `mines odds --json` does, short of printing.
fn answer(file: &[u8]) -> Outcome {
    for loaded in read(file) {
        let (field, mut line) = (loaded?.value, String::new());
        write_odds_json(&Odds::of(&field)?, &mut line);
        black_box(line);
    }
    Ok(())
}

fn bot_game(start: Start, round: usize) -> Outcome<f64> {
    cpu_each(GAMES, || {
        let seed = Seed(round as u64);
        black_box(play_games(Level::Expert.plan(), start, seed, GAMES as u64, 1, &|_| {}));
        Ok(())
    })
}

/// Shows that both sides do the same work.
fn largest_difference(fields: &[Field]) -> Outcome<f64> {
    let mut largest: f64 = 0.0;
    for field in fields {
        let ours = Odds::of(field)?;
        for ((row, col), theirs) in PeerBoard::of(field).odds()? {
            let ours = ours.chance(Position::new(row, col)).ok_or("odds for an open cell")?;
            largest = largest.max((ours - theirs).abs());
        }
    }
    Ok(largest)
}

/// A position as ms_toollib takes it. Making one is not counted in its time.
#[derive(Clone)]
struct PeerBoard {
    rows: Vec<Vec<i32>>,
    mines: f64,
}

impl PeerBoard {
    fn of(field: &Field) -> Self {
        let code = |tile: &Tile| match *tile {
            Tile::Open(mines) => mines.into(),
            Tile::Hidden | Tile::Flagged => 10,
        };
        let rows = field.tiles().rows().map(|row| row.iter().map(code).collect()).collect();
        Self { rows, mines: field.plan().mines() as f64 }
    }

    /// The chances of the cells next to a number, by the peer's fastest route.
    fn odds(mut self) -> Outcome<Vec<((usize, usize), f64)>> {
        let refusal = |code| format!("ms_toollib refused a position, with code {code}");
        ms_toollib::mark_board(&mut self.rows, false).map_err(refusal)?;
        Ok(ms_toollib::cal_probability_enum(&self.rows, self.mines).map_err(refusal)?.0)
    }
}
