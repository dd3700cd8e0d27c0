//! A position that knows what each player would make on each empty square.
//!
//! A mark changes only the squares within reach on its four lines, and on each of them one shape a
//! player. So a move costs some sixty look-ups, and an evaluation none.

use plyworks_search::{Game, Keyed, Outcome, Player};

use super::prospect::{Crossing, Prospect, Prospects, Threat};
use super::shape::Shapes;
use crate::mnk::line::{Place, bits};
use crate::mnk::point::{POINTS, SIDE};
use crate::mnk::{Mnk, Point, Points};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

/// An m,n,k position with its patterns. It plays by the same rules as [`Mnk`], but a move takes
/// longer, and all that [`Patterns`](super::Patterns) and [`Threats`](super::Threats) ask is known.
#[derive(Clone)]
pub struct PatternBoard {
    game: Mnk,
    shapes: Shapes,
    prospects: &'static Prospects,
    /// By square and player.
    crossings: Box<[[Crossing; 2]; POINTS]>,
    totals: [Totals; 2],
    /// The crossings that moves have overwritten, the latest last.
    overwritten: Vec<(Point, [Crossing; 2])>,
    /// One for each move and pass.
    history: Vec<Step>,
}

/// One player's prospects, over the whole board.
#[derive(Clone, Copy, Default)]
struct Totals {
    worth: [i32; 2],
    /// How many squares hold each threat.
    squares: [u16; Threat::COUNT],
    /// By row, the squares that are more than idle, and those that make a four or more.
    lively: [u32; SIDE],
    fours: [u32; SIDE],
}

#[derive(Clone)]
struct Step {
    /// None for a pass.
    point: Option<Point>,
    totals: [Totals; 2],
    overwritten: usize,
}

impl Totals {
    #[inline(always)]
    fn replace(&mut self, point: Point, old: &Prospect, new: &Prospect) {
        for turn in 0..2 {
            self.worth[turn] += i32::from(new.worth[turn]) - i32::from(old.worth[turn]);
        }
        self.squares[old.threat as usize] -= 1;
        self.squares[new.threat as usize] += 1;
        let changes = |least| u32::from((old.threat >= least) != (new.threat >= least));
        self.lively[point.row()] ^= changes(Threat::Quiet) << point.column();
        self.fours[point.row()] ^= changes(Threat::BareFour) << point.column();
    }
}

impl From<&Mnk> for PatternBoard {
    fn from(game: &Mnk) -> Self {
        let mut totals = Totals::default();
        totals.squares[Threat::Idle as usize] = POINTS as u16;
        let mut board = Self {
            game: game.clone(),
            shapes: Shapes::new(game.rules()),
            prospects: Prospects::shared(),
            crossings: Box::new([Default::default(); POINTS]),
            totals: [totals; 2],
            overwritten: Vec::new(),
            history: Vec::new(),
        };
        for point in game.moves() {
            board.set(point, PLAYERS.map(|player| crossing(game, &board.shapes, point, player)));
        }
        board
    }
}

/// Worked out afresh, for an empty square.
pub(super) fn crossing(game: &Mnk, shapes: &Shapes, point: Point, player: Player) -> Crossing {
    let shape = |place: Place| shapes.at(game.line(place.line, player), place.bit);
    Crossing::new(Place::all_of(point).map(shape))
}

impl PatternBoard {
    /// The position without its patterns.
    #[inline]
    pub fn game(&self) -> &Mnk {
        &self.game
    }

    #[inline]
    pub(super) fn crossing(&self, point: Point, player: Player) -> Crossing {
        self.crossings[point.index()][player.index()]
    }

    #[inline]
    pub(super) fn prospect(&self, point: Point, player: Player) -> &Prospect {
        self.prospects.of(self.crossing(point, player))
    }

    /// The worth of all the player's prospects: if it is their turn, and if not.
    #[inline]
    pub(super) fn worth(&self, player: Player) -> [i32; 2] {
        self.totals[player.index()].worth
    }

    /// On how many squares the player could make just this threat.
    #[inline]
    pub(super) fn count(&self, player: Player, threat: Threat) -> u16 {
        self.totals[player.index()].squares[threat as usize]
    }

    /// Whether the player could make this threat or a stronger one.
    #[inline]
    pub(super) fn has(&self, player: Player, least: Threat) -> bool {
        self.totals[player.index()].squares[least as usize..].iter().any(|&count| count > 0)
    }

    /// The squares on which the player would make a four or more.
    #[inline]
    pub(super) fn fours(&self, player: Player) -> Points {
        self.points(|row| self.totals[player.index()].fours[row])
    }

    /// The squares on which either player would build on something.
    #[inline]
    pub(super) fn lively(&self) -> Points {
        self.points(|row| self.totals[0].lively[row] | self.totals[1].lively[row])
    }

    pub(super) fn pass(&mut self) {
        self.remember(None);
        self.game.pass();
    }

    #[inline]
    fn points(&self, row: impl FnMut(usize) -> u32) -> Points {
        Points::from_rows(self.game.rules().size().height() as usize, row)
    }

    #[inline]
    fn remember(&mut self, point: Option<Point>) {
        self.history.push(Step { point, totals: self.totals, overwritten: self.overwritten.len() });
    }

    #[inline(always)]
    fn set(&mut self, point: Point, new: [Crossing; 2]) {
        let old = std::mem::replace(&mut self.crossings[point.index()], new);
        self.overwritten.push((point, old));
        for (totals, (old, new)) in self.totals.iter_mut().zip(old.into_iter().zip(new)) {
            totals.replace(point, self.prospects.of(old), self.prospects.of(new));
        }
    }
}

impl Game for PatternBoard {
    type Move = Point;
    type Moves = Points;
    /// The board keeps its own history.
    type Undo = ();

    #[inline]
    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    #[inline]
    fn moves(&self) -> Points {
        self.game.moves()
    }

    fn play(&mut self, point: Point) {
        self.remember(Some(point));
        self.game.play(point);
        self.set(point, Default::default());
        let shapes = self.shapes;
        for (direction, place) in Place::all_of(point).into_iter().enumerate() {
            let lines = PLAYERS.map(|player| self.game.line(place.line, player));
            for bit in bits(lines[0].empty & shapes.around(place.bit)) {
                let near = point.along(direction, bit as i32 - place.bit as i32);
                let [x, o] = self.crossings[near.index()];
                let x = x.with(direction, shapes.at(lines[0], bit));
                let o = o.with(direction, shapes.at(lines[1], bit));
                self.set(near, [x, o]);
            }
        }
    }

    fn undo(&mut self, (): ()) {
        let Some(step) = self.history.last() else { return };
        // A move changes no square twice, so the order does not matter.
        for (point, crossings) in self.overwritten.drain(step.overwritten..) {
            self.crossings[point.index()] = crossings;
        }
        self.totals = step.totals;
        match step.point {
            Some(point) => self.game.undo(point),
            None => self.game.pass(),
        }
        self.history.pop();
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}

impl Keyed for PatternBoard {
    type Key = u128;

    #[inline]
    fn key(&self) -> u128 {
        self.game.key()
    }
}
