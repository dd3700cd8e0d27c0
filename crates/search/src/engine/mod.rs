//! The selective search that plays games too large to solve.
