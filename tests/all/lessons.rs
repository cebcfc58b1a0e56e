//! Each lesson makes its point.

use mazerace::event::BuildAction;
use mazerace::race::{Race, Standing};
use mazerace::scenario::{LESSONS, Lesson, Show, Stop, Time};
use mazerace::solve::{Counts, Path, Verdict};

use crate::support::{race, replay};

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
            !scenario.title.is_empty()
                && scenario.notes.ends_with('.')
                && scenario.question.ends_with('?')
                && !scenario.answer.is_empty(),
            "{}",
            lesson.name
        );
        let is_about_generation = ["spanning-trees", "union-find"].contains(&lesson.name);
        assert_eq!(scenario.time, if is_about_generation { Time::Generate(0) } else { Time::Solve(0) });
    }
}

fn numbers(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    words.map(|word| word.trim_matches('.').to_owned()).filter(|word| !word.is_empty()).collect()
}

#[test]
fn every_number_in_a_stop_or_an_answer_is_on_the_screen_with_it() {
    for lesson in LESSONS {
        let scenario = lesson.scenario().unwrap();
        let (replay, last) = (replay(&scenario), scenario.stops.last().unwrap());
        assert!(scenario.stops.is_sorted_by_key(|stop| stop.time), "{}", lesson.name);
        for (stop, text) in scenario.stops.iter().map(|stop| (stop, &stop.text)).chain([(last, &scenario.answer)]) {
            let mut shown = String::new();
            for picture in (0..scenario.panes.len()).map(|pane| replay.picture(pane, stop.time)) {
                shown.extend(picture.counters().into_iter().map(|(_, value)| value + " "));
                shown
                    .extend(picture.run.verdict.filter(|_| picture.is_finished()).map(|verdict| verdict.fault() + " "));
                if picture.run.pane == stop.pane
                    && stop.show.iter().any(|show| matches!(show, Show::Inspector | Show::Costs))
                {
                    shown += &picture.explanation().sentence;
                    shown.extend(
                        picture
                            .contents(&Default::default())
                            .into_iter()
                            .map(|item| format!(" {} ", picture.entry(item).1.join(" "))),
                    );
                }
            }
            assert!(
                numbers(text).iter().all(|number| numbers(&shown).contains(number)),
                "{}: {text}\n{shown}",
                lesson.name
            );
        }
    }
}

#[test]
fn stack_maze() {
    let replay = replay(&LESSONS[Lesson::find("stack-maze").unwrap()].scenario().unwrap());
    let (record, end) = (replay.race.runs[0].record.as_ref().unwrap(), replay.picture(0, Time::END));
    let pops: Vec<Time> =
        (1..=record.steps()).filter(|&step| record.step(step).unwrap().is_pop()).map(Time::Solve).collect();
    assert!(pops.len() == 8 && pops.iter().all(|pop| replay.race.scenario.stops.iter().any(|stop| stop.time == *pop)));
    let directions: String =
        end.contents(&Default::default()).into_iter().rev().map(|item| end.entry(item).1.remove(0)).collect();
    assert_eq!(directions, "ESSWSSEESEESSEEE–");
}

#[test]
fn ties() {
    let race = lesson("ties");
    assert_eq!(
        [0, 1].map(|pane| (counts(&race)[pane].steps, race.standing(pane))),
        [(13, Standing::Shortest), (49, Standing::Shortest)]
    );
}

#[test]
fn early_goal_test() {
    assert_haste_makes_waste(&lesson("early-goal-test"));
}

#[test]
fn consistency() {
    let race = lesson("consistency");
    assert!(matches!(race.runs[0].verdict, Some(Verdict::Inconsistent { .. })) && counts(&race)[0].reopened > 0);
    assert_eq!([0, 1].map(|pane| race.standing(pane).is_optimal()), [true, false]);
}

#[test]
fn terrain() {
    let race = lesson("terrain");
    assert!(race.standing(1) == Standing::Cheapest && 4 * counts(&race)[1].steps > 3 * counts(&race)[0].steps);
}

#[test]
fn iterative_deepening() {
    let race = lesson("iterative-deepening");
    let [deepening, breadth] = counts(&race)[..] else { panic!("two panes") };
    assert!(
        deepening.steps > 5 * breadth.steps && 2 * deepening.memory < breadth.memory && race.standing(0).is_optimal()
    );
}

#[test]
fn bidirectional_and_jump_points_save_most_of_the_steps() {
    for race in ["bidirectional", "jump-points"].map(lesson) {
        assert!(2 * counts(&race)[1].steps < counts(&race)[0].steps && race.standing(1).is_optimal());
    }
}

#[test]
fn wall_follower() {
    let race = lesson("wall-follower");
    assert!(race.standing(0) == Standing::Stopped("full circle") && race.runs[1].outcome.path().is_some());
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
    let action =
        |stop: &Stop| if let Time::Generate(step) = stop.time { record.action(step).map(|done| done.0) } else { None };
    let actions: Vec<_> = race.scenario.stops.iter().filter_map(action).collect();
    assert_eq!([actions[0], actions[2]], [BuildAction::Join, BuildAction::Keep]);
    assert_eq!(race.scenario.stops[3].time, Time::Generate(record.steps()));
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
