//! The searches that remember only their path, against recursive ones.

use std::collections::HashSet;

use mazerace::event::Side;
use mazerace::grid::{Grid, Maze, Moves, Pos, Size, Tile};
use mazerace::progress::Progress;
use mazerace::race::Searched;
use mazerace::scenario::Time;
use mazerace::solve::{Ending, Heuristic};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

/// Adds the stack after each step. `None` once the goal is found, else whether the limit cut it off.
fn limited(maze: &Maze, path: &mut Vec<Pos>, limit: usize, steps: &mut Vec<Vec<Pos>>) -> Option<bool> {
    let here = path[path.len() - 1];
    steps.push(path.clone());
    if here == maze.ends()[1] {
        return None;
    } else if path.len() > limit {
        return Some(true);
    }
    let mut was_cut_off = false;
    for (next, _) in textbook::neighbours(maze, here) {
        if !path.contains(&next) {
            path.push(next);
            was_cut_off |= limited(maze, path, limit, steps)?;
            path.pop();
        }
    }
    Some(was_cut_off)
}

/// Counts the steps. `None` once the goal is found, else the least f over the bound.
fn bounded(maze: &Maze, path: &mut Vec<Pos>, g: u64, bound: u64, steps: &mut u32) -> Option<u64> {
    let (here, goal) = (path[path.len() - 1], maze.ends()[1]);
    let f = g + Heuristic::fitting(maze.moves).estimate(here, goal).0;
    if f > bound {
        return Some(f);
    }
    *steps += 1;
    let mut least = (here != goal).then_some(u64::MAX)?;
    for (next, cost) in textbook::neighbours(maze, here) {
        if !path.contains(&next) {
            path.push(next);
            least = least.min(bounded(maze, path, g + cost, bound, steps)?);
            path.pop();
        }
    }
    Some(least)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn ida_star_is_optimal_in_the_recursive_ones_steps(maze in tiny_maze()) {
        let (mut steps, mut bound) = (0, Some(0));
        while let Some(within) = bound.filter(|&bound| bound < u64::MAX) {
            bound = bounded(&maze, &mut vec![maze.ends()[0]], 0, within, &mut steps);
        }
        let outcome = solve("idastar", &maze);
        prop_assert_eq!((outcome.counts.steps, outcome.path().map(|path| path.cost.0)), (steps, textbook::distance(&maze, maze.ends()[0])));
    }

    #[test]
    fn a_depth_limit_tells_cut_off_from_no_path(maze in tiny_maze(), limit in 0..8_usize) {
        let mut steps = Vec::new();
        let was_cut_off = limited(&maze, &mut vec![maze.ends()[0]], limit, &mut steps);
        let outcome = solve(&format!("dls={limit}"), &maze);
        prop_assert_eq!(outcome.path().is_none().then_some(outcome.ending != Ending::NoPath), was_cut_off);
        prop_assert_eq!([outcome.counts.steps, outcome.counts.memory].map(|count| count as usize), [steps.len(), steps.iter().map(Vec::len).max().unwrap()]);
    }
}

/// Small enough for all its paths to be walked.
fn tiny_maze() -> impl Strategy<Value = Maze> {
    any_maze().prop_map(|maze| {
        let size = Size::new(maze.grid.size().width.min(4), maze.grid.size().height.min(3));
        Maze::new(
            Grid::from_fn(size, |pos| maze.grid.at(pos)),
            maze.ends().map(|end| Pos::new(end.x % 4, end.y % 3)),
            maze.moves,
        )
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_of_iterative_deepening_is_the_recursive_ones(maze in tiny_maze()) {
        let mut steps = Vec::new();
        let has_path = (0..).map(|limit| limited(&maze, &mut vec![maze.ends()[0]], limit, &mut steps)).find(|end| *end != Some(true)) == Some(None);
        let replay = replay(&scenario_of(&maze, &["iddfs"]));
        let (run, record) = (&replay.race.runs[0], replay.race.runs[0].record.as_ref().unwrap());
        prop_assert_eq!(run.outcome.counts.steps as usize, steps.len());
        prop_assert_eq!(run.outcome.path().map(|path| &path.tiles), steps.last().filter(|_| has_path));
        prop_assert_eq!(run.outcome.counts.generated as usize, steps.iter().flatten().collect::<HashSet<_>>().len());
        for (index, stack) in steps.iter().enumerate().rev().skip(usize::from(!has_path)).take(60) {
            let (step, round) = (index as u32 + 1, &steps[steps[..=index].iter().rposition(|stack| stack.len() == 1).unwrap()..=index]);
            let listed = replay.picture(0, Time::Solve(step)).contents(&Progress::default());
            prop_assert_eq!(&listed.iter().rev().map(|item| item.area.top_left()).collect::<Vec<_>>(), stack);
            prop_assert_eq!(record.frontier_size(step) as usize, stack.len());
            for pos in maze.grid.size().area().positions() {
                let state = match round.iter().any(|earlier| earlier.contains(&pos)) {
                    _ if stack.contains(&pos) => Searched::Frontier(Side::Start),
                    true => Searched::Expanded(Side::Start),
                    false => Searched::Unseen,
                };
                prop_assert_eq!(record.state(maze.grid.id(pos), step), state);
                let entries = steps[..=index].iter().filter(|stack| stack.last() == Some(&pos)).count();
                prop_assert_eq!(record.expansions(maze.grid.id(pos), step).count(), entries);
                prop_assert_eq!(record.times_entered(maze.grid.id(pos), step) as usize, entries);
            }
        }
    }
}

#[test]
fn in_an_open_field_iterative_deepening_stops_and_says_why() {
    let field = corner_to_corner(Grid::filled(Size::new(20, 20), Tile::FLOOR), Moves::Four);
    let replay = replay(&scenario_of(&field, &["iddfs"]));
    assert!(replay.race.rows()[0].stopped && replay.race.rows()[0].optimal_cost == Some(38.0));
    assert!(
        replay
            .picture(0, Time::END)
            .explanation()
            .sentence
            .contains("Stopped at the limit of 5,000,000 steps: it holds only")
    );
}
