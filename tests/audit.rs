//! `plyworks audit`, and the player `greedy`.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, json, json_with_status, text};

fn tally(side: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|field| side[field].as_u64().unwrap())
}

/// The counts are those of a separate program that follows the rule square by square.
#[test]
fn greedy_loses_12_of_489_games_moving_second() {
    for hash in ["0", "16"] {
        let audit = json(&["audit", "tictactoe", "greedy", "--hash", hash]);
        assert_eq!(tally(&audit["first"]), [81, 13, 0]);
        assert_eq!(tally(&audit["second"]), [348, 129, 12]);
        let lost = audit["second"]["lost_games"].as_array().unwrap();
        assert_eq!(lost.len(), 12);
        assert!(lost.contains(&json!(["a3", "b2", "c1", "c3", "a1", "a2", "b1"])));
    }
}

#[test]
fn a_short_list_leaves_the_counts_whole() {
    let shown = text(&["audit", "tictactoe", "greedy", "--list", "2"]);
    assert!(shown.contains("and 10 more") && shown.contains("489"), "{shown}");
}

#[test]
fn a_perfect_player_never_loses() {
    assert!(text(&["audit", "tictactoe", "alphabeta"]).contains("alphabeta never loses"));
}

#[test]
fn greedy_wins_rather_than_blocks_and_blocks_rather_than_builds() {
    let choice =
        |position| json(&["analyze", "tictactoe", "--algorithm", "greedy", "--position", position]);
    assert_eq!(choice("oo./.../xx.")["best_move"], "c1");
    assert_eq!(choice("x.x/.../..o")["best_move"], "b3");
}

#[test]
fn games_are_broken_off_at_the_depth() {
    let audit = json(&["audit", "chess", "greedy", "--depth", "2"]);
    assert_eq!([&audit["first"]["unfinished"], &audit["second"]["unfinished"]], [20, 20]);
}

#[test]
fn a_limit_ends_the_audit_even_while_the_player_thinks() {
    let audit = json_with_status(&["audit", "chess", "minimax:depth=30", "--time", "50ms"], 3);
    assert_eq!(audit["first"]["stopped"], "time");
    let audit = json_with_status(&["audit", "tictactoe", "greedy", "--nodes", "40"], 3);
    assert_eq!(audit["second"]["stopped"], "nodes");
}

#[test]
fn what_cannot_be_audited_is_refused() {
    assert_refused(&["audit", "chess", "greedy"], "too many games");
    assert_refused(&["audit", "knight:5x5", "greedy"], "one player");
    assert_refused(&["audit", "tictactoe", "human"], "a person");
    assert_refused(&["audit", "tictactoe", "greedy", "--position", "xxx/oo./..."], "is over");
}
