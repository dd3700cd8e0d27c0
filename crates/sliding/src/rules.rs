//! The rules, as the searches for a path need them.

use plyworks_search::path::{Puzzle, Reversible};

use crate::{Tiles, TilesError};

/// A position, and the target that it is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sliding {
    pub(crate) tiles: Tiles,
    pub(crate) target: Tiles,
}

impl Sliding {
    /// The puzzle of putting these tiles in order, with the gap last.
    pub fn new(tiles: Tiles) -> Self {
        Self { tiles, target: Tiles::in_order(tiles.frame) }
    }

    /// The same position with another target, which must have the same size.
    pub fn with_target(self, target: Tiles) -> Result<Self, TilesError> {
        if target.frame != self.tiles.frame {
            return Err(TilesError::OtherSize { found: target.size(), wanted: self.tiles.size() });
        }
        Ok(Self { target, ..self })
    }
}

impl Puzzle for Sliding {
    type State = Tiles;
    type Cost = u32;

    fn start(&self) -> Tiles {
        self.tiles
    }

    fn successors(&self, tiles: &Tiles) -> impl IntoIterator<Item = (Tiles, u32)> {
        tiles.frame.neighbours(tiles.gap).into_iter().map(|from| (tiles.after(from), 1))
    }

    fn is_goal(&self, tiles: &Tiles) -> bool {
        *tiles == self.target
    }
}

impl Reversible for Sliding {
    fn goals(&self) -> impl IntoIterator<Item = Tiles> {
        [self.target]
    }

    fn predecessors(&self, tiles: &Tiles) -> impl IntoIterator<Item = (Tiles, u32)> {
        self.successors(tiles)
    }
}
