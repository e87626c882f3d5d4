//! The menu of Snakes and Ladders.

use std::fs;
use std::path::PathBuf;

use once_cell::unsync::OnceCell;

use super::create::ask_for_board;
use super::lines::{describe_board, drawn_at_start};
use super::play::SnakesOptions;
use super::record::{Dice, finish_word, parse_faces};
use super::report::Report;
use super::variant::Variant;
use crate::app::analysis::{OddsError, SnakesOdds};
use crate::app::console::{App, ConsoleGame, Edition, Group, Item, Pace, Roster, offer};
use crate::app::files::{BuiltIn, FileError, Maps, Source, write_board};
use crate::app::games::board_files::Origin;
use crate::app::record::Recordable;
use crate::app::text::{Localized, from_word, messages, shown};
use crate::engine::Leave;
use crate::snakes::{Finish, Rules, Snakes, SnakesBoard};

/// The board, the options and the players that are chosen in the menu.
pub(super) struct SnakesMenu<G> {
    edition: Edition<G>,
    variant: Variant,
    options: SnakesOptions,
    board_name: BoardName,
    /// Why the board of the last run could not be read. It is reported before the first game.
    lost_board: Option<FileError>,
    /// The odds of the board under the rules, cached until either changes.
    odds: OnceCell<SnakesOdds>,
    roster: Roster,
    /// Whether the finish has been chosen. If it has not, it is asked for before a game.
    is_finish_chosen: bool,
}

/// What the menu calls its board.
enum BoardName {
    Default,
    Unsaved,
    Of(Origin),
}

impl<G: ConsoleGame + Recordable> SnakesMenu<G> {
    pub(super) fn items(&self, app: &App) -> Vec<Item<Self>> {
        let lang = app.lang();
        let see_board = match &self.board_name {
            BoardName::Default => lang.see_board_entry(),
            BoardName::Unsaved => lang.see_unsaved_board_entry(),
            BoardName::Of(origin) => lang.see_named_board_entry(&origin.name(lang)),
        };
        let mut items = vec![Item::new(lang.play_entry(), Self::play).under(Group::Play)];
        if self.variant.can_create_boards {
            items.push(Item::new(lang.create_board_entry(), Self::create).under(Group::Board));
        }
        items.extend([
            Item::new(lang.load_board_entry(), Self::load).under(Group::Board),
            Item::new(see_board, Self::show).under(Group::Board),
            Item::new(lang.save_board_entry(), Self::save).under(Group::Tools),
        ]);
        // The full screen has room for the options, and changes them in place.
        if app.console.is_full_screen() {
            items.extend(self.option_items(app));
        } else {
            items.push(Item::new(lang.snakes_options_entry(), Self::change_options));
        }
        items.extend([
            Item::rules(app, self.edition.description),
            Item::ranking(app, self.edition.clone()),
            Item::new(lang.odds_entry(), Self::show_odds).under(Group::Tools),
        ]);
        items
    }

    /// Creates the menu with the board and the finish of the last run. The default board is `board`.
    pub(super) fn remembered(
        app: &App,
        edition: Edition<G>,
        variant: Variant,
        board: SnakesBoard,
    ) -> Self {
        let id = edition.recipe.id;
        let finish = app.recall(id, "finish");
        let finish = finish.and_then(|word| from_word(&Finish::ALL, finish_word, &word));
        let mut rules = (variant.usual_rules)();
        rules.finish = finish.unwrap_or(rules.finish);
        let options =
            SnakesOptions { board, rules, dice: Dice::default_of(variant), pace: Pace::Wait };
        let mut menu = Self {
            edition,
            variant,
            options,
            board_name: BoardName::Default,
            lost_board: None,
            odds: OnceCell::new(),
            roster: Roster::default(),
            is_finish_chosen: finish.is_some(),
        };
        if let Some(setting) = app.recall(id, "board")
            && let Some(origin) = Origin::from_setting(&setting, BuiltIn::board)
        {
            match origin.source().and_then(|file| variant.read_board(&file, menu.options.rules)) {
                Ok(loaded) => {
                    menu.set_board(loaded.value);
                    menu.board_name = BoardName::Of(origin);
                }
                Err(error) => menu.lost_board = Some(error),
            }
        }
        menu
    }

    fn id(&self) -> &'static str {
        self.edition.recipe.id
    }

    /// Replaces the board with one that has no name yet.
    fn set_board(&mut self, board: SnakesBoard) {
        self.options.board = board;
        self.board_name = BoardName::Unsaved;
        self.lost_board = None;
        self.odds.take();
    }

    /// Names the board after its `origin`, and remembers that for the next run.
    fn set_origin(&mut self, app: &mut App, origin: Origin) {
        app.remember(self.id(), &[("board", origin.to_setting())]);
        self.board_name = BoardName::Of(origin);
        self.lost_board = None;
    }

    fn set_rules(&mut self, rules: Rules) {
        self.options.rules = rules;
        self.odds.take();
    }

    /// Returns the odds of the board. This can fail, because a board that can be finished under
    /// some rules may trap a token under others.
    fn odds(&self) -> Result<&SnakesOdds, OddsError> {
        self.odds.get_or_try_init(|| SnakesOdds::of(&self.options.board, self.options.rules))
    }

    fn play(&mut self, app: &mut App) -> Result<(), Leave> {
        if let Some(error) = self.lost_board.take() {
            app.console.warn(&app.lang().last_board_is_lost(&error.text(app.lang())));
            app.remember(self.id(), &[("board", String::new())]);
        }
        let entrants = self.roster.ask::<G>(app, self.edition.recipe.id)?;
        if !self.is_finish_chosen {
            self.choose_finish(app)?;
            // A pipe remembers no answer, so it is asked before each game.
            self.is_finish_chosen = app.recall(self.id(), "finish").is_some();
        }
        app.with_rematches(|app| self.options.play(app, &self.edition, entrants.clone()))
    }

    fn create(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let mut draft = None;
        let saved = self.create_and_save(app, &mut draft);
        match draft {
            // The board has a file of its own now. A draft that cannot be deleted does no harm.
            Some(draft) if saved == Ok(true) => drop(fs::remove_file(draft)),
            Some(draft) => app.console.say(&lang.draft_is_kept(&shown(&draft)))?,
            None => {}
        }
        saved?;
        if app.console.confirm(&lang.play_it_now(), true)? { self.play(app) } else { Ok(()) }
    }

    /// Returns whether the user saved the new board. Until then, a hand-made one is kept in `draft`.
    fn create_and_save(
        &mut self,
        app: &mut App,
        draft: &mut Option<PathBuf>,
    ) -> Result<bool, Leave> {
        let id = self.id();
        let keep =
            |app: &mut App, board: &SnakesBoard| app.save_draft(id, draft, &write_board(board));
        self.set_board(ask_for_board(app, self.options.rules, keep)?);
        self.show(app)?;
        let wants_to_save = app.console.confirm(&app.lang().save_it(), true)?;
        if wants_to_save {
            self.save(app)?;
        }
        Ok(wants_to_save)
    }

    fn load(&mut self, app: &mut App) -> Result<(), Leave> {
        let title = app.lang().load_board_entry();
        let read = |source: &Source| self.variant.read_board(source, self.options.rules);
        // A faulty board is still listed, so that choosing it explains its faults.
        let is_listed = |source: &Source| read(source).is_ok() || !is_minesweeper_map(source);
        let (origin, board) =
            app.load_file(self.id(), &title, BuiltIn::boards(), BuiltIn::board, is_listed, read)?;
        self.set_board(board);
        self.set_origin(app, origin);
        self.show(app)
    }

    fn show(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let scene = app.console.scene();
        let board = drawn_at_start(&self.options.board);
        app.console.show(&format!("\n{}", describe_board(&board, &scene)))?;
        app.console.say(&match self.odds() {
            Ok(odds) => lang.expected_length(odds.mean_turns()),
            Err(error) => lang.sentence(&error.text(lang)),
        })
    }

    fn show_odds(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let SnakesOptions { board, rules, .. } = &self.options;
        let odds = self.odds().map_err(|error| {
            app.console.warn(&lang.sentence(&error.text(lang)));
            Leave
        })?;
        let seats = app.console.ask_number(&lang.ask_seats(), 1..=Snakes::MAX_PLAYERS, 2)?;
        app.console.heading(&lang.odds_entry())?;
        app.console.show(&Report::new(board, *rules, odds, seats).draw(&app.console.scene()))
    }

    fn save(&mut self, app: &mut App) -> Result<(), Leave> {
        let default_name = app.lang().default_board_file();
        let origin = app.save_file(self.id(), &write_board(&self.options.board), &default_name)?;
        self.set_origin(app, origin);
        Ok(())
    }

    fn change_options(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().snakes_options_entry(), Self::option_items)
    }

    fn option_items(&self, app: &App) -> Vec<Item<Self>> {
        let lang = app.lang();
        let SnakesOptions { rules, dice, pace, .. } = &self.options;
        vec![
            Item::new(lang.finish_entry(&rules.finish.text(lang)), Self::choose_finish)
                .under(Group::Settings),
            Item::new(lang.sixes_entry(&lang.yes_no(rules.sixes)), Self::toggle_sixes)
                .under(Group::Settings),
            Item::new(lang.die_entry(&dice.text(lang)), Self::choose_die).under(Group::Settings),
            Item::new(lang.auto_entry(&lang.yes_no(*pace == Pace::Auto)), Self::toggle_pace)
                .under(Group::Settings),
        ]
    }

    fn choose_finish(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let rules = self.options.rules;
        let label = |finish: &Finish| lang.capitalized(&finish.text(lang));
        let finish = app.console.pick(&lang.finish_title(), &Finish::ALL, &rules.finish, label)?;
        self.set_rules(Rules { finish, ..rules });
        self.is_finish_chosen = true;
        app.remember(self.id(), &[("finish", finish_word(finish).to_owned())]);
        Ok(())
    }

    fn toggle_sixes(&mut self, _: &mut App) -> Result<(), Leave> {
        let rules = self.options.rules;
        self.set_rules(Rules { sixes: !rules.sixes, ..rules });
        Ok(())
    }

    fn toggle_pace(&mut self, _: &mut App) -> Result<(), Leave> {
        self.options.pace = if self.options.pace == Pace::Auto { Pace::Wait } else { Pace::Auto };
        Ok(())
    }

    fn choose_die(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let mut kinds = vec![Dice::Fair, Dice::Real, Dice::Script(Vec::new())];
        if self.variant.has_die() {
            kinds.push(Dice::Custom);
        }
        let label = |dice: &Dice| lang.capitalized(&dice.text(lang));
        let mut dice = app.console.pick(&lang.die_title(), &kinds, &self.options.dice, label)?;
        if let Dice::Script(faces) = &mut dice {
            *faces = app.console.ask(&lang.ask_script(), "", |typed| {
                parse_faces(typed).ok_or_else(|| lang.type_a_script())
            })?;
        }
        self.options.dice = dice;
        Ok(())
    }
}

/// Returns `true` if `source`, which is no valid board, is a map. A long file is taken for one,
/// because parsing a large map is slow.
fn is_minesweeper_map(source: &Source) -> bool {
    let is_long = source.text().len() > 8 * 1024;
    is_long || Maps::new(source).is_ok_and(|mut maps| matches!(maps.next(), Some(Ok(_))))
}

messages! {
    load_board_entry() { es: "Cargar un tablero", en: "Load a board", }
    see_board_entry() { es: "Ver el tablero", en: "See the board", }
    see_unsaved_board_entry() { es: "Ver el tablero nuevo, aún sin guardar", en: "See the new board, not yet saved", }
    see_named_board_entry(name: &str) { es: "Ver el tablero «{name}»", en: "See the board '{name}'", }
    save_board_entry() { es: "Guardar el tablero", en: "Save the board", }
    snakes_options_entry() { es: "Opciones", en: "Options", }
    last_board_is_lost(cause: &str) {
        es: "No se pudo abrir el último tablero, así que se juega en el de siempre.\n{cause}",
        en: "The last board could not be opened, so the default board is used.\n{cause}",
    }
    default_board_file() { es: "mi-tablero.txt", en: "my-board.txt", }
    draft_is_kept(path: &str) {
        es: "Queda un borrador en {path}. Ábrelo con «Cargar un tablero».",
        en: "A draft is kept in {path}. Open it with 'Load a board'.",
    }
    play_it_now() { es: "¿Jugarlo ahora?", en: "Play it now?", }
    finish_title() { es: "Cómo se llega a la meta", en: "How to finish", }
    finish_entry(finish: &str) { es: "Final: {finish}", en: "Finish: {finish}", }
    sixes_entry(on: &str) {
        es: "El 6 repite, y tres seguidos bloquean: {on}",
        en: "A 6 rolls again, and three in a row lock: {on}",
    }
    die_title() { es: "Dado", en: "Die", }
    die_entry(die: &str) { es: "Dado: {die}", en: "Die: {die}", }
    auto_entry(on: &str) { es: "Tirar sin esperar a Enter: {on}", en: "Roll without waiting for Enter: {on}", }
    ask_script() { es: "Tiradas, en orden (como 3,6,2)", en: "Rolls, in order (such as 3,6,2)", }
    odds_entry() { es: "Probabilidades del tablero", en: "The board's odds", }
    ask_seats() { es: "Número de jugadores", en: "Number of players", }
}
