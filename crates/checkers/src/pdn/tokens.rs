//! The words of a PDN file. Comments and marks of strength are passed over.

use plyworks_search::Outcome;

use super::RESULTS;
use crate::notation::{is_dash, is_joint};

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name and a value.
    Tag(&'a str, String),
    MoveNumber,
    /// Numbers with dashes or crosses between them.
    Move(&'a str),
    /// The end of a game. `*` has no outcome.
    Result(Option<Outcome>),
    /// The brackets of a variation.
    Open,
    Close,
    /// Anything else.
    Word(&'a str),
    /// A line, and what is wrong on it.
    Broken(u64, &'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// That of the last token.
    pub line: u64,
}

/// The result that a text stands for.
pub(super) fn result(text: &str) -> Option<Option<Outcome>> {
    let plain =
        || text.chars().filter(|c| !c.is_whitespace()).map(|c| if is_dash(c) { '-' } else { c });
    RESULTS.iter().find(|(known, _)| plain().eq(known.chars())).map(|&(_, outcome)| outcome)
}

/// Files that were joined have byte order marks within, and old ones end in a control character.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ",\u{feff}\u{200b}".contains(c)
}

impl<'a> Tokens<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count() as u64;
        self.rest = rest;
        taken
    }

    fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()))
    }

    /// A token of one character.
    fn sign(&mut self, token: Token<'a>) -> Option<Token<'a>> {
        self.advance(1);
        Some(token)
    }

    /// Passes over a comment, and tells whether it was closed. One that is left open swallows only
    /// the rest of its game.
    fn skip_comment(&mut self) -> bool {
        let starts_game = |rest: &str| {
            let name =
                rest.strip_prefix("\n[").map(|tag| tag.trim_start_matches(char::is_alphanumeric));
            name.is_some_and(|value| value.starts_with(" \""))
        };
        let mut ends = self.rest.match_indices(['}', '\n']).map(|(at, _)| &self.rest[at..]);
        let end = ends.find(|rest| rest.starts_with('}') || starts_game(rest)).unwrap_or("");
        let is_closed = end.starts_with('}');
        self.advance(self.rest.len() - end.len() + usize::from(is_closed));
        is_closed
    }

    /// Quotes within a value are often not escaped, so only one before a `]` ends it.
    fn tag(&mut self) -> Token<'a> {
        let is_quote = |c| "\"“”„".contains(c);
        self.advance(1);
        self.take_run(|c| c == ' ');
        let name = self.take_run(|c| c.is_alphanumeric() || c == '_');
        self.take_run(|c| c != '\n' && c.is_whitespace());
        let mut chars = self.rest.chars();
        let (opening, mut value) = (chars.next().filter(|&c| is_quote(c)), String::new());
        let is_closing = |c| if opening == Some('"') { c == '"' } else { is_quote(c) };
        while let Some(c) = chars.next().filter(|&c| opening.is_some() && c != '\n') {
            let rest = chars.as_str();
            if c == '\\' && rest.starts_with(['"', '\\']) {
                value.extend(chars.next());
            } else if is_closing(c)
                && let Some(rest) = rest.trim_start_matches(' ').strip_prefix(']')
            {
                self.rest = rest;
                return Token::Tag(name, value);
            } else {
                value.push(c);
            }
        }
        self.take_run(|c| c != '\n');
        Token::Broken(self.line, "a tag is not of the form `[Name \"value\"]`")
    }

    /// A move may have spaces in it, as in `1- 6` or `11 x 18`, and marks after it.
    fn after_digit(&mut self) -> Token<'a> {
        let ends_word = |c| is_gap(c) || "{}()[];".contains(c);
        let start = *self;
        let mut word = start;
        if let Some(outcome) = result(word.take_run(|c| !ends_word(c)).trim_end_matches('.')) {
            *self = word;
            return Token::Result(outcome);
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let number = self.take_run(is_digit);
        if !number.is_empty() && !self.take_run(|c| c == '.' || c == '…').is_empty() {
            return Token::MoveNumber;
        }
        let is_space = |c: char| c != '\n' && c.is_whitespace();
        let next_square = |rest: &'a str| {
            let square = rest
                .trim_start_matches(is_space)
                .strip_prefix(is_joint)?
                .trim_start_matches(is_space);
            square.starts_with(is_digit).then(|| square.trim_start_matches(is_digit))
        };
        while let Some(rest) = next_square(self.rest) {
            self.rest = rest;
        }
        let text = &start.rest[..start.rest.len() - self.rest.len()];
        self.take_run(|c| "!?*".contains(c));
        let is_whole =
            self.rest.is_empty() || self.rest.starts_with(|c| ends_word(c) || c == '.' || c == '$');
        if is_whole && text != number {
            return result(text).map_or(Token::Move(text), Token::Result);
        }
        *self = start;
        Token::Word(self.take_run(|c| !ends_word(c)))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.take_run(|c| is_gap(c) || "!?.…".contains(c));
            match self.rest.chars().next()? {
                '(' => return self.sign(Token::Open),
                ')' => return self.sign(Token::Close),
                '*' => return self.sign(Token::Result(None)),
                '%' | ';' => _ = self.take_run(|c| c != '\n'),
                '$' => _ = self.take_run(|c| c == '$' || c.is_ascii_digit()),
                '{' => {
                    let line = self.line;
                    if !self.skip_comment() {
                        return Some(Token::Broken(line, "a comment has no `}` at its end"));
                    }
                }
                '[' => return Some(self.tag()),
                '0'..='9' | '½' => return Some(self.after_digit()),
                _ => {
                    return Some(Token::Word(self.take_run(|c| !is_gap(c) && !"{()[".contains(c))));
                }
            }
        }
    }
}
