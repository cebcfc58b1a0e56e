//! Keeps a replay in step with a scenario, off the UI thread.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;

use super::job::{Job, TICK};
use crate::picture::Replay;
use crate::race::{Race, Wants};
use crate::scenario::Scenario;

/// Up to this many tiles, a race is worth waiting a moment for, so that it shows in the same frame.
const QUICK_TILES: usize = 40_000;
/// Past this many, the old replay goes at once to make room for the new, unless it is being drawn on.
const HUGE_TILES: usize = 1_500_000;

#[derive(Default)]
pub struct Racer {
    /// The latest one finished, which may be of an earlier scenario.
    pub replay: Option<Arc<Replay>>,
    /// Counts the replays, so that caches can tell them apart.
    pub serial: u64,
    asked: Option<(Scenario, Wants)>,
    job: Option<Job<Option<Replay>>>,
}

impl Racer {
    /// Call once a frame. A change cancels the race under way, except in the middle of a
    /// stroke, where cancelling each time would mean showing nothing until the pointer rests.
    pub fn follow(&mut self, ctx: &Context, scenario: &Scenario, wants: Wants, mid_stroke: bool) {
        let mut result = Job::take(&mut self.job);
        let is_current = self.asked.as_ref().is_some_and(|(asked, wanted)| asked == scenario && *wanted == wants);
        if !(is_current || mid_stroke && self.job.is_some()) {
            self.show(result.take().flatten());
            // Only a drawing needs the old picture to stay.
            let is_drawn_on = |old: &Scenario| {
                old != scenario && Scenario { drawing: scenario.drawing.clone(), ..old.clone() } == *scenario
            };
            let is_in_the_way = |old: &Scenario| old.tiles().max(scenario.tiles()) > HUGE_TILES && !is_drawn_on(old);
            let old = self.replay.take_if(|old| is_in_the_way(&old.race.scenario));
            self.asked = Some((scenario.clone(), wants));
            let own = scenario.clone();
            let job = Job::spawn(ctx, move |progress| {
                drop(old);
                Race::run(&own, wants, progress).map(Replay::new).inspect(Replay::warm_up)
            });
            result = job.wait(Duration::from_millis(if scenario.tiles() <= QUICK_TILES { 10 } else { 0 }));
            self.job = result.is_none().then_some(job);
        }
        self.show(result.flatten());
        if self.job.is_some() {
            ctx.request_repaint_after(TICK);
        }
    }

    fn show(&mut self, replay: Option<Replay>) {
        let Some(replay) = replay else { return };
        self.serial += 1;
        if let Some(old) = self.replay.replace(Arc::new(replay)).filter(|old| old.race.scenario.tiles() > HUGE_TILES) {
            // Handing a gigabyte back to the system takes several frames.
            std::thread::spawn(move || drop(old));
        }
    }

    /// From 0 to 1, while a race is under way.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress.fraction())
    }

    /// The replay, if it is of this very scenario.
    pub fn replay_of(&self, scenario: &Scenario) -> Option<&Arc<Replay>> {
        self.replay.as_ref().filter(|replay| self.job.is_none() && replay.race.scenario == *scenario)
    }
}
