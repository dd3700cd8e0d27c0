//! `exercise`: trees to search by hand, their keys, and the marks for students' answers.

use anyhow::{Context as _, Result, anyhow, bail};
use plyworks_draw::trace::{Annex, Practice};
use plyworks_lab::{Algorithm, Examiner, Exercise, Marks, Submission, Worksheet};
use plyworks_search::trace::Trace;
use serde::{Serialize, Serializer};
use serde_json::{Map, json};

use super::search::ConventionArgs;
use super::trace;
use crate::paths::{Exercises, PathArgs};
use crate::picture::{self, Draw, Form};
use crate::{Context, Named, Status};

#[derive(clap::Args)]
pub struct Request {
    /// A puzzle that sets exercises, such as graph [default: a game tree]
    #[arg(conflicts_with_all = ["branching", "layers", "root", "bounds", "negamax"])]
    #[arg(conflicts_with_all = ["direction", "cut", "fail", "update"])]
    puzzle: Option<String>,

    /// The searches that a puzzle's sheet asks for [default: bfs,dfs,ucs,best-first,astar]
    #[arg(
        long,
        alias = "algorithm",
        value_name = "NAME,…",
        value_delimiter = ',',
        requires = "puzzle"
    )]
    algorithms: Vec<Algorithm>,

    /// Which exercise, or which set of them for a class [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// The number of children at each level
    #[arg(long, value_name = "N,N,…", value_delimiter = ',', default_value = "2,2,2,2")]
    pub branching: Vec<usize>,

    /// Who moves at each level, such as max,chance,min; the list repeats
    #[arg(long, value_name = "WHO,…")]
    layers: Option<String>,

    /// Whether MAX or MIN moves at the root [default: max]
    #[arg(long, value_name = "SIDE", value_parser = ["max", "min"], ignore_case = true)]
    #[arg(conflicts_with = "layers")]
    root: Option<String>,

    /// The range of the values, which the search may use to prune [default: 1..20, and not used]
    #[arg(long, value_name = "LEAST..MOST", allow_hyphen_values = true)]
    bounds: Option<String>,

    /// Ask for each value for the player to move there, rather than for MAX
    #[arg(long)]
    negamax: bool,

    /// Make a different sheet for each of so many students
    #[arg(long, value_name = "N")]
    students: Option<usize>,

    /// Work the exercise of that seed instead of setting it; for a class, give the keys
    #[arg(long, requires = "seed")]
    answer: bool,

    #[command(flatten)]
    conventions: ConventionArgs,
    #[command(flatten)]
    paths: PathArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Set(Box<Sheet>),
    #[serde(serialize_with = "as_trace")]
    Worked(Box<Sheet>),
    Class {
        seed: u64,
        sheets: Vec<Sheet>,
    },
    Keys {
        seed: u64,
        keys: Vec<Key>,
    },
}

/// One exercise.
#[derive(Serialize)]
pub struct Sheet {
    /// Its place in a class, from 1.
    #[serde(rename = "sheet", skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Of an exercise that stands alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    pub tree: String,
    pub questions: Vec<String>,
    #[serde(skip)]
    pub blank: Trace,
    #[serde(skip)]
    pub worked: trace::Answer,
}

/// A sheet, with its worked answer.
pub struct Key(pub Sheet);

/// The marks for one file, or why it could not be marked.
pub struct Marked {
    pub file: String,
    pub sheet: Option<usize>,
    pub marks: Result<Marks>,
}

impl Request {
    /// The sheets of the puzzle that is named, if one is. The other methods are for game trees.
    pub fn for_puzzle(&self, context: &Context) -> Result<Option<Exercises>> {
        let Some(puzzle) = &self.puzzle else { return Ok(None) };
        let request = self.paths.apply(Default::default(), context)?;
        let class = (self.seed.unwrap_or(0), self.students, self.answer);
        Exercises::new((puzzle, &self.algorithms), class, &request, context).map(Some)
    }

    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (seed, mut sheets) = (self.seed.unwrap_or(0), self.sheets(context)?);
        Ok(match (self.students, self.answer) {
            (None, false) => Answer::Set(sheets.remove(0).into()),
            (None, true) => Answer::Worked(sheets.remove(0).into()),
            (Some(_), false) => Answer::Class { seed, sheets },
            (Some(_), true) => Answer::Keys { seed, keys: sheets.into_iter().map(Key).collect() },
        })
    }

    /// Marks each answer. One that cannot be read does not hold up the others.
    pub fn mark(&self, context: &Context, answers: &[Named<String>]) -> Result<Vec<Marked>> {
        let sheets = self.sheets(context)?;
        let marked = |answer: &Named<String>| {
            let submission = Submission::read(&answer.content);
            let sheet = submission.as_ref().ok().and_then(|submission| submission.sheet);
            let mark = || {
                let submission = submission?;
                Ok(sheet_for(&sheets, sheet)?.worksheet().mark(&submission)?)
            };
            Marked { file: answer.name.clone(), sheet, marks: mark() }
        };
        Ok(answers.iter().map(marked).collect())
    }

    fn sheets(&self, context: &Context) -> Result<Vec<Sheet>> {
        let (examiner, seed) = (self.examiner(context)?, self.seed.unwrap_or(0));
        let exercises = match self.students {
            Some(students) => examiner.class(seed, students, &context.watch)?,
            None => vec![examiner.exercise(seed)?],
        };
        context.check_watch()?;
        let sheet = |(Exercise { tree, blank, .. }, number)| {
            context.check_watch()?;
            let game = examiner.open(&tree)?;
            let worked = trace::Answer::new(game, examiner.request.clone(), examiner.view)?;
            let questions = worked.worksheet().context("this cannot be set")?.questions();
            let number = self.students.and(Some(number));
            let seed = number.is_none().then_some(seed);
            Ok(Sheet { number, seed, tree: tree.to_string(), questions, blank, worked })
        };
        exercises.into_iter().zip(1..).map(sheet).collect()
    }

    fn examiner(&self, context: &Context) -> Result<Examiner> {
        let mut examiner = Examiner::new(&self.branching)?;
        let is_min = self.root.as_ref().is_some_and(|root| root.eq_ignore_ascii_case("min"));
        let layers = self.layers.clone().or(is_min.then(|| "min,max".into()));
        for (option, value) in [("layers", layers), ("bounds", self.bounds.clone())] {
            examiner.start.options.extend(value.map(|value| (option.into(), value)));
        }
        examiner.request =
            self.paths.apply(self.conventions.apply(examiner.request, context), context)?;
        examiner.view.negamax = self.negamax;
        Ok(examiner)
    }
}

fn sheet_for(sheets: &[Sheet], number: Option<usize>) -> Result<&Sheet> {
    let found = sheets.iter().find(|sheet| sheet.number == number);
    match (number, sheets[0].number) {
        (None, _) => found.context("it names no sheet: begin it with a line such as `sheet: 3`"),
        (Some(_), None) => Err(anyhow!("it answers a sheet of a class: give --students")),
        (Some(number), Some(_)) => {
            found.with_context(|| format!("there is no sheet {number} among {}", sheets.len()))
        }
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let (sheet, is_key) = match self {
            Self::Set(sheet) => (sheet, false),
            Self::Worked(sheet) => (sheet, true),
            _ => bail!("the sheets of a class are drawn by `plyworks exercise --output`"),
        };
        sheet.draw(is_key, form).map(Some)
    }
}

impl Sheet {
    /// A class's sheet does not name its seed, from which its answer could be had.
    pub fn title(&self) -> String {
        let alone = || format!("Exercise {}", self.seed.unwrap_or(0));
        self.number.map_or_else(alone, |number| format!("Sheet {number}"))
    }

    /// The exercise, or its key.
    pub fn draw(&self, is_key: bool, form: Form) -> Result<String> {
        let (trace, annex) =
            if is_key { self.solution() } else { self.question(form == Form::Html) };
        picture::tree(trace, &(self.title() + if is_key { ": the key" } else { "" }), &annex, form)
    }

    /// The tree to draw, and what goes with it. Only the page of a lone exercise holds the answer,
    /// with which it checks the work.
    fn question(&self, is_page: bool) -> (&Trace, Annex) {
        if is_page && self.number.is_none() {
            return (&self.worked.trace, Annex { is_exercise: true, ..self.worked.annex() });
        }
        let practice =
            Practice { key: Vec::new(), sheet: self.number, ..self.worksheet().practice() };
        let notes = self.questions.clone();
        (&self.blank, Annex { notes, listing: None, practice: Some(practice), is_exercise: true })
    }

    /// The same, for the answer.
    pub fn solution(&self) -> (&Trace, Annex) {
        (&self.worked.trace, Annex { notes: self.worksheet().answers(), ..self.worked.annex() })
    }

    fn worksheet(&self) -> Worksheet<'_> {
        self.worked.worksheet().expect("the questions came from it")
    }
}

fn as_trace<S: Serializer>(sheet: &Sheet, serializer: S) -> Result<S::Ok, S::Error> {
    sheet.worked.serialize(serializer)
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Sheet { number, tree, worked, .. } = &self.0;
        json!({ "sheet": number, "tree": tree, "answer": worked }).serialize(serializer)
    }
}

impl Marked {
    pub fn status(marked: &[Self]) -> Status {
        let status = |marked: &Self| match &marked.marks {
            Ok(Marks { slip: None, .. }) => Status::Answered,
            Ok(_) => Status::No,
            Err(_) => Status::BadInput,
        };
        marked.iter().map(status).max_by_key(|&status| status as u8).unwrap_or(Status::Answered)
    }
}

impl Serialize for Marked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { file, sheet, marks } = self;
        let json = match marks {
            Err(error) => json!({ "file": file, "sheet": sheet, "error": error.to_string() }),
            Ok(Marks { parts, slip }) => {
                let parts =
                    parts.iter().map(|&(part, is_right)| (part.name().into(), is_right.into()));
                let slip = slip.as_ref().map(|slip| {
                    json!({
                        "node": slip.node,
                        "part": slip.blank.part.name(),
                        "given": slip.given,
                        "expected": slip.blank.right[0],
                        "text": slip.describe(),
                    })
                });
                let (correct, parts) = (slip.is_none(), Map::from_iter(parts));
                json!({ "file": file, "sheet": sheet, "correct": correct, "parts": parts, "slip": slip })
            }
        };
        json.serialize(serializer)
    }
}
