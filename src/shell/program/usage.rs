//! Help and usage errors in either language. The argument parser speaks only English.

use std::error::Error as _;

use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::engine::Leave;
use crate::shell::term::Console;
use crate::shell::text::{Lang, printable, shortened, wrap_hanging};

/// Gives `command`, and every command under it, the headings of `lang`.
pub(super) fn localize(command: Command, lang: Lang) -> Command {
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", lang.usage_heading());
    command
        .help_template(template)
        // The lines are broken when they are shown, to the width that there is then.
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

/// Shows the help or the version, which the parser hands over as errors.
pub(super) fn show_help(console: &mut Console, help: &Error) -> Result<(), Leave> {
    let options = format!("[{}]", console.lang.options_heading().to_uppercase());
    let width = console.width().unwrap_or(80);
    for line in help.to_string().replace("[OPTIONS]", &options).lines() {
        // A description that does not fit goes on under its own first word.
        let description = line.rfind("  ").map_or(0, |gap| line[..gap].chars().count() + 2);
        console.show(&wrap_hanging(line, width, description))?;
    }
    Ok(())
}

pub(super) fn explain(error: &Error, lang: Lang) -> String {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => lang.unknown_argument(&argument),
        ErrorKind::InvalidSubcommand => {
            lang.unknown_command(&context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            lang.command_missing(&context(ContextKind::ValidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => lang.argument_missing(&argument),
        ErrorKind::InvalidValue => lang.value_missing(&argument),
        ErrorKind::ValueValidation => {
            let cause = error.source().map(ToString::to_string).unwrap_or_default();
            lang.value_refused(&shortened(&value), &argument, &cause)
        }
        ErrorKind::TooManyValues => lang.value_unexpected(&argument),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            prior if prior == argument => lang.argument_repeated(&argument),
            prior => lang.arguments_conflict(&argument, &prior),
        },
        ErrorKind::InvalidUtf8 => lang.argument_not_text(),
        _ => lang.arguments_not_understood(),
    };
    // Of several suggestions, the likeliest is the last.
    let suggestions =
        context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    match suggestions.rsplit(", ").next() {
        None | Some("") => cause,
        Some(likeliest) => format!("{cause}. {}", lang.did_you_mean(likeliest)),
    }
}
