//! Solutions and estimates, against a breadth-first search of whole puzzles and published figures.

use std::collections::HashMap;

use itertools::Itertools;
use plyworks_search::path::{Puzzle, census_to_goal};
use plyworks_search::{Limits, Stop};
use plyworks_sliding::{Heuristic, Sliding, Tiles};

const INFORMED: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Conflicts, Heuristic::Patterns];

fn tiles(text: &str) -> Tiles {
    text.parse().unwrap()
}

/// Every position that can reach the target, with its distance, the nearest first.
fn distances(target: Tiles) -> Vec<(Tiles, u32)> {
    let (puzzle, mut seen) = (Sliding::new(target), HashMap::from([(target, 0)]));
    let (mut queue, mut next) = (vec![(target, 0)], 0);
    while let Some(&(position, distance)) = queue.get(next) {
        for (new, _) in puzzle.successors(&position) {
            seen.entry(new).or_insert_with(|| {
                queue.push((new, distance + 1));
                distance + 1
            });
        }
        next += 1;
    }
    queue
}

/// The length of a solution whose every move is legal.
fn solved(puzzle: &Sliding, heuristic: Heuristic, limits: &Limits, threads: usize) -> u32 {
    let path = puzzle.solve(heuristic, limits, threads).path.unwrap();
    let is_a_move =
        |(from, to): (&Tiles, &Tiles)| puzzle.successors(from).into_iter().contains(&(*to, 1));
    assert!(path.states.iter().tuple_windows().all(is_a_move));
    assert!(path.states[0] == puzzle.start() && puzzle.is_goal(&path.states[path.cost as usize]));
    path.cost
}

fn with_memory(bytes: usize) -> Limits {
    let mut limits = Limits::default();
    limits.memory = bytes;
    limits
}

#[test]
fn the_8_puzzle_has_181440_positions_and_two_need_31_moves() {
    let census = census_to_goal(&Sliding::new(tiles("123456780")), &Limits::default()).unwrap();
    assert_eq!((census.layers.iter().sum::<u64>(), census.layers.len() - 1), (181_440, 31));
    let farthest = census.farthest.iter().map(Tiles::to_string).sorted().collect_vec();
    assert_eq!(farthest, ["6 4 7/8 5 0/3 2 1", "8 6 7/2 5 4/3 0 1"]);
}

#[test]
fn each_heuristic_gives_shortest_solutions_to_any_target() {
    let targets = [
        "1 0",
        "1/0/2/3",
        "3 1/0 2",
        "5 0 4/1 3 2",
        "0 1/2 3/4 5/6 7",
        "1 2 3/8 0 4/7 6 5",
        "1 2 3/0 4 5/6 7 8",
    ];
    for target in targets.map(tiles) {
        let all = distances(target);
        for &(start, distance) in all.iter().rev().step_by(1 + all.len() / 12) {
            let puzzle = Sliding::new(start).with_target(target).unwrap();
            for heuristic in &INFORMED[usize::from(distance > 20)..] {
                assert_eq!(solved(&puzzle, *heuristic, &Limits::default(), 1), distance, "{start}");
            }
        }
    }
}

#[test]
fn exactly_the_positions_out_of_reach_have_an_obstacle() {
    for (target, width) in [("2 0 1 3 4", 5), ("5 0 4/1 3 2", 3), ("1 2/3 4/5 0", 2)] {
        let (target, cells) = (tiles(target), tiles(target).numbers().len());
        let reached: HashMap<_, _> = distances(target).into_iter().collect();
        for numbers in (0..cells).permutations(cells) {
            let start = tiles(&numbers.chunks(width).map(|row| row.iter().join(" ")).join("/"));
            let puzzle = Sliding::new(start).with_target(target).unwrap();
            assert_eq!(puzzle.obstacle().is_none(), reached.contains_key(&start), "{start}");
        }
    }
}

#[test]
fn databases_agree_with_conflicts_on_large_boards() {
    for (width, height, gap) in [(4, 4, 0), (4, 4, 6), (3, 5, 4), (5, 4, 19)] {
        let numbers =
            (0..width * height).map(|cell| (cell + width * height - gap) % (width * height));
        let target =
            tiles(&numbers.chunks(width).into_iter().map(|mut row| row.join(" ")).join("/"));
        for seed in 0..3 {
            let (puzzle, limits) = (Sliding::scrambled(target, 30, seed), with_memory(1 << 20));
            let lengths = [Heuristic::Patterns, Heuristic::Conflicts]
                .map(|heuristic| solved(&puzzle, heuristic, &limits, 2));
            assert!(lengths[0] == lengths[1] && lengths[0] <= 30, "{puzzle:?}");
        }
    }
}

#[test]
fn threads_find_the_same_line() {
    for seed in 0..4 {
        let puzzle = Sliding::shuffled(tiles("123456780"), seed);
        let [one, many] =
            [1, 3].map(|threads| puzzle.solve(Heuristic::Misplaced, &Limits::default(), threads));
        assert!(one.path.is_some() && one.path == many.path);
    }
}

#[test]
fn each_limit_stops_the_search() {
    let puzzle = Sliding::new(tiles("8 6 7/2 5 4/3 0 1"));
    let stop = |heuristic, change: &dyn Fn(&mut Limits)| {
        let mut limits = Limits::default();
        change(&mut limits);
        let report = puzzle.solve(heuristic, &limits, 1);
        assert!(
            report.path.is_none() && report.counts.expanded <= limits.nodes.unwrap_or(u64::MAX)
        );
        report.stop.unwrap()
    };
    assert_eq!(stop(Heuristic::None, &|limits| limits.nodes = Some(9_999)), Stop::Nodes);
    assert_eq!(stop(Heuristic::Conflicts, &|limits| limits.depth = Some(30)), Stop::Depth);
    assert_eq!(stop(Heuristic::None, &|limits| limits.watch.stop()), Stop::Interrupted);
    assert_eq!(stop(Heuristic::Patterns, &|limits| limits.memory = 0), Stop::Memory);
}
