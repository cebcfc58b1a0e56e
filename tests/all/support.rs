//! Helpers and random inputs that the tests share.

use std::path::Path;
use std::sync::Arc;

use mazerace::export::{self, Figure, Kind};
use mazerace::generate::Generator;
use mazerace::grid::{Grid, Maze, Moves, Pos, Size, Tile};
use mazerace::picture::Replay;
use mazerace::progress::Progress;
use mazerace::race::{Race, RunOptions};
use mazerace::scenario::{OwnMaze, Pane, Scenario, Source};
use mazerace::solve::{Outcome, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// `#` or `1` is wall, and `~` is mud.
pub fn grid(rows: &[&str]) -> Grid {
    Grid::from_fn(Size::new(rows[0].len() as u32, rows.len() as u32), |pos| {
        match rows[pos.y as usize].as_bytes()[pos.x as usize] {
            b'#' | b'1' => Tile::WALL,
            b'~' => Tile::MUD,
            _ => Tile::FLOOR,
        }
    })
}

pub fn rows(grid: &Grid) -> Vec<String> {
    let symbol = |tile: Tile| match tile {
        Tile::WALL => '#',
        Tile::FLOOR => '.',
        _ => '~',
    };
    let row = |y| (0..grid.size().width).map(|x| symbol(grid.at(Pos::new(x, y)))).collect();
    (0..grid.size().height).map(row).collect()
}

/// From the top-left tile to the bottom-right one.
pub fn corner_to_corner(grid: Grid, moves: Moves) -> Maze {
    let goal = Pos::new(grid.size().width - 1, grid.size().height - 1);
    Maze::new(grid, [Pos::new(0, 0), goal], moves)
}

pub fn solve(solver: &str, maze: &Maze) -> Outcome {
    solver.parse::<Solver>().unwrap().solve(maze, &Progress::default(), &mazerace::event::Unwatched)
}

pub fn with_panes(scenario: Scenario, panes: &[&str]) -> Scenario {
    let source = scenario.panes[0].source;
    Scenario { panes: panes.iter().map(|pane| Pane::parse(pane, source).unwrap()).collect(), ..scenario }
}

pub fn scenario_of(maze: &Maze, panes: &[&str]) -> Scenario {
    let own = Arc::new(OwnMaze { grid: maze.grid.clone(), ends: maze.ends() });
    with_panes(Scenario { moves: maze.moves, ..Scenario::new(0) }.with_own_maze(own), panes)
}

pub fn race(scenario: &Scenario) -> Race {
    Race::run(scenario, RunOptions { steady_times: false, ..RunOptions::PLAYBACK }, &Progress::default()).unwrap()
}

pub fn replay(scenario: &Scenario) -> Replay {
    Replay::new(race(scenario))
}

pub fn exported(replay: &Replay, kind: Kind, figure: &Figure) -> Vec<u8> {
    let mut bytes = Vec::new();
    export::write_race(&mut bytes, kind, replay, figure, &Progress::default()).unwrap();
    bytes
}

/// Cancels long work as soon as it has done a part. Gives its result, and how far it came.
pub fn cancelled_midway<T: Send>(work: impl FnOnce(&Progress) -> T + Send) -> (T, f32) {
    let progress = Progress::default();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&progress));
        while progress.fraction() == 0.0 && !worker.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        (worker.join().unwrap(), progress.fraction())
    })
}

/// Those that `textbook::search` knows.
pub const GRAPH_SEARCHES: [&str; 7] =
    ["dfs", "bfs", "astar-manhattan", "astar-euclidean", "astar-octile", "dijkstra", "greedy"];

/// One of them, or a formula that overestimates or is inconsistent.
pub fn any_solver() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        [&GRAPH_SEARCHES[..], &["astar=3*(dx+dy)", "astar=dx*abs(y-3)/9", "astar=abs(7*x-5*y)"]].concat(),
    )
}

/// A small field of walls and mud with no wall around it, and its ends anywhere.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    let tile = prop_oneof![7 => Just(Tile::FLOOR), 2 => Just(Tile::WALL), 2 => Just(Tile::MUD)];
    (1..13_u32, 1..13_u32, prop::collection::vec(tile, 144), any::<[bool; 2]>(), any::<[u8; 4]>()).prop_map(
        |(width, height, tiles, [has_terrain, has_diagonals], ends)| {
            let tile_at =
                |pos: Pos| Some(tiles[(pos.y * 12 + pos.x) as usize]).filter(|&tile| has_terrain || tile != Tile::MUD);
            let grid = Grid::from_fn(Size::new(width, height), |pos| tile_at(pos).unwrap_or(Tile::FLOOR));
            let end = |at: usize| Pos::new(u32::from(ends[at]) % width, u32::from(ends[at + 1]) % height);
            Maze::new(grid, [end(0), end(2)], if has_diagonals { Moves::Eight } else { Moves::Four })
        },
    )
}

pub fn any_generator() -> impl Strategy<Value = Generator> {
    prop::sample::select(Generator::ALL)
}

/// A small generated race, with every setting varied.
pub fn any_scenario() -> impl Strategy<Value = Scenario> {
    let panes = prop::collection::vec((any_generator(), any_solver()), 1..=4);
    let percent = || prop_oneof![Just(0.0), (0..=200_u8).prop_map(|halves| f64::from(halves) / 2.0)];
    (panes, 2..9_u32, 2..9_u32, any::<u64>(), [percent(), percent(), percent()], any::<[bool; 3]>()).prop_map(
        |(panes, columns, rows, seed, [loops, density, mud], [has_diagonals, allow_blocked, random_ends])| Scenario {
            panes: panes
                .into_iter()
                .map(|(generator, solver)| Pane::parse(solver, Source::Generator(generator)).unwrap())
                .collect(),
            size: Size::new(2 * columns + 1, 2 * rows + 1),
            moves: if has_diagonals { Moves::Eight } else { Moves::Four },
            loops,
            density,
            mud,
            allow_blocked,
            random_ends,
            ..Scenario::new(seed)
        },
    )
}

/// What the real program did.
pub struct Ran {
    pub is_ok: bool,
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        assert!(self.is_ok, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs it in a folder, with no display. Arguments are split at spaces, except within quotes.
pub fn mazerace(folder: &Path, arguments: &str) -> Ran {
    let parts = arguments.split(if arguments.contains('\'') { '\'' } else { '"' }).enumerate();
    let words =
        parts.flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mazerace"));
    let output =
        command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").args(words).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Ran { is_ok: output.status.success(), status: output.status.code(), out, err }
}
