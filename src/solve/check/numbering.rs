//! How a program numbers its tiles, and the path that it printed.

use crate::grid::{Axes, Maze, TileId};
use crate::solve::Path;

/// A tile as a program wrote it.
pub type Pair = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub axes: Axes,
    /// What it counts from: 0 or 1.
    pub first: i32,
}

/// As the program would write it.
pub fn written([first, second]: Pair) -> String {
    format!("({first}, {second})")
}

impl Numbering {
    /// Those with the `given` axes or, with none given, all. The `usual` axes come first.
    pub fn all(given: Option<Axes>, usual: Axes) -> impl Iterator<Item = Self> {
        let mut all = given.map_or(vec![Axes::XY, Axes::RowColumn, Axes::XYUp], |axes| vec![axes]);
        all.sort_by_key(|&axes| axes != usual);
        [0, 1].into_iter().flat_map(move |first| all.clone().into_iter().map(move |axes| Self { axes, first }))
    }

    /// `None` outside the maze.
    pub fn tile(self, pair: Pair, maze: &Maze) -> Option<TileId> {
        let [first, second] = pair.map(|number| u32::try_from(number.checked_sub(self.first)?).ok());
        Some(maze.grid.id(self.axes.tile([first?, second?], maze.grid.size())?))
    }

    pub fn open_tile(self, pair: Pair, maze: &Maze) -> Option<TileId> {
        self.tile(pair, maze).filter(|&tile| maze.grid.is_open(tile))
    }

    pub fn name(self, tile: TileId, maze: &Maze) -> String {
        written(self.axes.of(maze.grid.pos(tile), maze.grid.size()).pair().map(|number| number as i32 + self.first))
    }

    /// A path may be printed backwards, and without either end. The error says where it is broken.
    pub fn path(self, pairs: &[Pair], maze: &Maze) -> Result<Path, String> {
        let tile = |&pair: &Pair| {
            self.open_tile(pair, maze)
                .ok_or_else(|| format!("The path goes through {}, which is not an open tile.", written(pair)))
        };
        let tiles = pairs.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        let is_move = |&&[from, to]: &&[TileId; 2]| maze.moves_from(from).any(|way| way.to == to);
        let [forwards, backwards] = [tiles.clone(), tiles.into_iter().rev().collect()].map(|tiles| {
            let mut whole = [vec![maze.start], tiles, vec![maze.goal]].concat();
            whole.dedup();
            whole
        });
        let breaks = |tiles: &[TileId]| tiles.array_windows().filter(|pair| !is_move(pair)).count();
        // Read the wrong way round, a path of one move has no break either, but goes to and fro.
        let is_backwards = (breaks(&backwards), backwards.len()) < (breaks(&forwards), forwards.len());
        let tiles = if is_backwards { backwards } else { forwards };
        match tiles.array_windows().find(|pair| !is_move(pair)) {
            Some(&[from, to]) => Err(format!(
                "The path is broken: no move leads from {} to {}.",
                self.name(from, maze),
                self.name(to, maze)
            )),
            None => Ok(Path::through(maze, &tiles)),
        }
    }
}
