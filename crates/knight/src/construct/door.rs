//! How a block is joined to the next.
//!
//! A corner has only two neighbours, so a path that does not end there is sure to hold the jump
//! between `A` and `B`. That jump is a door. The knight goes from `A` to `a` instead, walks through
//! all of the next block to `b`, and comes back to `B`:
//!
//! ```text
//! . . . │ b . .
//! . B . │ a . .
//! . . . │ . . .
//! . . A │ . . .
//! ```
//!
//! The doors in the other sides are this one turned round, so each has a corner of its own.

use plyworks_grid::{Size, Square};

use crate::Jump;
use crate::jump::is_dark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Bottom,
    Top,
}

#[derive(Clone, Copy, Debug)]
pub struct Door {
    side: Side,
    is_mirrored: bool,
    /// The length of the side.
    breadth: u32,
}

/// A jump out of a block.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub from: Square,
    pub jump: Jump,
}

impl Door {
    /// The doors in one side of a block.
    ///
    /// A tour of a board 4 wide falls into two halves. One has the dark squares of the edges and the
    /// light inner ones, and the other has the rest. Each half needs a door of its own.
    pub fn all_in(side: Side, size: Size) -> impl Iterator<Item = Self> {
        let breadth = match side {
            Side::Left | Side::Right => size.height(),
            Side::Bottom | Side::Top => size.width(),
        };
        let doors = [false, true].map(|is_mirrored| Self { side, is_mirrored, breadth });
        doors.into_iter().take(if breadth == 4 { 2 } else { 1 })
    }

    /// The jumps from `A` and from `B`, in the block before the door.
    pub fn ways_out(self, size: Size) -> [Crossing; 2] {
        self.links().map(|(depth, along, landing)| Crossing {
            from: self.square(size, depth, along),
            jump: self.jump(depth, along, landing),
        })
    }

    /// The jumps from `a` and from `b`, in the block behind the door.
    pub fn ways_back(self, size: Size) -> [Crossing; 2] {
        let far_side = (size.area() / u64::from(self.breadth)) as u32 - 1;
        self.links().map(|(depth, along, landing)| Crossing {
            from: self.square(size, far_side, landing),
            jump: self.jump(depth, along, landing).reversed(),
        })
    }

    /// Whether a square of the block behind the door is on this door's detour.
    pub fn serves(self, size: Size, square: Square) -> bool {
        let half = |square: Square| {
            let along = if matches!(self.side, Side::Left | Side::Right) {
                square.row
            } else {
                square.column
            };
            is_dark(square) == matches!(along, 0 | 3)
        };
        self.breadth != 4 || half(square) == half(self.ways_back(size)[0].from)
    }

    /// For `A` and `B`: how far from the side, how far along it, and how far along it the jump lands.
    fn links(self) -> [(u32, u32, u32); 2] {
        [(0, 0, 2), (1, 2, if self.breadth == 3 { 1 } else { 3 })]
    }

    fn square(self, size: Size, depth: u32, along: u32) -> Square {
        let along = if self.is_mirrored { self.breadth - 1 - along } else { along };
        let (right, top) = (size.width() - 1, size.height() - 1);
        let (column, row) = match self.side {
            Side::Right => (right - depth, along),
            Side::Top => (right - along, top - depth),
            Side::Left => (depth, top - along),
            Side::Bottom => (along, depth),
        };
        Square { column, row }
    }

    /// The jump from a square to the first line behind the door.
    fn jump(self, depth: u32, along: u32, landing: u32) -> Jump {
        // In a block that reaches one line further, both squares lie inside.
        let size = Size::new(self.breadth, self.breadth).expect("a side has a length");
        let (from, to) = (self.square(size, depth + 1, along), self.square(size, 0, landing));
        Jump::between(from, to).expect("a door is crossed by jumps")
    }
}
