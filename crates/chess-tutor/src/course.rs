//! Lessons in their order: the built-in ones, or a teacher's own.

use itertools::Itertools;
use plyworks_text::{excerpt, nearest};

use crate::{FileError, Lesson};

macro_rules! lesson_files {
    ($($id:literal)*) => {
        [$((concat!($id, ".toml"), include_str!(concat!("../lessons/", $id, ".toml")))),*]
    };
}

/// Progress files hold these names, and the exercises' ids: neither may change.
const BUILT_IN: &[(&str, &str)] = &lesson_files![
    "board" "rook" "bishop" "queen" "knight" "pawn" "king" "notation"
    "values" "defending" "check" "mate" "draws" "castling" "promotion"
    "forks" "pins" "discovered"
    "two-rooks" "queen-mate" "rook-mate" "opening"
];

/// At least one lesson, each with an id of its own.
#[derive(Clone, Debug)]
pub struct Course {
    lessons: Vec<Lesson>,
}

/// A name that picks no lesson of a course, or several.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLesson(pub(crate) String);

impl Course {
    /// The course that leads from the empty board to a first game.
    pub fn built_in() -> Self {
        let read = |&(name, text)| Lesson::read(name, text).expect("a test reads every lesson");
        Self { lessons: BUILT_IN.iter().map(read).map(Lesson::into_built_in).collect() }
    }

    /// A teacher's course. Without any lesson it is the built-in one.
    pub fn new(lessons: Vec<Lesson>) -> Result<Self, FileError> {
        if let Some(twin) = lessons.iter().duplicates_by(|lesson| lesson.id().to_lowercase()).next()
        {
            let cause =
                format!("another lesson is called `{}` too: give this one an `id`", twin.id());
            return Err(FileError::new(&twin.file, 1, cause));
        }
        Ok(if lessons.is_empty() { Self::built_in() } else { Self { lessons } })
    }

    /// The lessons, in the order in which they are taken.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The index of the lesson that `name` means: its id, its number from 1, or words that only its
    /// title has.
    pub fn find(&self, name: &str) -> Result<usize, UnknownLesson> {
        let (name, count) = (name.trim().to_lowercase(), self.lessons.len());
        let by_number = name.parse().ok().filter(|number| (1..=count).contains(number));
        let by_id = || self.lessons.iter().position(|lesson| lesson.id().to_lowercase() == name);
        if let Some(index) = by_id().or(by_number.map(|number: usize| number - 1)) {
            return Ok(index);
        }
        let has_words = |lesson: &Lesson| lesson.title().to_lowercase().contains(&name);
        let titled = self.lessons.iter().positions(has_words).collect_vec();
        let name = excerpt(&name);
        let advice = match titled[..] {
            [index] => return Ok(index),
            [] => match nearest(&name, self.lessons.iter().map(Lesson::id)) {
                Some(id) => format!("there is no lesson `{name}` (did you mean `{id}`?)"),
                None => format!("there is no lesson `{name}`: they are numbered 1 to {count}"),
            },
            _ => {
                let numbers = titled.iter().map(|index| index + 1).join(", ");
                format!("`{name}` fits several lessons: choose one of {numbers}")
            }
        };
        Err(UnknownLesson(advice))
    }
}
