//! The game by lines, and as JSON.

use ludoteca::console::{ConsoleGame, Scene};
use ludoteca::screen::GameScreen;
use ludoteca::{Game, Lang, Localized, Seat, Status};
use serde::Serialize;
use serde_json::json;

use super::rules::{Column, ConnectFour, Dropped, Refusal};
use super::screen::{Picture, mark};

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoSuchColumn(last) => {
                format!(
                    "{} {last}.",
                    lang.pick("Escribe una columna del 1 al", "Type a column from 1 to")
                )
            }
            Self::Full => lang.pick("Esa columna está llena.", "That column is full.").into(),
        }
    }
}

impl ConsoleGame for ConnectFour {
    fn title(lang: Lang) -> String {
        lang.pick("Cuatro en raya", "Connect Four").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish =
            "Elige una columna, y tu ficha cae hasta el fondo. Gana quien ponga cuatro en línea.";
        lang.pick(
            spanish,
            "Choose a column, and your disc falls to the bottom. Four in a line win.",
        )
        .into()
    }

    fn draw(&self, _scene: &Scene) -> String {
        let row =
            |row: &[Option<Seat>]| row.iter().map(|&disc| format!("{:>3}", mark(disc))).collect();
        let mut lines: Vec<String> = self.discs().rows().map(row).collect();
        lines.push((1..=self.discs().size().cols).map(|number| format!("{number:>3}")).collect());
        lines.join("\n")
    }

    fn prompt(&self, lang: Lang) -> String {
        let seat = if let Status::Turn(seat) = self.status() { Some(seat) } else { None };
        format!("{} {}:", lang.pick("Columna para", "Column for"), mark(seat))
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Column, String> {
        Column::parse(line)
            .ok_or_else(|| Refusal::NoSuchColumn(self.discs().size().cols).text(lang))
    }

    fn narrate(Dropped { seat, at }: &Dropped, scene: &Scene) -> String {
        let plays = scene.lang.pick("juega en la columna", "plays in column");
        format!("{} {plays} {}.", scene.name(*seat), at.col + 1)
    }

    fn move_json(&self, events: &[Dropped], scene: &Scene) -> impl Serialize {
        events.first().map(|&Dropped { seat, at }| {
            let player = scene.name(seat);
            let winner = (self.status() == Status::Won(seat)).then_some(player);
            let drawn = self.status() == Status::Drawn;
            json!({ "player": player, "row": at.row + 1, "column": at.col + 1, "winner": winner, "drawn": drawn })
        })
    }

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(Picture::default()))
    }
}
