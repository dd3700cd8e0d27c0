//! The solvers as WebAssembly, for `worker.js`. For any other target this crate is empty.

#![cfg(target_arch = "wasm32")]

use std::sync::Arc;

use plyworks_web::{Client, Event, Quota};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(line: &str);
}

struct Page;

impl Client for Page {
    fn tell(&self, event: Event) {
        post_message(&event.line());
    }

    /// A worker hears nothing while it works, so the page ends the whole worker instead.
    fn is_gone(&self) -> bool {
        false
    }
}

/// Runs a verb, and posts each event as a line of JSON.
#[wasm_bindgen]
pub fn answer(verb: &str, request: &str) {
    let games = plyworks_lab::games();
    plyworks_web::answer(verb, request.as_bytes(), &games, Quota::default(), Arc::new(Page));
}
