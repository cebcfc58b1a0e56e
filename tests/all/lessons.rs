//! Each lesson makes its point.

use mazerace::event::BuildAction;
use mazerace::race::{Race, Standing};
use mazerace::scenario::{LESSONS, Lesson, Time};
use mazerace::solve::{Counts, Path};

use crate::support::race;

fn lesson(name: &str) -> Race {
    race(&LESSONS[Lesson::find(name).unwrap()].scenario().unwrap())
}

fn counts(race: &Race) -> Vec<Counts> {
    race.runs.iter().map(|run| run.outcome.counts).collect()
}

fn paths(race: &Race) -> Vec<&Path> {
    race.runs.iter().map(|run| run.outcome.path().unwrap()).collect()
}

/// Pane A finishes first, with a path that is plainly worse than pane B's.
fn assert_haste_makes_waste(race: &Race) {
    assert!(counts(race)[0].steps < counts(race)[1].steps);
    assert!(paths(race)[0].cost.excess_over(paths(race)[1].cost) > 15.0 && race.standing(1).is_optimal());
}

#[test]
fn every_lesson_has_its_words_and_opens_before_the_first_step() {
    for lesson in LESSONS {
        let scenario = lesson.scenario().unwrap();
        assert!(
            !scenario.title.is_empty() && scenario.notes.ends_with('.') && scenario.question.ends_with('?'),
            "{}",
            lesson.name
        );
        let is_about_generation = ["spanning-trees", "union-find"].contains(&lesson.name);
        assert_eq!(scenario.time, if is_about_generation { Time::Generate(0) } else { Time::Solve(0) });
    }
}

#[test]
fn stack_vs_queue() {
    assert_haste_makes_waste(&lesson("stack-vs-queue"));
}

#[test]
fn spanning_trees() {
    let race = lesson("spanning-trees");
    assert_eq!(
        race.mazes.iter().map(|built| built.maze.grid.open_tiles().count()).collect::<Vec<_>>(),
        [2 * 105 - 1; 4]
    );
    assert!(
        paths(&race)[1..].iter().all(|path| path.length() < paths(&race)[0].length()),
        "the backtracker's way is the longest"
    );
}

#[test]
fn union_find() {
    let race = lesson("union-find");
    let record = race.mazes[0].record.as_ref().unwrap();
    let count = |action| (1..=record.steps()).filter(|&step| record.action(step).unwrap().0 == action).count();
    assert_eq!((record.forest.as_ref().map(|forest| forest.count(0)), count(BuildAction::Join)), (Some(35), 34));
    assert!(count(BuildAction::Keep) >= 5);
}

#[test]
fn one_way_through() {
    let race = lesson("one-way-through");
    assert!(paths(&race).windows(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(counts(&race).iter().map(|counts| counts.steps).collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn mud() {
    let race = lesson("mud");
    assert_eq!([0, 1].map(|pane| race.standing(pane).to_string()), ["75 % costlier", "cheapest"]);
    assert!(paths(&race)[0].length() < paths(&race)[1].length() && paths(&race)[0].cost > paths(&race)[1].cost);
}

#[test]
fn two_heuristics() {
    let race = lesson("two-heuristics");
    assert!(3 * counts(&race)[0].steps < counts(&race)[1].steps);
    assert_eq!([race.standing(0), race.standing(1)], [Standing::Shortest; 2]);
}

#[test]
fn greedy_trap() {
    assert_haste_makes_waste(&lesson("greedy-trap"));
}

#[test]
fn overestimate() {
    let race = lesson("overestimate");
    assert_haste_makes_waste(&race);
    assert_eq!([0, 1].map(|pane| race.runs[pane].verdict.unwrap().is_admissible()), [false, true]);
}

#[test]
fn weighted_astar() {
    let race = lesson("weighted-astar");
    assert!(counts(&race).windows(2).all(|pair| pair[0].steps > pair[1].steps));
    let costs: Vec<_> = paths(&race).iter().map(|path| path.cost).collect();
    assert!(costs[0] == costs[1] && costs[1] < costs[2] && costs[2] < costs[3]);
}

#[test]
fn no_path() {
    let race = lesson("no-path");
    assert!(
        (0..4)
            .all(|pane| race.standing(pane) == Standing::NoPath && counts(&race)[pane].steps == counts(&race)[0].steps)
    );
}
