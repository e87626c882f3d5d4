//! The odds or a hint for each position in a file.

use std::io::BufRead;

use crate::app::analysis::mines::{Hint, Impossible, Odds, is_quick_to_solve};
use crate::app::console::{App, View};
use crate::app::files::{Loaded, Positions, write_odds_json};
use crate::app::games::mines::json::HintJson;
use crate::app::games::mines::lines::{Remark, draw_marked, draw_odds, hint_in_steps, tile_symbol};
use crate::app::screen::{Activity, Scene};
use crate::app::text::{Localized, messages, printable, wrap};
use crate::engine::Leave;
use crate::mines::Field;

/// What can be asked about a position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    Odds,
    Hint,
}

impl Question {
    fn answer_as_text(self, field: &Field, scene: &Scene) -> Result<String, Impossible> {
        Ok(match self {
            Self::Odds => draw_odds(field, &Odds::of(field)?, scene),
            Self::Hint => {
                let hint = Remark::joined(hint_in_steps(&Hint::of(field)?, scene.lang));
                let symbol = |at| tile_symbol(field.tiles()[at]);
                let grid = draw_marked(field.size(), scene, symbol, &hint.highlights);
                grid + &wrap(&hint.text, scene.width)
            }
        })
    }

    fn answer_as_json(self, field: &Field) -> Result<String, Impossible> {
        let odds = Odds::of(field)?;
        let mut line = String::new();
        match self {
            Self::Odds => write_odds_json(&odds, &mut line),
            // Serializing numbers and strings cannot fail.
            Self::Hint => {
                line = serde_json::to_string(&HintJson::new(field, &odds)?).unwrap_or_default()
            }
        }
        Ok(line)
    }
}

/// Prints the answer for each position of the file `name`, as soon as the position is read. Stops
/// at the first bad position, because skipping it would put the later answers out of step. The
/// inner error is the message about that position.
pub(crate) fn answer_each(
    app: &mut App,
    question: Question,
    name: &str,
    mut positions: Positions<impl BufRead>,
) -> Result<Result<(), String>, Leave> {
    let lang = app.lang();
    let scene = app.console.scene();
    for (number, position) in (1..).zip(&mut positions) {
        let field = match position {
            Ok(loaded) => app.console.accept(loaded),
            Err(error) => return Ok(Err(error.text(lang))),
        };
        let activity = (!is_quick_to_solve(field.plan())).then(|| Activity::start(lang));
        let answer = match app.view {
            View::Json => question.answer_as_json(&field),
            _ if number == 1 => question.answer_as_text(&field, &scene),
            _ => question.answer_as_text(&field, &scene).map(|text| format!("\n{text}")),
        };
        drop(activity);
        match answer {
            Ok(answer) => app.console.show(&answer)?,
            Err(why) => {
                let mut cause = why.text(lang);
                if why == Impossible::MineCount {
                    cause += &format!(" ({})", field.plan().mines());
                }
                return Ok(Err(lang.in_position(&printable(name), number, &cause)));
            }
        }
    }
    app.console.accept(Loaded { value: (), notices: positions.finish() });
    Ok(Ok(()))
}

messages! {
    in_position(file: &str, number: usize, cause: &str) {
        es: "{file}{}: {cause}" [if number > 1 { format!(", posición {number}") } else { String::new() }],
        en: "{file}{}: {cause}" [if number > 1 { format!(", position {number}") } else { String::new() }],
    }
}
