//! Matches and tournaments, with the files that a front end may allow them.

use std::path::Path;

use anyhow::{Context as _, Result};
use serde::Serialize;
use serde_json::Value;

use super::{Call, Reply};
use crate::game::contest::Supplies;
use crate::game::{Lineup, OpeningsFile, matches, tournament};
use crate::{Context, Named, Status};

/// Ample for a thousand players.
const MOST_PLAYERS_BYTES: usize = 1 << 20;

#[derive(Serialize)]
struct WithRecords<T> {
    #[serde(flatten)]
    answer: T,
    /// The text of each game, if the key `records` asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    records: Option<Vec<String>>,
}

pub fn play_match(call: &mut Call) -> Result<Reply> {
    play(call, matches::Request::answer, matches::Answer::status)
}

pub fn play_tournament(call: &mut Call) -> Result<Reply> {
    play(call, tournament::Request::answer, |answer| answer.results.status())
}

pub fn merge_match(call: &mut Call) -> Result<Reply> {
    Reply::new(&matches::merge(std::iter::once(call.needed_text()))?, Status::Answered)
}

pub fn merge_tournament(call: &mut Call) -> Result<Reply> {
    Reply::new(&tournament::merge(std::iter::once(call.needed_text()))?, Status::Answered)
}

fn play<R: clap::Args, A: Serialize>(
    call: &mut Call,
    answer: fn(&R, &Context, Supplies<'_>) -> Result<A>,
    status: fn(&A) -> Status,
) -> Result<Reply> {
    let read = |Named { name, content }: OpeningsFile| {
        let text = plyworks_text::read_text(content, MOST_PLAYERS_BYTES);
        text.with_context(|| format!("cannot read {name}")).map(|content| Named { name, content })
    };
    let players = open(call, "players")?.map(read).transpose()?;
    let (lineup, openings) = (Lineup::new(call.context, players, None)?, open(call, "openings")?);
    let checkpoint = if call.files.is_some() { call.take("checkpoint")? } else { None };
    let mut records = (call.keys.shift_remove("records") == Some(Value::Bool(true))).then(Vec::new);
    let mut keep = records.as_mut().map(|records| {
        |record: &str| {
            records.push(record.into());
            Ok(())
        }
    });
    let (checkpoint, on_record) =
        (checkpoint.as_ref().map(Path::new), keep.as_mut().map(|keep| keep as _));
    let answer = answer(
        &call.request()?,
        call.context,
        Supplies { lineup, openings, checkpoint, on_record },
    )?;
    let status = status(&answer);
    Reply::new(&WithRecords { answer, records }, status)
}

/// Without files the key stays, and is refused as unknown.
fn open(call: &mut Call, key: &str) -> Result<Option<OpeningsFile>> {
    let Some(open) = call.files else { return Ok(None) };
    let Some(name) = call.take(key)? else { return Ok(None) };
    let content = open(&name).with_context(|| format!("cannot read {name}"))?;
    Ok(Some(Named { name, content }))
}
