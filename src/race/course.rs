//! Builds a maze in stages: generate, loops, repair, mud, drawing, and last the ends move off walls.

use std::time::{Duration, Instant};

use super::{BuildRecord, Wants};
use crate::event::Unwatched;
use crate::generate::{join_ends, lay_mud, open_loops, random_cells, random_open_tiles};
use crate::grid::{Cost, Grid, Maze, Pos, Tile};
use crate::progress::Progress;
use crate::scenario::{OwnMaze, Scenario, Source};
use crate::solve::Distances;

/// A maze that one or more panes race on.
#[derive(Debug)]
pub struct Course {
    pub source: Source,
    pub maze: Maze,
    /// Where the scenario puts start and goal. The maze's own ends differ if these lie in a wall.
    pub asked_ends: [Pos; 2],
    /// The generator alone, without recording.
    pub generate_time: Option<Duration>,
    pub record: Option<BuildRecord>,
    /// The cost of a cheapest path, if there is a path.
    pub optimum: Option<Cost>,
    pub distances: Option<Distances>,
}

/// One of a scenario's mazes, unsolved.
pub fn build_maze(scenario: &Scenario, source: Source) -> Option<Maze> {
    Course::build(scenario, source, Wants::default(), &Progress::default()).map(|course| course.maze)
}

impl Course {
    pub(super) fn build(scenario: &Scenario, source: Source, wants: Wants, progress: &Progress) -> Option<Self> {
        let given_or = |usual: [Pos; 2]| [0, 1].map(|end| scenario.ends[end].unwrap_or(usual[end]));
        let (seed, size) = (scenario.seed, scenario.size);
        let (mut record, mut generate_time) = (None, Some(Duration::ZERO));

        let (mut grid, ends) = match source {
            Source::File => {
                let own = scenario.own_maze.as_ref()?;
                let random = scenario.random_ends.then(|| random_open_tiles(&own.grid, seed)).flatten();
                (own.grid.clone(), given_or(random.unwrap_or(own.ends)))
            }
            Source::Generator(generator) => {
                let unrecorded = || generator.generate(scenario.recipe(), progress, &mut Unwatched);
                let began = Instant::now();
                let timed = (!wants.build_record || wants.generator_times).then(unrecorded);
                generate_time = timed.is_some().then(|| began.elapsed());
                let mut grid = match timed.filter(|_| !wants.build_record) {
                    Some(grid) => grid,
                    None => record.insert(BuildRecord::of(generator, scenario.recipe(), progress)).grid.clone(),
                };
                progress.check()?;

                let ends =
                    given_or(if scenario.random_ends { random_cells(size, seed) } else { OwnMaze::corner_cells(size) });
                if generator.is_perfect() {
                    open_loops(&mut grid, scenario.loops, seed);
                } else {
                    repair(&mut grid, ends, scenario.allow_blocked);
                }
                (grid, ends)
            }
        };
        progress.check()?;
        lay_mud(&mut grid, scenario.mud, seed);
        scenario.drawing.apply(source, &mut grid);
        let asked_ends = [0, 1].map(|end| scenario.drawing.ends[end].unwrap_or(ends[end]));
        let maze = Maze::new(grid, asked_ends, scenario.moves);
        Some(Self { source, maze, asked_ends, generate_time, record, optimum: None, distances: None })
    }
}

/// Clears the obstacles under the ends and, unless the way may be blocked, between them.
fn repair(grid: &mut Grid, ends: [Pos; 2], allow_blocked: bool) {
    let ends = ends.map(|end| grid.size().inner().clamp(end));
    ends.into_iter().for_each(|end| grid.put(end, Tile::Floor));
    if !allow_blocked {
        join_ends(grid, ends);
    }
}
