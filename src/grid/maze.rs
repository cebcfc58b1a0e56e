//! A grid with its two ends and its rule for moves: all that a solver needs.

use super::{Axes, BitLines, Coordinates, Cost, Direction, Grid, Move, Moves, Pos, Tile, TileId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub grid: Grid,
    pub start: TileId,
    pub goal: TileId,
    pub moves: Moves,
    pub axes: Axes,
    offsets: [isize; 8],
    exits: Vec<u8>,
    lines: [BitLines; 2],
    terrain: Vec<Tile>,
}

impl Maze {
    /// An end that lies in a wall or outside moves to the nearest open tile. In solid rock, one is opened.
    pub fn new(mut grid: Grid, ends: [Pos; 2], moves: Moves) -> Self {
        if grid.open_tiles().next().is_none() {
            grid.put(grid.size().area().clamp(ends[0]), Tile::FLOOR);
        }
        let [start, goal] = ends.map(|end| grid.id(grid.nearest_open(end).unwrap_or(end)));
        let offsets = std::array::from_fn(|bits| {
            let (dx, dy) = Direction::from_bits(bits as u8).delta();
            dy as isize * grid.stride() as isize + dx as isize
        });
        let (exits, lines) = (exits(&grid, moves), BitLines::rows_and_columns(&grid));
        Self { exits, lines, terrain: grid.terrain(), axes: Axes::XY, grid, start, goal, moves, offsets }
    }

    /// Start and goal.
    pub fn ends(&self) -> [Pos; 2] {
        [self.start, self.goal].map(|end| self.grid.pos(end))
    }

    pub fn with_axes(self, axes: Axes) -> Self {
        Self { axes, ..self }
    }

    /// A tile as people read it.
    pub fn coordinates(&self, pos: Pos) -> Coordinates {
        self.axes.of(pos, self.grid.size())
    }

    /// Each kind of tile that costs more than floor, the cheapest first.
    pub fn terrain(&self) -> &[Tile] {
        &self.terrain
    }

    pub fn has_terrain(&self) -> bool {
        !self.terrain.is_empty()
    }

    /// Whether a path's cost can differ from its length.
    pub fn is_weighted(&self) -> bool {
        self.has_terrain() || self.moves == Moves::Eight
    }

    /// The most that one move can cost.
    pub fn dearest_move(&self) -> Cost {
        let plain = if self.moves == Moves::Eight { Cost::DIAGONAL } else { Cost::STRAIGHT };
        plain * self.terrain.last().map_or(1, |tile| tile.cost())
    }

    /// For each tile, one bit for each direction that it can be left in. A diagonal needs both tiles beside it open.
    #[inline]
    pub fn exits(&self) -> &[u8] {
        &self.exits
    }

    /// Its rows, then its columns.
    pub fn lines(&self) -> &[BitLines; 2] {
        &self.lines
    }

    /// The moves out of `tile`, clockwise from up.
    #[inline]
    pub fn moves_from(&self, tile: TileId) -> impl Iterator<Item = Move> + '_ {
        let mut exits = self.exits[tile];
        std::iter::from_fn(move || {
            (exits != 0).then(|| {
                let direction = Direction::from_bits(exits.trailing_zeros() as u8);
                exits &= exits - 1;
                Move { to: self.neighbour(tile, direction), direction }
            })
        })
    }

    /// What a move in this direction adds to a [`TileId`].
    #[inline]
    pub fn offset(&self, direction: Direction) -> isize {
        self.offsets[usize::from(direction.bits() & 7)]
    }

    #[inline]
    pub fn neighbour(&self, tile: TileId, direction: Direction) -> TileId {
        tile.wrapping_add_signed(self.offset(direction))
    }

    /// The tile that a move left.
    #[inline]
    pub fn origin(&self, step: Move) -> TileId {
        self.neighbour(step.to, step.direction.opposite())
    }

    /// The cost of going straight from one tile to another in its row, column or diagonal.
    pub fn cost_between(&self, from: TileId, to: TileId) -> Cost {
        let direction = Direction::between(self.grid.pos(from), self.grid.pos(to));
        let tiles = std::iter::successors(Some(from), |&tile| (tile != to).then(|| self.neighbour(tile, direction)));
        tiles.skip(1).map(|to| self.cost(Move { to, direction })).sum()
    }

    #[inline]
    pub fn cost(&self, step: Move) -> Cost {
        let plain = Cost::of_move(step.direction);
        if self.has_terrain() { plain * self.grid.get(step.to).cost() } else { plain }
    }
}

/// Worked out once, so that a search reads one byte where it would read up to eight tiles in three rows.
fn exits(grid: &Grid, moves: Moves) -> Vec<u8> {
    let (tiles, stride) = (&grid.tiles, grid.stride());
    let diagonals = if moves == Moves::Eight { 0b1010_1010 } else { 0 };
    let around = tiles.windows(3).zip(tiles[stride..].windows(3)).zip(tiles[2 * stride..].windows(3));
    let mut exits = vec![0; tiles.len()];
    for (exits, ((above, level), below)) in exits[stride + 1..].iter_mut().zip(around) {
        let clockwise = [above[1], above[2], level[2], below[2], below[1], below[0], level[0], above[0]];
        let open = (0..8).fold(0, |open, bit| open | u8::from(clockwise[bit] != Tile::WALL) << bit);
        let straight = open & 0b0101_0101;
        *exits = straight | (open & diagonals & straight.rotate_left(1) & straight.rotate_right(1));
    }
    exits
}
