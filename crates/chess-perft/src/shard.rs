//! Parts of a job that run on machines that know nothing of each other, and their sum.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::Report;

/// Above any count that can be made, and low enough that a sum over all shards cannot overflow.
const MOST_NODES: u128 = u128::MAX >> 32;

/// One of several parts of a job, written `2/5` and numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    /// The shard with this number, if it is from 1 to `of`.
    pub fn new(number: u32, of: u32) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }

    /// Which part this is.
    pub fn number(self) -> u32 {
        self.number
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.of
    }

    /// The units are dealt like cards. Neighbours are alike, so the hands come out even.
    pub(crate) fn share<T>(self, units: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        units.skip(self.number as usize - 1).step_by(self.of as usize)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split('/').map(|number| number.trim().parse().ok()).collect_tuple();
        let shard = numbers.and_then(|(number, of)| Self::new(number?, of?));
        shard.ok_or("a shard is written I/N, with I from 1 to N")
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl TryFrom<String> for Shard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Why some reports do not make up one whole job. The texts name where a report came from.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// There are no reports.
    #[error("there are no shards to add up")]
    Empty,
    /// A report is of a whole count, or has impossible numbers.
    #[error("{0} is not the result of a shard")]
    NotAShard(String),
    /// Two reports are of different jobs.
    #[error("{0} and {1} are not parts of one job: they differ in {2}")]
    Foreign(String, String, &'static str),
    /// Two reports are of the same shard.
    #[error("shard {0} is there twice: in {1} and in {2}")]
    Repeated(Shard, String, String),
    /// Some shards have no report: how many, and the numbers of the first few.
    #[error("{0} of the shards {verb} missing: {list}{more}", verb = if *.0 == 1 { "is" } else { "are" },
        list = .1.iter().join(","), more = if *.0 > .1.len() { " and more" } else { "" })]
    Missing(usize, Vec<u32>),
}

/// Adds up all the shards of one job, each named by where it came from. The sum has `divide` and
/// `stats` if every shard has.
pub fn merge(reports: &[(String, Report)]) -> Result<Report, MergeError> {
    let (first_name, first) = reports.first().ok_or(MergeError::Empty)?;
    let mut seen = BTreeMap::new();
    for (name, report) in reports {
        let shard = report.shard.filter(|_| is_plausible(report));
        let shard = shard.ok_or_else(|| MergeError::NotAShard(name.clone()))?;
        if let Some(what) = difference(first, report) {
            return Err(MergeError::Foreign(first_name.clone(), name.clone(), what));
        }
        if let Some(earlier) = seen.insert(shard.number, name) {
            return Err(MergeError::Repeated(shard, earlier.clone(), name.clone()));
        }
    }
    let of = first.shard.map_or(0, |shard| shard.of);
    if seen.len() < of as usize {
        let numbers = (1..=of).filter(|number| !seen.contains_key(number)).take(50);
        return Err(MergeError::Missing(of as usize - seen.len(), numbers.collect()));
    }

    let whole = Report { shard: None, plan: None, ..first.clone() };
    Ok(reports[1..].iter().fold(whole, |whole, (_, part)| add(whole, part)))
}

fn is_plausible(report: &Report) -> bool {
    let divide = report.divide.iter().flat_map(|divide| divide.values().copied());
    let stats = report.stats.iter().flat_map(|stats| stats.columns().map(|(_, count)| count));
    report.nodes <= MOST_NODES && divide.chain(stats).all(|count| count <= report.nodes)
}

fn difference(a: &Report, b: &Report) -> Option<&'static str> {
    let shards = |report: &Report| report.shard.map(|shard| shard.of);
    let moves =
        |report: &Report| report.divide.clone().map(|divide| divide.into_keys().collect_vec());
    [
        (a.fen != b.fen, "the position"),
        (a.depth != b.depth, "the depth"),
        (shards(a) != shards(b), "the number of shards"),
        (a.plan != b.plan, "the way that the job was split"),
        (moves(a).zip(moves(b)).is_some_and(|(a, b)| a != b), "the names of the moves"),
    ]
    .into_iter()
    .find_map(|(differs, what)| differs.then_some(what))
}

fn add(mut whole: Report, part: &Report) -> Report {
    whole.nodes += part.nodes;
    whole.seconds += part.seconds;
    whole.stats = whole.stats.zip(part.stats).map(|(a, b)| [a, b].into_iter().sum());
    whole.divide = whole.divide.zip(part.divide.as_ref()).map(|(mut sums, counts)| {
        counts.iter().for_each(|(name, count)| *sums.entry(name.clone()).or_default() += count);
        sums
    });
    whole
}
