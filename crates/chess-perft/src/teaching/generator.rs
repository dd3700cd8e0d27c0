//! A move generator as the textbooks have it: list each move that a piece's pattern allows, play it
//! on a copy of the board, and keep it unless the king can then be taken.
//!
//! It shares no logic with the bitboards, so that it is a true second opinion on the rules.

use plyworks_chess::{Color, Piece, Position, Role, Square};

use super::layout::{Layout, Step};

const STRAIGHT: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [Step; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const ALL_WAYS: [Step; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const JUMPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Clone, Copy)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub promotion: Option<Role>,
    /// For castling: where the rook starts and ends.
    pub rook: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Board<L> {
    squares: L,
    turn: Color,
    kings: [usize; 2],
    /// For each side, the rooks that may castle.
    castling_rooks: [[Option<usize>; 2]; 2],
    en_passant: Option<usize>,
}

impl<L: Layout> Board<L> {
    pub fn new(position: &Position) -> Self {
        let index = |square: Square| L::square(square.file().into(), square.rank().into());
        let mut squares = L::EMPTY;
        Square::all().for_each(|square| squares[index(square)] = position.piece_on(square));
        let castling_rooks = Color::ALL.map(|color| {
            let mut rooks =
                (position.castling_rooks() & position.by_color(color)).into_iter().map(index);
            [rooks.next(), rooks.next()]
        });
        let kings = Color::ALL.map(|color| index(position.king(color)));
        let en_passant = position.en_passant().map(index);
        Self { squares, turn: position.turn(), kings, castling_rooks, en_passant }
    }

    /// Calls `visit` with each legal move and the board after it.
    pub fn for_each_move(&self, visit: &mut impl FnMut(Move, &Self)) {
        let mut attempt = |mv| {
            let next = self.after(mv);
            if !next.is_attacked(next.kings[self.turn.index()], next.turn) {
                visit(mv, &next);
            }
        };
        for from in (0..64).map(|i| L::square(i % 8, i / 8)) {
            match self.squares[from]
                .filter(|piece| piece.color == self.turn)
                .map(|piece| piece.role)
            {
                None => {}
                Some(Role::Pawn) => self.pawn_moves(from, &mut attempt),
                Some(Role::Knight) => self.piece_moves(from, &JUMPS, 1, &mut attempt),
                Some(Role::Bishop) => self.piece_moves(from, &DIAGONAL, 7, &mut attempt),
                Some(Role::Rook) => self.piece_moves(from, &STRAIGHT, 7, &mut attempt),
                Some(Role::Queen) => self.piece_moves(from, &ALL_WAYS, 7, &mut attempt),
                Some(Role::King) => self.piece_moves(from, &ALL_WAYS, 1, &mut attempt),
            }
        }
        let rooks = self.castling_rooks[self.turn.index()].into_iter().flatten();
        rooks.filter_map(|rook| self.castling(rook)).for_each(attempt);
    }

    fn piece_moves(
        &self,
        from: usize,
        steps: &[Step],
        range: usize,
        attempt: &mut impl FnMut(Move),
    ) {
        for &step in steps {
            for to in ray::<L>(from, step).take(range) {
                if self.squares[to].is_none_or(|piece| piece.color != self.turn) {
                    attempt(Move { from, to, promotion: None, rook: None });
                }
                if self.squares[to].is_some() {
                    break;
                }
            }
        }
    }

    fn pawn_moves(&self, from: usize, attempt: &mut impl FnMut(Move)) {
        let (up, start_rank) = if self.turn == Color::White { (1, 1) } else { (-1, 6) };
        let range = if L::rank(from) == start_rank { 2 } else { 1 };
        let pushes =
            ray::<L>(from, (0, up)).take(range).take_while(|&to| self.squares[to].is_none());
        let captures =
            [(-1, up), (1, up)].into_iter().filter_map(|step| L::step(from, step)).filter(|&to| {
                self.en_passant == Some(to)
                    || self.squares[to].is_some_and(|piece| piece.color != self.turn)
            });
        for to in pushes.chain(captures) {
            let mv = Move { from, to, promotion: None, rook: None };
            match L::rank(to) {
                0 | 7 => Role::PROMOTIONS
                    .into_iter()
                    .for_each(|role| attempt(Move { promotion: Some(role), ..mv })),
                _ => attempt(mv),
            }
        }
    }

    /// Castling with one rook, if the way is clear and the king crosses no attacked square.
    fn castling(&self, rook: usize) -> Option<Move> {
        let king = self.kings[self.turn.index()];
        let files = if rook > king { [6, 5] } else { [2, 3] };
        let [king_to, rook_to] = files.map(|file| L::square(file, L::rank(king)));
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        let is_free = |square| square == king || square == rook || self.squares[square].is_none();
        let is_allowed = span(king, king_to).chain(span(rook, rook_to)).all(is_free)
            && span(king, king_to).all(|square| !self.is_attacked(square, !self.turn));
        is_allowed.then_some(Move {
            from: king,
            to: king_to,
            promotion: None,
            rook: Some((rook, rook_to)),
        })
    }

    fn after(&self, Move { from, to, promotion, rook }: Move) -> Self {
        let mut next = Self { turn: !self.turn, en_passant: None, ..*self };
        let Piece { color, role } = next.squares[from].take().expect("a move starts from a piece");
        if let Some((rook_from, rook_to)) = rook {
            next.squares[rook_to] = next.squares[rook_from].take();
        }
        next.squares[to] = Some(Piece::new(color, promotion.unwrap_or(role)));

        if role == Role::Pawn && self.en_passant == Some(to) {
            next.squares[L::square(L::file(to), L::rank(from))] = None;
        } else if role == Role::Pawn && L::rank(from).abs_diff(L::rank(to)) == 2 {
            next.en_passant = Some(from.midpoint(to));
        } else if role == Role::King {
            next.kings[color.index()] = to;
            next.castling_rooks[color.index()] = [None; 2];
        }
        for right in next.castling_rooks.as_flattened_mut() {
            right.take_if(|&mut rook| rook == from || rook == to);
        }
        next
    }

    /// Looks outwards from the square for a piece that could come the other way.
    fn is_attacked(&self, square: usize, by: Color) -> bool {
        let is_next_to = |steps: &[Step], role| {
            let mut neighbours = steps.iter().filter_map(|&step| L::step(square, step));
            neighbours.any(|from| self.squares[from] == Some(Piece::new(by, role)))
        };
        let is_in_sight = |steps: &[Step], role| {
            let mut nearest = steps
                .iter()
                .filter_map(|&step| ray::<L>(square, step).find_map(|at| self.squares[at]));
            nearest
                .any(|piece| piece.color == by && (piece.role == role || piece.role == Role::Queen))
        };
        let back = if by == Color::White { -1 } else { 1 };
        is_next_to(&[(-1, back), (1, back)], Role::Pawn)
            || is_next_to(&JUMPS, Role::Knight)
            || is_next_to(&ALL_WAYS, Role::King)
            || is_in_sight(&STRAIGHT, Role::Rook)
            || is_in_sight(&DIAGONAL, Role::Bishop)
    }
}

/// The squares from the one beyond `from` to the edge of the board.
fn ray<L: Layout>(mut from: usize, step: Step) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        from = L::step(from, step)?;
        Some(from)
    })
}
