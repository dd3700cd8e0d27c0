//! Boards, trees and plots as text, SVG and HTML.
//!
//! Everything here returns a string and knows no game's rules. Text that came from a user stays
//! text in every form.
//!
//! ```
//! use plyworks_draw::board::{Board, Figure, Surface, TextStyle};
//! use plyworks_search::Player;
//!
//! let mut board = Board::new("3x1".parse()?, Surface::Checkered);
//! board.put(board.size().squares().next().unwrap(), Figure::Knight, Player::First);
//! assert_eq!(board.text(TextStyle::new().ascii(true)), "1  N  .  . \n   a  b  c ");
//! # Ok::<(), plyworks_grid::GridError>(())
//! ```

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
pub use table_page::table_page;
