//! The Minesweeper menu: its main page, its training page, and the choices that it remembers.

mod options;

use super::play::{ask_name, ask_name_if_unknown, play_one};
use super::record::{MapSource, logic_word};
use super::variant::Variant;
use crate::app::analysis::mines::Logic;
use crate::app::console::{App, Edition, Failure, Group, Item, choose_game, offer, unnamed_people};
use crate::app::files::{BuiltIn, Source, read_board};
use crate::app::games::board_files::Origin;
use crate::app::games::mines::tools::{Course, Topic, run_tutorial, show_stats, train};
use crate::app::text::{Localized, from_word, messages};
use crate::engine::{Leave, Name, Position, Size};
use crate::mines::{Level, MapPlan, MineBoard, Minesweeper, Start};
use crate::snakes::Rules;

/// The choices that are made in the menu.
pub(super) struct MinesMenu {
    edition: Edition<Minesweeper>,
    variant: Variant,
    plan: MapPlan,
    start: Start,
    no_guess: bool,
    /// The difficulty of no-guess maps, or `None` for any difficulty.
    logic: Option<Logic>,
    /// A map from a file, and its origin. It is used until the level, size or mine count changes.
    loaded: Option<(Origin, MineBoard)>,
    /// The name typed in this run. The default is the name in the settings.
    player: Option<Name>,
}

impl MinesMenu {
    pub(super) fn items(&self, app: &App) -> Vec<Item<Self>> {
        let lang = app.lang();
        let level = self.plan.level().map_or_else(|| lang.custom_level(), |level| level.text(lang));
        let level = match &self.loaded {
            Some((origin, _)) => lang.loaded_map(&origin.name(lang)),
            None if self.no_guess => lang.without_guesses(&level),
            None => level,
        };
        let mut items = vec![
            Item::new(lang.start_game_entry(), Self::play).under(Group::Play),
            Item::new(lang.level_entry(&level), Self::choose_level).under(Group::Settings),
            Item::new(lang.size_entry(self.plan.size()), Self::choose_size).under(Group::Settings),
            Item::new(lang.mines_entry(self.plan.mines()), Self::choose_mines)
                .under(Group::Settings),
            Item::new(lang.load_map_entry(), Self::load).under(Group::Tools),
            Item::new(lang.player_entry(&self.player_name(app)), Self::choose_player)
                .under(Group::Settings),
            Item::new(lang.more_entry(), Self::open_options).under(Group::Tools),
            Item::rules(app, self.edition.description),
            Item::ranking(app, self.edition.clone()),
        ];
        // The other entries need the solver, which does not support variants.
        if !self.variant.has_solver() {
            return items;
        }
        let logic = self.logic.map_or_else(|| lang.any_difficulty(), |logic| logic.text(lang));
        items.extend([
            Item::new(lang.no_guess_entry(&lang.yes_no(self.no_guess)), Self::toggle_no_guess)
                .under(Group::Settings),
            Item::new(lang.difficulty_entry(&logic), Self::choose_difficulty)
                .under(Group::Settings),
            Item::new(lang.training_entry(), Self::training).under(Group::Play),
            Item::new(lang.review_entry(), |_, app| review(app)).under(Group::Browse),
            Item::new(lang.stats_title(), |_, app| stats(app)).under(Group::Browse),
        ]);
        items
    }

    /// Creates the menu with its saved choices. An invalid value is ignored.
    pub(super) fn remembered(app: &App, edition: Edition<Minesweeper>, variant: Variant) -> Self {
        let saved = app.store.settings().value.games.remove(edition.recipe.id).unwrap_or_default();
        let get = |key| saved.get(key).map_or("", String::as_str);
        let plan = match ["rows", "cols", "mines"].map(|key| get(key).parse()) {
            [Ok(rows), Ok(cols), Ok(mines)] => MapPlan::new(Size::new(rows, cols), mines).ok(),
            _ => None,
        };
        Self {
            plan: plan.unwrap_or(Level::Beginner.plan()),
            start: Start::default(),
            no_guess: get("no_guess") == "true" && variant.has_solver(),
            logic: from_word(&Logic::ALL, logic_word, get("difficulty")),
            loaded: None,
            player: None,
            edition,
            variant,
        }
    }

    fn player(&self, app: &App) -> Option<Name> {
        self.player.clone().or_else(|| app.store.settings().value.player)
    }

    fn player_name(&self, app: &App) -> String {
        let name = self.player(app).or_else(|| unnamed_people(app.lang(), 1).pop());
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    fn play(&mut self, app: &mut App) -> Result<(), Leave> {
        self.player = ask_name_if_unknown(app, self.player(app))?;
        let map = match &self.loaded {
            Some((_, board)) => MapSource::Given(board.clone()),
            None if self.no_guess => MapSource::NoGuess(self.plan, self.logic),
            None => MapSource::Random(self.plan, self.start),
        };
        app.with_rematches(|app| play_one(app, &self.edition, self.variant, &map, self.player(app)))
    }

    fn set_plan(&mut self, app: &mut App, plan: MapPlan) -> Result<(), Leave> {
        self.plan = plan;
        self.loaded = None;
        self.remember_plan(app);
        Ok(())
    }

    fn choose_level(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let current = self.plan.level().unwrap_or(Level::Beginner);
        let label =
            |level: &Level| lang.level_line(&lang.capitalized(&level.text(lang)), level.plan());
        let level = app.console.pick(&lang.level_title(), &Level::ALL, &current, label)?;
        self.set_plan(app, level.plan())
    }

    fn choose_size(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let old = self.plan.size();
        let rows = app.console.ask_number(&lang.ask_rows(), 1..=MapPlan::MAX_SIDE, old.rows)?;
        let cols = app.console.ask_number(&lang.ask_cols(), 1..=MapPlan::MAX_SIDE, old.cols)?;
        let size = Size::new(rows, cols);
        match MapPlan::new(size, self.plan.mines()) {
            Ok(plan) => self.set_plan(app, plan),
            Err(error) => {
                app.console.warn(&lang.sentence(&error.text(lang)));
                self.ask_mines(app, size, size.area() / 8)
            }
        }
    }

    fn choose_mines(&mut self, app: &mut App) -> Result<(), Leave> {
        self.ask_mines(app, self.plan.size(), self.plan.mines())
    }

    fn ask_mines(&mut self, app: &mut App, size: Size, default: usize) -> Result<(), Leave> {
        let mines =
            app.console.ask_number(&app.lang().ask_mines(), 0..=size.area() - 1, default)?;
        let plan = MapPlan::new(size, mines).map_err(|_| Leave)?;
        self.set_plan(app, plan)
    }

    fn load(&mut self, app: &mut App) -> Result<(), Leave> {
        let (origin, board) = self.pick_map(app, &app.lang().load_map_entry())?;
        self.plan = board.plan();
        self.loaded = Some((origin, board));
        Ok(())
    }

    fn choose_player(&mut self, app: &mut App) -> Result<(), Leave> {
        let current = self.player_name(app);
        let name = ask_name(app, &current)?;
        self.player = Some(name.clone());
        app.change_settings(|settings| settings.player = Some(name));
        Ok(())
    }

    fn open_options(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().more_title(), Self::option_items)
    }

    /// Saves the two no-guess choices in the settings.
    fn remember_no_guess(&self, app: &mut App) {
        let difficulty = self.logic.map_or("any", logic_word).to_owned();
        self.remember(app, [("no_guess", self.no_guess.to_string()), ("difficulty", difficulty)]);
    }

    fn remember_plan(&self, app: &mut App) {
        let Size { rows, cols } = self.plan.size();
        let values = [("rows", rows), ("cols", cols), ("mines", self.plan.mines())];
        self.remember(app, values.map(|(key, n)| (key, n.to_string())));
    }

    fn remember(&self, app: &mut App, values: impl IntoIterator<Item = (&'static str, String)>) {
        app.change_settings(|settings| {
            let saved = settings.games.entry(self.edition.recipe.id.to_owned()).or_default();
            saved.extend(values.into_iter().map(|(key, value)| (key.to_owned(), value)));
        });
    }

    /// Asks the player to choose a map. Returns its origin and its board.
    fn pick_map(&self, app: &mut App, title: &str) -> Result<(Origin, MineBoard), Leave> {
        // List every file except Snakes and Ladders boards. Choosing a bad map explains its errors.
        let is_listed = |source: &Source| {
            read_board(source, Rules::default()).is_err() || self.variant.read_map(source).is_ok()
        };
        app.load_file(
            self.edition.recipe.id,
            title,
            BuiltIn::maps(),
            BuiltIn::map,
            is_listed,
            |source| self.variant.read_map(source),
        )
    }

    fn training(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().training_title(), |_, app| {
            let lang = app.lang();
            vec![
                Item::new(lang.tutorial_entry(), Self::tutorial).under(Group::Play),
                Item::new(lang.all_patterns_entry(), |_, app| drill(app, None)).under(Group::Play),
                Item::new(lang.one_pattern_entry(), |_, app| choose_pattern(app))
                    .under(Group::Play),
                Item::new(lang.own_mistakes_entry(), Self::drill_mistakes).under(Group::Play),
            ]
        })
    }

    fn tutorial(&mut self, app: &mut App) -> Result<(), Leave> {
        run_tutorial(app, self.player(app))
    }

    fn drill_mistakes(&mut self, app: &mut App) -> Result<(), Leave> {
        match Course::of_mistakes(app, self.player.clone(), Course::DEFAULT_LENGTH) {
            Ok(course) => train(app, course),
            Err(why) => app.console.say(&app.lang().sentence(&why)),
        }
    }
}

fn choose_pattern(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let label = |topic: &Topic| lang.capitalized(&topic.text(lang));
    let topic = app.console.pick(&lang.one_pattern_entry(), &Topic::ALL, &Topic::ALL[0], label)?;
    drill(app, Some(topic))
}

fn drill(app: &mut App, topic: Option<Topic>) -> Result<(), Leave> {
    let course = Course::of_patterns(topic, Course::DEFAULT_LENGTH, app.next_seed());
    train(app, course)
}

fn review(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let games: Vec<_> = app.finished_games::<Minesweeper>().collect();
    if games.is_empty() {
        app.console.say(&lang.no_games_yet())?;
    }
    let path = choose_game(app, &lang.review_entry(), &games)?;
    match app.open_to_review::<Minesweeper>(&path) {
        Ok(game) => app.review(game),
        Err(error) => app.warn(&error),
    }
    Ok(())
}

fn stats(app: &mut App) -> Result<(), Leave> {
    if let Err(Failure::Data(cause)) = show_stats(app, None) {
        app.console.warn(&cause);
    }
    Ok(())
}

// The two pages
messages! {
    start_game_entry() { es: "Empezar juego", en: "Start game", }
    level_entry(level: &str) { es: "Nivel: {level}", en: "Level: {level}", }
    level_line(level: &str, plan: MapPlan) {
        es: "{level}: {}×{}, {} minas" [plan.size().rows, plan.size().cols, plan.mines()],
        en: "{level}: {}×{}, {} mines" [plan.size().rows, plan.size().cols, plan.mines()],
    }
    custom_level() { es: "personalizado", en: "custom", }
    loaded_map(name: &str) { es: "el mapa «{name}»", en: "the map '{name}'", }
    size_entry(size: Size) {
        es: "Tamaño del mapa: {}×{}" [size.rows, size.cols],
        en: "Map size: {}×{}" [size.rows, size.cols],
    }
    mines_entry(mines: usize) { es: "Número de minas: {mines}", en: "Number of mines: {mines}", }
    load_map_entry() { es: "Cargar un mapa", en: "Load a map", }
    player_entry(name: &str) { es: "Tu nombre: {name}", en: "Your name: {name}", }
    ask_name() { es: "Tu nombre", en: "Your name", }
    review_entry() { es: "Revisar los errores de una partida", en: "Review a game's mistakes", }
    more_entry() { es: "Más opciones y herramientas", en: "More options and tools", }
    more_title() { es: "Opciones y herramientas", en: "Options and tools", }
    ask_rows() { es: "Filas", en: "Rows", }
    ask_cols() { es: "Columnas", en: "Columns", }
    ask_mines() { es: "Minas", en: "Mines", }
    start_rule_title() { es: "Primera apertura", en: "First opening", }
    see_map_entry() { es: "Ver un mapa con sus minas", en: "See a map with its mines", }
    make_map_entry() { es: "Generar un mapa y guardarlo", en: "Generate a map and save it", }
    default_map_file() { es: "mi-mapa.txt", en: "my-map.txt", }
    no_guess_entry(answer: &str) { es: "Mapas sin adivinar: {answer}", en: "No-guess maps: {answer}", }
    without_guesses(level: &str) { es: "{level}, sin adivinar", en: "{level}, no-guess", }
    position_odds_entry() { es: "Probabilidades de una posición guardada", en: "Odds for a position file", }
    position_hint_entry() { es: "Pista para una posición guardada", en: "Hint for a position file", }
    position_file_is() {
        es: "Vale un archivo .mine, o una cuadrícula copiada de este juego.",
        en: "It may be a .mine file, or a grid copied from this game.",
    }
    ask_mines_in_all() { es: "Minas en total", en: "Total mines", }
    watch_entry() { es: "Ver jugar a la computadora", en: "Watch the computer play", }
    measure_entry() { es: "Medir cuánto gana la computadora", en: "Measure how often the computer wins", }
    ask_games() { es: "Partidas", en: "Games", }
}

// No-guess maps
messages! {
    no_guess_is_off() {
        es: "Los mapas sin adivinar quedan desactivados: empiezan siempre sin minas alrededor.",
        en: "No-guess maps are now off: they always begin with no mine around the cell.",
    }
    difficulty_entry(logic: &str) { es: "Dificultad de los mapas sin adivinar: {logic}", en: "Difficulty of no-guess maps: {logic}", }
    difficulty_title() { es: "Dificultad de los mapas sin adivinar", en: "Difficulty of no-guess maps", }
    any_difficulty() { es: "cualquiera", en: "any", }
    easy_line() { es: "Fácil: basta con un número cada vez", en: "Easy: one number at a time is enough", }
    medium_line() { es: "Media: hace falta comparar dos números", en: "Medium: two numbers have to be compared", }
    hard_line() { es: "Difícil: hace falta una cadena, o contar las minas", en: "Hard: it takes a chain, or the count of mines", }
    use_an_ordinary_map() { es: "¿Usar un mapa normal?", en: "Use an ordinary map?", }
    no_guess_from(first: Position) {
        es: "Se resuelve solo con lógica si se empieza por {first}.",
        en: "Logic alone clears it, if it is first opened at {first}.",
    }
}

// Training
messages! {
    training_entry() { es: "Tutorial y ejercicios", en: "Tutorial and drills", }
    training_title() { es: "Entrenamiento", en: "Training", }
    tutorial_entry() { es: "Tutorial: aprende a jugar en cinco minutos", en: "Tutorial: learn to play in five minutes", }
    all_patterns_entry() { es: "Ejercicios de todos los patrones", en: "Drills on every pattern", }
    one_pattern_entry() { es: "Ejercicios de un patrón", en: "Drills on one pattern", }
    own_mistakes_entry() { es: "Ejercicios de tus propios errores", en: "Drills from your own mistakes", }
}

// The computer player
messages! {
    computer_name() { es: "Computadora", en: "Computer", }
    measured_on_ordinary_maps() {
        es: "Se mide con mapas normales sacados al azar.",
        en: "It is measured on ordinary random maps.",
    }
}
