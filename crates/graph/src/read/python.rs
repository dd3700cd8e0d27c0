//! A graph as Python data: `{"A": {"B": 75}}`, `{"A": [("B", 75)]}`, `[("A", "B", 75)]` and the like.
//! A dict from nodes to numbers has the estimates.

use plyworks_text::excerpt;
use rustc_hash::FxHashSet;

use super::literal::{Form, Parser, Value};
use super::words::{EDGES, ESTIMATES, GOAL, START, is_one_of};
use crate::decimal::Decimal;
use crate::draft::{Draft, Name, Way};

const WEIGHT: &[&str] = &["weight", "cost", "distance", "length"];

pub fn read<'a>(text: &'a str, draft: &mut Draft<'a>) -> Result<(), String> {
    let (mut parser, mut reader) =
        (Parser::new(text), Reader { draft, way: None, has_edges: false });
    loop {
        match parser.statement().inspect_err(|_| reader.draft.line = parser.line)? {
            Some((key, value)) => reader.statement(key, value)?,
            None => return Ok(()),
        }
    }
}

struct Reader<'r, 'a> {
    draft: &'r mut Draft<'a>,
    /// What a call such as `UndirectedGraph(…)` has said.
    way: Option<Way>,
    has_edges: bool,
}

impl<'a> Reader<'_, 'a> {
    fn statement(&mut self, key: Option<Value<'a>>, value: Value<'a>) -> Result<(), String> {
        self.draft.line = value.line;
        let key = match key.map(|key| key.form) {
            Some(Form::Call("h", node)) => return self.estimate(*node, value),
            Some(Form::Text(key)) => key,
            None => "".into(),
            Some(_) => return Err("only a name can stand before `=`".into()),
        };
        let is_named = |(key, _): &(Value, _), names| matches!(&key.form, Form::Text(key) if is_one_of(key, names));
        match self.unwrapped(value).form {
            form if is_one_of(&key, START) => self.draft.set_start(name(form)?),
            Form::List(goals) if is_one_of(&key, GOAL) => {
                goals.into_iter().try_for_each(|goal| self.goal(goal.form))
            }
            form if is_one_of(&key, GOAL) => self.goal(form),
            Form::Dict(parts) if parts.iter().any(|part| is_named(part, &EDGES[..2])) => {
                parts.into_iter().try_for_each(|(key, value)| self.statement(Some(key), value))
            }
            Form::Dict(pairs) if pairs.iter().all(is_estimate) => {
                pairs.into_iter().try_for_each(|(node, h)| self.estimate(node, h))
            }
            _ if is_one_of(&key, ESTIMATES) && key != "H" => {
                Err("estimates are a dict from each node to a number".into())
            }
            Form::Dict(_) | Form::List(_) if std::mem::replace(&mut self.has_edges, true) => {
                Err(format!(
                    "`{}` is a second graph, or something else that is not understood",
                    excerpt(&key)
                ))
            }
            Form::Dict(pairs) => self.adjacency(pairs),
            Form::List(edges) => edges.into_iter().try_for_each(|edge| self.edge(edge, None)),
            _ => {
                Err("a graph in Python is a dict such as {'A': {'B': 75}}, or a list of edges"
                    .into())
            }
        }
    }

    /// The data within any calls, such as `dict(…)` or `UndirectedGraph(…)`.
    fn unwrapped(&mut self, mut value: Value<'a>) -> Value<'a> {
        while let Form::Call(function, argument) = value.form {
            if matches!(function, "UndirectedGraph" | "nx.Graph" | "networkx.Graph") {
                self.way = Some(Way::Both);
            }
            value = *argument;
        }
        value
    }

    fn goal(&mut self, form: Form<'a>) -> Result<(), String> {
        name(form).map(|goal| self.draft.goals.push(goal))
    }

    fn estimate(&mut self, node: Value<'a>, h: Value<'a>) -> Result<(), String> {
        self.draft.line = h.line;
        let Form::Number(h) = h.form else { return Err("an estimate has to be a number".into()) };
        self.draft.estimate(name(node.form)?, h)
    }

    /// Each node with its neighbours, or each pair of nodes with its cost.
    fn adjacency(&mut self, pairs: Vec<(Value<'a>, Value<'a>)>) -> Result<(), String> {
        let mut listed = FxHashSet::default();
        for (key, neighbours) in pairs {
            self.draft.line = key.line;
            if matches!(key.form, Form::List(_)) {
                self.edge(key, Some(neighbours))?;
                continue;
            }
            let from = name(key.form)?;
            if !listed.insert(self.draft.node(from.clone())?) {
                return Err(format!(
                    "`{}` is a key twice, and Python would lose its first edges",
                    excerpt(&from)
                ));
            }
            for (to, cost) in ends(self.unwrapped(neighbours).form)? {
                self.draft.line = to.line;
                let (to, cost) = (name(to.form)?, self.cost(cost)?);
                self.draft.edge((from.clone(), to), cost, self.way.unwrap_or(Way::One))?;
            }
        }
        Ok(())
    }

    /// `("A", "B")` or `("A", "B", 75)`.
    fn edge(&mut self, edge: Value<'a>, cost: Option<Value<'a>>) -> Result<(), String> {
        const FORM: &str = "an edge in a list is written ('A', 'B', 75)";
        self.draft.line = edge.line;
        let Form::List(items) = edge.form else { return Err(FORM.into()) };
        let mut items = items.into_iter().chain(cost);
        let (Some(from), Some(to), cost, None) =
            (items.next(), items.next(), items.next(), items.next())
        else {
            return Err(FORM.into());
        };
        if matches!(
            (&from.form, &to.form),
            (Form::Text(_), Form::Number(_)) | (Form::Number(_), Form::Text(_))
        ) {
            return Err(FORM.into());
        }
        let (ends, cost) = ((name(from.form)?, name(to.form)?), self.cost(cost)?);
        self.draft.edge(ends, cost, self.way.unwrap_or(Way::Unsaid))
    }

    /// A number, or NetworkX's `{"weight": 75}`.
    fn cost(&mut self, value: Option<Value<'a>>) -> Result<Option<Decimal>, String> {
        match value.map(|value| self.unwrapped(value).form) {
            None => Ok(None),
            Some(Form::Number(number)) => Decimal::read(number).map(Some),
            Some(Form::Text(text)) => Decimal::read(&text).map(Some),
            Some(Form::List(items)) if items.is_empty() => Ok(None),
            Some(Form::Dict(fields)) => {
                let is_weight = |(key, _): &(Value, _)| matches!(&key.form, Form::Text(key) if is_one_of(key, WEIGHT));
                let weight =
                    fields.into_iter().find(is_weight).ok_or("an edge's dict has no 'weight'")?;
                self.cost(Some(weight.1))
            }
            Some(_) => Err("the cost of an edge has to be a number".into()),
        }
    }
}

fn is_estimate((node, h): &(Value, Value)) -> bool {
    !matches!(node.form, Form::List(_)) && matches!(h.form, Form::Number(_))
}

/// A node's neighbours, each with the cost if there is one.
fn ends(neighbours: Form<'_>) -> Result<Vec<(Value<'_>, Option<Value<'_>>)>, String> {
    const FORM: &str = "a node's edges are written {'B': 75}, [('B', 75)] or ['B']";
    let is_number = |item: &Value| matches!(item.form, Form::Number(_));
    let end = |item| match item {
        Value { form: Form::List(pair), .. } => match <[Value; 2]>::try_from(pair) {
            // For a heap, people put the cost first.
            Ok([cost, to]) if is_number(&cost) && !is_number(&to) => Ok((to, Some(cost))),
            Ok([to, cost]) => Ok((to, Some(cost))),
            Err(_) => Err(FORM.to_owned()),
        },
        node => Ok((node, None)),
    };
    match neighbours {
        Form::Nothing => Ok(Vec::new()),
        Form::Dict(pairs) => Ok(pairs.into_iter().map(|(to, cost)| (to, Some(cost))).collect()),
        Form::List(items) if items.iter().all(is_number) || !items.iter().any(is_number) => {
            items.into_iter().map(end).collect()
        }
        _ => Err(FORM.into()),
    }
}

fn name(form: Form<'_>) -> Result<Name<'_>, String> {
    match form {
        Form::Text(text) => Ok(text),
        Form::Number(number) => Ok(number.into()),
        _ => Err("a node's name has to be a string or a number".into()),
    }
}
