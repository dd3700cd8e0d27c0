//! Reads a tour that is a list of squares, by name or as pairs of numbers, with prose round it.

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use super::{Claim, Readings};

/// No tour has fewer squares, apart from that of one square. A heading names fewer.
const SHORTEST_TOUR: usize = 8;

type Pair = (u32, u32);

/// The squares, on the given board or else the smallest that holds them.
pub(super) fn claim(squares: Vec<Square>, size: Option<Size>) -> Option<Claim<'static>> {
    let side = |at: fn(&Square) -> u32| squares.iter().map(at).max()?.checked_add(1);
    let smallest = Size::new(side(|square| square.column)?, side(|square| square.row)?)?;
    let squares = Box::new(squares.into_iter().map(Ok));
    Some(Claim { size: size.unwrap_or(smallest), holes: Vec::new(), squares, first_number: 1 })
}

/// `a1 b3 c5`, with anything between the names: arrows, commas, move numbers, a knight's `N`.
pub(super) fn names(text: &str, size: Option<Size>) -> Option<Readings<'static>> {
    let found = List::find(text, |line| words(line).flat_map(squares_in).collect());
    let (count, numbers) = (found.all.len(), count_numbers(text));
    // A grid's heading may name a few squares too, and so may a sentence.
    let is_list = match count {
        ..SHORTEST_TOUR => count >= numbers && count > words(text).filter(is_prose).count(),
        _ => 3 * count >= 2 * numbers,
    };
    is_list.then(|| found.readings(|squares| claim(squares, size).into_iter().collect()))?
}

/// `(1,1) (2,3)`, or a pair a line: rows and columns from the top left, from 0 if any is 0.
pub(super) fn pairs(text: &str, size: Option<Size>) -> Option<Readings<'static>> {
    let all_pairs = |is_break: fn(char) -> bool| -> Option<Vec<_>> {
        let parts = text.split(is_break).filter(|part| part.contains(char::is_alphanumeric));
        parts.map(pair).collect()
    };
    let found = match all_pairs(|c| "()[];\n\r".contains(c)).or(all_pairs(char::is_whitespace)) {
        Some(all) => List { main: all.clone(), all, is_in_prose: false, unread: None },
        None => Some(pairs_among_words(text)).filter(|found| {
            found.all.len() >= SHORTEST_TOUR && 4 * found.all.len() >= count_numbers(text)
        })?,
    };
    found.readings(|pairs| {
        // The board's size may come first.
        let is_size = |(a, b): Pair| u64::from(a) * u64::from(b) + 1 == pairs.len() as u64;
        let after_size = pairs.split_first().filter(|(first, _)| is_size(**first));
        let x_and_y = pairs.iter().map(|&(x, y)| (y, x)).collect_vec();
        let lists = [&pairs[..], &x_and_y].into_iter().chain(after_size.map(|(_, rest)| rest));
        lists.filter_map(|pairs| from_top_left(pairs, size)).collect()
    })
}

/// `Move 1: (0, 0)`, or a table of steps, rows and columns.
fn pairs_among_words(text: &str) -> List<Pair> {
    let in_brackets = List::find(text, |line| {
        let enclosed = line.split(['(', '[', '{']).skip(1);
        enclosed.filter_map(|rest| pair(rest.split_once([')', ']', '}'])?.0)).collect()
    });
    if in_brackets.all.len() >= SHORTEST_TOUR {
        return in_brackets;
    }
    let step = |line: &str| Some(numbers(line)?.into_iter().collect_tuple::<(_, _, _)>()?.0);
    let steps = text.lines().filter_map(step);
    let has_steps = steps.tuple_windows().all(|(step, next)| step.checked_add(1) == Some(next));
    List::find(text, |line| match numbers(line).as_deref() {
        Some(&[down, across]) => vec![(down, across)],
        Some(&[_, down, across]) if has_steps => vec![(down, across)],
        _ => Vec::new(),
    })
}

fn from_top_left(pairs: &[Pair], size: Option<Size>) -> Option<Claim<'static>> {
    let first = u32::from(pairs.iter().all(|&(down, across)| down > 0 && across > 0));
    let bottom = pairs.iter().map(|&(down, _)| down - first).max()?;
    let bottom = bottom.max(size.map_or(0, |size| size.height() - 1));
    let square =
        |&(down, across): &Pair| Square { column: across - first, row: bottom - (down - first) };
    claim(pairs.iter().map(square).collect(), size)
}

/// The squares that a text names.
struct List<T> {
    all: Vec<T>,
    /// Without those of a heading or a footer, which is worded unlike the list's own lines.
    main: Vec<T>,
    /// Whether the list's own lines have words.
    is_in_prose: bool,
    /// A line that looks like a part of the list, but names no square.
    unread: Option<usize>,
}

impl<T: Copy + PartialEq> List<T> {
    fn find(text: &str, squares: impl Fn(&str) -> Vec<T>) -> Self {
        let lines = text.lines().map(|line| {
            // As in `Tour from a1: a1 b3`.
            let titled =
                line.split_once(':').filter(|(title, _)| words(title).any(|w| is_prose(&w)));
            let after_title = titled.map(|(_, rest)| squares(rest)).filter(|rest| !rest.is_empty());
            (
                words(line).filter(is_prose).collect_vec(),
                after_title.unwrap_or_else(|| squares(line)),
            )
        });
        let mut lines = lines.collect_vec();
        let filled = lines.iter().positions(|(_, squares)| !squares.is_empty()).minmax();
        let (first, last) = filled.into_option().unwrap_or_default();
        let unread = text.lines().enumerate().position(|(at, line)| {
            let is_near = (first..last).contains(&at) || line.trim_end().ends_with(')');
            is_near && lines[at].1.is_empty() && line.contains(|c: char| c.is_ascii_digit())
        });
        lines.retain(|(_, squares)| !squares.is_empty());
        let mut totals = BTreeMap::<_, usize>::new();
        lines
            .iter()
            .for_each(|(wording, squares)| *totals.entry(wording).or_default() += squares.len());
        let usual = totals.into_iter().max_by_key(|&(_, total)| total).map(|(wording, _)| wording);
        let main = lines.iter().filter(|(wording, _)| wording.is_empty() || Some(wording) == usual);
        Self {
            all: lines.iter().flat_map(|line| &line.1).copied().collect(),
            main: main.flat_map(|line| &line.1).copied().collect(),
            unread,
            is_in_prose: usual.is_some_and(|wording| !wording.is_empty()),
        }
    }

    fn readings(self, claims: impl Fn(Vec<T>) -> Vec<Claim<'static>>) -> Option<Readings<'static>> {
        let lists = [self.main, self.all].into_iter().dedup().map(without_repeats).collect_vec();
        let count = lists[0].len() as u64;
        let claims = lists.into_iter().flat_map(claims).collect_vec();
        let Claim { size, .. } = *claims.first()?;
        let is_long = count > size.area() && self.is_in_prose
            || count >= SHORTEST_TOUR as u64 && 2 * count > 3 * size.area();
        let doubt = is_long.then(|| {
            format!(
                "the text names {count} squares of a {size} board: give one tour and nothing else"
            )
        });
        let unread = self.unread.filter(|_| count < size.area());
        let unread = unread.map(|at| format!("line {} names no square that can be read", at + 1));
        Some(Readings { claims, doubt: doubt.or(unread) })
    }
}

/// A list of jumps, `a1-b3 b3-c5`, names each square twice.
fn without_repeats<T: PartialEq>(mut squares: Vec<T>) -> Vec<T> {
    if squares.len() > 3 && squares[1..].chunks_exact(2).all(|twice| twice[0] == twice[1]) {
        squares.dedup();
    }
    squares
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_prose(word: &&str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn count_numbers(text: &str) -> usize {
    words(text).filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count()
}

/// The squares in `Nb3` or `a1b3`.
fn squares_in(word: &str) -> Vec<Square> {
    let is_lower_case = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_lowercase());
    let bare = word.strip_prefix('N').filter(is_lower_case).unwrap_or(word);
    let names = plyworks_registry::split_squares(bare).into_iter().map(Square::from_name);
    names.collect::<Option<_>>().unwrap_or_default()
}

fn pair(text: &str) -> Option<Pair> {
    let numbers = text.split([',', ' ', '\t']).filter(|number| !number.is_empty());
    let (down, across) = numbers.map(str::parse).collect_tuple()?;
    down.ok().zip(across.ok())
}

/// The numbers of a line that has no words.
fn numbers(line: &str) -> Option<Vec<u32>> {
    words(line).map(|word| word.parse().ok()).collect()
}
