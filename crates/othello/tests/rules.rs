//! The rules and the solver, against published counts and against a slow, plain Othello.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use plyworks_othello::{Othello, solver};
use plyworks_search::{Game, Limits, Notation, Scored, Symmetric, count};

const SIZES: [(i32, i32); 6] = [(8, 8), (6, 6), (4, 4), (4, 8), (8, 6), (6, 4)];

/// Each square's letter by its column and its row from the top, and the letter of the mover.
#[derive(Clone)]
struct Plain {
    squares: BTreeMap<(i32, i32), char>,
    mover: char,
}

impl Plain {
    fn new((width, height): (i32, i32)) -> Self {
        let mut squares = BTreeMap::from_iter(iproduct!(0..width, 0..height).map(|at| (at, '.')));
        for (right, down, disc) in [(0, 0, 'o'), (1, 0, 'x'), (0, 1, 'x'), (1, 1, 'o')] {
            squares.insert((width / 2 - 1 + right, height / 2 - 1 + down), disc);
        }
        Self { squares, mover: 'x' }
    }

    fn opponent(&self) -> char {
        if self.mover == 'x' { 'o' } else { 'x' }
    }

    fn passed(&self) -> Self {
        Self { mover: self.opponent(), ..self.clone() }
    }

    fn flips(&self, (column, row): (i32, i32)) -> Vec<(i32, i32)> {
        let mut flips = Vec::new();
        for (right, down) in iproduct!(-1..=1, -1..=1) {
            let at = |steps: i32| (column + steps * right, row + steps * down);
            let holds = |steps, disc| self.squares.get(&at(steps)) == Some(&disc);
            let end = (1..).find(|&steps| !holds(steps, self.opponent())).unwrap();
            if holds(end, self.mover) {
                flips.extend((1..end).map(at));
            }
        }
        flips
    }

    fn placements(&self) -> BTreeMap<String, Self> {
        let mut moves = BTreeMap::new();
        for (&at, _) in self.squares.iter().filter(|square| *square.1 == '.') {
            let flips = self.flips(at);
            if !flips.is_empty() {
                let mut next = self.passed();
                next.squares.extend(flips.into_iter().chain([at]).map(|at| (at, self.mover)));
                moves.insert(format!("{}{}", char::from(b'a' + at.0 as u8), at.1 + 1), next);
            }
        }
        moves
    }

    fn moves(&self) -> BTreeMap<String, Self> {
        let mut moves = self.placements();
        if moves.is_empty() && !self.passed().placements().is_empty() {
            moves.insert("pass".into(), self.passed());
        }
        moves
    }

    fn margin(&self) -> i32 {
        let count = |disc| self.squares.values().filter(|&&other| other == disc).count() as i32;
        let lead = count(self.mover) - count(self.opponent());
        let best = self.moves().values().map(|next| -next.margin()).max();
        best.unwrap_or(lead + lead.signum() * count('.'))
    }

    fn text(&self) -> String {
        let by_row = self.squares.iter().map(|(at, &disc)| (at.1, disc)).into_group_map();
        let mut rows = by_row.into_iter().sorted().map(|(_, row)| String::from_iter(row));
        format!("{} {}", rows.join("/"), self.mover)
    }
}

/// Each position of a random game, in both implementations.
fn random_game(size: (i32, i32), seed: u64) -> Vec<(Othello, Plain)> {
    let start = Othello::new(format!("{}x{}", size.0, size.1).parse().unwrap()).unwrap();
    let mut random = fastrand::Rng::with_seed(seed);
    let next = |(game, plain): &(Othello, Plain)| {
        let ((name, plain), mut game) = (random.choice(plain.moves())?, *game);
        game.play(game.read_move(&name).unwrap());
        Some((game, plain))
    };
    std::iter::successors(Some((start, Plain::new(size))), next).collect()
}

#[test]
fn perft_has_the_published_counts() {
    let counts = (1..=9).map(|depth| count::perft(&Othello::default(), depth, &Limits::default()));
    let published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
    assert_eq!(Vec::from_iter(counts), published.map(Ok));
}

#[test]
fn random_games_follow_the_plain_rules() {
    for (size, seed) in iproduct!(SIZES, 0..20) {
        for (game, plain) in random_game(size, seed) {
            assert_eq!(game.to_string(), plain.text());
            assert_eq!(Othello::read_position(game.size(), &plain.text(), None), Ok(game));
            if game.outcome().is_some() {
                assert_eq!((plain.moves().len(), plain.margin()), (0, game.margin()), "{game}");
            } else {
                let moves = game.moves().map(|mv| mv.to_string()).sorted();
                assert_eq!(moves.collect_vec(), plain.moves().into_keys().collect_vec(), "{game}");
            }
        }
    }
}

#[test]
fn the_last_squares_have_the_margins_of_plain_minimax() {
    for (size, seed) in iproduct!(SIZES, 0..6) {
        let positions = random_game(size, seed);
        let mut solver = solver(&positions[0].0, 1 << 20);
        for (game, plain) in positions.iter().filter(|(game, _)| game.empties() <= 7) {
            assert_eq!(
                solver.solve(game, &Limits::default()).margin,
                Some(plain.margin()),
                "{game}"
            );
        }
    }
}

#[test]
fn longer_endings_have_the_margins_of_a_solver_that_knows_only_the_rules() {
    use plyworks_search::solver::margin::{Plain, Solver};
    for (size, seed) in iproduct!(SIZES, 0..4) {
        let mut positions = random_game(size, seed).into_iter().map(|(game, _)| game);
        let Some(mut game) = positions.find(|game| game.empties() <= 12) else { continue };
        let mut by_rules = Solver::new(Plain::new(plyworks_othello::FewestReplies), 1 << 20);
        let mut solver = solver(&game, 1 << 20);
        solver.set_threads(1 + seed as usize % 2);
        let report = solver.solve(&game, &Limits::default());
        assert_eq!(report.margin, by_rules.solve(&game, &Limits::default()).margin, "{game}");

        let mover = game.to_move();
        report.line.iter().for_each(|&mv| _ = game.play(mv));
        let sign = if game.to_move() == mover { 1 } else { -1 };
        assert_eq!(game.outcome().map(|_| sign * game.margin()), report.margin);
    }
}

#[test]
fn the_four_first_moves_are_mirror_images_on_a_square_board() {
    for (size, different) in [("4x4", 1), ("6x6", 1), ("8x8", 1), ("6x4", 2)] {
        let start = Othello::new(size.parse().unwrap()).unwrap();
        let key_after = |mv| {
            let mut game = start;
            game.play(mv);
            game.canonical_key()
        };
        assert_eq!(start.moves().map(key_after).unique().count(), different, "{size}");
    }
}
