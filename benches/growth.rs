//! Time and memory for each tile, over a sweep of sizes, for every generator, solver and reader.
//!
//! Each case runs in a process of its own, so that the peak memory is its own. Only Linux reports that peak.

#[path = "shared/window.rs"]
mod window;

use std::hint::black_box;
use std::{env, fs, process::Command, time::Instant};

use egui::{Event, PointerButton, Pos2, vec2};
use mazerace::app;
use mazerace::event::Unwatched;
use mazerace::generate::Generator;
use mazerace::grid::{Grid, Pos, Size, Tile};
use mazerace::import;
use mazerace::picture::Replay;
use mazerace::progress::Progress;
use mazerace::race::{Race, RaceCache, RunOptions, build_maze};
use mazerace::scenario::{OwnMaze, Pane, Scenario, Source};
use mazerace::solve::Solver;
use window::{Window, button};

const SIDES: [u32; 4] = [501, 1001, 2001, 4001];
const READERS: [&str; 5] = ["matrix", "characters", "moving-ai", "png", "scenario"];
/// Panes for a recorded race: the default ones, four generators, and the searches that keep the most.
const RACES: [(&str, [&str; 4]); 3] = [
    ("default", ["dfs", "bfs", "astar", "astar-euclidean"]),
    ("four generators", ["dfs:dfs", "prim:bfs", "kruskal:astar", "division:astar-euclidean"]),
    ("floods", ["dfs:dijkstra", "prim:dijkstra", "kruskal:dijkstra", "random:dijkstra"]),
];

fn main() {
    if let [_, flag, kind, name, side] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--case"
    {
        return case(kind, name, side.parse().unwrap());
    }
    let generators = Generator::ALL.iter().map(|generator| ("generate", generator.about().name));
    let names: Vec<String> = Solver::listed().map(|solver| solver.name()).collect();
    let solvers = names.iter().map(|name| ("solve", name.as_str()));
    println!("| ns and bytes a tile | {} |\n|---|---|---|---|---|", SIDES.map(|side| format!("{side}²")).join(" | "));
    let races = ["race", "change", "window"].into_iter().flat_map(|kind| RACES.map(|race| (kind, race.0)));
    for (kind, name) in generators.chain(solvers).chain(READERS.map(|name| ("read", name))).chain(races) {
        let cells = SIDES.map(|side| {
            let output = Command::new(env::current_exe().unwrap())
                .args(["--case", kind, name, &side.to_string()])
                .output()
                .unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        });
        println!("| {kind} {name} | {} |", cells.join(" | "));
    }
}

fn case(kind: &str, name: &str, side: u32) {
    let (scenario, progress) = (Scenario { size: Size::new(side, side), ..Scenario::new(1) }, Progress::default());
    let tiles = scenario.size.tiles() as f64;
    let (nanoseconds, bytes) = match kind {
        "generate" => {
            let generator: Generator = name.parse().unwrap();
            if side > generator.about().max_side {
                return print!("over its limit");
            }
            let recipe = scenario.recipe(Source::Generator(generator));
            measure(|| generator.generate(recipe, &progress, &Unwatched))
        }
        "solve" => {
            // With the goal walled in, every solver visits every tile.
            let mut scenario = scenario;
            for wall in [Pos::new(side - 3, side - 2), Pos::new(side - 2, side - 3)] {
                scenario.drawing.paint(Source::DEFAULT, wall, Tile::WALL);
            }
            let (maze, solver) = (build_maze(&scenario, Source::DEFAULT).unwrap(), name.parse::<Solver>().unwrap());
            measure(|| solver.solve(&maze, &progress, &Unwatched))
        }
        "read" => {
            let file = file(name, build_maze(&scenario, Source::DEFAULT).unwrap().grid);
            measure(|| import::read_bytes(&file, &import::Given::default()).unwrap())
        }
        _ => {
            let panes = RACES
                .iter()
                .find(|race| race.0 == name)
                .unwrap()
                .1
                .map(|pane| Pane::parse(pane, Source::DEFAULT).unwrap());
            let scenario = Scenario { panes: panes.into(), loops: 10.0, density: 5.0, ..scenario };
            let seconds = match kind {
                "race" => race(&scenario, &RaceCache::default()),
                "change" => change(scenario),
                _ => work_in_window(scenario),
            };
            return print!("{:.0} ms, {:.0} MiB", 1e3 * seconds, status("VmHWM:") / 1_048_576.0);
        }
    };
    print!("{:.1} ns, {:.1} B", nanoseconds / tiles, bytes / tiles);
}

/// The seconds until a recorded race can be shown.
fn race(scenario: &Scenario, cache: &RaceCache) -> f64 {
    let run = || Race::run_with(scenario, RunOptions::PLAYBACK, cache, &Progress::default());
    measure(|| run().map(Replay::new).inspect(Replay::warm_up)).0 / 1e9
}

/// The same, after pane A is given another solver.
fn change(mut scenario: Scenario) -> f64 {
    let before = Race::run(&scenario, RunOptions::PLAYBACK, &Progress::default()).unwrap();
    scenario.panes[0].solver = "astar-octile".parse().unwrap();
    race(&scenario, &RaceCache::of(&before))
}

/// Opens the window, drags the goal, and plays a new maze. Gives the seconds that the results took to follow the drag.
fn work_in_window(scenario: Scenario) -> f64 {
    let mut window = Window::new(scenario);
    let goal = |window: &Window| window.app.state.picture(0).unwrap().maze.ends()[1];
    let before = goal(&window);
    let from = Pos2::from(window.app.placement(0).unwrap().centre(before));
    let to = from - vec2(3.0, 3.0);
    window.frame(vec![Event::PointerMoved(from), button(PointerButton::Primary, from, true)]);
    let began = Instant::now();
    window.frame(vec![Event::PointerMoved(to), button(PointerButton::Primary, to, false)]);
    window.settle();
    let seconds = began.elapsed().as_secs_f64();
    assert_ne!(goal(&window), before, "the goal was missed");
    for command in [app::Command::Focus(app::FocusCommand::Play), app::GameCommand::NewMaze.into()] {
        window.run(command);
        window.settle();
    }
    seconds
}

/// The least time of three runs, and how far the first raised the peak memory.
fn measure<T>(work: impl Fn() -> T) -> (f64, f64) {
    _ = fs::write("/proc/self/clear_refs", "5");
    let before = status("VmRSS:");
    let run = || {
        let began = Instant::now();
        drop(black_box(work()));
        began.elapsed().as_nanos() as f64
    };
    let (first, bytes) = (run(), status("VmHWM:") - before);
    (first.min(run()).min(run()), bytes)
}

/// In bytes, or NaN where the system does not say.
fn status(key: &str) -> f64 {
    let text = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        text.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.map_or(f64::NAN, |kibibytes| 1024.0 * kibibytes)
}

fn file(format: &str, grid: Grid) -> Vec<u8> {
    let side = grid.size().width;
    let rows = |wall: &[u8], floor: &[u8], end: &[u8]| {
        let mut bytes = Vec::new();
        for pos in grid.size().area().positions() {
            bytes.extend(if grid.at(pos) == Tile::WALL { wall } else { floor });
            bytes.extend(if pos.x + 1 == side { end } else { &[] });
        }
        bytes
    };
    match format {
        "matrix" => rows(b"1 ", b"0 ", b"\n"),
        "characters" => rows(b"#", b" ", b"\n"),
        "moving-ai" => {
            [format!("type octile\nheight {side}\nwidth {side}\nmap\n").into_bytes(), rows(b"@", b".", b"\n")].concat()
        }
        "png" => {
            let mut bytes = Vec::new();
            png::Encoder::new(&mut bytes, side, side)
                .write_header()
                .unwrap()
                .write_image_data(&rows(&[0], &[255], &[]))
                .unwrap();
            bytes
        }
        _ => Scenario::new(1)
            .with_own_maze(OwnMaze::new(grid.clone(), [None; 2]).unwrap().into())
            .to_toml()
            .unwrap()
            .into(),
    }
}
