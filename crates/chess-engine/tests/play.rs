//! The engine at the board: positions whose right play is known.

use plyworks_chess::{Chess, Move, Status};
use plyworks_chess_engine::{ChessEngine, Handcrafted, Material, Tactics};
use plyworks_search::engine::{Analysis, Engine, Level, Request, Techniques, plies_to_end};
use plyworks_search::{Evaluation, Game, Notation, Outcome, WIN};

fn game(fen: &str, moves: &str) -> Chess {
    let mut game = Chess::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|name| game.play(game.read_move(name).unwrap()));
    game
}

fn engine() -> ChessEngine {
    Engine::new(Handcrafted::default(), Tactics, 1 << 20)
}

fn within(nodes: u64) -> Request<Move> {
    let mut request = Request::default();
    request.limits.nodes = Some(nodes);
    request
}

fn analyse(game: &Chess) -> Analysis<Move> {
    engine().search(game, &within(60_000), |_| {})
}

/// Plays until the game is over or a draw can be claimed.
fn play_out(mut game: Chess, requests: [&Request<Move>; 2]) -> Chess {
    let mut engines = [engine(), engine()];
    while game.outcome().is_none() && game.claimable().is_empty() {
        let side = game.to_move().index();
        game.play(engines[side].search(&game, requests[side], |_| {}).best_move().unwrap());
    }
    game
}

#[test]
fn without_selective_techniques_the_score_is_that_of_minimax() {
    fn minimax(game: &mut Chess, depth: u32, ply: i32) -> i32 {
        match game.outcome() {
            Some(outcome) => (WIN - ply) * outcome as i32,
            None if depth == 0 => Material.estimate(game),
            None => game.moves().iter().fold(-WIN, |best, &mv| {
                game.play(mv);
                let score = -minimax(game, depth - 1, ply + 1);
                game.undo(());
                best.max(score)
            }),
        }
    }
    for fen in
        ["kiwipete", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "7k/5P2/6K1/8/8/8/8/8 w - - 0 1"]
    {
        let mut engine = Engine::new(Material, Tactics, 1 << 16);
        engine.set_techniques(Techniques::EXACT);
        let mut request = Request::default();
        request.limits.depth = Some(3);
        let mut game = game(fen, "");
        assert_eq!(engine.search(&game, &request, |_| {}).score, minimax(&mut game, 3, 0), "{fen}");
    }
}

#[test]
fn it_finds_the_smothered_mate_and_counts_its_length() {
    let game = game("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "");
    let analysis = analyse(&game);
    assert_eq!(game.move_name(analysis.best_move().unwrap()), "Nf7+");
    assert_eq!(plies_to_end(analysis.score), Some(7));
}

#[test]
fn it_mates_with_a_rook_and_with_two_bishops() {
    for fen in ["8/8/8/3k4/8/8/8/R3K3 w - - 0 1", "8/8/8/3k4/8/8/8/2B1KB2 w - - 0 1"] {
        let end = play_out(game(fen, ""), [&within(15_000); 2]);
        assert_eq!(end.status(), Status::Checkmate, "{fen}");
    }
}

#[test]
fn a_lost_player_repeats_a_position_of_the_game_for_the_third_time() {
    let fen = "6k1/8/8/8/8/8/1Q6/1R4K1 b - - 0 1";
    let twice = game(fen, "Kh7 Kh1 Kg8 Kg1 Kh7 Kh1");
    assert!(analyse(&game(&twice.position().to_string(), "")).score < -500);
    let thrice = game(fen, "Kh7 Kh1 Kg8 Kg1 Kh7 Kh1 Kg8 Kg1");
    let analysis = analyse(&thrice);
    assert_eq!(
        (thrice.move_name(analysis.best_move().unwrap()), analysis.score),
        ("Kh7".into(), 0)
    );
}

#[test]
fn mate_on_the_hundredth_quiet_ply_wins_and_anything_else_draws() {
    assert_eq!(analyse(&game("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "")).score, WIN - 1);
    assert_eq!(analyse(&game("7k/8/8/6K1/8/8/8/R7 w - - 99 80", "")).score, 0);
}

#[test]
fn a_higher_level_beats_a_much_lower_one() {
    let at = |number, seed| {
        let mut request = Request::default();
        (request.level, request.seed) = (Level::new(number).unwrap(), seed);
        request
    };
    for (seed, low) in [(0, 1), (1, 2), (2, 3)] {
        let end = play_out(Chess::default(), [&at(low, seed), &at(low + 4, seed)]);
        assert_eq!((end.outcome(), end.to_move().index()), (Some(Outcome::Loss), 0), "level {low}");
    }
}
