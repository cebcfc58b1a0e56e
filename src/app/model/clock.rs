//! The one clock that all panes play by.

use crate::race::{Pace, Race};
use crate::scenario::Time;

/// How long the longest stretch of like ones takes, until the user sets a speed.
const USUAL_SECONDS: f64 = 10.0;

/// The way to a lesson's next stop takes at most this long, at no fewer steps a second than that.
const SECONDS_TO_STOP: f64 = 3.0;
const LEAST_SPEED_TO_STOP: f64 = 5.0;

/// The steps of a race's two phases, laid end to end as places on one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length {
    pub generation: u32,
    pub search: u32,
    /// Of the two.
    pub paces: [Pace; 2],
}

impl Length {
    pub fn of(race: &Race) -> Self {
        let paces = race.paces(&Vec::from_iter(0..race.runs.len()));
        Self { generation: paces[0].steps(), search: paces[1].steps(), paces }
    }

    /// The speed that suits a moment, and the end of the stretch that it suits.
    fn usual_speed(self, time: Time) -> (f64, Time) {
        let ([own, other], step, at): (_, _, fn(u32) -> Time) = match time {
            Time::Generate(step) => (self.paces, step, Time::Generate),
            Time::Solve(step) => ([self.paces[1], self.paces[0]], step, Time::Solve),
        };
        ((f64::from(own.longest_alike(step, &other)) / USUAL_SECONDS).max(2.0).round(), at(own.end_after(step)))
    }

    /// The place of `Solve(0)`.
    fn search_start(self) -> i64 {
        if self.generation == 0 { 0 } else { i64::from(self.generation) + 1 }
    }

    fn place(self, time: Time) -> i64 {
        match time {
            Time::Generate(step) => step.min(self.generation).into(),
            Time::Solve(step) => self.search_start() + i64::from(step.min(self.search)),
        }
    }

    /// The last place is [`Time::END`], so that a finished race stays finished when an edit makes it longer.
    fn time(self, place: i64) -> Time {
        match place.max(0) - self.search_start() {
            ..0 => Time::Generate(place.max(0) as u32),
            step if step < i64::from(self.search) => Time::Solve(step as u32),
            _ => Time::END,
        }
    }

    /// The same moment, within this race.
    pub fn clamp(self, time: Time) -> Time {
        self.time(self.place(time))
    }

    /// The speed, in steps a second, above which there is only "instant".
    pub fn top_speed(self) -> f64 {
        f64::from(self.generation.max(self.search)).max(100.0) * 2.0
    }
}

pub struct Clock {
    pub time: Time,
    pub is_playing: bool,
    /// Steps a second, where infinity is instant. `None` suits the speed to the race.
    pub speed: Option<f64>,
    /// Whether a replay begins with generation.
    pub with_generation: bool,
    /// The stop that it is playing to, and its speed on the way.
    pub bound_for: Option<Time>,
    speed_to_stop: f64,
    /// The part of a step that has built up.
    owed: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            time: Time::END,
            is_playing: false,
            speed: None,
            with_generation: true,
            bound_for: None,
            speed_to_stop: 0.0,
            owed: 0.0,
        }
    }
}

impl Clock {
    pub fn steps_a_second(&self, length: Length) -> f64 {
        self.speed.unwrap_or_else(|| length.usual_speed(self.time).0)
    }

    pub fn scale_speed(&mut self, factor: f64, length: Length) {
        let speed = (self.steps_a_second(length).min(2.0 * length.top_speed()) * factor).round().max(1.0);
        self.speed = Some(if speed > length.top_speed() { f64::INFINITY } else { speed });
    }

    pub fn seek(&mut self, time: Time) {
        (self.time, self.is_playing, self.bound_for) = (time, false, None);
    }

    pub fn play_to(&mut self, stop: Time, length: Length) {
        let steps = length.place(stop) - length.place(self.time);
        self.speed_to_stop = (steps as f64 / SECONDS_TO_STOP).max(LEAST_SPEED_TO_STOP);
        (self.is_playing, self.bound_for, self.owed) = (true, Some(stop), 1.0);
    }

    pub fn step(&mut self, steps: i64, length: Length) {
        self.seek(length.time(length.place(self.time).saturating_add(steps)));
    }

    pub fn beginning(&self) -> Time {
        if self.with_generation { Time::Generate(0) } else { Time::Solve(0) }
    }

    /// At the end, playing starts over.
    pub fn play_or_pause(&mut self, length: Length) {
        (self.is_playing, self.bound_for, self.owed) = (!self.is_playing, None, 0.0);
        if self.is_playing && length.clamp(self.time) == Time::END {
            self.time = self.beginning();
        }
    }

    /// It pauses at `last`, if it comes to that.
    pub fn tick(&mut self, seconds: f64, length: Length, last: Time) {
        let (bound_for, here) = (self.bound_for, length.place(self.time));
        let speed = if bound_for.is_some() { self.speed_to_stop } else { self.steps_a_second(length) };
        let owed = (self.owed + seconds.max(1e-6) * speed).min(1e12);
        let end = [bound_for.unwrap_or(last), Time::END].map(|end| length.place(end));
        let end = if end[0] > here { end[0] } else { end[1] };
        // A quick stretch must not spill into a slow one.
        let is_paced = self.speed.is_none() && bound_for.is_none();
        let furthest =
            if is_paced { length.place(length.usual_speed(self.time).1).max(here + 1).min(end) } else { end };
        self.step((owed as i64).min(furthest - here), length);
        if length.place(self.time) < end {
            (self.is_playing, self.bound_for, self.owed) = (true, bound_for, owed.fract());
        }
    }
}
