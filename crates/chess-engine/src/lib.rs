//! Chess knowledge for the generic search.
