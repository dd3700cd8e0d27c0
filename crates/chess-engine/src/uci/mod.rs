//! The engine's end of the Universal Chess Interface.
//!
//! Two threads share the work. One reads: it acts at once on what must not wait for a search
//! (`stop`, `ponderhit`, `isready`, `quit`), and queues the rest. The other carries out the queue in
//! order, searches included. So a script may send all its commands without waiting for answers.

mod command;
mod options;
mod rating;
mod reply;
mod session;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use command::Command;
use plyworks_cache::Cache;
use plyworks_search::Watch;
use reply::Replies;
use session::Session;

/// Room for the deepest search.
const STACK_BYTES: usize = 8 << 20;
/// The longest possible game takes a tenth of this.
const LONGEST_LINE: u64 = 1 << 20;

/// Answers the commands of `input` until `quit`, or until the input ends and the searches that have
/// a limit have finished.
///
/// ```
/// let commands = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 3\n";
/// let mut output = Vec::new();
/// plyworks_chess_engine::serve_uci(commands.as_bytes(), &mut output)?;
/// assert!(output.ends_with(b"bestmove a1a8\n"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve_uci(mut input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
    serve_uci_with_tables(&mut input, &mut output, Cache::default())
}

/// The same, with the endgame tables in a cache.
///
/// Not generic, or the search would be compiled in the caller's crate, which may be unoptimised.
#[inline(never)]
pub fn serve_uci_with_tables(
    input: &mut dyn BufRead,
    output: &mut (dyn Write + Send),
    tables: Cache,
) -> io::Result<()> {
    let replies = Replies::new(output);
    thread::scope(|scope| {
        let (queue, queued) = mpsc::channel();
        let replies = &replies;
        thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
            let mut session = Session::new(replies, tables);
            queued.into_iter().for_each(|(command, signals)| session.run(command, &signals));
        })?;
        listen(input, &queue, replies)
    })?;
    replies.finish()
}

/// How the reader reaches one search. Each has its own, so a late `stop` cannot hit the next.
#[derive(Clone, Default)]
struct Signals {
    /// The search stops it too, when it ends by itself.
    stop: Watch,
    ponder_hit: Watch,
}

/// A search that is queued or running.
struct Pending {
    signals: Signals,
    is_endless: bool,
    is_pondering: bool,
}

fn listen(
    mut input: impl BufRead,
    queue: &Sender<(Command, Signals)>,
    replies: &Replies<impl Write>,
) -> io::Result<()> {
    let mut searches: Vec<Pending> = Vec::new();
    let result = loop {
        let command = match read_command(&mut input) {
            Ok(Some(command)) => command,
            end => break end.map(drop),
        };
        searches.retain(|search| !search.signals.stop.is_stopped());
        let signals = Signals::default();
        match &command {
            Command::Stop | Command::Quit => {
                searches.iter().for_each(|search| search.signals.stop.stop());
            }
            Command::PonderHit => searches.iter_mut().for_each(|search| {
                search.is_pondering = false;
                search.signals.ponder_hit.stop();
            }),
            Command::IsReady if !searches.is_empty() => {
                replies.send("readyok");
                continue;
            }
            Command::Go(go) => searches.push(Pending {
                signals: signals.clone(),
                is_endless: go.is_endless(),
                is_pondering: go.ponder,
            }),
            _ => {}
        }
        if matches!(command, Command::Quit) || queue.send((command, signals)).is_err() {
            break Ok(());
        }
    };
    // Nobody is left to stop these.
    let orphans = searches.iter().filter(|search| search.is_endless || search.is_pondering);
    orphans.for_each(|search| search.signals.stop.stop());
    result
}

/// Takes any bytes: a path in another encoding must not end the session.
fn read_command(input: &mut impl BufRead) -> io::Result<Option<Command>> {
    let mut line = Vec::new();
    match input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => Ok(None),
        LONGEST_LINE => {
            Err(io::Error::new(io::ErrorKind::InvalidData, "a line is longer than 1 MiB"))
        }
        _ => Ok(Some(Command::read(&String::from_utf8_lossy(&line)))),
    }
}
