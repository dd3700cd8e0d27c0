//! Divides, suites, games and moves as people paste them: the clean result, or the cause.

mod support;

use fastrand::Rng;
use itertools::Itertools;
use plyworks_chess::notation::{san, uci};
use plyworks_chess::{Move, Position};
use plyworks_chess_perft::Settings;
use plyworks_chess_perft::debug::{Verdict, examine};
use plyworks_chess_perft::suite::Case;
use plyworks_chess_pgn::{Entry, Reader, read_records};
use plyworks_protocol::Divide;
use serde_json::{Value, json};
use support::{json, json_with_status, run_with_input, text};

/// It has 16 moves, and 71 paths of two.
const ROOK_AND_PAWN: &str = "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1";
/// It has 15, 66 and 1,197 paths.
const ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

#[track_caller]
fn answer(args: &[&str], input: &str, status: i32) -> Value {
    let run = run_with_input(&[args, &["--format", "json"]].concat(), input);
    assert_eq!(run.status, status, "{input}\n{}{}", run.stdout, run.stderr);
    serde_json::from_str(run.stdout.lines().last().unwrap()).unwrap()
}

#[track_caller]
fn assert_refused(args: &[&str], input: &str, cause: &str) {
    let run = run_with_input(args, input);
    assert!(run.status == 2 && run.stderr.contains(cause), "{input}\n{}{}", run.stdout, run.stderr);
}

fn paste(fen: &str) -> [&str; 7] {
    ["perft", "debug", "2", "--fen", fen, "--paste", "-"]
}

/// The lines of a divide at depth 2, without a total.
fn divide(position: &Position, line: impl Fn(Move, usize) -> String) -> Vec<String> {
    let replies = |mv| position.after(mv).legal_moves().len();
    position.legal_moves().into_iter().map(|mv| line(mv, replies(mv))).collect()
}

fn plain_divide(fen: &str) -> String {
    let position = fen.parse().unwrap();
    divide(&position, |mv, count| format!("{}: {count}\n", uci(&position, mv))).concat()
}

fn random_position(random: &mut Rng) -> Position {
    let mut position = Position::named("kiwipete").unwrap();
    for _ in 0..random.usize(..30) {
        let next = position.after(*random.choice(&position.legal_moves()[..]).unwrap());
        position = if next.has_legal_move() { next } else { position };
    }
    position
}

#[test]
fn a_divide_reads_alike_in_every_spelling_and_a_wrong_total_shows() {
    let mut random = Rng::with_seed(1);
    let headers = ["", "Depth: 2\n", "perft 2\n", "2\n", "Engine 1.0, build 77\nFen: FEN\n"];
    let totals = [
        "Total time (ms) : 5\nNodes searched  : N\nNodes/second    : 9000",
        "Total at depth 2: N",
        "Depth 2: N nodes in 3 ms",
        "perft(2) = N, 0.004 s",
        "time 12 nodes N nps 9000",
        "Took 12 ms\nN",
        "Searched N positions in 12ms (9000 nodes per second)",
        "n = N",
        "Moves N",
        "Leaf nodes: N\nCaptures: 17",
    ];
    for _ in 0..150 {
        let position = random_position(&mut random);
        let (spelling, gap) = (random.u8(..5), random.choice([": ", " ", "\t", ",", " - ", " = "]));
        let name = |mv: Move| {
            let (code, piece) = (uci(&position, mv), position.role_on(mv.from()).unwrap());
            match spelling {
                0 => san(&position, mv),
                1 => format!("{}{}-{}", piece.letter(), &code[..2], &code[2..]),
                2 => format!("{} -> {}", &code[..2], &code[2..]).to_uppercase(),
                3 if mv.castling().is_some() => san(&position, mv).replace('O', "0"),
                _ => code,
            }
        };
        let lines = divide(&position, |mv, count| format!("{}{}{count}", name(mv), gap.unwrap()));
        let lines = lines.join(random.choice(["\n", "\r\n", ", "]).unwrap());
        let header = random.choice(headers).unwrap().replace("FEN", &position.full_fen());
        let footer = random.choice(totals).unwrap();
        let nodes: usize = divide(&position, |_, count| count.to_string())
            .iter()
            .flat_map(|count| count.parse::<usize>())
            .sum();
        for (total, verdict) in [(nodes, Verdict::Correct), (nodes + 300, Verdict::WrongSum)] {
            let footer = footer.split(' ').map(|word| match word.contains("Nodes") {
                true => word.replace("N\n", &format!("{total}\n")),
                false => word.replace('N', &total.to_string()),
            });
            let text = format!("{header}{lines}\n{}", footer.format(" "));
            let finding = examine(&Divide::from_text(&text), &position, 2, &Settings::default());
            assert_eq!(finding.map(|it| it.verdict).ok(), Some(verdict), "{position}\n{text}");
        }
    }
}

#[test]
fn counts_may_have_their_digits_grouped() {
    for count in ["21 150", "21,150", "21.150", "21'150", "21_150", "21\u{202f}150"] {
        assert_eq!(Divide::from_text(&format!("e1f2: {count}")).nodes(), 21_150, "{count}");
    }
}

#[test]
fn every_form_of_our_own_divide_reads_back() {
    for format in ["text", "json", "csv", "markdown"] {
        let printed = text(&["perft", "2", "--fen", "kiwipete", "--divide", "--format", format]);
        assert_eq!(answer(&paste("kiwipete"), &printed, 0)["counted"], 2039);
    }
}

#[test]
fn a_divide_that_is_not_understood_is_not_called_wrong() {
    let plain = plain_divide(ROOK_AND_PAWN);
    for (text, cause) in [
        (plain.replace("e1g1", "castle short"), "`castle short: 3`"),
        (plain.replace("e2e4: 5", "e2e4: S"), "`e2e4: S`"),
        (format!("{plain}Summe: 74"), "may or may not be the total"),
        (plain.repeat(2), "two divides"),
    ] {
        assert_refused(&paste(ROOK_AND_PAWN), &text, cause);
    }
    assert_eq!(answer(&paste(ROOK_AND_PAWN), &format!("{plain}Summe: 71"), 0)["counted"], 71);

    let promotion = "8/1P6/8/8/8/7k/8/K7 w - - 0 1";
    let unnamed = plain_divide(promotion).replace(['q', 'r', 'n'], "").replace("8b", "8");
    assert_refused(&paste(promotion), &unnamed, "add the piece");
    assert_refused(&paste("4k3/8/8/8/8/8/8/1N2KN2 w - -"), "Nd2 5", "Nbd2");
}

#[test]
#[cfg(unix)]
fn a_generator_gets_the_en_passant_square_as_written() {
    let pinned = "8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1";
    let program = env!("CARGO_BIN_EXE_plyworks");
    let script = format!(
        r#"sh -c 'case "$2" in *d3*) echo e4d3 1;; esac; "$0" perft 1 --fen "$2" --divide | grep -v Nodes' '{program}'"#
    );
    let found = json_with_status(&["perft", "debug", "1", "--fen", pinned, "--script", &script], 1);
    assert_eq!((&found["extra"], &found["fen"]), (&json!(["e4d3"]), &json!(pinned)));
    assert_eq!(
        answer(&["perft", "suite", "-"], &format!("{pinned} ;D1 7"), 1)["failures"][0]["fen"],
        pinned
    );
}

#[test]
fn a_suite_reads_alike_in_every_layout() {
    let mut random = Rng::with_seed(2);
    for _ in 0..40 {
        let position = random_position(&mut random);
        let (fen, a, c) = (position.to_string(), random.u32(40..200), random.u32(1000..100_000));
        let grouped = format!("{},{:03}", c / 1000, c % 1000);
        for layout in [
            format!("{fen},{a},,{c}"),
            format!("{fen};{a};;{c};"),
            format!("{fen}\t{a}\t\t{grouped}"),
            format!("{fen}\tD1 {a}\tD3 {c}"),
            format!("\"{fen}\",\"{a}\",\"\",\"{grouped}\"\r\n,,,\r\n"),
            format!("7,first,{fen},{a},-,{c}"),
            format!("sep=;\nName;FEN;Depth 3;Depth 1\n\"a;b\";{fen};{c};{a}"),
            format!("id one\nepd {fen}\nperft 1 {a}\nperft 3 {c}\n"),
            format!("{fen} ;D1 {a}\n;D3 {c}"),
        ] {
            let records = read_records(layout.as_bytes()).unwrap();
            let [(_, Ok(record))] = &records[..] else { panic!("{layout}: {records:?}") };
            let case = Case::new(0, record).unwrap();
            assert_eq!(case.position(), &position, "{layout}");
            assert_eq!(case.counts(), [(1, a.into()), (3, c.into())], "{layout}");
        }
    }
    let rows = format!("depth,nodes,fen\n3,1197,{ROOK}\n2,66.0,{ROOK}\n1,48,kiwipete");
    assert_eq!(answer(&["perft", "suite", "-"], &rows, 0)["passed"], 3);
}

#[test]
fn no_count_of_a_suite_is_dropped_in_silence() {
    for (counts, cause) in [
        (",15,66,l197", "l197"),
        (",l5,66", "l5"),
        (",n/a,66,1197", "n/a"),
        (" ;D1 15 ;E3 1197", "E3"),
        (" ;D1 15 ;Dl 15", "Dl"),
        (" ;D1 15 ;prft 3 1197", "prft"),
        (" ;D1 15 ;D1 66", "two counts"),
        (",3,1197", "may be a depth"),
    ] {
        assert_refused(&["perft", "suite", "-"], &format!("{ROOK}{counts}"), cause);
    }
    let run = run_with_input(&["perft", "suite", "-"], format!("{ROOK} ;D1 15 ;captures 0"));
    assert!(run.status == 0 && run.stderr.contains("not captures"), "{}", run.stderr);
}

#[test]
fn real_suites_bend_the_rules_of_epd() {
    for operations in [
        "bm Ra8#; id one\0\r\n\0\n",
        "; bm Ra8 + ; id one",
        "0 1 bm Ra8# dm 1 id one",
        "id one bm Ra8 c0 \"x\"",
        "Key 1; bm Ra8; id one",
        "Key 1 bm Ra8 id one",
        "c0 I am glad; bm Ra8; id one",
    ] {
        let line = format!("{BACK_RANK} {operations}");
        let score = answer(&["chess", "epd", "-", "--depth", "3"], &line, 0);
        assert_eq!((&score["solved"], &score["positions"][0]["id"]), (&json!(1), &json!("one")));
    }
}

fn games(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn odd_games_keep_all_their_moves() {
    for game in [
        "0. e4 e5 1. Nf3 Nc6 *",
        "0. e4 e5\n1. Nf3 Nc6\n\n",
        "The game went 0.e4 e5 1.Nf3 Nc6 *",
        "[Event \"a\"]\n[Result \"1/2-0\"]\n\n1. e4 e5 2. Nf3 Nc6 1/2-0",
        "1. e4 e5 2. Nf3 Nc6 0-½",
        "[Event \"a\"]<br />[White \"A\"]<br /><br />1. e4 e5<br />2. Nf3 Nc6 *",
        "[Event \"x\"]\n[White\n\"a\"]\n[\nBlack \"b\"\n]\n\n1. e4 e5 2. Nf3 Nc6 *",
    ] {
        let read = games(&format!("{game}\n{game}"));
        let found = read.iter().map(|it| (it.game.moves().count(), it.error.clone())).collect_vec();
        assert_eq!(found, [(4, None), (4, None)], "{game}");
    }
}

#[test]
fn a_written_game_has_each_tag_once_in_order_and_one_result() {
    for (game, tags, end) in [
        ("[Result \"1-0\"] 1. e4 0-1", "[Result \"0-1\"]\n[OriginalResult \"1-0\"]", "0-1"),
        ("1. f3 e5 2. g4 Qh4 1-0", "[Result \"0-1\"]\n[OriginalResult \"1-0\"]", "0-1"),
        ("1. e4 1/2-0", "[Result \"*\"]\n[OriginalResult \"1/2-0\"]", "*"),
        (
            "[Site \"a\"][Zone \"1\"][White \"a\"][White \"b\"][ECO \"A\"][zone \"\u{1b}2\"] 1. e4 {\u{7}x\u{1b}y} *",
            "[White \"b\"]\n[Black \"?\"]\n[Result \"*\"]\n[ECO \"A\"]\n[zone \" 2\"]",
            "{x y} *",
        ),
    ] {
        let written = games(game)[0].game.to_string();
        assert!(written.contains(&format!("{tags}\n\n")), "{written}");
        assert!(written.ends_with(&format!(" {end}\n\n")), "{written}");
        assert_eq!(games(&written)[0].game.to_string(), written);
    }
}

#[test]
fn moves_may_be_a_list_from_a_program() {
    let fen = |moves| json(&["chess", "show", "--moves", moves])["fen"].clone();
    let clean = fen("e4 e5 Nf3 Nc6");
    for moves in [
        "['e2e4', 'e7e5', 'g1f3', 'b8c6']",
        r#"[["e4","e5"],["Nf3","Nc6"]]"#,
        "[('e4', 'e5'), ('Nf3', 'Nc6')]",
        "\"1. e4 (1. d4) e5 2. Nf3 Nc6\"",
    ] {
        assert_eq!(fen(moves), clean, "{moves}");
    }
}

#[test]
fn a_large_zstd_window_is_not_damage() {
    // A frame's header, with a window of 2^30 bytes.
    let run = run_with_input(&["chess", "pgn", "-"], [0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1, 0, 0]);
    assert!(run.status == 2 && run.stderr.contains("window of 1024 MiB"), "{}", run.stderr);
}

fn play(fen: &str, lines: &str) -> String {
    let args = ["play", "chess", "--first", "human", "--second", "human", "--position", fen];
    let run = run_with_input(&args, lines);
    run.stdout + &run.stderr
}

#[test]
fn resigning_to_a_side_that_cannot_mate_is_a_draw() {
    let said = play("4kb2/8/8/8/8/8/8/R3K3 w - -", "resign");
    assert!(said.contains("drawn: White resigns, but Black cannot win"), "{said}");
}

#[test]
fn a_draw_can_be_claimed_with_the_intended_move() {
    let said = play("start", "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\nclaim e5\nclaim Ng8");
    assert!(said.contains("no draw to claim") && said.contains("three times."), "{said}");
}

#[test]
fn a_mate_that_was_found_is_named_whatever_the_limit() {
    let fen = format!("{BACK_RANK} 0 1");
    for nodes in ["5", "2000"] {
        let found = json_with_status(&["chess", "mate", "10", "--fen", &fen, "--nodes", nodes], 3);
        assert_eq!((&found["moves"], &found["keys"][0]), (&json!(1), &json!("a1a8")));
    }
}
