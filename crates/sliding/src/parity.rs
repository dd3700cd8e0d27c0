//! Why half of all positions cannot reach a target.

use crate::Sliding;
use crate::tiles::Tiles;

impl Sliding {
    /// Why the target cannot be reached, in a sentence; `None` if it can.
    pub fn obstacle(&self) -> Option<String> {
        let Self { tiles, target } = self;
        if tiles.frame.width == 1 || tiles.frame.height == 1 {
            let order = |tiles: &Tiles| Vec::from_iter(tiles.placed().map(|(tile, _)| tile));
            let why = "In a single line no tile can pass another, and the target has them in another order.";
            return (order(tiles) != order(target)).then(|| why.into());
        }
        let (swaps, steps) = (self.swaps(), tiles.frame.distance(tiles.gap, target.gap));
        (swaps % 2 != steps % 2).then(|| {
            let parity =
                |count: u8| format!("an {} number", ["even", "odd"][usize::from(count % 2)]);
            format!(
                "Each move is one swap and one step of the gap, but the target takes {} of swaps \
                 ({swaps}) and {} of steps ({steps}).",
                parity(swaps),
                parity(steps),
            )
        })
    }

    /// The fewest swaps of any two cells that give the target. Every other way has the same parity.
    fn swaps(&self) -> u8 {
        let (mut numbers, homes) = (self.tiles.numbers().to_vec(), self.target.cell_of_each());
        let mut swaps = 0;
        for cell in 0..numbers.len() {
            while let home = usize::from(homes[usize::from(numbers[cell])])
                && home != cell
            {
                numbers.swap(cell, home);
                swaps += 1;
            }
        }
        swaps
    }
}
