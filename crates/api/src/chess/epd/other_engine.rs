//! A test suite, put to another engine over UCI.

use std::sync::Mutex;

use anyhow::Result;
use plyworks_chess::Position;
use plyworks_chess::notation::{Record, excerpt, read_uci};
use plyworks_protocol::{Error, Go, UciClient, Verdict};
use plyworks_search::{Limits, MAX_DEPTH, WIN};
use rayon::prelude::*;

use super::Reply;
use crate::perft::Program;

/// Runs a copy of the engine for each thread, and a new one in the place of any that fails.
pub fn attempt_all(
    engine: Program,
    records: &[&Record],
    limits: &Limits,
) -> Result<Vec<Option<Reply>>> {
    let (idle, watch) = (Mutex::new(Vec::new()), &limits.watch);
    watch.set_total(records.len() as u64);
    let attempt = |record: &&Record| {
        let reused = idle.lock().unwrap().pop();
        let mut client = reused.map_or_else(|| start(engine, limits), Ok)?;
        let verdict = ask(&mut client, &record.position, engine, limits);
        idle.lock().unwrap().extend(verdict.is_ok().then_some(client));
        watch.advance(1);
        Ok(match verdict {
            Ok(verdict) => reply(&record.position, verdict),
            Err(error) => Reply { fault: Some(error.to_string()), ..Reply::default() },
        })
    };
    let unless_stopped = |record| -> Result<Option<Reply>> {
        let reply = (!watch.is_stopped()).then(|| attempt(record));
        reply.filter(|_| !watch.is_stopped()).transpose()
    };
    records.par_iter().with_max_len(1).map(unless_stopped).collect()
}

fn start(engine: Program, limits: &Limits) -> Result<UciClient, Error> {
    let mut client = UciClient::start(engine.command, engine.patience, &limits.watch)?;
    client.set_option("Hash", (limits.memory >> 20).max(1));
    client.set_option("OwnBook", false);
    Ok(client)
}

fn ask(
    client: &mut UciClient,
    position: &Position,
    engine: Program,
    limits: &Limits,
) -> Result<Verdict, Error> {
    client.set_option("UCI_Chess960", position.is_chess960());
    client.new_game()?;
    client.set_position(&position.to_string(), &[]);
    let mut go = Go::default();
    (go.time, go.depth, go.nodes) = (limits.time, limits.depth, limits.nodes);
    client.verdict(
        &go,
        engine.patience.saturating_add(limits.time.unwrap_or_default()),
        &plyworks_search::Watch::new(),
    )
}

fn reply(position: &Position, verdict: Verdict) -> Reply {
    let best_move = read_uci(position, &verdict.best_move);
    let is_fault = best_move.is_none() && position.has_legal_move();
    let fault = || format!("the engine's `{}` is not a legal move", excerpt(&verdict.best_move));
    // On our own scale a mate is a win less its plies, and no estimate comes near one.
    let largest_estimate = WIN - MAX_DEPTH as i32 - 1;
    let score = match verdict.mate.map(i32::from) {
        Some(moves @ 1..) => WIN - (2 * moves - 1),
        Some(moves) => -WIN - 2 * moves,
        None => verdict.centipawns.unwrap_or(0).clamp(-largest_estimate, largest_estimate),
    };
    let (depth, nodes) = (verdict.depth, verdict.nodes);
    Reply { best_move, score, depth, nodes, fault: is_fault.then(fault) }
}
