//! The evaluation, against symmetry and against what endgame books say.

use plyworks_chess::{Color, Piece, Position, Square};
use plyworks_chess_engine::{Handcrafted, Material};

/// The positions of some games of random moves, which reach all manner of endings.
fn random_positions() -> impl Iterator<Item = Position> {
    (0..40).flat_map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let next = move |position: &Position| {
            random.choice(position.legal_moves().iter()).map(|&mv| position.after(mv))
        };
        std::iter::successors(Some(Position::start()), next).take(300)
    })
}

fn with_colours_swapped(position: &Position) -> Position {
    let flip = |square: Square| square.relative_to(Color::Black);
    let mut setup = position.setup();
    for square in Square::all() {
        let piece = position.piece_on(flip(square));
        setup.board[square.index()] = piece.map(|piece| Piece::new(!piece.color, piece.role));
    }
    setup.turn = !setup.turn;
    setup.castling_rooks = setup.castling_rooks.relative_to(Color::Black);
    setup.en_passant = setup.en_passant.map(flip);
    setup.build().unwrap()
}

fn score(fen: &str) -> i32 {
    Handcrafted::default().score(&fen.parse().unwrap())
}

#[test]
fn the_terms_add_up_and_neither_colour_is_favoured() {
    let evaluation = Handcrafted::default();
    for position in random_positions() {
        let score = evaluation.score(&position);
        assert_eq!(evaluation.explain(&position).score(), score, "{position}");
        assert_eq!(evaluation.score(&with_colours_swapped(&position)), score, "{position}");
    }
}

#[test]
fn book_draws_score_near_zero_and_book_wins_do_not() {
    for (ending, fen) in [
        ("two knights", "8/8/4k3/8/8/2NNK3/8/8 w - - 0 1"),
        ("rook against bishop", "8/8/3bk3/8/8/3RK3/8/8 w - - 0 1"),
        ("the wrong bishop", "7k/8/8/6KP/8/3B4/8/8 w - - 0 1"),
        ("a rook pawn", "k7/8/1K6/P7/8/8/8/8 w - - 0 1"),
        ("opposite bishops", "8/4k3/3b1p2/5P2/4P3/3BK3/8/8 w - - 0 1"),
    ] {
        assert!(score(fen).abs() < 80, "{ending}: {}", score(fen));
    }
    for (ending, fen) in [
        ("bishop and knight", "8/8/4k3/8/8/2BNK3/8/8 w - - 0 1"),
        ("the right bishop", "7k/8/8/6KP/8/4B3/8/8 w - - 0 1"),
        ("a pawn that the king cannot catch", "8/8/8/P4k2/8/8/8/K7 w - - 0 1"),
    ] {
        assert!(score(fen) > 250, "{ending}: {}", score(fen));
    }
}

#[test]
fn the_material_of_the_start_is_the_sum_of_the_usual_values() {
    let expected = 8 * 100 + 2 * 300 + 2 * 325 + 2 * 500 + 975;
    assert_eq!(Material::of_side(&Position::start(), Color::Black), expected);
}
