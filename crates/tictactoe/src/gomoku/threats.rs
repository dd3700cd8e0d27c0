//! The engine's guide. It maps gomoku's threats onto what the search knows from chess.
//!
//! | In chess | Here | So that |
//! |---|---|---|
//! | check | a four, or an open three | only the defences are searched, and a ply deeper |
//! | capture | a four that leads on | quiescence follows each chain of fours to its end |
//!
//! Forced wins by fours and threes are thus found far beyond the nominal depth.

use arrayvec::ArrayVec;
use plyworks_search::engine::Guide;
use plyworks_search::{Game, Hints, Keyed, Outcome, Player};

use super::PatternBoard;
use super::prospect::Threat;
use super::shape::Shape;
use crate::mnk::Point;
use crate::mnk::line::{Place, bits};
use crate::mnk::point::POINTS;

/// Up to this size each square has a history of its own. On a larger board, distant ones share.
const HISTORY_SIDE: usize = 20;

/// Tells the engine which moves force a reply, which replies there are, and what is won already.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threats;

impl Hints<PatternBoard> for Threats {
    #[inline]
    fn promise(&self, board: &PatternBoard, point: Point) -> i32 {
        let mover = board.to_move();
        let (own, other) = (board.prospect(point, mover), board.prospect(point, !mover));
        i32::from(own.urgency[0]) + i32::from(other.urgency[1])
    }

    #[inline]
    fn is_noisy(&self, board: &PatternBoard, point: Point) -> bool {
        threat(board, point) >= Threat::LinkedFour
    }

    #[inline]
    fn must_respond(&self, board: &PatternBoard) -> bool {
        board.has(!board.to_move(), Threat::DoubleFour)
    }
}

impl Guide<PatternBoard> for Threats {
    const MOVE_INDICES: usize = 2 * HISTORY_SIDE * HISTORY_SIDE;

    #[inline]
    fn hash(&self, board: &PatternBoard) -> u64 {
        board.key() as u64
    }

    #[inline]
    fn pack(&self, point: Point) -> u16 {
        point.index() as u16 + 1
    }

    #[inline]
    fn unpack(&self, board: &PatternBoard, packed: u16) -> Option<Point> {
        let index = usize::from(packed).checked_sub(1).filter(|&index| index < POINTS)?;
        Some(Point::from_index(index)).filter(|&point| board.game().is_empty(point))
    }

    #[inline]
    fn move_index(&self, board: &PatternBoard, point: Point) -> usize {
        let square = point.row() % HISTORY_SIDE * HISTORY_SIDE + point.column() % HISTORY_SIDE;
        2 * square + board.to_move().index()
    }

    fn noisy_moves(&self, board: &PatternBoard, add: impl FnMut(Point)) {
        let is_noisy = |&point: &Point| self.is_noisy(board, point);
        if let Some(point) = only_move(board) {
            Some(point).into_iter().filter(is_noisy).for_each(add);
        } else {
            board.fours(board.to_move()).filter(is_noisy).for_each(add);
        }
    }

    fn quiet_moves(&self, board: &PatternBoard, mut add: impl FnMut(Point)) {
        let mover = board.to_move();
        let mut offer = |point| {
            if !self.is_noisy(board, point) {
                add(point);
            }
        };
        if let Some(point) = only_move(board) {
            offer(point);
        } else if board.has(!mover, Threat::DoubleFour) {
            // A four of one's own puts off the answer, and may win first.
            board.fours(mover).for_each(&mut offer);
            let is_new = |&point: &Point| threat(board, point) < Threat::BareFour;
            defences(board).into_iter().filter(is_new).for_each(offer);
        } else if board.has(mover, Threat::Quiet) || board.has(!mover, Threat::Quiet) {
            board.lively().for_each(offer);
        } else {
            board.moves().for_each(offer);
        }
    }

    #[inline]
    fn exchange_wins(&self, board: &PatternBoard, point: Point, amount: i32) -> bool {
        amount <= 0 || threat(board, point) >= Threat::FourThree
    }

    #[inline]
    fn is_forcing(&self, board: &PatternBoard, point: Point) -> bool {
        threat(board, point) >= Threat::OpenThree
    }

    #[inline]
    fn foresee(&self, board: &PatternBoard) -> Option<(Outcome, usize)> {
        let mover = board.to_move();
        let has = |threat| board.count(mover, threat) > 0;
        match board.count(!mover, Threat::Five) {
            _ if has(Threat::Five) => Some((Outcome::Win, 1)),
            2.. => Some((Outcome::Loss, 2)),
            1 => None,
            0 if has(Threat::DoubleFour) => Some((Outcome::Win, 3)),
            // One move cannot answer threats on two lines, unless it is a four.
            0 => ((has(Threat::FourThree) || has(Threat::DoubleThree))
                && !board.has(!mover, Threat::BareFour))
            .then_some((Outcome::Win, 5)),
        }
    }

    /// A mark of one's own is never a burden, but for the rare line that it makes too long.
    #[inline]
    fn pass(&self, board: &mut PatternBoard) -> Option<()> {
        if board.has(!board.to_move(), Threat::DoubleFour) {
            return None;
        }
        board.pass();
        Some(())
    }
}

#[inline]
fn threat(board: &PatternBoard, point: Point) -> Threat {
    board.prospect(point, board.to_move()).threat
}

/// The squares on which the player would make just this threat, which is a four or more.
#[inline]
fn squares(board: &PatternBoard, player: Player, threat: Threat) -> impl Iterator<Item = Point> {
    board.fours(player).filter(move |&point| board.prospect(point, player).threat == threat)
}

/// Make five; else stop one; else make a four that cannot be stopped.
#[inline]
fn only_move(board: &PatternBoard) -> Option<Point> {
    let mover = board.to_move();
    let duties = [(mover, Threat::Five), (!mover, Threat::Five), (mover, Threat::DoubleFour)];
    let (player, threat) =
        duties.into_iter().find(|&(player, threat)| board.count(player, threat) > 0)?;
    squares(board, player, threat).next()
}

/// A square and those that its fours would lack: at most two on each line.
type Defences = ArrayVec<Point, 9>;

/// The moves that may leave the opponent no double four to make. If there is none, one that tries.
fn defences(board: &PatternBoard) -> Defences {
    let mut threatened = squares(board, !board.to_move(), Threat::DoubleFour);
    let Some(first) = threatened.next() else { return Defences::new() };
    let mut common = spoilers(board, first);
    for point in threatened {
        let spoilers = spoilers(board, point);
        common.retain(|point| spoilers.contains(point));
    }
    if common.is_empty() {
        common.push(first);
    }
    common
}

/// The squares on which a mark spoils a four that the opponent would make at `point`.
fn spoilers(board: &PatternBoard, point: Point) -> Defences {
    let (game, attacker) = (board.game(), !board.to_move());
    let shapes = board.crossing(point, attacker).shapes();
    let mut spoilers = Defences::from_iter([point]);
    for (direction, place) in Place::all_of(point).into_iter().enumerate() {
        if shapes[direction] >= Shape::Four {
            let line = game.line(place.line, attacker);
            let windows = line.open_windows_at(place.bit, game.rules());
            let gaps = windows.map(|window| window & line.empty & !(1 << place.bit));
            let fives = gaps.filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gap| all | gap);
            spoilers.extend(
                bits(fives).map(|bit| point.along(direction, bit as i32 - place.bit as i32)),
            );
        }
    }
    spoilers
}
