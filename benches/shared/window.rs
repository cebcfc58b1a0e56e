//! The whole window at 1600×900, from input to triangles, with no GPU.

use std::time::Duration;

use egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, pos2};
use mazerace::app::{App, Command, Launch};
use mazerace::scenario::Scenario;

pub struct Window {
    ctx: Context,
    pub app: App,
}

impl Window {
    /// Returns once the race shows.
    pub fn new(scenario: Scenario) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, Launch { scenario: Some(scenario), ..Launch::default() });
        let mut window = Self { ctx, app };
        window.settle();
        window
    }

    /// Draws frames until all work in the background has ended.
    pub fn settle(&mut self) {
        self.frame(Vec::new());
        while self.app.state.fresh_replay().is_none() || self.app.is_busy() {
            std::thread::sleep(Duration::from_millis(20));
            self.frame(Vec::new());
        }
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_two_pos(Pos2::ZERO, pos2(1600.0, 900.0)));
        // At this rate, a hundred frames play through generation and search.
        let input = RawInput { screen_rect, events, predicted_dt: 0.2, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        self.app.run(&self.ctx, command);
    }
}

pub fn button(button: PointerButton, pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Default::default() }
}
