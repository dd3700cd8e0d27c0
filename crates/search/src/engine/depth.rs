//! How deep each move is searched: forcing lines further, unpromising ones less far.
//!
//! Reductions are reckoned in hundredths of a ply, so that small reasons can add up.

use std::sync::LazyLock;

use super::node::{Candidate, Kind, Node};
use super::table::Bound;
use super::worker::{Searched, Worker};
use super::{Guide, Technique, value};
use crate::{Evaluation, Keyed, Window};

const PLY: i32 = 100;

/// A late move is reduced by `base + growth · ln(depth) · ln(number)`.
const QUIET_BASE: i32 = 105;
const QUIET_GROWTH: i32 = 43;
const NOISY_BASE: i32 = -10;
const NOISY_GROWTH: i32 = 30;
/// Then more or less, for each of these.
const AT_CUT_NODE: i32 = 110;
const NOT_IMPROVING: i32 = 60;
const SIBLINGS_REFUTED: i32 = 80;
const SEARCHED_AS_DEEP: i32 = -50;
const ON_BEST_LINE: i32 = -60;
const GIVES_CHECK: i32 = -35;
const IS_KILLER: i32 = -50;
/// The history that earns a move a hundredth of a ply.
const HISTORY_PER_HUNDREDTH: i32 = 115;

const INTERNAL_REDUCTION_DEPTH: i32 = 5;

const SINGULAR_DEPTH: i32 = 7;
/// How much shallower than the node the table's entry may be.
const SINGULAR_ENTRY_SLACK: i32 = 3;
/// A move that leads by this much more is extended twice.
const DOUBLE_EXTENSION_LEAD: i32 = 20;

/// What the test for a singular move has shown.
pub(super) enum Singularity {
    /// The move is to be searched this many plies deeper, or less deep.
    Extension(i32),
    /// Another move reaches beta too, with this score. One of the two will surely hold.
    MultiCut(i32),
}

/// Natural logarithms, times 32.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (32.0 * (n.max(1) as f64).ln()).round() as i32));

/// The reduction that the depth, the place in the order and the move's history alone suggest.
#[inline]
fn usual_reduction<M>(depth: i32, candidate: &Candidate<M>) -> i32 {
    let logarithms = &*LOGARITHMS;
    let ln = |n: i32| logarithms[n.clamp(0, 63) as usize];
    let (base, growth) =
        if candidate.is_quiet { (QUIET_BASE, QUIET_GROWTH) } else { (NOISY_BASE, NOISY_GROWTH) };
    base + growth * ln(depth) * ln(candidate.number) / (32 * 32)
        - candidate.history / HISTORY_PER_HUNDREDTH
}

impl<G: Keyed, E: Evaluation<G, Score = i32>, H: Guide<G>> Worker<'_, G, E, H> {
    /// The plies to take off the first search of a move that has just been played.
    #[inline]
    pub fn late_move_reduction(&self, node: &Node<G::Move>, candidate: &Candidate<G::Move>) -> i32 {
        if !self.uses(Technique::LateMoveReductions) || candidate.number == 1 {
            return 0;
        }
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        let reduction = usual_reduction(node.depth, candidate)
            + when(node.kind == Kind::Cut, AT_CUT_NODE)
            + when(!node.is_improving, NOT_IMPROVING)
            + when(self.frames[self.ply].cutoffs > 2, SIBLINGS_REFUTED)
            + when(node.entry.is_some_and(|entry| entry.depth >= node.depth), SEARCHED_AS_DEEP)
            + when(node.was_principal, ON_BEST_LINE)
            + when(self.guide.must_respond(&self.game), GIVES_CHECK)
            + when(self.frames[self.ply - 1].killer == Some(candidate.mv), IS_KILLER);
        reduction / PLY
    }

    /// About how deep a move would be searched, for deciding whether to search it at all.
    #[inline]
    pub fn expected_depth(&self, node: &Node<G::Move>, candidate: &Candidate<G::Move>) -> i32 {
        (node.depth - usual_reduction(node.depth, candidate) / PLY).max(0)
    }

    /// A node that should have a good move, but has none in the table, has not mattered so far. If
    /// it does now, the next depth finds a move waiting.
    #[inline]
    pub fn internal_reduction(&self, node: &Node<G::Move>) -> i32 {
        i32::from(
            self.uses(Technique::InternalReductions)
                && node.depth >= INTERNAL_REDUCTION_DEPTH
                && node.kind != Kind::All
                && node.table_move.is_none(),
        )
    }

    /// A check with one answer costs nothing to follow, and it often puts off bad news.
    #[inline]
    pub fn check_extension(&self, depth: i32) -> i32 {
        let extends = self.uses(Technique::CheckExtensions)
            && self.has_room_to_extend()
            && self.guide.must_respond(&self.game)
            && self.has_one_move();
        if extends { depth.max(0) + 1 } else { depth }
    }

    fn has_one_move(&self) -> bool {
        let mut count = 0;
        self.guide.quiet_moves(&self.game, |_| count += 1);
        if count <= 1 {
            self.guide.noisy_moves(&self.game, |_| count += 1);
        }
        count == 1
    }

    /// If all other moves fall well short of the table's, in a shallow search, then everything
    /// hangs on that one, and it is searched deeper. If others come close, less deep.
    #[inline]
    pub fn singularity(&mut self, node: &Node<G::Move>, mv: G::Move) -> Searched<Singularity> {
        let is_tested = self.uses(Technique::SingularExtensions)
            && node.depth >= SINGULAR_DEPTH
            && node.table_move == Some(mv)
            && self.has_room_to_extend();
        let Some(entry) = node.entry.filter(|entry| {
            is_tested
                && entry.depth >= node.depth - SINGULAR_ENTRY_SLACK
                && entry.bound != Bound::Upper
                && !value::is_proven(entry.score)
        }) else {
            return Ok(Singularity::Extension(0));
        };

        let bar = entry.score - node.depth * 3 / 2;
        let (best_of_others, _) = self.search_moves(&Node {
            window: Window::just_below(bar),
            depth: (node.depth - 1) / 2,
            kind: if node.kind == Kind::Cut { Kind::Cut } else { Kind::All },
            table_move: None,
            excluded: Some(mv),
            ..*node
        })?;
        let is_principal = node.kind == Kind::Principal;
        let beta = node.window.beta;
        Ok(match best_of_others {
            score if score < bar - DOUBLE_EXTENSION_LEAD && !is_principal => {
                Singularity::Extension(2)
            }
            score if score < bar => Singularity::Extension(1),
            score if score >= beta && !is_principal && !value::is_proven(score) => {
                Singularity::MultiCut(score)
            }
            _ if entry.score >= beta => Singularity::Extension(-2),
            _ => Singularity::Extension(-i32::from(node.kind == Kind::Cut)),
        })
    }

    /// Keeps extensions from feeding on each other without end.
    #[inline]
    fn has_room_to_extend(&self) -> bool {
        (self.ply as i32) < 2 * self.root_depth
    }
}
