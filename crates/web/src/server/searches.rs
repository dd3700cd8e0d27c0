//! Runs requests on threads of their own, only so many at once.

use std::sync::Arc;

use anyhow::{Context, Result};
use hyper::body::Bytes;
use plyworks_registry::Registry;
use plyworks_search::STACK_BYTES;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::{Client, Event, Quota};

pub struct Searches {
    games: Arc<Registry>,
    pub quota: Quota,
    turns: Arc<Semaphore>,
    threads: usize,
}

impl Searches {
    pub fn new(games: Registry, quota: Quota, at_once: usize, threads: usize) -> Self {
        Self { games: games.into(), quota, turns: Semaphore::new(at_once).into(), threads }
    }

    /// Waits for a turn, and begins the work. Dropping the receiver stops it.
    pub async fn start(&self, verb: String, request: Bytes) -> Result<UnboundedReceiver<Event>> {
        let turn = self.turns.clone().acquire_owned().await?;
        // In a shared pool, one long match would hold up everybody else's work.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .stack_size(STACK_BYTES)
            // Where panics unwind, a slip in somebody's own game ends only that request.
            .panic_handler(drop)
            .build()
            .context("cannot start the threads")?;
        let (sender, events) = mpsc::unbounded_channel();
        let (games, quota) = (self.games.clone(), self.quota);
        pool.spawn(move || {
            let _turn = turn;
            crate::answer(&verb, &request, &games, quota, Arc::new(sender));
        });
        Ok(events)
    }
}

impl Client for UnboundedSender<Event> {
    fn tell(&self, event: Event) {
        // It fails only once the client is gone.
        let _ = self.send(event);
    }

    fn is_gone(&self) -> bool {
        self.is_closed()
    }
}
