//! A graph typed line by line: `A - B 75`, `A -> B 3, C 4`, `h(A) = 366`, `start: A`.

use std::borrow::Cow;

use itertools::Itertools;
use plyworks_text::excerpt;

use super::parts::{DASHES, HEADS, connector, is_h, is_row, targets, with_cost};
use super::table::{self, Table};
use super::words::{self, EDGES, ESTIMATES, GOAL, START, in_quotes, is_one_of, spelled, split};
use crate::decimal::Decimal;
use crate::draft::{Draft, Name, Way};

pub fn read<'a>(text: &'a str, draft: &mut Draft<'a>) -> Result<(), String> {
    let mut reader = Reader {
        draft,
        table: None,
        is_in_estimates: false,
        spaced: Vec::new(),
        two_words: None,
        has_typed_edges: false,
        bare_h: None,
    };
    let lines = || words::lines(text).map(words::without_comment);
    let heading = table::first_heading(lines());
    for (line, number) in lines().zip(1..) {
        reader.draft.line = number;
        if line.len() > 1 << 20 {
            return Err("a line has at most 1 MiB".into());
        }
        if reader.plain_edge(line)? {
            continue;
        }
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
    if let Some(line) = reader.bare_h.filter(|_| reader.draft.has_node("h")) {
        reader.draft.line = line;
        return Err("`h` is a node here: write `h -> a 3` for an edge, or `h(a) = 3`".into());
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
    /// The first line that begins `h:`.
    bare_h: Option<usize>,
}

impl<'a> Reader<'_, 'a> {
    /// Reads a line that is exactly like `A - B 75` or `A -> B 75`, and gives whether it was. A large
    /// file is nearly all such, and to rule the other forms out takes several times as long.
    fn plain_edge(&mut self, line: &'a str) -> Result<bool, String> {
        let Some((from, sign @ ("-" | "->"), to, cost)) = line.split(' ').collect_tuple() else {
            return Ok(false);
        };
        let is_word = |word: &str| word.bytes().all(|c| c.is_ascii_alphanumeric());
        if [from, to].iter().any(|name| name.is_empty() || !is_word(name))
            || !Decimal::is_meant(cost)
        {
            return Ok(false);
        }
        self.has_typed_edges = true;
        let way = if sign == "-" { Way::Both } else { Way::One };
        self.draft.edge((from.into(), to.into()), Some(Decimal::read(cost)?), way).map(|()| true)
    }

    fn line(&mut self, line: &'a str) -> Result<(), String> {
        let is_tuple = line.starts_with('(') && line.matches('(').count() == 1;
        let line = if is_tuple { line[1..].trim_end_matches([')', ',']) } else { line };
        if table::is_blank(line) {
            return Ok(());
        }
        let is_first = self.table.is_none() && !self.draft.has_edges();
        let is_edge = connector(line).is_some() && !words::has(line, &[',', ';', '|']);
        if !is_edge && let Some(table) = Table::from_heading(line, is_first, self.draft)? {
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
        } else if connector(key).is_some() {
            return Ok(false);
        } else if is_one_of(key, START) && !value.is_empty() && !has_costs() {
            self.draft.set_start(spelled(value))?;
        } else if is_one_of(key, GOAL) && !value.is_empty() && !has_costs() {
            let goals = split(value.trim_matches(['{', '}']), |c| c == ',');
            self.draft.goals.extend(goals.into_iter().map(spelled));
        } else if is_one_of(key, ESTIMATES) {
            self.bare_h = self.bare_h.or((key == "h").then_some(self.draft.line));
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
