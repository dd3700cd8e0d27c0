//! Proof-number search: grow the tree where a proof looks cheapest.

use super::{Algorithm, Answered};
use crate::walk::{Best, Decided, Depth, Halted, Walk};
use crate::{Event, Game, Score, Window};

const INFINITE: u32 = u32::MAX;

/// Allis's best-first search for a proof of a yes-or-no claim. It needs no move ordering: it is
/// drawn to forcing lines, where the opponent has few replies.
///
/// The first claim is "the root's player gets more than 0", which is a win. Further claims, each
/// with a new tree, close in on the exact value.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProofNumber;

struct Node<W: Walk> {
    /// The fewest open leaves that would have to go the root's way to prove the claim here.
    proof: u32,
    /// The fewest that would have to go the other way to refute it.
    disproof: u32,
    /// Whether the root's player moves, for whom one proven child is enough: an OR node.
    is_or: bool,
    /// Once decided, the bound that the proof or refutation gives the root's player.
    bound: Best<W::Move, W::Score>,
    children: Vec<(W::Move, Node<W>)>,
}

fn close_in<W: Walk>(walk: &mut W, depth: Depth, window: Window<W::Score>) -> Decided<W> {
    let (mut lower, mut upper) = (window.alpha, window.beta);
    let mut claim = W::Score::from(0).max(lower).successor().min(upper);
    let mut best_move = None;
    loop {
        let bound = prove(walk, depth, claim)?;
        if bound.value >= claim {
            (lower, claim, best_move) = (bound.value, bound.value.successor(), bound.mv);
        } else {
            (upper, claim, best_move) = (bound.value, bound.value, best_move.or(bound.mv));
        }
        if lower >= upper {
            return Ok(Best { value: bound.value, mv: best_move });
        }
    }
}

/// Decides whether the root is worth at least `claim`, and returns a bound that shows which.
fn prove<W: Walk>(walk: &mut W, depth: Depth, claim: W::Score) -> Decided<W> {
    walk.note(|| Event::Claim(claim.to_f64()));
    let mut root = Node::new(walk, depth, claim)?;
    while !root.is_decided() {
        root.grow(walk, depth, claim)?;
    }
    Ok(root.bound)
}

impl<W: Walk> Node<W> {
    fn new(walk: &mut W, depth: Depth, claim: W::Score) -> Result<Self, Halted> {
        let value = walk.enter(depth, Window::infinite())?.map(|value| walk.for_root(value));
        let (proof, disproof) = match value {
            Some(value) if value >= claim => (0, INFINITE),
            Some(_) => (INFINITE, 0),
            None => (1, 1),
        };
        let bound = value.map_or(Best::none(), Best::without_move);
        let node =
            Self { proof, disproof, is_or: walk.is_roots_turn(), bound, children: Vec::new() };
        node.note(walk);
        Ok(node)
    }

    fn note(&self, walk: &mut W) {
        let bound = self.is_decided().then(|| walk.for_root(self.bound.value).to_f64());
        walk.note(|| Event::ProofNumbers { proof: self.proof, disproof: self.disproof, bound });
    }

    fn is_decided(&self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// Goes down to the most-proving leaf, expands it, and revises the numbers on the way back.
    fn grow(&mut self, walk: &mut W, depth: Depth, claim: W::Score) -> Result<(), Halted> {
        let is_or = self.is_or;
        let cost = |child: &Self| if is_or { child.proof } else { child.disproof };
        if let Some((mv, child)) = self.children.iter_mut().min_by_key(|(_, child)| cost(child)) {
            walk.after(*mv, |walk| child.grow(walk, depth.next(), claim))?;
        } else {
            for mv in walk.moves(depth)? {
                let child = walk.after(mv, |walk| Self::new(walk, depth.next(), claim))?;
                let decides = cost(&child) == 0;
                self.children.push((mv, child));
                if decides {
                    break;
                }
            }
            self.children.shrink_to_fit();
            walk.claim(size_of_val(&self.children[..]))?;
        }
        self.revise();
        if self.is_decided() {
            self.bound = self.bound_of_children();
            self.discard_children(walk);
        }
        self.note(walk);
        Ok(())
    }

    /// The player to move needs one child, and the opponent all of them.
    fn revise(&mut self) {
        let proofs = self.children.iter().map(|(_, child)| child.proof);
        let disproofs = self.children.iter().map(|(_, child)| child.disproof);
        (self.proof, self.disproof) = if self.is_or {
            (proofs.fold(INFINITE, u32::min), disproofs.fold(0, u32::saturating_add))
        } else {
            (proofs.fold(0, u32::saturating_add), disproofs.fold(INFINITE, u32::min))
        };
    }

    /// Minimax over the children that are decided.
    fn bound_of_children(&self) -> Best<W::Move, W::Score> {
        let for_mover = |value: W::Score| if self.is_or { value } else { -value };
        let mut best = Best::none();
        for (mv, child) in self.children.iter().filter(|(_, child)| child.is_decided()) {
            best.consider(*mv, for_mover(child.bound.value));
        }
        Best { value: for_mover(best.value), ..best }
    }

    fn discard_children(&mut self, walk: &mut W) {
        walk.budget().release(size_of_val(&self.children[..]));
        for (_, mut child) in std::mem::take(&mut self.children) {
            child.discard_children(walk);
        }
    }
}

impl<G: Game> Algorithm<G> for ProofNumber {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        // Whatever the window, a claim beyond the bounds is not worth a tree.
        let bounds = walk.bounds();
        Ok(close_in(walk, depth, bounds)?.into())
    }
}
