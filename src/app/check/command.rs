//! The command `check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::marking::Exercise;
use super::request::{Layout, Request, USUAL_TIMEOUT};
use crate::shell::console::{App, Failure, flag, option, path, word};
use crate::shell::text::Lang;

const MAX_SECONDS: f64 = 3600.0;

pub(crate) fn command(exercises: &'static [Exercise], lang: Lang) -> Command {
    let ids = Vec::from_iter(exercises.iter().map(|exercise| exercise.id)).join("|");
    let game = word("game", &ids, lang.about_check_game(), exercises, |it| it.id, lang);
    let each = path("each", lang.about_check_each(), lang).value_name(lang.check_folder_word());
    let about_timeout = lang.about_check_timeout(USUAL_TIMEOUT.as_secs());
    let timeout = option("timeout", &lang.check_seconds_word(), about_timeout, move |text| {
        let seconds = text.replace(',', ".").parse().ok();
        let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS);
        seconds.map(Duration::from_secs_f64).ok_or_else(|| lang.check_type_seconds(MAX_SECONDS))
    });
    let program = Arg::new("command").value_name(lang.check_command_word());
    let program = program.help(lang.about_check_command()).value_parser(value_parser!(OsString));

    Command::new("check")
        .about(lang.about_check())
        .after_help(format!("{}\n\n{}", lang.check_how_it_works(), lang.check_no_sandbox()))
        .arg(game.long(None).required(true).display_order(0))
        .arg(each.long("each").num_args(1..).action(ArgAction::Append))
        .arg(flag("csv", lang.about_check_csv()))
        .arg(timeout.allow_negative_numbers(true))
        .arg(program.num_args(1..).last(true).required(true))
}

pub(crate) fn run(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let exercise =
        args.get_one("game").ok_or_else(|| Failure::Usage(lang.arguments_not_understood()))?;
    let each = args.get_many::<PathBuf>("each");
    let layout = match (args.get_flag("csv"), app.wants_json()) {
        (true, true) => return Err(Failure::Usage(lang.arguments_conflict("--csv", "--json"))),
        (true, false) => Layout::Csv,
        (false, true) => Layout::Json,
        _ if each.is_some() => Layout::Table,
        _ => Layout::Detail,
    };
    let request = Request {
        exercise: *exercise,
        folders: each.map_or_else(|| vec![".".into()], |each| each.cloned().collect()),
        command: args.get_many("command").into_iter().flatten().cloned().collect(),
        timeout: args.get_one("timeout").copied().unwrap_or(USUAL_TIMEOUT),
        layout,
    };
    if request.run(app)? { Ok(()) } else { Err(Failure::Reported) }
}
