//! `--screen` and `--no-screen`.

use std::iter::successors;

use clap::{Arg, ArgMatches};

use super::args::flag;
use crate::console::View;
use crate::text::Lang;

pub(super) fn args(lang: Lang) -> [Arg; 2] {
    [
        flag("screen", lang.about_screen()).conflicts_with("json"),
        flag("no-screen", lang.about_no_screen()).conflicts_with("screen"),
    ]
}

/// The view that the command line asks for, if it does.
pub(super) fn chosen_view(matches: &ArgMatches) -> Option<View> {
    let is_given = |name| {
        successors(Some(matches), |matches| matches.subcommand().map(|(_, inner)| inner))
            .any(|matches| matches!(matches.try_get_one(name), Ok(Some(true))))
    };
    let views = [("json", View::Json), ("no-screen", View::Lines), ("screen", View::Screen)];
    views.into_iter().find(|&(name, _)| is_given(name)).map(|(_, view)| view)
}
