//! Boards, trees and plots as text, SVG and HTML.
//!
//! Everything here returns a string and knows no game's rules. Text that came from a user stays
//! text in every form.

pub mod board;
pub mod escape;
pub mod tour;
pub mod trace;

mod ascii;
mod plot;
mod svg;

pub use ascii::to_ascii;
pub use plot::{Bars, Plot};
