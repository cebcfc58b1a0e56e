//! Trémaux's method: mark each passage that you walk, and never walk one a third time.
//!
//! It is depth-first search for someone inside the maze, with chalk in place of a stack. It walks every passage at
//! most twice, so it finds the goal or ends at the start with all of them marked twice.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut walker = search.walker();

    while !walker.is_at_goal() {
        let way = match walker.way_back() {
            // A new passage has led to an old tile, so it closes a loop.
            Some(back) if walker.marks(back) == 1 && walker.was_here_before() => back,
            _ => walker.ways().filter(|&way| walker.marks(way) < 2).min_by_key(|&way| walker.marks(way))?,
        };
        walker.go(way)?;
    }
    Some(walker.path())
}

pub const ABOUT: About = About {
    name: "tremaux",
    label: "Trémaux",
    summary: "Marks each passage, and walks none a third time",
    family: Family::Walkers,
    holds: "Its walk less loops, last first",
    frontier: "Trail",
    motion: Motion::Walks,
    caveat: ignores_terrain,
    heeds: &[Topic::Order],
    // Enough to walk each passage of the largest perfect maze twice.
    step_limit: 20_000_000,
    pseudocode: &[
        line(Setup, "stand on the start"),
        line(Always, "while not at the goal"),
        test(Always, TurnsBack, "  if a new way led to old marks"),
        line(TurnsBack, "    go back, and mark it again"),
        line(WalksOn, "  else take a way of no marks,"),
        line(WalksOn, "    or else of one; mark it"),
        line(Exhausted, "  all marked twice: no path"),
        line(Goal, "path = the walk, less its loops"),
    ],
    sentence: |&Step { tile, headings, marks, turned_back, .. }| {
        let way = headings[1].map_or("on", Direction::name);
        match marks {
            _ if turned_back => format!("Had been here before, so went back {way} to {tile}: a second mark."),
            1 => format!("Took an unmarked way {way} to {tile}, and marked it."),
            _ => format!("No way was unmarked, so went back {way} to {tile}: a second mark."),
        }
    },
    ..About::USUAL
};
