//! A trace for people: the tree, the steps, the result, and what was pruned.

use std::ops::Deref;

use itertools::Itertools;
use plyworks_api::game::trace::Answer;
use plyworks_draw::trace::Picture;
use plyworks_lab::Algorithm;
use plyworks_search::WIN;
use plyworks_search::trace::Node;

use super::cases;
use crate::commands::game;
use crate::console::Console;
use crate::output::{Table, TableFormat, number, shortened};

/// The leaves of a pruned subtree that are named before the rest are counted.
const MOST_LEAVES_NAMED: usize = 8;

/// An answer, with the words for it.
pub struct Traced<'a>(pub &'a Answer);

impl Deref for Traced<'_> {
    type Target = Answer;

    fn deref(&self) -> &Answer {
        self.0
    }
}

impl Traced<'_> {
    pub(super) fn text(&self, console: &Console) -> String {
        let mut parts =
            vec![console.spell(&format!("{}.\n{}", self.title(), self.point_of_view()))];
        parts.extend(
            self.reordered
                .as_ref()
                .map(|tree| console.spell(&format!("Reordered: {}", shortened(tree)))),
        );
        match Picture::new(&self.trace) {
            Ok(picture) if let Some((name, cases)) = &self.cases => {
                parts.push(picture.text(console.ascii));
                parts.push(console.spell(&cases::sentences(name, cases).join("\n")));
                parts.extend(
                    self.finding.report.stop.map(|stop| format!("The rest is unknown ({stop}).")),
                );
            }
            Ok(picture) => {
                parts.push(picture.text(console.ascii));
                parts.push(self.steps(console, TableFormat::Text).text(console.ascii));
                parts.push(console.spell(&self.result()));
                parts.extend(self.pruned(console));
            }
            Err(too_large) => {
                let steps = number::grouped(self.trace.steps.len() as u64);
                parts.push(format!("No picture: {too_large}.\nTry a smaller --depth, or --format csv for all {steps} steps."));
                parts.push(console.spell(&self.result()));
            }
        }
        parts.join("\n\n")
    }

    fn point_of_view(&self) -> String {
        let max = self.view.max.unwrap_or(self.game.scored_for());
        let mut text = match self.game.info() {
            _ if self.view.negamax || self.finding.algorithm == Algorithm::Negamax => {
                "Each value is that of the player to move there.".into()
            }
            _ if self.finding.algorithm == Algorithm::Maxn => {
                "A tuple has the payoffs of P1, P2 and so on, and each player wants their own high."
                    .into()
            }
            info if info.has_payoffs => "Values are MAX's.".into(),
            info if info.is_puzzle() => "There is one player, so every node is MAX's.".into(),
            _ => format!("MAX is {}, and values are MAX's.", self.game.player_name(max)),
        };
        let is_win = |value: f64| value.abs() > f64::from(WIN) * 0.9;
        if !self.game.info().has_payoffs
            && self
                .trace
                .nodes
                .iter()
                .filter_map(|node| node.value)
                .any(|value| is_win(value.number()))
        {
            text += &format!(" A win counts {WIN}, less its plies under --goal fastest.");
        }
        text
    }

    pub(super) fn steps(&self, console: &Console, format: TableFormat) -> Table {
        // A spreadsheet wants plain minus signs, and the same columns every time.
        let is_csv = format == TableFormat::Csv;
        let spell =
            |text: &str| if is_csv { plyworks_draw::to_ascii(text) } else { console.spell(text) };
        if let Some((name, cases)) = &self.cases {
            return cases::table(name, cases, spell);
        }
        let has_windows = is_csv || self.trace.steps.iter().any(|step| step.window.is_some());
        let mut table = Table::default().numbers("step").words("node");
        if has_windows {
            table = table.numbers(&spell("α")).numbers(&spell("β"));
        }
        let mut table = table.numbers("value").words("what happens");
        for (step, number) in self.trace.steps.iter().zip(1..) {
            let depth = self.trace.path(step.node).len();
            let indent = if format == TableFormat::Text && self.game.info().has_payoffs {
                " ".repeat(depth)
            } else {
                String::new()
            };
            let window = step.window.map(|window| window.labels()).unwrap_or_default();
            let cells = [format!("{number}"), indent + &self.trace.nodes[step.node].name]
                .into_iter()
                .chain(window.into_iter().filter(|_| has_windows))
                .chain([step.label(), step.text.clone()]);
            table.push(cells.map(|cell| spell(&cell)));
        }
        table
    }

    fn result(&self) -> String {
        let report = &self.finding.report;
        let worth = game::worth_text(&self.game, &self.finding);
        let verdict = match (report.score, report.best_move(), report.stop) {
            (None, _, Some(stop)) => format!("The search did not finish ({stop})."),
            (_, Some(best), _) if self.trace.is_sampled => {
                format!("The move tried most is {best}, and its mean is {worth}.")
            }
            (_, Some(best), _) => {
                format!("The root is worth {worth}, and the best move is {best}.")
            }
            _ => format!("The root is worth {worth}."),
        };
        let counts = [
            (report.counts.nodes, "node", "nodes"),
            (report.counts.leaves, "leaf", "leaves"),
            (report.counts.cutoffs, "cutoff", "cutoffs"),
        ];
        let [nodes, leaves, cutoffs] =
            counts.map(|(count, one, many)| number::counted(count, one, many));
        let cutoffs =
            if report.counts.cutoffs > 0 { format!(", with {cutoffs}") } else { String::new() };
        format!("{verdict}\nThe search visited {nodes} and valued {leaves}{cutoffs}.")
    }

    /// Nothing, if the search sampled or a limit ended it: then what is missing was not pruned.
    fn pruned(&self, console: &Console) -> Option<String> {
        let pruned = self.trace.pruned();
        if self.finding.report.stop.is_some() || self.trace.is_sampled {
            return None;
        } else if pruned.is_empty() {
            return Some("Nothing was pruned.".into());
        }
        let table = if self.game.info().has_payoffs {
            self.pruned_nodes(console, &pruned)
        } else {
            self.pruned_moves(&pruned)
        };
        Some(table.text(console.ascii))
    }

    fn pruned_nodes(&self, console: &Console, pruned: &[usize]) -> Table {
        let mut table = Table::default().words("pruned").words("position").words("value");
        for &id in pruned {
            let node = &self.trace.nodes[id];
            let leaves = self
                .trace
                .subtree(id)
                .map(|id| &self.trace.nodes[id])
                .filter(|node| node.leaf_number.is_some())
                .collect_vec();
            let value = Node::label;
            let mut below = leaves
                .iter()
                .take(MOST_LEAVES_NAMED)
                .map(|leaf| format!("{}={}", leaf.name, value(leaf)));
            let more = if leaves.len() > MOST_LEAVES_NAMED {
                format!(" … ({} in all)", leaves.len())
            } else {
                String::new()
            };
            let value = if node.children.is_empty() {
                value(node)
            } else {
                format!("its leaves {}{more}", below.join(" "))
            };
            table.push(
                [
                    node.name.clone(),
                    self.trace.path(id).iter().map(|node| &node.last_move).join("."),
                    value,
                ]
                .map(|cell| console.spell(&cell)),
            );
        }
        table
    }

    fn pruned_moves(&self, pruned: &[usize]) -> Table {
        let nodes = &self.trace.nodes;
        let mut table = Table::default().words("pruned after").words("moves");
        for parent in pruned.iter().filter_map(|&node| nodes[node].parent).unique() {
            let skipped =
                nodes[parent].children.iter().filter(|&&child| self.trace.is_pruned(child));
            table.push([
                nodes[parent].name.clone(),
                skipped.map(|&child| &nodes[child].last_move).join(" "),
            ]);
        }
        table
    }
}
