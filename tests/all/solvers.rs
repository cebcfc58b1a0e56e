use std::{cell::Cell, collections::HashSet};

use mazerace::event::{Observer, SearchEvent};
use mazerace::generate::Generator;
use mazerace::grid::{Cost, Grid, Maze, Moves, Pos, Size, Tile};
use mazerace::progress::Progress;
use mazerace::race::{Race, RunOptions, Standing};
use mazerace::scenario::{Scenario, Source};
use mazerace::solve::{Ending, Solver};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn paths_are_contiguous_avoid_walls_and_are_optimal_where_promised(maze in any_maze(), name in any_solver()) {
        let (outcome, optimum) = (solve(name, &maze), textbook::distance(&maze, maze.ends()[0]));
        let Some(path) = outcome.path() else {
            prop_assert_eq!((outcome.ending, optimum), (Ending::NoPath, None));
            return Ok(());
        };
        prop_assert_eq!(textbook::cost_of(&maze, &path.tiles), Some(path.cost.0));
        let has_terrain = maze.grid.open_tiles().any(|tile| maze.grid.get(tile) == Tile::MUD);
        let is_promised = match name {
            "dijkstra" | "astar-euclidean" | "astar-octile" => true,
            "astar-manhattan" => maze.moves == Moves::Four,
            "bfs" => maze.moves == Moves::Four && !has_terrain,
            _ => false,
        };
        prop_assert_eq!(name.parse::<Solver>().unwrap().is_optimal_on(&maze), is_promised);
        if is_promised {
            prop_assert_eq!(Some(path.cost.0), optimum);
            prop_assert_eq!(outcome.counts.reopened, 0);
        }
        prop_assert_eq!(race(&scenario_of(&maze, &[name])).mazes[0].optimum, optimum.map(Cost));
    }

    /// This is what keeps the bucket queue, the heap and the flat tables honest.
    #[test]
    fn order_and_counts_are_the_textbooks(maze in any_maze(), name in any_solver()) {
        let steps = textbook::search(&name.parse().unwrap(), &maze);
        let (last, race) = (steps.last().unwrap(), race(&scenario_of(&maze, &[name])));
        let (record, counts) = (race.runs[0].record.as_ref().unwrap(), race.runs[0].outcome.counts);
        let order: Vec<Pos> = (1..=record.steps()).map(|step| maze.grid.pos(record.step(step).unwrap().tile())).collect();
        prop_assert_eq!(&order, &last.expanded);
        prop_assert_eq!([counts.steps, counts.generated, counts.reopened], [order.len() as u32, last.g.len() as u32, last.reopened]);
        prop_assert!((0..).zip(&steps).all(|(step, real)| record.memory(step) as usize == real.g.len()));
        if counts.reopened == 0 {
            prop_assert_eq!(order.iter().collect::<HashSet<_>>().len(), order.len());
        }
        if name != "dfs" || race.runs[0].outcome.path().is_some() {
            prop_assert_eq!(counts.peak_frontier as usize, steps.iter().map(|step| step.frontier.len()).max().unwrap());
        }
    }

    #[test]
    fn default_a_star_panes_find_the_optimum_under_every_setting(scenario in any_scenario()) {
        let race = race(&with_panes(scenario, &["astar", "astar-euclidean"]));
        let maze = &race.mazes[0].maze;
        for run in &race.runs {
            prop_assert_eq!(run.outcome.path().map(|path| path.cost.0), textbook::distance(maze, maze.ends()[0]));
        }
    }
}

#[test]
fn a_star_does_not_flood_an_open_field() {
    let maze = corner_to_corner(Grid::filled(Size::new(20, 20), Tile::FLOOR), Moves::Four);
    assert_eq!(solve("astar-manhattan", &maze).counts.steps, 39);
}

#[test]
fn path_length_counts_moves() {
    for name in GRAPH_SEARCHES {
        for (row, length) in [(".", 0), ("..", 1)] {
            let outcome = solve(name, &corner_to_corner(grid(&[row]), Moves::Four));
            assert_eq!((outcome.path().unwrap().length(), outcome.counts.steps), (length, length + 1), "{name}");
        }
    }
}

#[test]
fn diagonals_do_not_slip_between_walls() {
    for solver in Solver::listed() {
        assert_eq!(solve(&solver.name(), &corner_to_corner(grid(&["01", "10"]), Moves::Eight)).ending, Ending::NoPath);
    }
}

#[test]
fn costs_hold_three_decimals_on_the_longest_path() {
    let moves = 4097 * 4097;
    let exact = f64::from(moves) * 5.0 * std::f64::consts::SQRT_2;
    assert!((0.0..1e-4).contains(&((Cost::DIAGONAL * 5 * moves).as_f64() - exact)));
}

#[test]
fn a_second_search_sees_nothing_of_the_first() {
    let race = race(&with_panes(Scenario::showcase(), &["astar", "bfs", "astar"]));
    assert_eq!(race.runs[0].record, race.runs[2].record);
    assert_ne!(race.runs[0].record, race.runs[1].record);
}

#[test]
fn the_seed_fixes_everything_whatever_the_pane_order_or_threads() {
    let scenario = Scenario { mud: 20.0, random_ends: true, ..Scenario::showcase() };
    let mut panes = ["prim:dfs", "random:greedy", "dfs:astar", "prim:dijkstra"];
    let on_threads = |threads, panes: &[&str]| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| race(&with_panes(scenario.clone(), panes)))
    };
    let one = on_threads(1, &panes);
    panes.reverse();
    let other = on_threads(4, &panes);
    for pane in 0..4 {
        assert_eq!(one.maze_of(pane).maze, other.maze_of(3 - pane).maze);
        assert_eq!(one.maze_of(pane).maze.ends(), one.maze_of(0).maze.ends());
        assert_eq!(one.runs[pane].record, other.runs[3 - pane].record);
    }
    assert_eq!(one.mazes.len(), 3, "panes with one generator share one maze");
}

#[test]
fn the_largest_maze_and_a_long_snake_run_on_a_small_stack() {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(256 << 10).build().unwrap();
    let run = |scenario: &Scenario| {
        pool.install(|| Race::run(scenario, RunOptions::default(), &Progress::default()).unwrap())
    };
    for &generator in Generator::ALL {
        let mut largest = with_panes(Scenario { size: Size::new(4097, 4097), ..Scenario::new(1) }, &["dfs"]);
        largest.panes[0].source = Source::Generator(generator);
        largest.size = largest.nearest_size(largest.size);
        assert!(run(&largest).runs[0].outcome.path().unwrap().length() >= 2 * (largest.size.width - 3));
    }
    let is_open = |pos: Pos| pos.y.is_multiple_of(2) || pos.x == if pos.y % 4 == 1 { 500 } else { 0 };
    let snake = corner_to_corner(
        Grid::from_fn(Size::new(501, 501), |pos| if is_open(pos) { Tile::FLOOR } else { Tile::WALL }),
        Moves::Four,
    );
    for name in GRAPH_SEARCHES {
        assert_eq!(run(&scenario_of(&snake, &[name])).runs[0].outcome.path().unwrap().length(), 251 * 500 + 500);
    }
}

#[test]
fn a_search_or_a_race_stops_when_cancelled_midway() {
    struct CancelAt<'a>(&'a Progress, Cell<u32>);
    impl Observer<SearchEvent> for CancelAt<'_> {
        fn on(&self, _: SearchEvent) {
            if self.1.replace(self.1.get().saturating_sub(1)) == 0 {
                self.0.cancel();
            }
        }
    }
    let scenario = Scenario { size: Size::new(1001, 1001), ..Scenario::new(1) };
    let maze = mazerace::race::build_maze(&scenario, Source::DEFAULT).unwrap();
    for solver in Solver::listed() {
        let progress = Progress::default();
        let outcome = solver.solve(&maze, &progress, &CancelAt(&progress, 100.into()));
        assert!(outcome.path().is_none() && (10..1500).contains(&outcome.counts.steps), "{}", solver.name());
    }
    let (race, fraction) = cancelled_midway(|progress| Race::run(&scenario, RunOptions::PLAYBACK, progress));
    assert!(race.is_none() && fraction < 1.0);
}

#[test]
fn an_end_in_a_wall_moves_to_the_nearest_open_tile() {
    let maze = Maze::new(grid(&["####.", "#####", ".####"]), [Pos::new(1, 1), Pos::new(90, 0)], Moves::Four);
    assert_eq!(maze.ends(), [Pos::new(0, 2), Pos::new(4, 0)]);
}

#[test]
fn the_first_screen_shows_four_solvers_that_differ() {
    let race = race(&Scenario::showcase());
    assert_eq!(race.runs.iter().map(|run| run.outcome.counts.steps).collect::<Vec<_>>(), [240, 483, 153, 251]);
    assert_eq!(race.standing(0).to_string(), "32 % longer");
    assert_eq!(race.standing(1), Standing::Shortest);
    assert_eq!([0.04, 0.26].map(|percent| Standing::Longer { percent }.to_string()), ["<0.1 % longer", "0.3 % longer"]);
}

/// The property tests' mazes are too small for a queue to be cleared out or a ring of buckets to come round often.
#[test]
fn order_and_frontier_are_the_textbooks_over_thousands_of_steps() {
    for (moves, source) in [(Moves::Four, Source::DEFAULT), (Moves::Eight, Source::Generator(Generator::Random))] {
        let scenario = Scenario { size: Size::new(71, 71), loops: 20.0, mud: 20.0, moves, ..Scenario::new(5) };
        let maze = mazerace::race::build_maze(&scenario, source).unwrap();
        for solver in GRAPH_SEARCHES.map(|name| name.parse::<Solver>().unwrap()) {
            let record = mazerace::race::SearchRecord::of(&solver, &maze, &Progress::default());
            let steps = textbook::search(&solver, &maze);
            assert!(solver.name() != "bfs" || steps.len() > 2100);
            assert_eq!(record.steps() as usize + 1, steps.len());
            for (step, real) in (0..).zip(&steps) {
                let tile = record.step(step).map(|done| maze.grid.pos(done.tile()));
                assert_eq!(
                    (tile.as_ref(), record.frontier_size(step) as usize),
                    (real.expanded.last(), real.frontier.len())
                );
            }
        }
    }
}

#[test]
fn the_ends_of_every_row_keep_their_place_in_the_largest_grids() {
    for width in [1, 2, 1022, 2047, 4093, 4094, 4095, 4096, 4097] {
        let grid = Grid::filled(Size::new(width, 4097), Tile::WALL);
        let ends = (0..4097).flat_map(|y| [Pos::new(0, y), Pos::new(width - 1, y)]);
        ends.for_each(|pos| assert_eq!(grid.pos(grid.id(pos)), pos));
    }
}
