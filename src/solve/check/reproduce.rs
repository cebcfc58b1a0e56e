//! Compares a printed run with the real solver, under the rules given or under many.

use std::cell::Cell;

use super::numbering::written;
use super::{Fault, Numbering, PrintedRun, judge};
use crate::event::{Observer, SearchEvent};
use crate::grid::{Direction, Maze, Moves, TileId};
use crate::progress::Progress;
use crate::solve::{Order, Outcome, Rule, Rules, Solver, Topic};

/// Stops a search at its first step that is not the run's.
struct Comparer<'a> {
    tiles: &'a [Option<TileId>],
    matched: Cell<usize>,
    other: Cell<Option<TileId>>,
    stop: Progress,
}

impl Observer<SearchEvent> for Comparer<'_> {
    fn on(&self, event: SearchEvent) {
        if let SearchEvent::Expand { tile, .. } | SearchEvent::Enter { tile, .. } | SearchEvent::Pop { tile } = event
            && self.other.get().is_none()
        {
            if self.tiles.get(self.matched.get()) == Some(&Some(tile)) {
                self.matched.update(|count| count + 1);
            } else {
                self.other.set(Some(tile));
                self.stop.cancel();
            }
        }
    }
}

/// The error has the steps that matched, and the tile that the solver took next, if it took any.
fn compare(tiles: &[Option<TileId>], solver: &Solver, maze: &Maze) -> Result<Outcome, (usize, Option<TileId>)> {
    let comparer = Comparer { tiles, matched: 0.into(), other: None.into(), stop: Progress::default() };
    let outcome = Solver { printed: None, ..solver.clone() }.solve(maze, &comparer.stop, &comparer);
    let difference = (comparer.matched.get(), comparer.other.get());
    if difference == (tiles.len(), None) { Ok(outcome) } else { Err(difference) }
}

pub fn strictly(run: &PrintedRun, numbering: Numbering, solver: &Solver, maze: &Maze) -> Result<(), Fault> {
    let tiles: Vec<_> = run.steps.iter().map(|&pair| numbering.tile(pair, maze)).collect();
    let outcome = compare(&tiles, solver, maze).map_err(|(matched, other)| {
        let (step, theirs) = (matched as u32 + 1, run.steps.get(matched).copied().map(written));
        let reason = match (theirs, other.map(|tile| numbering.name(tile, maze))) {
            (Some(theirs), Some(ours)) => {
                format!("Step {step} expands {theirs}, but under these rules it is the turn of {ours}.")
            }
            (Some(theirs), None) => format!("Step {step} expands {theirs}, but under these rules the search is over."),
            (None, ours) => format!(
                "The run stops early, after step {matched}: under these rules {} comes next.",
                ours.unwrap_or_default()
            ),
        };
        Fault { step, reason }
    })?;
    let Some(best) = outcome.path().filter(|_| !run.path.is_empty()) else {
        let has_path = !run.path.is_empty();
        let reason = "It prints a path, but this search finds none.".into();
        return if has_path { Err(Fault { step: tiles.len() as u32 + 1, reason }) } else { Ok(()) };
    };
    let verdict = numbering
        .path(&run.path, maze)
        .and_then(|path| judge::compare(&path, solver.about().finds, best.length(), best.cost));
    verdict.map_err(|reason| Fault { step: tiles.len() as u32 + 1, reason })
}

/// Words for rules under which the solver takes just these steps. The fewest changes are tried first.
pub fn rules(
    run: &PrintedRun,
    numbering: Numbering,
    solver: &Solver,
    maze: &Maze,
    progress: &Progress,
) -> Option<String> {
    let tiles: Vec<_> = run.steps.iter().map(|&pair| numbering.tile(pair, maze)).collect();
    let lists_goal = tiles.last() == Some(&Some(maze.goal));
    let mut all = vec![Rules::DEFAULT];
    for &topic in Topic::ALL.iter().filter(|&&topic| topic != Topic::Axes) {
        let choices: Vec<Rule> = match topic {
            _ if !solver.algorithm.about().heeds.contains(&topic) => continue,
            Topic::Order => orders(maze.moves).into_iter().map(Rule::Order).collect(),
            Topic::CountGoal if lists_goal => continue,
            _ => topic.choices().collect(),
        };
        all = all.iter().flat_map(|rules| choices.iter().map(|&choice| rules.with(choice))).collect();
    }
    all.sort_by_key(|rules| rules.changed().count());
    let gives_it = |rules: &Rules| compare(&tiles, &solver.clone().under(*rules), maze).is_ok();
    let found = [solver.rules].into_iter().chain(all).take_while(|_| !progress.is_cancelled()).find(gives_it)?;
    let words: Vec<String> = found.with(Rule::Axes(numbering.axes)).changed().map(|rule| rule.to_string()).collect();
    Some(if words.is_empty() { "default".into() } else { words.join(" ") })
}

/// Every order of the straight moves and, with diagonals, those that loops and compasses give.
fn orders(moves: Moves) -> Vec<Order> {
    let straight = |code: u8| [0, 2, 4, 6].map(|shift| Direction::from_bits(2 * (code >> shift & 3)));
    let mut orders = vec![Order::CLOCKWISE];
    orders.extend((0..=u8::MAX).filter_map(|code| Order::of(&straight(code))));
    if moves == Moves::Eight {
        let round = |first: Direction, way: i8| Order(std::array::from_fn(|turn| first.turned(way * turn as i8)));
        orders.extend(Direction::ALL.into_iter().flat_map(|first| [round(first, 1), round(first, -1)]));
        for [is_by_rows, sign] in [[0, 1], [0, -1], [1, 1], [1, -1]] {
            let mut all = Direction::ALL;
            all.sort_by_key(|way| {
                sign * if is_by_rows == 1 {
                    3 * way.delta().1 + way.delta().0
                } else {
                    3 * way.delta().0 + way.delta().1
                }
            });
            orders.push(Order(all));
        }
    }
    orders
}
