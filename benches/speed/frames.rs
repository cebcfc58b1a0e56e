//! The CPU time of the whole window's frame at 1600×900, from input to triangles, with no GPU.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use eframe::egui::{Context, Event, PointerButton, Pos2, Rangef, RawInput, Rect, pos2};
use mazerace::app::{App, Command, Launch};
use mazerace::scenario::{Scenario, Time};

use crate::ratios::{Ratios, Target};

/// Frames in one measured run, so that each run sees the same mix of moments.
const FRAMES: u32 = 100;
/// Where the two phases lie on the timeline.
const GENERATION: Rangef = Rangef { min: 240.0, max: 510.0 };
const SEARCH: Rangef = Rangef { min: 550.0, max: 1190.0 };

struct Window {
    ctx: Context,
    app: App,
    release: Option<Event>,
    /// Where pane A's maze has been since the last drag began.
    seen: HashSet<[u32; 2]>,
    /// The moments shown since then.
    times: BTreeSet<Time>,
}

impl Window {
    fn new(scenario: Scenario) -> Self {
        let ctx = Context::default();
        let scenario = Scenario { loops: 10.0, ..scenario };
        let app = App::new(&ctx, Launch { scenario: Some(scenario), ..Launch::default() });
        let mut window = Self { ctx, app, release: None, seen: HashSet::new(), times: BTreeSet::new() };
        while window.app.state.fresh_replay().is_none() || window.app.is_busy() {
            window.frame(Vec::new());
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        window
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_two_pos(Pos2::ZERO, pos2(1600.0, 900.0)));
        // At this rate, a hundred frames play through generation and search.
        let input = RawInput { screen_rect, events, predicted_dt: 0.2, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        self.seen.extend(self.app.placement(0).map(|placement| placement.origin.map(f32::to_bits)));
        self.times.insert(self.app.state.time());
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    fn run(&mut self, command: Command) {
        self.app.run(&self.ctx, command);
    }

    /// Holds a button down, and moves to a new place in each frame.
    fn drag(&mut self, button: PointerButton, place: impl Fn(u32) -> Pos2) {
        let press = |pressed| Event::PointerButton { pos: place(0), button, pressed, modifiers: Default::default() };
        let events = self.release.take().into_iter().chain([Event::PointerMoved(place(0)), press(true)]).collect();
        self.frame(events);
        self.seen.clear();
        self.times.clear();
        (1..FRAMES).for_each(|frame| self.frame(vec![Event::PointerMoved(place(frame))]));
        // The release waits for the next drag, since a frame at rest would set the inspector working.
        self.release = Some(press(false));
    }

    fn play(&mut self) {
        self.zoom(0);
        self.run(Command::ToStart);
        self.run(Command::PlayPause);
        (0..FRAMES).for_each(|_| self.frame(Vec::new()));
        assert!(self.app.state.time() > Time::Solve(0), "playback did not advance");
    }

    fn zoom(&mut self, zooms: usize) {
        self.run(Command::Fit);
        (0..zooms).for_each(|_| self.run(Command::ZoomIn));
    }

    /// Jumps about in a stretch of the timeline, which must keep between these times.
    fn seek(&mut self, zooms: usize, xs: Rangef, times: Range<Time>) {
        self.zoom(zooms);
        self.drag(PointerButton::Primary, |frame| pos2(xs.min + xs.span() * (frame * 37 % 100) as f32 / 100.0, 870.0));
        assert!(self.times.len() > 90, "the timeline was missed");
        assert!(self.times.iter().all(|time| times.contains(time)), "the stretch was missed: {:?}", self.times);
    }

    fn pan(&mut self, zooms: usize) {
        self.run(Command::ToEnd);
        self.zoom(zooms);
        self.drag(PointerButton::Secondary, |frame| {
            // To and fro across the pane, at nine pixels a frame.
            let along = ((frame + 25) % 50).abs_diff(25) as f32;
            pos2(300.0 + 8.0 * along, 300.0 - 4.0 * along)
        });
        assert!(self.seen.len() > 10, "the maze did not move");
    }
}

pub fn measure(ratios: &mut Ratios) {
    type Action = fn(&mut Window);
    let actions: [(&str, Action); 7] = [
        ("play", Window::play),
        ("seek generation", |window| window.seek(0, GENERATION, Time::Generate(0)..Time::Solve(0))),
        ("seek search", |window| window.seek(0, SEARCH, Time::Solve(0)..Time::END)),
        ("seek generation zoomed", |window| window.seek(3, GENERATION, Time::Generate(0)..Time::Solve(0))),
        ("seek search zoomed", |window| window.seek(3, SEARCH, Time::Solve(0)..Time::END)),
        ("pan far", |window| window.pan(1)),
        ("pan near", |window| window.pan(6)),
    ];
    for (mazes, scenario) in
        [("one maze", crate::square as fn(u32) -> Scenario), ("four mazes", crate::four_generators)]
    {
        let [mut large, mut small] = [4001, 1001].map(|side| LazyCell::new(move || Window::new(scenario(side))));
        for (name, action) in actions {
            let (large, small) = (("4001", || action(&mut large)), ("1001", || action(&mut small)));
            ratios.measure(&format!("frames {mazes} {name}"), large, small, Target::AtMost(2.0));
        }
    }
}
