//! Works out every entry of a pattern database, by breadth-first search from the target.
//!
//! The search keeps sets of entries, as bits, and no queue. All orders of a shape have the same
//! moves, so they are expanded together.

use plyworks_search::timer::Timer;
use plyworks_search::{Stop, large_table};

use super::database::kept_bit;
use super::index::Index;

/// Shapes between two looks at the clock.
const POLL_INTERVAL: usize = 1024;

/// Fills `table` with the kept bit of each entry's distance from the first order of `target`.
pub fn build(index: &Index, target: usize, table: &mut [u8], timer: &Timer) -> Result<(), Stop> {
    let new_set = || large_table(table.len()).ok_or(Stop::Memory);
    let (mut reached, mut expanded) = (new_set()?, new_set()?);
    let bytes_of = |shape| index.entry(shape, 0) / 8..index.entry(shape + 1, 0) / 8;
    table.fill(0);
    reached[bytes_of(target)][0] = 1;
    let (mut layer, mut distance) = (vec![target], 0);
    let (mut fresh, mut orders) = (vec![0; bytes_of(0).len()], Vec::new());
    while !layer.is_empty() {
        let mut is_next = vec![false; index.shapes.len()];
        for shapes in layer.chunks(POLL_INTERVAL) {
            timer.poll()?;
            for &shape in shapes {
                // A move changes the colours of a shape's cells, so the next layer is in other shapes.
                let both = reached[bytes_of(shape)].iter().zip(&expanded[bytes_of(shape)]);
                fresh.iter_mut().zip(both).for_each(|(new, (reached, old))| *new = reached & !old);
                list_bits(&fresh, &mut orders);
                if orders.is_empty() {
                    continue;
                }
                timer.advance(orders.len() as u64);
                add(&mut expanded[bytes_of(shape)], &fresh);
                if kept_bit(distance) == 1 {
                    add(&mut table[bytes_of(shape)], &fresh);
                }
                for (next, reordering) in index.slides(shape) {
                    is_next[next] = true;
                    let reached = &mut reached[bytes_of(next)];
                    if reordering.keeps_the_order() {
                        add(reached, &fresh);
                        continue;
                    }
                    for order in orders.iter().map(|&order| index.reorder(reordering, order)) {
                        reached[usize::from(order / 8)] |= 1 << (order % 8);
                    }
                }
            }
        }
        layer = (0..is_next.len()).filter(|&shape| is_next[shape]).collect();
        distance += 1;
    }
    Ok(())
}

fn add(set: &mut [u8], more: &[u8]) {
    set.iter_mut().zip(more).for_each(|(byte, more)| *byte |= more);
}

fn list_bits(set: &[u8], list: &mut Vec<u16>) {
    list.clear();
    for (&bytes, first) in set.as_chunks().0.iter().zip((0..).step_by(64)) {
        let mut word = u64::from_le_bytes(bytes);
        list.extend((0..word.count_ones()).map(|_| {
            let lowest = word.trailing_zeros() as u16;
            word &= word - 1;
            first + lowest
        }));
    }
}
