//! Every reader, on samples that are damaged at random: it may refuse them, but never panic or hang.
//!
//! `cargo test` tries a few hundred of each. `FUZZ_SECONDS=180 cargo test --test fuzz` goes on.

use std::io::sink;
use std::panic::{RefUnwindSafe, catch_unwind};
use std::time::Instant;

use fastrand::Rng;
use itertools::Itertools;
use plyworks_api::Settings;
use plyworks_chess_tutor::{Course, Lesson, Progress, Tutor};
use plyworks_lab::{AnyGame, Record, Request, Session, Setup};
use plyworks_search::Player;

const QUICK_ROUNDS: u64 = 300;

/// Pieces that mean something to some reader, and numbers at the edges of their types.
const PIECES: &[&str] = &[
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    ",",
    ":",
    "=",
    "#",
    "%",
    "?",
    "/",
    "-",
    "+",
    ".",
    "*",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u{1b}",
    "\u{feff}",
    "é",
    "−",
    "♞",
    "İ",
    "0",
    "1",
    "9",
    "32",
    "255",
    "65536",
    "4294967295",
    "4294967296",
    "18446744073709551615",
    "1e308",
    "nan",
    "inf",
    "x",
    "a1",
    "--",
];

fn damaged(samples: &[&str], rng: &mut Rng) -> String {
    let mut text = samples[rng.usize(..samples.len())].chars().collect_vec();
    for _ in 0..rng.u32(1..4) {
        let start = rng.usize(..=text.len());
        let is_word_char = |c: &&char| c.is_alphanumeric();
        let word = text[start..].iter().take_while(is_word_char).count();
        let length = [0, 1, word, rng.usize(..40)][rng.usize(..4)].min(text.len() - start);
        let other = samples[rng.usize(..samples.len())];
        let piece = match rng.u32(..6) {
            0 => String::new(),
            1 => other.chars().skip(rng.usize(..other.len())).take(rng.usize(..30)).collect(),
            2 => rng.choice(other.split_whitespace().collect_vec()).unwrap().into(),
            3 => rng.alphanumeric().into(),
            _ => PIECES[rng.usize(..PIECES.len())].into(),
        };
        text.splice(start..start + length, piece.chars());
    }
    text.into_iter().collect()
}

/// `read` tells whether the text was accepted. Some must be, or the damage would be too crude.
fn fuzz(samples: &[&str], read: impl Fn(&str) -> bool + RefUnwindSafe) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (started, mut rng) = (Instant::now(), Rng::with_seed(seconds));
    let (mut rounds, mut accepted) = (0, 0);
    while rounds < QUICK_ROUNDS || started.elapsed().as_secs() < seconds {
        let text = damaged(samples, &mut rng);
        accepted +=
            u64::from(catch_unwind(|| read(&text)).unwrap_or_else(|_| panic!("on {text:?}")));
        rounds += 1;
    }
    println!("{accepted} of {rounds} accepted");
    assert!(accepted > 0);
}

#[test]
fn trees() {
    let samples = [
        "[[3,12,8],[2,4,6],[14,5,2]]",
        "A=4[x=3, \"b c\"[1/3,-2.5,?]] # note",
        "((0.7: 9; 30%: 4) {1 2})",
        "min(max(4,9), chance((0.5, 2), (0.5, 7)), array([1, Fraction(1, 3)]))",
        "(A (B 4 9) (C ('x', 2) Node(0, [Node(value=7)])))",
        "{\"name\": \"A\", \"children\": [{\"value\": 4}, {'B': {'D': 4, 'E': 9}}]}",
        "kids = {'A': ['B', 'C'], 'B': ['D', 3]}\nC -> D\nworth = dict(D=4)",
        "A (MIN)\n├── B: 4 9\n└── C\n    - D=2\n    - 7",
    ];
    fuzz(&samples, |text| {
        let mut setup = Setup::default();
        setup.position = Some(text.into());
        let Ok(game) = AnyGame::open("tree", &setup) else { return false };
        setup.position = Some(game.position_text());
        let again = AnyGame::open("tree", &setup).expect("what is printed reads back");
        assert_eq!(again.position_text(), game.position_text());
        game.trace(&Request::default(), Default::default()).is_ok()
    });
}

#[test]
fn tours() {
    let samples = [
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n",
        "1. Na1 2. Nb3 3. Nc1 4. Na2",
        "(0,0) (1,2) (2,0)",
        "4 3 1 1\n0361\n",
        "# 2022-07-22\n[0, 5, 6, 1, 8, 3, 2, 7, 4]",
        "3 3\nMove 1: (0, 0) (1, 2) (2, 0) (0, 1)\nMove 2: (2, 2) (1, 0) (0, 2) (2, 1) a1-b3",
        "{\"squares\":[\"a1\",\"c2\"],\"size\":\"3x3\",\"holes\":[\"b2\"]}",
        "+---+---+\n| 0 | # |\n| . | 1 |\n  a   b",
    ];
    fuzz(&samples, |text| plyworks_knight::verify(text, None).is_ok());
}

#[test]
fn boards_and_moves() {
    let samples = [
        "3  X |   | O \n  ---+---+---\n2    |[X]|      O to move\n  ---+---+---\n1    |   | O \n   a   b   c ",
        "board = array([[1, 0, -1], [0, 1., 0], [0, 0, 0]])",
        "['x', ' ', 'o', '', 'x', None, 'e', 'e', 'o']",
        "🔴⚪🟡\n⚪⚪⚪\n\u{1b}[1m🔴🟡⚪",
        "1. a1 b1 2... [(1, 2), '2,2'] 3.c1a2 -> 519",
        "1231 -2",
        "-----O*--*O----- X; A2:-10;",
        " X . X\n X X X\n 1 2 3",
    ];
    fuzz(&samples, |text| {
        let (mut board, mut moves) = (Setup::default(), Setup::default());
        (board.position, moves.moves) = (Some(text.into()), text.into());
        let games =
            ["tictactoe", "connect4:3x3", "mnk:1,3,2", "nim", "kalah:2", "othello:4"].into_iter();
        let opened = games
            .cartesian_product([&board, &moves])
            .map(|(game, setup)| AnyGame::open(game, setup));
        opened.flatten().count() > 0
    });
}

#[test]
fn tiles_and_queens() {
    let samples = [
        "8 6 7/2 5 4/3 _ 1",
        "start = array([[1., 2], [None, 3]])",
        "+---+---+\n| 1 |   |\n| 3 |[2]|\n+---+---+",
        "1,2,3,,4,5,6,7,8",
        "123\n4 5\n678",
        ".Q../..../Q.../....",
        "a8, e4",
    ];
    fuzz(&samples, |text| {
        let mut setup = Setup::default();
        setup.position = Some(text.into());
        ["sliding", "queens:4"].map(|game| AnyGame::open(game, &setup).is_ok()).contains(&true)
    });
}

#[test]
fn saved_games() {
    let samples = [
        include_str!("stored/game-1.pgn"),
        include_str!("stored/game-1.toml"),
        include_str!("stored/game-1.pdn"),
        include_str!("stored/game-1-kalah.toml"),
        include_str!("stored/game-1-othello.toml"),
        "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 98 4294967295\"]\n\n1. a8=Q+ {a} (1. O-O $1) Kd7 1-0",
        "format = 1\ngame = \"knight:5x5\"\nfirst = \"human\"\nsecond = \"human\"\nmoves = \"b3\"",
        "format = 1\ngame = \"mnk:4,4,3\"\nfirst = \"human\"\nsecond = \"level:2\"\nundone = \"b3\"",
    ];
    let open =
        |text: &str| Session::resume(Record::read(text)?, ["human".parse()?, "human".parse()?], 0);
    fuzz(&samples, |text| {
        let Ok(mut session) = open(text) else { return false };
        let again = open(&session.saved()).expect("what was saved loads");
        assert_eq!((again.history(), again.ending()), (session.history(), session.ending()));
        while session.redo().is_ok() {}
        _ = (session.board(), session.news(), session.last_move(), session.move_rows(false));
        _ = (
            session.time_left(Player::First),
            session.game().view().standing(Player::First),
            session.undo(),
        );
        true
    });
}

#[test]
fn lessons() {
    let samples = [
        include_str!("stored/lesson-1.toml"),
        include_str!("../crates/chess-tutor/lessons/board.toml"),
    ];
    fuzz(&samples, |text| {
        let Ok(lesson) = Lesson::read("lesson.toml", text) else { return false };
        let mut tutor = Tutor::new(Course::new(vec![lesson]).unwrap(), Progress::default());
        tutor.begin();
        ["hint", "hint", "e4", "Ra8", "skip", "hint", "Kb1"]
            .iter()
            .for_each(|line| _ = tutor.answer(line));
        true
    });
}

#[test]
fn settings_and_progress() {
    fuzz(
        &[include_str!("stored/settings-1.toml"), include_str!("stored/progress-1.toml")],
        |text| {
            _ = Settings::read(text).0.written_into(text, "board");
            Progress::read("progress.toml", text).is_ok()
        },
    );
}

#[test]
fn uci() {
    let samples = [
        "uci\nsetoption name MultiPV value 3\nposition startpos moves e2e4 e7e5\ngo nodes 300 depth 3",
        "position fen 8/P7/8/8/8/8/8/k1K5 w - - 99 1 moves a7a8q\ngo nodes 300 mate 2 searchmoves a1a2",
        "setoption name Skill Level value 2\nucinewgame\ngo nodes 300 wtime 10 btime -1 winc 0 movestogo 1",
        "setoption name UCI_Chess960 value true\nisready\ngo nodes 300 ponder movetime 5\nponderhit",
    ];
    fuzz(&samples, |text| {
        plyworks_chess_engine::serve_uci(format!("{text}\nstop\n").as_bytes(), sink()).is_ok()
    });
}

#[test]
fn gomocup() {
    let samples = [
        "START 15\nINFO rule 1\nINFO max_memory 83886080\nINFO time_left 100\nTURN 7,7\nTAKEBACK 7,7\nBEGIN",
        "RECTSTART 5,32\nINFO timeout_match 0\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n4,4,2\nDONE\nRESTART\nPLAY 1,1",
    ];
    fuzz(&samples, |text| {
        let input = format!("INFO timeout_turn 6\n{text}");
        plyworks_tictactoe::gomoku::serve_gomocup(input.as_bytes(), sink()).is_ok()
    });
}

#[test]
fn divides() {
    let samples = [
        "Depth: 1\nKa1-b1 1\na1a2: 1\nKb2 = 1\nb7b8=Q 1\nb8R 1\nb7 b8 (n) 1\nb7b8b,1\nNodes: 7 in 0.5 ms",
        "{\"fen\":\"8/1P6/8/8/8/7k/8/K7 w - - 0 1\",\"nodes\":1,000,\"divide\":{\"O-O\":1}}",
    ];
    let position = "8/1P6/8/8/8/7k/8/K7 w - - 0 1".parse().unwrap();
    fuzz(&samples, |text| {
        let divide = plyworks_protocol::Divide::from_text(text);
        plyworks_chess_perft::debug::examine(&divide, &position, 1, &Default::default()).is_ok()
    });
}

#[test]
fn suites() {
    let samples = [
        "name;fen;depth;nodes\n\"a;b\";4k3/8/8/8/8/8/8/4K2R w K - 0 1;3;1 197",
        "\"4k3/8/8/8/8/8/8/4K2R w K -\",15,,\"1,197\"\n1\t4k3/8/8/8/8/8/8/4K2R w K -\t15\t66",
        "id a\nepd 4k3/8/8/8/8/8/8/4K2R w K -\nperft 1 15\n;D2 66",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - Key 1 bm Ra8 + dm 1 c0 \"x\"; D1 15",
    ];
    fuzz(&samples, |text| {
        let records = plyworks_chess_pgn::read_records(text.as_bytes()).unwrap_or_default();
        let is_usable = |record| {
            plyworks_chess_perft::suite::Case::new(1, record).is_ok()
                | plyworks_chess_engine::Problem::new(record).is_ok()
        };
        records.iter().flat_map(|(_, record)| record).filter(|it| is_usable(it)).count() > 0
    });
}

#[test]
fn game_files() {
    let samples = [
        "0. e4 e5\n1. Nf3 Nc6 1/2-0\n\n0. f3 e5 1. g4 Qh4 1-0",
        "[Event\n\"a\"]<br />[White \"b\"\n][White \"c\"]\n[Result \"0-1/2\"]\n\n1. e4 {a}<br>e5 *",
    ];
    let read =
        |text: &str| plyworks_chess_pgn::Reader::new(text.as_bytes()).flatten().collect_vec();
    fuzz(&samples, |text| {
        let good = read(text).into_iter().filter(|entry| entry.error.is_none()).collect_vec();
        for entry in &good {
            let written = entry.game.to_string();
            assert_eq!(read(&written)[0].position, entry.position);
            assert!(!written.contains(|c: char| c.is_control() && c != '\n'));
        }
        !good.is_empty()
    });
}
