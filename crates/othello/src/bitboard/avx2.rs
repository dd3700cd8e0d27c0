//! Moves and flips with AVX2, which has a lane of 64 bits for each of the four lines through a square.

#![allow(unsafe_code, reason = "only the program can know that the processor was asked")]

use std::arch::x86_64::{__m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64};
use std::arch::x86_64::{_mm256_add_epi64 as add, _mm256_sub_epi64 as subtract};
use std::arch::x86_64::{_mm256_and_si256 as and, _mm256_or_si256 as or};
use std::arch::x86_64::{_mm256_andnot_si256 as not_and, _mm256_cmpeq_epi64 as equal};
use std::arch::x86_64::{_mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_setr_epi64x};
use std::arch::x86_64::{_mm256_sllv_epi64 as forth, _mm256_srlv_epi64 as back};

use plyworks_search::Cpu;

use super::{BETWEEN, Bitboard, Rays, STEPS};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub fn of(cpu: Cpu) -> Option<Self> {
        cpu.has_avx2().then_some(Self(()))
    }

    #[inline(always)]
    pub fn outflanking(self, own: Bitboard, other: Bitboard) -> Bitboard {
        // SAFETY: only `of` makes this type, and only if the instructions were detected.
        unsafe { outflanking(own, other) }
    }

    #[inline(always)]
    pub fn flips(self, own: Bitboard, other: Bitboard, rays: &Rays) -> Bitboard {
        // SAFETY: as above.
        unsafe { flips(own, other, rays) }
    }
}

/// As [`super::portable::outflanking`].
#[inline]
#[target_feature(enable = "avx2")]
fn outflanking(own: Bitboard, other: Bitboard) -> Bitboard {
    let (own, other) = (lanes([own; 4]), and(lanes([other; 4]), lanes(BETWEEN)));
    let step = lanes(STEPS.map(u64::from));
    let stride = add(step, step);
    let pairs = and(other, forth(other, step));
    let pairs_back = back(pairs, step);

    let (mut run, mut run_back) = (and(other, forth(own, step)), and(other, back(own, step)));
    run = or(run, and(other, forth(run, step)));
    run_back = or(run_back, and(other, back(run_back, step)));
    for _ in 0..2 {
        run = or(run, and(pairs, forth(run, stride)));
        run_back = or(run_back, and(pairs_back, back(run_back, stride)));
    }
    union(or(forth(run, step), back(run_back, step)))
}

/// On each ray, the discs before the first square that is not the opponent's, if that is the mover's.
#[inline]
#[target_feature(enable = "avx2")]
fn flips(own: Bitboard, other: Bitboard, rays: &Rays) -> Bitboard {
    let (own, other, none) = (lanes([own; 4]), lanes([other; 4]), lanes([0; 4]));

    // Subtracting 1 clears the lowest bit of a set, and sets all that lie below it.
    let ray = lanes(rays.forth);
    let ends = not_and(other, ray);
    let below = subtract(ends, lanes([1; 4]));
    let is_open = equal(not_and(below, and(own, ends)), none);
    let flips = not_and(is_open, and(below, and(other, ray)));

    // No instruction finds the highest bit, so the ends cast a shadow over all that lies behind.
    let (ray, step) = (lanes(rays.back), lanes(STEPS.map(u64::from)));
    let (mut shadow, mut stride) = (not_and(other, ray), step);
    for _ in 0..3 {
        (shadow, stride) = (or(shadow, back(shadow, stride)), add(stride, stride));
    }
    let run = not_and(shadow, ray);
    let is_open = equal(and(back(run, step), and(own, ray)), none);
    union(or(flips, not_and(is_open, run)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> Bitboard {
    let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
}
