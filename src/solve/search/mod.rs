//! What solvers are written with: the maze as a graph, and containers that do the counting, reporting and stopping.
//!
//! All of it is compiled anew for each observer and open list, so a run pays only for what it uses.

mod jump_queue;
mod min_heap;
mod node;
mod open_list;
mod path_stack;
mod priority_queue;
mod queue;
mod scanner;
mod stack;
mod tables;
mod walker;

use std::cell::{Cell, RefCell};

use jump_queue::JumpQueue;
use node::{MoveTable, Node, Place};
use open_list::{Heap, OpenList, SortedBuckets, WholeBuckets};
use path_stack::PathStack;
use priority_queue::PriorityQueue;
use queue::Queue;
use scanner::Scanner;
use stack::Stack;
use tables::Word;
use walker::Walker;

use super::{Counts, Ending, Heuristic, Memory, Motion, Outcome, Priority, Rules, Solver};
use crate::budget::Budget;
use crate::event::{Observer, Opening, SearchEvent, Side};
use crate::grid::{Cost, Direction, Maze, Move, Moves, Pos, TileId};
use crate::progress::Progress;
use crate::words::grouped;

/// A bad heuristic can need exponentially many reopenings. A search gets so many for each tile, up to a most.
const REOPENINGS_PER_TILE: usize = 100;
const MAX_REOPENINGS: usize = 5_000_000;

/// A tile in a frontier.
pub type Held = (Side, TileId);

/// The types that a search is compiled for.
pub trait Config {
    type Observer: Observer<SearchEvent>;
    type OpenList: OpenList;
}

impl<O: Observer<SearchEvent>, L: OpenList> Config for (O, L) {
    type Observer = O;
    type OpenList = L;
}

/// Runs a solver with the quickest open list that keeps its order. If it is to `stop_after` some steps, it lists its frontier.
pub fn run<O: Observer<SearchEvent>>(
    solver: &Solver,
    maze: &Maze,
    stop_after: Option<u32>,
    progress: &Progress,
    observer: &O,
) -> (Outcome, Vec<Held>) {
    let heuristic = solver.guide(maze.moves);
    let never_falls = solver.about().priority != Priority::H
        && heuristic.as_ref().is_none_or(|heuristic| heuristic.is_always_consistent(maze.moves));
    // A short word holds a g only as against its own side's neighbours.
    let reads_far_g = solver.about().motion == Motion::Meets && heuristic.is_some();
    let is_whole = !reads_far_g
        && maze.moves == Moves::Four
        && heuristic.is_none_or(|heuristic| heuristic == Heuristic::Manhattan);
    let is_default = solver.rules == Rules::DEFAULT;
    let run = match (never_falls, is_whole) {
        (true, true) if is_default && !maze.has_terrain() => Search::<(O, WholeBuckets<u8>)>::run,
        (true, true) if !maze.has_terrain() => Search::<(O, SortedBuckets<u8>)>::run,
        (true, true) if is_default && WholeBuckets::<u16>::suit(maze) => Search::<(O, WholeBuckets<u16>)>::run,
        (true, true) => Search::<(O, SortedBuckets<u16>)>::run,
        (true, false) => Search::<(O, SortedBuckets<u64>)>::run,
        (false, _) => Search::<(O, Heap)>::run,
    };
    run(solver, maze, stop_after, progress, observer)
}

/// One run of a solver on a maze.
pub struct Search<'a, C: Config> {
    maze: &'a Maze,
    pub rules: Rules,
    /// The most moves, for a solver that takes that argument.
    pub depth_limit: u32,
    /// How the solver says that it gave up.
    stop: Cell<Option<Ending>>,
    moves: MoveTable<'a>,
    heuristic: Heuristic,
    goal: TileId,
    goal_pos: Pos,
    /// The goal, once an early test has found it.
    early_goal: Cell<Option<Place>>,
    /// The f of the start, from which rings of buckets count.
    root_priority: Cost,
    priority: Priority,
    observer: &'a C::Observer,
    budget: Budget<'a>,
    /// How often a tile joined the frontier, left it, and joined it after having left.
    joined: Cell<u32>,
    left: Cell<u32>,
    rejoined: Cell<u32>,
    peak_frontier: Cell<u32>,
    reopened: Cell<u32>,
    reopening_limit: u32,
    /// Where containers leave what they still hold, if that is wanted.
    listing: Option<RefCell<Vec<Held>>>,
}

impl<'a, C: Config> Search<'a, C> {
    fn run(
        solver: &Solver,
        maze: &'a Maze,
        stop_after: Option<u32>,
        progress: &'a Progress,
        observer: &'a C::Observer,
    ) -> (Outcome, Vec<Held>) {
        let step_limit = solver.about().step_limit;
        let search = Self {
            maze,
            rules: solver.rules,
            depth_limit: solver.depth,
            stop: None.into(),
            moves: MoveTable::new(maze, solver.rules.order),
            early_goal: None.into(),
            priority: solver.about().priority,
            heuristic: solver.guide(maze.moves).unwrap_or(Heuristic::Manhattan),
            goal: maze.goal,
            goal_pos: maze.ends()[1],
            root_priority: solver
                .values(maze, Side::Start, maze.start, Cost::ZERO)
                .h_and_f
                .map_or(Cost::ZERO, |(_, f)| f),
            observer,
            budget: Budget::new(stop_after.unwrap_or(u32::MAX).min(step_limit), progress),
            joined: 0.into(),
            left: 0.into(),
            rejoined: 0.into(),
            peak_frontier: 0.into(),
            reopened: 0.into(),
            reopening_limit: (REOPENINGS_PER_TILE * maze.grid.size().tiles()).min(MAX_REOPENINGS) as u32,
            listing: stop_after.map(|_| RefCell::default()),
        };
        let path = solver.algorithm.search(&search);
        let (generated, peak_frontier) = (search.joined.get() - search.rejoined.get(), search.peak_frontier.get());
        let (steps, memory) = (search.budget.steps(), solver.about().memory);
        let counts = Counts {
            steps,
            generated,
            peak_frontier,
            memory: memory.peak(generated, peak_frontier),
            reopened: search.reopened.get(),
        };
        let stopped = |limit: u32, unit: &str| Ending::Stopped {
            badge: "stopped at limit",
            sentence: format!("Stopped at the limit of {} {unit}.", grouped(limit)),
        };
        let ending = match path {
            Some(path) => Ending::Found(path),
            None if counts.reopened >= search.reopening_limit => stopped(search.reopening_limit, "reopenings"),
            None if search.budget.is_spent() && memory == Memory::Path => {
                stopped(step_limit, "steps: it holds only its path, so it enters a tile anew by every way there")
            }
            None if search.budget.is_spent() => stopped(step_limit, "steps"),
            None => search.stop.take().unwrap_or(Ending::NoPath),
        };
        let mut held = search.listing.unwrap_or_default().into_inner();
        held.sort_by_key(|&(side, _)| side);
        (Outcome { ending, counts }, held)
    }

    /// First in, first out. It begins with that side's end in it.
    pub fn queue(&self, side: Side) -> Queue<'_, C> {
        Queue::new(self, side)
    }

    /// The least priority first. It begins with that side's end in it.
    pub fn priority_queue(&self, side: Side) -> PriorityQueue<'_, C> {
        PriorityQueue::new(self, side)
    }

    /// Last in, first out. It begins with the start on it.
    pub fn stack(&self) -> Stack<'_, C> {
        Stack::new(self)
    }

    /// The path that a depth-first search is walking. It begins empty.
    pub fn path_stack(&self) -> PathStack<'_, C> {
        PathStack::new(self)
    }

    /// A priority queue for jump points. It begins with the start in it.
    pub fn jump_queue(&self) -> JumpQueue<'_, C> {
        JumpQueue::new(self)
    }

    pub fn scanner(&self) -> Scanner<'_, C> {
        Scanner { search: self }
    }

    /// It begins on the start.
    pub fn walker(&self) -> Walker<'_, C> {
        Walker::new(self)
    }

    /// Says why no path is found, though there may be one: in two or three words, and in a sentence.
    pub fn give_up(&self, badge: &'static str, sentence: String) {
        self.stop.set(Some(Ending::Stopped { badge, sentence }));
    }

    pub fn start(&self) -> Node {
        self.root(Side::Start)
    }

    pub fn is_goal(&self, node: Node) -> bool {
        node.tile() == self.goal
    }

    /// The open tiles next to a node, in the rules' order. Its parent is left out, as no search can gain from it.
    #[inline(always)]
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.moves.neighbours::<C::OpenList>(node)
    }

    /// The heuristic's estimate of the cost from a node to the goal.
    pub fn h(&self, node: Node) -> Cost {
        let heuristic = if <C::OpenList as OpenList>::Word::IS_WHOLE { &Heuristic::Manhattan } else { &self.heuristic };
        heuristic.estimate(node.pos(), self.goal_pos)
    }

    fn root(&self, side: Side) -> Node {
        self.moves.root([self.maze.start, self.maze.goal][side as usize])
    }

    /// The tiles from a side's root to a node, found by following back the direction in which each was `entered`.
    fn way(&self, side: Side, node: Node, entered: impl Fn(TileId) -> Direction) -> Vec<TileId> {
        let root = self.root(side).tile();
        let parent = |&to: &TileId| (to != root).then(|| self.maze.origin(Move { to, direction: entered(to) }));
        let mut way: Vec<TileId> = std::iter::successors(Some(node.tile()), parent).collect();
        way.reverse();
        way
    }

    /// The rules, as a constant where the open list is only for the defaults.
    #[inline(always)]
    fn rules(&self) -> &Rules {
        if C::OpenList::IS_FOR_DEFAULT_RULES { &Rules::DEFAULT } else { &self.rules }
    }

    /// Whether a tile that would join a frontier may. None may after an early test has found the goal.
    #[inline(always)]
    fn admits(&self, node: Node) -> bool {
        if !self.rules().tests_goal_early {
            return true;
        }
        let earlier = self.early_goal.get();
        self.early_goal.set(earlier.or(self.is_goal(node).then_some(node.place)));
        earlier.is_none()
    }

    /// A frontier's next step, where `take` removes its next entry. `None` also when the search must stop.
    #[inline(always)]
    fn serve(&self, side: Side, take: impl FnOnce() -> Option<Place>) -> Option<Node> {
        if let Some(goal) = self.early_goal.get().filter(|_| self.rules().tests_goal_early) {
            return Some(goal.node());
        }
        let node = self.budget.allows_more().then(take)??.node();
        let (tile, is_step) = (node.tile(), self.rules().counts_goal || !self.is_goal(node));
        if is_step {
            self.report(SearchEvent::Expand { side, tile })
        } else {
            self.report(SearchEvent::Drop { tile })
        }
        Some(node)
    }

    /// Counts an event, and passes it on.
    #[inline(always)]
    fn report(&self, event: SearchEvent) {
        match event {
            SearchEvent::Open { how, .. } | SearchEvent::Enter { how, .. } => self.count_opening(how),
            SearchEvent::Expand { .. } | SearchEvent::Drop { .. } | SearchEvent::Pop { .. } => {
                self.left.update(|count| count + 1)
            }
            SearchEvent::Restart { .. } | SearchEvent::Scan { .. } => {}
        }
        if matches!(event, SearchEvent::Expand { .. } | SearchEvent::Enter { .. } | SearchEvent::Pop { .. }) {
            self.budget.count_step();
        }
        self.observer.on(event);
    }

    #[inline(always)]
    fn count_opening(&self, how: Opening) {
        self.joined.update(|count| count + u32::from(how != Opening::Updated));
        let frontier = self.joined.get() - self.left.get();
        if frontier > self.peak_frontier.get() {
            std::hint::cold_path();
            self.peak_frontier.set(frontier);
        }
        if matches!(how, Opening::Reopened | Opening::Repeated) {
            self.rejoined.update(|count| count + 1);
        }
        if how == Opening::Reopened {
            self.reopened.update(|count| count + 1);
            if self.reopened.get() >= self.reopening_limit {
                self.budget.end();
            }
        }
    }

    /// Called by a container as it is dropped, with its tiles in the order they would be served.
    fn leave(&self, side: Side, tiles: impl Iterator<Item = TileId>) {
        if let Some(listing) = &self.listing {
            listing.borrow_mut().extend(tiles.map(|tile| (side, tile)));
        }
    }
}
