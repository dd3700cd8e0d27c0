//! What a person types: edited and completed on a terminal, and plain lines from a pipe.

use std::io::{BufRead, IsTerminal, Read, stdin, stdout};
use std::path::{Path, is_separator};

use anyhow::{Context as _, Result};
use itertools::Itertools;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, CompletionType, Config, Context, Editor, Helper};

use crate::{console, user_files};

/// No move or file name is this long, and a line without an end must not fill the memory.
const LONGEST_LINE: usize = 4096;

/// After these words, Tab completes the name of a file.
const FILE_WORDS: [&str; 2] = ["save ", "load "];

/// What came of asking for a line.
pub enum Typed {
    /// Without the space around it. It may be empty, and may hold control characters.
    Line(String),
    /// Ctrl-C at the prompt.
    Interrupt,
    /// Ctrl-D, or the end of the pipe.
    End,
}

/// Reads standard input a line at a time.
pub struct LineReader {
    /// `None` on a pipe.
    editor: Option<Editor<Completions, DefaultHistory>>,
}

impl LineReader {
    pub fn new() -> Result<Self> {
        // Where the output goes to a file, the prompt must still reach the person.
        let behavior = if stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder()
            .behavior(behavior)
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .build();
        let editor = stdin().is_terminal().then(|| Editor::with_config(config)).transpose();
        Ok(Self { editor: editor.context("cannot use the terminal")? })
    }

    /// Whether a person is typing.
    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// Waits for a line. A terminal shows `prompt`, and Tab completes the line to one of `choices`.
    pub fn read(&mut self, prompt: &str, choices: Vec<String>) -> Result<Typed> {
        let typed = match &mut self.editor {
            None => read_plain_line().context("cannot read the input")?,
            Some(editor) => {
                editor.set_helper(Some(Completions(choices)));
                match editor.readline(prompt) {
                    Ok(line) => Typed::Line(line),
                    Err(ReadlineError::Interrupted) => Typed::Interrupt,
                    Err(ReadlineError::Eof) => Typed::End,
                    Err(ReadlineError::Io(error))
                        if error.kind() == std::io::ErrorKind::InvalidData =>
                    {
                        console::error("that was not UTF-8 text");
                        Typed::Line(String::new())
                    }
                    Err(error) => return Err(error).context("cannot read the keyboard"),
                }
            }
        };
        Ok(match typed {
            Typed::Line(line) if line.len() > LONGEST_LINE => {
                console::error(format!(
                    "the line is longer than the limit of {LONGEST_LINE} bytes"
                ));
                Typed::Line(String::new())
            }
            Typed::Line(line) => Typed::Line(line.trim_start_matches('\u{feff}').trim().into()),
            other => other,
        })
    }
}

fn read_plain_line() -> std::io::Result<Typed> {
    let (mut input, mut line) = (stdin().lock(), Vec::new());
    if (&mut input).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(Typed::End);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Typed::Line(String::from_utf8_lossy(&line).into()))
}

/// The whole lines that Tab offers.
struct Completions(Vec<String>);

impl Completions {
    /// Where the completed part starts, and what may replace it.
    fn of(&self, typed: &str) -> (usize, Vec<String>) {
        if let Some(name) = FILE_WORDS.iter().find_map(|word| typed.strip_prefix(word)) {
            let name = name.trim_start();
            let (folder, start) = name.split_at(name.rfind(is_separator).map_or(0, |at| at + 1));
            return (typed.len() - start.len(), files(folder, start));
        }
        let fitting = |fits: &dyn Fn(&str) -> bool| {
            self.0.iter().filter(|choice| fits(choice)).cloned().sorted().dedup().collect_vec()
        };
        // Case tells `b4` from `Bb4`, so it is ignored only where nothing fits otherwise.
        let exact = fitting(&|choice| choice.starts_with(typed));
        let loose = |choice: &str| choice.to_lowercase().starts_with(&typed.to_lowercase());
        (0, if exact.is_empty() { fitting(&loose) } else { exact })
    }
}

/// The names in `folder` that begin with `start`. The editor's own would escape their spaces.
fn files(folder: &str, start: &str) -> Vec<String> {
    let folder = Path::new(".").join(user_files::typed_path(folder));
    let names = folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
        let ending = if entry.path().is_dir() { std::path::MAIN_SEPARATOR_STR } else { "" };
        Some(entry.file_name().into_string().ok()? + ending)
    });
    let is_hidden = |name: &str| name.starts_with('.') && start.is_empty();
    let is_safe = |name: &str| !name.contains(char::is_control);
    names
        .filter(|name| name.starts_with(start) && !is_hidden(name) && is_safe(name))
        .sorted()
        .collect()
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, texts) = self.of(&line[..at]);
        let pair = |text: String| Pair { display: text.clone(), replacement: text };
        Ok((start, texts.into_iter().map(pair).collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_counts_only_while_something_fits() {
        let choices = Completions(["b4", "Bb5", "Nf3"].map(String::from).into());
        assert_eq!(choices.of("b").1, ["b4"]);
        assert_eq!(choices.of("nf").1, ["Nf3"]);
    }

    #[test]
    fn file_names_are_completed_with_their_spaces() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("my game.pgn"), "").unwrap();
        let typed = format!("load {}", folder.path().join("my g").display());
        let expected = (typed.len() - "my g".len(), vec!["my game.pgn".into()]);
        assert_eq!(Completions(Vec::new()).of(&typed), expected);
    }
}
