//! A priority queue for tiles whose parents lie far off. They are few, so a hash map beats a table of the whole maze.

use rustc_hash::FxHashMap;

use super::open_list::{Entry, Heap, OpenList};
use super::{Config, Search, node::Node};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction, TileId};
use crate::solve::Path;

/// The best known way to a jump point.
struct Known {
    g: Cost,
    parent: u32,
    entered: Direction,
    is_waiting: bool,
}

pub struct JumpQueue<'a, C: Config> {
    search: &'a Search<'a, C>,
    known: FxHashMap<u32, Known>,
    list: Heap,
    /// The entry last popped.
    current: Entry,
}

impl<'a, C: Config> JumpQueue<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>) -> Self {
        let (start, list) = (search.start(), Heap::new(search.maze, search.rules.ties));
        let current = Entry { place: start.place, g: Cost::ZERO };
        let mut queue = Self { search, known: FxHashMap::default(), list, current };
        queue.open(start, Cost::ZERO, search.root_priority, Parent::None);
        queue
    }

    /// Takes the tile of least priority, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        let mut entered = Direction::UP;
        let node = self.search.serve(Side::Start, || {
            (self.current, entered) = self.next_entry()?;
            Some(self.current.place)
        })?;
        Some(Node { entered, ..node })
    }

    /// Skips stale entries, whose tile was served through a cheaper one.
    #[inline(always)]
    fn next_entry(&mut self) -> Option<(Entry, Direction)> {
        loop {
            let entry = self.list.pop()?;
            let known = self.known.get_mut(&(entry.place.tile() as u32))?;
            if std::mem::take(&mut known.is_waiting) {
                return Some((entry, known.entered));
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
        let known = Known { g, parent: self.current.place.tile() as u32, entered: node.entered, is_waiting: true };
        let how = match self.known.insert(node.tile() as u32, known) {
            None => Opening::First,
            Some(old) if old.is_waiting => Opening::Updated,
            Some(_) => Opening::Reopened,
        };
        self.list.push(Entry { place: node.place, g }, f);
        self.search.report(SearchEvent::Open { side: Side::Start, tile: node.tile(), parent, how });
    }

    /// The cost of the best way found to the tile last popped, or to the end of a jump. Infinite if there is none.
    #[inline(always)]
    pub fn g(&self, node: Node) -> Cost {
        if node.cost == Cost::ZERO {
            return self.current.g;
        }
        self.known.get(&(node.tile() as u32)).map_or(Cost::INFINITE, |known| known.g)
    }

    /// With the tiles that were jumped over.
    pub fn path_to(&self, node: Node) -> Path {
        let (maze, mut tile) = (self.search.maze, node.tile());
        let mut tiles = vec![tile];
        while let Some(known) = self.known.get(&(tile as u32)).filter(|_| tile != maze.start) {
            while tile != known.parent as TileId {
                tile = maze.neighbour(tile, known.entered.opposite());
                tiles.push(tile);
            }
        }
        tiles.reverse();
        Path::through(maze, &tiles)
    }
}

impl<C: Config> Drop for JumpQueue<'_, C> {
    fn drop(&mut self) {
        self.search.leave(Side::Start, std::iter::from_fn(|| self.next_entry().map(|(entry, _)| entry.place.tile())));
    }
}
