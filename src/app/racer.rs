//! Keeps a replay in step with a scenario, off the UI thread.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;

use super::job::{Job, TICK};
use crate::picture::Replay;
use crate::race::{Race, Spares, Wants};
use crate::scenario::Scenario;

/// Up to this many tiles, a race is worth waiting a moment for, so that it shows in the same frame.
const QUICK_TILES: usize = 40_000;
/// Past this many, the old replay goes at once to make room for the new, unless their mazes are much the same.
const HUGE_TILES: usize = 1_500_000;
/// Past this many, even then only its mazes stay. Two races' searches together could fill 2 GiB.
const VAST_TILES: usize = 9_000_000;

#[derive(Default)]
pub struct Racer {
    /// The latest one finished, which may be of an earlier scenario.
    pub replay: Option<Arc<Replay>>,
    /// Counts the replays, so that caches can tell them apart.
    pub serial: u64,
    asked: Option<(Scenario, Wants)>,
    job: Option<Job<Option<Replay>>>,
    /// They outlast a cancelled race, and the replay that they came from.
    spares: Spares,
}

impl Racer {
    /// Call once a frame. A change cancels the race under way, except in the middle of a
    /// stroke, where cancelling each time would mean showing nothing until the pointer rests.
    pub fn follow(&mut self, ctx: &Context, scenario: &Scenario, wants: Wants, mid_stroke: bool) {
        let mut result = Job::take(&mut self.job);
        let is_current = self.asked.as_ref().is_some_and(|(asked, wanted)| asked == scenario && *wanted == wants);
        if !(is_current || mid_stroke && self.job.is_some()) {
            self.show(result.take().flatten());
            let job = self.start(ctx, scenario, wants);
            result = job.wait(Duration::from_millis(if scenario.tiles() <= QUICK_TILES { 10 } else { 0 }));
            self.job = result.is_none().then_some(job);
        }
        self.show(result.flatten());
        if self.job.is_some() {
            ctx.request_repaint_after(TICK);
        }
    }

    fn start(&mut self, ctx: &Context, scenario: &Scenario, wants: Wants) -> Job<Option<Replay>> {
        let spares = self.spares.suiting(scenario);
        let keeps_mazes = (0..scenario.panes.len()).all(|pane| spares.has_maze(scenario, pane));
        let is_drawn_on = |old: &Scenario| Scenario { drawing: scenario.drawing.clone(), ..old.clone() } == *scenario;
        let is_in_the_way =
            |old: &Scenario| old.tiles().max(scenario.tiles()) > HUGE_TILES && !keeps_mazes && !is_drawn_on(old);
        let mut old_replay = self.replay.take_if(|old| is_in_the_way(&old.race.scenario));
        if let Some(old) = self.replay.as_mut().filter(|old| old.race.scenario.tiles() > VAST_TILES) {
            let mut lighter = Replay::clone(old);
            lighter.race.runs.iter_mut().filter(|run| !spares.holds(run)).for_each(|run| run.record = None);
            old_replay = Some(std::mem::replace(old, Arc::new(lighter)));
            self.serial += 1;
        }
        let old_spares = std::mem::replace(&mut self.spares, spares.clone());
        self.asked = Some((scenario.clone(), wants));
        let scenario = scenario.clone();
        Job::spawn(ctx, move |progress| {
            drop((old_replay, old_spares));
            Race::run_with(&scenario, wants, &spares, progress).map(Replay::new).inspect(Replay::warm_up)
        })
    }

    /// Lets the next race use what the other has worked out.
    pub fn borrow_from(&mut self, other: &Self) {
        (self.spares, self.asked) = (other.spares.clone(), None);
    }

    fn show(&mut self, replay: Option<Replay>) {
        let Some(replay) = replay else { return };
        self.serial += 1;
        self.spares = Spares::of(&replay.race);
        if let Some(old) = self.replay.replace(Arc::new(replay)).filter(|old| old.race.scenario.tiles() > HUGE_TILES) {
            // Handing a gigabyte back to the system takes several frames.
            std::thread::spawn(move || drop(old));
        }
    }

    /// From 0 to 1, while a race is under way.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress.fraction())
    }

    /// The same, unless the race only changes other panes than this one.
    pub fn progress_of(&self, pane: usize) -> Option<f32> {
        let ((scenario, _), fraction) = self.asked.as_ref().zip(self.progress())?;
        let is_ready = |pane: usize| {
            let shown = self.replay.as_ref().and_then(|replay| replay.race.scenario.panes.get(pane));
            shown.is_some() && shown == scenario.panes.get(pane) && self.spares.has_search(scenario, pane)
        };
        (!is_ready(pane) || (0..scenario.panes.len()).all(is_ready)).then_some(fraction)
    }

    /// The replay, if it is of this very scenario.
    pub fn replay_of(&self, scenario: &Scenario) -> Option<&Arc<Replay>> {
        self.replay.as_ref().filter(|replay| self.job.is_none() && replay.race.scenario == *scenario)
    }
}
