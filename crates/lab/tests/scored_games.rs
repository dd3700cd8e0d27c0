//! A game from outside that only states its final score has margins.

use plyworks_lab::{Algorithm, AnyGame, Prover, Request, games};
use plyworks_registry::{Definition, Start};
use plyworks_search::{Game, Goal, Keyed, Notation, Outcome, Player, Scored};

const COINS: [i32; 4] = [8, 15, 3, 7];

/// The players take turns to take a coin from either end of a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Row {
    ends: (usize, usize),
    lead: i32,
    turn: Player,
}

impl Game for Row {
    type Move = usize;
    type Moves = Vec<usize>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        self.turn
    }

    fn moves(&self) -> Vec<usize> {
        let (left, right) = self.ends;
        (left..right).filter(|&coin| coin == left || coin == right - 1).collect()
    }

    fn play(&mut self, coin: usize) -> Self {
        let (left, right) = self.ends;
        let ends = if coin == left { (left + 1, right) } else { (left, right - 1) };
        std::mem::replace(self, Self { ends, lead: -self.lead - COINS[coin], turn: !self.turn })
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.ends.0 == self.ends.1).then(|| Outcome::of_margin(self.lead))
    }
}

impl Keyed for Row {
    type Key = Self;

    fn key(&self) -> Self {
        *self
    }
}

impl Notation for Row {
    fn move_name(&self, coin: usize) -> String {
        COINS[coin].to_string()
    }
}

impl Scored for Row {
    fn margin(&self) -> i32 {
        self.lead
    }
}

fn open(name: &str) -> AnyGame {
    let start = Row { ends: (0, COINS.len()), lead: 0, turn: Player::First };
    let row = Definition::builder("row", "take a coin from either end", start).scored().build();
    games().with(row).open(name, &Start::default()).unwrap().into()
}

fn for_the_margin() -> Request {
    let mut request = Request::default();
    request.goal = Some(Goal::Margin);
    request
}

#[test]
fn every_move_has_its_margin_and_the_best_comes_first() {
    let solution =
        Prover::new(&open("row"), &for_the_margin()).unwrap().solve_all_moves("").unwrap();
    assert_eq!(solution.finding.report.margin, Some(7 - 8 + 15 - 3));
    let moves = solution.moves.iter().map(|report| (report.line[0].name.as_str(), report.margin));
    assert_eq!(Vec::from_iter(moves), [("7", Some(11)), ("8", Some(8 - 15 + 7 - 3))]);
}

#[test]
fn the_margin_is_refused_where_it_cannot_be_had() {
    let refusal = open("tictactoe").solve(&for_the_margin()).unwrap_err().to_string();
    assert!(refusal.starts_with("tictactoe is not scored"), "{refusal}");
    let mut request = for_the_margin();
    request.algorithm = Some(Algorithm::AlphaBeta);
    let refusal = open("row").solve(&request).unwrap_err().to_string();
    assert!(refusal.starts_with("only the algorithm solver"), "{refusal}");
}
