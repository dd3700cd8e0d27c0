//! Two hints to the hardware. A probe of the table nearly always misses the cache, and without
//! them the engine takes a sixth longer. Neither changes what any memory holds.

#![allow(unsafe_code, reason = "the standard library offers neither hint")]

use std::mem::MaybeUninit;

/// Starts to load `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    let _ = value;
}

/// So many zeros, on large pages if possible; `None` if the system has too little memory.
pub fn large_table(bytes: usize) -> Option<Vec<u8>> {
    let mut table = Vec::new();
    table.try_reserve_exact(bytes).ok()?;
    ask_for_large_pages(table.spare_capacity_mut());
    table.resize(bytes, 0);
    Some(table)
}

/// Asks for large pages under memory that is still untouched, so that its addresses are quicker to
/// translate. The system is free to refuse.
pub fn ask_for_large_pages<T>(memory: &mut [MaybeUninit<T>]) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(LARGE_PAGE);
        let length = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
            unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    let _ = memory;
}
