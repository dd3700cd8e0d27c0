//! The squares that a black piece cannot leave or enter without perhaps changing a check, a pin, or
//! where the white king may go.

use plyworks_chess::Color::{Black, White};
use plyworks_chess::{Bitboard, Role, attacks};

use crate::kernel::board::Board;
use crate::kernel::castling::Wings;
use crate::kernel::direction::{AXES, Direction, around, knight_attacks};
use crate::kernel::lanes::only_if;

pub struct Safety {
    board: Board,
    king: Bitboard,
    /// The squares that the king could step on or castle over, if they were not attacked.
    goals: Bitboard,
    /// Where any piece matters: it is in the way of castling, or of a black slider that bears on the
    /// king or on a goal; or it has captured a castling rook, or something next to the king.
    screens: Bitboard,
    /// The squares from which a rook would check, pin, or attack a goal.
    straight_lines: Bitboard,
    /// The same for a bishop.
    diagonal_lines: Bitboard,
}

impl Safety {
    #[inline(always)]
    pub fn new(board: Board, wings: &Wings) -> Self {
        let (king, black, none) = (board.side(White).king, board.side(Black), Bitboard::EMPTY);
        let goals = around(king) & !board.by_color(White);
        let screens = (around(king) ^ goals) | board.castling_rooks(White);
        let mut safety =
            Self { board, king, goals, screens, straight_lines: none, diagonal_lines: none };
        safety.add_castling(wings);
        safety.straight_lines =
            safety.add_axis(AXES[0], black.straight) | safety.add_axis(AXES[1], black.straight);
        safety.diagonal_lines =
            safety.add_axis(AXES[2], black.diagonal) | safety.add_axis(AXES[3], black.diagonal);
        safety
    }

    /// The squares that matter for one kind of black piece.
    #[inline(always)]
    pub fn sensitive(&self, role: Role) -> Bitboard {
        let zone = self.king | self.goals;
        self.screens
            | match role {
                Role::Pawn => attacks::pawns(White, zone),
                Role::Knight => knight_attacks(zone),
                Role::Bishop => self.diagonal_lines,
                Role::Rook => self.straight_lines,
                Role::Queen => self.diagonal_lines | self.straight_lines,
                Role::King => around(zone),
            }
    }

    /// A wing matters unless a white piece is in the way.
    #[inline(always)]
    fn add_castling(&mut self, wings: &Wings) {
        let (rooks, white) = (self.board.castling_rooks(White), self.board.by_color(White));
        for wing in wings {
            let matters = wing.open_rook(rooks, white, Bitboard::EMPTY).any();
            self.goals |= only_if(matters, wing.king_path);
            self.screens |= only_if(matters, wing.passage);
        }
    }

    /// Adds the screens against some `sliders`, and returns the lines along this axis.
    #[inline(always)]
    fn add_axis(&mut self, axis: Direction, sliders: Bitboard) -> Bitboard {
        self.add_rays(axis, sliders) | self.add_rays(axis.reversed(), sliders)
    }

    #[inline(always)]
    fn add_rays(&mut self, way: Direction, sliders: Bitboard) -> Bitboard {
        let (back, empty) = (way.reversed(), !self.board.occupied());
        let (from_king, from_goals) = (self.x_ray(way, self.king), way.slide(self.goals, empty));
        self.screens |= from_king & self.x_ray(back, sliders);
        self.screens |= from_goals & back.slide(sliders, empty);
        from_king | from_goals
    }

    /// Rays that pass through one white piece, as a pin does.
    #[inline(always)]
    fn x_ray(&self, way: Direction, origins: Bitboard) -> Bitboard {
        let empty = !self.board.occupied();
        way.slide(origins | (way.slide(origins, empty) & self.board.by_color(White)), empty)
    }
}
