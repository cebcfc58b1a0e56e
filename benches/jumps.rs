//! Jump point search beside A* octile and `grid_pathfinding`: one run each, in a new process, on maps made here.

#[path = "shared/processes.rs"]
mod processes;

use std::{env, time::Instant};

use grid_pathfinding::PathingGrid;
use grid_util::{grid::ValueGrid, point::Point};
use mazerace::event::Unwatched;
use mazerace::grid::{BitLines, Grid, Maze, Moves, Pos, Size, Tile};
use mazerace::progress::Progress;
use mazerace::solve::Solver;
use processes::{RUNS, in_new_process, median};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A name, a map, and how many times as fast as A* octile it should be.
type Case = (&'static str, fn(&mut Pcg64Mcg) -> Grid, f64);

const CASES: &[Case] =
    &[("Rooms, 512²", rooms, 15.0), ("City blocks, 1024²", city, 14.0), ("10 % obstacles, 512²", noise, 1.0)];
const SIDES: [&str; 4] = ["jps", "astar-octile", "peer", "bit lines"];

/// Rooms of 16 tiles, with a door in four walls of five.
fn rooms(rng: &mut Pcg64Mcg) -> Grid {
    let is_wall = |pos: Pos| pos.x.is_multiple_of(16) || pos.y.is_multiple_of(16);
    let mut grid = Grid::from_fn(Size::new(512, 512), |pos| if is_wall(pos) { Tile::WALL } else { Tile::FLOOR });
    for Pos { x, y } in Size::new(32, 32).area().positions() {
        for (dx, dy) in [(rng.random_range(1..16), 0), (0, rng.random_range(1..16))] {
            grid.put(Pos::new(16 * x + dx, 16 * y + dy), if rng.random_bool(0.8) { Tile::FLOOR } else { Tile::WALL });
        }
    }
    grid
}

/// Open ground with large buildings.
fn city(rng: &mut Pcg64Mcg) -> Grid {
    let mut grid = Grid::filled(Size::new(1024, 1024), Tile::FLOOR);
    for _ in 0..250 {
        let ([x, y], [width, height]) =
            ([(); 2].map(|()| rng.random_range(10..940)), [(); 2].map(|()| rng.random_range(10..70)));
        Size::new(width, height)
            .area()
            .positions()
            .for_each(|pos| grid.put(Pos::new(x + pos.x, y + pos.y), Tile::WALL));
    }
    grid
}

fn noise(rng: &mut Pcg64Mcg) -> Grid {
    Grid::from_fn(Size::new(512, 512), |_| if rng.random_bool(0.1) { Tile::WALL } else { Tile::FLOOR })
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [case, side] = &arguments[..] {
        return run_once(&CASES[case.parse::<usize>().unwrap()], side);
    }
    println!(
        "| Map | jps | A* octile | Ratio | Target | grid_pathfinding | Bit lines |\n|---|---:|---:|---:|---|---:|---:|"
    );
    for (index, (name, _, target)) in CASES.iter().enumerate() {
        let runs: [_; RUNS] = std::array::from_fn(|_| SIDES.map(|side| in_new_process(index, side)));
        // The peer cuts corners, so its path may be shorter.
        assert!(
            runs.iter().all(|[jps, astar, peer, _]| jps[1] == astar[1] && peer[1] <= jps[1] + 0.1),
            "{name}: the costs differ"
        );
        let [jps, astar, peer, lines] = [0, 1, 2, 3].map(|side| median(runs.map(|run| run[side][0])));
        let (ratio, verdict) = (astar / jps, if astar / jps >= *target { "met" } else { "MISSED" });
        println!(
            "| {name} | {jps:.2} ms | {astar:.2} ms | {ratio:.1} | ≥ {target}, {verdict} | {peer:.2} ms | {lines:.2} ms |"
        );
    }
}

/// Prints milliseconds and the path's cost. Each side's tables of the map are made before the clock starts.
fn run_once((_, map, _): &Case, side: &str) {
    let grid = map(&mut Pcg64Mcg::seed_from_u64(1));
    let size = grid.size();
    let maze =
        Maze::new(grid, [Pos::new(size.width / 10, 2), Pos::new(size.width * 11 / 12, size.height - 28)], Moves::Eight);
    let point = |pos: Pos| Point::new(pos.x as i32, pos.y as i32);
    let search: Box<dyn Fn() -> f64> = match side {
        "peer" => {
            let mut peer = PathingGrid::new(size.width as usize, size.height as usize, false);
            size.area().positions().for_each(|pos| peer.set_point(point(pos), maze.grid.at(pos) == Tile::WALL));
            peer.generate_components();
            Box::new(move || {
                let path = peer.get_path_single_goal(point(maze.ends()[0]), point(maze.ends()[1]), false).unwrap();
                path.array_windows().map(|[a, b]| f64::from(a.x - b.x).hypot(f64::from(a.y - b.y))).sum()
            })
        }
        "bit lines" => Box::new(|| std::hint::black_box(BitLines::rows_and_columns(&maze.grid)).len() as f64),
        name => {
            let solver: Solver = name.parse().unwrap();
            Box::new(move || solver.solve(&maze, &Progress::default(), &Unwatched).path().unwrap().cost.as_f64())
        }
    };
    let began = Instant::now();
    let cost = search();
    print!("[{}, {cost}]", 1e3 * began.elapsed().as_secs_f64());
}
