//! The adapter that makes a whole game out of a `SnakesVariant` or a `MinesVariant`.
//!
//! [`Variant`] wraps a built-in game, and implements the same traits. It forwards each method to
//! that game, except for the ones in [`Adapter`].

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use crate::app::console::term::Scene;
use crate::app::console::view::{ConsoleGame, GameReview, GameScreen};
use crate::app::record::{GameOption, Recordable, Setup, SetupError};
use crate::app::screen::{Area, Canvas, Input, Key};
use crate::app::text::Lang;
use crate::engine::{
    Advice, Choice, Game, Name, Outcome, Player, Position, Rejection, Request, Seed, Size, Status,
};

/// The methods of the game `G` that a variant replaces. It is implemented for every `SnakesVariant`
/// and every `MinesVariant`. Other crates cannot name it.
pub trait Adapter<G: Recordable + ConsoleGame>: 'static {
    const ID: &'static str;
    fn title(lang: Lang) -> String;
    fn rules(lang: Lang) -> String;
    fn set_up(setup: &Setup) -> Result<G, SetupError>;
    fn draw(game: &G, scene: &Scene) -> String;
    fn screen() -> Box<dyn GameScreen<G>>;

    fn fix_chance(game: &G, action: G::Action, _seed: Seed) -> Result<G::Move, G::Refusal> {
        game.fix_chance(action)
    }

    fn read_move(game: &G, text: &str) -> Option<G::Move> {
        game.read_next_move(text)
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        G::rematch(setup, seed)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<G>>> {
        G::computer(name)
    }

    /// Returns the help on typing a move. `game` is `None` before a game starts.
    fn help(_game: Option<&G>, lang: Lang) -> String {
        G::help(lang)
    }

    /// Returns the reason why the variant has no hints or odds, or `None` if it has them.
    fn no_advice(_lang: Lang) -> Option<String> {
        None
    }
}

/// The game `G` with the changes of the variant `V`, such as `Variant<Snakes, Goose>`.
///
/// It is a separate type, so it has its own id, records and ranking. You need this type only to
/// [read](crate::record::read) one of those records.
pub struct Variant<G, V> {
    game: G,
    seed: Seed,
    variant: PhantomData<V>,
}

// `#[derive(Clone)]` would require `V: Clone`, although no value of `V` is stored.
impl<G: Clone, V> Clone for Variant<G, V> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), ..*self }
    }
}

impl<G: fmt::Debug, V> fmt::Debug for Variant<G, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)
    }
}

impl<G: Recordable + ConsoleGame, V: Adapter<G>> Game for Variant<G, V> {
    type View = G::View;
    type Action = G::Action;
    type Move = G::Move;
    type Event = G::Event;
    type Refusal = G::Refusal;

    fn view(&self) -> &G::View {
        self.game.view()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn fix_chance(&self, action: G::Action) -> Result<G::Move, G::Refusal> {
        V::fix_chance(&self.game, action, self.seed)
    }

    fn apply(&mut self, mv: &G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        self.game.apply(mv)
    }

    fn can_undo(mv: &G::Move) -> bool {
        G::can_undo(mv)
    }
}

// This lint warns if the trait gets a new default method that is not forwarded here.
#[warn(clippy::missing_trait_methods)]
impl<G: Recordable + ConsoleGame, V: Adapter<G>> Recordable for Variant<G, V> {
    const ID: &'static str = V::ID;
    const SEATS: RangeInclusive<usize> = G::SEATS;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self { game: V::set_up(setup)?, seed: setup.seed(), variant: PhantomData })
    }

    fn write_move(mv: &G::Move) -> String {
        G::write_move(mv)
    }

    fn read_move(text: &str) -> Option<G::Move> {
        G::read_move(text)
    }

    fn read_next_move(&self, text: &str) -> Option<G::Move> {
        V::read_move(&self.game, text)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(VariantPlayer(V::computer(name)?)))
    }

    fn options(lang: Lang) -> Vec<GameOption> {
        G::options(lang)
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        V::rematch(setup, seed)
    }
}

/// Lets a player of `G` play its variants, which have the same view and the same actions.
#[derive(Clone)]
struct VariantPlayer<G: Game>(Box<dyn Player<G>>);

impl<G: Recordable + ConsoleGame, V: Adapter<G>> Player<Variant<G, V>> for VariantPlayer<G> {
    fn name(&self) -> &Name {
        self.0.name()
    }

    fn choose(&mut self, view: &G::View) -> Choice<G::Action> {
        self.0.choose(view)
    }

    fn is_person(&self) -> bool {
        self.0.is_person()
    }
}

#[warn(clippy::missing_trait_methods)]
impl<G: Recordable + ConsoleGame, V: Adapter<G>> ConsoleGame for Variant<G, V> {
    fn title(lang: Lang) -> String {
        V::title(lang)
    }

    fn rules(lang: Lang) -> String {
        V::rules(lang)
    }

    fn help(lang: Lang) -> String {
        V::help(None, lang)
    }

    fn help_now(&self, lang: Lang) -> String {
        V::help(Some(&self.game), lang)
    }

    fn advise(&self, advice: Advice, scene: &Scene) -> String {
        V::no_advice(scene.lang).unwrap_or_else(|| self.game.advise(advice, scene))
    }

    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        match V::no_advice(scene.lang) {
            Some(reason) => json!({ "error": reason }),
            None => json!(self.game.advice_json(advice, scene)),
        }
    }

    fn describe(&self, outcome: &Outcome<G::Event>, scene: &Scene) -> String {
        match outcome {
            Outcome::Advised(advice) => self.advise(*advice, scene),
            _ => self.game.describe(outcome, scene),
        }
    }

    fn draw(&self, scene: &Scene) -> String {
        V::draw(&self.game, scene)
    }

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(VariantScreen { screen: V::screen(), no_advice: None }))
    }

    /// A review needs the solver, which supports only the built-in game.
    fn review() -> Option<Box<dyn GameReview<Self>>> {
        None
    }

    // The other methods are forwarded unchanged.

    fn level_name(&self, setup: &Setup, lang: Lang) -> Option<String> {
        self.game.level_name(setup, lang)
    }

    fn prompt(&self, lang: Lang) -> String {
        self.game.prompt(lang)
    }

    fn read(&self, line: &str, lang: Lang) -> Result<G::Action, String> {
        self.game.read(line, lang)
    }

    fn narrate(event: &G::Event, scene: &Scene) -> String {
        G::narrate(event, scene)
    }

    fn read_several(&self, line: &str, lang: Lang) -> Result<Vec<G::Action>, String> {
        self.game.read_several(line, lang)
    }

    fn introduce(&self, scene: &Scene) -> String {
        self.game.introduce(scene)
    }

    fn conclude(&self, scene: &Scene) -> String {
        self.game.conclude(scene)
    }

    const CAN_BE_GIVEN_UP: bool = G::CAN_BE_GIVEN_UP;

    fn leaves_timed_level(setup: &Setup, mv: &G::Move) -> bool {
        G::leaves_timed_level(setup, mv)
    }

    fn is_wasted_click(refusal: &G::Refusal) -> bool {
        G::is_wasted_click(refusal)
    }

    fn is_timed(&self) -> bool {
        self.game.is_timed()
    }

    fn timed_levels(lang: Lang) -> Vec<(&'static str, String)> {
        G::timed_levels(lang)
    }

    fn automatic_action(&self) -> Option<G::Action> {
        self.game.automatic_action()
    }

    fn can_explain_next_move(&self) -> bool {
        self.game.can_explain_next_move()
    }

    fn move_json(&self, events: &[G::Event], scene: &Scene) -> impl Serialize {
        self.game.move_json(events, scene)
    }

    fn prompt_json(&self, scene: &Scene) -> Option<impl Serialize> {
        self.game.prompt_json(scene)
    }

    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize {
        self.game.undo_json(moves, scene)
    }
}

/// Lets the full screen of `G` show one of its variants.
struct VariantScreen<G> {
    screen: Box<dyn GameScreen<G>>,
    no_advice: Option<String>,
}

#[warn(clippy::missing_trait_methods)]
impl<G: Recordable + ConsoleGame, V: Adapter<G>> GameScreen<Variant<G, V>> for VariantScreen<G> {
    fn begin(&mut self, variant: &Variant<G, V>, scene: &Scene) {
        self.no_advice = V::no_advice(scene.lang);
        self.screen.begin(&variant.game, scene);
    }

    fn react(&mut self, variant: &Variant<G, V>, input: Input) -> Option<Request<G::Action>> {
        match (self.screen.react(&variant.game, input)?, &self.no_advice) {
            // No step is recorded, so the game still counts for the ranking.
            (Request::Advice(_), Some(reason)) => {
                self.screen.announce(reason);
                None
            }
            (request, _) => Some(request),
        }
    }

    // The other methods are forwarded unchanged.

    fn needs(&self) -> Size {
        self.screen.needs()
    }

    fn help(&self, lang: Lang) -> String {
        self.screen.help(lang)
    }

    fn keys(&self, variant: &Variant<G, V>, lang: Lang) -> Vec<Key> {
        self.screen.keys(&variant.game, lang)
    }

    fn paint(
        &mut self,
        variant: &Variant<G, V>,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        self.screen.paint(&variant.game, scene, canvas, area)
    }

    fn observe(&mut self, variant: &Variant<G, V>, outcome: &Outcome<G::Event>, scene: &Scene) {
        self.screen.observe(&variant.game, outcome, scene);
    }

    fn announce(&mut self, news: &str) {
        self.screen.announce(news);
    }

    fn refuse(&mut self, why: &Rejection<G::Refusal>, lang: Lang) {
        self.screen.refuse(why, lang);
    }

    fn figures(&self, variant: &Variant<G, V>, scene: &Scene) -> String {
        self.screen.figures(&variant.game, scene)
    }

    fn is_ignored_click(&self, input: Input) -> bool {
        self.screen.is_ignored_click(input)
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        self.screen.cell_at(place)
    }

    fn asks_before_unranking(&self) -> bool {
        self.screen.asks_before_unranking()
    }

    fn explain(&mut self, variant: &Variant<G, V>, mistake: &G::Move, scene: &Scene) {
        self.screen.explain(&variant.game, mistake, scene);
    }

    fn clear_advice(&mut self) {
        self.screen.clear_advice();
    }

    fn needs_a_person(&self, variant: &Variant<G, V>) -> bool {
        self.screen.needs_a_person(&variant.game)
    }

    fn is_still_working(&self) -> bool {
        self.screen.is_still_working()
    }

    fn next_frame(&mut self) -> Option<Duration> {
        self.screen.next_frame()
    }
}
