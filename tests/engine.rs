//! The chess engine's commands.

mod support;

use serde_json::Value;
use support::{assert_refused, json, run, run_with_input, text};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

#[test]
fn uci_answers_a_script_on_a_pipe() {
    let script = format!("uci\nposition fen {BACK_RANK} 0 1\ngo depth 2\n");
    let run = run_with_input(&["uci"], script);
    assert!(run.stdout.contains("\nuciok\n") && run.stdout.ends_with("bestmove a1a8\n"));
    assert_eq!(run.status, 0);
}

#[test]
fn bench_repeats_and_depends_on_the_techniques() {
    let nodes =
        |more: &[&str]| json(&[&["bench", "--depth", "5"], more].concat())["nodes"].as_u64();
    assert_eq!(nodes(&[]), nodes(&["--threads", "3"]));
    assert!(nodes(&["--without", "late-move-reductions,late-move-pruning"]) > nodes(&[]));
    assert_refused(&["bench", "--without", "luck"], "`luck` is not one of the techniques");
}

#[test]
fn eval_credits_a_passed_pawn_to_its_owner_and_adds_up() {
    let shown = json(&["chess", "eval", "--fen", "r3k3/5ppp/1P6/8/8/8/5PPP/1R2K3 b - - 0 1"]);
    let terms = shown["terms"].as_object().unwrap();
    assert_eq!(terms.values().filter_map(Value::as_i64).sum::<i64>(), shown["score"]);
    assert!(
        shown["white"]["passed_pawns"].as_i64() > Some(0) && shown["black"]["passed_pawns"] == 0
    );
    assert!(terms["passed_pawns"].as_i64() < Some(0), "Black is to move");
}

#[test]
fn epd_scores_each_kind_of_demand_and_goes_on_after_a_bad_line() {
    let demands = ["bm Ra8#", "bm Ra7", "am Ra8#", "am Ra7", "dm 1", "bm #1", "bm Qh5", "id \"x\""];
    let suite = demands.map(|demand| format!("{BACK_RANK} {demand};\n")).concat();
    let run = run_with_input(&["chess", "epd", "-", "--depth", "3", "--format", "json"], suite);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let solved: Vec<_> =
        report["positions"].as_array().unwrap().iter().map(|p| &p["solved"]).collect();
    assert_eq!(solved, [true, false, false, true, true, true]);
    assert_eq!((&report["solved"], &report["total"], run.status), (&4.into(), &6.into(), 2));
    assert!(run.stderr.contains("-:7: ") && run.stderr.contains("-:8: no `bm`"), "{}", run.stderr);
}

#[test]
fn epd_refuses_a_mate_in_no_moves() {
    for demand in ["dm 0", "bm #0"] {
        let run = run_with_input(&["chess", "epd", "-"], format!("{BACK_RANK} {demand};"));
        assert!(run.status == 2 && run.stderr.contains("`0` is not a number"), "{}", run.stderr);
    }
}

#[test]
fn epd_scores_another_engine_by_the_same_rules() {
    let engine = format!("'{}' uci", env!("CARGO_BIN_EXE_plyworks"));
    let demands = ["bm Ra8#", "bm Ra7", "am Ra8#", "dm 1", "dm -1"];
    let suite = demands.map(|demand| format!("{BACK_RANK} {demand};\n")).concat();
    let args = ["chess", "epd", "-", "--depth", "3", "--engine", &engine, "--format", "json"];
    let report: Value = serde_json::from_str(&run_with_input(&args, suite).stdout).unwrap();
    let positions = report["positions"].as_array().unwrap();
    let solved: Vec<_> = positions.iter().map(|position| &position["solved"]).collect();
    assert_eq!(solved, [true, false, false, true, false]);
    assert_eq!(positions[0]["depth"], 3);
}

#[test]
#[cfg(unix)]
fn epd_names_the_position_in_which_an_engine_fails_and_goes_on() {
    let engine = "sh -c 'while read word rest; do case \"$word $rest\" in uci\\ ) echo uciok;; \
                  isready*) echo readyok;; *KQkq*) exit 3;; go*) echo bestmove a1a8;; esac; done'";
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let suite = format!("{start} bm e4;\n{BACK_RANK} bm Ra8;");
    let run = run_with_input(&["chess", "epd", "-", "--engine", engine], suite);
    assert!(run.status == 2 && run.stdout.contains("Solved 1 of 2."), "{}", run.stdout);
    assert!(run.stderr.contains(&format!("-:1: in \"{start}")), "{}", run.stderr);
}

#[test]
fn book_lists_moves_and_says_when_it_has_none() {
    assert!(text(&["chess", "book", "--moves", "e4 e5 Nf3 Nc6"]).contains("Bb5"));
    assert_eq!(run(&["chess", "book", "--moves", "h4"]).status, 1);
    assert_refused(&["chess", "book", "Cargo.toml"], "not a Polyglot book");
}

#[test]
fn analyze_ranks_several_lines_and_names_their_moves() {
    let args = ["analyze", "chess", "--fen", BACK_RANK, "--depth", "4", "--lines", "3"];
    let found = json(&args);
    assert_eq!((&found["algorithm"], &found["mate_in_plies"]), (&"engine".into(), &1.into()));
    let lines = found["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &lines[0]["names"][0]), (3, &"Ra8#".into()));
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    assert_refused(&[&args[..], &["--algorithm", "pvs"]].concat(), "only the algorithm engine");
}

#[test]
fn the_engine_does_not_pass_for_an_exact_search() {
    assert_refused(&["solve", "tictactoe", "--algorithm", "engine"], "proves nothing");
    assert_refused(&["trace", "tictactoe", "--algorithm", "engine"], "cannot be traced");
}

#[test]
fn the_engine_never_loses_at_tic_tac_toe() {
    assert_eq!(json(&["match", "tictactoe", "engine:depth=30", "random"])["losses"], 0);
}

#[test]
fn a_seed_repeats_a_match_of_levels_on_any_number_of_threads() {
    let play = |threads| {
        json(&["match", "chess", "level:4", "level:1", "--games", "4", "--threads", threads])
    };
    assert_eq!(play("1"), play("3"));
    assert!(play("2")["wins"].as_u64() > Some(2), "even level 4 may slip once");
    assert_refused(&["match", "chess", "level:11", "random"], "level:1 to level:10");
}

#[test]
fn techniques_shows_that_ordering_by_victims_saves_nodes() {
    let args =
        ["chess", "techniques", "victims", "--bench-depth", "6", "--games", "2", "--nodes", "50"];
    let row = &json(&args)["rows"][0];
    assert!(row["nodes_without"].as_u64() > row["nodes_with"].as_u64());
    assert_eq!(row["games"], 2);
}

#[test]
fn a_match_with_another_program_is_played_from_the_openings_and_written_as_pgn() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (games, us) = (path("games.pgn"), format!("uci:'{}' uci", env!("CARGO_BIN_EXE_plyworks")));
    for (name, opening) in [("book.pgn", "1. f3 e5 2. g4 *"), ("book.epd", BACK_RANK)] {
        let book = path(name);
        std::fs::write(&book, opening).unwrap();
        let terms = ["--games", "2", "--clock", "10m+1s", "--depth", "2", "--openings", &book];
        let result =
            json(&[&["match", "chess", "engine", &us, "--output", &games], &terms[..]].concat());
        // Each side in turn is handed a mate in one.
        assert_eq!((&result["wins"], &result["losses"]), (&1.into(), &1.into()));
        let pgn = std::fs::read_to_string(&games).unwrap();
        assert_eq!(pgn.matches("{checkmate}").count(), 2, "{pgn}");
        assert!(pgn.contains("[White \"engine\"]") && pgn.contains("[TimeControl \"600+1\"]"));
        assert_eq!(run(&["chess", "pgn", &games]).status, 0);
    }
}

#[cfg(unix)]
#[test]
fn an_opponent_that_misbehaves_loses_the_game_and_the_match_goes_on() {
    for (on_go, clock, cause) in [
        ("exit 3", "1m", "ended"),
        ("echo bestmove e2e5", "1m", "`e2e5`, which is illegal"),
        ("echo bestmove", "1m", "illegal"),
        ("true", "1ms", "on its clock"),
    ] {
        let script = format!(
            "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        // On the short clock the other player must never have to move.
        let games = if clock == "1m" { "3" } else { "1" };
        let player = format!("uci:sh -c '{script}'");
        let terms = ["--games", games, "--clock", clock, "--opening-plies", "0"];
        let result = json(&[&["match", "chess", &player, "random"], &terms[..]].concat());
        assert_eq!(result["losses"].to_string(), games, "{on_go}");
        assert!(result["forfeits"][0]["reason"].as_str().unwrap().contains(cause), "{result}");
    }
}

#[test]
fn a_missing_program_is_refused_before_any_game() {
    assert_refused(&["match", "chess", "random", "uci:no-such-program"], "cannot be started");
    assert_refused(&["perft", "debug", "3", "--engine", "/no/such/engine"], "cannot be started");
}

#[test]
fn terms_that_cannot_be_met_are_refused_before_any_game() {
    assert_refused(&["match", "tictactoe", "random", "uci:any"], "plays only chess");
    assert_refused(&["match", "chess", "random", "random", "--clock", "3+x"], "write a clock");
    assert_refused(&["match", "chess", "random", "random", "--openings", "Cargo.toml"], "line 1");
    assert_refused(
        &["match", "tictactoe", "random", "random", "--output", "x.pgn"],
        "end its name in .toml",
    );
}
