//! What the readers have found in a text, and the checks that make a graph of it.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use plyworks_search::path::Cost;
use plyworks_search::sort::InOrder;
use plyworks_text::{counted, excerpt, nearest};
use rustc_hash::FxHashMap;

use crate::decimal::Decimal;
use crate::graph::{Adjacency, Graph, Node};

pub type Name<'a> = Cow<'a, str>;

/// A name is for reading in a trace, and one that is longer is a line that was misread.
const LONGEST_NAME: usize = 200;

/// Which ways an edge can be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    One,
    Both,
    /// As in a row of a table.
    Unsaid,
}

/// What the flags say about a graph. They overrule its text.
#[derive(Default)]
pub struct Wishes<'a> {
    pub from: Option<&'a str>,
    pub to: Option<&'a str>,
    pub way: Option<Way>,
}

#[derive(Default)]
pub struct Draft<'a> {
    /// The line that is being read.
    pub line: usize,
    pub start: Option<Name<'a>>,
    pub goals: Vec<Name<'a>>,
    pub warnings: Vec<String>,
    /// Until the graph is made, nodes are numbered as they come.
    nodes: FxHashMap<Name<'a>, Node>,
    edges: Vec<(Node, Node, Decimal, Way)>,
    estimates: Vec<(Name<'a>, Decimal, usize)>,
    has_costs: bool,
    first_without_cost: Option<usize>,
}

impl<'a> Draft<'a> {
    pub fn node(&mut self, name: Name<'a>) -> Result<Node, String> {
        if name.is_empty() {
            return Err("a node has no name".into());
        } else if name.len() > LONGEST_NAME || name.contains(['\n', '\r']) {
            return Err(format!(
                "`{}` is too long for a name, which is one line of at most {LONGEST_NAME} bytes",
                excerpt(&name)
            ));
        }
        let next = self.nodes.len() as Node;
        Ok(*self.nodes.entry(name).or_insert(next))
    }

    pub fn has_edges(&self) -> bool {
        !self.edges.is_empty()
    }

    pub fn has_node(&self, name: &str) -> bool {
        self.nodes.contains_key(name)
    }

    pub fn edge(
        &mut self,
        (from, to): (Name<'a>, Name<'a>),
        cost: Option<Decimal>,
        way: Way,
    ) -> Result<(), String> {
        match cost {
            Some(Decimal::INFINITY) => return Err("an edge cannot cost ∞: leave it out".into()),
            Some(_) => self.has_costs = true,
            None => _ = self.first_without_cost.get_or_insert(self.line),
        }
        let edge = (self.node(from)?, self.node(to)?, cost.unwrap_or(Decimal::ONE), way);
        self.edges.push(edge);
        Ok(())
    }

    pub fn estimate(&mut self, name: Name<'a>, h: &str) -> Result<(), String> {
        self.estimates.push((name, Decimal::read(h)?, self.line));
        Ok(())
    }

    pub fn set_start(&mut self, name: Name<'a>) -> Result<(), String> {
        match self.start.replace(name.clone()) {
            Some(old) if old != name => Err(format!("the start is `{}` already", excerpt(&old))),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self, wishes: &Wishes, warnings: &mut Vec<String>) -> Result<Graph, String> {
        if self.edges.is_empty() {
            return Err("the graph has no edge: write one a line, such as `A - B 75`".into());
        }
        if let Some(line) = self.first_without_cost.filter(|_| self.has_costs) {
            self.warnings.push(format!("line {line}: an edge has no cost, and is taken to cost 1"));
        }
        let names = self.renumber();
        let edges = self.one_way_edges(wishes.way, &names);
        let (start, goals) = self.ends(wishes, &names)?;
        let graph = Graph {
            outgoing: Adjacency::new(names.len(), edges.iter().copied()),
            incoming: Adjacency::new(names.len(), edges.iter().map(|&(a, b, cost)| (b, a, cost))),
            estimates: self.estimates_by_node(&names, &goals)?,
            names,
            start,
            goals,
        };
        warnings.append(&mut self.warnings);
        Ok(graph)
    }

    /// Numbers the nodes in alphabetical order, and gives their names.
    fn renumber(&mut self) -> Vec<String> {
        let mut sorted = Vec::from_iter(&mut self.nodes);
        sorted.sort_by_cached_key(|(name, _)| (alphabetical(name), name.to_string()));
        let (mut places, mut names) = (vec![0; sorted.len()], Vec::with_capacity(sorted.len()));
        for ((name, node), place) in sorted.into_iter().zip(0..) {
            places[std::mem::replace(node, place) as usize] = place;
            names.push(name.to_string());
        }
        for edge in &mut self.edges {
            (edge.0, edge.1) = (places[edge.0 as usize], places[edge.1 as usize]);
        }
        let is_alike = |(a, b): &(&String, &String)| {
            a.eq_ignore_ascii_case(b.trim_end_matches(['.', ',', ';']))
        };
        if let Some((a, b)) = names.iter().tuple_windows().find(is_alike) {
            self.warnings.push(format!("`{}` and `{}` are two nodes", excerpt(a), excerpt(b)));
        }
        names
    }

    /// Each pair of nodes has one edge each way at most: the cheapest.
    fn one_way_edges(&mut self, way: Option<Way>, names: &[String]) -> Vec<(Node, Node, Decimal)> {
        let (mut edges, mut places) = (Vec::<(Node, Node, Decimal)>::new(), FxHashMap::default());
        let mut conflict = None;
        for &(a, b, cost, own) in &self.edges {
            let back = (way.unwrap_or(own) == Way::Both).then_some((b, a));
            for (from, to) in std::iter::once((a, b)).chain(back) {
                match places.entry((from, to)) {
                    Entry::Vacant(place) => {
                        place.insert(edges.len() as u32);
                        edges.push((from, to, cost));
                    }
                    Entry::Occupied(place) => {
                        let old = &mut edges[*place.get() as usize].2;
                        conflict = conflict.or((*old != cost).then_some((from, to, *old, cost)));
                        *old = cost.min(*old);
                    }
                }
            }
        }
        if let Some((from, to, one, other)) = conflict {
            let [from, to] = [from, to].map(|node| excerpt(&names[node as usize]));
            self.warnings.push(format!(
                "the edge from {from} to {to} costs both {one} and {other}; the cheaper counts"
            ));
        }
        let is_one_way = |&(a, b, _, own): &_| own == Way::Unsaid && !places.contains_key(&(b, a));
        if way.is_none() && self.edges.iter().any(is_one_way) {
            let doubt = "each row is taken as a one-way edge: say --directed, or --undirected";
            self.warnings.push(doubt.into());
        }
        edges
    }

    fn ends(&mut self, wishes: &Wishes, names: &[String]) -> Result<(Node, Vec<Node>), String> {
        let usual = |known: [&'static str; 2]| known.into_iter().find(|name| self.has_node(name));
        let start = wishes.from.or(self.start.as_deref()).or(usual(["S", "Start"]));
        let start = start.ok_or("say where to start, with --from or a line such as `start: A`")?;
        let written = self.goals.iter().map(|name| &**name);
        let goals = match wishes.to {
            Some(name) if self.has_node(name.trim()) => vec![name],
            Some(list) => list.split(',').collect(),
            None if self.goals.is_empty() => Vec::from_iter(usual(["G", "Goal"])),
            None => written.clone().collect(),
        };
        if goals.is_empty() {
            return Err("say where to end, with --to or a line such as `goal: Z`".into());
        }
        let find = |name: &str| self.find(name.trim(), names);
        let start = find(start)?;
        let goals: Vec<_> = goals.into_iter().map(find).try_collect()?;
        let is_other = written.map(find).any(|goal| goal.is_ok_and(|goal| !goals.contains(&goal)));
        if is_other && !self.estimates.is_empty() {
            self.warnings.push("the estimates were written for another goal than --to".into());
        }
        Ok((start, goals.into_iter().in_order().dedup().collect()))
    }

    /// The node of that name, in whichever case it is typed.
    fn find(&self, name: &str, names: &[String]) -> Result<Node, String> {
        let alike =
            || names.iter().positions(|known| known.eq_ignore_ascii_case(name)).exactly_one();
        let found = self.nodes.get(name).copied().or_else(|| Some(alike().ok()? as Node));
        found.ok_or_else(|| {
            let near = nearest(name, names.iter().map(String::as_str));
            let near = near.filter(|near| near.chars().count() > 2);
            let near = near.map(|near| format!(" (did you mean `{}`?)", excerpt(near)));
            format!("the graph has no node `{}`{}", excerpt(name), near.unwrap_or_default())
        })
    }

    fn estimates_by_node(
        &mut self,
        names: &[String],
        goals: &[Node],
    ) -> Result<Vec<Decimal>, String> {
        if self.estimates.is_empty() {
            return Ok(Vec::new());
        }
        let mut given = vec![None; names.len()];
        for (name, h, line) in &self.estimates {
            // A search in any case would take time in proportion to the graph, for each line.
            let node = self.nodes.get(name).copied().ok_or_else(|| {
                let why = self.find(name, names).err();
                let why = why.unwrap_or_else(|| {
                    format!("`{}` has other capitals in its edges", excerpt(name))
                });
                format!("line {line}: {why}")
            })?;
            if let Some(old) = given[node as usize].replace(*h).filter(|old| old != h) {
                return Err(format!("line {line}: h({}) is {old} already", excerpt(name)));
            }
        }
        let is_missing =
            |&node: &Node| given[node as usize].is_none() && goals.binary_search(&node).is_err();
        let missing = (0..names.len() as Node).filter(is_missing).collect_vec();
        if let [first, others @ ..] = &missing[..] {
            let others =
                (!others.is_empty()).then(|| counted(others.len() as u64, "other", "others"));
            let others = others.map(|others| format!(" and {others}")).unwrap_or_default();
            let first = excerpt(&names[*first as usize]);
            self.warnings.push(format!("no estimate is given for {first}{others}; 0 is taken"));
        }
        Ok(given.into_iter().map(|h| h.unwrap_or(Decimal::ZERO)).collect())
    }
}

/// Capitals make no difference, and a number at the end counts as one: `n2` comes before `N10`.
fn alphabetical(name: &str) -> (String, usize, Option<u64>) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem.to_lowercase(), name.len(), name[stem.len()..].parse().ok())
}
