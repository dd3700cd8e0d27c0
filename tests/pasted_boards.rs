//! Boards, lists of moves and tours, as people paste them and as the program prints them.

mod support;

use fastrand::Rng;
use itertools::Itertools;
use plyworks::draw::board::TextStyle;
use plyworks::grid::{Origin, Square};
use plyworks::registry::{Error, Position, Start};
use plyworks_knight::verify;
use serde_json::Value;
use support::{assert_refused, run, run_with_input, text};

const FOLDER: &str = "tests/pasted_boards";

fn open(game: &str, position: Option<&str>, moves: &str) -> Result<Position, Error> {
    let mut start = Start::default();
    (start.position, start.moves) = (position.map(String::from), moves.into());
    plyworks::games().open(game, &start)
}

/// Positions after any number of random moves.
fn positions(game: &str) -> Vec<Position> {
    let mut rng = Rng::with_seed(14);
    let start = open(game, None, "").unwrap();
    let random = |_| {
        let mut position = start.clone();
        for _ in 0..rng.usize(..=start.moves().len().clamp(9, 30)) {
            rng.choice(position.moves()).inspect(|mv| _ = position.play_code(&mv.code).unwrap());
        }
        position
    };
    (0..12).map(random).chain([start.clone()]).collect()
}

#[test]
fn reported_cases_give_the_clean_result() {
    for case in include_str!("pasted_boards/cases.tsv").lines().skip(1) {
        let (name, line, status, fields, may_be_refused) =
            case.split('\t').collect_tuple().unwrap();
        let argument = |word: String| match word.strip_prefix("$(cat ") {
            Some(file) => {
                std::fs::read_to_string(format!("{FOLDER}/{}", file.trim_end_matches(')'))).unwrap()
            }
            None if word.starts_with(name) => format!("{FOLDER}/{word}"),
            None => word,
        };
        let words = shell_words::split(line).unwrap().into_iter().map(argument).collect_vec();
        let run = run(&words.iter().map(String::as_str).chain(["--format", "json"]).collect_vec());
        if run.status == 2 && may_be_refused == "yes" {
            continue;
        }
        assert_eq!(run.status.to_string(), status, "{name}: {}", run.stderr);
        let answer: Value = serde_json::from_str(&run.stdout).unwrap();
        for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(fields).unwrap() {
            assert_eq!(answer[&key], value, "{name}: {key}");
        }
    }
}

/// The symbols for X, O and an empty square; what stands between cells, round a row, between rows
/// and round the board.
type Style = ([&'static str; 3], &'static str, [&'static str; 2], &'static str, [&'static str; 2]);

const STYLES: [Style; 21] = [
    (["'X'", "'O'", "' '"], ", ", ["[", "]"], ", ", ["board = [", "]"]),
    (["\"x\"", "\"o\"", "null"], ",", ["[", "]"], ",\n", ["[\n", "\n]"]),
    (["'X'", "'O'", "''"], " ", ["[", "]"], "\n ", ["[", "]"]),
    (["'X'", "'O'", "' '"], ", ", ["", ""], ",\n ", ["[", "]"]),
    (["X", "O", " "], "", ["\"", "\""], ", ", ["[", "]"]),
    (["1", "2", "0"], ", ", ["{", "}"], ",\r\n", ["{", "};"]),
    ([" 1.", "-1.", " 0."], ", ", ["[", "]"], ",\n", ["array([", "], dtype=float32)"]),
    (["1", "-1", "0"], " ", ["", ""], "; ", ["[", "]"]),
    (["1", "2", "0"], "", ["", ""], "\n", ["", ""]),
    (["X", "O", ""], ",", ["", ""], "\r\n", ["\u{feff}", "\r\n"]),
    (["X", "O", ""], "\t", ["", ""], "\n", ["", ""]),
    (["X", "O", " "], " ", ["", ""], "\n", ["", ""]),
    (["X", "O", " "], " | ", ["| ", " |"], "\n+---+---+\n", ["+---+---+\n", "\n+---+---+"]),
    (["X", "O", "-"], "|", ["", ""], "\n-+-+-\n", ["", ""]),
    (["X", "O", "_"], " ", ["| ", " |"], "\n", ["-------------\n", "\n-------------"]),
    (["X", "O", " "], " ", ["| ", " |"], "\n", ["", ""]),
    (["X", "O", " "], "", ["|", "|"], "\n", ["", ""]),
    (["[X]", "[O]", "[ ]"], "", ["", ""], "\n", ["", ""]),
    (["R", "Y", "."], " ", ["", ""], "\n", ["Current board:\n", ""]),
    (["🔴", "🟡", "⚪"], "", ["", ""], "\n", ["", ""]),
    (["❌", "⭕\u{fe0f}", "⬜"], " ", ["", ""], "\n", ["```\n", "\n```"]),
];

#[test]
fn a_board_reads_the_same_in_every_style() {
    for game in ["tictactoe", "connect4", "mnk:5,4,4"] {
        for (position, style) in positions(game).iter().cartesian_product(STYLES) {
            let (symbols, gap, [left, right], row_end, [top, bottom]) = style;
            let rows = position.position_text();
            let symbol = |mark| symbols["xo.".find(mark).unwrap()];
            let row = |row: &str| format!("{left}{}{right}", row.chars().map(symbol).join(gap));
            let written = format!("{top}{}{bottom}", rows.split('/').map(row).join(row_end));
            let read = open(game, Some(&written), "").map(|read| read.position_text());
            assert_eq!(read, Ok(rows), "{written}");
        }
    }
}

#[test]
fn a_drawn_board_reads_back() {
    for game in
        ["tictactoe", "connect4", "connect4:11x4", "mnk:3,2,2", "mnk:8,8,4", "gomoku", "nim"]
    {
        for (position, is_ascii) in positions(game).iter().cartesian_product([false, true]) {
            let drawn = position.board().unwrap().text(TextStyle::new().ascii(is_ascii));
            for drawn in [drawn.lines().map(str::trim_end).join("\n"), drawn] {
                let read = open(game, Some(&drawn), "").map(|read| read.position_text());
                assert_eq!(read, Ok(position.position_text()), "{drawn}");
            }
        }
    }
}

#[test]
fn a_whole_screen_reads_back() {
    for (game, moves, verb) in [
        ("tictactoe", "b2 a1 c3", &["solve", "--all-moves", "--goal", "fastest"][..]),
        ("tictactoe", "b2 a1 c3", &["play", "--second", "human"]),
        ("connect4", "445", &["play", "--second", "human"]),
        ("connect4", "1122334", &["solve"]),
    ] {
        let screen = text(&[verb, &[game, "--moves", moves]].concat());
        let read = open(game, Some(&screen), "").unwrap_or_else(|error| panic!("{screen}{error}"));
        assert_eq!(read.position_text(), open(game, None, moves).unwrap().position_text());
        assert_eq!(read.warnings().len(), 1);
    }
}

#[test]
fn labels_and_numbered_cells_are_not_marks() {
    for board in [
        "  0 1 2\n0 X . O\n1 . X .\n2 . . O",
        ",0,1,2\n0,1,0,2\n1,0,1,0\n2,0,0,2",
        "|   | a | b | c |\n|---|---|---|---|\n| 3 | X |   | O |\n| 2 |   | X |   |\n| 1 |   |   | O |",
        "A X . O A\nB . X . B\nC . . O C\n  1 2 3",
        "X | 2 | O\n4 | X | 6\n7 | 8 | O",
        "   |   |\n X |   | O\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   | O",
        "x.0,.x.,..0",
        "X O X   O",
    ] {
        let read = open("tictactoe", Some(board), "").map(|read| read.position_text());
        assert_eq!(read.as_deref(), Ok("x.o/.x./..o"), "{board}");
    }
}

#[test]
fn an_unclear_board_is_refused_with_the_cause() {
    for (game, board, cause) in [
        ("tictactoe", "o../.../...", "--to-move x"),
        ("tictactoe", "[[1,1,1],[2,2,0],[2,0,0]]", "--to-move o"),
        ("tictactoe", "x.o\n...\n...\nO to move", "--to-move o"),
        ("tictactoe", "[[1,2,-1],[0,1,0],[0,0,0]]", "one symbol each"),
        ("tictactoe", ",,\nX,,O\n,,\n,,", "which blanks"),
        ("tictactoe", "#DIV/0!,0,2\n0,1,0\n0,0,0", "3 rows of 3"),
        ("tictactoe", "X-O\n---\n---\n---", "3 rows of 3"),
        ("tictactoe", "● ● ●\n● ● ●\n● ● ●", "--color never"),
        ("mnk:3,2,2", "[[1,0],[0,0],[0,2]]", "2 rows of 3"),
    ] {
        assert_refused(&["solve", game, "--position", board], cause);
    }
}

#[test]
fn a_list_of_moves_reads_the_same_in_every_style() {
    for game in ["tictactoe", "connect4", "gomoku", "knight:6x6", "nim"] {
        for position in positions(game).iter().filter(|position| !position.played().is_empty()) {
            let moves = position.played();
            let numbered = |sign: &str| {
                (1..)
                    .zip(moves.chunks(2))
                    .map(|(n, two)| format!("{n}{sign}{}", two.join(" ")))
                    .join(" ")
            };
            let mut lists = vec![
                format!("{moves:?}"),
                format!("moves = ['{}']", moves.join("', '")),
                format!("[{}]", moves.join(",")),
                moves.join(" -> "),
                moves.join("\r\n"),
                numbered(". "),
                numbered("."),
                numbered(") "),
            ];
            let squares = moves.iter().map(|name| Square::from_name(name));
            if let Some(squares) = squares.collect::<Option<Vec<_>>>() {
                let height = position.board().unwrap().size().height();
                let pairs = squares.iter().map(|at| (height - at.row, at.column + 1)).collect_vec();
                let nested = pairs.iter().map(|&(row, column)| [row, column]).collect_vec();
                lists.extend([moves.concat(), format!("{pairs:?}"), format!("{nested:?}")]);
            }
            for list in lists {
                let read = open(game, None, &list).map(|read| read.played().to_vec());
                assert_eq!(read.as_deref(), Ok(moves), "{game}: {list}");
            }
        }
    }
}

#[test]
fn cells_and_columns_have_several_names() {
    for (game, origin, list, codes) in [
        ("tictactoe", Origin::One, "5,1,9", "b2 a3 c1"),
        ("tictactoe", Origin::One, "519", "b2 a3 c1"),
        ("tictactoe", Origin::One, "22 11", "b2 a3"),
        ("tictactoe", Origin::One, "1 b2 a3 2 c1", "b2 a3 c1"),
        ("tictactoe", Origin::Zero, "[4, 0, 8]", "b2 a3 c1"),
        ("gomoku", Origin::Zero, "7, 7; 0, 0", "h8 a15"),
        ("connect4", Origin::One, "ddE", "4 4 5"),
        ("connect4", Origin::One, "d1d2 e1", "4 4 5"),
        ("connect4", Origin::One, "44 55 6", "4 4 5 5 6"),
        ("connect4", Origin::One, "445 -3", "4 4 5"),
        ("connect4", Origin::Zero, "330", "4 4 1"),
    ] {
        let mut start = Start::default();
        (start.origin, start.moves) = (origin, list.into());
        let read = plyworks::games().open(game, &start).map(|read| read.played().join(" "));
        assert_eq!(read.as_deref(), Ok(codes), "{list}");
    }
}

#[test]
fn an_unclear_list_is_refused_with_the_cause() {
    for (game, list, cause) in [
        ("tictactoe", "[2, 3]", "could mean `b3 c3` or `c2`"),
        ("tictactoe", "1. a1 b2 3. c3", "out of order"),
        ("tictactoe", "a1 (b2) c3", "in brackets"),
        ("tictactoe", "(1,2) (3,4)", "not on a 3x3 board"),
        ("tictactoe", "0 4", "--origin 0"),
        ("connect4", "d1 d3", "lands on d2"),
        ("connect4", "[(1,4), (2,4)]", "not a column"),
        ("tree", "1.9", "move 2"),
    ] {
        let position = (game == "tree").then_some("[[1,2],[3,4]]");
        let error = open(game, position, list).unwrap_err().to_string();
        assert!(error.contains(cause), "{list}: {error}");
    }
}

#[test]
fn play_takes_the_same_spellings() {
    let typed = "5\n'a1'\n[1, 3]\n(1, 2)\n3. b1 a2\n1 4\nhistory";
    let run = run_with_input(&["play", "tictactoe", "--second", "human"], typed);
    assert!(run.stdout.contains("1. b2 a1 2. c3 b3 3. b1 a2\n"), "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_column_of_scores_is_not_played() {
    let args = ["solve", "connect4", "--depth", "1", "--batch", "-"];
    for gap in [" ", "\t", ","] {
        let run = run_with_input(&args, ["121212", "18\n4", "1\n"].join(gap));
        let moves = run.stdout.lines().map(|line| line.split("  ").next().unwrap()).collect_vec();
        assert_eq!(moves, ["121212", "4"]);
        assert!(run.stdout.starts_with("121212  win") && run.stderr.contains("score"));
    }
    assert!(run_with_input(&args, "12 12 12\n").stdout.starts_with("12 12 12  win"));
}

#[test]
fn every_printed_tour_reads_back() {
    let methods = ["auto", "warnsdorff", "backtrack", "plain", "rotate", "construct"];
    let boards = ["10x3", "5x5", "3x4", "1x1"].into_iter().cartesian_product(methods);
    for (size, method) in boards.chain([("30x30", "construct")]) {
        let found = run(&["tour", size, "--method", method]);
        if found.status == 0 {
            assert_eq!(verify(&found.stdout, None).unwrap().fault, None, "{}", found.stdout);
        }
    }
    assert_eq!(
        verify(
            &text(&["solve", "knight:4x3", "--moves", "c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2"]),
            None
        )
        .unwrap()
        .fault,
        None
    );
    assert!(verify(&text(&["tour", "refute", "8x8"]), None).unwrap().fault.is_some());
}

#[test]
fn headings_and_footers_are_no_part_of_a_tour() {
    let extras = [
        "# Exported: 2022-07-22",
        "22/07/22 12:30",
        "2022,7,22,12,30",
        "5 5",
        "0.71",
        "Tour from a1 (0, 0) to e5",
        "Method: plain; 8,839 steps, 8,815 retreats; 0.80 ms.",
        "Solved 25 of 25 25",
    ];
    for seed in ["1", "2", "3"] {
        let found = support::json(&[
            "tour",
            "5x5",
            "--method",
            "backtrack",
            "--tie-break",
            "random",
            "--seed",
            seed,
        ]);
        let names = found["squares"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let squares = names.map(|name| Square::from_name(name).unwrap()).collect_vec();
        let step =
            |row, column| squares.iter().position(|&at| at == Square { column, row }).unwrap();
        let row = |row| (0..5).map(|column| step(row, column) + 1).join(" ");
        let steps = |line: fn(u32, &Square) -> String| {
            (1..).zip(&squares).map(|(n, at)| line(n, at)).join("\n")
        };
        let forms = [
            (0..5).map(row).join("\n"),
            (0..5).map(|at| format!("Row {at}: {}", row(at))).join("\n"),
            squares.iter().join(" "),
            squares.iter().tuple_windows().map(|(from, to)| format!("{from}-{to}")).join(" "),
            format!("{:?}", squares.iter().map(|at| 5 * at.row + at.column).collect_vec()),
            steps(|n, at| format!("Move {n}: {at}")),
            steps(|n, at| format!("Move {n}: ({}, {})", at.row, at.column)),
        ];
        for (tour, extra) in forms.iter().cartesian_product(extras) {
            for text in [format!("{extra}\n{tour}"), format!("{tour}\r\n\r\n{extra}")] {
                assert_eq!(
                    verify(&text, None).map(|verdict| verdict.fault).ok(),
                    Some(None),
                    "{text}"
                );
            }
        }
        for tour in &forms {
            assert!(verify(&format!("{tour}\n\n{tour}"), None).is_err(), "twice {tour}");
        }
        assert!(verify(&forms[6].replace("9: (", "9: "), None).is_err());
        for last_row in ["0 0 0 0 0", "26 27 28 29 30"] {
            let longer = format!("{}\n{last_row}", forms[0]);
            assert!(verify(&longer, None).unwrap().fault.is_some(), "{longer}");
        }
    }
}

#[test]
fn labels_that_put_a1_at_the_top_get_a_warning() {
    let warns = |board| {
        let run = support::run(&["solve", "tictactoe", "--position", board]);
        run.stderr.contains("a1 is at the bottom")
    };
    assert!(warns("  a b c\n1 x x .\n2 . o .\n3 . . ."));
    assert!(!warns("  a b c\n3 x x .\n2 . o .\n1 . . ."));
    assert!(!warns("  1 2 3\n1 x x .\n2 . o .\n3 . . ."));
}
