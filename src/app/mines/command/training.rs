//! `ludoteca mines train`.

use clap::{ArgMatches, Command};

use crate::app::mines::tools::{Course, Topic, train};
use crate::shell::console::{
    App, Failure, Subcommand, flag, number, option, parse_name, screen_args, word,
};
use crate::shell::text::Lang;

pub(super) fn command(lang: Lang) -> Subcommand {
    let patterns = lang.about_pattern(&lang.alternatives(Topic::ALL.map(Topic::word)));
    let command = Command::new("train").about(lang.about_train()).args([
        word("pattern", &lang.pattern_word(), patterns, &Topic::ALL, Topic::word, lang),
        flag("mistakes", lang.about_mistakes()).conflicts_with("pattern"),
        flag("tutorial", lang.about_tutorial())
            .conflicts_with_all(["pattern", "mistakes", "count"]),
        number("count", lang.about_drills(Course::USUAL_LENGTH), 1..=Course::MAX_LENGTH, lang),
        option("player", "Ana", lang.about_trainee(), move |text| parse_name(text, lang)),
    ]);
    Subcommand::new(command.args(screen_args(lang)), run)
}

fn run(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let length = args.get_one("count").copied().unwrap_or(Course::USUAL_LENGTH);
    let course = if args.get_flag("tutorial") {
        Course::tutorial(app.lang())
    } else if args.get_flag("mistakes") {
        Course::of_mistakes(app, args.get_one("player").cloned(), length).map_err(Failure::Data)?
    } else {
        Course::of_patterns(args.get_one("pattern").copied(), length, app.next_seed())
    };
    Ok(train(app, course)?)
}
