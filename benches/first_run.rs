//! Our solvers beside their peers as a user meets them: one run each, in a new process, on fresh memory.

#[path = "shared/peers.rs"]
mod peers;

use std::{env, process::Command, time::Instant};

use mazerace::event::Unwatched;
use mazerace::grid::Maze;
use mazerace::progress::Progress;
use mazerace::race::build_maze;
use mazerace::scenario::Scenario;
use mazerace::solve::Solver;

/// Processes for each side. The two sides take turns, and the ratio is that of their medians.
const RUNS: usize = 9;

/// A solver, its peer, the keys of a scenario, and the least ratio wanted.
type Case = (&'static str, fn(&Maze) -> f64, &'static str, f64);

const CASES: &[Case] = &[
    ("bfs", peers::bfs, "size = [1001, 1001]", 11.0),
    ("bfs", peers::bfs, "size = [4001, 4001]", 14.0),
    ("astar-manhattan", peers::manhattan, "size = [1001, 1001]", 6.0),
    ("astar-manhattan", peers::manhattan, "size = [4001, 4001]", 12.0),
    ("astar-octile", peers::octile, "size = [513, 513]; panes = ['random:bfs']; density = 10; moves = 8", 2.0),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [case, side] = &arguments[..] {
        return run_once(&CASES[case.parse::<usize>().unwrap()], side == "peer");
    }
    println!("| Solver | Maze | Peer | mazerace | Ratio | Target |\n|---|---|---:|---:|---:|---|");
    let is_wanted = |(_, case): &(usize, &Case)| arguments.iter().all(|filter| case.0.contains(filter));
    for (index, (solver, _, keys, target)) in CASES.iter().enumerate().filter(is_wanted) {
        let runs: [_; RUNS] = std::array::from_fn(|_| ["peer", "ours"].map(|side| in_new_process(index, side)));
        assert!(runs.iter().all(|[peer, ours]| (peer[1] - ours[1]).abs() < 0.01), "{solver}: the costs differ");
        let [peer, ours] = [0, 1].map(|side| {
            let mut times = runs.map(|run| run[side][0]);
            times.sort_by(f64::total_cmp);
            times[RUNS / 2]
        });
        let verdict = if peer / ours >= *target { "met" } else { "MISSED" };
        println!("| {solver} | {keys} | {peer:.2} ms | {ours:.2} ms | {:.1} | ≥ {target}, {verdict} |", peer / ours);
    }
}

/// Milliseconds, and the path's cost.
fn in_new_process(case: usize, side: &str) -> [f64; 2] {
    let output = Command::new(env::current_exe().unwrap()).args([&case.to_string(), side]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn run_once(&(solver, peer, keys, _): &Case, is_peer: bool) {
    let scenario = Scenario::from_toml(&format!("version = 1; seed = 3; {keys}").replace("; ", "\n")).unwrap();
    let (maze, solver) = (build_maze(&scenario, scenario.panes[0].source).unwrap(), solver.parse::<Solver>().unwrap());
    let ours = || solver.solve(&maze, &Progress::default(), &Unwatched).path().unwrap().cost.as_f64();
    let began = Instant::now();
    let cost = if is_peer { peer(&maze) } else { ours() };
    print!("[{}, {cost}]", 1e3 * began.elapsed().as_secs_f64());
}
