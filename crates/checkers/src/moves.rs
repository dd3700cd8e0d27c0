//! A move with its route, and the moves of a position.

use crate::position::Position;
use crate::square::{Direction, Square, squares_of};

/// A step, or a capture with all its jumps. Two routes that take the same pieces are two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// No piece on the last row can be jumped, so these bits are enough.
    victims: u32,
    /// The direction of each jump in two bits, the last one lowest. There are at most nine.
    jumps: u32,
    from: Square,
    to: Square,
}

impl Move {
    #[inline]
    const fn step(from: Square, to: Square) -> Self {
        Self { victims: 0, jumps: 0, from, to }
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square on which it stops.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it takes any piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.victims != 0
    }

    /// The squares of the pieces that it takes, by rising number.
    pub fn captured(self) -> impl Iterator<Item = Square> {
        squares_of(self.victims())
    }

    /// Every square on which the piece stands, from the first to the last.
    pub fn route(self) -> Vec<Square> {
        let shorter = |mv: &Self| Some(mv.without_last_jump()?.0).filter(|mv| mv.is_capture());
        let landings = std::iter::successors(Some(self), shorter).map(Self::to);
        let mut route = Vec::from_iter(landings.chain([self.from]));
        route.reverse();
        route
    }

    #[inline]
    pub(crate) const fn victims(self) -> u64 {
        self.victims as u64
    }

    #[inline]
    fn with_jump(self, direction: Direction) -> Self {
        let over = direction.next(self.to);
        let (victims, jumps) =
            (self.victims | over.bit() as u32, self.jumps << 2 | direction as u32);
        Self { victims, jumps, to: direction.next(over), ..self }
    }

    #[inline]
    fn without_last_jump(self) -> Option<(Self, Direction)> {
        let direction = self.is_capture().then_some(Direction::ALL[self.jumps as usize & 3])?;
        let over = direction.opposite().next(self.to);
        let (victims, jumps) = (self.victims ^ over.bit() as u32, self.jumps >> 2);
        Some((Self { victims, jumps, to: direction.opposite().next(over), ..self }, direction))
    }
}

/// The legal moves of a position. Each is worked out when it is asked for.
#[derive(Clone, Debug)]
pub struct Moves(Kind);

#[derive(Clone, Debug)]
enum Kind {
    /// For each direction, the pieces whose step that way is still to come.
    Steps([u64; 4]),
    Captures(Captures),
}

impl Position {
    #[inline(always)]
    pub fn moves(&self) -> Moves {
        match self.jumpers() {
            0 => self.steps(self.own),
            jumpers => Moves(Kind::Captures(Captures { position: *self, jumpers, last: None })),
        }
    }

    /// The steps of these pieces, which are legal only if there is no capture.
    #[inline(always)]
    pub fn steps(&self, pieces: u64) -> Moves {
        Moves(Kind::Steps(Direction::ALL.map(|direction| self.steppers(direction) & pieces)))
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match &mut self.0 {
            Kind::Steps(steppers) => {
                steppers.iter_mut().zip(Direction::ALL).find_map(|(left, way)| {
                    Square::take_first(left).map(|from| Move::step(from, way.next(from)))
                })
            }
            Kind::Captures(captures) => captures.next(),
        }
    }

    /// One plain loop for each direction, in place of a search for the next one at every move.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Move) -> B>(self, mut folded: B, mut take: F) -> B {
        match self.0 {
            Kind::Steps(steppers) => {
                for (left, way) in steppers.into_iter().zip(Direction::ALL) {
                    for from in squares_of(left) {
                        folded = take(folded, Move::step(from, way.next(from)));
                    }
                }
                folded
            }
            Kind::Captures(captures) => captures.fold(folded, take),
        }
    }

    /// Steps are counted without being listed, which is most of the work of perft.
    #[inline]
    fn count(self) -> usize {
        match self.0 {
            Kind::Steps(steppers) => steppers.iter().map(|left| left.count_ones() as usize).sum(),
            Kind::Captures(captures) => captures.count(),
        }
    }
}

/// A depth-first walk over the routes of each piece. The last move is all the stack that it needs.
#[derive(Clone, Debug)]
struct Captures {
    position: Position,
    /// The pieces that have not had their turn.
    jumpers: u64,
    last: Option<Move>,
}

impl Captures {
    /// One more jump, in the first direction that allows it once so many are `skipped`.
    ///
    /// A man on the far row has no way forward, so being crowned ends its move.
    #[inline(always)]
    fn jump(&self, mv: Move, skipped: u32) -> Option<Move> {
        let (position, piece) = (&self.position, mv.from.bit());
        let (targets, landings) = (position.other ^ mv.victims(), position.empty() | piece);
        let open = Direction::ALL.into_iter().fold(0, |open, way| {
            let landing = way.step(way.step(mv.to.bit()) & targets) & landings;
            open | u32::from(landing != 0) << way as u32
        });
        let forwards = 0b0011 << (2 * position.to_move.index());
        let allowed = if position.kings & piece == 0 { forwards } else { 0b1111 };
        let first = (open & allowed & u32::MAX << skipped).trailing_zeros();
        Direction::ALL.get(first as usize).map(|&direction| mv.with_jump(direction))
    }

    /// Goes back along a route to the latest fork that has a way not yet taken, and takes it.
    #[inline]
    fn next_fork(&self, mut mv: Move) -> Option<Move> {
        loop {
            let (shorter, taken) = mv.without_last_jump()?;
            match self.jump(shorter, taken as u32 + 1) {
                None => mv = shorter,
                fork => return fork,
            }
        }
    }
}

impl Iterator for Captures {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let fork = self.last.take().and_then(|last| self.next_fork(last));
        let mut mv =
            fork.or_else(|| Square::take_first(&mut self.jumpers).map(|at| Move::step(at, at)))?;
        while let Some(longer) = self.jump(mv, 0) {
            mv = longer;
        }
        self.last = Some(mv);
        self.last
    }
}
