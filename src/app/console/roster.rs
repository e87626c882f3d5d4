//! Who is going to play.

use clap::{Arg, ArgMatches};

use super::app::App;
use super::args::{number, option};
use crate::app::record::{Entrant, Recordable};
use crate::app::text::{Lang, Localized, messages, starts_with_i_sound};
use crate::engine::{Leave, Name};

/// The people, and how many computer players join them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    pub(super) people: Vec<Name>,
    pub(super) bots: usize,
}

impl Roster {
    /// Asks for the names or the number of the players. The default is those of the last game of `id`,
    /// which on a terminal may be from an earlier run.
    pub(crate) fn ask<G: Recordable>(
        &mut self,
        app: &mut App,
        id: &str,
    ) -> Result<Vec<Entrant>, Leave> {
        let lang = app.lang();
        let min_seats = *G::SEATS.start();
        let max_seats = *G::SEATS.end();
        if self.people.is_empty() {
            self.recall::<G>(app, id);
        }
        let default = match self.people.as_slice() {
            [] => with_commas(&unnamed_people(lang, min_seats)),
            people => with_commas(people),
        };

        self.people = app.console.ask(&lang.ask_names(), &default, |typed| {
            parse_people::<G>(&separators_to_commas(typed), lang)
        })?;
        app.console.say(&who_is_playing(&self.people, lang))?;

        let min_bots = min_seats.saturating_sub(self.people.len());
        let max_bots = max_seats - self.people.len();
        self.bots = self.bots.clamp(min_bots, max_bots);
        if has_computer::<G>() && min_bots < max_bots {
            self.bots = app.console.ask_number(&lang.ask_bots(), min_bots..=max_bots, self.bots)?;
        }
        self.remember(app, id);
        Ok(self.entrants())
    }

    /// Takes the players of an earlier run from the settings. An invalid value is ignored.
    fn recall<G: Recordable>(&mut self, app: &App, id: &str) {
        let saved = |key| app.recall(id, key).unwrap_or_default();
        if let Ok(people) = parse_people::<G>(&saved("players"), app.lang()) {
            self.people = people;
            self.bots = saved("bots").parse().unwrap_or(0);
        }
    }

    fn remember(&self, app: &mut App, id: &str) {
        let count = self.people.len();
        // Default names are saved as a number, so that they follow a change of language.
        let are_unnamed = self.people == unnamed_people(app.lang(), count);
        let players = if are_unnamed { count.to_string() } else { with_commas(&self.people) };
        app.remember(id, &[("players", players), ("bots", self.bots.to_string())]);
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

fn has_computer<G: Recordable>() -> bool {
    numbered_names("Bot").next().and_then(G::computer).is_some()
}

fn with_commas(names: &[Name]) -> String {
    names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ")
}

/// Returns the sentence that confirms the names, so that a missing comma is noticed.
fn who_is_playing(people: &[Name], lang: Lang) -> String {
    match people {
        [name] => lang.one_person_plays(name),
        _ => lang.people_play(people.len(), &lang.list(people)),
    }
}

/// Parses a number of people, or their names, and checks that `G` has seats for that many.
fn parse_people<G: Recordable>(text: &str, lang: Lang) -> Result<Vec<Name>, String> {
    let min_people = if has_computer::<G>() { 1 } else { *G::SEATS.start() };
    let check_count = |count| {
        if (min_people..=*G::SEATS.end()).contains(&count) {
            Ok(())
        } else {
            Err(lang.sentence(&lang.wrong_seats(count, &G::SEATS)))
        }
    };
    if let Ok(count) = text.parse() {
        check_count(count)?;
        return Ok(unnamed_people(lang, count));
    }
    let names = parse_names(text, lang)?;
    check_count(names.len())?;
    Ok(names)
}

/// Replaces each tab, "y", "e" or "and" that stands between two names with a comma.
fn separators_to_commas(text: &str) -> String {
    let spaced = text.replace([',', '\t'], " , ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut result = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let next = words.get(index + 1).filter(|&&next| next != ",");
        let is_separator = index > 0 && next.is_some_and(|next| is_conjunction(word, next));
        if !is_separator && word != "," {
            result.push(word);
        } else if result.last() != Some(&",") {
            result.push(",");
        }
    }
    result.join(" ").replace(" ,", ",")
}

fn is_conjunction(word: &str, next_word: &str) -> bool {
    match word.to_lowercase().as_str() {
        "y" | "and" => true,
        "e" => starts_with_i_sound(next_word),
        _ => false,
    }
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

messages! {
    one_person_plays(name: &Name) { es: "Juega una persona: {name}.", en: "One person is playing: {name}.", }
    people_play(people: usize, names: &str) {
        es: "Juegan {people} personas: {names}.",
        en: "{people} people are playing: {names}.",
    }
}

#[cfg(test)]
mod tests {
    use super::separators_to_commas;

    #[test]
    fn a_conjunction_or_a_tab_between_two_names_separates_them() {
        for (typed, expected) in [
            ("Mamá, Sofía y Andrés", "Mamá, Sofía, Andrés"),
            ("Mum, Sophie, and Andy", "Mum, Sophie, Andy"),
            ("Ana,y Luis", "Ana, Luis"),
            ("Ana María\tLuis,\tEva", "Ana María, Luis, Eva"),
            ("ANA Y LUIS Y EVA", "ANA, LUIS, EVA"),
            ("Ana e Íñigo e Hilda", "Ana, Íñigo, Hilda"),
        ] {
            assert_eq!(separators_to_commas(typed), expected);
        }
    }

    #[test]
    fn nothing_else_separates_names() {
        for typed in ["Ana Luis Eva", "Y Ana", "Ana Y", "Ana Y, Luis", "Wile E Coyote", "Andy", "3"]
        {
            assert_eq!(separators_to_commas(typed), typed);
        }
    }
}
