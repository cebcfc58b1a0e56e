//! The walkers, against plain ones that keep their whole walk.

use std::collections::HashMap;

use mazerace::grid::{Maze, Moves, Pos, Tile};
use mazerace::scenario::Time;
use mazerace::solve::Ending;
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

fn without_loops(walk: &[Pos]) -> Vec<Pos> {
    walk.iter().fold(Vec::new(), |mut path, &pos| {
        path.truncate(path.iter().position(|&old| old == pos).unwrap_or(path.len()));
        path.push(pos);
        path
    })
}

fn tremaux(maze: &Maze) -> Vec<Pos> {
    let (mut walk, mut marks) = (vec![maze.ends()[0]], HashMap::<(Pos, Pos), u32>::new());
    while let Some((&here, before)) = walk.split_last().filter(|(here, _)| **here != maze.ends()[1]) {
        let count = |to: &Pos| marks.get(&(here.min(*to), here.max(*to))).copied().unwrap_or(0);
        let back = before.last().copied().filter(|back| count(back) == 1 && before.contains(&here));
        let ways = textbook::neighbours(maze, here).into_iter().map(|step| step.0);
        let Some(next) = back.or(ways.filter(|to| count(to) < 2).min_by_key(count)) else { break };
        *marks.entry((here.min(next), here.max(next))).or_default() += 1;
        walk.push(next);
    }
    walk
}

fn wall_follower(maze: &Maze) -> Vec<Pos> {
    let ([mut here, goal], mut moves) = (maze.ends(), Vec::new());
    let next = |pos: Pos, way: usize| {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][way % 4];
        pos.offset(dx, dy).filter(|&pos| maze.grid.at(pos) != Tile::WALL)
    };
    let mut walk = vec![here];
    while here != goal && (0..4).all(|way| next(here, way).is_some()) {
        here.y -= 1;
        walk.push(here);
    }
    let mut heading = (0..4).find(|way| next(here, way + 1).is_none()).unwrap_or(0);
    while let Some(way) =
        [1, 0, 3, 2].map(|turn| (heading + turn) % 4).into_iter().find(|&way| next(here, way).is_some())
    {
        if here == goal || moves.contains(&(here, way)) {
            break;
        }
        moves.push((here, way));
        (here, heading) = (next(here, way).unwrap(), way);
        walk.push(here);
    }
    walk
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_move_and_trail_is_the_plain_walkers(maze in any_maze(), has_chalk: bool) {
        let (name, walk) = if has_chalk { ("tremaux", tremaux(&maze)) } else { ("wall-follower", wall_follower(&maze)) };
        let replay = replay(&scenario_of(&maze, &[name]));
        let (outcome, record) = (&replay.race.runs[0].outcome, replay.race.runs[0].record.as_ref().unwrap());
        prop_assert_eq!(&(0..=outcome.counts.steps).map(|step| maze.grid.pos(record.position(&maze, step))).collect::<Vec<_>>(), &walk);
        match &outcome.ending {
            Ending::Found(path) => prop_assert_eq!(&path.tiles, &without_loops(&walk)),
            Ending::NoPath => prop_assert_eq!(textbook::distance(&maze, walk[0]), None),
            ending => prop_assert!(!has_chalk && matches!(ending, Ending::Stopped { badge: "full circle", .. }), "{:?}", ending),
        }
        for step in (1..walk.len()).step_by(7) {
            let (picture, here) = (replay.picture(0, Time::Solve(step as u32)), walk[step]);
            let listed: Vec<Pos> = picture.contents(&Default::default()).iter().rev().map(|item| item.area.top_left()).collect();
            prop_assert_eq!(record.frontier_size(step as u32) as usize, listed.len());
            prop_assert_eq!(listed, without_loops(&walk[..=step]));
            let times = walk[1..=step].iter().filter(|&&pos| pos == here).count();
            prop_assert_eq!(record.times_entered(maze.grid.id(here), step as u32) as usize, times);
            let tiles: std::collections::HashSet<_> = walk[..=step].iter().collect();
            prop_assert_eq!(picture.memory() as usize, if has_chalk { tiles.len() } else { 1 });
        }
    }

    #[test]
    fn walkers_find_the_one_way_through_a_perfect_maze(scenario in any_scenario()) {
        prop_assume!(scenario.panes[0].source.generator().unwrap().is_perfect());
        let race = race(&with_panes(mazerace::scenario::Scenario { loops: 0.0, ..scenario }, &["bfs", "tremaux", "wall-follower"]));
        prop_assert!(race.runs.iter().all(|run| run.outcome.path() == race.runs[0].outcome.path()));
    }
}

#[test]
fn a_wall_follower_that_circles_an_island_does_not_claim_that_there_is_no_path() {
    let maze =
        Maze::new(grid(&[".....", ".....", "..#..", ".....", "....."]), [Pos::new(1, 2), Pos::new(4, 4)], Moves::Eight);
    let race = race(&scenario_of(&maze, &["wall-follower"]));
    assert_eq!((race.rows()[0].steps, race.rows()[0].stopped, race.rows()[0].optimal_cost.is_some()), (8, true, true));
    assert!(mazerace::export::race_table(&race).notes[0].contains("Ignores diagonals. Came full circle"));
}
