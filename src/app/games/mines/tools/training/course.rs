//! A sequence of exercises, and the score.

use super::exercise::Exercise;
use crate::app::analysis::mines::{Drill, Pattern};
use crate::app::console::App;
use crate::app::games::mines::tools::mistakes::{OwnMistake, mistakes_of};
use crate::app::record::Recordable;
use crate::app::store::{Store, StoreError};
use crate::app::text::{Lang, Localized};
use crate::engine::{Name, Seed};
use crate::mines::Minesweeper;

/// A pattern to practise, in its plain form or its reduced form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic {
    pattern: Pattern,
    is_reduced: bool,
}

impl Topic {
    /// Every topic, simplest first.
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

    /// Returns the topic's name on the command line.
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

/// Saves which of a player's own mistakes are solved.
struct Progress {
    store: Store,
    player: Name,
    /// The mistake behind each exercise.
    mistakes: Vec<OwnMistake>,
    /// Why an answer was not saved.
    error: Option<StoreError>,
}

impl Progress {
    fn save(&mut self, exercise: usize, is_right: bool) {
        let mistake = &self.mistakes[exercise];
        if mistake.is_solved != is_right
            && let Err(error) =
                self.store.set_solved(Minesweeper::ID, &self.player, &mistake.text, is_right)
        {
            self.error = Some(error);
        }
    }
}

pub(crate) struct Course {
    /// Each exercise is generated when it is needed.
    exercises: Box<dyn Iterator<Item = Exercise>>,
    length: usize,
    is_tutorial: bool,
    started: usize,
    answered: usize,
    right: usize,
    /// `Some` if the exercises are the player's own mistakes.
    progress: Option<Progress>,
}

impl Course {
    pub(crate) const DEFAULT_LENGTH: usize = 10;
    pub(crate) const MAX_LENGTH: usize = 100_000;

    fn new(exercises: impl Iterator<Item = Exercise> + 'static, length: usize) -> Self {
        let exercises = Box::new(exercises.take(length));
        Self {
            exercises,
            length,
            is_tutorial: false,
            started: 0,
            answered: 0,
            right: 0,
            progress: None,
        }
    }

    /// Creates `length` drills on `topic`, or on every topic in turn if `topic` is `None`.
    pub(crate) fn of_patterns(topic: Option<Topic>, length: usize, seed: Seed) -> Self {
        let topics = Topic::ALL.into_iter().cycle().map(move |each| topic.unwrap_or(each));
        let drills = topics.zip(0..).filter_map(move |(topic, n)| {
            Drill::of_pattern(topic.pattern, topic.is_reduced, seed.nth(n))
        });
        Self::new(drills.map(Exercise::from), length)
    }

    /// Creates at most `max_length` drills from the mistakes of `player`. The default player is the
    /// one in the settings, or else the last one who made a mistake. The error is a message that
    /// says why there are no drills.
    pub(crate) fn of_mistakes(
        app: &mut App,
        player: Option<Name>,
        max_length: usize,
    ) -> Result<Self, String> {
        let lang = app.lang();
        let player = player.or_else(|| app.store.settings().value.player);
        let player = player.or_else(|| app.accept(app.store.last_mistaken(Minesweeper::ID)));
        let player = player.ok_or_else(|| lang.no_mistakes_yet())?;
        let mut exercises = Vec::new();
        let mut mistakes = Vec::new();
        for mistake in mistakes_of(app, &player) {
            if exercises.len() < max_length
                && let Some(drill) = Drill::of_position(&mistake.field)
            {
                exercises.push(Exercise::from(drill));
                mistakes.push(mistake);
            }
        }
        if exercises.is_empty() {
            return Err(lang.no_mistakes_of(player.as_str()));
        }
        let length = exercises.len();
        let progress = Progress { store: app.store.clone(), player, mistakes, error: None };
        Ok(Self { progress: Some(progress), ..Self::new(exercises.into_iter(), length) })
    }

    pub(super) fn tutorial(lessons: Vec<Exercise>) -> Self {
        let length = lessons.len();
        Self { is_tutorial: true, ..Self::new(lessons.into_iter(), length) }
    }

    pub(super) fn next_exercise(&mut self) -> Option<Exercise> {
        let exercise = self.exercises.next()?;
        self.started += 1;
        Some(exercise)
    }

    /// Adds an answer to the score. Returns `true` if the exercise is over: a drill ends after one
    /// answer, but a lesson repeats until the answer is right.
    pub(super) fn record_answer(&mut self, is_right: bool) -> bool {
        self.answered += 1;
        if is_right {
            self.right += 1;
        }
        if let Some(progress) = &mut self.progress {
            progress.save(self.started - 1, is_right);
        }
        is_right || !self.is_tutorial
    }

    /// Returns the reason why an answer was not saved, if one was not.
    pub(super) fn saving_error(&self) -> Option<&StoreError> {
        self.progress.as_ref()?.error.as_ref()
    }

    /// Returns the heading of the current exercise.
    pub(super) fn heading(&self, lang: Lang) -> String {
        if self.is_tutorial {
            lang.lesson_of(self.started, self.length)
        } else {
            lang.drill_of(self.started, self.length)
        }
    }

    /// Returns the score as text, or `None` in the tutorial and before the first answer.
    pub(super) fn score(&self, lang: Lang) -> Option<String> {
        (!self.is_tutorial && self.answered > 0).then(|| lang.right_of(self.right, self.answered))
    }

    pub(super) fn closing_message(&self, is_done: bool, lang: Lang) -> Option<String> {
        if self.is_tutorial {
            is_done.then(|| lang.tutorial_done())
        } else {
            self.score(lang).map(|score| score + ".")
        }
    }
}
