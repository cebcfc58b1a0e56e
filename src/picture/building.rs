//! What shows a generator's idea: its sets with their numbers and finds, and the walk or run that it holds.

use super::marks::arrowhead;
use super::{Anchor, Palette, Placement, Raster, Rgb, Shape, Text};
use crate::event::BuildAction;
use crate::generate::Highlight;
use crate::grid::{Area, Pos};
use crate::race::{BuildRecord, Built, Forest};

/// The least cell sizes, in pixels, for one number, and for a parent under it.
const LEAST_FOR_NUMBERS: f32 = 17.0;
const LEAST_FOR_PARENTS: f32 = 30.0;

pub fn set_colour(forest: &Forest, root: u32, step: u32, palette: &Palette) -> Rgb {
    forest.shade(root, step).map_or(palette.floor, |shade| palette.sets[shade])
}

/// The tiles of a walk, a run or a row of sets, each with its colour.
pub fn held_tiles(record: &BuildRecord, step: u32, palette: &Palette) -> Vec<(Pos, Rgb)> {
    let cells = record.held_cells(step).filter(|_| step < record.steps()).unwrap_or_default();
    let Some(forest) = &record.forest else {
        let with_passages = |cells: &[Pos], colour: Rgb| {
            let passages = cells.array_windows().map(|[a, b]| Pos::new(a.x.midpoint(b.x), a.y.midpoint(b.y)));
            Vec::from_iter(cells.iter().copied().chain(passages).map(|pos| (pos, colour)))
        };
        // A loop shows faintly in the step that erases it.
        let erases = matches!(record.action(step), Some((BuildAction::Erase, _)));
        let before = erases.then(|| record.held_cells(step - 1)).flatten().unwrap_or_default();
        let closed: Vec<Pos> = before.into_iter().chain(cells.last().copied().filter(|_| erases)).collect();
        return [with_passages(&closed, palette.erased()), with_passages(&cells, palette.frontier)].concat();
    };
    let band = cells
        .iter()
        .flat_map(|cell| [(0, 0), (1, 0), (0, 1), (0, 2)].map(|(dx, dy)| Pos::new(cell.x + dx, cell.y + dy)));
    let is_open = |&pos: &Pos| {
        record.grid.size().inner().contains(pos) && record.state(record.grid.id(pos), pos, step) != Built::Wall
    };
    let open: Vec<Pos> = band.filter(is_open).collect();
    let roots = forest.roots(open.iter().map(|&pos| record.cell_number(pos)).collect(), step);
    open.into_iter().zip(roots).map(|(pos, root)| (pos, set_colour(forest, root, step, palette))).collect()
}

/// With a set for each cell: the cells' numbers, their parents and the two finds. With a row of sets: the sets' numbers.
pub fn set_marks(
    record: &BuildRecord,
    step: u32,
    area: Area,
    placement: &Placement,
    raster: &Raster,
    palette: &Palette,
) -> Vec<Shape> {
    let cell = placement.cell();
    let Some(forest) = record.forest.as_ref().filter(|_| cell >= LEAST_FOR_NUMBERS) else { return Vec::new() };
    let write = |pos: Pos, words: String, drop: f32, size: f32| {
        let [x, y] = placement.centre(pos);
        let text = Text::new([x, y + drop * cell], words, size * cell, raster.at(pos).readable_ink());
        text.anchored(Anchor::Middle).within(0.92 * cell)
    };
    let cells = |area: Area| area.positions().filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1);
    if record.highlight == Highlight::Row {
        let held = held_tiles(record, step, palette).into_iter().map(|(pos, _)| pos).filter(|&pos| area.contains(pos));
        let root = |pos: Pos| forest.roots(vec![record.cell_number(pos)], step)[0];
        return held
            .flat_map(|pos| cells(Area::tile(pos)))
            .map(|pos| write(pos, root(pos).to_string(), 0.0, 0.5).bold().into())
            .collect();
    }

    let mut shapes = Vec::new();
    for way in record.finds(step).filter(|_| step < record.steps()).into_iter().flatten() {
        let centres: Vec<_> = way.into_iter().map(|number| placement.centre(record.cell(number))).collect();
        for &[from, to] in centres.array_windows() {
            // From the edge of one cell to the edge of the other, so that their numbers stay clear.
            let span = [to[0] - from[0], to[1] - from[1]];
            let margin = 0.4 * cell / span[0].abs().max(span[1].abs());
            let [tail, tip] = [margin, 1.0 - margin].map(|share| [0, 1].map(|axis| from[axis] + share * span[axis]));
            shapes.extend(
                [(0.09, palette.floor), (0.05, palette.path)]
                    .map(|(width, ink)| Shape::line([tail, tip], width * cell, ink)),
            );
            shapes.push(arrowhead(tip, span, 0.12 * cell, palette.path));
        }
        let root = centres.last().map(|centre| centre.map(|middle| middle - 0.5 * cell));
        shapes.extend(root.map(|corner| Shape::outline(corner, [cell; 2], 0.08 * cell, palette.accent)));
    }
    for pos in cells(area) {
        let number = record.cell_number(pos);
        match forest.parent(number, step) {
            None => shapes.push(write(pos, number.to_string(), 0.0, 0.5).bold().into()),
            Some(parent) if cell >= LEAST_FOR_PARENTS => {
                shapes.push(write(pos, number.to_string(), -0.2, 0.38).into());
                shapes.push(write(pos, format!("→{parent}"), 0.22, 0.34).bold().into());
            }
            Some(_) => shapes.push(write(pos, number.to_string(), 0.0, 0.5).into()),
        }
    }
    shapes
}
