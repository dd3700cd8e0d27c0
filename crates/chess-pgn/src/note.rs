//! A message about a place in a file.

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct Note {
    /// The line that it is about, from 1.
    pub line: u64,
    /// What is wrong there. It may quote the file, control characters and all.
    pub message: String,
}

/// The number of the line on which `text` ends, if it starts on `first_line`.
pub fn line_after(first_line: u64, text: &str) -> u64 {
    first_line + memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
