//! Builds a scenario from a file or a lesson, and the options that override it.

use std::path::PathBuf;

use super::{options::RaceOptions, tell};
use crate::error::{Error, bail};
use crate::generate::Generator;
use crate::grid::{Axes, Pos, Size};
use crate::import::{self, Given, Imported, Opened};
use crate::race::build_maze;
use crate::scenario::{LESSONS, Lesson, Pane, RuleWord, Scenario, Source};
use crate::solve::Rule;

/// A scenario, and where it came from.
pub struct Setup {
    pub scenario: Scenario,
    pub file: Option<PathBuf>,
    /// Its place in [`LESSONS`].
    pub lesson: Option<usize>,
    pub imported: Option<Imported>,
}

impl Setup {
    /// For `run` and the window, where a typed end must lie on an open tile.
    pub(super) fn for_one_race(options: &RaceOptions, can_ask: bool) -> Result<Self, Error> {
        if options.size.len() > 1 {
            bail!("--size is given {} times, but only sweep takes several", options.size.len());
        }
        let setup = Self::new(options, can_ask)?;
        check_typed_ends(&setup.scenario, options)?;
        Ok(setup)
    }

    /// Where the program `can_ask` which reading of a maze file is meant, a doubtful one is left for that.
    pub(super) fn new(options: &RaceOptions, can_ask: bool) -> Result<Self, Error> {
        let mut lesson = options.lesson.as_deref().map(Lesson::find).transpose()?;
        let wall = options.wall.map(|wall| format!("{wall}=wall").parse()).transpose()?;
        let words = RuleWord::parse_all(&options.rules)?;
        let axes = RuleWord::resolve(&words, "").axes;
        let names_axes = axes != Axes::XY || words.contains(&RuleWord::Rule(Rule::Axes(axes)));
        let legend = wall.into_iter().chain(options.legend.iter().cloned()).collect();
        let given = Given { legend, ends: [options.start, options.goal], axes: names_axes.then_some(axes) };
        let opened = options.file.as_deref().map(|file| import::open(file, &given)).transpose()?;
        if let Some(Opened::Lesson(linked)) = opened {
            lesson = Some(linked);
        }
        let (fresh, has_seed) = (Scenario::new(0), lesson.is_some() || matches!(opened, Some(Opened::Scenario(..))));
        let (mut scenario, imported) = match (opened, lesson) {
            (Some(Opened::Scenario(scenario, notice)), _) => {
                notice.filter(|_| options.size.is_empty()).into_iter().for_each(tell);
                (*scenario, None)
            }
            (Some(Opened::Maze(imported)), _) => match imported.sure_maze() {
                Ok(maze) => (fresh.with_own_maze(maze), Some(imported)),
                Err(_) if can_ask => (fresh, Some(imported)),
                Err(error) => return Err(error.about(options.file.clone().unwrap_or_default().display())),
            },
            (_, Some(lesson)) => (LESSONS[lesson].scenario()?, None),
            (_, None) => (fresh, None),
        };
        apply(options, &mut scenario)?;
        if options.seed.is_none() && !has_seed && scenario.uses_seed() {
            scenario.seed = Scenario::fresh_seed();
        }
        scenario.check()?;

        imported.iter().filter(|_| scenario.own_maze.is_some()).for_each(|imported| tell(imported.summary(&scenario)));
        options.size.iter().filter_map(|&size| scenario.rounding_notice(size)).for_each(tell);
        let idle = [
            (!options.size.is_empty() && !scenario.generates(|_| true), "--size", "generated mazes"),
            (options.loops.is_some() && !scenario.generates(Generator::is_perfect), "--loops", "perfect generators"),
            (
                options.density.is_some() && !scenario.generates(|generator| !generator.is_perfect()),
                "--density",
                "the random and field generators",
            ),
            (!given.legend.is_empty() && imported.is_none(), "A legend", "maze files"),
        ];
        for (_, option, scope) in idle.into_iter().filter(|&(is_idle, ..)| is_idle) {
            tell(format_args!("{option} changes nothing here: it is for {scope}."));
        }
        scenario.diagonals_notice().into_iter().for_each(tell);
        Ok(Self { scenario, file: options.file.clone().filter(|file| file.exists()), lesson, imported })
    }
}

fn apply(options: &RaceOptions, scenario: &mut Scenario) -> Result<(), Error> {
    if !options.pane.is_empty() {
        let source = if scenario.sources().contains(&Source::File) { Source::File } else { scenario.panes[0].source };
        let parse =
            |text: &String| Pane::parse(text, source).map_err(|error| error.about(format_args!("--pane {text:.40}")));
        scenario.panes = options.pane.iter().map(parse).collect::<Result<_, _>>()?;
    }
    RuleWord::parse_all(&options.rules)?.into_iter().for_each(|word| word.add_to(&mut scenario.rules));
    if let Some(costs) = &options.terrain {
        scenario.terrain = Scenario::parse_terrain(costs).map_err(|error| error.about("--terrain"))?;
    }
    let sizes = &options.size.iter().map(|&size| scenario.typed_size(size)).collect::<Result<Vec<_>, _>>()?;
    scenario.size = scenario.typed_size(sizes.first().copied().unwrap_or(scenario.size))?;
    scenario.seed = options.seed.unwrap_or(scenario.seed);
    scenario.loops = options.loops.unwrap_or(scenario.loops);
    scenario.density = options.density.unwrap_or(scenario.density);
    scenario.mud = options.mud.unwrap_or(scenario.mud);
    scenario.moves = options.moves.unwrap_or(scenario.moves);
    scenario.allow_blocked |= options.allow_blocked;
    scenario.random_ends |= options.random_ends;
    for (end, (option, typed)) in [("--start", options.start), ("--goal", options.goal)].into_iter().enumerate() {
        if typed.is_some() || options.random_ends {
            scenario.ends[end] = typed.map(|pair| typed_tile(option, pair, sizes, scenario)).transpose()?;
            scenario.drawing.ends[end] = None;
        }
    }
    if let Some(title) = &options.title {
        scenario.title.clone_from(title);
    }
    Ok(())
}

/// The tile that a typed pair means. It must be the same one, and inside, in every maze.
fn typed_tile(option: &str, [first, second]: [u32; 2], sizes: &[Size], scenario: &Scenario) -> Result<Pos, Error> {
    let (axes, mut tile) = (scenario.axes(), None);
    let sizes = sizes.iter().copied().filter(|_| scenario.generates(|_| true));
    for size in scenario.sources().into_iter().map(|source| scenario.size_of(source)).chain(sizes) {
        let Some(pos) = axes.tile([first, second], size) else {
            bail!("{option} {first},{second} is outside the {size} maze; {}, counted from 0", axes.meaning());
        };
        if *tile.get_or_insert(pos) != pos {
            bail!("{option} counts from the bottom, but the mazes differ in height: add --rules axes=x,y");
        }
    }
    tile.ok_or_else(|| Error::new("there is no maze"))
}

fn check_typed_ends(scenario: &Scenario, options: &RaceOptions) -> Result<(), Error> {
    let typed = [("--start", options.start), ("--goal", options.goal)];
    let sources = scenario.sources().into_iter().filter(|_| options.start.or(options.goal).is_some());
    for (name, maze) in sources.filter_map(|source| Some((source.name(), build_maze(scenario, source)?))) {
        for ((option, typed), actual) in typed.into_iter().zip(maze.ends()) {
            let [x, y] = maze.coordinates(actual).pair();
            if let Some([first, second]) = typed.filter(|typed| typed.map(i64::from) != [x, y]) {
                bail!("{option} {first},{second} is a wall in the {name} maze; the nearest open tile is {x},{y}");
            }
        }
    }
    Ok(())
}
