//! A path from square to square.
