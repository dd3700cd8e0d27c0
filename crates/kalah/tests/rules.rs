//! The rules and the solver, beside a plain second implementation and published margins.

use std::collections::HashMap;

use fastrand::Rng;
use plyworks_kalah::{Capture, Kalah, definition, solver};
use plyworks_registry::{Position, Registry, Start};
use plyworks_search::{Game, Limits, Player, check};

const RULES: [Capture; 2] = [Capture::FacingSeeds, Capture::Always];

/// Sows seed by seed, round South's pits and store and then North's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain {
    holes: Vec<u32>,
    mover: usize,
    capture: Capture,
}

impl Plain {
    fn pits(&self) -> usize {
        self.holes.len() / 2 - 1
    }

    fn hole(&self, side: usize, pit: usize) -> usize {
        side * (self.pits() + 1) + pit
    }

    fn store(&self, side: usize) -> usize {
        self.hole(side, self.pits())
    }

    fn filled(&self, side: usize) -> Vec<usize> {
        (0..self.pits()).filter(|&pit| self.holes[self.hole(side, pit)] > 0).collect()
    }

    fn after(&self, pit: usize) -> Self {
        let (mut next, store) = (self.clone(), self.store(self.mover));
        let mut at = self.hole(self.mover, pit);
        let mut hand = std::mem::take(&mut next.holes[at]);
        while hand > 0 {
            at = (at + 1) % self.holes.len();
            if at != self.store(1 - self.mover) {
                next.holes[at] += 1;
                hand -= 1;
            }
        }
        if (self.hole(self.mover, 0)..store).contains(&at) && next.holes[at] == 1 {
            let facing = 2 * self.pits() - at;
            if next.holes[facing] > 0 || self.capture == Capture::Always {
                next.holes[store] += 1 + next.holes[facing];
                (next.holes[at], next.holes[facing]) = (0, 0);
            }
        }
        if next.filled(0).is_empty() || next.filled(1).is_empty() {
            for (side, pit) in (0..2).flat_map(|side| (0..self.pits()).map(move |pit| (side, pit)))
            {
                next.holes[self.store(side)] +=
                    std::mem::take(&mut next.holes[self.hole(side, pit)]);
            }
        }
        next.mover = if at == store { self.mover } else { 1 - self.mover };
        next
    }

    /// South's final lead, by minimax with no pruning.
    fn value(&self, known: &mut HashMap<Self, i32>) -> i32 {
        if let Some(&value) = known.get(self) {
            return value;
        }
        let values = self.filled(self.mover).into_iter().map(|pit| self.after(pit).value(known));
        let best = if self.mover == 0 { values.max() } else { values.min() };
        let value =
            best.unwrap_or(self.holes[self.store(0)] as i32 - self.holes[self.store(1)] as i32);
        known.insert(self.clone(), value);
        value
    }

    fn of(game: &Kalah, capture: Capture) -> Self {
        let side = |side| game.pits(side).into_iter().chain([game.store(side)]).map(u32::from);
        let holes = side(Player::First).chain(side(Player::Second)).collect();
        Self { holes, mover: game.to_move().index(), capture }
    }
}

#[test]
fn random_games_of_every_size_follow_the_plain_rules() {
    let mut rng = Rng::with_seed(1);
    for (pits, capture) in (1..=16).flat_map(|pits| RULES.map(|capture| (pits, capture))) {
        let most = 127 / pits as u32;
        for seeds in [1, rng.u32(1..=most), rng.u32(1..=most), most] {
            let mut game = Kalah::new(pits, seeds, capture).unwrap();
            let mut plain =
                Plain { holes: [vec![seeds; pits], vec![0]].concat().repeat(2), mover: 0, capture };
            while game.outcome().is_none() {
                let moves = Vec::from_iter(game.moves());
                assert_eq!(
                    Vec::from_iter(moves.iter().map(|pit| pit.index())),
                    plain.filled(plain.mover)
                );
                let pit = rng.choice(moves).unwrap();
                game.play(pit);
                plain = plain.after(pit.index());
                assert!(Plain::of(&game, capture) == plain, "{game}");
            }
            assert!(plain.filled(plain.mover).is_empty());
        }
    }
}

#[test]
fn margins_are_those_of_plain_minimax() {
    let mut rng = Rng::with_seed(2);
    for (pits, capture) in
        [1, 2, 3, 6, 7, 16].into_iter().flat_map(|pits| RULES.map(|rule| (pits, rule)))
    {
        // One table serves positions whose stores and movers differ.
        let (mut solver, mut known) = (solver(1 << 20), HashMap::new());
        for _ in 0..8 {
            let mut holes = vec![0; 2 * pits + 2];
            (0..[18, 18, 15, 7, 4][[1, 2, 3, 7, 16].partition_point(|&most| most < pits)])
                .for_each(|_| holes[rng.usize(..2 * pits + 2)] += 1);
            let (mover, sign) = rng.choice([(Player::First, 1), (Player::Second, -1)]).unwrap();
            let game = Kalah::new(pits, 1, capture).unwrap().with_seeds(&holes, mover).unwrap();
            let expected = sign * Plain::of(&game, capture).value(&mut known);
            assert_eq!(solver.solve(&game, &Limits::default()).margin, Some(expected), "{game}");
        }
    }
}

#[test]
fn published_margins_hold() {
    for (pits, seeds, margin) in [(5, 3, 8), (6, 2, 10)] {
        let game = Kalah::new(pits, seeds, Capture::Always).unwrap();
        assert_eq!(solver(16 << 20).solve(&game, &Limits::default()).margin, Some(margin));
    }
}

#[test]
fn the_traits_keep_their_promises() {
    assert_eq!(check::rules(&Kalah::default(), 20, 0, &Limits::default()).slip, None);
}

fn open(name: &str, position: Option<&str>, moves: &str) -> Result<Position, String> {
    let mut start = Start::default();
    (start.position, start.moves) = (position.map(String::from), moves.into());
    Registry::new().with(definition()).open(name, &start).map_err(|error| error.to_string())
}

#[test]
fn positions_and_moves_are_read_as_people_write_them() {
    let expected = "0 3 1 2/4 0 2 0 north";
    for text in [
        expected,
        "[0, 3, 1, 2, 4, 0, 2, 0] N",
        "0,3,1|2|4,0,2|0\nsecond\n",
        "  2 0 4\n0     2\n  0 3 1\nnorth",
    ] {
        assert_eq!(open("kalah:3", Some(text), "").unwrap().position_text(), expected, "{text}");
    }
    for moves in ["3 6 2", "362", "3,6,2", "1. 3,6 2", "[3, 6, 2]", "S3 S6 N2"] {
        assert_eq!(open("kalah", None, moves).unwrap().played(), ["3", "6", "2"], "{moves}");
    }
    assert_eq!(open("kalah:12,2", None, "12 11").unwrap().played(), ["12", "11"]);
}

#[test]
fn a_drawn_board_reads_back_from_either_side() {
    let game = open("kalah", None, "3 6 2 1").unwrap();
    for is_flipped in [false, true] {
        let drawing = game.board().unwrap().flipped(is_flipped).text(Default::default());
        assert_eq!(
            open("kalah", Some(&drawing), "").unwrap().position_text(),
            game.position_text()
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (name, position, moves, cause) in [
        ("kalah:17,1", None, "", "from 1 to 16 pits"),
        ("kalah:6,0", None, "", "at least one seed"),
        ("kalah:6,22", None, "", "at most 255 seeds"),
        ("kalah:6,4294967295", None, "", "at most 255 seeds"),
        ("kalah:6,4,capture", None, "", "`capture` is not understood"),
        ("kalah", Some("4 4 4 4 4 4 4 4 4 4 4 4"), "", "14 numbers, not 12"),
        ("kalah:1", Some("1 0 -1 0"), "", "`-1` is not a number of seeds"),
        ("kalah:2", Some("0 1 2\n1 2 0"), "", "several ways"),
        ("kalah", None, "3 3", "South's pit 3 is empty"),
        ("kalah", None, "7", "from 1 to 6"),
        ("kalah", None, "N3", "that pit is North's"),
    ] {
        let error = open(name, position, moves).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
