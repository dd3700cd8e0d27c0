//! Commands by name, with JSON in and out.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use plyworks_api::{Context, Interrupted, Reply, Status, call};
use plyworks_search::Watch;
use serde_json::{Value, json};

fn reply(verb: &str, request: Value) -> anyhow::Result<Reply> {
    let games = plyworks_lab::games();
    call(verb, request.as_object().unwrap(), &Context::new(&games, &|_| ()), &mut |_| ())
}

fn ask(verb: &str, request: Value) -> Value {
    serde_json::from_str(&reply(verb, request).unwrap().json).unwrap()
}

#[test]
fn verbs_give_the_published_counts() {
    assert_eq!(ask("census", json!({"game": "tictactoe", "depth": 2}))["nodes"], 1 + 9 + 72);
    assert_eq!(ask("perft", json!({"depths": 3, "hash": 1}))["nodes"], 8902);
    assert_eq!(ask("tour/list", json!({"size": "3x4"})).as_array().unwrap().len(), 16);
    let games = ask("chess/pgn", json!({"text": "1. e4 e5 *\n\n1. f3 e5 2. g4 Qh4# 0-1"}));
    assert_eq!([&games[0]["plies"], &games[1]["plies"]], [2, 4]);
}

#[test]
fn a_picture_comes_beside_the_answer() {
    let traced = ask("trace", json!({"game": "tree", "position": "[[3,12],[2,4]]", "draw": "svg"}));
    assert_eq!(traced["score"], 3);
    assert!(traced["picture"].as_str().unwrap().contains("<svg"));
    let request = json!({"text": "1. f3 e5 2. g4 Qh4#", "game": 1, "nodes": 2000, "draw": "svg"});
    let reviewed = ask("chess/review", request);
    assert_eq!(reviewed["items"][0]["moves"][2]["mate"], -1);
    assert!(reviewed["picture"].as_str().unwrap().contains("<svg"));
    assert_eq!(ask("tour", json!({"size": 4, "draw": "svg"}))["picture"], Value::Null);
    assert_eq!(reply("tour", json!({"size": 4})).unwrap().status, Status::No);
}

#[test]
fn slips_are_named() {
    let error = |verb, request| reply(verb, request).err().unwrap().to_string();
    assert!(error("slove", json!({})).contains("did you mean `solve`"));
    assert!(error("list", json!({"draw": "svg"})).contains("no picture"));
    assert!(error("tour/verify", json!({})).contains("`text`"));
}

#[test]
fn long_preparations_poll_the_watch() {
    let games = plyworks_lab::games();
    for (verb, request) in [
        ("exercise", json!({"students": 1000})),
        ("exercise", json!({"puzzle": "graph", "students": 1000})),
        ("tour/compare", json!({"sizes": "5..1000"})),
    ] {
        // The first poll lets the work begin, and the second stops it.
        let (polls, mut context) = (AtomicU32::new(0), Context::new(&games, &|_| ()));
        context.watch = Watch::until(move || polls.fetch_add(1, Relaxed) > 0);
        match call(verb, request.as_object().unwrap(), &context, &mut |_| ()) {
            Ok(reply) => assert_eq!(reply.status, Status::Interrupted, "{request}"),
            Err(error) => assert!(error.is::<Interrupted>(), "{request}: {error}"),
        }
    }
}
