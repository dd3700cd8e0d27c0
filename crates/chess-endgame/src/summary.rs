//! An ending in figures.

use plyworks_chess::Position;
use plyworks_search::retrograde::{Value, dense};
use plyworks_search::timer::Timer;
use plyworks_search::{Limits, Stop};

use crate::{Ending, Table, Tablebase};

/// The figures with White to move, and with Black.
pub type Summary = [Side; 2];

/// The legal positions with one side to move, without a right to castle or to capture en passant.
/// Mirror images count one by one.
#[derive(Clone, Debug, Default)]
pub struct Side {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    /// The plies of that side's longest mate, and a position that has it.
    pub longest_mate: Option<(u32, Position)>,
}

impl Side {
    pub fn positions(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    /// As the books count, with 0 for none.
    pub fn longest_mate_in_moves(&self) -> u32 {
        self.longest_mate.map_or(0, |(plies, _)| plies.div_ceil(2))
    }
}

/// The numbers that one pair of kings has with one side to move.
#[derive(Default)]
struct Block {
    first: usize,
    /// Lost, drawn and won.
    counts: [u64; 3],
    /// The plies and the number.
    longest_mate: Option<(u32, usize)>,
}

impl Tablebase {
    /// Gets the ending's [`table`](Self::table), and counts its positions.
    pub fn summary(
        &self,
        ending: Ending,
        limits: &Limits,
        threads: usize,
    ) -> Result<Summary, Stop> {
        let (table, timer) = (self.table(ending, limits, threads)?, Timer::start(limits));
        let firsts = (0..table.bytes.len()).step_by(table.index.block);
        let mut blocks: Vec<_> = firsts.map(|first| Block { first, ..Block::default() }).collect();
        let count = |block: &mut Block| {
            block.count(&table);
            timer.advance(table.index.block as u64);
            timer.poll()
        };
        limits.watch.stage(&format!("counting {ending}"), table.bytes.len() as u64, || {
            dense::in_parallel(&mut blocks, threads, &count)
        })?;

        let is_swapped = ending != table.ending;
        let side = |turn| add_up(&table, blocks.iter().skip(turn).step_by(2), is_swapped);
        Ok(if is_swapped { [1, 0] } else { [0, 1] }.map(side))
    }
}

impl Block {
    fn count(&mut self, Table { index, bytes, .. }: &Table) {
        let is_counted = |number| {
            index.men(number).is_some_and(|men| men.double_step.is_none() && men.is_legal())
        };
        let mut counts = [0; 3];
        for (number, &byte) in (self.first..).zip(&bytes[self.first..][..index.block]) {
            let value = dense::value(byte);
            // A number that is won or lost is legal, which spares most of the work.
            if (value == Value::Draw || index.has_en_passant) && !is_counted(number) {
                continue;
            }
            counts[(value.outcome() as i32 + 1) as usize] += 1;
            if let Value::Win(plies) = value
                && self.longest_mate.is_none_or(|(longest, _)| plies > longest)
            {
                self.longest_mate = Some((plies, number));
            }
        }
        let kings = index.kings.squares[self.first / index.block / 2];
        let has_twins = index.kings.find(kings).is_some_and(|pair| pair.has_twins);
        let images = match (index.has_pawns, has_twins) {
            (true, _) => 2,
            (false, true) => 4,
            (false, false) => 8,
        };
        self.counts = counts.map(|count| count * images);
    }
}

fn add_up<'a>(table: &Table, blocks: impl Iterator<Item = &'a Block>, is_swapped: bool) -> Side {
    let (mut counts, mut longest) = ([0; 3], None);
    for block in blocks {
        counts = std::array::from_fn(|outcome| counts[outcome] + block.counts[outcome]);
        longest = longest.max(block.longest_mate);
    }
    let [lost, drawn, won] = counts.map(|count| count / orders_of_like_men(table.ending));
    let longest_mate = longest.and_then(|(plies, number)| {
        let men = table.index.men(number)?;
        Some((plies, if is_swapped { men.with_colors_swapped() } else { men }.position()?))
    });
    Side { won, drawn, lost, longest_mate }
}

/// How many numbers a position has because its men can change places: 2 in KRRK, and 6 in KNNNK.
fn orders_of_like_men(ending: Ending) -> u64 {
    let pieces = ending.pieces();
    pieces.chunk_by(PartialEq::eq).flat_map(|like| 1..=like.len() as u64).product()
}
