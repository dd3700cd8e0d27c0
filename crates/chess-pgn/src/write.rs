//! Writes a game as standard PGN.

use std::collections::HashSet;
use std::fmt::{self, Write};

use plyworks_chess::notation::{Letters, move_number, san_in};
use plyworks_chess::{Color, Position};
use plyworks_search::sort;

use crate::cursor::Cursor;
use crate::game::Step;
use crate::header::{self, ROSTER};
use crate::tokens::{Token, Tokens};
use crate::{Game, GameResult};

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
        let (mut text, mut page) = (String::new(), Page::default());
        let end = self.write_moves(&mut page, letters);
        // A mate or a stalemate ends the game at once, whatever was noted afterwards.
        let dictated =
            GameResult::on_the_board(&end).filter(|_| self.result != GameResult::Unknown);
        let result = dictated.unwrap_or(self.result);
        page.word(result.as_str());
        for (name, value) in self.export_tags(result) {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            let _ = writeln!(text, "[{name} \"{}\"]", value.replace(char::is_control, " "));
        }
        text + "\n" + &page.text + "\n\n"
    }

    /// Each tag once: the seven of the roster in their order, and then the others in ASCII order.
    fn export_tags(&self, result: GameResult) -> Vec<(&str, String)> {
        let mut tags: Vec<_> = ROSTER.map(|(name, unknown)| (name, unknown.to_owned())).into();
        tags.extend(self.tags().map(|(name, value)| (name, value.to_owned())));

        let noted = self.tag("Result").filter(|noted| !matches!(noted.trim(), "" | "?" | "*"));
        let original = [noted, Some(self.result.as_str()).filter(|&own| own != "*")];
        let overruled = original.into_iter().flatten().find(|&noted| noted != result.as_str());
        tags.extend(overruled.map(|noted| ("OriginalResult", noted.into())));
        tags.push(("Result", result.as_str().into()));

        let is_chess960 = self.start.is_chess960();
        if is_chess960 && self.tag("Variant").map(header::is_chess960) != Some(Ok(true)) {
            tags.push(("Variant", "Chess960".into()));
        }
        if self.start != Position::start() || self.tag("FEN").is_some() {
            tags.extend([("SetUp", "1".into()), ("FEN", self.start.to_string())]);
        }

        // Of several with one name, the last counts.
        let mut seen = HashSet::new();
        tags.reverse();
        tags.retain(|(name, _)| seen.insert(name.to_ascii_lowercase()));
        let place = |name| ROSTER.iter().position(|tag| tag.0 == name).unwrap_or(ROSTER.len());
        sort::by_key(&mut tags, |&(name, _)| (place(name), name));
        tags
    }

    /// Returns the position at the end of the main line.
    fn write_moves(&self, page: &mut Page, letters: Letters) -> Position {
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
        *cursor.main_line()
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
        let comment = &comment.replace(|c: char| c.is_control() && c != '\n', " ");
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
