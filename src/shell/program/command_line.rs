//! The command line, built from the program's list of games.

use std::ffi::OsString;

use clap::{ArgMatches, Command};

use super::general_args::{chosen_view, early_lang, general, help_by_word};
use super::records_commands::records_commands;
use super::scores::scores_command;
use super::usage::{explain, localize, show_help};
use crate::engine::Seed;
use crate::shell::console::{App, Failure, Subcommand, screen_args};
use crate::shell::text::Localized;

/// What is left to do once the arguments have been obeyed.
pub(super) enum Then {
    ShowMenu,
    Exit(u8),
}

/// What to make of arguments that name no command of ours, and that we do not understand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OtherArguments {
    Refuse,
    /// They may be meant for the program that called us, so they get only a notice.
    PassOver,
}

/// Obeys `args`, the first of which is the program's own name.
pub(super) fn obey(app: &mut App, args: Vec<OsString>, others: OtherArguments) -> Then {
    app.name_after(&args);
    app.console.lang = early_lang(&args).unwrap_or(app.lang());
    let (lang, command) = (app.lang(), command(app));
    let names_a_command = args.iter().skip(1).any(|arg| command.find_subcommand(arg).is_some());

    // The word `help` asks for help only where it makes no sense as a name or a file.
    let parsed = command.clone().try_get_matches_from(&args);
    let outcome = match parsed.map_err(|error| help_by_word(command, &args).unwrap_or(error)) {
        Ok(matches) => {
            app.chosen_seed = matches.get_one("seed").copied().map(Seed).or(app.chosen_seed);
            app.view = chosen_view(&matches).unwrap_or(app.view);
            if matches.subcommand().is_none() && !app.wants_json() {
                return Then::ShowMenu;
            }
            dispatch(app, &matches)
        }
        Err(help) if !help.use_stderr() => {
            show_help(&mut app.console, &help).map_err(Failure::from)
        }
        Err(error) if others == OtherArguments::PassOver && !names_a_command => {
            app.console.warn(&lang.arguments_not_ours(&explain(&error, lang)));
            return Then::ShowMenu;
        }
        Err(error) => Err(Failure::Usage(explain(&error, lang))),
    };
    Then::Exit(exit_status(app, outcome))
}

/// The commands that belong to no one game.
fn shared_commands(app: &App) -> Vec<Subcommand> {
    let lang = app.lang();
    let tools = app.tools.iter().map(|tool| Subcommand::new((tool.command)(lang), tool.run));
    // A game from another crate keeps its command, even if a tool has the same name.
    let tools = tools.filter(|tool| app.game(tool.command.get_name()).is_none());
    [scores_command(lang)].into_iter().chain(records_commands(lang)).chain(tools).collect()
}

fn command(app: &App) -> Command {
    let lang = app.lang();
    let titles = app.games.iter().map(|game| game.title(lang));
    let root = Command::new(env!("CARGO_PKG_NAME"))
        .bin_name(&app.program)
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about_program(&lang.list(titles)))
        .after_help(examples(app))
        .subcommands(app.games.iter().map(|game| game.command(lang)))
        .subcommands(shared_commands(app).into_iter().map(|each| each.command))
        .args(screen_args(lang));
    localize(root, lang).args(general(lang))
}

/// The first example of every game, then the second of every game, and so on.
fn examples(app: &App) -> String {
    let by_game = app.games.iter().map(|game| game.examples(app.lang()));
    let mut examples: Vec<_> = by_game.flat_map(|lines| lines.into_iter().enumerate()).collect();
    examples.sort_by_key(|&(place, _)| place);
    let lines = examples.iter().map(|(_, line)| format!("\n  {} {line}", app.program));
    format!("{}:{}", app.lang().examples_heading(), lines.collect::<String>())
}

fn dispatch(app: &mut App, matches: &ArgMatches) -> Result<(), Failure> {
    let Some((name, args)) = matches.subcommand() else {
        return Err(Failure::Usage(app.lang().json_needs_a_command()));
    };
    match app.game(name) {
        Some(game) => game.run_command(app, args),
        None => Subcommand::run_named(&shared_commands(app), app, matches),
    }
}

fn exit_status(app: &mut App, outcome: Result<(), Failure>) -> u8 {
    let lang = app.lang();
    let (status, message) = match (outcome, app.console.output_failure()) {
        (Err(Failure::Usage(cause)), _) => (2, format!("{cause}\n{}", lang.see_help())),
        (Err(Failure::Data(cause)), _) => (1, cause),
        (_, Some(error)) => (1, lang.output_failed(&error.text(lang))),
        (Err(Failure::Reported), None) => return 1,
        (Ok(()) | Err(Failure::Left), None) => return 0,
    };
    app.console.warn(&format!("error: {message}"));
    status
}
