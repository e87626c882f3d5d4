//! A transcript of Pig, which `snapshots/` holds as it was last accepted.

use ludoteca::console::{App, Console, ConsoleGame, Scene};
use ludoteca::{Face, Game, Lang, Localized, Person, ScriptedDie, Session};

use crate::pig::{Action, Event, GOAL, Pig, Refusal};

pub fn whole_game() -> String {
    play(&[4, 3, 1, 6, 6, 5, 4], "r\nr\nr\nr\nr\nr\nr\nh\n")
}

#[test]
fn a_whole_game_reads_as_it_did() {
    insta::assert_snapshot!("pig", whole_game());
}

/// What the console shows when the die rolls `dice`, and the lines of `typed` are typed.
/// Lo que muestra la consola si el dado saca `dice` y se escriben las líneas de `typed`.
fn play(dice: &[u8], typed: &str) -> String {
    let die = ScriptedDie::new(dice.iter().filter_map(|&pips| Face::new(pips)));
    let [ana, luis] = ["Ana", "Luis"].map(|name| Box::new(Person(name.parse().unwrap())));
    let mut session = Session::new(Pig::new(Box::new(die)), vec![ana, luis]);

    let (console, screen) = Console::scripted(Lang::En, typed);
    let data_folder = tempfile::tempdir().unwrap();
    App::new(console, data_folder.path()).play(&mut session);
    screen.to_string()
}

impl ConsoleGame for Pig {
    fn title(lang: Lang) -> String {
        lang.pick("El Cerdo", "Pig").into()
    }

    fn rules(lang: Lang) -> String {
        format!("{} {GOAL}.", lang.pick("Gana quien se anote", "Be the first to bank"))
    }

    fn draw(&self, scene: &Scene) -> String {
        let [first, second] = self.view().banked;
        format!("{}: {first}, {}: {second}", scene.name(0), scene.name(1))
    }

    fn prompt(&self, lang: Lang) -> String {
        lang.pick("r tira, h se planta:", "r rolls, h holds:").into()
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Action, String> {
        match line {
            "r" => Ok(Action::Roll),
            "h" => Ok(Action::Hold),
            _ => Err(lang.pick("Escribe r o h.", "Type r or h.").into()),
        }
    }

    fn narrate(event: &Event, scene: &Scene) -> String {
        let lang = scene.lang;
        match event {
            Event::Added(pips) => format!("{} {pips}.", lang.pick("Al bote:", "Into the pot:")),
            Event::Lost(pot) => format!("{} {pot}.", lang.pick("¡Un uno! Pierde", "A one! Loses")),
            Event::Banked(pot) => format!("{} {pot}.", lang.pick("Se anota", "Banks")),
        }
    }
}

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::EmptyPot => lang.pick("El bote está vacío.", "The pot is empty.").into(),
            Self::NoRoll => lang.pick("No quedan tiradas.", "There are no more rolls.").into(),
        }
    }
}
