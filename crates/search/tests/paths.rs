//! The searches for a path, against Bellman-Ford on random graphs and against worked examples.

use plyworks_search::path::{self, Algorithm, Conventions, GoalTest, Puzzle, Repeats, Reversible};
use plyworks_search::path::{Path, Search, Ties};
use plyworks_search::{Limits, Real, SearchError, Stop};

/// From node 0 to the goals.
struct Graph {
    edges: Vec<(u8, u8, u32)>,
    goals: Vec<u8>,
}

impl Puzzle for Graph {
    type State = u8;
    type Cost = u32;

    fn start(&self) -> u8 {
        0
    }

    fn successors(&self, &node: &u8) -> impl IntoIterator<Item = (u8, u32)> {
        self.edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2))
    }

    fn is_goal(&self, node: &u8) -> bool {
        self.goals.contains(node)
    }

    fn rank(&self, &node: &u8) -> Option<u32> {
        Some(node.into())
    }
}

impl Reversible for Graph {
    fn goals(&self) -> impl IntoIterator<Item = u8> {
        self.goals.clone()
    }

    fn predecessors(&self, &node: &u8) -> impl IntoIterator<Item = (u8, u32)> {
        self.edges.iter().filter(move |edge| edge.1 == node).map(|edge| (edge.0, edge.2))
    }
}

type Heuristic<'a> = &'a dyn Fn(&u8) -> u32;

const NODES: u8 = 8;

impl Graph {
    /// It has loops, parallel edges and edges that cost nothing.
    fn random(rng: &mut fastrand::Rng) -> Self {
        let edges = (0..rng.usize(4..20)).map(|_| (rng.u8(..NODES), rng.u8(..NODES), rng.u32(..6)));
        Self { edges: edges.collect(), goals: vec![rng.u8(..NODES), NODES - 1] }
    }

    /// Bellman-Ford.
    fn distances(&self, cost: impl Fn(u32) -> u32) -> Vec<Option<u32>> {
        let mut distances = Vec::from_iter((0..NODES).map(|node| self.is_goal(&node).then_some(0)));
        for &(from, to, step) in (0..NODES).flat_map(|_| &self.edges) {
            let through = distances[usize::from(to)].map(|rest| rest + cost(step));
            let old = &mut distances[usize::from(from)];
            *old = old.iter().copied().chain(through).min();
        }
        distances
    }

    fn has(&self, path: &Path<u8, u32>) -> bool {
        let cheapest = |pair: &[u8]| {
            let steps = self.successors(&pair[0]).into_iter().filter(|step| step.0 == pair[1]);
            steps.map(|step| step.1).min()
        };
        let least: Option<u32> = path.states.windows(2).map(cheapest).sum();
        path.states[0] == 0
            && self.is_goal(&path.states[path.states.len() - 1])
            && least.is_some_and(|least| least <= path.cost)
    }

    /// Edges such as `AB3`, from A to the goal.
    fn lettered(edges: &str, goal: u8) -> Self {
        let edge = |text: &str| {
            let letters = text.as_bytes();
            (letters[0] - b'A', letters[1] - b'A', text[2..].parse().unwrap_or(1))
        };
        Self { edges: edges.split(' ').map(edge).collect(), goals: vec![goal - b'A'] }
    }
}

const TIES: [Ties; 5] =
    [Ties::Alphabetical, Ties::Reverse, Ties::Oldest, Ties::Newest, Ties::LowestEstimate];

fn conventions(repeats: Repeats, goal_test: GoalTest, ties: Ties) -> Conventions {
    let mut conventions = Conventions::default();
    (conventions.repeats, conventions.goal_test, conventions.ties) = (repeats, goal_test, ties);
    conventions
}

fn order(search: &Search<Graph>, algorithm: Algorithm<Graph>) -> String {
    let name = |&node: &u8| char::from(b'A' + node).to_string();
    search.trace(algorithm, &name).unwrap().1.order().concat()
}

#[test]
fn every_optimal_algorithm_finds_the_cheapest_path() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let graph = Graph::random(&mut rng);
        let distances = graph.distances(|cost| cost);
        let exact = Vec::from_iter(distances.iter().map(|distance| distance.unwrap_or(99)));
        let erratic = Vec::from_iter(exact.iter().map(|&distance| rng.u32(..=distance)));
        let consistent = |&node: &u8| exact[usize::from(node)] / 2;
        let admissible = |&node: &u8| erratic[usize::from(node)];
        let runs: [(Algorithm<Graph>, Heuristic, Repeats); 7] = [
            (path::uniform_cost, &admissible, Repeats::Graph),
            (path::uniform_cost, &admissible, Repeats::Path),
            (path::bidirectional, &admissible, Repeats::Graph),
            (path::a_star, &consistent, Repeats::Graph),
            (path::a_star, &admissible, Repeats::Reopen),
            (path::a_star, &admissible, Repeats::Path),
            (path::ida_star, &admissible, Repeats::Graph),
        ];
        for (run, (algorithm, heuristic, repeats)) in runs.into_iter().enumerate() {
            let conventions = conventions(repeats, GoalTest::Taken, TIES[rng.usize(..5)]);
            let search = Search::new(&graph).heuristic(heuristic).conventions(conventions);
            let report = search.run(algorithm).unwrap();
            let cost = report.path.as_ref().map(|path| path.cost);
            assert_eq!((cost, report.stop), (distances[0], None), "{run}: {:?}", graph.edges);
            assert!(report.path.is_none_or(|path| graph.has(&path)));
        }
    }
}

#[test]
fn the_other_algorithms_find_a_path_and_two_of_them_the_shortest() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let graph = Graph::random(&mut rng);
        let fewest = graph.distances(|_| 1)[0];
        let repeats = [Repeats::Graph, Repeats::Visited, Repeats::Path][rng.usize(..3)];
        let goal_test = [GoalTest::Taken, GoalTest::Generated][rng.usize(..2)];
        let conventions = conventions(repeats, goal_test, TIES[rng.usize(..5)]);
        let search = Search::new(&graph).heuristic(&|&node| (node % 3).into());
        let search = search.conventions(conventions);
        let steps = |algorithm| {
            let found = search.run(algorithm).unwrap().path;
            found.inspect(|path| assert!(graph.has(path))).map(|path| path.states.len() as u32 - 1)
        };
        assert_eq!(steps(path::breadth_first), fewest);
        assert_eq!(steps(path::iterative_deepening), fewest);
        assert_eq!(steps(path::depth_first).is_some(), fewest.is_some());
        assert_eq!(steps(path::greedy_best_first).is_some(), fewest.is_some());
    }
}

#[test]
fn a_trace_takes_the_head_of_its_frontier_and_counts_as_the_plain_run_does() {
    let mut rng = fastrand::Rng::with_seed(3);
    let algorithms: [Algorithm<Graph>; 4] =
        [path::breadth_first, path::depth_first, path::uniform_cost, path::a_star];
    for (graph, algorithm) in (0..800).map(|run| (Graph::random(&mut rng), algorithms[run % 4])) {
        let search = Search::new(&graph).heuristic(&|&node| (node % 3).into());
        let (report, trace) = search.trace(algorithm, &u8::to_string).unwrap();
        assert_eq!(report.counts, search.run(algorithm).unwrap().counts);
        assert_eq!(report.counts.generated, trace.nodes.len() as u64);
        assert!(trace.steps.windows(2).all(|pair| pair[0].frontier[0] == pair[1].node));
        assert_eq!(
            report.path.map(|path| f64::from(path.cost)),
            trace.end.map(|end| trace.nodes[end].g)
        );
    }
}

#[test]
fn each_convention_gives_the_order_worked_on_paper() {
    let graph = Graph::lettered("AC AB AD BD BE DF CG", b'G');
    let usual = Search::new(&graph);
    assert_eq!(order(&usual, path::breadth_first), "ABCDEG");
    assert_eq!(order(&usual, path::depth_first), "ABDFECG");
    assert_eq!(order(&usual, path::iterative_deepening), ["A", "ABCD", "ABDECG"].concat());
    let with = |repeats, goal_test, ties, algorithm| {
        order(&Search::new(&graph).conventions(conventions(repeats, goal_test, ties)), algorithm)
    };
    let (late, early) = (GoalTest::Taken, GoalTest::Generated);
    assert_eq!(with(Repeats::Visited, late, Ties::Alphabetical, path::depth_first), "ABECG");
    assert_eq!(with(Repeats::Tree, late, Ties::Alphabetical, path::breadth_first), "ABCDDEG");
    assert_eq!(with(Repeats::Graph, early, Ties::Alphabetical, path::breadth_first), "ABCG");
    assert_eq!(with(Repeats::Graph, late, Ties::Reverse, path::depth_first), "ADFCG");
    assert_eq!(with(Repeats::Graph, late, Ties::Oldest, path::uniform_cost), "ACBDG");
    assert_eq!(with(Repeats::Graph, late, Ties::Newest, path::uniform_cost), "ADBCG");
}

#[test]
fn an_inconsistent_heuristic_misleads_a_star_unless_it_reopens() {
    let graph = Graph::lettered("AB1 AC1 BD1 CD2 DE3", b'E');
    let search = Search::new(&graph).heuristic(&|&node| [2, 4, 1, 1, 0][usize::from(node)]);
    assert_eq!(search.run(path::a_star).unwrap().path.unwrap().cost, 6);
    let search = search.conventions(conventions(Repeats::Reopen, GoalTest::Taken, Ties::Oldest));
    assert_eq!(order(&search, path::a_star), "ACDBDE");
}

/// A binary tree without end or goal.
struct Endless(f64);

impl Puzzle for Endless {
    type State = u64;
    type Cost = Real;

    fn start(&self) -> u64 {
        1
    }

    fn successors(&self, &node: &u64) -> impl IntoIterator<Item = (u64, Real)> {
        [1, 2].map(|child| (node.wrapping_mul(3).wrapping_add(child), Real::new(self.0).unwrap()))
    }

    fn is_goal(&self, _: &u64) -> bool {
        false
    }
}

#[test]
fn each_limit_ends_each_algorithm() {
    let keeping: [Algorithm<Endless>; 4] =
        [path::breadth_first, path::depth_first, path::greedy_best_first, path::a_star];
    let stop = |algorithm, set: fn(&mut Limits)| {
        let mut limits = Limits::default();
        set(&mut limits);
        Search::new(&Endless(1.0)).limits(limits).run(algorithm).unwrap().stop
    };
    for algorithm in keeping {
        assert_eq!(stop(algorithm, |limits| limits.memory = 1 << 20), Some(Stop::Memory));
    }
    for algorithm in keeping.into_iter().chain([path::iterative_deepening, path::ida_star]) {
        assert_eq!(stop(algorithm, |limits| limits.nodes = Some(500)), Some(Stop::Nodes));
        assert_eq!(stop(algorithm, |limits| limits.depth = Some(5)), Some(Stop::Depth));
        assert_eq!(stop(algorithm, |limits| limits.watch.stop()), Some(Stop::Interrupted));
    }
}

#[test]
fn a_negative_cost_and_an_endless_trace_are_errors() {
    let negative = Search::new(&Endless(-1.0)).run(path::uniform_cost);
    assert_eq!(negative.err(), Some(SearchError::NegativeCost));
    let endless = Search::new(&Endless(1.0)).trace(path::depth_first, &u64::to_string);
    assert!(matches!(endless, Err(SearchError::TooLargeToTrace(_))));
}

#[test]
fn a_census_counts_each_state_at_its_distance() {
    let graph = Graph::lettered("AB AC BD CD DA ED", b'D');
    assert_eq!(path::census(&graph, &Limits::default()).unwrap().layers, [1, 2, 1]);
    let to_goal = path::census_to_goal(&graph, &Limits::default()).unwrap();
    assert_eq!((to_goal.layers, to_goal.farthest), (vec![1, 3, 1], vec![0]));
}
