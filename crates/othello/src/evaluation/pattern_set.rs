//! The patterns of a square board, and the number that a position gives each.
//!
//! A pattern is a list of squares, laid on the board in each of its mirror images. The contents of
//! those squares are the digits of a number in base 3: 0 if empty, 1 for the mover, 2 for the opponent.
//! That number picks a weight from the pattern's table.

use itertools::{Itertools, iproduct};
use plyworks_search::sort::InOrder;

use crate::Othello;
use crate::bitboard::count;
use crate::rules::{Position, Rules};

/// Room for every image of every pattern, in whole vector registers.
const LANES: usize = 48;
/// The tables for the three counts come first: each side's moves, and the empty squares.
const COUNTS: usize = 3;
const COUNT_TABLE: usize = 65;

/// A column and a row.
type Square = (u32, u32);

/// A number for each image of each pattern.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Numbers([u16; LANES]);

/// The patterns for one size of board.
pub struct PatternSet {
    /// What discs on each group of four squares add to the numbers, for each set of those discs.
    digits: Box<[[Numbers; 16]; 16]>,
    /// Where the table of each image begins, among all the entries.
    tables: Vec<u32>,
    /// Each entry's weight. The mirror image of a symmetric pattern's contents shares it.
    pub(super) weight_of_entry: Vec<u32>,
    weights: usize,
    /// The least number of empty squares in each stage of the game but the last.
    stage_limits: &'static [i32],
}

/// Each in the top left corner.
fn patterns(side: u32) -> Vec<Vec<Square>> {
    let block = |width, height| iproduct!(0..width, 0..height).collect_vec();
    let row = |row| (0..side).map(|column| (column, row)).collect_vec();
    let diagonal = |from| (from..side).map(|column| (column, column - from)).collect_vec();
    let edge_and_x_squares = [row(0), vec![(1, 1), (side - 2, 1)]].concat();
    let near_corners = [block(3, 3), block(4, 2), edge_and_x_squares].into_iter();
    near_corners.chain((1..side / 2).map(row)).chain((0..side / 2).map(diagonal)).collect()
}

/// The pattern under each of the eight symmetries of the board.
fn images(pattern: &[Square], side: u32) -> Vec<Vec<Square>> {
    let image = |symmetry: u32| {
        let reflect = |at, bit: u32| if symmetry & bit == 0 { at } else { side - 1 - at };
        let squares = pattern.iter().map(|&(column, row)| (reflect(column, 1), reflect(row, 2)));
        squares.map(|(a, b)| if symmetry & 4 == 0 { (a, b) } else { (b, a) }).collect()
    };
    (0..8).map(image).collect()
}

impl PatternSet {
    /// For a board whose side is 6 or 8.
    pub fn new(side: u32) -> Self {
        let mut set = Self {
            digits: Box::new([[Numbers([0; LANES]); 16]; 16]),
            tables: Vec::new(),
            weight_of_entry: (0..(COUNTS * COUNT_TABLE) as u32).collect(),
            weights: COUNTS * COUNT_TABLE,
            stage_limits: if side == 8 { &[41, 30, 22, 15] } else { &[21, 14] },
        };
        for pattern in patterns(side) {
            let images = images(&pattern, side);
            for image in images.iter().unique_by(|image| image.iter().in_order().collect_vec()) {
                set.add_image(image);
            }
            let covers_itself = |image: &&Vec<Square>| image.iter().all(|at| pattern.contains(at));
            let mirror = images.iter().filter(covers_itself).find(|&image| *image != pattern);
            set.add_table(&pattern, mirror.unwrap_or(&pattern));
        }
        set
    }

    fn add_image(&mut self, image: &[Square]) {
        let lane = self.tables.len();
        self.tables.push(self.weight_of_entry.len() as u32);
        for (digit, &(column, row)) in (0..).zip(image) {
            let square = (8 * row + column) as usize;
            for discs in (0..16).filter(|discs| discs >> (square % 4) & 1 == 1) {
                self.digits[square / 4][discs].0[lane] += 3_u16.pow(digit);
            }
        }
    }

    /// `mirror` has the pattern's squares in the order of its reflection.
    fn add_table(&mut self, pattern: &[Square], mirror: &[Square]) {
        let mut twins = vec![0];
        for square in mirror {
            let digit = pattern.iter().position(|other| other == square).unwrap_or_default();
            let place_value = 3_usize.pow(digit as u32);
            twins = iproduct!(0..3, &twins).map(|(disc, twin)| twin + disc * place_value).collect();
        }
        let table = self.weight_of_entry.len();
        for (number, twin) in twins.into_iter().enumerate() {
            let shared = (twin < number).then(|| self.weight_of_entry[table + twin]);
            self.weight_of_entry.push(shared.unwrap_or(self.weights as u32));
            self.weights += usize::from(shared.is_none());
        }
    }

    /// How many stages a game has, each with weights of its own.
    pub fn stages(&self) -> usize {
        self.stage_limits.len() + 1
    }

    /// How many weights a stage has.
    pub fn weights(&self) -> usize {
        self.weights
    }

    /// The stage of a position with so many empty squares.
    #[inline(always)]
    pub fn stage(&self, empties: i32) -> usize {
        self.stage_limits.iter().filter(|&&limit| empties < limit).count()
    }

    /// Hands over each entry of the tables that the position picks.
    #[inline(always)]
    pub(super) fn entries(&self, rules: &Rules, position: &Position, mut visit: impl FnMut(usize)) {
        let mut numbers = [0; LANES];
        for (group, digits) in self.digits.iter().enumerate() {
            let own = &digits[(position.own >> (4 * group) & 15) as usize].0;
            let other = &digits[(position.other >> (4 * group) & 15) as usize].0;
            for lane in 0..LANES {
                numbers[lane] += own[lane] + 2 * other[lane];
            }
        }
        let counted = [position.moves, rules.other_moves(position), rules.empties(position)];
        for (table, squares) in counted.into_iter().enumerate() {
            visit(table * COUNT_TABLE + count(squares) as usize);
        }
        for (&table, &number) in self.tables.iter().zip(&numbers) {
            visit(table as usize + usize::from(number));
        }
    }

    /// Hands over the place of each weight that counts in `game`, among those of its stage.
    pub fn features(&self, game: &Othello, mut visit: impl FnMut(usize)) {
        self.entries(&game.rules, &game.position, |entry| {
            visit(self.weight_of_entry[entry] as usize)
        });
    }
}
