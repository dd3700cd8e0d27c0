//! The UCI server, spoken to as an interface would.

use std::io::{BufRead, BufReader, Lines, PipeReader, PipeWriter, Write, pipe};
use std::thread;

use plyworks_chess_engine::serve_uci;

const BACK_RANK_MATE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

/// The answers to a script, whose commands `;` keeps apart.
fn answers(script: &str) -> Vec<String> {
    let mut output = Vec::new();
    serve_uci(script.replace(';', "\r\n").as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn best_moves(script: &str) -> Vec<String> {
    let best_move = |line: &String| Some(line.strip_prefix("bestmove ")?.split(' ').next()?.into());
    answers(script).iter().filter_map(best_move).collect()
}

struct Dialogue {
    commands: PipeWriter,
    answers: Lines<BufReader<PipeReader>>,
}

impl Dialogue {
    fn start() -> Self {
        let ((input, commands), (answers, output)) = (pipe().unwrap(), pipe().unwrap());
        thread::spawn(move || serve_uci(BufReader::new(input), output));
        Self { commands, answers: BufReader::new(answers).lines() }
    }

    fn say(&mut self, script: &str) {
        writeln!(self.commands, "{}", script.replace(';', "\n")).unwrap();
    }

    /// The next line that holds `wanted`, or that is not mere information.
    fn hear(&mut self, wanted: &str) -> String {
        let mut lines = self.answers.by_ref().map(Result::unwrap);
        lines.find(|line| line.contains(wanted) || !line.starts_with("info")).unwrap()
    }
}

#[test]
fn a_search_that_is_over_waits_for_stop_or_ponderhit_and_isready_does_not() {
    for (go, release) in [("go infinite", "stop"), ("go ponder wtime 1 btime 1", "ponderhit")] {
        let mut engine = Dialogue::start();
        engine.say(&format!("stop;ponderhit;{BACK_RANK_MATE};{go}"));
        assert!(engine.hear("info depth 11 ").contains("score mate 1 "), "{go}");
        engine.say("isready");
        assert_eq!(engine.hear("readyok"), "readyok");
        engine.say(release);
        assert_eq!(engine.hear("bestmove"), "bestmove a1a8");
    }
}

#[test]
fn every_limit_gives_a_move_and_the_end_of_input_ends_the_rest() {
    for limit in [
        "wtime 0 btime 0",
        "wtime -50 btime -50 winc -1",
        "btime 100",
        "wtime 300 btime 300 movestogo 0",
        "movetime 0",
        "depth 0",
        "depth 99999999999999999999 nodes 5000",
        "depth many",
        "mate 1",
        "infinite",
        "ponder wtime 99999 btime 99999",
        "",
    ] {
        assert_eq!(best_moves(&format!("{BACK_RANK_MATE};go {limit}")), ["a1a8"], "go {limit}");
    }
}

#[test]
fn a_bad_position_is_reported_and_no_other_is_searched() {
    for (bad, cause) in [
        ("startpos moves e2e4 e2e4", "`e2e4` is not a legal move"),
        ("fen 8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("e2e4", "write `position startpos`"),
    ] {
        let script = format!("position {bad};go depth 1;{BACK_RANK_MATE};go depth 1");
        assert!(answers(&script)[0].contains(cause), "{:?}", answers(&script));
        assert_eq!(best_moves(&script), ["0000", "a1a8"]);
    }
}

#[test]
fn mate_and_stalemate_have_no_move_but_a_drawn_position_has() {
    let mated = answers(&format!("{BACK_RANK_MATE} moves a1a8;go depth 3"));
    assert_eq!(mated, ["info depth 0 score mate 0", "bestmove 0000"]);
    assert_eq!(best_moves("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1;go depth 3"), ["0000"]);
    assert_eq!(best_moves("position fen 7k/8/6K1/8/8/8/8/8 b - - 0 1;go depth 3"), ["h8g8"]);
}

#[test]
fn go_mate_sees_through_zugzwang_and_gives_up_where_there_is_none() {
    // Morphy's problem.
    assert_eq!(best_moves("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1;go mate 2"), ["a1a6"]);
    assert_eq!(best_moves("position startpos;go mate 1").len(), 1);
}

#[test]
fn searchmoves_and_multipv_choose_the_lines() {
    let script = "setoption name multipv value 5;go searchmoves a2a3 h2h4 depth 1";
    let lines = answers(script);
    let mut firsts: Vec<_> = lines.iter().filter_map(|line| line.split(" pv ").nth(1)).collect();
    firsts.sort_unstable();
    assert_eq!(firsts, ["a2a3", "h2h4"]);
}

#[test]
fn castling_is_written_as_the_option_says() {
    let castle = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1;go mate 1 searchmoves e1h1";
    assert_eq!(best_moves(castle), ["e1g1"]);
    assert_eq!(best_moves(&format!("setoption name UCI_Chess960 value true;{castle}")), ["e1h1"]);
}

#[test]
fn the_book_is_used_when_asked_for() {
    let script = "position startpos moves e2e4 d7d5;go depth 1";
    assert!(answers(script)[0].starts_with("info depth 1"));
    let with_book = answers(&format!("setoption name OwnBook value true;{script}"));
    assert_eq!(with_book, ["info string book move", "bestmove e4d5"]);
}

#[test]
fn bad_options_are_named() {
    for (option, cause) in [
        ("Hash value -1", "from 0 to"),
        ("Skill Level value 11", "from 1 to 10"),
        ("Ponder value maybe", "`true` or `false`"),
        ("BookFile value no such.bin", "no such.bin"),
        ("Without value luck", "null-move"),
        ("Contempt value 1", "no option `Contempt`"),
    ] {
        assert!(answers(&format!("setoption name {option}"))[0].contains(cause), "{option}");
    }
}

#[test]
fn go_perft_gives_the_published_count() {
    assert_eq!(answers("go perft 3").last().unwrap(), "Nodes searched: 8902");
}

#[test]
fn an_illegal_move_among_searchmoves_is_passed_over() {
    assert_eq!(best_moves("go depth 2 searchmoves e2e5 a2a3 a2a3"), ["a2a3"]);
    assert_eq!(best_moves(&format!("{BACK_RANK_MATE};go depth 2 searchmoves e2e5")), ["a1a8"]);
}

#[test]
fn analysis_bypasses_the_book() {
    let is_from_book = |script| answers(script).contains(&"info string book move".into());
    assert!(is_from_book("setoption name OwnBook value true;go depth 1"));
    assert!(!is_from_book("setoption name OwnBook value true;go infinite"));
    assert!(!is_from_book(
        "setoption name OwnBook value true;setoption name UCI_AnalyseMode value true;go depth 1"
    ));
}

#[test]
fn a_score_from_an_unfinished_depth_may_be_a_bound() {
    let position = "position fen 2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1";
    let has_bound = |nodes| {
        let said = answers(&format!("{position};go nodes {nodes}"));
        said.iter().any(|line| line.contains(" lowerbound nodes "))
    };
    assert!((500..6000).step_by(100).any(has_bound));
}

#[test]
fn no_estimate_is_a_mate_in_disguise() {
    let searches = [
        "position fen 8/8/8/4k3/8/8/8/RR2K3 w - - 0 1;go nodes 60000",
        "position fen 8/8/8/4k3/8/8/PP6/R3K3 w - - 0 1;go depth 21",
    ];
    for line in searches.into_iter().flat_map(answers) {
        let estimate = line.split_once(" cp ").and_then(|(_, rest)| rest.split(' ').next());
        assert!(estimate.is_none_or(|cp| cp.parse::<i32>().unwrap().abs() < 5000), "{line}");
    }
}

#[test]
fn wins_draws_and_losses_are_shown_when_asked_for_and_add_up() {
    let wdl = |fen: &str| {
        let lines = answers(&format!(
            "setoption name UCI_ShowWDL value true;position fen {fen};go depth 1"
        ));
        let shares = lines[0].split(' ').skip_while(|&word| word != "wdl").skip(1).take(3);
        Vec::from_iter(shares.map(|share| share.parse::<u32>().unwrap()))
    };
    assert_eq!(wdl("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), [1000, 0, 0]);
    let a_rook_down = wdl("r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1");
    assert!(a_rook_down[2] > 800 && a_rook_down.iter().sum::<u32>() == 1000, "{a_rook_down:?}");
    assert!(!answers("go depth 1")[0].contains("wdl"));
}

#[test]
fn a_rating_counts_only_while_the_strength_is_limited() {
    let depths = |limits: bool| {
        let options = format!(
            "setoption name UCI_LimitStrength value {limits};setoption name UCI_Elo value 1000"
        );
        answers(&format!("{options};go depth 8")).len() - 1
    };
    assert!(depths(true) <= 4 && depths(false) == 8);
}

#[test]
fn the_network_can_be_switched_off() {
    let score = |line: &str| line.split(" nodes").next().map(String::from);
    let search = |options: &str| {
        let lines = answers(&format!("{options}position startpos moves e2e4 e7e5 g1f3;go depth 5"));
        Vec::from_iter(lines.iter().map(|line| score(line)))
    };
    let (off, on) = ("setoption name Use NNUE value false;", "setoption name Use NNUE value true;");
    assert_ne!(search(off), search(""));
    assert_eq!(search(&format!("{off}{on}")), search(""));
}
