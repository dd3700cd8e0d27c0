//! What the searches are told about chess moves.

use plyworks_chess::{Bitboard, Chess, Color, Move, Piece, Position, Role, Selection, attacks};
use plyworks_search::engine::Guide;
use plyworks_search::{Hints, Outcome};

use crate::exchange;

/// Plies without a capture or a pawn move after which a draw can be claimed.
const FIFTY_MOVES: u32 = 100;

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

    /// The pawns, White's other pieces, and Black's.
    #[inline(always)]
    fn feature_hashes(&self, game: &Chess) -> [u64; 3] {
        let position = game.position();
        let pawns = position.by_role(Role::Pawn);
        let (white, black) = (position.by_color(Color::White), position.by_color(Color::Black));
        let heavy = position.straight_sliders();
        [hash_of(pawns, white), hash_of(white & !pawns, heavy), hash_of(black & !pawns, heavy)]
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
    #[inline]
    fn is_forcing(&self, game: &Chess, mv: Move) -> bool {
        let position = game.position();
        let attacked = attacks::of(mover(position, mv), mv.to(), position.occupied());
        attacked.contains(position.king(!position.turn()))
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
