//! Symmetry: the board is turned until the kings stand in one of a few ways.
//!
//! ```text
//!   4  . . . K        Without pawns there are eight mirror images. White's king is brought into
//!   3  . . K K        this triangle, and if it is on the diagonal, Black's is brought to the
//!   2  . K K K        diagonal or below. That leaves 462 pairs of kings.
//!   1  K K K K
//!      a b c d        With pawns, only left and right can be swapped. That leaves 1,806.
//! ```
//!
//! With both kings on the diagonal, a position and its image across it keep a number each: *twins*.

use std::sync::LazyLock;

use plyworks_chess::Square;

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy)]
pub struct Symmetry {
    /// The bits of a square's number to invert: 7 swaps left and right, and 56 top and bottom.
    flips: u8,
    /// Whether files and ranks are then swapped.
    pub transposes: bool,
}

impl Symmetry {
    #[inline(always)]
    pub fn apply(self, square: Square) -> Square {
        let flipped = Square::from_index(square.index() ^ usize::from(self.flips));
        if self.transposes { Square::new(flipped.rank(), flipped.file()) } else { flipped }
    }

    /// This, and then the mirror on the diagonal.
    #[inline(always)]
    pub fn twin(self) -> Self {
        Self { transposes: !self.transposes, ..self }
    }

    /// The one that brings the kings to where the tables have them.
    fn for_kings([white, black]: [Square; 2], has_pawns: bool) -> Self {
        let sideways = if white.file() > 3 { 7 } else { 0 };
        let upside_down = if white.rank() > 3 && !has_pawns { 56 } else { 0 };
        let flip = Self { flips: sideways | upside_down, transposes: false };
        let [white, black] = [white, black].map(|king| flip.apply(king));
        let deciding = if is_on_diagonal(white) { black } else { white };
        Self { transposes: deciding.rank() > deciding.file() && !has_pawns, ..flip }
    }
}

/// How two kings are found in a table.
#[derive(Clone, Copy)]
pub struct KingPair {
    pub number: u16,
    pub symmetry: Symmetry,
    pub has_twins: bool,
}

/// The ways in which the kings stand in a table.
pub struct KingPairs {
    /// By number.
    pub squares: Vec<[Square; 2]>,
    /// By White's square and Black's.
    pairs: Box<[[Option<KingPair>; 64]; 64]>,
}

impl KingPairs {
    pub fn get(has_pawns: bool) -> &'static Self {
        static WITHOUT_PAWNS: LazyLock<KingPairs> = LazyLock::new(|| KingPairs::new(false));
        static WITH_PAWNS: LazyLock<KingPairs> = LazyLock::new(|| KingPairs::new(true));
        if has_pawns { &WITH_PAWNS } else { &WITHOUT_PAWNS }
    }

    fn new(has_pawns: bool) -> Self {
        let (mut squares, mut pairs) = (Vec::new(), Box::new([[None::<KingPair>; 64]; 64]));
        // Each pair is met after its image in the table, or is that image.
        for white in Square::all() {
            for black in Square::all().filter(|&black| white.distance(black) > 1) {
                let symmetry = Symmetry::for_kings([white, black], has_pawns);
                let image = [white, black].map(|king| symmetry.apply(king));
                let number = match pairs[image[0].index()][image[1].index()] {
                    Some(earlier) => earlier.number,
                    None => {
                        squares.push(image);
                        squares.len() as u16 - 1
                    }
                };
                let has_twins = !has_pawns && image.into_iter().all(is_on_diagonal);
                pairs[white.index()][black.index()] =
                    Some(KingPair { number, symmetry, has_twins });
            }
        }
        Self { squares, pairs }
    }

    /// `None` if the kings touch.
    #[inline(always)]
    pub fn find(&self, [white, black]: [Square; 2]) -> Option<KingPair> {
        self.pairs[white.index()][black.index()]
    }
}

fn is_on_diagonal(square: Square) -> bool {
    square.file() == square.rank()
}

#[test]
fn the_pairs_are_as_many_as_the_books_say() {
    assert_eq!([false, true].map(|pawns| KingPairs::get(pawns).squares.len()), [462, 1806]);
}
