//! A lesson: some words, and a few exercises.

mod file;
mod task_keys;

use plyworks_chess::{Chess, Square};

use crate::document::{self, Document, FileError};
use crate::goal::Terms;
use crate::judge;
use crate::question::Question;

/// One lesson, read from a TOML file. Its positions are legal; [`prove`](Self::prove) shows that
/// its goals can be met.
#[derive(Clone, Debug)]
pub struct Lesson {
    id: String,
    title: String,
    /// Without an id of its own, its file's name may be that of a lesson in another course.
    has_own_id: bool,
    is_built_in: bool,
    pub(crate) file: String,
    pub(crate) text: String,
    /// At least one.
    pub(crate) exercises: Vec<Exercise>,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub id: String,
    /// Where it begins in its file.
    pub line: usize,
    pub text: String,
    pub hints: Vec<String>,
    /// Said once it is solved.
    pub after: String,
    pub start: Chess,
    /// A piece whose moves are lit up at the start.
    pub shown: Option<Square>,
    pub task: Task,
}

/// What an exercise asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    Answer(Question),
    Play(Terms),
}

impl Lesson {
    /// The most that a lesson file may hold.
    pub const MOST_BYTES: usize = document::MOST_BYTES;

    /// Reads the `text` of the file called `name`.
    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        file::read(Document { name, text })
    }

    /// The name by which it is chosen.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it is about, in a few words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How many exercises it has.
    pub fn exercise_count(&self) -> usize {
        self.exercises.len()
    }

    /// Searches each exercise in turn, and yields the moves that its solution takes (0 for a
    /// question), or why it cannot be solved as stated.
    pub fn prove(&self) -> impl Iterator<Item = Result<u32, FileError>> {
        self.exercises.iter().map(|exercise| self.prove_one(exercise))
    }

    pub(crate) fn prove_one(&self, exercise: &Exercise) -> Result<u32, FileError> {
        let Task::Play(terms) = exercise.task else { return Ok(0) };
        judge::prove(&exercise.start, terms)
            .map_err(|cause| FileError::new(&self.file, exercise.line, cause))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    pub(crate) fn into_built_in(self) -> Self {
        Self { is_built_in: true, ..self }
    }

    /// A teacher's `forks` is not the built-in `forks`.
    pub(crate) fn progress_key(&self) -> String {
        match (self.is_built_in, self.has_own_id) {
            (true, _) => self.id.clone(),
            (false, true) => format!("own/{}", self.id),
            (false, false) => format!("own/{}/{}", self.id, self.title),
        }
    }
}
