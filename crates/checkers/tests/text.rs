//! FENs, moves and PDN, as people and programs write them.

use fastrand::Rng;
use plyworks_checkers::definition;
use plyworks_registry::{Annotations, Position, Registry, Start, Transcript};
use plyworks_search::Outcome;

fn open(position: &str, moves: &str) -> Result<Position, String> {
    let mut start = Start::default();
    (start.position, start.moves) = (Some(position.into()), moves.into());
    Registry::new().with(definition()).open("checkers", &start).map_err(|error| error.to_string())
}

fn read(text: &str) -> Vec<Result<Transcript, String>> {
    let games = definition().record_format().unwrap().read(Box::new(text.as_bytes()));
    games.map(|game| game.map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn assert_refused<T>(read: Result<T, String>, cause: &str) {
    let error = read.err().expect(cause);
    assert!(error.contains(cause), "`{cause}` is not in: {error}");
}

#[test]
fn a_fen_is_read_in_many_spellings() {
    for text in [
        "B:W21,22,K30:B1,2",
        "b:b2,1:wk30,21-22.",
        " \"B : W 21, 22, K 30 : B 01, 02\"\n",
        "R:W21–22,K30:R1 2",
        "B:W21,22,K30:B1,2:H0:F1",
        "[FEN \"B:W21,22,K30:B1,2\"]",
    ] {
        assert_eq!(open(text, "").unwrap().position_text(), "B:W21,22,K30:B1,2", "{text}");
    }
    let crowned = open("B:W21:B30", "").unwrap();
    assert_eq!((&*crowned.position_text(), crowned.warnings().len()), ("B:W21:BK30", 1));
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("W:W31-50:B1-20", "`50` is not a square"),
        ("B:W21:B21", "two pieces on 21"),
        ("B:W21:W22", "White's pieces twice"),
        ("B:W32:B1-13", "Black has 13 pieces"),
        ("B:W:B1", "White has no pieces"),
        ("B:W22-21:B1", "runs backwards"),
        ("W21:B1", "who is to move"),
        ("B:W21", "not a position of checkers"),
        ("é:é:é", "not a position of checkers"),
        ("", "not a position of checkers"),
    ] {
        assert_refused(open(text, ""), cause);
    }
}

#[test]
fn a_list_of_moves_is_read_in_many_spellings() {
    for list in [
        "11-15 22-18 15x22",
        "11-15, 22-18, 15-22",
        "1.11–15 22—18! 2.15×22",
        "1. 11 - 15 {best} 22-18 (23-19 2. 8-11) 2. 15 x 22 $1 *",
        "['11-15', '22-18', '15x22']",
        "[(11, 15), (22, 18), (15, 22)]",
    ] {
        assert_eq!(open("start", list).unwrap().played(), ["11-15", "22-18", "15x22"], "{list}");
    }
    assert_eq!(open("B:W14,23:B9", "9x27").unwrap().played(), ["9x18x27"]);
}

#[test]
fn an_illegal_move_is_explained() {
    for (fen, text, cause) in [
        ("start", "13-17", "nothing stands on 13"),
        ("start", "22-18", "is White's, and Black is to move"),
        ("start", "9-15", "along a diagonal"),
        ("start", "5-9", "a piece stands on 9"),
        ("start", "9-18", "one square"),
        ("start", "9-14-18", "only a capture goes on"),
        ("start", "c3-d4", "write the squares' numbers"),
        ("B:W32:B14", "14-10", "only a king"),
        ("B:W14,23:B9,1", "1-6", "compulsory, so play 9x18x27"),
        ("B:W14,23:B9", "9x18", "goes on while it can"),
        ("B:W26,27:B22", "22x31x24", "crowned ends the move"),
        ("B:W14,15,22,23:B10", "10x26", "could be 10x17x26 or 10x19x26"),
    ] {
        assert_refused(open(fen, text), cause);
    }
}

#[test]
fn written_games_read_back() {
    let mut rng = Rng::with_seed(1);
    for fen in ["start", "W:WK10,21,22,23,24:B9,K14,15,12", "B:W14,15,22,23,32:BK10"].repeat(5) {
        let mut game = open(fen, "").unwrap();
        while let Some(mv) = rng.choice(game.moves()) {
            game.play_code(&mv.code).unwrap();
        }
        let mut annotations = Annotations::default();
        annotations.add_tag("Black", "a \"quoted\"] “curly”] name\\");
        annotations.move_comments.push((0, "} 1-0 {".into()));
        annotations.result = Some(Outcome::Loss);
        let text = definition().record_format().unwrap().write(&game, &annotations);

        let [Ok(read)] = &read(&text)[..] else { panic!("{text}") };
        assert_eq!(read.start.moves, game.played().join(" "));
        assert_eq!(read.start.position.is_some(), fen != "start");
        assert_eq!(read.annotations.tag("Black"), annotations.tag("Black"));
        assert_eq!(read.annotations.result, Some(Outcome::Loss));
    }
}

#[test]
fn a_capture_is_written_by_its_ends_unless_that_is_ambiguous() {
    let write = |fen, moves| {
        let text = definition()
            .record_format()
            .unwrap()
            .write(&open(fen, moves).unwrap(), &Default::default());
        text.lines().last().unwrap().to_owned()
    };
    assert_eq!(write("W:W27:B14,23", "27x18x9"), "1... 27x9 *");
    assert_eq!(write("B:W14,15,22,23:B10", "10x19x26"), "1. 10x19x26 *");
}

#[test]
fn a_bad_game_names_its_line_and_the_next_is_read() {
    let text = "Club games, 2 rounds\r\n\
        [Event \"a\"]\r\n1. 11-15 23-19 ; to the end of the line\r\n2. 8-11* 1-0\r\n\
        [Event \"b\"]\n1. 11-15 11-16 0-1\n\
        [Event \"c\"]\n1. 11-15 {never closed\n\
        [Event \"d\"]\n1. 11-15 (9-13\n\
        [GameType \"20\"]\n1. 32-28 *\n\
        [Event \"f\"]\n1. 9-13 ½–½";
    let games = read(text)
        .into_iter()
        .map(|game| game.map(|game| (game.start.moves, game.annotations.result)));
    let [a, b, c, d, e, f] = Vec::from_iter(games).try_into().unwrap();
    assert_eq!(a, Ok(("11-15 23-19 8-11".into(), Some(Outcome::Win))));
    assert_refused(b, "line 6: 11-16 is not legal");
    assert_refused(c, "line 8: a comment has no");
    assert_refused(d, "line 10: a variation has no");
    assert_refused(e, "line 11: GameType `20`");
    assert_eq!(f, Ok(("9-13".into(), Some(Outcome::Draw))));
}

#[test]
fn pdn_is_told_from_chess() {
    let is_pdn = |text| definition().record_format().unwrap().recognizes(text).unwrap();
    assert!(
        ["[GameType \"21\"] *", "[FEN \"W:W21:B1\"]", "1. 11-15", "11-15 23-19"]
            .into_iter()
            .all(is_pdn)
    );
    let chess = [
        "[Event \"?\"] *",
        "1. e4 e5 1-0",
        "[FEN \"8/8/8/8/8/8/8/K6k w\"]",
        "Won 12-10.\n1. d4",
        "12-10 to us\n1. d4",
        "1-0",
    ];
    assert_eq!(chess.map(is_pdn), [false; 6]);
}

#[test]
fn mangled_files_never_panic() {
    let (mut rng, game) =
        (Rng::with_seed(2), "[FEN \"B:W14,23,32:B9,K1\"] 1. 9x27 {a} 32x23 (32-28) 1/2-1/2");
    let signs = Vec::from_iter("[]{}()\"\\*$%;.-x:/ \n019Ké½“".chars());
    for _ in 0..2000 {
        let mut text = Vec::from_iter(game.chars());
        (0..3).for_each(|_| text[rng.usize(..game.len())] = signs[rng.usize(..signs.len())]);
        let text = String::from_iter(&text[..rng.usize(..=game.len())]);
        assert!(read(&text).len() <= text.len());
        assert!(open(&text, "").is_err() || text.contains("FEN"));
        assert!(open("start", &text).map_or(true, |game| game.played().is_empty()));
    }
}
