//! The stages after a generator: loops, repair, mud and random ends.

use std::collections::VecDeque;

use super::rng::{SeededRng, Stage};
use super::{lattice::inner_walls, share_of};
use crate::grid::{Area, Grid, Pos, Size, Tile};

/// Opens a share of the walls left between cells. A larger share opens the same ones and more.
pub fn open_loops(grid: &mut Grid, percent: f64, seed: u64) {
    if percent == 0.0 {
        return;
    }
    let mut rng = SeededRng::new(seed, Stage::Loops);
    let mut walls = inner_walls(grid);
    let count = share_of(walls.len(), percent);
    for wall in std::iter::from_fn(|| rng.take(&mut walls)).take(count) {
        grid.set(wall.0 as usize, Tile::FLOOR);
    }
}

/// Opens the fewest walls of an area that join two of its open tiles.
///
/// This is a breadth-first search in which floor is free: floor goes to the front of the queue, walls to the back.
pub fn join_ends(grid: &mut Grid, area: Area, ends: [Pos; 2]) {
    const UNSEEN: u8 = 0;
    const BARRED: u8 = 5;
    let [start, goal] = ends.map(|end| grid.id(end));
    let down = grid.stride() as isize;
    // The way into a tile is stored as its place in this list.
    let offsets = [0, -down, 1, down, -1];
    let mut came_by = vec![BARRED; grid.slots()];
    for y in area.top..area.bottom {
        came_by[grid.id(Pos::new(area.left, y))..][..area.width() as usize].fill(UNSEEN);
    }
    came_by[start] = BARRED;

    let mut queue = VecDeque::from([start as u32]);
    while came_by[goal] == UNSEEN
        && let Some(tile) = queue.pop_front()
    {
        for (way, &offset) in offsets.iter().enumerate().skip(1) {
            let next = (tile as usize).wrapping_add_signed(offset);
            if came_by[next] == UNSEEN {
                came_by[next] = way as u8;
                if grid.is_open(next) { queue.push_front(next as u32) } else { queue.push_back(next as u32) }
            }
        }
    }
    let mut tile = goal;
    while tile != start {
        grid.set(tile, Tile::FLOOR);
        tile = tile.wrapping_add_signed(-offsets[usize::from(came_by[tile])]);
    }
}

/// Covers the floor with patches of these tiles, about equally many of each.
///
/// Every square of a coarse grid has a centre somewhere in it, and a tile belongs to the nearest centre.
pub fn lay_terrain(grid: &mut Grid, tiles: &[Tile], seed: u64) {
    const PATCHES_ACROSS: u32 = 8;
    const LEAST_PATCH: u32 = 3;
    if tiles.is_empty() {
        return;
    }
    let (mut rng, size) = (SeededRng::new(seed, Stage::Terrain), grid.size());
    let side = (size.width.min(size.height) / PATCHES_ACROSS).max(LEAST_PATCH);
    let squares = Size::new(size.width.div_ceil(side), size.height.div_ceil(side));
    let mut kinds: Vec<Tile> = tiles.iter().copied().cycle().take(squares.tiles().max(tiles.len())).collect();
    rng.shuffle(&mut kinds);
    let mut within = |square: u32| square * side + rng.below(side as usize) as u32;
    let centres: Vec<Pos> =
        squares.area().positions().map(|square| Pos::new(within(square.x), within(square.y))).collect();

    for square in squares.area().positions() {
        let around = Area::tile(square)
            .grown(1, squares.area())
            .positions()
            .map(|near| (near.y * squares.width + near.x) as usize);
        let around: Vec<(Pos, Tile)> = around.map(|index| (centres[index], kinds[index])).collect();
        let corner = Pos::new(square.x * side, square.y * side);
        for pos in Area::spanning(corner, Pos::new(corner.x + side - 1, corner.y + side - 1)).positions() {
            if grid.at(pos) == Tile::FLOOR {
                let distance =
                    |(centre, _): &&(Pos, Tile)| centre.x.abs_diff(pos.x).pow(2) + centre.y.abs_diff(pos.y).pow(2);
                grid.put(pos, around.iter().min_by_key(distance).map_or(Tile::FLOOR, |&(_, tile)| tile));
            }
        }
    }
}

/// Turns a share of the floor into mud, in round patches that grow with the maze.
pub fn lay_mud(grid: &mut Grid, percent: f64, seed: u64) {
    if percent == 0.0 {
        return;
    }
    let mut rng = SeededRng::new(seed, Stage::Mud);
    let is_floor = |&tile: &usize| grid.get(tile) == Tile::FLOOR;
    let mut centres: Vec<u32> = grid.open_tiles().filter(is_floor).map(|tile| tile as u32).collect();
    let mut to_lay = share_of(centres.len(), percent);
    let least_radius = (grid.size().width.min(grid.size().height) / 16).max(2);

    while to_lay > 0
        && let Some(centre) = rng.take(&mut centres)
    {
        if grid.get(centre as usize) == Tile::MUD {
            continue;
        }
        let Pos { x, y } = grid.pos(centre as usize);
        let radius = least_radius + rng.below(least_radius as usize + 1) as u32;
        let distance = |pos: &Pos| pos.x.abs_diff(x).pow(2) + pos.y.abs_diff(y).pow(2);
        let square = Area::tile(Pos::new(x, y)).grown(radius, grid.size().area()).positions();
        let mut patch: Vec<Pos> =
            square.filter(|pos| distance(pos) <= radius * (radius + 1) && grid.at(*pos) == Tile::FLOOR).collect();
        if patch.len() > to_lay {
            // The last patch is smaller, but still round.
            patch.sort_by_key(distance);
            patch.truncate(to_lay);
        }
        to_lay -= patch.len();
        patch.into_iter().for_each(|pos| grid.put(pos, Tile::MUD));
    }
}

/// Two different cells.
pub fn random_cells(size: Size, seed: u64) -> [Pos; 2] {
    random_tiles(size.cells(), seed).map(|cell| Pos::new(2 * cell.x + 1, 2 * cell.y + 1))
}

/// Two different tiles.
pub fn random_tiles(size: Size, seed: u64) -> [Pos; 2] {
    two_below(size.tiles(), seed).map(|tile| Pos::new(tile as u32 % size.width, tile as u32 / size.width))
}

/// Two open tiles, different if there are two.
pub fn random_open_tiles(grid: &Grid, seed: u64) -> Option<[Pos; 2]> {
    let [start, goal] = two_below(grid.open_tiles().count(), seed).map(|nth| grid.open_tiles().nth(nth));
    Some([start?, goal?].map(|tile| grid.pos(tile)))
}

fn two_below(count: usize, seed: u64) -> [usize; 2] {
    let mut rng = SeededRng::new(seed, Stage::Ends);
    let first = rng.below(count);
    [first, (first + 1 + rng.below(count.saturating_sub(1))) % count.max(1)]
}
