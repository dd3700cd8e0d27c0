//! What every search for a path answers, as JSON and in sentences.

use plyworks_registry::{Algorithm, NO_HEURISTIC, PathFinding};
use plyworks_search::Stop;
use plyworks_search::path::{
    Conventions, Flaws, GoalTest, Inconsistency, Overestimate, Repeats, Ties,
};
use plyworks_text::counted;
use serde::Serialize;
use serde_json::{Value, json};

use crate::Status;
use crate::schema::{number, stop_name};

/// The fields that every search for a path has. Each command adds its own beside them.
#[derive(Serialize)]
pub struct FindingJson<'a> {
    algorithm: &'static str,
    heuristic: &'static str,
    cost: Value,
    /// Whether the path is sure to be the cheapest.
    optimal: bool,
    line: &'a [String],
    /// The states, from the start to the goal.
    path: &'a [String],
    expanded: u64,
    generated: u64,
    seconds: f64,
    stopped: Option<&'static str>,
    reason: Option<&'a str>,
    #[serde(flatten)]
    flaws: Option<FlawsJson>,
}

#[derive(Serialize)]
pub struct FlawsJson {
    admissible: bool,
    consistent: bool,
    overestimate: Option<Value>,
    inconsistency: Option<Value>,
}

impl<'a> From<&'a PathFinding> for FindingJson<'a> {
    fn from(finding: &'a PathFinding) -> Self {
        let report = &finding.report;
        Self {
            algorithm: finding.algorithm.name(),
            heuristic: finding.heuristic,
            cost: number(finding.cost()),
            optimal: finding.is_cheapest && report.path.is_some(),
            line: &finding.line,
            path: route(finding),
            expanded: report.counts.expanded,
            generated: report.counts.generated,
            seconds: report.time.as_secs_f64(),
            stopped: report.stop.map(stop_name),
            reason: finding.reason.as_deref(),
            flaws: finding.flaws.as_ref().map(FlawsJson::from),
        }
    }
}

impl From<&Flaws> for FlawsJson {
    fn from(flaws: &Flaws) -> Self {
        let number = |value: &f64| number(Some(*value));
        let overestimate = |Overestimate { state, h, cost, .. }: &Overestimate| json!({ "node": state, "h": number(h), "cost": number(cost) });
        let inconsistency = |Inconsistency { from, to, cost, h_from, h_to, .. }: &Inconsistency| {
            let [cost, h_from, h_to] = [cost, h_from, h_to].map(number);
            json!({ "from": from, "to": to, "cost": cost, "h_from": h_from, "h_to": h_to })
        };
        Self {
            admissible: flaws.is_admissible(),
            consistent: flaws.is_consistent(),
            overestimate: flaws.overestimate.as_ref().map(overestimate),
            inconsistency: flaws.inconsistency.as_ref().map(inconsistency),
        }
    }
}

pub fn status(finding: &PathFinding) -> Status {
    match finding.report.stop {
        Some(Stop::Interrupted) => Status::Interrupted,
        _ if finding.reason.is_some() => Status::No,
        stop => stop.map_or(Status::Answered, Status::from),
    }
}

/// The states of the path, if there is one.
pub fn route(finding: &PathFinding) -> &[String] {
    finding.report.path.as_ref().map_or(&[], |path| &path.states)
}

/// `3`, `2.5`, `∞`.
pub fn cost_text(cost: f64) -> String {
    plyworks_search::trace::number(cost).replace('+', "")
}

/// `astar with the manhattan heuristic`.
pub fn method(finding: &PathFinding) -> String {
    match finding.heuristic {
        NO_HEURISTIC => finding.algorithm.to_string(),
        heuristic => format!("{} with the {heuristic} heuristic", finding.algorithm),
    }
}

/// A sentence on what was found.
pub fn result(finding: &PathFinding) -> String {
    let moves = counted(finding.line.len() as u64, "move", "moves");
    match (finding.cost(), finding.report.stop) {
        (Some(_), _) if finding.line.is_empty() => "The start is a goal already.".into(),
        (Some(cost), _) if cost == finding.line.len() as f64 && finding.is_cheapest => {
            format!("The shortest path has {moves}.")
        }
        (Some(cost), _) if finding.is_cheapest => {
            format!("The cheapest path costs {}, and has {moves}.", cost_text(cost))
        }
        (Some(cost), _) if matches!(finding.algorithm, Algorithm::Bfs | Algorithm::Iddfs) => {
            format!("The path has {moves}, and none has fewer. It costs {}.", cost_text(cost))
        }
        (Some(cost), _) => {
            format!(
                "The path costs {}, and has {moves}. There may be a cheaper one.",
                cost_text(cost)
            )
        }
        (None, _) if let Some(reason) = &finding.reason => reason.clone(),
        (None, Some(Stop::Memory)) => {
            "No path was found (memory limit). Try a larger --hash, or idastar.".into()
        }
        (None, stop) => format!("No path was found ({}).", stop.unwrap_or(Stop::Interrupted)),
    }
}

/// Whether a heuristic is admissible and consistent, with a witness for each that it is not.
pub fn judgement(subject: &str, flaws: &Flaws) -> String {
    let overestimate =
        flaws.overestimate.as_ref().map(|Overestimate { state, h, cost, .. }| {
            let [h, cost] = [*h, *cost].map(cost_text);
            format!("h({state}) = {h}, but the cheapest path from there costs {cost}")
        });
    let drop = flaws.inconsistency.as_ref().map(
        |Inconsistency { from, to, cost, h_from, h_to, .. }| {
            let [cost, h_from, h_to] = [*cost, *h_from, *h_to].map(cost_text);
            format!("h({from}) = {h_from}, but the step to {to} costs {cost} and h({to}) = {h_to}")
        },
    );
    match (overestimate, drop) {
        (None, None) => format!("{subject} is admissible and consistent."),
        (None, Some(drop)) => format!("{subject} is admissible, but not consistent: {drop}."),
        (Some(over), None) => format!("{subject} is neither admissible nor consistent: {over}."),
        (Some(over), Some(drop)) => {
            format!("{subject} is not admissible: {over}. Nor is it consistent: {drop}.")
        }
    }
}

/// The conventions, as an exam question would state them.
pub fn describe(conventions: Conventions) -> [&'static str; 3] {
    let repeats = match conventions.repeats {
        Repeats::Reopen => "A state is expanded again if a cheaper way to it is found.",
        Repeats::Visited => "A state is put on the frontier only once.",
        Repeats::Path => "A state is skipped only if it is on its own path.",
        Repeats::Tree => "Tree search: no state is remembered.",
        _ => "A state is expanded once.",
    };
    let goal_test = match conventions.goal_test {
        GoalTest::Generated => "The goal is tested when a node is generated.",
        _ => "The goal is tested when a node is taken.",
    };
    let ties = match conventions.ties {
        Ties::Reverse => "Ties go in reverse order.",
        Ties::Oldest => "Ties go to the oldest node.",
        Ties::Newest => "Ties go to the newest node.",
        Ties::LowestEstimate => "Ties go to the lowest h.",
        _ => "Ties go in alphabetical order.",
    };
    [repeats, goal_test, ties]
}
