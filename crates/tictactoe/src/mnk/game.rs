//! The rules.

use plyworks_grid::Square;
use plyworks_search::{Game, Keyed, Outcome, Player};

use super::line::{LINES, Line, Place};
use super::{Point, Points, Rules, keys};

/// A position of an m,n,k game. X is the first player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mnk {
    rules: Rules,
    /// For each player and line, the squares that are empty or the player's own. So an empty square
    /// is in both players' sets, and one off the board in neither.
    usable: [[u32; LINES]; 2],
    empty_squares: u32,
    to_move: Player,
    /// Whether the last move has made a line.
    is_won: bool,
    key: u128,
}

impl Mnk {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        let mut board = [0; LINES];
        for place in rules.size().squares().filter_map(Point::at).flat_map(Place::all_of) {
            board[place.line] |= 1 << place.bit;
        }
        Self {
            rules,
            usable: [board; 2],
            empty_squares: rules.size().area() as u32,
            to_move: Player::First,
            is_won: false,
            key: 0,
        }
    }

    /// Any marks, whether or not a game could lead to them. They must be on different squares.
    pub(crate) fn with_marks(
        rules: Rules,
        marks: impl IntoIterator<Item = (Point, Player)>,
        to_move: Player,
    ) -> Self {
        let mut game = Self::new(rules);
        marks.into_iter().for_each(|(point, player)| game.put(point, player));
        if to_move != game.to_move {
            game.pass();
        }
        game.is_won = game.has_line(!to_move);
        game
    }

    /// Which m,n,k game this is.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose mark is on the square.
    pub fn mark(&self, square: Square) -> Option<Player> {
        let Place { line, bit } = Place::all_of(Point::at(square)?)[0];
        let holds = |&player: &Player| self.line(line, player).own >> bit & 1 != 0;
        [Player::First, Player::Second].into_iter().find(holds)
    }

    /// The squares that a player has marked.
    pub fn marks(&self, player: Player) -> Points {
        Points::from_rows(self.rules.size().height() as usize, |row| self.line(row, player).own)
    }

    /// Whether the point is on the board, and has no mark.
    #[inline]
    pub(crate) fn is_empty(&self, point: Point) -> bool {
        self.line(point.row(), self.to_move).empty >> point.column() & 1 != 0
    }

    #[inline]
    pub(crate) fn line(&self, line: usize, player: Player) -> Line {
        let (own, other) =
            (self.usable[player.index()][line], self.usable[(!player).index()][line]);
        Line { own: own & !other, empty: own & other }
    }

    pub(crate) fn lines(&self, player: Player) -> impl Iterator<Item = Line> {
        (0..LINES).map(move |line| self.line(line, player))
    }

    pub(crate) fn has_line(&self, player: Player) -> bool {
        self.lines(player).any(|line| line.is_won(self.rules))
    }

    /// Whether the player's mark at `point` makes a line, or would.
    #[inline]
    pub(crate) fn wins_at(&self, point: Point, player: Player) -> bool {
        let wins = |place: Place| self.line(place.line, player).wins_at(place.bit, self.rules);
        Place::all_of(point).into_iter().any(wins)
    }

    /// Gives the turn to the opponent. No player may, but a search can ask what would happen.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= keys::TURN;
    }

    #[inline]
    fn put(&mut self, point: Point, player: Player) {
        self.toggle(point, player);
        self.empty_squares -= 1;
    }

    #[inline]
    pub(crate) fn remove(&mut self, point: Point, player: Player) {
        self.toggle(point, player);
        self.empty_squares += 1;
    }

    #[inline]
    fn toggle(&mut self, point: Point, player: Player) {
        for place in Place::all_of(point) {
            self.usable[(!player).index()][place.line] ^= 1 << place.bit;
        }
        self.key ^= keys::of_mark(point, player);
    }
}

impl Game for Mnk {
    type Move = Point;
    type Moves = Points;
    type Undo = Point;

    #[inline]
    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn moves(&self) -> Points {
        let height = self.rules.size().height() as usize;
        Points::from_rows(height, |row| self.line(row, self.to_move).empty)
    }

    #[inline]
    fn play(&mut self, point: Point) -> Point {
        self.is_won = self.wins_at(point, self.to_move);
        self.put(point, self.to_move);
        self.pass();
        point
    }

    #[inline]
    fn undo(&mut self, point: Point) {
        self.pass();
        self.remove(point, self.to_move);
        self.is_won = false;
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Loss)
        } else {
            (self.empty_squares == 0).then_some(Outcome::Draw)
        }
    }
}

impl Keyed for Mnk {
    /// Two given positions share a key once in 2¹²⁸.
    type Key = u128;

    #[inline]
    fn key(&self) -> u128 {
        self.key
    }
}
