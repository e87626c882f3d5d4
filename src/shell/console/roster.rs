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
    /// Asks for the players of `G`, by their names or by how many they are. Enter keeps those of the last game.
    pub(crate) fn ask<G: Recordable>(
        &mut self,
        console: &mut Console,
    ) -> Result<Vec<Entrant>, Leave> {
        let (lang, fewest, most) = (console.lang, *G::SEATS.start(), *G::SEATS.end());
        let has_computer = numbered("Bot").next().and_then(G::computer).is_some();
        let usual = match self.people.as_slice() {
            [] => unnamed_people(lang, fewest),
            people => people.to_vec(),
        };
        let usual = usual.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");

        self.people = console.ask(&lang.ask_names(), &usual, |typed| {
            let room_for = |count| {
                let fits = (if has_computer { 1 } else { fewest }..=most).contains(&count);
                fits.then_some(count)
                    .ok_or_else(|| lang.sentence(&lang.wrong_seats(count, &G::SEATS)))
            };
            match typed.parse() {
                Ok(count) => Ok(unnamed_people(lang, room_for(count)?)),
                Err(_) => {
                    parse_names(typed, lang).and_then(|names| room_for(names.len()).and(Ok(names)))
                }
            }
        })?;

        let room = fewest.saturating_sub(self.people.len())..=most - self.people.len();
        self.bots = self.bots.clamp(*room.start(), *room.end());
        if has_computer && room.start() < room.end() {
            self.bots = console.ask_number(&lang.ask_bots(), room, self.bots)?;
        }
        Ok(self.entrants())
    }

    /// `--players` and `--bots`.
    pub(crate) fn args<G: Recordable>(lang: Lang) -> [Arg; 2] {
        [
            option("players", "Ana,Luis", lang.about_players(), move |text| {
                parse_names(text, lang)
            }),
            number("bots", lang.about_bots(), 0..=*G::SEATS.end(), lang),
        ]
    }

    /// Without `--players`, there are as many people as it takes to fill the fewest seats.
    pub(crate) fn from_args<G: Recordable>(args: &ArgMatches, lang: Lang) -> Self {
        let bots = args.get_one("bots").copied().unwrap_or(0);
        let unnamed = || unnamed_people(lang, G::SEATS.start().saturating_sub(bots));
        Self { people: args.get_one("players").cloned().unwrap_or_else(unnamed), bots }
    }

    /// The people first, then the computers, under names that no person has taken.
    pub(crate) fn entrants(&self) -> Vec<Entrant> {
        let bots = numbered("Bot").filter(|name| !self.people.contains(name)).take(self.bots);
        self.people
            .iter()
            .cloned()
            .map(Entrant::Person)
            .chain(bots.map(Entrant::Computer))
            .collect()
    }
}

/// `Jugador 1`, `Jugador 2`…
pub(crate) fn unnamed_people(lang: Lang, count: usize) -> Vec<Name> {
    numbered(&lang.unnamed_player()).take(count).collect()
}

fn numbered(stem: &str) -> impl Iterator<Item = Name> {
    (1..).map_while(move |number: usize| format!("{stem} {number}").parse().ok())
}

pub(crate) fn parse_name(text: &str, lang: Lang) -> Result<Name, String> {
    text.parse::<Name>().map_err(|error| lang.sentence(&error.text(lang)))
}

/// Names with commas between them, no two alike.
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
