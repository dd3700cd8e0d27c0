//! Boards, trees and plots as text, SVG and HTML.
//!
//! Everything here returns a string and knows no game's rules.

pub mod board;
pub mod escape;
pub mod tour;

mod svg;
