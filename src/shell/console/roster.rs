//! Who is going to play.

use clap::{Arg, ArgMatches};

use super::args::{number, option};
use crate::engine::{Leave, Name};
use crate::shell::record::{Entrant, Recordable};
use crate::shell::term::Console;
use crate::shell::text::{Lang, Localized};

/// The people, and how many computer players join them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    people: Vec<Name>,
    bots: usize,
}

impl Roster {
    /// Asks for the names or the number of the players. The default is those of the last game.
    pub(crate) fn ask<G: Recordable>(
        &mut self,
        console: &mut Console,
    ) -> Result<Vec<Entrant>, Leave> {
        let lang = console.lang;
        let min_seats = *G::SEATS.start();
        let max_seats = *G::SEATS.end();
        let has_computer = numbered_names("Bot").next().and_then(G::computer).is_some();
        let min_people = if has_computer { 1 } else { min_seats };
        let check_count = |count| {
            if (min_people..=max_seats).contains(&count) {
                Ok(())
            } else {
                Err(lang.sentence(&lang.wrong_seats(count, &G::SEATS)))
            }
        };
        let default = match self.people.as_slice() {
            [] => unnamed_people(lang, min_seats),
            people => people.to_vec(),
        };
        let default = default.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");

        self.people = console.ask(&lang.ask_names(), &default, |typed| {
            if let Ok(count) = typed.parse() {
                check_count(count)?;
                return Ok(unnamed_people(lang, count));
            }
            let names = parse_names(typed, lang)?;
            check_count(names.len())?;
            Ok(names)
        })?;

        let min_bots = min_seats.saturating_sub(self.people.len());
        let max_bots = max_seats - self.people.len();
        self.bots = self.bots.clamp(min_bots, max_bots);
        if has_computer && min_bots < max_bots {
            self.bots = console.ask_number(&lang.ask_bots(), min_bots..=max_bots, self.bots)?;
        }
        Ok(self.entrants())
    }

    /// Returns `--players` and `--bots`.
    pub(crate) fn args<G: Recordable>(lang: Lang) -> [Arg; 2] {
        [
            option("players", "Ana,Luis", lang.about_players(), move |text| {
                parse_names(text, lang)
            }),
            number("bots", lang.about_bots(), 0..=*G::SEATS.end(), lang),
        ]
    }

    /// Reads `--players` and `--bots`. By default, people fill the minimum number of seats.
    pub(crate) fn from_args<G: Recordable>(args: &ArgMatches, lang: Lang) -> Self {
        let bots = args.get_one("bots").copied().unwrap_or(0);
        let unnamed = || unnamed_people(lang, G::SEATS.start().saturating_sub(bots));
        Self { people: args.get_one("players").cloned().unwrap_or_else(unnamed), bots }
    }

    /// Returns the people, and then the computer players, with names that no person has.
    pub(crate) fn entrants(&self) -> Vec<Entrant> {
        let bots = numbered_names("Bot").filter(|name| !self.people.contains(name)).take(self.bots);
        let people = self.people.iter().cloned().map(Entrant::Person);
        people.chain(bots.map(Entrant::Computer)).collect()
    }
}

/// Returns `count` default names: `Jugador 1`, `Jugador 2`…
pub(crate) fn unnamed_people(lang: Lang, count: usize) -> Vec<Name> {
    numbered_names(&lang.unnamed_player()).take(count).collect()
}

fn numbered_names(stem: &str) -> impl Iterator<Item = Name> {
    (1..).map_while(move |number: usize| format!("{stem} {number}").parse().ok())
}

pub(crate) fn parse_name(text: &str, lang: Lang) -> Result<Name, String> {
    text.parse::<Name>().map_err(|error| lang.sentence(&error.text(lang)))
}

/// Parses names that are separated by commas. A repeated name is an error.
fn parse_names(text: &str, lang: Lang) -> Result<Vec<Name>, String> {
    let mut names = Vec::new();
    for part in text.trim().trim_end_matches(',').split(',') {
        let name = parse_name(part, lang)?;
        if names.contains(&name) {
            return Err(lang.sentence(&lang.name_taken(&name)));
        }
        names.push(name);
    }
    Ok(names)
}
