//! Counts move paths in chess, to check move generators.
