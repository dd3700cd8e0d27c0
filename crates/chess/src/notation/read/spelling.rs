//! Takes a written move apart, without a board.
//!
//! ```text
//!  12.   B    b5     x     N       c6      =Q        e.p. + !?
//!      piece origin link victim target promotion     decoration
//! ```

use arrayvec::ArrayVec;

use super::pattern::Pattern;
use crate::notation::{Letters, plain_char};
use crate::{Bitboard, Role, Wing};

/// Far more than the longest move has, with all its decoration.
const MOST_CHARS: usize = 40;

/// Signs after a move that say nothing about which move it is.
const DECORATION: &str = "+#!?=-/,;±∓⩲⩱∞‼⁇⁉⁈□";
/// Words that do the same, without their dots.
const REMARKS: [&str; 4] = ["checkmate", "mate", "check", "ch"];
/// En passant, also as German (im Vorübergehen) and Spanish (al paso) shorten it.
const EN_PASSANT: [&str; 4] = ["ep", "enpassant", "iv", "ap"];
const NULL_MOVES: [&str; 7] = ["--", "z0", "0000", "@@@@", "<>", "null", "pass"];

pub enum Spelling {
    Null,
    Castle(Wing),
    /// One reading, or two where the first letter may be a file or a piece, in that order.
    Step(ArrayVec<Pattern, 2>),
}

impl Spelling {
    pub fn of(text: &str, letters: Letters) -> Option<Self> {
        // Clean castling is too common to go the long way.
        match text {
            "O-O" => return Some(Self::Castle(Wing::King)),
            "O-O-O" => return Some(Self::Castle(Wing::Queen)),
            // A word processor makes one long dash of two short ones.
            "—" | "–" => return Some(Self::Null),
            _ => {}
        }
        let chars = essential_chars(text)?;
        let undecorated = |rest: &[char]| trim_decoration(rest).0.is_empty();
        if NULL_MOVES.iter().any(|null| strip_prefix(&chars, null).is_some_and(undecorated)) {
            return Some(Self::Null);
        }
        let (chars, says_en_passant) = trim_decoration(&chars);
        if let Some(wing) = castling(chars) {
            return Some(Self::Castle(wing)).filter(|_| !says_en_passant);
        }
        let (body, promotion) = split_promotion(chars, letters)?;
        let complete = |pattern| Pattern { promotion, says_en_passant, ..pattern };
        let readings: ArrayVec<_, 2> = readings(body, letters).map(complete).collect();
        (!readings.is_empty()).then_some(Self::Step(readings))
    }
}

/// The plain characters of a move, without its number, spaces, dots and brackets.
pub fn essential_chars(text: &str) -> Option<ArrayVec<char, MOST_CHARS>> {
    let mut chars = ArrayVec::<char, MOST_CHARS>::new();
    for c in text.chars().filter_map(plain_char) {
        match c {
            '.' if chars.iter().all(char::is_ascii_digit) && chars.first() != Some(&'0') => {
                chars.clear();
            }
            ' ' | '.' | '(' | ')' => {}
            _ => chars.try_push(c).ok()?,
        }
    }
    Some(chars)
}

/// The move without what follows it, and whether that says en passant.
pub fn trim_decoration(mut chars: &[char]) -> (&[char], bool) {
    let mut says_en_passant = false;
    loop {
        let without = |words: [&str; 4]| words.iter().find_map(|word| strip_suffix(chars, word));
        chars = match chars {
            [rest @ .., last] if DECORATION.contains(*last) => rest,
            _ if let Some(rest) = without(REMARKS) => rest,
            _ if let Some(rest) = without(EN_PASSANT) => {
                says_en_passant = true;
                rest
            }
            _ => return (chars, says_en_passant),
        };
    }
}

fn castling(chars: &[char]) -> Option<Wing> {
    let is_ring = |c: &&char| matches!(c, 'O' | 'o' | '0');
    let is_castling = chars.iter().all(|c| is_ring(&c) || *c == '-') && is_ring(&chars.first()?);
    match chars.iter().filter(is_ring).count() {
        2 if is_castling => Some(Wing::King),
        3 if is_castling => Some(Wing::Queen),
        _ => None,
    }
}

/// Parts the move from the piece that it promotes to, and from a capture sign at its end.
fn split_promotion(chars: &[char], letters: Letters) -> Option<(&[char], Option<Role>)> {
    let end = match chars.iter().rposition(char::is_ascii_digit) {
        Some(digit) => digit + 1,
        // The short capture `ed` has no digit, and ends at its second file.
        None => 2 + chars.iter().skip(1).position(|&c| file_of(c).is_some())?,
    };
    let (body, tail) = chars.split_at(end);
    let is_filler = |c: &char| is_link(*c) || matches!(c, '=' | '/' | '+');
    let tail = &tail[tail.iter().take_while(|c| is_filler(c)).count()..];
    if tail.is_empty() {
        return Some((body, None));
    }
    // UCI promotes in English, whatever the language. There `r` can only be a rook.
    let local = letters.split_role(tail).filter(|&(role, _)| role != Role::King);
    let (role, rest) = local.or_else(|| Letters::English.split_role(tail))?;
    rest.iter().all(is_filler).then_some((body, Some(role)))
}

/// The case of the first letter tells a piece from a file only if it differs from the target's.
fn readings(body: &[char], letters: Letters) -> impl Iterator<Item = Pattern> {
    let as_piece = letters.split_role(body);
    let (starts_capital, starts_with_square) = match body {
        [first, second, ..] => {
            (first.is_uppercase(), file_of(*first).is_some() && second.is_ascii_digit())
        }
        _ => (false, false),
    };
    let is_all_capitals = !body.iter().any(|c| c.is_lowercase());
    // `Dxe5` is a queen's move in another language, but `E2e4` is nothing else anywhere.
    let may_be_file =
        !starts_capital || is_all_capitals || (starts_with_square && as_piece.is_none());
    // `b1d2` is a knight's move in coordinates, even where a bishop on the first rank could go there.
    let may_be_piece = !starts_with_square || (starts_capital && !is_all_capitals);

    let as_file = may_be_file.then(|| journey(None, body, letters)).flatten();
    let as_piece = as_piece.filter(|_| may_be_piece);
    as_file.into_iter().chain(as_piece.and_then(|(role, rest)| journey(Some(role), rest, letters)))
}

/// Reads what follows the piece's letter: origin, link, victim and target.
fn journey(role: Option<Role>, chars: &[char], letters: Letters) -> Option<Pattern> {
    let (head, to_file, to_rank) = match *chars {
        [ref head @ .., file, rank] if rank.is_ascii_digit() => (head, file, Some(rank_of(rank)?)),
        [ref head @ .., file] => (head, file, None),
        [] => return None,
    };
    let to_file = file_of(to_file)?;
    let link = head.iter().position(|&c| is_link(c));
    let (origin, victim) = link.map_or((head, &[][..]), |link| (&head[..link], &head[link + 1..]));
    let victim = match victim {
        [] => None,
        named => Some(letters.split_role(named).filter(|(_, rest)| rest.is_empty())?.0),
    };
    let (from_file, from_rank) = match *origin {
        [] => (None, None),
        [rank] if rank.is_ascii_digit() => (None, Some(rank_of(rank)?)),
        [file] => (Some(file_of(file)?), None),
        [file, rank] => (Some(file_of(file)?), Some(rank_of(rank)?)),
        _ => return None,
    };

    let is_full_square = from_file.is_some() && from_rank.is_some();
    let is_pawn = role == Some(Role::Pawn) || (role.is_none() && !is_full_square);
    let says_capture = link.is_some_and(|link| head[link] != '-');
    let from = match (from_file, from_rank) {
        (None, None) if is_pawn && says_capture => !Bitboard::file(to_file),
        (None, None) if is_pawn && link.is_none() => Bitboard::file(to_file),
        // A pawn names its file only to capture, and never its rank alone.
        (None, _) if is_pawn => return None,
        (Some(file), None) if is_pawn && file.abs_diff(to_file) != 1 => return None,
        _ => squares(from_file, from_rank),
    };
    let is_short_capture = is_pawn && from_file.is_some() && from_rank.is_none();
    let role = if is_pawn { Some(Role::Pawn) } else { role };
    let pattern = Pattern { victim, ..Pattern::new(role, from, squares(Some(to_file), to_rank)) };
    (to_rank.is_some() || is_short_capture).then_some(pattern)
}

fn squares(file: Option<u8>, rank: Option<u8>) -> Bitboard {
    file.map_or(Bitboard::ALL, Bitboard::file) & rank.map_or(Bitboard::ALL, Bitboard::rank)
}

fn is_link(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '*' | '-')
}

fn file_of(c: char) -> Option<u8> {
    matches!(c, 'a'..='h' | 'A'..='H').then(|| c.to_ascii_lowercase() as u8 - b'a')
}

fn rank_of(c: char) -> Option<u8> {
    matches!(c, '1'..='8').then(|| c as u8 - b'1')
}

fn strip_prefix<'a>(chars: &'a [char], word: &str) -> Option<&'a [char]> {
    let (start, rest) = chars.split_at_checked(word.len())?;
    spells(start, word).then_some(rest)
}

fn strip_suffix<'a>(chars: &'a [char], word: &str) -> Option<&'a [char]> {
    let (rest, end) = chars.split_at(chars.len().checked_sub(word.len())?);
    spells(end, word).then_some(rest)
}

fn spells(chars: &[char], word: &str) -> bool {
    chars.iter().map(char::to_ascii_lowercase).eq(word.chars())
}
