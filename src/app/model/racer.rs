//! Keeps a replay in step with a scenario, off the UI thread.

use std::mem::replace;
use std::sync::Arc;
use std::time::Duration;

use crate::app::platform::{Host, Job, TICK, drop_in_background};
use crate::error::Error;
use crate::picture::Replay;
use crate::race::{Race, RaceCache, RunOptions};
use crate::scenario::Scenario;

/// Up to this many tiles, a race is worth waiting a moment for, so that it shows in the same frame.
const QUICK_TILES: usize = 40_000;
/// Past this many, a race takes long enough, and holds enough memory, that the old one must make way for it.
const HUGE_TILES: usize = 1_500_000;
/// Past this many, two races' searches together could fill 2 GiB.
const VAST_TILES: usize = 9_000_000;

#[derive(Default)]
pub struct Racer {
    /// The latest one finished, which may be of an earlier scenario.
    pub replay: Option<Arc<Replay>>,
    /// Counts the replays, so that caches can tell them apart.
    pub serial: u64,
    asked: Option<(Scenario, RunOptions)>,
    job: Option<Job<Option<Replay>>>,
    /// They outlast a cancelled race, and the replay that they came from.
    cache: RaceCache,
    /// Why the last race failed, until someone reports it.
    pub failure: Option<Error>,
}

impl Racer {
    /// Call once a frame. A change cancels the race under way, except in the middle of a
    /// stroke, where cancelling each time would mean showing nothing until the pointer rests.
    pub fn follow(&mut self, host: &Host, scenario: &Scenario, options: RunOptions, mid_stroke: bool) {
        self.poll();
        let is_current = self.asked.as_ref().is_some_and(|(asked, wanted)| asked == scenario && *wanted == options);
        if !(is_current || mid_stroke && self.job.is_some()) {
            let job = self.start(host, scenario, options);
            let result = job.wait(Duration::from_millis(if scenario.tiles() <= QUICK_TILES { 10 } else { 0 }));
            self.job = result.is_none().then_some(job);
            self.show(result);
        }
        if self.job.is_some() {
            host.wake_after(TICK);
        }
    }

    /// Takes in a race that has ended.
    pub fn poll(&mut self) {
        let result = Job::take(&mut self.job);
        self.show(result);
    }

    fn start(&mut self, host: &Host, scenario: &Scenario, options: RunOptions) -> Job<Option<Replay>> {
        let cache = self.cache.suiting(scenario);
        let unwanted = (self.make_way(scenario, &cache), replace(&mut self.cache, cache.clone()));
        self.asked = Some((scenario.clone(), options));
        let scenario = scenario.clone();
        Job::spawn(host, move |progress| {
            drop(unwanted);
            Ok(Race::run_with(&scenario, options, &cache, progress).map(Replay::new).inspect(Replay::warm_up))
        })
    }

    /// Takes out of the replay on show whatever would mislead, or fill the memory, during a long race.
    /// Gives the replay as it was, to be dropped on another thread.
    fn make_way(&mut self, scenario: &Scenario, cache: &RaceCache) -> Option<Arc<Replay>> {
        let old = self.replay.take_if(|old| old.race.scenario.tiles().max(scenario.tiles()) > HUGE_TILES)?;
        let before = &old.race.scenario;
        let is_drawn_on = Scenario { drawing: scenario.drawing.clone(), ..before.clone() } == *scenario;
        let keeps_maze = |pane: usize| {
            cache.has_maze(scenario, pane)
                && before.panes.get(pane).is_none_or(|old| old.source == scenario.panes[pane].source)
        };
        if is_drawn_on && scenario.tiles() <= VAST_TILES {
            // Whoever draws wants to see the searches follow.
            self.replay = Some(old);
            return None;
        } else if is_drawn_on || (0..scenario.panes.len()).all(keeps_maze) {
            let mut lighter = Replay::clone(&old);
            for run in lighter.race.runs.iter_mut().filter(|run| !cache.holds(run)) {
                (run.record, run.verdict) = (None, None);
            }
            (self.replay, self.serial) = (Some(Arc::new(lighter)), self.serial + 1);
        }
        Some(old)
    }

    /// Lets the next race use what the other has worked out.
    pub fn borrow_from(&mut self, other: &Self) {
        (self.cache, self.asked) = (other.cache.clone(), None);
    }

    fn show(&mut self, result: Option<Result<Option<Replay>, Error>>) {
        let replay = match result {
            Some(Ok(Some(replay))) => replay,
            // An older race must not pass for this one.
            Some(Err(error)) => return (self.replay, self.failure) = (None, Some(error)),
            Some(Ok(None)) | None => return,
        };
        self.serial += 1;
        let old_cache = replace(&mut self.cache, RaceCache::of(&replay.race));
        let is_huge = |replay: &Replay| replay.race.scenario.tiles() > HUGE_TILES;
        let (is_new_huge, old) = (is_huge(&replay), self.replay.replace(Arc::new(replay)));
        if is_new_huge || old.as_deref().is_some_and(is_huge) {
            drop_in_background((old, old_cache));
        }
    }

    /// From 0 to 1, while a race is under way.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress.fraction())
    }

    /// The same, unless the race only changes other panes than this one.
    pub fn progress_of(&self, pane: usize) -> Option<f32> {
        let ((scenario, options), fraction) = self.asked.as_ref().zip(self.progress())?;
        let is_ready = |pane: usize| {
            let shown = self.replay.as_ref().and_then(|replay| replay.race.scenario.panes.get(pane));
            shown.is_some() && shown == scenario.panes.get(pane) && self.cache.has_search(scenario, pane, *options)
        };
        // With every search ready, the race is after something for all panes, such as the true distances.
        (!is_ready(pane) || (0..scenario.panes.len()).all(is_ready)).then_some(fraction)
    }

    /// The replay, if it is of this very scenario and has all that is wanted.
    pub fn replay_of(&self, scenario: &Scenario) -> Option<&Arc<Replay>> {
        self.replay_so_far(scenario).filter(|_| self.job.is_none())
    }

    /// The same, even while more of it is being worked out.
    pub fn replay_so_far(&self, scenario: &Scenario) -> Option<&Arc<Replay>> {
        self.replay.as_ref().filter(|replay| replay.race.scenario == *scenario)
    }
}
