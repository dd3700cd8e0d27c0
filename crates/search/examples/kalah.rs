//! A game with extra turns: Kalah. `cargo run --example kalah`
//!
//! A move sows the seeds of a pit, one a hole, towards and into the mover's own store. If the last
//! lands in that store, the player moves again; the search needs no telling, since it asks whose turn
//! it is after every move. If the last lands in an empty pit of the mover's, facing seeds, both go to
//! the store. When a side has no seeds left, the other keeps its own, and the larger store wins.
//!
//! These are the rules at their plainest. The built-in game, with any size, a board and a fast solver,
//! is `plyworks-kalah`.

use plyworks_search::textbook::Table;
use plyworks_search::{Game, Keyed, Outcome, Player, Search, SearchError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Kalah<const PITS: usize> {
    pits: [[u8; PITS]; 2],
    stores: [u8; 2],
    to_move: Player,
}

impl<const PITS: usize> Kalah<PITS> {
    fn new(seeds: u8) -> Self {
        Self { pits: [[seeds; PITS]; 2], stores: [0; 2], to_move: Player::First }
    }

    fn seeds_in_pits(&self, player: Player) -> u8 {
        self.pits[player.index()].iter().sum()
    }
}

impl<const PITS: usize> Game for Kalah<PITS> {
    type Move = usize;
    type Moves = Vec<usize>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<usize> {
        (0..PITS).filter(|&pit| self.pits[self.to_move.index()][pit] > 0).collect()
    }

    fn play(&mut self, pit: usize) -> Self {
        let before = *self;
        let (own, other) = (self.to_move.index(), (!self.to_move).index());
        // The mover's round: own pits, own store (hole PITS), then the opponent's pits.
        let mut hole = pit;
        for _ in 0..std::mem::take(&mut self.pits[own][pit]) {
            hole = (hole + 1) % (2 * PITS + 1);
            match hole.checked_sub(PITS) {
                None => self.pits[own][hole] += 1,
                Some(0) => self.stores[own] += 1,
                Some(beyond) => self.pits[other][beyond - 1] += 1,
            }
        }
        if hole < PITS && self.pits[own][hole] == 1 && self.pits[other][PITS - 1 - hole] > 0 {
            self.pits[own][hole] = 0;
            self.stores[own] += 1 + std::mem::take(&mut self.pits[other][PITS - 1 - hole]);
        }
        if hole != PITS {
            self.to_move = !self.to_move;
        }
        before
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        let (own, other) = (self.to_move, !self.to_move);
        let total = |player: Player| self.stores[player.index()] + self.seeds_in_pits(player);
        let is_over = self.seeds_in_pits(own) == 0 || self.seeds_in_pits(other) == 0;
        is_over.then(|| match total(own).cmp(&total(other)) {
            std::cmp::Ordering::Less => Outcome::Loss,
            std::cmp::Ordering::Equal => Outcome::Draw,
            std::cmp::Ordering::Greater => Outcome::Win,
        })
    }
}

impl<const PITS: usize> Keyed for Kalah<PITS> {
    type Key = Self;

    fn key(&self) -> Self {
        *self
    }
}

fn main() -> Result<(), SearchError> {
    for seeds in 1..=4 {
        let report = Search::new(Kalah::<3>::new(seeds)).within_bounds(true).run(&Table)?;
        println!(
            "3 pits of {seeds}: {:?} for the first player, in {} nodes",
            report.outcome, report.counts.nodes
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use plyworks_search::textbook::{AlphaBeta, Mtdf, ProofNumber, Pvs, Sss};

    use super::*;

    /// Minimax from the first player's side throughout, so that no sign is ever turned between moves.
    fn for_first<G: Game>(game: &G) -> Outcome {
        let is_first = game.to_move() == Player::First;
        if let Some(outcome) = game.outcome() {
            return if is_first { outcome } else { -outcome };
        }
        let outcomes = game.moves().into_iter().map(|mv| {
            let mut next = game.clone();
            next.play(mv);
            for_first(&next)
        });
        if is_first { outcomes.max() } else { outcomes.min() }.unwrap()
    }

    fn check<const PITS: usize>(seeds: u8) {
        let game = Kalah::<PITS>::new(seeds);
        let search = Search::new(game).within_bounds(true);
        let reports = [
            search.run(&AlphaBeta),
            search.run(&Table),
            search.run(&Pvs),
            search.run(&Mtdf),
            search.run(&Sss),
            search.run(&ProofNumber),
        ];
        assert_eq!(reports.map(|report| report.unwrap().outcome), [Some(for_first(&game)); 6]);
    }

    #[test]
    fn extra_turns_are_searched_rightly() {
        (1..=6).for_each(check::<1>);
        (1..=6).for_each(check::<2>);
        (1..=2).for_each(check::<3>);
        check::<4>(1);
    }

    #[test]
    fn a_last_seed_in_the_store_earns_another_turn() {
        let mut game = Kalah::<3>::new(2);
        game.play(1);
        assert_eq!((game.to_move(), game.stores), (Player::First, [1, 0]));
        game.play(0);
        assert_eq!(game.to_move(), Player::Second);
    }
}
