//! Snakes and Ladders with cells or a board from another crate.

use std::marker::PhantomData;

use clap::Command;

use super::command::{board_commands, odds, own_board, play, show};
use super::edition::Edition;
use super::menu::SnakesMenu;
use super::record;
use super::screen::SnakesScreen;
use crate::analysis::OddsError;
use crate::analysis::snakes::nondeterministic_cell;
use crate::app::variant::{Variant, Varies};
use crate::engine::{Cell, Face, Game, GameMenu, Name, Player, Seed};
use crate::shell::console::{App, Item, Launcher, Subcommand};
use crate::shell::record::{Recordable, Setup, SetupError};
use crate::shell::text::{Lang, Localized};
use crate::shell::view::{ConsoleGame, GameScreen};
use crate::snakes::{Action, BoardFaults, Landing, Refusal, Rules, Snakes, SnakesBoard};

/// A Snakes and Ladders of your own, for [`register_snakes`](GameMenu::register_snakes).
pub trait SnakesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// The game's name.
    fn title(lang: Lang) -> String;

    /// The rules screen.
    fn rules(lang: Lang) -> String;

    /// The board that is played unless another is loaded.
    ///
    /// Files and records name a cell by what `Debug` prints for it, so that must not change.
    fn board() -> Result<SnakesBoard, BoardFaults>;

    /// How the game finishes and what a six does, unless the players choose otherwise.
    fn usual_rules() -> Rules {
        Rules::default()
    }

    /// The cells that a board file may name, besides those on the game's own board.
    fn more_cells() -> Vec<Box<dyn Cell<Effect = Landing>>> {
        Vec::new()
    }
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Snakes and Ladders.
    pub fn register_snakes<V: SnakesVariant>(mut self) -> Self {
        match V::board() {
            Ok(board) => self.register_with(VariantMenu::<V>(
                SnakesMenu::new(edition::<V>(), board),
                PhantomData,
            )),
            Err(faults) => {
                let app = self.host_mut();
                app.console.warn(&app.lang().variant_left_out(V::ID, &faults.text(app.lang())));
                self
            }
        }
    }
}

fn edition<V: SnakesVariant>() -> Edition {
    let cells = || {
        let on_board = V::board().into_iter().flat_map(|board| {
            board.custom_cells().map(|(_, cell)| dyn_clone::clone_box(cell)).collect::<Vec<_>>()
        });
        on_board.chain(V::more_cells()).collect()
    };
    Edition {
        start: App::start_at::<Variant<Snakes, V>>,
        board: V::board,
        rules: V::usual_rules(),
        cells,
    }
}

impl<V: SnakesVariant> Varies<Snakes> for V {
    const ID: &'static str = <V as SnakesVariant>::ID;

    fn title(lang: Lang) -> String {
        <V as SnakesVariant>::title(lang)
    }

    fn rules(lang: Lang) -> String {
        <V as SnakesVariant>::rules(lang)
    }

    fn set_up(setup: &Setup) -> Result<Snakes, SetupError> {
        let game = record::set_up(setup, &(edition::<V>().cells)())?;
        // Its record would tell of another game each time that it was read.
        match nondeterministic_cell(game.view().board()) {
            Some(square) => Err(SetupError::about("cells", &OddsError::Unsteady(square))),
            None => Ok(game),
        }
    }

    fn fix_chance(game: &Snakes, action: Action, _: Seed) -> Result<Face, Refusal> {
        game.fix_chance(action)
    }

    fn read_move(text: &str) -> Option<Face> {
        Snakes::read_move(text)
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        Snakes::rematch(setup, seed)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Snakes>>> {
        Snakes::computer(name)
    }

    fn help(_: Option<&Snakes>, lang: Lang) -> String {
        Snakes::help(lang)
    }

    fn screen() -> Box<dyn GameScreen<Snakes>> {
        Box::new(SnakesScreen::for_variant(<V as SnakesVariant>::rules))
    }

    /// The odds find out for themselves whether they apply to a board.
    fn no_advice(_: Lang) -> Option<String> {
        None
    }
}

struct VariantMenu<V>(SnakesMenu, PhantomData<V>);

impl<V: SnakesVariant> Launcher for VariantMenu<V> {
    type Game = Variant<Snakes, V>;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        let items = self.0.items::<Self::Game>(app).into_iter();
        items.map(|item| item.within(|menu: &mut Self| &mut menu.0)).collect()
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        let [playing, showing, counting] = board_commands(V::usual_rules(), lang);
        let on_own_board = |command: Command| command.mut_arg("board", |arg| arg.required(false));
        vec![
            Subcommand::new(playing, |app, args| play(app, args, edition::<V>()))
                .that_starts_a_game(lang),
            Subcommand::new(on_own_board(showing), |app, args| show(app, args, edition::<V>())),
            Subcommand::new(Command::new("new").about(lang.about_own_board()), |app, _| {
                own_board(app, edition::<V>())
            }),
            Subcommand::new(on_own_board(counting), |app, args| odds(app, args, edition::<V>())),
        ]
    }
}
