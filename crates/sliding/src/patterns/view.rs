//! Turns and mirrors a board, so that few databases serve every target.
//!
//! A database knows a tile by the cell where it belongs, so the numbers on the tiles do not matter.
//! What is left of a target is the cell of its gap, and that is turned towards the last corner.

use itertools::{Itertools, iproduct};

use crate::tiles::{Frame, Map, Tiles};

/// One way to look at a board.
#[derive(Clone)]
pub struct View {
    cells: Map,
    /// For each tile, the cell where it belongs, as seen from here.
    pub homes: Map,
}

impl View {
    /// The frame and the gap's home as the databases have them, with two views that show the target
    /// so. Where no mirror leaves the gap in its place, they are the same.
    pub fn standard(target: &Tiles) -> (Frame, u8, [Self; 2]) {
        let Frame { width, height } = target.frame;
        let frame = Frame { width: width.max(height), height: width.min(height) };
        let transposings = [false, true]
            .into_iter()
            .filter(|&is| if is { height >= width } else { width >= height });
        let all = iproduct!([false, true], [false, true], transposings).map(
            |(flips_rows, flips_columns, transposes)| {
                let mut cells = Map::default();
                for (row, column) in iproduct!(0..height, 0..width) {
                    let down = if flips_rows { height - 1 - row } else { row };
                    let across = if flips_columns { width - 1 - column } else { column };
                    let (down, across) = if transposes { (across, down) } else { (down, across) };
                    cells[usize::from(row * width + column)] = down * frame.width + across;
                }
                Self { cells, homes: target.cell_of_each().map(|home| cells[usize::from(home)]) }
            },
        );
        let best = all.max_set_by_key(|view| view.cell(target.gap));
        (frame, best[0].cell(target.gap), [best[0].clone(), best[1 % best.len()].clone()])
    }

    #[inline(always)]
    pub fn cell(&self, cell: u8) -> u8 {
        self.cells[usize::from(cell)]
    }
}
