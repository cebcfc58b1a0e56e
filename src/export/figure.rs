//! The choices that make a figure of a race.

use std::io;

use super::{Animation, Kind, Pixels, Sheet, layout::Layout};
use crate::error::{Error, bail};
use crate::import::MAX_PIXELS_A_SIDE;
use crate::picture::{Look, Palette, Replay};
use crate::progress::Progress;
use crate::scenario::{Scenario, Time, pane_letter};
use crate::words::grouped;

/// One pane of the largest maze, which makes some 60 MB of SVG.
const MAX_SVG_TILES: usize = 4097 * 4097;
const MAX_GIF_PIXELS_A_SIDE: u32 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// As in the window
    #[default]
    #[value(alias = "color")]
    Colour,
    /// Hatching and outlines, for a photocopier
    Print,
    /// The bare maze with its ends, to be solved on paper
    Worksheet,
}

/// As they are typed: `7`, `1..6`, `end`, or several of those with commas between. `end` is [`u32::MAX`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps(pub Vec<u32>);

impl std::str::FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const MOST: usize = 200;
        let mut steps = Vec::new();
        for part in text.split(',').map(str::trim) {
            let (first, last) = part.split_once("..").unwrap_or((part, part));
            match [first, last.trim_start_matches('=')].map(|number| number.trim().parse::<u32>()) {
                _ if part == "end" => steps.push(u32::MAX),
                [Ok(first), Ok(last)] if first <= last => steps.extend((first..=last).take(MOST + 1)),
                _ => bail!("a step is a whole number, or end; several are written 1..6 or 1,5,end"),
            }
            if steps.len() > MOST {
                bail!("that is over the limit of {MOST} steps");
            }
        }
        Ok(Self(steps))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub title: String,
    pub style: Style,
    pub look: Look,
    /// The one pane to show, or all.
    pub only: Option<usize>,
    pub time: Time,
    /// With several steps, each is laid out as a slide, and a PDF has a page for each.
    pub slides: Vec<Time>,
    /// The side of a tile, or whatever suits a slide.
    pub tile_px: Option<u32>,
    /// Number the columns and rows.
    pub coordinates: bool,
    /// List the frontier beside each maze.
    pub contents: bool,
    pub animation: Animation,
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            title: String::new(),
            style: Style::default(),
            look: Look::default(),
            only: None,
            time: Time::END,
            slides: Vec::new(),
            tile_px: None,
            coordinates: false,
            contents: false,
            animation: Animation::default(),
        }
    }
}

impl Figure {
    pub(super) fn is_worksheet(&self) -> bool {
        self.style == Style::Worksheet
    }

    pub(super) fn palette(&self) -> &'static Palette {
        match self.style {
            Style::Colour => &Palette::LIGHT,
            Style::Print | Style::Worksheet => &Palette::PRINT,
        }
    }

    pub(super) fn effective_look(&self) -> Look {
        Look { bare: self.is_worksheet(), ..self.look }
    }

    /// A worksheet shows each maze once, since its panes would look alike.
    pub(super) fn panes(&self, scenario: &Scenario) -> Vec<usize> {
        let is_new_maze =
            |pane: usize| scenario.panes[..pane].iter().all(|before| before.source != scenario.panes[pane].source);
        let is_shown = |&pane: &usize| self.only.map_or(!self.is_worksheet() || is_new_maze(pane), |only| only == pane);
        (0..scenario.panes.len()).filter(is_shown).collect()
    }

    /// The scenario that reopens this figure. A worksheet's stops before the search, and has no words to hint at it.
    pub fn carried_scenario(&self, scenario: &Scenario) -> Scenario {
        let carried = Scenario { title: self.title.clone(), time: self.time, ..scenario.clone() };
        let (notes, answer, stops) = Default::default();
        if self.is_worksheet() { Scenario { time: Time::Solve(0), notes, answer, stops, ..carried } } else { carried }
    }

    /// On all its pages.
    pub fn tiles(&self, scenario: &Scenario, kind: Kind) -> usize {
        let tiles = self.panes(scenario).into_iter().map(|pane| scenario.size_of(scenario.panes[pane].source).tiles());
        tiles.sum::<usize>() * if kind == Kind::Pdf { self.slides.len().max(1) } else { 1 }
    }

    /// Its width and height in pixels. Refuses one that would be too large, without running the race.
    pub fn measure(&self, scenario: &Scenario, kind: Kind) -> Result<[u32; 2], Error> {
        let panes = self.panes(scenario);
        if let (Some(only), true) = (self.only, panes.is_empty()) {
            bail!("there is no pane {}", pane_letter(only));
        } else if kind == Kind::Gif && self.is_worksheet() {
            bail!("a worksheet has nothing to animate: save it as PNG, SVG or PDF");
        }
        let tiles = self.tiles(scenario, kind);
        if matches!(kind, Kind::Svg | Kind::Pdf) && tiles > MAX_SVG_TILES {
            bail!(
                "an SVG or PDF of {} tiles is over the limit of 16.8 million: choose one pane, or PNG",
                grouped(tiles as u64)
            );
        }
        let [width, height] = Layout::new(self, scenario, kind).size.map(|side| side as u32);
        let limit = if kind == Kind::Gif { MAX_GIF_PIXELS_A_SIDE } else { MAX_PIXELS_A_SIDE };
        if width.max(height) > limit {
            let limit = grouped(limit);
            bail!(
                "the figure would be {width}×{height} pixels, over the limit of {limit} a side: choose smaller tiles"
            );
        }
        Ok([width, height])
    }

    /// A warning, if the figure cannot show all that was asked of it.
    pub(super) fn shortfall(&self, replay: &Replay, kind: Kind) -> Option<&'static str> {
        let scenario = &replay.race.scenario;
        let layout = Layout::new(self, scenario, kind);
        let placements: Vec<_> = self
            .panes(scenario)
            .iter()
            .map(|&pane| layout.placement(&replay.picture(pane, self.time), [0.0; 2]))
            .collect();
        if self.look.thin_walls && placements.iter().any(|placement| !placement.has_thin_walls()) {
            Some("Thin walls need a lattice maze and tiles of at least 4 pixels, so these walls stay thick.")
        } else if placements.iter().any(|placement| placement.cell() < self.effective_look().least_cell()) {
            Some("The tiles are too small for numbers or arrows: choose larger tiles, or a smaller maze.")
        } else {
            None
        }
    }

    /// Lays it out. The race must have recorded what the figure shows.
    pub fn sheet(&self, replay: &Replay, kind: Kind, progress: &Progress) -> io::Result<Sheet> {
        self.measure(&replay.race.scenario, kind).map_err(io::Error::other)?;
        Layout::new(self, &replay.race.scenario, kind).draw(replay, progress)
    }

    /// As a PNG shows it. The progress leaves room for so many `later_passes` over each row of pixels.
    pub fn pixels(&self, replay: &Replay, later_passes: usize, progress: &Progress) -> io::Result<Pixels> {
        let layout = Layout::new(self, &replay.race.scenario, Kind::Png);
        progress.begin(layout.maze_rows(&replay.race.scenario) + later_passes * layout.size[1] as usize);
        self.sheet(replay, Kind::Png, progress)?.pixels(1.0, progress)
    }
}
