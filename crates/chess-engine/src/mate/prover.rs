//! Single questions about a problem, all within one set of limits.
//!
//! Proving that a move mates is far cheaper than ruling out every move that is tried before it. So
//! for a long mate three searches take turns, each round with twice the nodes of the last:
//!
//! | Search | Is quick where |
//! |---|---|
//! | The solver, on every move | The mate is short, or there is none: only it can tell that |
//! | The solver, with few quiet moves for the attacker | The play is forcing, as in most problems |
//! | The engine, whose moves the solver then proves | The moves are natural, as in most games |

use plyworks_chess::{Chess, Move};
use plyworks_search::engine::{Request, plies_to_end};
use plyworks_search::solver::{ShortestWin, Solver};
use plyworks_search::{Game, Limits, Stop};
use web_time::Instant;

use super::composition::ATTACKER;
use super::{Attack, Composition, Genre, knowledge};
use crate::{DefaultEngine, default_engine};

/// A mate of fewer moves is left to the solver alone.
const LONG_MATE: u32 = 5;
const FIRST_ROUND_NODES: u64 = 20_000;
/// The nodes for each move in which to find again what the table has already proved.
const RECALL_NODES: u64 = 200;
/// The engine's table gets one part in so many of the memory.
const ENGINE_SHARE: usize = 8;

/// An answer, unless the nodes allowed for it ran out.
type Attempt<T> = Result<Option<T>, Stop>;

pub struct Prover {
    solver: Solver<Composition>,
    /// Made when it is first needed.
    engine: Option<DefaultEngine>,
    threads: usize,
    /// What is left of them.
    limits: Limits,
    pub nodes: u64,
}

impl Prover {
    pub fn new(limits: Limits, threads: usize) -> Self {
        let mut solver = knowledge::problem_solver(limits.memory - limits.memory / ENGINE_SHARE);
        solver.set_threads(threads);
        Self { solver, engine: None, threads, limits, nodes: 0 }
    }

    /// The starter's moves in the shortest mate, whoever is to play, if there is one within `most`.
    pub fn shortest(&mut self, problem: &Composition, most: u32) -> Result<Option<u32>, Stop> {
        self.attempt(problem, most, u64::MAX)?.ok_or(Stop::Nodes)
    }

    /// The starter's move `mv` with its shortest mate, if there is one within `most` moves.
    pub fn attack(
        &mut self,
        problem: &Composition,
        mv: Move,
        most: u32,
    ) -> Result<Option<Attack>, Stop> {
        let Some(further) = most.checked_sub(1) else { return Ok(None) };
        Ok(self.shortest(&problem.after(mv), further)?.map(|moves| Attack { mv, moves: moves + 1 }))
    }

    /// The first of `moves` that is quickly seen to mate within `most`.
    pub fn recall(&mut self, problem: &Composition, moves: &[Move], most: u32) -> Attempt<Attack> {
        self.first_to_mate(problem, moves, most, RECALL_NODES)
    }

    /// A move of the starter's that mates within `most`, though perhaps not the quickest. Its
    /// length is proven as an upper bound.
    pub fn any_attack(&mut self, problem: &Composition, most: u32) -> Result<Option<Attack>, Stop> {
        let is_long = most >= LONG_MATE && problem.genre == Genre::Directmate;
        let (mut nodes, mut quiet_moves) = (if is_long { FIRST_ROUND_NODES } else { u64::MAX }, 0);
        loop {
            if let Some(answer) = self.attempt(problem, most, nodes)? {
                return answer.map(|moves| self.key_of(problem, moves)).transpose();
            }
            // The last move is a check, so with `most - 1` quiet ones nothing is left out.
            while u32::from(quiet_moves) < (most - 1).min(u8::MAX.into()) {
                let narrow = Composition { quiet_moves: Some(quiet_moves), ..*problem };
                match self.attempt(&narrow, most, nodes)? {
                    Some(Some(moves)) => return self.key_of(&narrow, moves).map(Some),
                    Some(None) => quiet_moves += 1,
                    None => break,
                }
            }
            if let Some(attack) = self.follow_engine(problem, most, nodes)? {
                return Ok(Some(attack));
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// The move that begins a mate which has just been proved. The table mostly still has it.
    fn key_of(&mut self, problem: &Composition, moves: u32) -> Result<Attack, Stop> {
        // A mate that was proved just before a limit still gets its key.
        let limits = std::mem::take(&mut self.limits);
        let mut key = self.recall(problem, &problem.moves(), moves);
        self.limits = limits;
        let mut nodes = RECALL_NODES;
        loop {
            if let Some(key) = key? {
                return Ok(key);
            }
            nodes = nodes.saturating_mul(4);
            key = self.first_to_mate(problem, &problem.moves(), moves, nodes);
        }
    }

    fn first_to_mate(
        &mut self,
        problem: &Composition,
        moves: &[Move],
        most: u32,
        nodes: u64,
    ) -> Attempt<Attack> {
        for &mv in moves {
            let next = problem.after(mv);
            let plies = next.plies_of(most - 1);
            let ask =
                |it: &mut Self, limits: &Limits| it.solver.wins(&next, ATTACKER, plies, limits);
            if self.spend(nodes, ask)?.flatten().is_some() {
                return Ok(Some(Attack { mv, moves: most }));
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, problem: &Composition, most: u32, nodes: u64) -> Attempt<Option<u32>> {
        let plies = problem.plies_of(most);
        let ask = |it: &mut Self, limits: &Limits| {
            it.solver.shortest_win(problem, ATTACKER, plies, limits)
        };
        Ok(self.spend(nodes, ask)?.map(|plies| plies.map(|plies| problem.moves_of(plies))))
    }

    /// The engine's key, if the solver can prove it. The engine prunes, so its word is not enough.
    fn follow_engine(&mut self, problem: &Composition, most: u32, nodes: u64) -> Attempt<Attack> {
        let mut key = None;
        let prove = |it: &mut Self, limits: &Limits| {
            let engine = it.engine.get_or_insert_with(|| {
                let mut engine = default_engine(limits.memory / ENGINE_SHARE);
                engine.set_threads(it.threads);
                engine
            });
            let (mut left, mut searched) = (limits.clone(), 0);
            let mut propose = |problem: &Composition, plies: u32| {
                let (mut request, started) = (Request::from(left.clone()), Instant::now());
                request.win_within = Some(plies);
                let found = engine.search(&Chess::new(problem.position), &request, |_| {});
                searched += found.counts.nodes;
                deduct(&mut left, found.counts.nodes, started);
                let length = u32::try_from(plies_to_end(found.score)?).ok();
                found.best_move().zip(length.filter(|&length| length <= plies))
            };
            let mut win = ShortestWin::none();
            if let Some((mv, plies)) = propose(problem, problem.plies_of(most)) {
                key = Some(Attack { mv, moves: problem.moves_of(plies) });
                let advise = &mut |now: &Composition, plies| Some(propose(now, plies)?.0);
                win = it.solver.prove(&problem.after(mv), ATTACKER, plies - 1, limits, advise);
            }
            win.counts.nodes += searched;
            win
        };
        Ok(self.spend(nodes, prove)?.flatten().and(key))
    }

    /// Runs a search with at most so many nodes, and charges it to the limits.
    fn spend(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self, &Limits) -> ShortestWin,
    ) -> Attempt<Option<u32>> {
        let (mut limits, started) = (self.limits.clone(), Instant::now());
        limits.nodes = Some(nodes.min(limits.nodes.unwrap_or(u64::MAX)));
        let ShortestWin { plies, counts, .. } = search(self, &limits);
        self.nodes += counts.nodes;
        deduct(&mut self.limits, counts.nodes, started);
        match plies {
            Err(Stop::Nodes) if self.limits.nodes != Some(0) => Ok(None),
            plies => plies.map(Some),
        }
    }
}

fn deduct(limits: &mut Limits, nodes: u64, started: Instant) {
    limits.nodes = limits.nodes.map(|left| left.saturating_sub(nodes));
    limits.time = limits.time.map(|left| left.saturating_sub(started.elapsed()));
}

#[test]
fn the_engines_key_is_proven_only_within_its_length() {
    let problem = Composition::new("8/8/8/4k3/8/8/R7/R3K3 w".parse().unwrap(), Genre::Directmate);
    let prover = || Prover::new(Limits::default(), 1);
    let shortest = prover().shortest(&problem, 9).unwrap().unwrap();
    let key = prover().follow_engine(&problem, shortest + 2, 5_000_000).unwrap().unwrap();
    assert!(prover().attack(&problem, key.mv, key.moves).unwrap().is_some());
    assert_eq!(prover().follow_engine(&problem, shortest - 1, 100_000), Ok(None));
}
