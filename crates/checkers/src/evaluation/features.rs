//! What the full evaluation counts. Each side is looked at as if it were Black, moving down.

use plyworks_search::Player;

use crate::position::Position;
use crate::square::Direction::{self, DownLeft, DownRight, UpLeft, UpRight};
use crate::square::{BOARD, Square, row, squares_of};

/// The features besides the squares of men and kings.
#[derive(Clone, Copy)]
enum Term {
    Man,
    King,
    /// Having a king while the opponent has none.
    OnlyKing,
    /// The lead in pieces as a share of all that are left, which makes the leader trade.
    Share,
    /// How many steps the kings of the side with more pieces are from their nearest prey.
    Pursuit,
    /// Steps that put no piece where it can be taken, by men and by kings.
    SafeStep,
    SafeKingStep,
    /// One of these for having no such step, just one, or two.
    NoSafeStep,
    OneSafeStep,
    TwoSafeSteps,
    TrappedKing,
    /// A man that no piece can head off, and the rows that it has come.
    Runaway,
    RunawayRow,
    /// A man with a man behind it, with two side by side, and with two in a line.
    Backed,
    Wedge,
    Column,
    /// A man with no piece of its own side on any diagonal neighbour.
    Isolated,
    /// While the opponent has no king: men on the back row, and the pair on 1 and 3.
    Guard,
    Bridge,
    /// By how many men one wing outnumbers the other.
    Lopsided,
    /// For the mover only: the turn, a piece that can be taken, and "the move", which is having
    /// the opposition when the sides have equally many pieces.
    Turn,
    Threatened,
    Opposition,
}

const TERMS: [&str; 23] = [
    "man",
    "king",
    "only-king",
    "share",
    "pursuit",
    "safe-step",
    "safe-king-step",
    "no-safe-step",
    "one-safe-step",
    "two-safe-steps",
    "trapped-king",
    "runaway",
    "runaway-row",
    "backed",
    "wedge",
    "column",
    "isolated",
    "guard",
    "bridge",
    "lopsided",
    "turn",
    "threatened",
    "opposition",
];
const MAN_ON: usize = TERMS.len();
const KING_ON: usize = MAN_ON + 28;
/// How many there are.
pub const FEATURES: usize = KING_ON + 32;
/// The phase of the start.
pub const FULL_PHASE: i32 = 24;

const BRIDGE: u64 = 0b101;
/// The two squares of each row that are on White's left.
const LEFT_WING: u64 = 0b0011_0011 * (1 | 1 << 9 | 1 << 18 | 1 << 27);
const EVEN_ROWS: u64 = row(0) | row(2) | row(4) | row(6);

/// A feature's name in the file of weights.
pub fn name(feature: usize) -> String {
    match feature {
        ..MAN_ON => TERMS[feature].into(),
        MAN_ON..KING_ON => format!("man-on-{}", feature - MAN_ON + 1),
        _ => format!("king-on-{}", feature - KING_ON + 1),
    }
}

/// How much of the game is still ahead: the number of pieces.
#[inline(always)]
pub(super) fn phase(position: &Position) -> i32 {
    size(position.own | position.other)
}

/// Hands over each feature with a count: the mover's are positive, and the opponent's negative.
#[inline(always)]
pub(super) fn count(position: &Position, mut add: impl FnMut(usize, i32)) {
    let turned = position.turned();
    let (mover, other) = match position.to_move {
        Player::First => (*position, turned.passed()),
        Player::Second => (turned, position.passed()),
    };
    count_side(&mover, &mut add);
    count_side(&other, &mut |feature, count: i32| add(feature, -count));

    let (own, others) = (size(position.own), size(position.other));
    let has_opposition = own == others && size((mover.own | mover.other) & EVEN_ROWS) % 2 == 1;
    add(Term::Turn as usize, 1);
    add(Term::Share as usize, 12 * (own - others) / (own + others));
    add(Term::Threatened as usize, i32::from(other.jumpers() != 0));
    add(Term::Opposition as usize, i32::from(has_opposition) * 2 - i32::from(own == others));
}

/// For Black, who is to move in `side`.
#[inline(always)]
fn count_side(side: &Position, add: &mut impl FnMut(usize, i32)) {
    let (men, kings) = (side.own & !side.kings, side.own & side.kings);
    squares_of(men).for_each(|at| add(MAN_ON + at.index(), 1));
    squares_of(kings).for_each(|at| add(KING_ON + at.index(), 1));

    let mut add = |term: Term, count: i32| add(term as usize, count);
    add(Term::Man, size(men));
    add(Term::King, size(kings));
    count_formations(side.own, men, &mut add);
    count_mobility(side, &mut add);
    if side.other & side.kings == 0 {
        add(Term::OnlyKing, i32::from(kings != 0));
        add(Term::Guard, size(men & row(0)));
        add(Term::Bridge, i32::from(men & BRIDGE == BRIDGE));
    }
    for man in squares_of(men & runways(side.other)) {
        add(Term::Runaway, 1);
        add(Term::RunawayRow, man.row() as i32);
    }
    if size(side.own) > size(side.other) {
        let to_prey = |king: Square| squares_of(side.other).map(|prey| king.distance(prey)).min();
        add(Term::Pursuit, squares_of(kings).filter_map(to_prey).sum::<u32>() as i32);
    }
}

#[inline(always)]
fn count_formations(own: u64, men: u64, add: &mut impl FnMut(Term, i32)) {
    let (left, right) = (men & DownLeft.step(men), men & DownRight.step(men));
    add(Term::Backed, size(left | right));
    add(Term::Wedge, size(left & right));
    add(Term::Column, size(men & DownLeft.step(left)) + size(men & DownRight.step(right)));
    let beside = DownLeft.step(own) | DownRight.step(own) | UpLeft.step(own) | UpRight.step(own);
    add(Term::Isolated, size(men & !beside));
    add(Term::Lopsided, (size(men & LEFT_WING) - size(men & !LEFT_WING)).abs());
}

#[inline(always)]
fn count_mobility(side: &Position, add: &mut impl FnMut(Term, i32)) {
    let (opponent, empty) = (side.passed(), side.empty());
    let attacked = Direction::ALL.map(|way| way.step(opponent.movers(way)));
    let exposed = Direction::ALL.into_iter().zip(attacked);
    let exposed =
        exposed.fold(0, |all, (way, attacked)| all | attacked & way.opposite().step(empty));
    let (mut steps, mut king_steps, mut free) = (0, 0, 0);
    for way in Direction::ALL {
        // An attacker straight ahead lands on the square that the piece has left.
        let safe = empty & !exposed & !attacked[way.opposite() as usize];
        let steppers = side.movers(way) & way.opposite().step(safe);
        steps += size(steppers);
        king_steps += size(steppers & side.kings);
        free |= steppers;
    }
    add(Term::SafeStep, steps - king_steps);
    add(Term::SafeKingStep, king_steps);
    add(Term::TrappedKing, size(side.own & side.kings & !free));
    if let Some(&few) =
        [Term::NoSafeStep, Term::OneSafeStep, Term::TwoSafeSteps].get(steps as usize)
    {
        add(few, 1);
    }
}

/// The squares from which a man passes none of `opponents` on any way to the far row.
#[inline(always)]
fn runways(opponents: u64) -> u64 {
    let mut shadow = opponents;
    for _ in 0..7 {
        shadow |= (UpLeft.step(shadow) | UpRight.step(shadow)) & BOARD;
    }
    BOARD & !shadow
}

#[inline(always)]
fn size(squares: u64) -> i32 {
    squares.count_ones() as i32
}
