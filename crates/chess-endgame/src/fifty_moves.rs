//! The tables know nothing of a game's history. This finds out whether the loser could claim a draw
//! before being mated.

use std::cmp::Reverse;

use plyworks_chess::{Chess, FIFTY_MOVES, Position, Role};
use plyworks_search::retrograde::Value;
use plyworks_search::sort;
use rustc_hash::FxHashMap;

use crate::Tablebase;

/// Each of the two searches gives up after so many probes, which take some hundredths of a second,
const MOST_PROBES: usize = 200_000;
/// or in a line of so many plies.
const LONGEST_LINE: u32 = 300;

/// Whether the game is over before the fiftieth move, even if nothing resets the count.
#[inline]
pub fn is_out_of_reach(position: &Position, value: Value) -> bool {
    let is_in_time = |plies| position.halfmove_clock().saturating_add(plies) <= FIFTY_MOVES;
    value.plies().is_none_or(|plies| plies <= 1 || is_in_time(plies))
}

/// What has to be said of the position's value. Nothing, if the fastest mate is sure to come in time.
pub fn caveat(tables: &Tablebase, game: &Chess) -> Option<&'static str> {
    let (position, value) = (game.position(), tables.probe(game.position()).ok()?);
    let wins_in_time = |winner| {
        let mut race = Race { tables, winner, known: FxHashMap::default(), probes: 0 };
        race.is_won(position, value, 0)
    };
    if wins_in_time(Winner::Hurries) == Some(true) {
        return may_repeat(tables, game, value).then_some("a repetition may make it a draw");
    }
    Some(match wins_in_time(Winner::Chooses) {
        Some(false) => "the fifty-move rule makes it a draw",
        Some(true) => "the fifty-move rule may call for other moves",
        None => "the fifty-move rule may make it a draw",
    })
}

/// Whether a position that is nearer to mate has been on the board twice already.
fn may_repeat(tables: &Tablebase, game: &Chess, value: Value) -> bool {
    let reversible = game.history().iter().rev().take(game.position().halfmove_clock() as usize);
    let earlier: Vec<_> = reversible.map(|(position, _)| position).collect();
    let times = |one: &Position| earlier.iter().filter(|other| other.key() == one.key()).count();
    let is_nearer = |one| {
        let plies = tables.probe(one).ok().and_then(Value::plies);
        plies.is_some() && plies < value.plies()
    };
    earlier.iter().any(|one| times(one) >= 2 && is_nearer(one))
}

/// Without pawns and against a bare king, it takes a winner with a man to spare.
fn can_reset_the_count(position: &Position, value: Value) -> bool {
    let loser = if value > Value::Draw { !position.turn() } else { position.turn() };
    let has_spare = match position.by_color(!loser).len() {
        ..=2 => false,
        3 => position.straight_sliders().any(),
        _ => true,
    };
    has_spare || position.by_color(loser).several() || position.by_role(Role::Pawn).any()
}

#[derive(Clone, Copy, PartialEq)]
enum Winner {
    /// Plays as the tables do: any of the fastest moves, and if it can one that resets the count.
    Hurries,
    /// Picks a move that wins in time, however slowly.
    Chooses,
}

/// The winner's race against the count. It has no cycles, since the count only goes up until
/// something happens that cannot be undone.
struct Race<'a> {
    tables: &'a Tablebase,
    winner: Winner,
    /// By the position's key and its count.
    known: FxHashMap<(u64, u32), bool>,
    probes: usize,
}

impl Race<'_> {
    /// `None` if that is too much work to tell.
    fn is_won(&mut self, position: &Position, value: Value, ply: u32) -> Option<bool> {
        let key = (position.key(), position.halfmove_clock());
        if is_out_of_reach(position, value) {
            return Some(true);
        } else if !can_reset_the_count(position, value) {
            return Some(false);
        } else if let Some(&known) = self.known.get(&key) {
            return Some(known);
        } else if self.probes > MOST_PROBES || ply > LONGEST_LINE {
            return None;
        }
        let mut children = self.children(position)?;
        let is_won = if let Value::Loss(_) = value {
            // The claim may also come with the move that completes the fifty.
            let has_claim = |position: &Position| position.halfmove_clock() >= FIFTY_MOVES;
            let can_claim = has_claim(position) || children.iter().any(|child| has_claim(&child.0));
            !can_claim && !self.any_is(false, &children, ply)?
        } else if self.winner == Winner::Hurries {
            children.retain(|(_, next)| next.before_move(true) == value);
            if children.iter().any(|(child, _)| child.halfmove_clock() == 0) {
                children.retain(|(child, _)| child.halfmove_clock() == 0);
            }
            !self.any_is(false, &children, ply)?
        } else {
            children.retain(|(_, next)| matches!(next, Value::Loss(_)));
            self.any_is(true, &children, ply)?
        };
        self.known.insert(key, is_won);
        Some(is_won)
    }

    /// Whether any of the children is won in time, or whether any is not.
    fn any_is(&mut self, won: bool, children: &[(Position, Value)], ply: u32) -> Option<bool> {
        for (child, value) in children {
            if self.is_won(child, *value, ply + 1)? == won {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The position after each move, with its value. The best move comes first.
    fn children(&mut self, position: &Position) -> Option<Vec<(Position, Value)>> {
        let mut children = Vec::new();
        for next in position.legal_moves().into_iter().map(|mv| position.after(mv)) {
            children.push((next, self.tables.probe(&next).ok()?));
        }
        sort::by_key(&mut children, |&(_, value)| Reverse(-value));
        self.probes += children.len();
        Some(children)
    }
}
