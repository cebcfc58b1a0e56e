//! The searches from both ends.

use std::collections::HashSet;

use mazerace::event::Side;
use mazerace::export::{Figure, Kind};
use mazerace::grid::{Maze, Pos};
use mazerace::picture::Palette;
use mazerace::progress::Progress;
use mazerace::scenario::{Scenario, Time};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

/// The tile of each step, a layer from each end in turn.
fn layers(maze: &Maze) -> Vec<Pos> {
    let mut layers = maze.ends().map(|end| vec![end]);
    let mut seen: [HashSet<Pos>; 2] = maze.ends().map(|end| [end].into());
    let mut order = Vec::new();
    for side in (0..2).cycle() {
        for here in std::mem::take(&mut layers[side]) {
            order.push(here);
            let onward = textbook::neighbours(maze, here).into_iter().map(|step| step.0);
            if onward.clone().chain([here]).any(|tile| seen[1 - side].contains(&tile)) {
                return order;
            }
            layers[side].extend(onward.filter(|&next| seen[side].insert(next)));
        }
        if layers[side].is_empty() {
            break;
        }
    }
    order
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn bidirectional_bfs_takes_the_plain_steps_to_the_fewest_moves(maze in any_maze()) {
        let replay = replay(&scenario_of(&maze, &["bidirectional-bfs", "bfs"]));
        let (record, rows) = (replay.race.runs[0].record.as_ref().unwrap(), replay.race.rows());
        let order: Vec<Pos> = (1..=record.steps()).map(|step| maze.grid.pos(record.step(step).unwrap().tile())).collect();
        prop_assert_eq!(order, layers(&maze));
        prop_assert_eq!((rows[0].path_length, rows[0].stopped), (rows[1].path_length, false));
        if let Some(path) = replay.race.runs[0].outcome.path() {
            prop_assert_eq!(textbook::cost_of(&maze, &path.tiles), Some(path.cost.0));
            let halves = [Side::Start, Side::Goal].map(|side| record.cost(&maze, side, maze.grid.id(path.meeting.unwrap()), record.steps()));
            prop_assert_eq!(halves[0].unwrap() + halves[1].unwrap(), path.cost);
        }
        for step in (0..=record.steps()).rev().step_by(3) {
            let listed = replay.picture(0, Time::Solve(step)).contents(&Progress::default());
            prop_assert_eq!(listed.len() as u32, record.frontier_size(step));
            let next = record.step(step + 1).map(|next| (next.side(), maze.grid.pos(next.tile())));
            prop_assert!(next.is_none_or(|(side, pos)| listed.iter().find(|item| item.side == side).unwrap().area.top_left() == pos));
        }
    }
}

#[test]
fn the_two_sides_have_their_own_colours() {
    let replay = replay(&with_panes(Scenario::showcase(), &["bidirectional-bfs"]));
    let svg = String::from_utf8(exported(&replay, Kind::Svg, &Figure::default())).unwrap();
    let Palette { expanded, frontier, goal_expanded, goal_frontier, .. } = Palette::LIGHT;
    assert!(
        [expanded, frontier, goal_expanded, goal_frontier]
            .iter()
            .all(|fill| svg.contains(&format!("<path fill=\"{fill}")))
    );
}

/// The tiles expanded by a plain bidirectional A*, with a list of waiting tiles and a map of costs for each side.
fn plain_a_star(maze: &Maze) -> Vec<Pos> {
    let ends = maze.ends();
    let (mut waiting, mut costs) =
        (ends.map(|end| vec![end]), ends.map(|end| std::collections::HashMap::from([(end, 0)])));
    let mut order = Vec::new();
    for side in [0, 1].into_iter().cycle() {
        let f = |side: usize, pos: Pos| {
            costs[side][&pos] + mazerace::solve::Heuristic::fitting(maze.moves).estimate(pos, ends[1 - side]).0
        };
        let least = |side: usize| waiting[side].iter().map(|&pos| f(side, pos)).min().unwrap_or(u64::MAX);
        let best = costs[0].iter().filter_map(|(pos, g)| Some(g + costs[1].get(pos)?)).min().unwrap_or(u64::MAX);
        if best <= least(0).max(least(1)) {
            break;
        }
        let place = waiting[side].iter().rposition(|&pos| f(side, pos) == least(side)).unwrap();
        let here = waiting[side].remove(place);
        order.push(here);
        for (next, forward) in textbook::neighbours(maze, here) {
            let backward = textbook::neighbours(maze, next).into_iter().find(|step| step.0 == here).unwrap().1;
            let g = costs[side][&here] + [forward, backward][side];
            if costs[side].get(&next).is_none_or(|&old| g < old) {
                costs[side].insert(next, g);
                waiting[side].retain(|&pos| pos != next);
                waiting[side].push(next);
            }
        }
    }
    order
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn bidirectional_a_star_takes_the_plain_ones_steps(maze in any_maze()) {
        let race = race(&scenario_of(&maze, &["bidirectional-astar"]));
        let record = race.runs[0].record.as_ref().unwrap();
        let order: Vec<Pos> = (1..=record.steps()).map(|step| maze.grid.pos(record.step(step).unwrap().tile())).collect();
        prop_assert_eq!(order, plain_a_star(&maze));
        prop_assert_eq!(record.memory(u32::MAX), race.runs[0].outcome.counts.memory);
    }
}
