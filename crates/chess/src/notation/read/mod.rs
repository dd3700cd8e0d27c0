//! The one reader of moves, for files, the command line and the keyboard.
//!
//! A text is first taken apart without a board (`spelling`). What it says is a `pattern`, which the
//! legal moves are held against. Unless exactly one fits, the failure is put into the words of the
//! rules (`explain`), and the nearest legal moves are found (`suggest`).

mod bad_move;
mod clean;
mod explain;
mod pattern;
mod spelling;
mod suggest;

use itertools::Itertools;
use plyworks_search::MoveError;

use bad_move::Advice;
pub use bad_move::BadMove;
use pattern::Pattern;
use spelling::Spelling;

use super::{Letters, plain_char, uci};
use crate::{Move, Position, Role};

/// The legal move that `text` names, in any spelling that a [`MoveReader`] knows, with English
/// letters. A null move is not a legal move.
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    MoveReader::new(Letters::English).read(position, text).map_err(MoveError::new)
}

/// The legal move that UCI writes as `text`, and no other spelling: programs get no benefit of the
/// doubt. Castling may always be written as king takes rook.
pub fn read_uci(position: &Position, text: &str) -> Option<Move> {
    let mv = Pattern::of_uci(text)?.moves(position).next()?;
    // In Chess960 a king's leap is not how UCI castles.
    (!position.is_chess960() || uci(position, mv) == text).then_some(mv)
}

/// Whether a word has the shape of a move in some language, legal or not. It tells a game from the
/// prose around it, so a word without a square, such as `de` for dxe5, does not count.
pub fn looks_like_move(word: &str) -> bool {
    Letters::ALL.iter().any(|&letters| match Spelling::of(word, letters) {
        Some(Spelling::Castle(_)) => true,
        Some(Spelling::Step(readings)) => readings.iter().any(|pattern| !pattern.to.several()),
        Some(Spelling::Null) | None => false,
    })
}

/// Reads the moves of one game.
///
/// | Kind | Spellings |
/// |---|---|
/// | a move | `Nf3` `Ngf3` `Ng1-f3` `g1f3` `♘f3` `nf3` `NF3`, with or without `+`, `#`, `!`, `?` |
/// | a capture | `exd5` `ed5` `e:d5` `ed5:` `e4×d5` `exd` `ed` `Bb5xNc6` |
/// | en passant | `exd6` `exd6 e.p.` `exd6ep` `exd6 (e.p.)` |
/// | a promotion | `e8=Q` `e8Q` `e8(Q)` `e8/Q` `e8♕` `e7e8q` |
/// | castling | `O-O` `0-0` `o–o` `OO` `e1g1` `e1h1` |
/// | a null move | `--` `Z0` `0000` `@@@@` `null` `pass` |
///
/// `bxc3` is a pawn's move wherever a pawn can make it, as the standard has it. But the reader
/// remembers how the pieces were written so far: if only in lower case, and a bishop can capture
/// there too, it is ambiguous. So is the short `bc3`, until a piece has been written as a capital.
#[derive(Clone, Debug, Default)]
pub struct MoveReader {
    letters: Letters,
    has_seen_capitals: bool,
    has_seen_small_letters: bool,
}

impl MoveReader {
    /// A reader of one language's piece letters.
    pub fn new(letters: Letters) -> Self {
        Self { letters, ..Self::default() }
    }

    /// The legal move that `text` names.
    pub fn read(&mut self, position: &Position, text: &str) -> Result<Move, BadMove> {
        let (letters, reason) = (self.letters, "a player has to move, and cannot pass");
        self.read_or_pass(position, text)?.ok_or_else(|| {
            BadMove::new(position, text, letters, reason.into(), Advice::Only(Vec::new()))
        })
    }

    /// The same, or `None` for a null move, with which analysis shows a threat.
    #[inline(always)]
    pub fn read_or_pass(
        &mut self,
        position: &Position,
        text: &str,
    ) -> Result<Option<Move>, BadMove> {
        // Nearly every move is clean SAN, which needs none of the care below.
        if !self.has_seen_small_letters
            && let Some((mv, role)) = clean::only_move(position, text, self.letters)
        {
            self.has_seen_capitals |= role != Role::Pawn;
            return Ok(Some(mv));
        }
        self.read_any_spelling(position, text)
    }

    fn read_any_spelling(
        &mut self,
        position: &Position,
        text: &str,
    ) -> Result<Option<Move>, BadMove> {
        if let Some(mv) = read_uci(position, text) {
            return Ok(Some(mv));
        }
        let (reason, advice) = match Spelling::of(text, self.letters) {
            None => (explain::unreadable(text, self.letters), Advice::Near(None)),
            Some(Spelling::Null) if !position.in_check() => return Ok(None),
            Some(Spelling::Null) => {
                (format!("{} is in check, and cannot pass", position.turn()), Advice::Near(None))
            }
            Some(Spelling::Castle(wing)) => match pattern::castle(position, wing) {
                Some(mv) => return Ok(Some(mv)),
                None => (explain::castling(position, wing), Advice::Near(None)),
            },
            Some(Spelling::Step(readings)) => match self.fitting(position, text, &readings)[..] {
                [] => {
                    let meant = explain::likeliest(position, &readings);
                    (explain::illegal(position, meant), Advice::Near(Some(*meant)))
                }
                [_] if self.may_be_russian_knight(position, text) => {
                    let reason = "its К is Cyrillic, and in Russian that is the knight";
                    (reason.into(), Advice::Near(None))
                }
                [mv] => {
                    self.remember_case(position, text, mv);
                    return Ok(Some(mv));
                }
                ref several => {
                    (explain::ambiguous(position, several), Advice::AllOf(several.into()))
                }
            },
        };
        Err(BadMove::new(position, text, self.letters, reason, advice))
    }

    /// The legal moves that `text` may mean.
    fn fitting(&self, position: &Position, text: &str, readings: &[Pattern]) -> Vec<Move> {
        let mut moves = Vec::new();
        for reading in readings {
            moves.extend(reading.moves(position));
            if !moves.is_empty() && self.takes_as_file(text) {
                break;
            }
        }
        moves
    }

    /// Whether a small first letter is a pawn's file wherever that gives a legal move: in a game
    /// whose pieces are capitals, and before any piece has moved, in the standard form `bxc3`.
    fn takes_as_file(&self, text: &str) -> bool {
        match text.trim_start().chars().filter_map(plain_char).next_tuple() {
            Some(('a'..='h', _)) if self.has_seen_capitals => true,
            Some(('a'..='h', 'x' | ':')) => !self.has_seen_small_letters,
            _ => false,
        }
    }

    /// A Cyrillic К passes for the king's K, unless the knight could be meant.
    fn may_be_russian_knight(&self, position: &Position, text: &str) -> bool {
        self.letters != Letters::Russian
            && text.trim_start().starts_with(['К', 'к'])
            && Self::new(Letters::Russian).read(position, text).is_ok()
    }

    fn remember_case(&mut self, position: &Position, text: &str, mv: Move) {
        let is_piece = position.role_on(mv.from()) != Some(Role::Pawn);
        if let Some((first, second)) = text.trim_start().chars().next_tuple()
            && is_piece
            && !second.is_ascii_digit()
        {
            self.has_seen_capitals |= first.is_uppercase();
            self.has_seen_small_letters |= first.is_lowercase();
        }
    }
}
