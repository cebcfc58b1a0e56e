//! Tiles for a photocopier: hatching and outlines on white, each mark inside its own tile.

use super::{Anchor, Look, Palette, Picture, Placement, Point, Raster, Rgb, Shape, Text};
use crate::grid::{Area, Pos};

/// Below this many pixels a tile, patterns would blur, and greys serve instead.
pub const LEAST_FOR_PATTERNS: f32 = 8.0;

fn pen(side: f32) -> f32 {
    (0.035 * side).clamp(0.8, 2.0 + 0.01 * side)
}

/// What stands for a colour of the print palette in a square. `None` for a colour that stays, such as that of heat.
///
/// Where the middle `is_taken`, a small mark moves to the bottom left.
pub fn pattern(colour: Rgb, [x, y]: Point, side: f32, is_taken: bool, palette: &Palette) -> Option<Vec<Shape>> {
    let (at, ink) = (|dx: f32, dy: f32| [x + dx * side, y + dy * side], palette.ink);
    let (shift, reach) = if is_taken { (0.35, 0.075) } else { (0.0, 0.13) };
    let frame =
        |half: f32, width: f32| Shape::outline(at(-half, -half), [2.0 * half * side; 2], width * pen(side), ink);
    Some(if colour == palette.wall {
        let stroke = |from: Point, to: Point| Shape::line([at(from[0], from[1]), at(to[0], to[1])], pen(side), ink);
        let offsets = [-1.0 / 6.0, 1.0 / 6.0];
        let halves = offsets
            .into_iter()
            .flat_map(|offset| [stroke([-0.5, offset], [offset, -0.5]), stroke([offset, 0.5], [0.5, offset])]);
        halves.chain([stroke([-0.5, 0.5], [0.5, -0.5])]).collect()
    } else if colour == palette.frontier {
        vec![frame(0.42, 2.1)]
    } else if colour == palette.goal_frontier {
        vec![frame(0.44, 0.8), frame(0.36, 0.8)]
    } else if colour == palette.expanded {
        vec![Shape::Circle { centre: at(-shift, shift), radius: reach * side, fill: ink }]
    } else if colour == palette.goal_expanded {
        let arms = [[reach, 0.0], [0.0, reach]].map(|arm| arm.map(|length| 1.4 * length));
        arms.map(|[dx, dy]| {
            Shape::line([at(-shift - dx, shift - dy), at(-shift + dx, shift + dy)], 1.3 * pen(side), ink)
        })
        .into()
    } else if colour == palette.scanned {
        vec![Shape::line([at(-shift - reach, shift), at(-shift + reach, shift)], pen(side), ink)]
    } else {
        return None;
    })
}

/// A legend's sample of such a square.
pub fn swatch(colour: Rgb, centre: Point, side: f32, has_numbers: bool, palette: &Palette) -> Option<Vec<Shape>> {
    // A frame so small would run into the square's own border.
    let is_frame = [palette.frontier, palette.goal_frontier].contains(&colour);
    let mut shapes = pattern(colour, centre, if is_frame { 0.8 * side } else { side }, false, palette)?;
    if has_numbers && colour == palette.expanded {
        shapes = vec![Text::new(centre, "7", 0.75 * side, palette.ink).anchored(Anchor::Middle).into()];
    }
    shapes.push(Shape::outline(centre.map(|middle| middle - side / 2.0), [side; 2], 0.7 * pen(side), palette.ink));
    Some(shapes)
}

impl Picture<'_> {
    /// Turns the raster's tiles white, and gives the shapes that take the place of their colours.
    pub fn patterns(&self, placement: &Placement, raster: &mut Raster, look: Look, palette: &Palette) -> Vec<Shape> {
        let (area, is_thin, mut shapes) = (placement.size.area(), placement.has_thin_walls(), Vec::new());
        if !is_thin {
            shapes.extend(borders(area, placement, |pos| raster.at(pos) == palette.wall, palette));
        }
        let has_numbers = self.has_numbers(placement, look);
        for (pos, colour) in area.positions().zip(&mut raster.colours) {
            let is_passage = is_thin && (pos.x % 2 == 0 || pos.y % 2 == 0);
            let side = if is_passage { 0.55 * placement.tile } else { placement.cell() };
            let is_taken = has_numbers || look.arrows || self.maze.grid.at(pos).cost() > 1;
            let Some(marks) = pattern(*colour, placement.centre(pos), side, is_taken, palette) else {
                continue;
            };
            // A number says that its tile was reached, and a passage is told by its cells.
            let is_implied = *colour == palette.expanded && has_numbers || is_passage && *colour != palette.frontier;
            shapes.extend(marks.into_iter().filter(|_| !is_implied));
            *colour = if is_thin && *colour == palette.wall { palette.ink } else { palette.floor };
        }
        shapes
    }
}

/// Bold lines around the walls and the maze, and hairlines between open tiles.
fn borders(area: Area, placement: &Placement, is_wall: impl Fn(Pos) -> bool, palette: &Palette) -> Vec<Shape> {
    let (corner, size) = placement.bounds(area);
    let mut lines = vec![Shape::outline(corner, size, 1.6 * pen(placement.tile), palette.ink)];
    for (axis, [count, length]) in [[area.right, area.bottom], [area.bottom, area.right]].into_iter().enumerate() {
        for across in 1..count {
            let tile =
                |across: u32, along: u32| if axis == 0 { Pos::new(across, along) } else { Pos::new(along, across) };
            let walls =
                |along: u32| usize::from(is_wall(tile(across - 1, along))) + usize::from(is_wall(tile(across, along)));
            for run in Vec::from_iter(0..length).chunk_by(|&a, &b| walls(a) == walls(b)).filter(|run| walls(run[0]) < 2)
            {
                let ends = [run[0], run[run.len() - 1] + 1].map(|along| tile(across, along));
                let ends = ends.map(|pos| [placement.edge(0, pos.x), placement.edge(1, pos.y)]);
                lines.push(Shape::line(ends, [0.55, 1.6][walls(run[0])] * pen(placement.tile), palette.ink));
            }
        }
    }
    lines
}
