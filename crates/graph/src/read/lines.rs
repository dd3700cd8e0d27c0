//! A graph typed line by line: `A - B 75`, `A -> B 3, C 4`, `h(A) = 366`, `start: A`.

use std::borrow::Cow;

use plyworks_text::excerpt;

use super::table::{self, Table};
use super::words::{self, EDGES, ESTIMATES, GOAL, START, in_quotes, is_one_of, spelled, split};
use crate::decimal::Decimal;
use crate::draft::{Draft, Name, Way};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const HEADS: [char; 7] = ['>', '<', '→', '←', '↔', '⟶', '⇒'];

pub fn read<'a>(text: &'a str, draft: &mut Draft<'a>) -> Result<(), String> {
    let mut reader = Reader {
        draft,
        table: None,
        is_in_estimates: false,
        spaced: Vec::new(),
        two_words: None,
        has_typed_edges: false,
    };
    let lines = || words::lines(text).map(words::without_comment);
    let heading = table::first_heading(lines());
    for (line, number) in lines().zip(1..) {
        reader.draft.line = number;
        let is_title = heading.is_some_and(|heading| number < heading)
            && table::is_title(line)
            && connector(line).is_none_or(|(from, ..)| from.contains(' '));
        if !reader.declaration(line.trim_end_matches([',', ';', '\t']))? && !is_title {
            reader.line(line)?;
        }
    }
    if let Some((words, line)) = reader.two_words.filter(|_| reader.has_typed_edges) {
        reader.draft.line = line;
        return Err(not_understood(words));
    }
    reader.check_spaced_names()
}

struct Reader<'r, 'a> {
    draft: &'r mut Draft<'a>,
    /// The table whose heading was the last.
    table: Option<Table<'a>>,
    /// Whether the last heading was one such as `Heuristic:`.
    is_in_estimates: bool,
    /// The names that have a space and no quotes, each with its line.
    spaced: Vec<(&'a str, usize)>,
    /// The first row that has only two cells. Among edges such as `A - B`, it is a title.
    two_words: Option<(&'a str, usize)>,
    has_typed_edges: bool,
}

impl<'a> Reader<'_, 'a> {
    fn line(&mut self, line: &'a str) -> Result<(), String> {
        let is_tuple = line.starts_with('(') && line.matches('(').count() == 1;
        let line = if is_tuple { line[1..].trim_end_matches([')', ',']) } else { line };
        if table::is_blank(line) {
            return Ok(());
        }
        let is_first = self.table.is_none() && !self.draft.has_edges();
        if let Some(table) = Table::from_heading(line, is_first, self.draft)? {
            self.table = Some(table);
            return Ok(());
        }
        let is_typed =
            |line| words::has(line, &HEADS) && connector(line).is_some() && !is_row(line);
        match &self.table {
            Some(table) if !is_typed(line) => table.row(line, self.draft),
            _ if !self.is_in_estimates && is_row(line) => self.row(line),
            _ => split(line, |c| c == ';').into_iter().try_for_each(|part| self.statement(part)),
        }
    }

    /// A row that has no heading above it.
    fn row(&mut self, line: &'a str) -> Result<(), String> {
        if self.two_words.is_none() && table::cells(line).len() == 2 {
            self.two_words = Some((line, self.draft.line));
        }
        Table::without_heading(line).row(line, self.draft)
    }

    fn statement(&mut self, text: &'a str) -> Result<(), String> {
        let text = text.trim_start_matches(['•', '*']).trim_end_matches([',', '.']).trim();
        let text = text.strip_prefix("- ").unwrap_or(text);
        if text.is_empty() || self.declaration(text)? {
            return Ok(());
        }
        let parts = split(text, |c| c == ',');
        if parts.len() > 1 && parts.iter().all(|part| connector(part).is_some() || is_h(part)) {
            return parts.into_iter().try_for_each(|part| self.statement(part));
        }
        match (connector(text), words::split_once(text, &[':'])) {
            (None, _) if self.is_in_estimates => self.estimates(text),
            (Some((from, sign, ends)), _) if !words::has(from, &[':']) => {
                self.edges(from, sign, ends)
            }
            (_, Some((from, ends))) => self.edges(from, ":", ends),
            (_, None) if is_row(text) => self.row(text),
            _ => Err(not_understood(text)),
        }
    }

    /// Reads a line that is no edge: estimates, the start, the goals or a heading. Gives whether it was.
    fn declaration(&mut self, text: &'a str) -> Result<bool, String> {
        let (key, value) = words::split_once(text, &[':', '=']).unwrap_or((text, ""));
        // A node may be called `Start` or `H`, and have its edges listed after a colon.
        let has_costs = || split(value, |c| c == ',').iter().any(|end| with_cost(end).1.is_some());
        if words::has(text, &[';']) || in_quotes(key).is_some() || key == "H" {
            return Ok(false);
        } else if is_h(text) {
            return self.estimates(text).map(|()| true);
        } else if is_one_of(key, START) && !value.is_empty() && !has_costs() {
            self.draft.set_start(spelled(value))?;
        } else if is_one_of(key, GOAL) && !value.is_empty() && !has_costs() {
            let goals = split(value.trim_matches(['{', '}']), |c| c == ',');
            self.draft.goals.extend(goals.into_iter().map(spelled));
        } else if is_one_of(key, ESTIMATES) && !words::has(key, &DASHES) && !words::has(key, &[','])
        {
            if key == "h" && self.draft.has_node("h") {
                return Err("`h` is a node here: write \"h\": for its edges, or h(A) = 3".into());
            }
            (self.table, self.is_in_estimates) = (None, value.is_empty());
            if !value.is_empty() {
                self.estimates(value)?;
            }
        } else if is_one_of(key, EDGES) {
            (self.table, self.is_in_estimates) = (None, false);
            self.statement(value)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `h(A) = 3, h(B) = 4`, or after a heading `A 3, B 4`.
    fn estimates(&mut self, list: &'a str) -> Result<(), String> {
        let parts = split(list.trim_end_matches('.'), |c| c == ',');
        if let [name, h] = parts[..]
            && with_cost(name).1.is_none()
        {
            return self.draft.estimate(spelled(name), h);
        }
        for part in parts {
            let (name, h) = with_cost(part);
            let name = if is_h(name) { name[2..].strip_suffix(')') } else { Some(name) };
            let (name, h) = name.zip(h).ok_or_else(|| {
                format!(
                    "`{}` is not an estimate such as `h(A) = 366` or `h(B) = 2.5`",
                    excerpt(list)
                )
            })?;
            self.draft.estimate(spelled(name.trim()), h)?;
        }
        Ok(())
    }

    /// The edges from one node to a list of others.
    fn edges(&mut self, from: &'a str, sign: &str, ends: &'a str) -> Result<(), String> {
        let from = self.name(from)?;
        self.has_typed_edges = true;
        let points_back = sign.starts_with(['<', '←']);
        let points_on = sign.ends_with(['>', '→', '⟶', '⇒', ':']);
        let way = if points_back == points_on { Way::Both } else { Way::One };
        if ends.is_empty() && sign == ":" {
            return self.draft.node(from).map(drop);
        }
        for (to, cost) in targets(ends, Decimal::is_meant(&from), sign)? {
            let (to, cost) = (self.name(to)?, cost.map(Decimal::read).transpose()?);
            let ends =
                if points_back && !points_on { (to, from.clone()) } else { (from.clone(), to) };
            self.draft.edge(ends, cost, way)?;
        }
        Ok(())
    }

    /// The name of an edge's end. Without quotes, it may hold nothing that could mean something else.
    fn name(&mut self, text: &'a str) -> Result<Name<'a>, String> {
        if let Some(name) = in_quotes(text) {
            return Ok(name);
        }
        let is_doubtful_word = |word: &str| !word.starts_with(char::is_alphabetic);
        let has_space = text.contains(char::is_whitespace);
        let is_doubtful = text.contains(HEADS)
            || text.contains(['"', ':', '=', '(', ')', '[', ']', '{', '}', '|', ','])
            || text.starts_with(DASHES)
            || text.ends_with(DASHES)
            || has_space && text.split_whitespace().any(is_doubtful_word)
            || has_space && text.split_whitespace().all(|word| word.chars().count() == 1);
        if is_doubtful {
            return Err(not_one_name(text));
        }
        self.spaced.extend(has_space.then_some((text, self.draft.line)));
        Ok(Cow::Borrowed(text))
    }

    /// `Arad: Sibiu Zerind` lists two nodes, though it has the form of `Sibiu: Rimnicu Vilcea`.
    fn check_spaced_names(self) -> Result<(), String> {
        let begins_with_node = |name: &str| {
            name.split_whitespace().next().is_some_and(|first| self.draft.has_node(first))
        };
        let Some(&(name, line)) = self.spaced.iter().find(|(name, _)| begins_with_node(name))
        else {
            return Ok(());
        };
        self.draft.line = line;
        Err(not_one_name(name))
    }
}

fn not_understood(text: &str) -> String {
    format!(
        "`{}` is neither an edge such as `A - B 75` nor an estimate such as `h(A) = 366`; a comment \
         begins with #",
        excerpt(text)
    )
}

fn not_one_name(text: &str) -> String {
    format!(
        "`{}` does not look like one node: write an edge as `A - B 75`, with commas between \
         several, or put the name in quotes",
        excerpt(text)
    )
}

fn is_h(text: &str) -> bool {
    text.starts_with("h(") || text.starts_with("H(")
}

/// Whether a line is the row of a table, such as `A,B,75` or `A B 75`.
fn is_row(line: &str) -> bool {
    let cells = table::cells(line);
    let is_edge = |(from, sign, _): (&str, &str, &str)| {
        // The hyphens of `Cluj-Napoca,Sibiu,80` and `A,B,-3` connect nothing.
        let is_hyphen = sign == "-" && !line.contains(" - ") && !words::has(line, &[' ', ':', '=']);
        let is_full_row =
            cells.len() == 3 && Decimal::is_meant(cells[2]) && !Decimal::is_meant(cells[1]);
        !(words::has(from, &[',', ';', '|']) || is_hyphen && is_full_row)
    };
    let is_list = words::has(line, &[';']) && words::has(line, &[',']) && cells[0].contains(',');
    cells.len() > 1
        && !is_list
        && !words::has(line, &[':', '='])
        && !connector(line).is_some_and(is_edge)
}

/// What stands before the sign that joins two nodes, the sign, and what follows. An arrow, or a dash
/// between spaces, comes before a hyphen, which may be part of a name or of a number.
fn connector(text: &str) -> Option<(&str, &str, &str)> {
    let is_sign = |c: char| DASHES.contains(&c) || HEADS.contains(&c);
    let (mut hyphen, mut end) = (None, 0);
    for (begin, _) in words::unquoted(text).filter(|&(_, c)| is_sign(c)) {
        if begin < end {
            continue;
        }
        end = text.len() - text[begin..].trim_start_matches(is_sign).len();
        let (before, sign, after) = (&text[..begin], &text[begin..end], &text[end..]);
        let parts = (before.trim(), sign, after.trim());
        let is_minus = before.ends_with([' ', '\t', ':', '=', '('])
            && after.starts_with(|c: char| c.is_ascii_digit());
        if sign.contains(HEADS)
            || after.starts_with(char::is_whitespace)
            || sign.len() > 1 && !is_minus
        {
            return Some(parts);
        }
        hyphen = hyphen.or(Some(parts).filter(|_| !is_minus));
    }
    // In `A-B-C` nothing tells which hyphen is meant.
    hyphen.filter(|(.., after)| {
        words::split_once(with_cost(split(after, |c| c == ',')[0]).0, &['-']).is_none()
    })
}

/// The ends of `B 3, C 4`, each with its cost.
fn targets<'a>(
    list: &'a str,
    are_numbered: bool,
    sign: &str,
) -> Result<Vec<(&'a str, Option<&'a str>)>, String> {
    let ends = Vec::from_iter(split(list, |c| c == ',').into_iter().map(with_cost));
    let is_number = |end: &(&str, Option<&str>)| end.1.is_none() && Decimal::is_meant(end.0);
    match ends[..] {
        [(to, None), cost] if is_number(&cost) && !are_numbered && !Decimal::is_meant(to) => {
            Ok(vec![(to, Some(cost.0))])
        }
        [_] if sign != ":" => Ok(ends),
        _ if !ends.iter().any(is_number) => Ok(ends),
        _ if are_numbered && ends.iter().all(is_number) && (sign == ":" || ends.len() > 2) => {
            Ok(ends)
        }
        _ => Err(format!(
            "`{}` has a number that could be a node, a cost or a part of one: write an edge as \
             `A - B 1500` or `A - B 2.5`, and an estimate as `h(A) = 366`",
            excerpt(list)
        )),
    }
}

/// Splits `B 75`, `B: 75`, `B = 75` or `B (75)`, if it ends in a number.
fn with_cost(text: &str) -> (&str, Option<&str>) {
    let is_gap = |c: char| c.is_whitespace() || ":=([".contains(c);
    let bare = text.trim_end_matches([')', ']']).trim_end();
    let number = bare.rsplit(is_gap).next().unwrap_or_default();
    let name = bare[..bare.len() - number.len()].trim_end_matches(is_gap);
    let is_h_of_number = name == "h" && is_h(text);
    match !name.is_empty() && !is_h_of_number && Decimal::is_meant(number) {
        true => (name, Some(number)),
        false => (text, None),
    }
}
