//! Shares the parts of a table among threads.

use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::Stop;

/// Does the `work` for each part, until one fails. With one thread, none is started.
///
/// Every second thread takes its parts from the far end. Neighbouring positions have their
/// predecessors in common, and two cores that write to the same memory hold each other up.
pub fn in_parallel<T: Send>(
    parts: &mut [T],
    threads: usize,
    work: &(dyn Fn(&mut T) -> Result<(), Stop> + Sync),
) -> Result<(), Stop> {
    let threads = threads.min(parts.len());
    let waiting = Mutex::new(parts.iter_mut());
    let take = |from_far_end: bool| {
        let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if from_far_end { waiting.next_back() } else { waiting.next() }
    };
    run(threads, &|thread| std::iter::from_fn(|| take(thread % 2 == 1)).try_for_each(work))
}

fn run(threads: usize, work: &(dyn Fn(usize) -> Result<(), Stop> + Sync)) -> Result<(), Stop> {
    if threads <= 1 {
        return work(0);
    }
    thread::scope(|scope| {
        // If the system has no thread to give, the others do its share.
        let spawn = |thread| thread::Builder::new().spawn_scoped(scope, move || work(thread));
        let helpers: Vec<_> = (1..threads).flat_map(spawn).collect();
        let results = helpers.into_iter().map(|helper| helper.join().expect("no helper panics"));
        results.fold(work(0), Result::and)
    })
}
