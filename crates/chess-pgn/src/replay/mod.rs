//! Plays through the text of one game, and accounts for every token in it.

mod advice;
mod ending;
mod numbering;
mod tags;

use plyworks_chess::notation::{Letters, MoveReader, move_number, plain_char};
use plyworks_chess::{Chess, Position};
use plyworks_search::sort;

use crate::cursor::Cursor;
use crate::game::Step;
use crate::note::line_after;
use crate::split::{Span, starts_with_moves};
use crate::tokens::{Token, Tokens};
use crate::{Game, MAX_GAME_BYTES, MAX_NESTING, Note, marks};
use numbering::Numbering;
use plyworks_text::excerpt;

/// More warnings about one game would only repeat themselves.
const MOST_WARNINGS: usize = 20;

/// One game of a file, good or bad.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts.
    pub line: u64,
    /// The game, as far as it could be read.
    pub game: Game,
    /// The position where the main line ends or breaks off; `None` if the tags give no start.
    pub position: Option<Position>,
    /// Why the game is bad.
    pub error: Option<Note>,
    /// What is odd in the game, or was skipped around it.
    pub warnings: Vec<Note>,
}

/// Plays a list of moves as people paste it, and returns any warnings. Numbers, comments, variations
/// and a result may be among the moves. After an error, `chess` is as it was.
///
/// ```
/// # use plyworks_chess::{Chess, notation::Letters};
/// let mut chess = Chess::default();
/// plyworks_chess_pgn::play_moves(&mut chess, "1.e4 e5 2.Sf3! (2.f4) b8c6", Letters::German)?;
/// assert_eq!(chess.history().len(), 4);
/// # Ok::<(), plyworks_chess_pgn::Note>(())
/// ```
pub fn play_moves(chess: &mut Chess, text: &str, letters: Letters) -> Result<Vec<Note>, Note> {
    let text = &without_list_syntax(text.replace("\r\n", "\n").replace('\r', "\n"));
    let source = Source { text, line: 1, start: Some(*chess.position()) };
    let entry = source.read(letters);
    entry.error.map_or(Ok(()), Err)?;
    entry.game.play_on(chess);
    Ok(entry.warnings)
}

/// A program prints moves as `['e4', 'e5']`, `[("e4", "e5")]` or `"1. e4 e5"`. No PGN starts so.
fn without_list_syntax(text: String) -> String {
    let is_quote = |c| matches!(plain_char(c), Some('"' | '\'' | '`'));
    let is_list = text.trim_start().starts_with(|c| is_quote(c) || matches!(c, '[' | '('))
        && !matches!(Tokens::new(&text).next(), Some(Token::Tag(_) | Token::BrokenTag));
    // Where there are move numbers or no commas, round brackets are variations.
    let has_tuples = text.contains(',') && !text.contains('.');
    let is_syntax = |c| is_quote(c) || "[]".contains(c) || (has_tuples && "()".contains(c));
    if is_list { text.replace(is_syntax, " ") } else { text }
}

/// Reads one game of a batch.
pub fn read(batch: &str, span: Span, letters: Letters) -> Entry {
    let source = Source { text: &batch[span.range], line: span.line, start: None };
    let mut entry = source.read(letters);
    if span.is_too_large {
        let message = format!("the game is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20);
        entry.error = Some(Note { line: span.line, message });
    }
    entry.warnings.extend(span.warnings);
    sort::by_key(&mut entry.warnings, |warning| warning.line);
    entry
}

#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    line: u64,
    /// The position before a list of moves. A whole game has its tags instead.
    start: Option<Position>,
}

impl Source<'_> {
    fn read(&self, letters: Letters) -> Entry {
        let mut replay = Replay::new(self, letters);
        let has_start = replay.read_tags();
        let is_placed = has_start.is_ok();
        let error = has_start.and_then(|()| replay.read_moves()).err();
        // A game that broke off inside variations must still be whole.
        replay.game.steps.extend((0..replay.cursor.depth()).map(|_| Step::Close));
        let position = is_placed.then(|| *replay.cursor.main_line());
        Entry { line: self.line, game: replay.game, position, error, warnings: replay.warnings }
    }

    fn note(&self, at: usize, message: impl Into<String>) -> Note {
        Note { line: line_after(self.line, &self.text[..at]), message: message.into() }
    }
}

struct Replay<'a> {
    source: &'a Source<'a>,
    tokens: Tokens<'a>,
    reader: MoveReader,
    cursor: Cursor,
    numbering: Numbering,
    /// Where each open variation starts in the text.
    brackets: Vec<usize>,
    game: Game,
    warnings: Vec<Note>,
    /// Only to see whether the game reads, so an error needs no advice.
    is_trial: bool,
}

impl<'a> Replay<'a> {
    fn new(source: &'a Source<'a>, letters: Letters) -> Self {
        let start = source.start.unwrap_or_default();
        let (tags, steps) = (Vec::with_capacity(16), Vec::with_capacity(256));
        Self {
            source,
            tokens: Tokens::new(source.text),
            reader: MoveReader::new(letters),
            cursor: Cursor::new(start),
            numbering: Numbering::default(),
            brackets: Vec::new(),
            game: Game { tags, start, steps, ..Game::default() },
            warnings: Vec::new(),
            is_trial: false,
        }
    }

    fn read_moves(&mut self) -> Result<(), Note> {
        while let Some(token) = self.tokens.next() {
            match token {
                Token::Word if self.is_double_forfeit() => break,
                Token::Word => self.play()?,
                Token::Number { value, dots } => self.note_number(value, dots)?,
                Token::Comment(text) => self.comment(text),
                Token::Mark(mark) => self.game.steps.push(Step::Mark(mark)),
                Token::Check => {}
                Token::Open => self.open()?,
                Token::Close => self.close()?,
                // Standard PGN has no place for the result of a variation.
                Token::Result(result) if self.cursor.depth() > 0 => self.comment(result.as_str()),
                Token::Result(result) => return self.finish(Some(result)),
                Token::UnclosedComment => return Err(self.unclosed("comment", self.tokens.start())),
                Token::Tag(_) | Token::BrokenTag => {
                    return Err(
                        self.note(format!("{}: a tag cannot stand among the moves", self.quote()))
                    );
                }
            }
        }
        match self.brackets.last() {
            Some(&bracket) => Err(self.unclosed("variation", bracket)),
            None => self.finish(None),
        }
    }

    #[inline]
    fn play(&mut self) -> Result<(), Note> {
        let mut text = self.tokens.lexeme();
        match text.as_bytes() {
            b"N" | b"TN" if self.follows_move() => {
                self.game.steps.push(Step::Mark(marks::NOVELTY));
                return Ok(());
            }
            [b'N', b' ', ..] if self.follows_move() => text = self.without_novelty(text)?,
            _ => {}
        }
        self.check_number()?;
        match self.reader.read_or_pass(self.cursor.position(), text) {
            Ok(mv) => {
                self.game.steps.push(Step::Move(mv));
                self.cursor.play(mv);
                Ok(())
            }
            Err(_) if self.is_trial => Err(self.note(String::new())),
            Err(bad) => Err(self.note(advice::about_move(self, bad))),
        }
    }

    fn follows_move(&self) -> bool {
        matches!(self.game.steps.last(), Some(Step::Move(_) | Step::Mark(_)))
            && !self.numbering.awaits_move()
    }

    /// In `12.h4 N e5` the `N` marks a novelty, but in `12.h4 N f6` it may be a knight.
    fn without_novelty(&mut self, text: &'a str) -> Result<&'a str, Note> {
        let (position, pawn_move) = (self.cursor.position(), text[1..].trim_start());
        let is_legal = |text| self.reader.clone().read(position, text).is_ok();
        if !is_legal(pawn_move) {
            return Ok(text);
        }
        if is_legal(text) {
            let (number, pawn_move) = (move_number(position), excerpt(pawn_move));
            return Err(self.note(format!(
                "{number}N {pawn_move}: this is ambiguous, as N may be a knight or mark a novelty \
                 (write N{pawn_move}, or $146 {pawn_move})"
            )));
        }
        self.game.steps.push(Step::Mark(marks::NOVELTY));
        Ok(pawn_move)
    }

    /// Keeps a comment, with a warning if it may have swallowed moves.
    fn comment(&mut self, text: &str) {
        if self.tokens.lexeme().starts_with(';') {
            if starts_with_moves(text) {
                self.warn(format!(
                    "`;` makes a comment of the moves after it: `{}`",
                    excerpt(text)
                ));
            }
        } else if text.contains('{') {
            self.warn("the comment holds a `{`, so its own `}` may be missing".into());
        }
        self.game.comment(text);
    }

    fn open(&mut self) -> Result<(), Note> {
        if self.cursor.depth() == MAX_NESTING {
            return Err(
                self.note(format!("variations are nested beyond the limit of {MAX_NESTING}"))
            );
        }
        if !self.cursor.open() {
            return Err(self.note(
                "a variation needs a move before it to replace; comments go in {braces}".into(),
            ));
        }
        self.brackets.push(self.tokens.start());
        self.game.steps.push(Step::Open);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Note> {
        if !self.cursor.close() {
            // `1) e4 e5 2) Nf3`
            let is_part_of_number = self.numbering.awaits_move();
            return if is_part_of_number {
                Ok(())
            } else {
                Err(self.note("`)` closes no variation".into()))
            };
        }
        self.brackets.pop();
        self.game.steps.push(Step::Close);
        self.drop_number()
    }

    fn unclosed(&self, what: &str, at: usize) -> Note {
        let Note { line, .. } = self.source.note(at, "");
        let start = excerpt(&self.source.text[at..]);
        Note { line, message: format!("the {what} opened on line {line} never closes: `{start}`") }
    }

    /// A message about the latest token.
    fn note(&self, message: String) -> Note {
        self.source.note(self.tokens.start(), message)
    }

    fn warn(&mut self, message: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(self.note(message));
        }
    }

    fn quote(&self) -> String {
        excerpt(self.tokens.lexeme())
    }
}
