//! Where a move ends. It may hold spaces (`exd6 e.p.`, `e2 - e4`), and a mark may cling to it (`e4+=`).

use plyworks_chess::notation::plain_char;

use super::{Token, byte_set, line_break, strip_plain, strip_spaces};
use crate::marks;

const EN_PASSANT: [&str; 4] = ["ep", "enpassant", "iv", "ap"];
const CHECKS: [&str; 7] = ["+", "++", "#", "ch", "check", "mate", "checkmate"];

/// The length of a move in clean SAN that nothing after it can belong to.
///
/// A processor cannot guess how long a move is, so this computes where a loop would branch.
#[inline(always)]
pub fn clean_length(bytes: &[u8]) -> Option<usize> {
    static IS_IN_MOVE: [bool; 256] = byte_set(b"abcdefghxKQRBN12345678");
    static STARTS_OTHER: [bool; 256] = byte_set(b"KQRBNO0123456789{");
    let is_in_move = |byte: u8| IS_IN_MOVE[usize::from(byte)];
    let is_file = |byte: u8| byte.wrapping_sub(b'a') < 8;
    let bytes: &[u8; 12] = bytes.first_chunk()?;

    let length = if bytes.starts_with(b"O-O") {
        3
    } else {
        let in_move = (0..6).fold(0_u8, |bits, at| bits | u8::from(is_in_move(bytes[at])) << at);
        let length = in_move.trailing_ones() as usize;
        let rank = bytes[length.saturating_sub(1)].wrapping_sub(b'1');
        // The piece of a promotion may follow.
        let promotes = is_file(bytes[0]) & ((rank == 0) | (rank == 7));
        if (length < 2) | (rank >= 8) | promotes {
            return None;
        }
        length + usize::from((bytes[length] == b'+') | (bytes[length] == b'#'))
    };
    // What follows must be a number, a comment or another move, and not `e.p.` or a lone `x`.
    let (gap, first, second) = (bytes[length], bytes[length + 1], bytes[length + 2]);
    let starts_other = STARTS_OTHER[usize::from(first)] | (is_file(first) & is_in_move(second));
    (((gap == b' ') | (gap == b'\n')) & starts_other).then_some(length)
}

/// The word that `text` starts with, and the text after it.
pub fn strip(text: &str) -> (Token<'static>, &str) {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let mut end = first + run(&text[first..]).len();
    let bare = text[..end].trim_end_matches('.');
    if CHECKS.iter().any(|check| strip_plain(bare, check) == Some("")) {
        return (Token::Check, &text[end..]);
    }
    // The longest move has five parts: `♙ e7 x d8 =Q`.
    for _ in 0..4 {
        let Some(rest) = continuation(&text[..end], &text[end..]) else { break };
        end = text.len() - rest.len();
    }
    (Token::Word, &text[without_mark(&text[..end]).len()..])
}

/// The characters up to the next space or other token.
fn run(text: &str) -> &str {
    let mut previous = None;
    let ends_run = |&(at, c): &(usize, char)| {
        let c = plain_char(c);
        let ends = match c {
            Some(' ' | '{' | '}' | '(' | ')' | '[' | ']' | ';' | ',' | '$' | '!' | '?') => true,
            // `Ne5*` ends a game, but `N*e5` captures.
            Some('*') => !text[at..].chars().nth(1).is_some_and(char::is_alphabetic),
            Some('0'..='9' | '½') => matches!(previous, Some('+' | '#')),
            Some('<') => line_break(&text[at..]).is_some(),
            Some('∞') => previous.is_some_and(char::is_alphanumeric),
            Some(c) => !c.is_ascii() && marks::strip(&text[at..]).is_some(),
            None => false,
        };
        previous = c;
        ends
    };
    &text[..text.char_indices().find(ends_run).map_or(text.len(), |(at, _)| at)]
}

/// The text after one more part of the move `word`, if `rest` starts with one.
fn continuation<'a>(word: &str, rest: &'a str) -> Option<&'a str> {
    let spaced = strip_spaces(rest);
    let plain = word.chars().filter_map(plain_char);
    let is_pawn = matches!(plain.clone().next()?, 'a'..='h' | 'P' | '♙' | '♟');
    let last_rank = plain.clone().rfind(|c| !matches!(c, '+' | '#' | '=' | ':'));
    let next = run(spaced);
    let is_link =
        |text| ["x", "X", ":", "-"].iter().any(|link| strip_plain(text, link) == Some(""));

    if is_link(next) {
        let target = strip_spaces(&spaced[next.len()..]);
        return (starts_target(target) || is_lone_piece(run(target))).then(|| after_run(target));
    }
    if is_lone_piece(word) {
        let is_square = starts_target(next) && next.contains(|c: char| c.is_ascii_digit());
        return is_square.then(|| after_run(spaced));
    }
    let part = match last_rank? {
        '3' | '6' if is_pawn && word.chars().count() > 2 => {
            bracketed(spaced.strip_prefix('\n').unwrap_or(spaced), en_passant)
        }
        '1' | '8' if is_pawn => {
            bracketed(strip_spaces(spaced.strip_prefix('=').unwrap_or(spaced)), promotion)
        }
        _ => None,
    };
    part.map(|rest| rest.trim_start_matches(is_check))
}

/// The text after a `part`, which may stand in brackets.
fn bracketed(text: &str, part: fn(&str) -> Option<&str>) -> Option<&str> {
    match strip_plain(text, "(") {
        Some(inner) => strip_plain(part(inner)?, ")"),
        None => part(text),
    }
}

fn en_passant(text: &str) -> Option<&str> {
    EN_PASSANT.iter().find_map(|letters| {
        let rest = letters.chars().try_fold(text, |text, letter| {
            let text = strip_spaces(strip_plain(text, ".").unwrap_or(text));
            text.strip_prefix(|c| plain_char(c).is_some_and(|c| c.eq_ignore_ascii_case(&letter)))
        })?;
        (!rest.starts_with(char::is_alphanumeric)).then(|| strip_plain(rest, ".").unwrap_or(rest))
    })
}

fn promotion(text: &str) -> Option<&str> {
    let piece = run(text).trim_end_matches(is_check);
    is_lone_piece(piece).then(|| &text[piece.len()..])
}

/// A letter or a figurine by itself. The Russian king has two letters.
fn is_lone_piece(word: &str) -> bool {
    let mut chars = word.chars().filter_map(plain_char);
    match (chars.next(), chars.next(), chars.next()) {
        (Some('K'), Some('p'), None) => true,
        (Some(c), None, _) => c.is_alphabetic() || matches!(c, '♔'..='♟' | '0'),
        _ => false,
    }
}

fn is_check(c: char) -> bool {
    matches!(plain_char(c), Some('+' | '#'))
}

fn starts_target(text: &str) -> bool {
    text.starts_with(|c| matches!(plain_char(c), Some('a'..='h' | 'x' | ':')))
}

fn after_run(text: &str) -> &str {
    &text[run(text).len()..]
}

/// The word without an evaluation at its end. A `+` before that is a check.
fn without_mark(word: &str) -> &str {
    let is_sign = |c| matches!(plain_char(c), Some('+' | '-' | '=' | '/' | '∞' | '~'));
    let stem = word.trim_end_matches(is_sign);
    let starts = word[stem.len()..].char_indices().map(|(at, _)| stem.len() + at);
    let mut marked =
        starts.take(3).filter(|&at| matches!(marks::strip(&word[at..]), Some((_, ""))));
    marked.next().filter(|_| !stem.is_empty()).map_or(word, |at| &word[..at])
}
