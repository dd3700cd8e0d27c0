//! Knight's tours.

mod error;
mod game;
mod jump;

pub use error::TourError;
pub use game::{TourGame, Warnsdorff};
pub use jump::Jump;
