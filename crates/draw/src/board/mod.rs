//! A board with things standing on it, for any game, in the terminal and as SVG.
//!
//! ```
//! use plyworks_draw::board::{Board, Figure, Mark, Surface, TextStyle};
//! use plyworks_grid::{Size, Square};
//! use plyworks_search::Player;
//!
//! let mut board = Board::new(Size::new(3, 2).unwrap(), Surface::Ruled);
//! board.put(Square { column: 0, row: 1 }, Figure::Cross, Player::First);
//! board.put(Square { column: 1, row: 0 }, Figure::Nought, Player::Second);
//! board.mark(Square { column: 1, row: 0 }, Mark::LastMove);
//! let lines = [
//!     "2  X |   |   ",
//!     "  ---+---+---",
//!     "1    |[O]|   ",
//!     "   a   b   c ",
//! ];
//! assert_eq!(board.text(TextStyle::new().ascii(true)), lines.join("\n"));
//! ```

mod figure;
mod live;
mod palette;
mod picture;
mod pits;
mod text;
mod tiles;

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_grid::{Size, Square, column_name};
use plyworks_search::Player;

use crate::escape;

pub use figure::{Figure, Pieces};
#[doc(hidden)]
pub use live::{Cell, Live};
pub use palette::Palette;
pub use text::TextStyle;

/// What to draw: a surface, the figures on it and the squares that are marked.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    surface: Surface,
    palette: Palette,
    is_flipped: bool,
    figures: BTreeMap<Square, (Figure, Player)>,
    marks: BTreeMap<Square, Mark>,
    names: BTreeMap<Square, String>,
}

/// What an empty board looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// Light and dark squares, with `a1` dark.
    Checkered,
    /// Squares of one colour.
    Ruled,
    /// An upright frame that discs drop into. Its columns are numbered, and its rows have no names.
    Slots,
    /// Lines, with stones on their crossings.
    Lined,
    /// Two rows of pits between two stores, as in Kalah. The stores are the bottom right square and
    /// the top left one, and the other two corners are not used.
    Pits,
    /// Green cloth, as in Othello. Its rows are numbered from the top, so `a1` names the top left.
    Baize,
    /// A frame without coordinates, in which each label is on a tile that slides.
    Tiles,
}

/// Why a square stands out. Where two marks meet, the one listed later shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// The last move began or ended here. Without colour: `[N]`.
    LastMove,
    /// The figure whose moves are shown: `<N>`.
    Chosen,
    /// The chosen figure may go here: `*`, or `(n)` where it captures.
    Target,
    /// Part of a winning line: `=X=`.
    Winning,
    /// The figure is in check: `!K!`.
    Check,
}

impl Board {
    /// An empty board, with `a1` at the bottom left.
    pub fn new(size: Size, surface: Surface) -> Self {
        let (figures, marks, names) = Default::default();
        Self {
            size,
            surface,
            palette: Palette::default(),
            is_flipped: false,
            figures,
            marks,
            names,
        }
    }

    /// A board from its rows, the top one first; `None` unless they make a rectangle.
    ///
    /// `.` is an empty square, `x` the first player's cross and `o` the second's nought. The letters
    /// of chessmen are drawn as such, and other characters as they are. Capitals are the first
    /// player's.
    pub fn from_rows(rows: &[String]) -> Option<Self> {
        let width = rows.iter().map(|row| row.chars().count()).all_equal_value().ok()?;
        let size = Size::new(width.try_into().ok()?, rows.len().try_into().ok()?)?;
        let mut board = Self::new(size, Surface::Ruled);
        for (row, letters) in (0..).zip(rows.iter().rev()) {
            for (column, letter) in (0..).zip(letters.chars()) {
                board
                    .figures
                    .extend(Figure::of(letter).map(|figure| (Square { column, row }, figure)));
            }
        }
        Some(board)
    }

    /// Turns the board round if `is_flipped`, as the second player sees it.
    pub fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
    }

    /// Chooses the colours of the squares.
    pub fn palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// Stands one of `owner`'s figures on a square.
    pub fn put(&mut self, square: Square, figure: Figure, owner: Player) {
        self.figures.insert(square, (figure, owner));
    }

    /// Gives a square a name of its own, such as its number at checkers. A board with such names
    /// shows them in place of its coordinates.
    pub fn name(&mut self, square: Square, name: impl ToString) {
        self.names.insert(square, escape::terminal(&name.to_string()).replace('\n', " "));
    }

    /// What a square is called. On a board with names, the other squares have none.
    #[doc(hidden)]
    pub fn name_of(&self, square: Square) -> Option<String> {
        if self.names.is_empty() {
            Some(Square { row: self.row_number(square.row), ..square }.to_string())
        } else {
            self.names.get(&square).cloned()
        }
    }

    /// The square of that name, in capitals or not.
    #[doc(hidden)]
    pub fn square_named(&self, name: &str) -> Option<Square> {
        let is_named =
            |&at: &Square| self.name_of(at).is_some_and(|own| own.eq_ignore_ascii_case(name));
        self.size.squares().find(is_named)
    }

    /// Makes a square stand out.
    pub fn mark(&mut self, square: Square, mark: Mark) {
        let shown = self.marks.entry(square).or_insert(mark);
        *shown = mark.max(*shown);
    }

    /// Whether any square has this mark.
    #[doc(hidden)]
    pub fn has_mark(&self, mark: Mark) -> bool {
        self.marks.values().any(|&shown| shown == mark)
    }

    /// Marks as the last move each square whose figure is not the one on `earlier`.
    pub fn mark_changes_since(&mut self, earlier: &Self) {
        for square in self.size.squares() {
            if self.figures.get(&square) != earlier.figures.get(&square) {
                self.mark(square, Mark::LastMove);
            }
        }
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What it looks like when empty.
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// Whose figure stands on a square.
    pub fn owner(&self, square: Square) -> Option<Player> {
        self.figures.get(&square).map(|&(_, owner)| owner)
    }

    /// Each square that has a figure, with the figure and its owner.
    pub fn figures(&self) -> impl Iterator<Item = (Square, &(Figure, Player))> {
        self.figures.iter().map(|(&square, standing)| (square, standing))
    }

    /// The rows from the top, with each figure's letters, and `.` for an empty square.
    pub fn letter_rows(&self) -> Vec<String> {
        let letters = |square| match self.figures.get(&square) {
            Some((figure, owner)) => figure.letters(*owner),
            None => ".".into(),
        };
        let row =
            |row| (0..self.size.width()).map(|column| letters(Square { column, row })).collect();
        (0..self.size.height()).rev().map(row).collect()
    }

    /// The same board with no figure and no mark.
    #[doc(hidden)]
    pub fn emptied(self) -> Self {
        Self { figures: BTreeMap::new(), marks: BTreeMap::new(), ..self }
    }

    /// The rows as they are drawn, from the top.
    fn rows(&self) -> impl DoubleEndedIterator<Item = u32> {
        let last = self.size.height() - 1;
        (0..=last).map(move |down| if self.is_flipped { down } else { last - down })
    }

    /// The columns as they are drawn, from the left.
    fn columns(&self) -> impl DoubleEndedIterator<Item = u32> {
        let last = self.size.width() - 1;
        (0..=last).map(move |across| if self.is_flipped { last - across } else { across })
    }

    /// A row's place among the labels, from 0.
    fn row_number(&self, row: u32) -> u32 {
        let from_the_top = (self.size.height() - 1).saturating_sub(row);
        if self.surface == Surface::Baize { from_the_top } else { row }
    }

    fn row_label(&self, row: u32) -> String {
        if self.surface == Surface::Slots {
            String::new()
        } else {
            (self.row_number(row) + 1).to_string()
        }
    }

    fn column_label(&self, column: u32) -> String {
        if self.surface == Surface::Slots { (column + 1).to_string() } else { column_name(column) }
    }

    fn is_dark(&self, square: Square) -> bool {
        match self.surface {
            Surface::Checkered => square.column % 2 == square.row % 2,
            Surface::Tiles => !self.figures.contains_key(&square),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corner() -> Board {
        let at = |name| Square::from_name(name).unwrap();
        let mut board = Board::new(Size::new(3, 2).unwrap(), Surface::Checkered);
        board.put(at("a1"), Figure::King, Player::First);
        board.put(at("b2"), Figure::Queen, Player::Second);
        board.mark(at("a1"), Mark::Check);
        board.mark(at("a1"), Mark::Chosen);
        board.mark(at("b2"), Mark::Target);
        board.mark(at("c2"), Mark::LastMove);
        board
    }

    #[test]
    fn marks_show_without_colour_from_either_side() {
        let style = TextStyle::new().ascii(true);
        assert_eq!(corner().text(style), "2  . (q)[.]\n1 !K! .  . \n   a  b  c ");
        assert_eq!(corner().flipped(true).text(style), "1  .  . !K!\n2 [.](q) . \n   c  b  a ");
    }

    #[test]
    fn baize_has_a1_at_the_top() {
        let (mut board, at) =
            (Board::new(Size::new(2, 2).unwrap(), Surface::Baize), Square { column: 1, row: 1 });
        board.put(at, Figure::Disc, Player::First);
        assert_eq!(board.text(TextStyle::new().ascii(true)), "1  .  X \n2  .  . \n   a  b ");
        assert_eq!(board.square_named("b1"), Some(at));
    }

    #[test]
    fn ascii_holds_with_colour_too() {
        let text = corner().text(TextStyle::new().color(true).ascii(true));
        assert!(text.is_ascii() && text.contains("\x1b["));
    }

    #[test]
    fn columns_widen_for_long_labels() {
        let mut board = Board::new(Size::new(2, 1).unwrap(), Surface::Checkered);
        board.put(Square { column: 1, row: 0 }, Figure::Label("100".into()), Player::First);
        assert_eq!(board.text(TextStyle::new().ascii(true)), "1   .   100 \n    a    b  ");
    }

    #[test]
    fn names_stand_in_for_coordinates() {
        let mut board = Board::new(Size::new(4, 1).unwrap(), Surface::Checkered);
        let [first, last] = [0, 2].map(|column| Square { column, row: 0 });
        board.name(first, 9);
        board.name(last, 10);
        board.put(first, Figure::CrownedDisc, Player::Second);
        assert_eq!(board.text(TextStyle::new().ascii(true)), " 9 | OO      10     | 10");
        assert_eq!((board.square_named("10"), board.square_named("c1")), (Some(last), None));
        assert_eq!(corner().square_named("C1"), Some(last));
    }

    #[test]
    fn the_store_of_the_near_side_is_on_the_right() {
        let mut board = Board::new(Size::new(3, 2).unwrap(), Surface::Pits);
        for (column, row, count) in [(1, 0, 1), (2, 0, 20), (1, 1, 3), (0, 1, 40)] {
            board.put(Square { column, row }, Figure::Seeds(count), Player::First);
        }
        let counts = |board: Board| {
            let text = board.text(TextStyle::new().ascii(true));
            text.split(|c: char| !c.is_ascii_digit()).filter(|count| !count.is_empty()).join(" ")
        };
        assert_eq!(counts(board.clone()), "3 40 20 1");
        assert_eq!(counts(board.flipped(true)), "1 20 40 3");
    }

    #[test]
    fn labels_stay_text() {
        let mut board = corner();
        board.put(Square { column: 2, row: 0 }, Figure::Label("<\x1b".into()), Player::First);
        assert!(!board.text(TextStyle::new()).contains('\x1b'));
        assert!(board.svg("a & b").contains("&lt;\u{fffd}</text>"));
    }
}
