//! Writes a game as standard PGN.

use std::fmt::{self, Write};

use plyworks_chess::notation::{Letters, move_number, san_in};
use plyworks_chess::{Color, Position};

use crate::Game;
use crate::cursor::Cursor;
use crate::game::Step;
use crate::header::{self, ROSTER};
use crate::tokens::{Token, Tokens};

/// The standard asks for lines shorter than 80 characters.
const WIDTH: usize = 79;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_pgn(Letters::English))
    }
}

impl Game {
    /// The game as PGN, with the piece letters of any language. Only English ones are standard.
    pub fn to_pgn(&self, letters: Letters) -> String {
        let mut page = Page::default();
        self.write_tags(&mut page.text);
        page.break_line();
        self.write_moves(&mut page, letters);
        page.text + "\n\n"
    }

    /// The seven tags of the roster in their order, and then the others in theirs.
    fn write_tags(&self, text: &mut String) {
        let mut write = |name: &str, value: &str| {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
            let _ = writeln!(text, "[{name} \"{value}\"]");
        };
        for (name, unknown) in ROSTER {
            match (name, self.tag(name)) {
                ("Result", None | Some("" | "?" | "*")) => write(name, self.result.as_str()),
                (_, None) => write(name, unknown),
                _ => self.tags().filter(|tag| tag.0 == name).for_each(|tag| write(name, tag.1)),
            }
        }

        let is_usual_start = self.start.to_string() == Position::start().to_string();
        let has_fen = !is_usual_start || self.start.is_chess960() || self.tag("FEN").is_some();
        let names_chess960 = |variant| header::is_chess960(variant) == Ok(true);
        let variant = self.tag("Variant").filter(|&variant| names_chess960(variant));
        let mut set_up = Vec::new();
        if self.start.is_chess960() {
            set_up.push(("Variant", variant.unwrap_or("Chess960").to_owned()));
        }
        if has_fen {
            set_up.extend([("SetUp", "1".to_owned()), ("FEN", self.start.to_string())]);
        }
        for (name, value) in self.tags() {
            if !ROSTER.iter().any(|tag| tag.0 == name) && !set_up.iter().any(|tag| tag.0 == name) {
                write(name, value);
            }
        }
        set_up.iter().for_each(|(name, value)| write(name, value));
    }

    fn write_moves(&self, page: &mut Page, letters: Letters) {
        let (mut cursor, mut comments) = (Cursor::new(self.start), self.comments.iter());
        // Black's move has a number too, where something stands between it and White's.
        let mut is_interrupted = true;
        for &step in &self.steps {
            match step {
                Step::Move(mv) => {
                    let position = cursor.position();
                    let name = mv.map_or("--".into(), |mv| san_in(position, mv, letters));
                    if is_interrupted || position.turn() == Color::White {
                        page.word(&format!("{} {name}", move_number(position)));
                    } else {
                        page.word(&name);
                    }
                    cursor.play(mv);
                }
                Step::Mark(mark) => page.word(&format!("${mark}")),
                Step::Comment => page.comment(comments.next().map_or("", String::as_str)),
                Step::Open => {
                    cursor.open();
                    page.prefix.push('(');
                }
                Step::Close => {
                    cursor.close();
                    page.close_variation();
                }
            }
            is_interrupted = match step {
                Step::Move(_) => false,
                Step::Mark(_) => is_interrupted,
                _ => true,
            };
        }
        page.word(self.result.as_str());
    }
}

/// Text that is filled word by word into lines.
#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Brackets that wait for the word they open.
    prefix: String,
}

impl Page {
    fn word(&mut self, word: &str) {
        let width = self.prefix.len() + word.chars().count();
        // At the start of a line, `%` would hide it and `[` would pass for a tag.
        let is_unsafe_first =
            word.starts_with(['%', '[']) && self.prefix.is_empty() && !word.starts_with("[%");
        if self.column > 0 && self.column + 1 + width > WIDTH {
            self.break_line();
        }
        if self.column > 0 || is_unsafe_first {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend([self.prefix.drain(..).as_str(), word]);
        self.column += width;
    }

    fn close_variation(&mut self) {
        if !self.prefix.is_empty() || self.column == 0 || self.column == WIDTH {
            return self.word(")");
        }
        self.text.push(')');
        self.column += 1;
    }

    /// Lines are filled anew, but paragraphs stay apart, and a command such as `[%clk 0:05:00]` whole.
    fn comment(&mut self, comment: &str) {
        // Braces cannot hold `}`, nor what looks like the next game, but the rest of a line can.
        let one_line = comment.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if Tokens::new(&format!("{{{one_line}}}")).next() != Some(Token::Comment(&one_line)) {
            self.word(&format!("; {one_line}"));
            return self.break_line();
        }
        self.prefix.push('{');
        let braced = format!("{comment}}}");
        for (index, paragraph) in braced.split("\n\n").enumerate() {
            if index > 0 {
                self.break_line();
                self.break_line();
            }
            let mut words = paragraph.split_ascii_whitespace();
            while let Some(word) = words.next() {
                let argument = word.starts_with("[%").then(|| words.next()).flatten();
                self.word(&argument.map_or(word.into(), |argument| format!("{word} {argument}")));
            }
        }
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
