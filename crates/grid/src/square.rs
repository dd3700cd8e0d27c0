//! A square, and its name in the manner of chess.

use std::fmt;

const LETTERS: u32 = 26;

/// A square, counted from 0 at the bottom left. It is shown as `a1`; after `z` comes `aa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From the left.
    pub column: u32,
    /// From the bottom.
    pub row: u32,
}

/// Where `ROW,COLUMN` starts counting. Mathematicians and programmers differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The top left square is `0,0`.
    Zero = 0,
    /// The top left square is `1,1`.
    #[default]
    One = 1,
}

/// The letters of a column counted from 0: `a` to `z`, then `aa`.
pub fn column_name(column: u32) -> String {
    let last = char::from(b'a' + (column % LETTERS) as u8);
    match column / LETTERS {
        0 => last.into(),
        higher => format!("{}{last}", column_name(higher - 1)),
    }
}

impl Square {
    /// Reads a name such as `b3` or `AA10`, whatever the board.
    pub fn from_name(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let column = letters.bytes().try_fold(0_u32, |column, letter| {
            let digit = u32::from(letter.to_ascii_lowercase() - b'a') + 1;
            column.checked_mul(LETTERS)?.checked_add(digit)
        })?;
        let row: u32 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self { column: column.checked_sub(1)?, row: row.checked_sub(1)? })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", column_name(self.column), u64::from(self.row) + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        for (column, name) in [(0, "a1"), (25, "z1"), (26, "aa1"), (701, "zz1"), (16_383, "xfd1")] {
            let square = Square { column, row: 0 };
            assert_eq!(square.to_string(), name);
            assert_eq!(Square::from_name(&name.to_uppercase()), Some(square));
        }
    }

    #[test]
    fn other_texts_are_not_names() {
        for text in ["", "a", "1", "a0", "a+1", "a1b", "é1", "zzzzzzzzzz1", "a99999999999"] {
            assert_eq!(Square::from_name(text), None, "{text}");
        }
    }
}
