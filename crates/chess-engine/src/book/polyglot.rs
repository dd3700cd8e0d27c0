//! How a Polyglot book writes positions and moves.

use plyworks_chess::{Chess, Color, Move, Position, Role, Square, Wing, attacks};

use super::numbers::NUMBERS;

/// Where each group begins in `NUMBERS`, after those of the pieces.
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

/// The format's own Zobrist key.
pub(super) fn key(game: &Chess) -> u64 {
    let position = game.position();
    let pieces = Square::all().filter_map(|square| {
        let piece = position.piece_on(square)?;
        Some(64 * (2 * piece.role.index() + (!piece.color).index()) + square.index())
    });
    let rights = itertools::iproduct!(Color::ALL, [Wing::King, Wing::Queen]).zip(CASTLING..);
    let rights =
        rights.filter_map(|((color, wing), at)| position.castling(color, wing).map(|_| at));
    let en_passant = en_passant_file(position).map(|file| EN_PASSANT + usize::from(file));
    let turn = (position.turn() == Color::White).then_some(WHITE_TO_MOVE);
    pieces.chain(rights).chain(en_passant).chain(turn).fold(0, |key, at| key ^ NUMBERS[at])
}

/// The format counts any double step that ends beside an enemy pawn, even a pinned one.
fn en_passant_file(position: &Position) -> Option<u8> {
    let (us, passed) = (position.turn(), position.passed_square()?);
    (attacks::pawn(!us, passed) & position.pieces(us, Role::Pawn)).any().then(|| passed.file())
}

/// Six bits for the target, six for the origin, then the promotion. Castling is king takes rook.
pub(super) fn code(mv: Move) -> u16 {
    (mv.to().index() | mv.from().index() << 6 | mv.promotion().map_or(0, Role::index) << 12) as u16
}

#[cfg(test)]
mod tests {
    use plyworks_search::{Game, Notation};

    use super::*;

    fn after(fen: &str, moves: &str) -> Chess {
        let mut game = Chess::new(fen.parse().unwrap());
        moves.split_whitespace().for_each(|name| game.play(game.read_move(name).unwrap()));
        game
    }

    #[test]
    fn keys_are_those_of_the_specification() {
        for (moves, expected) in [
            ("", 0x463b_9618_1691_fc9c),
            ("e4", 0x823c_9b50_fd11_4196),
            ("e4 d5 e5 f5", 0x22a4_8b5a_8e47_ff78),
            ("e4 d5 e5 f5 Ke2", 0x652a_607c_a3f2_42c1),
            ("e4 d5 e5 f5 Ke2 Kf7", 0x00fd_d303_c946_bdd9),
            ("a4 b5 h4 b4 c4", 0x3c81_23ea_7b06_7637),
            ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f_9b82_9b27_9560),
        ] {
            let start = Position::start().to_string();
            assert_eq!(key(&after(&start, moves)), expected, "{moves}");
        }
    }

    #[test]
    fn en_passant_counts_even_for_a_pinned_pawn() {
        let double_step = after("k3r3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5");
        let single_step = after("k3r3/8/3p4/4P3/8/8/8/4K3 b - - 0 1", "d5");
        assert_eq!(key(&double_step) ^ key(&single_step), NUMBERS[EN_PASSANT + 3]);
        assert_eq!(key(&after("k3r3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "")), key(&double_step));
    }
}
