//! The game on the whole screen, with keys and mouse.

use ludoteca::console::{ConsoleGame, Scene};
use ludoteca::screen::{AnsiColor, Area, Canvas, GameScreen, Input, Key, Style};
use ludoteca::{Game, Lang, Outcome, Position, Request, Seat, Size, Status};

use super::rules::{Column, ConnectFour, Dropped};

/// The columns of the screen that one column of the board takes.
const WIDTH: usize = 3;

/// How a place is drawn. The two discs differ without colour too.
pub fn mark(disc: Option<Seat>) -> char {
    disc.map_or('·', |seat| ['X', 'O'][seat])
}

fn style(disc: Option<Seat>) -> Style {
    let colour = |seat: Seat| [AnsiColor::Red, AnsiColor::Blue][seat].on_default().bold();
    disc.map_or(Style::new(), colour)
}

/// All that the picture needs and the rules do not.
#[derive(Default)]
pub struct Picture {
    cursor: usize,
    /// Where the board was last painted, which tells what a click is on.
    board: Area,
    message: String,
}

impl Picture {
    fn column_under(&self, at: Position) -> Option<usize> {
        let Area { top, left, rows, cols, .. } = self.board;
        let is_inside =
            (top..top + rows).contains(&at.row) && (left..left + cols).contains(&at.col);
        is_inside.then(|| (at.col - left) / WIDTH)
    }
}

impl GameScreen<ConnectFour> for Picture {
    fn needs(&self) -> Size {
        Size::new(16, 60)
    }

    fn begin(&mut self, game: &ConnectFour, _scene: &Scene) {
        *self = Self { cursor: game.discs().size().centre().col, ..Self::default() };
    }

    fn help(&self, lang: Lang) -> String {
        let spanish =
            "- Flechas: eligen la columna.\n- Espacio, su número o un clic: suelta la ficha.";
        let keys = lang.pick(
            spanish,
            "- Arrows: choose the column.\n- Space, its number or a click: drops the disc.",
        );
        format!("{}\n\n{keys}", ConnectFour::rules(lang))
    }

    fn keys(&self, game: &ConnectFour, lang: Lang) -> Vec<Key> {
        if game.status().is_over() {
            return Vec::new();
        }
        vec![
            Key::new("←→", lang.pick("mover", "move")),
            Key::new(lang.pick("Espacio", "Space"), lang.pick("soltar", "drop")),
        ]
    }

    fn figures(&self, game: &ConnectFour, scene: &Scene) -> String {
        let Status::Turn(seat) = game.status() else { return String::new() };
        format!("{} {}", mark(Some(seat)), scene.name(seat))
    }

    fn paint(
        &mut self,
        game: &ConnectFour,
        _: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        // One line more above, for the disc about to fall, and one below, for the numbers.
        let size = game.discs().size();
        let (above, below) =
            area.centred(Size::new(size.rows + 8, area.cols)).split_top(size.rows + 2);
        self.board = above.centred(Size::new(above.rows, size.cols * WIDTH));
        let Area { top, left, .. } = self.board;
        let mut put = |line: usize, col: usize, text: String, style| {
            canvas.put(top + line, left + col * WIDTH, &format!("{text:>2}"), style);
        };
        if let Status::Turn(seat) = game.status() {
            put(0, self.cursor, "▼".into(), style(Some(seat)));
        }
        for at in size.positions() {
            put(at.row + 1, at.col, mark(game.discs()[at]).into(), style(game.discs()[at]));
        }
        for col in 0..size.cols {
            put(size.rows + 1, col, (col + 1).to_string(), Style::new());
        }
        canvas.put_centred(below, &self.message, Style::new());
        None
    }

    fn react(&mut self, game: &ConnectFour, input: Input) -> Option<Request<Column>> {
        let last = game.discs().size().cols - 1;
        let column = match input {
            _ if game.status().is_over() => return None,
            Input::Move(_, right) => {
                self.cursor = self.cursor.saturating_add_signed(right).min(last);
                return None;
            }
            Input::Confirm => Column(self.cursor),
            Input::Click(at) => Column(self.column_under(at)?),
            Input::Key(digit) => Column::parse(&digit.to_string())?,
            _ => return None,
        };
        self.cursor = column.0.min(last);
        Some(Request::Act(column))
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        Some(Position::new(0, self.column_under(place)?))
    }

    fn observe(&mut self, game: &ConnectFour, outcome: &Outcome<Dropped>, scene: &Scene) {
        self.message = game.describe(outcome, scene);
        if game.status().is_over() {
            self.announce(&game.conclude(scene));
        }
    }

    fn announce(&mut self, news: &str) {
        // Only the line before is kept, so that the newest is always in sight.
        self.message = format!("{}\n{news}", self.message.lines().last().unwrap_or(""));
    }
}
