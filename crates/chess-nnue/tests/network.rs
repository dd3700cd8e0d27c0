//! The running totals, and what any network for chess should know.

use plyworks_chess::notation::Record;
use plyworks_chess::{Chess, Position, Setup, Square};
use plyworks_chess_nnue::{Network, Nnue};
use plyworks_search::{Evaluation, Game};

/// Castling, Chess960's too, en passant and promotions are near at hand.
const STARTS: [&str; 5] = [
    "start",
    "kiwipete",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "4k3/pppppppp/8/P1P1P1P1/p1p1p1p1/8/1P1P1P1P/4K3 w - - 0 1",
    "1r1k2r1/pppppppp/8/8/8/8/PPPPPPPP/1R1K2R1 w GBgb - 0 1",
];

fn score(fen: &str) -> i32 {
    Network::built_in().score(&fen.parse().unwrap())
}

#[test]
fn the_running_totals_are_those_of_a_fresh_count() {
    let mut random = fastrand::Rng::with_seed(7);
    // It is never told that a new game has begun.
    let mut nnue = Nnue::new();
    for start in STARTS.repeat(20) {
        let mut game = Chess::new(Record::read_chess960(start).unwrap().position);
        for _ in 0..400 {
            let mv = random.choice(game.moves().iter()).copied();
            match (random.u8(..10), mv) {
                (0, _) if !game.position().in_check() => {
                    nnue.pass(&game);
                    game.pass();
                }
                (..7, Some(mv)) => {
                    nnue.play(&game, mv);
                    game.play(mv);
                }
                _ if game.history().is_empty() => {}
                _ => {
                    game.undo(());
                    nnue.undo();
                }
            }
            // A search evaluates only some of its positions.
            if random.bool() {
                let position = game.position();
                assert_eq!(nnue.estimate(&game), Network::built_in().score(position), "{position}");
            }
        }
    }
}

#[test]
fn mirror_images_and_swapped_colours_have_the_same_score() {
    let position: Position = STARTS[1].parse().unwrap();
    for (flip, swaps) in [(7, false), (56, true), (63, true)] {
        let mut setup = Setup::default();
        setup.turn = if swaps { !position.turn() } else { position.turn() };
        for square in Square::all() {
            let piece = position.piece_on(square);
            setup.board[square.index() ^ flip] = piece.map(|mut piece| {
                piece.color = if swaps { !piece.color } else { piece.color };
                piece
            });
        }
        assert_eq!(Network::built_in().score(&setup.build().unwrap()), score(STARTS[1]));
    }
}

#[test]
fn it_has_learned_the_order_of_the_pieces() {
    let without =
        ["1ppppppp rnbqkbnr", "pppppppp r1bqkbnr", "pppppppp 1nbqkbnr", "pppppppp rnb1kbnr"];
    let leads = without.map(|ranks| {
        let (pawns, pieces) = ranks.split_once(' ').unwrap();
        score(&format!("{pieces}/{pawns}/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"))
    });
    assert!(score("start").abs() < 60 && leads[0] > score("start"), "{leads:?}");
    assert!(leads.is_sorted(), "{leads:?}");
}
