//! The search itself: fail-soft alpha-beta with a null window, on the mover's margin.

use super::bounds::INFINITY;
use super::cache::Cache;
use super::{Bounds, Knowledge, Lookahead, POINT, Subtree};
use crate::solver::shared::{Halt, Shared};
use crate::solver::table::{Address, BoundsTable, Entry};
use crate::{Counts, Cpu, Game, Stop, Window};

/// A move whose estimate is so many points below the target is unlikely to reach it.
const HOPELESS: i32 = 10;

/// One thread's search.
pub(super) struct Worker<'a, G: Game, K: Knowledge<G>> {
    knowledge: &'a K,
    table: &'a BoundsTable,
    cache: Cache,
    shared: &'a Shared<'a>,
    lookahead: Lookahead<'a, G, K>,
    /// The children of every node on the path that are still to be tried.
    stack: Vec<Child<K::Node>>,
    /// The nodes on the path that threads share, each with its target less what is banked.
    shared_path: Vec<(Address, i32)>,
    /// No line may be longer.
    horizon: u32,
    /// The count of nodes at which to ask for more.
    granted: u64,
    cpu: Cpu,
    pub counts: Counts,
}

struct Child<N> {
    node: N,
    /// Its move's place on the list.
    place: u32,
    ordering_score: i32,
}

/// A node whose moves are being tried.
struct Frame<'n, N> {
    node: &'n N,
    target: i32,
    ply: u32,
    /// Where its children begin on the stack.
    first: usize,
    /// The mover's best answer so far, and the place of the move that gave it.
    best: i32,
    best_place: u32,
}

impl<N> Frame<'_, N> {
    /// Takes in a move's answer, and tells whether the mover needs no other move.
    #[inline(always)]
    fn is_settled_by(&mut self, answer: i32, place: u32) -> bool {
        if answer > self.best {
            (self.best, self.best_place) = (answer, place);
        }
        answer >= self.target
    }
}

/// The opponent's target: reaching it is the same as holding the mover below `target`.
#[inline(always)]
pub(super) fn opposite(target: i32) -> i32 {
    1 - target
}

impl<'a, G: Game, K: Knowledge<G>> Worker<'a, G, K> {
    pub fn new(
        knowledge: &'a K,
        table: &'a BoundsTable,
        shared: &'a Shared<'a>,
        horizon: u32,
    ) -> Self {
        Self {
            knowledge,
            table,
            shared,
            cache: Cache::default(),
            lookahead: Lookahead::new(knowledge),
            stack: Vec::new(),
            shared_path: Vec::new(),
            horizon,
            granted: 0,
            cpu: Cpu::best(),
            counts: Counts::default(),
        }
    }

    /// Can the player to move reach the margin `target`?
    ///
    /// If so, the answer is at least that, and the player surely gets it. If not, it is less, and
    /// the player surely gets no more.
    #[inline(always)]
    pub fn answer(&mut self, node: &K::Node, target: i32, ply: u32) -> Result<i32, Halt> {
        self.cpu.run(
            #[inline(always)]
            || self.search(node, target, ply),
        )
    }

    #[inline(always)]
    fn search(&mut self, node: &K::Node, target: i32, ply: u32) -> Result<i32, Halt> {
        self.spend(1)?;
        if let Some(answer) = self.knowledge.bounds(node, target).answer(target) {
            self.counts.leaves += 1;
            self.counts.deepest = self.counts.deepest.max(ply);
            return Ok(answer);
        } else if ply >= self.horizon {
            return Err(Halt::Limit(Stop::Depth));
        }

        let first = self.stack.len();
        let mut frame = Frame { node, target, ply, first, best: -INFINITY, best_place: 0 };
        if self.knowledge.subtree(node) == Subtree::Tiny {
            self.expand(node);
            self.try_moves(&mut frame)?;
        } else {
            self.search_with_table(&mut frame)?;
        }
        self.stack.truncate(first);
        Ok(frame.best)
    }

    /// Counts so many nodes, as far as the limits allow.
    #[inline(always)]
    fn spend(&mut self, nodes: u64) -> Result<(), Halt> {
        let total = self.counts.nodes + nodes;
        while total > self.granted {
            self.counts.nodes = self.granted;
            self.renew_grant()?;
        }
        self.counts.nodes = total;
        Ok(())
    }

    /// Takes more nodes, unless the search has to end or another thread has overtaken this one.
    #[cold]
    fn renew_grant(&mut self) -> Result<(), Halt> {
        let is_answered = |&(address, target): &(Address, i32)| {
            self.table.get::<Bounds>(address).bounds.answer(target).is_some()
        };
        if self.shared_path.iter().any(is_answered) {
            return Err(Halt::Pause);
        }
        if self.granted > 0 {
            self.cache.allocate();
        }
        self.granted += self.shared.grant_nodes()?;
        Ok(())
    }

    #[inline(always)]
    fn search_with_table(&mut self, frame: &mut Frame<K::Node>) -> Result<(), Halt> {
        let address = self.knowledge.key(frame.node).into();
        // Few nodes are answered by the table, so the wait for memory is better spent on the moves.
        match self.knowledge.subtree(frame.node) {
            Subtree::Slight => self.cache.prefetch(address),
            _ => self.table.prefetch(address),
        }
        self.expand(frame.node);
        let known = self.recall(frame.node, address);
        if let Some(answer) = known.bounds.answer(frame.target) {
            self.counts.table_hits += 1;
            frame.best = answer;
            return Ok(());
        }

        let nodes_before = self.counts.nodes;
        let is_large = self.knowledge.subtree(frame.node) == Subtree::Large;
        if !(is_large && self.is_settled_by_table(frame)) {
            self.sort(frame, known)?;
            if is_large && self.shared.has_helpers() {
                self.shared_path.push((address, frame.target - self.knowledge.banked(frame.node)));
                let shared = self.share_moves(frame, address);
                self.shared_path.pop();
                shared?;
            } else {
                self.try_moves(frame)?;
            }
        }

        // Where every move fails, the least bad bound says little about which move is best.
        let has_failed = frame.best < frame.target;
        let best_place = if has_failed { known.best_place } else { frame.best_place as usize };
        let bounds = known.bounds.and(Bounds::from_answer(frame.best, frame.target));
        let bounds = bounds.plus(-self.knowledge.banked(frame.node));
        let entry = Entry { bounds, best_place };
        match self.knowledge.subtree(frame.node) {
            Subtree::Slight => self.cache.put(address, entry),
            _ => self.table.put(address, entry, self.counts.nodes - nodes_before),
        }
        Ok(())
    }

    #[inline(always)]
    fn recall(&self, node: &K::Node, address: Address) -> Entry<Bounds> {
        let entry = match self.knowledge.subtree(node) {
            Subtree::Slight => self.cache.get(address),
            _ => self.table.get(address),
        };
        Entry { bounds: entry.bounds.plus(self.knowledge.banked(node)), ..entry }
    }

    /// Puts the node's children on the stack.
    #[inline(always)]
    fn expand(&mut self, parent: &K::Node) {
        let (knowledge, mut place) = (self.knowledge, 0);
        knowledge.moves(
            parent,
            #[inline(always)]
            |mv| {
                let node = knowledge.after(parent, mv);
                let ordering_score = knowledge.ordering_score(parent, mv, &node);
                self.stack.push(Child { node, place, ordering_score });
                place += 1;
            },
        );
    }

    /// Looks for a move that the table already knows to succeed, and drops those that it knows to fail.
    #[inline(always)]
    fn is_settled_by_table(&mut self, frame: &mut Frame<K::Node>) -> bool {
        // Asking for all the children at once lets their trips to memory overlap.
        for Child { node, .. } in &self.stack[frame.first..] {
            if self.knowledge.subtree(node) > Subtree::Slight {
                self.table.prefetch(self.knowledge.key(node).into());
            }
        }
        for at in (frame.first..self.stack.len()).rev() {
            let Child { node, place, .. } = &self.stack[at];
            let bounds = self.recall(node, self.knowledge.key(node).into()).bounds;
            let answer = match self.knowledge.keeps_turn(frame.node, node) {
                true => bounds.answer(frame.target),
                false => bounds.answer(opposite(frame.target)).map(|answer| -answer),
            };
            if let Some(answer) = answer {
                self.counts.table_hits += 1;
                if frame.is_settled_by(answer, *place) {
                    return true;
                }
                self.stack.swap_remove(at);
            }
        }
        false
    }

    /// Improves the ordering scores by looking ahead, and puts first the move that has succeeded before.
    #[inline(always)]
    fn sort(&mut self, frame: &Frame<K::Node>, known: Entry<Bounds>) -> Result<(), Halt> {
        let children = frame.first..self.stack.len();
        let depth = if children.len() > 1 { self.knowledge.lookahead(frame.node) } else { 0 };
        let has_succeeded = known.bounds.least > -INFINITY;
        for at in children {
            let child = &mut self.stack[at];
            if has_succeeded && child.place as usize == known.best_place {
                child.ordering_score = i32::MAX;
            } else if depth > 0 {
                // Among moves that look far too weak, the order is not worth much work.
                let alpha = frame.target.saturating_sub(HOPELESS).saturating_mul(POINT);
                let window = Window { alpha: alpha.max(-INFINITY), beta: INFINITY };
                let value = self.lookahead.value_of_move(frame.node, &child.node, depth, window);
                child.ordering_score = child.ordering_score.saturating_add(value);
                let nodes = std::mem::take(&mut self.lookahead.nodes);
                self.spend(nodes)?;
            }
        }
        Ok(())
    }

    /// Takes the child with the highest ordering score off the stack. Most nodes need only one or
    /// two, so this is quicker than sorting them all.
    #[inline(always)]
    fn next_child(&mut self, first: usize) -> Option<Child<K::Node>> {
        let rank =
            |child: &Child<_>| i64::from(child.ordering_score) << 32 | i64::from(!child.place);
        let (at, _) =
            self.stack[first..].iter().enumerate().max_by_key(|(_, child)| rank(child))?;
        Some(self.stack.swap_remove(first + at))
    }

    /// Searches a child, and tells whether the mover needs no other move.
    #[inline(always)]
    fn try_move(
        &mut self,
        frame: &mut Frame<K::Node>,
        child: &Child<K::Node>,
    ) -> Result<bool, Halt> {
        let keeps_turn = self.knowledge.keeps_turn(frame.node, &child.node);
        let target = if keeps_turn { frame.target } else { opposite(frame.target) };
        let answer = self.answer(&child.node, target, frame.ply + 1)?;
        Ok(frame.is_settled_by(if keeps_turn { answer } else { -answer }, child.place))
    }

    #[inline(always)]
    fn count_cutoff(&mut self, is_first_move: bool) {
        self.counts.cutoffs += 1;
        self.counts.first_move_cutoffs += u64::from(is_first_move);
    }

    /// Tries the moves until one succeeds.
    #[inline(always)]
    fn try_moves(&mut self, frame: &mut Frame<K::Node>) -> Result<(), Halt> {
        let mut is_first_move = true;
        while let Some(child) = self.next_child(frame.first) {
            if self.try_move(frame, &child)? {
                self.count_cutoff(is_first_move);
                break;
            }
            is_first_move = false;
        }
        Ok(())
    }

    /// The same loop among several threads (ABDADA). All help with the first move, which is the
    /// likeliest to succeed. After that, a move that another thread is searching is put off. Once
    /// one of them has the answer, the others give up the moves that they are in.
    #[inline(never)]
    fn share_moves(&mut self, frame: &mut Frame<K::Node>, address: Address) -> Result<(), Halt> {
        let (count, mut turn) = (self.stack.len() - frame.first, 0);
        while let Some(child) = self.next_child(frame.first) {
            let claim = self.shared.claim(self.knowledge.key(&child.node).into());
            let may_wait = (1..count).contains(&turn);
            turn += 1;
            if claim.is_none() && may_wait {
                self.stack
                    .push(Child { ordering_score: i32::MIN + (count - turn) as i32, ..child });
                continue;
            }
            let tried = self.try_move(frame, &child);
            if matches!(tried, Ok(true)) {
                self.count_cutoff(turn == 1);
                break;
            }
            let meanwhile = self.recall(frame.node, address);
            if let Some(answer) = meanwhile.bounds.answer(frame.target) {
                (frame.best, frame.best_place) = (answer, meanwhile.best_place as u32);
                break;
            }
            tried?;
        }
        Ok(())
    }
}
