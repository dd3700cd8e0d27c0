//! IDA* for speed, where every step costs 1.
//!
//! A strong heuristic is a large table, and a search that looks up one node at a time mostly waits
//! for memory. So this one goes depth-first by batches: it lists the steps of many nodes of one
//! depth, which starts all their look-ups, and only then reads the estimates. Batches keep the
//! order of a plain depth-first search, and the batches of a long pass are shared among threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Counts, Path, Report};
use crate::timer::Timer;
use crate::{Limits, MAX_DEPTH, Stop};

/// Nodes that are expanded together.
const BATCH: usize = 64;
/// Expansions between two looks at the clock.
const POLL_INTERVAL: u64 = 4096;
/// Until a search has expanded this many nodes, its next pass is not worth starting threads for.
const NODES_ALONE: u64 = 5_000;
/// Subtrees differ a thousandfold in size, so each thread needs many to be busy to the end.
const SHARES_PER_THREAD: usize = 64;
const ROOTS_PER_SHARE: usize = 8;

/// A puzzle with an admissible estimate that is updated from node to node.
pub trait Incremental: Sync {
    /// A state, with what makes the update quick.
    type Node: Copy + Send + Sync;
    /// A way to go on from a node.
    type Step: Copy;

    /// Visits each step but the one back. It should prefetch what the estimate will read.
    fn for_each_step(&self, node: &Self::Node, visit: impl FnMut(Self::Step));

    /// No goal is fewer steps away than this, once the step is taken.
    fn estimate_after(&self, node: &Self::Node, step: &Self::Step) -> u32;

    /// Takes the step.
    fn take(&self, node: &mut Self::Node, step: &Self::Step);

    /// Whether a path may end here.
    fn is_goal(&self, node: &Self::Node) -> bool;
}

/// Finds a shortest path, and the same one on any number of threads. `estimate` is the start's.
pub fn parallel_ida_star<P: Incremental>(
    puzzle: &P,
    (start, estimate): (P::Node, u32),
    limits: &Limits,
    threads: usize,
) -> Report<P::Node, u32> {
    let (timer, mut report, mut bound) = (Timer::start(limits), Report::default(), estimate);
    while report.path.is_none() && report.stop.is_none() && bound < u32::MAX {
        if bound > limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
            report.stop = Some(Stop::Depth);
            break;
        }
        let pass = Pass {
            puzzle,
            bound,
            timer: &timer,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            nodes: report.counts.expanded.into(),
            next_share: 0.into(),
            first_solved: usize::MAX.into(),
        };
        let tally = pass.run(start, if report.counts.expanded < NODES_ALONE { 1 } else { threads });
        report.counts.expanded += tally.counts.expanded;
        report.counts.generated += tally.counts.generated + 1;
        report.path = tally.solution.map(|(_, nodes)| Path::new(nodes, bound));
        report.stop = tally.stop.filter(|_| report.path.is_none());
        bound = tally.next_bound;
    }
    Report { time: timer.elapsed(), ..report }
}

/// One depth-first search within a bound on g + h, as its threads share it.
struct Pass<'a, P> {
    puzzle: &'a P,
    bound: u32,
    timer: &'a Timer,
    most_nodes: u64,
    /// The expansions that the threads have told of.
    nodes: AtomicU64,
    next_share: AtomicUsize,
    /// The first share, in the order of the search, that is known to hold a goal.
    first_solved: AtomicUsize,
}

/// What a pass, or one thread of it, has found.
struct Tally<N> {
    counts: Counts,
    /// The least g + h beyond the bound.
    next_bound: u32,
    /// The number of a share, and the path to its first goal.
    solution: Option<(usize, Vec<N>)>,
    stop: Option<Stop>,
}

impl<N> Tally<N> {
    fn merge(mut self, other: Self) -> Self {
        self.counts.expanded += other.counts.expanded;
        self.counts.generated += other.counts.generated;
        Self {
            counts: self.counts,
            next_bound: self.next_bound.min(other.next_bound),
            solution: self.solution.into_iter().chain(other.solution).min_by_key(|found| found.0),
            stop: self.stop.or(other.stop),
        }
    }
}

/// Nodes of one depth, each with the place of its parent in the layer above.
type Layer<N> = Vec<(N, u32)>;

impl<P: Incremental> Pass<'_, P> {
    fn run(&self, start: P::Node, threads: usize) -> Tally<P::Node> {
        // The top of the tree is expanded whole, until there is enough to share.
        let (mut main, mut top) = (Worker::new(self), vec![vec![(start, 0)]]);
        let enough = if threads > 1 { threads * SHARES_PER_THREAD * ROOTS_PER_SHARE } else { 1 };
        while top.len() <= self.bound as usize && top[top.len() - 1].len() < enough {
            let mut next = Vec::new();
            main.expand(top.len() as u32 - 1, &top[top.len() - 1], &mut next);
            top.push(next);
        }
        if threads <= 1 {
            return main.search_shares(&top);
        }
        let help = || Worker::new(self).search_shares(&top);
        thread::scope(|scope| {
            // If the system has no more threads to give, the rest do the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = main.search_shares(&top);
            let others = helpers.into_iter().map(|helper| helper.join().expect("no search panics"));
            others.fold(own, Tally::merge)
        })
    }
}

/// Why a search has ended early.
enum End<N> {
    /// The place of the node that leads to a goal, and the way back to it from that goal.
    Goal(usize, Vec<N>),
    /// A limit, or a goal in an earlier share.
    Halt,
}

struct Worker<'a, P: Incremental> {
    pass: &'a Pass<'a, P>,
    share: usize,
    /// The steps of one batch, each with the place of its node.
    steps: Vec<(P::Step, u32)>,
    /// Layers that are not in use, kept for their memory.
    spare: Vec<Layer<P::Node>>,
    /// How many of its expansions the pass knows of, and how many it may make before it asks again.
    told: u64,
    allowed: u64,
    tally: Tally<P::Node>,
}

impl<'a, P: Incremental> Worker<'a, P> {
    fn new(pass: &'a Pass<'a, P>) -> Self {
        let tally =
            Tally { counts: Counts::default(), next_bound: u32::MAX, solution: None, stop: None };
        Self { pass, share: 0, steps: Vec::new(), spare: Vec::new(), told: 0, allowed: 0, tally }
    }

    /// Takes one share of the top's last layer after another, until none is left that matters.
    fn search_shares(mut self, top: &[Layer<P::Node>]) -> Tally<P::Node> {
        let g = top.len() - 1;
        loop {
            self.share = self.pass.next_share.fetch_add(1, Relaxed);
            let Some(roots) = top[g].chunks(ROOTS_PER_SHARE).nth(self.share) else { break };
            match self.search(g as u32, roots) {
                Ok(()) => continue,
                Err(End::Halt) => {}
                Err(End::Goal(place, mut nodes)) => {
                    self.pass.first_solved.fetch_min(self.share, Relaxed);
                    top.iter().rfold(self.share * ROOTS_PER_SHARE + place, |place, layer| {
                        nodes.push(layer[place].0);
                        layer[place].1 as usize
                    });
                    nodes.reverse();
                    self.tally.solution = Some((self.share, nodes));
                }
            }
            break;
        }
        self.tally
    }

    /// Searches below a batch of nodes at the depth `g`.
    fn search(&mut self, g: u32, batch: &[(P::Node, u32)]) -> Result<(), End<P::Node>> {
        // Earlier passes have shown that no goal lies above the bound.
        if g == self.pass.bound
            && let Some(place) = batch.iter().position(|(node, _)| self.pass.puzzle.is_goal(node))
        {
            return Err(End::Goal(place, Vec::new()));
        } else if self.tally.counts.expanded + batch.len() as u64 > self.allowed {
            self.poll(batch.len() as u64)?;
        }
        let mut children = self.spare.pop().unwrap_or_default();
        self.expand(g, batch, &mut children);
        for next in children.chunks(BATCH) {
            self.search(g + 1, next).map_err(|end| match end {
                End::Goal(place, mut nodes) => {
                    nodes.push(next[place].0);
                    End::Goal(next[place].1 as usize, nodes)
                }
                End::Halt => End::Halt,
            })?;
        }
        self.spare.push(children);
        Ok(())
    }

    /// Fills `children` with those that stay within the bound.
    fn expand(&mut self, g: u32, batch: &[(P::Node, u32)], children: &mut Layer<P::Node>) {
        let (&Pass { puzzle, bound, .. }, steps) = (self.pass, &mut self.steps);
        steps.clear();
        for ((node, _), place) in batch.iter().zip(0..) {
            puzzle.for_each_step(node, |step| steps.push((step, place)));
        }
        self.tally.counts.expanded += batch.len() as u64;
        self.tally.counts.generated += steps.len() as u64;

        // Half the steps go beyond the bound, and no processor can guess which: so, no branch.
        let (mut kept, mut least_excess) = (0, u32::MAX);
        for index in 0..steps.len() {
            let (step, parent) = &steps[index];
            let f = g + 1 + puzzle.estimate_after(&batch[*parent as usize].0, step);
            least_excess = least_excess.min(f.wrapping_sub(bound + 1));
            steps[kept] = steps[index];
            kept += usize::from(f <= bound);
        }
        if kept < steps.len() {
            self.tally.next_bound = self.tally.next_bound.min(bound + 1 + least_excess);
        }

        children.clear();
        children
            .extend(steps[..kept].iter().map(|&(_, parent)| (batch[parent as usize].0, parent)));
        for ((child, _), (step, _)) in children.iter_mut().zip(&*steps) {
            puzzle.take(child, step);
        }
    }

    /// Asks whether so many more nodes may be expanded.
    #[cold]
    fn poll(&mut self, wanted: u64) -> Result<(), End<P::Node>> {
        let (pass, expanded) = (self.pass, self.tally.counts.expanded);
        let new = expanded - std::mem::replace(&mut self.told, expanded);
        pass.timer.advance(new);
        let left = pass.most_nodes.saturating_sub(pass.nodes.fetch_add(new, Relaxed) + new);
        self.allowed = expanded + left.min(POLL_INTERVAL);
        self.tally.stop = if left < wanted { Some(Stop::Nodes) } else { pass.timer.poll().err() };
        let is_too_late = pass.first_solved.load(Relaxed) < self.share;
        if self.tally.stop.is_some() || is_too_late { Err(End::Halt) } else { Ok(()) }
    }
}
