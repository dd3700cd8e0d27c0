//! A graph from a spreadsheet: a row for each edge, a row for each estimate, or a matrix of costs.

use std::borrow::Cow;

use itertools::Itertools;
use plyworks_search::path::Cost;
use plyworks_text::excerpt;

use super::words::{self, ESTIMATES, is_one_of, spelled};
use crate::decimal::Decimal;
use crate::draft::{Draft, Name, Way};

const FROM: &[&str] = &["from", "source", "src", "start", "origin", "node1", "city1", "fromnode"];
const TO: &[&str] =
    &["to", "target", "dst", "dest", "destination", "end", "node2", "city2", "tonode"];
const COST: &[&str] = &["cost", "weight", "distance", "dist", "length", "km", "miles", "time"];
const NODE: &[&str] = &["node", "name", "state", "city", "vertex"];

/// In the order in which they are looked for: a comma may also be within a number.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub struct Table<'a> {
    /// `None` for spaces.
    separator: Option<char>,
    columns: Columns<'a>,
}

enum Columns<'a> {
    Edges {
        from: usize,
        to: usize,
        cost: Option<usize>,
        width: usize,
    },
    Estimates {
        node: usize,
        h: usize,
    },
    /// With the nodes that head its columns.
    Matrix(Vec<Name<'a>>),
}

fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&sign| words::has(line, &[sign]))
}

/// The cells of a row, less the empty ones at its end.
fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    let mut cells = match separator {
        Some('|') => words::split(line.strip_prefix('|').unwrap_or(line), |c| c == '|'),
        Some(sign) => words::split(line, |c| c == sign),
        None => words::split(line, char::is_whitespace),
    };
    cells.retain(|cell| separator.is_some() || !cell.is_empty());
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

pub fn cells(line: &str) -> Vec<&str> {
    split(line, separator(line))
}

/// Whether a line has nothing but separators, or is the rule under a heading.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=:+".contains(c))
}

/// Whether a line above a table's heading is only its title.
pub fn is_title(line: &str) -> bool {
    separator(line).is_none() || cells(line).len() < 2
}

/// The number of the first line, if it is near the top, that heads a table of edges.
pub fn first_heading<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    const MOST_TITLE_LINES: usize = 10;
    let is_heading = |line| {
        let cells = cells(line);
        separator(line).is_some() && column(&cells, FROM).and(column(&cells, TO)).is_some()
    };
    lines.take(MOST_TITLE_LINES).position(is_heading).map(|place| place + 1)
}

/// The column with one of these headings, which may have a unit: `Distance (km)`.
fn column(cells: &[&str], names: &[&str]) -> Option<usize> {
    let is_named = |cell: &&str| {
        !cell.contains(['>', '<'])
            && is_one_of(cell.split(['(', '[']).next().unwrap_or(cell), names)
    };
    cells.iter().position(is_named)
}

impl<'a> Table<'a> {
    /// The table that this line heads, if it is a heading. Only the first table can be a matrix, or
    /// have headings that are not known.
    pub fn from_heading(
        line: &'a str,
        is_first: bool,
        draft: &mut Draft,
    ) -> Result<Option<Self>, String> {
        // This is asked of every line, and nearly every edge ends in a digit.
        if !is_first && line.ends_with(|c: char| c.is_ascii_digit())
            || words::has(line, &[':', '='])
        {
            return Ok(None);
        }
        let (separator, cells) = (separator(line), cells(line));
        let is_corner = is_first && separator.is_some() && cells.len() > 2 && cells[0].is_empty();
        if !is_corner && cells.iter().any(|cell| Decimal::is_meant(&spelled(cell))) {
            return Ok(None);
        }
        let [from, to, cost, node, h] =
            [FROM, TO, COST, NODE, ESTIMATES].map(|it| column(&cells, it));
        let width = cells.len();
        let columns = match (from.zip(to), node.zip(h)) {
            (Some(_), _) if h.is_some() => {
                return Err(
                    "an edge has two nodes, so its row cannot have an estimate: give those \
                            in a table `node,h` below, or as `h(A) = 366`"
                        .into(),
                );
            }
            (Some((from, to)), _) => {
                let others =
                    (0..width).filter(|&at| at != from && at != to && !cells[at].is_empty());
                let others = others.collect_vec();
                let costs = others.iter().filter(|&&at| column(&cells[at..=at], COST).is_some());
                let cost = match (costs.count(), &others[..]) {
                    (1, _) | (_, []) => cost,
                    (_, &[only]) if only > from.max(to) => Some(only),
                    _ => return Err("call the column of the costs, and no other, `cost`".into()),
                };
                Columns::Edges { from, to, cost, width }
            }
            (None, Some((node, h))) => Columns::Estimates { node, h },
            _ if is_corner => {
                Columns::Matrix(cells[1..].iter().map(|cell| spelled(cell)).collect())
            }
            _ if is_first && width == 3 && cost == Some(2) && separator.is_some() => {
                Columns::Edges { from: 0, to: 1, cost, width }
            }
            _ => return Ok(None),
        };
        if matches!(columns, Columns::Edges { width: 2, .. })
            && (draft.has_node(cells[0]) || draft.has_node(cells[1]))
        {
            return Ok(None);
        }
        Ok(Some(Self { separator, columns }))
    }

    /// The table whose first row this is: two nodes, and perhaps a cost.
    pub fn without_heading(line: &str) -> Self {
        let columns = Columns::Edges { from: 0, to: 1, cost: Some(2), width: 3 };
        Self { separator: separator(line), columns }
    }

    pub fn row(&self, line: &'a str, draft: &mut Draft<'a>) -> Result<(), String> {
        let cells = split(line, self.separator);
        let cell = |column: usize| spelled(cells.get(column).unwrap_or(&""));
        let fault = |why| format!("`{}` {why}", excerpt(line));
        match &self.columns {
            &Columns::Edges { width, .. } if cells.len() > width => {
                Err(fault("has more cells than two nodes and a cost, or than its heading"))
            }
            &Columns::Edges { from, to, cost, .. } => {
                let (from, to) = (cell(from), cell(to));
                let cost = cost.map(cell).filter(|cost| !cost.is_empty());
                if from.is_empty() || to.is_empty() {
                    return Err(fault("is not a row with two nodes, as those above it are"));
                } else if cost.is_none() && Decimal::is_meant(&to) && !Decimal::is_meant(&from) {
                    return Err(fault(
                        "could be an edge or an estimate: write `A - B`, or `h(A) = 366`",
                    ));
                }
                let cost = cost.map(|cost| Decimal::read(&self.number(&cost)?)).transpose()?;
                draft.edge((from, to), cost, Way::Unsaid)
            }
            &Columns::Estimates { node, h }
                if cells.len() > node.max(h) + 1 && self.separator != Some('\t') =>
            {
                Err(fault("has more cells than a node and its estimate"))
            }
            &Columns::Estimates { node, h } => draft.estimate(cell(node), &self.number(&cell(h))?),
            Columns::Matrix(nodes)
                if !nodes.contains(&cell(0)) || cells.len() > nodes.len() + 1 =>
            {
                Err(fault("is not a row of the matrix above it"))
            }
            Columns::Matrix(nodes) => {
                draft.node(cell(0))?;
                for (to, cost) in nodes.iter().zip((1..).map(cell)) {
                    let is_none = matches!(&*cost, "" | "-" | "–" | "x");
                    let cost =
                        if is_none { Decimal::ZERO } else { Decimal::read(&self.number(&cost)?)? };
                    if cost != Decimal::ZERO && cost != Decimal::INFINITY {
                        draft.edge((cell(0), to.clone()), Some(cost), Way::Unsaid)?;
                    }
                }
                Ok(())
            }
        }
    }

    /// The number with a point for a decimal comma, unless the sign could also set thousands apart.
    fn number<'n>(&self, cell: &'n str) -> Result<Cow<'n, str>, String> {
        let signs: &[char] = if self.separator == Some(';') { &[',', '.'] } else { &[','] };
        match cell.split_once(signs) {
            Some((whole, rest))
                if rest.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0" =>
            {
                Err(format!(
                    "`{cell}` could be {whole}{rest} or {whole}.{rest}0: write one of those"
                ))
            }
            Some(_) if cell.matches(['.', ',']).count() == 1 => Ok(cell.replace(',', ".").into()),
            _ => Ok(cell.into()),
        }
    }
}
