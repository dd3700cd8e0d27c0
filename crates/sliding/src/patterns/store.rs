//! Gets the databases of a partition: from memory, from the cache folder, or by building them.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use itertools::Itertools;
use plyworks_cache::Cache;
use plyworks_search::timer::Timer;
use plyworks_search::{Limits, Stop};

use super::database::Database;
use super::index::Index;
use super::partition::builds_at_once;
use crate::tiles::{Cells, Frame};

/// All that a set of databases depends on.
#[derive(PartialEq, Eq)]
pub struct Plan {
    pub frame: Frame,
    /// Where the gap belongs.
    pub gap: u8,
    /// Where the tiles of each group belong.
    pub homes: Vec<Cells>,
}

/// The set that was used last, since the next position mostly needs the same.
static LAST: Mutex<Option<(Plan, Arc<[Database]>)>> = Mutex::new(None);

impl Plan {
    pub fn databases(
        self,
        limits: &Limits,
        threads: usize,
        cache: &Cache,
    ) -> Result<Arc<[Database]>, Stop> {
        // The lock is held throughout, so that two searches do not build the same set.
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let databases = match last.take().filter(|(plan, _)| *plan == self) {
            Some((_, databases)) => databases,
            None => self.read_or_build(limits, threads, cache)?.into(),
        };
        *last = Some((self, Arc::clone(&databases)));
        Ok(databases)
    }

    fn read_or_build(
        &self,
        limits: &Limits,
        threads: usize,
        cache: &Cache,
    ) -> Result<Vec<Database>, Stop> {
        let timer = Timer::start(limits);
        let mut groups = Vec::new();
        for (tiles, same_size) in &self.homes.iter().chunk_by(|homes| homes.count_ones()) {
            let index = Arc::new(Index::new(self.frame, tiles as usize));
            groups.extend(same_size.map(|&homes| (homes, Arc::clone(&index))));
        }
        let one = |(homes, index): &(Cells, Arc<Index>)| {
            Database::new(index, *homes, self.gap, cache, &timer)
        };
        let entries = groups.iter().map(|(_, index)| index.entries() as u64).sum();
        let threads = threads.min(builds_at_once(self.frame, &self.homes, limits.memory));
        limits.watch.stage("building pattern databases", entries, || {
            groups.chunks(threads.max(1)).flat_map(|groups| side_by_side(groups, one)).collect()
        })
    }
}

/// Does the first job on this thread, and each other on one of its own if the system gives one.
fn side_by_side<J: Sync, T: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> T + Sync + Copy + Send,
) -> Vec<T> {
    if let [only] = jobs {
        return vec![work(only)];
    }
    thread::scope(|scope| {
        let spawn = |job| thread::Builder::new().spawn_scoped(scope, move || work(job));
        let helpers = jobs[1..].iter().map(|job| (job, spawn(job))).collect_vec();
        let others = helpers.into_iter().map(|(job, helper)| match helper {
            Ok(helper) => helper.join().expect("no build panics"),
            Err(_) => work(job),
        });
        [work(&jobs[0])].into_iter().chain(others).collect()
    })
}
