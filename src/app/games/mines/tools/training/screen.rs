//! Runs a course in full screen.

use super::course::Course;
use super::exercise::{Exercise, Goal};
use crate::app::console::{Clock, Console, Page, PageFrame};
use crate::app::games::mines::lines::{Remark, tile_symbol};
use crate::app::games::mines::screen::{MapPicture, Walkthrough};
use crate::app::screen::{Area, Canvas, Input, Key};
use crate::app::text::{Lang, Localized};
use crate::engine::{Leave, Position, Size};
use crate::mines::Refusal;

pub(super) fn run_on_screen(console: &mut Console, course: &mut Course) -> Result<(), Leave> {
    let lang = console.lang;
    let mut frame = PageFrame::new(console.screen.as_mut().ok_or(Leave)?, lang, Clock::default());
    while let Some(exercise) = course.next_exercise() {
        let mut page = ExercisePage::new(course, exercise, lang);
        loop {
            let Some(input) = frame.wait(&mut page, None)? else { continue };
            // Each of these shows an answer's feedback, or goes on from it.
            if matches!(input, Input::Confirm | Input::Click(_)) {
                frame.begin_screen();
            }
            if page.handle(input) {
                break;
            }
        }
    }
    Ok(())
}

struct ExercisePage<'a> {
    course: &'a mut Course,
    exercise: Exercise,
    picture: MapPicture,
    /// The feedback on the latest answer. It is empty while the task is shown.
    feedback: Walkthrough,
    is_done: bool,
    lang: Lang,
}

impl<'a> ExercisePage<'a> {
    fn new(course: &'a mut Course, exercise: Exercise, lang: Lang) -> Self {
        let mut picture = MapPicture::default();
        picture.cursor = Position::new(exercise.tiles.size().rows - 1, 0);
        let feedback = Walkthrough::default();
        let mut page = Self { course, exercise, picture, feedback, is_done: false, lang };
        page.show_task(Remark::default());
        page
    }

    /// Shows `remark`, followed by what the player has to do.
    fn show_task(&mut self, remark: Remark) {
        let lang = self.lang;
        let exercise = &self.exercise;
        let task = match (&exercise.lesson, exercise.goal) {
            (None, _) => lang.find_a_safe_cell(exercise.drill.field.plan().mines()),
            (Some(lesson), Goal::Mine) => format!("{} {}", lesson.text, lang.press_for_a_flag()),
            (Some(lesson), _) => format!("{} {}", lesson.text, lang.press_for_an_opening()),
        };
        self.feedback = Walkthrough::default();
        let text = format!("{}\n\n{}", remark.text, task.replace('\n', "\n\n"));
        self.picture.say(Remark { text: text.trim_start().to_owned(), ..remark });
    }

    /// Handles a key or a click. Returns `true` to go on to the next exercise.
    fn handle(&mut self, input: Input) -> bool {
        let lang = self.lang;
        let is_judged = !self.feedback.is_empty();
        self.picture.browse(input, self.exercise.tiles.size());
        match input {
            Input::Key('i') if is_judged => self.picture.explain(self.feedback.turn(lang)),
            Input::Key('i') => self.show_task(self.exercise.nudge(lang)),
            Input::Confirm | Input::Click(_) if self.is_done => return true,
            Input::Confirm | Input::Click(_) if is_judged => self.show_task(Remark::default()),
            _ if self.is_done => {}
            _ => self.answer(input),
        }
        false
    }

    fn answer(&mut self, input: Input) {
        let lang = self.lang;
        let Some(action) = self.picture.action(input, &self.exercise.tiles) else { return };
        match self.exercise.answer(action, lang) {
            Ok(None) => {}
            Ok(Some(feedback)) => {
                self.is_done = self.course.record_answer(feedback.is_right);
                self.feedback = Walkthrough::new(feedback.remarks);
                self.picture.explain(self.feedback.turn(lang));
            }
            Err(Refusal::Flagged(at)) => self.show_task(lang.unflag_with_key(at).into()),
            Err(refusal) => self.show_task(refusal.text(lang).into()),
        }
    }
}

impl Page for ExercisePage<'_> {
    fn title(&self) -> String {
        self.course.heading(self.lang)
    }

    fn figures(&self) -> String {
        let score = self.course.score(self.lang).map(|score| format!("   {score}"));
        format!("{}{}", self.picture.cursor, score.unwrap_or_default())
    }

    fn needs(&self) -> Size {
        MapPicture::NEEDS
    }

    fn help(&self) -> String {
        self.lang.training_help_on_screen()
    }

    fn keys(&self) -> Vec<Key> {
        let lang = self.lang;
        if self.feedback.is_empty() {
            let mut keys = MapPicture::keys(lang);
            keys.push(Key::new("i", lang.key_hints()));
            return keys;
        }
        let space = if self.is_done { lang.key_continues() } else { lang.key_tries_once_more() };
        let mut keys = Vec::from_iter(self.feedback.key(lang));
        keys.push(Key::new(lang.space_key(), space));
        keys
    }

    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key> {
        let Exercise { tiles, drill, .. } = &self.exercise;
        self.picture.paint(canvas, area, self.lang, &drill.field, "", |at| tile_symbol(tiles[at]))
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        self.picture.cell_at(place)
    }
}
