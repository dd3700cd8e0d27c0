//! The library, against published figures and its own independent verifier.

mod count;
mod find;
mod study;
mod verify;

use plyworks_grid::{Size, Square};
use plyworks_knight::{Answer, Board, Puzzle, Strategy, Walk};
use plyworks_search::Limits;

fn board(size: &str) -> Board {
    Board::new(size.parse().unwrap()).unwrap()
}

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(square).collect()
}

fn puzzle(size: Size, is_closed: bool, start: Option<Square>) -> Puzzle {
    let board = Board::new(size).unwrap();
    let puzzle = if is_closed { Puzzle::closed(board) } else { Puzzle::open(board) };
    puzzle.beginning_with(start).unwrap()
}

/// The answer, with any tour in it checked.
#[track_caller]
fn answer(puzzle: &Puzzle, strategy: &Strategy) -> Answer {
    let mut limits = Limits::default();
    limits.nodes = Some(puzzle.board().square_count() + 50_000_000);
    let answer = plyworks_knight::find(puzzle, strategy, &limits).unwrap().answer;
    if let Answer::Tour(tour) = &answer {
        check(puzzle, tour);
    }
    answer
}

#[track_caller]
fn has_tour(puzzle: &Puzzle) -> bool {
    match answer(puzzle, &Strategy::default()) {
        Answer::Tour(_) => true,
        Answer::Impossible(_) => false,
        other => panic!("{puzzle:?}: {other:?}"),
    }
}

#[track_caller]
fn check(puzzle: &Puzzle, tour: &Walk) {
    let mut steps = Vec::new();
    tour.write_steps(&mut steps).unwrap();
    let verdict = plyworks_knight::verify(str::from_utf8(&steps).unwrap(), Some(puzzle.board()));
    let verdict = verdict.unwrap();
    assert_eq!(verdict.fault, None, "{puzzle:?}");
    assert_eq!(verdict.is_closed, tour.is_loop(), "{puzzle:?}");
    assert!(verdict.is_closed || !puzzle.is_closed(), "{puzzle:?}");
    assert_eq!(tour.squares().last(), Some(tour.end()), "{puzzle:?}");
    assert!(puzzle.start().is_none_or(|start| start == tour.start()), "{puzzle:?}");
    assert!(puzzle.end().is_none_or(|end| end == tour.end()), "{puzzle:?}");
}

/// A line of `boards.tsv`.
struct Case {
    size: Size,
    closed_tours: u128,
    open_tours: u128,
    starts: Vec<(Square, bool)>,
}

/// Each board of the table, and the same board turned on its side.
fn cases() -> impl Iterator<Item = Case> {
    include_str!("boards.tsv").lines().skip(1).flat_map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let [width, height] = [0, 1].map(|index| fields[index].parse::<u32>().unwrap());
        [false, true].map(|is_turned| {
            let turned = |(a, b)| if is_turned { (b, a) } else { (a, b) };
            let start = |(index, mark): (u32, u8)| {
                let (column, row) = turned((index % width, index / width));
                (Square { column, row }, mark == b'1')
            };
            let (width, height) = turned((width, height));
            Case {
                size: Size::new(width, height).unwrap(),
                closed_tours: fields[2].parse().unwrap(),
                open_tours: fields[3].parse().unwrap(),
                starts: (0..).zip(fields[4].bytes()).map(start).collect(),
            }
        })
    })
}
