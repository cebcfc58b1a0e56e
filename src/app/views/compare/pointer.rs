//! What the pointer does in a maze: pan, zoom, paint, drag an end, or ask about a tile.

use egui::{CursorIcon, Event, Painter, PointerButton, Pos2, Response};

use crate::app::actions::{Intent, Outbox};
use crate::app::model::{STROKE, State};
use crate::app::widgets::camera::{Camera, Port};
use crate::app::widgets::canvas::area_rect;
use crate::app::widgets::theme::colour;
use crate::grid::{Area, Pos, Tile};
use crate::picture::{Palette, Phase, Picture, Placement};
use crate::scenario::{Source, Time};

/// An end can be grabbed from this far away, however small the tiles are.
const LEAST_REACH: f32 = 7.0;

#[derive(Clone, Copy)]
enum Hold {
    /// Start (0) or goal (1).
    End(usize),
    /// `last` is where the stroke has got to, unless it has left the maze.
    Brush { tile: Tile, last: Option<Pos> },
}

const IDLE_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Pointer {
    /// The pane in which the button went down, and what it holds.
    hold: Option<(usize, Hold)>,
    /// Painted, but not yet in the replay.
    unraced: Vec<(Source, Pos, Tile)>,
}

impl Pointer {
    /// Pans and zooms.
    pub fn steer(&self, response: &Response, port: Port, camera: &mut Camera) {
        if let Some(fingers) = response.ctx.multi_touch() {
            // Two fingers steer, whatever the tool.
            if response.rect.contains(fingers.start_pos) {
                camera.pan(port, fingers.translation_delta);
                camera.zoom(port, fingers.zoom_delta, fingers.center_pos);
            }
            return;
        } else if response.dragged() && (self.hold.is_none() || !response.dragged_by(PointerButton::Primary)) {
            camera.pan(port, response.drag_delta());
        }
        let factor = response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp());
        if let Some(anchor) = response.hover_pos().filter(|_| factor != 1.0) {
            camera.zoom(port, factor, anchor);
            // The panes drawn before this one have to catch up.
            response.ctx.request_repaint();
        }
    }

    /// Handles strokes and double clicks, and gives the tile under the pointer.
    pub fn work(
        &mut self,
        response: &Response,
        state: &State,
        picture: &Picture,
        placement: &Placement,
        outbox: &mut Outbox,
    ) -> Option<Pos> {
        let pane = picture.run.pane;
        let shown = area_rect(placement, placement.size.area()).intersect(response.rect);
        let tile_at = |point: Pos2| shown.contains(point).then(|| placement.nearest_tile(point.into()));
        let is_building = matches!(picture.phase, Phase::Building(..));
        let end_at = |point: Pos2| {
            let is_near = |end: &usize| {
                let pos = picture.maze.ends()[*end];
                tile_at(point) == Some(pos)
                    || point.distance(placement.centre(pos).into()) <= LEAST_REACH && placement.tile < LEAST_REACH
            };
            [1, 0].into_iter().find(is_near).filter(|_| !is_building)
        };
        if state.fresh_replay().is_some() {
            self.unraced.clear();
        }

        if response.ctx.multi_touch().is_some() {
            self.hold = None;
            return None;
        }

        // Every event counts, so that a quick curve or a click within one frame is not lost.
        let is_on_top = |point: Pos2| {
            response.rect.contains(point)
                && response.ctx.layer_id_at(point).is_none_or(|layer| layer == response.layer_id)
        };
        for event in response.ctx.input(|input| input.events.clone()) {
            let point = match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if is_on_top(pos) && !response.ctx.any_popup_open() =>
                {
                    let brush = state.paint().map(|tile| Hold::Brush { tile, last: None });
                    self.hold = end_at(pos).map(Hold::End).or(brush).map(|hold| (pane, hold));
                    if self.hold.is_some() && is_building {
                        outbox.send(Intent::Seek(if state.hides_results() { Time::Solve(0) } else { Time::END }));
                    }
                    // Merely touching an end moves nothing.
                    Some(pos).filter(|_| end_at(pos).is_none())
                }
                Event::PointerMoved(pos) => Some(pos),
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => {
                    self.hold.take_if(|(holder, _)| *holder == pane);
                    None
                }
                _ => None,
            };
            if let Some(point) = point {
                self.drag_to(
                    placement.nearest_tile(point.max(shown.min).min(shown.max).into()),
                    shown.contains(point),
                    picture,
                    outbox,
                );
            }
        }
        if !response.ctx.input(|input| input.pointer.primary_down()) {
            self.hold.take_if(|(holder, _)| *holder == pane);
        }

        // A mouse that lies on the lectern points at nothing.
        let is_idle =
            state.presenting && response.ctx.input(|input| input.pointer.time_since_last_movement()) > IDLE_SECONDS;
        let point = response.hover_pos().filter(|_| !is_idle)?;
        let tile = tile_at(point)?;
        if end_at(point).is_some() {
            response.ctx.set_cursor_icon(CursorIcon::Grab);
        } else if state.brush.is_some() {
            response.ctx.set_cursor_icon(CursorIcon::Crosshair);
        }
        if state.brush.is_none() && !response.dragged() {
            response.clone().on_hover_ui_at_pointer(|ui| _ = ui.add(egui::Label::new(picture.describe(tile)).extend()));
            let expanded = picture
                .run
                .record
                .as_ref()
                .and_then(|record| record.expansions(picture.maze.grid.id(tile), u32::MAX).min());
            if let Some(step) = expanded.filter(|_| response.double_clicked()) {
                outbox.send(Intent::Seek(Time::Solve(step)));
            }
        }
        Some(tile)
    }

    fn drag_to(&mut self, pos: Pos, is_inside: bool, picture: &Picture, outbox: &mut Outbox) {
        let source = picture.built.source;
        match self.hold.as_mut().filter(|(pane, _)| *pane == picture.run.pane) {
            Some(&mut (_, Hold::End(end))) => {
                outbox.edit(Some(STROKE), move |scenario| scenario.drawing.ends[end] = Some(pos))
            }
            Some((_, Hold::Brush { tile, last })) => {
                let from = std::mem::replace(last, is_inside.then_some(pos)).or(*last);
                let tile = *tile;
                // Costs go on open tiles only, so that painting along a corridor cache its walls.
                let is_change = |pos: &Pos| {
                    let unraced = self.unraced.iter().rev().find(|(of, at, _)| (*of, at) == (source, pos));
                    let now = unraced.map_or(picture.maze.grid.at(*pos), |&(.., tile)| tile);
                    now != tile && (tile <= Tile::FLOOR || now != Tile::WALL)
                };
                let line: Vec<Pos> = from.into_iter().flat_map(|from| from.line_to(pos)).filter(is_change).collect();
                if !line.is_empty() {
                    self.unraced.extend(line.iter().map(|&pos| (source, pos, tile)));
                    outbox.edit(Some(STROKE), move |scenario| {
                        line.into_iter().for_each(|pos| scenario.drawing.paint(source, pos, tile))
                    });
                }
            }
            None => {}
        }
    }

    /// On a large maze, the stroke shows at once and the results follow.
    pub fn paint_unraced(
        &self,
        painter: &Painter,
        state: &State,
        picture: &Picture,
        placement: &Placement,
        palette: &Palette,
    ) {
        for &(_, pos, tile) in self
            .unraced
            .iter()
            .filter(|(source, ..)| *source == picture.built.source && state.racer.progress().is_some())
        {
            // Zoomed far out, a tile is much less than a pixel.
            let rect = area_rect(placement, Area::tile(pos)).expand(((1.5 - placement.tile) / 2.0).max(0.0));
            painter.rect_filled(rect, 0, colour(picture.costs.ground(tile, palette)));
        }
    }
}
