//! The six fields of a FEN. Each is known by its looks, so any but the board may be left out.

use plyworks_text::excerpt;

use super::{FenError, Record, castling, operations};
use crate::notation::plain_char;
use crate::{Color, Piece, Setup, Square};

/// `setup` is an empty board, with the side that moves unless the text says who does.
pub fn read(text: &str, mut setup: Setup) -> Result<Record, FenError> {
    let mut fields = Fields { rest: text };
    let mut warnings = Vec::new();
    setup.board = read_board(&fields.board())?;

    match fields.take(read_turn) {
        Some(turn) => setup.turn = turn,
        None if fields.peek().0.is_empty() => warnings.push(super::assumed_turn(setup.turn)),
        None => return Err(fields.unexpected("the side to move, w or b")),
    }
    match fields.take(|word| castling::is_field(word).then(|| word.to_owned())) {
        Some(rights) => castling::grant(&mut setup, &rights, &mut warnings),
        None => warnings.extend(castling::warn_of_missing_field(&setup)),
    }
    let is_blank = |word: &str| word.chars().all(|c| c == '-');
    let read_square = |word: &str| Square::from_name(&word.to_ascii_lowercase());
    let en_passant =
        fields.take(|word| if is_blank(word) { Some(None) } else { read_square(word).map(Some) });
    setup.en_passant = en_passant.flatten();

    let mut counter = || {
        let is_number =
            |word: &str| word.trim_start_matches('-').chars().all(|c| c.is_ascii_digit());
        fields.take(|word| is_number(word).then(|| word.to_owned())).filter(|word| !is_blank(word))
    };
    let (clock, number) = (counter(), counter());
    let operations =
        operations::read(fields.rest, en_passant.is_some()).ok_or_else(|| fields.leftover())?;
    let operand = |opcode| operations::find(&operations, opcode)?.first().cloned();
    setup.halfmove_clock = read_counter("halfmove clock", clock.or_else(|| operand("hmvc")))?;
    setup.move_number = read_counter("move number", number.or_else(|| operand("fmvn")))?;
    Ok(Record { position: setup.build()?, warnings, operations })
}

/// The words that are left. The operations of EPD end them, and keep their own spelling.
struct Fields<'a> {
    rest: &'a str,
}

impl<'a> Fields<'a> {
    /// The next word in plain characters, and the text after it.
    fn peek(&self) -> (String, &'a str) {
        let is_space = |c| matches!(plain_char(c), Some(' ' | '_'));
        let text = self.rest.trim_start_matches(|c| is_space(c) || plain_char(c).is_none());
        let end = text.find(|c| is_space(c) || c == ';' || c == ',').unwrap_or(text.len());
        (text[..end].chars().filter_map(plain_char).collect(), &text[end..])
    }

    /// Moves past the next word if `read` makes sense of it.
    fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let (word, rest) = self.peek();
        let value = Some(word.as_str()).filter(|word| !word.is_empty()).and_then(read)?;
        self.rest = rest;
        Some(value)
    }

    /// The first field, which a line break or a typist may have parted at its slashes.
    fn board(&mut self) -> String {
        let mut board = String::new();
        while let Some(part) = self.take(|word| {
            let is_open = board.ends_with('/') && board.matches('/').count() < 8;
            let goes_on = board.is_empty() || is_open || word.starts_with('/');
            goes_on.then(|| word.replace("\\/", "/").replace('\\', "/"))
        }) {
            board += &part;
        }
        board
    }

    fn unexpected(&self, expected: &str) -> FenError {
        FenError::Syntax(format!("`{}` is not {expected}", excerpt(&self.peek().0)))
    }

    fn leftover(&self) -> FenError {
        if self.peek().0 == "moves" {
            return FenError::Syntax("moves follow the position: give them apart from it".into());
        }
        self.unexpected(
            "what a FEN has there: after the side to move come castling rights, an en passant \
             square and two counters, as in `w KQkq - 0 1`",
        )
    }
}

fn read_board(text: &str) -> Result<[Option<Piece>; 64], FenError> {
    let refuse = |reason| Err(FenError::Syntax(reason));
    if text.contains(['[', '~']) {
        return refuse("pieces in hand belong to crazyhouse, which is not standard chess".into());
    }
    let rows: Vec<_> = text.strip_suffix('/').unwrap_or(text).split('/').collect();
    if rows.len() != 8 {
        return refuse(format!("the board has {} ranks, and needs 8", rows.len()));
    }
    let mut board = [None; 64];
    for ((row, squares), rank) in rows.iter().zip(board.chunks_mut(8).rev()).zip((1..=8).rev()) {
        let mut count = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                count += gap as usize;
                continue;
            }
            let Some(piece) = Piece::from_letter(english(letter)) else {
                return refuse(format!(
                    "`{letter}` on rank {rank} is not a piece: a FEN has KQRBNP for White and \
                     kqrbnp for Black, in every language"
                ));
            };
            if let Some(square) = squares.get_mut(count) {
                *square = Some(piece);
            }
            count += 1;
        }
        if count != 8 {
            return refuse(format!("rank {rank} has {count} squares, and needs 8"));
        }
    }
    Ok(board)
}

/// The letter of a figurine; any other character stays.
fn english(c: char) -> char {
    let mut figurines = ('♔'..='♟').zip("KQRBNPkqrbnp".chars());
    figurines.find(|&(figurine, _)| figurine == c).map_or(c, |(_, letter)| letter)
}

fn read_turn(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    }
}

/// A missing counter is 0, which as a move number means 1.
fn read_counter(name: &str, word: Option<String>) -> Result<u32, FenError> {
    let Some(word) = word else { return Ok(0) };
    word.parse().map_err(|_| {
        let fault = if word.starts_with('-') { "negative" } else { "not a number below 2^32" };
        FenError::Syntax(format!("the {name}, {}, is {fault}", excerpt(&word)))
    })
}
