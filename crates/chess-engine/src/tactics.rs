//! What the searches are told about chess moves.

use std::sync::LazyLock;

use plyworks_chess::{
    Bitboard, Chess, Color, FIFTY_MOVES, Move, Piece, Position, Role, Selection, Square, attacks,
};
use plyworks_search::engine::{Exposure, Guide};
use plyworks_search::{Hints, Outcome};

use crate::exchange;

/// For each role: what it is worth, in the order of moves, to leave a lesser piece's attack.
const STAKES: [i32; 6] = [0, 220, 220, 330, 440, 0];

/// What each piece attacks from each square, with nothing in its way.
static ON_EMPTY_BOARD: LazyLock<[[Bitboard; 64]; 12]> = LazyLock::new(|| {
    std::array::from_fn(|piece| {
        let piece = Piece::new(Color::ALL[piece / 6], Role::ALL[piece % 6]);
        std::array::from_fn(|from| attacks::of(piece, Square::from_index(from), Bitboard::EMPTY))
    })
});

/// Knows captures, checks, repetition and zugzwang: the [`Hints`] for the textbook searches, and
/// the [`Guide`] for the engine.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tactics;

impl Hints<Chess> for Tactics {
    /// The most valuable victim first, and for the same victim the least valuable attacker.
    #[inline(always)]
    fn promise(&self, game: &Chess, mv: Move) -> i32 {
        match exchange::gain(game.position(), mv) {
            0 => 0,
            gain => gain - mover(game.position(), mv).role.index() as i32,
        }
    }

    #[inline(always)]
    fn is_noisy(&self, game: &Chess, mv: Move) -> bool {
        game.position().is_noisy(mv)
    }

    #[inline(always)]
    fn must_respond(&self, game: &Chess) -> bool {
        game.position().in_check()
    }
}

impl Guide<Chess> for Tactics {
    const MOVE_INDICES: usize = 12 * 64;

    #[inline(always)]
    fn hash(&self, game: &Chess) -> u64 {
        game.position().key()
    }

    #[inline(always)]
    fn likely_hash_after(&self, game: &Chess, mv: Move) -> Option<u64> {
        Some(game.position().likely_key_after(mv))
    }

    /// The pawns, White's other pieces, and Black's.
    #[inline(always)]
    fn feature_hashes(&self, game: &Chess) -> [u64; 3] {
        let position = game.position();
        let pawns = position.by_role(Role::Pawn);
        let (white, black) = (position.by_color(Color::White), position.by_color(Color::Black));
        let heavy = position.straight_sliders();
        [hash_of(pawns, white), hash_of(white & !pawns, heavy), hash_of(black & !pawns, heavy)]
    }

    /// The squares attacked by pawns, by those and minor pieces, by those and rooks, and by all.
    #[inline(always)]
    fn threats(&self, game: &Chess) -> [u64; 4] {
        let position = game.position();
        let them = !position.turn();
        let by = |role| {
            let attacks = |square| attacks::of(Piece::new(them, role), square, position.occupied());
            position.pieces(them, role).into_iter().fold(0, |all, square| all | attacks(square).0)
        };
        let pawns = attacks::pawns(them, position.pieces(them, Role::Pawn)).0;
        let minors = pawns | by(Role::Knight) | by(Role::Bishop);
        let rooks = minors | by(Role::Rook);
        [pawns, minors, rooks, rooks | by(Role::Queen) | by(Role::King)]
    }

    /// A piece that a lesser one attacks is lost even if it is guarded.
    #[inline(always)]
    fn exposure(&self, game: &Chess, threats: &[u64; 4], mv: Move) -> Exposure {
        let [pawns, minors, rooks, all] = threats.map(Bitboard);
        let role = mover(game.position(), mv).role.index();
        let lesser = [pawns, pawns, pawns, minors, rooks, all][role];
        let stake = STAKES[role];
        let at_stake = |square| stake * i32::from(lesser.contains(square));
        Exposure {
            before: all.contains(mv.from()),
            after: all.contains(mv.to()),
            relief: at_stake(mv.from()) - at_stake(mv.to()),
        }
    }

    #[inline(always)]
    fn pack(&self, mv: Move) -> u16 {
        mv.bits()
    }

    #[inline]
    fn unpack(&self, game: &Chess, packed: u16) -> Option<Move> {
        Move::from_bits(packed).filter(|&mv| game.position().is_legal(mv))
    }

    #[inline(always)]
    fn move_index(&self, game: &Chess, mv: Move) -> usize {
        mover(game.position(), mv).index() * 64 + mv.to().index()
    }

    #[inline(always)]
    fn noisy_moves(&self, game: &Chess, add: impl FnMut(Move)) {
        for_each_move(game.position(), Selection::Noisy, add);
    }

    #[inline(always)]
    fn quiet_moves(&self, game: &Chess, add: impl FnMut(Move)) {
        for_each_move(game.position(), Selection::Quiet, add);
    }

    #[inline]
    fn exchange_wins(&self, game: &Chess, mv: Move, amount: i32) -> bool {
        exchange::wins(game.position(), mv, amount)
    }

    /// Direct checks only.
    #[inline(always)]
    fn is_forcing(&self, game: &Chess, mv: Move) -> bool {
        let position = game.position();
        let king = position.king(!position.turn());
        ON_EMPTY_BOARD[mover(position, mv).index()][mv.to().index()].contains(king)
            && (attacks::between(mv.to(), king) & position.occupied()).is_empty()
    }

    /// A draw that can be claimed counts as claimed. Mate and stalemate are left to the engine.
    #[inline]
    fn ending(&self, game: &Chess, ply: usize) -> Option<Outcome> {
        let position = game.position();
        let is_drawn = position.has_insufficient_material()
            || (position.halfmove_clock() >= FIFTY_MOVES && !position.is_checkmate())
            || is_repetition(game, ply);
        is_drawn.then_some(Outcome::Draw)
    }

    /// An advantage that leads nowhere fades, to half by the fiftieth move, so progress is sought.
    #[inline(always)]
    fn discount(&self, game: &Chess, estimate: i32) -> i32 {
        let idle_plies = game.position().halfmove_clock().min(FIFTY_MOVES);
        estimate - estimate * idle_plies as i32 / (2 * FIFTY_MOVES as i32)
    }

    /// With only king and pawns, zugzwang is common.
    #[inline]
    fn pass(&self, game: &mut Chess) -> Option<()> {
        let position = game.position();
        let king_and_pieces = position.by_color(position.turn()) & !position.by_role(Role::Pawn);
        (king_and_pieces.several() && game.pass()).then_some(())
    }
}

/// A second occurrence within the search is a draw; with the game's own history, it takes a third.
#[inline]
fn is_repetition(game: &Chess, ply: usize) -> bool {
    // It takes four plies to come back.
    if game.position().halfmove_clock() < 4 {
        return false;
    }
    let mut earlier = game.repetitions();
    earlier.next().is_some_and(|plies_ago| plies_ago < ply || earlier.next().is_some())
}

#[inline(always)]
fn for_each_move(position: &Position, selection: Selection, mut add: impl FnMut(Move)) {
    position.for_each_move_set(
        selection,
        #[inline(always)]
        |set| {
            for mv in set.moves() {
                add(mv);
            }
        },
    );
}

#[inline(always)]
fn mover(position: &Position, mv: Move) -> Piece {
    Piece::new(position.turn(), position.role_on(mv.from()).unwrap_or(Role::Pawn))
}

/// A hash of some squares, and of which of them are `marked`.
#[inline(always)]
fn hash_of(squares: Bitboard, marked: Bitboard) -> u64 {
    // Folding the two halves of a product lets every bit reach the low ones.
    let mix = |bits: u64| {
        let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(mix(squares.0) ^ (squares & marked).0)
}
