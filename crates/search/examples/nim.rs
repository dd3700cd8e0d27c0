//! Add your own game: Nim, solved, compared and traced. `cargo run --example nim`
//!
//! A move takes any number of objects from one heap. Whoever takes the last object wins.

use plyworks_search::textbook::{AlphaBeta, Minimax, Table};
use plyworks_search::trace::View;
use plyworks_search::{Game, Keyed, Notation, Outcome, Player, Search, SearchError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Nim {
    heaps: [u8; 3],
    to_move: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Take {
    heap: usize,
    count: u8,
}

impl Game for Nim {
    type Move = Take;
    type Moves = Vec<Take>;
    type Undo = Take;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<Take> {
        let from = |heap| (1..=self.heaps[heap]).map(move |count| Take { heap, count });
        (0..self.heaps.len()).flat_map(from).collect()
    }

    fn play(&mut self, take: Take) -> Take {
        self.heaps[take.heap] -= take.count;
        self.to_move = !self.to_move;
        take
    }

    fn undo(&mut self, take: Take) {
        self.heaps[take.heap] += take.count;
        self.to_move = !self.to_move;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.heaps == [0; 3]).then_some(Outcome::Loss)
    }
}

/// Optional: a key is what the algorithms with a table need.
impl Keyed for Nim {
    type Key = Self;

    fn key(&self) -> Self {
        *self
    }
}

/// Optional: names for the moves are what a trace needs.
impl Notation for Nim {
    fn move_name(&self, take: Take) -> String {
        format!("{}{}", ['a', 'b', 'c'][take.heap], take.count)
    }
}

fn nim(heaps: [u8; 3]) -> Search<Nim> {
    Search::new(Nim { heaps, to_move: Player::First })
}

fn main() -> Result<(), SearchError> {
    let search = nim([3, 4, 5]);
    let solved = search.run(&Table)?;
    println!("Heaps of 3, 4 and 5: {:?}, by {:?}\n", solved.outcome, solved.best_move());

    for (name, report) in [
        ("minimax", search.run(&Minimax)?),
        ("alphabeta", search.run(&AlphaBeta)?),
        ("table", solved),
    ] {
        println!("{name:10}{:>9} nodes", report.counts.nodes);
    }

    println!("\nHeaps of 1 and 2, step by step:");
    let (_, trace) = nim([1, 2, 0]).trace(&AlphaBeta, View::default())?;
    for step in &trace.steps {
        println!("{:10}{}", trace.nodes[step.node].name, step.text);
    }
    Ok(())
}

/// Bouton's theorem: the player to move loses exactly when the heaps xor to zero.
#[test]
fn the_search_agrees_with_the_xor_rule() {
    for (a, b, c) in itertools::iproduct!(0..6, 0..6, 0..6) {
        let report = nim([a, b, c]).within_bounds(true).run(&Table).unwrap();
        assert_eq!(report.outcome, Some(if a ^ b ^ c == 0 { Outcome::Loss } else { Outcome::Win }));
        if let (Some(Outcome::Win), Some(take)) = (report.outcome, report.best_move()) {
            let heap = [a, b, c][take.heap];
            assert_eq!(a ^ b ^ c ^ heap ^ (heap - take.count), 0);
        }
    }
}
