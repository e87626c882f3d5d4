//! A page of the full screen, and the frame around it: the title bar, the keys, help and pause.

use std::time::{Duration, Instant};

use crate::app::console::term::{BOLD, Console};
use crate::app::console::view::{Clock, View};
use crate::app::screen::{
    Area, Canvas, Footer, Input, Key, Note, Terminal, paint_keys, paint_title,
};
use crate::app::text::Lang;
use crate::engine::{Leave, Position, Size};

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
        Self { terminal, lang, clock, footer: Footer::default() }
    }

    /// Asks `question`, and returns `true` if the answer is yes or `same_key`.
    pub(super) fn confirm(
        &mut self,
        page: &mut dyn Page,
        question: String,
        same_key: Input,
    ) -> Result<bool, Leave> {
        let answer = self.show_overlay(Overlay::Question(question), page)?;
        Ok(answer == same_key || matches!(answer, Input::Key('y' | 's')))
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
    pub(super) fn check_for_quit(&mut self) -> Result<(), Leave> {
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

    /// Stops the clock, shows `overlay` until a key is pressed, and returns that key.
    fn show_overlay(&mut self, mut overlay: Overlay, page: &mut dyn Page) -> Result<Input, Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        let input = loop {
            self.draw(page, Some(&mut overlay))?;
            match (self.read_input(page, None)?, &mut overlay) {
                (None, _) => {}
                (Some(Input::Key('q')), _) => return Err(Leave),
                (Some(Input::Tab), Overlay::Help(note)) => note.turn_page(),
                (Some(input), _) => break input,
            }
        };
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

/// Shows a text with a title, in full screen or by lines as `view` says.
pub(crate) fn show_page(
    console: &mut Console,
    view: View,
    title: &str,
    text: &str,
) -> Result<(), Leave> {
    if view == View::Screen
        && let Err(message) = console.open_screen()
    {
        console.warn(&message);
    }
    if console.screen.is_none() {
        console.heading(title)?;
        return console.say(text);
    }
    let result = console.page_on_screen(title, text);
    console.close_screen();
    result
}
