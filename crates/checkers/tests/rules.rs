//! The rules and the solver, beside published counts and a plain second implementation.

mod plain;

use fastrand::Rng;
use plain::Plain;
use plyworks_checkers::{Checkers, Heuristic, Tactics, solver};
use plyworks_search::engine::{Engine, Guide, Request};
use plyworks_search::{
    Evaluation, Game, Goal, Hints, Limits, Notation, Outcome, Player, check, count,
};

fn after(fen: &str, moves: &str) -> Checkers {
    let mut game: Checkers = fen.parse().unwrap();
    for text in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "before {text}");
        game.play(game.read_move(text).unwrap());
    }
    game
}

fn names(game: &Checkers) -> Vec<String> {
    let mut names = Vec::from_iter(game.moves().map(|mv| game.move_name(mv)));
    names.sort();
    names
}

/// What stands on each square: up to `most` pieces a side, of which half are kings.
fn random_squares(rng: &mut Rng, most: usize) -> String {
    let mut squares = ['.'; 32];
    for side in ['b', 'w'].repeat(most) {
        let at = rng.usize(..32);
        let is_king = rng.bool() || if side == 'b' { at >= 28 } else { at < 4 };
        if squares[at] == '.' {
            squares[at] = if is_king { side.to_ascii_uppercase() } else { side };
        }
    }
    String::from_iter(squares)
}

#[test]
fn perft_gives_the_published_counts() {
    let counts = [7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931];
    for (depth, paths) in (1..).zip(counts) {
        assert_eq!(count::perft(&Checkers::default(), depth, &Limits::default()), Ok(paths));
    }
}

#[test]
fn random_games_follow_the_plain_rules() {
    let mut rng = Rng::with_seed(1);
    for round in 0..200 {
        let mut plain = if round < 30 {
            Plain::start()
        } else {
            Plain::new(&random_squares(&mut rng, 12), 'w')
        };
        let mut game: Checkers = plain.fen().parse().unwrap();
        while game.outcome().is_none() {
            let mut moves = plain.moves();
            moves.sort_by(|a, b| a.0.cmp(&b.0));
            assert_eq!(names(&game), Vec::from_iter(moves.iter().map(|mv| mv.0.clone())), "{game}");
            assert_eq!(game.moves().count(), moves.len());
            let (name, next) = rng.choice(moves).unwrap();
            game.play(game.read_move(&name).unwrap());
            plain = next;
            assert_eq!(game.to_string(), plain.fen());
        }
        assert_eq!(game.outcome() == Some(Outcome::Loss), plain.moves().is_empty());
    }
}

#[test]
fn the_traits_keep_their_promises() {
    assert_eq!(check::rules(&Checkers::default(), 10, 0, &Limits::default()).slip, None);
}

#[test]
fn the_engine_is_given_every_move_once_and_finds_each_again() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let game = after(
            &Plain::new(&random_squares(&mut rng, 5), rng.choice(['b', 'w']).unwrap()).fen(),
            "",
        );
        let (mut noisy, mut quiet) = (Vec::new(), Vec::new());
        Tactics.noisy_moves(&game, |mv| noisy.push(mv));
        Tactics.quiet_moves(&game, |mv| quiet.push(mv));
        assert_eq!((noisy, quiet), game.moves().partition(|&mv| Tactics.is_noisy(&game, mv)));
        for packed in game.moves().map(|mv| Tactics.pack(mv)) {
            assert_eq!(Tactics.unpack(&game, packed).map(|mv| Tactics.pack(mv)), Some(packed));
        }
    }
}

#[test]
fn an_evaluation_is_the_same_for_either_colour() {
    let mut rng = Rng::with_seed(3);
    let swapped = |piece: char| "wWbB.".chars().nth("bBwW.".find(piece).unwrap()).unwrap();
    for _ in 0..200 {
        let squares = random_squares(&mut rng, 8);
        let mirror = String::from_iter(squares.chars().rev().map(swapped));
        let [game, mirror] =
            [Plain::new(&squares, 'b'), Plain::new(&mirror, 'w')].map(|it| after(&it.fen(), ""));
        for mut heuristic in [Heuristic::Material, Heuristic::Advancement, Heuristic::Full] {
            assert_eq!(heuristic.estimate(&game), heuristic.estimate(&mirror), "{game}");
        }
    }
    assert_eq!(Heuristic::Material.estimate(&after("W:WK1,30:B9", "")), 150);
}

#[test]
fn a_king_may_capture_in_a_circle_either_way() {
    let game = after("B:W14,15,22,23:BK10", "");
    assert_eq!(names(&game), ["10x17x26x19x10", "10x19x26x17x10"]);
    assert_eq!(after("B:W14,15,22,23:BK10", "10x17x26x10").to_string(), "W:W:BK10");
}

#[test]
fn being_crowned_ends_a_capture() {
    assert_eq!(names(&after("B:W26,27:B22", "")), ["22x31"]);
    assert_eq!(names(&after("B:W26,27:BK22", "")), ["22x31x24"]);
}

#[test]
fn the_third_time_of_a_position_is_a_draw() {
    let game = after("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-6 32-27 6-1 27-32");
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

/// So many plies by kings that capture nothing and repeat nothing.
fn wander(game: &mut Checkers, plies: u32, rng: &mut Rng) {
    let mut seen = vec![game.to_string()];
    for _ in 0..plies {
        let next = |mv| {
            let mut next = game.clone();
            next.play(mv);
            let is_quiet =
                next.moves().all(|reply| !reply.is_capture()) && next.to_string().contains(",K");
            (is_quiet && !seen.contains(&next.to_string())).then_some(next)
        };
        assert_eq!(game.outcome(), None);
        *game = rng.choice(Vec::from_iter(game.moves().filter_map(next))).unwrap();
        seen.push(game.to_string());
    }
}

#[test]
fn forty_moves_each_by_kings_are_a_draw_and_the_solver_knows() {
    let (mut game, mut rng) = (after("B:WK32:BK1,K2", ""), Rng::with_seed(1));
    let solve =
        |game: &Checkers| solver(16 << 20).solve(game, Goal::Outcome, &Limits::default()).outcome;
    wander(&mut game, 78, &mut rng);
    assert_eq!(solve(&game), Some(Outcome::Draw));
    assert_eq!(solve(&after(&game.to_string(), "")), Some(Outcome::Win), "two kings beat one");
    wander(&mut game, 2, &mut rng);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

/// A table that mixed scores from early and late in the forty moves let some of these slip.
#[test]
fn the_engine_wins_with_two_kings_against_one() {
    let mut limits = Limits::default();
    limits.nodes = Some(5000);
    let request = Request::from(limits);
    for fen in ["B:WK32:BK1,K2", "B:WK23:BK1,K2", "W:WK28:BK3,K4", "B:WK1:BK29,K30"] {
        let (mut game, mut engine) =
            (after(fen, ""), Engine::new(Heuristic::Full, Tactics, 1 << 20));
        while game.outcome().is_none() {
            game.play(engine.search(&game, &request, |_| ()).best_line()[0]);
        }
        assert_eq!(
            (game.to_move(), game.outcome()),
            (Player::Second, Some(Outcome::Loss)),
            "{fen}"
        );
    }
}

/// Whether `attacker` can force a win within so many plies, by the game's own rules and history.
fn wins(game: &mut Checkers, attacker: Player, plies: u32) -> bool {
    let is_attacking = game.to_move() == attacker;
    if game.outcome().is_some() || plies == 0 {
        return !is_attacking && game.outcome() == Some(Outcome::Loss);
    }
    let mut moves = game.moves();
    let is_won = |mv| {
        let undo = game.play(mv);
        let is_won = wins(game, attacker, plies - 1);
        game.undo(undo);
        is_won
    };
    if is_attacking { moves.any(is_won) } else { moves.all(is_won) }
}

#[test]
fn shortest_wins_are_those_of_a_plain_search() {
    let (mut rng, mut solver, mut found) = (Rng::with_seed(4), solver(1 << 20), 0);
    let mut shortest = |mut game: Checkers| {
        let attacker = Player::First;
        let expected = (1..=5).find(|&plies| wins(&mut game, attacker, plies));
        assert_eq!(
            solver.shortest_win(&game, attacker, 5, &Limits::default()).plies,
            Ok(expected),
            "{game}"
        );
        expected
    };
    for _ in 0..300 {
        let game = after(&Plain::new(&random_squares(&mut rng, 2), 'b').fen(), "");
        found += u32::from(shortest(game).is_some());
    }
    assert!(found > 20);

    // The king is trapped wherever it goes, unless 8-4 repeats a position for the third time.
    assert_eq!(shortest(after("W:WK8:BK15", "")), Some(4));
    assert_eq!(shortest(after("B:WK4:BK15", "15-18 4-8 18-15")), Some(4));
    assert_eq!(shortest(after("B:WK4:BK15", "15-18 4-8 18-15 8-4 15-19 4-8 19-15")), None);
}
