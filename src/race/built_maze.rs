//! Builds a maze in stages: generate, loops, repair, terrain, mud, drawing, and last the ends move off walls.

use std::sync::Arc;
use std::time::Duration;

use super::{BuildRecord, RaceCache, RunOptions};
use crate::event::Unwatched;
use crate::generate::{join_ends, lay_mud, lay_terrain, open_loops, random_cells, random_open_tiles, random_tiles};
use crate::grid::{Area, Cost, Grid, Maze, Pos, Tile};
use crate::progress::Progress;
use crate::scenario::{Scenario, Source};
use crate::solve::Distances;

/// A maze that one or more panes race on.
#[derive(Clone, Debug)]
pub struct BuiltMaze {
    pub source: Source,
    pub maze: Arc<Maze>,
    /// Where the scenario puts start and goal. The maze's own ends differ if these lie in a wall.
    pub asked_ends: [Pos; 2],
    /// The generator alone, without recording.
    pub generate_time: Option<Duration>,
    pub record: Option<Arc<BuildRecord>>,
    /// The cost of a cheapest path, if there is a path.
    pub optimum: Option<Cost>,
    pub distances: Option<Arc<Distances>>,
}

/// One of a scenario's mazes, unsolved.
pub fn build_maze(scenario: &Scenario, source: Source) -> Option<Maze> {
    Arc::into_inner(
        BuiltMaze::build(scenario, source, RunOptions::default(), &RaceCache::default(), &Progress::default())?.maze,
    )
}

impl BuiltMaze {
    pub(super) fn build(
        scenario: &Scenario,
        source: Source,
        options: RunOptions,
        cache: &RaceCache,
        progress: &Progress,
    ) -> Option<Self> {
        let given_or = |usual: [Pos; 2]| [0, 1].map(|end| scenario.ends[end].unwrap_or(usual[end]));
        let (seed, size) = (scenario.seed, scenario.size_of(source));
        let (mut record, mut generate_time) = (None, Some(Duration::ZERO));

        let (mut grid, ends) = match source {
            Source::File => {
                let own = scenario.own_maze.as_ref()?;
                let random = scenario.random_ends.then(|| random_open_tiles(&own.grid, seed)).flatten();
                (own.grid.clone(), given_or(random.unwrap_or(own.ends)))
            }
            Source::Generator(generator) => {
                let recipe = scenario.recipe(source);
                let is_timed = !options.build_record || options.generator_times;
                let (timed, time) =
                    super::stopwatch::timed(|| is_timed.then(|| generator.generate(recipe, progress, &Unwatched)));
                generate_time = super::stopwatch::if_measurable(time).filter(|_| is_timed);
                record = options.build_record.then(|| match cache.build(scenario, source) {
                    Some(cached) => cached.clone(),
                    None => Arc::new(BuildRecord::of(generator, recipe, progress)),
                });
                let mut grid = timed.or_else(|| Some(record.as_ref()?.grid.clone()))?;
                progress.check()?;

                let inside = generator.about().initial_grid.inside(size);
                let ends = given_or(match scenario.random_ends {
                    true if generator.is_walled() => random_cells(size, seed),
                    true => random_tiles(size, seed),
                    false => [inside.top_left(), Pos::new(inside.right - 1, inside.bottom - 1)],
                });
                if generator.is_perfect() {
                    open_loops(&mut grid, scenario.loops, seed);
                } else {
                    repair(&mut grid, inside, ends, scenario.allow_blocked);
                }
                (grid, ends)
            }
        };
        progress.check()?;
        lay_terrain(&mut grid, &scenario.terrain, seed);
        lay_mud(&mut grid, scenario.mud, seed);
        scenario.drawing.apply(source, &mut grid);
        let asked_ends = [0, 1].map(|end| scenario.drawing.ends[end].unwrap_or(ends[end]));
        let maze = Arc::new(Maze::new(grid, asked_ends, scenario.moves).with_axes(scenario.axes()));
        Some(Self { source, maze, asked_ends, generate_time, record, optimum: None, distances: None })
    }

    /// A copy that holds just what is wanted, unless some of that is missing.
    pub(super) fn reused(&self, options: RunOptions) -> Option<Self> {
        let lacks_record = options.build_record && self.record.is_none() && self.source != Source::File;
        let lacks_time = options.generator_times && self.generate_time.is_none();
        let record = self.record.clone().filter(|_| options.build_record);
        (!lacks_record && !lacks_time).then(|| Self { record, ..self.clone() })
    }
}

/// Clears the obstacles under the ends and, unless the way may be blocked, between them.
fn repair(grid: &mut Grid, inside: Area, ends: [Pos; 2], allow_blocked: bool) {
    let ends = ends.map(|end| inside.clamp(end));
    ends.into_iter().for_each(|end| grid.put(end, Tile::FLOOR));
    if !allow_blocked {
        join_ends(grid, inside, ends);
    }
}
