//! Moves and flips on any processor. Where AVX2 is likely, these stay out of its callers' way.

use super::{BETWEEN, Bitboard, Rays, STEPS};

/// Each side's run of up to six discs grows by one, one, two and two squares.
#[cfg_attr(target_arch = "x86_64", cold, inline(never))]
#[cfg_attr(not(target_arch = "x86_64"), inline)]
pub fn outflanking(own: Bitboard, other: Bitboard) -> Bitboard {
    let beyond_runs = |other: Bitboard, shift: fn(Bitboard, u32) -> Bitboard, step: u32| {
        let pairs = other & shift(other, step);
        let mut run = other & shift(own, step);
        run |= other & shift(run, step);
        run |= pairs & shift(run, 2 * step);
        run |= pairs & shift(run, 2 * step);
        shift(run, step)
    };
    let mut found = 0;
    for line in 0..4 {
        let (other, step) = (other & BETWEEN[line], STEPS[line]);
        found |= beyond_runs(other, |set, by| set << by, step);
        found |= beyond_runs(other, |set, by| set >> by, step);
    }
    found
}

/// On each ray, the discs before the first square that is not the opponent's, if that is the mover's.
#[cfg_attr(target_arch = "x86_64", cold, inline(never))]
#[cfg_attr(not(target_arch = "x86_64"), inline)]
pub fn flips(own: Bitboard, other: Bitboard, rays: &Rays) -> Bitboard {
    let mut flips = 0;
    for line in 0..4 {
        let (forth, back) = (rays.forth[line], rays.back[line]);
        let ends = forth & !other;
        let lowest = ends & ends.wrapping_neg();
        flips |= forth & (lowest & own).saturating_sub(1);
        let highest = 1 << (back & !other | 1).ilog2() & back;
        flips |= back & ((highest & own) << 1).wrapping_neg();
    }
    flips
}
