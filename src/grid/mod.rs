//! Tiles, positions, moves and their costs.

mod axes;
mod bit_lines;
mod cost;
mod maze;
mod moves;
mod place;
mod tile;

pub use axes::{Axes, Coordinates};
pub use bit_lines::BitLines;
pub use cost::Cost;
pub use maze::Maze;
pub use moves::{Direction, Move, Moves};
pub use place::{Area, MAX_SIDE, Pos, Size};
pub use tile::Tile;

/// A tile's place in its grid's array. Algorithms use these, and people use [`Pos`].
pub type TileId = usize;

/// A rectangle of tiles.
///
/// The array has a hidden ring of walls around it, so a search can look at any
/// tile's neighbours without asking whether it stands at the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    tiles: Vec<Tile>,
    /// 2⁴⁰ over the stride, rounded up. Multiplying by it divides any id exactly, and sooner than a division does.
    per_stride: u64,
}

impl Grid {
    pub fn filled(size: Size, tile: Tile) -> Self {
        let per_stride = (1_u64 << 40).div_ceil(u64::from(size.width) + 2);
        let mut grid = Self { size, tiles: vec![Tile::WALL; size.slots()], per_stride };
        grid.fill(size.area(), tile);
        grid
    }

    /// An empty field inside an outer wall.
    pub fn walled_field(size: Size) -> Self {
        let mut grid = Self::filled(size, Tile::WALL);
        grid.fill(size.inner(), Tile::FLOOR);
        grid
    }

    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let mut grid = Self::filled(size, Tile::WALL);
        size.area().positions().for_each(|pos| grid.put(pos, tile_at(pos)));
        grid
    }

    fn fill(&mut self, area: Area, tile: Tile) {
        for y in area.top..area.bottom {
            let first = self.id(Pos::new(area.left, y));
            self.tiles[first..first + area.width() as usize].fill(tile);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// By their ids.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The length of an array that any [`TileId`] of this grid can index.
    pub fn slots(&self) -> usize {
        self.tiles.len()
    }

    /// What a [`TileId`] grows by from one row to the next.
    #[inline]
    pub fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    #[inline]
    pub fn id(&self, pos: Pos) -> TileId {
        (pos.y as usize + 1) * self.stride() + pos.x as usize + 1
    }

    #[inline]
    pub fn pos(&self, tile: TileId) -> Pos {
        let row = ((tile as u64 * self.per_stride) >> 40) as u32;
        Pos::new(tile as u32 - row * self.stride() as u32 - 1, row - 1)
    }

    #[inline]
    pub fn get(&self, tile: TileId) -> Tile {
        self.tiles[tile]
    }

    #[inline]
    pub fn set(&mut self, tile: TileId, to: Tile) {
        self.tiles[tile] = to;
    }

    #[inline]
    pub fn is_open(&self, tile: TileId) -> bool {
        self.tiles[tile] != Tile::WALL
    }

    /// The tile at `pos`. Everything outside the grid is wall.
    #[inline]
    pub fn at(&self, pos: Pos) -> Tile {
        if self.size.area().contains(pos) { self.get(self.id(pos)) } else { Tile::WALL }
    }

    /// Changes the tile at `pos`, if the grid has one there.
    #[inline]
    pub fn put(&mut self, pos: Pos, to: Tile) {
        if self.size.area().contains(pos) {
            self.set(self.id(pos), to);
        }
    }

    /// Each kind of tile that costs more than floor, the cheapest first.
    pub fn terrain(&self) -> Vec<Tile> {
        // Finding the greatest is far quicker than a census, and mostly settles it.
        if self.tiles.iter().map(|tile| tile.cost() as u8).max() <= Some(1) {
            return Vec::new();
        }
        let mut is_present = [false; 256];
        self.tiles.iter().for_each(|tile| is_present[tile.cost() as usize] = true);
        (2..=u8::MAX).filter(|&cost| is_present[usize::from(cost)]).map(Tile::costing).collect()
    }

    /// Every tile but the walls, in reading order.
    pub fn open_tiles(&self) -> impl DoubleEndedIterator<Item = TileId> + '_ {
        (0..self.slots()).filter(|&tile| self.is_open(tile))
    }

    /// The open tile fewest straight moves from `pos`, walls ignored. Ties go to the first in reading order.
    pub fn nearest_open(&self, pos: Pos) -> Option<Pos> {
        let centre = self.size.area().clamp(pos);
        (0..(self.size.width + self.size.height) as i32).find_map(|reach| {
            (-reach..=reach)
                .flat_map(|dy| [(dy.abs() - reach, dy), (reach - dy.abs(), dy)])
                .filter_map(|(dx, dy)| centre.offset(dx, dy))
                .find(|&near| self.at(near) != Tile::WALL)
        })
    }

    /// Whether walls stand at every even X and Y and on no cell, so that they can be drawn as lines.
    pub fn is_lattice(&self) -> bool {
        let fits = |pos: Pos| match (pos.x % 2, pos.y % 2) {
            (0, 0) => self.at(pos) == Tile::WALL,
            (1, 1) => self.at(pos) != Tile::WALL,
            _ => true,
        };
        let Size { width, height } = self.size;
        width % 2 == 1 && height % 2 == 1 && width.min(height) >= 3 && self.size.area().positions().all(fits)
    }

    /// The two gaps in the outer wall, in reading order, if there are just two.
    pub fn two_gaps(&self) -> Option<[Pos; 2]> {
        let ring = self.size.ring();
        let open: Vec<Pos> = ring.iter().copied().filter(|&pos| self.at(pos) != Tile::WALL).collect();
        if let [first, second] = open[..] {
            return Some([first, second]);
        }
        // A gap may be several tiles wide, as long as the ring is still plainly a wall.
        let begins_gap = |pos: &&Pos| {
            let before = [pos.offset(-1, 0), pos.offset(0, -1)];
            !before.into_iter().flatten().any(|near| open.binary_search(&near).is_ok())
        };
        let gaps: Vec<Pos> = open.iter().filter(begins_gap).copied().collect();
        let is_corner =
            |pos: &Pos| [0, self.size.width - 1].contains(&pos.x) && [0, self.size.height - 1].contains(&pos.y);
        gaps.try_into().ok().filter(|_| open.len() * 4 <= ring.len() && !open.iter().any(is_corner))
    }
}
