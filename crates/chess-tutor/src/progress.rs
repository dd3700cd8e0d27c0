//! What a learner has solved, and the file that keeps it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::document::{self, Document, FileError};
use crate::lesson::{Exercise, Lesson};

/// The exercises solved, by name, so that lessons can be added and reordered. Names that the
/// present course lacks are kept. It displays as the text of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The lesson that was open last.
    current: Option<String>,
    #[serde(default)]
    solved: BTreeMap<String, BTreeSet<String>>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: document::FORMAT, current: None, solved: BTreeMap::new() }
    }
}

impl Progress {
    /// The most that a progress file may hold.
    pub const MOST_BYTES: usize = document::MOST_BYTES;

    /// Reads the `text` of the file called `name`. An empty file is a new learner's.
    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        if text.trim().is_empty() { Ok(Self::default()) } else { Document { name, text }.parse() }
    }

    /// Adds what `other` has solved, as in a second window.
    pub fn include(&mut self, other: Self) {
        for (lesson, exercises) in other.solved {
            self.solved.entry(lesson).or_default().extend(exercises);
        }
    }

    /// How many of a lesson's exercises are solved.
    pub fn solved_in(&self, lesson: &Lesson) -> usize {
        lesson.exercises.iter().filter(|exercise| self.has_solved(lesson, exercise)).count()
    }

    pub(crate) fn has_solved(&self, lesson: &Lesson, exercise: &Exercise) -> bool {
        self.solved.get(&lesson.progress_key()).is_some_and(|ids| ids.contains(&exercise.id))
    }

    pub(crate) fn solve(&mut self, lesson: &Lesson, exercise: &Exercise) {
        self.solved.entry(lesson.progress_key()).or_default().insert(exercise.id.clone());
    }

    pub(crate) fn is_at(&self, lesson: &Lesson) -> bool {
        self.current == Some(lesson.progress_key())
    }

    pub(crate) fn open(&mut self, lesson: &Lesson) {
        self.current = Some(lesson.progress_key());
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# The exercises solved in `plyworks learn`.")?;
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
