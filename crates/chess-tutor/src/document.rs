//! What lesson files and progress files share: TOML with a version, and errors that give the line.

use std::fmt::Display;
use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

/// The version of both formats.
pub(crate) const FORMAT: u32 = 1;

/// The most that either kind of file may hold.
pub(crate) const MOST_BYTES: usize = 1 << 20;

/// A cause may quote the file, and is cut to this many characters.
const LONGEST_CAUSE: usize = 400;

/// What is wrong with a lesson or a progress file: `forks.toml:12: Black has no king`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct FileError {
    file: String,
    line: usize,
    cause: String,
}

impl FileError {
    pub(crate) fn new(file: &str, line: usize, cause: impl Display) -> Self {
        let mut cause = cause.to_string();
        if let Some((end, _)) = cause.char_indices().nth(LONGEST_CAUSE) {
            cause.replace_range(end.., "...");
        }
        Self { file: file.into(), line, cause }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A file's name and text.
#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Document<'_> {
    /// The version is read first, since a newer file may have keys that would pass for mistakes.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Spanned<u32>>,
        }

        if self.text.len() > MOST_BYTES {
            return Err(self.error(0..0, "the file is larger than the limit of 1 MiB"));
        }
        let Some(format) = self.deserialize::<Header>()?.format else {
            return Err(self.error(0..0, format!("the file must begin with `format = {FORMAT}`")));
        };
        let cause = match *format.get_ref() {
            FORMAT => return self.deserialize(),
            0 => format!("there is no format 0: write `format = {FORMAT}`"),
            newer => format!("format {newer} needs a newer plyworks; this one reads {FORMAT}"),
        };
        Err(self.error(format.span(), cause))
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(self.text)
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message()))
    }

    pub fn line_of(&self, span: Range<usize>) -> usize {
        1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    pub fn error(&self, span: Range<usize>, cause: impl Display) -> FileError {
        FileError::new(self.name, self.line_of(span), cause)
    }
}
