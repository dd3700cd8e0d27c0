//! A graph as people have it: typed an edge a line, saved from a spreadsheet, or written in Python.

mod lines;
mod literal;
mod parts;
mod python;
mod table;
mod words;

use crate::draft::Draft;

pub fn read(text: &str) -> Result<Draft<'_>, String> {
    let (text, mut draft) = (text.trim_start_matches('\u{feff}'), Draft::default());
    let read = if is_python(text) { python::read } else { lines::read };
    match read(text, &mut draft) {
        Ok(()) => Ok(draft),
        Err(why) => Err(format!("line {}: {why}", draft.line)),
    }
}

/// Whether some line opens a dict or a list, by itself or after a `name =`.
fn is_python(text: &str) -> bool {
    /// Code says what it is in its first lines, and a large file need not be read twice.
    const LINES: usize = 50;
    let lines = words::lines(text).map(words::without_comment).filter(|line| !line.is_empty());
    lines.take(LINES).any(|line| {
        opens_data(line)
            || words::split_once(line, &['=']).is_some_and(|(_, value)| opens_data(value))
    })
}

/// `{`, `[`, `dict(`, or one of those within calls such as `Graph(`.
fn opens_data(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_.(\t".contains(c));
    let calls = text[..text.len() - inside.len()].trim();
    calls.contains("dict(")
        || inside.starts_with(['{', '[']) && (calls.is_empty() || calls.ends_with('('))
}
