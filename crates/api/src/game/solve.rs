//! `solve`: how a game ends with best play.

use anyhow::Result;
use plyworks_lab::{AnyGame, LabError, NamedMove, Prover, Solution, position_lines};
use plyworks_search::{Report, Stop};
use serde::{Serialize, Serializer};

use super::finding::{self, FindingJson, codes};
use super::search::{AlgorithmName, LimitArgs, MethodArgs};
use super::{GameArgs, batch};
use crate::paths::{self, PathArgs};
use crate::picture::{self, Draw, Form};
use crate::schema::{number, outcome_name};
use crate::{Context, Status, values};

#[derive(clap::Args)]
pub struct Request {
    /// The algorithm [default: the quickest for the game]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<AlgorithmName>,

    /// Look only so many plies ahead
    #[arg(long, value_name = "N", value_parser = values::depth)]
    depth: Option<u32>,

    /// Give the value of every move, and show it on the board
    #[arg(long)]
    all_moves: bool,

    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    paths: PathArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub struct Answer {
    pub solution: Solution,
    has_all_moves: bool,
}

/// The answer for one line of a batch.
#[derive(Serialize)]
pub struct Line<'a> {
    pub line_number: usize,
    #[serde(flatten)]
    pub asked: Asked<'a>,
    pub error: Option<String>,
    #[serde(flatten)]
    pub answer: Option<Answer>,
}

/// What a line of a batch holds.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Asked<'a> {
    Moves(&'a str),
    Position(&'a str),
}

impl<'a> Asked<'a> {
    pub fn text(self) -> &'a str {
        let (Self::Moves(text) | Self::Position(text)) = self;
        text
    }
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        Ok(self.solve(
            &self.prover(&self.game.open_for(self.algorithm, context)?, context, None)?,
            "",
        )?)
    }

    /// What to say if the work turns out to be long, unless a limit or the game's size will end it.
    pub fn caution(&self, context: &Context) -> Option<String> {
        // Its progress is on the bar, and a large graph is not to be read twice.
        if context.games.get(&self.game.game).ok()?.info().has_paths() {
            return None;
        }
        let game = self.game.open(&Context { on_warning: &|_| {}, ..context.part() }).ok()?;
        let (info, limits) = (game.info(), self.limits.with(self.depth, context));
        let has_limit = self.method.request(limits, self.game.seed()).has_limit();
        // Work that has a note is the building of a table.
        let will_end = has_limit || !context.watch.note().is_empty();
        ((info.is_vast || info.is_puzzle()) && !will_end).then(|| {
            let name = info.name;
            let advice = game.table_advice(&context.tables);
            let advice = advice.unwrap_or_else(|| "try --time 1m, or `analyze`".into());
            format!("a search of {name} to its end may never finish: {advice}")
        })
    }

    /// Solves the position after each line's moves, with one table, and counts the lines on the watch.
    /// Each line of best play has at most `line_length` moves.
    pub fn answer_batch(
        &self,
        context: &Context,
        text: &str,
        line_length: Option<usize>,
        on_line: impl FnMut(&Line) -> Result<()>,
    ) -> Result<Status> {
        let start = self.game.open_for(self.algorithm, context)?;
        let prover = self.prover(&start, &context.part(), line_length)?;
        let lines = batch::lines(text, &start, context);
        let solve = |moves: &str, _: &mut Vec<String>| Ok(self.solve(&prover, moves));
        batch::answer(context, &lines, Asked::Moves, solve, on_line)
    }

    /// The same for a position on each line.
    pub fn answer_positions(
        &self,
        context: &Context,
        text: &str,
        line_length: Option<usize>,
        on_line: impl FnMut(&Line) -> Result<()>,
    ) -> Result<Status> {
        let start = self.game.start_for(self.algorithm, context)?;
        let open = |position: Option<&str>| {
            let mut start = start.clone();
            start.position = position.map(String::from);
            context.games.open(&self.game.game, &start).map(AnyGame::from)
        };
        let flags_error = open(None).err();
        // Some games have no start of their own, so the first position sets the solver up.
        let mut first = None;
        let solve = |position: &str, warnings: &mut Vec<String>| {
            let game = match open(Some(position)) {
                Ok(game) => game,
                Err(error @ LabError::Unsupported(_)) => return Err(error.into()),
                Err(error) if flags_error.as_ref() == Some(&error) => return Err(error.into()),
                Err(error) => return Ok(Err(error)),
            };
            warnings.extend_from_slice(game.warnings());
            let prover = match &first {
                Some(prover) => prover,
                None => first.insert(self.prover(&game, &context.part(), line_length)?),
            };
            Ok(self.solve(&prover.starting_at(game), ""))
        };
        let lines = Vec::from_iter(position_lines(text));
        batch::answer(context, &lines, Asked::Position, solve, on_line)
    }

    fn prover(
        &self,
        start: &AnyGame,
        context: &Context,
        line_length: Option<usize>,
    ) -> Result<Prover> {
        let mut request =
            self.method.request(self.limits.with(self.depth, context), self.game.seed());
        (request.algorithm, request.threads) =
            (self.algorithm.map(|name| name.algorithm), rayon::current_num_threads());
        request.line_length = line_length;
        Ok(Prover::new(start, &self.paths.apply(request, context)?)?)
    }

    fn solve(&self, prover: &Prover, moves: &str) -> Result<Answer, LabError> {
        let solve = if self.all_moves { Prover::solve_all_moves } else { Prover::solve };
        Ok(Answer { solution: solve(prover, moves)?, has_all_moves: self.all_moves })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        let stops = self.solution.moves.iter().filter_map(|report| report.stop);
        let gravest = stops.max_by_key(|&stop| stop == Stop::Interrupted);
        let own = self.solution.finding.path.as_ref().map(paths::status);
        gravest.map_or(own.unwrap_or(finding::status(&self.solution.finding)), Status::from)
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        picture::board(self.solution.board(), &self.solution.game.position_text(), form)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: FindingJson<'a>,
    plies: Option<u32>,
    margin: Option<i32>,
    line: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves: Option<Vec<MoveJson<'a>>>,
}

/// A path is a win, so what plays a game can read this too.
#[derive(Serialize)]
struct PathJson<'a> {
    #[serde(flatten)]
    finding: paths::FindingJson<'a>,
    outcome: &'static str,
    best_move: Option<&'a String>,
    plies: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves: Option<Vec<serde_json::Value>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    #[serde(rename = "move")]
    code: &'a str,
    outcome: &'static str,
    score: serde_json::Value,
    plies: Option<u32>,
    margin: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    payoffs: Vec<serde_json::Value>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Solution { finding, moves, .. } = &self.solution;
        if let Some(path) = &finding.path {
            let (outcome, plies) = (outcome_name(finding.report.outcome), finding.report.plies);
            let all_moves = self.has_all_moves.then(|| moves.iter().map(step_json).collect());
            let best_move = path.line.first();
            return PathJson { finding: path.into(), outcome, best_move, plies, all_moves }
                .serialize(serializer);
        }
        let json = Json {
            finding: finding.into(),
            plies: finding.report.plies,
            margin: finding.report.margin,
            line: codes(&finding.report.line),
            all_moves: self.has_all_moves.then(|| moves.iter().map(move_json).collect()),
        };
        json.serialize(serializer)
    }
}

fn move_json(report: &Report<NamedMove>) -> MoveJson<'_> {
    MoveJson {
        code: &report.line[0].code,
        outcome: outcome_name(report.outcome),
        score: number(report.score),
        plies: report.plies,
        margin: report.margin,
        caveat: report.caveat,
        payoffs: finding::numbers(&report.payoffs),
    }
}

/// The cheapest path that begins with one move.
fn step_json(report: &Report<NamedMove>) -> serde_json::Value {
    let MoveJson { outcome, plies, .. } = move_json(report);
    let cost = number(report.score.map(|score| 0.0 - score));
    serde_json::json!({ "move": report.line[0].name, "cost": cost, "outcome": outcome, "plies": plies })
}
