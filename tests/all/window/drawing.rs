use egui::{Event, Key, pos2, vec2};
use mazerace::app::Launch;
use mazerace::grid::{Pos, Tile};
use mazerace::scenario::{Scenario, Time};

use super::Window;

fn field() -> Window {
    let mut window = Window::first_launch();
    window.click("Empty field");
    window
}

fn drawn(window: &Window, pane: usize, tile: Tile) -> Vec<Pos> {
    let grid = &window.maze(pane).grid;
    grid.size().inner().positions().filter(|&pos| grid.at(pos) == tile).collect()
}

#[test]
fn a_fast_stroke_has_no_gaps_updates_every_pane_and_undoes_as_one() {
    let mut window = field();
    let [top, middle, bottom] = [(10, 1), (20, 9), (30, 23)].map(|(x, y)| window.point(2, x, y));
    window.click("Wall").send(Event::PointerMoved(top)).button(top, true).send(Event::PointerMoved(middle));
    assert_eq!(drawn(&window, 0, Tile::WALL).len(), 19, "results follow in mid-stroke");
    window.send(Event::PointerMoved(bottom)).button(bottom, false);
    assert!(["A: no path", "B: no path", "C: no path", "D: no path"].iter().all(|text| window.has(text)));

    assert!(drawn(window.command(Key::Z), 0, Tile::WALL).is_empty());
    assert!(window.command(Key::Y).has("A: no path"));
    assert!(window.click("Erase").drag(middle - vec2(60.0, 0.0), middle + vec2(60.0, 0.0)).has("B: shortest"));
    assert!(drawn(window.click("Clear walls"), 0, Tile::WALL).is_empty());
}

#[test]
fn releasing_anywhere_ends_the_stroke() {
    let mut window = field();
    let [from, later] = [(3, 5), (20, 20)].map(|(x, y)| window.point(0, x, y));
    window.click("Mud").drag(from, pos2(-50.0, from.y)).send(Event::PointerMoved(later));
    assert_eq!(drawn(&window, 0, Tile::MUD), [1, 2, 3].map(|x| Pos::new(x, 5)));
    assert!(window.has("A: Cost"));
}

#[test]
fn a_click_hits_the_tile_under_it_at_any_size_and_scale() {
    for (size, scale) in [([1024.0, 768.0], 1.0), ([1333.0, 701.0], 1.25), ([1920.0, 1080.0], 2.0)] {
        let mut window = Window::sized(Launch::default(), size, scale);
        window.click("Empty field").click("Wall").press(Key::Plus);
        // Near the tile's corner, where a shift would show.
        let corner = window.point(3, 22, 13) + 0.4 * window.0.state().placement(3).unwrap().tile * vec2(1.0, -1.0);
        assert_eq!(drawn(window.drag(corner, corner), 0, Tile::WALL), [Pos::new(22, 13)]);
    }
}

#[test]
fn ends_are_dragged_land_on_open_tiles_and_reset() {
    let mut window = Window::first_launch();
    let (grid, [start, pillar]) = (window.maze(0).grid.clone(), [(1, 1), (20, 12)].map(|(x, y)| window.point(1, x, y)));
    let moved = window.drag(start, pillar).maze(3).ends()[0];
    assert_eq!((moved.x.abs_diff(20) + moved.y.abs_diff(12), &window.maze(3).grid), (1, &grid));
    assert_eq!(window.click("Reset ends").maze(0).ends()[0], Pos::new(1, 1));
}

#[test]
fn an_edit_during_playback_updates_the_panes_of_that_maze_alone() {
    let mut scenario = Scenario { time: Time::Solve(10), ..Scenario::showcase() };
    scenario.panes[3].source = "prim".parse().map(mazerace::scenario::Source::Generator).unwrap();
    let mut window = Window::showing(scenario);
    let (other, pillar) = (window.maze(3).clone(), window.point(0, 2, 2));
    window.press(Key::E).press(Key::Space).drag(pillar, pillar);
    assert_eq!((window.maze(2).grid.at(Pos::new(2, 2)), window.maze(3)), (Tile::FLOOR, &other));
}

#[test]
fn a_new_seed_or_a_pasted_maze_never_destroys_a_drawing() {
    let mut window = Window::first_launch();
    let pillar = window.point(0, 4, 4);
    let drawing = window.press(Key::E).drag(pillar, pillar).maze(0).clone();
    window.click("New seed").send(Event::Paste("0 0\n1 0".into()));
    assert_eq!(window.maze(0).grid.size().tiles(), 4);
    assert_eq!(window.command(Key::Z).command(Key::Z).maze(0), &drawing);
}
