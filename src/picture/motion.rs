//! What shows how a solver moves: its jumps, a walker's heading and marks, and how often each tile was entered.

use super::marks::arrowhead;
use super::{Anchor, Palette, Picture, Placement, Point, Raster, Shape, Text};
use crate::event::Side;
use crate::grid::{Area, Direction, Pos, TileId};
use crate::race::SearchRecord;
use crate::solve::{About, Memory, Motion};

/// The least tile sizes, in pixels, at which these can be made out.
const LEAST_FOR_MARKS: f32 = 8.0;
const LEAST_FOR_COUNTS: f32 = 17.0;

pub fn leaves_marks(about: &About) -> bool {
    about.motion == Motion::Walks && about.memory == Memory::Reached
}

pub fn enters_again(about: &About) -> bool {
    about.motion == Motion::Walks || about.memory == Memory::Path
}

/// So many strokes across a passage that runs `along` a direction.
pub fn chalk_marks(centre: Point, along: Point, count: u32, side: f32, palette: &Palette) -> Vec<Shape> {
    let along = along.map(|part| part * side / along[0].hypot(along[1]));
    let stroke = |mark: u32| {
        let shift = 0.24 * (mark as f32 - (count - 1) as f32 / 2.0);
        let end = |across: f32| {
            [centre[0] + shift * along[0] - across * along[1], centre[1] + shift * along[1] + across * along[0]]
        };
        Shape::line([end(-0.34), end(0.34)], (0.11 * side).max(1.2), palette.ink)
    };
    (0..count).map(stroke).collect()
}

impl Picture<'_> {
    /// A line from each jump point to its parent. It stops short of any numbers on them.
    pub(super) fn jumps(
        &self,
        record: &SearchRecord,
        step: u32,
        area: Area,
        placement: &Placement,
        has_numbers: bool,
        palette: &Palette,
    ) -> Vec<Shape> {
        let grid = &self.maze.grid;
        let line = |pos: Pos| {
            let parent = record.parent(self.maze, Side::Start, grid.id(pos), step)?;
            let is_new = record.opened_at(Side::Start, grid.id(pos), step) == Some(step);
            let width = (placement.tile * if is_new { 0.2 } else { 0.09 }).max(1.0);
            let ((dx, dy), gap) = (
                Direction::between(grid.pos(parent), pos).delta(),
                if has_numbers { 0.38 * placement.tile } else { 0.0 },
            );
            let ends = [(grid.pos(parent), gap), (pos, -gap)].map(|(end, shift)| {
                let [x, y] = placement.centre(end);
                [x + shift * dx as f32, y + shift * dy as f32]
            });
            Some(Shape::line(ends, width, palette.accent))
        };
        let is_shown = self.about.motion == Motion::Jumps && placement.draws_lines();
        is_shown.then(|| area.positions().filter_map(line)).into_iter().flatten().collect()
    }

    /// As in a real maze, they stand only where a passage meets a junction.
    pub(super) fn chalk(
        &self,
        record: &SearchRecord,
        step: u32,
        area: Area,
        placement: &Placement,
        palette: &Palette,
    ) -> Vec<Shape> {
        let (maze, mut shapes) = (self.maze, Vec::new());
        if !leaves_marks(self.about) || placement.tile < LEAST_FOR_MARKS {
            return shapes;
        }
        let is_junction = |tile: TileId| maze.exits()[tile].count_ones() > 2 || tile == maze.start;
        for tile in
            area.positions().map(|pos| maze.grid.id(pos)).filter(|&tile| record.state(tile, step).side().is_some())
        {
            // Each passage is drawn from one of its ends.
            let passages = maze.moves_from(tile).filter(|way| way.direction < Direction::DOWN);
            for way in passages.filter(|way| is_junction(tile) || is_junction(way.to)) {
                let [from, to] = [tile, way.to].map(|end| placement.centre(maze.grid.pos(end)));
                let (centre, along) =
                    ([0, 1].map(|axis| from[axis].midpoint(to[axis])), [to[0] - from[0], to[1] - from[1]]);
                shapes.extend(chalk_marks(
                    centre,
                    along,
                    record.passes(maze, [tile, way.to], step),
                    placement.tile,
                    palette,
                ));
            }
        }
        shapes
    }

    /// On each tile, how often a solver that holds only its path has entered it, over all its rounds.
    pub(super) fn times_entered(
        &self,
        record: &SearchRecord,
        step: u32,
        pos: Pos,
        placement: &Placement,
        raster: &Raster,
    ) -> Option<Shape> {
        let (times, cell) = (record.times_entered(self.maze.grid.id(pos), step), placement.cell());
        let text = || Text::new(placement.centre(pos), times.to_string(), 0.5 * cell, raster.at(pos).readable_ink());
        (times > 0).then(|| text().anchored(Anchor::Middle).within(0.74 * cell).into())
    }

    pub(super) fn shows_times_entered(&self, placement: &Placement) -> bool {
        self.about.memory == Memory::Path && placement.cell() >= LEAST_FOR_COUNTS
    }

    /// A walker, pointing the way that it last moved.
    pub(super) fn walker(
        &self,
        record: &SearchRecord,
        step: u32,
        placement: &Placement,
        palette: &Palette,
    ) -> Option<[Shape; 2]> {
        let pos = self.current().filter(|_| self.about.motion == Motion::Walks)?;
        let ((dx, dy), centre) = (record.heading(self.maze, step)?.delta(), placement.centre(pos));
        let reach = (0.42 * placement.cell()).max(1.2 * placement.least_end());
        Some([
            Shape::Circle { centre, radius: 1.25 * reach, fill: palette.paper },
            arrowhead(centre, [dx as f32, dy as f32], 0.9 * reach, palette.path),
        ])
    }
}
