//! Problems of every genre, against a search that plays out every line.

use plyworks_chess::notation::uci;
use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_chess_engine::{Genre, MateSearch, Solution, Stipulation, Wanted, solver};
use plyworks_search::{Game, Limits, Player};

fn solve(stipulation: &str, position: Position, first_key: bool) -> Solution {
    let Stipulation { genre, moves } = stipulation.parse().unwrap();
    let mut limits = Limits::default();
    (limits.memory, limits.nodes) = (32 << 20, Some(2_000_000));
    let mut search = MateSearch::of_genre(genre, &Chess::new(position), limits, 1);
    search.solve(Wanted { moves, tree: 3, first_key, tries: true }, &mut |_| {})
}

/// Whether `victim` is mated within so many plies, if the `attackers` play for that.
fn is_mated(position: &Position, victim: Color, attackers: &[Color], plies: u32) -> bool {
    let moves = position.legal_moves();
    if moves.is_empty() || plies == 0 {
        return position.is_checkmate() && position.turn() == victim;
    }
    let mates = |&mv: &Move| is_mated(&position.after(mv), victim, attackers, plies - 1);
    match attackers.contains(&position.turn()) {
        true => moves.iter().any(mates),
        false => moves.iter().all(mates),
    }
}

#[test]
fn keys_tries_and_lines_are_those_of_a_plain_search() {
    let mut found = [0; 3];
    for (stipulation, plies, fen) in [
        ("2", 3, "kbK5/pp6/1P6/8/8/8/8/R7 w"),
        ("2", 3, "7k/8/5K2/8/8/8/8/R7 w"),
        ("3", 5, "7k/8/8/5K2/8/8/8/R7 w"),
        ("2", 3, "k7/8/2K5/8/8/8/7p/2Q5 w"),
        ("h#2", 4, "1R5n/7p/8/8/7K/8/5k2/8 b"),
        ("h#2", 4, "8/8/8/8/8/2N2R2/1K6/3rk3 b"),
        ("H#1.5", 3, "1R5n/7p/8/8/7K/8/8/6k1 w"),
        ("s#1", 2, "8/8/8/8/1Q6/K3p3/4R3/kq2B3 w"),
        ("s#1", 2, "8/8/8/1K2k3/Q7/q7/1R6/r7 w"),
        ("s#2", 4, "8/8/8/8/2RQ4/k2Bp3/q7/2K5 w"),
        ("s2", 4, "8/8/8/8/4p3/1KQR4/8/1k1r4 w"),
    ] {
        let position: Position = fen.parse().unwrap();
        let (side, genre) = (position.turn(), stipulation.parse::<Stipulation>().unwrap().genre);
        let victim = if plies % 2 == 0 { side } else { !side };
        let is_helped = matches!(genre, Genre::Helpmate | Genre::HalfHelpmate);
        let attackers = if is_helped { vec![side, !side] } else { vec![side] };
        let solution = solve(stipulation, position, false);
        assert_eq!(solution.stop, None, "{fen}");

        for mv in position.legal_moves() {
            let (next, name) = (position.after(mv), uci(&position, mv));
            let is_key = is_mated(&next, victim, &attackers, plies - 1);
            assert_eq!(solution.keys.iter().any(|key| key.mv == mv), is_key, "{fen} {name}");
            let escapes = |&mv: &Move| !is_mated(&next.after(mv), victim, &attackers, plies - 2);
            let refutations = Vec::from_iter(next.legal_moves().into_iter().filter(escapes));
            let is_try = !is_helped && refutations.len() == 1 && next.legal_moves().len() > 1;
            let listed = solution.tries.iter().flatten().find(|it| it.mv == mv);
            assert_eq!(
                listed.map(|it| it.refutation),
                is_try.then(|| refutations[0]),
                "{fen} {name}"
            );
            (found[0], found[1]) = (found[0] + u32::from(is_key), found[1] + u32::from(is_try));
        }
        for line in &solution.lines {
            let end = line.iter().fold(position, |now, &mv| now.after(mv));
            assert!(end.is_checkmate() && end.turn() == victim && line.len() as u32 <= plies);
            found[2] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 2), "{found:?}");
}

#[test]
fn a_key_threatens_or_waits() {
    let threats = |fen: &str| solve("2", fen.parse().unwrap(), false).threats;
    assert_eq!(threats("kbK5/pp6/1P6/8/8/8/8/R7 w"), Some(Vec::new()));
    // The king takes the opposition, and the rook threatens to mate on the last rank.
    let threat = threats("7k/8/5K2/8/8/8/8/1R6 w").unwrap();
    assert!(matches!(threat[..], [one] if one.moves == 1 && one.mv.from().to_string() == "b1"));
}

#[test]
fn a_long_mate_gets_its_key_long_before_the_others_are_ruled_out() {
    let position = "1rr3k1/4ppb1/2q1bnp1/1p2B1Q1/6P1/2p2P2/2P1B2R/2K4R w".parse().unwrap();
    let solution = solve("7", position, true);
    assert!(matches!(solution.keys[..], [key] if key.moves == 7) && !solution.is_shortest);
}

#[test]
fn advice_speeds_a_proof_up_but_cannot_make_it_wrong() {
    let game = Chess::new("8/8/8/8/3K4/8/1k6/7R w".parse().unwrap());
    let limits = Limits::default();
    let mut plain = solver(32 << 20);
    let plies = plain.shortest_win(&game, Player::First, 21, &limits).plies.unwrap().unwrap();
    let mut best = |game: &Chess, within: u32| {
        game.moves().into_iter().find(|&mv| {
            let next = Chess::new(game.position().after(mv));
            plain.wins(&next, Player::First, within - 1, &limits).plies.unwrap().is_some()
        })
    };
    let prove = |within, adviser: &mut dyn FnMut(&Chess, u32) -> Option<Move>| {
        solver(32 << 20).prove(&game, Player::First, within, &limits, adviser).plies
    };
    let mut first_move = |game: &Chess, _| game.moves().first().copied();
    assert_eq!(prove(plies, &mut best), Ok(Some(plies)));
    assert_eq!(prove(plies, &mut first_move), Ok(None));
    assert_eq!(prove(plies - 2, &mut |game, within| best(game, within + 2)), Ok(None));
}

#[test]
fn a_stipulation_that_is_none_is_refused() {
    for text in
        ["", "0", "201", "x#2", "s#1.5", "2.5", "h#", "h#-1", "h#4294967295.5", "h#2 1", "2#3"]
    {
        assert!(text.parse::<Stipulation>().is_err(), "{text}");
    }
}
