#![doc = include_str!("../README.md")]

pub mod board;
pub mod escape;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod path;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod review;
pub mod tour;
pub mod trace;

mod ascii;
mod page;
mod plot;
mod svg;
mod table_page;

pub use ascii::to_ascii;
#[doc(hidden)]
pub use page::WEB_FILES;
pub use plot::{Bars, Plot};
#[doc(hidden)]
pub use table_page::table_page;
