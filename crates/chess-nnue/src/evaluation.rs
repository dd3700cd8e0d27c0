//! The network as a search's evaluation, with accumulators for each ply of the line.

use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_search::{Cpu, Evaluation};

use crate::Network;
use crate::accumulator::Accumulator;

/// Frames are made so many at a time.
const SPARE_FRAMES: usize = 16;

/// A [`Network`] that follows a search from move to move.
///
/// A position's accumulators are made from its parent's when they are first needed. Many positions
/// are settled by the transposition table, and never need them.
#[derive(Clone, Debug)]
pub struct Nnue {
    /// `None` is the built-in one, which is read only when it is needed.
    network: Option<&'static Network>,
    /// One to start from, and one for each ply. Those below the line are kept for their memory.
    frames: Vec<Frame>,
    ply: usize,
    cpu: Cpu,
}

#[derive(Clone, Debug)]
struct Frame {
    accumulators: [Accumulator; 2],
    /// The position that they are right for, which may be an earlier one at this ply.
    position: Position,
}

impl Nnue {
    /// With the built-in network.
    pub fn new() -> Self {
        Self { network: None, frames: Vec::new(), ply: 0, cpu: Cpu::best() }
    }

    /// With another network.
    #[doc(hidden)]
    pub fn with(network: &'static Network) -> Self {
        Self { network: Some(network), ..Self::new() }
    }

    /// The network that it evaluates by.
    #[inline]
    #[doc(hidden)]
    pub fn network(&self) -> &'static Network {
        self.network.unwrap_or_else(Network::built_in)
    }

    /// Brings this ply's accumulators up to date.
    #[inline(always)]
    fn catch_up(&mut self, now: &Position) -> &[Accumulator; 2] {
        if self.frames.len() < self.ply + 2 {
            self.add_frames(now);
        }
        let network = self.network();
        let (earlier, later) = self.frames.split_at_mut(self.ply + 1);
        let (parent, frame) = (&earlier[self.ply], &mut later[0]);
        if frame.position.key() != now.key() {
            for color in Color::ALL {
                let before = (&parent.position, &parent.accumulators[color.index()]);
                frame.accumulators[color.index()].update(network, before, now, color);
            }
            frame.position = *now;
        }
        &frame.accumulators
    }

    #[cold]
    fn add_frames(&mut self, &position: &Position) {
        let accumulators =
            Color::ALL.map(|color| Accumulator::new(self.network(), &position, color));
        self.frames.resize(self.ply + SPARE_FRAMES, Frame { accumulators, position });
    }

    /// Goes one ply down from `game`, whose accumulators all its children will start from.
    #[inline]
    fn descend(&mut self, game: &Chess) {
        let is_current = |frame: &Frame| frame.position.key() == game.position().key();
        if !self.frames.get(self.ply + 1).is_some_and(is_current) {
            self.estimate(game);
        }
        self.ply += 1;
    }
}

impl Default for Nnue {
    fn default() -> Self {
        Self::new()
    }
}

impl Evaluation<Chess> for Nnue {
    type Score = i32;

    fn estimate(&mut self, game: &Chess) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || {
                let (network, position) = (self.network(), game.position());
                network.output(position, self.catch_up(position))
            },
        )
    }

    #[inline]
    fn play(&mut self, game: &Chess, _: Move) {
        self.descend(game);
    }

    #[inline]
    fn pass(&mut self, game: &Chess) {
        self.descend(game);
    }

    #[inline]
    fn undo(&mut self) {
        self.ply = self.ply.saturating_sub(1);
    }
}
