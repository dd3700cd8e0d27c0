//! The settings that an interface can change.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use plyworks_search::engine::{Level, Techniques};

use super::rating::{self, RATINGS};
use crate::{Book, DefaultEngine, Evaluator, default_engine};

/// A whole number within a range.
struct Spin {
    name: &'static str,
    default: u32,
    range: RangeInclusive<u32>,
}

const HASH: Spin = Spin { name: "Hash", default: 16, range: 0..=65_536 };
const THREADS: Spin = Spin { name: "Threads", default: 1, range: 1..=1024 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, range: 1..=256 };
const MOVE_OVERHEAD: Spin = Spin { name: "Move Overhead", default: 15, range: 0..=10_000 };
const SKILL_LEVEL: Spin = Spin { name: "Skill Level", default: 10, range: 1..=10 };
const ELO: Spin = Spin { name: "UCI_Elo", default: 1500, range: RATINGS[0]..=RATINGS[8] };

const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
const SHOW_WDL: &str = "UCI_ShowWDL";
const NNUE: &str = "Use NNUE";
const CHESS960: &str = "UCI_Chess960";
const ANALYSE_MODE: &str = "UCI_AnalyseMode";
const PONDER: &str = "Ponder";
const OWN_BOOK: &str = "OwnBook";
const BOOK_FILE: &str = "BookFile";
const WITHOUT: &str = "Without";
const CLEAR_HASH: &str = "Clear Hash";

/// How the protocol writes an empty string.
const EMPTY: &str = "<empty>";

impl Spin {
    fn declaration(&self) -> String {
        let Self { name, default, range } = self;
        format!("{name} type spin default {default} min {} max {}", range.start(), range.end())
    }

    fn read(&self, value: &str) -> Result<u32, String> {
        let Self { name, range, .. } = self;
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("{name} is a number from {} to {}, not `{value}`", range.start(), range.end())
        })
    }
}

/// The lines that answer `uci`.
pub(super) fn declarations() -> impl Iterator<Item = String> {
    let spins =
        [HASH, THREADS, MULTI_PV, MOVE_OVERHEAD, SKILL_LEVEL, ELO].map(|spin| spin.declaration());
    let checks = [LIMIT_STRENGTH, SHOW_WDL, NNUE, PONDER, CHESS960, ANALYSE_MODE, OWN_BOOK]
        .map(|name| format!("{name} type check default {}", name == NNUE));
    let strings = [BOOK_FILE, WITHOUT].map(|name| format!("{name} type string default {EMPTY}"));
    let buttons = [format!("{CLEAR_HASH} type button")];
    itertools::chain!(spins, checks, strings, buttons).map(|option| format!("option name {option}"))
}

/// The engine, as the options have set it up.
pub(super) struct Options {
    pub engine: DefaultEngine,
    pub lines: usize,
    /// Time that is lost between the engine and the clock, with each move.
    pub overhead: Duration,
    pub techniques: Techniques,
    pub chess960: bool,
    pub shows_wdl: bool,
    skill: Level,
    elo: u32,
    /// Whether `elo` counts in place of `skill`.
    limits_strength: bool,
    uses_nnue: bool,
    is_analysing: bool,
    /// Unless this is set, naming a book file is taken as the wish to use it.
    own_book: Option<bool>,
    book_file: Option<Book>,
}

impl Options {
    pub fn new() -> Self {
        Self {
            engine: default_engine(bytes(HASH.default)),
            lines: MULTI_PV.default as usize,
            overhead: Duration::from_millis(MOVE_OVERHEAD.default.into()),
            techniques: Techniques::ALL,
            chess960: false,
            shows_wdl: false,
            skill: Level::FULL,
            elo: ELO.default,
            limits_strength: false,
            uses_nnue: true,
            is_analysing: false,
            own_book: None,
            book_file: None,
        }
    }

    /// A value that is refused leaves the option as it was.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let is = |known: &str| known.replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        let text = if value == EMPTY { "" } else { value };
        let flag = || {
            let flag = value.to_ascii_lowercase().parse::<bool>();
            flag.map_err(|_| format!("{name} is `true` or `false`, not `{value}`"))
        };
        match () {
            () if is(HASH.name) => self.engine.resize_table(bytes(HASH.read(value)?)),
            () if is(THREADS.name) => self.engine.set_threads(THREADS.read(value)? as usize),
            () if is(MULTI_PV.name) => self.lines = MULTI_PV.read(value)? as usize,
            () if is(MOVE_OVERHEAD.name) => {
                self.overhead = Duration::from_millis(MOVE_OVERHEAD.read(value)?.into());
            }
            () if is(SKILL_LEVEL.name) => {
                self.skill = Level::new(SKILL_LEVEL.read(value)? as u8).unwrap_or(Level::FULL);
            }
            () if is(ELO.name) => self.elo = ELO.read(value)?,
            () if is(LIMIT_STRENGTH) => self.limits_strength = flag()?,
            () if is(NNUE) => self.uses_nnue = flag()?,
            () if is(SHOW_WDL) => self.shows_wdl = flag()?,
            // It only tells the engine that `go ponder` may come.
            () if is(PONDER) => drop(flag()?),
            () if is(CHESS960) => self.chess960 = flag()?,
            () if is(ANALYSE_MODE) => self.is_analysing = flag()?,
            () if is(OWN_BOOK) => self.own_book = Some(flag()?),
            () if is(BOOK_FILE) && text.is_empty() => self.book_file = None,
            () if is(BOOK_FILE) => {
                let book = Book::open(Path::new(text));
                self.book_file = Some(book.map_err(|error| format!("{text}: {error}"))?);
            }
            () if is(WITHOUT) => {
                self.techniques = Techniques::all_but(text).map_err(|error| error.to_string())?;
            }
            () if is(CLEAR_HASH) => self.engine.clear(),
            () => return Err(format!("there is no option `{name}`; `uci` lists them")),
        }
        if [SKILL_LEVEL.name, ELO.name, LIMIT_STRENGTH, NNUE].into_iter().any(is) {
            // The levels are measured with `full`. This also empties the table, which holds what
            // another level saw, or failed to.
            let is_neural = self.uses_nnue && self.level(0) == Level::FULL;
            let evaluator = if is_neural { Evaluator::neural() } else { Evaluator::full() };
            self.engine.set_evaluation(evaluator);
        }
        Ok(())
    }

    /// The level for one move.
    pub fn level(&self, seed: u64) -> Level {
        if self.limits_strength { rating::level(self.elo, seed) } else { self.skill }
    }

    /// The book to play from, if any.
    pub fn book(&self) -> Option<&Book> {
        let is_wanted = self.own_book.unwrap_or(self.book_file.is_some()) && !self.is_analysing;
        is_wanted.then(|| self.book_file.as_ref().unwrap_or_else(|| Book::main_lines()))
    }
}

fn bytes(mebibytes: u32) -> usize {
    (mebibytes as usize).saturating_mul(1 << 20)
}
