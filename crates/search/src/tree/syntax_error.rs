//! An error that points at its place in the text.

use std::fmt;

/// Characters shown on each side of the caret, however long the line.
const CONTEXT: usize = 36;

/// What is wrong with a tree's text, and where. It is shown with the line and a caret below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    line: usize,
    column: usize,
    message: String,
    before: String,
    after: String,
}

impl SyntaxError {
    pub(super) fn new(text: &str, offset: usize, message: impl Into<String>) -> Self {
        let (before, after) = text.split_at(offset);
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before =
            before.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}');
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let column = 1 + before.chars().count();
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        Self {
            line,
            column,
            message: message.into(),
            before: before.chars().skip(column.saturating_sub(CONTEXT)).map(printable).collect(),
            after: after.chars().take(CONTEXT).map(printable).collect(),
        }
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, message, before, after } = self;
        let indent = " ".repeat(before.chars().count());
        write!(f, "line {line}, column {column}: {message}\n  {before}{after}\n  {indent}^")
    }
}

impl std::error::Error for SyntaxError {}
