//! Our solvers beside their peers as a user meets them: one run each, in a new process, on fresh memory.

#[path = "shared/peers.rs"]
mod peers;

#[path = "shared/processes.rs"]
mod processes;

use std::{env, time::Instant};

use mazerace::event::Unwatched;
use mazerace::grid::Maze;
use mazerace::progress::Progress;
use mazerace::race::build_maze;
use mazerace::scenario::Scenario;
use mazerace::solve::Solver;

use processes::{RUNS, in_new_process, median};

/// A solver, its peer, the keys of a scenario, and the least ratio wanted.
type Case = (&'static str, fn(&Maze) -> f64, &'static str, f64);

const CASES: &[Case] = &[
    ("bfs", peers::bfs, "size = [1001, 1001]", 11.0),
    ("bfs", peers::bfs, "size = [4001, 4001]", 14.0),
    ("astar-manhattan", peers::manhattan, "size = [1001, 1001]", 6.0),
    ("astar-manhattan", peers::manhattan, "size = [4001, 4001]", 12.0),
    ("astar-octile", peers::octile, "size = [513, 513]; panes = ['random:bfs']; density = 10; moves = 8", 2.0),
];

/// What is timed a step against the default rules on plain ground, which it should take at most twice as long as.
const VARIATIONS: &[(&str, &str)] = &[
    ("dfs", "rules = ['cs188']"),
    ("bfs", "rules = ['cs188']"),
    ("dijkstra", "rules = ['cs188']"),
    ("astar", "rules = ['cs188']"),
    ("astar", "rules = ['ties=low-h']"),
    ("astar", "rules = ['ties=row']"),
    ("dijkstra", "terrain = [1, 3, 5, 9]"),
    ("astar", "terrain = [1, 3, 5, 9]"),
    ("astar", "terrain = [1, 255]"),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [case, side] = &arguments[..]
        && side.ends_with("step")
    {
        return time_a_step(VARIATIONS[case.parse::<usize>().unwrap()], side == "varied step");
    }
    if let [case, side] = &arguments[..] {
        return run_once(&CASES[case.parse::<usize>().unwrap()], side == "peer");
    }
    println!("| Solver | Maze | Peer | mazerace | Ratio | Target |\n|---|---|---:|---:|---:|---|");
    let is_wanted = |(_, case): &(usize, &Case)| arguments.iter().all(|filter| case.0.contains(filter));
    for (index, (solver, _, keys, target)) in CASES.iter().enumerate().filter(is_wanted) {
        let runs: [_; RUNS] = std::array::from_fn(|_| ["peer", "ours"].map(|side| in_new_process(index, side)));
        assert!(runs.iter().all(|[peer, ours]| (peer[1] - ours[1]).abs() < 0.01), "{solver}: the costs differ");
        let [peer, ours] = [0, 1].map(|side| median(runs.map(|run| run[side][0])));
        let verdict = if peer / ours >= *target { "met" } else { "MISSED" };
        println!("| {solver} | {keys} | {peer:.2} ms | {ours:.2} ms | {:.1} | ≥ {target}, {verdict} |", peer / ours);
    }
    println!("\n| Solver | With | Default, a step | Varied | Ratio |\n|---|---|---:|---:|---:|");
    for (index, (solver, keys)) in VARIATIONS.iter().enumerate() {
        let runs: [_; RUNS] =
            std::array::from_fn(|_| ["plain step", "varied step"].map(|side| in_new_process(index, side)[0]));
        let [plain, varied] = [0, 1].map(|side| median(runs.map(|run| run[side])));
        println!("| {solver} | {keys} | {plain:.1} ns | {varied:.1} ns | {:.2} |", varied / plain);
    }
}

/// Prints nanoseconds a step, and the steps.
fn time_a_step((solver, keys): (&str, &str), is_varied: bool) {
    let keys = if is_varied { keys } else { "" };
    let text = format!("version = 2\nseed = 3\nsize = [1001, 1001]\npanes = ['{solver}']\n{keys}");
    let scenario = Scenario::from_toml(&text).unwrap();
    let (maze, solver) = (build_maze(&scenario, scenario.panes[0].source).unwrap(), scenario.solver(0));
    let began = Instant::now();
    let steps = solver.solve(&maze, &Progress::default(), &Unwatched).counts.steps;
    print!("[{}, {steps}]", 1e9 * began.elapsed().as_secs_f64() / f64::from(steps));
}

/// Prints milliseconds, and the path's cost.
fn run_once(&(solver, peer, keys, _): &Case, is_peer: bool) {
    let scenario = Scenario::from_toml(&format!("version = 1; seed = 3; {keys}").replace("; ", "\n")).unwrap();
    let (maze, solver) = (build_maze(&scenario, scenario.panes[0].source).unwrap(), solver.parse::<Solver>().unwrap());
    let ours = || solver.solve(&maze, &Progress::default(), &Unwatched).path().unwrap().cost.as_f64();
    let began = Instant::now();
    let cost = if is_peer { peer(&maze) } else { ours() };
    print!("[{}, {cost}]", 1e3 * began.elapsed().as_secs_f64());
}
