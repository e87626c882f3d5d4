//! Help and usage errors in either language. clap's own messages are only in English.

use std::error::Error as _;

use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::app::console::term::Console;
use crate::app::text::{Lang, printable, shortened, wrap_hanging};
use crate::engine::Leave;

/// Translates the help headings of `command` and of all its subcommands.
pub(super) fn localize(command: Command, lang: Lang) -> Command {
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
pub(super) fn show_help(console: &mut Console, help: &Error) -> Result<(), Leave> {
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
pub(super) fn explain(error: &Error, lang: Lang) -> String {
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
