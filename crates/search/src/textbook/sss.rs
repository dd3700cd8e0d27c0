//! SSS*: best-first search through the strategies of MAX.

use super::open_list::{OpenList, Path, State};
use super::{Algorithm, Answered};
use crate::walk::{Best, Decided, Depth, Halted, Walk};
use crate::{Event, Game, Score, Window};

/// Stockman's state-space search. It always works on the strategy that could still be worth most,
/// and so never values a leaf that alpha-beta skips. The price is a large list of open nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sss;

/// MAX is the root's player, and every merit is MAX's.
fn sss<W: Walk>(walk: &mut W, root: Depth, most: W::Score) -> Decided<W> {
    let mut open = OpenList::new();
    open.push(walk, State { path: Path::root(), solved: false, merit: most })?;
    loop {
        let state = open.pop(walk).expect("each step leaves a state, until the root is solved");
        let State { path, solved, merit } = state;
        let (line, depth) = (path.moves.clone(), Depth { ply: path.moves.len() as u32, ..root });
        along(walk, &line, |walk| note_merit(walk, merit, solved));
        if !solved {
            along(walk, &line, |walk| expand(walk, &mut open, path, depth, merit))?;
            continue;
        }
        let Some((parent, place, mv)) = path.split() else { return Ok(Best::without_move(merit)) };
        if parent.moves.is_empty() {
            note_merit(walk, merit, true);
            return Ok(Best::of(mv, merit));
        }
        let above = Depth { ply: depth.ply - 1, ..root };
        along(walk, &line[..line.len() - 1], |walk| {
            back_up(walk, &mut open, parent, place, above, merit)
        })?;
    }
}

/// A live node. A leaf is solved; MAX may choose any child; MIN's children are needed one by one.
fn expand<W: Walk>(
    walk: &mut W,
    open: &mut OpenList<W>,
    path: Path<W::Move>,
    depth: Depth,
    merit: W::Score,
) -> Result<(), Halted> {
    if let Some(value) = walk.enter(depth, Window::infinite())? {
        let merit = merit.min(walk.for_root(value));
        return open.push(walk, State { path, solved: true, merit });
    }
    let wanted = if walk.is_roots_turn() { usize::MAX } else { 1 };
    for (place, mv) in walk.moves(depth)?.enumerate().take(wanted) {
        open.push(walk, State { path: path.child(place, mv), solved: false, merit })?;
    }
    Ok(())
}

/// The child at `place` is solved. That solves MAX, whose other children have less merit; MIN goes
/// on to its next child, and is solved after the last.
fn back_up<W: Walk>(
    walk: &mut W,
    open: &mut OpenList<W>,
    path: Path<W::Move>,
    place: usize,
    depth: Depth,
    merit: W::Score,
) -> Result<(), Halted> {
    if walk.is_roots_turn() {
        open.purge(walk, &path);
    } else if let Some(sibling) = walk.moves(depth)?.nth(place + 1) {
        return open
            .push(walk, State { path: path.child(place + 1, sibling), solved: false, merit });
    }
    open.push(walk, State { path, solved: true, merit })
}

/// Plays the whole line, calls `visit`, and takes the line back.
fn along<W: Walk, T>(walk: &mut W, line: &[W::Move], visit: impl FnOnce(&mut W) -> T) -> T {
    match line {
        [] => visit(walk),
        [first, rest @ ..] => walk.after(*first, |walk| along(walk, rest, visit)),
    }
}

fn note_merit<W: Walk>(walk: &mut W, merit: W::Score, solved: bool) {
    let merit = walk.for_root(merit);
    walk.note(|| Event::Merit { merit: merit.to_f64(), solved });
}

impl<G: Game> Algorithm<G> for Sss {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        Ok(sss(walk, depth, window.beta)?.into())
    }
}
