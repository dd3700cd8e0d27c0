//! The verbs of this build. The static site has only those of its page, so that the rest is not linked.

use super::table::{self, Verb};

pub const VERBS: &[(&str, Verb)] = if cfg!(feature = "site") { OF_THE_PAGE } else { table::VERBS };

const OF_THE_PAGE: &[(&str, Verb)] = &[
    named("list"),
    named("board"),
    named("play"),
    named("explore"),
    named("learn"),
    named("settings"),
    named("solve"),
    named("analyze"),
    named("compare"),
    named("trace"),
    named("exercise"),
    named("tour"),
    named("tour/walk"),
];

/// A name that the table lacks is a compile error.
const fn named(name: &str) -> (&'static str, Verb) {
    let mut place = 0;
    while !table::VERBS[place].0.eq_ignore_ascii_case(name) {
        place += 1;
    }
    table::VERBS[place]
}
