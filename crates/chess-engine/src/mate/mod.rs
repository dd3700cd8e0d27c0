//! Chess problems: mate in so many moves, against every defence.

mod knowledge;

use plyworks_chess::{Chess, Move};
use plyworks_search::solver::{ShortestWin, Solver};
use plyworks_search::{Game, Limits, Player, Stop};

pub use knowledge::solver;

/// The nodes for each move in which to find again what the table has already proved.
const RECALL_NODES: u64 = 200;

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
    game: Chess,
    attacker: Player,
    solver: Solver<Chess>,
    /// What is left of them.
    limits: Limits,
    nodes: u64,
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

/// As much of a problem's solution as was found before any limit.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// The moves of the shortest mate.
    pub moves: Option<u32>,
    /// The quickest first.
    pub keys: Vec<Attack>,
    /// The defences to the first key.
    pub variations: Vec<Variation>,
    /// The limit that came before all of this was known.
    pub stop: Option<Stop>,
}

impl MateSearch {
    /// All questions together keep within the time, the nodes and the memory of `limits`.
    pub fn new(game: &Chess, limits: Limits, threads: usize) -> Self {
        let mut solver = solver(limits.memory);
        solver.set_threads(threads);
        Self { game: game.clone(), attacker: game.to_move(), solver, limits, nodes: 0 }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The moves of the shortest mate, or `None` if there is none in `most` moves.
    pub fn shortest(&mut self, most: u32) -> Result<Option<u32>, Stop> {
        self.moves_to_mate(&self.game.clone(), most)
    }

    /// Every first move that mates within `most` moves, the quickest first. A sound problem has one.
    pub fn keys(&mut self, most: u32) -> Result<Vec<Attack>, Stop> {
        let mut keys = Vec::new();
        self.add_keys(&mut keys, most).map(|()| keys)
    }

    /// The defences to a key, the longest first. The tree ends at the attacker's move `last`, where
    /// the key is move 1.
    pub fn variations(&mut self, key: Attack, last: u32) -> Result<Vec<Variation>, Stop> {
        self.defences(&self.game.clone(), key, last.saturating_sub(1))
    }

    /// The shortest mate within `most` moves, then its keys and the variations up to move `last`,
    /// and then any slower keys, which can take far longer to rule out.
    #[doc(hidden)]
    pub fn solve(&mut self, most: u32, last: u32) -> Solution {
        let mut solution = Solution::default();
        solution.stop = self.fill_in(&mut solution, most, last).err();
        if let Some(moves) = solution.moves.filter(|_| solution.keys.is_empty()) {
            solution.keys.extend(self.recall_key(moves));
        }
        solution
    }

    fn fill_in(&mut self, solution: &mut Solution, most: u32, last: u32) -> Result<(), Stop> {
        solution.moves = self.shortest(most)?;
        let Some(shortest) = solution.moves else { return Ok(()) };
        self.add_keys(&mut solution.keys, shortest)?;
        if let Some(&key) = solution.keys.first() {
            solution.variations = self.variations(key, last)?;
        }
        if most > shortest { self.add_keys(&mut solution.keys, most) } else { Ok(()) }
    }

    /// What is found before a limit stays in `keys`.
    fn add_keys(&mut self, keys: &mut Vec<Attack>, most: u32) -> Result<(), Stop> {
        let game = self.game.clone();
        for mv in legal_moves(&game) {
            if keys.iter().all(|key| key.mv != mv) {
                keys.extend(self.attack(&game, mv, most)?);
                keys.sort_by_key(|key| key.moves);
            }
        }
        Ok(())
    }

    /// The key of a mate that was proved just before a limit.
    fn recall_key(&mut self, moves: u32) -> Option<Attack> {
        let mut limits = Limits::default();
        (limits.nodes, limits.memory) = (Some(RECALL_NODES), self.limits.memory);
        let mv = legal_moves(&self.game).find(|&mv| {
            let next = after(&self.game, mv);
            let win = self.solver.shortest_win(&next, self.attacker, 2 * (moves - 1), &limits);
            matches!(win.plies, Ok(Some(_)))
        })?;
        Some(Attack { mv, moves })
    }

    fn defences(
        &mut self,
        game: &Chess,
        attack: Attack,
        depth: u32,
    ) -> Result<Vec<Variation>, Stop> {
        let (game, mut all) = (after(game, attack.mv), Vec::<Variation>::new());
        for defence in legal_moves(&game).filter(|_| depth > 0) {
            let game = after(&game, defence);
            // Using a reply again where it serves keeps the solution easy to read.
            let earlier = all.iter().map(|variation| variation.reply.mv);
            let familiar: Vec<_> = earlier.filter(|&mv| game.position().is_legal(mv)).collect();
            let Some(moves) = self.moves_to_mate(&game, attack.moves - 1)? else { continue };
            let mut replies = familiar.into_iter().chain(legal_moves(&game));
            let reply = replies.find_map(|mv| self.attack(&game, mv, moves).transpose());
            let Some(reply) = reply.transpose()? else { continue };
            let variations = self.defences(&game, reply, depth - 1)?;
            all.push(Variation { defence, reply, variations });
        }
        all.sort_by_key(|variation| std::cmp::Reverse(variation.reply.moves));
        Ok(all)
    }

    fn attack(&mut self, game: &Chess, mv: Move, most: u32) -> Result<Option<Attack>, Stop> {
        let Some(further) = most.checked_sub(1) else { return Ok(None) };
        let moves = self.moves_to_mate(&after(game, mv), further)?;
        Ok(moves.map(|moves| Attack { mv, moves: moves + 1 }))
    }

    /// Counts only the attacker's moves, whoever is to play.
    fn moves_to_mate(&mut self, game: &Chess, most: u32) -> Result<Option<u32>, Stop> {
        let plies = most.saturating_mul(2).saturating_sub((game.to_move() == self.attacker).into());
        let started = web_time::Instant::now();
        let ShortestWin { plies: found, counts, .. } =
            self.solver.shortest_win(game, self.attacker, plies, &self.limits);
        self.nodes += counts.nodes;
        self.limits.nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(counts.nodes));
        self.limits.time = self.limits.time.map(|time| time.saturating_sub(started.elapsed()));
        Ok(found?.map(|plies| plies.div_ceil(2)))
    }
}

fn after(game: &Chess, mv: Move) -> Chess {
    let mut next = game.clone();
    next.play(mv);
    next
}

fn legal_moves(game: &Chess) -> impl Iterator<Item = Move> + use<> {
    game.outcome().is_none().then(|| game.moves()).into_iter().flatten()
}
