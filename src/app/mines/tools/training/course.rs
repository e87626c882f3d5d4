//! A run of exercises, and the score.

use super::exercise::Exercise;
use super::tutorial::lessons;
use crate::analysis::mines::{Drill, Pattern};
use crate::app::mines::tools::mistakes::mistakes_of;
use crate::engine::{Name, Seed};
use crate::mines::Minesweeper;
use crate::shell::console::App;
use crate::shell::record::Recordable;
use crate::shell::text::{Lang, Localized};

/// A pattern to practise, in one of its two forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic {
    pattern: Pattern,
    is_reduced: bool,
}

impl Topic {
    /// From the simplest.
    pub(crate) const ALL: [Self; 8] = [
        Self::new(Pattern::OneOne, false),
        Self::new(Pattern::OneTwo, false),
        Self::new(Pattern::OneTwoOne, false),
        Self::new(Pattern::OneTwoTwoOne, false),
        Self::new(Pattern::OneOne, true),
        Self::new(Pattern::OneTwo, true),
        Self::new(Pattern::OneTwoOne, true),
        Self::new(Pattern::OneTwoTwoOne, true),
    ];

    const fn new(pattern: Pattern, is_reduced: bool) -> Self {
        Self { pattern, is_reduced }
    }

    /// Its name on the command line.
    pub(crate) fn word(self) -> &'static str {
        match self.pattern {
            plain if !self.is_reduced => plain.name(),
            Pattern::OneOne => "reduced-1-1",
            Pattern::OneTwo => "reduced-1-2",
            Pattern::OneTwoOne => "reduced-1-2-1",
            Pattern::OneTwoTwoOne => "reduced-1-2-2-1",
        }
    }
}

impl Localized for Topic {
    fn text(&self, lang: Lang) -> String {
        let name = self.pattern.name();
        if self.is_reduced { lang.reduced_form(name) } else { name.to_owned() }
    }
}

pub(crate) struct Course {
    /// Made one at a time, as they are needed.
    exercises: Box<dyn Iterator<Item = Exercise>>,
    length: usize,
    is_tutorial: bool,
    begun: usize,
    answered: usize,
    right: usize,
}

impl Course {
    pub(crate) const USUAL_LENGTH: usize = 10;
    pub(crate) const MAX_LENGTH: usize = 100_000;

    fn new(exercises: impl Iterator<Item = Exercise> + 'static, length: usize) -> Self {
        let exercises = Box::new(exercises.take(length));
        Self { exercises, length, is_tutorial: false, begun: 0, answered: 0, right: 0 }
    }

    /// So many drills on `topic`, or else on every topic in turn.
    pub(crate) fn of_patterns(topic: Option<Topic>, length: usize, seed: Seed) -> Self {
        let topics = Topic::ALL.into_iter().cycle().map(move |each| topic.unwrap_or(each));
        let drills = topics.zip(0..).filter_map(move |(topic, n)| {
            Drill::of_pattern(topic.pattern, topic.is_reduced, seed.nth(n))
        });
        Self::new(drills.map(Exercise::from), length)
    }

    /// At most so many drills from the mistakes of `player`, or why there are none. With no name
    /// given or remembered, they are those of whoever went wrong last.
    pub(crate) fn of_mistakes(
        app: &mut App,
        player: Option<Name>,
        most: usize,
    ) -> Result<Self, String> {
        let lang = app.lang();
        let player = player.or_else(|| app.store.settings().value.player);
        let player = player.or_else(|| app.accept(app.store.last_mistaken(Minesweeper::ID)));
        let player = player.ok_or_else(|| lang.no_mistakes_yet())?;
        let positions = mistakes_of(app, &player);
        let drills: Vec<_> = positions.iter().filter_map(Drill::of_position).take(most).collect();
        match drills.len() {
            0 => Err(lang.no_mistakes_of(player.as_str())),
            length => Ok(Self::new(drills.into_iter().map(Exercise::from), length)),
        }
    }

    pub(crate) fn tutorial(lang: Lang) -> Self {
        let lessons = lessons(lang);
        let length = lessons.len();
        Self { is_tutorial: true, ..Self::new(lessons.into_iter(), length) }
    }

    pub(super) fn next_exercise(&mut self) -> Option<Exercise> {
        self.exercises.next().inspect(|_| self.begun += 1)
    }

    /// Counts an answer, and tells whether its exercise is done with. A lesson is tried until it
    /// comes out right.
    pub(super) fn count(&mut self, is_right: bool) -> bool {
        self.answered += 1;
        self.right += usize::from(is_right);
        is_right || !self.is_tutorial
    }

    /// The heading of the latest exercise.
    pub(super) fn heading(&self, lang: Lang) -> String {
        match self.is_tutorial {
            true => lang.lesson_of(self.begun, self.length),
            false => lang.drill_of(self.begun, self.length),
        }
    }

    /// The score, once there is one.
    pub(super) fn score(&self, lang: Lang) -> Option<String> {
        (!self.is_tutorial && self.answered > 0).then(|| lang.right_of(self.right, self.answered))
    }

    pub(super) fn closing_words(&self, is_done: bool, program: &str, lang: Lang) -> Option<String> {
        match self.is_tutorial {
            true => is_done.then(|| lang.tutorial_done(program)),
            false => self.score(lang).map(|score| score + "."),
        }
    }
}
