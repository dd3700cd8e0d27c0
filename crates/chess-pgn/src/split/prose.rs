//! Tells the moves of a game without tags from the prose around games, which mentions moves too.

use plyworks_chess::notation::looks_like_move;

use crate::tokens::{Token, Tokens, at_most, first_line};

/// How much of a line decides what it is.
const SAMPLE_BYTES: usize = 256;
/// How much is taken as one line of prose, and how long a game inside such a line may be.
const LINE_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Prose,
    /// Moves from `1.` on, or from `0.`.
    FirstMoves,
    /// Moves from a later number on.
    LaterMoves,
    /// Moves that start without a number.
    BareMoves,
}

/// What the line that `text` starts with is. A line of moves starts with one, and has more moves
/// and numbers than other words, so that a game with a misprint is not taken for prose.
pub fn classify(text: &str) -> Line {
    let mut tokens = Tokens::new(at_most(text, SAMPLE_BYTES));
    let kind = match tokens.clone().next() {
        Some(Token::Number { value: 0 | 1, .. }) => Line::FirstMoves,
        Some(Token::Number { .. }) => Line::LaterMoves,
        Some(Token::Word) if is_first_word_a_move(text) => Line::BareMoves,
        _ => return Line::Prose,
    };
    let (mut numbers, mut moves, mut others) = (0, 0, 0);
    while let Some(token) = tokens.next() {
        // A number may stand on a line of its own.
        if tokens.line_breaks() > 0 && moves + others > 0 {
            break;
        }
        match token {
            Token::Number { .. } => numbers += 1,
            Token::Word if looks_like_move(tokens.lexeme()) => moves += 1,
            Token::Word => others += 1,
            Token::Result(_) | Token::Tag(_) => break,
            _ => {}
        }
    }
    // Annotators quote later moves in their sentences all the time.
    let weight = if kind == Line::LaterMoves { 3 } else { 1 };
    if moves > 0 && numbers + moves > weight * others { kind } else { Line::Prose }
}

pub fn starts_with_moves(text: &str) -> bool {
    classify(text) != Line::Prose
}

fn is_first_word_a_move(text: &str) -> bool {
    let mut tokens = Tokens::new(at_most(text, SAMPLE_BYTES));
    tokens.next() == Some(Token::Word) && looks_like_move(tokens.lexeme())
}

/// The length of the line of prose that `text` starts with, up to any tag or whole game in it.
pub fn length(text: &str) -> usize {
    let line = first_line(at_most(text, LINE_BYTES));
    let starts_game = |&at: &usize| match line.as_bytes()[at] {
        b'[' => matches!(Tokens::new(&text[at..]).next(), Some(Token::Tag(_))),
        _ => !line[..at].ends_with(char::is_alphanumeric) && is_whole_game(&text[at..]),
    };
    let mut candidates =
        memchr::memchr3_iter(b'[', b'0', b'1', line.as_bytes()).filter(|&at| at > 0);
    candidates.find(starts_game).unwrap_or(line.len())
}

/// Whether `text` is nothing but moves, from the first to a result or the end of the file.
fn is_whole_game(text: &str) -> bool {
    let mut tokens = Tokens::new(at_most(text, LINE_BYTES));
    let Some(first @ Token::Number { value: 0 | 1, dots: 1 }) = tokens.next() else { return false };
    let mut moves = 0;
    while let Some(token) = tokens.next() {
        match token {
            Token::Word if looks_like_move(tokens.lexeme()) => moves += 1,
            Token::Result(_) => return moves > 1,
            Token::Word | Token::Tag(_) => return false,
            _ if moves == 0 || token == first => return false,
            _ => {}
        }
    }
    moves > 1 && text.len() <= LINE_BYTES
}
