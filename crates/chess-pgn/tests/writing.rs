//! What is written is standard PGN, and reads back the same.

use plyworks_chess::notation::{Letters, san};
use plyworks_chess::{Chess, Position};
use plyworks_chess_pgn::{Entry, Game, GameResult, Reader};

fn read(text: &str, letters: Letters) -> Vec<Entry> {
    Reader::new(text.as_bytes()).letters(letters).map(Result::unwrap).collect()
}

fn rewrite(text: &str) -> String {
    read(text, Letters::English).iter().map(|entry| entry.game.to_string()).collect()
}

#[test]
fn nothing_is_lost_and_the_roster_is_completed() {
    let text = "{Preface}\n[eco «C20»] [white \"A \"B\" C\"]\n\
                1.e4! ; a {b} c\ne5 (1…c5?! {sharp} 2.♘f3 1-0) () 2.Qh5 1:0 (On time.) {Last}";
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" C"]
[Black "?"]
[Result "1-0"]
[ECO "C20"]

{Preface} 1. e4 $1 ; a {b} c
1... e5 (1... c5 $6 {sharp} 2. Nf3 {1-0}) () 2. Qh5 {On time.} {Last} 1-0

"#;
    assert_eq!(rewrite(text), expected);
}

#[test]
fn a_game_from_a_position_says_where_it_starts() {
    let fen = "1rk2r2/pppppppp/8/8/8/8/PPPPPPPP/1RK2R2 b KQkq - 0 7";
    let mut game = Game::from(&Chess::new(fen.parse().unwrap()));
    game.set_result(GameResult::Draw);
    let tags = format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n1/2-1/2\n\n");
    assert!(game.to_string().ends_with(&tags), "{game}");
}

#[test]
fn users_text_cannot_break_out_of_a_tag_or_a_comment() {
    let mut game = Game::default();
    game.set_tag("A \"b\"]", "x\"]\n1. e4 \\");
    game.comment("} 1. d4\n[Event \"x\"]");
    game.comment(&"%long ".repeat(40));
    let [again] = &read(&game.to_string(), Letters::English)[..] else { panic!("{game}") };
    assert_eq!((again.game.moves().count(), &again.error), (0, &None));
    assert_eq!(again.game.tag("A__b__"), Some("x\"] 1. e4 \\"));
    assert!(game.to_string().lines().all(|line| !line.starts_with('%')));
}

#[test]
fn a_comment_that_quotes_tags_and_braces_stays_one_comment() {
    for comment in ["a {\n[Event \"b\"]\nc", "a\n[Event \"b\"]\n{c", "a }\nb"] {
        let mut game = Game::default();
        game.comment(comment);
        let written = game.to_string();
        assert!(written.contains(&comment.replace('\n', " ")), "{written}");
        assert_eq!(rewrite(&written), written);
    }
}

/// A random line as words, with marks, comments and variations.
fn random_line(random: &mut fastrand::Rng, mut position: Position, plies: usize) -> Vec<String> {
    let mut words = Vec::new();
    for _ in 0..plies {
        let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
        words.push(san(&position, mv));
        match random.u8(..12) {
            0 => words.push(format!("${}", random.u8(..))),
            1 => words.push("{ [%clk 0:01:02] 1-0 (né; 2. e4 }".into()),
            2 => words.push(format!("( {} )", random_line(random, position, plies / 3).join(" "))),
            _ => {}
        }
        position.play(mv);
    }
    words
}

#[test]
fn random_games_read_back_the_same_in_every_language() {
    let mut random = fastrand::Rng::with_seed(3);
    for &letters in Letters::ALL.iter().cycle().take(200) {
        let start = Position::named(random.choice(["start", "kiwipete"]).unwrap()).unwrap();
        let line = random_line(&mut random, start, 60).join(" ");
        let written = rewrite(&format!("[FEN \"{start}\"] {line}"));
        assert!(written.lines().skip(9).all(|line| line.chars().count() < 80), "{written}");

        // Only the spacing and the numbers are new.
        let bare = |text: &str| -> String {
            text.replace('(', "( ").split_whitespace().filter(|word| !word.ends_with('.')).collect()
        };
        assert_eq!(bare(written.split_once("\n\n").unwrap().1), bare(&line) + "*");

        let translated = read(&written, Letters::English)[0].game.to_pgn(letters);
        let again = read(&translated, letters).remove(0);
        assert_eq!((again.game.to_string(), again.warnings), (written, Vec::new()));
    }
}

#[test]
fn mangled_files_never_panic_and_their_good_games_stay_good() {
    let pieces = [
        "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "%", "\n", "\n\n", " ", "1.", "1-0", "*",
        "--", "$", "é", "…", "♘", "[Site \"", "e.p.", "N ", "=", "\u{200b}", "\r", "0",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..3000 {
        let line = random_line(&mut random, Position::start(), 8).join(" ");
        let mut text = format!("[Event \"a\"]\n[White \"b\"]\n\n1. {line} 1-0\n").repeat(2);
        for _ in 0..random.usize(1..5) {
            let at = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.ceil_char_boundary(at + random.usize(..3));
            text.replace_range(at..end, random.choice(pieces).unwrap());
        }
        for entry in read(&text, Letters::English) {
            let again = read(&entry.game.to_string(), Letters::English);
            if entry.error.is_none() {
                assert_eq!((again.len(), &again[0].error), (1, &None), "{text}");
                assert_eq!(again[0].position, entry.position, "{text}");
            }
        }
    }
}
