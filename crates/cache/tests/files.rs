//! Whatever has happened to the folder, the caller gets the right table.

use std::fs;
use std::path::{Path, PathBuf};

use plyworks_cache::{Cache, TableId};

const DIGITS: TableId<'_> = TableId { name: "digits", version: 1 };

/// Gets the table, and says whether it had to be built.
fn builds(cache: &Cache, id: TableId<'_>) -> bool {
    let (mut table, mut is_built) = ([0; 9], false);
    let build = |table: &mut [u8]| {
        table.copy_from_slice(b"123456789");
        is_built = true;
        Ok::<_, ()>(())
    };
    cache.read_or_build(id, &mut table, build).unwrap();
    assert_eq!(&table, b"123456789");
    is_built
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_table_is_built_once_for_each_version() {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::in_folder(home.path().join("new/folder"));
    let next = TableId { version: 2, ..DIGITS };
    assert_eq!(
        [DIGITS, next, DIGITS, next].map(|id| builds(&cache, id)),
        [true, true, false, false]
    );
    // cbf43926 is the published check value of CRC-32.
    let kept = fs::read_to_string(home.path().join("new/folder/digits.v1.table")).unwrap();
    assert_eq!(kept, "plyworks table digits version 1 crc32 cbf43926\n123456789");
}

#[test]
fn a_damaged_file_is_built_again() {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::in_folder(home.path());
    builds(&cache, DIGITS);
    let path = &files(home.path())[0];
    let sound = fs::read(path).unwrap();
    for at in 0..sound.len() {
        let mut flipped = sound.clone();
        flipped[at] ^= 1;
        for damaged in [flipped, sound[..at].to_vec(), [&sound, &sound[at..]].concat()] {
            fs::write(path, damaged).unwrap();
            assert!(builds(&cache, DIGITS));
            assert_eq!(fs::read(path).unwrap(), sound);
        }
    }
}

#[test]
fn no_cache_or_one_that_cannot_be_written_costs_only_time() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    fs::create_dir(home.path().join("digits.v1.table")).unwrap();
    let blocked = [home.path().join("file/plyworks"), home.path().into()].map(Cache::in_folder);
    for cache in blocked.iter().chain([&Cache::default()]) {
        assert!(builds(cache, DIGITS) && builds(cache, DIGITS));
    }
    assert_eq!(files(home.path()).len(), 2);
}

#[test]
fn a_build_that_is_stopped_keeps_nothing() {
    let home = tempfile::tempdir().unwrap();
    let stopped = Cache::in_folder(home.path()).read_or_build(DIGITS, &mut [0; 9], |_| Err("stop"));
    assert_eq!((stopped, files(home.path()).len()), (Err("stop"), 0));
}

#[test]
fn runs_at_the_same_time_leave_one_sound_file() {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::in_folder(home.path());
    std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(|| builds(&cache, DIGITS))));
    assert_eq!((builds(&cache, DIGITS), files(home.path()).len()), (false, 1));
}

#[test]
fn a_damaged_page_gives_no_byte_and_leaves_the_others_readable() {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::in_folder(home.path());
    let table: Vec<_> = (0..100_000).map(|index| (index % 251) as u8).collect();
    assert!(cache.keep_paged(DIGITS, &table) && !Cache::default().keep_paged(DIGITS, &table));
    let (path, mut whole) = (&files(home.path())[0], vec![0; table.len()]);
    assert!(
        cache.open_paged(DIGITS, table.len()).unwrap().read_whole(&mut whole) && whole == table
    );
    assert!(cache.open_paged(DIGITS, table.len() - 1).is_none());

    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, &bytes).unwrap();
    let paged = cache.open_paged(DIGITS, table.len()).unwrap();
    assert_eq!([paged.get(40_000), paged.get(99_000)], [Some(table[40_000]), None]);
    assert!(!paged.read_whole(&mut whole));

    // The list of checksums lies between the first line and the pages.
    let last_checksum = bytes.len() - table.len() - 1;
    bytes[last_checksum] ^= 1;
    fs::write(path, &bytes).unwrap();
    assert!(cache.open_paged(DIGITS, table.len()).is_none());
}
