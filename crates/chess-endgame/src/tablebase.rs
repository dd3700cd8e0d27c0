//! All the tables of a cache folder: looked into on disk, read whole, or built.

use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockWriteGuard};

use plyworks_cache::{Cache, PagedTable, TableId};
use plyworks_chess::Position;
use plyworks_search::retrograde::{Value, dense};
use plyworks_search::{Limits, Stop};
use rustc_hash::FxHashMap;

use crate::index::Index;
use crate::men::Men;
use crate::{Ending, FEW_MEN, Table};

/// Goes up whenever the numbering or the bytes change.
const VERSION: u32 = 1;

/// The endgame tables. The default has no folder, and keeps all that it builds in memory.
#[derive(Default)]
pub struct Tablebase {
    cache: Cache,
    /// Each ending that has been looked for.
    sources: RwLock<FxHashMap<Ending, Source>>,
}

enum Source {
    Memory(Arc<Table>),
    File(Index, PagedTable),
    Absent,
}

/// Why the tables have no value for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// It has too many men, or a right to castle.
    NotAnEnding,
    /// This table has not been built, or is damaged.
    Table(Ending),
}

impl Tablebase {
    /// The tables in this cache, of which none has been opened yet.
    pub fn new(cache: Cache) -> Self {
        Self { cache, sources: RwLock::default() }
    }

    /// The same, but shared by the whole process, so that what one search has read serves the next.
    pub fn shared(cache: &Cache) -> Arc<Self> {
        static ALL: Mutex<Vec<Arc<Tablebase>>> = Mutex::new(Vec::new());
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.iter().position(|tables| tables.cache == *cache).unwrap_or_else(|| {
            all.push(Arc::new(Self::new(cache.clone())));
            all.len() - 1
        });
        // Another run may have built them since.
        all[known].sources_mut().retain(|_, source| !matches!(source, Source::Absent));
        Arc::clone(&all[known])
    }

    /// The value for the side to move, if no draw is ever claimed. It builds nothing, and reads at
    /// most one page of a table.
    pub fn probe(&self, position: &Position) -> Result<Value, Missing> {
        let (ending, men) = Men::of(position).ok_or(Missing::NotAnEnding)?.stored();
        if position.has_insufficient_material() {
            return Ok(Value::Draw);
        }
        let look_up = |source: &Source| match source {
            Source::Memory(table) => Some(table.value(&men)),
            Source::File(index, file) => file.get(index.number(&men)).map(dense::value),
            Source::Absent => None,
        };
        let known =
            self.sources.read().unwrap_or_else(PoisonError::into_inner).get(&ending).map(look_up);
        let open =
            || look_up(self.sources_mut().entry(ending).or_insert_with(|| self.open(ending)));
        known.unwrap_or_else(open).ok_or(Missing::Table(ending))
    }

    /// Whether the cache has a file for this ending. Its pages are not checked.
    pub fn has(&self, ending: Ending) -> bool {
        matches!(self.open(ending.stored()), Source::File(..))
    }

    /// The whole table. If the cache has no sound one, it is built, and so are those that it needs.
    pub fn table(
        &self,
        ending: Ending,
        limits: &Limits,
        threads: usize,
    ) -> Result<Arc<Table>, Stop> {
        let ending = ending.stored();
        if let Some(table) = self.in_memory(ending) {
            return Ok(table);
        }
        let (table, is_on_disk) = match self.read(ending)? {
            Some(table) => (Arc::new(table), true),
            None => {
                let table = self.build(ending, limits, threads)?;
                let is_kept = self.cache.keep_paged(id(&name(ending)), &table.bytes);
                (Arc::new(table), is_kept)
            }
        };
        let is_held = ending.men() <= FEW_MEN || !is_on_disk;
        let source = if is_held { Source::Memory(Arc::clone(&table)) } else { self.open(ending) };
        self.sources_mut().insert(ending, source);
        Ok(table)
    }

    fn build(&self, ending: Ending, limits: &Limits, threads: usize) -> Result<Table, Stop> {
        let successors = ending.successors();
        // All are built before the first is held, which keeps the peak of memory low.
        for &next in &successors {
            if !self.has(next) {
                self.table(next, limits, threads)?;
            }
        }
        let tables = successors.into_iter().map(|next| self.table(next, limits, threads));
        Table::build(ending, &tables.collect::<Result<Vec<_>, _>>()?, limits, threads)
    }

    fn in_memory(&self, ending: Ending) -> Option<Arc<Table>> {
        match self.sources.read().unwrap_or_else(PoisonError::into_inner).get(&ending)? {
            Source::Memory(table) => Some(Arc::clone(table)),
            _ => None,
        }
    }

    fn read(&self, ending: Ending) -> Result<Option<Table>, Stop> {
        let Source::File(_, file) = self.open(ending) else { return Ok(None) };
        let mut table = Table::blank(ending)?;
        Ok(file.read_whole(&mut table.bytes).then_some(table))
    }

    fn open(&self, ending: Ending) -> Source {
        let index = Index::new(ending);
        let file = self.cache.open_paged(id(&name(ending)), index.size());
        file.map_or(Source::Absent, |file| Source::File(index, file))
    }

    fn sources_mut(&self) -> RwLockWriteGuard<'_, FxHashMap<Ending, Source>> {
        self.sources.write().unwrap_or_else(PoisonError::into_inner)
    }
}

fn name(ending: Ending) -> String {
    format!("chess-{ending}").to_lowercase()
}

fn id(name: &str) -> TableId<'_> {
    TableId { name, version: VERSION }
}

/// A pawn that promotes against a pawn only draws here, which spares the test twenty tables.
#[test]
fn en_passant_counts_before_and_after_the_double_step() {
    let (tables, ending) = (Tablebase::default(), "KPKP".parse::<Ending>().unwrap());
    for next in ending.successors().into_iter().filter(|next| next.men() == 4) {
        tables.sources_mut().insert(next, Source::Memory(Table::blank(next).unwrap().into()));
    }
    let table = tables.table(ending, &Limits::default(), 2).unwrap();
    let value = |position: &Position| tables.probe(position).unwrap();
    let best = |position: &Position| {
        let by_move = |mv| value(&position.after(mv)).before_move(true);
        position.legal_moves().into_iter().map(by_move).max()
    };
    let (mut random, mut rights_that_count) = (fastrand::Rng::with_seed(1), 0);
    let men = (0..500_000).filter_map(|_| table.index.men(random.usize(..table.bytes.len())));
    for before in men.filter(Men::is_legal).filter_map(|men| men.position()) {
        assert!(best(&before).is_none_or(|best| best == value(&before)), "{before}");
        let nexts = before.legal_moves().into_iter().map(|mv| before.after(mv));
        for after in nexts.filter(|after| after.en_passant().is_some()) {
            assert_eq!(Some(value(&after)), best(&after), "{after}");
            let mut without_the_right = after.setup();
            without_the_right.en_passant = None;
            rights_that_count +=
                u32::from(value(&without_the_right.build().unwrap()) != value(&after));
        }
    }
    assert!(rights_that_count > 100);
}
