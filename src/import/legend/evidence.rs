//! What speaks for a reading.

use std::cell::OnceCell;

use super::ends;
use crate::grid::{Grid, Maze, Moves, Pos, Tile};
use crate::import::meaning::Usual;
use crate::import::{Given, Meaning, Symbol, SymbolTable, is_connected};
use crate::progress::Progress;
use crate::solve::{Distances, cheapest_path};

/// In tiles. A maze with a longer edge hardly ever has only two walls that reach it.
const LONGEST_OPEN_BORDER: usize = 64;

/// The symbol of a solution that is drawn in.
pub fn trail(table: &SymbolTable) -> Option<usize> {
    trail_between_letters(table).or_else(|| trail_along_the_way(table))
}

/// Where wall and floor are sure, the one other symbol, if it marks the cheapest path and nothing else. It may skip the
/// tiles between cells.
fn trail_along_the_way(table: &SymbolTable) -> Option<usize> {
    let is_mark = |symbol: &Symbol| symbol.count == 1 && matches!(symbol.usual, Usual::End(_));
    let mut others = (0..table.symbols.len())
        .filter(|&place| !matches!(table.symbols[place].usual, Usual::Sure(_)) && !is_mark(&table.symbols[place]));
    let place = others.next().filter(|_| others.next().is_none())?;
    let meaning = |symbol: &Symbol| match symbol.usual {
        Usual::Sure(meaning) => meaning,
        Usual::End(rank) if is_mark(symbol) => [Meaning::Goal, Meaning::Start][usize::from(rank < 0)],
        _ => Meaning::FLOOR,
    };
    let meanings: Vec<Meaning> = table.symbols.iter().map(meaning).collect();
    let Symbol { count, usual, .. } = table.symbols[place];
    let has_floor = table.symbols.iter().any(|symbol| symbol.usual == Usual::Sure(Meaning::FLOOR));
    if count < 4 || matches!(usual, Usual::Number(_)) || !has_floor || !meanings.contains(&Meaning::WALL) {
        return None;
    }
    let maze = Evidence::of(table, meanings, &Given::default()).maze?;
    let way = cheapest_path(&maze, &Progress::default())?;
    let on_the_way = way.tiles.iter().filter(|&&tile| table.at(tile) == place).count();
    (on_the_way == count && 2 * (count + 2) >= way.tiles.len()).then_some(place)
}

/// The symbol, beside wall and floor, whose tiles are just one way from one lettered end to the other.
fn trail_between_letters(table: &SymbolTable) -> Option<usize> {
    let (ends, others): (Vec<usize>, Vec<usize>) = (0..table.symbols.len())
        .partition(|&place| table.symbols[place].count == 1 && matches!(table.symbols[place].usual, Usual::End(_)));
    let (&[start, goal], &[_, _, _]) = (&ends[..], &others[..]) else { return None };
    others.into_iter().find(|&symbol| {
        let Symbol { count, usual, .. } = table.symbols[symbol];
        let way = || {
            let is_on_it = |pos: Pos| [start, goal, symbol].contains(&table.at(pos));
            let grid = Grid::from_fn(table.size, |pos| if is_on_it(pos) { Tile::FLOOR } else { Tile::WALL });
            let maze = Maze::new(grid, [start, goal].map(|end| table.middle_of(end)), Moves::Four);
            cheapest_path(&maze, &Progress::default())
        };
        let may_be_drawn_in = count > 2 && !matches!(usual, Usual::Number(_) | Usual::Sure(_));
        may_be_drawn_in && way().is_some_and(|way| way.length() as usize == count + 1)
    })
}

#[derive(Default)]
pub struct Evidence {
    /// `None` if it is all wall, or an end lies in a wall.
    maze: Option<Maze>,
    /// The open tiles of the border.
    gaps: usize,
    /// Whether those are few.
    pub is_walled: bool,
    /// Whether marks, lines or the user place an end.
    pub has_placed_ends: bool,
    /// Of the top left and the bottom right, where mazes with no marks tend to have their ends.
    pub open_corners: usize,
    is_solvable: OnceCell<bool>,
}

impl Evidence {
    pub fn of(table: &SymbolTable, meanings: Vec<Meaning>, given: &Given) -> Self {
        let (size, has_marks) =
            (table.size, meanings.iter().any(|meaning| matches!(meaning, Meaning::Start | Meaning::Goal)));
        let (mut readings, misfit) = ends::readings(table, meanings, given);
        let Ok(own) = table.maze(&readings.remove(0)) else { return Self::default() };
        let is_open = |pos: &Pos| own.grid.at(*pos) != Tile::WALL;
        let ends = [0, 1].map(|end| {
            given.ends[end].and_then(|pair| given.axes.unwrap_or_default().tile(pair, size)).unwrap_or(own.ends[end])
        });
        let (ring, corners) = (size.ring(), [Pos::new(0, 0), Pos::new(size.width - 1, size.height - 1)]);
        let gaps = ring.iter().filter(|pos| is_open(pos)).count();
        Self {
            gaps,
            is_walled: size.width.min(size.height) >= 3 && gaps <= 2.max(ring.len() / 8),
            has_placed_ends: has_marks || given.ends != [None; 2] || table.written_ends != [None; 2],
            open_corners: corners.iter().filter(|pos| is_open(pos)).count(),
            // A diagonal needs the tiles beside it open, so 4-way moves reach all that 8-way moves do.
            maze: (ends.iter().all(is_open) && misfit.is_none()).then(|| Maze::new(own.grid, ends, Moves::Four)),
            is_solvable: OnceCell::new(),
        }
    }

    pub fn is_solvable(&self) -> bool {
        let is_joined = |maze: &Maze| maze.start != maze.goal && cheapest_path(maze, &Progress::default()).is_some();
        *self.is_solvable.get_or_init(|| self.maze.as_ref().is_some_and(is_joined))
    }

    /// Whether its inside is so full of wall that the open tiles are more likely obstacles in a field.
    pub fn is_nearly_solid(&self) -> bool {
        self.open_share() < 0.35
    }

    /// Whether both ends are shut into small pockets, as among scattered obstacles that were taken for floor.
    pub fn is_shattered(&self) -> bool {
        let is_pocket = |maze: &Maze, end: Pos| {
            let distances =
                Distances::to_goal(&Maze::new(maze.grid.clone(), [end; 2], Moves::Four), &Progress::default());
            let is_reached = |tile: &_| distances.as_ref().is_some_and(|distances| distances.from(*tile).is_some());
            4 * maze.grid.open_tiles().filter(is_reached).count() < maze.grid.open_tiles().count()
        };
        self.maze
            .as_ref()
            .is_some_and(|maze| !maze.grid.is_lattice() && maze.ends().into_iter().all(|end| is_pocket(maze, end)))
    }

    /// Whether it has many ways out that do not all meet, as have the walls of a maze with no outer wall.
    pub fn is_cut_by_its_gaps(&self) -> bool {
        self.gaps > 2 && !self.is_connected()
    }

    /// Whether its outer wall may be the corridors along the edge of a maze that has none: its ends lie in that wall, or it is
    /// small, and its gaps may be walls that reach the edge.
    pub fn may_be_open_border(&self) -> bool {
        let Some(maze) = &self.maze else { return true };
        (self.gaps == 2 || self.gaps == 1 && maze.grid.is_lattice()) && self.is_small_and_unmarked()
    }

    fn is_small_and_unmarked(&self) -> bool {
        !self.has_placed_ends
            && self.maze.as_ref().is_some_and(|maze| maze.grid.size().ring().len() <= LONGEST_OPEN_BORDER)
    }

    pub fn is_connected(&self) -> bool {
        self.maze.as_ref().is_some_and(is_connected)
    }

    /// Whether its open tiles are all connected, and enough of them to be a maze's corridors.
    pub fn is_one_piece(&self) -> bool {
        self.open_share() > 0.45
            && self.maze.as_ref().is_some_and(|maze| maze.grid.size().tiles() >= 25)
            && self.is_connected()
    }

    /// Whether it is a walled lattice, all connected, with at most a way in and a way out. The walls of a small one with one
    /// gap are just as good a maze.
    pub fn is_plainly_a_maze(&self) -> bool {
        let is_walled = self.gaps <= 2 && !(self.gaps == 1 && self.is_small_and_unmarked());
        is_walled && self.maze.as_ref().is_some_and(|maze| maze.grid.is_lattice()) && self.is_one_piece()
    }

    /// Of the tiles inside the border.
    fn open_share(&self) -> f64 {
        let Some(Maze { grid, .. }) = &self.maze else { return 1.0 };
        let inner = grid.size().inner();
        (grid.open_tiles().count() - self.gaps) as f64 / f64::from((inner.width() * inner.height()).max(1))
    }
}
