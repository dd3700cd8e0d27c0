//! The 64 squares.

use std::fmt;
use std::str::FromStr;

use plyworks_text::excerpt;

use crate::Color;

/// A square, numbered along the ranks: a1 is 0, h1 is 7 and h8 is 63.
///
/// Files and ranks count from 0.
///
/// ```
/// # use plyworks_chess::Square;
/// let e4 = Square::new(4, 3);
/// assert_eq!((e4.index(), e4.to_string()), (28, "e4".into()));
/// assert_eq!("e4".parse(), Ok(e4));
/// assert!("e9".parse::<Square>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// Why a text is not the name of a [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a square: write a1 to h8")]
#[doc(alias = "ParseSquareError", alias = "SquareParseError")]
pub struct UnknownSquare(String);

impl Square {
    /// The square on a file and a rank, both below 8.
    ///
    /// # Panics
    ///
    /// If the file or the rank is not below 8, in a debug build.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 8 && rank < 8);
        Self::from_index((rank * 8 + file) as usize)
    }

    /// The square whose number is the lowest six bits of `index`.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8 % 64)
    }

    /// The square with a name from `a1` to `h8`.
    pub fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The square's number.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % 64
    }

    /// 0 for the a-file, up to 7.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// 0 for the first rank, up to 7.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.index() as u8 / 8
    }

    /// `a` to `h`.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// `1` to `8`.
    #[doc(hidden)]
    pub const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// The square so many files to the right and ranks up, if the board has one.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        match (self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks)) {
            (file @ 0..8, rank @ 0..8) => Some(Self::new(file, rank)),
            _ => None,
        }
    }

    /// The square whose number is greater by `step`, for steps known to stay on the board.
    #[inline]
    pub(crate) const fn plus(self, step: i8) -> Self {
        Self::from_index(self.0.wrapping_add_signed(step) as usize)
    }

    /// The square as `color` sees it: for Black, the ranks are reversed.
    #[inline]
    pub const fn relative_to(self, color: Color) -> Self {
        Self(self.0 ^ (56 * color as u8))
    }

    /// How many moves a king needs to reach `other` on an empty board.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl FromStr for Square {
    type Err = UnknownSquare;

    fn from_str(name: &str) -> Result<Self, UnknownSquare> {
        Self::from_name(name).ok_or_else(|| UnknownSquare(excerpt(name)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
