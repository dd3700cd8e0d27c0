//! A program and its arguments, as the user has typed them.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::str::FromStr;
use std::sync::Arc;

/// A program and its arguments. It is split into words as a shell would, but no shell runs it.
#[derive(Clone)]
pub struct CommandLine {
    pub(crate) words: Vec<String>,
    pub(crate) log: Option<Log>,
}

/// Takes each line that is sent to a program, and each that it writes.
#[doc(hidden)]
pub type Log = Arc<dyn Fn(&str) + Send + Sync + RefUnwindSafe>;

impl CommandLine {
    /// The same command with more arguments.
    #[must_use]
    pub fn with(&self, arguments: impl IntoIterator<Item = String>) -> Self {
        Self { words: self.words.iter().cloned().chain(arguments).collect(), log: self.log.clone() }
    }

    /// The same command, with all that is said going to `log`.
    #[doc(hidden)]
    #[must_use]
    pub fn logged(self, log: Option<Log>) -> Self {
        Self { log, ..self }
    }
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // No argument can hold a NUL, so it can stand for a backslash that is no escape.
        let guarded = if has_windows_path(text) { text.replace('\\', "\0") } else { text.into() };
        let words = match shell_words::split(&guarded) {
            // A path may hold spaces or quotes, and people seldom quote it twice.
            _ if std::path::Path::new(text).is_file() => vec![text.to_owned()],
            Ok(words) if words.is_empty() => return Err("the command is empty".into()),
            Ok(words) => words.iter().map(|word| word.replace('\0', "\\")).collect(),
            Err(_) => return Err("the command lacks a closing quotation mark".into()),
        };
        Ok(Self { words, log: None })
    }
}

/// Whether a word begins like `C:\`, `.\` or `\\server`. On Windows, any backslash is a path's.
fn has_windows_path(text: &str) -> bool {
    let is_path = |word: &str| {
        let is_drive =
            matches!(word.as_bytes(), [drive, b':', b'\\', ..] if drive.is_ascii_alphabetic());
        is_drive || [".\\", "..\\", "\\\\"].iter().any(|start| word.starts_with(start))
    };
    cfg!(windows) || text.split([' ', '"', '\'', '=']).any(is_path)
}

impl PartialEq for CommandLine {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

impl Eq for CommandLine {}

impl fmt::Debug for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CommandLine").field(&self.words).finish()
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&shell_words::join(&self.words))
    }
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    for (text, words) in [
        (r"C:\engines\sf.exe", &[r"C:\engines\sf.exe"][..]),
        (r#""C:\Program Files\sf.exe" -x"#, &[r"C:\Program Files\sf.exe", "-x"]),
        (r"python .\bots\new.py", &["python", r".\bots\new.py"]),
        (r"\\server\share\sf.exe", &[r"\\server\share\sf.exe"]),
    ] {
        assert_eq!(text.parse::<CommandLine>().unwrap().words, words);
    }
    #[cfg(unix)]
    assert_eq!(r"./my\ engine".parse::<CommandLine>().unwrap().words, ["./my engine"]);
}
