//! The rules and notation of chess, on bitboards.
