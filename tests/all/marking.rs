//! Marking: right programs in many styles pass, and the classic bugs are caught where they first show.

use std::collections::{HashMap, VecDeque};
use std::fs;

use mazerace::grid::{Cost, Maze, Moves, Pos, Tile};
use mazerace::import::read_run;
use mazerace::scenario::{Scenario, Time};
use mazerace::solve::{Marking, PrintedRun, Solver};
use proptest::prelude::*;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use crate::support::*;
use crate::textbook;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    GoalOnGenerating,
    NoClosedSet,
    KeepsFirstWay,
    ForgetsG,
}

/// A student's program, in floats, that shuffles its neighbours and breaks ties at random. Gives its steps and its path.
fn student(kind: &str, maze: &Maze, seed: u64, bug: Bug) -> (Vec<Pos>, Vec<Pos>) {
    let ([start, goal], mut rng) = (maze.ends(), Pcg64Mcg::seed_from_u64(seed));
    let h = |pos: Pos| {
        let (dx, dy) = (f64::from(pos.x.abs_diff(goal.x)), f64::from(pos.y.abs_diff(goal.y)));
        match (kind, maze.moves) {
            ("dijkstra", _) => 0.0,
            ("astar-euclidean", _) => dx.hypot(dy),
            ("astar-manhattan", _) | (_, Moves::Four) => dx + dy,
            _ => dx.max(dy) + (2_f64.sqrt() - 1.0) * dx.min(dy),
        }
    };
    let (mut waiting, mut known, mut order) =
        (VecDeque::from([start]), HashMap::from([(start, (0.0, start))]), Vec::new());
    let pushes_all = kind == "dfs" && seed.is_multiple_of(2);
    'search: while !waiting.is_empty() && order.len() < 500 {
        if !["bfs", "dfs"].contains(&kind) {
            let f = |pos: &Pos| h(*pos) + if kind == "greedy" || bug == Bug::ForgetsG { 0.0 } else { known[pos].0 };
            waiting.make_contiguous().shuffle(&mut rng);
            waiting.make_contiguous().sort_by(|a, b| f(a).total_cmp(&f(b)));
        }
        let here = if kind == "dfs" { waiting.pop_back() } else { waiting.pop_front() }.unwrap();
        order.push(here);
        if here == goal {
            break;
        }
        let mut near = textbook::neighbours(maze, here);
        near.shuffle(&mut rng);
        for (next, cost) in near {
            let tile_cost = f64::from(maze.grid.at(next).cost());
            let g = known[&here].0 + tile_cost * if cost % Cost::STRAIGHT.0 == 0 { 1.0 } else { 2_f64.sqrt() };
            let joins = known.get(&next).is_none_or(|&(old, _)| match kind {
                _ if bug == Bug::NoClosedSet => !waiting.contains(&next) && next != start,
                "dfs" => pushes_all && !order.contains(&next),
                "bfs" | "greedy" => false,
                _ => g < old && bug != Bug::KeepsFirstWay && (seed.is_multiple_of(2) || !order.contains(&next)),
            });
            if joins {
                known.insert(next, (g, here));
                waiting.retain(|&pos| pos != next);
                waiting.push_back(next);
                if next == goal && bug == Bug::GoalOnGenerating {
                    break 'search;
                }
            }
        }
    }
    let back =
        std::iter::successors(known.contains_key(&goal).then_some(goal), |pos| (*pos != start).then(|| known[pos].1));
    (order, back.take(500).collect())
}

/// What comes first, each tile with its step as `N`, what stands between tiles, and what comes before the path.
const DRESSES: [[&str; 4]; 12] = [
    ["[", "(A, B)", ", ", "]\nPath: ["],
    [
        "Maze size (10, 12)\nSolving...\n",
        "Step N: expanding (A, B) f=7.5, frontier [(9, 9), (8, 8)]",
        "\r\n",
        "\nPath length: 12\nShortest path from (0, 0) to (9, 9):\n",
    ],
    ["", "[A,B]", " -> ", "\npath\n"],
    ["", "A B", "\n", "\n\nPath\n"],
    ["Visited: ", "A,B", " -> ", "\nPath: "],
    ["{\"expanded\": [\n", "  [\n    A,\n    B\n  ]", ",\n", "\n],\n\"path\": [\n"],
    ["", "Node(x=A, y=B, g=3)", "\n", "\nGoal found at (7, 7)!\nfinal_path = "],
    ["[", "(np.int64(A), np.int64(B))", ", ", "]\nPATH "],
    ["\u{feff}", "N. java.awt.Point[x=A,y=B]", "\n", "\nshortestPath: "],
    ["", "N,A,B", "\r\n", "\r\n"],
    ["step;x;y;f\n", "N;A;B;3,5", "\n", "\n"],
    ["Shortest path search\n", "\u{1b}[32mVisiting\u{1b}[0m x=A y=B", "\n", "\nThe path:\n"],
];

fn printed(maze: &Maze, (order, path): &(Vec<Pos>, Vec<Pos>), dress: usize, axes: usize, first: u32) -> String {
    let [head, tile, gap, middle] = DRESSES[dress];
    let pair = |pos: &Pos| {
        [[pos.x, pos.y], [pos.y, pos.x], [pos.x, maze.grid.size().height - 1 - pos.y]][axes]
            .map(|number| (number + first).to_string())
    };
    let write = |tile: &str, step: usize, [a, b]: [String; 2]| {
        tile.replace("Node", "node").replace('N', &step.to_string()).replace('A', &a).replace('B', &b)
    };
    let list = |tiles: &[Pos], tile: &str| {
        (1..).zip(tiles).map(|(step, pos)| write(tile, step, pair(pos))).collect::<Vec<_>>().join(gap)
    };
    let path = if middle.trim().is_empty() {
        String::new()
    } else {
        list(path, if tile.len() < 12 { tile } else { "(A, B)" })
    };
    let middle = if path.is_empty() { "\n" } else { middle };
    format!("{head}{}{middle}{path}\n", list(order, tile))
}

fn mark(kind: &str, maze: &Maze, text: &str) -> Marking {
    read_run("run", text).unwrap_or_else(|error| panic!("{error}\n{text}")).mark(
        &kind.parse().unwrap(),
        maze,
        &Default::default(),
    )
}

const KINDS: [&str; 7] = ["dfs", "bfs", "dijkstra", "greedy", "astar", "astar-manhattan", "astar-euclidean"];

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn right_programs_pass_in_any_dress(maze in any_maze(), kind in prop::sample::select(&KINDS[..]), seed: u64, dress in 0..DRESSES.len(), axes in 0..3_usize, first in 0..2_u32, [drops_goal, is_early, turns_path]: [bool; 3]) {
        let bug = if is_early && ["bfs", "dfs"].contains(&kind) { Bug::GoalOnGenerating } else { Bug::None };
        let (mut order, mut path) = student(kind, &maze, seed, bug);
        if drops_goal && order.len() > 1 && order.last() == Some(&maze.ends()[1]) {
            order.pop();
        }
        if turns_path {
            path.reverse();
        }
        prop_assume!(order.len() > 1 && path.len() != 1);
        let text = printed(&maze, &(order.clone(), path.clone()), dress, axes, first);
        let run = read_run("run", &text).unwrap();
        prop_assert_eq!((run.steps.len(), run.path.len()), (order.len(), if DRESSES[dress][3].trim().is_empty() { 0 } else { path.len() }), "{}", text);
        prop_assert_eq!(mark(kind, &maze, &text).fault, None, "{}", text);
    }
}

/// The first step at which a tile is not waiting with the least f, by brute force.
fn first_wrong_step(solver: &Solver, maze: &Maze, order: &[Pos]) -> Option<usize> {
    let [start, goal] = maze.ends();
    let (mut waiting, mut costs) = (vec![start], HashMap::from([(start, 0)]));
    let mut replaced = Vec::new();
    for (place, &here) in order.iter().chain(Some(&goal).filter(|goal| order.last() != Some(goal))).enumerate() {
        let f =
            |pos: &Pos| costs[pos] + solver.guide(maze.moves).map_or(0, |heuristic| heuristic.estimate(*pos, goal).0);
        let is_due = |&(tile, key): &(Pos, u64)| {
            tile == here && !waiting.contains(&here) && waiting.iter().all(|other| f(other) >= key)
        };
        if let Some(stale) = replaced.iter().rposition(is_due) {
            replaced.remove(stale);
            continue;
        } else if !waiting.contains(&here) || waiting.iter().any(|other| f(other) < f(&here)) {
            return (place < order.len() || !waiting.is_empty()).then_some(place + 1);
        }
        waiting.retain(|&pos| pos != here);
        for (next, cost) in textbook::neighbours(maze, here) {
            if costs.get(&next).is_none_or(|&old| costs[&here] + cost < old) {
                let h = solver.guide(maze.moves).map_or(0, |heuristic| heuristic.estimate(next, goal).0);
                replaced.extend(costs.insert(next, costs[&here] + cost).map(|old| (next, old + h)));
                waiting.push(next);
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn classic_bugs_are_caught_at_the_first_step_that_cannot_be(maze in any_maze(), kind in prop::sample::select(&["dijkstra", "astar"][..]), seed: u64, bug in prop::sample::select(&[Bug::GoalOnGenerating, Bug::NoClosedSet, Bug::KeepsFirstWay, Bug::ForgetsG][..])) {
        let maze = Maze::new(maze.grid.clone(), maze.ends(), Moves::Four);
        let (order, solver) = (student(kind, &maze, seed, bug).0, kind.parse::<Solver>().unwrap());
        let run = PrintedRun { steps: order.iter().map(|pos| [pos.x as i32, pos.y as i32]).collect(), axes: Some(Default::default()), ..PrintedRun::default() };
        let fault = run.mark(&solver, &maze, &Default::default()).fault;
        prop_assert_eq!(fault.map(|fault| fault.step as usize), first_wrong_step(&solver, &maze, &order));

        // A wrong run plays to its end, and never sets the optimum.
        let mut scenario = scenario_of(&maze, &[kind]);
        scenario.add_run(0, solver, run);
        prop_assert_eq!(&Scenario::from_toml(&scenario.to_toml().unwrap()).unwrap(), &scenario);
        scenario.panes.remove(0);
        let replay = replay(&scenario);
        prop_assert_eq!(replay.race.mazes[0].optimum.map(|cost| cost.0), textbook::distance(&maze, maze.ends()[0]));
        prop_assert_eq!(played(&replay), order);
    }

    #[test]
    fn the_rules_that_it_names_reproduce_the_run(maze in any_maze(), kind in prop::sample::select(&KINDS[..]), rules in prop::sample::select(&["", "cs188", "cs50", "aima", "order=WSEN ties=row", "count-pops=yes"][..])) {
        let order = |rules: &str| played(&replay(&scenario_of(&maze, &[&format!("{kind}@{rules}")])));
        let run = (order(rules), Vec::new());
        prop_assume!(!run.0.is_empty());
        let marking = mark(kind, &maze, &printed(&maze, &run, 0, 0, 0));
        prop_assert_eq!(&marking.fault, &None);
        prop_assert_eq!(order(&marking.rules.unwrap()), run.0);
    }
}

fn played(replay: &mazerace::picture::Replay) -> Vec<Pos> {
    let steps = 1..=replay.race.runs[0].outcome.counts.steps;
    steps
        .map(|step| replay.picture(0, Time::Solve(step)))
        .inspect(|picture| assert!(!picture.explanation().sentence.is_empty()))
        .map(|picture| picture.latest().unwrap())
        .collect()
}

#[test]
fn debugging_output_around_the_steps_is_passed_over() {
    let (steps, path) = (vec![[0, 0], [0, 1], [1, 0]], vec![[0, 0], [1, 0]]);
    let each =
        |line: &str| steps.iter().map(|[a, b]| line.replace('T', &format!("({a}, {b})")) + "\n").collect::<String>();
    let texts = [
        each("Current: T\nVisited: [(0, 0), T]"),
        each("Expanding T, path: [(0, 0), T]"),
        each("Popped T\nExpanding T\n  -> (5, 5) added"),
        each("Removing from open list: T"),
        each("Best node in open set: T"),
        each("Current path cost 0, node T"),
        "Path length: 1\n".to_owned() + &each("T"),
        "Step Node g Frontier\n".to_owned() + &each("1  T  0  [(4, 4), (5, 5)]"),
        "Step Node g h Frontier\n".to_owned() + &each("1  T  0  9  [(4, 4), (5, 5)]"),
        each("Expanding T\n  path so far: [(0, 0), T]"),
        "[0][0]\n[0][1]\n[1][0]\n".into(),
        "Move (0, 0) -> (0, 1)\nMove (0, 0) -> (1, 0)\n".into(),
        "   x  y\n0  0  0\n1  0  1\n2  1  0\n".into(),
    ];
    let json =
        serde_json::to_string_pretty(&serde_json::json!({"goal": [1, 0], "expanded": steps, "path": path})).unwrap();
    let whole = texts.map(|text| text + "Path: [(0, 0), (1, 0)]\nPath cost: 1\nLast node: (1, 0)\n");
    for text in whole.into_iter().chain([json, "[(0, 0), (0, 1), (1, 0)]\n[(0, 0), (1, 0)]".into()]) {
        assert_eq!(
            read_run("run", &text).map(|run| [run.steps, run.path]),
            Ok([steps.clone(), path.clone()]),
            "{text}"
        );
    }
    assert!(read_run("run", &each("Expanding T\n  path: [(0, 0), T]")).unwrap().path.is_empty());
}

#[test]
fn a_program_may_expand_a_replaced_entry_once() {
    // The dear way to (2, 1) is found first, and its entry comes up before the goal does.
    let maze = Maze::new(grid(&["...#", ".#..", "...~", "###~"]), [Pos::new(0, 0), Pos::new(3, 3)], Moves::Four);
    let [once, twice] = ["(2,1)", "(2,1) (2,1)"]
        .map(|stale| format!("(0,0) (0,1) (0,2) (1,2) (2,2) (1,0) (2,0) (2,1) (3,1) {stale} (3,2) (3,3)"));
    let fault = |text: &str| mark("astar=max(0,1-y)*min(x,1)*(6-2*x)", &maze, text).fault.map(|fault| fault.step);
    assert_eq!([fault(&once), fault(&twice)], [None, Some(11)]);
}

#[test]
fn each_kind_of_fault_is_told_in_a_sentence() {
    let mut grid = grid(&["....", ".#..", "...."]);
    grid.put(Pos::new(1, 0), Tile::MUD);
    let maze = corner_to_corner(grid, Moves::Four);
    let right = "(0,0) (0,1) (0,2) (1,2) (2,2) (3,2)";
    let cases = [
        ("(0,0) (1,0) (3,0)", 2, "Step 2 expands (1, 0) with f = 9, but (0, 1) is waiting with f = 5."),
        ("(0,0) (0,1) (1,1) (3,0)", 3, "Step 3 expands (1, 1), which is a wall."),
        ("(0,0) (0,1) (3,0)", 3, "Step 3 expands (3, 0), which was never reached"),
        ("(0,0) (0,1) (0,1) (3,0)", 3, "Step 3 expands (0, 1) again: step 2 did so"),
        ("(0,0) (0,1) (0,2) (1,2)", 5, "The run stops early, after step 4: the goal has not been reached"),
        (&format!("{right} (1,0)"), 7, "Step 7 expands (1, 0), but the search was over when step 6 took the goal."),
        (
            &format!("{right} path (0,0) (0,1) (1,2) (2,2) (3,2)"),
            7,
            "The path is broken: no move leads from (0, 1) to (1, 2).",
        ),
        (
            &format!("{right} path (0,0) (1,0) (2,0) (3,0) (3,1) (3,2)"),
            7,
            "The path is not the cheapest: it costs 9, but this search finds one that costs 5.",
        ),
    ];
    for (text, step, reason) in cases {
        let fault = mark("astar", &maze, text).fault.unwrap();
        assert!(fault.step == step && fault.reason.starts_with(reason), "{fault:?}");
    }
    assert!(mark("bfs", &maze, right).reason().ends_with("It is a legal run of Depth-first search."));
}

#[test]
fn a_folder_gives_one_table_and_the_worst_status() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &[u8]| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    write("maze.txt", b"S..\n.#.\n..G\n");
    assert!(mazerace(folder.path(), "run maze.txt --pane bfs --trace class/trace.csv").is_ok);
    let utf16: Vec<u8> =
        "\u{feff}(0,0) (0,1) (1,0) (0,2) (2,0) (1,2)\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    write("class/powershell.txt", &utf16);
    write("=1+1_x.txt", b"(0,0) (0,1) (0,2)");
    write("empty.txt", b"Traceback (most recent call last):");
    let check = |arguments: &str| mazerace(folder.path(), &format!("check maze.txt --pane bfs {arguments}"));

    assert_eq!(
        ["class", "class =1+1_x.txt", "empty.txt class", "class --strict --rules order=SENW"]
            .map(|runs| check(runs).status),
        [0, 1, 2, 1].map(Some)
    );
    let all: serde_json::Value = serde_json::from_str(&check("empty.txt =1+1_x.txt class --format json").out).unwrap();
    let column = |name: &str| {
        serde_json::Value::from_iter(all["runs"].as_array().unwrap().iter().map(|run| run[name].clone())).to_string()
    };
    assert_eq!(
        [column("legal"), column("first_wrong_step"), column("steps")],
        ["[false,false,true,true]", "[null,3,null,null]", "[null,3,6,8]"]
    );
    assert!(check("=1+1_x.txt --format csv").out.contains("\n'=1+1_x.txt,false,3,3,"));
    assert!(check("=1+1_x.txt --format markdown").out.contains(r"| =1+1\_x.txt | wrong |"));
}

#[test]
fn a_version_2_scenario_keeps_its_run_and_its_stops() {
    let scenario = Scenario::from_toml(include_str!("../fixtures/version-2-lesson.toml")).unwrap();
    let (run, maze) = (scenario.panes[1].solver.printed.as_ref().unwrap(), &race(&scenario).mazes[0].maze);
    assert_eq!(run.mark(&scenario.solver(0), maze, &Default::default()).fault.map(|fault| fault.step), Some(3));
    let stops: Vec<_> = scenario.stops.iter().map(|stop| (stop.time, stop.pane, stop.show.len())).collect();
    assert_eq!((stops, &*scenario.answer), (vec![(Time::Solve(3), 1, 2), (Time::END, 0, 0)], "At step 3."));
}
