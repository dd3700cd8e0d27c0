//! Random positions that can be solved.

use fastrand::Rng;

use crate::{Sliding, Tiles};

impl Sliding {
    /// Any position that can reach `target` but is not there, each as likely as the others.
    pub fn shuffled(target: Tiles, seed: u64) -> Self {
        let (mut random, mut numbers) = (Rng::with_seed(seed), target.numbers().to_vec());
        loop {
            // A number of one width, so that a seed means the same on every processor.
            (1..numbers.len()).for_each(|last| numbers.swap(last, random.u8(..=last as u8).into()));
            let puzzle = Self { tiles: Tiles::new(target.frame, &numbers), target };
            if puzzle.tiles != target && puzzle.obstacle().is_none() {
                return puzzle;
            }
        }
    }

    /// The position after so many random moves from `target`, none of which undoes the one before
    /// unless it has to. The way back may be shorter.
    pub fn scrambled(target: Tiles, moves: u32, seed: u64) -> Self {
        let (mut random, mut tiles, mut back) = (Rng::with_seed(seed), target, target.gap);
        for _ in 0..moves {
            let mut cells = tiles.frame.neighbours(tiles.gap);
            if cells.len() > 1 {
                cells.retain(|cell| *cell != back);
            }
            back = tiles.gap;
            tiles.slide(cells[usize::from(random.u8(..cells.len() as u8))]);
        }
        Self { tiles, target }
    }
}
