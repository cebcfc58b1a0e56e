//! What is drawn over the tiles: the path, the ends, the current tile, numbers and arrows.

use std::f32::consts::TAU;

use super::ground::{frontier_dots, grid_lines};
use super::terrain::LEAST_FOR_NUMBERS;
use super::{Anchor, Labels, Look, Palette, Phase, Picture, Placement, Point, Raster, Rgb, Shape, Text, building};
use crate::generate::Generator;
use crate::grid::{Area, Cost, Direction, Pos, Tile};
use crate::race::SearchRecord;

/// The least cell sizes, in pixels, at which these can be made out.
const LEAST_FOR_TERRAIN: f32 = 8.0;
const LEAST_FOR_ARROWS: f32 = 12.0;
const LEAST_FOR_GRID: f32 = 16.0;
const LEAST_FOR_ORDER: f32 = 18.0;
const LEAST_FOR_COSTS: f32 = 28.0;

impl Look {
    /// The cell size, in pixels, from which all that it puts on tiles shows.
    pub fn least_cell(&self) -> f32 {
        match self.labels {
            _ if self.bare => 0.0,
            Labels::Costs => LEAST_FOR_COSTS,
            Labels::Order => LEAST_FOR_ORDER,
            Labels::None if self.arrows => LEAST_FOR_ARROWS,
            Labels::None => 0.0,
        }
    }
}

/// A ring.
pub fn start_mark(centre: Point, radius: f32, palette: &Palette) -> Vec<Shape> {
    let disc = |share: f32, fill: Rgb| Shape::Circle { centre, radius: share * radius, fill };
    vec![disc(1.15, palette.paper), disc(1.0, palette.accent), disc(0.56, palette.paper)]
}

/// A star on a disc.
pub fn goal_mark(centre: Point, radius: f32, palette: &Palette) -> Vec<Shape> {
    let corner = |tenths: u32, reach: f32| {
        let (sin, cos) = (tenths as f32 * TAU / 10.0).sin_cos();
        [centre[0] + reach * radius * sin, centre[1] - reach * radius * cos]
    };
    let triangle = |tip: u32| Shape::Triangle {
        points: [corner(2 * tip, 1.1), corner(2 * tip + 4, 1.1), corner(2 * tip + 7, 0.42)],
        fill: palette.accent,
    };
    [Shape::Circle { centre, radius: 1.25 * radius, fill: palette.paper }]
        .into_iter()
        .chain((0..5).map(triangle))
        .collect()
}

/// A ring around a dot, in the colour of the path.
pub fn meeting_mark(centre: Point, radius: f32, palette: &Palette) -> Vec<Shape> {
    let dot = Shape::Circle { centre, radius: 0.3 * radius, fill: palette.path };
    [start_mark(centre, radius, &Palette { accent: palette.path, ..*palette }), vec![dot]].concat()
}

/// Marks the current tile on paper, where a frame means the frontier.
pub fn corner_brackets(centre: Point, side: f32, palette: &Palette) -> Vec<Shape> {
    let wedge = |[dx, dy]: Point| {
        let points =
            [[0.5, 0.5], [0.27, 0.5], [0.5, 0.27]].map(|[x, y]| [centre[0] + dx * x * side, centre[1] + dy * y * side]);
        Shape::Triangle { points, fill: palette.ink }
    };
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(wedge).into()
}

/// Around a point, and pointing `along` a direction.
pub fn arrowhead(centre: Point, along: Point, reach: f32, fill: Rgb) -> Shape {
    let along = along.map(|part| part * reach / along[0].hypot(along[1]));
    let point = |forward: f32, sideways: f32| {
        [centre[0] + forward * along[0] - sideways * along[1], centre[1] + forward * along[1] + sideways * along[0]]
    };
    Shape::Triangle { points: [point(1.1, 0.0), point(-0.9, 0.85), point(-0.9, -0.85)], fill }
}

/// A line through the centres of neighbouring tiles.
pub fn trail(tiles: &[Pos], placement: &Placement, width: f32, colour: Rgb) -> Shape {
    let turns = |three: &&[Pos]| three[0].x + three[2].x != 2 * three[1].x || three[0].y + three[2].y != 2 * three[1].y;
    let corners =
        tiles.first().into_iter().chain(tiles.windows(3).filter(turns).map(|three| &three[1])).chain(tiles.last());
    Shape::line(corners.map(|&pos| placement.centre(pos)).collect::<Vec<_>>(), width, colour)
}

impl Picture<'_> {
    /// Whether numbers are written on its tiles.
    pub(super) fn has_numbers(&self, placement: &Placement, look: Look) -> bool {
        let has_counts = matches!(self.phase, Phase::Searching(..)) && self.shows_times_entered(placement);
        !look.bare && (has_counts || look.labels != Labels::None && placement.cell() >= look.least_cell())
    }

    /// The marks for the visible `area`, bottom first.
    pub fn marks(
        &self,
        placement: &Placement,
        area: Area,
        raster: &Raster,
        look: Look,
        palette: &Palette,
    ) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let is_building = matches!(self.phase, Phase::Building(..)) && !look.bare;
        let (cell, least_end) = (placement.cell(), placement.least_end());
        let search = match self.phase {
            Phase::Searching(record, step) if !look.bare => Some((record, step)),
            _ => None,
        };
        let has_counts = search.is_some() && look.labels == Labels::None && self.shows_times_entered(placement);
        let (has_labels, is_print) = (self.has_numbers(placement, look), palette.at_tile_size(placement.tile).is_print);
        // Passages between thin walls are too narrow to mark.
        let roomy = || area.positions().filter(|pos| !placement.has_thin_walls() || pos.x % 2 == 1 && pos.y % 2 == 1);

        // A lattice's corridors are easy to count without lines.
        let needs_grid = has_labels || !self.overview.is_lattice && !is_building;
        if placement.has_thin_walls() && !is_building && self.truth(look).is_none() && !is_print {
            shapes.extend(frontier_dots(area, placement, raster, palette));
        } else if needs_grid && cell >= LEAST_FOR_GRID && !placement.has_thin_walls() && !is_print {
            shapes.extend(grid_lines(area, placement, raster, palette));
        }
        if !self.built.source.generator().is_some_and(Generator::is_walled) && !self.overview.is_lattice {
            // With no outer wall, its floor would run into the paper.
            let (corner, size) = placement.bounds(placement.size.area());
            shapes.push(Shape::outline(corner, size, placement.emphasis, palette.wall));
        }
        let shows_terrain = self.maze.has_terrain() && cell >= LEAST_FOR_TERRAIN && !is_building;
        let has_costs = shows_terrain
            && (!self.costs.is_mud() || look.has_letters || is_print && has_labels)
            && cell >= LEAST_FOR_NUMBERS;
        let costly = || roomy().map(|pos| (pos, self.maze.grid.at(pos))).filter(|&(_, tile)| tile > Tile::FLOOR);
        if shows_terrain && !has_costs && !has_labels {
            shapes
                .extend(costly().map(|(pos, tile)| self.costs.mark(tile, placement.centre(pos), cell, raster.at(pos))));
        }
        shapes.extend(
            search
                .into_iter()
                .flat_map(|(record, step)| self.jumps(record, step, area, placement, has_labels, palette)),
        );
        if let Some(path) = self.path().filter(|_| placement.draws_lines() && !look.bare) {
            let parts = self.route.parts_in(&path.tiles, area);
            let width = (0.36 * placement.tile).max(2.0);
            if has_labels {
                // Bars from tile to tile leave the numbers clear.
                let half = 0.5 - 0.37 * cell / placement.tile / if placement.has_thin_walls() { 2.0 } else { 1.0 };
                let gap = if placement.has_thin_walls() { 2 } else { 1 };
                let is_roomy = |pos: &&Pos| gap == 1 || pos.x % 2 == 1 && pos.y % 2 == 1;
                for part in &parts {
                    let centres: Vec<Point> = part.iter().filter(is_roomy).map(|&pos| placement.centre(pos)).collect();
                    let bar = |&[a, b]: &[Point; 2]| {
                        [0.5 - half, 0.5 + half].map(|share| [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis])))
                    };
                    shapes.extend(
                        centres.array_windows().map(|pair| Shape::line(bar(pair), 0.2 * placement.tile, palette.path)),
                    );
                }
            } else if is_print {
                shapes.extend(parts.iter().map(|part| trail(part, placement, 0.8 * width, palette.path)));
            } else {
                for (width, colour) in [((1.5 * width).min(placement.tile), palette.floor), (width, palette.path)] {
                    shapes.extend(parts.iter().map(|part| trail(part, placement, width, colour)));
                }
            }
            if has_costs && !has_labels {
                // A cost on the path stands on a disc of its tile's colour.
                let on_path = parts.iter().flat_map(|part| part.iter().copied());
                let costly = on_path.filter(|&pos| area.contains(pos) && self.maze.grid.at(pos) > Tile::FLOOR);
                shapes.extend(costly.map(|pos| Shape::Circle {
                    centre: placement.centre(pos),
                    radius: 0.3 * placement.tile,
                    fill: raster.at(pos),
                }));
            }
        }
        shapes.extend(search.into_iter().flat_map(|(record, step)| self.chalk(record, step, area, placement, palette)));
        if !is_building && !look.has_letters {
            let [start, goal] = self.maze.ends().map(|end| placement.centre(end));
            // Beside numbers, the ends shrink into the corner of their tile.
            let (radius, shift) = if has_labels && !has_counts {
                (0.13 * cell, 0.32 * cell)
            } else if is_print {
                (0.33 * cell, 0.0)
            } else {
                ((0.4 * cell).max(least_end), 0.0)
            };
            if let Some([x, y]) =
                self.path().and_then(|path| path.meeting).filter(|_| !look.bare).map(|pos| placement.centre(pos))
            {
                shapes.extend(meeting_mark([x - shift, y + shift], radius, palette));
            }
            shapes.extend(start_mark([start[0] - shift, start[1] + shift], radius, palette));
            shapes.extend(goal_mark([goal[0] - shift, goal[1] + shift], radius, palette));
        }
        for (pos, tile) in has_costs.then(costly).into_iter().flatten() {
            let ([x, y], under) = (placement.centre(pos), raster.at(pos));
            // The cost moves into a corner to make way for anything else.
            shapes.push(
                if has_labels || look.has_letters || look.arrows && !look.bare || self.maze.ends().contains(&pos) {
                    let text = Text::new(
                        [x + 0.46 * cell, y + 0.33 * cell],
                        tile.cost().to_string(),
                        if look.has_letters { 0.3 } else { 0.22 } * cell,
                        under.readable_ink(),
                    );
                    text.anchored(Anchor::End).into()
                } else {
                    self.costs.mark(tile, [x, y], cell, under)
                },
            );
        }
        if let Some((record, step)) = search {
            if look.arrows && cell >= LEAST_FOR_ARROWS {
                let arrow = |pos: Pos| self.arrow(pos, record, step, placement, raster.at(pos), has_labels);
                shapes.extend(roomy().filter_map(arrow));
            }
            if has_counts {
                shapes.extend(
                    roomy()
                        .filter(|pos| !self.maze.ends().contains(pos))
                        .filter_map(|pos| self.times_entered(record, step, pos, placement, raster)),
                );
            } else if has_labels {
                // On paper, they keep inside the frontier's frame.
                let side = if is_print { 0.82 * cell } else { cell };
                let labels = |pos: Pos| {
                    self.labels(pos, record, step, look, (placement.centre(pos), side), raster.at(pos).readable_ink())
                };
                shapes.extend(roomy().filter_map(labels).flatten().map(Shape::from));
            }
        }
        if let Some(walker) = search.and_then(|(record, step)| self.walker(record, step, placement, palette)) {
            shapes.extend(walker);
        } else if let Some(pos) = self.current().filter(|_| !look.bare && is_print) {
            shapes.extend(corner_brackets(placement.centre(pos), cell, palette));
        } else if let Some(pos) = self.current().filter(|_| !look.bare) {
            let (centre, (_, size)) = (placement.centre(pos), placement.bounds(Area::tile(pos)));
            let size = size.map(|side| side.max(1.6 * least_end));
            let corner = [centre[0] - size[0] / 2.0, centre[1] - size[1] / 2.0];
            let width = (0.12 * cell).max(0.45 * least_end);
            shapes.push(Shape::outline(corner, size, 1.8 * width, palette.floor));
            shapes.push(Shape::outline(corner, size, width, palette.path));
        }
        if let Some([x, y]) = self.wrong_tile().filter(|_| !look.bare).map(|pos| placement.centre(pos)) {
            let arm = (0.4 * cell).max(least_end);
            for (width, ink) in [(0.6, palette.paper), (0.32, palette.path)] {
                shapes.extend(
                    [arm, -arm]
                        .map(|slope| Shape::line([[x - arm, y - slope], [x + arm, y + slope]], width * arm, ink)),
                );
            }
        }
        if let Phase::Building(record, step) = self.phase
            && is_building
        {
            shapes.extend(building::set_marks(record, step, area, placement, raster, palette));
        }
        shapes
    }

    /// An arrowhead that points to the tile's parent. It moves to the tile's edge to make way for numbers.
    fn arrow(
        &self,
        pos: Pos,
        record: &SearchRecord,
        step: u32,
        placement: &Placement,
        under: Rgb,
        at_edge: bool,
    ) -> Option<Shape> {
        let tile = self.maze.grid.id(pos);
        let parent = record.parent(self.maze, record.state(tile, step).side()?, tile, step)?;
        let (dx, dy) = Direction::between(pos, self.maze.grid.pos(parent)).delta();
        let (along, centre, cell) = ([dx as f32, dy as f32], placement.centre(pos), placement.cell());
        let (shift, reach) = if at_edge { (0.5 * cell, 0.08 * cell) } else { (0.04 * cell, 0.2 * cell) };
        let at = [0, 1].map(|axis| centre[axis] + shift * along[axis]);
        Some(arrowhead(at, along, reach, under.mix(under.readable_ink(), 170)))
    }

    fn labels(
        &self,
        pos: Pos,
        record: &SearchRecord,
        step: u32,
        look: Look,
        (centre, cell): (Point, f32),
        ink: Rgb,
    ) -> Option<Vec<Text>> {
        let tile = self.maze.grid.id(pos);
        let write = |text: String, [dx, dy]: Point, size: f32, room: f32| {
            // An end has its mark at the bottom left.
            let (dx, room) = if dy >= 0.0 && self.maze.ends().contains(&pos) { (0.12, 0.6) } else { (dx, room) };
            let at = [centre[0] + dx * cell, centre[1] + dy * cell];
            Text::new(at, text, size * cell, ink).anchored(Anchor::Middle).within(room * cell)
        };
        let short = |cost: Cost| format!("{cost:.1}");
        if look.labels == Labels::Order {
            let order = record.expansions(tile, step).min()?;
            return Some(vec![write(order.to_string(), [0.0, 0.0], 0.45, 0.9)]);
        }
        if let Some((heuristic, distances)) = self.truth(look) {
            let (distance, h) = (distances.from(tile)?, heuristic.estimate(pos, self.maze.ends()[1]));
            return Some(vec![
                write(short(h), [0.0, -0.19], 0.32, 0.86).bold(),
                write(short(distance), [0.0, 0.21], 0.32, 0.86),
            ]);
        }
        let values = self.values(record.state(tile, step).side()?, tile)?;
        Some(match values.h_and_f.filter(|_| self.run.solver.guide(self.maze.moves).is_some()) {
            None => vec![write(short(values.g), [0.0, 0.0], 0.42, 0.86)],
            Some((h, f)) => vec![
                write(short(values.g), [-0.24, -0.26], 0.26, 0.44),
                write(short(h), [0.22, -0.26], 0.26, 0.48),
                write(short(f), [0.0, 0.16], 0.38, 0.82).bold(),
            ],
        })
    }
}
