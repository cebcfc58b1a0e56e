//! The grid that a generator works on, as cells and the walls between them. It reports all that is done to it.

use super::Recipe;
use super::rng::{SeededRng, Stage};
use super::union_find::UnionFind;
use super::worklist::{Listed, Reporter, Worklist};
use crate::event::{BuildAction, BuildEvent, Observer};
use crate::grid::{Area, Grid, Pos, Tile, TileId};

/// A tile at odd X and odd Y. Like a wall, it holds an id of half the usual size, as lists have millions of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(u32);

/// A tile between two cells.
#[derive(Clone, Copy, Default)]
pub struct Wall(pub(super) u32);

/// The next cell along, and the wall before it.
#[derive(Clone, Copy, Default)]
pub struct Neighbour {
    pub wall: Wall,
    pub cell: Cell,
}

impl From<Cell> for Listed {
    fn from(cell: Cell) -> Self {
        Self::Tile(cell.0 as TileId)
    }
}

impl From<Wall> for Listed {
    fn from(wall: Wall) -> Self {
        Self::Tile(wall.0 as TileId)
    }
}

impl From<Neighbour> for Listed {
    fn from(neighbour: Neighbour) -> Self {
        neighbour.wall.into()
    }
}

/// Up to four, with no allocation.
#[derive(Default)]
pub struct Neighbours {
    pub(super) slots: [Neighbour; 4],
    count: usize,
}

impl std::ops::Deref for Neighbours {
    type Target = [Neighbour];

    fn deref(&self) -> &[Neighbour] {
        &self.slots[..self.count]
    }
}

pub struct Lattice<'a, O> {
    grid: Grid,
    pub rng: SeededRng,
    /// The percentage of tiles that a generator of obstacles makes walls.
    pub density: f64,
    reporter: &'a Reporter<'a, O>,
}

impl<'a, O: Observer<BuildEvent>> Lattice<'a, O> {
    pub(super) fn new(grid: Grid, recipe: Recipe, reporter: &'a Reporter<'a, O>) -> Self {
        Self { grid, rng: SeededRng::new(recipe.seed, Stage::Generate), density: recipe.density, reporter }
    }

    pub(super) fn into_grid(self) -> Grid {
        self.grid
    }

    /// The last item is on top.
    pub fn worklist<T: Into<Listed>>(&self, items: impl IntoIterator<Item = T>) -> Worklist<'a, T, O> {
        Worklist { items: items.into_iter().collect(), reporter: self.reporter }
    }

    pub fn shuffled_walls(&mut self) -> Worklist<'a, Wall, O> {
        let mut walls = inner_walls(&self.grid);
        self.rng.shuffle(&mut walls);
        walls.reverse();
        self.worklist(walls)
    }

    pub fn one_set_for_each_cell(&self) -> UnionFind<'a, O> {
        UnionFind::new(self.grid.size().cells().tiles(), self.reporter)
    }

    /// All within the outer wall.
    pub fn inside(&self) -> Area {
        self.grid.size().inner()
    }

    /// The numbers, in reading order, of the cells before and after a wall.
    pub fn cells_beside(&self, wall: Wall) -> (usize, usize) {
        let (Pos { x, y }, columns) = (self.grid.pos(wall.0 as TileId), self.grid.size().cells().width);
        (((y - 1) / 2 * columns + (x - 1) / 2) as usize, (y / 2 * columns + x / 2) as usize)
    }

    pub fn is_carved(&self, cell: Cell) -> bool {
        self.grid.is_open(cell.0 as TileId)
    }

    /// Clockwise from up.
    #[inline(always)]
    pub fn uncarved_neighbours(&self, Cell(id): Cell) -> Neighbours {
        let (pos, size, down) = (self.grid.pos(id as TileId), self.grid.size(), self.grid.stride() as i32);
        let sides = [(pos.y > 1, -down), (pos.x + 2 < size.width, 1), (pos.y + 2 < size.height, down), (pos.x > 1, -1)];
        let mut found = Neighbours::default();
        for (is_inside, offset) in sides {
            let (wall, cell) = (Wall(id.wrapping_add_signed(offset)), Cell(id.wrapping_add_signed(2 * offset)));
            // Writing first and counting after avoids a branch that cannot be predicted.
            found.slots[found.count] = Neighbour { wall, cell };
            found.count += usize::from(is_inside & !self.is_carved(cell));
        }
        found
    }

    pub fn carve_random_cell(&mut self) -> Cell {
        let inside = self.inside();
        let pos = Pos::new(self.rng.odd_in(inside.left..inside.right), self.rng.odd_in(inside.top..inside.bottom));
        let cell = Cell(self.grid.id(pos) as u32);
        self.carve(cell);
        cell
    }

    #[inline(always)]
    pub fn carve(&mut self, cell: Cell) {
        self.settle(cell.0 as TileId, Tile::FLOOR);
    }

    /// A step: opens a wall and the cell behind it.
    #[inline(always)]
    pub fn carve_to(&mut self, Neighbour { wall, cell }: Neighbour) {
        self.step(BuildAction::Carve, cell.0 as TileId);
        self.settle(wall.0 as TileId, Tile::FLOOR);
        self.carve(cell);
    }

    /// A step that changes no tile.
    #[inline(always)]
    pub fn back_out_of(&mut self, cell: Cell) {
        self.step(BuildAction::Backtrack, cell.0 as TileId);
    }

    /// A step: the wall was tested, and goes.
    #[inline(always)]
    pub fn open(&mut self, wall: Wall) {
        self.step(BuildAction::Join, wall.0 as TileId);
        self.settle(wall.0 as TileId, Tile::FLOOR);
    }

    /// A step: the wall was tested, and stays.
    #[inline(always)]
    pub fn keep(&mut self, wall: Wall) {
        self.step(BuildAction::Keep, wall.0 as TileId);
        self.reporter.report(BuildEvent::Settle(wall.0 as TileId, Tile::WALL));
    }

    /// A step: makes a column or a row of tiles a wall, all but its gap.
    #[inline(always)]
    pub fn build_wall(&mut self, line: Area, gap: Pos) {
        let (first, gap) = (self.grid.id(line.top_left()), self.grid.id(gap));
        let onward = if line.width() == 1 { self.grid.stride() } else { 1 };
        self.step(BuildAction::Split, gap);
        for tile in (0..line.width().max(line.height()) as usize).map(|along| first + along * onward) {
            self.settle(tile, if tile == gap { Tile::FLOOR } else { Tile::WALL });
        }
    }

    /// A step, to which the walls placed next belong.
    pub fn begin_row(&mut self, row: Area) {
        self.step(BuildAction::Scatter, self.grid.id(row.top_left()));
    }

    #[inline(always)]
    pub fn place_wall(&mut self, pos: Pos) {
        self.settle(self.grid.id(pos), Tile::WALL);
    }

    #[inline(always)]
    fn step(&self, action: BuildAction, tile: TileId) {
        self.reporter.report(BuildEvent::Step(action, tile));
    }

    #[inline(always)]
    fn settle(&mut self, tile: TileId, as_tile: Tile) {
        self.grid.set(tile, as_tile);
        self.reporter.report(BuildEvent::Settle(tile, as_tile));
    }
}

/// The walls that stand between two cells, in reading order.
pub fn inner_walls(grid: &Grid) -> Vec<Wall> {
    let inner = grid.size().inner();
    let mut walls = Vec::new();
    for y in inner.top..inner.bottom {
        let between_cells = (1 + y % 2..inner.right).step_by(2).map(|x| grid.id(Pos::new(x, y)));
        walls.extend(between_cells.filter(|&tile| !grid.is_open(tile)).map(|tile| Wall(tile as u32)));
    }
    walls
}
