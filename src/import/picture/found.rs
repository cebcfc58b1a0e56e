//! A picture's tiles, as a lattice gives them.

use super::inks::Ink;
use super::is_one_piece;
use crate::grid::{Area, Grid, MAX_SIDE, Pos, Size, Tile};

/// In tiles a side, and a cell more between thin walls.
const LEAST_LARGE: u32 = 5;

pub struct Found {
    pub size: Size,
    /// In reading order.
    pub tiles: Vec<Ink>,
    pub pitch: f64,
    /// The width of walls, or 0 for tiles of one size.
    pub wall: f64,
    /// Whether an outer wall, a frame or the picture's own edge shows where it ends.
    pub is_bounded: bool,
    /// The pixels that its tiles cover, if they are all in the picture.
    pub bounds: Option<Area>,
}

impl Found {
    pub fn at(&self, Pos { x, y }: Pos) -> Ink {
        self.tiles[(y * self.size.width + x) as usize]
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(move |(dx, dy)| pos.offset(dx, dy));
        beside.filter(|&pos| self.size.area().contains(pos))
    }

    /// Such as "16 px tiles".
    pub fn scale(&self) -> String {
        match self.wall {
            0.0 => format!("{:.0} px tiles", self.pitch),
            wall => format!("{wall:.0} px walls and {:.0} px corridors", self.pitch - wall),
        }
    }

    pub fn has_thin_walls(&self) -> bool {
        self.wall > 0.0 && 3.0 * self.wall <= self.pitch
    }

    /// Of the tiles between its lines of walls.
    pub fn dark_cells(&self) -> usize {
        let cells = self.size.cells().area().positions();
        cells.filter(|cell| self.at(Pos::new(2 * cell.x + 1, 2 * cell.y + 1)).is_dark()).count()
    }

    /// Whether most lines part two like cells somewhere. In too fine a lattice, every second one does not.
    pub fn has_walls_on_most_lines(&self) -> bool {
        self.holds_both_ways(|lines, length, is_dark| {
            let parts =
                |line: u32, at: u32| [line - 1, line + 1].iter().all(|&cell| is_dark(cell, at) != is_dark(line, at));
            let inner = || (2..lines - 1).step_by(2);
            let shown = inner().filter(|&line| (1..length).step_by(2).any(|at| parts(line, at))).count();
            5 * shown >= 3 * inner().count()
        })
    }

    /// Of its columns and of its rows. The test gets their number, their length, and whether one is dark at a place.
    pub fn holds_both_ways(&self, test: impl Fn(u32, u32, &dyn Fn(u32, u32) -> bool) -> bool) -> bool {
        let Size { width, height } = self.size;
        test(width, height, &|x, y| self.at(Pos::new(x, y)).is_dark())
            && test(height, width, &|y, x| self.at(Pos::new(x, y)).is_dark())
    }

    /// A thin line may stop a pixel short of its corner. The post there is wall all the same.
    pub fn with_whole_posts(mut self) -> Self {
        if !self.has_thin_walls() || 2 * self.dark_cells() > self.size.cells().tiles() {
            return self;
        }
        for post in self.size.area().positions().filter(|pos| pos.x % 2 == 0 && pos.y % 2 == 0) {
            if self.neighbours(post).any(|pos| self.at(pos) == Ink::Dark) {
                self.tiles[(post.y * self.size.width + post.x) as usize] = Ink::Dark;
            }
        }
        self
    }

    /// Whether its tiles are plainly larger, on average.
    pub fn is_coarser(&self, other: &Self) -> bool {
        let side = |found: &Self| if found.wall > 0.0 { found.pitch / 2.0 } else { found.pitch };
        side(self) > 1.4 * side(other)
    }

    /// Tiles as small as lines are thin explain those too, and a few rows of obstacles may look like lines. The tiles stand,
    /// unless the lines are plainly a grid, or a maze with a wall at nearly every post.
    pub fn stands_against(&self, lines: &Self) -> bool {
        let posts = || lines.size.inner().positions().filter(|pos| pos.x % 2 == 0 && pos.y % 2 == 0);
        let is_maze = || {
            let bare = posts().filter(|&post| lines.at(post) == Ink::Light).count();
            (self.pitch..=lines.pitch / 4.0).contains(&lines.wall) && 8 * bare <= posts().count()
        };
        self.wall == 0.0 && !(lines.is_large() && lines.is_coarser(self) && (lines.wall == 0.0 || is_maze()))
    }

    /// Whether all tiles just inside its border are light.
    pub fn has_clear_margin(&self) -> bool {
        self.is_large() && self.size.inner().ring().into_iter().all(|pos| self.at(pos) == Ink::Light)
    }

    /// Whether it has so many tiles that it can hardly be a button, a table or chance.
    pub fn is_large(&self) -> bool {
        self.size.width.min(self.size.height) >= LEAST_LARGE + 2 * u32::from(self.has_thin_walls())
    }

    /// Whether a hue covers too much of it to be a mark.
    pub fn has_third_colour(&self) -> bool {
        8 * self.tiles.iter().filter(|ink| ink.end_rank().is_some()).count() > self.tiles.len()
    }

    pub fn has_outer_wall(&self) -> bool {
        let ring = self.size.ring();
        let gaps = ring.iter().filter(|&&pos| self.at(pos) != Ink::Dark).count();
        let is_solid = self.tiles.iter().all(|&ink| ink == Ink::Dark);
        self.size.width.min(self.size.height) >= 3 && gaps <= 2.max(ring.len() / 10) && !is_solid
    }

    /// Whether no cell along one of its sides has a wall there.
    pub fn has_open_side(&self) -> bool {
        !self.holds_both_ways(|lines, length, is_dark| {
            [0, lines - 1].into_iter().all(|side| (1..length).step_by(2).any(|at| is_dark(side, at)))
        })
    }

    /// Whether all tiles but the dark ones are connected.
    pub fn has_one_floor(&self) -> bool {
        is_one_piece(self.size, |pos| self.at(pos) != Ink::Dark)
    }

    /// White walls on white paper leave only the corridors to be seen, and this gives them back their outer wall. They are
    /// in one piece, which walls with more than a way in and a way out could not be.
    pub fn with_hidden_outer_wall(&self) -> Option<Self> {
        let (Size { width, height }, ring) = (self.size, self.size.ring());
        let count = |ink: Ink, is_on_side: &dyn Fn(Pos) -> bool| {
            ring.iter().filter(|&&pos| is_on_side(pos) && self.at(pos) == ink).count()
        };
        // Where a way in or out sticks out, that side of the wall is there already.
        let lacks = |is_on_side: &dyn Fn(Pos) -> bool| u32::from(count(Ink::Dark, is_on_side) > 2);
        let [left, right] = [0, width - 1].map(|x| lacks(&|pos| pos.x == x));
        let [top, bottom] = [0, height - 1].map(|y| lacks(&|pos| pos.y == y));
        let size = Size::new(left + width + right, top + height + bottom);
        // With fewer than three cells a side, they may be any obstacle.
        let may_be_a_maze = [size.width, size.height].iter().all(|side| (7..=MAX_SIDE).contains(side));
        if count(Ink::Light, &|_| true) <= 2 || size == self.size || !may_be_a_maze {
            return None;
        }
        let ink = |pos: Pos| {
            let own = pos.offset(-(left as i32), -(top as i32)).filter(|&pos| self.size.area().contains(pos));
            own.map_or(Ink::Light, |pos| self.at(pos))
        };
        let grid = Grid::from_fn(size, |pos| if ink(pos) == Ink::Light { Tile::WALL } else { Tile::FLOOR });
        (grid.is_lattice() && is_one_piece(size, |pos| ink(pos) != Ink::Light)).then(|| Self {
            size,
            tiles: size.area().positions().map(ink).collect(),
            bounds: None,
            ..*self
        })
    }
}
