//! Reads, checks and writes chess games in PGN.
