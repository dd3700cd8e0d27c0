//! Whole jobs against published numbers: tables, stats, distinct positions, shards and checkpoints.

use std::path::Path;
use std::time::Instant;

use plyworks_chess::Position;
use plyworks_chess_perft::{
    Error, Job, MergeError, Report, Settings, Shard, merge, unique_positions,
};

/// From the start, by depth: OEIS A048987.
const PATHS: [u128; 7] = [1, 20, 400, 8902, 197_281, 4_865_609, 119_060_324];
const ENDING: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -";

fn with_memory(bytes: usize) -> Settings {
    let mut settings = Settings::default();
    settings.memory = bytes;
    settings
}

fn job(fen: &str, depth: u32) -> Job {
    Job::new(fen.parse().unwrap(), depth)
}

fn run(job: &Job) -> Report {
    job.run(&Settings::default()).unwrap()
}

#[test]
fn counts_are_the_published_ones_with_any_table() {
    for memory in [0, 1 << 10, 1 << 24] {
        let nodes = |fen, depth| job(fen, depth).run(&with_memory(memory)).unwrap().nodes;
        assert_eq!([0, 1, 2, 3, 4, 5].map(|depth| nodes("start", depth)), PATHS[..6]);
        assert_eq!(nodes("kiwipete", 4), 4_085_603);
        assert_eq!(nodes(ENDING, 6), 11_030_083);
    }
}

#[test]
fn counts_go_beyond_64_bits() {
    // Two lone kings have few positions, so the paths can be counted position by position.
    let start: Position = "k7/8/8/8/8/8/8/7K w - -".parse().unwrap();
    let mut paths = std::collections::HashMap::from([(start.packed(), (start, 1_u128))]);
    for _ in 0..26 {
        for (position, count) in std::mem::take(&mut paths).into_values() {
            for next in position.legal_moves().iter().map(|&mv| position.after(mv)) {
                paths.entry(next.packed()).or_insert((next, 0)).1 += count;
            }
        }
    }
    let expected: u128 = paths.values().map(|&(_, count)| count).sum();
    assert!(expected > u64::MAX.into());
    assert_eq!(run(&Job::new(start, 26)).nodes, expected);
}

#[test]
fn stats_are_those_of_the_chess_programming_wiki() {
    for (fen, depth, expected) in [
        ("kiwipete", 1, [8, 0, 2, 0, 0, 0, 0, 0]),
        ("kiwipete", 4, [757_163, 1929, 128_013, 15_172, 25_523, 42, 6, 43]),
        (ENDING, 5, [52_051, 1165, 0, 0, 52_950, 1292, 3, 0]),
    ] {
        let mut job = job(fen, depth);
        job.stats = true;
        let counts: Vec<_> = run(&job).stats.unwrap().columns().map(|(_, count)| count).collect();
        assert_eq!(counts, expected, "{fen} at depth {depth}");
    }
}

#[test]
fn distinct_positions_are_those_of_oeis_a083276_in_any_memory() {
    for memory in [1 << 20, 1 << 26] {
        let unique =
            |depth| unique_positions(&Position::start(), depth, &with_memory(memory)).unwrap();
        assert_eq!([0, 1, 2, 3, 4].map(unique), [1, 20, 400, 5362, 72_078]);
    }
}

fn shards(fen: &str, depth: u32, of: u32) -> Vec<(String, Report)> {
    let shard = |number| {
        let mut job = job(fen, depth);
        (job.shard, job.divide, job.stats) = (Shard::new(number, of), true, depth < 4);
        // Shards may run with different tables, and come back as JSON.
        let report = job.run(&with_memory((number as usize % 2) << 20)).unwrap();
        (
            format!("{number}.json"),
            serde_json::from_str(&serde_json::to_string(&report).unwrap()).unwrap(),
        )
    };
    (1..=of).map(shard).collect()
}

#[test]
fn shards_add_up_to_the_whole() {
    for (depth, of) in [(0, 3), (1, 30), (3, 7), (5, 1), (5, 4)] {
        let mut whole = job("start", depth);
        (whole.divide, whole.stats) = (true, depth < 4);
        let (sum, whole) = (merge(&shards("start", depth, of)).unwrap(), run(&whole));
        assert_eq!(sum.nodes, PATHS[depth as usize]);
        assert_eq!((sum.divide, sum.stats), (whole.divide, whole.stats));
    }
}

#[test]
fn a_missing_repeated_or_foreign_shard_is_refused() {
    let parts = shards("start", 3, 3);
    let with =
        |other: &(String, Report)| merge(&[parts[0].clone(), parts[1].clone(), other.clone()]);
    assert_eq!(merge(&parts[..2]), Err(MergeError::Missing(1, vec![3])));
    assert!(matches!(with(&parts[0]), Err(MergeError::Repeated(..))));
    assert!(matches!(
        with(&("whole".into(), run(&job("start", 3)))),
        Err(MergeError::NotAShard(_))
    ));
    for foreign in [shards("kiwipete", 3, 3), shards("start", 2, 3), shards("start", 3, 4)] {
        assert!(matches!(with(&foreign[2]), Err(MergeError::Foreign(..))));
    }
}

fn kept_in(path: &Path, mut job: Job) -> Job {
    job.checkpoint = Some(path.to_owned());
    job
}

#[test]
fn a_checkpoint_in_format_1_is_resumed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, include_str!("files/half-done.checkpoint")).unwrap();
    let settings = Settings::default();
    let report = kept_in(file.path(), job("start", 6)).run(&settings).unwrap();
    assert_eq!(report.nodes, PATHS[6]);
    assert!((1..400).contains(&settings.watch.done()), "only some of the 400 units were left");
}

#[test]
fn a_stopped_job_goes_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let mut job = kept_in(&folder.path().join("run"), job("kiwipete", 4));
    (job.divide, job.stats) = (true, true);
    let mut hurried = Settings::default();
    hurried.deadline = Some(Instant::now());
    assert!(matches!(job.run(&hurried), Err(Error::Stopped { .. })));

    let (finished, again) = (run(&job), Settings::default());
    let reread = job.run(&again).unwrap();
    assert_eq!((finished.nodes, again.watch.done()), (4_085_603, 0));
    assert_eq!(
        (reread.nodes, reread.divide, reread.stats),
        (finished.nodes, finished.divide, finished.stats)
    );
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let assert_refused = |text: &str, job: Job, cause: &str| {
        std::fs::write(&file, text).unwrap();
        let error = kept_in(file.path(), job).run(&Settings::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    };
    let good = include_str!("files/half-done.checkpoint");
    assert_refused(good, job("start", 5), "another job: depth 6");
    assert_refused(good, job("kiwipete", 6), "another job");
    assert_refused(&good.replace("checkpoint 1", "checkpoint 2"), job("start", 6), "format 2");
    assert_refused(&good.replace("[", "[1"), job("start", 6), "damaged");
    for length in (0..good.len() - 2).step_by(17) {
        assert_refused(&good[..length], job("start", 6), "checkpoint");
    }
}
