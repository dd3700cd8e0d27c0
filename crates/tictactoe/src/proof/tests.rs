//! Each proof, on random positions, against a brute force that knows only the rules.

use std::collections::HashMap;

use fastrand::Rng;
use plyworks_search::{Game, Goal, Keyed, Limits, Outcome, Player};

use super::examination::undominated;
use super::geometry::Geometry;
use super::node::Node;
use super::potential::Potential;
use super::set::Set;
use super::shortfall::Shortfalls;
use super::threats::Threats;
use super::{chain, pairing, solver};
use crate::mnk::Mnk;

const NEVER: u32 = 1000;

/// A position with one of the players as the attacker.
struct Case {
    game: Mnk,
    attacker: Player,
    geometry: Geometry<1, 2>,
    node: Node<1, 2>,
    known: HashMap<<Mnk as Keyed>::Key, u32>,
}

impl Case {
    /// The plies to the attacker's win, from here or after the mover has taken `square`.
    fn distance(&mut self, square: Option<usize>) -> u32 {
        let mut game = self.game.clone();
        square.map(|square| game.play(self.geometry.points[square]));
        (self.brute_force(&mut game) + u32::from(square.is_some())).min(NEVER)
    }

    fn brute_force(&mut self, game: &mut Mnk) -> u32 {
        let attacks = game.to_move() == self.attacker;
        if let Some(outcome) = game.outcome() {
            return if outcome == Outcome::Loss && !attacks { 0 } else { NEVER };
        } else if let Some(&distance) = self.known.get(&game.key()) {
            return distance;
        }
        let distances = game.moves().map(|point| {
            let undo = game.play(point);
            let distance = self.brute_force(game);
            game.undo(undo);
            (distance + 1).min(NEVER)
        });
        let distance = if attacks { distances.min() } else { distances.max() }.unwrap();
        self.known.insert(game.key(), distance);
        distance
    }

    /// The mover's best among `squares`.
    fn best_of(&mut self, squares: Set<1>) -> Option<u32> {
        let attacks = self.node.is_attackers_turn;
        let distances = squares.map(|square| self.distance(Some(square)));
        if attacks { distances.min() } else { distances.max() }
    }

    fn threats(&self) -> [Threats<1>; 2] {
        let shortfalls = Shortfalls::of(&self.geometry, &self.node);
        <[_; 2]>::from(self.node.lines_from_movers_side())
            .map(|lines| Threats::of(&self.geometry, &shortfalls, lines, self.node.free))
    }

    fn is_calm(&self) -> bool {
        self.threats().iter().all(|threats| threats.wins.is_empty())
    }
}

/// A game that has avoided lines, so that it is still open with only `empties` squares left.
fn random_game(rng: &mut Rng, empties: usize) -> Mnk {
    let all = ["4,3,3", "4,4,3", "7,2,3", "4,4,4", "5,4,4", "5,5,4", "6,5,4", "6,6,5", "3,3,2"];
    let mut game = Mnk::new(all[rng.usize(..all.len())].parse().unwrap());
    let is_careful = rng.u32(..4) > 0;
    while game.moves().count() > empties {
        let leaves_win = |point, player| {
            let mut next = game.clone();
            next.play(point);
            next.has_line(player) || is_careful && next.moves().any(|to| next.wins_at(to, player))
        };
        let calm: Vec<_> =
            game.moves().filter(|&point| !leaves_win(point, game.to_move())).collect();
        let Some(point) = rng.choice(calm) else { return random_game(rng, empties) };
        game.play(point);
    }
    game
}

/// Runs `check` until it has applied to `count` cases.
fn on_cases(count: usize, mut check: impl FnMut(&mut Case) -> bool) {
    let mut rng = Rng::with_seed(1);
    let applies = |_: &u32| {
        let (empties, attacker) =
            (rng.usize(5..=10), [Player::First, Player::Second][rng.usize(..2)]);
        let game = random_game(&mut rng, empties);
        let geometry = Geometry::new(game.rules()).unwrap();
        let node = Node::new(&geometry, &game, attacker);
        check(&mut Case { game, attacker, geometry, node, known: HashMap::new() })
    };
    assert_eq!((0..100_000).filter(applies).take(count).count(), count, "too few cases");
}

#[test]
fn dead_squares_and_twins_are_never_the_only_best_move() {
    on_cases(200, |case| {
        let applies = (1..case.game.moves().count()).contains(&(case.node.free.len() as usize));
        if applies {
            assert_eq!(case.best_of(case.node.free), Some(case.distance(None)), "{}", case.game);
        }
        applies
    });
}

#[test]
fn a_dominated_square_is_never_the_only_best_move() {
    on_cases(200, |case| {
        let kept = undominated(&case.geometry, &case.node, case.node.free);
        if kept != case.node.free {
            assert_eq!(case.best_of(kept), Some(case.distance(None)), "{}", case.game);
        }
        kept != case.node.free
    });
}

#[test]
fn a_defender_who_neither_spoils_a_fork_nor_forces_loses_in_four() {
    on_cases(100, |case| {
        let [own, other] = case.threats();
        let applies = case.is_calm() && !case.node.is_attackers_turn;
        let Some(spoilers) = other.against_forks.filter(|_| applies) else { return false };
        for square in case.node.free - spoilers - own.forcing {
            assert_eq!(case.distance(Some(square)), 4, "{}", case.game);
        }
        true
    });
}

#[test]
fn a_chain_wins_as_soon_as_it_says() {
    on_cases(40, |case| {
        let applies = case.is_calm() && case.node.is_attackers_turn;
        let plies = chain::win(&case.geometry, &case.node, case.threats()[0].forcing);
        let Some(plies) = plies.filter(|&plies| applies && plies > 3) else { return false };
        assert!(case.distance(None) <= plies, "{}", case.game);
        true
    });
}

#[test]
fn a_defender_who_can_steal_or_has_a_low_potential_is_safe() {
    on_cases(300, |case| {
        let shortfalls = Shortfalls::of(&case.geometry, &case.node);
        let is_low = case.is_calm() && Potential::of(&shortfalls, case.node.attack).is_below(1);
        let applies = !case.node.attack.is_empty()
            && (case.node.lets_defender_steal() || is_low && !case.node.is_attackers_turn);
        if applies {
            assert_eq!(case.distance(None), NEVER, "{}", case.game);
        }
        applies
    });
}

#[test]
fn no_win_begins_outside_the_zone() {
    on_cases(300, |case| {
        let Node { attack, free, is_attackers_turn, .. } = case.node;
        let outside = free - pairing::zone(&case.geometry, attack, free);
        let applies = is_attackers_turn && attack.has_several() && !outside.is_empty();
        if applies {
            assert_eq!(case.best_of(outside), Some(NEVER), "{}", case.game);
        }
        applies
    });
}

#[test]
fn the_solver_finds_each_exact_distance() {
    on_cases(500, |case| {
        let (distance, limits) = (case.distance(None), Limits::default());
        let mut solver = solver(case.game.rules(), 1 << 16);
        let found = solver.shortest_win(&case.game, case.attacker, 20, &limits).plies;
        assert_eq!(found, Ok(Some(distance).filter(|&plies| plies < NEVER)), "{}", case.game);
        if distance < NEVER {
            let report = solver.solve(&case.game, Goal::Fastest, &limits);
            assert_eq!((report.plies, report.line.len()), (Some(distance), distance as usize));
        }
        !case.node.attack.is_empty()
    });
}
