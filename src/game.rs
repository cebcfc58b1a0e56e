//! The rules of walking a maze yourself.

use std::sync::Arc;

use crate::grid::{Cost, Maze, Pos, TileId};
use crate::progress::Progress;
use crate::solve::cheapest_path;

/// For a cheapest route, found unaided.
pub const FULL_SCORE: u32 = 100;

/// One walk from the start. The maze that its methods take is the one that it began with.
#[derive(Clone, Debug)]
pub struct Round {
    at: TileId,
    goal: TileId,
    /// Every tile stood on, in order.
    pub route: Vec<Pos>,
    pub cost: Cost,
    /// Whether the player ever asked for the path.
    pub was_helped: bool,
    /// A cheapest way on from here, while it is shown.
    pub hint: Option<Vec<Pos>>,
}

impl Round {
    pub fn new(maze: &Maze) -> Self {
        Self {
            at: maze.start,
            goal: maze.goal,
            route: vec![maze.ends()[0]],
            cost: Cost::ZERO,
            was_helped: false,
            hint: None,
        }
    }

    pub fn position(&self, maze: &Maze) -> Pos {
        maze.grid.pos(self.at)
    }

    pub fn moves(&self) -> u32 {
        self.route.len() as u32 - 1
    }

    pub fn is_won(&self) -> bool {
        self.at == self.goal
    }

    /// Moves by the solvers' rules, and says whether the way was open.
    pub fn walk(&mut self, maze: &Maze, delta: (i32, i32)) -> bool {
        let step = maze.moves_from(self.at).find(|step| step.direction.delta() == delta);
        let Some(step) = step.filter(|_| !self.is_won()) else { return false };
        self.at = step.to;
        self.cost = self.cost + maze.cost(step);
        let here = self.position(maze);
        self.route.push(here);
        // The hint lasts while the player follows it.
        self.hint = self.hint.take().filter(|hint| hint.get(1) == Some(&here)).map(|mut hint| hint.split_off(1));
        true
    }

    /// The search for a cheapest way on from here. It takes long on a large maze, so the caller runs it.
    pub fn hint_search(&self, maze: Arc<Maze>) -> impl FnOnce(&Progress) -> Option<Vec<Pos>> + use<> {
        let at = self.at;
        move |progress| {
            let mut from_here = Maze::clone(&maze);
            from_here.start = at;
            cheapest_path(&from_here, progress).map(|path| path.tiles)
        }
    }

    /// Shows what that search found, and says whether it still begins where the player stands.
    pub fn show_hint(&mut self, way: Vec<Pos>) -> bool {
        self.hint = Some(way).filter(|way| way.first() == self.route.last() && !self.is_won());
        self.was_helped |= self.hint.is_some();
        self.hint.is_some()
    }

    /// The optimum as a share of the route's cost, halved if the player asked for the path.
    pub fn score(&self, optimum: Cost) -> u32 {
        let points = (u64::from(FULL_SCORE) * optimum.0).checked_div(self.cost.0).unwrap_or(0) as u32;
        if self.was_helped { points / 2 } else { points }
    }
}
