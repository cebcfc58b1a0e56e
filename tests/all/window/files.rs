use std::path::{Path, PathBuf};
use std::{fs, sync::Arc};

use egui::{DroppedFile, Event, Key, OutputCommand, ViewportCommand, ViewportEvent, ViewportId};
use mazerace::app::{FileCommand, Launch};
use mazerace::grid::{Pos, Size, Tile};
use mazerace::scenario::{Scenario, Time};

use super::Window;
use crate::scenarios::reopened;
use crate::support::{mazerace, rows};

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn says(window: &Window, text: &str) -> bool {
    window.state().message().is_some_and(|message| message.contains(text))
}

#[test]
fn an_exported_png_says_where_it_went_and_drops_back_in_at_its_step() {
    let (mut window, folder) = (Window::first_launch(), tempfile::tempdir().unwrap());
    let file = folder.path().join("race.png");
    window.press(Key::ArrowLeft).click("Export…").click("B").enter("Tile size", "5");
    assert!(window.has("Preview"));
    window.click("Save…").enter("Path", folder.path().join("race").to_str().unwrap());
    assert!(says(&window, &format!("Saved {}", file.display())));
    window.click("Save…").enter("Path", folder.path().join("no/where.png").to_str().unwrap());
    assert!(says(&window, "its folder does not exist"));
    assert!(window.enter("Tile size", "9000").has("over the limit of 16,384"));

    let mut other = Window::showing(Scenario::new(1));
    other.0.input_mut().dropped_files.push(Arc::new(Dropped(file)));
    other.settle();
    assert_eq!(other.state().snapshot(), Scenario { time: Time::Solve(482), ..Scenario::showcase() });
}

#[test]
fn the_window_asks_before_it_overwrites() {
    let (mut window, folder) = (Window::first_launch(), tempfile::tempdir().unwrap());
    let file = folder.path().join("mine.toml");
    fs::write(&file, "precious").unwrap();
    window.command(Key::S).enter("Path", file.to_str().unwrap()).click("Cancel");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    window.click("Save file").click("Replace");
    assert_eq!(reopened(&fs::read(&file).unwrap()), Scenario::showcase());

    window.click("File").click("Save trace…").enter("Path", "steps");
    assert_eq!(fs::read_to_string(folder.path().join("steps.csv")).unwrap().lines().count(), 1 + 240 + 483 + 153 + 251);
}

#[test]
fn closing_waits_for_a_save_and_is_called_off_if_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    for (name, can_be_saved) in [("mine.toml", true), ("no/where.toml", false)] {
        let (mut window, file) = (Window::first_launch(), folder.path().join(name));
        window.command(Key::S).0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        window.send(Event::Text(file.to_str().unwrap().into()));
        // Both come in one frame, so that the save cannot have ended.
        let input = window.0.input_mut();
        let (key, modifiers) = (Key::Enter, Default::default());
        input.events.push(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
        input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        let mut sent = Vec::new();
        while sent.is_empty() || window.0.state().is_busy() {
            window.0.step();
            window.0.input_mut().viewports.values_mut().for_each(|viewport| viewport.events.clear());
            let commands = window.0.output().viewport_output[&ViewportId::ROOT].commands.iter();
            sent.extend(
                commands
                    .filter(|&command| matches!(command, ViewportCommand::Close | ViewportCommand::CancelClose))
                    .cloned(),
            );
            assert_eq!(sent.first(), Some(&ViewportCommand::CancelClose));
        }
        assert_eq!([sent.contains(&ViewportCommand::Close), file.exists()], [can_be_saved; 2]);
    }
}

#[test]
fn an_even_size_in_a_scenario_or_a_sweep_is_rounded_up_with_a_notice() {
    let (mut window, folder) = (Window::first_launch(), tempfile::tempdir().unwrap());
    let (text, notice) = ("version = 1\nsize = [20, 9]", "20×9 is rounded up to 21×9");
    assert!(says(window.send(Event::Paste(text.into())), notice));
    assert!(window.click("Lab").enter("Sizes to sweep", "11, 14").has("14×14 is rounded up to 15×15"));

    fs::write(folder.path().join("even.toml"), text).unwrap();
    assert!(mazerace(folder.path(), "run even.toml").err.contains(notice));
    assert!(!mazerace(folder.path(), "run even.toml --size 9").err.contains("rounded"));
}

#[test]
fn a_doubtful_matrix_opens_a_preview_and_two_clicks_choose_its_reading() {
    let (mut window, folder) = (Window::first_launch(), tempfile::tempdir().unwrap());
    let file = folder.path().join("maze.txt");
    fs::write(&file, "1100000\n0111110\n0000011").unwrap();
    window.command(Key::O).enter("Path", file.to_str().unwrap());
    assert!(window.has("may be the wall") && window.has("Preview of 7×3 tiles"));
    window.click("0 is wall; 1 is floor");
    assert_eq!(rows(&window.click("Open").maze(0).grid), ["..#####", "#.....#", "#####.."]);
    assert!(window.has("wall is 0") && window.has("B: Path length 8"));

    let before = window.state().snapshot();
    window.send(Event::Paste("0 1 0\n0 1\n0 0 0".into()));
    assert!(window.has("Line 2 has a row of 2") && window.has("Meaning of missing"));
    assert_eq!(window.click("Cancel").state().snapshot(), before);
}

#[test]
fn the_picture_and_the_table_reach_the_clipboard() {
    let mut window = Window::first_launch();
    let mut copied = |command| {
        let ctx = window.0.ctx.clone();
        window.0.state_mut().run(&ctx, command);
        let copy = |_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            window.0.step();
            window.0.output().platform_output.commands.first().cloned()
        };
        (0..10_000).find_map(copy).unwrap()
    };
    assert!(matches!(copied(FileCommand::CopyPicture), OutputCommand::CopyImage(image) if image.width() > 1900));
    assert!(
        matches!(copied(FileCommand::CopyMarkdown), OutputCommand::CopyText(text) if text.contains("| B | kruskal | bfs | 483 |"))
    );
    assert!(
        matches!(copied(FileCommand::CopyCsv), OutputCommand::CopyText(text) if text.contains("745,B,kruskal,bfs,41,25,true,483,"))
    );
}

#[test]
fn the_window_reopens_on_an_unsaved_drawing_even_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let launch =
        |scenario| Window::launch(Launch { scenario, store: Some(folder.path().join("store")), ..Launch::default() });
    let mut window = launch(None);
    let pillar = window.point(0, 4, 4);
    let left = window.press(Key::E).drag(pillar, pillar).press(Key::ArrowLeft).state().snapshot();
    drop(window);
    assert_eq!(launch(None).state().snapshot(), left);
    assert!(!folder.path().join("store/set-aside").exists());

    let mut replaced = launch(Some(Scenario { size: Size::new(9, 9), ..Scenario::new(2) }));
    assert_eq!(replaced.command(Key::Z).maze(0).grid.at(Pos::new(4, 4)), Tile::FLOOR);
    // Undo is gone once the window closes on something else, but a copy is not.
    replaced.click("Lessons").click("Fewest moves, or least cost?");
    drop(replaced);
    drop(launch(Some(Scenario::new(3))));
    let set_aside = || {
        let entries = folder.path().join("store/set-aside").read_dir().unwrap();
        entries.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        set_aside().iter().map(|bytes| reopened(bytes)).collect::<Vec<_>>(),
        [Scenario { time: Time::END, ..left }]
    );

    fs::write(folder.path().join("store/last.toml"), "version = 9").unwrap();
    assert!(says(&launch(None), "set-aside") && set_aside().contains(&b"version = 9".to_vec()));
}

#[test]
fn neither_another_drawing_nor_another_window_loses_a_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |scenario| Window::launch(Launch { scenario, store: Some(folder.path().into()), ..Launch::default() });
    let drawn = |x| {
        let mut scenario = Scenario::showcase();
        scenario.drawing.paint(scenario.panes[0].source, Pos::new(x, 2), Tile::FLOOR);
        scenario
    };
    let mut idle = launch(None);
    drop(launch(Some(drawn(2))));
    drop(launch(Some(drawn(4))));
    idle.press(Key::N);
    let entries = folder.path().join("set-aside").read_dir().unwrap();
    let kept: Vec<Scenario> = entries.map(|entry| reopened(&fs::read(entry.unwrap().path()).unwrap())).collect();
    assert!(kept.len() == 2 && kept.contains(&drawn(2)) && kept.contains(&drawn(4)));
}

#[test]
fn all_that_the_user_made_is_kept_once_and_reopens_from_the_recent_menu() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |scenario| Window::launch(Launch { scenario, store: Some(folder.path().into()), ..Launch::default() });
    let kept = || folder.path().join("set-aside").read_dir().map_or(0, Iterator::count);
    let mut window = launch(None);
    let pillar = window.point(0, 4, 4);
    window
        .press(Key::E)
        .drag(pillar, pillar)
        .command(Key::Z)
        .click("Lessons")
        .click("Two heuristics")
        .press(Key::CloseBracket);
    assert_eq!(kept(), 0, "an undone stroke and a lesson are nobody's work");
    drop(window);

    let mut dragged = Scenario::new(3);
    dragged.drawing.ends[1] = Some(Pos::new(5, 5));
    let made = [
        (crate::support::with_panes(Scenario::new(1), &["astar=7*dx"]), "Kruskal 41×25 · h = 7*dx"),
        (Scenario { title: "Week 3".into(), ..Scenario::new(2) }, "Week 3 · Kruskal 41×25"),
        (dragged, "Kruskal 41×25 · ends moved"),
    ];
    for (count, (scenario, description)) in (1..).zip(made) {
        drop(launch(Some(scenario.clone())));
        drop(launch(Some(Scenario::new(9))));
        let mut window = launch(None);
        assert_eq!(window.click("File").click("Recent").click(description).state().snapshot(), scenario);
        window.click("Lessons").click("Two heuristics");
        assert_eq!(kept(), count);
    }
}

#[test]
fn a_path_can_be_typed_after_a_file_dialog_that_fails_slowly() {
    let folder = tempfile::tempdir().unwrap();
    let fail = |_: &Path, _: Option<&Path>| {
        std::thread::sleep(std::time::Duration::from_millis(500));
        None
    };
    let (mut window, file) =
        (Window::launch(Launch { file_dialog: Some(fail), ..Launch::default() }), folder.path().join("a.toml"));
    window.command(Key::S).click("Type a path…").enter("Path", file.to_str().unwrap());
    assert_eq!(reopened(&fs::read(file).unwrap()), Scenario::showcase());
}

#[test]
fn a_formula_that_is_still_being_checked_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let scenario =
        crate::support::with_panes(Scenario { size: Size::new(1201, 1201), ..Scenario::new(1) }, &["astar=dx"]);
    let (mut window, file) = (Window::showing(scenario), folder.path().join("a.toml"));
    egui_kittest::kittest::Queryable::get_by_label(&window.0, "Formula of pane A").focus();
    window.0.run_steps(2);
    window.0.event(Event::Text("+sqrt(dy^2)".into()));
    window.command(Key::S).enter("Path", file.to_str().unwrap());
    assert_eq!(reopened(&fs::read(file).unwrap()).solver(0).name(), "astar=dx+sqrt(dy^2)");
}
