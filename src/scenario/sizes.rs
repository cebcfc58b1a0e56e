//! The sizes that a scenario's generators can build.

use super::{Scenario, Source};
use crate::error::{Error, bail};
use crate::generate::{Generator, Recipe};
use crate::grid::Size;
use crate::words::grouped;

impl Scenario {
    /// With none in use, the default one, which may come to be.
    fn generators(&self) -> Vec<Generator> {
        let used = self.panes.iter().filter_map(|pane| pane.source.generator());
        used.chain(Source::DEFAULT.generator().filter(|_| !self.generates(|_| true))).collect()
    }

    /// The nearest size that suits them all. It stays even only for a generator that can build that.
    pub fn nearest_size(&self, size: Size) -> Size {
        let generators = self.generators();
        let within = |side: u32| {
            generators.iter().map(|its| its.sides()).fold(side, |side, [least, most]| side.clamp(least, most))
        };
        let size = Size::new(within(size.width), within(size.height));
        if generators.iter().copied().all(Generator::is_walled) { size.rounded_to_odd() } else { size }
    }

    /// The same for a typed size, which is refused if it is out of range.
    pub fn typed_size(&self, size: Size) -> Result<Size, Error> {
        for generator in self.generators() {
            let [least, most] = generator.sides();
            if [size.width, size.height].iter().any(|side| !(least..=most).contains(side)) {
                let (name, least) = (generator.about().name, generator.size_for(Size::new(least, least)).width);
                bail!("size {size} is out of range: {name} mazes have {least} to {} tiles a side", grouped(most));
            }
        }
        Ok(self.nearest_size(size))
    }

    /// Says so, if a generator rounds this size up.
    pub fn rounding_notice(&self, size: Size) -> Option<String> {
        let odd = size.rounded_to_odd();
        (odd != size && self.generates(Generator::is_walled))
            .then(|| format!("Mazes with an outer wall are odd-sized, so {size} is rounded up to {odd}."))
    }

    pub fn size_of(&self, source: Source) -> Size {
        match source {
            Source::Generator(generator) => generator.size_for(self.size),
            Source::File => self.own_maze.as_ref().map_or(self.size, |maze| maze.grid.size()),
        }
    }

    /// The number of tiles in its largest maze.
    pub fn tiles(&self) -> usize {
        self.panes.iter().map(|pane| self.size_of(pane.source).tiles()).max().unwrap_or(0)
    }

    pub fn recipe(&self, source: Source) -> Recipe {
        Recipe { size: self.size_of(source), seed: self.seed, density: self.density }
    }
}
