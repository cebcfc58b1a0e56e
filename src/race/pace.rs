//! How the steps of several panes share one timeline.

use crate::scenario::MAX_PANES;

/// A pane with over so many times the steps of the next would leave that one no time to be seen.
const GREATEST_RATIO: u32 = 8;

/// Stretches of steps that each get an equal share. There is just one, unless some panes take far longer than others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// 0, then the last step of each stretch.
    ends: [u32; MAX_PANES + 1],
    stretches: usize,
}

impl Pace {
    /// From the steps that each pane takes.
    pub fn of(steps: impl IntoIterator<Item = u32>) -> Self {
        let mut steps: Vec<u32> = steps.into_iter().filter(|&steps| steps > 0).collect();
        steps.sort_unstable();
        // A short race can be followed at any pace.
        let is_near = |&shorter: &u32, &longer: &u32| longer / GREATEST_RATIO <= shorter.max(100);
        let mut pace = Self::default();
        for alike in steps.chunk_by(is_near).take(MAX_PANES) {
            pace.stretches += 1;
            pace.ends[pace.stretches] = alike[alike.len() - 1];
        }
        pace
    }

    pub fn steps(&self) -> u32 {
        self.ends[self.stretches]
    }

    /// The last step of each stretch.
    pub fn ends(&self) -> &[u32] {
        &self.ends[1..=self.stretches]
    }

    fn stretch_after(&self, step: u32) -> usize {
        self.ends().partition_point(|&end| end <= step).min(self.stretches.saturating_sub(1))
    }

    /// The last step of the stretch that goes on from a step.
    pub fn end_after(&self, step: u32) -> u32 {
        self.ends[self.stretch_after(step) + 1]
    }

    /// Of these numbers of steps, the greatest that may play at one speed with that stretch.
    pub fn longest_alike(&self, step: u32, other: &Self) -> u32 {
        let own = self.end_after(step);
        other.ends().iter().copied().filter(|&end| end / GREATEST_RATIO <= own).fold(own, u32::max)
    }

    /// How far along the timeline a step is, from 0 to 1.
    pub fn share(&self, step: u32) -> f64 {
        let stretch = self.stretch_after(step);
        let [from, to] = [self.ends[stretch], self.ends[stretch + 1]];
        (stretch as f64 + f64::from(step.min(to) - from) / f64::from((to - from).max(1))) / self.stretches.max(1) as f64
    }

    pub fn step_at(&self, share: f64) -> u32 {
        let place = share.clamp(0.0, 1.0) * self.stretches as f64;
        let stretch = (place as usize).min(self.stretches.saturating_sub(1));
        let [from, to] = [self.ends[stretch], self.ends[stretch + 1]];
        from + ((place - stretch as f64) * f64::from(to - from)).round() as u32
    }
}
