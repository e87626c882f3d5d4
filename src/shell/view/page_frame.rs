//! All that surrounds a picture on the whole screen: the title, the keys, help, pause and the way out.

use std::time::{Duration, Instant};

use anstyle::Style;

use super::clock::Clock;
use crate::engine::{Leave, Position, Size};
use crate::shell::term::screen::{Area, Canvas, Footer, Input, Key, Note, Terminal, paint_keys};
use crate::shell::term::{BOLD, ink, on};
use crate::shell::text::{Lang, clipped, columns};

const TITLE_BAR: Style = on(24, ink(231));
/// How often a page that is still being worked out is painted again.
const MOMENT: Duration = Duration::from_millis(30);

/// Whatever is shown inside the frame: a game, or an exercise. The methods are those of
/// [`GameScreen`](super::GameScreen), without the game.
pub(crate) trait Page {
    fn title(&self) -> String;
    fn figures(&self) -> String;
    fn needs(&self) -> Size;
    fn help(&self) -> String;
    fn keys(&self) -> Vec<Key>;
    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key>;
    fn cell_at(&self, place: Position) -> Option<Position>;

    fn is_still_working(&self) -> bool {
        false
    }
}

/// What is drawn in place of the page. The clock stops meanwhile, since the game cannot be seen.
enum Overlay {
    Pause,
    Help(Note),
    /// One that takes a yes or a no.
    Question(String),
}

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

    /// Asks `question`, and tells whether the answer is yes, or `same_key` once more.
    pub(super) fn confirm(
        &mut self,
        page: &mut dyn Page,
        question: String,
        same_key: Input,
    ) -> Result<bool, Leave> {
        let answer = self.show_overlay(Overlay::Question(question), page)?;
        Ok(answer == same_key || matches!(answer, Input::Key('y' | 's')))
    }

    /// Shows `page` until there is an input that the frame does not handle, or until `deadline`.
    pub(crate) fn wait(
        &mut self,
        page: &mut dyn Page,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        loop {
            if !self.draw(page, None)? {
                self.wait_for_room(page)?;
            }
            let soon = page.is_still_working().then(|| Instant::now() + MOMENT);
            let wake = [deadline, self.next_tick(), soon].into_iter().flatten().min();
            match self.input(page, wake)? {
                Some(Input::Key('q')) => return Err(Leave),
                Some(Input::Key('p')) => _ = self.show_overlay(Overlay::Pause, page)?,
                Some(Input::Key('?')) => {
                    let help = Note::headlined(page.help());
                    self.show_overlay(Overlay::Help(help), page)?;
                }
                None if deadline.is_none_or(|deadline| Instant::now() < deadline) => {}
                input => return Ok(input),
            }
        }
    }

    /// The next input, where a click on the list of keys is that key. One that slid off is none.
    fn input(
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

    /// Leaves if that has been asked for, without waiting or drawing. Other keys keep their turn.
    pub(super) fn check_for_leaving(&mut self) -> Result<(), Leave> {
        if self.terminal.peek()? == Some(Input::Key('q')) { Err(Leave) } else { Ok(()) }
    }

    /// Stops the clock, the animation and the computer, until the terminal is large enough.
    fn wait_for_room(&mut self, page: &mut dyn Page) -> Result<(), Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        while !self.draw(page, None)? {
            if self.input(page, None)? == Some(Input::Key('q')) {
                return Err(Leave);
            }
        }
        self.clock.set_running(was_running);
        Ok(())
    }

    /// Stops the clock, and shows `overlay` until a key is pressed, which it gives.
    fn show_overlay(&mut self, mut overlay: Overlay, page: &mut dyn Page) -> Result<Input, Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        let input = loop {
            self.draw(page, Some(&mut overlay))?;
            match (self.input(page, None)?, &mut overlay) {
                (None, _) => {}
                (Some(Input::Key('q')), _) => return Err(Leave),
                (Some(Input::Tab), Overlay::Help(note)) => note.turn_page(),
                (Some(input), _) => break input,
            }
        };
        self.clock.set_running(was_running);
        Ok(input)
    }

    /// When the clock's seconds next change, if it is running.
    fn next_tick(&self) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.clock.elapsed().subsec_nanos().into());
        self.clock.is_running().then(|| Instant::now() + (Duration::from_secs(1) - into_second))
    }

    /// Tells whether the terminal is large enough for the page.
    fn draw(&mut self, page: &mut dyn Page, overlay: Option<&mut Overlay>) -> Result<bool, Leave> {
        let mut canvas = self.terminal.canvas();
        let (all, needs) = (canvas.area(), page.needs());
        let fits = all.rows >= needs.rows && all.cols >= needs.cols;
        if fits {
            self.paint(&mut canvas, page, overlay);
        } else {
            let message = self.lang.terminal_too_small(Size::new(all.rows, all.cols), needs);
            canvas.put_centred(all, &message, BOLD);
            self.footer = Footer::default();
        }
        self.terminal.show(canvas).map(|()| fits)
    }

    fn paint(&mut self, canvas: &mut Canvas, page: &mut dyn Page, overlay: Option<&mut Overlay>) {
        let lang = self.lang;
        let (title, rest) = canvas.area().split_top(1);
        let body = rest.split_top(rest.rows - 1).0;
        paint_title(canvas, title, &page.title(), &page.figures());

        let mut keys = vec![Key::new(lang.any_key(), lang.key_goes_on())];
        let more = match overlay {
            Some(Overlay::Pause) => {
                canvas.put_centred(body, &lang.paused(), BOLD);
                None
            }
            Some(Overlay::Help(note)) => {
                let text = body.centred(Size::new(body.rows - 2, (body.cols - 2).min(78)));
                note.paint(canvas, text, lang)
            }
            Some(Overlay::Question(question)) => {
                canvas.put_centred(body, question, BOLD);
                keys = [true, false].map(|yes| answer_key(yes, lang)).into();
                None
            }
            None => {
                keys = [page.keys(), vec![Key::new("?", lang.key_helps())]].concat();
                page.paint(canvas, body)
            }
        };
        let keys = more.into_iter().chain(keys).chain([Key::new("q", lang.key_quits())]);
        // The keys have a second line for as long as the game leaves it blank.
        let lines = 1 + usize::from(canvas.is_blank(body.bottom() - 1));
        self.footer = paint_keys(canvas, rest.split_top(rest.rows - lines).1, keys.collect());
    }
}

fn answer_key(yes: bool, lang: Lang) -> Key {
    Key::new(if yes { lang.pick("s", "y") } else { "n" }, lang.yes_no(yes))
}

pub(super) fn paint_title(canvas: &mut Canvas, bar: Area, name: &str, figures: &str) {
    let style = if canvas.has_colour() { TITLE_BAR } else { Style::new().invert() };
    let room = bar.cols.saturating_sub(columns(figures) + 1);
    canvas.put(bar.top, 0, &" ".repeat(bar.cols), style);
    canvas.put(bar.top, 1, &clipped(name, room.saturating_sub(2)), style.bold());
    canvas.put(bar.top, room, figures, style);
}
