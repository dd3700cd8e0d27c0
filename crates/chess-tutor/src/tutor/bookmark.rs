//! Where a learner is, for a front end that keeps no tutor from one line to the next.

use serde::Serialize;

use super::{Attempt, Place, Tutor};
use crate::UnknownLesson;

/// An exercise, and how far it has got.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs)]
pub struct Bookmark {
    /// As [`Course::find`](crate::Course::find) takes it; `None` for where the learner left off.
    pub lesson: Option<String>,
    /// From 1; `None` for the lesson's first that is not solved.
    pub exercise: Option<usize>,
    /// Those of both sides, as UCI writes them.
    pub moves: String,
    /// How many of the lesson's own hints have been given.
    pub hints: usize,
    /// Whether the next hint gives the move away.
    pub nudged: bool,
}

#[doc(hidden)]
impl Tutor {
    /// Opens an exercise as it stood.
    pub fn resume(mut self, bookmark: &Bookmark) -> Result<Self, UnknownLesson> {
        if let Some(name) = &bookmark.lesson {
            self = self.starting_at(name)?;
        }
        let count = self.lesson().exercise_count();
        let exercise = match bookmark.exercise {
            None => self.place.exercise,
            Some(number) if (1..=count).contains(&number) => number - 1,
            Some(_) => {
                return Err(UnknownLesson(format!("this lesson's exercises are 1 to {count}")));
            }
        };
        self.open_lesson(Place { exercise, ..self.place });
        if let Some(attempt) = &mut self.attempt {
            let misfit = || UnknownLesson("these moves cannot be played in this exercise".into());
            attempt.replay(&bookmark.moves).ok_or_else(misfit)?;
            (attempt.hints.written_given, attempt.hints.is_nudged) =
                (bookmark.hints, bookmark.nudged);
        }
        Ok(self)
    }

    pub fn bookmark(&self) -> Bookmark {
        let attempt = self.attempt.as_ref();
        Bookmark {
            lesson: Some(self.lesson().id().into()),
            exercise: Some(self.place.exercise + 1),
            moves: attempt.map(Attempt::played).unwrap_or_default(),
            hints: attempt.map_or(0, |attempt| attempt.hints.written_given),
            nudged: attempt.is_some_and(|attempt| attempt.hints.is_nudged),
        }
    }

    /// Whether each exercise of the open lesson has ever been solved.
    pub fn solved_exercises(&self) -> Vec<bool> {
        let places = self.places().filter(|place| place.lesson == self.place.lesson);
        places.map(|place| self.is_solved(place)).collect()
    }

    /// Whether the open exercise stands solved.
    pub fn has_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_solved)
    }

    /// Whether the open exercise is answered with words, rather than with moves.
    pub fn has_question(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_question)
    }
}
