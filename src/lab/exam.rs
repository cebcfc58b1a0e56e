//! Chooses mazes for an exam: all different, equally hard, and each with something to find out.

use std::collections::HashSet;

use rayon::prelude::*;

use crate::error::{Error, bail};
use crate::grid::{Pos, TileId};
use crate::progress::Progress;
use crate::race::{Race, Run, RunOptions};
use crate::scenario::{Scenario, Time};
use crate::words::{counted, grouped};

pub const MAX_SHEETS: usize = 500;
/// More would not fit on a page, or be done by hand.
const MAX_TILES: usize = 1_100;
const MAX_STEPS: u32 = 250;
/// So many seeds are tried for each sheet, and at least that many in all.
const SEEDS_A_SHEET: usize = 60;
const LEAST_SEEDS: usize = 3_000;
/// So many of the mazes that fit are tried as the typical one.
const CENTRES: usize = 400;

pub const SOLVING: RunOptions =
    RunOptions { verdicts: false, build_record: false, steady_times: false, one_thread: true, ..RunOptions::PLAYBACK };

/// The tiles that a recorded search expanded, in order.
pub fn expansions(run: &Run) -> Vec<TileId> {
    run.record.iter().flat_map(|record| (1..).map_while(|step| record.step(step))).map(|step| step.tile()).collect()
}

struct Candidate {
    seed: u64,
    /// For each pane.
    steps: Vec<u32>,
    maze: (Vec<u32>, [Pos; 2]),
}

impl Candidate {
    /// `None` if some solver finds no path, walks straight to the goal, or takes the same steps as another.
    fn of(race: &Race) -> Option<Self> {
        let (maze, orders): (_, HashSet<_>) = (&race.mazes[0].maze, race.runs.iter().map(expansions).collect());
        let strays = |run: &Run| {
            let is_off = |path: &crate::solve::Path| {
                expansions(run).iter().any(|&tile| !path.tiles.contains(&maze.grid.pos(tile)))
            };
            run.outcome.counts.steps <= MAX_STEPS && run.outcome.path().is_some_and(is_off)
        };
        (orders.len() == race.runs.len() && race.runs.iter().all(strays)).then(|| Self {
            seed: race.scenario.seed,
            steps: race.runs.iter().map(|run| run.outcome.counts.steps).collect(),
            maze: (maze.grid.tiles().iter().map(|tile| tile.cost()).collect(), maze.ends()),
        })
    }

    /// The greatest ratio between its steps and another's, in thousandths.
    fn distance(&self, other: &Self) -> u32 {
        self.steps.iter().zip(&other.steps).map(|(&a, &b)| 1000 * a.max(b) / a.min(b).max(1)).max().unwrap_or(0)
    }
}

/// A scenario for each sheet, from the seeds that follow this one's. The same arguments always give the same.
pub fn choose_mazes(scenario: &Scenario, count: usize, progress: &Progress) -> Result<Vec<Scenario>, Error> {
    if !(1..=MAX_SHEETS).contains(&count) {
        bail!("the number of sheets is from 1 to {MAX_SHEETS}");
    } else if scenario.sources().len() > 1 {
        bail!("a sheet has one maze, so all panes need the same generator");
    } else if scenario.tiles() > MAX_TILES {
        bail!("a sheet's maze has at most 1,100 tiles, such as 33×33: choose a smaller size");
    } else if scenario.panes.iter().any(|pane| pane.solver.printed.is_some()) {
        bail!("a pane shows a checked run, which fits one maze alone: give it a solver");
    }
    let with_seed = |seed: u64| Scenario { seed, time: Time::END, ..scenario.clone() };
    let race = |seed: u64| Race::run(&with_seed(seed), SOLVING, progress).ok_or_else(|| Error::new("cancelled"));
    let first = race(scenario.seed)?;
    first.check()?;
    if first.search_steps() > 100 * MAX_STEPS || !scenario.uses_seed() && first.search_steps() > MAX_STEPS {
        bail!("a solver takes {} steps here, and a key has room for {MAX_STEPS}", grouped(first.search_steps()));
    } else if !scenario.uses_seed() && count == 1 {
        return Ok(vec![with_seed(scenario.seed)]);
    } else if !scenario.uses_seed() {
        bail!("too few mazes fit: your own maze gives one sheet, unless random ends, mud or terrain vary it");
    }

    let seeds = (SEEDS_A_SHEET * count).max(LEAST_SEEDS);
    progress.begin(seeds);
    let candidate = |offset: usize| {
        let race = race(scenario.seed.wrapping_add(offset as u64)).inspect(|_| progress.finish_part())?;
        Ok(Candidate::of(&race))
    };
    let all: Vec<Option<Candidate>> = (0..seeds).into_par_iter().map(candidate).collect::<Result<_, Error>>()?;
    let mut seen = HashSet::new();
    let mut fitting: Vec<&Candidate> = all.iter().flatten().filter(|candidate| seen.insert(&candidate.maze)).collect();
    if fitting.len() < count {
        bail!(
            "too few mazes fit: {} seeds give {} on which the solvers differ, and each finds a path in at most \
             {MAX_STEPS} steps without walking straight to it. Try another size, loops, random ends or fewer solvers",
            grouped(seeds as u64),
            counted(fitting.len(), "different maze")
        );
    }
    // Where there is the choice, the solvers differ in their counts too.
    let counts_differ =
        |candidate: &&Candidate| HashSet::<&u32>::from_iter(&candidate.steps).len() == candidate.steps.len();
    if fitting.iter().copied().filter(counts_differ).count() >= 4 * count {
        fitting.retain(counts_differ);
    }
    let reach = |centre: &&&Candidate| {
        *Vec::from_iter(fitting.iter().map(|other| centre.distance(other))).select_nth_unstable(count - 1).1
    };
    let centre = fitting.iter().take(CENTRES).min_by_key(reach).copied();
    fitting.sort_by_key(|candidate| centre.map(|centre| centre.distance(candidate)));
    fitting.truncate(count);
    fitting.sort_by_key(|candidate| candidate.seed);
    Ok(fitting.into_iter().map(|candidate| with_seed(candidate.seed)).collect())
}
