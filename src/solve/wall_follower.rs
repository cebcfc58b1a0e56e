//! The wall follower: keep your right hand on the wall, and walk.
//!
//! It remembers no tiles, and it finds any goal that lies along the same wall. Where loops have cut the walls into
//! islands it may come full circle, which says nothing about whether there is a path.

use super::prelude::*;

/// In eighths of a circle, clockwise.
const RIGHT: i8 = 2;
const LEFT: i8 = -2;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut walker = search.walker();
    let straight = || search.rules.order.0.into_iter().filter(|way| !way.is_diagonal());

    // In the open, there is first a wall to find.
    while !walker.is_at_goal() && straight().all(|way| walker.is_open(way)) {
        walker.go(straight().next()?)?;
    }
    let mut heading = straight().find(|way| !walker.is_open(way.turned(RIGHT))).unwrap_or(Direction::UP);
    let mut first_move = None;

    while !walker.is_at_goal() {
        let ways = [RIGHT, 0, LEFT, 2 * LEFT].map(|turn| heading.turned(turn));
        heading = ways.into_iter().find(|&way| walker.is_open(way))?;
        if first_move == Some((walker.here(), heading)) {
            search.give_up(
                "full circle",
                "Came full circle: the goal is not along this wall, but there may be a path.".into(),
            );
            return None;
        }
        first_move.get_or_insert((walker.here(), heading));
        walker.go(heading)?;
    }
    Some(walker.path())
}

pub const ABOUT: About = About {
    name: "wall-follower",
    label: "Wall follower",
    summary: "Keeps its right hand on the wall; may go in a circle",
    memory: Memory::Here,
    caveat: |maze| match (maze.moves == Moves::Eight, maze.has_terrain()) {
        (true, true) => Some("Ignores diagonals and terrain"),
        (true, false) => Some("Ignores diagonals"),
        (false, _) => ignores_terrain(maze),
    },
    pseudocode: &[
        line(Setup, "stand on the start"),
        line(Always, "while not at the goal"),
        line(Always, "  take the first open way of"),
        line(Always, "    right, ahead, left, back"),
        line(Always, "    (ahead, until at a wall)"),
        line(Always, "  stop if it would go round again"),
        line(Goal, "path = the walk, less its loops"),
    ],
    sentence: |&Step { tile, headings, .. }| {
        let [before, after] = headings.map(|heading| heading.or(headings[1]).unwrap_or(Direction::UP));
        let turns =
            [(RIGHT, "Turned right, and went"), (LEFT, "Turned left, and went"), (2 * LEFT, "Turned round, and went")];
        let turn = turns.into_iter().find(|&(turn, _)| before.turned(turn) == after).map_or("Went", |turn| turn.1);
        format!("{turn} {} to {tile}.", after.name())
    },
    ..super::tremaux::ABOUT
};
