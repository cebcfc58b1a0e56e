//! What was drawn by hand. It goes on last, so drawing never recarves a maze.

use std::{collections::BTreeMap, sync::Arc};

use super::Source;
use crate::grid::{Grid, Pos, Tile};

pub(super) type Strokes = BTreeMap<Pos, Tile>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Shared, so that the undo history holds one copy for each change of drawing.
    pub(super) tiles: BTreeMap<Source, Arc<Strokes>>,
    /// Start and goal, where they were dragged.
    pub ends: [Option<Pos>; 2],
}

impl Drawing {
    pub fn paint(&mut self, source: Source, pos: Pos, tile: Tile) {
        Arc::make_mut(self.tiles.entry(source).or_default()).insert(pos, tile);
    }

    pub fn has_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    /// Whether it paints every tile as `other` does, like a drawing that grew out of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let covers = |own: &Arc<Strokes>, tiles: &Arc<Strokes>| {
            Arc::ptr_eq(own, tiles) || tiles.iter().all(|(pos, tile)| own.get(pos) == Some(tile))
        };
        other.tiles.iter().all(|(source, tiles)| self.tiles.get(source).is_some_and(|own| covers(own, tiles)))
    }

    /// The part that shows in one maze.
    pub fn on(&self, source: Source) -> Self {
        let tiles = self.tiles.get(&source).map(|tiles| (source, tiles.clone()));
        Self { tiles: tiles.into_iter().collect(), ends: self.ends }
    }

    pub fn remove_tiles(&mut self) {
        self.tiles.clear();
    }

    pub fn remove_tiles_of(&mut self, source: Source) {
        self.tiles.remove(&source);
    }

    /// Tiles beyond the grid's edge are kept for when it grows again.
    pub fn apply(&self, source: Source, grid: &mut Grid) {
        for (&pos, &tile) in self.tiles.get(&source).into_iter().flat_map(|tiles| tiles.iter()) {
            grid.put(pos, tile);
        }
    }
}
