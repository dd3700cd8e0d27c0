//! Other programs as players and as move generators.
