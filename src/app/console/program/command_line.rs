//! The command line, built from the program's list of games, with its help and its errors in either
//! language. clap's own messages are only in English.

use std::error::Error as _;
use std::ffi::OsString;
use std::iter::successors;

use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::app::console::app::App;
use crate::app::console::args::{Failure, flag, number, screen_args, word};
use crate::app::console::launcher::Subcommand;
use crate::app::console::term::Console;
use crate::app::console::view::View;
use crate::app::text::{Lang, Localized, from_word, printable, shortened, wrap_hanging};
use crate::engine::{Leave, Seed};

const LANGS: [Lang; 2] = [Lang::Es, Lang::En];

/// What the program does after it has run its arguments.
pub(crate) enum AfterArgs {
    ShowMenu,
    Exit(u8),
}

/// How to treat a command line that cannot be parsed and names none of our commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnknownArgs {
    Refuse,
    /// Warn and show the menu. The arguments may be meant for the program that uses this library.
    Ignore,
}

/// Parses `args` and runs the command that they name. The first argument is the program's name.
///
/// The callback `other_commands` returns the commands that belong to no game.
pub(crate) fn run_args(
    app: &mut App,
    args: Vec<OsString>,
    other_commands: fn(Lang) -> Vec<Subcommand>,
    unknown: UnknownArgs,
) -> AfterArgs {
    app.name_after(&args);
    if let Some(lang) = find_lang(&args) {
        app.console.lang = lang;
    }
    let lang = app.lang();
    let mut others = other_commands(lang);
    // A game from another crate keeps its command, even if one of ours has the same name.
    others.retain(|other| app.game(other.command.get_name()).is_none());
    let command = root_command(app, &others);
    let names_a_command = args.iter().skip(1).any(|arg| command.find_subcommand(arg).is_some());

    // The word `help` asks for help only if it is not valid as a name or a file.
    let parsed = command.clone().try_get_matches_from(&args);
    let result = match parsed.map_err(|error| help_by_word(command, &args).unwrap_or(error)) {
        Ok(matches) => {
            if let Some(&seed) = matches.get_one("seed") {
                app.chosen_seed = Some(Seed(seed));
            }
            if let Some(view) = chosen_view(&matches) {
                app.view = view;
                app.wants_screen = Some(view == View::Screen);
            }
            if matches.subcommand().is_none() && !app.wants_json() {
                return AfterArgs::ShowMenu;
            }
            run_command(app, &others, &matches)
        }
        Err(help) if !help.use_stderr() => {
            show_help(&mut app.console, &help).map_err(Failure::from)
        }
        Err(error) if unknown == UnknownArgs::Ignore && !names_a_command => {
            app.console.warn(&lang.arguments_not_ours(&explain(&error, lang)));
            return AfterArgs::ShowMenu;
        }
        Err(error) => Err(Failure::Usage(explain(&error, lang))),
    };
    AfterArgs::Exit(exit_status(app, result))
}

fn root_command(app: &App, others: &[Subcommand]) -> Command {
    let lang = app.lang();
    let titles: Vec<_> = app.games.iter().map(|game| game.title(lang)).collect();
    let root = Command::new(env!("CARGO_PKG_NAME"))
        .bin_name(&app.program)
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about_program(&titles.join(", ")))
        .after_help(examples(app))
        .subcommands(app.games.iter().map(|game| game.command(lang)))
        .subcommands(others.iter().map(|other| other.command.clone()))
        .args(screen_args(lang));
    localize(root, lang).args(general_args(lang))
}

/// Returns the options that every command accepts.
fn general_args(lang: Lang) -> Vec<Arg> {
    let args = [
        word("lang", "es|en", lang.about_lang(), &LANGS, lang_code, lang).global(true),
        number("seed", lang.about_seed(), 0..=u64::MAX, lang).global(true),
        flag("json", lang.about_json()).global(true),
        flag("help", lang.about_help()).short('h').action(ArgAction::Help).global(true),
        flag("version", lang.about_version()).short('V').action(ArgAction::Version),
    ];
    // The high display order puts them after each command's own options.
    args.into_iter()
        .enumerate()
        .map(|(index, arg)| arg.help_heading(lang.general_heading()).display_order(100 + index))
        .collect()
}

/// Returns the help's examples: the first of every game, then the second of every game, and so on.
fn examples(app: &App) -> String {
    let mut examples = Vec::new();
    for game in &app.games {
        examples.extend(game.examples(app.lang()).into_iter().enumerate());
    }
    examples.sort_by_key(|&(index, _)| index);
    let mut text = format!("{}:", app.lang().examples_heading());
    for (_, line) in examples {
        text += &format!("\n  {} {line}", app.program);
    }
    text
}

fn lang_code(lang: Lang) -> &'static str {
    lang.pick("es", "en")
}

/// Finds `--lang` before clap runs, because clap's help and errors must be in that language.
fn find_lang(args: &[OsString]) -> Option<Lang> {
    // The arguments after `--` belong to another program.
    let ours = args.iter().take_while(|&arg| arg != "--");
    let words: Vec<_> =
        ours.filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '=')).collect();
    let pair = words.windows(2).rfind(|pair| pair[0] == "--lang")?;
    from_word(&LANGS, lang_code, pair[1])
}

/// Returns the help if `args` ask for it with a plain word, as in `ludoteca snakes help`.
fn help_by_word(command: Command, args: &[OsString]) -> Option<Error> {
    let mut args: Vec<_> = args.iter().take_while(|&arg| arg != "--").cloned().collect();
    let index = args.iter().rposition(|word| word == "help" || word == "ayuda")?;
    args.remove(index);
    args.push("--help".into());
    command.try_get_matches_from(args).err().filter(|help| !help.use_stderr())
}

/// Returns the view that the command line asks for, if any.
fn chosen_view(matches: &ArgMatches) -> Option<View> {
    // A flag can be given to the program or to any of its nested subcommands.
    let is_given = |flag| {
        successors(Some(matches), |matches| matches.subcommand().map(|(_, inner)| inner))
            .any(|matches| matches!(matches.try_get_one(flag), Ok(Some(true))))
    };
    if is_given("json") {
        Some(View::Json)
    } else if is_given("no-screen") {
        Some(View::Lines)
    } else if is_given("screen") {
        Some(View::Screen)
    } else {
        None
    }
}

fn run_command(app: &mut App, others: &[Subcommand], matches: &ArgMatches) -> Result<(), Failure> {
    let Some((name, args)) = matches.subcommand() else {
        return Err(Failure::Usage(app.lang().json_needs_a_command()));
    };
    match app.game(name) {
        Some(game) => game.run_command(app, args),
        None => Subcommand::run_named(others, app, matches),
    }
}

/// Prints the error of `result`, if there is one, and returns the exit status.
fn exit_status(app: &mut App, result: Result<(), Failure>) -> u8 {
    let lang = app.lang();
    let (status, message) = match (result, app.console.output_failure()) {
        (Err(Failure::Usage(cause)), _) => (2, format!("{cause}\n{}", lang.see_help())),
        (Err(Failure::Data(cause)), _) => (1, cause),
        (_, Some(error)) => (1, lang.output_failed(&error.text(lang))),
        (Err(Failure::Reported), None) => return 1,
        (Ok(()) | Err(Failure::Left), None) => return 0,
    };
    app.console.warn(&format!("error: {message}"));
    status
}

/// Translates the help headings of `command` and of all its subcommands.
fn localize(command: Command, lang: Lang) -> Command {
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", lang.usage_heading());
    command
        .help_template(template)
        // `show_help` wraps the lines, because it knows the console's width.
        .term_width(0)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.commands_heading())
        .subcommand_value_name(lang.command_word())
        .mut_args(|arg| {
            let heading =
                if arg.is_positional() { lang.arguments_heading() } else { lang.options_heading() };
            arg.help_heading(heading)
        })
        .mut_subcommands(|subcommand| localize(subcommand, lang))
}

/// Shows the help or the version, which clap returns as errors.
fn show_help(console: &mut Console, help: &Error) -> Result<(), Leave> {
    let options = format!("[{}]", console.lang.options_heading().to_uppercase());
    let width = console.width().unwrap_or(80);
    for line in help.to_string().replace("[OPTIONS]", &options).lines() {
        // A wrapped description continues under its own first word.
        let indent = line.rfind("  ").map_or(0, |gap| line[..gap].chars().count() + 2);
        console.show(&wrap_hanging(line, width, indent))?;
    }
    Ok(())
}

/// Returns the message of a usage `error`, in `lang`.
fn explain(error: &Error, lang: Lang) -> String {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let arg = context(ContextKind::InvalidArg);
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => {
            lang.pick(format!("no se esperaba «{arg}»"), format!("'{arg}' was not expected"))
        }
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand);
            lang.pick(
                format!("el comando «{name}» no existe"),
                format!("there is no command '{name}'"),
            )
        }
        ErrorKind::MissingSubcommand => {
            let names = context(ContextKind::ValidSubcommand);
            lang.pick(
                format!("falta un comando: {names}"),
                format!("a command is missing: {names}"),
            )
        }
        ErrorKind::MissingRequiredArgument => {
            lang.pick(format!("falta {arg}"), format!("missing {arg}"))
        }
        ErrorKind::InvalidValue => {
            lang.pick(format!("falta el valor de {arg}"), format!("the value of {arg} is missing"))
        }
        ErrorKind::ValueValidation => {
            let value = shortened(&context(ContextKind::InvalidValue));
            let reason = error.source().map(ToString::to_string).unwrap_or_default();
            lang.pick(
                format!("«{value}» no vale para {arg}. {reason}"),
                format!("'{value}' is not valid for {arg}. {reason}"),
            )
        }
        ErrorKind::TooManyValues => {
            lang.pick(format!("{arg} no lleva valor"), format!("{arg} takes no value"))
        }
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == arg => lang.pick(
            format!("{arg} aparece más de una vez"),
            format!("{arg} is given more than once"),
        ),
        ErrorKind::ArgumentConflict => {
            lang.arguments_conflict(&arg, &context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => {
            lang.pick("un argumento no es texto UTF-8", "an argument is not UTF-8 text").to_owned()
        }
        _ => lang.arguments_not_understood(),
    };
    // If there are several suggestions, the most likely one is the last.
    let suggestions =
        context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    match suggestions.rsplit(", ").next() {
        None | Some("") => cause,
        Some(suggestion) => format!("{cause}. {}", lang.did_you_mean(suggestion)),
    }
}
