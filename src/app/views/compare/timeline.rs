//! The transport buttons, the timeline and the speed.

use egui::{Align, Layout, Rangef, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::actions::{Intent, Outbox, PlaybackCommand};
use crate::app::model::{Length, State};
use crate::app::widgets::theme::palette;
use crate::app::widgets::{Named, announce, bind, canvas, icon_button, row_in, slider};
use crate::picture::{Anchor, Rgb, Shape, Text};
use crate::race::Pace;
use crate::scenario::{Time, pane_letter};
use crate::words::grouped;

/// The share of the speed slider that is not "instant".
const FINITE_SPEEDS: f64 = 0.95;

pub fn ui(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let ui = &mut row_in(ui, ui.max_rect(), "timeline");
    ui.spacing_mut().interact_size.y = 32.0;
    for command in [
        PlaybackCommand::ToStart,
        PlaybackCommand::Back,
        PlaybackCommand::PlayPause,
        PlaybackCommand::Forward,
        PlaybackCommand::ToEnd,
    ] {
        let response = icon_button(ui, command == PlaybackCommand::PlayPause, |centre, ink| {
            icon(command, state.is_playing(), centre, ink)
        });
        bind(response, command, outbox);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        speed(ui, state, outbox);
        let (rect, _) = ui.allocate_exact_size(
            vec2(if state.length().search > 99_999 { 210.0 } else { 140.0 }, 40.0),
            Sense::hover(),
        );
        let text = Text::new(rect.center().into(), moment(state), 14.5, palette(ui).ink).anchored(Anchor::Middle);
        announce(ui, rect, "moment", &text.text);
        canvas::paint_shapes(ui.painter(), [text.within(rect.width()).into()]);
        track(ui, state, outbox);
    });
}

fn moment(state: &State) -> String {
    let length = state.length();
    let (word, step, of) = match length.clamp(state.time()) {
        Time::Generate(step) => ("Build", step, length.generation),
        Time::Solve(step) => ("Step", step.min(length.search), length.search),
    };
    let total = if state.hides_results() { String::new() } else { format!(" of {}", grouped(of)) };
    format!("{word} {}{total}", grouped(step))
}

fn icon(command: PlaybackCommand, is_playing: bool, [x, y]: [f32; 2], fill: Rgb) -> Vec<Shape> {
    let arrow = |tail: f32, tip: f32| Shape::Triangle {
        points: [[x + tail, y - 6.5], [x + tip, y], [x + tail, y + 6.5]],
        fill,
    };
    let bar = |left: f32, width: f32| Shape::block([x + left, y - 6.5], [width, 13.0], 0.5, fill);
    let chevron = |way: f32| {
        vec![Shape::line([[x - 3.0 * way, y - 6.0], [x + 3.0 * way, y], [x - 3.0 * way, y + 6.0]], 2.2, fill)]
    };
    match command {
        PlaybackCommand::ToStart => vec![bar(-6.5, 2.0), arrow(6.0, -4.0)],
        PlaybackCommand::ToEnd => vec![bar(4.5, 2.0), arrow(-6.0, 4.0)],
        PlaybackCommand::Back => chevron(-1.0),
        PlaybackCommand::Forward => chevron(1.0),
        _ if is_playing => vec![bar(-5.5, 4.0), bar(1.5, 4.0)],
        _ => vec![arrow(-4.5, 7.0)],
    }
}

/// From one step a second, by equal factors, to instant.
fn speed(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let (rect, _) = ui.allocate_exact_size(vec2(124.0, 42.0), Sense::hover());
    let (speed, top) = (state.clock.steps_a_second(state.length()), state.length().top_speed());
    let words = if speed.is_finite() { format!("Speed {}/s", grouped(speed as u64)) } else { "Speed: instant".into() };
    let label = Text::new([rect.left(), rect.top() + 7.0], words, 12.5, palette(ui).soft_ink);
    canvas::paint_shapes(ui.painter(), [label.within(rect.width()).into()]);
    let mut share = if speed.is_finite() { FINITE_SPEEDS * speed.log(top).min(1.0) } else { 1.0 };
    let response =
        slider(&mut row_in(ui, rect.with_min_y(rect.top() + 14.0), "speed"), &mut share, 0.0..=1.0, 0.01, rect.width());
    if response.named("Speed", "Steps a second (↑ and ↓)").changed() {
        outbox.send(Intent::Speed(if share > FINITE_SPEEDS {
            f64::INFINITY
        } else {
            top.powf(share / FINITE_SPEEDS).round()
        }));
    }
}

/// One phase's stretch of the timeline.
struct Stretch {
    name: &'static str,
    xs: Rangef,
    pace: Pace,
    time: fn(u32) -> Time,
    /// The step at which each pane finishes it.
    finishes: Vec<(u32, char)>,
}

impl Stretch {
    fn x(&self, step: u32) -> f32 {
        self.xs.min + self.xs.span() * self.pace.share(step) as f32
    }
}

fn stretches(state: &State, xs: Rangef) -> Vec<Stretch> {
    let Length { generation, paces, .. } = state.length();
    let races = state.racer.replay.iter().map(|replay| &replay.race);
    let runs = || races.clone().flat_map(|race| race.runs.iter().map(move |run| (race, run)));
    let built = runs().filter(|(race, _)| race.mazes.len() > 1);
    let built =
        built.filter_map(|(race, run)| Some((race.maze_of(run.pane).record.as_ref()?.steps(), pane_letter(run.pane))));
    let solved = runs().map(|(_, run)| (run.outcome.counts.steps, pane_letter(run.pane)));
    let split = if generation == 0 { xs.min - 10.0 } else { xs.min + 0.3 * xs.span() };
    let both = [
        Stretch {
            name: "Generate",
            xs: Rangef::new(xs.min, split),
            pace: paces[0],
            time: Time::Generate,
            finishes: built.collect(),
        },
        Stretch {
            name: "Solve",
            xs: Rangef::new(split + 10.0, xs.max),
            pace: paces[1],
            time: Time::Solve,
            finishes: solved.collect(),
        },
    ];
    both.into_iter().skip(usize::from(generation == 0)).collect()
}

fn track(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let palette = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Timeline"));
    let stretches = stretches(state, rect.x_range().shrink(14.0));
    let (now, y) = (state.length().clamp(state.time()), rect.center().y + 1.0);

    if let Some(x) = response.interact_pointer_pos().map(|point| point.x)
        && let Some(stretch) = stretches.iter().find(|stretch| x <= stretch.xs.max + 3.0).or(stretches.last())
    {
        let share = f64::from(((x - stretch.xs.min) / stretch.xs.span()).clamp(0.0, 1.0));
        let time = state.length().clamp((stretch.time)(stretch.pace.step_at(share)));
        if time != now || state.is_playing() {
            outbox.send(Intent::Seek(time));
        }
    }
    response.on_hover_text(
        "Click or drag to go to any step. Letters mark where panes finish, and gaps where the selected one restarts.",
    );

    let (Time::Generate(step) | Time::Solve(step)) = now;
    let mut shapes = Vec::new();
    let mut handle = rect.left();
    for stretch in &stretches {
        let is_here = (stretch.time)(step) == now;
        let done = if is_here {
            step
        } else if now > (stretch.time)(0) {
            stretch.pace.steps()
        } else {
            0
        };
        let bar =
            |right: f32, fill: Rgb| Shape::block([stretch.xs.min, y - 2.5], [right - stretch.xs.min, 5.0], 2.5, fill);
        shapes.extend([
            bar(stretch.xs.max, palette.rule),
            bar(stretch.x(done), palette.accent.mix(palette.paper, if is_here { 0 } else { 130 })),
        ]);
        shapes.push(Text::new([stretch.xs.min, y - 17.0], stretch.name, 12.5, palette.soft_ink).into());
        handle = if is_here { stretch.x(done) } else { handle };

        // Where the scale changes, the step is written.
        for &end in stretch.pace.ends().iter().rev().skip(1).filter(|&&end| end <= done || !state.hides_results()) {
            let text =
                Text::new([stretch.x(end), y - 17.0], grouped(end), 12.5, palette.soft_ink).anchored(Anchor::Middle);
            shapes.extend((stretch.x(end) - stretch.xs.min > 90.0).then(|| text.into()));
        }
        let restarts = state.picture(state.selected).and_then(|picture| picture.run.record.as_ref());
        let restarts =
            restarts.filter(|_| (stretch.time)(0) == Time::Solve(0)).map_or(&[][..], |record| record.restarts());
        let shown = restarts.partition_point(|&(first, _)| first <= done || !state.hides_results());
        let mut free_from = stretch.xs.min;
        for x in restarts[..shown].iter().skip(1).map(|&(first, _)| stretch.x(first)) {
            if x >= free_from {
                shapes.push(Shape::line([[x, y - 2.5], [x, y + 2.5]], 1.5, palette.paper));
                free_from = x + 4.0;
            }
        }

        let mut finishes = stretch.finishes.clone();
        finishes.retain(|&(finish, _)| finish <= done || !state.hides_results());
        finishes.sort_unstable();
        for near in finishes.chunk_by(|a, b| stretch.x(b.0) - stretch.x(a.0) < 20.0) {
            let tick = |&(finish, _): &(u32, char)| {
                Shape::line([[stretch.x(finish), y - 8.0], [stretch.x(finish), y + 8.0]], 1.5, palette.soft_ink)
            };
            let (x, letters) =
                (stretch.x(near[0].0).midpoint(stretch.x(near[near.len() - 1].0)), near.iter().map(|finish| finish.1));
            shapes.extend(near.iter().map(tick));
            shapes.push(
                Text::new([x, y + 18.0], String::from_iter(letters), 12.5, palette.soft_ink)
                    .bold()
                    .anchored(Anchor::Middle)
                    .into(),
            );
        }
    }
    let runs = state.racer.replay.iter().flat_map(|replay| &replay.race.runs);
    for (run, x) in runs.filter_map(|run| Some((run, stretches.last()?.x(run.fault()?.step)))) {
        shapes.push(Shape::Triangle {
            points: [[x, y - 7.0], [x - 7.0, y - 19.0], [x + 7.0, y - 19.0]],
            fill: palette.path,
        });
        let name = format!("{} goes wrong here", pane_letter(run.pane));
        announce(ui, Rect::from_center_size([x, y - 13.0].into(), vec2(14.0, 12.0)), ("wrong", run.pane), &name)
            .on_hover_text(name);
    }
    shapes.extend([(8.5, palette.accent), (6.0, palette.paper)].map(|(radius, fill)| Shape::Circle {
        centre: [handle, y],
        radius,
        fill,
    }));
    canvas::paint_shapes(ui.painter(), shapes);

    if state.time() < Time::Solve(0) {
        let corner = [stretches[0].xs.min + 62.0, y - 27.0];
        let ui = &mut row_in(ui, Rect::from_min_size(corner.into(), vec2(50.0, 18.0)), "skip");
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (16.0, vec2(6.0, 0.0));
        bind(ui.button(egui::RichText::new("Skip").small()), PlaybackCommand::SkipGeneration, outbox);
    }
}
