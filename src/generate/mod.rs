//! The maze generators, one to a file, and the stages that follow them.

mod dfs;
mod dice;
mod division;
mod finish;
mod kruskal;
mod prim;
mod random;
mod site;
mod union_find;

use std::str::FromStr;

use dice::{Dice, Stage};
pub use finish::{join_ends, lay_mud, open_loops, random_cells, random_open_tiles};
use site::Site;

use crate::event::{BuildObserver, Pseudocode};
use crate::grid::{Grid, Pos, Size, Tile};
use crate::progress::Progress;
use crate::refusal::{Refusal, refuse};

/// What each generator's file says about itself.
pub struct About {
    /// As on the command line.
    pub name: &'static str,
    /// As in the window.
    pub label: &'static str,
    pub summary: &'static str,
    pub blank: Blank,
    /// The heading of its data structure in the inspector.
    pub holds: &'static str,
    pub lit: Lit,
    pub pseudocode: Pseudocode,
}

/// Which tiles show as being on a generator's stack or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lit {
    Nothing,
    /// The cells that were carved and not yet backed out of, and the passages between them.
    Trail,
    /// The untested walls of settled cells.
    Edge,
}

/// What a generator starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// All wall.
    Rock,
    /// Every cell open, and walled in.
    Cells,
    /// All floor, inside the outer wall.
    Field,
}

impl Blank {
    #[inline]
    pub fn tile_at(self, pos: Pos, size: Size) -> Tile {
        let open = match self {
            Self::Rock => false,
            Self::Cells => pos.x % 2 == 1 && pos.y % 2 == 1,
            Self::Field => size.inner().contains(pos),
        };
        if open { Tile::Floor } else { Tile::Wall }
    }

    fn grid(self, size: Size) -> Grid {
        match self {
            Self::Rock => Grid::filled(size, Tile::Wall),
            Self::Field => Grid::walled_field(size),
            Self::Cells => Grid::from_fn(size, |pos| self.tile_at(pos, size)),
        }
    }
}

/// All that a generator's result depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// Odd, and at least 5 a side: see [`Size::for_generator`].
    pub size: Size,
    pub seed: u64,
    pub density: f64,
}

/// Makes [`Generator`] from a list of modules, each with an `ABOUT` and a `build`.
macro_rules! generators {
    ($($variant:ident in $module:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Generator { $($variant),* }

        impl Generator {
            /// Menus, `--help`, tests and benchmarks all read this list.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$variant => &$module::ABOUT),* }
            }

            fn build(self, site: &mut Site<impl BuildObserver>) {
                match self { $(Self::$variant => $module::build(site)),* }
            }
        }
    };
}

generators!(Dfs in dfs, Prim in prim, Kruskal in kruskal, Division in division, Random in random);

impl Generator {
    /// The grid is unfinished if `progress` was cancelled.
    pub fn generate(self, recipe: Recipe, progress: &Progress, watch: &mut impl BuildObserver) -> Grid {
        let grid = self.about().blank.grid(recipe.size);
        let dice = Dice::new(recipe.seed, Stage::Generate);
        let mut site = Site { grid, dice, density: recipe.density, watch, progress };
        self.build(&mut site);
        site.grid
    }

    /// Whether it joins the cells in a spanning tree.
    pub fn is_perfect(self) -> bool {
        self != Self::Random
    }
}

impl FromStr for Generator {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        match Self::ALL.iter().find(|generator| generator.about().name == name) {
            Some(&generator) => Ok(generator),
            None => {
                let names: Vec<&str> = Self::ALL.iter().map(|generator| generator.about().name).collect();
                refuse!("\"{name:.40}\" is not a generator; choose from {}", names.join(", "))
            }
        }
    }
}

/// The walls that stand between two cells, in reading order. Their ids are halved in size, as there are millions.
fn inner_walls(grid: &Grid) -> Vec<u32> {
    let inner = grid.size().inner();
    let mut walls = Vec::new();
    for y in inner.top..inner.bottom {
        let between_cells = (1 + y % 2..inner.right).step_by(2).map(|x| grid.id(Pos::new(x, y)));
        walls.extend(between_cells.filter(|&tile| !grid.is_open(tile)).map(|tile| tile as u32));
    }
    walls
}

fn share_of(count: usize, percent: f64) -> usize {
    (count as f64 * percent / 100.0).round() as usize
}
