//! The verbs behind the browser's Play, Explore and Learn, which keep no state.

use plyworks_api::{Context, call};
use serde_json::{Value, json};

fn try_ask(verb: &str, request: Value) -> Result<Value, String> {
    let games = plyworks_lab::games().sealed();
    let reply =
        call(verb, request.as_object().unwrap(), &Context::new(&games, &|_| ()), &mut |_| ());
    reply.map(|reply| serde_json::from_str(&reply.json).unwrap()).map_err(|error| error.to_string())
}

fn ask(verb: &str, request: Value) -> Value {
    try_ask(verb, request.clone()).unwrap_or_else(|error| panic!("{request}: {error}"))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// A new game between people, of each kind that has a start of its own.
fn new_games() -> Vec<Value> {
    let start = |game: &Value| {
        let second = (items(&game["players"]).len() == 2).then_some("human");
        try_ask("play", json!({"game": game["name"], "second": second})).ok()
    };
    let games = Vec::from_iter(items(&ask("list", json!({}))["games"]).iter().filter_map(start));
    assert!(games.len() >= 8);
    games
}

#[test]
fn in_every_game_the_squares_of_a_move_spell_that_move() {
    let mut rng = fastrand::Rng::with_seed(18);
    for mut state in new_games() {
        for _ in 0..12 {
            let moves = items(&state["view"]["moves"]);
            let Some(mv) = rng.choice(moves) else { break };
            let squares = Vec::from_iter(items(&mv["steps"]).iter().map(|step| &step[0]));
            let is_only = moves.iter().filter(|other| other["steps"] == mv["steps"]).count() == 1;
            let request = match is_only && !squares.is_empty() {
                true => json!({"text": state["saved"], "squares": squares}),
                false => json!({"text": state["saved"], "code": mv["code"]}),
            };
            let next = ask("play", request);
            assert_eq!(items(&next["history"]).last(), Some(&mv["code"]), "{}", state["start"]);
            state = next;
        }
    }
}

#[test]
fn a_board_that_is_set_up_by_hand_reads_back_as_it_stands() {
    let figures = |answer: &Value| {
        Vec::from_iter(
            items(&answer["view"]["board"]["cells"]).iter().map(|it| it["figure"].clone()),
        )
    };
    let editable = new_games().into_iter().filter(|it| items(&it["can"]).contains(&json!("edit")));
    let names = editable.map(|state| {
        let game = &state["start"]["game"];
        let is_puzzle = items(&state["sides"]).len() == 1;
        let first = &state["view"]["moves"][0]["code"];
        let shown = ask("board", json!({"game": game, "moves": (!is_puzzle).then_some(first)}));
        let placed = shown["placed"].as_object().unwrap().iter();
        let placed = itertools::join(placed.map(|(at, piece)| format!("{at}={piece}")), " ");
        let side = &shown["view"]["to_move"];
        let made = ask("board", json!({"game": game, "placed": placed, "side": side}));
        assert_eq!(made["fault"], Value::Null, "{game}");
        let again = ask("board", made["start"].clone());
        assert_eq!((figures(&again), &again["view"]["to_move"]), (figures(&shown), side), "{game}");
        game.clone()
    });
    let names = Vec::from_iter(names);
    for name in ["tictactoe", "connect4", "chess", "nim", "knight"] {
        assert!(names.contains(&json!(name)), "{name}");
    }
}

#[test]
fn the_flags_of_a_start_give_the_same_position_under_any_seed() {
    for state in new_games() {
        let mut request = state["start"].clone();
        request["seed"] = 7.into();
        assert_eq!(ask("board", request)["view"]["text"], state["view"]["text"]);
    }
}

#[test]
fn time_spent_in_the_browser_is_charged_but_a_fallen_flag_is_not() {
    let begun = ask("play", json!({"game": "tictactoe", "second": "human", "clock": "10+0"}));
    let step = |state: &Value, key: &str, value: &str, spent: &str| {
        ask("play", json!({"text": state["saved"], key: value, "spent": spent}))
    };
    let left = |state: &Value, side: usize| state["sides"][side]["seconds"].as_f64().unwrap();
    let moved = step(&begun, "move", "b2", "4m");
    assert!((300.0..=360.0).contains(&left(&moved, 0)));
    let late = step(&moved, "move", "a1", "11m");
    assert_eq!((&late["result"], &late["rule"]), (&json!("first"), &json!("time")));
    assert_eq!(late["history"], json!(["b2"]));
    assert!(left(&step(&late, "action", "undo", "0s"), 1) > 540.0);
}

#[test]
fn a_loaded_game_seats_no_program_and_a_new_one_is_refused() {
    let text = "format = 1\ngame = \"tictactoe\"\nfirst = \"program:no-such\"\nsecond = \"human\"";
    let loaded = ask("play", json!({"text": text, "action": "think"}));
    assert_eq!(items(&loaded["history"]).len(), 1);
    assert!(!loaded["saved"].as_str().unwrap().contains("program:"));
    let refused = try_ask("play", json!({"game": "tictactoe", "first": "program:no-such"}));
    assert!(refused.unwrap_err().contains("start a program"));
}

#[test]
fn exploring_nim_finds_the_moves_that_bouton_gives() {
    let found = ask("explore", json!({"game": "nim:1,3,5", "time": "50s", "hash": 3}));
    assert_eq!((&found["is_exact"], items(&found["moves"]).len()), (&json!(true), 9));
    // 1 xor 3 is 2, so only taking three from the five leaves a sum of nothing.
    for (rank, value) in items(&found["moves"]).iter().enumerate() {
        let (wins, outcome) = (value["line"][0] == "3:3", &value["outcome"]);
        assert_eq!((rank == 0, outcome), (wins, &json!(if wins { "win" } else { "loss" })));
    }
}

#[test]
fn exploring_a_graph_prefers_the_cheap_way_to_the_short_one() {
    let edges = "A - B 2\nB - C 3\nA - C 9";
    let request =
        json!({"game": "graph", "position": edges, "from": "A", "to": "C", "time": "50s"});
    let found = ask("explore", request);
    let labels = Vec::from_iter(items(&found["moves"]).iter().map(|value| &value["label"]));
    assert_eq!(labels, ["✓5", "✓9"]);
}

#[test]
fn an_exercise_goes_on_from_its_bookmark_until_the_hints_have_solved_it() {
    let mut page = ask("learn", json!({"lesson": "rook", "exercise": 2}));
    let mut line = "hint".to_owned();
    for _ in 0..12 {
        let mut request = page["bookmark"].clone();
        (request["line"], request["progress"]) = (line.into(), page["progress"].clone());
        page = ask("learn", request);
        let reply = page["reply"][0]["text"].as_str().filter(|it| it.contains("this happens"));
        line = reply.and_then(|it| it.split('`').nth(1)).unwrap_or("hint").into();
    }
    assert_eq!(page["solved"], json!([false, true, false, false]));
    let misfit = try_ask("learn", json!({"lesson": "rook", "exercise": 2, "moves": "a1a8"}));
    assert!(misfit.unwrap_err().contains("cannot be played"));
}
