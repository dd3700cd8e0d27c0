//! Traces of exercises that were worked on paper.

mod support;

use plyworks_search::chance::ChanceSearch;
use plyworks_search::textbook::*;
use plyworks_search::trace::{BoundSource, Role, StepKind, Trace, Value, View};
use plyworks_search::tree::Layer::{Chance, Max, Min};
use plyworks_search::tree::{Tree, TreeGame};
use plyworks_search::{Conventions, Cut, Direction, SearchError};
use proptest::prelude::*;
use support::{Plain, layers, search, seeded, trees};

const CLASSIC: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

fn trace(text: &str, algorithm: &impl Algorithm<TreeGame>, change: fn(&mut Conventions)) -> Trace {
    let mut conventions = Conventions::default();
    change(&mut conventions);
    search(&text.parse().unwrap())
        .conventions(conventions)
        .trace(algorithm, View::default())
        .unwrap()
        .1
}

fn cutoffs(trace: &Trace) -> Vec<&str> {
    let cutoffs = trace.steps.iter().filter(|step| matches!(step.kind, StepKind::Cutoff(_)));
    cutoffs.map(|step| step.text.as_str()).collect()
}

#[test]
fn the_classic_tree_prunes_two_leaves_from_the_left_and_none_from_the_right() {
    let left = trace(CLASSIC, &AlphaBeta, |_| ());
    assert_eq!(left.pruned_leaves(), [5, 6]);
    assert_eq!(cutoffs(&left)[0], "cutoff: 2 ≤ α = 3 (shallow, from A); prunes #5, #6");
    let values: Vec<_> =
        left.nodes[0].children.iter().map(|&node| left.nodes[node].value.unwrap()).collect();
    assert_eq!(values, [Value::Exact(3.0), Value::AtMost(2.0), Value::Exact(2.0)]);
    let best: Vec<_> =
        left.nodes.iter().filter(|node| node.on_best_line).map(|node| &node.name).collect();
    assert_eq!(best, ["A", "B", "#1"]);

    let right = trace(CLASSIC, &AlphaBeta, |conventions| conventions.direction = Direction::Right);
    assert_eq!(right.pruned_leaves(), []);
}

#[test]
fn a_bound_from_three_levels_up_is_a_deep_cutoff_under_either_convention() {
    let text = "[5,[[[1,9],7],8]]";
    for trace in [trace(text, &AlphaBeta, |_| ()), trace(text, &FailHard, |_| ())] {
        assert_eq!(cutoffs(&trace), ["cutoff: 1 ≤ α = 5 (deep, from A); prunes #3"]);
        assert!(
            trace.steps.iter().any(|step| step.kind == StepKind::Cutoff(BoundSource::Ancestor(0)))
        );
    }
}

#[test]
fn equality_cuts_only_under_the_usual_convention() {
    assert_eq!(trace("[3,[3,1]]", &AlphaBeta, |_| ()).pruned_leaves(), [3]);
    assert_eq!(
        trace("[3,[3,1]]", &AlphaBeta, |conventions| conventions.cut = Cut::Greater)
            .pruned_leaves(),
        []
    );
}

#[test]
fn the_negamax_view_negates_at_min_nodes() {
    let mut view = View::default();
    view.negamax = true;
    let (_, trace) = search(&CLASSIC.parse().unwrap()).trace(&AlphaBeta, view).unwrap();
    assert_eq!(cutoffs(&trace)[0], "cutoff: −2 ≥ β = −3 (shallow, from A); prunes #5, #6");
    assert_eq!(trace.nodes[1].value, Some(Value::Exact(-3.0)));
}

#[test]
fn an_unknown_leaf_is_an_error_only_if_it_is_needed() {
    assert_eq!(trace("[[3,12,8],[2,?,?],[14,5,2]]", &AlphaBeta, |_| ()).pruned_leaves(), [5, 6]);
    let error = search(&"[[3,?,8],[2,4,6]]".parse().unwrap()).run(&AlphaBeta).unwrap_err();
    assert_eq!(error.to_string(), "the search needs leaf #2 (at 1.2), whose value is not given");
}

#[test]
fn star1_prunes_only_when_given_bounds() {
    let tree =
        Tree::read("[[0.7: [9,10], 3/10: [9,7]], [0.7: [2,10], 0.3: [5,8]]]", &[Max, Chance, Min])
            .unwrap();
    let search = || ChanceSearch::new(tree.chance_game());
    let (report, all) = search().trace(View::default()).unwrap();
    assert_eq!((report.score, all.pruned_leaves()), (Some(8.4), vec![]));
    let (report, pruned) = search().bounds(0.into(), 10.into()).trace(View::default()).unwrap();
    assert_eq!((report.score, pruned.pruned_leaves()), (Some(8.4), vec![6, 7, 8]));
    assert!(
        cutoffs(&pruned)
            .contains(&"cutoff: the mean is at most 4.4 ≤ α = 8.4 (shallow, from A); prunes G")
    );
}

#[test]
fn a_huge_tree_is_refused() {
    let tree = Tree::random(&[8; 6], 0..=9, 1, &[]).unwrap();
    assert!(matches!(
        search(&tree).trace(&AlphaBeta, View::default()),
        Err(SearchError::TooLargeToTrace(_))
    ));
}

fn true_values(
    plain: &Plain,
    layers: &[plyworks_search::tree::Layer],
    depth: usize,
    values: &mut Vec<f64>,
) {
    values.push(plain.value(layers, depth));
    if let Plain::Inner(children) = plain {
        children.iter().for_each(|child| true_values(child, layers, depth + 1, values));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_that_a_trace_says_of_a_value_is_true(plain in trees(6, 120), layers in layers(&[Max, Min]), negamax: bool) {
        let (mut truth, mut view) = (Vec::new(), View::default());
        true_values(&plain, &layers, 0, &mut truth);
        view.negamax = negamax;
        let search = search(&plain.tree(&layers));
        let traces = [
            search.trace(&Minimax, view), search.trace(&AlphaBeta, view), search.trace(&FailHard, view),
            search.trace(&Pvs, view), search.trace(&Mtdf, view), search.trace(&Sss, view), search.trace(&ProofNumber, view),
        ];
        for (index, (_, trace)) in traces.into_iter().map(Result::unwrap).enumerate() {
            for step in &trace.steps {
                let is_negated = negamax && trace.nodes[step.node].role == Role::Min;
                let truth = if is_negated { -truth[step.node] } else { truth[step.node] };
                let holds = match step.value {
                    Some(Value::Exact(value)) => truth == value,
                    Some(Value::AtLeast(bound)) => truth >= bound,
                    Some(Value::AtMost(bound)) => truth <= bound,
                    _ => true,
                };
                prop_assert!(holds, "algorithm {index}: {step:?}, but the value is {truth}");
            }
        }
    }
}
