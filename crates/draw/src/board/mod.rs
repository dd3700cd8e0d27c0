//! A chequered board with pieces and marked squares.
