//! Positions as lists of pieces.

use plyworks_chess::Color;
use plyworks_chess::notation::Record;

fn fen(text: &str) -> String {
    Record::read(text).unwrap_or_else(|error| panic!("{text}: {error}")).position.to_string()
}

#[test]
fn every_usual_way_to_list_a_problem_gives_its_position() {
    for text in [
        "White: Kc8 Ra1 b6; Black: Ka8 Bb8 a7 b7",
        "White: Kc8, Ra1, Pb6 (3)\r\nBlack: Ka8, Bb8, Pa7, Pb7 (4)\r\nWhite to play and mate in two.",
        "\u{feff}“black: ka8, bb8, a7, b7.\u{a0}white: kc8, ra1, b6”",
        "W:Kc8,Ra1,b6 B:Ka8,Bb8,a7,b7 w",
        "Pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7",
        "wKc8 bKa8 wRa1 bBb8 wPb6 bPa7b7 #2 (3+4)",
        "Kc8 Ra1 b6 – Ka8 Bb8 a7 b7",
        "Kc8, Ra1, b6 / Ka8, Bb8, a7, b7",
        "♚a8 ♔c8 ♝b8 ♖a1 ♟a7 ♟b7 ♙b6",
        "White: ♔c8 ♖a1 ♙b6 Black: ♔a8 ♗b8 ♙a7 ♙b7",
        "White: king on c8, rook on a1, pawn on b6. Black: King a8, Bishop b8, pawns on a7 and b7.",
        "WHITE - K c8, R a1, P b6; BLACK - K a8, B b8, P a7, b7",
        "White: KC8 RA1 B6 Black: KA8 BB8 A7 B7",
    ] {
        assert_eq!(fen(text), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "{text}");
    }
    assert_eq!(
        fen("White: Kg1, knights c3, f3, Sa1, h2. Black: Ke5. Black to move"),
        "8/8/8/4k3/8/2N2N2/7P/N5K1 b - - 0 1"
    );
}

#[test]
fn what_is_assumed_is_said() {
    let record = Record::read_as("White: Ke1 Rh1 Ra2 Black: Ke8", false, Color::Black).unwrap();
    assert_eq!(record.position.to_string(), "4k3/8/8/8/8/8/R7/4K2R b K - 0 1");
    assert!(record.warnings[0].ends_with("Black") && record.warnings[1].contains("castle"));
    let record = Record::read("White: Kg6 Ra1; Black: Kh8; White to move; bm Ra8#; id x;").unwrap();
    assert!(record.warnings.is_empty());
    assert_eq!(record.moves("bm").unwrap().len(), 1);
}

#[test]
fn a_list_that_could_be_misread_is_refused_with_the_cause() {
    for (text, cause) in [
        ("White: Kc8 Ta1 Black: Ka8", "`Ta1` is not a piece"),
        ("White: Kc8 Ra9 Black: Ka8", "`Ra9` is not a piece"),
        ("White: Kc8 N c3 f3 Black: Ka8", "write Nf3 or Pf3"),
        ("White: Kc8 Ra1 Black: Ka8 Ba1", "two pieces on a1"),
        ("White: Kc8 Ra1 b6", "Black has no king"),
        ("White: Kc8 Rb1 h1 Black: Ka8", "pawn on h1"),
        ("wKc8 wRa1 bKa8 ba7", "bPa7"),
        ("Ra1 Kc8 Ka8", "say whose"),
        ("Kc8 Ka8 Ra1 b6", "say whose"),
        ("White: Kc8 rook Ra1 Black: Ka8 queen", "has no square"),
        ("White: Kc8 R1 Black: Ka8", "`R1` is not a piece"),
    ] {
        let error = Record::read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
