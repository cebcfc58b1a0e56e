//! The numbers of the columns and rows, beside a maze.

use super::{Anchor, Picture, Placement, Point, Shape, Text};
use crate::grid::{Area, Pos};

impl Picture<'_> {
    /// Numbers every column and row of an area where they fit, else every second, fifth and so on.
    /// They stand above and to the left of a `corner`, in the type of `style`.
    pub fn rulers(&self, placement: &Placement, area: Area, [left, top]: Point, style: Text) -> Vec<Shape> {
        let label = |at, number: i64, anchor| Text { at, text: number.to_string(), anchor, ..style.clone() };
        let widest = label([0.0; 2], (area.right.max(placement.size.height) - 1).into(), Anchor::Middle).width();
        let fits = |gap: &i64| *gap as f32 * placement.tile >= 1.08 * widest.max(style.size);
        let gap = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(fits).unwrap_or(1000);
        // Between thin walls, it is the cells that a pupil needs to name.
        let is_shown =
            |number: i64| if placement.has_thin_walls() && gap <= 2 { number % 2 == 1 } else { number % gap == 0 };

        let columns = (area.left..area.right).filter(|&x| is_shown(x.into()));
        let columns =
            columns.map(|x| label([placement.centre(Pos::new(x, 0))[0], top - style.size], x.into(), Anchor::Middle));
        let rows =
            (area.top..area.bottom).map(|y| self.maze.coordinates(Pos::new(0, y))).filter(|tile| is_shown(tile.row));
        let rows =
            rows.map(|tile| label([left - 0.55 * style.size, placement.centre(tile.pos)[1]], tile.row, Anchor::End));
        columns.chain(rows).map(Shape::from).collect()
    }
}
