//! A maze at coarser levels of detail, so that drawing it costs what its pixels cost.
//!
//! At level `n`, a block stands for 2ⁿ×2ⁿ tiles. Blocks are fixed to the maze, so panning never makes it shimmer.

use std::sync::OnceLock;

use crate::grid::{Grid, Pos, Size, TileId};

pub const LEVELS: usize = 13;

/// One of the block's tiles, open if any is, and the share of walls among them all.
#[derive(Clone, Copy, Debug)]
pub struct Block(u32);

impl Block {
    pub const ALL_WALL: u32 = 127;

    fn new(tile: TileId, walls: u32) -> Self {
        Self((tile as u32) << 7 | walls)
    }

    pub fn tile(self) -> TileId {
        (self.0 >> 7) as TileId
    }

    /// From 0 to [`Self::ALL_WALL`].
    pub fn walls(self) -> u32 {
        self.0 & Self::ALL_WALL
    }
}

/// Columns and rows of blocks.
pub fn size_at(size: Size, level: u32) -> Size {
    Size::new(size.width.div_ceil(1 << level), size.height.div_ceil(1 << level))
}

#[derive(Debug)]
pub struct Overview {
    levels: [OnceLock<Vec<Block>>; LEVELS],
    pub is_lattice: bool,
}

impl Overview {
    pub fn new(grid: &Grid) -> Self {
        Self { levels: Default::default(), is_lattice: grid.is_lattice() }
    }

    pub fn warm_up(&self, grid: &Grid) {
        self.level(grid, LEVELS as u32 - 1);
    }

    /// The blocks of a level from 1 up, in reading order.
    pub fn level(&self, grid: &Grid, level: u32) -> &[Block] {
        self.levels[level as usize].get_or_init(|| {
            let finer_size = size_at(grid.size(), level - 1);
            if level == 1 {
                let walls = |tile: TileId| Block::ALL_WALL * u32::from(!grid.is_open(tile));
                halve(finer_size, |pos| Block::new(grid.id(pos), walls(grid.id(pos))))
            } else {
                let finer = self.level(grid, level - 1);
                halve(finer_size, |pos| finer[(pos.y * finer_size.width + pos.x) as usize])
            }
        })
    }
}

fn halve(size: Size, block_at: impl Fn(Pos) -> Block) -> Vec<Block> {
    let merge = |pos: Pos| {
        // The last quarter comes first because, in a generated maze, it is a cell.
        let quarter = |dx: u32, dy: u32| block_at(size.area().clamp(Pos::new(2 * pos.x + dx, 2 * pos.y + dy)));
        let quarters = [quarter(1, 1), quarter(1, 0), quarter(0, 1), quarter(0, 0)];
        let shown = quarters.iter().find(|block| block.walls() < Block::ALL_WALL).unwrap_or(&quarters[0]);
        Block::new(shown.tile(), quarters.iter().map(|block| block.walls()).sum::<u32>() / 4)
    };
    let mut blocks = Vec::with_capacity(size_at(size, 1).tiles());
    size_at(size, 1).area().positions().for_each(|pos| blocks.push(merge(pos)));
    blocks
}
