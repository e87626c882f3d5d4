//! Drills and the tutorial: small positions, each with one thing to find.
//!
//! A `course` is a run of them. An `exercise` judges the answers, and knows no view: `lines` and
//! `screen` only show what it says.

mod course;
mod exercise;
mod lines;
mod screen;
mod tutorial;
mod words;

pub(crate) use course::{Course, Topic};

use crate::engine::Leave;
use crate::shell::console::App;
use crate::shell::view::View;

/// Takes somebody through `course`, in the view that is chosen.
pub(crate) fn train(app: &mut App, mut course: Course) -> Result<(), Leave> {
    let console = &mut app.console;
    if app.view == View::Json {
        return lines::for_programs(console, &mut course);
    }
    let has_screen = app.view == View::Screen
        && console.open_screen().inspect_err(|notice| console.warn(notice)).is_ok();
    let taken = match has_screen {
        true => screen::on_screen(console, &mut course),
        false => lines::for_people(console, &mut course),
    };
    console.close_screen();
    // Whoever leaves halfway is told their score too.
    console.still_there()?;
    match course.closing_words(taken.is_ok(), &app.program, console.lang) {
        Some(words) => console.say(&format!("\n{words}")),
        None => Ok(()),
    }
}
