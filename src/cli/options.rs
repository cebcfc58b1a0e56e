//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::export::Steps;
use crate::generate::Generator;
use crate::grid::{Moves, Size};
use crate::import::LegendItem;
use crate::picture::{Labels, Look, Tint};
use crate::scenario::{PRESETS, Time};
use crate::solve::{Rule, Solver, Topic};

#[derive(Args, Debug, Default, PartialEq)]
#[command(next_help_heading = "The race")]
pub struct RaceOptions {
    /// A maze file, a scenario, a link, or a PNG that mazerace exported. Options override what it holds
    pub file: Option<PathBuf>,
    /// Start from a built-in scenario; see `mazerace list`
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    pub lesson: Option<String>,
    #[arg(long, value_name = "[GENERATOR:]SOLVER[@RULE]", help = pane_help())]
    pub pane: Vec<String>,
    #[arg(long, value_name = "WORD", help = rules_help())]
    pub rules: Vec<String>,
    /// Tiles, outer wall included: WxH or N, from 5 to 4097, or from 2 for `field`. `sweep` takes several [default: 41x25]
    #[arg(long, value_name = "WxH")]
    pub size: Vec<Size>,
    /// Any whole number from 0 to 2^64 - 1 [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Share of the walls between cells that a perfect maze then loses [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    pub loops: Option<f64>,
    /// Share of inner tiles that `random` and `field` make walls [default: 30]
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    pub density: Option<f64>,
    /// Let `random` and `field` leave start and goal unconnected
    #[arg(long)]
    pub allow_blocked: bool,
    /// Share of the floor that is mud, which costs 5 to enter [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    pub mud: Option<f64>,
    /// Lay seeded patches of tiles with these costs, from 1 to 255, such as 1,3,5,9
    #[arg(long, value_name = "COSTS")]
    pub terrain: Option<String>,
    /// 8 allows diagonals [default: 4]
    #[arg(long, value_name = "4|8")]
    pub moves: Option<Moves>,
    /// Column and row, from 0 at the top left, unless the axes rule says otherwise [default: the top-left cell, or the file's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = pair)]
    pub start: Option<[u32; 2]>,
    /// [default: the bottom-right cell, or the file's]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = pair)]
    pub goal: Option<[u32; 2]>,
    /// Draw start and goal from the seed
    #[arg(long)]
    pub random_ends: bool,
    /// What a symbol of the file is: wall, floor, start, goal or a cost. A symbol is a character, a number, `space` or a colour. May be repeated
    #[arg(long, value_name = "SYMBOL=MEANING", requires = "file", allow_hyphen_values = true)]
    pub legend: Vec<LegendItem>,
    /// Short for --legend CHAR=wall
    #[arg(long, value_name = "CHAR", requires = "file", allow_hyphen_values = true)]
    pub wall: Option<char>,
    /// A heading for figures and reports
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
}

fn pane_help() -> String {
    let generators: Vec<&str> = Generator::ALL.iter().map(|generator| generator.about().name).collect();
    format!(
        "One to four times. Generators: {}. Solvers: {} [default: dfs, bfs, astar-manhattan \
         (astar-octile with --moves 8) and astar-euclidean, on the file's maze or else kruskal]",
        generators.join(", "),
        Solver::choices().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    )
}

fn rules_help() -> String {
    let presets: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
    let choices = |topic: &Topic| {
        let values: Vec<String> = topic.choices().map(Rule::value).collect();
        format!("{}={}", topic.name(), if values.is_empty() { "NESW|…".into() } else { values.join("|") })
    };
    let rules: Vec<String> = Topic::ALL.iter().map(choices).collect();
    format!(
        "For all panes; may be repeated. A preset ({}) or a rule, whose default comes first: {}",
        presets.join(", "),
        rules.join("  ")
    )
}

fn pair(text: &str) -> Result<[u32; 2], &'static str> {
    let (first, second) = text.trim_matches(['(', ')', ' ']).split_once(',').unwrap_or_default();
    let pair = first.trim().parse().ok().zip(second.trim().parse().ok());
    pair.map(Into::into).ok_or("a tile is X,Y: column and row, from 0 at the top left")
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("a percentage is a number from 0 to 100")
}

#[derive(Args, Debug)]
#[command(next_help_heading = "The picture")]
pub struct ViewOptions {
    /// The step of the search to show, or `end`. Several, as in 1..6 or 1,5,end, give slides [default: the end, or where a scenario was saved]
    #[arg(long, value_name = "N")]
    step: Option<Steps>,
    /// The same for building the maze
    #[arg(long, value_name = "N")]
    generation_step: Option<Steps>,
    /// Draw lattice mazes with line walls
    #[arg(long)]
    pub thin_walls: bool,
    /// More to show, separated by commas
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    pub show: Vec<Extra>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Extra {
    /// g, h and f on the tiles
    Costs,
    /// The step that expanded each tile
    Order,
    /// An arrow from each tile to its parent
    Arrows,
    /// Expanded tiles coloured by when
    Heat,
    /// h against the true distance
    Truth,
    /// The contents of the stack, queue or heap
    Frontier,
}

impl ViewOptions {
    /// Those that were asked for.
    pub fn times(&self) -> Vec<Time> {
        let [building, solving] =
            [&self.generation_step, &self.step].map(|steps| steps.iter().flat_map(|steps| steps.0.iter().copied()));
        building.map(Time::Generate).chain(solving.map(Time::Solve)).collect()
    }
    pub fn look(&self) -> Look {
        let mut look = Look { thin_walls: self.thin_walls, ..Look::default() };
        for extra in &self.show {
            match extra {
                Extra::Costs => look.labels = Labels::Costs,
                Extra::Order => look.labels = Labels::Order,
                Extra::Arrows => look.arrows = true,
                Extra::Heat => look.tint = Tint::Heat,
                Extra::Truth => look.tint = Tint::Truth,
                Extra::Frontier => {}
            }
        }
        look
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Markdown,
}
