//! The algorithms, by name.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// An algorithm that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`about` describes each one")]
pub enum Algorithm {
    Minimax,
    Negamax,
    AlphaBeta,
    Ordered,
    Table,
    Deepening,
    Pvs,
    Mtdf,
    Sss,
    Expectiminimax,
    Mcts,
    ProofNumber,
    Greedy,
    Solver,
    Engine,
    Maxn,
    Bfs,
    Dfs,
    Iddfs,
    Ucs,
    BestFirst,
    AStar,
    IdaStar,
    Bidirectional,
    Retrograde,
}

/// In the order of the enum.
const NAMES: &[(Algorithm, &str, &str)] = &[
    (Algorithm::Minimax, "minimax", "looks at every position"),
    (Algorithm::Negamax, "negamax", "minimax, with each value seen by the player to move"),
    (Algorithm::AlphaBeta, "alphabeta", "skips the moves that cannot matter"),
    (Algorithm::Ordered, "ordered", "alpha-beta, likeliest moves first: hints, killers, history"),
    (Algorithm::Table, "table", "ordered, with a transposition table"),
    (Algorithm::Deepening, "deepening", "table, one depth after another, with aspiration windows"),
    (Algorithm::Pvs, "pvs", "ordered, with null windows after the first move"),
    (Algorithm::Mtdf, "mtdf", "table, with null windows only"),
    (Algorithm::Sss, "sss", "SSS*: best-first through MAX's strategies"),
    (Algorithm::Expectiminimax, "expectiminimax", "minimax with chance nodes; Star1, given bounds"),
    (Algorithm::Mcts, "mcts", "Monte Carlo tree search: random playouts, steered by UCT"),
    (Algorithm::ProofNumber, "pns", "proof-number search: best-first, where a proof is cheapest"),
    (Algorithm::Greedy, "greedy", "wins if it can, else blocks, else takes the best-looking move"),
    (Algorithm::Solver, "solver", "tuned for proofs: exact, with the game's own knowledge"),
    (Algorithm::Engine, "engine", "tuned for play: deep, selective, on all cores"),
    (Algorithm::Maxn, "maxn", "minimax for several players, each with a payoff of their own"),
    (Algorithm::Bfs, "bfs", "breadth-first search: the path with the fewest moves"),
    (Algorithm::Dfs, "dfs", "depth-first search: some path, however long"),
    (Algorithm::Iddfs, "iddfs", "iterative deepening: dfs to one depth after another"),
    (Algorithm::Ucs, "ucs", "uniform-cost search, or Dijkstra's: the cheapest path"),
    (Algorithm::BestFirst, "best-first", "greedy: follows the heuristic, whatever it costs"),
    (Algorithm::AStar, "astar", "A*: the cheapest path, guided by a heuristic"),
    (Algorithm::IdaStar, "idastar", "IDA*: the same in little memory, by dfs to a rising bound"),
    (Algorithm::Bidirectional, "bidirectional", "ucs from both ends, until they meet"),
    (Algorithm::Retrograde, "retrograde", "values every position, backwards from the end"),
];

/// What other books call some of them.
const OTHER_NAMES: &[(&str, Algorithm)] = &[
    ("negascout", Algorithm::Pvs),
    ("principalvariationsearch", Algorithm::Pvs),
    ("expectimax", Algorithm::Expectiminimax),
    ("uct", Algorithm::Mcts),
    ("iterativedeepening", Algorithm::Deepening),
    ("alphabetawithmemory", Algorithm::Table),
    ("proofnumber", Algorithm::ProofNumber),
    ("breadthfirst", Algorithm::Bfs),
    ("depthfirst", Algorithm::Dfs),
    ("ids", Algorithm::Iddfs),
    ("uniformcost", Algorithm::Ucs),
    ("dijkstra", Algorithm::Ucs),
    ("bestfirst", Algorithm::BestFirst),
    ("greedybestfirst", Algorithm::BestFirst),
    ("gbfs", Algorithm::BestFirst),
    // What is left of A* and IDA* without punctuation.
    ("a", Algorithm::AStar),
    ("ida", Algorithm::IdaStar),
];

impl Algorithm {
    /// All of them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(algorithm, ..)| algorithm)
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// What it does, in a line.
    pub fn about(self) -> &'static str {
        NAMES[self as usize].2
    }

    /// Whether its score is the true value at the depth searched, or its path the cheapest.
    pub fn is_exact(self) -> bool {
        !matches!(self, Self::Mcts | Self::Greedy | Self::Engine)
            && !matches!(self, Self::Bfs | Self::Dfs | Self::Iddfs | Self::BestFirst)
    }

    /// Whether it searches a puzzle for a path, rather than a game for its value.
    pub fn finds_paths(self) -> bool {
        (Self::Bfs..=Self::Bidirectional).contains(&self)
    }

    /// Whether it is a search for a path that uses a heuristic.
    #[doc(hidden)]
    pub fn is_informed(self) -> bool {
        matches!(self, Self::BestFirst | Self::AStar | Self::IdaStar)
    }

    /// Whether it has an answer at any moment, rather than only at its end.
    #[doc(hidden)]
    pub fn is_anytime(self) -> bool {
        matches!(self, Self::Deepening | Self::Mcts | Self::Greedy | Self::Engine)
    }

    /// Whether it knows nothing but results, so that neither an evaluation nor deepening is of use.
    #[doc(hidden)]
    pub fn only_proves(self) -> bool {
        matches!(self, Self::Solver | Self::Retrograde)
    }

    /// What a game must have for this algorithm to run on it.
    pub(crate) fn needs(self) -> &'static str {
        match self {
            Self::Expectiminimax => {
                "it is for trees that may have chance nodes, and would be minimax here"
            }
            Self::Maxn => "it is for trees whose leaves are tuples of payoffs",
            Self::Table | Self::Mtdf => "it needs positions that can be hashed and compared",
            Self::Retrograde => "it needs wins and losses, and positions that can be compared",
            Self::Engine => "it is for games between two players, with estimates in whole numbers",
            _ if self.finds_paths() => "it is for puzzles whose answer is a shortest path",
            _ => "it needs knowledge of the game that has not been written",
        }
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    /// Case and punctuation are free: `Alpha-Beta` and `MTD(f)` are names too.
    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names = Self::all().map(|algorithm| (algorithm.name(), algorithm));
        let mut names = names.chain(OTHER_NAMES.iter().copied());
        let found = names.find(|&(name, _)| name == plain).map(|(_, algorithm)| algorithm);
        found.ok_or_else(|| Error::unknown("algorithm", text, Self::all().map(Self::name)))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[test]
fn each_name_reads_back_as_its_algorithm() {
    for algorithm in Algorithm::all() {
        assert_eq!(algorithm.name().parse(), Ok(algorithm));
    }
    assert_eq!("MTD(f)".parse(), Ok(Algorithm::Mtdf));
}
