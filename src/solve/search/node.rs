//! A tile as a search sees it, and the moves from one to the next.

use super::{open_list::OpenList, tables::Word};
use crate::grid::{Cost, Direction, Maze, Pos, Tile, TileId};
use crate::solve::Order;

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
    /// The directions in the order they are tried. A *way* is a place in this list, and a bit of a place's ways onward.
    order: [Direction; 8],
    /// For each byte of exits, the same as ways.
    ways: [u8; 256],
    /// What a move along each way adds to a place.
    offsets: [i64; 8],
    /// For each direction, all exits but the one straight back.
    forward: [u8; 8],
}

impl<'a> MoveTable<'a> {
    pub fn new(maze: &'a Maze, Order(order): Order) -> Self {
        let offsets = order.map(|direction| {
            let (dx, dy) = direction.delta();
            maze.offset(direction) as i64 + (i64::from(dx) << Place::X_SHIFT) + (i64::from(dy) << Place::Y_SHIFT)
        });
        let mut ways = [0; 256];
        for (bit, direction) in Direction::ALL.into_iter().enumerate() {
            let way = order.iter().position(|&tried| tried == direction).unwrap_or(0);
            let (without, with) = ways.split_at_mut(1 << bit);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | 1 << way);
        }
        let tiles = if maze.has_terrain() { maze.grid.tiles() } else { &[] };
        let forward = Direction::ALL.map(|direction| !(1 << direction.opposite().bits()));
        Self { maze, exits: maze.exits(), tiles, order, ways, offsets, forward }
    }

    /// A place without the ways onward up to this one.
    pub fn after_trying(&self, place: Place, direction: Direction) -> Place {
        let way = self.ways[1 << direction.bits()];
        Place(place.0 & !(u64::from(way | (way - 1)) << Place::ONWARD_SHIFT))
    }

    /// The directions in a byte of exits.
    #[inline(always)]
    pub fn in_order(&self, exits: u8) -> impl Iterator<Item = Direction> {
        let mut ways = self.ways[usize::from(exits)];
        std::iter::from_fn(move || {
            let way = (ways != 0).then(|| ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(self.order[way])
        })
    }

    /// The node so many moves on, at the cost of floor.
    #[inline(always)]
    pub fn jump(&self, from: Node, entered: Direction, length: u32) -> Node {
        let offset = self.offsets[self.ways[usize::from(entered.mask())].trailing_zeros() as usize % 8];
        let place = Place(from.place.0.wrapping_add_signed(offset * i64::from(length)));
        Node { place, entered, cost: Cost::of_move(entered) * length }
    }

    pub fn root(&self, tile: TileId) -> Node {
        let Pos { x, y } = self.maze.grid.pos(tile);
        let position = tile as u64 | u64::from(x) << Place::X_SHIFT | u64::from(y) << Place::Y_SHIFT;
        Place(position | u64::from(self.ways[usize::from(self.exits[tile])]) << Place::ONWARD_SHIFT).node()
    }

    #[inline(always)]
    pub fn neighbours<L: OpenList>(&self, Node { place: Place(word), .. }: Node) -> impl Iterator<Item = Node> {
        let (position, mut onward) = (word % (1 << Place::ONWARD_SHIFT), (word >> Place::ONWARD_SHIFT) as u8);
        std::iter::from_fn(move || {
            let way = (onward != 0).then(|| onward.trailing_zeros() as usize)?;
            onward &= onward - 1;
            let position = position.wrapping_add_signed(self.offsets[way]);
            let entered = if L::IS_FOR_DEFAULT_RULES { Direction::from_bits(way as u8) } else { self.order[way] };
            let to = Place(position).tile();
            let exits = self.exits.get(to).copied().unwrap_or(0) & self.forward[usize::from(entered.bits() & 7)];
            let ways = if L::IS_FOR_DEFAULT_RULES { exits } else { self.ways[usize::from(exits)] };
            let place = Place(position | u64::from(ways) << Place::ONWARD_SHIFT);
            let plain = if !L::Word::IS_WHOLE && entered.is_diagonal() { Cost::DIAGONAL } else { Cost::STRAIGHT };
            Some(Node { place, entered, cost: self.tiles.get(to).map_or(plain, |tile| plain * tile.cost()) })
        })
    }
}
