//! `ludoteca mines odds` and `ludoteca mines hint`.

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use crate::app::mines::tools::{Question, answer_each};
use crate::files::Positions;
use crate::mines::MapPlan;
use crate::shell::console::{App, Failure, OrFailure, Subcommand, number, path};
use crate::shell::text::Lang;

pub(super) fn commands(lang: Lang) -> [Subcommand; 2] {
    let command = |name, about| {
        Command::new(name).about(about).args([
            path("file", lang.about_position_file(), lang).required(true),
            number("mines", lang.about_mines_in_all(), 0..=MapPlan::MAX_SIDE.pow(2), lang),
        ])
    };
    [
        Subcommand::new(command("odds", lang.about_mines_odds()), |app, args| {
            run(app, args, Question::Odds)
        }),
        Subcommand::new(command("hint", lang.about_mines_hint()), |app, args| {
            run(app, args, Question::Hint)
        }),
    ]
}

fn run(app: &mut App, args: &ArgMatches, question: Question) -> Result<(), Failure> {
    let (lang, mines) = (app.lang(), args.get_one("mines").copied());
    match args.get_one::<PathBuf>("file").filter(|&path| path != Path::new("-")) {
        Some(path) => {
            let positions = Positions::from_path(path, mines).or_data(lang)?;
            answer(app, question, &path.to_string_lossy(), positions)
        }
        None => {
            let name = lang.standard_input();
            answer(app, question, &name, Positions::new(&name, io::stdin().lock(), mines))
        }
    }
}

fn answer(
    app: &mut App,
    question: Question,
    name: &str,
    positions: Positions<impl BufRead>,
) -> Result<(), Failure> {
    answer_each(app, question, name, positions)?.map_err(Failure::Data)
}
