//! Boards and positions to start from, and the reasons why some cannot arise.

use plyworks_grid::{GridError, Mark, Size, Square};
use plyworks_search::Player;
use rustc_hash::FxHashSet;

use crate::ConnectFour;
use crate::bits::Bits;
use crate::layout::Layout;

/// A position counts as possible if this many steps back from it have not shown otherwise. No board
/// of 7 columns and 6 rows needs more.
const MOST_STEPS_BACK: usize = 1 << 20;

/// Why there is no such board, or no game can reach a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board does not fit 128 bits.
    #[error("a {0} board is too large: WIDTH x (HEIGHT + 1) may be at most 128, as in 11x10")]
    TooLarge(Size),
    /// The text is not a board of marks.
    #[error(transparent)]
    Text(#[from] GridError),
    /// A stone has an empty square below it.
    #[error(
        "the stone on {0} floats: the square below it is empty, with the rows read from the top"
    )]
    Floating(Square),
    /// The players cannot have taken turns.
    #[error("with {x} of X and {o} of O on the board, it cannot be {to_move}'s turn")]
    #[non_exhaustive]
    Counts {
        /// X's stones.
        x: u32,
        /// O's stones.
        o: u32,
        /// `X` or `O`.
        to_move: char,
    },
    /// Each player has a four.
    #[error("X and O both have four in a row, but the first four ends the game")]
    TwoWinners,
    /// A four was complete before the last stone.
    #[error("{0} has four in a row, and the game cannot have gone on after that")]
    PlayedOn(char),
    /// No order of alternating moves stacks the stones like this.
    #[error("the players cannot have stacked these stones by taking turns")]
    OutOfTurn,
}

impl ConnectFour {
    /// The empty board. Its width times one more than its height may be at most 128.
    pub fn new(size: Size) -> Result<Self, SetupError> {
        if size.area() + u64::from(size.width()) > u128::BITS.into() {
            return Err(SetupError::TooLarge(size));
        }
        Ok(Self { layout: Layout::new(size.width(), size.height()), ..Self::default() })
    }

    /// Reads the rows from the top, such as `..../..../.o../.xx.`. Unless `to_move` says otherwise,
    /// X has begun the game.
    pub fn read(size: Size, text: &str, to_move: Option<Player>) -> Result<Self, SetupError> {
        let empty = Self::new(size)?;
        let marks = size.read_marks(text)?;
        let [x, o] = [Mark::X, Mark::O].map(|wanted| {
            let squares = marks.iter().filter(|(_, mark)| *mark == wanted);
            squares.map(|&(square, _)| empty.bit(square)).sum::<u128>()
        });
        let floating = (x | o) & !((x | o).forth(1) | empty.layout.bottom);
        if let Some(square) = size.squares().find(|&square| (floating & empty.bit(square)).any()) {
            return Err(SetupError::Floating(square));
        }
        let usual = if x.count() == o.count() { Player::First } else { Player::Second };
        let to_move = to_move.unwrap_or(usual);
        let game = Self { own: [x, o][to_move.index()], occupied: x | o, to_move, ..empty };
        if !(game.own.count()..=game.own.count() + 1).contains(&game.other().count()) {
            return Err(SetupError::Counts {
                x: x.count(),
                o: o.count(),
                to_move: letter(to_move),
            });
        }
        game.check_history().map(|()| game)
    }

    fn check_history(&self) -> Result<(), SetupError> {
        let (layout, last_mover) = (&self.layout, self.other());
        match (layout.has_four(self.own), layout.has_four(last_mover)) {
            (true, true) => return Err(SetupError::TwoWinners),
            (true, false) => return Err(SetupError::PlayedOn(letter(self.to_move))),
            (false, true) if self.before_each_move(self.occupied).next().is_none() => {
                return Err(SetupError::PlayedOn(letter(!self.to_move)));
            }
            (false, _) => {}
        }
        let (mut seen, mut open) = (FxHashSet::default(), vec![self.occupied]);
        while let Some(occupied) = open.pop() {
            if !occupied.any() || seen.len() > MOST_STEPS_BACK {
                return Ok(());
            }
            open.extend(self.before_each_move(occupied).filter(|&before| seen.insert(before)));
        }
        Err(SetupError::OutOfTurn)
    }

    /// Of the stones on the board, those that can have been there one move before these were.
    fn before_each_move(&self, occupied: u128) -> impl Iterator<Item = u128> {
        let is_others_move = (self.occupied ^ occupied).count().is_multiple_of(2);
        let stones = occupied & if is_others_move { self.other() } else { self.own };
        let on_top = stones & !occupied.back(1);
        (0..self.layout.width)
            .map(move |column| on_top & self.layout.column(column))
            .filter(move |&last| last.any() && !self.layout.has_four(stones ^ last))
            .map(move |last| occupied ^ last)
    }
}

fn letter(player: Player) -> char {
    ['X', 'O'][player.index()]
}
