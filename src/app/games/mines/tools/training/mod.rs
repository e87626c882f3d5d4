//! Drills and the tutorial: small positions, each with one cell to find.
//!
//! A `course` is a sequence of exercises. An `exercise` judges the answers and knows no view.
//! `lines` and `screen` only display it.

mod course;
mod exercise;
mod lines;
mod screen;
mod tutorial;

pub(crate) use course::{Course, Topic};
pub(crate) use tutorial::run_tutorial;

use crate::app::console::{App, View};
use crate::engine::Leave;

/// Runs `course` in the current view. Returns `Err(Leave)` if the player leaves halfway.
pub(crate) fn train(app: &mut App, mut course: Course) -> Result<(), Leave> {
    let result = run_in_view(app, &mut course);
    if let Some(error) = course.saving_error() {
        app.warn(error);
    }
    result
}

fn run_in_view(app: &mut App, course: &mut Course) -> Result<(), Leave> {
    let console = &mut app.console;
    if app.view == View::Json {
        return lines::run_as_json(console, course);
    }
    let result = if app.view != View::Screen {
        lines::run_as_text(console, course)
    } else if let Err(notice) = console.open_screen() {
        console.warn(&notice);
        lines::run_as_text(console, course)
    } else {
        screen::run_on_screen(console, course)
    };
    console.close_screen();
    // A player who quits halfway sees the score too.
    console.still_there()?;
    if let Some(message) = course.closing_message(result.is_ok(), console.lang) {
        console.say(&format!("\n{message}"))?;
    }
    result
}
