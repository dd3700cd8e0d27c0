//! What a mark on an empty square would make on all four lines through it.

use std::sync::LazyLock;

use super::shape::Shape;
use super::weights;

/// The four shapes, in four bits each. A square that is taken has four dead ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn new(shapes: [Shape; 4]) -> Self {
        (0..4).fold(Self::default(), |crossing, line| crossing.with(line, shapes[line]))
    }

    #[inline]
    pub fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }

    #[inline]
    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(self.0 >> shift & 0xf)])
    }
}

/// How hard a mark would press the opponent, from the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It builds on nothing.
    #[default]
    Idle,
    Quiet,
    OpenThree,
    DoubleThree,
    /// A four that leads to nothing more on another line.
    BareFour,
    /// A four with enough on another line for further fours to follow.
    LinkedFour,
    FourThree,
    /// Two ways to make five: an open four, or two fours.
    DoubleFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    fn of(mut shapes: [Shape; 4]) -> Self {
        use Shape::*;
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::DoubleFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, OpenTwo | WideTwo | Three) => Self::LinkedFour,
            (Four, _) => Self::BareFour,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, _) => Self::OpenThree,
            (Three | WideTwo | OpenTwo, _) | (Two, Two) => Self::Quiet,
            _ => Self::Idle,
        }
    }
}

/// All that follows from a crossing. The pairs are for when it is the owner's turn, and when not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// Its part in the evaluation.
    pub worth: [i16; 2],
    /// How urgent it is to take the square: to build, and to block.
    pub urgency: [i16; 2],
    pub threat: Threat,
}

/// The prospect of every crossing.
pub struct Prospects(Box<[Prospect; 1 << 16]>);

impl Prospects {
    pub fn shared() -> &'static Self {
        static PROSPECTS: LazyLock<Prospects> = LazyLock::new(Prospects::new);
        &PROSPECTS
    }

    fn new() -> Self {
        let table = vec![Prospect::default(); 1 << 16].try_into();
        let mut table: Box<[_; _]> = table.expect("the lengths agree");
        let all = Shape::ALL;
        for (a, b, c, d) in itertools::iproduct!(all, all, all, all) {
            let shapes = [a, b, c, d];
            table[usize::from(Crossing::new(shapes).0)] = Prospect {
                worth: weights::sum(weights::worth(), shapes),
                urgency: weights::sum(weights::urgency(), shapes),
                threat: Threat::of(shapes),
            };
        }
        Self(table)
    }

    #[inline]
    pub fn of(&self, crossing: Crossing) -> &Prospect {
        &self.0[usize::from(crossing.0)]
    }
}
