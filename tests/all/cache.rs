//! A race that reuses parts of an earlier one equals a race run afresh, and reuses all that it can.

use std::sync::Arc;

use mazerace::grid::{Moves, Pos, Tile};
use mazerace::progress::Progress;
use mazerace::race::{Race, RaceCache, RunOptions};
use mazerace::scenario::{OwnMaze, Scenario, Source};
use proptest::prelude::*;

use crate::support::*;

fn after(earlier: &Race, scenario: &Scenario, options: RunOptions) -> Race {
    let progress = Progress::default();
    let race = Race::run_with(scenario, options, &RaceCache::of(earlier).suiting(scenario), &progress).unwrap();
    assert_eq!(progress.fraction(), 1.0, "the parts done are the parts announced");
    race
}

/// Changes one thing, mostly to what it is in `other`.
fn change(scenario: &mut Scenario, what: u8, other: &Scenario, pos: Pos) {
    match what {
        0 => scenario.size = other.size,
        1 => scenario.seed = other.seed,
        2 => scenario.loops = other.loops,
        3 => scenario.density = other.density,
        4 => scenario.mud = other.mud,
        5 => scenario.moves = if scenario.moves == Moves::Four { Moves::Eight } else { Moves::Four },
        6 => scenario.allow_blocked ^= true,
        7 => scenario.random_ends ^= true,
        8 => scenario.ends[0] = Some(pos),
        9 => scenario.drawing.ends[1] = Some(pos),
        10 => scenario.drawing.paint(scenario.panes[0].source, pos, Tile::WALL),
        11 => scenario.panes[0].solver = other.panes[0].solver.clone(),
        12 => scenario.panes[0].source = other.panes[0].source,
        13 => scenario.panes.rotate_left(1),
        14 => scenario.panes = other.panes.clone(),
        _ => {
            let grid = race(other).mazes[0].maze.grid.clone();
            scenario.own_maze = Some(Arc::new(OwnMaze::new(grid, [None; 2]).unwrap()));
            scenario.panes[0].source = Source::File;
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn after_any_changes_it_equals_a_fresh_race(
        mut scenario in any_scenario(),
        changes in prop::collection::vec((0..16_u8, any_scenario(), 1..4_u32, 1..4_u32, any::<[bool; 4]>()), 1..6),
    ) {
        let mut earlier = race(&scenario);
        for (what, other, x, y, [search_record, build_record, verdicts, distances]) in changes {
            change(&mut scenario, what, &other, Pos::new(x, y));
            let options = RunOptions { search_record, build_record, verdicts, distances, ..RunOptions::default() };
            let (reused, fresh) = (after(&earlier, &scenario, options), Race::run(&scenario, options, &Progress::default()).unwrap());
            for (a, b) in reused.runs.iter().zip(&fresh.runs) {
                prop_assert_eq!((a.pane, a.maze_index, &a.outcome, &a.record, a.verdict), (b.pane, b.maze_index, &b.outcome, &b.record, b.verdict));
                let [a, b] = [&reused, &fresh].map(|race| {
                    let built = race.maze_of(a.pane);
                    let generation = built.record.as_ref().map(|record| (record.steps(), &record.grid));
                    let distance = built.distances.as_ref().map(|distances| distances.from(built.maze.start));
                    (&built.maze, built.asked_ends, built.optimum, generation, distance)
                });
                prop_assert_eq!(a, b);
            }
            earlier = reused;
        }
    }
}

#[test]
fn a_change_works_out_again_only_what_it_changes() {
    let scenario = with_panes(Scenario::showcase(), &["prim:bfs", "prim:dfs", "kruskal:bfs"]);
    let first = race(&scenario);
    // For each pane, whether it still has the same generation, maze and search.
    let kept = |change: fn(&mut Scenario)| {
        let mut scenario = scenario.clone();
        change(&mut scenario);
        let next = after(&first, &scenario, RunOptions::PLAYBACK);
        [0, 1, 2].map(|pane| {
            let [a, b] = [&first, &next].map(|race| (race.maze_of(pane).clone(), race.runs[pane].record.clone()));
            let same_generation = Arc::ptr_eq(&a.0.record.unwrap(), &b.0.record.unwrap());
            [same_generation, Arc::ptr_eq(&a.0.maze, &b.0.maze), Arc::ptr_eq(&a.1.unwrap(), &b.1.unwrap())]
        })
    };
    let (all, generation) = ([true; 3], [true, false, false]);
    assert_eq!(kept(|scenario| scenario.title = "Week 3".into()), [all; 3]);
    assert_eq!(kept(|scenario| scenario.panes[1].solver = "greedy".parse().unwrap()), [all, [true, true, false], all]);
    assert_eq!(
        kept(|scenario| scenario.drawing.paint(Source::DEFAULT, Pos::new(3, 3), Tile::MUD)),
        [all, all, generation]
    );
    assert_eq!(kept(|scenario| scenario.loops = 50.0), [generation; 3]);
    assert_eq!(kept(|scenario| scenario.seed += 1), [[false; 3]; 3]);
}
