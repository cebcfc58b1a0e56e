use std::collections::{HashMap, HashSet};

use mazerace::event::Side;
use mazerace::export::{Figure, Kind};
use mazerace::grid::{Cost, Grid, Maze, Moves, Pos, Size, Tile};
use mazerace::progress::Progress;
use mazerace::race::SearchRecord;
use mazerace::scenario::Scenario;
use mazerace::solve::{DfsKind, Rules, Solver, Ties};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

/// Orders as they are typed, and every direction in the order that they mean.
const ORDERS: [(&str, &str); 4] = [
    ("NESW", "N NE E SE S SW W NW"),
    ("ESWN", "E S W N NE SE SW NW"),
    ("up,down,left,right", "N S W E NE SE SW NW"),
    ("SW,E,N,NW,S,SE,W,NE", "SW E N NW S SE W NE"),
];

/// A search as a student would write it, with one list for every kind of frontier.
struct Plain<'a> {
    maze: &'a Maze,
    order: &'a str,
    rules: Rules,
    steps: u32,
}

impl Plain<'_> {
    fn neighbours(&self, from: Pos) -> Vec<(Pos, u64)> {
        let mut all = textbook::neighbours(self.maze, from);
        all.sort_by_key(|(to, _)| {
            let name =
                ["N", "", "S"][(to.y + 1 - from.y) as usize].to_owned() + ["W", "", "E"][(to.x + 1 - from.x) as usize];
            self.order.split(' ').position(|way| way == name)
        });
        all
    }

    fn recurse(&mut self, path: &mut Vec<Pos>, seen: &mut HashSet<Pos>) -> bool {
        let (here, goal) = (path[path.len() - 1], self.maze.ends()[1]);
        if here == goal {
            self.steps += u32::from(self.rules.counts_goal && !self.rules.tests_goal_early);
            return true;
        }
        self.steps += 1;
        for (next, _) in self.neighbours(here) {
            if seen.insert(next) {
                path.push(next);
                if self.recurse(path, seen) {
                    return true;
                }
                path.pop();
            }
        }
        self.steps += u32::from(self.rules.counts_pops);
        false
    }

    fn search(&mut self, solver: &Solver) -> Option<Vec<Pos>> {
        let ([start, goal], name, rules) = (self.maze.ends(), solver.about().name, self.rules);
        if name == "dfs" && rules.dfs == DfsKind::Recursive {
            let mut path = vec![start];
            return self.recurse(&mut path, &mut [start].into()).then_some(path);
        }
        if start == goal && rules.tests_goal_early {
            return Some(vec![start]);
        }
        let h = |pos: Pos| solver.guide(self.maze.moves).map_or(0, |guide| guide.estimate(pos, goal).0 as i64);
        let key = |(age, (path, g)): (usize, &(Vec<Pos>, u64))| {
            let (pos, age) = (path[path.len() - 1], age as i64);
            let f = h(pos) + if name == "greedy" { 0 } else { *g as i64 };
            match (name, rules.ties) {
                ("dfs", _) => (0, -age, 0),
                ("bfs", _) => (0, age, 0),
                (_, Ties::Newest) => (f, -age, 0),
                (_, Ties::Oldest) => (f, age, 0),
                (_, Ties::LowH) => (f, h(pos), -age),
                (_, Ties::Row) => (f, pos.y.into(), pos.x.into()),
                (_, Ties::Column) => (f, pos.x.into(), pos.y.into()),
            }
        };
        let pushes_all = name == "dfs" && rules.dfs == DfsKind::PushAll;
        let (mut list, mut best, mut expanded) = (vec![(vec![start], 0)], HashMap::from([(start, 0)]), HashSet::new());
        while let Some((first, _)) = list.iter().enumerate().min_by_key(|&entry| key(entry)) {
            let (path, g) = list.remove(first);
            let here = path[path.len() - 1];
            if here == goal {
                self.steps += u32::from(rules.counts_goal);
                return Some(path);
            }
            self.steps += 1;
            expanded.insert(here);
            for (next, cost) in self.neighbours(here) {
                let is_pushed = match (name, best.get(&next)) {
                    (_, None) => true,
                    ("astar" | "dijkstra", Some(&old)) => {
                        g + cost < old && (rules.reopens || !expanded.contains(&next))
                    }
                    _ => pushes_all && !expanded.contains(&next),
                };
                if is_pushed {
                    best.insert(next, g + cost);
                    list.retain(|(waiting, _)| waiting.last() != Some(&next));
                    list.push(([&path[..], &[next]].concat(), g + cost));
                    if next == goal && rules.tests_goal_early {
                        return list.pop().map(|entry| entry.0);
                    }
                }
            }
        }
        None
    }
}

/// With the mud of `any_maze` given costs of every size.
fn any_terrain() -> impl Strategy<Value = Maze> {
    (any_maze(), prop::collection::vec(prop_oneof![2..10_u8, 2..=255_u8], 1..5)).prop_map(|(maze, costs)| {
        let grid = Grid::from_fn(maze.grid.size(), |pos| match maze.grid.at(pos) {
            Tile::MUD => Tile::costing(costs[(pos.x + 3 * pos.y) as usize % costs.len()]),
            tile => tile,
        });
        Maze::new(grid, maze.ends(), maze.moves)
    })
}

/// Every combination of the rules but the order.
fn combinations() -> Vec<Rules> {
    use mazerace::solve::Topic::*;
    [Ties, Dfs, GoalTest, CountGoal, CountPops, Reopen].into_iter().fold(vec![Rules::DEFAULT], |all, topic| {
        all.into_iter().flat_map(|rules| topic.choices().map(move |rule| rules.with(rule))).collect()
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_combination_of_rules_matches_a_plain_search(maze in any_terrain(), name in any_solver(), order in 0..4_usize) {
        let (typed, order) = ORDERS[order];
        for rules in combinations() {
            let rules = rules.with(format!("order={typed}").parse().unwrap());
            let solver = name.parse::<Solver>().unwrap().under(rules);
            let outcome = solver.solve(&maze, &Progress::default(), &mazerace::event::Unwatched);
            let mut plain = Plain { maze: &maze, order, rules, steps: 0 };
            let path = plain.search(&solver);
            prop_assert_eq!((outcome.counts.steps, outcome.path().map(|path| path.tiles.clone())), (plain.steps, path), "{:?}", rules);
        }
    }

    #[test]
    fn a_replay_under_any_rules_ends_with_the_counts_of_the_search(maze in any_terrain(), name in any_solver(), rules in prop::sample::select(combinations())) {
        let pane = rules.changed().fold(name.to_owned(), |pane, rule| format!("{pane}@{rule}"));
        let scenario = scenario_of(&maze, &[&pane]);
        let outcome = scenario.solver(0).solve(&maze, &Progress::default(), &mazerace::event::Unwatched);
        let replay = replay(&scenario);
        prop_assert_eq!(replay.race.runs[0].outcome.counts, outcome.counts);
        prop_assert!(exported(&replay, Kind::Svg, &Figure::default()).starts_with(b"<"));
        prop_assert_eq!(Scenario::from_toml(&scenario.to_toml().unwrap()).unwrap(), scenario);
    }

    /// An early test never expands the goal, so counting it or not changes only which form the record takes.
    #[test]
    fn the_compact_record_of_bfs_tells_what_the_general_one_does(maze in any_terrain()) {
        let [compact, general] = [true, false].map(|counts_goal| {
            let solver = "bfs".parse::<Solver>().unwrap().under(Rules { tests_goal_early: true, counts_goal, ..Rules::DEFAULT });
            let record = SearchRecord::of(&solver, &maze, &Progress::default());
            let at = |step: u32| {
                let tile = |tile| (record.state(tile, step), record.parent(&maze, Side::Start, tile, step), record.expansions(tile, step).next());
                let done = record.step(step).map(|done| (done.tile(), done.opened()));
                (done, record.frontier_size(step), record.memory(step), Vec::from_iter(maze.grid.open_tiles().map(tile)))
            };
            Vec::from_iter((0..=record.steps() + 1).map(at))
        });
        prop_assert_eq!(compact, general);
    }

    #[test]
    fn cheapest_paths_are_exact_on_any_terrain(maze in any_terrain()) {
        for name in ["dijkstra", "astar-euclidean", "astar-octile"] {
            prop_assert_eq!(solve(name, &maze).path().map(|path| path.cost.0), textbook::distance(&maze, maze.ends()[0]));
        }
    }
}

#[test]
fn the_longest_and_dearest_path_does_not_overflow() {
    let size = Size::new(4097, 4097);
    let is_open = |pos: Pos| pos.y.is_multiple_of(2) || pos.x == if pos.y % 4 == 1 { 4096 } else { 0 };
    let grid = Grid::from_fn(size, |pos| if is_open(pos) { Tile::costing(255) } else { Tile::WALL });
    let maze = corner_to_corner(grid, Moves::Four);
    let (moves, goal) = (2049 * 4097 + 2048 - 1, u64::from(maze.grid.at(maze.ends()[1]).cost()));
    for name in ["dijkstra", "astar-manhattan"] {
        assert_eq!(solve(name, &maze).path().unwrap().cost, Cost(((moves - 1) * 255 + goal) * Cost::STRAIGHT.0));
    }
}

#[test]
fn a_version_2_scenario_keeps_its_rules_and_costs() {
    let scenario = Scenario::from_toml(include_str!("../fixtures/version-2.toml")).unwrap();
    let race = race(&scenario);
    let results = race.runs.iter().map(|run| (run.outcome.counts.steps, run.outcome.path().unwrap().cost.as_f64()));
    // BFS crosses the dear tile, and its goal is no step. Dijkstra goes round, and counts the goal.
    assert_eq!(results.collect::<Vec<_>>(), [(3, 41.0), (5, 6.0)]);
}

#[test]
fn two_tie_rules_race_and_a_misspelt_rule_is_refused_with_the_choices() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("empty.txt"), format!("{}\n", "0 ".repeat(20)).repeat(20)).unwrap();
    let json = mazerace(folder.path(), "run empty.txt --pane astar --pane astar@ties=oldest --format json").json();
    assert_eq!([&json["panes"][0]["steps"], &json["panes"][1]["steps"]], [39, 400]);
    let refused = mazerace(folder.path(), "run --rules ties=olderst");
    assert!(!refused.is_ok && refused.err.contains("ties=oldest"), "{}", refused.err);
}
