//! Jump point search, against one that scans a tile at a time, and against Dijkstra.

use std::collections::{HashMap, HashSet};

use mazerace::generate::Generator;
use mazerace::grid::{Cost, Direction, Maze, Moves, Pos, Size, Tile};
use mazerace::race::build_maze;
use mazerace::scenario::{Scenario, Source};
use mazerace::solve::Heuristic;
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

type Way = (i32, i32);

struct Plain<'a> {
    maze: &'a Maze,
    scanned: HashSet<Pos>,
}

impl Plain<'_> {
    fn is_open(&self, pos: Pos, (dx, dy): Way) -> bool {
        pos.offset(dx, dy).is_some_and(|pos| self.maze.grid.at(pos) != Tile::WALL)
    }

    fn forced_sides(&self, pos: Pos, (dx, dy): Way) -> Vec<Way> {
        let is_forced = |&(x, y): &Way| self.is_open(pos, (x, y)) && !self.is_open(pos, (x - dx, y - dy));
        [(dy, dx), (-dy, -dx)].into_iter().filter(is_forced).collect()
    }

    fn fan(&self, (dx, dy): Way) -> Vec<Way> {
        match self.maze.moves {
            Moves::Eight if dx != 0 && dy != 0 => vec![(dx, 0), (0, dy)],
            Moves::Four if dx == 0 => vec![(1, 0), (-1, 0)],
            _ => Vec::new(),
        }
    }

    fn jump(&mut self, from: Pos, way: Way) -> Option<Pos> {
        let is_move = |to: &Pos| textbook::neighbours(self.maze, from).iter().any(|step| step.0 == *to);
        let next = from.offset(way.0, way.1).filter(is_move)?;
        self.scanned.insert(next);
        let fan = self.fan(way);
        let is_point = next == self.maze.ends()[1]
            || fan.is_empty() && !self.forced_sides(next, way).is_empty()
            || fan.into_iter().any(|side| self.jump(next, side).is_some());
        if is_point { Some(next) } else { self.jump(next, way) }
    }

    /// The jump points expanded.
    fn search(&mut self) -> Vec<Pos> {
        let [start, goal] = self.maze.ends();
        let h = |pos| Heuristic::fitting(self.maze.moves).estimate(pos, goal);
        let (mut waiting, mut costs, mut order) = (vec![(start, (0, 0))], HashMap::from([(start, Cost::ZERO)]), vec![]);
        while let Some(place) =
            (0..waiting.len()).rev().min_by_key(|&place| costs[&waiting[place].0] + h(waiting[place].0))
        {
            let (here, came) = waiting.remove(place);
            order.push(here);
            if here == goal {
                break;
            }
            let mut ways = [vec![came], self.fan(came)].concat();
            if ways.len() == 1 {
                ways.extend(
                    self.forced_sides(here, came).into_iter().flat_map(|(x, y)| [(x, y), (x + came.0, y + came.1)]),
                );
            }
            for way in
                Direction::ALL.map(Direction::delta).into_iter().filter(|way| here == start || ways.contains(way))
            {
                let Some(next) = self.jump(here, way) else { continue };
                let g = costs[&here] + Heuristic::Octile.estimate(here, next);
                if costs.get(&next).is_none_or(|&old| g < old) {
                    costs.insert(next, g);
                    waiting.retain(|entry| entry.0 != next);
                    waiting.push((next, way));
                }
            }
        }
        order
    }
}

/// Wide enough for runs to cross from word to word.
fn any_field() -> impl Strategy<Value = Maze> {
    (2..150_u32, 2..20_u32, any::<[bool; 2]>(), 0..35_u8, any::<u64>()).prop_map(
        |(long, short, [is_tall, has_diagonals], density, seed)| {
            let scenario = Scenario {
                size: if is_tall { Size::new(short, long) } else { Size::new(long, short) },
                moves: if has_diagonals { Moves::Eight } else { Moves::Four },
                density: f64::from(density).powi(2) / 35.0,
                random_ends: true,
                allow_blocked: true,
                ..Scenario::new(seed)
            };
            build_maze(&scenario, Source::Generator(Generator::Field)).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn steps_and_scans_are_the_plain_ones(maze in prop_oneof![any_maze(), any_field()]) {
        let mut plain = Plain { maze: &maze, scanned: HashSet::new() };
        let (order, race) = (plain.search(), race(&scenario_of(&maze, &["jps"])));
        let record = race.runs[0].record.as_ref().unwrap();
        let ours: Vec<Pos> = (1..=record.steps()).map(|step| maze.grid.pos(record.step(step).unwrap().tile())).collect();
        prop_assert_eq!(ours, order);
        let scanned = maze.grid.size().area().positions().filter(|&pos| record.scanned_at(maze.grid.id(pos), u32::MAX).is_some());
        prop_assert_eq!(scanned.collect::<HashSet<_>>(), plain.scanned);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn informed_solvers_find_dijkstras_cost(maze in prop_oneof![any_maze(), any_field()], rules in prop::sample::select(&["", "ties=oldest", "ties=row order=WSEN", "ties=low-h"][..])) {
        let optimum = textbook::distance(&maze, maze.ends()[0]);
        for name in ["jps", "bidirectional-astar", "ucs"] {
            let solver = scenario_of(&maze, &[&format!("{name}@{rules}")]).solver(0);
            let outcome = solver.solve(&maze, &Default::default(), &mazerace::event::Unwatched);
            let cost = outcome.path().map(|path| path.cost.0);
            prop_assert_eq!(outcome.path().and_then(|path| textbook::cost_of(&maze, &path.tiles)), cost);
            prop_assert_eq!(solver.is_optimal_on(&maze), name != "jps" || !maze.has_terrain());
            prop_assert!(cost == optimum || !solver.is_optimal_on(&maze) && optimum.is_some() && cost > optimum, "{}", name);
        }
    }
}
