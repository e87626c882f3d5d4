//! The frame around a page of the full screen: the title bar, the keys, help and pause.
//!
//! A [`PageFrame`] draws any [`Page`]. A [`GameFrame`] adapts a game's [`GameScreen`] to it, for
//! live games and for replays.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::console_game::{ConsoleGame, Description};
use super::table::Clock;
use crate::app::screen::{
    Activity, Area, BOLD, Canvas, Footer, GameScreen, Input, Key, Note, Scene, Terminal,
    paint_keys, paint_title,
};
use crate::app::text::Lang;
use crate::engine::{Leave, Outcome, Position, Session, Size};

/// How long a page that has just appeared ignores the key that led to it. A stray key can lose a
/// game, so this is longer than a keyboard waits before it repeats a key that is held down.
const KEY_DELAY: Duration = Duration::from_millis(700);
/// How often a page is repainted while another thread is computing part of it.
const REPAINT_INTERVAL: Duration = Duration::from_millis(30);
/// The maximum width of a text, since longer lines are hard to read.
const MAX_TEXT_COLS: usize = 78;

/// The content of a frame: a game or an exercise. The methods mean the same as those of
/// [`GameScreen`](crate::screen::GameScreen).
pub(crate) trait Page {
    fn title(&self) -> String;
    fn needs(&self) -> Size;
    fn help(&self) -> String;
    fn keys(&self) -> Vec<Key>;
    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key>;

    fn figures(&self) -> String {
        String::new()
    }

    fn cell_at(&self, _place: Position) -> Option<Position> {
        None
    }

    fn is_still_working(&self) -> bool {
        false
    }
}

/// Something that is drawn in place of the page. The clock stops while it hides the game.
enum Overlay {
    Pause,
    Help(Note),
    /// A yes-or-no question.
    Question(String),
}

/// Draws a [`Page`] and reads its input. Handles the keys for help, pause and quit.
pub(crate) struct PageFrame<'a> {
    terminal: &'a mut Terminal,
    lang: Lang,
    clock: Clock,
    footer: Footer,
}

impl<'a> PageFrame<'a> {
    pub(crate) fn new(terminal: &'a mut Terminal, lang: Lang, clock: Clock) -> Self {
        terminal.begin_screen(KEY_DELAY);
        Self { terminal, lang, clock, footer: Footer::default() }
    }

    /// Says that the page has changed into another, on which a repeated input must not act.
    pub(crate) fn begin_screen(&mut self) {
        self.terminal.begin_screen(KEY_DELAY);
    }

    /// Asks `question`, and returns `true` if the answer is yes.
    fn confirm(&mut self, page: &mut dyn Page, question: String) -> Result<bool, Leave> {
        let answer = self.show_overlay(Overlay::Question(question), page)?;
        Ok(matches!(answer, Input::Key('y' | 's')))
    }

    /// Shows `page` and returns the next input that the frame does not handle itself. Returns
    /// `None` at `deadline`.
    pub(crate) fn wait(
        &mut self,
        page: &mut dyn Page,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        loop {
            if !self.draw(page, None)? {
                self.wait_for_larger_terminal(page)?;
            }
            let repaint = page.is_still_working().then(|| Instant::now() + REPAINT_INTERVAL);
            let wake_up = [deadline, self.next_tick(), repaint].into_iter().flatten().min();
            match self.read_input(page, wake_up)? {
                Some(Input::Key('q')) => return Err(Leave),
                Some(Input::Key('p')) => {
                    self.show_overlay(Overlay::Pause, page)?;
                }
                Some(Input::Key('?')) => {
                    let help = Note::headlined(page.help());
                    self.show_overlay(Overlay::Help(help), page)?;
                }
                Some(input) => return Ok(Some(input)),
                None if deadline.is_some_and(|time| Instant::now() >= time) => return Ok(None),
                None => {}
            }
        }
    }

    /// Reads one input. A click on the list of keys becomes that key. A click that starts on one
    /// key or cell and ends on another is ignored.
    fn read_input(
        &mut self,
        page: &dyn Page,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        let input = self.terminal.input(deadline)?;
        let target = |place| (self.footer.key_at(place), page.cell_at(place));
        Ok(match input {
            Some(Input::Click(place) | Input::MiddleClick(place))
                if target(place) != target(self.terminal.pressed_at()) =>
            {
                None
            }
            Some(Input::Click(place)) => self.footer.key_at(place).or(input),
            _ => input,
        })
    }

    /// Returns `Err(Leave)` if the next input is `q`. Does not wait, draw or consume any input.
    fn check_for_quit(&mut self) -> Result<(), Leave> {
        if self.terminal.peek()? == Some(Input::Key('q')) { Err(Leave) } else { Ok(()) }
    }

    /// Stops the clock and waits until the terminal is large enough for `page`.
    fn wait_for_larger_terminal(&mut self, page: &mut dyn Page) -> Result<(), Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        while !self.draw(page, None)? {
            if self.read_input(page, None)? == Some(Input::Key('q')) {
                return Err(Leave);
            }
        }
        self.clock.set_running(was_running);
        Ok(())
    }

    /// Stops the clock, shows `overlay` until a key is pressed, and returns that key. Esc closes
    /// only the overlay, but `q` leaves the page too.
    fn show_overlay(&mut self, mut overlay: Overlay, page: &mut dyn Page) -> Result<Input, Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        self.begin_screen();
        let input = loop {
            self.draw(page, Some(&mut overlay))?;
            let input = self.read_input(page, None)?;
            let is_esc = self.terminal.last_key().is_some_and(|key| key.code == KeyCode::Esc);
            match (input, &mut overlay) {
                (None, _) => {}
                (Some(Input::Key('q')), _) if !is_esc => return Err(Leave),
                (Some(Input::Tab), Overlay::Help(note)) => note.turn_page(),
                (Some(input), _) => break input,
            }
        };
        self.begin_screen();
        self.clock.set_running(was_running);
        Ok(input)
    }

    /// Returns when the clock will reach its next whole second, if it is running.
    fn next_tick(&self) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.clock.elapsed().subsec_nanos().into());
        self.clock.is_running().then(|| Instant::now() + (Duration::from_secs(1) - into_second))
    }

    /// Draws the frame and the page. Returns `false` if the terminal is too small for the page.
    fn draw(&mut self, page: &mut dyn Page, overlay: Option<&mut Overlay>) -> Result<bool, Leave> {
        let mut canvas = self.terminal.canvas();
        let area = canvas.area();
        let needs = page.needs();
        let fits = area.rows >= needs.rows && area.cols >= needs.cols;
        if fits {
            self.paint(&mut canvas, page, overlay);
        } else {
            let message = self.lang.terminal_too_small(Size::new(area.rows, area.cols), needs);
            canvas.put_centred(area, &message, BOLD);
            self.footer = Footer::default();
        }
        self.terminal.show(canvas)?;
        Ok(fits)
    }

    fn paint(&mut self, canvas: &mut Canvas, page: &mut dyn Page, overlay: Option<&mut Overlay>) {
        let lang = self.lang;
        let (_, rest) = canvas.area().split_top(1);
        let (body, _) = rest.split_top(rest.rows - 1);
        paint_title(canvas, &page.title(), &page.figures());

        let any_key = Key::new(lang.any_key(), lang.key_continue());
        let mut keys = Vec::new();
        match overlay {
            Some(Overlay::Pause) => {
                canvas.put_centred(body, lang.pick("En pausa", "Paused"), BOLD);
                keys.push(any_key);
            }
            Some(Overlay::Help(note)) => {
                let next_page_key = note.paint(canvas, text_area(body), lang);
                keys.extend(next_page_key);
                keys.push(any_key);
            }
            Some(Overlay::Question(question)) => {
                canvas.put_centred(body, question, BOLD);
                keys.push(Key::new(lang.pick("s", "y"), lang.yes_no(true)));
                keys.push(Key::new("n", lang.yes_no(false)));
            }
            None => {
                let page_keys = page.keys();
                let next_page_key = page.paint(canvas, body);
                keys.extend(next_page_key);
                keys.extend(page_keys);
                keys.push(Key::new("?", lang.pick("ayuda", "help")));
            }
        }
        keys.push(Key::new("q", lang.pick("salir", "quit")));

        // The keys may also use the page's last row, if the page leaves that row blank.
        let footer_rows = if canvas.is_blank(body.bottom() - 1) { 2 } else { 1 };
        let (_, footer) = rest.split_top(rest.rows - footer_rows);
        self.footer = paint_keys(canvas, footer, keys);
    }
}

/// Returns the part of `area` in which a text is painted, leaving a margin around it.
fn text_area(area: Area) -> Area {
    area.centred(Size::new(area.rows - 2, (area.cols - 2).min(MAX_TEXT_COLS)))
}

/// The texts around a game. They differ between playing, watching and replaying.
pub(super) struct Labels {
    pub(super) keys: Vec<Key>,
    pub(super) help: String,
    /// The text that follows the game's name in the title bar.
    pub(super) subtitle: String,
}

pub(super) struct GameFrame<'a, G: ConsoleGame> {
    frame: PageFrame<'a>,
    pub(super) screen: Box<dyn GameScreen<G>>,
    pub(super) description: Description,
    pub(super) scene: Scene,
    pub(super) clock: Clock,
}

impl<'a, G: ConsoleGame> GameFrame<'a, G> {
    pub(super) fn new(
        terminal: &'a mut Terminal,
        screen: Box<dyn GameScreen<G>>,
        description: Description,
        lang: Lang,
        clock: Clock,
    ) -> Self {
        let frame = PageFrame::new(terminal, lang, clock.clone());
        Self { frame, screen, description, scene: Scene::for_screen(lang), clock }
    }

    pub(super) fn begin(&mut self, session: &Session<G>) {
        self.scene.names = session.players().iter().map(|player| player.name().clone()).collect();
        self.scene.elapsed = self.clock.elapsed();
        self.screen.begin(session.game(), &self.scene);
    }

    pub(super) fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>) {
        self.scene.elapsed = self.clock.elapsed();
        self.scene.clicks = self.clock.clicks();
        let _activity = Activity::start(self.scene.lang);
        self.screen.observe(game, outcome, &self.scene);
    }

    /// Shows `game` and returns the next input that the frame does not handle itself. Returns
    /// `None` at `deadline`.
    pub(super) fn wait(
        &mut self,
        game: &G,
        labels: &Labels,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        let Self { frame, screen, description, scene, clock } = self;
        let mut page = GamePage {
            screen: screen.as_mut(),
            game,
            description: *description,
            labels,
            scene,
            clock,
        };
        frame.wait(&mut page, deadline)
    }

    /// Like [`wait`](Self::wait), with no deadline.
    pub(super) fn read_input(&mut self, game: &G, labels: &Labels) -> Result<Input, Leave> {
        loop {
            if let Some(input) = self.wait(game, labels, None)? {
                return Ok(input);
            }
        }
    }

    /// Shows a yes-or-no question in place of `game`.
    pub(super) fn confirm(
        &mut self,
        game: &G,
        labels: &Labels,
        question: String,
    ) -> Result<bool, Leave> {
        let Self { frame, screen, description, scene, clock } = self;
        let mut page = GamePage {
            screen: screen.as_mut(),
            game,
            description: *description,
            labels,
            scene,
            clock,
        };
        frame.confirm(&mut page, question)
    }

    pub(super) fn check_for_quit(&mut self) -> Result<(), Leave> {
        self.frame.check_for_quit()
    }

    /// Plays the screen's animation. If an input interrupts it, skips the rest and returns the
    /// input.
    pub(super) fn animate(&mut self, game: &G, labels: &Labels) -> Result<Option<Input>, Leave> {
        while let Some(duration) = self.screen.next_frame() {
            if let Some(input) = self.wait(game, labels, Some(Instant::now() + duration))? {
                self.skip_animation();
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    pub(super) fn skip_animation(&mut self) {
        while self.screen.next_frame().is_some() {}
    }
}

/// Adapts a [`GameScreen`] and its game to the [`Page`] trait.
struct GamePage<'a, G: ConsoleGame> {
    description: Description,
    screen: &'a mut dyn GameScreen<G>,
    game: &'a G,
    labels: &'a Labels,
    scene: &'a Scene,
    clock: &'a Clock,
}

impl<G: ConsoleGame> GamePage<'_, G> {
    fn scene_now(&self) -> Scene {
        Scene { elapsed: self.clock.elapsed(), ..self.scene.clone() }
    }
}

impl<G: ConsoleGame> Page for GamePage<'_, G> {
    fn title(&self) -> String {
        (self.description.title)(self.scene.lang) + &self.labels.subtitle
    }

    fn figures(&self) -> String {
        self.screen.figures(self.game, &self.scene_now())
    }

    fn needs(&self) -> Size {
        self.screen.needs()
    }

    fn help(&self) -> String {
        self.labels.help.clone()
    }

    fn keys(&self) -> Vec<Key> {
        self.labels.keys.clone()
    }

    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key> {
        self.screen.paint(self.game, &self.scene_now(), canvas, area)
    }

    fn is_still_working(&self) -> bool {
        self.screen.is_still_working()
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        self.screen.cell_at(place)
    }
}
