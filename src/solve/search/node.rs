//! A tile as a search sees it, and the moves from one to the next.

use crate::grid::{Cost, Direction, Maze, Pos, Tile, TileId};

/// A tile, and the move by which it was reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub(super) place: Place,
    pub(super) entered: Direction,
    /// Of that move.
    pub cost: Cost,
}

impl Node {
    pub(super) fn tile(self) -> TileId {
        self.place.tile()
    }

    pub(super) fn pos(self) -> Pos {
        let coordinate = |shift: u32| (self.place.0 >> shift) as u32 % (1 << Place::COORDINATE_BITS);
        Pos::new(coordinate(Place::X_SHIFT), coordinate(Place::Y_SHIFT))
    }
}

/// What containers keep of a node: its id, x, y and ways onward, in one word. A move is then one addition, h needs no
/// division, and serving a tile need not wait for memory to say where it leads.
#[derive(Clone, Copy)]
pub struct Place(u64);

impl Place {
    /// Enough for the largest maze.
    const TILE_BITS: u32 = 25;
    const COORDINATE_BITS: u32 = 13;
    const X_SHIFT: u32 = Self::TILE_BITS;
    const Y_SHIFT: u32 = Self::X_SHIFT + Self::COORDINATE_BITS;
    const ONWARD_SHIFT: u32 = u64::BITS - u8::BITS;

    pub fn tile(self) -> TileId {
        (self.0 % (1 << Self::TILE_BITS)) as TileId
    }

    /// Without the ways onward up to this one.
    pub fn after_trying(self, direction: Direction) -> Self {
        let tried = u8::MAX >> (7 - direction.bits());
        Self(self.0 & !(u64::from(tried) << Self::ONWARD_SHIFT))
    }

    /// For a node that a container serves, where the move into it no longer matters.
    pub fn node(self) -> Node {
        Node { place: self, entered: Direction::UP, cost: Cost::ZERO }
    }
}

pub struct MoveTable<'a> {
    maze: &'a Maze,
    exits: &'a [u8],
    /// Empty where all tiles cost the same.
    tiles: &'a [Tile],
    /// What a move in each direction adds to a place.
    offsets: [i64; 8],
    /// For each direction, all exits but the one straight back.
    forward: [u8; 8],
}

impl<'a> MoveTable<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let directions: [Direction; 8] = std::array::from_fn(|bits| Direction::from_bits(bits as u8));
        let offsets = directions.map(|direction| {
            let (dx, dy) = direction.delta();
            maze.offset(direction) as i64 + (i64::from(dx) << Place::X_SHIFT) + (i64::from(dy) << Place::Y_SHIFT)
        });
        Self {
            maze,
            exits: maze.exits(),
            tiles: if maze.has_mud() { maze.grid.tiles() } else { &[] },
            offsets,
            forward: directions.map(|direction| !(1 << direction.opposite().bits())),
        }
    }

    pub fn root(&self, tile: TileId) -> Node {
        let Pos { x, y } = self.maze.grid.pos(tile);
        let position = tile as u64 | u64::from(x) << Place::X_SHIFT | u64::from(y) << Place::Y_SHIFT;
        Place(position | u64::from(self.exits[tile]) << Place::ONWARD_SHIFT).node()
    }

    /// For a container that has the tile's exits at hand. The compiler then drops the other look-up.
    #[inline(always)]
    pub fn with_exits(&self, node: Node, exits: u8) -> Place {
        self.place(node.place.0 % (1 << Place::ONWARD_SHIFT), usize::from(node.entered.bits() & 7), exits)
    }

    #[inline(always)]
    fn place(&self, position: u64, way: usize, exits: u8) -> Place {
        Place(position | u64::from(exits & self.forward[way]) << Place::ONWARD_SHIFT)
    }

    /// `is_straight` promises that no move is a diagonal.
    #[inline(always)]
    pub fn neighbours(&self, Node { place: Place(word), .. }: Node, is_straight: bool) -> impl Iterator<Item = Node> {
        let (position, mut onward) = (word % (1 << Place::ONWARD_SHIFT), (word >> Place::ONWARD_SHIFT) as u8);
        std::iter::from_fn(move || {
            let way = (onward != 0).then(|| onward.trailing_zeros() as usize)?;
            onward &= onward - 1;
            let position = position.wrapping_add_signed(self.offsets[way]);
            let (to, entered) = (Place(position).tile(), Direction::from_bits(way as u8));
            let place = self.place(position, way, self.exits.get(to).copied().unwrap_or(0));
            let plain = if !is_straight && entered.is_diagonal() { Cost::DIAGONAL } else { Cost::STRAIGHT };
            let cost = self.tiles.get(to).map_or(plain, |tile| plain * tile.cost());
            Some(Node { place, entered, cost })
        })
    }
}
