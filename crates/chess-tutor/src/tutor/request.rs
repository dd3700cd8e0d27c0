//! The words that a learner may type instead of an answer.

/// What a typed line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request<'a> {
    /// An empty line.
    Enter,
    Hint,
    Moves(&'a str),
    Undo,
    Restart,
    Board,
    Flip,
    Explain,
    Next,
    Exercise(&'a str),
    Lessons,
    Lesson(&'a str),
    Help,
    Quit,
    /// A move, or the answer to a question.
    Answer(&'a str),
}

pub(super) const WORDS: &[&str] = &[
    "hint", "moves", "undo", "restart", "board", "flip", "explain", "next", "skip", "exercise",
    "lessons", "lesson", "help", "quit",
];

pub(super) const HELP: &str = "\
To move, type the square that a piece is on and the square that it goes to, like `e2e4`. \
Chess notation works too. You can also type:

- `hint` for a nudge, and again for a bigger one
- `moves e2` to see where the piece on e2 may go
- `undo` to take a move back, or `restart` to take them all back
- `board` to see the exercise again, or `flip` to turn it round
- `explain` to read the lesson again
- `skip` to go on without solving this, or `exercise 2` to pick one
- `lessons` for the list, and `lesson 5` to pick one
- `quit` to stop";

impl<'a> Request<'a> {
    pub fn read(line: &'a str) -> Self {
        // People copy the marks around a word along with it.
        let line = line.trim().trim_matches(['`', '"', '\'']);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Enter,
            ("hint", "") => Self::Hint,
            ("moves", square) => Self::Moves(square),
            ("undo" | "back", "") => Self::Undo,
            ("restart" | "again", "") => Self::Restart,
            ("board", "") => Self::Board,
            ("flip", "") => Self::Flip,
            ("explain", "") => Self::Explain,
            ("next" | "skip", "") => Self::Next,
            ("exercise", number) => Self::Exercise(number),
            ("lessons" | "lesson" | "list" | "learn", "") => Self::Lessons,
            ("lessons" | "lesson" | "learn", name) => Self::Lesson(name),
            ("help" | "?", _) => Self::Help,
            ("quit" | "exit" | "q", "") => Self::Quit,
            _ => Self::Answer(line),
        }
    }
}
