//! A priority queue for tiles whose parents lie far off. They are few, so a hash map beats a table of the whole maze.

use rustc_hash::FxHashMap;

use super::open_list::{Entry, tie_break};
use super::{Config, Search, min_heap::MinHeap, node::Node};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction};
use crate::solve::Path;

/// A key holds f, then the tie-break, then how many jumps came after this one. Without terrain, they fit.
const F_SHIFT: u32 = 76;
const TIE_SHIFT: u32 = u32::BITS;
/// Growing a hash map is slow, so it begins with room for a short search.
const FIRST_CAPACITY: usize = 3000;

/// One way to a jump point.
#[derive(Clone, Copy)]
struct Jump {
    entry: Entry,
    /// A place in the list of jumps.
    parent: u32,
    entered: Direction,
    is_waiting: bool,
}

pub struct JumpQueue<'a, C: Config> {
    search: &'a Search<'a, C>,
    /// In the order they were found.
    jumps: Vec<Jump>,
    /// For each jump point, the best of them.
    best: FxHashMap<u32, u32>,
    keys: MinHeap<u128>,
    /// The jump last popped.
    current: usize,
}

impl<'a, C: Config> JumpQueue<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>) -> Self {
        let capacity = FIRST_CAPACITY.min(search.maze.grid.slots() / 16);
        let (jumps, best) =
            (Vec::with_capacity(capacity), FxHashMap::with_capacity_and_hasher(capacity, Default::default()));
        let mut queue = Self { search, jumps, best, keys: MinHeap::default(), current: 0 };
        queue.open(search.start(), Cost::ZERO, search.root_priority, Parent::None);
        queue
    }

    /// Takes the tile of least priority, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        let node = self.search.serve(Side::Start, || {
            self.current = self.next_jump()?;
            Some(self.jumps[self.current].entry.place)
        })?;
        Some(Node { entered: self.jumps[self.current].entered, ..node })
    }

    /// Skips those that a cheaper one has replaced.
    #[inline(always)]
    fn next_jump(&mut self) -> Option<usize> {
        loop {
            let place = !(self.keys.pop()? as u32) as usize;
            if std::mem::take(&mut self.jumps[place].is_waiting) {
                return Some(place);
            }
        }
    }

    /// Adds a tile that was reached at cost `g`, with priority `f`. Its parent is the tile last popped.
    #[inline(always)]
    pub fn push(&mut self, node: Node, g: Cost, f: Cost) {
        self.open(node, g, f, Parent::Expanded);
    }

    #[inline(always)]
    fn open(&mut self, node: Node, g: Cost, f: Cost, parent: Parent) {
        let (place, entry) = (self.jumps.len() as u32, Entry { place: node.place, g });
        let how = match self.best.insert(node.tile() as u32, place) {
            None => Opening::First,
            Some(old) if std::mem::take(&mut self.jumps[old as usize].is_waiting) => Opening::Updated,
            Some(_) => Opening::Reopened,
        };
        self.jumps.push(Jump { entry, parent: self.current as u32, entered: node.entered, is_waiting: true });
        let tie = tie_break(self.search.rules.ties, entry, f, place);
        self.keys.push(u128::from(f.0) << F_SHIFT | u128::from(tie) << TIE_SHIFT | u128::from(!place));
        self.search.report(SearchEvent::Open { side: Side::Start, tile: node.tile(), parent, how });
    }

    /// The cost of the best way found to the tile last popped, or to the end of a jump. Infinite if there is none.
    #[inline(always)]
    pub fn g(&self, node: Node) -> Cost {
        let place = if node.cost == Cost::ZERO { Some(self.current) } else { self.best_jump(node) };
        place.map_or(Cost::INFINITE, |place| self.jumps[place].entry.g)
    }

    fn best_jump(&self, node: Node) -> Option<usize> {
        self.best.get(&(node.tile() as u32)).map(|&place| place as usize)
    }

    /// With the tiles that were jumped over.
    pub fn path_to(&self, node: Node) -> Path {
        let (maze, mut tile) = (self.search.maze, node.tile());
        let (mut tiles, mut jump) = (vec![tile], self.jumps[self.best_jump(node).unwrap_or(0)]);
        while tile != maze.start {
            let parent = self.jumps[jump.parent as usize];
            tile = maze.neighbour(tile, jump.entered.opposite());
            tiles.push(tile);
            jump = if tile == parent.entry.place.tile() { parent } else { jump };
        }
        tiles.reverse();
        Path::through(maze, &tiles)
    }
}

impl<C: Config> Drop for JumpQueue<'_, C> {
    fn drop(&mut self) {
        self.search.leave(
            Side::Start,
            std::iter::from_fn(|| self.next_jump().map(|place| self.jumps[place].entry.place.tile())),
        );
    }
}
