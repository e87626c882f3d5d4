//! A course by typed lines, for people or for programs.

use serde::Serialize;
use serde_json::json;

use super::course::Course;
use super::exercise::{Exercise, Goal, Verdict};
use crate::app::mines::json::{pair, rows};
use crate::app::mines::lines::{Highlights, Remark, draw_marked, parse_action, tile_symbol};
use crate::engine::{Advice, Leave};
use crate::shell::term::{Console, Keyword};
use crate::shell::text::{Lang, Localized};

/// What a typed line comes to.
enum Reply {
    Judged(Verdict),
    /// A flag went on or off.
    Noted,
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
        (_, Some(action)) => match exercise.take(action, lang) {
            Ok(verdict) => verdict.map_or(Reply::Noted, Reply::Judged),
            Err(refusal) => Reply::Refused(refusal.text(lang)),
        },
    })
}

pub(super) fn for_people(console: &mut Console, course: &mut Course) -> Result<(), Leave> {
    let lang = console.lang;
    while let Some(mut exercise) = course.next_exercise() {
        console.heading(&course.heading(lang))?;
        if let Some(lesson) = &exercise.lesson {
            console.say(&lesson.text)?;
        }
        draw(console, &exercise, &Highlights::default())?;
        console.say(&match (exercise.goal, &exercise.lesson) {
            (Goal::Mine, _) => lang.type_a_flag(),
            (Goal::SafeCell, Some(_)) => lang.type_an_opening(),
            (Goal::SafeCell, None) => lang.find_a_safe_cell(exercise.drill.field.plan().mines()),
        })?;
        while !ask(console, course, &mut exercise)? {}
    }
    Ok(())
}

/// Takes one line, and tells whether `exercise` is done with.
fn ask(console: &mut Console, course: &mut Course, exercise: &mut Exercise) -> Result<bool, Leave> {
    let lang = console.lang;
    match reply(exercise, &console.prompt(&lang.ask_cell())?, lang)? {
        Reply::Judged(Verdict { is_right, remarks, .. }) => {
            let whole = Remark::joined(remarks);
            if !is_right || exercise.lesson.is_some() {
                draw(console, exercise, &whole.highlights)?;
            }
            console.say(&whole.text)?;
            let is_done = course.count(is_right);
            if !is_done {
                console.say(&lang.try_once_more())?;
            }
            return Ok(is_done);
        }
        Reply::Noted => draw(console, exercise, &Highlights::default())?,
        Reply::Hint(nudge) => console.say(&nudge.text)?,
        Reply::Help => console.say(&lang.training_help())?,
        Reply::Refused(complaint) => console.warn(&complaint),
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
        let seen = drill.hint.sighting().filter(|_| *goal == Goal::SafeCell);
        Self {
            pattern: seen.map(|seen| seen.pattern.name()),
            reduced: seen.is_some_and(|seen| seen.is_reduced()),
            mines: drill.field.plan().mines(),
            grid: rows(tiles.size(), |at| tile_symbol(tiles[at])),
            lesson: lesson.as_ref().map(|lesson| lesson.text.as_str()),
            find: if *goal == Goal::Mine { "mine" } else { "safe" },
        }
    }
}

pub(super) fn for_programs(console: &mut Console, course: &mut Course) -> Result<(), Leave> {
    while let Some(mut exercise) = course.next_exercise() {
        console.json(&DrillJson::from(&exercise))?;
        while !read(console, course, &mut exercise)? {}
    }
    Ok(())
}

/// As [`ask`], with a line of JSON for an answer.
fn read(
    console: &mut Console,
    course: &mut Course,
    exercise: &mut Exercise,
) -> Result<bool, Leave> {
    let (lang, mut is_done) = (console.lang, false);
    let reply = match console.read_line()? {
        Ok(line) => reply(exercise, &line, lang)?,
        Err(complaint) => Reply::Refused(complaint),
    };
    match reply {
        Reply::Judged(Verdict { is_right: true, .. }) => {
            is_done = course.count(true);
            console.json(&json!({ "right": true }))
        }
        Reply::Judged(Verdict { risk, remarks, .. }) => {
            is_done = course.count(false);
            let safe: Vec<_> = exercise.drill.safe_cells().into_iter().map(pair).collect();
            let reason = Remark::joined(remarks).text;
            console.json(&json!({ "right": false, "risk": risk, "safe": safe, "reason": reason }))
        }
        Reply::Noted => console.json(&DrillJson::from(&*exercise)),
        Reply::Hint(nudge) => console.json(&json!({ "hint": nudge.text })),
        Reply::Help => console.json(&json!({ "help": lang.training_help() })),
        Reply::Refused(complaint) => console.json(&json!({ "error": complaint })),
    }?;
    Ok(is_done)
}
