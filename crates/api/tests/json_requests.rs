//! A request as a JSON object is the same request as flags.

use plyworks_api::game::{matches, solve, trace};
use plyworks_api::{Context, flags};
use serde_json::{Value, json};

fn read<R: clap::Args>(request: Value) -> anyhow::Result<R> {
    flags::from_json(request.as_object().unwrap(), &plyworks_lab::games())
}

fn in_context<T: serde::Serialize>(call: impl FnOnce(&Context) -> anyhow::Result<T>) -> Value {
    let games = plyworks_lab::games();
    serde_json::to_value(call(&Context::new(&games, &|_| ())).unwrap()).unwrap()
}

#[test]
fn keys_are_flags_switches_and_the_games_own_options() {
    let request =
        json!({"game": "nim:3,4,5", "all_moves": true, "to_move": "second", "depth": null});
    let answer = in_context(|context| read::<solve::Request>(request)?.answer(context));
    assert_eq!(
        (&answer["best_move"], answer["all_moves"].as_array().unwrap().len()),
        (&json!("1:2"), 12)
    );

    let request = json!({"game": "tree", "branching": [3, 3], "leaves": "3 12 8 2 4 6 14 5 2"});
    let answer = in_context(|context| read::<trace::Request>(request)?.answer(context));
    assert_eq!((&answer["score"], &answer["pruned_leaves"]), (&json!(3), &json!([5, 6])));
}

#[test]
fn a_slip_gets_the_command_lines_message() {
    let message = |request| read::<matches::Request>(request).err().unwrap().to_string();
    assert!(message(json!({"game": "chess", "gmaes": 2})).contains("did you mean `games`"));
    assert!(
        message(json!({"game": "chess", "player": "a", "opponent": "b", "time": 5}))
            .contains("such as 500ms")
    );
    assert!(message(json!({"game": "chess", "output": "x.pgn"})).contains("no key `output`"));
}
