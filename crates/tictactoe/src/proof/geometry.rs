//! A board as the proofs see it: numbered squares, and the sets of them that win.

use plyworks_grid::Square;

use super::set::Set;
use crate::mnk::{Point, Rules};

/// `S` words hold a set of squares, and `L` words a set of lines.
pub struct Geometry<const S: usize, const L: usize> {
    pub rules: Rules,
    width: usize,
    pub points: Vec<Point>,
    /// The squares of each line.
    pub lines: Vec<Set<S>>,
    /// The lines through each square.
    pub lines_through: Vec<Set<L>>,
    pub mirrors: Vec<Mirror>,
}

/// Where a turn or a reflection of the board takes each square and each line.
pub struct Mirror {
    pub squares: Vec<usize>,
    pub lines: Vec<usize>,
}

/// Each `k` squares in a row, numbered row by row.
fn winning_lines(rules: Rules) -> Vec<Vec<usize>> {
    let (size, k) = (rules.size(), i64::from(rules.k()));
    let (width, height) = (i64::from(size.width()), i64::from(size.height()));
    // A single square is the same line in every direction.
    let directions = &[(1, 0), (0, 1), (1, 1), (-1, 1)][..if k == 1 { 1 } else { 4 }];
    let line = |start: i64, (right, up): (i64, i64)| {
        let (column, row) = (start % width, start / width);
        let fits = (0..width).contains(&(column + (k - 1) * right)) && row + (k - 1) * up < height;
        fits.then(|| (0..k).map(|step| (start + step * (up * width + right)) as usize).collect())
    };
    directions
        .iter()
        .flat_map(|&way| (0..width * height).filter_map(move |start| line(start, way)))
        .collect()
}

impl<const S: usize, const L: usize> Geometry<S, L> {
    /// `None` if the squares or the lines are too many for sets of this width.
    pub fn new(rules: Rules) -> Option<Self> {
        let (width, area) = (rules.size().width() as usize, rules.size().area() as usize);
        let lines = winning_lines(rules);
        if area > Set::<S>::CAPACITY || lines.len() > Set::<L>::CAPACITY {
            return None;
        }
        let lines: Vec<_> = lines.into_iter().map(Set::from_iter).collect();
        let through =
            |square| (0..lines.len()).filter(|&line| lines[line].contains(square)).collect();
        let lines_through = (0..area).map(through).collect();
        let square = |index| Square { column: (index % width) as u32, row: (index / width) as u32 };
        let points = (0..area).filter_map(|index| Point::at(square(index))).collect();
        let mut geometry = Self { rules, width, points, lines, lines_through, mirrors: Vec::new() };
        let symmetries = if area == width * width { 8 } else { 4 };
        geometry.mirrors = (1..symmetries).map(|number| geometry.mirror(number)).collect();
        Some(geometry)
    }

    #[inline(always)]
    pub fn index(&self, point: Point) -> usize {
        point.row() * self.width + point.column()
    }

    #[inline(always)]
    pub fn squares_of(&self, lines: Set<L>) -> Set<S> {
        lines.fold(Set::EMPTY, |squares, line| squares | self.lines[line])
    }

    /// The bits of `number` say whether to flip the columns, flip the rows, and swap the two.
    fn mirror(&self, number: u32) -> Mirror {
        let (width, height) = (self.width, self.points.len() / self.width);
        let image = |point: &Point| {
            let column = if number & 1 == 0 { point.column() } else { width - 1 - point.column() };
            let row = if number & 2 == 0 { point.row() } else { height - 1 - point.row() };
            if number & 4 == 0 { row * width + column } else { column * width + row }
        };
        let squares: Vec<_> = self.points.iter().map(image).collect();
        let only_line_through = |line: &Set<S>| {
            let shared =
                line.map(|square| self.lines_through[squares[square]]).reduce(|a, b| a & b);
            shared.and_then(Set::first).expect("a line's image is a line")
        };
        Mirror { lines: self.lines.iter().map(only_line_through).collect(), squares }
    }
}
