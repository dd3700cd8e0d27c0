//! Othello through the registry: what is read, what is refused, and how it is played.

use plyworks_othello::{Othello, definition};
use plyworks_registry::{
    Algorithm, Error, Mode, NamedMove, Position, Registry, Request, Rule, Start,
};
use plyworks_search::{Goal, Outcome, Player, Report, Stop};

/// One of the shortest games: Black turns over every disc.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";
/// After these Black has no move, and White plays e3.
const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn open(name: &str, position: Option<&str>, moves: &str) -> Result<Position, Error> {
    let mut start = Start::default();
    (start.position, start.moves) = (position.map(String::from), moves.into());
    Registry::new().with(definition()).open(name, &start)
}

fn after(moves: &str) -> Position {
    open("othello", None, moves).unwrap()
}

fn refusal(name: &str, position: Option<&str>, moves: &str) -> String {
    open(name, position, moves).unwrap_err().to_string()
}

fn search(game: &Position, method: (Algorithm, &str), request: &Request) -> Report<NamedMove> {
    game.run(method, request, Mode::Run).unwrap().0
}

#[test]
fn a_transcript_is_read_as_people_write_it() {
    for list in
        ["f5d6c3", "F5D6C3", "f5 d6 c3", "1. f5 d6 2. c3", "F5-d6-C3", "f5,d6,c3", "5,6 6,4 3,3"]
    {
        assert_eq!(after(list).played(), ["f5", "d6", "c3"], "{list}");
    }
}

#[test]
fn a_pass_may_be_left_out_and_is_kept_all_the_same() {
    for rest in ["e3", " pass e3", "PAe3", "passe3", " -- e3", " PS E3"] {
        assert_eq!(
            after(&format!("{BEFORE_A_PASS}{rest}")).played()[8..],
            ["pass", "e3"],
            "{rest}"
        );
    }
    let game = after(BEFORE_A_PASS);
    assert_eq!((game.to_move(), game.moves()[0].code.as_str()), (Player::First, "pass"));
}

#[test]
fn a_bad_move_is_refused_with_its_cause() {
    for (list, cause) in [
        ("f5f5", "move 2: f5 is taken"),
        ("f4", "move 1: f4 turns no disc over: Black can play d3 c4 f5 e6"),
        ("f5 pass", "only a player with no move may pass"),
        ("i9", "not on a 8x8 board"),
        (&format!("{WIPEOUT}a1"), "after the end"),
    ] {
        assert!(refusal("othello", None, list).contains(cause), "{list}");
    }
    assert!(refusal("othello:5x5", None, "").contains("each side is 4, 6 or 8"));
    assert!(refusal("othello:10", None, "").contains("each side is 4, 6 or 8"));
}

#[test]
fn a_position_is_read_in_each_usual_form() {
    let expected = open("othello:4x4", None, "a2").unwrap().position_text();
    assert_eq!(expected, "..../xxx./.xo./.... o");
    for text in [
        "----XXX--XO----- O; A1:+10; C1:+8;",
        "----XXX--XO----- O",
        "----***--*O----- O",
        "..../bbb./.bw./.... w",
        ". . . .\nX X X .\n. X O .\n. . . .\nWhite",
    ] {
        assert_eq!(
            open("othello:4x4", Some(text), "").unwrap().position_text(),
            expected,
            "{text}"
        );
    }
    let drawing = after(WIPEOUT).board().unwrap().text(Default::default());
    let read = open("othello", Some(&format!("{drawing}\nO")), "").unwrap();
    assert_eq!(read.position_text(), after(WIPEOUT).position_text());
}

#[test]
fn the_side_to_move_is_never_guessed() {
    for text in ["..../xxx./.xo./....", ". . . .\nX X X .\n. X O .\n. . . O"] {
        assert!(refusal("othello:4x4", Some(text), "").contains("whose turn"), "{text}");
    }
    let read = |text| Othello::read_position("4x4".parse().unwrap(), text, Some(Player::First));
    assert!(read("..../xxx./.xo./....").is_ok() && read("..../xxx./.xo./.... o").is_err());
}

#[test]
fn the_empty_squares_go_to_the_winner() {
    let game = after(WIPEOUT);
    assert_eq!(game.outcome(), Some(Outcome::Loss));
    let words = game.view().explain(Rule::Board).unwrap();
    assert!(words.starts_with("13 discs to 0") && words.ends_with("the margin is 64"), "{words}");
}

#[test]
fn the_small_board_has_its_published_value_under_each_goal() {
    let (game, mut request) = (open("othello:4x4", None, "").unwrap(), Request::default());
    for (goal, margin) in [(Goal::Margin, Some(-10)), (Goal::Outcome, None), (Goal::Fastest, None)]
    {
        request.goal = Some(goal);
        let report = search(&game, (Algorithm::Solver, "outcome"), &request);
        assert_eq!((report.outcome, report.margin), (Some(Outcome::Loss), margin));
    }
}

#[test]
fn the_engine_hands_over_only_where_a_proof_is_within_its_limits() {
    let (game, mut request) = (open("othello:4x4", None, "").unwrap(), Request::default());
    for (nodes, margin) in [(20_000, Some(-10)), (300, None)] {
        request.limits.nodes = Some(nodes);
        let report = search(&game, (Algorithm::Engine, "patterns"), &request);
        assert_eq!(report.margin, margin);
        assert!(report.best_move().is_some() && report.counts.nodes <= nodes);
    }
}

#[test]
fn a_limit_on_nodes_also_ends_the_searches_that_sort_the_moves() {
    let mut request = Request::default();
    (request.goal, request.limits.nodes) = (Some(Goal::Margin), Some(2000));
    let report = search(&after(""), (Algorithm::Solver, "outcome"), &request);
    assert_eq!((report.stop, report.counts.leaves), (Some(Stop::Nodes), 0));
}

#[test]
fn each_evaluation_beats_the_next_simpler_one() {
    let mut request = Request::default();
    request.limits.depth = Some(2);
    for (name, sides) in [
        ("othello", ["squares", "discs"]),
        ("othello", ["mobility", "squares"]),
        ("othello", ["patterns", "mobility"]),
        ("othello:6x6", ["patterns", "mobility"]),
    ] {
        let (start, mut lead) = (open(name, None, "").unwrap(), 0);
        for round in 0..30 {
            let (mut game, mut random) = (start.clone(), fastrand::Rng::with_seed(round / 2));
            let side = |game: &Position| (game.to_move().index() + round as usize) % 2;
            while game.outcome().is_none() {
                let mv = match game.played().len() {
                    ..4 => random.choice(game.moves()).unwrap(),
                    _ => search(&game, (Algorithm::AlphaBeta, sides[side(&game)]), &request)
                        .line
                        .remove(0),
                };
                game.play_code(&mv.code).unwrap();
            }
            lead += game.outcome().unwrap() as i32 * [1, -1][side(&game)];
        }
        assert!(lead >= 6, "{sides:?} at {name}: {lead}");
    }
}
