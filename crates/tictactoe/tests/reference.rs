//! The functions for the slides, on a real game.

use plyworks_search::record::{self, first_difference};
use plyworks_search::reference::{alpha_beta, depth_limited, minimax, negamax, utility};
use plyworks_search::textbook::{AlphaBeta, Minimax};
use plyworks_search::trace::View;
use plyworks_search::{Game, Notation, Outcomes, Player, Search, SearchError};
use plyworks_tictactoe::{Lines, TicTacToe};

const ALL: f64 = f64::INFINITY;

fn after(moves: &str) -> TicTacToe {
    let mut game = TicTacToe::new();
    for name in moves.split_whitespace() {
        game.play(game.read_move(name).unwrap());
    }
    game
}

#[test]
fn they_visit_the_published_numbers_of_nodes() {
    let (game, utility) = (TicTacToe::new(), &utility(Outcomes));
    let all = record::run(&game, utility, minimax);
    assert_eq!((all.score, all.counts.nodes, all.counts.leaves), (Some(0.0), 549_946, 255_168));
    let pruned = record::run(&game, utility, |game, utility| alpha_beta(game, -ALL, ALL, utility));
    assert_eq!((pruned.counts.nodes, pruned.counts.leaves), (18_297, 7_330));

    let traced = record::trace(&game, utility, minimax);
    assert!(matches!(traced, Err(SearchError::TooLargeToTrace(_))));
}

#[test]
fn they_visit_the_nodes_of_their_twins_in_the_same_order() {
    for game in ["b2 a2", "a1 b1 c3", "a1 b2 c3", "a1 a2 b1 b2 c1"].map(after) {
        let (search, view, outcomes) = (Search::new(game), View::default(), &utility(Outcomes));
        let yours = record::trace(&game, outcomes, minimax).unwrap();
        assert_eq!(first_difference(&yours, &search.trace(&Minimax, view).unwrap()), None);

        let twin = search.trace(&AlphaBeta, view).unwrap();
        let yours = record::trace(&game, outcomes, |game, u| alpha_beta(game, -ALL, ALL, u));
        assert_eq!(first_difference(&yours.unwrap(), &twin), None);
        let yours = record::trace(&game, outcomes, |game, utility| {
            let (value, best_move) = negamax(game, -ALL, ALL, utility);
            (if game.to_move() == Player::First { value } else { -value }, best_move)
        });
        assert_eq!(first_difference(&yours.unwrap(), &twin), None);

        let twin = search.evaluation(Lines::OPEN).depth(3).trace(&Minimax, view).unwrap();
        let yours =
            record::trace(&game, &utility(Lines::OPEN), |game, u| depth_limited(game, 3, u));
        assert_eq!(first_difference(&yours.unwrap(), &twin), None);
    }
}

#[test]
fn a_difference_names_the_moves_that_lead_to_it() {
    let game = after("a3 b3 c3 a2 b2 c2");
    let yours = record::trace(&game, &utility(Outcomes), minimax).unwrap();
    let reference = Search::new(game).trace(&AlphaBeta, View::default()).unwrap();
    assert_eq!(
        first_difference(&yours, &reference).unwrap().to_string(),
        "your search visits the position after b1 c1, which the reference prunes at the position \
         after b1 because 1 ≤ α = 1"
    );
}
