//! A sort for generic code.
//!
//! The standard library's stable sort is large, and is compiled again for every closure that it is
//! called with, and so for every game.

/// Insertion sort, with the highest key first and equals in their present order. It is for lists
/// that are short or nearly sorted.
#[inline]
pub fn highest_first<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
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
            super::highest_first(&mut items, |&(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
