//! The solvers. Each is one file with the loop that a textbook prints, and an `ABOUT`.

mod about;
mod check;
mod formula;
mod heuristic;
mod order;
mod outcome;
mod rules;
pub mod search;
mod solver;
mod verdict;

mod astar;
mod bfs;
mod bidirectional_astar;
mod bidirectional_bfs;
mod dfs;
mod dijkstra;
mod dls;
mod greedy;
mod idastar;
mod iddfs;
mod jps;
mod tremaux;
mod ucs;
mod wall_follower;

pub use about::{About, Argument, Family, Finds, Memory, Motion, Priority, Step, Variant, frontier_name};
pub use check::{Fault, MAX_PRINTED_TILES, Marking, Pair, PrintedRun};
pub use formula::Formula;
pub use heuristic::Heuristic;
pub use order::Order;
pub use outcome::{Counts, Ending, Outcome, Path};
pub use rules::{DfsKind, Rule, Rules, Ties, Topic};
pub use solver::{Solver, Values, cheapest_path};
pub use verdict::{Distances, Verdict};

/// What a solver's file works with.
mod prelude {
    pub(super) use super::about::{counts_moves, early_goal_test, ignores_terrain, late_goal_test};
    pub(super) use super::search::{Config, Search};
    pub(super) use super::{
        About, Argument, DfsKind, Family, Finds, Heuristic, Memory, Motion, Path, Priority, Step, Topic, Variant,
    };
    pub(super) use crate::event::{Side, When::*, line, test};
    pub(super) use crate::grid::{Cost, Direction, Moves};
}

/// Makes [`Algorithm`] from a list of modules, each with a `search` and an `ABOUT`.
macro_rules! algorithms {
    ($($variant:ident in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Algorithm { $($variant),* }

        impl Algorithm {
            /// Menus, `--help`, tests and benchmarks all read this list.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$variant => &$module::ABOUT),* }
            }

            fn search(self, search: &search::Search<impl search::Config>) -> Option<Path> {
                match self { $(Self::$variant => $module::search(search)),* }
            }
        }
    };
}

algorithms! {
    Dfs in dfs,
    Bfs in bfs,
    AStar in astar,
    Dijkstra in dijkstra,
    Greedy in greedy,
    Iddfs in iddfs,
    BidirectionalBfs in bidirectional_bfs,
    Ucs in ucs,
    Dls in dls,
    IdaStar in idastar,
    BidirectionalAStar in bidirectional_astar,
    Jps in jps,
    WallFollower in wall_follower,
    Tremaux in tremaux,
}
