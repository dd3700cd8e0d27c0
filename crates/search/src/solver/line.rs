//! Best play from a solved position. The proof is in the table, so most moves cost a look-up.

use super::driver::Driver;
use super::verdict::{GROWTH, Win};
use super::{Candidates, Distance, Knowledge};
use crate::{Game, Goal, MAX_DEPTH, Player, Stop};

/// How hard a loser looks for the longest defence when only the outcome is asked for.
const CASUAL_DEFENCE_NODES: u64 = 4096;

/// What a move has to achieve.
#[derive(Clone, Copy)]
struct Aim {
    attacker: Player,
    within: Distance,
    attacker_wins: bool,
}

impl<G: Game, K: Knowledge<G>> Driver<'_, G, K> {
    /// At most `length` moves of best play. A limit makes the line shorter.
    pub fn line(&mut self, game: &G, win: Option<Win>, goal: Goal, length: usize) -> Vec<G::Move> {
        let (mut game, mut win, mut line) = (game.clone(), win, Vec::new());
        while line.len() < length.min(MAX_DEPTH as usize) && game.outcome().is_none() {
            let Ok(Some(mv)) = self.best_move(&game, win, goal) else { break };
            game.play(mv);
            line.push(mv);
            win = win.map(|win| Win { distance: win.distance.nearer(), ..win });
        }
        line
    }

    fn best_move(
        &mut self,
        game: &G,
        win: Option<Win>,
        goal: Goal,
    ) -> Result<Option<G::Move>, Stop> {
        let mover = game.to_move();
        let Some(Win { winner: attacker, distance }) = win else {
            let longest = self.knowledge.longest(game).unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
            let aim =
                Aim { attacker: !mover, within: Distance::new(longest), attacker_wins: false };
            return self.find_move(game, aim, u64::MAX);
        };
        if attacker == mover {
            let aim = Aim { attacker, within: distance.nearer(), attacker_wins: true };
            return self.find_move(game, aim, u64::MAX);
        }
        let effort = if goal == Goal::Fastest { u64::MAX } else { CASUAL_DEFENCE_NODES };
        let within = distance.max(Distance::new(2)).nearer().nearer();
        let aim = Aim { attacker, within, attacker_wins: false };
        let longest_defence = self.find_move(game, aim, effort)?;
        Ok(longest_defence.or_else(|| self.moves_in_order(game, attacker).first().copied()))
    }

    /// A move that achieves the aim. The moves take turns, so that a cheap proof is found before a
    /// dear refutation is finished.
    fn find_move(&mut self, game: &G, aim: Aim, effort: u64) -> Result<Option<G::Move>, Stop> {
        let mut open = self.moves_in_order(game, aim.attacker);
        let mut allowance = 1_u64;
        while !open.is_empty() && allowance <= effort {
            for (mv, rank) in std::mem::take(&mut open).into_iter().zip(1..) {
                let mut next = game.clone();
                next.play(mv);
                let mut root = self.root(&next, aim.attacker);
                match self.wins(&mut root, aim.within, allowance.div_ceil(rank))? {
                    Some(wins) if wins == aim.attacker_wins => return Ok(Some(mv)),
                    Some(_) => {}
                    None => open.push(mv),
                }
            }
            allowance = allowance.saturating_mul(GROWTH);
        }
        Ok(None)
    }

    /// Every legal move, those that the search would try coming first.
    #[inline(never)]
    fn moves_in_order(&self, game: &G, attacker: Player) -> Vec<G::Move> {
        let mut listed = Candidates::new();
        self.knowledge.examine(&self.knowledge.node(game, attacker), MAX_DEPTH, &mut listed);
        let first = || listed.stack.iter().map(|&(mv, _)| mv);
        first()
            .chain(game.moves().into_iter().filter(|&mv| first().all(|known| known != mv)))
            .collect()
    }
}
