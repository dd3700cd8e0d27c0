//! Shares the parts of a table among threads.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::Stop;

/// Whether another round is needed.
type GoesOn = Result<bool, Stop>;
/// The way to give a helper the number of a round, and the way to hear how its share has ended.
type Helper = (Sender<u32>, Receiver<GoesOn>);

/// Does the `work` for each part, until one fails. With one thread, none is started.
pub fn in_parallel<T: Send>(
    parts: &mut [T],
    threads: usize,
    work: &(dyn Fn(&mut T) -> Result<(), Stop> + Sync),
) -> Result<(), Stop> {
    in_rounds(parts, threads, &|part, _| work(part).map(|()| false))
}

/// The same in rounds 0, 1, 2 and so on, for as long as any part asks for another. A round ends
/// before the next begins. It may take only a millisecond, so the threads stay from one to the next.
pub fn in_rounds<T: Send>(
    parts: &mut [T],
    threads: usize,
    work: &(dyn Fn(&mut T, u32) -> GoesOn + Sync),
) -> Result<(), Stop> {
    let parts: Vec<_> = parts.iter_mut().map(Mutex::new).collect();
    let threads = threads.min(parts.len());
    run(parts.len(), threads, &|part, round| work(&mut lock(&parts[part]), round))
}

fn run(
    parts: usize,
    threads: usize,
    work: &(dyn Fn(usize, u32) -> GoesOn + Sync),
) -> Result<(), Stop> {
    let waiting = Mutex::new(0..0);
    // Every second thread takes its parts from the far end. Neighbouring positions have their
    // predecessors in common, and two cores that write to the same memory hold each other up.
    let share = &|thread: usize, round: u32| -> GoesOn {
        let take = || match thread % 2 {
            0 => lock(&waiting).next(),
            _ => lock(&waiting).next_back(),
        };
        std::iter::from_fn(take).try_fold(false, |goes_on, part| Ok(goes_on | work(part, round)?))
    };
    let lead = |helpers: &[Helper]| {
        for round in 0.. {
            *lock(&waiting) = 0..parts;
            helpers.iter().for_each(|(orders, _)| orders.send(round).expect("no helper panics"));
            let mut goes_on = share(0, round)?;
            for (_, results) in helpers {
                goes_on |= results.recv().expect("no helper panics")?;
            }
            if !goes_on {
                break;
            }
        }
        Ok(())
    };
    if threads <= 1 {
        return lead(&[]);
    }
    thread::scope(|scope| {
        let spawn = |thread| {
            let ((orders, rounds), (report, results)) = (mpsc::channel(), mpsc::channel());
            let help =
                move || rounds.iter().try_for_each(|round| report.send(share(thread, round)));
            // If the system has no thread to give, the others do its share.
            thread::Builder::new().spawn_scoped(scope, help).ok().map(|_| (orders, results))
        };
        lead(&Vec::from_iter((1..threads).filter_map(spawn)))
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
