//! A game that wraps Minesweeper, and forwards only the required methods of each trait.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use ludoteca::analysis::Logic;
use ludoteca::console::{ConsoleGame, Scene};
use ludoteca::mines::{Action, Event, Field, Level, Minesweeper, Move, Refusal};
use ludoteca::record::{Recordable, Setup, SetupError};
use ludoteca::screen::{Area, Canvas, GameScreen, Input, Key};
use ludoteca::{Game, Lang, Outcome, Request, Seed, Size, Status};

use crate::console::other_program;
use crate::console::pty::{DOWN, RIGHT};

#[derive(Clone)]
pub struct Wrapper(Minesweeper);

impl Game for Wrapper {
    type View = Field;
    type Action = Action;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn view(&self) -> &Field {
        self.0.view()
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn fix_chance(&self, action: Action) -> Result<Move, Refusal> {
        self.0.fix_chance(action)
    }

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        // A test creates this file to make a move slow.
        while Path::new("busy").exists() {
            thread::sleep(Duration::from_millis(5));
        }
        self.0.apply(mv)
    }
}

impl Recordable for Wrapper {
    const ID: &'static str = "wrapper";
    const SEATS: RangeInclusive<usize> = 1..=1;

    fn set_up(_: &Setup) -> Result<Self, SetupError> {
        let plan = Level::Beginner.plan();
        Ok(Self(Minesweeper::on(Logic::Easy.map(plan, plan.size().centre(), Seed(1)).unwrap())))
    }

    fn write_move(mv: &Move) -> String {
        Minesweeper::write_move(mv)
    }

    fn read_move(text: &str) -> Option<Move> {
        Minesweeper::read_move(text)
    }
}

impl ConsoleGame for Wrapper {
    fn title(_: Lang) -> String {
        "Wrapper".to_owned()
    }

    fn rules(lang: Lang) -> String {
        Minesweeper::rules(lang)
    }

    fn draw(&self, scene: &Scene) -> String {
        self.0.draw(scene)
    }

    fn prompt(&self, lang: Lang) -> String {
        self.0.prompt(lang)
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Action, String> {
        self.0.read(line, lang)
    }

    fn narrate(event: &Event, scene: &Scene) -> String {
        Minesweeper::narrate(event, scene)
    }

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(WrapperScreen(Minesweeper::screen()?)))
    }
}

struct WrapperScreen(Box<dyn GameScreen<Minesweeper>>);

impl GameScreen<Wrapper> for WrapperScreen {
    fn needs(&self) -> Size {
        self.0.needs()
    }

    fn begin(&mut self, game: &Wrapper, scene: &Scene) {
        self.0.begin(&game.0, scene);
    }

    fn help(&self, lang: Lang) -> String {
        self.0.help(lang)
    }

    fn keys(&self, game: &Wrapper, lang: Lang) -> Vec<Key> {
        self.0.keys(&game.0, lang)
    }

    fn paint(
        &mut self,
        game: &Wrapper,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        self.0.paint(&game.0, scene, canvas, area)
    }

    fn react(&mut self, game: &Wrapper, input: Input) -> Option<Request<Action>> {
        self.0.react(&game.0, input)
    }

    fn observe(&mut self, game: &Wrapper, outcome: &Outcome<Event>, scene: &Scene) {
        self.0.observe(&game.0, outcome, scene);
    }

    fn announce(&mut self, news: &str) {
        self.0.announce(news);
    }
}

#[test]
fn the_required_methods_are_enough_for_the_arrows_and_for_the_question_before_an_undo() {
    let (_sandbox, mut pty) = other_program::run("wrapper play --screen");
    pty.see("q quit").press(RIGHT).press(DOWN).press("f").see("Flag put on [06:06]");
    pty.press("u").see("Go on?").press("y").see("taken back");
}

#[test]
fn a_slow_move_shows_a_spinner_which_leaves_no_trace() {
    let (sandbox, mut pty) = other_program::run("wrapper play --screen");
    pty.see("q quit");
    sandbox.write("busy", "");
    pty.press(" ").see("Calculating");
    fs::remove_file(sandbox.path("busy")).unwrap();
    let picture = pty.see("opens").text();
    assert!(picture.contains("q quit") && !picture.contains("Calculating"), "{picture}");
}
