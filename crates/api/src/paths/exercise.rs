//! `exercise PUZZLE`: searches to work by hand, their keys, and the marks for students' answers.

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use itertools::Itertools;
use plyworks_draw::path::{Measure, Picture, Story};
use plyworks_lab::{Algorithm, Request};
use plyworks_registry::{Start, StateGraph};
use plyworks_search::path::Flaws;
use plyworks_search::path::trace::Trace;
use plyworks_text::excerpt;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Traced, finding, trace};
use crate::picture::{Draw, Form};
use crate::{Context, Named, Status};

const USUAL: [Algorithm; 5] =
    [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Ucs, Algorithm::BestFirst, Algorithm::AStar];
const MOST_STUDENTS: usize = 1000;

/// One sheet, or those of a class.
pub struct Exercises {
    pub sheets: Vec<Sheet>,
    pub is_key: bool,
    seed: u64,
}

pub struct Sheet {
    /// Its place in a class, from 1.
    pub number: Option<usize>,
    /// A class's sheet does not name its seed, from which its answer could be had.
    pub title: String,
    /// As `--position` takes it.
    pub position: String,
    pub searches: Vec<Traced>,
}

/// The marks for one file, or why it could not be marked.
pub struct Marked {
    pub file: String,
    /// Each question, with the slip in its answer if there is one.
    pub parts: Result<Vec<(&'static str, Option<String>)>>,
}

impl Exercises {
    pub(crate) fn new(
        (puzzle, algorithms): (&str, &[Algorithm]),
        (seed, students, is_key): (u64, Option<usize>, bool),
        request: &Request,
        context: &Context,
    ) -> Result<Self> {
        ensure!(
            students.is_none_or(|count| (1..=MOST_STUDENTS).contains(&count)),
            "a class has from 1 to {MOST_STUDENTS} students"
        );
        let definition = context.games.get(puzzle)?;
        let name = definition.info().name;
        let usual = USUAL.into_iter().filter(|&one| request.path.suit(one)).collect_vec();
        let algorithms = if algorithms.is_empty() { &usual } else { algorithms };
        let sheet = |number: Option<usize>| {
            context.check_watch()?;
            // Each seed has a thousand sheets that no other seed has, as long as seeds are small.
            let own = number.map_or(seed, |it| {
                !seed.wrapping_mul(MOST_STUDENTS as u64).wrapping_add(it as u64)
            });
            let position = definition.exercise(own).with_context(|| {
                format!("{name} sets no exercises: `exercise` by itself sets a game tree")
            })?;
            let mut start = Start::default();
            start.position = Some(position.clone());
            let game = context.open(puzzle, &start)?;
            let search = |&algorithm: &Algorithm| {
                let mut request = request.clone();
                request.algorithm = Some(algorithm);
                request.path.heuristic.take_if(|_| !algorithm.is_informed());
                Traced::new(name, game.puzzle().context("only puzzles set exercises")?, &request)
            };
            let title =
                number.map_or(format!("Exercise {seed}"), |number| format!("Sheet {number}"));
            Ok(Sheet {
                number,
                title,
                position,
                searches: algorithms.iter().unique().map(search).try_collect()?,
            })
        };
        let numbers = students.map_or(vec![None], |count| (1..=count).map(Some).collect());
        Ok(Self { sheets: numbers.into_iter().map(sheet).collect::<Result<_>>()?, is_key, seed })
    }

    /// Marks lines such as `astar: S A G` and `admissible: yes`.
    pub fn mark(&self, answer: &Named<String>) -> Marked {
        let mark = || {
            let given = labelled(&answer.content)?;
            let number = given.get("sheet").and_then(Value::as_str).map(str::parse::<usize>);
            let number = number
                .transpose()
                .map_err(|_| anyhow!("write the sheet's number as `sheet: 3`"))?;
            let sheet = self.sheets.iter().find(|sheet| sheet.number == number).context(
                "it answers none of these sheets: a class's answers begin `sheet: 3`, and need --students",
            )?;
            let key = sheet.key();
            let is_asked =
                |label: &&String| *label == "sheet" || key.iter().any(|part| part.0 == *label);
            if let Some(label) = given.keys().find(|label| !is_asked(label)) {
                bail!("the sheet does not ask for `{}`", excerpt(label));
            }
            let marked = |(label, right): &(&'static str, Vec<&str>)| {
                (*label, slip(given.get(*label).and_then(Value::as_str), right))
            };
            Ok(key.iter().map(marked).collect())
        };
        Marked { file: answer.name.clone(), parts: mark() }
    }
}

/// The lines of an answer by their labels, with each algorithm under its usual name.
fn labelled(text: &str) -> Result<Map<String, Value>> {
    let mut given = Map::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (label, value) = line.split_once([':', '=']).with_context(|| {
            format!("line {number}: write an answer as `astar: S A G`, not `{}`", excerpt(line))
        })?;
        let label = match label.parse() {
            Ok(Algorithm::Greedy) => Algorithm::BestFirst.name().into(),
            Ok(algorithm) => Algorithm::name(algorithm).into(),
            Err(_) => label.trim().to_lowercase(),
        };
        ensure!(
            !given.contains_key(&label),
            "line {number}: `{}` is answered twice",
            excerpt(&label)
        );
        given.insert(label, value.trim().into());
    }
    Ok(given)
}

/// Where an answer first departs from the right words, if it does.
fn slip(given: Option<&str>, right: &[&str]) -> Option<String> {
    let Some(given) = given else { return Some("it is not answered".into()) };
    let words = given.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words = words.map(String::from).collect_vec();
    if words.len() == 1 && right.iter().all(|name| name.chars().count() == 1) {
        words = words[0].chars().map(String::from).collect();
    }
    let is_right = |place: &usize| {
        words
            .get(*place)
            .zip(right.get(*place))
            .is_some_and(|(word, name)| word.eq_ignore_ascii_case(name))
    };
    let place = (0..words.len().max(right.len())).find(|place| !is_right(place))?;
    Some(match (right.get(place), &right[..place]) {
        (Some(name), []) if right.len() == 1 => format!("it is {name}"),
        (Some(name), []) => format!("{name} comes first"),
        (Some(name), before) => format!("after {} comes {name}", before.join(" ")),
        (None, before) => format!("it ends with {}", before.join(" ")),
    })
}

impl Sheet {
    pub fn questions(&self) -> Vec<String> {
        let groups = self.searches.iter().chunk_by(|search| search.conventions());
        let question = |(conventions, searches): (String, _)| {
            let names =
                Iterator::map(searches, |it: &Traced| it.search.finding.algorithm).join(", ");
            format!(
                "For {names}: list the nodes in the order in which they are taken from the frontier, with the goal last. {conventions}"
            )
        };
        let judged = self.flaws().map(|_| "Is the heuristic admissible? Is it consistent?".into());
        groups.into_iter().map(question).chain(judged).collect()
    }

    pub fn answers(&self) -> Vec<String> {
        let answer = |Traced { search, .. }: &Traced| {
            let (order, path) =
                (search.trace.order().join(" "), finding::route(&search.finding).join(" "));
            let cost = search.finding.cost().map(finding::cost_text).unwrap_or_default();
            format!("{}: {order}. The path is {path}, and costs {cost}.", search.finding.algorithm)
        };
        let judged = self.flaws().map(|flaws| finding::judgement("The heuristic", flaws));
        self.searches.iter().map(answer).chain(judged).collect()
    }

    /// The exercise, or its key. The key to a single search is its trace.
    pub fn draw(&self, is_key: bool, form: Form) -> Result<Option<String>> {
        let (title, notes) = match &self.searches[..] {
            [only] if is_key => return only.draw(form),
            _ if is_key => (format!("{}: the key", self.title), self.answers()),
            _ => (self.title.clone(), self.questions()),
        };
        let story = Story { trace: &Trace::default(), measure: Measure::Age, remembers: false };
        Ok(Some(trace::drawn(
            &Picture { story, graph: self.graph(), path: &[], notes },
            &title,
            form,
        )))
    }

    /// With the estimates, if any of the searches uses them.
    fn graph(&self) -> Option<&StateGraph> {
        let informed =
            self.searches.iter().max_by_key(|it| it.search.finding.algorithm.is_informed());
        informed?.search.graph.as_ref()
    }

    fn flaws(&self) -> Option<&Flaws> {
        self.searches.iter().find_map(|it| it.search.finding.flaws.as_ref())
    }

    /// The label of each question, with the words of its answer.
    fn key(&self) -> Vec<(&'static str, Vec<&str>)> {
        let orders = self
            .searches
            .iter()
            .map(|it| (it.search.finding.algorithm.name(), it.search.trace.order()));
        let verdicts = self
            .flaws()
            .map(|it| [("admissible", it.is_admissible()), ("consistent", it.is_consistent())]);
        let verdict = |(label, holds)| (label, vec![if holds { "yes" } else { "no" }]);
        orders.chain(verdicts.into_iter().flatten().map(verdict)).collect()
    }
}

impl Draw for Exercises {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        match &self.sheets[..] {
            [sheet] => sheet.draw(self.is_key, form),
            _ => bail!("the sheets of a class are drawn by `plyworks exercise --output`"),
        }
    }
}

impl Serialize for Exercises {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sheet = |sheet: &Sheet| {
            let mut json = match sheet.number {
                Some(number) => json!({ "sheet": number }),
                None => json!({ "seed": self.seed }),
            };
            (json["position"], json["questions"]) =
                (json!(sheet.position), json!(sheet.questions()));
            if self.is_key {
                json["answers"] = json!(sheet.searches);
            }
            json
        };
        let json = match &self.sheets[..] {
            [alone @ Sheet { number: None, .. }] => sheet(alone),
            class => json!({ "seed": self.seed, "sheets": class.iter().map(sheet).collect_vec() }),
        };
        json.serialize(serializer)
    }
}

impl Marked {
    pub fn status(&self) -> Status {
        match &self.parts {
            Ok(parts) if parts.iter().all(|part| part.1.is_none()) => Status::Answered,
            Ok(_) => Status::No,
            Err(_) => Status::BadInput,
        }
    }
}

impl Serialize for Marked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match &self.parts {
            Err(error) => json!({ "file": self.file, "error": error.to_string() }),
            Ok(parts) => json!({
                "file": self.file,
                "correct": self.status() == Status::Answered,
                "parts": Map::from_iter(parts.iter().map(|(label, slip)| ((*label).into(), slip.is_none().into()))),
                "slips": Map::from_iter(parts.iter().filter_map(|(label, slip)| Some(((*label).into(), slip.clone()?.into())))),
            }),
        };
        json.serialize(serializer)
    }
}
