//! The m,n,k rules, against a plain scan of the board and against the code for 3×3.

use std::collections::HashSet;

use fastrand::Rng;
use plyworks_grid::Square;
use plyworks_search::count::census_with_symmetry;
use plyworks_search::{Evaluation, Game, Hints, Keyed, Limits, Outcome, Player, Symmetric};
use plyworks_tictactoe::mnk::{Mnk, OpenLines, Rules, RulesError};
use plyworks_tictactoe::{PositionError, WinsFirst};

const GAMES: [&str; 12] = [
    "1,1,1",
    "4,3,3",
    "5,5,2,exact",
    "7,6,4",
    "7,7,4,exact",
    "9,9,5,exact",
    "15,15,5",
    "32,2,4",
    "2,32,3,exact",
    "32,32,4",
    "32,1,32",
    "3,3,4000000000",
];

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Every position of some random games.
fn positions(rules: Rules, seed: u64) -> Vec<Mnk> {
    let (mut rng, mut positions) = (Rng::with_seed(seed), Vec::new());
    while positions.len() < 60 {
        let mut game = Mnk::new(rules);
        while game.outcome().is_none() {
            game.play(rng.choice(game.moves().collect::<Vec<_>>()).unwrap());
            positions.push(game.clone());
        }
    }
    positions
}

/// Square by square: the windows that hold only what `fits`, and are not too long for `player`.
fn count_windows(game: &Mnk, player: Player, fits: impl Fn(Option<Player>) -> bool) -> usize {
    let (size, k) = (game.rules().size(), i64::from(game.rules().k()));
    let is_window = |start: Square, (right, up): (i64, i64)| {
        let mark = |step: i64| {
            let column = (i64::from(start.column) + right * step).try_into().ok()?;
            let row = (i64::from(start.row) + up * step).try_into().ok()?;
            let square = Square { column, row };
            size.contains(square).then(|| game.mark(square))
        };
        let is_too_long = [-1, k].map(mark).contains(&Some(Some(player)));
        (0..k).all(|step| mark(step).is_some_and(&fits))
            && !(is_too_long && game.rules().is_exact())
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let from = |start| directions.into_iter().filter(|&step| is_window(start, step)).count();
    size.squares().map(from).sum()
}

#[test]
fn three_by_three_has_the_published_counts() {
    let census = census_with_symmetry(&Mnk::new(Rules::TIC_TAC_TOE), &Limits::default()).unwrap();
    assert_eq!((census.tree.nodes, census.positions), (549_946, 5_478));
    assert_eq!(census.positions_up_to_symmetry, Some(765));
}

#[test]
fn a_game_ends_when_a_scan_finds_a_line_or_no_empty_square() {
    for game in GAMES.into_iter().flat_map(|text| positions(rules(text), 1)) {
        let last = !game.to_move();
        let expected = if count_windows(&game, last, |mark| mark == Some(last)) > 0 {
            Some(Outcome::Loss)
        } else {
            (!game.to_string().contains('.')).then_some(Outcome::Draw)
        };
        assert_eq!(game.outcome(), expected, "{} {game}", game.rules());
    }
}

#[test]
fn open_lines_are_those_that_a_scan_finds() {
    for game in GAMES.into_iter().flat_map(|text| positions(rules(text), 2)) {
        let open = |player: Player| count_windows(&game, player, |mark| mark != Some(!player));
        let expected = open(game.to_move()) as i32 - open(!game.to_move()) as i32;
        assert_eq!(OpenLines.estimate(&game), expected, "{} {game}", game.rules());
    }
}

#[test]
fn a_position_reads_back_and_a_move_is_undone() {
    for game in GAMES.into_iter().flat_map(|text| positions(rules(text), 3)) {
        assert_eq!(Mnk::read(game.rules(), &game.to_string(), None).as_ref(), Ok(&game));
        let Some(point) = game.moves().last().filter(|_| game.outcome().is_none()) else {
            continue;
        };
        let mut played = game.clone();
        let undo = played.play(point);
        assert_ne!(played.key(), game.key());
        assert_eq!(WinsFirst.is_noisy(&game, point), played.outcome() == Some(Outcome::Loss));
        assert!(WinsFirst.promise(&game, point) >= 0);
        played.undo(undo);
        assert_eq!(played, game);
    }
}

#[test]
fn moves_come_in_reading_order() {
    let game = Mnk::read(rules("3,2,3"), ".x./o..", None).unwrap();
    let names: Vec<_> = game.moves().map(|point| point.to_string()).collect();
    assert_eq!(names, ["a2", "c2", "b1", "c1"]);
}

#[test]
fn only_a_square_board_has_eight_images() {
    for (text, first_moves) in [("4,4,3", 3), ("4,3,3", 4), ("15,15,5", 36), ("20,19,5", 100)] {
        let start = Mnk::new(rules(text));
        let after = |point| {
            let mut game = start.clone();
            game.play(point);
            game.canonical_key()
        };
        assert_eq!(start.moves().map(after).collect::<HashSet<_>>().len(), first_moves, "{text}");
    }
}

#[test]
fn a_position_that_cannot_arise_is_refused_with_the_cause() {
    let error = |game, text| Mnk::read(rules(game), text, None).err();
    assert!(matches!(error("4,3,3", "xx../..../...."), Some(PositionError::Counts { .. })));
    assert_eq!(error("4,3,3", "xxx./ooo./...."), Some(PositionError::TwoWinners));
    assert_eq!(error("4,3,3", "xxx./oo../o..."), Some(PositionError::PlayedOn('X')));
    assert_eq!(error("5,3,3", "xxx.o/oo.oo/xxx.."), Some(PositionError::NoLastMove('X')));
    assert_eq!(error("6,3,3", "xxxxxx/oo.oo./.....o"), Some(PositionError::NoLastMove('X')));
    assert_eq!(error("6,3,3", "xxxxx./oo.oo./......"), None);
    assert_eq!(error("6,3,3,exact", "xxxxxx/oo.oo./o....o"), None);
    assert_eq!(
        error("4,3,3", "x?../..../...."),
        Some(plyworks_grid::GridError::UnknownMark('?').into())
    );
    assert!(matches!(
        error("4,2,3", "../../../.."),
        Some(PositionError::Rows(plyworks_grid::GridError::Shape(_)))
    ));
}

#[test]
fn rules_beyond_the_limits_are_refused() {
    assert_eq!("3,3,0".parse::<Rules>(), Err(RulesError::NoLength));
    for text in ["0,3,3", "33,3,3", "100000,100000,5", "3,99999999999999999999,3"] {
        assert_eq!(text.parse::<Rules>(), Err(RulesError::Side), "{text}");
    }
    for text in ["", "3,3", "3,3,3,3", "3,3,-1", "exact", "3,3,3,renju"] {
        assert!(matches!(text.parse::<Rules>(), Err(RulesError::NotRules(_))), "{text}");
    }
    assert_eq!(rules("15x15, 5"), Rules::GOMOKU);
}
