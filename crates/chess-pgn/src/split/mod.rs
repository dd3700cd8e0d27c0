//! Finds the games in a stream of text, a batch at a time. This is the one step that cannot be shared
//! among threads, so it looks at no more than it must.

mod bounds;
mod garbled;
mod prose;

use std::collections::VecDeque;
use std::io;
use std::ops::Range;

use bounds::Kind;
use plyworks_text::{TextReader, excerpt};
pub use prose::starts_with_moves;

use crate::note::line_after;
use crate::tokens::{LOOKAHEAD, at_most};
use crate::{MAX_GAME_BYTES, Note};

/// How much text a batch holds for each thread, unless one game needs more.
const BATCH_BYTES: usize = 512 << 10;

/// Whole games, as text.
#[derive(Default)]
pub struct Batch {
    pub text: String,
    pub games: VecDeque<Span>,
}

/// Where one game lies in its batch.
pub struct Span {
    pub range: Range<usize>,
    pub line: u64,
    /// If so, `range` holds only its start.
    pub is_too_large: bool,
    /// About the text around the game.
    pub warnings: Vec<Note>,
}

pub struct Splitter<'a> {
    pub input: TextReader<'a>,
    /// Text that has been read but belongs to no batch yet, and the line on which it starts.
    text: String,
    line: u64,
    state: State,
    has_more: bool,
    has_doubted_encoding: bool,
    /// Warnings about text before the first game.
    early_warnings: Vec<Note>,
    /// It is returned after the games that came before it.
    error: Option<io::Error>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    BetweenGames,
    InProse,
    InOversizedGame,
}

impl<'a> Splitter<'a> {
    pub fn new(input: TextReader<'a>) -> Self {
        Self {
            input,
            text: String::new(),
            line: 1,
            state: State::BetweenGames,
            has_more: true,
            has_doubted_encoding: false,
            early_warnings: Vec::new(),
            error: None,
        }
    }

    /// The next games: none if this much of the file is only prose, and `None` at its end.
    pub fn next_batch(&mut self, threads: usize) -> io::Result<Option<Batch>> {
        if !self.has_more {
            return self.error.take().map_or(Ok(None), Err);
        }
        // Doubling keeps the work on a long game in proportion to its length.
        let for_long_game = (2 * self.text.len()).min(MAX_GAME_BYTES + BATCH_BYTES);
        let wanted = for_long_game.max(BATCH_BYTES * threads.min(64));
        while self.has_more && self.text.len() < wanted {
            self.has_more = self.input.read_into(&mut self.text).unwrap_or_else(|error| {
                self.error = Some(error);
                false
            });
        }
        let text = std::mem::take(&mut self.text);
        let (mut games, mut used) = (VecDeque::new(), 0);
        while let Some(end) = self.next_piece(&text, used, &mut games) {
            self.line = line_after(self.line, &text[used..end]);
            used = end;
        }
        self.text.reserve(if self.has_more { text.len() + 4 * LOOKAHEAD } else { 0 });
        self.text.push_str(&text[used..]);
        Ok(Some(Batch { text, games }))
    }

    /// Deals with the game or the prose at `start` and returns its end, unless text that is yet to
    /// come could change where that is.
    fn next_piece(
        &mut self,
        text: &str,
        start: usize,
        games: &mut VecDeque<Span>,
    ) -> Option<usize> {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        if self.state == State::InOversizedGame {
            let next_game = bounds::next_header(rest);
            self.state = next_game.map_or(self.state, |_| State::BetweenGames);
            let unsure = if self.has_more { LOOKAHEAD } else { 0 };
            let end =
                next_game.unwrap_or(rest.floor_char_boundary(rest.len().saturating_sub(unsure)));
            return Some(start + end).filter(|_| end > 0 || next_game.is_some());
        }

        let piece = bounds::first_piece(rest);
        // Prose needs less margin, so it always shares a batch with the game before it.
        let margin = if piece.kind == Kind::Game { 4 * LOOKAHEAD } else { 2 * LOOKAHEAD };
        let is_settled = match self.has_more {
            true => piece.seen + margin <= rest.len(),
            false => self.error.is_none() || piece.seen < rest.len(),
        };
        let is_too_large = if is_settled { piece.range.end } else { piece.seen } > MAX_GAME_BYTES;
        if !is_settled && !is_too_large {
            return None;
        }

        let mut range = start + piece.range.start..start + piece.range.end;
        let line = line_after(self.line, &rest[..piece.range.start]);
        match piece.kind {
            Kind::Blank => {}
            Kind::Prose if self.state == State::InProse => {}
            Kind::Prose => {
                self.state = State::InProse;
                let words = excerpt(&text[range.clone()]);
                let message = format!("text outside any game is skipped: `{words}`");
                let warnings = games.back_mut().map(|game| &mut game.warnings);
                warnings.unwrap_or(&mut self.early_warnings).push(Note { line, message });
            }
            Kind::Game => {
                self.state = State::BetweenGames;
                if is_too_large {
                    self.state = State::InOversizedGame;
                    range.end = range.start + at_most(&text[range.start..], LOOKAHEAD).len();
                }
                let mut warnings = std::mem::take(&mut self.early_warnings);
                warnings.extend(self.doubt_encoding(&text[range.clone()], line));
                games.push_back(Span { range: range.clone(), line, is_too_large, warnings });
            }
        }
        Some(range.end)
    }

    /// One such warning is enough for a file.
    fn doubt_encoding(&mut self, game: &str, line: u64) -> Option<Note> {
        let (at, message) =
            Some(game).filter(|_| !self.has_doubted_encoding).and_then(garbled::doubt_about)?;
        self.has_doubted_encoding = true;
        Some(Note { line: line_after(line, &game[..at]), message: message.into() })
    }
}
