//! When each tile was in the frontier of one side of a search, and how it came there.
//!
//! Most tiles are there once, so the latest visit of each is in a flat table, and earlier ones are in a sorted list.

use super::batched_writes::BatchedWrites;
use super::steps::QueuedTile;
use crate::event::Parent;
use crate::grid::{Direction, Maze, TileId};
use crate::progress;

/// Tiles to an entry in the index of earlier visits.
const INDEX_SPACING: usize = 8;

/// One stay of a tile in the frontier: a word for how it began, and one for how it ended. Zero is "not yet".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit([u32; 2]);

impl Visit {
    /// Above these bits, each word has 1 + a step.
    const STEP_SHIFT: u32 = 6;
    /// In either word: the tile was expanded in that step.
    const EXPANDED: u32 = 1 << 5;
    const HAS_EARLIER: u32 = 1 << 4;
    /// The lowest four bits are a direction, or one of these.
    const NO_PARENT: u32 = 8;
    const EXPANDED_PARENT: u32 = 9;

    fn word(step: u32, is_expanded: bool) -> u32 {
        (step + 1) << Self::STEP_SHIFT | if is_expanded { Self::EXPANDED } else { 0 }
    }

    /// `u32::MAX` for an empty word.
    fn step(word: u32) -> u32 {
        (word >> Self::STEP_SHIFT).wrapping_sub(1)
    }

    pub fn opened(self) -> u32 {
        Self::step(self.0[0])
    }

    /// `u32::MAX` if it never left.
    pub fn closed(self) -> u32 {
        Self::step(self.0[1])
    }

    pub fn expanded(self) -> Option<u32> {
        self.0.into_iter().find(|word| word & Self::EXPANDED != 0).map(Self::step)
    }

    pub fn parent(self) -> Parent {
        match self.0[0] % Self::HAS_EARLIER {
            Self::NO_PARENT => Parent::None,
            Self::EXPANDED_PARENT => Parent::Expanded,
            direction => Parent::Neighbour(Direction::from_bits(direction as u8)),
        }
    }
}

pub struct VisitsWriter {
    latest: BatchedWrites,
    earlier: Vec<(u32, Visit)>,
}

impl VisitsWriter {
    pub fn new(tiles: usize) -> Self {
        Self { latest: BatchedWrites::new(2 * tiles), earlier: Vec::new() }
    }

    #[inline(always)]
    pub fn open(&mut self, tile: TileId, step: u32, parent: Parent, is_first: bool, is_expanded: bool) {
        let parent = match parent {
            Parent::None => Visit::NO_PARENT,
            Parent::Expanded => Visit::EXPANDED_PARENT,
            Parent::Neighbour(direction) => direction.bits().into(),
        };
        let word = Visit::word(step, is_expanded) | parent;
        if is_first { self.latest.set(2 * tile, word) } else { self.open_again(tile, word) }
    }

    fn open_again(&mut self, tile: TileId, word: u32) {
        let latest = &mut self.latest.flush().as_chunks_mut().0[tile];
        self.earlier.push((tile as u32, Visit(std::mem::replace(latest, [word | Visit::HAS_EARLIER, 0]))));
    }

    #[inline(always)]
    pub fn close(&mut self, tile: TileId, step: u32, is_expanded: bool) {
        self.latest.set(2 * tile + 1, Visit::word(step, is_expanded));
    }

    pub fn finish(mut self) -> Visits {
        let (latest, group) = (self.latest.finish(), |&(tile, _): &(u32, Visit)| tile as usize / INDEX_SPACING);
        if self.earlier.is_empty() {
            return Visits { latest: Latest::Both(latest), earlier: self.earlier, index: Vec::new() };
        }
        // A counting sort into the groups, in place, and then each group on its own.
        let mut index = vec![0; latest.len() / 2 / INDEX_SPACING + 2];
        self.earlier.iter().for_each(|entry| index[group(entry) + 1] += 1);
        (1..index.len()).for_each(|place| index[place] += index[place - 1]);
        let mut next = index.clone();
        for (own, &[from, to]) in index.array_windows().enumerate() {
            while next[own] < to {
                let home = group(&self.earlier[next[own] as usize]);
                self.earlier.swap(next[own] as usize, next[home] as usize);
                next[home] += 1;
                progress::pause_at(next[home] as usize);
            }
            let entries = &mut self.earlier[from as usize..to as usize];
            entries.sort_unstable_by_key(|&(tile, visit)| u64::from(tile) << u32::BITS | u64::from(visit.0[0]));
            progress::pause();
        }
        Visits { latest: Latest::Both(latest), earlier: self.earlier, index }
    }
}

/// The words of each tile's latest visit.
#[derive(Debug, PartialEq, Eq)]
enum Latest {
    Both(Vec<u32>),
    /// For a queue, one word with the tile's turn and its parent, in whose turn it was opened.
    Turns {
        words: Vec<u32>,
        to_parent: [isize; 8],
        steps: u32,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub struct Visits {
    latest: Latest,
    /// By tile, then by step.
    earlier: Vec<(u32, Visit)>,
    /// Where those of each group of tiles begin.
    index: Vec<u32>,
}

impl Visits {
    /// From the tile that each step takes from a queue, of which the first `steps` were taken.
    pub fn in_queue_order(maze: &Maze, order: &[QueuedTile], steps: usize) -> Self {
        let mut words = vec![0; maze.grid.slots()];
        for (turn, queued) in order.iter().enumerate().skip(1) {
            let parent = if turn == 1 { Visit::NO_PARENT } else { queued.entered().bits().into() };
            words[queued.tile()] = Visit::word(turn as u32, true) | parent;
        }
        let to_parent = Direction::ALL.map(|direction| -maze.offset(direction));
        Self { latest: Latest::Turns { words, to_parent, steps: steps as u32 }, earlier: Vec::new(), index: Vec::new() }
    }

    #[inline]
    fn latest(&self, tile: TileId) -> Visit {
        match &self.latest {
            Latest::Both(words) => Visit(words.as_chunks().0[tile]),
            Latest::Turns { words, .. } if words[tile] == 0 => Visit([0; 2]),
            Latest::Turns { words, to_parent, steps } => {
                let (word, parent) = (words[tile], words[tile] % Visit::HAS_EARLIER);
                let parents_word =
                    to_parent.get(parent as usize).map(|&offset| words[tile.wrapping_add_signed(offset)]);
                let opened = Visit::word(parents_word.map_or(0, Visit::step), false) | parent;
                Visit([opened, if Visit::step(word) <= *steps { word } else { 0 }])
            }
        }
    }

    /// The last of a tile's visits that had begun by a step.
    pub fn at(&self, tile: TileId, step: u32) -> Option<Visit> {
        let latest = self.latest(tile);
        if latest.opened() <= step { Some(latest) } else { self.earlier(tile, step).last().map(|&(_, visit)| visit) }
    }

    /// All that had begun by then, in order.
    pub fn until(&self, tile: TileId, step: u32) -> impl Iterator<Item = Visit> {
        let latest = Some(self.latest(tile)).filter(|latest| latest.opened() <= step);
        self.earlier(tile, step).iter().map(|&(_, visit)| visit).chain(latest)
    }

    /// How many of those were expanded by then. It takes it that only the first and the last may not have been.
    pub fn times_entered(&self, tile: TileId, step: u32) -> u32 {
        let (earlier, latest) = (self.earlier(tile, step), self.latest(tile));
        let counts = |visit: Visit| visit.expanded().is_some_and(|at| at <= step);
        let idle = earlier.first().is_some_and(|&(_, first)| !counts(first));
        earlier.len() as u32 - u32::from(idle) + u32::from(counts(latest))
    }

    fn earlier(&self, tile: TileId, step: u32) -> &[(u32, Visit)] {
        if self.latest(tile).0[0] & Visit::HAS_EARLIER == 0 {
            return &[];
        }
        let group =
            &self.earlier[self.index[tile / INDEX_SPACING] as usize..self.index[tile / INDEX_SPACING + 1] as usize];
        let rest = &group[group.partition_point(|&(other, _)| other < tile as u32)..];
        &rest[..rest.partition_point(|&(other, visit)| other == tile as u32 && visit.opened() <= step)]
    }
}
