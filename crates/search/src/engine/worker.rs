//! One thread of a search: its position, the line that led there, and its count of nodes.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::history::{Context, HistoryTables, MoveId};
use super::level::Handicap;
use super::picker::Lists;
use super::table::TranspositionTable;
use super::{Guide, Request, Technique, Techniques};
use crate::timer::Timer;
use crate::{Counts, Evaluation, Keyed, Player, Stop, Window};

/// No line is followed further than this, extensions and quiescence included.
pub(super) const MAX_PLY: usize = 200;

/// Nodes between two looks at the clock and the stop flags.
const CHECK_INTERVAL: u64 = 512;

/// A score, unless a limit broke the search off. The worker's position is of no use after that.
pub(super) type Searched<T = i32> = Result<T, Stop>;

/// What all threads of a search see.
pub(super) struct Shared<'a, M> {
    pub table: &'a TranspositionTable,
    pub request: &'a Request<M>,
    pub timer: Timer,
    techniques: Techniques,
    nodes: AtomicU64,
    /// Set by the leading thread, to end the others.
    is_over: AtomicBool,
}

impl<'a, M> Shared<'a, M> {
    pub fn new(
        table: &'a TranspositionTable,
        techniques: Techniques,
        request: &'a Request<M>,
    ) -> Self {
        let on_the_clock = request.clock.map(|clock| clock.deadline());
        Self {
            table,
            request,
            timer: Timer::start(&request.limits).within(on_the_clock),
            techniques,
            nodes: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn finish(&self) {
        self.is_over.store(true, Relaxed);
    }

    pub fn is_pondering(&self) -> bool {
        self.request.pondering.as_ref().is_some_and(|watch| !watch.is_stopped())
    }
}

/// What is kept for each ply of the current line.
pub(super) struct Frame<M> {
    /// The corrected estimate; none in check.
    pub estimate: Option<i32>,
    /// The index of the move being searched; none for a pass.
    pub move_index: Option<usize>,
    /// The move being searched, if it is quiet and not in quiescence.
    pub quiet_move: Option<(Context, MoveId)>,
    /// See `Guide::threats`.
    pub threats: [u64; 4],
    /// The last quiet move to cause a cutoff at this ply.
    pub killer: Option<M>,
    /// How many positions at this ply, under the same parent, have been cut off. Those under the
    /// root add up over all depths.
    pub cutoffs: u32,
    /// The best play found from here.
    pub line: Vec<M>,
}

/// A move on the board, with what it takes to see through it and to take it back.
pub(super) struct Played<U> {
    undo: U,
    mover: Player,
}

pub(super) struct Worker<'a, G: Keyed, E, H> {
    pub game: G,
    pub evaluation: E,
    pub guide: &'a H,
    pub probe: Option<&'a super::Probe<G>>,
    pub history: &'a mut HistoryTables,
    pub shared: &'a Shared<'a, G::Move>,
    pub handicap: Handicap,
    /// Moves and passes since the root.
    pub ply: usize,
    pub frames: Box<[Frame<G::Move>; MAX_PLY + 2]>,
    /// Move lists that are not in use, kept for their memory.
    pub spare_lists: Vec<Lists<G::Move>>,
    pub root_depth: i32,
    /// Null moves are off above this ply, while one is being verified.
    pub first_ply_to_pass: usize,
    pub counts: Counts,
    techniques: Techniques,
    /// The nodes that have been added to the shared count.
    published_nodes: u64,
    next_check: u64,
    /// Whether no move has been played from this position yet.
    is_at_leaf: bool,
}

impl<'a, G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'a, G, E, H> {
    pub fn new(
        game: G,
        evaluation: E,
        guide: &'a H,
        history: &'a mut HistoryTables,
        shared: &'a Shared<'a, G::Move>,
    ) -> Self {
        let frame = |_| Frame {
            estimate: None,
            move_index: None,
            quiet_move: None,
            threats: [0; 4],
            killer: None,
            cutoffs: 0,
            line: Vec::new(),
        };
        Self {
            handicap: shared.request.level.handicap(shared.request.seed ^ guide.hash(&game)),
            game,
            evaluation,
            guide,
            probe: None,
            history,
            shared,
            ply: 0,
            frames: Box::new(std::array::from_fn(frame)),
            spare_lists: Vec::new(),
            root_depth: 0,
            first_ply_to_pass: 0,
            counts: Counts::default(),
            techniques: shared.techniques,
            published_nodes: 0,
            next_check: 0,
            is_at_leaf: false,
        }
    }

    #[inline]
    pub fn uses(&self, technique: Technique) -> bool {
        self.techniques.contains(technique)
    }

    /// Counts the position just reached, unless a limit forbids it.
    #[inline]
    pub fn visit(&mut self) -> Searched<()> {
        if self.counts.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.counts.nodes += 1;
        self.counts.deepest = self.counts.deepest.max(self.ply as u32);
        self.is_at_leaf = true;
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Searched<()> {
        self.publish_nodes();
        let shared = self.shared;
        let limits = &shared.request.limits;
        let allowed = limits.nodes.unwrap_or(u64::MAX).min(self.handicap.nodes);
        let nodes_left = allowed.saturating_sub(shared.nodes());
        self.next_check = self.counts.nodes + nodes_left.min(CHECK_INTERVAL);

        if nodes_left == 0 {
            return Err(Stop::Nodes);
        }
        if shared.is_over.load(Relaxed) {
            return Err(Stop::Interrupted);
        }
        match shared.timer.poll() {
            // However short the time, a first batch of nodes is worth it: it finds a sensible move.
            _ if self.counts.nodes == 0 => Ok(()),
            Err(Stop::Time) if shared.is_pondering() => Ok(()),
            polled => polled,
        }
    }

    pub fn publish_nodes(&mut self) {
        let new_nodes =
            self.counts.nodes - std::mem::replace(&mut self.published_nodes, self.counts.nodes);
        self.shared.nodes.fetch_add(new_nodes, Relaxed);
        self.shared.timer.advance(new_nodes);
    }

    #[inline]
    pub fn play(&mut self, mv: G::Move) -> Searched<Played<G::Undo>> {
        if let Some(hash) = self.guide.likely_hash_after(&self.game, mv) {
            self.shared.table.prefetch(hash);
        }
        self.frames[self.ply].move_index = Some(self.guide.move_index(&self.game, mv));
        self.evaluation.play(&self.game, mv);
        let played = Played { mover: self.game.to_move(), undo: self.game.play(mv) };
        self.shared.table.prefetch(self.guide.hash(&self.game));
        self.ply += 1;
        self.visit()?;
        Ok(played)
    }

    /// Gives up the turn, if the game allows it.
    #[inline]
    pub fn pass(&mut self) -> Searched<Option<Played<G::Undo>>> {
        let mover = self.game.to_move();
        self.evaluation.pass(&self.game);
        let Some(undo) = self.guide.pass(&mut self.game) else {
            self.evaluation.undo();
            return Ok(None);
        };
        self.frames[self.ply].move_index = None;
        self.ply += 1;
        self.visit()?;
        Ok(Some(Played { undo, mover }))
    }

    #[inline]
    pub fn undo(&mut self, played: Played<G::Undo>) {
        self.counts.leaves += u64::from(std::mem::take(&mut self.is_at_leaf));
        self.ply -= 1;
        self.frames[self.ply].quiet_move = None;
        self.game.undo(played.undo);
        self.evaluation.undo();
    }

    /// Runs `search` on the position after a move, with the window and the score as the mover sees
    /// them. They change sign only if the turn has passed.
    #[inline]
    pub fn for_mover(
        &mut self,
        played: &Played<G::Undo>,
        window: Window<i32>,
        search: impl FnOnce(&mut Self, Window<i32>) -> Searched,
    ) -> Searched {
        let (window, sign) =
            if self.game.to_move() == played.mover { (window, 1) } else { (-window, -1) };
        Ok(sign * search(self, window)?)
    }

    /// Makes `mv`, and the best play after it, the best play from here.
    pub fn extend_line(&mut self, mv: G::Move) {
        let (upper, lower) = self.frames.split_at_mut(self.ply + 1);
        let line = &mut upper[self.ply].line;
        line.clear();
        line.push(mv);
        line.extend_from_slice(&lower[0].line);
    }

    /// The frame of the position `plies` before this one.
    #[inline]
    pub fn earlier(&self, plies: usize) -> Option<&Frame<G::Move>> {
        self.frames.get(self.ply.wrapping_sub(plies))
    }

    /// Has to come before any quiet move of this position is ranked or searched.
    #[inline]
    pub fn note_threats(&mut self) {
        if self.uses(Technique::History) {
            self.frames[self.ply].threats = self.guide.threats(&self.game);
        }
    }

    #[inline(always)]
    pub fn id(&self, mv: G::Move) -> MoveId {
        MoveId {
            packed: self.guide.pack(mv),
            index: self.guide.move_index(&self.game, mv),
            exposure: self.guide.exposure(&self.game, &self.frames[self.ply].threats, mv),
        }
    }

    #[inline]
    pub fn context(&self) -> Context {
        let index = |plies| self.earlier(plies)?.move_index;
        let previous = if self.uses(Technique::Continuations) {
            [index(1), index(2), index(4)]
        } else {
            [None; 3]
        };
        Context { player: self.game.to_move(), previous }
    }
}
