//! Runs a course with typed lines, as text for people or as JSON for programs.

use serde::Serialize;
use serde_json::json;

use super::course::Course;
use super::exercise::{Exercise, Feedback, Goal};
use crate::app::console::{Console, Keyword};
use crate::app::games::mines::json::{pair, rows};
use crate::app::games::mines::lines::{Highlights, Remark, draw_marked, parse_action, tile_symbol};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Leave};

/// The response to one typed line.
enum Reply {
    Judged(Feedback),
    FlagToggled,
    Hint(Remark),
    Help,
    Refused(String),
}

fn reply(exercise: &mut Exercise, line: &str, lang: Lang) -> Result<Reply, Leave> {
    Ok(match (Keyword::parse(line), parse_action(line.trim())) {
        (Some(Keyword::Quit), _) => return Err(Leave),
        (Some(Keyword::Advice(Advice::Hint)), _) => Reply::Hint(exercise.nudge(lang)),
        (Some(Keyword::Help | Keyword::Rules), _) => Reply::Help,
        (_, None) => Reply::Refused(lang.type_a_cell(exercise.tiles.size())),
        (_, Some(action)) => match exercise.answer(action, lang) {
            Ok(feedback) => feedback.map_or(Reply::FlagToggled, Reply::Judged),
            Err(refusal) => Reply::Refused(refusal.text(lang)),
        },
    })
}

pub(super) fn run_as_text(console: &mut Console, course: &mut Course) -> Result<(), Leave> {
    let lang = console.lang;
    while let Some(mut exercise) = course.next_exercise() {
        console.heading(&course.heading(lang))?;
        if let Some(lesson) = &exercise.lesson {
            console.say(&lesson.text)?;
        }
        draw(console, &exercise, &Highlights::default())?;
        console.say(&match (exercise.goal, &exercise.lesson) {
            (Goal::Mine, _) => lang.type_a_flag(),
            (_, Some(_)) => lang.type_an_opening(),
            (_, None) => lang.find_a_safe_cell(exercise.drill.field.plan().mines()),
        })?;
        while !answer_as_text(console, course, &mut exercise)? {}
    }
    Ok(())
}

/// Reads one line and responds to it. Returns `true` if `exercise` is over.
fn answer_as_text(
    console: &mut Console,
    course: &mut Course,
    exercise: &mut Exercise,
) -> Result<bool, Leave> {
    let lang = console.lang;
    match reply(exercise, &console.prompt(&lang.ask_cell())?, lang)? {
        Reply::Judged(Feedback { is_right, remarks, .. }) => {
            let explanation = Remark::joined(remarks);
            if !is_right || exercise.lesson.is_some() {
                draw(console, exercise, &explanation.highlights)?;
            }
            console.say(&explanation.text)?;
            let is_done = course.record_answer(is_right);
            if !is_done {
                console.say(&lang.try_once_more())?;
            }
            return Ok(is_done);
        }
        Reply::FlagToggled => draw(console, exercise, &Highlights::default())?,
        Reply::Hint(nudge) => console.say(&nudge.text)?,
        Reply::Help => console.say(&lang.training_help())?,
        Reply::Refused(message) => console.warn(&message),
    }
    Ok(false)
}

fn draw(console: &mut Console, exercise: &Exercise, highlights: &Highlights) -> Result<(), Leave> {
    let symbol = |at| tile_symbol(exercise.tiles[at]);
    let grid = draw_marked(exercise.tiles.size(), &console.scene(), symbol, highlights);
    console.show(&format!("\n{grid}"))
}

#[derive(Serialize)]
struct DrillJson<'a> {
    pattern: Option<&'static str>,
    reduced: bool,
    mines: usize,
    grid: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<&'a str>,
    find: &'static str,
}

impl<'a> From<&'a Exercise> for DrillJson<'a> {
    fn from(Exercise { drill, goal, tiles, lesson }: &'a Exercise) -> Self {
        let seen = drill.hint.pattern_match().filter(|_| *goal == Goal::SafeCell);
        Self {
            pattern: seen.map(|seen| seen.pattern.name()),
            reduced: seen.is_some_and(|seen| seen.is_reduced()),
            mines: drill.field.plan().mines(),
            grid: rows(tiles.size(), |at| tile_symbol(tiles[at])),
            lesson: lesson.as_ref().map(|lesson| lesson.text.as_str()),
            find: match goal {
                Goal::Mine => "mine",
                Goal::SafeCell => "safe",
                Goal::Chord => "chord",
            },
        }
    }
}

pub(super) fn run_as_json(console: &mut Console, course: &mut Course) -> Result<(), Leave> {
    while let Some(mut exercise) = course.next_exercise() {
        console.json(&DrillJson::from(&exercise))?;
        while !answer_as_json(console, course, &mut exercise)? {}
    }
    Ok(())
}

/// Like [`answer_as_text`], but responds with a line of JSON.
fn answer_as_json(
    console: &mut Console,
    course: &mut Course,
    exercise: &mut Exercise,
) -> Result<bool, Leave> {
    let lang = console.lang;
    let mut is_done = false;
    let reply = match console.read_line()? {
        Ok(line) => reply(exercise, &line, lang)?,
        Err(message) => Reply::Refused(message),
    };
    match reply {
        Reply::Judged(Feedback { is_right: true, .. }) => {
            is_done = course.record_answer(true);
            console.json(&json!({ "right": true }))
        }
        Reply::Judged(Feedback { risk, remarks, .. }) => {
            is_done = course.record_answer(false);
            let safe: Vec<_> = exercise.drill.safe_cells().into_iter().map(pair).collect();
            let reason = Remark::joined(remarks).text;
            console.json(&json!({ "right": false, "risk": risk, "safe": safe, "reason": reason }))
        }
        Reply::FlagToggled => console.json(&DrillJson::from(&*exercise)),
        Reply::Hint(nudge) => console.json(&json!({ "hint": nudge.text })),
        Reply::Help => console.json(&json!({ "help": lang.training_help() })),
        Reply::Refused(message) => console.json(&json!({ "error": message })),
    }?;
    Ok(is_done)
}
