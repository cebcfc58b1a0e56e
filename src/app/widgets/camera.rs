//! Zoom and pan. One camera serves all panes, whatever the sizes of their mazes.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::grid::{Pos, Size};
use crate::picture::Placement;

const LARGEST_TILE: f32 = 140.0;
/// From this many pixels up, tiles get a whole number of them, so that all walls are equally thick.
const LEAST_SNAPPED_TILE: f32 = 6.0;

/// A maze, and the part of the screen that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Port {
    pub rect: Rect,
    pub size: Size,
    pub pixels_per_point: f32,
}

impl Port {
    fn tiles(self) -> Vec2 {
        vec2(self.size.width as f32, self.size.height as f32)
    }

    /// The tile size at which the whole maze shows.
    pub fn fitting_tile(self) -> f32 {
        (self.rect.size().max(Vec2::splat(1.0)) / self.tiles()).min_elem().min(LARGEST_TILE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 fits the maze.
    zoom: f32,
    /// What is in the middle, as shares of the maze's width and height.
    centre: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Vec2::splat(0.5) }
    }
}

impl Camera {
    fn tile(&self, port: Port) -> f32 {
        let pixels = (port.fitting_tile() * self.zoom).min(LARGEST_TILE) * port.pixels_per_point;
        (if pixels >= LEAST_SNAPPED_TILE { (pixels + 1e-3).floor() } else { pixels }) / port.pixels_per_point
    }

    /// The maze's size on screen.
    fn extent(&self, port: Port) -> Vec2 {
        port.tiles() * self.tile(port)
    }

    /// The centre, kept from showing emptiness beyond an edge.
    fn bounded_centre(&self, port: Port) -> Vec2 {
        let half = (0.5 * port.rect.size() / self.extent(port)).min(Vec2::splat(0.5));
        self.centre.max(half).min(Vec2::splat(1.0) - half)
    }

    pub fn placement(&self, port: Port, thin_walls: bool) -> Placement {
        let origin = port.rect.center() - self.bounded_centre(port) * self.extent(port);
        // On whole pixels, so that panning moves the picture without resampling it.
        let origin = (origin * port.pixels_per_point).round() / port.pixels_per_point;
        Placement::new(origin.into(), self.tile(port), port.size, thin_walls)
    }

    pub fn pan(&mut self, port: Port, by: Vec2) {
        self.centre = self.bounded_centre(port) - by / self.extent(port);
    }

    /// Keeps what is under `anchor` where it is.
    pub fn zoom(&mut self, port: Port, factor: f32, anchor: Pos2) {
        let offset = anchor - port.rect.center();
        let held = self.bounded_centre(port) + offset / self.extent(port);
        self.zoom = (self.zoom * factor).min(LARGEST_TILE / port.fitting_tile()).max(1.0);
        self.centre = held - offset / self.extent(port);
    }

    /// Moves no further than it takes to have a tile well inside the port.
    pub fn keep_in_view(&mut self, port: Port, pos: Pos) {
        let (tile, reach) =
            (vec2(pos.x as f32 + 0.5, pos.y as f32 + 0.5) / port.tiles(), 0.3 * port.rect.size() / self.extent(port));
        self.centre = self.bounded_centre(port).max(tile - reach).min(tile + reach);
    }

    pub fn centred_as(self, other: Self) -> Self {
        Self { centre: other.centre, ..self }
    }

    /// Centres on a tile, zoomed in until tiles are at least this large.
    pub fn look_at(&mut self, port: Port, pos: Pos, least_tile: f32) {
        self.zoom = self.zoom.max(least_tile / port.fitting_tile());
        self.centre = vec2(pos.x as f32 + 0.5, pos.y as f32 + 0.5) / port.tiles();
    }
}
