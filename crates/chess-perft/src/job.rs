//! One count from start to finish: plan it, share it among the threads, and add it up.

use std::path::PathBuf;
use std::sync::Mutex;

use plyworks_chess::{Position, notation};
use plyworks_search::Stop;
use rayon::prelude::*;
use web_time::Instant;

use crate::checkpoint::Checkpoint;
use crate::error::check_depth;
use crate::plan::{Path, Plan};
use crate::tally::Tally;
use crate::walk::Walker;
use crate::{Error, Report, Settings, Shard, Stats};

/// What to count.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// Where the paths start.
    pub position: Position,
    /// Their length in plies. There is one path of length 0.
    pub depth: u32,
    /// Also count by first move. This costs nothing.
    pub divide: bool,
    /// Also count captures, checks and so on. This is many times slower.
    pub stats: bool,
    /// Count only this part.
    pub shard: Option<Shard>,
    /// Keep the finished work in this file, and resume from it if it exists.
    pub checkpoint: Option<PathBuf>,
}

impl Job {
    /// A plain count of all the paths.
    pub fn new(position: Position, depth: u32) -> Self {
        Self { position, depth, divide: false, stats: false, shard: None, checkpoint: None }
    }

    /// Counts, on all the threads of rayon's current pool.
    pub fn run(&self, settings: &Settings) -> Result<Report, Error> {
        check_depth(self.depth)?;
        let start = Instant::now();
        let plan = Plan::new(&self.position, self.depth);
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let units: Vec<&[Path]> = shard.share(plan.units()).collect();

        let mut tally = Tally::new(units.len(), plan.first_moves.len());
        let checkpoint = self
            .checkpoint
            .as_deref()
            .map(|path| Checkpoint::resume(path, self, &plan, start, &mut tally));
        let checkpoint = checkpoint.transpose()?;
        let tally = Mutex::new(tally);
        let count = || self.count_units(&plan, &units, &tally, settings);
        let ending = match &checkpoint {
            Some(checkpoint) => checkpoint.keep_saving(&tally, &settings.watch, count)?,
            None => count(),
        };

        let tally = tally.into_inner().unwrap();
        ending.map_err(|stop| Error::Stopped { stop, at_least: tally.nodes() })?;
        let seconds = checkpoint.map_or(start.elapsed().as_secs_f64(), |kept| kept.seconds());
        Ok(self.report(&plan, &tally, seconds))
    }

    fn count_units(
        &self,
        plan: &Plan,
        units: &[&[Path]],
        tally: &Mutex<Tally>,
        settings: &Settings,
    ) -> Result<(), Stop> {
        let pending: Vec<usize> =
            (0..units.len()).filter(|&i| !tally.lock().unwrap().is_done(i)).collect();
        let walker = Walker::new(settings, pending.len(), plan.depth);
        settings.watch.set_total(pending.len() as u64);
        pending.into_par_iter().with_max_len(1).try_for_each(|index| {
            settings.may_go_on()?;
            let paths = units[index];
            let count = |path| self.count_below(path, plan, &walker);
            let counts: Vec<Stats> = match settings.memory {
                0 => paths.iter().map(count).collect::<Result<_, _>>()?,
                // They all end in the same position, so one count serves for all.
                _ => vec![count(&paths[0])?; paths.len()],
            };
            tally.lock().unwrap().add(index, paths.iter().map(|path| path.first_move).zip(counts));
            settings.watch.advance(1);
            Ok(())
        })
    }

    fn count_below(&self, path: &Path, plan: &Plan, walker: &Walker) -> Result<Stats, Stop> {
        match (self.stats, plan.depth) {
            (false, depth) => {
                Ok(Stats { nodes: walker.nodes(&plan.end(path), depth)?, ..Stats::default() })
            }
            (true, 0) => Ok(Stats::of_move(plan.parent(path), path.last_move)),
            (true, depth) => walker.stats(&plan.end(path), depth),
        }
    }

    fn report(&self, plan: &Plan, tally: &Tally, seconds: f64) -> Report {
        let has_the_empty_path =
            self.depth == 0 && self.shard.is_none_or(|shard| shard.number() == 1);
        let nodes = tally.nodes() + u128::from(has_the_empty_path);
        let names = plan.first_moves.iter().map(|&mv| notation::uci(&self.position, mv));
        Report {
            divide: self.divide.then(|| names.zip(tally.by_first_move.iter().copied()).collect()),
            stats: self.stats.then_some(Stats { nodes: 0, ..tally.stats }),
            shard: self.shard,
            plan: self.shard.map(|_| plan.fingerprint()),
            ..Report::new(&self.position, self.depth, nodes, seconds)
        }
    }
}
