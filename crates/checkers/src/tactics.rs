//! What a search with a limit is told about the moves.

use plyworks_search::engine::Guide;
use plyworks_search::solver::wide_key;
use plyworks_search::{Game, Hints, Outcome};

use crate::game::MOST_QUIET_PLIES;
use crate::{Checkers, Move};

const FOR_A_PIECE: i32 = 100;
const FOR_A_KING: i32 = 40;
const PLIES_PER_STAGE: u32 = 16;

/// Tries large captures and crownings first. Having to capture counts as being in check: no
/// estimate is made there, and the engine follows such a line further.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tactics;

impl Hints<Checkers> for Tactics {
    #[inline]
    fn promise(&self, Checkers { position, .. }: &Checkers, mv: Move) -> i32 {
        if !mv.is_capture() {
            return FOR_A_KING * i32::from(position.crowns(mv));
        }
        let kings = (mv.victims() & position.kings).count_ones() + u32::from(position.crowns(mv));
        FOR_A_PIECE * mv.victims().count_ones() as i32 + FOR_A_KING * kings as i32
    }

    #[inline]
    fn is_noisy(&self, game: &Checkers, mv: Move) -> bool {
        mv.is_capture() || game.position.crowns(mv)
    }

    #[inline]
    fn must_respond(&self, game: &Checkers) -> bool {
        game.position.jumpers() != 0
    }
}

/// Having to move loses many an ending, so the engine never tries a pass.
impl Guide<Checkers> for Tactics {
    /// Scores shrink as the forty moves run out, so those from much earlier must not be reused.
    #[inline]
    fn hash(&self, game: &Checkers) -> u64 {
        let stage = game.quiet_plies / PLIES_PER_STAGE;
        wide_key(&(game.position.packed() << 8 | u128::from(stage))) as u64
    }

    /// The two ends, and 0 for a step or else a digest of the pieces taken.
    #[inline]
    fn pack(&self, mv: Move) -> u16 {
        let digest = if mv.is_capture() { mv.victims() % 13 + 1 } else { 0 };
        u16::from(mv.from().0) << 10 | u16::from(mv.to().0) << 4 | digest as u16
    }

    #[inline]
    fn unpack(&self, Checkers { position, .. }: &Checkers, packed: u16) -> Option<Move> {
        let is_it = |&mv: &Move| self.pack(mv) == packed;
        match position.jumpers() {
            0 => position.steps(1 << (packed >> 10)).find(is_it),
            _ => position.moves().find(is_it),
        }
    }

    /// The side, the square that the piece comes to, and the direction from which it comes.
    #[inline]
    fn move_index(&self, game: &Checkers, mv: Move) -> usize {
        let (from, to) = (mv.from(), mv.to());
        let direction = 2 * usize::from(from < to) + usize::from((from.0 ^ to.0) & 1);
        (game.position.to_move.index() * 32 + to.index()) * 4 + direction
    }

    #[inline]
    fn noisy_moves(&self, Checkers { position, .. }: &Checkers, add: impl FnMut(Move)) {
        if position.jumpers() != 0 {
            position.moves().for_each(add);
        } else if position.nearly_crowned() != 0 {
            position.steps(position.nearly_crowned()).for_each(add);
        }
    }

    #[inline]
    fn quiet_moves(&self, Checkers { position, .. }: &Checkers, add: impl FnMut(Move)) {
        if position.jumpers() == 0 {
            position.steps(!position.nearly_crowned()).for_each(add);
        }
    }

    /// Every shot begins with a piece that the opponent has to take.
    #[inline]
    fn is_forcing(&self, game: &Checkers, mv: Move) -> bool {
        game.position.after(mv).jumpers() != 0
    }

    #[inline]
    fn ending(&self, game: &Checkers, ply: usize) -> Option<Outcome> {
        let repeats = || game.repetitions().next().is_some_and(|plies| plies < ply);
        game.outcome().or_else(|| repeats().then_some(Outcome::Draw))
    }

    /// A lead is worth less as the forty moves run out, so the side that has it presses on.
    #[inline]
    fn discount(&self, game: &Checkers, estimate: i32) -> i32 {
        estimate - estimate * game.quiet_plies as i32 / (2 * MOST_QUIET_PLIES as i32)
    }
}
