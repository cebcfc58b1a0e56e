//! A grid with its two ends and its rule for moves: all that a solver needs.

use super::{Cost, Direction, Grid, Move, Moves, Pos, Tile, TileId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub grid: Grid,
    pub start: TileId,
    pub goal: TileId,
    pub moves: Moves,
    offsets: [isize; 8],
    /// For each tile, one bit for each direction that it can be left in.
    exits: Vec<u8>,
    has_mud: bool,
}

/// A tile with its ways onward. They are looked up as it joins a queue, so that serving it need not wait for memory.
#[derive(Clone, Copy)]
pub struct Stop {
    tile: u32,
    onward: u8,
}

impl Stop {
    #[inline]
    pub fn tile(self) -> TileId {
        self.tile as TileId
    }
}

impl Maze {
    /// An end that lies in a wall or outside moves to the nearest open tile. In solid rock, one is opened.
    pub fn new(mut grid: Grid, ends: [Pos; 2], moves: Moves) -> Self {
        if grid.open_tiles().next().is_none() {
            grid.put(grid.size().area().clamp(ends[0]), Tile::Floor);
        }
        let [start, goal] = ends.map(|end| grid.id(grid.nearest_open(end).unwrap_or(end)));
        let offsets = std::array::from_fn(|bits| {
            let (dx, dy) = Direction::from_bits(bits as u8).delta();
            dy as isize * grid.stride() as isize + dx as isize
        });
        Self { exits: exits(&grid, moves), has_mud: grid.contains(Tile::Mud), grid, start, goal, moves, offsets }
    }

    /// Start and goal.
    pub fn ends(&self) -> [Pos; 2] {
        [self.start, self.goal].map(|end| self.grid.pos(end))
    }

    pub fn has_mud(&self) -> bool {
        self.has_mud
    }

    /// Whether a path's cost can differ from its length.
    pub fn is_weighted(&self) -> bool {
        self.has_mud || self.moves == Moves::Eight
    }

    /// The moves out of `tile`, clockwise from up. A diagonal needs both tiles beside it open.
    #[inline]
    pub fn moves_from(&self, tile: TileId) -> impl Iterator<Item = Move> + '_ {
        self.each_move(tile, self.exits[tile])
    }

    /// Where a search stands at first.
    pub fn at_start(&self) -> Stop {
        Stop { tile: self.start as u32, onward: self.exits[self.start] }
    }

    /// Where a search stands after a move. The way straight back is left out, as no search can gain from it.
    #[inline]
    pub fn after(&self, step: Move) -> Stop {
        let back = u8::from(step.to != self.start) << step.direction.opposite().bits();
        Stop { tile: step.to as u32, onward: self.exits[step.to] & !back }
    }

    /// The moves on from a stop, clockwise from up.
    #[inline]
    pub fn moves_onward(&self, stop: Stop) -> impl Iterator<Item = Move> + '_ {
        self.each_move(stop.tile(), stop.onward)
    }

    #[inline]
    fn each_move(&self, tile: TileId, mut exits: u8) -> impl Iterator<Item = Move> + '_ {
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
    fn neighbour(&self, tile: TileId, direction: Direction) -> TileId {
        tile.wrapping_add_signed(self.offset(direction))
    }

    /// The tile that a move left.
    #[inline]
    pub fn origin(&self, step: Move) -> TileId {
        self.neighbour(step.to, step.direction.opposite())
    }

    #[inline]
    pub fn cost(&self, step: Move) -> Cost {
        let plain = if step.direction.is_diagonal() { Cost::DIAGONAL } else { Cost::STRAIGHT };
        if self.has_mud && self.grid.get(step.to) == Tile::Mud { plain * Cost::MUD_FACTOR } else { plain }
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
        let open = (0..8).fold(0, |open, bit| open | u8::from(clockwise[bit] != Tile::Wall) << bit);
        let straight = open & 0b0101_0101;
        *exits = straight | (open & diagonals & straight.rotate_left(1) & straight.rotate_right(1));
    }
    exits
}
