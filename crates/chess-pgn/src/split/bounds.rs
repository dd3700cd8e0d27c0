//! Where a game starts and where it ends, when neither blank lines nor results can be relied on.

use std::ops::Range;

use super::prose::{self, Line};
use crate::tokens::{LOOKAHEAD, Token, Tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Prose,
    Blank,
}

pub struct Piece {
    pub kind: Kind,
    pub range: Range<usize>,
    /// How far the text had to be read to find the end.
    pub seen: usize,
}

/// The game or the line of prose that `text` starts with. Comments go with what follows them.
pub fn first_piece(text: &str) -> Piece {
    let mut tokens = Tokens::new(text);
    let mut token = tokens.next();
    let start = tokens.start();
    // Blank lines by the megabyte are no part of a game.
    if token.is_none() || start > LOOKAHEAD {
        let end = text[..start].rfind('\n').filter(|_| token.is_none()).map_or(start, |at| at + 1);
        let end = if end == 0 { start } else { end };
        return Piece { kind: Kind::Blank, range: end..end, seen: 0 };
    }
    while let Some(Token::Comment(_)) = token {
        token = tokens.next();
    }
    let is_game = match token {
        Some(Token::Tag(_) | Token::BrokenTag) => true,
        _ => prose::classify(tokens.onwards()) != Line::Prose,
    };
    if !is_game {
        let end = tokens.start() + prose::length(tokens.onwards());
        // An endless word is taken whole, or it would be read again for each of its pieces.
        let is_endless = token == Some(Token::Word) && tokens.end() - tokens.start() > LOOKAHEAD;
        let end = if is_endless { tokens.end() } else { end };
        return Piece { kind: Kind::Prose, range: start..end, seen: end.max(tokens.end()) };
    }
    let mut scan = Scan::new(text);
    scan.find_end();
    Piece { kind: Kind::Game, range: start..scan.end, seen: scan.tokens.end() }
}

/// Where the tags of a new game start, in text that may begin anywhere inside a game.
pub fn next_header(text: &str) -> Option<usize> {
    let brackets = memchr::memmem::find_iter(text.as_bytes(), "\n[").map(|at| at + 1);
    brackets.into_iter().find(|&at| {
        let is_after_tag = text[..at].trim_end().ends_with(']');
        !is_after_tag && matches!(Tokens::new(&text[at..]).next(), Some(Token::Tag(_)))
    })
}

/// A walk through one game.
struct Scan<'a> {
    tokens: Tokens<'a>,
    /// The end of the last token that surely belongs to the game.
    end: usize,
    tag_names: Vec<&'a str>,
    has_moves: bool,
    has_result: bool,
    /// The number of the first move, which some programs make 0.
    first_number: u32,
    depth: usize,
}

impl<'a> Scan<'a> {
    fn new(text: &'a str) -> Self {
        let (tokens, tag_names) = (Tokens::new(text), Vec::with_capacity(32));
        Self {
            tokens,
            end: 0,
            tag_names,
            has_moves: false,
            has_result: false,
            first_number: 1,
            depth: 0,
        }
    }

    fn find_end(&mut self) {
        let mut next = self.tokens.next();
        while let Some(token) = next.filter(|&token| !self.starts_next_game(token)) {
            next = match token {
                Token::Result(_) if self.depth == 0 => {
                    (self.has_result, self.end) = (true, self.tokens.end());
                    self.resumption()
                }
                Token::Word if self.starts_prose() => {
                    self.tokens.stretch(prose::length(self.tokens.onwards()));
                    self.resumption()
                }
                _ => {
                    self.include(token);
                    self.tokens.next()
                }
            };
        }
    }

    fn include(&mut self, token: Token<'a>) {
        match token {
            Token::Tag(tag) => self.tag_names.push(tag.name),
            Token::Number { value: 0, .. } if !self.has_moves => self.first_number = 0,
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            // A tag too broken to be recognised must not part the tags before it from those after.
            Token::Word if !self.has_moves && self.tokens.lexeme().starts_with('[') => {
                self.tokens.stretch(prose::length(self.tokens.onwards()));
            }
            Token::Word | Token::UnclosedComment => self.has_moves = true,
            _ => {}
        }
        if self.has_moves {
            self.tokens.skip_plain_moves();
        }
        self.end = self.tokens.end();
    }

    fn starts_next_game(&self, token: Token) -> bool {
        let is_after_blank_line = || self.tokens.line_breaks() > 1;
        match token {
            Token::Tag(_) | Token::BrokenTag if self.has_moves || self.has_result => true,
            // A game may be nothing but tags, and some programs leave a blank line among them.
            Token::Tag(tag) => {
                let is_same = |name: &&str| name.eq_ignore_ascii_case(tag.name);
                let is_first_again = matches!(&self.tag_names[..], [first, .., last] if is_same(first) && !is_same(last));
                is_first_again
                    || (is_after_blank_line() && self.tag_names.iter().take(100).any(is_same))
            }
            Token::Number { value, dots: 0 | 1 }
                if value <= self.first_number && self.has_moves && self.depth == 0 =>
            {
                is_after_blank_line()
                    || (self.tag_names.is_empty() && self.tokens.line_breaks() > 0)
            }
            _ => false,
        }
    }

    /// A paragraph of prose ends a game that has no result. A word with a digit is a bad move.
    fn starts_prose(&self) -> bool {
        self.depth == 0
            && self.tokens.line_breaks() > 1
            && !self.tokens.lexeme().contains(|c: char| c.is_ascii_digit())
            && prose::classify(self.tokens.onwards()) == Line::Prose
    }

    /// Reads on past what seems to be the end of the game. Comments and a remark next to the result
    /// still belong to it. If its moves or tags go on after all, so does the game, from the token
    /// returned: the replay will then name what came between.
    fn resumption(&mut self) -> Option<Token<'a>> {
        let mut is_adjacent = self.end == self.tokens.end();
        let mut is_on_result_line = is_adjacent;
        let mut has_only_comments = is_adjacent;
        let give_up_at = self.tokens.end() + LOOKAHEAD;
        let mut is_first_word = true;
        loop {
            let last_end = self.tokens.end();
            let Some(token) = self.tokens.next() else {
                self.end = if has_only_comments { last_end } else { self.end };
                return None;
            };
            is_on_result_line &= self.tokens.line_breaks() == 0;
            is_adjacent &= self.tokens.line_breaks() < 2;
            match token {
                Token::Tag(tag) if self.tag_names.contains(&tag.name) => return None,
                Token::Tag(_) | Token::BrokenTag => return Some(token),
                Token::Comment(_) => {}
                _ if self.tokens.start() > give_up_at => return None,
                _ if is_on_result_line && !is_first_word => {}
                _ => {
                    match prose::classify(self.tokens.onwards()) {
                        Line::Prose if is_on_result_line => {}
                        Line::Prose => {
                            self.tokens.stretch(prose::length(self.tokens.onwards()));
                            (is_adjacent, has_only_comments) = (false, false);
                        }
                        Line::FirstMoves if self.has_moves || self.has_result => return None,
                        Line::BareMoves if self.has_result && !is_on_result_line => return None,
                        _ => return Some(token),
                    }
                    is_first_word = false;
                }
            }
            if is_adjacent {
                self.end = self.tokens.end();
            }
        }
    }
}
