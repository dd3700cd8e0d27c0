//! One thread's own table, for small subtrees.
//!
//! A probe of the shared table waits for main memory, for as long as several nodes take. This one
//! stays in the processor's cache, and the newest entry always wins.

use super::Bounds;
use crate::memory;
use crate::solver::table::{Address, Entry};

const SLOTS: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Cache {
    /// Empty until the search has proven long enough to repay filling it.
    slots: Vec<(Address, Entry<Bounds>)>,
}

impl Cache {
    #[cold]
    pub fn allocate(&mut self) {
        self.slots.resize(SLOTS, (0.into(), Entry::UNKNOWN));
    }

    #[inline(always)]
    pub fn prefetch(&self, address: Address) {
        self.slots.get(address.hash as usize % SLOTS).inspect(|&slot| memory::prefetch(slot));
    }

    #[inline(always)]
    pub fn get(&self, address: Address) -> Entry<Bounds> {
        let slot = self.slots.get(address.hash as usize % SLOTS);
        slot.filter(|slot| slot.0 == address).map_or(Entry::UNKNOWN, |slot| slot.1)
    }

    #[inline(always)]
    pub fn put(&mut self, address: Address, entry: Entry<Bounds>) {
        if let Some(slot) = self.slots.get_mut(address.hash as usize % SLOTS) {
            *slot = (address, entry);
        }
    }
}
