//! One 64-bit hash, for table entries, plans and checkpoints. Saved files depend on its values.

/// Each step can be reversed, so two lists that differ in one word never share a hash.
#[inline]
pub fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0x9E37_79B9_7F4A_7C15, |state, word| scramble(state ^ word))
}

/// MurmurHash3's last step: each bit of the input flips about half the bits of the output.
#[inline]
fn scramble(x: u64) -> u64 {
    let x = (x ^ x >> 33).wrapping_mul(0xFF51_AFD7_ED55_8CCD);
    let x = (x ^ x >> 33).wrapping_mul(0xC4CE_B9FE_1A85_EC53);
    x ^ x >> 33
}
