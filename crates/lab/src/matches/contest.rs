//! The one referee for matches and tournaments: who plays whom, on which thread, and what is kept.
//!
//! Games are played in parallel, but counted in their order. So the result, and the moment at which a
//! sequential test ends, do not depend on the threads or on an interruption.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Condvar, Mutex};

use itertools::Itertools;
use plyworks_search::Watch;

use super::checkpoint::{Checkpoint, checksum};
use super::referee::Referee;
use super::{GameResult, Match, MatchGame, Pairing, Sprt};
use crate::{AnyGame, LabError, PlayerSpec};

/// No thread runs further ahead of a slow game, so that few results wait to be counted.
const MOST_AHEAD: usize = 4096;

/// Games between pairs of players.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Contest<'a> {
    /// These hold for each pairing. Their own two players are not used.
    pub terms: &'a Match,
    pub players: &'a [PlayerSpec],
    /// By their places among the players.
    pub pairings: Vec<[usize; 2]>,
    /// Play only the Ith of every N pairs of games, with I from 0.
    pub shard: (u32, u32),
    /// Ends the contest once the first pairing has settled it.
    pub sprt: Option<Sprt>,
    pub checkpoint: Option<&'a Path>,
    pub keeps_records: bool,
}

/// Is told of each game in order, with its pairing as it stands after the pair of games.
pub type OnResult<'a> = dyn FnMut(&GameResult, &Pairing) -> Result<(), LabError> + Send + 'a;

/// What the threads share.
struct Progress<'a, 'b> {
    /// The games that have not been begun.
    waiting: std::iter::Peekable<Box<dyn Iterator<Item = u32> + Send + 'a>>,
    /// The games that have been begun and not counted; `None` until they end.
    open: BTreeMap<u32, Option<GameResult>>,
    pairings: Vec<Pairing>,
    on_result: &'a mut OnResult<'b>,
    error: Option<LabError>,
    is_settled: bool,
}

impl<'a> Contest<'a> {
    /// All play all.
    pub fn new(terms: &'a Match, players: &'a [PlayerSpec]) -> Self {
        let pairings = (0..players.len()).tuple_combinations().map(|(a, b)| [a, b]).collect();
        Self {
            terms,
            players,
            pairings,
            shard: (0, 1),
            sprt: None,
            checkpoint: None,
            keeps_records: false,
        }
    }

    /// A fingerprint of all that decides the games. Its shards share it.
    pub fn fingerprint(&self, start: &AnyGame) -> String {
        checksum(&self.job(start))
    }

    fn job(&self, start: &AnyGame) -> String {
        let players = self.players.iter().map(PlayerSpec::description).collect_vec();
        let (mut terms, sprt) = (self.terms.description(start), self.sprt.map(|sprt| sprt.elo()));
        if sprt.is_some() {
            // A test that is undecided may go on with more games.
            terms["games"].take();
        }
        serde_json::json!({ "players": players, "pairings": self.pairings.len(), "terms": terms, "sprt": sprt }).to_string()
    }

    /// The number of games of this shard.
    pub fn games(&self) -> u64 {
        let all = self.pairings.len() as u64 * u64::from(self.terms.games);
        if self.shard.1 == 1 { all } else { self.indices().count() as u64 }
    }

    /// The indices of this shard's games, in order.
    fn indices(&self) -> impl Iterator<Item = u32> + Send + use<> {
        let ((shard, shards), games) = (self.shard, self.terms.games);
        let pairs = games.div_ceil(2);
        let own = (shard..pairs * self.pairings.len() as u32).step_by(shards as usize);
        own.flat_map(move |pair| {
            let (first, number) = (pair / pairs * games, pair % pairs * 2);
            first + number..first + games.min(number.saturating_add(2))
        })
    }

    /// Plays the games on all threads, and counts them on `watch`. `on_game` gets each as it ends. If
    /// the watch is stopped, the pairings have the games that were finished.
    pub fn play(
        &self,
        start: &AnyGame,
        watch: &Watch,
        on_game: &(dyn Fn(&MatchGame) + Sync),
        on_result: &mut OnResult<'_>,
    ) -> Result<Vec<Pairing>, LabError> {
        let all_games = u32::try_from(self.pairings.len())
            .ok()
            .and_then(|count| count.checked_mul(self.terms.games));
        let all_games = all_games
            .ok_or_else(|| LabError::BadInput(format!("that is more than {} games", u32::MAX)))?;
        let outer = watch.clone();
        let halt = Watch::until(move || outer.is_stopped());
        self.terms.check(start, self.players, &halt)?;
        let job = format!(
            r#"{{"job":{},"shard":"{}/{}"}}"#,
            self.job(start),
            self.shard.0 + 1,
            self.shard.1
        );
        let checkpoint =
            self.checkpoint.map(|path| Checkpoint::open(path, &job, all_games)).transpose()?;
        if self.sprt.is_none() {
            watch.set_total(self.games());
        }

        let progress = Mutex::new(Progress {
            waiting: (Box::new(self.indices()) as Box<dyn Iterator<Item = u32> + Send>).peekable(),
            open: BTreeMap::new(),
            pairings: self.pairings.iter().map(|&players| Pairing::new(players)).collect(),
            on_result,
            error: None,
            is_settled: false,
        });
        let has_room = Condvar::new();
        let work = || {
            let mut referee = Referee::new(self, start, &halt);
            let mut shared = progress.lock().expect("no holder panics");
            loop {
                let is_full =
                    |shared: &mut Progress| shared.open.len() >= MOST_AHEAD && !halt.is_stopped();
                shared = has_room.wait_while(shared, is_full).expect("no holder panics");
                let Some(index) = shared.waiting.next_if(|_| !halt.is_stopped()) else { break };
                shared.open.insert(index, None);
                drop(shared);
                let result = self.result(index, &mut referee, checkpoint.as_ref(), on_game);
                shared = progress.lock().expect("no holder panics");
                let counted = result.and_then(|result| {
                    watch.advance(result.is_some().into());
                    shared.open.insert(index, result);
                    self.count(&mut shared, false)
                });
                if counted.map_err(|error| shared.error.get_or_insert(error).clone()).is_err()
                    || shared.is_settled
                {
                    halt.stop();
                }
                has_room.notify_all();
            }
            // Programs take a moment to end, and the others need not wait for that.
            drop(shared);
        };
        rayon::scope(|scope| {
            (0..rayon::current_num_threads()).for_each(|_| scope.spawn(|_| work()))
        });

        let mut progress = progress.into_inner().expect("no holder panics");
        progress.error.take().map_or(Ok(()), Err)?;
        // A test counts only what came before the first gap, as it would have without the stop.
        if self.sprt.is_none() {
            self.count(&mut progress, true)?;
        }
        Ok(progress.pairings)
    }

    /// `None` if the contest was stopped.
    fn result(
        &self,
        index: u32,
        referee: &mut Referee<'_>,
        checkpoint: Option<&Checkpoint>,
        on_game: &dyn Fn(&MatchGame),
    ) -> Result<Option<GameResult>, LabError> {
        if let Some(known) = checkpoint.map(|file| file.take(index)).transpose()?.flatten() {
            return Ok(Some(known));
        }
        let Some(game) = referee.play(index)? else { return Ok(None) };
        on_game(&game);
        let result = GameResult {
            index,
            half_points: (game.outcome() as i8 + 1) as u8,
            forfeit: game.forfeit().cloned(),
            is_adjudicated: game.is_adjudicated(),
            // A later run from the checkpoint may be asked for the games.
            record: (self.keeps_records || checkpoint.is_some()).then(|| game.record()),
        };
        checkpoint.map_or(Ok(()), |file| file.keep(&result))?;
        Ok(Some(result))
    }

    /// Counts the pairs of games at the front that have ended; or `at_the_end`, all games that have.
    fn count(&self, progress: &mut Progress, at_the_end: bool) -> Result<(), LabError> {
        let games = self.terms.games;
        while let Some((&first, _)) =
            progress.open.first_key_value().filter(|_| !progress.is_settled)
        {
            let has_partner = (first % games).is_multiple_of(2) && first % games + 1 < games;
            let pair = first..=first + u32::from(has_partner);
            if !at_the_end
                && !pair.clone().all(|index| progress.open.get(&index).is_some_and(Option::is_some))
            {
                break;
            }
            let results = pair.filter_map(|index| progress.open.remove(&index)?).collect_vec();
            let pairing = &mut progress.pairings[(first / games) as usize];
            pairing.add(&results);
            results.iter().try_for_each(|result| (progress.on_result)(result, pairing))?;
            progress.is_settled =
                self.sprt.is_some_and(|sprt| sprt.accepted(pairing.pentanomial).is_some());
        }
        Ok(())
    }
}
