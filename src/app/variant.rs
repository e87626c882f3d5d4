//! A built-in game under another name: the same moves, words and screen, on another board.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use crate::engine::{
    Advice, Choice, Game, Name, Outcome, Player, Position, Rejection, Request, Seed, Size, Status,
};
use crate::shell::record::{GameOption, Recordable, Setup, SetupError};
use crate::shell::term::Scene;
use crate::shell::term::screen::{Area, Canvas, Input, Key};
use crate::shell::text::Lang;
use crate::shell::view::{ConsoleGame, GameReview, GameScreen};

/// All that a variant changes in the game `G`. Other crates get it by implementing
/// `SnakesVariant` or `MinesVariant`.
pub trait Varies<G: Game>: 'static {
    const ID: &'static str;
    fn title(lang: Lang) -> String;
    fn rules(lang: Lang) -> String;
    fn set_up(setup: &Setup) -> Result<G, SetupError>;
    fn fix_chance(game: &G, action: G::Action, seed: Seed) -> Result<G::Move, G::Refusal>;
    fn read_move(text: &str) -> Option<G::Move>;
    fn rematch(setup: &Setup, seed: Seed) -> Setup;
    fn computer(name: Name) -> Option<Box<dyn Player<G>>>;
    /// How to type a move, in `game` if one has begun.
    fn help(game: Option<&G>, lang: Lang) -> String;
    /// The picture of `G`, with the variant's rules in its help.
    fn screen() -> Box<dyn GameScreen<G>>;
    /// Why there are no hints or odds, where that is so.
    fn no_advice(lang: Lang) -> Option<String>;
}

/// The game `G` as the variant `V` changes it, such as `Variant<Snakes, Goose>`.
///
/// It is a type of its own, so it has an id, records and a ranking of its own. Name it to
/// [read](crate::record::read) one of its records.
pub struct Variant<G, V> {
    game: G,
    seed: Seed,
    variant: PhantomData<V>,
}

// By hand, because `derive` would ask the same of `V`, which is only a name.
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

impl<G: Game, V: Varies<G>> Game for Variant<G, V> {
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

// The lint makes whoever adds a provided method decide what it is for a variant.
#[warn(clippy::missing_trait_methods)]
impl<G: Recordable, V: Varies<G>> Recordable for Variant<G, V> {
    const ID: &'static str = V::ID;
    const SEATS: RangeInclusive<usize> = G::SEATS;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self { game: V::set_up(setup)?, seed: setup.seed(), variant: PhantomData })
    }

    fn write_move(mv: &G::Move) -> String {
        G::write_move(mv)
    }

    fn read_move(text: &str) -> Option<G::Move> {
        V::read_move(text)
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

/// Whoever can play the game can play its variants, which have the same view and actions.
#[derive(Clone)]
struct VariantPlayer<G: Game>(Box<dyn Player<G>>);

impl<G: Game, V: Varies<G>> Player<Variant<G, V>> for VariantPlayer<G> {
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
impl<G: ConsoleGame, V: Varies<G>> ConsoleGame for Variant<G, V> {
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

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(VariantScreen { screen: V::screen(), no_advice: None }))
    }

    /// A review rests on the solver, which knows only the built-in game.
    fn review() -> Option<Box<dyn GameReview<Self>>> {
        None
    }

    // The rest is as in `G`.

    fn level_name(&self, setup: &Setup, lang: Lang) -> Option<String> {
        self.game.level_name(setup, lang)
    }

    fn draw(&self, scene: &Scene) -> String {
        self.game.draw(scene)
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

    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize {
        self.game.undo_json(moves, scene)
    }
}

/// The picture of `G`, shown for one of its variants.
struct VariantScreen<G> {
    screen: Box<dyn GameScreen<G>>,
    no_advice: Option<String>,
}

#[warn(clippy::missing_trait_methods)]
impl<G: ConsoleGame, V: Varies<G>> GameScreen<Variant<G, V>> for VariantScreen<G> {
    fn begin(&mut self, variant: &Variant<G, V>, scene: &Scene) {
        self.no_advice = V::no_advice(scene.lang);
        self.screen.begin(&variant.game, scene);
    }

    fn react(&mut self, variant: &Variant<G, V>, input: Input) -> Option<Request<G::Action>> {
        match (self.screen.react(&variant.game, input)?, &self.no_advice) {
            // It is no step of the game, so it does not cost the ranking.
            (Request::Advice(_), Some(reason)) => {
                self.screen.announce(reason);
                None
            }
            (request, _) => Some(request),
        }
    }

    // The rest is as in `G`.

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

    fn browse(&mut self, variant: &Variant<G, V>, input: Input) {
        self.screen.browse(&variant.game, input);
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
