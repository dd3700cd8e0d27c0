//! What the solver is told about chess: the mates that need no search, and the order of the moves.

use plyworks_chess::{Chess, Color, Move, Position, Role};
use plyworks_search::solver::{Bounds, Candidates, Knowledge, Solver, wide_key};
use plyworks_search::{Game, Player};

use super::forcing::{self, Replies};
use super::{Composition, Genre};

/// Below this, no mate that can be found comes near the rule of 75 moves, so the key leaves the
/// halfmove clock out.
const LEAST_KEYED_CLOCK: u32 = 75;

/// What an attacker's move leaves the defender counts against it: each reply, and more each move of
/// the king. Under a threat of mate, only about one reply in four matters.
const REPLY: i32 = -2;
const FLIGHT: i32 = -6;
const REPLIES_PER_DEFENCE: u32 = 4;
/// For a defender's check, which leaves the attacker little choice, and for what it takes or gains.
const CHECK: i32 = 40;
const CAPTURE: [i32; 6] = [6, 16, 16, 22, 35, 0];
const NEW_QUEEN: i32 = 20;
const KING_MOVE: i32 = 8;

/// A solver of forced mates, whose table may grow to `bytes`.
///
/// As in a composed problem, nobody claims a draw. Repetition plays no part, since a shortest mate
/// never repeats a position.
pub fn solver(bytes: usize) -> Solver<Chess> {
    let as_problem = |game: &Chess, attacker: Player| Composition {
        starter: Color::ALL[attacker.index()],
        ..Composition::new(*game.position(), Genre::Directmate)
    };
    Solver::new(Mates(as_problem), bytes)
}

/// A solver of every genre.
pub fn problem_solver(bytes: usize) -> Solver<Composition> {
    Solver::new(Mates(|problem, _| *problem), bytes)
}

/// Holds the way from a game and its attacker to the problem.
struct Mates<G>(fn(&G, Player) -> Composition);

impl<G: Game<Move = Move> + 'static> Knowledge<G> for Mates<G> {
    type Node = Composition;

    fn node(&self, game: &G, attacker: Player) -> Composition {
        self.0(game, attacker)
    }

    fn after(&self, node: &Composition, mv: Move) -> Composition {
        node.after(mv)
    }

    fn is_attackers_turn(&self, node: &Composition) -> bool {
        node.is_attackers_turn()
    }

    /// One solver is asked about one genre only.
    fn key(&self, node: &Composition) -> u128 {
        let clock = node.position.halfmove_clock().max(LEAST_KEYED_CLOCK);
        let quiet_moves = node.quiet_moves.unwrap_or(u8::MAX);
        wide_key(&(node.position.packed(), clock, quiet_moves, node.is_starters_turn()))
    }

    fn examine(&self, node: &Composition, within: u32, moves: &mut Candidates<Move>) -> Bounds {
        examine(node, within, moves)
    }
}

/// Not generic, so that both solvers share one copy.
#[inline(never)]
fn examine(node: &Composition, within: u32, moves: &mut Candidates<Move>) -> Bounds {
    if let Some(is_won) = node.is_won() {
        return if is_won { Bounds::exactly(0) } else { Bounds::NEVER };
    }
    // A defender who has to mate needs no shortcut: almost any move of its refutes.
    let may_mate_now = !node.is_victims_turn();
    let soonest = match (may_mate_now, node.is_attackers_turn()) {
        (true, true) if forcing::has_mate_in_one(&node.position) => return Bounds::exactly(1),
        (true, true) => 3,
        (true, false) => 1,
        (false, _) if within == 2 && node.genre != Genre::Selfmate => return last_move(node),
        (false, _) => 2,
    };
    if within >= soonest {
        match node.is_attackers_turn() {
            true => list_attacks(node, within, moves),
            false => list_defences(&node.position, moves),
        }
    }
    Bounds::at_least(soonest)
}

/// The victim's last move is most of the tree, and is settled quicker here than node by node. A
/// defender needs one move that allows no mate, and a helper one that does.
fn last_move(node: &Composition) -> Bounds {
    let (mate, no_mate) = (Bounds::exactly(2), Bounds::at_least(4));
    let helps = node.genre.is_helped();
    for mv in node.position.legal_moves() {
        let next = node.after(mv);
        if helps == (!next.is_out_of_time() && forcing::has_mate_in_one(&next.position)) {
            return if helps { mate } else { no_mate };
        }
    }
    if helps { no_mate } else { mate }
}

fn list_attacks(node: &Composition, within: u32, moves: &mut Candidates<Move>) {
    let weighs_threats = node.genre == Genre::Directmate && within > 3;
    for mv in node.position.legal_moves() {
        if node.genre.is_helped() {
            moves.add(mv, 0);
            continue;
        }
        let next = node.position.after(mv);
        if node.quiet_moves == Some(0) && forcing::is_quiet(&next) {
            continue;
        }
        let Replies { all, flights } = Replies::of(&next);
        let threatens = weighs_threats && forcing::is_threatened(&next);
        let replies = if threatens { all / REPLIES_PER_DEFENCE } else { all };
        moves.add(mv, REPLY * replies as i32 + FLIGHT * flights as i32);
    }
}

fn list_defences(position: &Position, moves: &mut Candidates<Move>) {
    let king = position.king(position.turn());
    for mv in position.legal_moves() {
        let ordering_score = CHECK * i32::from(position.after(mv).in_check())
            + position.captured(mv).map_or(0, |victim| CAPTURE[victim.index()])
            + NEW_QUEEN * i32::from(mv.promotion() == Some(Role::Queen))
            + KING_MOVE * i32::from(mv.from() == king);
        moves.add(mv, ordering_score);
    }
}
