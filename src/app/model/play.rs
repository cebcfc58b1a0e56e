//! The game. It races a copy of the scenario, so playing never changes the Compare tab.

use std::sync::Arc;

use super::racer::Racer;
use crate::app::platform::{Host, Job};
use crate::error::Error;
use crate::game::Round;
use crate::grid::{Maze, Pos, Size};
use crate::picture::Replay;
use crate::race::RunOptions;
use crate::scenario::{Drawing, Scenario, Source};

#[derive(Default)]
pub struct Play {
    scenario: Option<Scenario>,
    pub racer: Racer,
    /// `None` until its maze is built.
    pub round: Option<Round>,
    pub total_score: u32,
    pub rounds_won: u32,
    /// The search for the way on from where the player stood.
    pub hint: Option<Job<Option<Vec<Pos>>>>,
}

impl Play {
    pub fn is_busy(&self) -> bool {
        self.racer.progress().is_some() || self.hint.is_some()
    }

    /// Call once a frame, whichever tab shows, so that what the race borrowed is given back.
    pub fn poll(&mut self, host: &Host) -> Result<(), Error> {
        self.racer.poll();
        let way = Job::take(&mut self.hint).transpose()?.flatten();
        if way.zip(self.round.as_mut()).is_some_and(|(way, round)| !round.show_hint(way)) {
            self.search_for_hint(host);
        }
        self.racer.failure.take().map_or(Ok(()), Err)
    }

    pub fn advance(&mut self, host: &Host) {
        // The solvers' searches show only after a win, and on a huge maze their records are large.
        let options = RunOptions { search_record: self.is_won(), ..RunOptions::default() };
        self.scenario.iter().for_each(|scenario| self.racer.follow(host, scenario, options, false));
        self.round = self.round.take().or_else(|| self.maze().map(Round::new));
    }

    pub fn replay(&self) -> Option<&Arc<Replay>> {
        self.racer.replay_so_far(self.scenario.as_ref()?)
    }

    /// The maze being played.
    pub fn maze(&self) -> Option<&Maze> {
        Some(&self.replay()?.race.mazes[0].maze)
    }

    fn is_won(&self) -> bool {
        self.round.as_ref().is_some_and(Round::is_won)
    }

    /// Takes up a pane's maze, or the unfinished round on it.
    pub fn enter(&mut self, mut scenario: Scenario, pane: usize, racer: &Racer) {
        let source = scenario.panes[pane].source;
        scenario.panes.iter_mut().for_each(|pane| pane.source = source);
        if self.is_won() || self.scenario.as_ref() != Some(&scenario) {
            (self.scenario, self.round, self.hint) = (Some(scenario), None, None);
            self.racer.borrow_from(racer);
        }
    }

    pub fn new_maze(&mut self, resize: fn(u32) -> u32) {
        let Some(scenario) = &mut self.scenario else { return };
        let old = scenario.size_of(scenario.panes[0].source);
        let [width, height] =
            [old.width, old.height].map(|side| (resize(side) | 1).clamp(5, crate::app::platform::system::MAX_SIDE));
        scenario.replace_source(Source::File, Source::DEFAULT);
        (scenario.size, scenario.seed) = (scenario.nearest_size(Size::new(width, height)), Scenario::fresh_seed());
        (scenario.ends, scenario.drawing, scenario.allow_blocked) = ([None; 2], Drawing::default(), false);
        (self.round, self.hint) = (None, None);
    }

    pub fn walk(&mut self, (dx, dy): (i32, i32)) {
        let Some((replay, round)) = self.replay().cloned().zip(self.round.as_mut()) else { return };
        let built = &replay.race.mazes[0];
        // A blocked diagonal slides along the wall.
        let has_moved = [(dx, dy), (dx, 0), (0, dy)].into_iter().any(|delta| round.walk(&built.maze, delta));
        if has_moved && round.is_won() {
            self.total_score += round.score(built.optimum.unwrap_or_default());
            self.rounds_won += 1;
        }
    }

    pub fn toggle_hint(&mut self, host: &Host) {
        let was_shown = self.round.as_mut().and_then(|round| round.hint.take()).is_some();
        if self.hint.take().is_none() && !was_shown {
            self.search_for_hint(host);
        }
    }

    fn search_for_hint(&mut self, host: &Host) {
        self.hint = self.round.as_ref().filter(|round| !round.is_won()).zip(self.replay()).map(|(round, replay)| {
            let search = round.hint_search(replay.race.mazes[0].maze.clone());
            Job::spawn(host, |progress| Ok(search(progress)))
        });
    }
}
