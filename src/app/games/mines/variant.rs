//! Minesweeper with cells or neighbours from another crate.

use super::console_game::moves_help;
use super::lines::draw_game;
use super::maps::random_map;
use super::menu::MinesMenu;
use super::record::{self, MapSource};
use super::screen::MinesScreen;
use crate::app::console::App;
use crate::app::console::term::Scene;
use crate::app::console::view::GameScreen;
use crate::app::games::variant::{Adapter, Variant};
use crate::app::record::{Setup, SetupError};
use crate::app::text::Lang;
use crate::engine::{Board, Game, GameMenu, Name, Player, Seed};
use crate::mines::{
    Action, CustomCell, Field, MapPlan, MineMatrix, Minesweeper, Move, Refusal, Reveal,
};

/// A custom version of Minesweeper. Add it to the menu with
/// [`register_mines`](GameMenu::register_mines).
///
/// Hints, odds and no-guess maps support only the exercise's game. In a variant, they say that they
/// do not apply.
pub trait MinesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// Returns the game's name.
    fn title(lang: Lang) -> String;

    /// Returns the text that explains the rules.
    fn rules(lang: Lang) -> String;

    /// Returns the custom cells to hide at random on a map of `plan`.
    ///
    /// A cell whose shown effect is [`Reveal::Explode`] replaces a mine, and any other cell replaces a
    /// number. Cells that do not fit are left out. Files and records store each cell's
    /// [`saved_name`](CustomCell::saved_name), so that name must not change.
    fn cells(_plan: MapPlan) -> Vec<Box<dyn CustomCell>> {
        Vec::new()
    }

    /// Returns `cells` in a custom board, which decides the [neighbours](Board::neighbours) of each
    /// cell. The default is the eight cells around it.
    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        DefaultBoard(cells)
    }

    /// Returns how far to the right the `row` is drawn, in half cells. Rows count from 0.
    ///
    /// With `row % 2`, each cell touches six others, like a hexagon. This changes only the drawing:
    /// [`board`](Self::board) decides the neighbours.
    fn row_offset(_row: usize) -> usize {
        0
    }

    /// Returns a short text to show beside the player's score, such as "2 keys". Read the counters
    /// with [`Field::count`].
    fn player_text(_field: &Field, _lang: Lang) -> Option<String> {
        None
    }
}

struct DefaultBoard(MineMatrix);

impl Board for DefaultBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Minesweeper.
    pub fn register_mines<V: MinesVariant>(mut self) -> Self {
        let menu = MinesMenu::<Variant<Minesweeper, V>, V>::remembered(self.app_mut());
        self.register_with(menu)
    }
}

/// The built-in game, as the variant that changes nothing.
pub(super) struct Standard;

impl MinesVariant for Standard {
    /// Empty, because the built-in game is played and saved as [`Minesweeper`] itself.
    const ID: &'static str = "";

    fn title(lang: Lang) -> String {
        lang.mines_title()
    }

    fn rules(lang: Lang) -> String {
        lang.mines_rules()
    }
}

pub(super) fn is_standard<V: MinesVariant>() -> bool {
    V::ID.is_empty()
}

/// How far to the right each row of a map is drawn, in half cells. The default moves no row.
#[derive(Clone, Debug, Default)]
pub(super) struct RowOffsets(Vec<usize>);

impl RowOffsets {
    /// Returns the offsets of the variant `V`, for a map with this many `rows`.
    pub(super) fn of<V: MinesVariant>(rows: usize) -> Self {
        // The limit is enough for a rhombus, and keeps a mistake from drawing an endless line.
        Self((0..rows).map(|row| V::row_offset(row).min(rows)).collect())
    }

    /// Returns the offset of `row` in screen columns, for cells that are `cell_width` columns wide.
    pub(super) fn columns(&self, row: usize, cell_width: usize) -> usize {
        self.0.get(row).map_or(0, |half_cells| half_cells * cell_width / 2)
    }

    /// Returns the largest offset, in half cells.
    pub(super) fn largest(&self) -> usize {
        self.0.iter().copied().max().unwrap_or(0)
    }
}

impl<V: MinesVariant> Adapter<Minesweeper> for V {
    const ID: &'static str = <V as MinesVariant>::ID;

    fn title(lang: Lang) -> String {
        <V as MinesVariant>::title(lang)
    }

    fn rules(lang: Lang) -> String {
        <V as MinesVariant>::rules(lang)
    }

    fn set_up(setup: &Setup) -> Result<Minesweeper, SetupError> {
        record::set_up::<V>(setup)
    }

    /// The first opening carries the variant's map, in place of an ordinary one.
    fn fix_chance(game: &Minesweeper, action: Action, seed: Seed) -> Result<Move, Refusal> {
        match (game.fix_chance(action)?, game.pending_start()) {
            (Move::Lay { at, board, .. }, Some(start)) => {
                let board = random_map::<V>(board.plan(), start, at, seed);
                Ok(Move::Lay { at, board: board.map_err(Refusal::BadMap)?, designed: false })
            }
            (other, _) => Ok(other),
        }
    }

    fn read_move(_: &Minesweeper, text: &str) -> Option<Move> {
        record::read_move::<V>(text)
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        MapSource::redraw::<V>(setup.reseeded(seed))
    }

    fn computer(_: Name) -> Option<Box<dyn Player<Minesweeper>>> {
        None
    }

    fn help(game: Option<&Minesweeper>, lang: Lang) -> String {
        moves_help(game, lang)
    }

    fn draw(game: &Minesweeper, scene: &Scene) -> String {
        draw_game::<V>(game, scene)
    }

    fn screen() -> Box<dyn GameScreen<Minesweeper>> {
        Box::new(MinesScreen::<V>::new())
    }

    fn no_advice(lang: Lang) -> Option<String> {
        Some(lang.sentence(&lang.solver_does_not_apply()))
    }
}
