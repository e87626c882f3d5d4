//! Ludoteca beside other Minesweeper programs, in CPU time on one thread.

mod no_guess;
mod odds;
#[path = "../../all/positions.rs"]
mod positions;
mod timing;

use std::error::Error;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    match std::env::args().skip(1).find(|arg| arg != "--bench").as_deref() {
        None => odds::compare().and_then(|()| no_guess::compare()),
        Some("odds") => odds::compare(),
        Some("no-guess") => no_guess::compare(),
        Some(other) => Err(format!("'{other}' is neither odds nor no-guess").into()),
    }
}
