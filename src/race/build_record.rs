//! A generation, kept so that any tile's state at any step can be looked up at once.

use super::build_log::{BuildLog, unpack};
use super::{Forest, walks::Walks};
use crate::event::BuildAction;
use crate::generate::{Generator, Highlight, InitialGrid, Recipe};
use crate::grid::{Area, Grid, Pos, Tile, TileId};
use crate::progress::Progress;

/// How far a generator has come with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Built {
    Wall,
    Floor,
    /// On the generator's stack or list.
    Held,
}

#[derive(Debug)]
pub struct BuildRecord {
    pub generator: Generator,
    pub recipe: Recipe,
    /// The finished maze, before loops, mud and drawing.
    pub grid: Grid,
    initial_grid: InitialGrid,
    pub highlight: Highlight,
    /// For each step, its action and tile.
    actions: Vec<u32>,
    /// For each cell of a trail, the steps that carved it and that backed out of it.
    visits: Vec<[u32; 2]>,
    /// For each tile, `(1 + the step at which it settled) << 1 | is wall`, or 0.
    settled: Vec<u32>,
    /// For a generator that keeps sets.
    pub forest: Option<Forest>,
    walks: Walks,
}

impl BuildRecord {
    /// Generates a maze.
    pub fn of(generator: Generator, recipe: Recipe, progress: &Progress) -> Self {
        let (initial_grid, highlight) = (generator.about().initial_grid, generator.about().highlight);
        let log = std::cell::RefCell::new(BuildLog::new(generator, recipe.size));
        let grid = generator.generate(recipe, progress, &log);
        let BuildLog { actions, settled, merges, merge_steps, .. } = log.into_inner();
        let (settled, forest) =
            (settled.finish(), Forest::new(recipe.size.cells().width as usize, merges, merge_steps));
        let walks = if highlight == Highlight::Walk { Walks::new(&actions) } else { Walks::default() };
        let mut record = Self {
            generator,
            recipe,
            grid,
            initial_grid,
            highlight,
            actions,
            visits: Vec::new(),
            settled,
            forest,
            walks,
        };
        if highlight == Highlight::Trail {
            record.visits = record.visits();
        }
        record
    }

    /// No step carves the first cell, which leaves it at step 0.
    fn visits(&self) -> Vec<[u32; 2]> {
        let mut visits = vec![[0; 2]; self.grid.size().cells().tiles()];
        for (step, (action, cell)) in (1..).zip(self.actions.iter().copied().map(unpack)) {
            visits[self.cell_number(self.grid.pos(cell)) as usize][usize::from(action == BuildAction::Backtrack)] =
                step;
        }
        visits
    }

    /// Of the cell at `pos` or just before it, in reading order.
    pub fn cell_number(&self, pos: Pos) -> u32 {
        pos.y.saturating_sub(1) / 2 * self.grid.size().cells().width + pos.x.saturating_sub(1) / 2
    }

    pub fn cell(&self, number: u32) -> Pos {
        let columns = self.grid.size().cells().width;
        Pos::new(number % columns * 2 + 1, number / columns * 2 + 1)
    }

    pub fn steps(&self) -> u32 {
        self.actions.len() as u32
    }

    /// What step `step` did, counting from 1.
    pub fn action(&self, step: u32) -> Option<(BuildAction, TileId)> {
        self.actions.get((step as usize).checked_sub(1)?).copied().map(unpack)
    }

    pub fn state(&self, tile: TileId, pos: Pos, after: u32) -> Built {
        if self.highlight == Highlight::Trail {
            return self.trail_state(tile, pos, after);
        }
        let is_settled = |tile: TileId| self.settled_at(tile).is_some_and(|step| step <= after);
        let is_listed =
            || self.cells_beside(pos).is_some_and(|cells| cells.iter().any(|&cell| is_settled(self.grid.id(cell))));
        if is_settled(tile) {
            if self.settled[tile] & 1 == 1 { Built::Wall } else { Built::Floor }
        } else if self.highlight == Highlight::Edge && is_listed() {
            Built::Held
        } else if self.initial_grid.tile_at(pos, self.grid.size()) == Tile::WALL {
            Built::Wall
        } else {
            Built::Floor
        }
    }

    fn trail_state(&self, tile: TileId, pos: Pos, after: u32) -> Built {
        let visit = |cell: Pos| self.visits[self.cell_number(cell) as usize];
        let [carved, left] = match self.cells_beside(pos) {
            None if pos.x % 2 == 1 && pos.y % 2 == 1 => visit(pos),
            // A passage comes and goes with the cell carved later. Visits compare by that step first.
            Some(cells) if self.grid.is_open(tile) => visit(cells[0]).max(visit(cells[1])),
            _ => return Built::Wall,
        };
        if after < carved {
            Built::Wall
        } else if after < left {
            Built::Held
        } else {
            Built::Floor
        }
    }

    /// The two cells that the tile at `pos` stands between, if it does.
    pub fn cells_beside(&self, pos: Pos) -> Option<[Pos; 2]> {
        let (dx, dy) = (1 - pos.x % 2, 1 - pos.y % 2);
        (dx != dy && self.grid.size().inner().contains(pos))
            .then(|| [Pos::new(pos.x - dx, pos.y - dy), Pos::new(pos.x + dx, pos.y + dy)])
    }

    /// The cells of its walk, run or row after a step, in order. `None` for a generator that has none of those.
    pub fn held_cells(&self, after: u32) -> Option<Vec<Pos>> {
        let last = self.action(after).map(|(action, tile)| (action, self.grid.pos(tile)));
        let cells = |xs: std::ops::Range<u32>, y: u32| xs.step_by(2).map(|x| Pos::new(x, y)).collect();
        Some(match (self.highlight, last) {
            (Highlight::Walk, _) => {
                self.walks.after(&self.actions[..after as usize]).into_iter().map(|cell| self.grid.pos(cell)).collect()
            }
            (Highlight::Row, Some((action, pos))) => {
                let is_below = matches!(action, BuildAction::Carve | BuildAction::Pass);
                cells(1..self.grid.size().width, pos.y - 2 * u32::from(is_below))
            }
            (Highlight::Run, Some((BuildAction::Extend, wall))) => {
                let is_open = |&x: &u32| self.grid.at(Pos::new(x, wall.y)) != Tile::WALL;
                let first = (0..=wall.x).rev().take_while(is_open).last().unwrap_or(1);
                cells(first..wall.x + 2, wall.y)
            }
            (Highlight::Row | Highlight::Run, _) => Vec::new(),
            _ => return None,
        })
    }

    /// From each cell beside the wall that a step tested, the way up to its root before that step.
    pub fn finds(&self, step: u32) -> Option<[Vec<u32>; 2]> {
        let (forest, cells) = (self.forest.as_ref()?, self.cells_beside(self.grid.pos(self.action(step)?.1))?);
        Some(cells.map(|cell| forest.find(self.cell_number(cell), step - 1)))
    }

    /// The generator's stack or list after a step, the next entry to be served first. This may run it again.
    pub fn worklist_after(&self, step: u32, progress: &Progress) -> Vec<Area> {
        if let Some(cells) = self.held_cells(step) {
            let cells = cells.into_iter().map(Area::tile);
            return if self.highlight == Highlight::Row { cells.collect() } else { cells.rev().collect() };
        }
        let mut listed = self.generator.worklist_after(self.recipe, step, progress);
        if self.highlight == Highlight::Edge {
            // Walls are drawn at random, but the record knows how the draws will fall.
            listed.sort_by_cached_key(|wall| self.settled_at(self.grid.id(wall.top_left())));
        }
        listed
    }

    /// Whether the generator builds walls on an open field, and does not carve.
    pub fn adds_walls(&self) -> bool {
        matches!(self.initial_grid, InitialGrid::Field | InitialGrid::Open)
    }

    /// Whether a generator that adds walls has got as far as this tile after a step.
    pub fn has_reached(&self, tile: TileId, pos: Pos, after: u32) -> bool {
        let rows_done = if matches!(self.action(1), Some((BuildAction::Scatter, _))) { after } else { 0 };
        pos.y < self.initial_grid.inside(self.grid.size()).top + rows_done
            || self.state(tile, pos, after) == Built::Wall
    }

    /// The step at which the generator was done with the tile.
    pub fn settled_at(&self, tile: TileId) -> Option<u32> {
        (self.settled.get(tile)? >> 1).checked_sub(1)
    }
}
