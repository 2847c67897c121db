//! A sort for work that is done once. The standard one is faster, but takes 3 KB of code for each
//! type that it sorts.

use core::cmp::Ordering;

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    // Moves the item at `parent` down, until no child is greater.
    let sink = |heap: &mut [T], mut parent: usize| loop {
        let children = 2 * parent + 1..heap.len().min(2 * parent + 3);
        match children.max_by(|&a, &b| compare(&heap[a], &heap[b])) {
            Some(child) if compare(&heap[child], &heap[parent]).is_gt() => {
                heap.swap(parent, child);
                parent = child;
            }
            _ => break,
        }
    };
    for parent in (0..items.len() / 2).rev() {
        sink(items, parent);
    }
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sink(&mut items[..last], 0);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        for count in 0..70 {
            let mut items =
                Vec::from_iter((0..count).map(|n| crate::random::random(count, n) % 20));
            let mut wanted = items.clone();
            wanted.sort_unstable();
            super::sort_by(&mut items, Ord::cmp);
            assert_eq!(items, wanted);
        }
    }
}
