//! What a player can type.

pub const HELP: &str = "\
Type a move, or one of these:
  moves [SQUARE]         where a piece may go, or all legal moves
  hint                   a good move, and why
  undo, redo             take your last move back, or play it again
  history [coordinates]  the moves so far
  board, flip            show the board again, or turn it round
  position               the position, as --position takes it
  save FILE, load FILE   keep the whole game, or go on with one
  load FILE #3           the third game of a file; #NAME picks one by a name
  claim [MOVE]           claim a draw, as the board is or by this move
  draw, resign           agree on a draw, or give up
  review                 the mistakes in a game of chess, and what was better
  rematch                a new game, with the sides changed
  set [NAME VALUE]       the board's colours, the pieces, the language
  learn [LESSON]         the chess tutorial; the game waits for you
  quit                   leave
While the computer thinks, Ctrl-C makes it move now.";

pub const WORDS: &[&str] = &[
    "moves", "hint", "undo", "redo", "history", "board", "flip", "position", "save", "load",
    "claim", "draw", "resign", "review", "rematch", "set", "learn", "help", "quit",
];

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Nothing,
    Move(&'a str),
    Moves(&'a str),
    Hint,
    Undo,
    Redo,
    History(&'a str),
    Board,
    Flip,
    Position,
    Save { file: &'a str, replaces: bool },
    Load(&'a str),
    Claim,
    ClaimWith(&'a str),
    Draw,
    Resign,
    Review,
    Rematch,
    Set(&'a str),
    Learn(&'a str),
    Help,
    Quit,
}

impl<'a> Word<'a> {
    pub fn read(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Nothing,
            ("moves", square) => Self::Moves(square),
            ("hint", "") => Self::Hint,
            ("undo", "") => Self::Undo,
            ("redo", "") => Self::Redo,
            ("history", form) => Self::History(form),
            ("board", "") => Self::Board,
            ("flip", "") => Self::Flip,
            ("position" | "fen", "") => Self::Position,
            ("save", file) => Self::Save { file, replaces: false },
            ("save!", file) => Self::Save { file, replaces: true },
            ("load", file) => Self::Load(file),
            ("claim", "" | "draw") => Self::Claim,
            ("claim", mv) => Self::ClaimWith(mv.trim_start_matches("draw ").trim()),
            ("draw", "") => Self::Draw,
            ("resign", "") => Self::Resign,
            ("review", "") => Self::Review,
            ("rematch", "") => Self::Rematch,
            ("set" | "settings", setting) => Self::Set(setting),
            ("learn", lesson) => Self::Learn(lesson),
            ("help" | "?", _) => Self::Help,
            ("quit" | "exit", "") => Self::Quit,
            _ => Self::Move(line),
        }
    }
}

/// The word that a slip of the fingers may have been meant for.
pub fn nearest(text: &str) -> Option<&'static str> {
    let typed = text.split_whitespace().next()?.to_lowercase();
    plyworks_text::nearest(&typed, WORDS.iter().copied())
        .filter(|_| !typed.contains(|c: char| c.is_ascii_digit()))
}
