//! The textbook's queue as rounds: round n takes the positions that are n plies from the end.
//!
//! Each part of the table is written only by the thread that has it. A predecessor may lie in any
//! part, so it is told through atomic counters and marks, and gets its value in the next round.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::parallel::{in_parallel, in_rounds};
use super::{Moves, Space, byte};
use crate::memory::ask_for_large_pages;
use crate::retrograde::Value;
use crate::timer::Timer;
use crate::{Limits, Stop};

/// The positions that a thread takes at a time.
const PART: usize = 1 << 14;
/// The positions whose marks share a word.
const WORD: usize = 64;
/// In place of a count of open moves: the position is won, or there is none with this number.
const CLOSED: u8 = u8::MAX;

/// Fills `table` with the [`value`](super::value) of each position, and with 0 where there is none.
///
/// It needs 1¼ times the table's memory again, and of the `limits` obeys only the time and the watch.
/// The watch counts each number once, and each win or loss once more. A distance of more than
/// [`MOST_PLIES`](super::MOST_PLIES) ends it with [`Stop::Depth`].
pub fn solve(
    space: &impl Space,
    table: &mut [u8],
    limits: &Limits,
    threads: usize,
) -> Result<(), Stop> {
    let words = table.len().div_ceil(WORD);
    let (won, lost) = (zeros(words)?, zeros(words)?);
    let rounds =
        Rounds { space, open_moves: zeros(table.len())?, won, lost, timer: Timer::start(limits) };
    let part = |(number, bytes)| Part { first: number * PART, bytes, last_round: 0 };
    let mut parts: Vec<_> = table.chunks_mut(PART).enumerate().map(part).collect();

    in_parallel(&mut parts, threads, &|part| rounds.begin(part))?;
    in_rounds(&mut parts, threads, &|part, plies| {
        rounds.play(part, plies).map(|()| plies < part.last_round)
    })?;
    in_parallel(&mut parts, threads, &|part| rounds.finish(part))
}

struct Rounds<'a, S> {
    space: &'a S,
    /// For each position, the moves that are not yet known to lose; or [`CLOSED`].
    open_moves: Vec<AtomicU8>,
    /// A bit for each position in which the last round has found a move that wins.
    won: Vec<AtomicU64>,
    /// A bit for each position whose last open move it has found to lose.
    lost: Vec<AtomicU64>,
    timer: Timer,
}

struct Part<'a> {
    first: usize,
    /// Until a position is decided, this is the value of its best exit.
    bytes: &'a mut [u8],
    /// The last round for which this part has, or has caused, any work so far.
    last_round: u32,
}

impl<S: Space> Rounds<'_, S> {
    /// Counts the moves. An exit that does not lose counts too, and stays open for ever.
    fn begin(&self, part: &mut Part) -> Result<(), Stop> {
        self.timer.poll()?;
        for (index, value) in (part.first..).zip(&mut *part.bytes) {
            let (open_moves, plies) = match self.space.moves(index) {
                None => (CLOSED, None),
                Some(Moves { inner, best_exit: None }) => (inner, None),
                Some(Moves { inner, best_exit: Some(Value::Loss(plies)) }) => (inner, Some(plies)),
                Some(Moves { inner, best_exit: Some(exit) }) => (inner + 1, exit.plies()),
            };
            self.open_moves[index].store(open_moves, Relaxed);
            *value = plies.map_or(Ok(0), byte)?;
            part.last_round = part.last_round.max(plies.unwrap_or(0));
        }
        self.timer.advance(part.bytes.len() as u64);
        Ok(())
    }

    /// Tells the predecessors of the positions that are won or lost in so many plies.
    fn play(&self, part: &mut Part, plies: u32) -> Result<(), Stop> {
        self.timer.poll()?;
        let is_win = plies % 2 == 1;
        self.take_marks(part, plies, is_win)?;
        let Some(due) = byte(plies).ok().filter(|_| plies <= part.last_round) else {
            return Ok(());
        };
        let mut decided = 0;
        for (first, bytes) in (part.first..).step_by(WORD).zip(part.bytes.chunks(WORD)) {
            for index in bits(places_of(due, bytes)).map(|place| first + place) {
                if is_win {
                    self.open_moves[index].store(CLOSED, Relaxed);
                    self.space.predecessors(index, |parent| self.strike_off_a_move(parent));
                    decided += 1;
                } else if self.open_moves[index].load(Relaxed) == 0 {
                    self.space.predecessors(index, |parent| self.mark_as_won(parent));
                    decided += 1;
                }
            }
        }
        if decided > 0 {
            part.last_round = part.last_round.max(plies + 1);
            self.timer.advance(decided);
        }
        Ok(())
    }

    /// Gives the marked positions their values. A loser may hold out longer by an exit.
    fn take_marks(&self, part: &mut Part, plies: u32, is_win: bool) -> Result<(), Stop> {
        let marks = if is_win { &self.won } else { &self.lost };
        for (word, bytes) in marks[part.first / WORD..].iter().zip(part.bytes.chunks_mut(WORD)) {
            for place in bits(word.load(Relaxed)) {
                let now = byte(plies)?;
                bytes[place] = if is_win { now } else { now.max(bytes[place]) };
                part.last_round = part.last_round.max(plies);
                word.store(0, Relaxed);
            }
        }
        Ok(())
    }

    /// One of the position's moves leads to a loss for the opponent.
    #[inline(always)]
    fn mark_as_won(&self, index: usize) {
        if self.open_moves[index].load(Relaxed) != CLOSED {
            self.open_moves[index].store(CLOSED, Relaxed);
            mark(&self.won, index);
        }
    }

    /// One of the position's moves leads to a win for the opponent.
    #[inline(always)]
    fn strike_off_a_move(&self, index: usize) {
        let one_less = |open: u8| (open != CLOSED).then(|| open - 1);
        if self.open_moves[index].try_update(Relaxed, Relaxed, one_less) == Ok(1) {
            mark(&self.lost, index);
        }
    }

    /// A position that still has an open move is drawn, whatever its exits lead to.
    fn finish(&self, part: &mut Part) -> Result<(), Stop> {
        for (value, open_moves) in part.bytes.iter_mut().zip(&self.open_moves[part.first..]) {
            *value = if matches!(open_moves.load(Relaxed), 0 | CLOSED) { *value } else { 0 };
        }
        Ok(())
    }
}

#[inline(always)]
fn mark(marks: &[AtomicU64], index: usize) {
    marks[index / WORD].fetch_or(1 << (index % WORD), Relaxed);
}

/// A bit for each of the `bytes` that is the `wanted` one. Mostly none is, which is quicker to see.
#[inline(always)]
fn places_of(wanted: u8, bytes: &[u8]) -> u64 {
    if !bytes.iter().fold(false, |found, &byte| found | (byte == wanted)) {
        return 0;
    }
    bytes.iter().rev().fold(0, |places, &byte| places << 1 | u64::from(byte == wanted))
}

/// The places of the bits that are set.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

fn zeros<T: Default>(length: usize) -> Result<Vec<T>, Stop> {
    let mut all = Vec::new();
    all.try_reserve_exact(length).map_err(|_| Stop::Memory)?;
    ask_for_large_pages(all.spare_capacity_mut());
    all.resize_with(length, T::default);
    Ok(all)
}
