//! The sets of a generator at any step. Cells, and the sets that they are the roots of, go by their numbers in reading order.

use std::collections::BTreeSet;
use std::sync::OnceLock;

/// How many shades there are to tell sets apart.
pub const SHADES: usize = 9;
/// In a maze of more cells, nobody follows single sets.
const MOST_SHADED: usize = 10_000;

/// A set's shade, and the step from which it has more than one cell.
type Shade = (u8, u32);

#[derive(Debug)]
pub struct Forest {
    columns: usize,
    /// For each cell, the set that its set went into and the step at which it did, or zeros.
    merges: Vec<[u32; 2]>,
    merge_steps: Vec<u32>,
    shades: OnceLock<Vec<Shade>>,
}

impl Forest {
    pub(super) fn new(columns: usize, merges: Vec<[u32; 2]>, merge_steps: Vec<u32>) -> Option<Self> {
        (!merges.is_empty()).then(|| Self { columns, merges, merge_steps, shades: OnceLock::new() })
    }

    pub fn count(&self, after: u32) -> usize {
        self.merges.len() - self.merge_steps.partition_point(|&step| step <= after)
    }

    /// `None` for a root.
    pub fn parent(&self, cell: u32, after: u32) -> Option<u32> {
        let [into, step] = self.merges[cell as usize];
        (1..=after).contains(&step).then_some(into)
    }

    /// The way from a cell up to its root.
    pub fn find(&self, cell: u32, after: u32) -> Vec<u32> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell, after)).collect()
    }

    /// The root of each cell. All follow one merge at a time, together, so that their cache misses overlap.
    pub fn roots(&self, mut sets: Vec<u32>, after: u32) -> Vec<u32> {
        let mut moving: Vec<usize> = (0..sets.len()).collect();
        while !moving.is_empty() {
            let mut kept = 0;
            for turn in 0..moving.len() {
                let place = moving[turn];
                let [into, step] = self.merges.get(sets[place] as usize).copied().unwrap_or_default();
                // Step 0 wraps round to "never". A branch here would often be mispredicted, and stall the rest.
                let has_merged = step.wrapping_sub(1) < after;
                sets[place] = std::hint::select_unpredictable(has_merged, into, sets[place]);
                moving[kept] = place;
                kept += usize::from(has_merged);
            }
            moving.truncate(kept);
        }
        sets
    }

    /// Below [`SHADES`]. In a small maze, neighbours differ wherever the shades suffice, and a lone cell has none.
    pub fn shade(&self, root: u32, after: u32) -> Option<usize> {
        /// 2³² over the golden ratio. Multiplying by it sends neighbouring numbers far apart.
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        if self.merges.len() > MOST_SHADED {
            return Some((root.wrapping_mul(GOLDEN_RATIO) >> 16) as usize % SHADES);
        }
        let &(shade, since) = self.shades.get_or_init(|| self.choose_shades()).get(root as usize)?;
        (since <= after).then_some(shade.into())
    }

    /// The sets that last longest choose first, each the shade that fewest of all its neighbours have.
    fn choose_shades(&self) -> Vec<Shade> {
        let (cells, columns) = (self.merges.len(), self.columns);
        let end = |set: usize| self.merges[set][1].wrapping_sub(1);
        let mut shades: Vec<Shade> = vec![(u8::MAX, u32::MAX); cells];
        for &[into, step] in self.merges.iter().filter(|merge| merge[1] > 0) {
            shades[into as usize].1 = shades[into as usize].1.min(step);
        }
        let mut neighbours = vec![BTreeSet::new(); cells];
        let across = (1..cells).filter(|cell| cell % columns > 0).map(|cell| [cell - 1, cell]);
        for mut pair in across.chain((columns..cells).map(|cell| [cell - columns, cell])) {
            while let [a, b] = pair
                && a != b
            {
                if shades[a].1.max(shades[b].1) <= end(a).min(end(b)) {
                    neighbours[a].insert(b);
                    neighbours[b].insert(a);
                }
                let first = &mut pair[usize::from(end(b) < end(a))];
                let Some(into) = self.parent(*first as u32, u32::MAX) else { break };
                *first = into as usize;
            }
        }
        let mut order: Vec<usize> = (0..cells).collect();
        order.sort_by_key(|&set| std::cmp::Reverse(end(set)));
        for (rank, set) in order.into_iter().enumerate() {
            let clashes = |&shade: &u8| neighbours[set].iter().filter(|&&other| shades[other].0 == shade).count();
            shades[set].0 = (rank..rank + SHADES).map(|shade| (shade % SHADES) as u8).min_by_key(clashes).unwrap_or(0);
        }
        shades
    }
}
