//! A fixed piece of work. Its node count is the engine's signature: a change that is only meant to
//! be faster must leave it alone.

use std::time::Duration;

use plyworks_chess::Chess;
use plyworks_search::engine::{Request, Techniques};
use plyworks_search::{Limits, Stop};

use crate::default_engine;

/// The start, Kiwipete, and middlegames and endings from the engine's own games.
const POSITIONS: [&str; 14] = [
    "start",
    "kiwipete",
    "r2q1rk1/1bp1bppp/ppn1pn2/3p4/5P2/N2PPNP1/PPPB2BP/R2Q1RK1 w - - 6 10",
    "r1b1kb1r/pp3p2/1qpp1n1p/4p1p1/P3P3/1P1BPN1P/2PB1PP1/R2Q1RK1 w kq - 2 13",
    "4rrk1/1ppqn2p/pbn1b1p1/3p1pP1/1P1P1P2/P1N2B1P/2P1N3/R1BQ1RK1 w - - 1 16",
    "r4bnr/ppp1knpp/5pb1/2PB4/3P2PN/2N4P/PP1K1P2/R1B4R w - - 5 17",
    "2r2rk1/1q1nn1p1/1p3p1p/p2pp2P/2P3P1/1P2PP2/P2B1K2/R2Q1BNR b - - 2 18",
    "r3k2r/pp2bppp/3p1n2/3P1q2/5Pb1/1PN5/P1R3PP/R1B1Q1K1 w kq - 1 20",
    "r2q1r2/5pkp/1pR3p1/pP2n3/1b2P3/4BP1P/5KP1/3Q2NR w - - 0 22",
    "2r3k1/2q2pp1/3pbn1p/2p5/2P2P2/6P1/QN2R1BP/6K1 w - - 1 31",
    "8/6kp/2q2pp1/p7/1b3P2/3Q1NPP/8/6K1 b - - 1 34",
    "3n4/1Pk3p1/p3b3/2P1b2p/5p1P/P4B2/5PPR/6K1 b - - 2 40",
    "6k1/1b2n1p1/1p5p/3pPp1q/1P3P2/r3P1P1/3Q3P/2R2BK1 b - - 7 44",
    "8/8/r6p/2k5/4K3/7R/8/8 w - - 15 70",
];

const TABLE_BYTES: usize = 16 << 20;

/// What it took to search the benchmark's positions, on one thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bench {
    /// The same on every computer.
    pub nodes: u64,
    /// The time spent searching.
    pub time: Duration,
    /// What broke a search off before the depth was reached, if anything did.
    pub stop: Option<Stop>,
}

impl Bench {
    /// The depth at which the signature is taken.
    pub const DEPTH: u32 = 13;

    /// Searches each position afresh, within `limits`.
    pub fn run(techniques: Techniques, limits: &Limits) -> Self {
        let mut engine = default_engine(TABLE_BYTES);
        engine.set_techniques(techniques);
        let mut bench = Self::default();
        for fen in POSITIONS {
            let game = Chess::new(fen.parse().expect("the benchmark's positions are valid"));
            engine.clear();
            let analysis = engine.search(&game, &Request::from(limits.clone()), |_| {});
            bench.nodes += analysis.counts.nodes;
            bench.time += analysis.time;
            bench.stop = bench.stop.or(analysis.stop.filter(|&stop| stop != Stop::Depth));
        }
        bench
    }

    /// Nodes a second.
    pub fn speed(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}
