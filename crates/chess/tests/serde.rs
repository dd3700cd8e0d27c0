//! The forms that the feature `serde` gives. Users store them, so they must not change.

use plyworks_chess::{Chess, Color, Game, Move, Notation, Piece, Position, Role, Square, Status};
use serde_json::{Value, from_value, json, to_value};

const GAME: &str = include_str!("cases/game.json");

#[test]
fn a_stored_game_is_read_and_written_unchanged() {
    let mut game = Chess::new("4k3/P7/8/3pP3/8/8/8/4K2R w K d6 0 9".parse().unwrap());
    for name in ["exd6", "Kd7", "O-O"] {
        game.play(game.read_move(name).unwrap());
    }
    assert!(game.pass());
    game.play(game.read_move("a8=N").unwrap());

    assert_eq!(serde_json::from_str::<Chess>(GAME).unwrap(), game);
    assert_eq!(to_value(&game).unwrap(), GAME.parse::<Value>().unwrap());
}

#[test]
fn the_example_in_the_readme_is_read() {
    let (_, rest) = include_str!("../README.md").split_once("```json").unwrap();
    let game: Chess = serde_json::from_str(rest.split_once("```").unwrap().0).unwrap();
    assert_eq!(game.position().to_string(), "Q7/4k3/8/8/8/8/8/4K3 w - - 1 2");
}

#[test]
fn small_values_go_by_their_names() {
    let values =
        (Square::new(4, 3), Piece::new(Color::Black, Role::Rook), Status::SeventyFiveMoves);
    let names = json!(["e4", {"color": "black", "role": "rook"}, "seventy-five-moves"]);
    assert_eq!(to_value(values).unwrap(), names);
    assert_eq!(from_value(names).ok(), Some(values));
}

#[test]
fn positions_of_random_games_come_back_equal() {
    let kiwipete = Position::named("kiwipete").unwrap();
    let shuffled = "r4rk1/1p1q4/8/8/8/8/3Q2P1/1R4KR w HBf - 0 1".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for mut position in [kiwipete, kiwipete.into_chess960(), shuffled].repeat(5) {
        for _ in 0..60 {
            assert_eq!(from_value::<Position>(to_value(position).unwrap()).unwrap(), position);
            let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
            position.play(mv);
        }
    }
}

#[test]
fn what_could_not_have_been_written_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        (r#""d7""#, r#""d9""#, "`d9` is not a square"),
        (r#""d7""#, r#""e7""#, "ply 2: e8e7 is not legal"),
        ("4k3", "8", "Black has no king"),
        ("w K d6", "w KQ d6", "the castling right Q is dropped"),
        ("knight", "king", "a pawn becomes a knight, bishop, rook or queen"),
    ] {
        let error = serde_json::from_str::<Chess>(&GAME.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let in_check = json!({"fen": "4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "chess960": false});
    assert!(from_value::<Chess>(json!({"start": in_check, "moves": [null]})).is_err());
    assert!(from_value::<Move>(json!({"from": "e2", "to": "e4"})).is_err());
}
