//! Chess problems: direct mates, selfmates and helpmates.

mod composition;
mod forcing;
mod knowledge;
mod prover;
mod solution;
mod stipulation;

use composition::Composition;
use itertools::Itertools;
pub use knowledge::solver;
use plyworks_chess::{Chess, Move};
use plyworks_search::sort;
use plyworks_search::{Game, Limits, Stop};
use prover::Prover;
pub use solution::{Solution, Try, Wanted};
pub use stipulation::{Genre, Stipulation};

/// Answers questions about the mates of the player to move in one position.
///
/// ```
/// use plyworks_chess::{Chess, notation};
/// use plyworks_chess_engine::MateSearch;
/// use plyworks_search::Limits;
///
/// let game = Chess::new("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1".parse()?);
/// let mut search = MateSearch::new(&game, Limits::default(), 1);
/// assert_eq!(search.shortest(3), Ok(Some(2)));
/// let keys = search.keys(2).unwrap();
/// assert_eq!(notation::san(game.position(), keys[0].mv), "Ra6");
/// assert_eq!(keys.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MateSearch {
    /// `None` if the game is over.
    problem: Option<Composition>,
    prover: Prover,
}

/// A move of the attacker's that forces mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The move.
    pub mv: Move,
    /// The attacker's moves up to the mate against the best defence, this one included.
    pub moves: u32,
}

/// One defence, and how it is met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The defender's move.
    pub defence: Move,
    /// One of the quickest replies.
    pub reply: Attack,
    /// The defences to that, unless it mates or the tree ends here.
    pub variations: Vec<Variation>,
}

impl MateSearch {
    /// All questions together keep within the time, the nodes and the memory of `limits`.
    pub fn new(game: &Chess, limits: Limits, threads: usize) -> Self {
        Self::of_genre(Genre::Directmate, game, limits, threads)
    }

    /// The same for any kind of problem.
    #[doc(hidden)]
    pub fn of_genre(genre: Genre, game: &Chess, limits: Limits, threads: usize) -> Self {
        let problem = game.outcome().is_none().then(|| Composition::new(*game.position(), genre));
        Self { problem, prover: Prover::new(limits, threads) }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes
    }

    /// The moves of the shortest mate, or `None` if there is none in `most` moves.
    pub fn shortest(&mut self, most: u32) -> Result<Option<u32>, Stop> {
        let Some(problem) = self.problem else { return Ok(None) };
        Ok(self.quickest(&problem, most)?.map(|attack| attack.moves))
    }

    /// Every first move that mates within `most` moves, the quickest first. A sound problem has one.
    pub fn keys(&mut self, most: u32) -> Result<Vec<Attack>, Stop> {
        let (Some(problem), mut keys) = (self.problem, Vec::new()) else { return Ok(Vec::new()) };
        self.add_attacks(&problem, &mut keys, most).map(|()| keys)
    }

    /// The defences to a key, the longest first. The tree ends at the attacker's move `last`, where
    /// the key is move 1.
    pub fn variations(&mut self, key: Attack, last: u32) -> Result<Vec<Variation>, Stop> {
        let Some(problem) = self.problem else { return Ok(Vec::new()) };
        self.defences(&problem, key, last.saturating_sub(1))
    }

    /// Looks for a shorter mate until there is none.
    fn quickest(&mut self, problem: &Composition, mut most: u32) -> Result<Option<Attack>, Stop> {
        let mut quickest = None;
        while let Some(attack) = self.prover.any_attack(problem, most)? {
            (quickest, most) = (Some(attack), attack.moves - 1);
        }
        Ok(quickest)
    }

    /// Adds the other moves that mate within `most`. What is found before a limit stays.
    fn add_attacks(
        &mut self,
        problem: &Composition,
        attacks: &mut Vec<Attack>,
        most: u32,
    ) -> Result<(), Stop> {
        for mv in problem.moves() {
            if attacks.iter().all(|known| known.mv != mv) {
                attacks.extend(self.prover.attack(problem, mv, most)?);
                sort::by_key(attacks, |attack| attack.moves);
            }
        }
        Ok(())
    }

    fn defences(
        &mut self,
        problem: &Composition,
        attack: Attack,
        depth: u32,
    ) -> Result<Vec<Variation>, Stop> {
        let (problem, mut all) = (problem.after(attack.mv), Vec::<Variation>::new());
        for defence in problem.moves().into_iter().filter(|_| depth > 0) {
            let next = problem.after(defence);
            // In a selfmate, the defender's move may be the mate.
            if next.is_won().is_some() {
                continue;
            }
            let Some(quickest) = self.quickest(&next, attack.moves - 1)? else { continue };
            // Using a reply again where it serves keeps the solution easy to read.
            let earlier = all.iter().map(|variation| variation.reply.mv).unique();
            let familiar = earlier.filter(|&mv| next.position.is_legal(mv)).collect_vec();
            let reply = self.prover.recall(&next, &familiar, quickest.moves)?.unwrap_or(quickest);
            let variations = self.defences(&next, reply, depth - 1)?;
            all.push(Variation { defence, reply, variations });
        }
        sort::by_key(&mut all, |variation| std::cmp::Reverse(variation.reply.moves));
        Ok(all)
    }
}
