//! The maze generators, and the stages that follow them. Each generator is one file with its loop and an `ABOUT`.

mod about;
mod finish;
mod lattice;
mod rng;
mod row_of_sets;
mod union_find;
mod walk;
mod worklist;

mod aldous_broder;
mod binary_tree;
mod dfs;
mod division;
mod eller;
mod field;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod random;
mod sidewinder;
mod wilson;

use std::str::FromStr;

pub use about::{About, Family, Highlight, InitialGrid, Step};
pub use finish::{join_ends, lay_mud, lay_terrain, open_loops, random_cells, random_open_tiles, random_tiles};
use lattice::Lattice;
use worklist::Reporter;

use crate::error::{Error, bail};
use crate::event::{BuildEvent, Observer, Unwatched};
use crate::grid::{Area, Grid, Size};
use crate::progress::Progress;

/// What a generator's file works with.
mod prelude {
    pub(super) use super::lattice::{Lattice, Neighbour};
    pub(super) use super::{About, Family, Highlight, InitialGrid, Step, share_of};
    pub(super) use crate::event::{BuildAction::*, BuildEvent, Observer, When::*, line, test};
    pub(super) use crate::grid::{Area, Direction, Pos};
    pub(super) use crate::words::counted;
}

/// Makes [`Generator`] from a list of modules, each with a `build` and an `ABOUT`.
macro_rules! generators {
    ($($variant:ident in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Generator { $($variant),* }

        impl Generator {
            /// Menus, `--help`, tests and benchmarks all read this list.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$variant => &$module::ABOUT),* }
            }

            fn build(self, lattice: &mut Lattice<impl Observer<BuildEvent>>) {
                match self { $(Self::$variant => $module::build(lattice)),* }
            }
        }
    };
}

generators! {
    Dfs in dfs,
    Prim in prim,
    Kruskal in kruskal,
    Division in division,
    Random in random,
    HuntAndKill in hunt_and_kill,
    Wilson in wilson,
    AldousBroder in aldous_broder,
    BinaryTree in binary_tree,
    Sidewinder in sidewinder,
    Eller in eller,
    Field in field,
}

/// All that a generator's result depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// From [`Generator::size_for`].
    pub size: Size,
    pub seed: u64,
    pub density: f64,
}

impl Generator {
    /// The grid is unfinished if `progress` was cancelled.
    pub fn generate(self, recipe: Recipe, progress: &Progress, observer: &impl Observer<BuildEvent>) -> Grid {
        self.run(recipe, &Reporter::new(observer, recipe.size, None, progress))
    }

    /// What is on its stack or list after so many steps, the top or front first.
    pub fn worklist_after(self, recipe: Recipe, steps: u32, progress: &Progress) -> Vec<Area> {
        let reporter = Reporter::new(&Unwatched, recipe.size, Some(steps), progress);
        let grid = self.run(recipe, &reporter);
        reporter.into_listing(&grid)
    }

    fn run(self, recipe: Recipe, reporter: &Reporter<impl Observer<BuildEvent>>) -> Grid {
        let mut lattice = Lattice::new(self.about().initial_grid, recipe, reporter);
        self.build(&mut lattice);
        lattice.into_grid()
    }

    /// Whether its mazes have an outer wall, and so odd sides.
    pub fn is_walled(self) -> bool {
        self.about().initial_grid != InitialGrid::Open
    }

    /// The least and the most tiles a side that it may be asked for.
    pub fn sides(self) -> [u32; 2] {
        [if self.is_walled() { 4 } else { 2 }, self.about().max_side]
    }

    /// What it builds when asked for a size within those.
    pub fn size_for(self, size: Size) -> Size {
        if self.is_walled() { size.rounded_to_odd() } else { size }
    }

    pub fn is_perfect(self) -> bool {
        self.about().is_perfect
    }
}

impl FromStr for Generator {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match Self::ALL.iter().find(|generator| generator.about().name == name) {
            Some(&generator) => Ok(generator),
            None => {
                let names: Vec<&str> = Self::ALL.iter().map(|generator| generator.about().name).collect();
                bail!("\"{name:.40}\" is not a generator; choose from {}", names.join(", "))
            }
        }
    }
}

fn share_of(count: usize, percent: f64) -> usize {
    (count as f64 * percent / 100.0).round() as usize
}
