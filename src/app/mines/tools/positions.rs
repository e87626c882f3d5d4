//! Answering for the positions in a file.

use std::io::BufRead;

use crate::analysis::mines::{Hint, Impossible, Odds};
use crate::app::mines::json::HintJson;
use crate::app::mines::lines::{Remark, draw_marked, draw_odds, hint_in_steps, tile_symbol};
use crate::engine::Leave;
use crate::files::{Loaded, Positions, write_odds_json};
use crate::mines::Field;
use crate::shell::console::App;
use crate::shell::term::Scene;
use crate::shell::text::{Localized, messages, printable, wrap};
use crate::shell::view::View;

/// What can be asked about a position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    Odds,
    Hint,
}

impl Question {
    fn for_people(self, field: &Field, scene: &Scene) -> Result<String, Impossible> {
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

    fn as_json(self, field: &Field) -> Result<String, Impossible> {
        let (odds, mut line) = (Odds::of(field)?, String::new());
        match self {
            Self::Odds => write_odds_json(&odds, &mut line),
            // Numbers and plain words cannot fail to be written.
            Self::Hint => {
                line = serde_json::to_string(&HintJson::new(field, &odds)?).unwrap_or_default()
            }
        }
        Ok(line)
    }
}

/// Answers each position of the file `name` as it arrives. The inner error says what is wrong with
/// the first bad one, where it stops: skipping it would put later answers out of step.
pub(crate) fn answer_each(
    app: &mut App,
    question: Question,
    name: &str,
    mut positions: Positions<impl BufRead>,
) -> Result<Result<(), String>, Leave> {
    let (lang, scene) = (app.lang(), app.console.scene());
    for (number, position) in (1..).zip(&mut positions) {
        let field = match position {
            Ok(loaded) => app.console.accept(loaded),
            Err(error) => return Ok(Err(error.text(lang))),
        };
        let answer = match app.view {
            View::Json => question.as_json(&field),
            _ if number == 1 => question.for_people(&field, &scene),
            _ => question.for_people(&field, &scene).map(|text| format!("\n{text}")),
        };
        match answer {
            Ok(answer) => app.console.show(&answer)?,
            Err(why) => {
                let total = format!(" ({})", field.plan().mines());
                let cause = why.text(lang) + if why == Impossible::MineCount { &total } else { "" };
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
