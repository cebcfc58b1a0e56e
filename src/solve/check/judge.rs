//! Follows a printed run, and knows at each step which tiles the solver could take.
//!
//! Once neighbours may be tried in any order, each of these solvers serves a waiting tile with the least *key*, and any
//! one of those: the depth for BFS, f for A*, and for DFS how long ago the tile was pushed.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::numbering::written;
use super::{Fault, Numbering, Pair, PrintedRun};
use crate::event::{Observer, Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction, Maze, Moves, TileId};
use crate::progress::Progress;
use crate::solve::search::Held;
use crate::solve::{Counts, Finds, Heuristic, Memory, Motion, Path, Priority, Solver, Topic};

/// Two equal sums of roots may differ by this much once each root is rounded.
const ROUNDING: u64 = 2;

/// One way to write a solver, where the ways differ in more than order and ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Breadth,
    /// Recursion, which visits as pushing all neighbours does.
    Depth(Backing),
    DepthPushingOnce,
    Best {
        reopens: bool,
    },
}

/// What a recursive search prints as it backs out of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backing {
    Nothing,
    TileLeft,
    TileReturnedTo,
}

impl Method {
    /// Empty for a solver that is none of these.
    pub fn all_of(solver: &Solver) -> Vec<Self> {
        let about = solver.about();
        match about.priority {
            _ if about.motion != Motion::Spreads || about.memory != Memory::Reached => Vec::new(),
            Priority::None if about.heeds.contains(&Topic::Dfs) => {
                let [silent, left, returned] =
                    [Backing::Nothing, Backing::TileLeft, Backing::TileReturnedTo].map(Self::Depth);
                vec![silent, Self::DepthPushingOnce, left, returned]
            }
            Priority::None => vec![Self::Breadth],
            Priority::G | Priority::H => vec![Self::Best { reopens: false }],
            Priority::GPlusH => vec![Self::Best { reopens: true }, Self::Best { reopens: false }],
        }
    }
}

#[derive(Clone, Copy)]
struct Known {
    g: Cost,
    depth: u32,
    key: u64,
    parent: Option<TileId>,
    opened_at: u32,
    expanded_at: Option<u32>,
    is_waiting: bool,
    /// It was reached again at the same cost, which sums of floats can take for a lower one.
    may_repeat: bool,
}

pub struct Judge<'a, O> {
    maze: &'a Maze,
    numbering: Numbering,
    method: Method,
    priority: Priority,
    finds: Finds,
    heuristic: Option<Heuristic>,
    observer: &'a O,
    known: FxHashMap<TileId, Known>,
    /// With stale entries.
    keys: BinaryHeap<Reverse<(u64, TileId)>>,
    /// The keys of entries that a cheaper one replaced. Many a right program leaves them in its heap, and expands them to no effect.
    replaced: FxHashMap<TileId, Vec<u64>>,
    /// Where a recursive search stands.
    top: Option<TileId>,
    waiting: u32,
    counts: Counts,
}

impl<'a, O: Observer<SearchEvent>> Judge<'a, O> {
    pub fn new(solver: &Solver, maze: &'a Maze, numbering: Numbering, method: Method, observer: &'a O) -> Self {
        let (priority, finds, heuristic) = (solver.about().priority, solver.about().finds, solver.guide(maze.moves));
        let (known, keys, replaced, top, waiting, counts) = Default::default();
        let mut judge = Self {
            maze,
            numbering,
            method,
            priority,
            finds,
            heuristic,
            observer,
            known,
            keys,
            replaced,
            top,
            waiting,
            counts,
        };
        judge.open(maze.start, None, Parent::None);
        judge
    }

    pub fn verify(mut self, run: &PrintedRun, progress: &Progress) -> Result<(), Fault> {
        for (step, &pair) in (1..).zip(&run.steps).take_while(|_| !progress.is_cancelled()) {
            let tile = self
                .permit(pair)
                .map_err(|why| Fault { step, reason: format!("Step {step} expands {}{why}.", written(pair)) })?;
            self.take(tile);
        }
        let ending = self.verify_ending().and_then(|()| self.verify_path(run));
        ending.map_err(|reason| Fault { step: self.counts.steps + 1, reason })
    }

    /// The error is the rest of a sentence.
    fn permit(&mut self, pair: Pair) -> Result<TileId, String> {
        let maze = self.maze;
        let tile = self.numbering.tile(pair, maze).ok_or(", which is outside the maze")?;
        if let Some(step) = self.known.get(&maze.goal).and_then(|goal| goal.expanded_at) {
            return Err(format!(", but the search was over when step {step} took the goal"));
        } else if self.counts.steps == 0 && tile != maze.start {
            return Err(format!(", but a search begins at the start, {}", self.name(maze.start)));
        } else if !maze.grid.is_open(tile) {
            return Err(", which is a wall".into());
        }
        self.permit_open(tile).map(|()| tile)
    }

    fn permit_open(&mut self, tile: TileId) -> Result<(), String> {
        let known = *self
            .known
            .get(&tile)
            .ok_or(", which was never reached: no move leads there from a tile expanded before")?;
        let is_early_goal =
            self.method == Method::Breadth && tile == self.maze.goal && known.opened_at == self.counts.steps;
        if self.is_backing_out(tile) || is_early_goal || !known.is_waiting && self.takes_replaced(tile) {
            return Ok(());
        } else if let Some(step) = known.expanded_at.filter(|_| !known.is_waiting && !known.may_repeat) {
            let excuse =
                if self.priority == Priority::GPlusH { ", and no cheaper way to it has turned up" } else { "" };
            return Err(format!(
                " again: step {step} did so{excuse}. If the program only skips it here, print it after that test"
            ));
        }
        let tolerance = if matches!(self.method, Method::Best { .. }) { ROUNDING } else { 0 };
        if let Some(next) = self.next().filter(|next| self.known[next].key.saturating_add(tolerance) < known.key) {
            return Err(format!("{}, but {} is waiting{}", self.standing(tile), self.name(next), self.standing(next)));
        }
        let lists_backing = matches!(self.method, Method::Depth(Backing::TileLeft | Backing::TileReturnedTo));
        match self.top.filter(|_| lists_backing && known.parent != self.top) {
            Some(top) => Err(format!(" without first backing out of {}, as it does elsewhere", self.name(top))),
            None => Ok(()),
        }
    }

    /// Uses up the tile's cheapest replaced entry, if it is that one's turn.
    fn takes_replaced(&mut self, tile: TileId) -> bool {
        let least = self.next().map_or(u64::MAX, |next| self.known[&next].key.saturating_add(ROUNDING));
        self.replaced.get_mut(&tile).is_some_and(|keys| keys.pop_if(|key| *key <= least).is_some())
    }

    /// Whether printing this tile says that a recursive search leaves a dead end.
    fn is_backing_out(&self, tile: TileId) -> bool {
        let Some(top) = self.top else { return false };
        let is_printed = match self.method {
            Method::Depth(Backing::TileLeft) => tile == top,
            Method::Depth(Backing::TileReturnedTo) => Some(tile) == self.known[&top].parent,
            _ => false,
        };
        is_printed && self.maze.moves_from(top).all(|way| self.known.get(&way.to).is_some_and(|near| !near.is_waiting))
    }

    /// What decides a tile's turn.
    fn standing(&self, tile: TileId) -> String {
        let known = self.known[&tile];
        match (self.method, self.priority) {
            (Method::Breadth, _) => format!(" at depth {}", known.depth),
            (Method::Depth(_) | Method::DepthPushingOnce, _) if known.is_waiting && self.is_least(known.key) => {
                format!(
                    " beside the later tile of step {}, from which a depth-first search must go on first",
                    known.opened_at
                )
            }
            (Method::Depth(_) | Method::DepthPushingOnce, _) => {
                format!(", a neighbour of the tile of step {}", known.opened_at)
            }
            (_, Priority::G) => format!(" with g = {}", Cost(known.key)),
            (_, Priority::H) => format!(" with h = {}", Cost(known.key)),
            _ => format!(" with f = {}", Cost(known.key)),
        }
    }

    fn is_least(&self, key: u64) -> bool {
        self.keys.peek().is_some_and(|least| least.0.0 == key)
    }

    fn name(&self, tile: TileId) -> String {
        self.numbering.name(tile, self.maze)
    }

    /// One of the waiting tiles with the least key.
    fn next(&mut self) -> Option<TileId> {
        while let Some(&Reverse((key, tile))) = self.keys.peek() {
            if self.known[&tile].is_waiting && self.known[&tile].key == key {
                return Some(tile);
            }
            self.keys.pop();
        }
        None
    }

    /// The goal need not be listed, as long as it could come next.
    fn verify_ending(&mut self) -> Result<(), String> {
        let (goal, steps) = (self.known.get(&self.maze.goal).copied(), self.counts.steps);
        let Some(next) = self.next().filter(|_| goal.is_none_or(|goal| goal.expanded_at.is_none())) else {
            return Ok(());
        };
        let state = match goal {
            Some(_) if self.permit_open(self.maze.goal).is_ok() => return Ok(()),
            Some(_) => format!("it is not yet the turn of the goal{}", self.standing(self.maze.goal)),
            None => "the goal has not been reached".into(),
        };
        Err(format!(
            "The run stops early, after step {steps}: {state}, and {} is waiting{}.",
            self.name(next),
            self.standing(next)
        ))
    }

    fn verify_path(&self, run: &PrintedRun) -> Result<(), String> {
        if run.path.is_empty() {
            return Ok(());
        }
        let path = self.numbering.path(&run.path, self.maze)?;
        self.known.get(&self.maze.goal).map_or(Ok(()), |goal| compare(&path, self.finds, goal.depth, goal.g))
    }

    /// A step, whether or not it is permitted.
    pub fn take(&mut self, tile: TileId) {
        let (maze, is_backing_out) = (self.maze, self.is_backing_out(tile));
        match self.known.get(&tile).copied() {
            Some(known) if known.is_waiting => {}
            known => {
                let parent = known.and_then(|known| known.parent);
                let way = |parent| Parent::Neighbour(Direction::between(maze.grid.pos(parent), maze.grid.pos(tile)));
                self.open(tile, parent, parent.map_or(Parent::None, way));
            }
        }
        (self.counts.steps, self.waiting) = (self.counts.steps + 1, self.waiting - 1);
        let here = Known { is_waiting: false, expanded_at: Some(self.counts.steps), ..self.known[&tile] };
        self.known.insert(tile, here);
        self.observer.on(SearchEvent::Expand { side: Side::Start, tile });
        self.top = if is_backing_out && self.top == Some(tile) { here.parent } else { Some(tile) };

        for way in maze.moves_from(tile).filter(|_| tile != maze.goal && !is_backing_out) {
            let g = here.g + maze.cost(way);
            let joins = self.known.get_mut(&way.to).is_none_or(|near| match self.method {
                Method::Depth(_) => near.is_waiting,
                Method::Best { reopens } if self.priority != Priority::H => {
                    near.may_repeat |= reopens && g == near.g && !near.is_waiting && maze.moves == Moves::Eight;
                    g < near.g && (near.is_waiting || reopens)
                }
                _ => false,
            });
            if joins {
                self.open(way.to, Some(tile), Parent::Expanded);
            }
        }
    }

    fn open(&mut self, tile: TileId, parent: Option<TileId>, reported: Parent) {
        let (maze, old, opened_at) = (self.maze, self.known.get(&tile).copied(), self.counts.steps);
        let through =
            |parent: TileId| (self.known[&parent].g + maze.cost_between(parent, tile), self.known[&parent].depth + 1);
        let (g, depth) = parent.map_or((Cost::ZERO, 0), through);
        let h = self
            .heuristic
            .as_ref()
            .map_or(Cost::ZERO, |heuristic| heuristic.estimate(maze.grid.pos(tile), maze.ends()[1]));
        let key = match self.method {
            Method::Breadth => depth.into(),
            Method::Depth(_) | Method::DepthPushingOnce => (u32::MAX - opened_at).into(),
            Method::Best { .. } if self.priority == Priority::H => h.0,
            Method::Best { .. } => (g + h).0,
        };
        let how = match old {
            None => Opening::First,
            Some(old) if old.is_waiting => Opening::Updated,
            Some(old) if g < old.g => Opening::Reopened,
            Some(_) => Opening::Repeated,
        };
        if let Some(old) = old.filter(|old| old.is_waiting && matches!(self.method, Method::Best { .. })) {
            self.replaced.entry(tile).or_default().push(old.key);
        }
        let expanded_at = old.and_then(|old| old.expanded_at);
        self.known
            .insert(tile, Known { g, depth, key, parent, opened_at, expanded_at, is_waiting: true, may_repeat: false });
        self.keys.push(Reverse((key, tile)));
        self.waiting += u32::from(how != Opening::Updated);
        self.counts.peak_frontier = self.counts.peak_frontier.max(self.waiting);
        self.counts.reopened += u32::from(how == Opening::Reopened);
        self.observer.on(SearchEvent::Open { side: Side::Start, tile, parent: reported, how });
    }

    /// Of a legal run: the one that it printed, or else that of its parents.
    pub fn path(&self, run: &PrintedRun) -> Option<Path> {
        if !run.path.is_empty() {
            return self.numbering.path(&run.path, self.maze).ok();
        }
        let goal = Some(self.maze.goal).filter(|goal| self.known.contains_key(goal));
        let mut tiles: Vec<TileId> =
            std::iter::successors(goal, |tile| self.known[tile].parent).take(self.known.len()).collect();
        tiles.reverse();
        (tiles.first() == Some(&self.maze.start)).then(|| Path::through(self.maze, &tiles))
    }

    pub fn counts(&self) -> Counts {
        Counts { generated: self.known.len() as u32, memory: self.known.len() as u32, ..self.counts }
    }

    /// The least key first.
    pub fn waiting(&self) -> Vec<Held> {
        let mut waiting: Vec<_> = self.known.iter().filter(|(_, known)| known.is_waiting).collect();
        waiting.sort_by_key(|&(&tile, known)| (known.key, known.opened_at, tile));
        waiting.into_iter().map(|(&tile, _)| (Side::Start, tile)).collect()
    }
}

/// Refuses a printed path that is worse than the one which its own search found.
pub fn compare(path: &Path, finds: Finds, moves: u32, cost: Cost) -> Result<(), String> {
    match finds {
        Finds::FewestMoves if path.length() > moves => Err(format!(
            "The path is not the shortest: it has {} moves, but this search finds one of {moves}.",
            path.length()
        )),
        Finds::Cheapest if path.cost > cost => Err(format!(
            "The path is not the cheapest: it costs {}, but this search finds one that costs {cost}.",
            path.cost
        )),
        _ => Ok(()),
    }
}
