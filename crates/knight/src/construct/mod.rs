//! A tour of any rectangle in linear time, from small blocks.
//!
//! The board is cut into blocks, which form a comb. The root holds the start; the spine runs left and
//! right from it, and the teeth up and down from the spine:
//!
//! ```text
//! ┌────┬────┬──────┬────┐
//! │ ↑  │ ↑  │  ↑   │ ↑  │
//! ├────┼────┼──────┼────┤
//! │ ←  │ ←  │ root │ →  │
//! ├────┼────┼──────┼────┤
//! │ ↓  │ ↓  │  ↓   │ ↓  │
//! └────┴────┴──────┴────┘
//! ```
//!
//! The root gets a tour of its own. Every other block is a detour, which takes the place of one jump
//! of the block before it (see [`door`]). However large the board, there are at most 25 kinds of
//! block, and a search solves each kind once. The rest is copying.

mod axis;
mod block;
mod door;

use plyworks_grid::{Size, Square};
use plyworks_search::Stop;

use self::axis::{Axis, PLACES};
use self::block::Block;
use crate::meter::Meter;
use crate::{Puzzle, Walk};

/// Whether the board is so small that constructing its tour is just one search.
pub fn is_one_block(size: Size) -> bool {
    Axis::both(size, Square { column: 0, row: 0 }).iter().all(Axis::is_one_band)
}

/// The puzzle must be a whole rectangle with a start, and have no obstacle.
pub fn construct(puzzle: &Puzzle, meter: &mut Meter) -> Result<Walk, Stop> {
    let (size, start) = (puzzle.board.size(), puzzle.beginning[0]);
    let length = size.area() as usize - 1;
    let mut jumps = Vec::new();
    jumps.try_reserve_exact(length).map_err(|_| Stop::Memory)?;

    let [columns, rows] = Axis::both(size, start);
    let mut blocks: [[Option<Block>; PLACES]; PLACES] = Default::default();
    let mut knight = start;
    while jumps.len() < length {
        let (across, up) = (columns.band(knight.column), rows.band(knight.row));
        let entry = Square { column: knight.column - across.first, row: knight.row - up.first };
        let block = match &mut blocks[across.place as usize][up.place as usize] {
            Some(block) => block,
            unsolved => unsolved.insert(Block::solve(across, up, entry, puzzle.is_closed, meter)?),
        };
        let leg = block.leg_from(entry);
        meter.spend(leg.jumps.len() as u64)?;
        jumps.extend_from_slice(&leg.jumps);
        knight.column = across.first.wrapping_add(leg.exit.column);
        knight.row = up.first.wrapping_add(leg.exit.row);
    }
    Ok(Walk { size, start, end: knight, jumps })
}
