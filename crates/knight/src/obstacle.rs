//! Why there is no tour, in a sentence that a student can follow.

use std::fmt;

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use crate::jump::is_dark;

/// A proof that a puzzle has no solution. It is shown as a sentence without its full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle(pub(crate) Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    OneWide,
    TwoWide,
    FourWideClosed,
    FourWideInnerEnd(Square),
    Cramped(Size),
    CrampedClosed(Size),
    CrampedEnd(Size, Square),
    UnevenForClosed(Colours),
    Uneven(Colours),
    EndOnRarerColour(Colours, Square),
    EndsOnOneColour(Square, Square),
    TooFewToClose,
    EndFarFromStart(Square, Square),
    EndTooSoon(Square),
    CutOff { square: Square, from: Square },
    DeadEnds { squares: Vec<Square>, free_ends: usize },
    Crowded { square: Square, by: Vec<Square> },
    GivenDeadEnds { squares: Vec<Square>, then: Box<Obstacle> },
    Exhausted,
}

/// How many squares a board has of each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours {
    pub dark: u64,
    pub light: u64,
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { dark, light } = self;
        write!(f, "every jump changes colour, and the squares are {dark} dark and {light} light")
    }
}

const DEAD_END: &str = "a square with only one way in has to be an end of the tour";
const FOUR_WIDE: &str = "on a board 4 squares wide, half the squares lie along the two long edges, \
    and each jump from them lands on the inner half";

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = |square: &Square| if is_dark(*square) { "dark" } else { "light" };
        let tried = "trying every path shows that";
        f.write_str(&match &self.0 {
            Reason::OneWide => "on a board 1 square wide the knight cannot jump at all".into(),
            Reason::TwoWide => "on a board 2 squares wide each jump goes two squares along it, so \
                the knight never reaches the square next to its start"
                .into(),
            Reason::FourWideClosed => format!(
                "{FOUR_WIDE}. A closed tour would have to visit the halves in turn; as it also \
                 changes colour at each jump, it would meet edge squares of one colour only"
            ),
            Reason::FourWideInnerEnd(square) => format!(
                "{FOUR_WIDE}. A tour with an end on the inner square {square} would have to visit \
                 the halves in turn; as it also changes colour at each jump, it would meet edge \
                 squares of one colour only"
            ),
            Reason::Cramped(size) => format!("{size} is too cramped: {tried} each gets stuck"),
            Reason::CrampedClosed(size) => format!("{size} is too cramped: {tried} none closes"),
            Reason::CrampedEnd(size, square) => {
                format!("{size} is too cramped: {tried} no tour starts or ends on {square}")
            }
            Reason::UnevenForClosed(colours) => {
                format!("{colours}, but a closed tour has as many of one as of the other")
            }
            Reason::Uneven(colours) => {
                format!("{colours}, but in a tour the two numbers differ by one at most")
            }
            Reason::EndOnRarerColour(colours, square) => format!(
                "{colours}, so a tour starts and ends on the commoner colour, but {square} is {}",
                colour(square)
            ),
            Reason::EndsOnOneColour(start, end) => format!(
                "every jump changes colour, so a tour of an even number of squares has one end on \
                 each, but {start} and {end} are both {}",
                colour(start)
            ),
            Reason::TooFewToClose => "a closed tour needs at least four squares".into(),
            Reason::EndFarFromStart(start, end) => {
                format!(
                    "a closed tour ends a jump from its start, and {end} is no jump from {start}"
                )
            }
            Reason::EndTooSoon(end) => {
                format!("{end} is to come last, but is visited while other squares remain")
            }
            Reason::CutOff { square, from } => {
                format!("{square} is cut off: no jumps over free squares lead there from {from}")
            }
            Reason::DeadEnds { squares, free_ends } => format!(
                "{DEAD_END}; that holds for {}, and the tour has {} to spare",
                listed(squares),
                ["no end", "only one end", "only two ends"][*free_ends]
            ),
            Reason::Crowded { square, by } => format!(
                "{} have so few neighbours that each needs a jump to or from {square}, which has \
                 not that many to give",
                listed(by)
            ),
            Reason::GivenDeadEnds { squares, then } => {
                format!("{DEAD_END}; that holds for {}. Now {then}", listed(squares))
            }
            Reason::Exhausted => format!("{tried} each one fails"),
        })
    }
}

/// `a1, b2 and c3`.
fn listed(squares: &[Square]) -> String {
    match squares {
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {last}", others.iter().join(", "))
        }
        _ => squares.iter().join(""),
    }
}
