//! The theorems about the textbook algorithms, on random trees.

mod support;

use std::time::Duration;

use itertools::Itertools;
use plyworks_search::chance::ChanceSearch;
use plyworks_search::textbook::*;
use plyworks_search::trace::View;
use plyworks_search::tree::Layer::{Chance, Max, Min};
use plyworks_search::tree::{Tree, TreeGame, Values};
use plyworks_search::{Conventions, Cut, Direction, Limits, Notation, Order, Report, Search, Stop};
use proptest::prelude::*;
use support::{Plain, layers, search, seeded, trees};

fn run_exact(search: &Search<TreeGame, Values>) -> [Report<u32>; 11] {
    [
        search.run(&Minimax),
        search.run(&Negamax),
        search.run(&AlphaBeta),
        search.run(&FailHard),
        search.run(&Ordered),
        search.run(&Table),
        search.run(&Deepening),
        search.run(&Pvs),
        search.run(&Mtdf),
        search.run(&Sss),
        search.run(&ProofNumber),
    ]
    .map(Result::unwrap)
}

fn conventions() -> impl Strategy<Value = Conventions> {
    (0..2_usize, 0..2_usize, 0..3_usize).prop_map(|(direction, cut, order)| {
        let mut conventions = Conventions::default();
        conventions.direction = [Direction::Left, Direction::Right][direction];
        conventions.cut = [Cut::AtLeast, Cut::Greater][cut];
        conventions.order = [Order::Natural, Order::Best, Order::Worst][order];
        conventions
    })
}

fn leaves_valued(tree: &Tree) -> u64 {
    search(tree).run(&AlphaBeta).unwrap().counts.leaves
}

fn every_order(tree: &Plain) -> Vec<Plain> {
    let Plain::Inner(children) = tree else { return vec![tree.clone()] };
    let choices = children.iter().map(every_order).multi_cartesian_product();
    choices
        .flat_map(|chosen| chosen.into_iter().permutations(children.len()))
        .map(Plain::Inner)
        .collect()
}

fn count_of_orders(tree: &Plain) -> f64 {
    let Plain::Inner(children) = tree else { return 1.0 };
    children
        .iter()
        .zip(1..)
        .map(|(child, place)| count_of_orders(child) * f64::from(place))
        .product()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_exact_algorithm_finds_the_minimax_value_and_a_move_that_has_it(
        plain in trees(6, 120),
        layers in layers(&[Max, Min]),
        conventions in conventions(),
        is_bounded: bool,
    ) {
        let (value, tree) = (plain.value(&layers, 0), plain.tree(&layers));
        let tree = if is_bounded { tree.with_bounds(-4.0..=4.0).unwrap() } else { tree };
        let Plain::Inner(children) = &plain else { unreachable!() };
        let sign = if layers[0] == Min { -1.0 } else { 1.0 };
        for (index, report) in run_exact(&search(&tree).conventions(conventions).within_bounds(true)).iter().enumerate() {
            prop_assert_eq!(report.score, Some(sign * value), "algorithm {}", index);
            let place: usize = tree.game().unwrap().move_name(report.line[0]).parse().unwrap();
            prop_assert_eq!(children[place - 1].value(&layers, 1), value, "algorithm {}", index);
        }
    }

    #[test]
    fn sss_never_values_a_leaf_that_alpha_beta_skips(plain in trees(6, 120), layers in layers(&[Max, Min])) {
        let search = search(&plain.tree(&layers));
        let skipped_by_sss = search.trace(&Sss, View::default()).unwrap().1.pruned_leaves();
        for leaf in search.trace(&AlphaBeta, View::default()).unwrap().1.pruned_leaves() {
            prop_assert!(skipped_by_sss.contains(&leaf));
        }
    }

    #[test]
    fn best_ordered_uniform_trees_meet_the_knuth_moore_count(branching in 1..=4_u32, depth in 1..=5_u32, seed: u64) {
        let tree = Tree::random(&vec![branching as usize; depth as usize], 0..=20, seed, &[]).unwrap();
        let minimum = u64::from(branching.pow(depth.div_ceil(2)) + branching.pow(depth / 2) - 1);
        prop_assert_eq!(tree.knuth_moore_minimum(None), Some(minimum));
        prop_assert_eq!(leaves_valued(&tree.reordered(Order::Best, Direction::Left, None).unwrap()), minimum);

        let mut best_first = Conventions::default();
        best_first.order = Order::Best;
        prop_assert_eq!(search(&tree).conventions(best_first).run(&AlphaBeta).unwrap().counts.leaves, minimum);
    }

    #[test]
    fn no_order_prunes_more_than_the_best(
        plain in trees(4, 14).prop_filter("few orders", |tree| count_of_orders(tree) < 600.0),
        layers in layers(&[Max, Min]),
    ) {
        let fewest = every_order(&plain).iter().map(|order| leaves_valued(&order.tree(&layers))).min();
        let best = plain.tree(&layers).reordered(Order::Best, Direction::Left, None).unwrap();
        prop_assert_eq!(Some(leaves_valued(&best)), fewest);
    }

    #[test]
    fn expectiminimax_finds_the_mean_with_and_without_pruning(plain in trees(6, 120), layers in layers(&[Max, Min, Chance])) {
        let value = plain.value(&layers, 0) * if layers[0] == Min { -1.0 } else { 1.0 };
        let search = || ChanceSearch::new(plain.tree(&layers).chance_game());
        let (all, pruned) = (search().run().unwrap(), search().bounds((-4).into(), 4.into()).run().unwrap());
        prop_assert!((all.score.unwrap() - value).abs() < 1e-9);
        prop_assert!((pruned.score.unwrap() - value).abs() < 1e-9);
        prop_assert_eq!(all.counts.leaves as usize, plain.text().split(',').count());
        prop_assert!(pruned.counts.leaves <= all.counts.leaves);
    }
}

fn large_search(change: impl FnOnce(&mut Limits)) -> Search<TreeGame, Values> {
    let mut limits = Limits::default();
    change(&mut limits);
    search(&Tree::random(&[5; 6], 0..=999, 1, &[]).unwrap()).limits(limits)
}

#[test]
fn every_algorithm_stops_at_exactly_its_node_limit() {
    let search = large_search(|limits| limits.nodes = Some(100));
    for report in run_exact(&search).into_iter().chain([search.run(&Mcts::new(1000, 1)).unwrap()]) {
        assert_eq!(
            (report.stop, report.counts.nodes, report.outcome),
            (Some(Stop::Nodes), 100, None)
        );
    }
}

#[test]
fn every_algorithm_obeys_the_clock_and_the_stop_flag() {
    for report in run_exact(&large_search(|limits| limits.time = Some(Duration::ZERO))) {
        assert_eq!((report.stop, report.score), (Some(Stop::Time), None));
    }
    for report in run_exact(&large_search(|limits| limits.watch.stop())) {
        assert_eq!((report.stop, report.score), (Some(Stop::Interrupted), None));
    }
}

#[test]
fn without_memory_the_best_first_searches_stop_and_the_tables_do_without() {
    let value = large_search(|_| ()).run(&Minimax).unwrap().score;
    for bytes in [0, 2000] {
        let search = large_search(|limits| limits.memory = bytes);
        assert_eq!(search.run(&Sss).unwrap().stop, Some(Stop::Memory));
        assert_eq!(search.run(&ProofNumber).unwrap().stop, Some(Stop::Memory));
        assert_eq!(search.run(&Mtdf).unwrap().score, value);
        assert_eq!(search.run(&Deepening).unwrap().score, value);
        assert!(search.run(&Mcts::new(500, 1)).unwrap().best_move().is_some());
    }
}

#[test]
fn a_uniform_tree_has_its_own_branching_as_the_effective_one() {
    let branching = large_search(|_| ()).run(&Minimax).unwrap().counts.effective_branching();
    assert!((branching.unwrap() - 5.0).abs() < 1e-9);
}
