//! How the costs of tiles show: as shades, and by marks that no colour of the search can hide.

use super::{Anchor, Palette, Point, Rgb, Shape, Text};
use crate::grid::Tile;

/// From this many pixels up, a tile's cost is written on it. Below, a dot's size tells it.
pub const LEAST_FOR_NUMBERS: f32 = 15.0;

/// The scale of costs in one race.
#[derive(Clone, Debug)]
pub struct CostScale {
    /// Those that cost more than floor, the cheapest first.
    pub tiles: Vec<Tile>,
    /// For each cost, from 0 for floor to 255 for the dearest.
    shares: [u8; 256],
}

impl CostScale {
    pub fn new(tiles: Vec<Tile>) -> Self {
        // By logarithms, since 2 differs from 1 as much as 100 does from 50.
        let dearest = tiles.last().map_or(2.0, |tile| tile.cost() as f32);
        Self { tiles, shares: std::array::from_fn(|cost| (255.0 * (cost as f32).log(dearest)).round() as u8) }
    }

    /// Whether mud is all there is, which has ripples and needs no numbers.
    pub fn is_mud(&self) -> bool {
        self.tiles == [Tile::MUD]
    }

    pub fn share(&self, tile: Tile) -> u8 {
        self.shares[tile.cost() as usize]
    }

    /// A tile that no search has touched.
    pub fn ground(&self, tile: Tile, palette: &Palette) -> Rgb {
        match tile {
            Tile::WALL => palette.wall,
            Tile::FLOOR => palette.floor,
            _ => palette.floor.mix(palette.mud, self.share(tile)),
        }
    }

    /// A tile whose floor would be `plain`.
    pub fn expanded(&self, tile: Tile, plain: Rgb, palette: &Palette) -> Rgb {
        if palette.is_print { plain } else { plain.mix(palette.expanded_mud, self.share(tile)) }
    }

    /// For a square of this side: a wave for mud, else the cost or a dot.
    pub fn mark(&self, tile: Tile, centre: Point, side: f32, under: Rgb) -> Shape {
        let ink = under.mix(under.readable_ink(), 170);
        if self.is_mud() {
            let wave = [[-0.3, 0.07], [-0.1, -0.07], [0.1, 0.07], [0.3, -0.07]];
            Shape::line(wave.map(|[x, y]| [centre[0] + x * side, centre[1] + y * side]), (0.07 * side).max(1.0), ink)
        } else if side >= LEAST_FOR_NUMBERS {
            let size = (0.42 * side).max(0.7 * LEAST_FOR_NUMBERS);
            Text::new(centre, tile.cost().to_string(), size, under.readable_ink())
                .anchored(Anchor::Middle)
                .within(0.92 * side)
                .into()
        } else {
            Shape::Circle { centre, radius: side * (0.04 + 0.24 * f32::from(self.share(tile)) / 255.0), fill: ink }
        }
    }
}
