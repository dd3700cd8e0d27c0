//! Which m,n,k game is played: the board, the length of a line, and whether a longer one counts.

use std::fmt;
use std::str::FromStr;

use plyworks_grid::Size;

/// A board, and the line that wins on it. Written `15,15,5`, or `15,15,5,exact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    k: u32,
    is_exact: bool,
}

/// Why there is no such m,n,k game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not three numbers.
    #[error("`{0}` is not WIDTH,HEIGHT,K, such as 4,4,3 or 15,15,5,exact")]
    NotRules(String),
    /// A side is 0, or beyond [`Rules::MAX_SIDE`].
    #[error("each side of the board must be from 1 to {}", Rules::MAX_SIDE)]
    Side,
    /// `k` is 0.
    #[error("K, the length of a winning line, must be at least 1")]
    NoLength,
}

impl Rules {
    /// The most squares along a side. A row of marks then fits one word.
    pub const MAX_SIDE: u32 = u32::BITS;

    /// Three in a row on 3×3.
    pub const TIC_TAC_TOE: Self = Self { size: Size::new(3, 3).unwrap(), k: 3, is_exact: false };

    /// Five or more in a row on 15×15.
    pub const GOMOKU: Self = Self { size: Size::new(15, 15).unwrap(), k: 5, is_exact: false };

    /// `k` or more in a row win ("freestyle"). If no such line fits the board, every game is drawn.
    pub fn new(size: Size, k: u32) -> Result<Self, RulesError> {
        if size.width().max(size.height()) > Self::MAX_SIDE {
            Err(RulesError::Side)
        } else if k == 0 {
            Err(RulesError::NoLength)
        } else {
            Ok(Self { size, k, is_exact: false })
        }
    }

    /// The same game, in which a line longer than `k` does not win, or does.
    #[must_use]
    pub const fn with_exact(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// The board.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The length of a winning line.
    #[inline]
    pub const fn k(self) -> u32 {
        self.k
    }

    /// Whether only a line of exactly `k` wins. A longer one is then allowed, and worth nothing.
    #[inline]
    pub const fn is_exact(self) -> bool {
        self.is_exact
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let not_rules = || RulesError::NotRules(text.chars().take(40).collect());
        let words: Vec<_> = text.split([',', '×']).map(str::trim).collect();
        let (numbers, is_exact) = match words.split_last() {
            Some((last, numbers)) if last.eq_ignore_ascii_case("exact") => (numbers, true),
            _ => (&words[..], false),
        };
        let numbers = numbers.iter().flat_map(|word| word.split(['x', 'X']));
        let numbers: Option<Vec<_>> = numbers.map(read_number).collect();
        let Some(&[width, height, k]) = numbers.as_deref() else { return Err(not_rules()) };
        Ok(Self::new(Size::new(width, height).ok_or(RulesError::Side)?, k)?.with_exact(is_exact))
    }
}

/// A number too large to hold is as good as the largest.
fn read_number(text: &str) -> Option<u32> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.is_exact { ",exact" } else { "" };
        write!(f, "{},{},{}{suffix}", self.size.width(), self.size.height(), self.k)
    }
}
