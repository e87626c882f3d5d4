//! Drills and the tutorial: small positions, each with one cell to find.
//!
//! A `course` is a sequence of exercises. An `exercise` judges the answers and knows no view.
//! `lines` and `screen` only display it.

mod course;
mod exercise;
mod lines;
mod screen;
mod tutorial;
mod words;

pub(crate) use course::{Course, Topic};
pub(crate) use tutorial::run_tutorial;

use crate::engine::Leave;
use crate::shell::console::App;
use crate::shell::view::View;

/// Runs `course` in the current view. Returns `Err(Leave)` if the player leaves halfway.
pub(crate) fn train(app: &mut App, mut course: Course) -> Result<(), Leave> {
    app.ask_for_view_once()?;
    let console = &mut app.console;
    if app.view == View::Json {
        return lines::run_as_json(console, &mut course);
    }
    let result = if app.view != View::Screen {
        lines::run_as_text(console, &mut course)
    } else if let Err(notice) = console.open_screen() {
        console.warn(&notice);
        lines::run_as_text(console, &mut course)
    } else {
        screen::run_on_screen(console, &mut course)
    };
    console.close_screen();
    // A player who quits halfway sees the score too.
    console.still_there()?;
    if let Some(message) = course.closing_message(result.is_ok(), console.lang) {
        console.say(&format!("\n{message}"))?;
    }
    result
}
