//! Games as they really arrive: each reads like the clean one, or is refused with a line and a cause.

use std::path::Path;

use plyworks_chess::Chess;
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::{Entry, GameResult, MAX_GAME_BYTES, MAX_NESTING, Reader, play_moves};

fn read(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

/// Each game as its plies, or `E` and the line of its error.
fn outline(text: &str) -> String {
    let word = |entry: &Entry| match &entry.error {
        Some(error) => format!("E{}", error.line),
        None => entry.game.moves().count().to_string(),
    };
    read(text).iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The moves of the only game, as they are written out.
#[track_caller]
fn rewritten(text: &str) -> String {
    let [entry] = &read(text)[..] else { panic!("{text}: {}", outline(text)) };
    assert_eq!(entry.error, None, "{text}");
    entry.game.to_string().split_once("\n\n").unwrap().1.trim().into()
}

#[track_caller]
fn assert_error(text: &str, cause: &str) {
    let error = read(text).remove(0).error.unwrap_or_else(|| panic!("{text} was accepted"));
    assert!(error.message.contains(cause), "{text}: {error}");
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/pgn").join(name)).unwrap()
}

#[test]
fn the_listed_files_read_as_listed() {
    for row in include_str!("cases/pgn.tsv").lines().skip(1) {
        let [file, flags, game, plies, fen, tag] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = case(file);
        let entry = Reader::new(&bytes[..])
            .letters(flags.strip_prefix("--letters ").unwrap_or("en").parse().unwrap())
            .encoding(flags.strip_prefix("--encoding ").map(|name| name.parse().unwrap()))
            .nth(game.parse::<usize>().unwrap() - 1)
            .unwrap()
            .unwrap();
        assert_eq!(entry.error.is_some(), fen.starts_with("ERROR"), "{file}: {:?}", entry.error);
        if entry.error.is_none() {
            assert_eq!(entry.game.moves().count().to_string(), plies, "{file}");
            assert_eq!(entry.position.unwrap().to_string(), fen, "{file}");
        }
        if let Some((name, value)) = tag.split_once('=') {
            assert_eq!(entry.game.tag(name), Some(value), "{file}");
        }
    }
}

#[test]
fn the_magazines_misprints_are_found_one_by_one() {
    let mut text = String::from_utf8(case("magazine_game_three_misprints.pgn")).unwrap();
    for (place, printed, mended, advice) in [
        ("34...Re6+", "Ke3 Re6+", "Ke3 Re8+", "(did you mean Re8+?)"),
        ("55...Kc5", "Rc8 Kc5", "Rc8 Kf5", "(did you mean Kf5?)"),
        ("71.Kd5", "71. Kd5", "71. Kc5", "(did you mean Kc5"),
    ] {
        assert_error(&text, place);
        assert_error(&text, advice);
        text = text.replace(printed, mended);
    }
    assert_eq!(outline(&text), "152");
}

#[test]
fn numbers_and_spaces_may_take_any_form() {
    for text in [
        "1.e4 e5 2.Nf3 Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "1) e4 e5 2) Nf3 Nc6",
        "1.- e4, e5 2.- Nf3, Nc6.",
        "01. e4 1... e5 02. Nf3 2. ... Nc6",
        "1.\u{a0}e4 1…e5 2．Nf3\u{2009}2. … Nc6",
        "1.\ne4\ne5\n2.\nNf3\nNc6\n\u{1a}",
        "1\te4\te5\r2\tNf3\tNc6\r",
        "1. e2 - e4 e7 – e5 2. ♘ f3 + 2... N c6",
        "1. e4 1. e5 2. Nf3 2. Nc6 3.",
        "1. e4 e5\n\n2. Nf3\n\nNc6",
        "My game: 1. e4 e5 2. Nf3 Nc6 *",
    ] {
        assert_eq!(rewritten(text), "1. e4 e5 2. Nf3 Nc6 *", "{text}");
    }
}

#[test]
fn a_move_may_have_parts_that_stand_apart() {
    let start = "[FEN \"k7/6P1/8/3pP3/8/8/8/4K2R w K d6 0 1\"]";
    for (clean, spellings) in [
        (
            "exd6",
            "exd6 e.p.|exd6e.p.|exd6\nep|exd6 (e.p.)|e:d6 e. p.|e5 x d6|exd6 е.р.|exd6 en passant",
        ),
        ("g8=Q+", "g8(Q)|g8 (Q)+|g8 Q|g8 Q†|g8 = Q|g8= Q|g8=Q ch|g8/Q++|g8♕"),
        ("O-O", "O - O|0 - 0|00|0–0|o-o"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(
                rewritten(&format!("{start} 1. {text} *")),
                format!("1. {clean} *"),
                "{text}"
            );
        }
    }
}

#[test]
fn marks_become_their_numbers() {
    assert_eq!(
        rewritten("1.e4!?+= e5?!± 2.Nf3+- Nc6(=) 3.Bb5 N !"),
        "1. e4 $5 $14 e5 $6 $16 2. Nf3 $18 Nc6 $10 3. Bb5 $146 $1 *"
    );
    assert_eq!(rewritten("1.e4∞ e5 −+ 2.d4 +/- d5$7‼"), "1. e4 $13 e5 $19 2. d4 $16 d5 $7 $3 *");
    assert_eq!(rewritten("1.e4 (D) e5"), "1. e4 $201 e5 *");
    assert_eq!(rewritten("1.e4 N e5"), "1. e4 $146 e5 *");
    assert_eq!(rewritten("1.e4 ($13) e5"), "1. e4 ($13) 1... e5 *");
    assert_error("1.e4 N f6", "ambiguous");
    assert_error("1.e4 e5 $256", "$256");
}

#[test]
fn results_may_take_any_form() {
    for (result, spellings) in [
        (GameResult::WhiteWins, "1-0|1–0|1 - 0|1:0|1-O|1--0|1-0.|1-0 1-0|(1-0)"),
        (GameResult::BlackWins, "0-1|0—1|0 : 1"),
        (GameResult::Draw, "1/2-1/2|½-½|½|1/2|1⁄2–1⁄2|0.5-0.5|0,5:0,5|1/2 - 1/2"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(
                rewritten(&format!("1. e4 e5 {text}")),
                format!("1. e4 e5 {result}"),
                "{text}"
            );
        }
    }
    assert_eq!(rewritten("[Result \"0-1\"] 1. e4"), "1. e4 0-1");
    assert_eq!(rewritten("[Result \"0-0\"]\n\n0-0"), "*");
}

#[test]
fn tags_may_take_any_form() {
    for (text, value) in [
        ("[white \"A B\"]", "A B"),
        ("[ WHITE\"A B\" ]", "A B"),
        ("[White 'O'Kelly']", "O'Kelly"),
        ("[White'A B']", "A B"),
        ("[White „A B“]", "A B"),
        ("[White « A B »]", "A B"),
        ("[White A B]", "A B"),
        ("[White \"A\nB\"]", "A B"),
        ("[White \"C:\\new\\\"]", "C:\\new\\"),
        ("[White \"a \\\"]\\\" b\"]", "a \"]\" b"),
        ("[White \"a [\"b\"] c\"]", "a [\"b\"] c"),
        ("[White \"a \"b\"\"] [Black \"c\"]", "a \"b\""),
        ("[White \"{a; (b\"]", "{a; (b"),
    ] {
        for gap in [" ", "\n"] {
            let entry = read(&format!("{text}{gap}1. e4 *")).remove(0);
            let found = (entry.game.tag("White"), entry.game.moves().count());
            assert_eq!(found, (Some(value), 1), "{text}");
        }
    }
}

#[test]
fn games_are_told_apart_without_blank_lines_or_results() {
    for (text, expected) in [
        ("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4 d5", "1 2"),
        ("[Event \"a\"] 1. e4 1-0 (Lost.) [Event \"b\"] 1. d4 d5 *", "1 2"),
        ("[Event \"a\"]\n[Site \"b\"]\n[Event \"c\"]\n1. e4", "0 1"),
        ("[White \"a\"]\n\n[White \"b\"]\n\n[Black \"c\"]\n1. e4", "0 1"),
        ("1. e4 e5\n1. d4\n1. c4 c5 2. g3", "2 1 3"),
        ("1. e4 e5 1-0 1. d4 0-1", "2 1"),
        ("e4 e5 1-0\nd4 0-1", "2 1"),
        ("1. e4 (\n1. d4) e5", "2"),
        ("[Event \"a\"]\n1. e4 {as in\n\n[Event \"b\"]\n} e5 *", "2"),
        ("[Event \"a\"]\n1. e4 ; { [Event \"b\"]\ne5 *", "2"),
        ("\u{feff}[Event \"a\"]\n1. e4 *\n\u{feff}[Event \"b\"]\n1. d4 d5 *", "1 2"),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn a_bad_game_does_not_spoil_the_next() {
    for bad in [
        "1. e4 {open",
        "1. e4 (1. d4",
        "1. e4 )",
        "1. e5",
        "[Site \"x]\n1. e4",
        "1. e4 }",
        "[Site x\n[Round \"1\"]",
    ] {
        let text = format!("[Event \"a\"]\n{bad}\n\n[Event \"b\"]\n1. d4 {{fine}} d5 *");
        assert_eq!(outline(&text), "E2 2", "{bad}");
    }
}

#[test]
fn prose_is_skipped_with_a_warning() {
    for prose in [
        "1. Introduction",
        "e4 is best by test; see [1] and [White's idea] {or not",
        "We played 1. e4 e5 2. Nf3 last year.",
        "25. Qh5 would have won, of course.",
        "----------",
        "2024 was a good year :-)",
    ] {
        // Without a result, what starts with a move or a number has to be taken as part of the game.
        let starts_with_chess = prose.starts_with(['1', '2', 'e']);
        for end in [" 1-0", if starts_with_chess { " *" } else { "" }] {
            let entries = read(&format!("{prose}\n\n[Event \"a\"]\n1. e4{end}\n\n{prose}\n"));
            let [entry] = &entries[..] else { panic!("{prose}") };
            let lines: Vec<_> = entry.warnings.iter().map(|warning| warning.line).collect();
            assert_eq!((&entry.error, &lines[..]), (&None, &[1, 6][..]), "{prose}");
        }
    }
}

#[test]
fn no_token_inside_a_game_is_skipped() {
    assert_error("1. e4 e5 oops 2. Nf3", "oops");
    assert_error("1. e4 e5\n\nA fine start.\n\n2. Nf3 Nc6", "not a move");
    assert_error("[Event \"a\"]\n\nSome words\n\n1. e4 e5", "Some");
    assert_error("1. e4 e5 1-0 2. Nf3 Nc6", "after its result");
    assert_error("1. e4 e5 1-0\n2. Nf3 Nc6", "after its result");
    assert_error("1. e4 e5 1-0 Nf3", "after its result");
    assert_error("1. e4 e5 2. Nf3 (2. Nf4) Nc6", "2.Nf4");
    assert_error("1. e4 e5 (1... c5 (1... c4)) *", "1...c4");
    assert_error("[Event \"a\"] 1. 5254 5755", "no move after it");
    assert_error("[Event \"a\"] 1. e4 e5 17", "17");
    assert_error("[Event \"a\"] (1. e4) 1. d4", "needs a move before it");
    assert_error("25. Nf3 Nf6", "no FEN tag");
    assert_error("1. e4 f6 2. Qh5+ --", "in check");
    assert_error("1. e4 e5 2. Cf3 Cc6 3. Fb5", "--letters fr");
    assert_error("1. e4 e5 2. Re2 Re7 3. Rf3", "--letters fr or --letters es");
}

#[test]
fn what_is_odd_but_playable_gets_a_warning() {
    for (text, warning) in [
        ("1. e4 e5 3. Bc4 Bc5 4. c3", "3.Bc4 is read as White's move 2"),
        ("1. e4 {one 1... e5 2. d4 {two} c5", "may be missing"),
        ("1. e4 e5; 2. Nf3 Nc6; 3. Bb5", "comment of the moves"),
        ("[Result \"1-0\"] 1. e4 0-1", "tag says 1-0"),
        ("1. f3 e5 2. g4 Qh4 1-0", "White is checkmated"),
        ("[Site \"a\"][White \"a\"][White \"b\"] *", "twice"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w K -\"] 30. Kd1 Kd8 31. Ke1", "dropped"),
    ] {
        let entry = read(text).remove(0);
        let [only] = &entry.warnings[..] else { panic!("{text}: {:?}", entry.warnings) };
        assert!(entry.error.is_none() && only.message.contains(warning), "{text}: {only}");
    }
}

#[test]
fn chess960_castles_in_every_notation() {
    let tags =
        "[Variant \"Fischerandom\"] [FEN \"1rk2r2/pppppppp/8/8/8/8/PPPPPPPP/1RK2R2 w KQkq -\"]";
    for moves in ["1. O-O O-O-O", "c1f1 c8b8", "Kc1g1 0-0-0"] {
        let end = read(&format!("{tags} {moves}"))[0].position.unwrap().to_string();
        assert_eq!(end, "2kr1r2/pppppppp/8/8/8/8/PPPPPPPP/1R3RK1 w - - 2 2");
    }
}

#[test]
fn nesting_and_size_have_limits() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&nested(MAX_NESTING)), "1");
    assert_error(&nested(MAX_NESTING + 1), "limit");

    let with_comment =
        |bytes| format!("[Event \"a\"]\n1. e4 {{{}}}\n[Event \"b\"]\n1. e5", "x".repeat(bytes));
    assert_eq!(outline(&with_comment(MAX_GAME_BYTES - 100)), "1 E4");
    assert_eq!(outline(&with_comment(MAX_GAME_BYTES + (3 << 20))), "E1 E4");
    assert_error(&with_comment(MAX_GAME_BYTES), "limit of 16 MiB");
}

#[test]
fn a_pasted_list_of_moves_is_played_whole_or_not_at_all() {
    let mut chess = Chess::default();
    play_moves(&mut chess, "1. e4 {!} e7e5 (1... c5) 2.Nf3 -- *", Letters::English).unwrap();
    let after = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
    assert_eq!(chess.position().to_string(), after);
    for bad in ["Bc4 Ke6", "Bc4 1-0 Bc5", "Bc4 * 1. e4", "Bc4 [White \"x\"] Bc5"] {
        assert!(play_moves(&mut chess, bad, Letters::English).is_err(), "{bad}");
        assert_eq!(chess.position().to_string(), after);
    }
}
