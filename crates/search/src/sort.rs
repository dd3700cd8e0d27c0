//! Stable sorts that make little code.
//!
//! The standard library's is large, and is compiled again for every closure that it is called with.
//! Each copy adds 4 kB to the browser's download before it is packed, and time to the build.

use std::cmp::Ordering;

/// Itertools' `sorted` and its kin, for code that is not hot. All calls share one sort.
pub trait InOrder: Iterator + Sized {
    /// The items as `compare` orders them, and equals in their present order.
    fn in_order_by(
        self,
        compare: impl Fn(&Self::Item, &Self::Item) -> Ordering,
    ) -> std::vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        by(&mut items, compare);
        items.into_iter()
    }

    /// The same, with the least key first.
    fn in_order_of<K: Ord>(self, key: impl Fn(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        self.in_order_by(|a, b| key(a).cmp(&key(b)))
    }

    /// The same, with the least item first.
    fn in_order(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.in_order_by(Ord::cmp)
    }
}

impl<I: Iterator> InOrder for I {}

/// A slice's `sort_by`, likewise.
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (place, other) in swaps(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(place, other);
    }
}

/// A slice's `sort_by_key`, likewise.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// The exchanges that sort so many items, which `compare` knows by their places.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Follow the cycle, and mark each place as settled.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

/// Insertion sort, with the highest key first and equals in their present order. It is for lists
/// that are short or nearly sorted.
#[inline]
pub(crate) fn highest_first<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let (new, mut place) = (key(&items[end]), end);
        while place > 0 && key(&items[place - 1]) < new {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..60 {
            let mut items: Vec<_> = (0..length).map(|place| (random.i32(-3..3), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| Reverse(key));
            let mut shared = items.clone();
            super::by_key(&mut shared, |&(key, _)| Reverse(key));
            assert_eq!(shared, expected);
            super::highest_first(&mut items, |&(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
