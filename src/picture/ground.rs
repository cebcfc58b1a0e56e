//! Marks that help to read the tiles themselves: grid lines, and the frontier between thin walls.

use super::{Palette, Placement, Raster, Shape};
use crate::grid::{Area, Pos};

/// Faint lines between open tiles, so that they can be counted.
pub fn grid_lines(area: Area, placement: &Placement, raster: &Raster, palette: &Palette) -> Vec<Shape> {
    let mut lines = Vec::new();
    let spans = [area.left..area.right, area.top..area.bottom];
    // Upright lines lie between columns (axis 0), and level ones between rows.
    for (axis, other) in [(0, 1), (1, 0)] {
        let colour = |across: u32, along: u32| raster.at(Pos::from(turned(axis, across, along)));
        for across in spans[axis].clone().skip(1) {
            let is_open =
                |&along: &u32| colour(across - 1, along) != palette.wall && colour(across, along) != palette.wall;
            let open: Vec<u32> = spans[other].clone().filter(is_open).collect();
            for run in open.chunk_by(|&a, &b| a + 1 == b && colour(across, a) == colour(across, b)) {
                let ends = [run[0], run[run.len() - 1] + 1]
                    .map(|along| turned(axis, placement.edge(axis, across), placement.edge(other, along)));
                lines.push(Shape::line(
                    ends,
                    (placement.tile / 40.0).max(1.0),
                    colour(across, run[0]).mix(palette.wall, 34),
                ));
            }
        }
    }
    lines
}

/// An x and a y, from a place on this axis and one on the other.
fn turned<T>(axis: usize, across: T, along: T) -> [T; 2] {
    if axis == 0 { [across, along] } else { [along, across] }
}

/// Between thin walls, a passage that waits in the frontier would look like one more wall. It becomes a dot.
pub fn frontier_dots(area: Area, placement: &Placement, raster: &Raster, palette: &Palette) -> Vec<Shape> {
    let is_waiting = |pos: Pos| area.contains(pos) && raster.at(pos) == palette.frontier;
    let is_alone = |pos: Pos| {
        ![(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter_map(|(dx, dy)| pos.offset(dx, dy)).any(is_waiting)
    };
    let dot = |pos: Pos| {
        let (corner, size) = placement.bounds(Area::tile(pos));
        let circle =
            Shape::Circle { centre: placement.centre(pos), radius: 0.4 * placement.tile, fill: palette.frontier };
        [Shape::block(corner, size, 0.0, palette.floor), circle]
    };
    area.positions().filter(|&pos| pos.x % 2 != pos.y % 2 && is_waiting(pos) && is_alone(pos)).flat_map(dot).collect()
}
