//! Times the search for a first proven key, for each line of an EPD file such as `… bm #7;`.
//!
//!     cargo run --release -p plyworks-chess-engine --example first_keys -- mates.epd 10

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use plyworks_chess::Chess;
use plyworks_chess::notation::{Record, san};
use plyworks_chess_engine::{MateSearch, Stipulation, Wanted};
use plyworks_search::Limits;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (file, seconds) = arguments.next().zip(arguments.next()).context("give FILE SECONDS")?;
    let mut limits = Limits::default();
    limits.time = Some(Duration::from_secs(seconds.parse()?));

    let (mut proven, mut all) = (0, 0);
    for line in std::fs::read_to_string(file)?.lines() {
        let record = Record::read(line)?;
        let demand = record.operands("bm").and_then(<[_]>::first).context("a line has no `bm`")?;
        let Stipulation { moves, .. } = demand.parse().map_err(anyhow::Error::msg)?;
        let wanted = Wanted { moves, tree: 1, first_key: true, tries: false };

        let started = Instant::now();
        let mut search = MateSearch::new(&Chess::new(record.position), limits.clone(), 1);
        let key = search.solve(wanted, &mut |_| {}).keys.pop();
        let name = key.map_or("-".into(), |key| san(&record.position, key.mv));
        let (nodes, seconds) = (search.nodes(), started.elapsed().as_secs_f64());
        println!("#{moves:<3} {name:8} {nodes:>11} nodes {seconds:>6.2} s  {}", record.position);
        (proven, all) = (proven + u32::from(key.is_some()), all + 1);
    }
    println!("{proven} of {all} have a proven key");
    Ok(())
}
