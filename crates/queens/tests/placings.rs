//! Counts from the literature, and placings checked line by line.

use itertools::Itertools;
use plyworks_grid::Square;
use plyworks_queens::{Queens, definition};
use plyworks_registry::{Algorithm, Mode, OUTCOME, Position, Registry, Request, Start};
use plyworks_search::{Limits, Outcome, count};

fn open(name: &str, position: &str) -> Result<Position, String> {
    let mut start = Start::default();
    start.position = Some(position.into());
    Registry::new().with(definition()).open(name, &start).map_err(|error| error.to_string())
}

/// The moves that complete the board, if any do.
fn completion(position: &Position) -> Option<Vec<Square>> {
    let mut request = Request::default();
    request.limits.memory = 1 << 20;
    let report = position.run((Algorithm::Solver, OUTCOME), &request, Mode::Run).unwrap().0;
    let squares = report.line.iter().map(|mv| Square::from_name(&mv.code).unwrap());
    (report.outcome.unwrap() == Outcome::Win).then(|| squares.collect())
}

fn is_solution(queens: &[Square], side: u32) -> bool {
    let lines: [fn(&Square, u32) -> u32; 4] =
        [|q, _| q.row, |q, _| q.column, |q, _| q.row + q.column, |q, side| q.row + side - q.column];
    queens.len() == side as usize
        && lines.iter().all(|line| queens.iter().map(|queen| line(queen, side)).all_unique())
}

#[test]
fn forward_checking_finds_the_published_solutions_in_fewer_nodes() {
    // OEIS A000170.
    for (side, solutions) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352]) {
        let [plain, forward] = [false, true].map(|on| {
            let game = Queens::new(side).unwrap().forward_checking(on);
            count::census(&game, &Limits::default()).unwrap().tree
        });
        assert_eq!((plain.first_wins, forward.first_wins), (solutions, solutions));
        assert!(side < 6 || forward.nodes < plain.nodes);
    }
}

#[test]
fn every_board_but_two_gets_a_placing() {
    for side in 1..=Queens::MAX_SIDE {
        let placing = completion(&open(&format!("queens:{side}"), "").unwrap());
        assert_eq!(
            placing.is_some_and(|queens| is_solution(&queens, side)),
            !matches!(side, 2 | 3)
        );
    }
}

#[test]
fn one_queen_of_six_can_be_completed_unless_it_is_on_a_long_diagonal() {
    for (column, row) in (0..6).cartesian_product(0..6) {
        let given = Square { column, row };
        let rest = completion(&open("queens:6", &given.to_string()).unwrap());
        assert_eq!(rest.is_none(), column == row || column + row == 5, "{given}");
        assert!(rest.is_none_or(|rest| is_solution(&[rest, vec![given]].concat(), 6)));
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    let forms = [
        ".Q../..../Q.../....",
        ". q . .\r\n. . . .\r\nq . . .\r\n. . . .\r\n",
        r#"[".Q..", "....", "Q...", "...."]"#,
        "[[0, 1, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]",
        "0;1;0;0\n0;0;0;0\n1;0;0;0\n0;0;0;0",
        "\"0\",\"1\",\"0\",\"0\"\n0,0,0,0\n1,0,0,0\n0,0,0,0",
        "0 Q 0 0\n0 0 0 0\nQ 0 0 0\n0 0 0 0",
        "4  . ♛ . .\n3  . . . .\n2  ♛ . . .\n1  . . . .\n   a b c d",
    ];
    for (name, form) in ["queens", "queens:4"].into_iter().cartesian_product(forms) {
        assert_eq!(open(name, form).unwrap().position_text(), forms[0], "{form}");
    }
    assert_eq!(open("queens:4", "b4, a2").unwrap().position_text(), forms[0]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (name, position, cause) in [
        ("queens:65", "", "from 1 to 64"),
        ("queens:4x5", "", "square board"),
        ("queens:4", "Q.../.Q../..../....", "the queen on a4 attacks b3"),
        ("queens:4", "e1", "e1 is not on the board"),
        ("queens:4", "Q../.../...", "N rows of N"),
        ("queens:4", "Q.o./..../..../....", "Q for a queen"),
    ] {
        let error = open(name, position).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}
