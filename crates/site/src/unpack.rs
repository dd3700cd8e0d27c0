//! Unpacks the solvers in the browser.
//!
//! Hosts send WebAssembly with gzip at best, and many as it is. LZMA makes it a third smaller than
//! gzip does, but browsers have no decoder for it.

#![cfg(target_arch = "wasm32")]

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// The content of an `.lzma` file, or nothing if it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let reader = LzmaReader::new_mem_limit(packed, u32::MAX, None);
    reader.and_then(|mut reader| reader.read_to_end(&mut bytes)).map_or(Vec::new(), |_| bytes)
}
