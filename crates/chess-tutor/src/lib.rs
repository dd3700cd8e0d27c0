#![doc = include_str!("../README.md")]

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
