//! Bidirectional A*: one A* from each end towards the other, taking turns a tile at a time.
//!
//! The first meeting need not be the best. But any path still to be found passes through both frontiers, so it costs
//! at least the least f of each. Once the best meeting costs no more than either of those, nothing can beat it.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let (mut this, mut other) = (search.priority_queue(Side::Start), search.priority_queue(Side::Goal));
    let mut meeting = Some(search.start()).filter(|&start| search.is_goal(start));
    let mut best = if meeting.is_some() { Cost::ZERO } else { Cost::INFINITE };

    while best > this.least_f().max(other.least_f()) {
        let here = this.pop()?;
        for next in search.neighbours(here) {
            let g = this.g(here) + this.cost(here, next);
            if g < this.g(next) {
                this.push(next, g, g + this.h(next));
                if other.has_seen(next) && g + other.g(next) < best {
                    (best, meeting) = (g + other.g(next), Some(next));
                }
            }
        }
        std::mem::swap(&mut this, &mut other);
    }
    meeting.map(|meeting| this.join(&other, meeting))
}

pub const ABOUT: About = About {
    name: "bidirectional-astar",
    label: "Bidirectional A*",
    summary: "A* from each end in turn, until no meeting can be cheaper",
    family: Family::Informed,
    holds: "Two priority queues, next first",
    priority: Priority::GPlusH,
    finds: Finds::Cheapest,
    motion: Motion::Meets,
    heeds: &[Topic::Order, Topic::Ties],
    pseudocode: &[
        line(Setup, "a frontier each end; best = ∞"),
        line(Always, "while best > least f of both"),
        line(Always, "  tile = least f, sides in turn"),
        line(Always, "  for each open neighbour"),
        test(Always, Opens, "    if new, or cheaper this way"),
        line(Opens, "      set g and parent; add it"),
        line(Opens, "      best = min(best, both g)"),
        line(Goal, "join the halves at the best"),
        line(Exhausted, "never met: there is no path"),
    ],
    sentence: |Step { side, tile, g, h, f, .. }| {
        let end = if *side == Side::Start { "start" } else { "goal" };
        format!("Took {tile} on the {end}'s side: f = {g:.2} + {h:.2} = {f:.2}.")
    },
    ..About::USUAL
};
