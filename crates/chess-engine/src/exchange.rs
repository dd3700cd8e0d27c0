//! Static exchange evaluation: who comes out ahead when both sides keep capturing on one square,
//! each with its cheapest piece, and each free to stop. No move is played, and pins are ignored.

use plyworks_chess::{Bitboard, Move, MoveKind, Position, Role, attacks};

use crate::Material;

/// A bishop counts as a knight here, so that trading one for the other is no loss.
#[inline(always)]
fn worth(role: Role) -> i32 {
    Material::of(if role == Role::Bishop { Role::Knight } else { role })
}

/// The material that a move wins if there is no reply.
#[inline(always)]
pub fn gain(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, worth)
        + mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// Whether the exchange that `mv` starts wins at least `amount`. Asking that, and not for the exact
/// figure, lets most exchanges be settled after a capture or two.
#[inline]
pub fn wins(position: &Position, mv: Move, amount: i32) -> bool {
    let (us, square) = (position.turn(), mv.to());
    let Some(mover) = position.role_on(mv.from()).filter(|_| mv.castling().is_none()) else {
        return amount <= 0;
    };
    // How far we are above `amount`, if the exchange stopped now.
    let mut surplus = gain(position, mv) - amount;
    let mut exposed = mv.promotion().unwrap_or(mover);
    if surplus < 0 || surplus >= worth(exposed) {
        return surplus >= 0;
    }

    let mut occupied = position.occupied() & !(Bitboard::of(mv.from()) | square);
    if mv.kind() == MoveKind::EnPassant {
        occupied ^= Bitboard::of(square).forward(!us);
    }
    let mut attackers = position.attackers(square, occupied) & occupied;
    // The side to capture is always the one that would be unhappy to stop.
    let mut side = !us;
    loop {
        let own = attackers & position.by_color(side);
        let cheapest = |role| Some((role, (own & position.by_role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        if role == Role::King && attackers != own {
            break;
        }
        surplus += if side == us { worth(exposed) } else { -worth(exposed) };
        if (surplus >= 0) != (side == us) {
            break;
        }
        // The capturer may have stood in front of a slider.
        occupied ^= from;
        attackers |= (attacks::bishop(square, occupied) & position.diagonal_sliders())
            | (attacks::rook(square, occupied) & position.straight_sliders());
        attackers &= occupied;
        (exposed, side) = (role, !side);
    }
    side != us
}

#[cfg(test)]
mod tests {
    use plyworks_chess::notation::read_uci;

    use super::*;

    #[test]
    fn exchanges_come_to_what_a_player_would_count() {
        for (fen, mv, balance) in [
            // A free pawn, and a guarded one.
            ("4k3/8/8/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", 100),
            ("4k3/8/3p4/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", -400),
            // The rook behind the first one counts.
            ("k3r3/8/8/4p3/8/8/4R3/K3R3 w - - 0 1", "e2e5", 100),
            // The king cannot recapture on a guarded square.
            ("8/8/5k2/4p3/8/8/4R3/K3R3 w - - 0 1", "e2e5", 100),
            ("8/8/5k2/4p3/8/8/4R3/K7 w - - 0 1", "e2e5", -400),
            // Black declines to give the queen for a knight.
            ("k3q3/8/8/4p3/8/5N2/8/K3R3 w - - 0 1", "f3e5", 100),
            // A quiet move to an attacked square, a promotion that is taken, en passant.
            ("k7/8/3p4/8/8/5N2/8/K7 w - - 0 1", "f3e5", -300),
            ("r6k/4P3/8/8/8/8/8/1K6 w - - 0 1", "e7e8q", -100),
            ("k2r4/8/8/3pP3/8/8/8/K2R4 w - d6 0 1", "e5d6", 100),
        ] {
            let position: Position = fen.parse().unwrap();
            let mv = read_uci(&position, mv).unwrap();
            assert!(wins(&position, mv, balance) && !wins(&position, mv, balance + 1), "{fen}");
        }
    }
}
