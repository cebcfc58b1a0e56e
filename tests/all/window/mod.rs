//! Drives the real window through kittest, by its accessible names.

mod classroom;
mod drawing;
mod files;
mod racing;
mod rules;

use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::{Harness, kittest::Queryable};
use mazerace::app::{App, Launch, State};
use mazerace::grid::{Maze, Pos};
use mazerace::scenario::Scenario;

pub struct Window(Harness<'static, App>);

impl Window {
    fn sized(launch: Launch, size: [f32; 2], pixels_per_point: f32) -> Self {
        let builder = Harness::builder()
            .with_size(size)
            .with_pixels_per_point(pixels_per_point)
            .with_step_dt(0.02)
            .with_max_steps(40);
        let mut window = Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch)));
        window.settle();
        window
    }

    fn launch(launch: Launch) -> Self {
        Self::sized(launch, [1600.0, 900.0], 1.0)
    }

    fn showing(scenario: Scenario) -> Self {
        Self::launch(Launch { scenario: Some(scenario), ..Launch::default() })
    }

    fn first_launch() -> Self {
        Self::launch(Launch::default())
    }

    /// Waits for background work. Unless it is playing, the window must then stop repainting and have a name on every control.
    fn settle(&mut self) {
        for _ in 0..2 {
            self.0.run_steps(2);
            for waited in 0.. {
                if !self.0.state().is_busy() {
                    break;
                }
                assert!(waited < 60_000, "the window never came to rest");
                std::thread::sleep(Duration::from_millis(2));
                self.0.step();
            }
        }
        if !self.state().is_playing() {
            self.0.run();
        }
    }

    fn state(&self) -> &State {
        &self.0.state().state
    }

    fn maze(&self, pane: usize) -> &Maze {
        &self.state().fresh_replay().unwrap().race.maze_of(pane).maze
    }

    fn has(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Every name and value that contains this text.
    fn labels(&self, text: &str) -> Vec<String> {
        self.0.query_all_by_label_contains(text).filter_map(|node| node.value()).collect()
    }

    /// Where two controls have the name, the one in the open menu or dialog.
    fn click(&mut self, name: &str) -> &mut Self {
        self.0.get_all_by_label(name).last().unwrap().click();
        self.settle();
        self
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle();
        self
    }

    fn command(&mut self, key: Key) -> &mut Self {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
        self
    }

    /// Replaces a field's text, and presses Enter.
    fn enter(&mut self, name: &str, text: &str) -> &mut Self {
        self.0.get_by_role_and_label(egui::Role::TextInput, name).focus();
        self.0.run_steps(2);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.into())).press(Key::Enter)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.0.event(event);
        self.settle();
        self
    }

    fn button(&mut self, pos: Pos2, pressed: bool) -> &mut Self {
        self.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE })
    }

    fn point(&self, pane: usize, x: u32, y: u32) -> Pos2 {
        self.0.state().placement(pane).unwrap().centre(Pos::new(x, y)).into()
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.send(Event::PointerMoved(from)).button(from, true).send(Event::PointerMoved(to)).button(to, false)
    }
}
