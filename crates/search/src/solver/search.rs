//! The search itself: alpha-beta with a null window, on the attacker's distance from a win.

use super::shared::{Halt, Shared};
use super::table::{Address, BoundsTable, Entry};
use super::{Bounds, Candidates, Distance, Knowledge};
use crate::{Counts, Cpu, Game};

/// With fewer plies left, a child is searched as quickly as it is looked up.
const LOOK_AHEAD_FROM: Distance = Distance::new(8);

/// One thread's search.
pub(super) struct Worker<'a, G: Game, K> {
    knowledge: &'a K,
    table: &'a BoundsTable,
    shared: &'a Shared<'a>,
    moves: Candidates<G::Move>,
    /// The addresses of one node's children.
    ahead: Vec<Address>,
    /// The count of nodes at which to ask for more.
    granted: u64,
    cpu: Cpu,
    pub counts: Counts,
}

/// A node whose moves are being tried.
struct Frame<'n, N> {
    node: &'n N,
    address: Address,
    within: Distance,
    ply: u32,
    is_attackers_turn: bool,
    /// The mover's best answer so far.
    best: Distance,
}

impl<N> Frame<'_, N> {
    /// Takes in a child's answer, and tells whether the mover needs no other move.
    #[inline]
    fn is_settled_by(&mut self, child: Distance) -> bool {
        if self.is_attackers_turn {
            self.best = self.best.min(child.farther());
            self.best <= self.within
        } else {
            self.best = self.best.max(child.farther());
            self.best > self.within
        }
    }
}

impl<'a, G: Game, K: Knowledge<G>> Worker<'a, G, K> {
    pub fn new(knowledge: &'a K, table: &'a BoundsTable, shared: &'a Shared<'a>) -> Self {
        let (moves, counts) = (Candidates::new(), Counts::default());
        Self {
            knowledge,
            table,
            shared,
            moves,
            ahead: Vec::new(),
            granted: 0,
            cpu: Cpu::best(),
            counts,
        }
    }

    /// Can the attacker force a win `within` so many plies?
    ///
    /// If so, the answer is a distance no greater than that, in which the attacker surely wins. If
    /// not, it is a greater one, before which the attacker surely does not.
    #[inline(always)]
    pub fn answer(&mut self, node: &K::Node, within: Distance, ply: u32) -> Result<Distance, Halt> {
        self.cpu.run(
            #[inline(always)]
            || self.search(node, within, ply),
        )
    }

    #[inline(always)]
    fn search(&mut self, node: &K::Node, within: Distance, ply: u32) -> Result<Distance, Halt> {
        if self.counts.nodes == self.granted {
            self.granted += self.shared.grant_nodes()?;
        }
        self.counts.nodes += 1;

        let address = self.knowledge.key(node).into();
        let known = self.table.get::<Bounds>(address);
        if let Some(answer) = known.bounds.answer(within) {
            self.counts.table_hits += 1;
            return Ok(answer);
        }

        let first = self.moves.open();
        let examined = self.knowledge.examine(node, within.to_bits() as u32, &mut self.moves);
        let bounds = known.bounds.and(examined);
        let is_too_late = (within == Distance::WON).then_some(Distance::new(1));
        if let Some(answer) = bounds.answer(within).or(is_too_late) {
            self.moves.stack.truncate(first);
            self.counts.leaves += 1;
            self.counts.deepest = self.counts.deepest.max(ply);
            return Ok(answer);
        }

        let is_attackers_turn = self.knowledge.is_attackers_turn(node);
        let best = if is_attackers_turn { Distance::NEVER } else { Distance::WON };
        let mut frame = Frame { node, address, within, ply, is_attackers_turn, best };
        let nodes_before = self.counts.nodes;
        let best_place = self.try_moves(&mut frame, first, known.best_place)?;
        self.moves.stack.truncate(first);

        let bounds = bounds.and(Bounds::from_answer(frame.best, within));
        let entry = Entry { bounds, best_place: best_place.unwrap_or(known.best_place) };
        self.table.put(address, entry, self.counts.nodes - nodes_before);
        Ok(frame.best)
    }

    /// Tries the moves from `first` to the top of the stack until one succeeds, and gives its place
    /// on the list.
    #[inline(always)]
    fn try_moves(
        &mut self,
        frame: &mut Frame<K::Node>,
        first: usize,
        earlier_best: usize,
    ) -> Result<Option<usize>, Halt> {
        let count = self.moves.stack.len() - first;
        if K::LOOKS_AHEAD
            && count > 1
            && frame.within >= LOOK_AHEAD_FROM
            && let Some(place) = self.look_ahead(frame, first)
        {
            return Ok(Some(place));
        }
        let lead = if earlier_best < count { earlier_best } else { 0 };
        let places = (0..count).map(|turn| match turn {
            0 => lead,
            _ => turn - usize::from(turn <= lead),
        });
        if self.shared.splits_work_at(frame.ply) && count > 1 {
            return self.share_moves(frame, first, places);
        }
        for place in places {
            let child = self.knowledge.after(frame.node, self.moves.stack[first + place].0);
            if frame.is_settled_by(self.answer(&child, frame.within.nearer(), frame.ply + 1)?) {
                self.counts.cutoffs += 1;
                self.counts.first_move_cutoffs += u64::from(place == lead);
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Finds a move that the table already knows to succeed. Asking for all the children at once
    /// also lets their trips to memory overlap.
    #[inline(always)]
    fn look_ahead(&mut self, frame: &mut Frame<K::Node>, first: usize) -> Option<usize> {
        self.ahead.clear();
        for &(mv, _) in &self.moves.stack[first..] {
            let address = self.knowledge.key(&self.knowledge.after(frame.node, mv)).into();
            self.table.prefetch(address);
            self.ahead.push(address);
        }
        let within = frame.within.nearer();
        for (place, &address) in self.ahead.iter().enumerate() {
            let answer = self.table.get::<Bounds>(address).bounds.answer(within);
            if answer.is_some_and(|answer| frame.is_settled_by(answer)) {
                self.counts.table_hits += 1;
                return Some(place);
            }
        }
        None
    }

    /// The same loop among several threads (ABDADA). All help with the first move, which is the
    /// likeliest to succeed. After that, a move that another thread is searching is put off.
    #[inline(never)]
    fn share_moves(
        &mut self,
        frame: &mut Frame<K::Node>,
        first: usize,
        places: impl Iterator<Item = usize>,
    ) -> Result<Option<usize>, Halt> {
        let mut queue: Vec<_> = places.collect();
        let (count, mut turn) = (queue.len(), 0);
        while let Some(&place) = queue.get(turn) {
            let child = self.knowledge.after(frame.node, self.moves.stack[first + place].0);
            let claim = self.shared.claim(self.knowledge.key(&child).into());
            let may_wait = (1..count).contains(&turn);
            turn += 1;
            if claim.is_none() && may_wait {
                queue.push(place);
                continue;
            }
            if frame.is_settled_by(self.answer(&child, frame.within.nearer(), frame.ply + 1)?) {
                self.counts.cutoffs += 1;
                self.counts.first_move_cutoffs += u64::from(turn == 1);
                return Ok(Some(place));
            }
            let meanwhile = self.table.get::<Bounds>(frame.address);
            if let Some(answer) = meanwhile.bounds.answer(frame.within) {
                frame.best = answer;
                return Ok(Some(meanwhile.best_place));
            }
        }
        Ok(None)
    }
}
