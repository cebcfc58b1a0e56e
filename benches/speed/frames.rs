//! The CPU time of the whole window's frame at 1600×900, from input to triangles, with no GPU.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::ops::Range;

use egui::{Event, PointerButton, Pos2, Rangef, pos2};
use mazerace::app::{App, PlaybackCommand, ViewCommand};
use mazerace::scenario::{Scenario, Time};

use crate::ratios::{Ratios, Target};
use crate::window::{Window, button};

/// Frames in one measured run, so that each run sees the same mix of moments.
const FRAMES: u32 = 100;
/// Where a phase lies on the timeline, and its times.
type Stretch = (Rangef, Range<Time>);
const GENERATION: Stretch = (Rangef { min: 240.0, max: 510.0 }, Time::Generate(0)..Time::Solve(0));
const SEARCH: Stretch = (Rangef { min: 550.0, max: 1190.0 }, Time::Solve(0)..Time::END);

/// Works a window's controls, and checks that they took effect.
struct Hand {
    window: Window,
    release: Option<Event>,
}

impl Hand {
    fn new(scenario: Scenario) -> Self {
        Self { window: Window::new(Scenario { loops: 10.0, ..scenario }), release: None }
    }

    /// Holds a button down, and moves to a new place in each frame. Gives what `look` saw after each.
    fn drag<T: Ord>(&mut self, held: PointerButton, place: impl Fn(u32) -> Pos2, look: fn(&App) -> T) -> BTreeSet<T> {
        let press = [Event::PointerMoved(place(0)), button(held, place(0), true)];
        // The release waits for the next drag, since a frame at rest would set the inspector working.
        let release = self.release.replace(button(held, place(0), false));
        self.window.frame(release.into_iter().chain(press).collect());
        let mut move_to = |pos: Pos2| {
            self.window.frame(vec![Event::PointerMoved(pos)]);
            look(&self.window.app)
        };
        (1..FRAMES).map(|frame| move_to(place(frame))).collect()
    }

    fn play(&mut self) {
        self.zoom(0);
        self.window.run(PlaybackCommand::ToStart);
        self.window.run(PlaybackCommand::PlayPause);
        (0..FRAMES).for_each(|_| self.window.frame(Vec::new()));
        assert!(self.window.app.state.time() > Time::Solve(0), "playback did not advance");
    }

    fn zoom(&mut self, zooms: usize) -> &mut Self {
        self.window.run(ViewCommand::Fit);
        (0..zooms).for_each(|_| self.window.run(ViewCommand::ZoomIn));
        self
    }

    /// Zooms until a tile is this many pixels wide, whatever the maze's size.
    fn zoom_to_tile(&mut self, pixels: f32) -> &mut Self {
        let factor = |hand: &Self| pixels / hand.window.app.placement(0).unwrap().tile;
        if (factor(self) - 1.0).abs() > 0.01 {
            self.window.frame(self.release.take().into_iter().collect());
            self.window.frame(vec![Event::PointerMoved(pos2(480.0, 240.0))]);
            self.window.frame(vec![Event::Zoom(factor(self))]);
            self.window.settle();
        }
        assert!((factor(self) - 1.0).abs() <= 0.01, "the zoom was missed");
        self
    }

    /// Jumps about in a stretch of the timeline, which must keep between its times.
    fn seek(&mut self, (xs, times): Stretch) {
        let place = |frame: u32| pos2(xs.min + xs.span() * (frame * 37 % 100) as f32 / 100.0, 870.0);
        let seen = self.drag(PointerButton::Primary, place, |app| app.state.time());
        assert!(seen.len() > 90 && seen.iter().all(|time| times.contains(time)), "the stretch was missed: {seen:?}");
    }

    fn pan(&mut self, zooms: usize) {
        self.window.run(PlaybackCommand::ToEnd);
        self.zoom(zooms);
        let place = |frame: u32| {
            // To and fro across the pane, at nine pixels a frame.
            let along = ((frame + 25) % 50).abs_diff(25) as f32;
            pos2(300.0 + 8.0 * along, 300.0 - 4.0 * along)
        };
        let seen =
            self.drag(PointerButton::Secondary, place, |app| app.placement(0).map(|at| at.origin.map(f32::to_bits)));
        assert!(seen.len() > 10, "the maze did not move");
    }
}

pub fn measure(ratios: &mut Ratios) {
    type Action = fn(&mut Hand);
    let actions: [(&str, Action); 9] = [
        ("play", Hand::play),
        ("seek generation", |hand| hand.zoom(0).seek(GENERATION)),
        ("seek search", |hand| hand.zoom(0).seek(SEARCH)),
        ("seek generation zoomed", |hand| hand.zoom(3).seek(GENERATION)),
        ("seek search zoomed", |hand| hand.zoom(3).seek(SEARCH)),
        ("seek search close", |hand| hand.zoom(7).seek(SEARCH)),
        ("seek search equal tiles", |hand| hand.zoom_to_tile(1.3).seek(SEARCH)),
        ("pan far", |hand| hand.pan(1)),
        ("pan near", |hand| hand.pan(6)),
    ];
    for (mazes, scenario) in
        [("one maze", crate::square as fn(u32) -> Scenario), ("four mazes", crate::four_generators)]
    {
        let [mut large, mut small] = [4001, 1001].map(|side| LazyCell::new(move || Hand::new(scenario(side))));
        for (name, action) in actions {
            let (large, small) = (("4001", || action(&mut large)), ("1001", || action(&mut small)));
            ratios.measure(&format!("frames {mazes} {name}"), large, small, Target::AtMost(2.0));
        }
    }
}
