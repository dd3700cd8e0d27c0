//! What the solver is told about chess.

use plyworks_chess::{Chess, Move, Position};
use plyworks_search::solver::{Bounds, Candidates, Knowledge, Solver, wide_key};
use plyworks_search::{Game, Player};

/// At this count on the halfmove clock the game is drawn without a claim.
const DRAWN_CLOCK: u32 = 150;
/// Below this, no mate that can be found comes near that rule, so the key leaves the clock out.
const LEAST_KEYED_CLOCK: u32 = 75;

/// What an attacker's move leaves the defender counts against it: each reply, and more each move of
/// the king.
const REPLY: i32 = -2;
const FLIGHT: i32 = -6;
/// For a defender's check, which leaves the attacker little choice, and for taking a piece.
const CHECK: i32 = 40;
const CAPTURE: i32 = 12;
const KING_MOVE: i32 = 8;

/// A solver of forced mates, whose table may grow to `bytes`.
///
/// As in a composed problem, nobody claims a draw. Repetition plays no part, since a shortest mate
/// never repeats a position.
pub fn solver(bytes: usize) -> Solver<Chess> {
    Solver::new(Mates, bytes)
}

struct Mates;

struct Node {
    position: Position,
    is_attackers_turn: bool,
}

impl Knowledge<Chess> for Mates {
    type Node = Node;

    fn node(&self, game: &Chess, attacker: Player) -> Node {
        Node { position: *game.position(), is_attackers_turn: game.to_move() == attacker }
    }

    #[inline(always)]
    fn after(&self, node: &Node, mv: Move) -> Node {
        Node { position: node.position.after(mv), is_attackers_turn: !node.is_attackers_turn }
    }

    #[inline(always)]
    fn is_attackers_turn(&self, node: &Node) -> bool {
        node.is_attackers_turn
    }

    #[inline(always)]
    fn key(&self, Node { position, is_attackers_turn }: &Node) -> u128 {
        let clock = position.halfmove_clock().max(LEAST_KEYED_CLOCK);
        wide_key(&(position.packed(), clock, is_attackers_turn))
    }

    #[inline(always)]
    fn examine(&self, node: &Node, within: u32, moves: &mut Candidates<Move>) -> Bounds {
        let position = &node.position;
        if !position.has_legal_move() {
            let is_won = position.in_check() && !node.is_attackers_turn;
            return if is_won { Bounds::exactly(0) } else { Bounds::NEVER };
        } else if position.halfmove_clock() >= DRAWN_CLOCK || position.has_insufficient_material() {
            return Bounds::NEVER;
        }
        if node.is_attackers_turn {
            attack(position, within, moves)
        } else {
            defend(position, within, moves)
        }
    }
}

#[inline(always)]
fn attack(position: &Position, within: u32, moves: &mut Candidates<Move>) -> Bounds {
    for mv in position.legal_moves() {
        let next = position.after(mv);
        if next.is_checkmate() {
            return Bounds::exactly(1);
        } else if within >= 3 {
            let (replies, king) = (next.legal_moves(), next.king(next.turn()));
            let flights = replies.iter().filter(|reply| reply.from() == king).count();
            moves.add(mv, REPLY * replies.len() as i32 + FLIGHT * flights as i32);
        }
    }
    Bounds::at_least(3)
}

#[inline(always)]
fn defend(position: &Position, within: u32, moves: &mut Candidates<Move>) -> Bounds {
    if within >= 2 {
        let king = position.king(position.turn());
        for mv in position.legal_moves() {
            let ordering_score = CHECK * i32::from(position.after(mv).in_check())
                + CAPTURE * i32::from(position.is_noisy(mv))
                + KING_MOVE * i32::from(mv.from() == king);
            moves.add(mv, ordering_score);
        }
    }
    Bounds::at_least(2)
}
