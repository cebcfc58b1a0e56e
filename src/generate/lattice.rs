//! The grid that a generator works on, as cells and the walls between them. It reports all that is done to it.

use super::rng::{SeededRng, Stage};
use super::union_find::UnionFind;
use super::worklist::{Listed, Reporter, Worklist};
use super::{InitialGrid, Recipe, row_of_sets::RowOfSets, walk::Walk};
use crate::event::{BuildAction, BuildEvent, Observer};
use crate::grid::{Area, Direction, Grid, Pos, Tile, TileId};

/// A tile at odd X and odd Y. Like a wall, it holds an id of half the usual size, as lists have millions of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(pub(super) u32);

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

    #[inline]
    fn deref(&self) -> &[Neighbour] {
        &self.slots[..self.count]
    }
}

pub struct Lattice<'a, O> {
    grid: Grid,
    /// All within the outer wall.
    pub inside: Area,
    pub rng: SeededRng,
    /// The percentage of tiles that a generator of obstacles makes walls.
    pub density: f64,
    reporter: &'a Reporter<'a, O>,
}

impl<'a, O: Observer<BuildEvent>> Lattice<'a, O> {
    pub(super) fn new(initial: InitialGrid, recipe: Recipe, reporter: &'a Reporter<'a, O>) -> Self {
        let (grid, inside) = (initial.grid(recipe.size), initial.inside(recipe.size));
        Self { grid, inside, rng: SeededRng::new(recipe.seed, Stage::Generate), density: recipe.density, reporter }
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

    pub fn row_of_sets(&self) -> RowOfSets<'a, O> {
        RowOfSets::new(self.grid.size().cells().width as usize, self.reporter)
    }

    /// It begins empty.
    pub fn walk(&self) -> Walk<'a, O> {
        Walk::new(self.grid.slots(), self.reporter)
    }

    /// False when the generator must stop.
    pub fn goes_on(&self) -> bool {
        self.reporter.goes_on()
    }

    /// The cells of each row, from the top. They end early when the generator must stop.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Cell>> + use<'a, O> {
        let (cells, stride, reporter) = (self.grid.size().cells(), self.grid.stride() as u32, self.reporter);
        let first = self.grid.id(Pos::new(1, 1)) as u32;
        let row = move |y: u32| (0..cells.width).map(|x| Cell(first + 2 * (y * stride + x))).collect();
        (0..cells.height).take_while(move |_| reporter.goes_on()).map(row)
    }

    /// Likewise, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a, O> {
        self.rows().flatten()
    }

    pub fn cell_count(&self) -> usize {
        self.grid.size().cells().tiles()
    }

    /// `None` at the outer wall.
    #[inline(always)]
    pub fn neighbour(&self, Cell(id): Cell, direction: Direction) -> Option<Neighbour> {
        let (dx, dy) = direction.delta();
        let offset = dy * self.grid.stride() as i32 + dx;
        let (wall, cell) = (Wall(id.wrapping_add_signed(offset)), Cell(id.wrapping_add_signed(2 * offset)));
        self.inside.contains(self.grid.pos(wall.0 as TileId)).then_some(Neighbour { wall, cell })
    }

    /// Each equally likely, carved or not.
    #[inline(always)]
    pub fn random_neighbour(&mut self, cell: Cell) -> Neighbour {
        loop {
            let direction = Direction::from_bits(2 * self.rng.below(4) as u8);
            if let Some(neighbour) = self.neighbour(cell, direction) {
                return neighbour;
            }
        }
    }

    pub fn carved_neighbours(&self, cell: Cell) -> Vec<Neighbour> {
        let straight = Direction::ALL.into_iter().step_by(2);
        straight
            .filter_map(|direction| self.neighbour(cell, direction))
            .filter(|near| self.is_carved(near.cell))
            .collect()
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
        let inside = self.inside;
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

    /// A step: carves a cell that a hunt has found, and opens a wall of it.
    pub fn hunt_down(&mut self, cell: Cell, wall: Wall) {
        self.step(BuildAction::Hunt, cell.0 as TileId);
        self.settle(wall.0 as TileId, Tile::FLOOR);
        self.carve(cell);
    }

    /// A step: opens the wall to the next cell of a run.
    pub fn extend_run(&mut self, wall: Wall) {
        self.step(BuildAction::Extend, wall.0 as TileId);
        self.settle(wall.0 as TileId, Tile::FLOOR);
    }

    /// A step: carves the cells of a walk and the walls between them, as far as a cell of the maze.
    pub fn carve_walk(&mut self, walk: &mut Walk<O>, into_maze: Neighbour) {
        self.step(BuildAction::Carve, into_maze.cell.0 as TileId);
        for tile in walk.take_tiles().chain([into_maze.wall.0 as TileId]) {
            self.settle(tile, Tile::FLOOR);
        }
    }

    /// A step: carves a row of cells, and no wall.
    pub fn begin_cells(&mut self, row: &[Cell]) {
        self.step(BuildAction::Begin, row[0].0 as TileId);
        for &cell in row {
            if !self.is_carved(cell) {
                self.carve(cell);
            }
        }
    }

    /// A step that changes no tile.
    #[inline(always)]
    pub fn walk_to(&mut self, cell: Cell) {
        self.step(BuildAction::Walk, cell.0 as TileId);
    }

    /// A step: chance leaves the wall standing.
    pub fn skip(&mut self, wall: Wall) {
        self.step(BuildAction::Skip, wall.0 as TileId);
    }

    /// A step: chance leaves the cell uncarved.
    pub fn pass(&mut self, cell: Cell) {
        self.step(BuildAction::Pass, cell.0 as TileId);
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
        let tiles = (0..line.width().max(line.height()) as usize).map(|along| first + along * onward);
        let settled = tiles.map(|tile| (tile, if tile == gap { Tile::FLOOR } else { Tile::WALL }));
        // In loops of their own, the counts and the record's state can stay in registers.
        settled.clone().for_each(|(tile, as_tile)| self.grid.set(tile, as_tile));
        settled.for_each(|(tile, as_tile)| self.reporter.report(BuildEvent::Settle(tile, as_tile)));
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
