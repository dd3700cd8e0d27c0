//! What a mark on an empty square would make on one line.
//!
//! It is read off the open windows through the square that lack the fewest marks. Where two of them
//! lack the same squares but for one, filling the shared ones leaves two ways to win, and the
//! opponent can stop only one. Such a shape is *open*, and with two such pairs *wide*.
//!
//! ```text
//! o x x * . . .   Three        one window
//! . x . * x . o   OpenThree    two, which share the gap in the middle
//! . . x * x . .   WideThree    three
//! ```

use std::sync::OnceLock;

use crate::mnk::Rules;
use crate::mnk::line::Line;

/// A table for a reach of 6 would take 16 MiB, so longer lines are worked out each time.
const LONGEST_TABLED_REACH: u32 = 5;

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No window is open.
    Dead,
    /// Less than a one, in a game with long lines.
    Room,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 13] = {
        use Shape::*;
        [
            Dead, Room, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four,
            OpenFour, Five,
        ]
    };

    /// The shape that a mark at `bit` would make.
    pub fn of(line: Line, bit: u32, rules: Rules) -> Self {
        let line = Line { own: line.own | 1 << bit, empty: line.empty & !(1 << bit) };
        let gaps = || line.open_windows_at(bit, rules).map(|window| window & line.empty);
        let Some(lacking) = gaps().map(u32::count_ones).min() else { return Self::Dead };
        let best = || gaps().filter(|gaps| gaps.count_ones() == lacking);
        let pairs = best().zip(best().skip(1)).filter(|(a, b)| (a ^ b).count_ones() == 2).count();
        match (lacking, pairs) {
            (0, _) => Self::Five,
            (1, 0) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, _) => Self::WideTwo,
            (4, 0) => Self::One,
            (4, _) => Self::OpenOne,
            _ => Self::Room,
        }
    }
}

/// [`Shape::of`] for one game, by a look-up where lines are short enough.
#[derive(Clone, Copy)]
pub struct Shapes {
    rules: Rules,
    /// How many squares to each side can matter.
    reach: u32,
    /// By the own marks within reach, then the empty squares, each without the middle one.
    table: Option<&'static [Shape]>,
}

impl Shapes {
    pub fn new(rules: Rules) -> Self {
        type Tables = [[OnceLock<Vec<Shape>>; 2]; LONGEST_TABLED_REACH as usize + 1];
        static TABLES: Tables = [const { [const { OnceLock::new() }; 2] }; _];

        let reach = (rules.k() - u32::from(!rules.is_exact())).min(Rules::MAX_SIDE - 1);
        let table = TABLES.get(reach as usize).map(|tables| {
            &tables[usize::from(rules.is_exact())].get_or_init(|| tabulate(rules, reach))[..]
        });
        Self { rules, reach, table }
    }

    /// The squares whose shapes a mark at `bit` can change.
    #[inline]
    pub fn around(&self, bit: u32) -> u32 {
        let span = (2_u64 << (2 * self.reach)) - 1;
        (u128::from(span) << bit >> self.reach) as u32
    }

    #[inline(always)]
    pub fn at(&self, line: Line, bit: u32) -> Shape {
        let Some(table) = self.table else { return Shape::of(line, bit, self.rules) };
        let side = (1 << self.reach) - 1;
        let near = |squares: u32| {
            let squares = u64::from(squares) << self.reach >> bit;
            (squares & side | squares >> 1 & side << self.reach) as usize
        };
        table[near(line.own) << (2 * self.reach) | near(line.empty)]
    }
}

fn tabulate(rules: Rules, reach: u32) -> Vec<Shape> {
    let side = (1 << reach) - 1;
    let with_middle = |squares: u32| squares & side | (squares & !side) << 1;
    let mut table = vec![Shape::Dead; 1 << (4 * reach)];
    for own in 0..1 << (2 * reach) {
        for empty in (0..1 << (2 * reach)).filter(|empty| empty & own == 0) {
            let line = Line { own: with_middle(own), empty: with_middle(empty) };
            table[(own << (2 * reach) | empty) as usize] = Shape::of(line, reach, rules);
        }
    }
    table
}
