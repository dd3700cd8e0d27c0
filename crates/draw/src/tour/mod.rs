//! A path from square to square: as a numbered board, a picture, or a page that plays it back.
//!
//! ```
//! use plyworks_draw::tour::Route;
//! use plyworks_grid::Square;
//!
//! let squares = ["a1", "c2"].map(|name| Square::from_name(name).unwrap());
//! let route = Route::new("3x2".parse()?, squares);
//! assert_eq!(route.text(true), "2 | .  .  2\n1 | 1  .  .\n  +--------\n    a  b  c");
//! # Ok::<(), plyworks_grid::GridError>(())
//! ```

mod chequer;
mod map;
mod picture;
mod playback;
mod text;

use std::collections::HashSet;

use plyworks_grid::{Size, Square};

pub use self::map::SquareMap;
#[doc(hidden)]
pub use self::playback::Visit;

/// The squares that a piece visits on a board, in order.
#[derive(Clone, Debug)]
pub struct Route {
    size: Size,
    squares: Vec<Square>,
    holes: HashSet<Square>,
    is_closed: bool,
    title: String,
}

impl Route {
    /// An open route. Squares outside the board are left out.
    pub fn new(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let squares = squares.into_iter().filter(|&square| size.contains(square)).collect();
        Self { size, squares, holes: HashSet::new(), is_closed: false, title: String::new() }
    }

    /// Takes squares out of the board.
    pub fn with_holes(self, holes: impl IntoIterator<Item = Square>) -> Self {
        Self { holes: holes.into_iter().collect(), ..self }
    }

    /// Whether to draw a line from the last square back to the first.
    pub fn closed(self, is_closed: bool) -> Self {
        Self { is_closed, ..self }
    }

    /// The title of the picture and the page.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }
}
