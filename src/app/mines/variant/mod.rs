//! Minesweeper with cells or neighbours from another crate.

use std::marker::PhantomData;

use super::command::{new, play, shared_commands, show_variant};
use super::console_game::moves_help;
use super::edition::{Edition, VariantParts};
use super::menu::MinesMenu;
use super::record::{self, MapSource};
use super::screen::MinesScreen;
use crate::app::variant::{Variant, Varies};
use crate::engine::{Board, Cell, Game, GameMenu, Name, Player, Seed};
use crate::mines::{
    Action, MapError, MapPlan, MineBoard, MineMatrix, Minesweeper, Move, Refusal, Reveal,
};
use crate::shell::console::{App, Item, Launcher, Subcommand};
use crate::shell::record::{Setup, SetupError};
use crate::shell::text::Lang;
use crate::shell::view::GameScreen;

/// A Minesweeper of your own, for [`register_mines`](GameMenu::register_mines).
///
/// Hints, odds and no-guess maps know only the exercise's game, so in a variant they say that they
/// do not apply.
pub trait MinesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// The game's name.
    fn title(lang: Lang) -> String;

    /// The rules screen.
    fn rules(lang: Lang) -> String;

    /// The cells of your own to hide at random on a map of `plan`, as far as they fit. One that
    /// answers [`Reveal::Explode`] takes the place of a mine, and any other that of a number.
    ///
    /// Files and records name a cell by what `Debug` prints for it, so that must not change.
    fn cells(_plan: MapPlan) -> Vec<Box<dyn Cell<Effect = Reveal>>> {
        Vec::new()
    }

    /// Puts `cells` on a board of your own, which decides who [neighbours](Board::neighbours) whom.
    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        UsualBoard(cells)
    }
}

struct UsualBoard(MineMatrix);

impl Board for UsualBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Minesweeper.
    pub fn register_mines<V: MinesVariant>(mut self) -> Self {
        let menu = MinesMenu::remembered(V::ID, edition::<V>(), self.host_mut());
        self.register_with(VariantMenu::<V>(menu, PhantomData))
    }
}

fn edition<V: MinesVariant>() -> Edition {
    let board = |cells| -> Result<_, MapError> { MineBoard::from_board(&V::board(cells)) };
    Edition::Variant(VariantParts {
        start: App::start::<Variant<Minesweeper, V>>,
        board,
        cells: V::cells,
    })
}

impl<V: MinesVariant> Varies<Minesweeper> for V {
    const ID: &'static str = <V as MinesVariant>::ID;

    fn title(lang: Lang) -> String {
        <V as MinesVariant>::title(lang)
    }

    fn rules(lang: Lang) -> String {
        <V as MinesVariant>::rules(lang)
    }

    fn set_up(setup: &Setup) -> Result<Minesweeper, SetupError> {
        record::set_up(setup, edition::<V>())
    }

    /// The first opening carries the variant's map, in place of an ordinary one.
    fn fix_chance(game: &Minesweeper, action: Action, seed: Seed) -> Result<Move, Refusal> {
        match (game.fix_chance(action)?, game.pending_start()) {
            (Move::Lay { at, board, .. }, Some(start)) => {
                let board = edition::<V>().random(board.plan(), start, at, seed);
                Ok(Move::Lay { at, board: board.map_err(Refusal::BadMap)?, designed: false })
            }
            (other, _) => Ok(other),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        record::read_move(text, edition::<V>())
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        MapSource::redraw(setup.reseeded(seed), edition::<V>())
    }

    fn computer(_: Name) -> Option<Box<dyn Player<Minesweeper>>> {
        None
    }

    fn help(game: Option<&Minesweeper>, lang: Lang) -> String {
        moves_help(game, lang)
    }

    fn screen() -> Box<dyn GameScreen<Minesweeper>> {
        Box::new(MinesScreen::for_variant(<V as MinesVariant>::rules))
    }

    fn no_advice(lang: Lang) -> Option<String> {
        Some(lang.sentence(&lang.solver_does_not_apply()))
    }
}

struct VariantMenu<V>(MinesMenu, PhantomData<V>);

impl<V: MinesVariant> Launcher for VariantMenu<V> {
    type Game = Variant<Minesweeper, V>;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        let shared = self
            .0
            .shared_items(app)
            .into_iter()
            .map(|item| item.within(|menu: &mut Self| &mut menu.0));
        shared.chain([Item::rules::<Self::Game>(app), Item::ranking::<Self::Game>(app)]).collect()
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        let [playing, showing, making] = shared_commands(lang);
        // They are still understood, so that the answer can say why they do not apply.
        let [playing, making] = [playing, making].map(|command| {
            command
                .mut_arg("no-guess", |arg| arg.hide(true))
                .mut_arg("difficulty", |arg| arg.hide(true))
        });
        vec![
            Subcommand::new(playing, |app, args| play(app, args, edition::<V>()))
                .that_starts_a_game(lang),
            Subcommand::new(showing, |app, args| show_variant(app, args, edition::<V>())),
            Subcommand::new(making, |app, args| new(app, args, edition::<V>())),
        ]
    }
}
