use mazerace::event::BuildAction;
use mazerace::generate::{Family, Generator};
use mazerace::grid::{Grid, Maze, Pos, Size, Tile};
use mazerace::race::{BuildRecord, Built, build_maze};
use mazerace::scenario::{Scenario, Source};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

fn maze(generator: Generator, scenario: &Scenario) -> Maze {
    build_maze(scenario, Source::Generator(generator)).unwrap()
}

fn sized(width: u32, height: u32, seed: u64) -> Scenario {
    Scenario { size: Size::new(width, height), ..Scenario::new(seed) }
}

fn count(grid: &Grid, tile: Tile) -> usize {
    grid.size().inner().positions().filter(|&pos| grid.at(pos) == tile).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn perfect_mazes_are_spanning_trees(generator in any_generator(), width in 5..40_u32, height in 5..40_u32, seed: u64) {
        prop_assume!(generator.is_perfect());
        let maze = maze(generator, &sized(width, height, seed));
        let cells = maze.grid.size().cells().tiles();
        prop_assert!(maze.grid.is_lattice());
        // Connected, with one passage fewer than cells.
        prop_assert_eq!(maze.grid.open_tiles().count(), 2 * cells - 1);
        prop_assert_eq!(textbook::reachable(&maze).len(), 2 * cells - 1);
    }

    #[test]
    fn loops_and_mud_are_exact_shares_that_move_no_other_wall(seed: u64, loops in 0..=100_u8, mud in 0..=100_u8) {
        let [loops, mud] = [loops, mud].map(f64::from);
        let plain = maze(Generator::Prim, &sized(21, 15, seed)).grid;
        let looped = maze(Generator::Prim, &Scenario { loops, ..sized(21, 15, seed) }).grid;
        let muddy = maze(Generator::Prim, &Scenario { loops, mud, ..sized(21, 15, seed) }).grid;
        // 10×7 cells have 123 walls between them, of which a tree opens 69.
        prop_assert_eq!(count(&plain, Tile::WALL) - count(&looped, Tile::WALL), (54.0 * loops / 100.0).round() as usize);
        prop_assert!(looped.is_lattice() && plain.open_tiles().all(|tile| looped.is_open(tile)));
        prop_assert!(muddy.open_tiles().eq(looped.open_tiles()));
        prop_assert_eq!(count(&muddy, Tile::MUD), (count(&looped, Tile::FLOOR) as f64 * mud / 100.0).round() as usize);
    }

    #[test]
    fn repair_opens_the_fewest_walls(seed: u64, density in 0..=100_u8, random_ends: bool) {
        let scenario = Scenario { density: density.into(), random_ends, ..sized(15, 11, seed) };
        let blocked = maze(Generator::Random, &Scenario { allow_blocked: true, ..scenario.clone() });
        let repaired = maze(Generator::Random, &scenario);
        let steps = |pos: &Pos| {
            let near = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| pos.offset(dx, dy).unwrap());
            near.into_iter().filter(|&to| scenario.size.inner().contains(to)).map(|to| (to, usize::from(blocked.grid.at(to) == Tile::WALL)))
        };
        let fewest = pathfinding::prelude::dijkstra(&blocked.ends()[0], steps, |&pos| pos == blocked.ends()[1]).unwrap().1;
        prop_assert_eq!(count(&blocked.grid, Tile::WALL) - count(&repaired.grid, Tile::WALL), fewest);
        prop_assert!(textbook::distance(&repaired, repaired.ends()[0]).is_some());
        prop_assert!(count(&blocked.grid, Tile::WALL).abs_diff(117 * usize::from(density) / 100) <= 2);
        prop_assert_ne!(repaired.start, repaired.goal);
    }

    #[test]
    fn dragging_an_end_or_drawing_never_recarves(mut scenario in any_scenario(), x in 0..5_u32, y in 0..5_u32) {
        let source = scenario.panes[0].source;
        let mut expected = build_maze(&scenario, source).unwrap().grid;
        scenario.drawing.ends[1] = Some(Pos::new(y, x));
        scenario.drawing.paint(source, Pos::new(x, y), Tile::WALL);
        expected.put(Pos::new(x, y), Tile::WALL);
        prop_assert_eq!(build_maze(&scenario, source).unwrap().grid, expected);
    }
}

#[test]
fn every_small_size_gives_a_closed_maze_of_the_size_reported() {
    for &generator in Generator::ALL.iter().filter(|generator| generator.is_walled()) {
        for (width, height) in (5..=15).flat_map(|width| (5..=15).map(move |height| (width, height))) {
            let maze = maze(generator, &sized(width, height, 9));
            let size = Size::new(width | 1, height | 1);
            assert_eq!(maze.grid.size(), size);
            assert!(size.area().positions().all(|pos| size.inner().contains(pos) || maze.grid.at(pos) == Tile::WALL));
            assert_eq!(maze.ends(), [Pos::new(1, 1), Pos::new(size.width - 2, size.height - 2)]);
        }
    }
}

#[test]
fn dead_end_shares_match_the_known_ones() {
    let known = [
        (Generator::Dfs, 9.0..11.0),
        (Generator::Kruskal, 29.0..31.5),
        (Generator::Prim, 31.0..33.5),
        (Generator::Division, 22.0..29.0),
        (Generator::Wilson, 28.3..30.3),
        (Generator::AldousBroder, 28.3..30.3),
        (Generator::Eller, 27.0..29.5),
        (Generator::HuntAndKill, 9.0..11.0),
        (Generator::Sidewinder, 26.5..28.5),
        (Generator::BinaryTree, 24.3..25.7),
    ];
    for (generator, range) in known {
        let maze = maze(generator, &sized(201, 201, 1));
        let dead_ends = maze
            .grid
            .size()
            .area()
            .positions()
            .filter(|&pos| maze.grid.at(pos) == Tile::FLOOR && textbook::neighbours(&maze, pos).len() == 1);
        let percent = dead_ends.count() as f64 / 100.0;
        assert!(range.contains(&percent), "{generator:?} has {percent} % dead ends");
    }
}

/// 3×3 cells have 192 spanning trees. With 191 degrees of freedom, chance passes 257 once in a thousand times.
#[test]
fn the_uniform_generators_and_no_others_pass_a_chi_square_test() {
    for &generator in Generator::ALL.iter().filter(|generator| generator.is_perfect()) {
        let mut counts = std::collections::HashMap::<_, f64>::new();
        (0..38_400).for_each(|seed| *counts.entry(rows(&maze(generator, &sized(7, 7, seed)).grid)).or_default() += 1.0);
        let chi_square: f64 =
            counts.values().chain([&0.0; 192]).take(192).map(|count| (count - 200.0).powi(2) / 200.0).sum();
        let is_uniform = generator.about().family == Family::Uniform;
        assert_eq!(chi_square < 257.0, is_uniform, "{generator:?}: {chi_square}");
    }
}

#[test]
fn a_field_has_any_size_no_outer_wall_and_its_ends_in_the_corners() {
    for (width, height) in [(2, 2), (2, 9), (10, 10), (11, 4)] {
        let empty = maze(Generator::Field, &Scenario { density: 0.0, ..sized(width, height, 1) });
        assert_eq!(empty.grid, Grid::filled(Size::new(width, height), Tile::FLOOR));
        let full = maze(Generator::Field, &Scenario { density: 100.0, ..sized(width, height, 1) });
        assert_eq!(full.ends(), [Pos::new(0, 0), Pos::new(width - 1, height - 1)]);
        assert_eq!(full.grid.open_tiles().count() as u32, width + height - 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let mixed =
        mazerace(folder.path(), "run --size 10 --pane field:bfs --pane prim:bfs --format json --out a.toml").json();
    let reopened = mazerace(folder.path(), "run a.toml --format json").json();
    assert_eq!([&mixed, &reopened].map(|json| [0, 1].map(|pane| json["panes"][pane]["width"].clone())), [[10, 11]; 2]);
    assert!(mazerace(folder.path(), "run --size 1027 --pane aldous-broder:bfs").err.contains("5 to 1,025 tiles"));
}

#[test]
fn wilsons_walk_has_no_loop_and_becomes_the_maze() {
    let scenario = sized(401, 401, 3);
    let record = BuildRecord::of(Generator::Wilson, scenario.recipe(Source::DEFAULT), &Default::default());
    assert!(record.steps() > 1 << 17, "it passes a keyframe");
    let carvings = (1..=record.steps()).filter(|&step| record.action(step).unwrap().0 == BuildAction::Carve);
    for step in carvings.clone().take(20).chain(carvings.step_by(500)) {
        let settled = record
            .grid
            .open_tiles()
            .filter(|&tile| record.settled_at(tile) == Some(step))
            .map(|tile| record.grid.pos(tile));
        let mut walk = record.held_cells(step - 1).unwrap();
        walk.sort();
        assert_eq!(walk, settled.filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1).collect::<Vec<_>>());
    }
}

#[test]
fn cells_share_a_set_just_when_they_are_joined_and_neighbouring_sets_differ_in_shade() {
    for generator in [Generator::Kruskal, Generator::Eller] {
        let record = BuildRecord::of(generator, sized(15, 11, 3).recipe(Source::DEFAULT), &Default::default());
        let forest = record.forest.as_ref().unwrap();
        for step in 0..=record.steps() {
            let is_open = |pos: &Pos| record.state(record.grid.id(*pos), *pos, step) != Built::Wall;
            let near = |pos: &Pos| {
                [(0, 1), (1, 0), (0, -1), (-1, 0)]
                    .map(|(dx, dy)| pos.offset(dx, dy).unwrap())
                    .into_iter()
                    .filter(is_open)
            };
            let roots = forest.roots((0..35).collect(), step);
            for (a, b) in (0..35).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let is_joined =
                    pathfinding::prelude::bfs(&record.cell(a), near, |&pos| pos == record.cell(b)).is_some();
                let [first, second] = [a, b].map(|cell| roots[cell as usize]);
                assert_eq!(first == second, is_joined);
                let (are_neighbours, shade) = (a - b == 7 || a - b == 1 && a % 7 > 0, forest.shade(first, step));
                assert!(is_joined || !are_neighbours || shade.is_none() || shade != forest.shade(second, step));
            }
        }
    }
}

#[test]
fn obstacle_fields_are_blocked_only_when_allowed() {
    let blocked = |allow_blocked| {
        let mazes = (0..100).map(|seed| maze(Generator::Random, &Scenario { allow_blocked, ..sized(41, 41, seed) }));
        mazes.filter(|maze| solve("bfs", maze).path().is_none()).count()
    };
    assert_eq!(blocked(false), 0);
    assert!((30..70).contains(&blocked(true)));
}

/// Seeds get printed in handouts. A failure here means that a release would break them.
#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    for &generator in Generator::ALL {
        let plain = maze(generator, &sized(21, 9, 7));
        let staged = maze(
            generator,
            &Scenario { loops: 20.0, mud: 25.0, density: 45.0, random_ends: true, ..sized(21, 9, u64::MAX) },
        );
        let [start, goal] = staged.ends().map(|end| mazerace::grid::Axes::XY.of(end, staged.grid.size()));
        let mut text = format!("{}, then from {start} to {goal}\n", generator.about().name);
        text.extend(
            rows(&plain.grid).into_iter().zip(rows(&staged.grid)).map(|(left, right)| format!("{left}  {right}\n")),
        );
        let pinned = format!("{}/tests/fixtures/seeds/{}.txt", env!("CARGO_MANIFEST_DIR"), generator.about().name);
        assert!(std::fs::read_to_string(&pinned).is_ok_and(|pinned| pinned == text), "{pinned} is not:\n{text}");
    }
}
