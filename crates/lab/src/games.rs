//! The list of the built-in games.

use std::sync::LazyLock;

use plyworks_registry::Registry;

/// The built-in games. [`Registry::with`] adds one's own.
pub fn games() -> Registry {
    static GAMES: LazyLock<Registry> = LazyLock::new(|| {
        Registry::new()
            .with(plyworks_tictactoe::definition())
            .with(plyworks_tictactoe::mnk::definition())
            .with(plyworks_tictactoe::gomoku::definition())
            .with(plyworks_connect4::definition())
            .with(plyworks_othello::definition())
            .with(plyworks_chess_engine::definition())
            .with(plyworks_checkers::definition())
            .with(plyworks_kalah::definition())
            .with(plyworks_nim::definition())
            .with(plyworks_knight::definition())
            .with(plyworks_queens::definition())
            .with(plyworks_sliding::definition())
            .with(plyworks_tree::definition())
            .with(plyworks_graph::definition())
    });
    GAMES.clone()
}
