//! The solver for margins, against minimax on a game with extra turns and many transpositions.

use plyworks_search::solver::margin::{Bounds, Knowledge, POINT, Plain, Solver, Subtree};
use plyworks_search::{Game, Keyed, Limits, Outcome, Player, Scored, Stop};

/// The players take turns to take any one coin. A coin whose value divides by three earns another
/// turn, and the one after a coin that is still there costs its value.
#[derive(Clone, Copy)]
struct Coins {
    values: [i32; 16],
    left: u16,
    lead: i32,
    turn: Player,
}

impl Coins {
    fn random(seed: u64, count: u32, most: i32) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let values = [(); 16].map(|()| random.i32(0..=most));
        Self { values, left: u16::MAX >> (16 - count), lead: 0, turn: Player::First }
    }

    fn after(mut self, coin: usize) -> Self {
        self.play(coin);
        self
    }

    fn minimax(self) -> i32 {
        let value = |coin| {
            let next = self.after(coin);
            if next.turn == self.turn { next.minimax() } else { -next.minimax() }
        };
        self.moves().into_iter().map(value).max().unwrap_or(self.lead)
    }

    /// The first player's lead after the moves, which must end the game.
    fn lead_after(self, line: &[usize]) -> i32 {
        let end = line.iter().fold(self, |game, &coin| game.after(coin));
        assert!(end.outcome().is_some());
        if end.turn == Player::First { end.lead } else { -end.lead }
    }
}

impl Game for Coins {
    type Move = usize;
    type Moves = Vec<usize>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        self.turn
    }

    fn moves(&self) -> Vec<usize> {
        (0..16).filter(|coin| self.left >> coin & 1 == 1).collect()
    }

    fn play(&mut self, coin: usize) -> Self {
        let (before, value) = (*self, self.values[coin]);
        self.lead += if self.left << 1 >> coin & 1 == 1 { -value } else { value };
        self.left ^= 1 << coin;
        if value % 3 != 0 {
            (self.lead, self.turn) = (-self.lead, !self.turn);
        }
        before
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then(|| Outcome::of_margin(self.lead))
    }
}

impl Keyed for Coins {
    type Key = (u16, i32, Player);

    fn key(&self) -> Self::Key {
        (self.left, self.lead, self.turn)
    }
}

impl Scored for Coins {
    fn margin(&self) -> i32 {
        self.lead
    }
}

/// Uses every part of the trait, with estimates that are mere noise.
struct Banker;

impl Knowledge<Coins> for Banker {
    type Node = Coins;

    fn node(&self, game: &Coins) -> Coins {
        *game
    }

    fn moves(&self, game: &Coins, add: impl FnMut(usize)) {
        game.moves().into_iter().for_each(add);
    }

    fn after(&self, game: &Coins, coin: usize) -> Coins {
        game.after(coin)
    }

    fn keeps_turn(&self, game: &Coins, next: &Coins) -> bool {
        game.turn == next.turn
    }

    fn bounds(&self, game: &Coins, _target: i32) -> Bounds {
        let left: i32 = game.moves().iter().map(|&coin| game.values[coin]).sum();
        Bounds::at_least(game.lead - left).and(Bounds::at_most(game.lead + left))
    }

    fn key(&self, game: &Coins) -> u128 {
        game.left.into()
    }

    fn banked(&self, game: &Coins) -> i32 {
        game.lead
    }

    fn subtree(&self, game: &Coins) -> Subtree {
        [Subtree::Tiny, Subtree::Small, Subtree::Large]
            [(game.left.count_ones() as usize / 2).min(2)]
    }

    fn estimate(&self, game: &Coins) -> i32 {
        POINT * (i32::from(game.left) % 23 - 11)
    }

    fn lookahead(&self, game: &Coins) -> u32 {
        u32::from(game.left.count_ones() == 6)
    }
}

#[test]
fn margins_outcomes_and_lines_are_those_of_minimax() {
    // The larger values do not fit the table's entries.
    for (seed, most) in (0..60).zip([3, 20, 900, 1_000_000].into_iter().cycle()) {
        let (game, limits) = (Coins::random(seed, 6, most), Limits::default());
        let margin = game.minimax();
        for bytes in [0, 1 << 20] {
            for mut solver in [Solver::new(Plain::new(()), bytes), Solver::new(Banker, bytes)] {
                let report = solver.solve_outcome(&game, &limits);
                assert_eq!(report.outcome, Some(Outcome::of_margin(margin)), "seed {seed}");
                assert_eq!(game.lead_after(&report.line).signum(), margin.signum(), "seed {seed}");
                let report = solver.solve(&game, &limits);
                assert_eq!(report.margin, Some(margin), "seed {seed}");
                assert_eq!(game.lead_after(&report.line), margin, "seed {seed}");
            }
        }
    }
}

#[test]
fn threads_find_the_same_margins() {
    for seed in 0..4 {
        let game = Coins::random(seed, 14, 20);
        let [alone, together] = [1, 3].map(|threads| {
            let mut solver = Solver::new(Banker, 1 << 20);
            solver.set_threads(threads);
            solver.solve(&game, &Limits::default())
        });
        assert_eq!(together.margin, alone.margin);
        assert_eq!(Some(game.lead_after(&together.line)), alone.margin);
    }
}

#[test]
fn a_limit_leaves_the_margin_unknown() {
    let (game, mut limits) = (Coins::random(1, 9, 20), Limits::default());
    limits.depth = Some(8);
    let solve = |limits: &Limits| Solver::new(Plain::new(()), 1 << 20).solve(&game, limits);
    let report = solve(&limits);
    assert_eq!((report.margin, report.stop), (None, Some(Stop::Depth)));
    (limits.depth, limits.nodes) = (None, Some(50));
    let report = solve(&limits);
    assert_eq!((report.margin, report.stop, report.counts.nodes), (None, Some(Stop::Nodes), 50));
}
