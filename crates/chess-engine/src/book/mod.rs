//! Opening books: Polyglot files, and a few main lines of our own.

mod numbers;
mod polyglot;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use plyworks_chess::{Chess, Move};
use plyworks_search::sort::InOrder;
use plyworks_search::{Game, Notation};

/// Key, move, weight and four bytes that are not used, all with the highest byte first.
const ENTRY_BYTES: usize = 16;
const LARGEST_FILE: u64 = 1 << 30;

/// Moves that are known to be playable, by position.
///
/// ```
/// # use plyworks_chess::Chess;
/// # use plyworks_chess_engine::Book;
/// # use plyworks_search::Notation;
/// let game = Chess::default();
/// let favourite = Book::main_lines().moves(&game)[0];
/// assert_eq!(game.move_name(favourite.mv), "e4");
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    /// Sorted by key.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    code: u16,
    weight: u16,
}

/// A move of a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// A legal move.
    pub mv: Move,
    /// How often it is chosen, next to the others. With 0, never.
    pub weight: u64,
}

/// Why a book cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It ends in the middle of an entry.
    #[error("not a Polyglot book, or cut short: its length is not a multiple of 16 bytes")]
    Length,
    /// The entry with this number (from 1) has a smaller key than the one before it.
    #[error("not a Polyglot book: entry {0} is out of order")]
    Order(u64),
    /// It is larger than 1 GiB.
    #[error("a book may take up to 1 GiB")]
    TooLarge,
}

impl Book {
    /// Forty main lines, so that casual games vary. A move weighs as many lines as play it.
    pub fn main_lines() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            let mut entries = Vec::new();
            for (_name, moves) in
                include_str!("main_lines.txt").lines().flat_map(|line| line.split_once(':'))
            {
                let mut game = Chess::default();
                for name in moves.split_whitespace() {
                    let mv = game.read_move(name).expect("the main lines are legal");
                    entries.push(Entry {
                        key: polyglot::key(&game),
                        code: polyglot::code(mv),
                        weight: 1,
                    });
                    game.play(mv);
                }
            }
            entries.sort_by_key(|entry| entry.key);
            Book { entries }
        });
        &BOOK
    }

    /// Reads a Polyglot file.
    pub fn open(path: &Path) -> Result<Self, BookError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > LARGEST_FILE {
            return Err(BookError::TooLarge);
        }
        Self::read(file)
    }

    /// Reads a book in the Polyglot format.
    pub fn read(input: impl Read) -> Result<Self, BookError> {
        let mut input = BufReader::new(input);
        let (mut entries, mut last_key, mut count) = (Vec::new(), 0, 0);
        while !input.fill_buf()?.is_empty() {
            let mut bytes = [0; ENTRY_BYTES];
            input.read_exact(&mut bytes).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => BookError::Length,
                _ => error.into(),
            })?;
            let bits = u128::from_be_bytes(bytes);
            let entry = Entry {
                key: (bits >> 64) as u64,
                code: (bits >> 48) as u16,
                weight: (bits >> 32) as u16,
            };
            count += 1;
            if entry.key < std::mem::replace(&mut last_key, entry.key) {
                return Err(BookError::Order(count));
            } else if count * ENTRY_BYTES as u64 > LARGEST_FILE {
                return Err(BookError::TooLarge);
            } else if entry.code != 0 {
                entries.push(entry);
            }
        }
        Ok(Self { entries })
    }

    /// The book's legal moves in this position, the weightiest first.
    pub fn moves(&self, game: &Chess) -> Vec<BookMove> {
        let key = polyglot::key(game);
        let from_here = &self.entries[self.entries.partition_point(|entry| entry.key < key)..];
        let here = &from_here[..from_here.partition_point(|entry| entry.key == key)];
        let in_book = |mv| {
            let entries = here.iter().filter(|entry| entry.code == polyglot::code(mv));
            Some(BookMove { mv, weight: entries.map(|entry| u64::from(entry.weight)).sum1()? })
        };
        let moves = game.position().legal_moves().into_iter().filter_map(in_book);
        moves.in_order_of(|known| std::cmp::Reverse(known.weight)).collect()
    }

    /// One of the moves, with odds by weight. The seed and the position decide which.
    pub fn choose(&self, game: &Chess, seed: u64) -> Option<Move> {
        let moves = self.moves(game);
        let total: u64 = moves.iter().map(|known| known.weight).sum();
        let mut random = fastrand::Rng::with_seed(seed ^ game.position().key());
        let ticket = random.u64(..).checked_rem(total)?;
        let mut passed = 0;
        moves.into_iter().find_map(|BookMove { mv, weight }| {
            passed += weight;
            (ticket < passed).then_some(mv)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u64 = 0x463b_9618_1691_fc9c;

    /// In octal, a move's digits are the rank and file of its origin, then of its target.
    fn file(entries: &[(u64, u16, u16)]) -> Vec<u8> {
        let bytes = |&(key, code, weight): &(u64, u16, u16)| {
            [&key.to_be_bytes()[..], &code.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
        };
        entries.iter().flat_map(bytes).collect()
    }

    #[test]
    fn moves_are_chosen_by_weight_and_illegal_ones_never() {
        let (e4, d4, a3, illegal) = (0o1434, 0o1333, 0o1020, 0o1454);
        let entries = [(START, d4, 1), (START, e4, 3), (START, a3, 0), (START, illegal, 50)];
        let book = Book::read(&file(&entries)[..]).unwrap();
        let game = Chess::default();
        let names = book.moves(&game).iter().map(|known| game.move_name(known.mv)).join(" ");
        assert_eq!(names, "e4 d4 a3");
        let chosen =
            (0..1000).map(|seed| game.move_name(book.choose(&game, seed).unwrap())).counts();
        assert!((700..800).contains(&chosen["e4"]) && chosen.len() == 2, "{chosen:?}");
    }

    #[test]
    fn other_files_are_refused() {
        let unsorted = file(&[(2, 1, 1), (1, 1, 1)]);
        assert!(matches!(Book::read(&unsorted[..]), Err(BookError::Order(2))));
        assert!(matches!(Book::read(&unsorted[..20]), Err(BookError::Length)));
    }
}
