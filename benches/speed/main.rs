//! Our generators beside their peers, and the program beside itself, in one run that ends with a table of ratios.

mod frames;

mod ratios;
#[path = "../shared/window.rs"]
mod window;

use std::cell::LazyCell;
use std::time::Duration;

use criterion::Criterion;
use knossos::maze::{self as knossos_maze, Algorithm, OrthogonalMazeBuilder};
use mazerace::event::Unwatched;
use mazerace::generate::{Generator, Recipe};
use mazerace::grid::{Maze, Moves, Size};
use mazerace::lab::Plan;
use mazerace::progress::Progress;
use mazerace::race::{BuildRecord, Race, RunOptions, SearchRecord, build_maze};
use mazerace::scenario::{Scenario, Source};
use mazerace::solve::Solver;
use ratios::{Ratios, Target};

fn square(side: u32) -> Scenario {
    Scenario { size: Size::new(side, side), ..Scenario::new(1) }
}

fn four_generators(side: u32) -> Scenario {
    let mut scenario = square(side);
    for (pane, &generator) in scenario.panes.iter_mut().zip(Generator::ALL) {
        pane.source = Source::Generator(generator);
    }
    scenario
}

fn kruskal(side: u32) -> Maze {
    build_maze(&square(side), Source::DEFAULT).unwrap()
}

/// A tenth of the tiles are obstacles. Generated sizes are odd, hence 513.
fn obstacles() -> Maze {
    build_maze(&Scenario { density: 10.0, moves: Moves::Eight, ..square(513) }, Source::Generator(Generator::Random))
        .unwrap()
}

fn generators(ratios: &mut Ratios) {
    type Peer = fn() -> Box<dyn Algorithm>;
    let pairs: [(Generator, Peer, usize, f64); 4] = [
        (Generator::Dfs, || Box::new(knossos_maze::RecursiveBacktracking), 500, 3.0),
        (Generator::Prim, || Box::new(knossos_maze::Prim::new()), 500, 20.0),
        (Generator::Kruskal, || Box::new(knossos_maze::Kruskal), 100, 40.0),
        (Generator::Division, || Box::new(knossos_maze::RecursiveDivision), 500, 1.0),
    ];
    for (generator, peer, cells, times) in pairs {
        let recipe: Recipe = square(2 * cells as u32 + 1).recipe(Source::Generator(generator));
        let theirs = || OrthogonalMazeBuilder::new().width(cells).height(cells).seed(Some(1)).algorithm(peer()).build();
        let ours = || generator.generate(recipe, &Progress::default(), &Unwatched);
        let name = format!("peer generate {} {cells} cells", generator.about().name);
        ratios.measure(&name, ("knossos", theirs), ("ours", ours), Target::AtLeast(times));
    }
}

fn recording(ratios: &mut Ratios) {
    let progress = Progress::default();
    let target = Target::AtMost(2.5);
    let mazes: [fn() -> Maze; 3] = [|| kruskal(1001), || kruskal(4001), obstacles];
    for (name, maze) in ["1001", "4001", "obstacles"].into_iter().zip(mazes.map(LazyCell::new)) {
        for solver in Solver::listed() {
            let recorded = || SearchRecord::of(&solver, &maze, &progress);
            let plain = || solver.solve(&maze, &progress, &Unwatched);
            ratios.measure(
                &format!("record {} {name}", solver.name()),
                ("recorded", recorded),
                ("plain", plain),
                target,
            );
        }
    }
    for (side, &generator) in [1001, 4001]
        .into_iter()
        .flat_map(|side| Generator::ALL.iter().map(move |each| (side, each)))
        .filter(|(side, generator)| *side <= generator.about().max_side)
    {
        let recipe = square(side).recipe(Source::Generator(generator));
        let recorded = || BuildRecord::of(generator, recipe, &progress);
        let plain = || generator.generate(recipe, &progress, &Unwatched);
        ratios.measure(
            &format!("record generate {} {side}", generator.about().name),
            ("recorded", recorded),
            ("plain", plain),
            target,
        );
    }
}

fn threads(ratios: &mut Ratios) {
    let [one, two] = [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let scenario = four_generators(2001);
    let race = || Race::run(&scenario, RunOptions::PLAYBACK, &Progress::default());
    ratios.measure(
        "threads race 2001",
        ("one", || one.install(race)),
        ("two", || two.install(race)),
        Target::AtLeast(1.6),
    );

    let plan = Plan::new(&Scenario::new(0), &[], 1..=1000).unwrap();
    let sweep = || plan.run(&Progress::default());
    ratios.measure(
        "threads sweep",
        ("one", || one.install(sweep)),
        ("two", || two.install(sweep)),
        Target::AtLeast(1.7),
    );
}

fn main() {
    // The peer's backtracker recurses once for each cell.
    let bench = std::thread::Builder::new().stack_size(1 << 30).spawn(|| {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_secs(1));
        let mut ratios = Ratios::new(criterion.configure_from_args());

        generators(&mut ratios);
        recording(&mut ratios);
        threads(&mut ratios);
        frames::measure(&mut ratios);
        ratios.print();
    });
    bench.unwrap().join().unwrap();
}
