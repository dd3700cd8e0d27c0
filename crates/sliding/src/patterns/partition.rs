//! Which tiles go together. Neighbours in the target get in each other's way the most, so a group
//! is a compact block.

use itertools::Itertools;
use plyworks_search::sort::InOrder;

use crate::tiles::{Cells, Frame, set_of};

pub const MOST_GROUPS: usize = 5;

/// A letter for each cell's group, for a frame that is at least as wide as it is high. The
/// strongest of a size comes first. That of four groups of six is Korf and Felner's.
const DRAWN: [&str; 7] = [
    "caaa/aaaa/bbbb/bbb.",
    "caaa/caaa/cbbb/bbb.",
    "aaab/aabb/ccbb/ccc.",
    "aaabb/aaabb/cccbb/cccd.",
    "aaabb/aabbb/cccdd/ccdd.",
    "aaabb/aaabb/ccdbb/ccddd/ccdd.",
    "aaabb/aacbb/dcccb/ddcee/ddee.",
];

/// The cells of each group in the strongest partition whose databases fit in so many bytes.
pub fn partition(frame: Frame, gap: u8, bytes: usize) -> Option<Vec<Cells>> {
    let fits_the_frame = |drawing: &&str| {
        drawing.split('/').map(str::len).eq(vec![usize::from(frame.width); frame.height.into()])
    };
    let drawn = DRAWN.into_iter().filter(fits_the_frame).map(|drawing| read(drawing, gap));
    let in_columns = (3..=6).rev().map(|most| in_columns(frame, gap, most));
    drawn
        .chain(in_columns)
        .find(|groups| groups.len() <= MOST_GROUPS && builds_at_once(frame, groups, bytes) > 0)
}

/// If the gap belongs elsewhere than last, the last cell joins the group that loses a cell to it.
fn read(drawing: &str, gap: u8) -> Vec<Cells> {
    let mut letters = drawing.replace('/', "").into_bytes();
    let last = letters.len() - 1;
    letters.swap(gap.into(), last);
    let group = |letter| set_of(letters.iter().positions(|&own| own == letter).map(|at| at as u8));
    (b'a'..).map(group).take_while(|&cells| cells != 0).collect()
}

/// Column by column, in at least two groups: a single one would be the whole puzzle.
fn in_columns(frame: Frame, gap: u8, most_tiles: u8) -> Vec<Cells> {
    let cells = (0..frame.cells()).filter(|&cell| cell != gap);
    let cells = cells.in_order_of(|cell| cell % frame.width).collect_vec();
    let groups = cells.chunks(most_tiles.min(frame.cells() / 2).into());
    groups.map(|group| set_of(group.iter().copied())).collect()
}

/// How many of these groups' databases can be built at the same time within so many bytes. An entry
/// takes a bit, and two more while it is worked out.
pub fn builds_at_once(frame: Frame, groups: &[Cells], bytes: usize) -> usize {
    let entries = |group: &Cells| {
        let (cells, tiles) = (u64::from(frame.cells()), u64::from(group.count_ones()));
        let placings: u64 = (cells - tiles + 1..=cells).product();
        // A placing leaves the gap more regions on a crowded board: on average 1.5 for six tiles
        // on 5x5, and 2.4 for seven on 4x4.
        placings * (13 * tiles).max(3 * cells) / (2 * cells)
    };
    let spare = (bytes as u64).saturating_sub(groups.iter().map(entries).sum::<u64>() / 8);
    (4 * spare / groups.iter().map(entries).fold(1, u64::max)) as usize
}
