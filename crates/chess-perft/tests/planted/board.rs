//! A mailbox board as a beginner writes it, with a switch for each of the usual mistakes.

use plyworks_chess::{Color, Piece, Position, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    KnightsWrapAround,
    PawnCapturesWrapAround,
    DoubleStepJumps,
    OnlyQueensArePromoted,
    CapturesDoNotPromote,
    PromotionAlwaysPlacesAQueen,
    EnPassantOfTheFenIsIgnored,
    EnPassantNeverLapses,
    EnPassantLeavesThePawn,
    EnPassantAfterAnyPawnStep,
    EnPassantByAnyPiece,
    EnPassantIsTestedWithThePawnStillThere,
    EnPassantNeverAnswersCheck,
    CastlingOutOfCheck,
    CastlingThroughCheck,
    CastlingOverTheKnight,
    CastlingNeedsTheRookSafe,
    CastlingNeedsTheKnightsSquareSafe,
    CastlingLeavesTheRook,
    RightsSurviveAKingMove,
    RightsSurviveARookMove,
    RightsSurviveACapture,
    PawnsAttackOnlyPieces,
    KingsDoNotAttack,
    KingHidesBehindItself,
    ListHolds128Moves,
}

#[rustfmt::skip]
pub const BUGS: [Bug; 26] = {
    use Bug::*;
    [
        KnightsWrapAround, PawnCapturesWrapAround, DoubleStepJumps, OnlyQueensArePromoted,
        CapturesDoNotPromote, PromotionAlwaysPlacesAQueen, EnPassantOfTheFenIsIgnored,
        EnPassantNeverLapses, EnPassantLeavesThePawn, EnPassantAfterAnyPawnStep, EnPassantByAnyPiece,
        EnPassantIsTestedWithThePawnStillThere, EnPassantNeverAnswersCheck, CastlingOutOfCheck,
        CastlingThroughCheck, CastlingOverTheKnight, CastlingNeedsTheRookSafe,
        CastlingNeedsTheKnightsSquareSafe, CastlingLeavesTheRook, RightsSurviveAKingMove,
        RightsSurviveARookMove, RightsSurviveACapture, PawnsAttackOnlyPieces, KingsDoNotAttack,
        KingHidesBehindItself, ListHolds128Moves,
    ]
};

/// So many files to the right and ranks up.
type Step = (i8, i8);

const STRAIGHT: &[Step] = &[(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: &[Step] = &[(1, 1), (-1, 1), (-1, -1), (1, -1)];
const ALL_WAYS: &[Step] = &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const JUMPS: &[Step] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// From, to and promotion.
type Move = (usize, usize, Option<Role>);

#[derive(Clone, Copy)]
pub struct Board {
    bug: Option<Bug>,
    squares: [Option<Piece>; 64],
    turn: Color,
    kings: [usize; 2],
    /// By colour, and then short and long.
    rights: [[bool; 2]; 2],
    en_passant: Option<usize>,
}

impl Board {
    pub fn new(position: &Position, bug: Option<Bug>) -> Self {
        let reads_square = bug != Some(Bug::EnPassantOfTheFenIsIgnored);
        let may_castle = |color, wing| position.castling(color, wing).is_some();
        Self {
            bug,
            squares: position.setup().board,
            turn: position.turn(),
            kings: Color::ALL.map(|color| position.king(color).index()),
            rights: Color::ALL
                .map(|color| [Wing::King, Wing::Queen].map(|it| may_castle(color, it))),
            en_passant: position.passed_square().filter(|_| reads_square).map(Square::index),
        }
    }

    /// A line for each move, with its count.
    pub fn divide(&self, depth: u32) -> String {
        let line = |((from, to, promotion), next): (Move, Self)| {
            let [from, to] = [from, to].map(Square::from_index);
            let piece = String::from_iter(promotion.map(Role::letter));
            format!("{from}{to}{piece}: {}\n", next.perft(depth - 1))
        };
        self.children().into_iter().map(line).collect()
    }

    pub fn perft(&self, depth: u32) -> u128 {
        let below = |(_, next): &(Move, Self)| next.perft(depth - 1);
        if depth == 0 { 1 } else { self.children().iter().map(below).sum() }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn children(&self) -> Vec<(Move, Self)> {
        let mut moves = Vec::new();
        for (from, piece) in self.squares.iter().enumerate() {
            match piece.filter(|piece| piece.color == self.turn) {
                Some(Piece { role: Role::Pawn, .. }) => self.pawn_moves(from, &mut moves),
                Some(Piece { role, .. }) => self.piece_moves(from, role, &mut moves),
                None => {}
            }
        }
        moves.extend([0, 1].into_iter().filter_map(|wing| self.castling(wing)));
        moves.truncate(if self.has(Bug::ListHolds128Moves) { 128 } else { 256 });
        let children = moves.into_iter().map(|mv| (mv, self.after(mv)));
        children.filter(|(mv, next)| self.is_safe(*mv, *next)).collect()
    }

    fn piece_moves(&self, from: usize, role: Role, moves: &mut Vec<Move>) {
        let (steps, range) = reach(role);
        let wraps = role == Role::Knight && self.has(Bug::KnightsWrapAround);
        for &way in steps {
            let mut at = from;
            for _ in 0..range {
                let Some(to) = step(at, way, wraps) else { break };
                if self.squares[to].is_none_or(|piece| piece.color != self.turn) {
                    moves.push((from, to, None));
                }
                if self.squares[to].is_some() {
                    break;
                }
                at = to;
            }
        }
    }

    fn pawn_moves(&self, from: usize, moves: &mut Vec<Move>) {
        let is_empty = |to: &usize| self.squares[*to].is_none();
        let is_prey = |&to: &usize| {
            self.squares[to].map_or(self.en_passant == Some(to), |piece| piece.color != self.turn)
        };
        let single = step(from, (0, up(self.turn)), false).filter(is_empty);
        let may_double = from / 8 == usize::from(self.turn.rank(1))
            && (single.is_some() || self.has(Bug::DoubleStepJumps));
        let double =
            step(from, (0, 2 * up(self.turn)), false).filter(|to| may_double && is_empty(to));
        let wraps = self.has(Bug::PawnCapturesWrapAround);
        let captures = [-1, 1].map(|side| step(from, (side, up(self.turn)), wraps).filter(is_prey));

        for to in [single, double].into_iter().chain(captures).flatten() {
            if (8..56).contains(&to) || (self.has(Bug::CapturesDoNotPromote) && !is_empty(&to)) {
                moves.push((from, to, None));
            } else if self.has(Bug::OnlyQueensArePromoted) {
                moves.push((from, to, Some(Role::Queen)));
            } else {
                moves.extend(Role::PROMOTIONS.map(|role| (from, to, Some(role))));
            }
        }
    }

    fn castling(&self, wing: usize) -> Option<Move> {
        let home = 8 * usize::from(self.turn.rank(0));
        let (passed, to, rook, between) = [(5, 6, 7, 5..7), (3, 2, 0, 1..4)][wing].clone();
        let must_be_safe = [
            (4, !self.has(Bug::CastlingOutOfCheck)),
            (passed, !self.has(Bug::CastlingThroughCheck)),
            (rook, self.has(Bug::CastlingNeedsTheRookSafe)),
            (1, wing == 1 && self.has(Bug::CastlingNeedsTheKnightsSquareSafe)),
        ];
        let is_clear = |file: usize| {
            self.squares[home + file].is_none()
                || (file == 1 && self.has(Bug::CastlingOverTheKnight))
        };
        let is_allowed = self.rights[self.turn.index()][wing]
            && self.kings[self.turn.index()] == home + 4
            && between.into_iter().all(is_clear)
            && !must_be_safe
                .iter()
                .any(|&(file, must)| must && self.is_attacked(home + file, !self.turn));
        is_allowed.then_some((home + 4, home + to, None))
    }

    fn after(&self, (from, to, promotion): Move) -> Self {
        let (us, mut next) = (self.turn, Self { turn: !self.turn, ..*self });
        let role = next.squares[from].take().map_or(Role::Pawn, |piece| piece.role);
        let promotion = promotion
            .map(|it| if self.has(Bug::PromotionAlwaysPlacesAQueen) { Role::Queen } else { it });
        next.squares[to] = Some(Piece::new(us, promotion.unwrap_or(role)));

        let behind = step(to, (0, -up(us)), false);
        let may_take = role == Role::Pawn || self.has(Bug::EnPassantByAnyPiece);
        if may_take && self.en_passant == Some(to) && !self.has(Bug::EnPassantLeavesThePawn) {
            behind.into_iter().for_each(|victim| next.squares[victim] = None);
        }
        let is_exposed = from.abs_diff(to) == 16 || self.has(Bug::EnPassantAfterAnyPawnStep);
        let kept = self.en_passant.filter(|_| self.has(Bug::EnPassantNeverLapses));
        next.en_passant = behind.filter(|_| role == Role::Pawn && is_exposed).or(kept);

        if role == Role::King {
            next.kings[us.index()] = to;
            if !self.has(Bug::RightsSurviveAKingMove) {
                next.rights[us.index()] = [false; 2];
            }
            if from.abs_diff(to) == 2 && !self.has(Bug::CastlingLeavesTheRook) {
                next.squares[if to > from { from + 3 } else { from - 4 }] = None;
                next.squares[from.midpoint(to)] = Some(Piece::new(us, Role::Rook));
            }
        }
        for (right, corner) in next.rights.as_flattened_mut().iter_mut().zip([7, 0, 63, 56]) {
            *right &= from != corner || self.has(Bug::RightsSurviveARookMove);
            *right &= to != corner || self.has(Bug::RightsSurviveACapture);
        }
        next
    }

    fn is_safe(&self, (from, to, _): Move, mut next: Self) -> bool {
        let king = self.kings[self.turn.index()];
        let is_pawn = self.squares[from].is_some_and(|piece| piece.role == Role::Pawn);
        if from == king && self.has(Bug::KingHidesBehindItself) {
            next.squares[from] = self.squares[from];
        } else if is_pawn && self.en_passant == Some(to) {
            let victim = from / 8 * 8 + to % 8;
            if self.has(Bug::EnPassantNeverAnswersCheck) && self.is_attacked(king, !self.turn) {
                return false;
            } else if self.has(Bug::EnPassantIsTestedWithThePawnStillThere) {
                // It blocks lines, but gives no check.
                next.squares[victim] = self.squares[from];
            }
        }
        !next.is_attacked(next.kings[self.turn.index()], next.turn)
    }

    fn is_attacked(&self, square: usize, by: Color) -> bool {
        let is_seen = |role, steps: &[Step], range| {
            steps.iter().any(|&way| {
                let mut at = square;
                for _ in 0..range {
                    let Some(from) = step(at, way, false) else { break };
                    if let Some(piece) = self.squares[from] {
                        let is_queen = range > 1 && piece.role == Role::Queen;
                        return piece.color == by && (piece.role == role || is_queen);
                    }
                    at = from;
                }
                false
            })
        };
        let pawns_count = self.squares[square].is_some() || !self.has(Bug::PawnsAttackOnlyPieces);
        is_seen(Role::Rook, STRAIGHT, 7)
            || is_seen(Role::Bishop, DIAGONAL, 7)
            || is_seen(Role::Knight, JUMPS, 1)
            || (!self.has(Bug::KingsDoNotAttack) && is_seen(Role::King, ALL_WAYS, 1))
            || (pawns_count && is_seen(Role::Pawn, &[(-1, -up(by)), (1, -up(by))], 1))
    }
}

fn reach(role: Role) -> (&'static [Step], usize) {
    match role {
        Role::Knight => (JUMPS, 1),
        Role::Bishop => (DIAGONAL, 7),
        Role::Rook => (STRAIGHT, 7),
        Role::Queen => (ALL_WAYS, 7),
        _ => (ALL_WAYS, 1),
    }
}

fn up(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

/// One that `wraps` leaves the board at one side, and comes back at the other.
fn step(square: usize, (files, ranks): Step, wraps: bool) -> Option<usize> {
    let (file, to) = (square as i8 % 8 + files, square as i8 + 8 * ranks + files);
    ((0..64).contains(&to) && (wraps || (0..8).contains(&file))).then_some(to as usize)
}
