//! The rules, against cozy-chess and against cases that real programs have got wrong.

use std::collections::{BTreeSet, HashMap, HashSet};

use plyworks_chess::{Chess, Game, Move, Notation, Position, Selection, Square, notation};

/// The start, Kiwipete, promotions, en passant pins, and two from Chess960.
const STARTS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w HAha - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w ha - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "1rk2r2/pppqpppp/8/8/8/8/PPP1PQPP/1RK2R2 w FBfb - 0 1",
    "r4rk1/1p1q4/8/8/8/8/3Q2P1/1R4KR w HBf - 0 1",
];

/// Calls `check` with each position of some random games, and cozy-chess's board beside it.
fn along_random_games(games: usize, mut check: impl FnMut(&Position, &cozy_chess::Board)) {
    let mut random = fastrand::Rng::with_seed(1);
    for fen in STARTS.iter().cycle().take(games) {
        let mut position = fen.parse::<Position>().unwrap().into_chess960();
        let mut board = cozy_chess::Board::from_fen(fen, true).unwrap();
        for _ in 0..100 {
            check(&position, &board);
            let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
            board.play(notation::uci(&position, mv).parse().unwrap());
            position.play(mv);
        }
    }
}

fn names(position: &Position) -> Vec<String> {
    let mut names: Vec<_> =
        position.legal_moves().iter().map(|&mv| notation::uci(position, mv)).collect();
    names.sort();
    names
}

/// The rows of a table of cases, without its heading.
fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn game_after(fen: &str, moves: &str) -> Chess {
    let mut game = Chess::new(fen.parse().unwrap());
    for name in moves.split(' ').filter(|&name| name != "-") {
        game.play(game.read_move(name).unwrap());
    }
    game
}

#[test]
fn moves_checks_and_clocks_equal_cozy_chess() {
    along_random_games(600, |position, board| {
        let mut expected = Vec::new();
        board.generate_moves(|moves| {
            expected.extend(moves.into_iter().map(|mv| mv.to_string()));
            false
        });
        expected.sort();
        assert_eq!(names(position), expected, "{position}");
        assert_eq!(position.has_legal_move(), !expected.is_empty(), "{position}");
        assert_eq!(position.checkers().0, board.checkers().0, "{position}");
        assert_eq!(position.shields(position.turn()).0, board.pinned().0, "{position}");
        assert_eq!(position.halfmove_clock(), board.halfmove_clock().into(), "{position}");
        assert_eq!(position.move_number(), board.fullmove_number().into(), "{position}");
    });
}

#[test]
fn of_all_bit_patterns_only_the_generated_moves_are_legal() {
    along_random_games(12, |position, _| {
        let every_move = (0..=u16::MAX).filter_map(Move::from_bits);
        let legal: BTreeSet<_> = every_move.filter(|&mv| position.is_legal(mv)).collect();
        assert_eq!(legal, position.legal_moves().into_iter().collect(), "{position}");
    });
}

#[test]
fn noisy_and_quiet_moves_make_up_all_moves() {
    along_random_games(100, |position, _| {
        let (noisy, quiet): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(|&mv| position.is_noisy(mv));
        assert_eq!(*position.select_moves(Selection::Noisy), noisy, "{position}");
        assert_eq!(*position.select_moves(Selection::Quiet), quiet, "{position}");
    });
}

#[test]
fn a_position_reached_by_moves_equals_one_built_afresh() {
    along_random_games(100, |position, _| {
        for position in position.after_pass().iter().chain([position]) {
            assert_eq!(position.setup().build().as_ref(), Ok(position));
        }
    });
}

#[test]
fn keys_are_equal_exactly_where_the_fens_are() {
    let (mut by_key, mut by_packing, mut by_fen) = (HashMap::new(), HashMap::new(), HashMap::new());
    along_random_games(200, |position, _| {
        for position in position.after_pass().iter().chain([position]) {
            let fen = position.to_string().rsplitn(3, ' ').last().unwrap().to_owned();
            let keys = (position.key(), position.packed());
            assert!(keys.1.unpack().to_string().starts_with(&fen), "{fen}");
            assert_eq!(*by_key.entry(keys.0).or_insert(fen.clone()), fen);
            assert_eq!(*by_packing.entry(keys.1).or_insert(fen.clone()), fen);
            assert_eq!(*by_fen.entry(fen).or_insert(keys), keys);
        }
    });
}

#[test]
fn undo_restores_everything() {
    along_random_games(30, |position, _| {
        let before = Chess::new(*position);
        let mut game = before.clone();
        for mv in before.moves() {
            game.play(mv);
            game.undo(());
            assert_eq!(game, before);
        }
        assert_eq!(game.pass(), !position.in_check());
        game.undo(());
        assert_eq!(game, before);
    });
}

#[test]
fn awkward_positions_have_the_listed_moves() {
    for [fen, moves, expected, why] in rows(include_str!("cases/legal-moves.tsv")) {
        assert_eq!(names(game_after(fen, moves).position()).join(" "), expected, "{why}");
    }
}

#[test]
fn games_end_as_the_laws_say() {
    for [kind, fen, moves, status, claimable] in rows(include_str!("cases/endings.tsv")) {
        let game = game_after(fen, moves);
        let claims: Vec<_> = game.claimable().iter().map(ToString::to_string).collect();
        assert_eq!(game.status().to_string(), status, "{kind}");
        assert_eq!(claims.join(" "), claimable.trim_start_matches('-'), "{kind}");
    }
}

#[test]
fn a_move_is_displayed_and_tried_as_in_cozy_chess() {
    // The moves of the positions just before are often legal, and often not.
    let mut recent: Vec<Move> = Vec::new();
    along_random_games(12, |position, board| {
        let legal = position.legal_moves();
        recent.drain(..recent.len().saturating_sub(60));
        recent.extend(legal.iter());
        // Castling and en passant are kinds of their own here, and cozy-chess has only the squares.
        let has_its_kind = |mv: &&Move| {
            legal.contains(mv)
                || legal.iter().all(|it| (it.from(), it.to()) != (mv.from(), mv.to()))
        };
        for &mv in recent.iter().filter(has_its_kind) {
            let is_legal = board.clone().try_play(mv.to_string().parse().unwrap()).is_ok();
            let (mut tried, mut game) = (*position, Chess::new(*position));
            assert_eq!(tried.try_play(mv).is_ok(), is_legal, "{mv} in {position}");
            assert_eq!(game.try_play(mv).is_ok(), is_legal, "{mv} in {position}");
            let expected = if is_legal { position.after(mv) } else { *position };
            assert_eq!((tried, *game.position()), (expected, expected));
            assert_eq!(game.history().len(), usize::from(is_legal));
        }
    });
}

#[test]
fn a_set_of_positions_holds_each_fen_once() {
    let (mut positions, mut fens) = (HashSet::new(), HashSet::new());
    along_random_games(30, |position, _| {
        // Its FEN forgets a double step that allows no capture, and so must its hash.
        let again = position.to_string().parse::<Position>().unwrap().into_chess960();
        assert_eq!(positions.insert(*position), fens.insert(position.to_string()), "{position}");
        assert!(positions.contains(&again), "{position}");
    });
}

#[test]
fn squares_are_named_as_in_cozy_chess() {
    for square in cozy_chess::Square::ALL {
        assert_eq!(square.to_string().parse().map(Square::index), Ok(square as usize));
    }
    for name in ["", "e", "e0", "e9", "i4", "e44", "é4"] {
        let error = name.parse::<Square>().unwrap_err().to_string();
        assert_eq!(error, format!("`{name}` is not a square: write a1 to h8"));
    }
}
