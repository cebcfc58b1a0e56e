//! The one tile rasteriser: a colour for each visible tile or, zoomed out, for each block of tiles.

use super::overview::{Block, size_at};
use super::{Look, Palette, Phase, Picture, Placement, Rgb, Tint, building, motion};
use crate::event::Side;
use crate::grid::{Area, Pos, TileId};
use crate::race::{BuildRecord, Built, Forest, SearchRecord, Searched};
use crate::solve::{Distances, Heuristic};

pub struct Raster {
    /// Which blocks of 2^level tiles it covers.
    pub blocks: Area,
    pub level: u32,
    /// In reading order.
    pub colours: Vec<Rgb>,
}

impl Raster {
    /// The colour that shows at a tile which the raster covers.
    pub fn at(&self, pos: Pos) -> Rgb {
        let (x, y) = ((pos.x >> self.level) - self.blocks.left, (pos.y >> self.level) - self.blocks.top);
        self.colours[(y * self.blocks.width() + x) as usize]
    }
}

impl Picture<'_> {
    pub fn raster(&self, placement: &Placement, area: Area, look: Look, palette: &Palette) -> Raster {
        let level = placement.level();
        let last = Pos::new((area.right - 1) >> level, (area.bottom - 1) >> level);
        let blocks = Area::spanning(Pos::new(area.left >> level, area.top >> level), last);
        let palette = &palette.at_tile_size(placement.tile);

        let mut colours = match (self.phase, self.truth(look)) {
            (Phase::Building(record, step), _) if !look.bare => {
                self.paint_building(blocks, level, record, step, palette)
            }
            (_, Some((heuristic, distances))) => {
                self.paint(blocks, level, palette, |tile| self.truth_colour(tile, &heuristic, distances, palette))
            }
            (Phase::Searching(record, step), _) if !look.bare => {
                // A block's tile is open unless all are walls, so with no terrain there is no need to fetch it.
                let ground = |tile| {
                    if level > 0 && !self.maze.has_terrain() {
                        palette.floor
                    } else {
                        self.ground_colour(tile, palette)
                    }
                };
                self.paint(blocks, level, palette, |tile| {
                    self.search_colour(tile, record, step, look.tint, palette).unwrap_or_else(|| ground(tile))
                })
            }
            _ => self.paint(blocks, level, palette, |tile| self.ground_colour(tile, palette)),
        };

        if let Some(path) = self.path().filter(|_| !look.bare && !placement.draws_lines()) {
            let size = self.maze.grid.size();
            let (mask, width) = (self.route.mask(&path.tiles, placement), size_at(size, level).width);
            for (y, row) in (blocks.top..).zip(colours.chunks_mut(blocks.width() as usize)) {
                let on_path = &mask[(y * width + blocks.left) as usize..];
                row.iter_mut()
                    .zip(on_path)
                    .filter(|(_, on_path)| **on_path)
                    .for_each(|(colour, _)| *colour = palette.path);
            }
        }
        Raster { blocks, level, colours }
    }

    /// Gives each block the colour of its tile, darkened by its share of walls.
    fn paint(&self, blocks: Area, level: u32, palette: &Palette, colour_of: impl Fn(TileId) -> Rgb) -> Vec<Rgb> {
        self.paint_rows(blocks, level, palette, |tiles, colours| {
            colours.extend(tiles.iter().map(|&tile| colour_of(tile)))
        })
    }

    /// The same, where `paint_row` adds a colour for each tile of a row.
    fn paint_rows(
        &self,
        blocks: Area,
        level: u32,
        palette: &Palette,
        paint_row: impl Fn(&[TileId], &mut Vec<Rgb>),
    ) -> Vec<Rgb> {
        let (grid, width) = (&self.maze.grid, blocks.width() as usize);
        let mut colours = Vec::with_capacity(width * blocks.height() as usize);
        for y in blocks.top..blocks.bottom {
            crate::progress::pause();
            if level == 0 {
                let first = grid.id(Pos::new(blocks.left, y));
                paint_row(&Vec::from_iter(first..first + width), &mut colours);
                continue;
            }
            let first = (y * size_at(grid.size(), level).width + blocks.left) as usize;
            let row = &self.overview.level(grid, level)[first..][..width];
            paint_row(&Vec::from_iter(row.iter().map(|block| block.tile())), &mut colours);
            let painted = colours.len() - width;
            for (colour, block) in colours[painted..].iter_mut().zip(row) {
                // Squared, because half wall at full weight would leave little colour to see.
                *colour = colour.mix(palette.wall, (255 * block.walls().pow(2) / Block::ALL_WALL.pow(2)) as u8);
            }
        }
        colours
    }

    fn paint_sets(
        &self,
        blocks: Area,
        level: u32,
        record: &BuildRecord,
        forest: &Forest,
        step: u32,
        palette: &Palette,
    ) -> Vec<Rgb> {
        let grid = &self.maze.grid;
        self.paint_rows(blocks, level, palette, |tiles, colours| {
            let roots = forest.roots(tiles.iter().map(|&tile| record.cell_number(grid.pos(tile))).collect(), step);
            colours.extend(tiles.iter().zip(roots).map(|(&tile, root)| {
                // A block's tile is a cell, and every cell is open from the start.
                let is_wall = level == 0 && record.state(tile, grid.pos(tile), step) == Built::Wall;
                if is_wall { palette.wall } else { building::set_colour(forest, root, step, palette) }
            }));
        })
    }

    fn paint_building(&self, blocks: Area, level: u32, record: &BuildRecord, step: u32, palette: &Palette) -> Vec<Rgb> {
        if let Some(forest) = self.sets().filter(|forest| forest.count(step) > 1) {
            return self.paint_sets(blocks, level, record, forest, step, palette);
        }
        let grid = &self.maze.grid;
        let mut colours = self.paint(blocks, level, palette, |tile| match record.state(tile, grid.pos(tile), step) {
            Built::Wall => palette.wall,
            Built::Held => palette.frontier,
            Built::Floor => palette.floor,
        });
        if level > 0 && record.adds_walls() {
            // The overview knows the finished walls. Where the first tile of a block has none yet, show none.
            for (colour, block) in colours.iter_mut().zip(blocks.positions()) {
                let corner = Pos::new(block.x << level, block.y << level);
                if !record.has_reached(grid.id(corner), corner, step) {
                    *colour = palette.floor;
                }
            }
        }
        for (pos, colour) in building::held_tiles(record, step, palette) {
            let block = Pos::new(pos.x >> level, pos.y >> level);
            if blocks.contains(block) {
                colours[((block.y - blocks.top) * blocks.width() + block.x - blocks.left) as usize] = colour;
            }
        }
        colours
    }

    fn ground_colour(&self, tile: TileId, palette: &Palette) -> Rgb {
        self.costs.ground(self.maze.grid.get(tile), palette)
    }

    /// `None` for a tile that the search has not reached.
    fn search_colour(
        &self,
        tile: TileId,
        record: &SearchRecord,
        step: u32,
        tint: Tint,
        palette: &Palette,
    ) -> Option<Rgb> {
        Some(match record.state(tile, step) {
            Searched::Unseen => {
                record.scanned_at(tile, step)?;
                self.costs.expanded(self.maze.grid.get(tile), palette.scanned, palette)
            }
            Searched::Frontier(Side::Start) => palette.frontier,
            Searched::Frontier(Side::Goal) => palette.goal_frontier,
            Searched::Expanded(_) if tint == Tint::Heat => {
                Rgb::along(&palette.heat, record.expansions(tile, step).next()? as f32 / step.max(1) as f32)
            }
            Searched::Expanded(side) => {
                let plain = match side {
                    Side::Goal => palette.goal_expanded,
                    Side::Start if motion::enters_again(self.about) => {
                        palette.entered(record.times_entered(tile, step))
                    }
                    Side::Start => palette.expanded,
                };
                if self.maze.has_terrain() {
                    self.costs.expanded(self.maze.grid.get(tile), plain, palette)
                } else {
                    plain
                }
            }
        })
    }

    /// The heuristic and the true distances, if the look compares them and this pane has both.
    pub(super) fn truth(&self, look: Look) -> Option<(Heuristic, &Distances)> {
        let applies = look.tint == Tint::Truth && !look.bare && matches!(self.phase, Phase::Searching(..));
        self.run.solver.guide(self.maze.moves).zip(self.built.distances.as_deref()).filter(|_| applies)
    }

    fn truth_colour(&self, tile: TileId, heuristic: &Heuristic, distances: &Distances, palette: &Palette) -> Rgb {
        let Some(distance) = distances.from(tile) else { return self.ground_colour(tile, palette) };
        match heuristic.estimate(self.maze.grid.pos(tile), self.maze.grid.pos(self.maze.goal)) {
            h if h > distance => palette.frontier,
            h => Rgb::along(&palette.heat, (h.0 + 1) as f32 / (distance.0 + 1) as f32),
        }
    }
}
