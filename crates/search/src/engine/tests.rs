//! The engine against plain minimax, on a game made of random numbers.

use std::ops::Range;

use super::*;
use crate::hash::scramble;
use crate::{Game, Hints, Outcome, Player, Stop, WIN};

/// A position is the number of times that each move has been played, so there are many
/// transpositions, all at the same ply. Everything else follows from its hash: how many moves it
/// has, whose turn it is (often the same player's again), whether it is over, and its estimate.
#[derive(Clone)]
struct Maze {
    seed: u64,
    counts: [u8; 8],
}

impl Maze {
    fn new(seed: u64) -> Self {
        Self { seed: scramble(seed), counts: [0; 8] }
    }

    fn roll(&self, purpose: u64, sides: u64) -> u64 {
        scramble(scramble(self.seed ^ u64::from_le_bytes(self.counts)) ^ purpose) % sides
    }
}

impl Game for Maze {
    type Move = usize;
    type Moves = Range<usize>;
    type Undo = usize;

    fn to_move(&self) -> Player {
        if self.roll(1, 2) == 0 { Player::First } else { Player::Second }
    }

    fn moves(&self) -> Range<usize> {
        0..1 + self.roll(2, 6) as usize
    }

    fn play(&mut self, mv: usize) -> usize {
        self.counts[mv] += 1;
        mv
    }

    fn undo(&mut self, mv: usize) {
        self.counts[mv] -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        [Outcome::Win, Outcome::Draw, Outcome::Loss].get(self.roll(3, 60) as usize).copied()
    }
}

impl Keyed for Maze {
    type Key = [u8; 8];

    fn key(&self) -> [u8; 8] {
        self.counts
    }
}

/// Opinions with no basis, which must not change an exact result.
#[derive(Clone)]
struct Whims;

impl Evaluation<Maze> for Whims {
    type Score = i32;

    fn estimate(&mut self, maze: &Maze) -> i32 {
        maze.roll(4, 401) as i32 - 200
    }
}

impl Hints<Maze> for Whims {
    fn promise(&self, maze: &Maze, mv: usize) -> i32 {
        maze.roll(10 + mv as u64, 500) as i32
    }

    fn is_noisy(&self, maze: &Maze, mv: usize) -> bool {
        maze.roll(20 + mv as u64, 5) == 0
    }

    fn must_respond(&self, maze: &Maze) -> bool {
        maze.roll(5, 12) == 0
    }
}

impl Guide<Maze> for Whims {
    const MOVE_INDICES: usize = 16;

    fn exchange_wins(&self, maze: &Maze, mv: usize, amount: i32) -> bool {
        maze.roll(30 + mv as u64, 600) as i32 - 300 >= amount
    }
}

fn minimax(maze: &Maze, depth: u32, ply: i32) -> i32 {
    match maze.outcome() {
        Some(outcome) => (WIN - ply) * outcome as i32,
        None if depth == 0 => Whims.estimate(maze),
        None => maze.moves().map(|mv| value_of_move(maze, mv, depth, ply)).max().unwrap(),
    }
}

fn value_of_move(maze: &Maze, mv: usize, depth: u32, ply: i32) -> i32 {
    let mut child = maze.clone();
    child.play(mv);
    let score = minimax(&child, depth - 1, ply + 1);
    if child.to_move() == maze.to_move() { score } else { -score }
}

fn to_depth(depth: u32) -> Request<usize> {
    let mut request = Request::default();
    request.limits.depth = Some(depth);
    request
}

fn search(maze: &Maze, techniques: Techniques, request: &Request<usize>) -> Analysis<usize> {
    let mut engine = Engine::new(Whims, Whims, 1 << 14);
    engine.set_techniques(techniques);
    engine.search(maze, request, |_| {})
}

#[test]
fn any_mix_of_exact_techniques_gives_the_value_of_minimax() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..400 {
        // The table cannot lend a deeper result here, as transpositions are all at one ply.
        let exact = Techniques::EXACT.with(Technique::TableCutoffs);
        let off = Technique::ALL.iter().filter(|_| random.u8(..4) == 0);
        let techniques = off.fold(exact, |set, &technique| set.without(technique));
        let (maze, depth) = (Maze::new(seed), 1 + seed as u32 % 7);

        let analysis = search(&maze, techniques, &to_depth(depth));
        assert_eq!(analysis.score, minimax(&maze, depth, 0), "seed {seed}");
        if let Some(mv) = analysis.best_move() {
            assert_eq!(value_of_move(&maze, mv, depth, 0), analysis.score, "seed {seed}");
        }
    }
}

#[test]
fn several_lines_have_the_values_of_the_best_moves() {
    for maze in (0..100).map(Maze::new).filter(|maze| maze.outcome().is_none()) {
        let mut values: Vec<_> = maze.moves().map(|mv| value_of_move(&maze, mv, 5, 0)).collect();
        values.sort_by_key(|&value| -value);
        values.truncate(3);
        let analysis = search(&maze, Techniques::EXACT, &Request { lines: 3, ..to_depth(5) });
        assert_eq!(analysis.lines.iter().map(|line| line.score).collect::<Vec<_>>(), values);
    }
}

#[test]
fn every_level_gives_a_legal_line_on_any_number_of_threads() {
    for seed in 0..100 {
        let mut maze = Maze::new(seed);
        let mut engine = Engine::new(Whims, Whims, (seed as usize % 3) << 12);
        engine.set_threads(1 + seed as usize % 4);
        let level = Level::new(1 + seed as u8 % 10).unwrap();
        let analysis = engine.search(&maze, &Request { level, ..to_depth(8) }, |_| {});
        assert_eq!(analysis.best_move().is_some(), maze.outcome().is_none());
        for &mv in analysis.best_line() {
            assert!(maze.outcome().is_none() && maze.moves().contains(&mv), "seed {seed}");
            maze.play(mv);
        }
    }
}

#[test]
fn a_node_limit_is_kept_exactly_and_still_gives_a_move() {
    let maze = (0..).map(Maze::new).find(|maze| minimax(maze, 6, 0).abs() < 200).unwrap();
    for nodes in [0, 1, 2, 50, 513] {
        let mut request = Request::default();
        request.limits.nodes = Some(nodes);
        let analysis = search(&maze, Techniques::EXACT, &request);
        assert_eq!((analysis.counts.nodes, analysis.stop), (nodes, Some(Stop::Nodes)));
        assert!(analysis.best_move().is_some());
    }
}
