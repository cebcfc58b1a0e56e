//! Depth-first search: go on from the newest tile. Courses teach it in three ways, which visit in different orders.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    if search.rules.dfs == DfsKind::Recursive { recursive(search) } else { with_waiting_tiles(search) }
}

/// Walks on while there is a new tile, and backs up when there is none. The stack is that of the recursive
/// calls, so it is always the path from the start.
fn recursive(search: &Search<impl Config>) -> Option<Path> {
    let mut stack = search.path_stack();
    stack.push(search.start());

    while let Some(here) = stack.top() {
        if search.is_goal(here) {
            return Some(stack.path());
        }
        match search.neighbours(here).find(|&next| !stack.has_seen(next)) {
            Some(next) => stack.push(next),
            None => stack.pop(),
        }
    }
    None
}

/// BFS with a stack in place of the queue. The neighbour that is pushed last is expanded first.
fn with_waiting_tiles(search: &Search<impl Config>) -> Option<Path> {
    let mut frontier = search.stack();

    while let Some(here) = frontier.pop() {
        if search.is_goal(here) {
            return Some(frontier.path_to(here));
        }
        for next in search.neighbours(here) {
            let is_done = if search.rules.dfs == DfsKind::PushAll {
                frontier.has_expanded(next)
            } else {
                frontier.has_seen(next)
            };
            if !is_done {
                frontier.push(next);
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "dfs",
    label: "Depth-first search",
    summary: "Follows one corridor to its end, then backs up",
    holds: "Stack, top first",
    frontier: "Stack",
    heeds: &[Topic::Order, Topic::Dfs, Topic::GoalTest, Topic::CountGoal, Topic::CountPops],
    under: |rules| (rules.dfs != DfsKind::Recursive).then_some(&WITH_WAITING_TILES),
    pseudocode: &[
        line(Setup, "stack = [start]; mark it seen"),
        test(Always, NotGoal, "while the top is not the goal"),
        test(Always, BacksOut, "  while all around it are seen"),
        line(BacksOut, "    pop"),
        test(BacksOut, Exhausted, "    if empty: there is no path"),
        line(Opens, "  push first unseen neighbour"),
        line(Opens, "  mark it seen"),
        line(Goal, "the stack is the path"),
    ],
    sentence: |&Step { tile, parent, backed_out, is_pop, .. }| match parent {
        _ if is_pop => format!("Popped {tile}: it has no new neighbour."),
        None => format!("Looked at the start, {tile}."),
        Some(parent) if backed_out => format!("Backed out of a dead end to {parent}, then pushed {tile}."),
        Some(_) => format!("Pushed {tile}, the top's first new neighbour."),
    },
    ..About::USUAL
};

static WITH_WAITING_TILES: About = About {
    heeds: &[Topic::Order, Topic::Dfs, Topic::GoalTest, Topic::CountGoal],
    pseudocode: &[
        line(Setup, "stack = [start]"),
        line(Always, "while the stack is not empty"),
        line(Always, "  tile = pop").only(|rules| rules.dfs == DfsKind::PushOnce),
        line(Always, "  tile = pop, skipping done").only(|rules| rules.dfs == DfsKind::PushAll),
        test(Always, Goal, "  if tile is the goal").only(late_goal_test),
        line(Goal, "    follow parents back; stop").only(late_goal_test),
        line(NotGoal, "  mark tile done").only(|rules| rules.dfs == DfsKind::PushAll),
        line(NotGoal, "  for each open neighbour"),
        test(NotGoal, Opens, "    if it was never pushed").only(|rules| rules.dfs == DfsKind::PushOnce),
        test(NotGoal, Opens, "    if it is not done").only(|rules| rules.dfs == DfsKind::PushAll),
        line(Opens, "      parent = tile; push it"),
        test(Opens, Goal, "      if it is the goal").only(early_goal_test),
        line(Goal, "        follow parents; stop").only(early_goal_test),
        line(Exhausted, "there is no path"),
    ],
    sentence: |step| format!("Popped {}: it was pushed last.", step.tile),
    ..ABOUT
};
