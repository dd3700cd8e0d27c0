//! Endgame tables: the value of every position with up to four pieces.
//!
//! There is a table for each number of pieces, so only a capture leaves it. The board is turned so
//! that Black is to move. A position's number then tells which squares are taken, and in two bits for
//! each of those, by whom and whether by a king.

use std::sync::OnceLock;

use plyworks_cache::TableId;
use plyworks_registry::{Algorithm, Endgames, Request};
use plyworks_search::retrograde::Value;
use plyworks_search::retrograde::dense::{self, Moves, Space};
use plyworks_search::retrograde::line::{self, Lookup};
use plyworks_search::timer::Timer;
use plyworks_search::{Game, Player, Report, Stop};

use crate::game::MOST_QUIET_PLIES;
use crate::position::Position;
use crate::square::{Direction, Square, crowning_row, squares_of};
use crate::{Checkers, Move};

const MOST_PIECES: usize = 4;
const SQUARES: usize = 32;
const VERSION: u32 = 1;

/// By the number of pieces. Each is filled after those before it.
static TABLES: [OnceLock<Vec<u8>>; MOST_PIECES + 1] = [const { OnceLock::new() }; MOST_PIECES + 1];

/// The tables. The solver is exact under the rules for a draw and they are not, so they answer only
/// when `retrograde` is asked for.
pub(crate) struct Tables;

impl Endgames<Checkers> for Tables {
    fn look_up(&self, game: &Checkers, request: &Request) -> Option<Report<Move>> {
        let (pieces, timer) = (count(&game.position), Timer::start(&request.limits));
        let is_asked_for = request.algorithm == Some(Algorithm::Retrograde);
        if !is_asked_for || pieces > MOST_PIECES || game.outcome().is_some() {
            return None;
        }
        let mut report = match (1..=pieces).try_for_each(|pieces| fill(pieces, request)) {
            Ok(()) => line::report(game, self, request.line_length.unwrap_or(usize::MAX)).ok()?,
            Err(stop) => {
                let mut report = Report::default();
                report.stop = Some(stop);
                report
            }
        };
        (report.caveat, report.time) = (caveat(game, report.plies), timer.elapsed());
        Some(report)
    }
}

impl Lookup<Checkers> for Tables {
    type Error = std::convert::Infallible;

    fn value(&self, game: &Checkers) -> Result<Value, Self::Error> {
        Ok(value(&game.position))
    }
}

fn caveat(game: &Checkers, plies: Option<u32>) -> Option<&'static str> {
    if game.quiet_plies + plies? > MOST_QUIET_PLIES {
        return Some("the forty-move rule may make it a draw");
    }
    let is_repeated = |one| game.repeatable().filter(|&other| other == one).count() > 1;
    game.repeatable().any(is_repeated).then_some("a repetition may make it a draw")
}

/// Reads a table from the cache, or builds it within the request's limits.
fn fill(pieces: usize, request: &Request) -> Result<(), Stop> {
    if TABLES[pieces].get().is_some() {
        return Ok(());
    }
    let (name, limits) = (format!("checkers-{pieces}"), &request.limits);
    let mut table = vec![0; choose(SQUARES, pieces) << (2 * pieces)];
    let build = |table: &mut [u8]| {
        let size = table.len() as u64;
        if limits.nodes.is_some_and(|nodes| nodes < size) {
            return Err(Stop::Nodes);
        }
        // Each number is counted at the start, and about half of them again as they are decided.
        limits.watch.stage("building endgame tables", size * 3 / 2, || {
            dense::solve(&Pieces::new(pieces), table, limits, request.threads)
        })
    };
    request.tables.read_or_build(TableId { name: &name, version: VERSION }, &mut table, build)?;
    TABLES[pieces].get_or_init(|| table);
    Ok(())
}

fn count(position: &Position) -> usize {
    (position.own | position.other).count_ones() as usize
}

fn value(position: &Position) -> Value {
    let table = TABLES[count(position)].get().expect("the smaller tables are filled first");
    dense::value(table[number(position)])
}

/// The ways to choose `k` of `n`.
#[inline]
fn choose(n: usize, k: usize) -> usize {
    const PASCAL: [[usize; MOST_PIECES + 1]; SQUARES + 1] = {
        let (mut rows, mut n) = ([[1, 0, 0, 0, 0]; SQUARES + 1], 1);
        while n <= SQUARES {
            let [_, one, two, three, four] = rows[n - 1];
            rows[n] = [1, 1 + one, one + two, two + three, three + four];
            n += 1;
        }
        rows
    };
    PASCAL[n][k]
}

/// The set of squares is numbered by its place among all sets of its size, in the order of their bits.
#[inline]
fn number(position: &Position) -> usize {
    let position = if position.to_move == Player::First { *position } else { position.turned() };
    let (mut set, mut kinds, mut pieces) = (0, 0, 0);
    for square in squares_of(position.own | position.other) {
        let is_in = |squares: u64| usize::from(squares & square.bit() != 0);
        kinds |= (is_in(position.own) | is_in(position.kings) << 1) << (2 * pieces);
        pieces += 1;
        set += choose(square.index(), pieces);
    }
    set << (2 * pieces) | kinds
}

/// The positions with so many pieces.
struct Pieces {
    count: usize,
    /// Each set of squares, by its number.
    sets: Vec<u64>,
}

impl Pieces {
    fn new(count: usize) -> Self {
        let mut sets = vec![0];
        for pieces in 0..count {
            let with_highest = |square: Square| {
                sets[..choose(square.index(), pieces)].iter().map(move |set| set | square.bit())
            };
            sets = (1..).map_while(Square::new).flat_map(with_highest).collect();
        }
        Self { count, sets }
    }

    #[inline]
    fn position(&self, number: usize) -> Position {
        let (squares, mut own, mut kings) = (self.sets[number >> (2 * self.count)], 0, 0);
        for (place, square) in squares_of(squares).enumerate() {
            let kind = (number >> (2 * place)) as u64;
            own |= square.bit() * (kind & 1);
            kings |= square.bit() * (kind >> 1 & 1);
        }
        Position { own, other: squares ^ own, kings, to_move: Player::First }
    }
}

impl Space for Pieces {
    fn moves(&self, number: usize) -> Option<Moves> {
        let position @ Position { own, other, kings, .. } = self.position(number);
        let far_rows = own & crowning_row(Player::First) | other & crowning_row(Player::Second);
        if far_rows & !kings != 0 || other == 0 {
            return None;
        } else if position.jumpers() != 0 {
            let values = position.moves().map(|mv| value(&position.after(mv)).before_move(true));
            return Some(Moves::new(0, values.max()));
        }
        let steps = position.moves().count() as u32;
        Some(Moves::new(steps, (steps == 0).then_some(Value::Loss(0))))
    }

    /// A king on the far row may have come there as a man. No step was made where a capture was due.
    fn predecessors(&self, index: usize, mut visit: impl FnMut(usize)) {
        let now = self.position(index).passed();
        for (square, way) in
            squares_of(now.own).flat_map(|square| Direction::ALL.map(|way| (square, way)))
        {
            let (to, from) = (square.bit(), way.opposite().step(square.bit()) & now.empty());
            let is_king = now.kings & to != 0;
            let may_be_a_man = way.forward_for() == now.to_move
                && (!is_king || to & crowning_row(now.to_move) != 0);
            for (is_possible, king) in [(is_king, from), (may_be_a_man, 0)] {
                let before =
                    Position { own: now.own ^ to ^ from, kings: now.kings & !to | king, ..now };
                if from != 0 && is_possible && before.jumpers() == 0 {
                    visit(number(&before));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use plyworks_search::{Goal, Limits};

    use super::*;

    fn filled(pieces: usize) -> (Pieces, &'static [u8]) {
        (1..=pieces).for_each(|pieces| fill(pieces, &Request::default()).unwrap());
        (Pieces::new(pieces), TABLES[pieces].get().unwrap())
    }

    /// Only the right table has this of every position, and it takes no move back.
    #[test]
    fn a_position_is_worth_what_its_best_move_is() {
        for (pieces, step) in [(2, 1), (3, 1), (4, 37)] {
            let (space, table) = filled(pieces);
            for index in (0..table.len()).step_by(step).filter(|&n| space.moves(n).is_some()) {
                let position = space.position(index);
                let by_move = |mv| value(&position.after(mv)).before_move(true);
                let best = position.moves().map(by_move).max().unwrap_or(Value::Loss(0));
                assert_eq!((number(&position), value(&position)), (index, best), "{position}");
            }
        }
    }

    #[test]
    fn the_forward_solver_finds_the_same_wins() {
        let ((space, table), mut random) = (filled(3), fastrand::Rng::with_seed(1));
        let (mut solver, mut limits) = (crate::solver(16 << 20), Limits::default());
        limits.depth = Some(15);
        let numbers = std::iter::repeat_with(|| random.usize(..table.len()));
        for number in numbers.filter(|&number| space.moves(number).is_some()).take(300) {
            let game = Checkers::starting_at(space.position(number));
            let expected = solver.solve(&game, Goal::Fastest, &limits).plies;
            assert_eq!(dense::value(table[number]).plies().filter(|&plies| plies <= 15), expected);
        }
    }
}
