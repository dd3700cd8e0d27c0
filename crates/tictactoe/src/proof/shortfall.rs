//! The open lines, sorted by how many marks they lack.

use arrayvec::ArrayVec;

use super::geometry::Geometry;
use super::node::Node;
use super::set::Set;

/// A line that lacks more counts as lacking this many, which only flatters its owner.
pub const MOST_LACKING: usize = 11;

pub struct Shortfalls<const L: usize> {
    lacking: [Set<L>; MOST_LACKING + 1],
    most: usize,
}

impl<const L: usize> Shortfalls<L> {
    #[inline(always)]
    pub fn of<const S: usize>(geometry: &Geometry<S, L>, node: &Node<S, L>) -> Self {
        let mut lacking = [Set::EMPTY; MOST_LACKING + 1];
        for line in node.attack | node.defence {
            let marks = (geometry.lines[line] & node.free).len() as usize;
            lacking[marks.min(MOST_LACKING)].insert(line);
        }
        Self { lacking, most: MOST_LACKING.min(geometry.rules.k() as usize) }
    }

    #[inline(always)]
    pub fn lacking(&self, marks: usize) -> Set<L> {
        self.lacking[marks]
    }

    /// The fewest marks that any of `lines` lacks.
    #[inline(always)]
    pub fn least(&self, lines: Set<L>) -> u32 {
        (1..self.most).find(|&marks| !(self.lacking[marks] & lines).is_empty()).unwrap_or(self.most)
            as u32
    }

    /// Gives each of `lines` a weight, by the marks that it lacks.
    #[inline(always)]
    pub fn weigh(&self, lines: Set<L>, weight: impl Fn(usize) -> i32) -> Weighed<L> {
        let mut classes = ArrayVec::new();
        for marks in 2..=self.most {
            classes.push((self.lacking[marks] & lines, weight(marks)));
        }
        Weighed(classes)
    }
}

/// Sets of lines, each with the weight of its members.
pub struct Weighed<const L: usize>(ArrayVec<(Set<L>, i32), MOST_LACKING>);

impl<const L: usize> Weighed<L> {
    /// The total weight of those that are among `lines`.
    #[inline(always)]
    pub fn among(&self, lines: Set<L>) -> i32 {
        let mut total = 0;
        for &(class, weight) in &self.0 {
            total += (class & lines).len() as i32 * weight;
        }
        total
    }
}
