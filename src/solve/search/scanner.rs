//! Finds jump points. Straight runs go through the maze's bit lines, a word at a time.

use super::{Config, Search, node::Node};
use crate::event::SearchEvent;
use crate::grid::{Direction, Moves, Pos, TileId};

pub struct Scanner<'a, C: Config> {
    pub(super) search: &'a Search<'a, C>,
}

impl<C: Config> Scanner<'_, C> {
    /// The directions in which a shortest path may go on from a jump point, in the rules' order.
    #[inline(always)]
    pub fn natural_and_forced(&self, node: Node) -> impl Iterator<Item = Direction> {
        let (maze, ahead, exits) = (self.search.maze, node.entered, self.search.maze.exits());
        let either_side = |eighths: i8| ahead.turned(-eighths).mask() | ahead.turned(eighths).mask();
        let ways = if node.tile() == maze.start {
            u8::MAX
        } else if self.fans_out(ahead) {
            ahead.mask() | either_side(if ahead.is_diagonal() { 1 } else { 2 })
        } else {
            // A side that is open here, and was a wall one tile back, forces a turn and the diagonal before it.
            let sides = either_side(2) & exits[node.tile()] & !exits[maze.neighbour(node.tile(), ahead.opposite())];
            ahead.mask() | sides | (sides.rotate_left(1) | sides.rotate_right(1)) & either_side(1)
        };
        self.search.moves.in_order(ways & exits[node.tile()])
    }

    /// Whether a run in this direction looks to its sides from each tile.
    #[inline(always)]
    fn fans_out(&self, direction: Direction) -> bool {
        direction.is_diagonal() || self.search.maze.moves == Moves::Four && direction.delta().0 == 0
    }

    /// The next jump point in a direction, if the run does not end at a wall. The goal is always one.
    #[inline(always)]
    pub fn jump(&self, from: Node, direction: Direction) -> Option<Node> {
        use Direction as D;
        let (tile, pos) = (from.tile(), from.pos());
        // Each arm is compiled for its own constant directions.
        let length = match direction.bits() {
            0 | 4 if self.fans_out(direction) => self.fan(tile, pos, direction, [D::RIGHT, D::LEFT]),
            0 => self.run(tile, pos, D::UP),
            1 => self.fan(tile, pos, direction, [D::RIGHT, D::UP]),
            2 => self.run(tile, pos, D::RIGHT),
            3 => self.fan(tile, pos, direction, [D::RIGHT, D::DOWN]),
            4 => self.run(tile, pos, D::DOWN),
            5 => self.fan(tile, pos, direction, [D::LEFT, D::DOWN]),
            6 => self.run(tile, pos, D::LEFT),
            _ => self.fan(tile, pos, direction, [D::LEFT, D::UP]),
        }?;
        Some(self.search.moves.jump(from, direction, length))
    }

    /// The moves to the first tile from which a run to one of the sides finds a jump point.
    #[inline(always)]
    fn fan(&self, mut tile: TileId, mut pos: Pos, direction: Direction, sides: [Direction; 2]) -> Option<u32> {
        let (maze, (dx, dy), mut length) = (self.search.maze, direction.delta(), 0);
        while maze.exits()[tile] & direction.mask() != 0 {
            self.search.report(SearchEvent::Scan { from: tile, direction, length: 1 });
            (tile, length) = (maze.neighbour(tile, direction), length + 1);
            pos = Pos::new(pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy));
            if tile == self.search.goal
                || self.run(tile, pos, sides[0]).is_some()
                || self.run(tile, pos, sides[1]).is_some()
            {
                return Some(length);
            }
        }
        None
    }

    /// The moves in a straight line to the goal or to a forced turn.
    #[inline(always)]
    fn run(&self, from: TileId, pos: Pos, direction: Direction) -> Option<u32> {
        let ((dx, dy), goal) = (direction.delta(), self.search.goal_pos);
        let (is_upright, is_forward) = (dx == 0, dx + dy > 0);
        let split = |pos: Pos| if is_upright { (pos.x, pos.y) } else { (pos.y, pos.x) };
        let ((line, along), (goal_line, goal_along)) = (split(pos), split(goal));
        let (mut length, mut is_open) =
            self.search.maze.lines()[usize::from(is_upright)].next_stop(line, along, is_forward);
        if line == goal_line && (goal_along > along) == is_forward && goal_along.abs_diff(along) <= length {
            (length, is_open) = (goal_along.abs_diff(along), true);
        }
        self.search.report(SearchEvent::Scan { from, direction, length: length - u32::from(!is_open) });
        is_open.then_some(length)
    }
}
