use std::fs;

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use mazerace::app::{Launch, Origin, Page, Tab};
use mazerace::grid::{Moves, Pos, Size};
use mazerace::picture::Tint;
use mazerace::scenario::{LESSONS, Lesson, Scenario, Show, Stop, Time};

use super::Window;
use crate::support::*;

#[test]
fn the_whole_course_is_given_with_page_down_alone() {
    let mut window = Window::sized(Launch::default(), [1024.0, 768.0], 1.0);
    window.press(Key::CloseBracket).press(Key::F5);
    for scenario in LESSONS.iter().map(|lesson| lesson.scenario().unwrap()) {
        assert!(window.has(&scenario.question) && window.has("Legend: Wall") && !window.has(&scenario.answer));
        for stop in &scenario.stops {
            window.press(Key::PageDown);
            while window.state().is_playing() {
                window.0.step();
            }
            window.settle();
            assert!(window.has(&stop.text) && window.state().selected == stop.pane);
            assert_eq!(window.state().time(), window.state().length().clamp(stop.time));
            let tile = window.0.state().placement(stop.pane).unwrap().tile;
            assert!(tile >= 10.0, "{}: {tile}", scenario.title);
        }
        assert!(window.press(Key::PageDown).has(&scenario.answer));
        window.press(Key::PageDown);
    }
    assert_eq!(window.state().message(), Some("That was the last lesson."));

    assert!(window.press(Key::Period).has("Blank screen") && window.press(Key::PageUp).state().page == Page::Answer);
    (0..6).for_each(|_| _ = window.press(Key::PageUp));
    assert_eq!((&window.state().origin, window.state().page), (&Origin::Lesson(LESSONS.len() - 2), Page::Answer));
}

#[test]
fn a_lesson_is_written_in_the_window_and_saved_from_its_beginning() {
    let (mut window, folder) =
        (Window::showing(Scenario { time: Time::Solve(7), ..Scenario::showcase() }), tempfile::tempdir().unwrap());
    assert_eq!(window.press(Key::PageDown).state().time(), Time::Solve(8), "with no stops, a click is a step");
    window.click("Lessons").click("Write a lesson").press(Key::Num2).press(Key::H).click("Add a stop here");
    window.send(Event::Text("Look".into())).press(Key::Escape);
    window.press(Key::ArrowLeft).press(Key::H).click("Add a stop here");
    for (name, text) in [("Title", "Loops"), ("Answer", "Yes")] {
        window.0.get_by_label(name).focus();
        window.settle();
        window.send(Event::Text(text.into()));
    }
    window.click("Save scenario…").enter("Path", folder.path().join("mine").to_str().unwrap());
    let saved = Scenario::from_toml(&fs::read_to_string(folder.path().join("mine.toml")).unwrap()).unwrap();
    assert_eq!(
        (saved.time, &saved.title[..], &saved.answer[..], saved.stops[0].time),
        (Time::Solve(0), "Loops", "Yes", Time::Solve(7))
    );
    assert_eq!(
        saved.stops[1],
        Stop { time: Time::Solve(8), text: "Look".into(), pane: 1, show: vec![Show::Inspector, Show::Heat] }
    );
}

#[test]
fn zoomed_in_each_pane_follows_its_own_search() {
    let mut window = Window::showing(Scenario { time: Time::Solve(0), ..Scenario::showcase() });
    window.press(Key::C).press(Key::End);
    for (pane, letter) in ["A", "B", "C", "D"].into_iter().enumerate() {
        assert!(window.0.get_by_label(&format!("Maze of pane {letter}")).rect().contains(window.point(pane, 39, 23)));
    }
}

#[test]
fn a_lesson_gives_nothing_away() {
    let mut window = Window::sized(Launch::default(), [1024.0, 768.0], 1.0);
    window.click("Lessons").click("When the estimate is too high").press(Key::F5);
    assert!(
        window.has("Can you trust its path?")
            && window.has("A: Steps 0")
            && !window.has("Timeline")
            && !window.has("Seed")
    );
    (0..45).for_each(|_| window.0.key_press(Key::ArrowRight));
    window.press(Key::ArrowLeft);
    assert!(window.has("A: Steps 44") && ["costlier", "cheapest", "admissible"].iter().all(|text| !window.has(text)));
    assert!(
        window.press(Key::ArrowRight).has("A: 16 % costlier")
            && window.has("Not admissible")
            && window.has("B: Path length …")
    );

    assert!(window.press(Key::Num2).press(Key::Z).press(Key::I).has("INSIDE B") && !window.has("A: Steps"));
    assert!(window.press(Key::CloseBracket).has("Admissible, but not consistent") && window.state().presenting);
    assert!(window.press(Key::Escape).has("Step 0") && !window.has("Step 0 of"));
    for lesson in LESSONS.iter().cycle().skip(Lesson::find("consistency").unwrap() + 1).take(LESSONS.len()) {
        assert_eq!(window.press(Key::CloseBracket).state().snapshot(), lesson.scenario().unwrap());
    }
}

#[test]
fn a_pasted_run_plays_beside_the_real_solver() {
    let maze = corner_to_corner(grid(&["...", ".#.", "..."]), Moves::Four);
    let mut window = Window::showing(scenario_of(&maze, &["bfs"]));
    assert!(
        window.send(Event::Paste("0 0\n0 1\n0 2\n1 2\n2 2\n".into())).has("5 steps. Step 3 expands (0, 2) at depth 2")
    );
    window.click("Show it");
    assert!(window.has("B goes wrong here") && window.has("INSIDE B") && window.state().time() == Time::Solve(3));
    assert!(window.press(Key::End).has("B: wrong at step 3") && window.has("A: shortest"));
    assert!(
        window
            .click("File")
            .click("Check a run…")
            .send(Event::Paste("(0, 0) (1, 0) (2, 0) (2, 1)".into()))
            .has("Step 3 expands (2, 0)")
    );
    assert!(window.click("Depth-first search").has("Legal. It is reproduced by the rules: count-goal=no."));
}

#[test]
fn the_export_dialog_makes_a_class_set_of_keys() {
    let (folder, scenario) = (tempfile::tempdir().unwrap(), Scenario { size: Size::new(9, 9), ..Scenario::new(1) });
    let mut window = Window::showing(with_panes(scenario, &["bfs", "astar"]));
    assert!(window.command(Key::E).click("PDF").click("Worksheet").has("Steps: Breadth-first search"));
    window.click("Keys").click("Save…").enter("Path", folder.path().to_str().unwrap());
    assert!(fs::read(folder.path().join("keys.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_key_goes_through_the_scenario_files_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    for seed in [2, 9, 10] {
        fs::write(folder.path().join(format!("week {seed}.toml")), Scenario::new(seed).to_toml().unwrap()).unwrap();
    }
    let origin = Origin::File(folder.path().join("week 9.toml"));
    let mut window = Window::launch(Launch { scenario: Some(Scenario::new(9)), origin, ..Launch::default() });
    let seeds = [Key::CloseBracket, Key::CloseBracket, Key::OpenBracket, Key::OpenBracket]
        .map(|key| window.press(key).state().scenario().seed);
    assert_eq!(seeds, [10, 2, 10, 9]);
}

#[test]
fn tiles_and_inspector_entries_answer_the_pointer() {
    let maze = corner_to_corner(grid(&["....", "....", "...."]), Moves::Four);
    let mut window = Window::showing(Scenario { time: Time::Solve(2), ..scenario_of(&maze, &["bfs"]) });
    assert_eq!(window.labels("Entry"), ["Entry 1: (0, 1) 1", "Entry 2: (2, 0) 2", "Entry 3: (1, 1) 2"]);
    let pos = window.point(0, 2, 0);
    window.send(Event::PointerMoved(pos)).0.run_steps(60);
    assert!(window.has("Entry 2: (2, 0) 2, lit") && window.has("g = 2\nParent (1, 0)"));

    for pressed in [true, false, true, false] {
        window.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.settle();
    assert_eq!(window.state().time(), Time::Solve(4));

    let shapes = |window: &Window| {
        window
            .0
            .output()
            .shapes
            .iter()
            .filter(|shape| shape.shape.visual_bounding_rect().center().distance(window.point(0, 1, 1)) < 1.0)
            .count()
    };
    let (before, entry) = (shapes(&window), window.0.get_by_label("Entry 1: (1, 1) 2").rect().center());
    assert!(shapes(window.send(Event::PointerMoved(entry))) > before, "the entry's tile is outlined");
}

#[test]
fn a_huge_mazes_frontier_is_listed_once_paused() {
    let mut window =
        Window::showing(Scenario { size: Size::new(401, 401), time: Time::Solve(5000), ..Scenario::showcase() });
    assert!(window.has("Entry 1: "));
    assert!(window.press(Key::Space).has("Pause to list it"));
    assert!(window.press(Key::Space).has("Entry 1: "));
}

#[test]
fn a_game_is_played_to_the_win_and_leaves_the_scenario_alone() {
    let scenario = Scenario { size: Size::new(11, 9), ..Scenario::showcase() };
    let mut window = Window::showing(scenario.clone());
    let walk_to_goal = |window: &mut Window| {
        let path = solve("bfs", window.state().play.maze().unwrap()).path().unwrap().clone();
        for pair in path.tiles.windows(2) {
            let keys =
                [(0, -1, Key::ArrowUp), (1, 0, Key::ArrowRight), (0, 1, Key::ArrowDown), (-1, 0, Key::ArrowLeft)];
            window.press(keys.into_iter().find(|&(dx, dy, _)| pair[0].offset(dx, dy) == Some(pair[1])).unwrap().2);
        }
        path.length()
    };
    assert!(window.click("Play").press(Key::ArrowUp).has("Moves 0"), "walls block");
    let length = walk_to_goal(&mut window);
    assert!(window.has("You won 100 points") && window.has(&format!("B: Solver: {length} moves; You: {length} moves")));

    window.press(Key::W).press(Key::W).press(Key::S).press(Key::X).press(Key::Y);
    assert_eq!(window.state().play.maze().unwrap().grid.size(), Size::new(13, 11));
    walk_to_goal(&mut window);
    assert!(window.command(Key::Z).has("You won 50 points") && window.has("Score 150"));
    assert_eq!((window.press(Key::Escape).state().tab, window.state().scenario()), (Tab::Compare, &scenario));
    assert_eq!(window.click("Play").state().play.maze().unwrap().grid.size(), scenario.size);
}

#[test]
fn held_keys_repeat_and_two_make_a_diagonal() {
    let mut window = Window::showing(scenario_of(&corner_to_corner(grid(&["........."; 5]), Moves::Eight), &["bfs"]));
    window.click("Play");
    [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| window.0.key_down(key));
    window.0.run_steps(100);
    let route = &window.state().play.round.as_ref().unwrap().route;
    assert_eq!((route[1], route[4], route.len()), (Pos::new(1, 1), Pos::new(4, 4), 9));
    assert!(window.has("You won 100 points"));
}

#[test]
fn a_mistaken_formula_is_explained_while_the_last_good_result_stays() {
    let mut window = Window::first_launch();
    window.click("Solver of pane A").click("A* with your formula");
    assert!(window.has("A: Steps 153") && window.0.get_by_label("Formula of pane A").is_focused());
    for (typed, cause) in [("dx+", "ends where a value should follow"), ("dx-9", "negative at tile (31, 1)")] {
        assert!(window.enter("Formula of pane A", typed).has(cause) && window.has("A: Steps 153"));
    }
    let fault = window.enter("Formula of pane A", "3*(dx+dy)").labels("Not admissible").remove(0);
    assert!(!window.has("Still using") && window.click(&fault).state().look.tint == Tint::Truth);
}

#[test]
fn on_a_large_maze_too_a_refused_formula_leaves_the_last_good_result() {
    let scenario = Scenario { size: Size::new(601, 601), ..Scenario::showcase() };
    let mut window = Window::showing(crate::support::with_panes(scenario, &["astar=dx+dy"]));
    let steps = window.labels("A: Steps");
    // Only the last row is negative, so the whole maze has to be tried.
    assert!(window.enter("Formula of pane A", "dy-1+dx/999").has("Still using dx+dy"));
    assert!(window.has("negative at tile (1, 599)") && window.has("A: shortest"));
    assert_eq!(window.labels("A: Steps"), steps);

    // What is typed applies even if the field is gone before its check ends.
    window.0.get_by_label("Formula of pane A").focus();
    window.0.run_steps(2);
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    window.0.event(egui::Event::Text("sqrt(dx^2+dy^2)".into()));
    window.0.step();
    window.0.state_mut().state.tab = Tab::Play;
    window.settle();
    assert_eq!(window.state().scenario().solver(0).name(), "astar=sqrt(dx^2+dy^2)");
}

#[test]
fn the_lab_sweeps_saves_and_opens_a_seed() {
    let (mut window, folder) = (Window::first_launch(), tempfile::tempdir().unwrap());
    window.click("Lab").enter("Seeds to sweep", "1..30").enter("Sizes to sweep", "11, 15x9").click("Generated");
    assert!(window.has("Plots of Generated") && window.has("Beats D"));
    window.click("15×9").click("Save as CSV").enter("Path", folder.path().join("rows").to_str().unwrap());
    let csv = fs::read_to_string(folder.path().join("rows.csv")).unwrap();
    let generated = csv
        .lines()
        .filter(|row| row.contains(",bfs,15,9,"))
        .map(|row| row.split(',').nth(8).unwrap().parse::<u32>().unwrap());
    assert_eq!(csv.lines().count(), 1 + 30 * 2 * 4);

    let opened = window.click("Open B's best seed").state().fresh_replay().unwrap().race.rows().remove(1);
    assert_eq!((window.state().tab, opened.width, Some(opened.generated)), (Tab::Compare, 15, generated.min()));

    assert!(window.click("Lab").enter("Seeds to sweep", "9..1").has("comes before"));
    assert!(window.enter("Seeds to sweep", "1..400000").has("earlier settings"));
    window.0.get_by_label("Run sweep").click();
    window.0.run_steps(3);
    assert!(window.has("% done") && window.click("Cancel sweep").has("Run sweep") && window.has("earlier settings"));
}

#[test]
fn the_number_pad_walks_and_azerty_selects_a_pane() {
    let mut window = Window::showing(scenario_of(&corner_to_corner(grid(&["...."; 4]), Moves::Eight), &["bfs"; 4]));
    let (key, physical_key, modifiers) = (Key::Quote, Some(Key::Num4), Modifiers::NONE);
    assert!(window.send(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }).has("INSIDE D"));
    window.click("Play").press(Key::Num3).press(Key::Num6);
    assert_eq!(window.state().play.round.as_ref().unwrap().route[1..], [Pos::new(1, 1), Pos::new(2, 1)]);
}

#[test]
fn a_dialog_ends_the_tooltips_under_it() {
    let mut window = Window::first_launch();
    let pos = window.point(1, 1, 1);
    window.send(Event::PointerMoved(pos)).0.run_steps(60);
    assert!(window.has("(1, 1) start") && !window.press(Key::F1).has("(1, 1) start"));
}
