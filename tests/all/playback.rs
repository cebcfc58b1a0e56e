//! A recording and the inspector show, at every step, what the algorithm really held.

use std::collections::HashSet;

use mazerace::event::{BuildAction, Side};
use mazerace::generate::Generator;
use mazerace::grid::{Maze, Moves, Pos, Size, Tile};
use mazerace::progress::Progress;
use mazerace::race::{Built, Searched};
use mazerace::scenario::{Scenario, Time};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_step_of_a_search_is_the_textbooks(maze in any_maze(), name in any_solver()) {
        let replay = replay(&scenario_of(&maze, &[name]));
        let record = replay.race.runs[0].record.as_ref().unwrap();
        // Backwards, so that nothing can depend on having played forwards.
        let steps = textbook::search(&name.parse().unwrap(), &maze);
        for (step, real) in steps.iter().enumerate().rev() {
            let (step, picture) = (step as u32, replay.picture(0, Time::Solve(step as u32)));
            let listed: Vec<Pos> = picture.contents(&Progress::default()).into_iter().map(|item| item.area.top_left()).collect();
            prop_assert_eq!(&listed, &real.frontier);
            prop_assert_eq!([record.frontier_size(step), record.reopenings(step)], [listed.len() as u32, real.reopened]);
            let ran = |words: &str| picture.explanation().code.iter().any(|&(line, ran)| ran == mazerace::picture::Ran::Yes && line.contains(words));
            let has_found = real.expanded.last() == Some(&maze.ends()[1]);
            let has_added = step > 0 && real.g != steps[step as usize - 1].g;
            prop_assert_eq!(
                [ran("start"), ran("; stop") || ran("is the path"), ran("add it") || ran("push first"), ran("no path")],
                [step == 0, has_found, has_added, real.frontier.is_empty() && !has_found]
            );
            for (pos, tile) in maze.grid.size().area().positions().map(|pos| (pos, maze.grid.id(pos))) {
                let state = match real.g.contains_key(&pos) {
                    _ if real.frontier.contains(&pos) => Searched::Frontier(Side::Start),
                    true => Searched::Expanded(Side::Start),
                    false => Searched::Unseen,
                };
                prop_assert_eq!(record.state(tile, step), state);
                prop_assert_eq!(record.cost(&maze, Side::Start, tile, step).map(|cost| cost.0), real.g.get(&pos).copied());
                prop_assert_eq!(record.parent(&maze, Side::Start, tile, step).map(|parent| maze.grid.pos(parent)), real.parents.get(&pos).copied());
                let first = real.expanded.iter().position(|&expanded| expanded == pos).map(|place| place as u32 + 1);
                prop_assert_eq!(record.expansions(tile, step).next(), first);
            }
        }
    }

    #[test]
    fn every_step_of_a_generation_lists_what_the_maze_so_far_implies(generator in any_generator(), columns in 2..7_u32, rows in 2..6_u32, seed: u64) {
        let size = Size::new(2 * columns + 1, 2 * rows + 1);
        let pane = format!("{}:bfs", generator.about().name);
        let replay = replay(&with_panes(Scenario { size, allow_blocked: true, ..Scenario::new(seed) }, &[&pane]));
        let built = &replay.race.mazes[0];
        let (record, grid) = (built.record.as_ref().unwrap(), &built.maze.grid);
        let action = |step: u32| record.action(step).map(|(action, tile)| (action, grid.pos(tile)));
        let mut stack = Vec::new();

        for step in 0..=record.steps() {
            let listed = record.worklist_after(step, &Progress::default());
            let tiles: Vec<Pos> = listed.iter().map(|area| area.top_left()).collect();
            let state = |pos: Pos| record.state(grid.id(pos), pos, step);
            let held: HashSet<Pos> = size.area().positions().filter(|&pos| state(pos) == Built::Held).collect();
            let to_come = || (step + 1..=record.steps()).map(|later| action(later).unwrap().1);
            match generator {
                Generator::Dfs => {
                    match action(step) {
                        None => stack.extend(&held),
                        Some((BuildAction::Carve, cell)) => stack.insert(0, cell),
                        Some((_, cell)) => prop_assert_eq!(stack.remove(0), cell),
                    }
                    prop_assert_eq!(&tiles, &stack);
                    let passages = stack.windows(2).map(|pair| Pos::new(pair[0].x.midpoint(pair[1].x), pair[0].y.midpoint(pair[1].y)));
                    prop_assert_eq!(&held, &passages.chain(stack.iter().copied()).collect());
                    let carved = (1..=step).filter(|&earlier| action(earlier).unwrap().0 == BuildAction::Carve).count();
                    prop_assert_eq!(size.area().positions().filter(|&pos| state(pos) != Built::Wall).count(), 2 * carved + 1);
                }
                Generator::Prim => {
                    prop_assert_eq!(&held, &tiles.iter().copied().collect());
                    prop_assert_eq!(&tiles, &to_come().filter(|wall| held.contains(wall)).collect::<Vec<_>>());
                }
                Generator::Kruskal => {
                    prop_assert!(tiles.starts_with(&to_come().collect::<Vec<_>>()));
                    prop_assert_eq!(tiles.len() as u32, 2 * columns * rows - columns - rows - step);
                    let so_far = mazerace::grid::Grid::from_fn(size, |pos| if state(pos) == Built::Wall { Tile::WALL } else { Tile::FLOOR });
                    let cells: Vec<Pos> = size.area().positions().filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1).collect();
                    let forest = record.forest.as_ref().unwrap();
                    let all = forest.roots(size.area().positions().map(|pos| record.cell_number(pos)).collect(), step);
                    let set_of = |pos: Pos| all[(pos.y * size.width + pos.x) as usize];
                    for &cell in &cells {
                        let joined = textbook::reachable(&Maze::new(so_far.clone(), [cell; 2], Moves::Four));
                        let open = size.area().positions().filter(|&pos| state(pos) == Built::Floor);
                        prop_assert_eq!(open.filter(|&pos| set_of(pos) == set_of(cell)).collect::<HashSet<_>>(), joined);
                    }
                    let sets: HashSet<_> = cells.iter().map(|&cell| set_of(cell)).collect();
                    prop_assert_eq!(forest.count(step), sets.len());
                }
                Generator::Sidewinder => {
                    let extensions = (1..=step).rev().map_while(action).take_while(|done| done.0 == BuildAction::Extend);
                    let run = extensions.filter(|done| Some(done.1.y) == action(step).map(|last| last.1.y)).count();
                    prop_assert_eq!(tiles.len(), if run == 0 { 0 } else { run + 1 });
                }
                Generator::Eller => prop_assert_eq!(tiles.len() as u32, if step == 0 { 0 } else { columns }),
                Generator::Wilson => prop_assert!(tiles.iter().all(|&cell| state(cell) == Built::Wall)),
                Generator::AldousBroder | Generator::HuntAndKill | Generator::BinaryTree => prop_assert!(tiles.is_empty()),
                Generator::Division | Generator::Random | Generator::Field => {
                    // What is pending is still open, is worked on in this order, and holds all the work to come.
                    prop_assert!(listed.iter().flat_map(|area| area.positions()).all(|pos| state(pos) == Built::Floor));
                    let mut order: Vec<_> = to_come().map(|pos| listed.iter().position(|area| area.contains(pos))).collect();
                    order.dedup();
                    prop_assert_eq!(order, (0..listed.len()).map(Some).collect::<Vec<_>>());
                }
            }
        }
        for pos in size.area().positions().filter(|pos| !built.maze.ends().contains(pos)) {
            prop_assert_eq!(record.state(grid.id(pos), pos, u32::MAX) == Built::Wall, grid.at(pos) == Tile::WALL);
        }
    }
}

#[test]
fn a_step_is_told_with_its_real_values() {
    let maze = corner_to_corner(grid(&["..~", ".#.", "..."]), Moves::Four);
    let replay = replay(&scenario_of(&maze, &["astar-euclidean", "dfs"]));
    let explanation = replay.picture(0, Time::Solve(2)).explanation();
    assert_eq!(explanation.sentence, "Took (0, 1): its f = 1 + 2.24 = 3.24 was the least. Added 1 neighbour.");
    let unlit: Vec<&str> = explanation
        .code
        .iter()
        .filter(|line| line.1 != mazerace::picture::Ran::Yes)
        .map(|line| line.0.trim())
        .collect();
    assert_eq!(
        unlit,
        ["frontier = {start}; its g = 0", "if tile is the goal", "follow parents back; stop", "there is no path"]
    );
    assert_eq!(
        replay.picture(1, Time::Solve(3)).describe(Pos::new(2, 0)),
        "(2, 0) mud\nCosts 5 to enter\nExpanded at step 3\nNow on the stack\ng = 6\nParent (1, 0)"
    );
}
