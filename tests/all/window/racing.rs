use egui::{Context, Event, Key, Pos2, RawInput, Rect, Theme, ViewportCommand, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use mazerace::app::{EditCommand, Launch};
use mazerace::grid::Size;
use mazerace::scenario::{Scenario, Time};

use super::Window;

#[test]
fn the_first_launch_shows_a_finished_race_and_space_replays_it() {
    let mut window = Window::first_launch();
    assert!(
        ["A: Steps 240", "A: 32 % longer", "B: shortest", "C: Path length 76", "Chart of steps: D 251", "Time "]
            .iter()
            .all(|text| window.has(text))
    );
    window.press(Key::Space);
    assert!(window.state().is_playing() && window.has("A: Sets") && !window.has("shortest"));
    window.press(Key::S).press(Key::Space);
    assert!(!window.state().is_playing() && matches!(window.state().time(), Time::Solve(1..40)));
    (0..6).for_each(|_| _ = window.press(Key::ArrowUp));
    assert_eq!(window.press(Key::Space).state().time(), Time::END, "the top speed is instant");
}

#[test]
fn the_slowest_speed_is_one_step_a_second() {
    let mut window = Window::showing(Scenario { time: Time::Solve(0), ..Scenario::showcase() });
    (0..9).for_each(|_| _ = window.press(Key::ArrowDown));
    window.press(Key::Space).0.run_steps(120);
    assert_eq!(window.state().time(), Time::Solve(2));
}

#[test]
fn forward_50_and_back_20_equals_forward_30() {
    let view_after = |forward: usize, back: usize| {
        let mut window = Window::first_launch();
        window.press(Key::Home).press(Key::S).press(Key::Num4);
        (0..forward).for_each(|_| window.0.key_press(Key::ArrowRight));
        (0..back).for_each(|_| window.0.key_press(Key::ArrowLeft));
        window.settle();
        [window.labels(": "), window.labels("Step 30 of 483")].concat()
    };
    let view = view_after(50, 20);
    assert!(
        ["D: Steps 30", "Entry 1: ", "Took (", "Step 30"]
            .iter()
            .all(|text| view.iter().any(|label| label.starts_with(text))),
        "{view:?}"
    );
    assert_eq!(view, view_after(30, 0));
}

#[test]
fn the_mouse_works_the_transport_and_the_timeline() {
    let mut window = Window::first_launch();
    assert_eq!(window.click("Step back").state().time(), Time::Solve(482));
    assert_eq!(window.click("Jump to start").click("Step forward").state().time(), Time::Generate(1));
    assert_eq!(window.click("Skip generation").state().time(), Time::Solve(0));
    let track = window.0.get_by_label("Timeline").rect();
    assert!(matches!(
        window.drag(track.center(), track.center() + vec2(150.0, 0.0)).state().time(),
        Time::Solve(200..280)
    ));
    assert_eq!(window.click("Jump to end").state().time(), Time::END);
}

#[test]
fn algorithms_and_settings_apply_at_once() {
    let mut window = Window::first_launch();
    window.click("Generator of pane B").click("Obstacles").click("Solver of pane B").click("Dijkstra");
    assert_eq!(window.state().scenario().panes[1].to_string(), "random:dijkstra");
    assert_ne!(window.maze(0), window.maze(1));
    window.click("Same maze in all");
    assert_eq!(window.maze(0), window.maze(2));
    assert!(window.has("Density percentage") && !window.has("Loops percentage"));

    window.enter("Width", "20").enter("Seed", "18446744073709551615").click("8-way").click("3");
    assert_eq!((window.maze(2).grid.size(), window.state().scenario().seed), (Size::new(21, 25), u64::MAX));
    assert!(window.has("20 became 21") && window.has("C: Cost") && !window.has("D: Steps"));
    assert_eq!(window.state().fresh_replay().unwrap().race.runs[2].solver.name(), "astar-octile");

    let mud = window.0.get_by_label("Mud share percentage").rect();
    window.drag(mud.left_center() + vec2(5.0, 0.0), mud.center());
    assert!(window.maze(0).has_terrain());
    assert!(!window.command(Key::Z).maze(0).has_terrain(), "one drag is one change");
}

#[test]
fn a_large_race_shows_progress_and_gives_way_to_a_change() {
    let mut window = Window::showing(Scenario { size: Size::new(2001, 5), ..Scenario::showcase() });
    window.0.get_by_role_and_label(egui::Role::TextInput, "Height").focus();
    window.0.run_steps(2);
    window.0.event(Event::Text("4001".into()));
    window.0.run_steps(3);
    assert!(window.has("Building and solving") && window.state().fresh_replay().is_none());
    let ctx = window.0.ctx.clone();
    window.0.state_mut().run(&ctx, EditCommand::Undo);
    window.settle();
    assert_eq!(window.maze(0).grid.size(), Size::new(2001, 5));
}

#[test]
fn on_a_large_maze_a_new_solver_leaves_the_other_panes_as_they_are() {
    let scenario = Scenario { size: Size::new(1301, 1301), ..Scenario::showcase() };
    let mut window = Window::showing(crate::support::with_panes(scenario, &["greedy", "dfs"]));
    let record = |window: &Window| window.state().picture(1).unwrap().run.record.clone().unwrap();
    let before = record(&window);
    window.click("Solver of pane A").0.get_by_label("A* Euclidean").click();
    while !window.has("Building and solving") {
        window.0.step();
        assert!(window.state().picture(0).is_some_and(|picture| picture.run.solver.name() == "greedy"));
    }
    assert_eq!(window.labels("Building and solving").len(), 1);
    assert!(window.has("A: Steps 0") && !window.has("B: Steps 0"), "greedy's result must not pass for A*'s");
    window.settle();
    assert!(window.has("A: shortest") && std::sync::Arc::ptr_eq(&before, &record(&window)));
}

#[test]
fn zoom_and_pan_are_linked_and_fit_undoes_them() {
    let mut window = Window::first_launch();
    let (fitted, apart) = (window.point(0, 20, 12), window.point(3, 20, 12) - window.point(0, 20, 12));
    window.press(Key::Plus).press(Key::Plus).drag(fitted, fitted + vec2(40.0, 30.0));
    assert!(window.point(0, 20, 12).distance(fitted + vec2(40.0, 30.0)) < 1.0);
    assert_eq!(window.point(3, 7, 7) - window.point(0, 7, 7), apart);
    assert_eq!(window.press(Key::F).point(0, 20, 12), fitted);
}

#[test]
fn a_small_window_keeps_the_mazes_readable() {
    let mut window = Window::sized(Launch::default(), [1024.0, 768.0], 1.0);
    let tile = |window: &Window| window.0.state().placement(0).unwrap().tile;
    assert!(tile(&window) >= 9.0 && !window.has("INSIDE"));
    assert!(tile(window.click("Inspector and chart")) >= 8.0 && window.has("INSIDE A") && !window.has("Loops"));
    assert!(window.click("Settings panel").has("Loops") && !window.has("INSIDE"));
}

#[test]
fn a_long_search_leaves_time_to_see_the_short_ones() {
    let mut window = Window::showing(Scenario { time: Time::Solve(0), ..Scenario::showcase() });
    window.click("Solver of pane A").click("Iterative deepening").press(Key::Space).0.run_steps(100);
    assert!((Time::Solve(60)..Time::Solve(483)).contains(&window.state().time()), "{:?}", window.state().time());
    window.0.run_steps(1000);
    assert!(window.has("A: Steps 124,414") && window.has("A: Memory 77") && window.has("Chart of memory: B 488"));
}

#[test]
fn a_generator_brings_its_own_limits_on_size() {
    let mut window = Window::showing(crate::support::with_panes(Scenario::new(1), &["field:dls=3"]));
    assert!(window.enter("Width", "2").has("A: cut off") && window.has("Depth limit of pane A"));
    assert_eq!(window.click("Generator of pane A").click("Wilson").maze(0).grid.size(), Size::new(5, 25));
}

#[test]
fn menus_switch_the_theme_and_f1_lists_the_shortcuts() {
    let mut window = Window::first_launch();
    let before = window.0.ctx.theme();
    window.click("View").click("Dark theme");
    assert_eq!(window.0.ctx.theme() == Theme::Dark, before == Theme::Light);
    for menu in ["File", "Edit", "Playback", "Lessons", "Help"] {
        window.click(menu).press(Key::Escape);
    }
    assert!(window.press(Key::F1).has("Keyboard shortcuts") && window.has("Ctrl+Z"));
    assert!(!window.press(Key::F1).has("Keyboard shortcuts"));
}

#[test]
fn the_window_fits_a_small_screen_and_never_reopens_in_full_screen() {
    let sent = |monitor: [f32; 2], fullscreen: bool| {
        let ctx = Context::default();
        let mut app = mazerace::app::App::new(&ctx, Launch::default());
        let mut input =
            RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, monitor.into())), ..RawInput::default() };
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        (viewport.monitor_size, viewport.fullscreen) = (Some(monitor.into()), Some(fullscreen));
        let mut output = ctx.run_ui(input, |ui| app.frame(ui));
        output.textures_delta.clear();
        output.viewport_output[&ViewportId::ROOT].commands.clone()
    };
    assert!(sent([1366.0, 768.0], false).contains(&ViewportCommand::InnerSize(vec2(1366.0, 678.0))));
    assert!(sent([1366.0, 768.0], true).contains(&ViewportCommand::Fullscreen(false)));
}
