//! Perft on the array boards of the textbooks: slow, plain, and independent of the bitboards.

mod generator;
mod layout;

use std::collections::BTreeMap;

use plyworks_chess::{Piece, Position, Square};
use plyworks_search::Stop;
use rayon::prelude::*;
use web_time::Instant;

use self::generator::{Board, Move};
use self::layout::Layout;
use crate::error::check_depth;
use crate::{Error, Report, Settings};

/// A classic board representation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TeachingBoard {
    /// A 16×8 array, in which one mask tells whether a step has left the board.
    Ox88,
    /// An 8×8 array, in which a step is worked out by row and column.
    Mailbox,
}

impl TeachingBoard {
    /// Counts paths, in all and by first move, playing every move and keeping no table.
    pub fn count(
        self,
        position: &Position,
        depth: u32,
        settings: &Settings,
    ) -> Result<Report, Error> {
        check_depth(depth)?;
        let start = Instant::now();
        let divide = match self {
            _ if depth == 0 => BTreeMap::new(),
            Self::Ox88 => divide::<[Option<Piece>; 128]>(position, depth, settings)?,
            Self::Mailbox => divide::<[Option<Piece>; 64]>(position, depth, settings)?,
        };
        let nodes = if depth == 0 { 1 } else { divide.values().sum() };
        let report = Report::new(position, depth, nodes, start.elapsed().as_secs_f64());
        Ok(Report { divide: Some(divide), ..report })
    }
}

fn divide<L: Layout>(
    position: &Position,
    depth: u32,
    settings: &Settings,
) -> Result<BTreeMap<String, u128>, Stop> {
    let mut children = Vec::new();
    Board::<L>::new(position).for_each_move(&mut |mv, next| {
        children.push((name::<L>(mv, position.is_chess960()), *next));
    });
    settings.watch.set_total(children.len() as u64);
    let count = |(name, board)| {
        let nodes = perft(&board, depth - 1, settings)?;
        settings.watch.advance(1);
        Ok((name, nodes))
    };
    children.into_par_iter().with_max_len(1).map(count).collect()
}

fn perft<L: Layout>(board: &Board<L>, depth: u32, settings: &Settings) -> Result<u128, Stop> {
    match depth {
        0 => return Ok(1),
        1 => {}
        _ => settings.may_go_on()?,
    }
    let mut nodes = Ok(0);
    board.for_each_move(&mut |_, next| {
        nodes = nodes.and_then(|so_far| Ok(so_far + perft(next, depth - 1, settings)?));
    });
    nodes
}

/// The move as UCI writes it.
fn name<L: Layout>(mv: Move, is_chess960: bool) -> String {
    let square = |index| Square::new(L::file(index) as u8, L::rank(index) as u8);
    let to = mv.rook.filter(|_| is_chess960).map_or(mv.to, |(rook, _)| rook);
    let mut name = format!("{}{}", square(mv.from), square(to));
    name.extend(mv.promotion.map(|role| role.letter().to_ascii_lowercase()));
    name
}
