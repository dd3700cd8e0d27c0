//! Chess lessons for someone who has never played.
//!
//! A [`Lesson`] is a data file of positions and goals. It holds no answers: the rules and the
//! search judge each move, so every correct solution is accepted and a wrong one is refuted on the
//! board. A [`Tutor`] takes a learner through a [`Course`], a typed line at a time, and keeps the
//! [`Progress`]. Showing its [`Message`]s and storing the progress are left to the caller.
//!
//! ```
//! use plyworks_chess_tutor::{Course, Lesson, Progress, Tutor};
//!
//! let file = r#"
//!     format = 1
//!     title = "The back rank"
//!
//!     [[exercise]]
//!     position = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1"
//!     goal = "mate"
//! "#;
//! let course = Course::new(vec![Lesson::read("back-rank.toml", file)?])?;
//! let mut tutor = Tutor::new(course, Progress::default());
//! tutor.begin();
//!
//! tutor.answer("Re7");
//! assert_eq!(tutor.progress().solved_in(&tutor.course().lessons()[0]), 0);
//! tutor.answer("Ra8");
//! assert_eq!(tutor.progress().solved_in(&tutor.course().lessons()[0]), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod document;
mod goal;
mod judge;
mod lesson;
mod progress;
mod question;
mod tutor;
mod words;

pub use course::{Course, UnknownLesson};
pub use document::FileError;
pub use lesson::Lesson;
pub use progress::Progress;
#[doc(hidden)]
pub use tutor::Bookmark;
pub use tutor::{Message, Passage, Scene, Tone, Tutor};
