//! The tie-break of Douglas Squirrel and Paul Cull: a fixed order of jumps, which is exchanged for
//! the next one when the knight reaches a certain square.
//!
//! The orders and squares define the rule, and are those of "A Warnsdorff-Rule Algorithm for
//! Knight's Tours on Square Chessboards" (1996), figure 3.

use plyworks_grid::Square;

use crate::Jump;
use crate::field::{Cell, Field};

/// An order, with the jumps numbered from 1, and the row and column up to which it holds. They
/// count from 1 at the top left corner, where the tour starts.
type Stage = (&'static str, (i64, i64));

const TO_THE_END: (i64, i64) = (0, 0);

/// The paper's board is square, so its `m` is both of these.
#[rustfmt::skip]
fn stages(m: i64, n: i64) -> Vec<Stage> {
    let (corner, half) = ((m - 1, n - 2), n / 2);
    match m % 8 {
        0 => vec![("34261578", corner), ("87642135", (2, 2)), ("51867342", (m - 8, 1)),
                  ("51342678", (7, n - 3)), ("21435678", TO_THE_END)],
        1 => vec![("34261578", corner), ("87642135", (2, 2)), ("51324678", (m - 6, half + 5)),
                  ("32481765", TO_THE_END)],
        2 => vec![("34261578", (6, 1)), ("87642135", (3, 1)), ("54132678", (m - 15, 4)),
                  ("52431678", (10, n - 2)), ("85647123", (5, half - 3)), ("15746823", TO_THE_END)],
        3 => vec![("34625718", corner), ("42681357", (m - 6, n)), ("86512347", (2, 5)),
                  ("51867342", (m - 10, 3)), ("61825437", (m / 2 + 1, n - 2)),
                  ("71642538", TO_THE_END)],
        4 => vec![("34261578", corner), ("87642135", (2, 2)), ("51867342", (m - 8, 1)),
                  ("51342678", (10, n - 5)), ("86753421", (13, half + 1)), ("78563421", TO_THE_END)],
        5 => vec![("34261578", corner), ("87642135", (2, 2)),
                  ("51324678", (m - 2, half - if m % 16 == 5 { 2 } else { 6 })),
                  ("15234678", TO_THE_END)],
        6 => vec![("34261578", (6, 1)), ("87642135", (3, 1)), ("54132678", (m - 10, 1)),
                  ("52431678", (10, n - 2)), ("85647123", (3, half + 4)), ("12453678", TO_THE_END)],
        _ => vec![("34625718", corner), ("42681357", (m - 6, n)), ("86512347", (2, 5)),
                  ("51867342", (m - 6, 3)), ("61825437", (m / 2 + 1, n - 2)),
                  ("61357284", TO_THE_END)],
    }
}

/// The stages for one board, mirrored so that the corner nearest to the start is the top left.
pub struct Schedule(Vec<([Jump; 8], Option<Cell>)>);

impl Schedule {
    pub fn new(field: &Field) -> Self {
        let size = field.size();
        let (height, width) = (i64::from(size.height()), i64::from(size.width()));
        let start = field.square(field.path()[0]);
        let from_right = 2 * start.column >= size.width();
        let from_bottom = 2 * start.row + 1 < size.height();

        let jump = |digit: u8| {
            let number = usize::from(digit - b'1');
            let number = if from_right { 7 - number } else { number };
            Jump::ALL[if from_bottom { (11 - number) % 8 } else { number }]
        };
        let cell = |(down, across): (i64, i64)| {
            let column = if from_right { width - across } else { across - 1 };
            let row = if from_bottom { down - 1 } else { height - down };
            let square = Square { column: column.try_into().ok()?, row: row.try_into().ok()? };
            size.contains(square).then(|| field.cell(square))
        };
        let stage = |(order, until): Stage| {
            (std::array::from_fn(|index| jump(order.as_bytes()[index])), cell(until))
        };
        Self(stages(height, width).into_iter().map(stage).collect())
    }

    /// The order of the first stage whose square has not been reached.
    pub fn order(&self, field: &Field) -> [Jump; 8] {
        let stage = self.0.iter().find(|(_, until)| until.is_none_or(|cell| field.is_free(cell)));
        stage.expect("the last stage has no end").0
    }
}
