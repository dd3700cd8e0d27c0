//! Positions as people paste them.

use plyworks_chess::notation::{Record, uci};

const CLEAN: &str = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 12";

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = Record::read(text).expect_err(text).to_string();
    assert!(message.contains(cause), "{text}: {message}");
}

#[test]
fn the_listed_fens_read_as_listed() {
    for row in include_str!("cases/fens.tsv").lines().skip(1) {
        let [text, expected, kind] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let read = Record::read(text).map(|record| record.position.to_string()).ok();
        assert_eq!(
            read.as_deref(),
            Some(expected).filter(|fen| !fen.starts_with("ERROR")),
            "{kind}"
        );
    }
}

#[test]
fn wrappings_do_no_harm() {
    let (underscored, escaped) = (CLEAN.replace(' ', "_"), CLEAN.replace('/', "%2F"));
    for text in [
        format!("FEN: {CLEAN}"),
        format!("FEN:{CLEAN}."),
        format!("fen={CLEAN}"),
        format!("position fen {CLEAN}"),
        format!("Position 3: {CLEAN}\r\n"),
        format!("\u{feff}“{CLEAN}”"),
        format!("'{CLEAN}',"),
        format!("`{CLEAN}`"),
        format!("[fen «{CLEAN}»]"),
        format!("[FEN]{CLEAN}[/FEN]"),
        format!("[SetUp \"1\"]\n[FEN \"{CLEAN}\"]\n"),
        format!("{{\"fen\": \"{}\"}}", CLEAN.replace('/', "\\/")),
        format!("let fen = \"{CLEAN}\";"),
        format!("https://example.org/analysis/standard/{underscored}?color=white"),
        format!("example.org/editor/{underscored}#3"),
        format!("https://example.org/a?x=1&fen={}&flip=true", escaped.replace(' ', "+")),
        format!("https://example.org/a?fen={CLEAN}"),
        escaped.replace(' ', "%20"),
        CLEAN.replace(' ', "%20"),
        CLEAN.replace(' ', "+"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace('/', " / "),
        CLEAN.replace("/3p", "/\n3p"),
        CLEAN.replace(" w KQkq d6", "/ W kqKQ D6"),
        CLEAN.replace('K', "К"),
        CLEAN.replace("0 12", "hmvc 0; fmvn 12;"),
    ] {
        let record =
            Record::read(&text).map(|record| (record.position.to_string(), record.warnings));
        assert_eq!(record, Ok((CLEAN.into(), Vec::new())), "{text}");
    }
}

#[test]
fn fields_may_be_left_out_anywhere() {
    for rest in ["b 3 9", "b - 3 9", "b -- 3 9", "b — — 3 9", "black - - 3 9"] {
        let record = Record::read(&format!("4k3/8/8/8/8/8/8/4K2N {rest}")).unwrap();
        assert_eq!(record.position.to_string(), "4k3/8/8/8/8/8/8/4K2N b - - 3 9");
    }
}

#[test]
fn what_is_repaired_or_assumed_is_said() {
    for (text, rights, warning) in [
        ("4k2r/8/8/8/8/8/8/R3K3 w KQkq", "Qk", "no rook"),
        ("r3k2r/8/8/8/8/8/4K3/R6R w KQkq", "kq", "king has left"),
        ("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq", "kq", "dropped"),
        ("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq", "Qkq", "has left its square"),
        ("r3k2r/8/8/8/8/8/8/R2K3R w KQkq", "kq", "has left its square"),
        ("4k3/8/8/8/8/8/8/4K1R1 w K", "K", "Chess960"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w", "-", "not given"),
        ("4k3/8/8/8/8/8/8/4K3", "-", "taken to be White"),
    ] {
        let record = Record::read(text).unwrap();
        assert_eq!(record.position.to_string().split(' ').nth(2), Some(rights), "{text}");
        assert!(record.warnings[0].contains(warning), "{text}: {:?}", record.warnings);
    }
    let known = Record::read_chess960("r3k2r/8/8/8/8/8/8/R2K3R w KQkq").unwrap();
    assert_eq!((known.position.castling_rooks().len(), known.warnings.len()), (4, 0));
}

#[test]
fn an_inner_rook_keeps_its_file() {
    let fen = "rr2k3/8/8/8/8/8/8/RR2K3 w Bb - 0 1";
    assert_eq!(Record::read(fen).unwrap().position.to_string(), fen);
}

#[test]
fn what_is_wrong_is_named() {
    let board = "4k3/8/8/8/8/8/8/4K3";
    assert_refused("", "neither a FEN");
    assert_refused("kiwi", "kiwipete");
    assert_refused("4k3/8/8/8/8/8/4K3 w", "7 ranks");
    assert_refused("4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares");
    assert_refused(&format!("{board} x - - 0 1"), "`x` is not the side to move");
    assert_refused(&format!("{board} KQkq - 0 1"), "side to move");
    assert_refused(&format!("{board} w KX - 0 1"), "`KX`");
    assert_refused(&format!("{board} w - e9 0 1"), "`e9`");
    assert_refused(&format!("{board} w - d9 0 1"), "`d9`");
    assert_refused(&format!("{board} w - - x 1"), "`x`");
    assert_refused(&format!("{board} w - - 0 1 2"), "`2`");
    assert_refused(&format!("{board} w - - 3+3 0 1"), "`3+3`");
    assert_refused(&format!("{board} w - - -1 1"), "negative");
    assert_refused(&format!("{board} w - - 0 99999999999"), "move number");
    assert_refused(&format!("position fen {board} w - - 0 1 moves e1e2"), "moves follow");
    assert_refused(&"8/".repeat(1 << 20), "at most");
}

#[test]
fn operations_keep_their_words() {
    let text = format!("{CLEAN} bm O-O exd6 e.p.; id \"a;b \\\"Ёж\\\"\" ;D1 20; c0 “x y”");
    let record = Record::read(&text).unwrap();
    let moves: Vec<_> =
        record.moves("bm").unwrap().iter().map(|&mv| uci(&record.position, mv)).collect();
    assert_eq!(moves, ["e1g1", "e5d6"]);
    assert_eq!(record.operands("id").unwrap(), ["a;b \"Ёж\""]);
    assert_eq!(record.operands("d1").unwrap(), ["20"]);
    assert_eq!(record.operands("c0").unwrap(), ["x y"]);
    assert_eq!(record.moves("am"), Ok(Vec::new()));
}

#[test]
fn mangled_fens_never_panic_and_what_is_read_can_be_written() {
    let alphabet: Vec<char> = "/ 18kKrRpPwb-;,\"[%_+?=.é…♔".chars().collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..20_000 {
        let mut chars: Vec<char> = format!("{CLEAN} id \"x\";").chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..chars.len());
            let replacement = random.choice(&alphabet).copied().filter(|_| random.bool());
            chars.splice(at..at + random.usize(..2), replacement);
        }
        if let Ok(Record { position, .. }) = Record::read(&String::from_iter(chars)) {
            let again = Record::read_chess960(&position.to_string()).unwrap().position;
            assert_eq!(again, position.into_chess960());
        }
    }
}
