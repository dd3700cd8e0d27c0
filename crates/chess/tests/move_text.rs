//! Moves as people write them: each spelling reads as the clean one, or is refused with its cause.

use plyworks_chess::notation::{Letters, MoveReader, line, read_move, read_uci, san, san_in, uci};
use plyworks_chess::{Chess, Position};
use plyworks_search::{Game, Notation};

const START: &str = "start";
/// White can castle both ways, promote on b8 or a8, and capture on d6 en passant and on f4.
const BUSY: &str = "r3k3/1P6/8/3pP3/5n2/6P1/3N4/R3K2R w KQq d6 0 20";
/// A pawn and a bishop can both capture on c3.
const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn after(moves: &str) -> String {
    let mut game = Chess::default();
    moves.split(' ').for_each(|name| game.play(game.read_move(name).unwrap()));
    game.position().to_string()
}

#[track_caller]
fn assert_spellings(fen: &str, letters: Letters, code: &str, spellings: &str) {
    for text in spellings.split('|') {
        let mv = MoveReader::new(letters).read(&at(fen), text);
        assert_eq!(mv.map(|mv| uci(&at(fen), mv)).as_deref(), Ok(code), "{text}");
    }
}

#[track_caller]
fn assert_refused(fen: &str, text: &str, cause: &str) {
    let message = read_move(&at(fen), text).expect_err(text).to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn every_ordinary_spelling_reads_as_the_clean_one() {
    for (fen, code, spellings) in [
        (
            START,
            "e2e4",
            "e4|e2e4|e2-e4|e2–e4|e2 e4|E4|E2E4|E2e4|Pe4|♙e4|е4|ｅ４|1.e4|1. e4!?|e4+=|e4.",
        ),
        (
            START,
            "g1f3",
            "Nf3|nf3|NF3|Ngf3|N1f3|Ng1f3|Ng1-f3|♘f3|♞\u{fe0f} f3|Nxf3|Nf3+|N\u{200b}f3|Νf3|𝐍𝐟𝟑",
        ),
        (BUSY, "g3f4", "gxf4|gf4|g:f4|gf4:|g×f4|gхf4|gXf4|g3xf4|g3:f4|gxf|gf|xf4|GXF4|gxNf4|g*f4"),
        (BUSY, "e5d6", "exd6|exd6 e.p.|exd6ep|exd6 (e.p.)|ed6 e. p.|exd6+ EP|exd6 e.p.+|ed|e5d6"),
        (BUSY, "b7b8q", "b8=Q|b8Q|b8(Q)|b8/Q|b8q|b8 = Q|b8=♕+|b7b8q|b7-b8Q|b8+Q|B8=Q|b8:Q ch"),
        (BUSY, "b7a8b", "bxa8=B|bxa8b|b7a8b|ba8B|bxa=B|ba(B)"),
        (BUSY, "e1g1", "O-O|0-0|o-o|OO|00|O–O|0—0|О-О|Ο-Ο|O - O|O-O+!|e1g1|e1h1|Ke1-g1"),
        (BUSY, "e1c1", "O-O-O|0-0-0|ooo|0‑0‑0|e1c1|e1a1"),
        (PAWN_OR_BISHOP, "b2c3", "bxc3|bxc3!|b:c3|b2c3"),
        (PAWN_OR_BISHOP, "d2c3", "Bxc3|Bc3|Вxс3"),
        (PAWN_OR_BISHOP, "d2e3", "be3|BE3"),
    ] {
        assert_spellings(fen, Letters::English, code, spellings);
    }
}

#[test]
fn each_language_has_its_own_letters() {
    for (letters, king, rook, knight, queen) in [
        (Letters::French, "Rf1|rf1", "Tf1", "Cf3|cf3|♘f3", "b8=D|b8D|b7b8q"),
        (Letters::German, "Kf1", "Tf1|Th1-f1", "Sf3|sf3", "b8D"),
        (Letters::Spanish, "Rf1", "Tf1", "Cf3", "b8=D"),
        (Letters::Russian, "Крf1|Kpf1|Кр.f1|крf1", "Лf1", "Кf3|Kf3|К:f3", "b8Ф|b8ф"),
    ] {
        assert_spellings(BUSY, letters, "e1f1", king);
        assert_spellings(BUSY, letters, "h1f1", rook);
        assert_spellings(BUSY, letters, "d2f3", knight);
        assert_spellings(BUSY, letters, "b7b8q", queen);
    }
}

#[test]
fn nothing_is_guessed() {
    assert_refused(START, "Sf3", "may be German");
    assert_refused(START, "Cf3", "French or Spanish");
    assert_refused(&after("e4 d5"), "d5", "no pawn on the d-file can reach d5");
    assert_refused(&after("d4 e5"), "Dxe5", "not English");
    assert_refused(&after("d4 e5"), "Bxe5", "no bishop can reach e5");
    assert_refused(&after("e4 e5"), "Кe2", "Cyrillic");
    assert_refused(&after("e4 e5"), "b1d3", "the knight on b1 cannot reach d3");
    assert_refused(PAWN_OR_BISHOP, "bc3", "ambiguous");
    assert_refused(PAWN_OR_BISHOP, "BXC3", "ambiguous");
    assert_refused(BUSY, "Kg1", "the king cannot reach g1");
    assert_refused(BUSY, "gxf4 e.p.", "not a capture en passant");
    assert_refused(BUSY, "gxBf4", "no bishop to capture");
    assert_refused(START, "--", "cannot pass");
    assert_refused(START, "", "not a move");
}

#[test]
fn a_small_b_is_ambiguous_only_among_small_pieces() {
    let mut reader = MoveReader::default();
    reader.read(&at(START), "nf3").unwrap();
    assert!(reader.read(&at(PAWN_OR_BISHOP), "bxc3").unwrap_err().reason().contains("ambiguous"));
    reader.read(&at(START), "Nf3").unwrap();
    for text in ["bxc3", "bc3"] {
        assert_eq!(
            uci(&at(PAWN_OR_BISHOP), reader.read(&at(PAWN_OR_BISHOP), text).unwrap()),
            "b2c3"
        );
    }
}

#[test]
fn null_moves_are_read_except_in_check() {
    for text in ["--", "—", "––", "Z0", "0000", "@@@@", "null", "pass", "--!"] {
        assert_eq!(MoveReader::default().read_or_pass(&at(START), text), Ok(None), "{text}");
    }
    assert!(MoveReader::default().read_or_pass(&at(&after("e4 f6 Qh5")), "--").is_err());
}

#[test]
fn an_illegal_move_is_explained_in_the_words_of_the_rules() {
    for (moves, text, cause) in [
        ("d4 e6 Nc3 Bb4", "Ne4", "the knight on c3 is pinned to its king by the bishop on b4"),
        ("d4 e6 c4 Bb4", "a3", "White is in check from the bishop on b4"),
        ("e4 e5", "Ra3", "the rook on a1 is blocked by the pawn on a2"),
        ("e4 e5", "e5", "the pawn on e4 is blocked by the pawn on e5"),
        ("e4 e5", "Nd2", "White's own pawn stands on d2"),
        ("e4 e5", "exd5", "diagonally only to capture"),
        ("e3 a6", "e5", "two squares only from its starting square"),
        ("e4 c5 e5 d5 h3 h6", "exd6", "en passant has lapsed"),
        ("d4 d5 Nf3 Nf6", "Nd2", "two knights can go to d2 (did you mean Nbd2 or Nfd2?)"),
        ("e4 d5 d3 Bg4", "Ke2", "the king would be in check from the bishop on g4"),
        ("e4 e5", "O-O", "castling is blocked by the bishop on f1"),
        ("Nf3 a6 g3 a5 Bg2 a4 Rg1 b6 Rh1 b5", "O-O", "the h1 rook has moved"),
        ("e4 e5 Ke2 a6", "O-O", "the king has moved"),
        ("Nf3 b6 g3 Ba6 Bg2 h6 e3 h5", "e1g1", "pass through check on f1, from the bishop on a6"),
        ("f3 e5 g4 Qh4", "a3", "already ended in checkmate"),
        ("e4", "e2e3", "Black is to move, and has no piece on e2"),
        ("e4 e5", "d4=Q", "only a pawn that reaches the last rank"),
    ] {
        assert_refused(&after(moves), text, cause);
    }
    assert_refused(BUSY, "b8", "(did you mean b8=Q+, b8=R+");
    assert_refused(BUSY, "b8=K", "never a king");
    assert_refused("4r1k1/8/8/8/8/5n2/R7/4K3 w", "Re2", "double check");
    assert_refused("4k3/8/8/KPp4r/8/8/8/8 w - c6", "bxc6", "in check from the rook on h5");
}

#[test]
fn san_names_no_more_of_the_origin_than_it_must() {
    // Three queens that all reach e1 need a file, a rank and both.
    let position = at("1k6/8/8/8/4Q2Q/8/8/K6Q w");
    for (code, name) in [("e4e1", "Qee1"), ("h1e1", "Q1e1"), ("h4e1", "Qh4e1"), ("h4h8", "Qh8+")] {
        assert_eq!(san(&position, read_uci(&position, code).unwrap()), name);
    }
    let position = at(&after("e4"));
    let first = read_uci(&position, "g8f6").unwrap();
    let second = read_uci(&position.after(first), "e4e5").unwrap();
    assert_eq!(line(&position, &[first, second], Letters::German), "1...Sf6 2.e5");
}

#[test]
fn uci_is_read_strictly() {
    for text in ["e4", "E2E4", "e2e4 ", "e2-e4", "e2e4q", "e2e4p", "e2e5", "0000", "é2e4"] {
        assert_eq!(read_uci(&at(START), text), None, "{text}");
    }
}

/// Positions from random games, some of them of Chess960.
fn random_positions(games: usize) -> Vec<Position> {
    let starts = [START, "kiwipete", BUSY, "1rk2r2/pppqpppp/8/8/8/8/PPP1PQPP/1RK2R2 w FBfb - 0 1"];
    let mut random = fastrand::Rng::with_seed(5);
    let mut next = |position: &Position| {
        random.choice(position.legal_moves().iter()).map(|&mv| position.after(mv))
    };
    let mut game =
        |fen| std::iter::successors(Some(at(fen)), &mut next).take(80).collect::<Vec<_>>();
    starts.into_iter().cycle().take(games).flat_map(&mut game).collect()
}

#[test]
fn what_is_written_reads_back_the_same() {
    for (position, &letters) in random_positions(40).iter().zip(Letters::ALL.iter().cycle()) {
        assert_eq!(at(&position.to_string()).packed(), position.packed(), "{position}");
        for mv in position.legal_moves() {
            let name = san_in(position, mv, letters);
            // A mark sends the text the long way, past the short cuts for clean SAN and UCI.
            for text in [format!("{name}!"), name, uci(position, mv), uci(position, mv) + "!"] {
                assert_eq!(MoveReader::new(letters).read(position, &text), Ok(mv), "{position}");
            }
        }
    }
}

#[test]
fn mangled_moves_never_panic_and_never_read_as_illegal_ones() {
    let alphabet: Vec<char> = "abcdefgh12345678abcdefgh0189KQRBNPxO-=+. (ep♘Крé".chars().collect();
    let mut random = fastrand::Rng::with_seed(6);
    for position in random_positions(8) {
        for &letters in Letters::ALL.iter().cycle().take(30) {
            let length = random.usize(..7);
            let text: String = (0..length).filter_map(|_| random.choice(&alphabet)).collect();
            match MoveReader::new(letters).read(&position, &text) {
                Ok(mv) => assert!(position.is_legal(mv), "{text} in {position}"),
                Err(bad) => assert!(bad.suggestions().all(|mv| position.is_legal(mv))),
            }
        }
    }
}
