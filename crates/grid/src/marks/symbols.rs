//! What the cells of a board stand for. Some symbols depend on the others: `0` is a nought beside
//! `.`, but an empty square in a matrix.

use itertools::Itertools;

use super::Mark;
use crate::GridError;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Symbol {
    Cross,
    Nought,
    One,
    Two,
    MinusOne,
    Red,
    Yellow,
    Disc,
    Black,
    Blue,
    White,
    Zero,
    Dot,
    Space,
    /// Something written on an empty square, such as the value of the move there.
    Note,
}

use Symbol::*;

/// In lower case. The second cross and the second nought are Cyrillic.
const SPELLINGS: [(Symbol, &str); 10] = [
    (Cross, "x х × ✕ ✖ ✗ ✘ ❌ ❎"),
    (Nought, "o о ◯ 〇 ⭕ 🅾"),
    (Red, "r red 🔴 🟥"),
    (Yellow, "y yellow 🟡 🟨"),
    (Disc, "●"),
    (Black, "b black ⚫"),
    (Blue, "blue 🔵"),
    (White, "w white ○ ⚪"),
    (Dot, ". - _ · + # e empty blank none null nil nan □ ▢ ◻ ◼ ⬜ ⬛ 🔲 🔳 🟦 ➖"),
    (Note, "* •"),
];

fn symbol(cell: &str) -> Option<Symbol> {
    let lower = cell.to_lowercase();
    let spelled = SPELLINGS.iter().find(|(_, all)| all.split(' ').any(|one| one == lower));
    // Spreadsheets and NumPy write whole numbers as `1.0` and `1.`.
    spelled.map(|&(symbol, _)| symbol).or(match cell.parse::<f64>() {
        Ok(0.0) => Some(Zero),
        Ok(1.0) => Some(One),
        Ok(2.0) => Some(Two),
        Ok(-1.0) => Some(MinusOne),
        _ => cell.is_empty().then_some(Space),
    })
}

pub(super) fn is_known(cell: &str) -> bool {
    symbol(cell).is_some()
}

/// The mark in each cell. Only a labelled drawing can show the values of moves.
pub(super) fn read(cells: &[String], is_labelled: bool) -> Result<Vec<Option<Mark>>, GridError> {
    let is_numbered = numbers_its_empty_squares(cells);
    let has_values = is_labelled && !cells.iter().any(|cell| cell.eq_ignore_ascii_case("b"));
    let mut known = Vec::new();
    for (cell, count) in cells.iter().sorted().dedup_with_count().map(|(count, cell)| (cell, count))
    {
        let letters = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_note = is_numbered && letters.is_empty()
            || has_values && ["W", "D", "L", "?"].contains(&letters);
        let symbol = if is_note { Some(Note) } else { symbol(cell) };
        known.push((cell, symbol.ok_or_else(|| unknown(cell))?, count));
    }
    let counts = known.iter().map(|&(_, symbol, count)| (symbol, count));
    let counts = counts.into_grouping_map().sum().into_iter().sorted().collect_vec();
    let meanings = meanings(&counts)?;
    let mark = |cell| {
        let &(_, symbol, _) = known.iter().find(|entry| entry.0 == cell)?;
        meanings.iter().find(|meaning| meaning.0 == symbol)?.1
    };
    Ok(cells.iter().map(mark).collect())
}

fn unknown(cell: &str) -> GridError {
    match cell.chars().exactly_one() {
        Ok(character) => GridError::UnknownMark(character),
        Err(_) => GridError::Unclear(format!(
            "`{cell:.20}` is not a mark: write x, o, or . for an empty square"
        )),
    }
}

/// As in `X | 2 | O`, where a player types the number to move there.
fn numbers_its_empty_squares(cells: &[String]) -> bool {
    let numbers = cells.iter().zip(0..).filter_map(|(cell, at)| Some((cell.parse().ok()?, at)));
    let numbers: Vec<(u32, u32)> = numbers.collect();
    let has_letters = cells.iter().any(|cell| matches!(symbol(cell), Some(Cross | Nought)));
    numbers.iter().any(|&(number, _)| number > 2 || number > 0 && has_letters)
        && [0, 1].iter().any(|first| numbers.iter().all(|&(number, at)| number == at + first))
}

/// What each symbol means, given how often each occurs: the likeliest meanings by which the players
/// have taken turns, or else the likeliest of all, for the game to refuse.
fn meanings(counts: &[(Symbol, usize)]) -> Result<Vec<(Symbol, Option<Mark>)>, GridError> {
    let has = |wanted: &[Symbol]| counts.iter().any(|(symbol, _)| wanted.contains(symbol));
    if counts.iter().any(|&(symbol, count)| symbol == Disc && count > 1) && !has(&[White, Nought]) {
        let why = "only colour tells these discs apart: print the board with --color never";
        return Err(GridError::Unclear(why.into()));
    }
    let (x, o) = (Some(Mark::X), Some(Mark::O));
    let possible = |&(symbol, _): &(Symbol, usize)| {
        let marks = match symbol {
            Cross | One | Red | Disc => vec![x],
            Nought if has(&[Red]) => vec![o, None],
            Nought | Two | MinusOne | Yellow => vec![o],
            Black => vec![x, o, None],
            Blue => vec![o, x, None],
            White => vec![o, None],
            Zero if has(&[One, Two, MinusOne, Red, Yellow]) => vec![None],
            Zero if has(&[Nought]) => vec![None, o],
            Zero => vec![o, None],
            Dot | Space | Note => vec![None],
        };
        marks.into_iter().map(move |mark| (symbol, mark))
    };
    // Each meaning has one symbol, except that people type `0` and `o` for each other.
    let is_clear = |meanings: &Vec<(Symbol, Option<Mark>)>| {
        let is_exempt =
            |meaning: &&(_, _)| meaning.0 == Note || **meaning == (Zero, o) && has(&[Nought]);
        let marks = meanings.iter().filter(|meaning| !is_exempt(meaning));
        marks.map(|meaning| meaning.1.map(|mark| mark as u8)).all_unique()
    };
    let is_in_turn = |meanings: &Vec<(Symbol, Option<Mark>)>| {
        let total = |mark| -> usize {
            meanings.iter().zip(counts).filter(|pair| pair.0.1 == mark).map(|pair| pair.1.1).sum()
        };
        total(x).abs_diff(total(o)) <= 1
    };
    let clear = counts.iter().map(possible).multi_cartesian_product().filter(is_clear);
    clear.find_or_first(is_in_turn).ok_or_else(|| {
        let why = "the board does not have one symbol each for X, O and an empty square";
        GridError::Unclear(format!("{why}: write x, o and ."))
    })
}
