//! The panes side by side, under one camera.

use egui::{Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2};

use super::card::{Card, Rows, arrange};
use super::pointer::Pointer;
use crate::app::actions::{Outbox, SELECT_PANE, ViewCommand};
use crate::app::model::{CameraMove, State};
use crate::app::widgets::camera::{Camera, Port};
use crate::app::widgets::canvas::{Canvas, Scene, area_rect, paint_shapes};
use crate::app::widgets::theme::{colour, palette};
use crate::app::widgets::{Named, progress_bar, row_in};
use crate::grid::{Area, Pos};
use crate::picture::{Phase, Picture, Placement, Text, Tint};
use crate::scenario::{MAX_PANES, pane_letter};

/// A race under way is only announced from this many tiles up. Smaller ones end before it could be read.
const SLOW_TILES: usize = 250_000;
/// The size of the notice that a race is under way.
const WORKING: Vec2 = Vec2::new(256.0, 30.0);

#[derive(Default)]
pub struct Panes {
    camera: Camera,
    /// Where each pane last looked. They differ only while each follows its own search.
    cameras: [Camera; MAX_PANES],
    /// A wish to read the tiles, perhaps a certain one. It waits until the panes are next laid out.
    to_read: Option<Option<Pos>>,
    canvases: [Canvas; MAX_PANES],

    pointer: Pointer,
    /// The selected pane's, as it was last drawn.
    port: Option<Port>,
    /// Where each pane's tiles were last drawn.
    pub placements: [Option<Placement>; MAX_PANES],
}

impl Panes {
    pub fn move_camera(&mut self, change: CameraMove) {
        match change {
            CameraMove::Fit => self.camera = Camera::default(),
            CameraMove::Zoom(by) => {
                self.port.into_iter().for_each(|port| self.camera.zoom(port, by, port.rect.center()))
            }
            CameraMove::Read(pos) => self.to_read = Some(pos),
        }
    }

    fn zoom_to_read(&mut self, state: &State, card: &Card, pixels_per_point: f32) {
        let Some((picture, pos)) = state.picture(card.pane).and_then(|picture| Some((picture, self.to_read.take()?)))
        else {
            return;
        };
        let port = Port { rect: card.maze_rect(), size: picture.maze.grid.size(), pixels_per_point };
        let placement = self.camera.placement(port, state.look.thin_walls && picture.can_have_thin_walls());
        if pos.is_some() || placement.cell() < state.look.least_cell() {
            self.camera.look_at(
                port,
                pos.or(picture.current()).unwrap_or(picture.maze.ends()[0]),
                1.5 * state.look.least_cell(),
            );
        }
    }

    /// Lights `lit` in the selected pane, and gives the tile of that pane that the pointer is on.
    pub fn ui(&mut self, ui: &mut Ui, state: &State, lit: Option<Area>, outbox: &mut Outbox) -> Option<Pos> {
        let scenario = state.scenario();
        let shown: Vec<usize> =
            (0..scenario.panes.len()).filter(|&pane| !state.enlarged || pane == state.selected).collect();
        let (room, size) = (ui.available_rect_before_wrap(), scenario.size_of(scenario.panes[shown[0]].source));
        let rects = arrange(room, shown.len(), size, 80.0 * super::scale(state));
        let rows = Rows::new(state, &shown, rects[0].size(), size);
        self.zoom_to_read(state, &Card { state, pane: state.selected, rect: rects[0], rows }, ui.pixels_per_point());

        self.placements = Default::default();
        let mut pointed = None;
        for (&pane, rect) in shown.iter().zip(rects) {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(("pane", pane)).max_rect(rect));
            ui.shrink_clip_rect(rect.expand(2.0));
            let card = Card { state, pane, rect, rows };
            if ui.rect_contains_pointer(rect)
                && ui.input(|input| input.pointer.primary_pressed())
                && pane != state.selected
            {
                outbox.run(SELECT_PANE[pane]);
            }
            let (mistake, points_to_fault) = card.frame(ui, outbox);
            if let Some(picture) = state.picture(pane) {
                let fault = picture.run.verdict.and_then(|verdict| verdict.counterexample()).map(Area::tile);
                let fault = fault.filter(|_| points_to_fault || state.look.tint == Tint::Truth);
                let tile = self.maze(ui, &card, &picture, lit.filter(|_| pane == state.selected).or(fault), outbox);
                pointed = pointed.or(tile.filter(|_| pane == state.selected));
            }
            card.explain_mistake(ui, mistake);
            if let Some(fraction) = state.racer.progress_of(pane).filter(|_| scenario.tiles() >= SLOW_TILES) {
                working(ui, card.maze_rect(), state.picture(pane).is_some(), fraction);
            }
        }
        pointed
    }

    fn maze(
        &mut self,
        ui: &mut Ui,
        card: &Card,
        picture: &Picture,
        lit: Option<Area>,
        outbox: &mut Outbox,
    ) -> Option<Pos> {
        let (state, pane, rect, palette) = (card.state, card.pane, card.maze_rect(), palette(ui));
        let port = Port { rect, size: picture.maze.grid.size(), pixels_per_point: ui.pixels_per_point() };
        let response = ui.interact(rect, ui.scope_id().with("maze"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Maze of pane {}", pane_letter(pane)))
        });

        // A maze must not slide away under a brush.
        let follows = state.follows && state.brush.is_none();
        let unsteered = if follows { self.camera.centred_as(self.cameras[pane]) } else { self.camera };
        let mut camera = unsteered;
        self.pointer.steer(&response, port, &mut camera);
        if camera != unsteered {
            self.camera = camera;
            follows.then(|| outbox.run(ViewCommand::Follow.into()));
        } else if follows {
            camera.keep_in_view(port, picture.latest().unwrap_or(picture.maze.ends()[0]));
            self.camera = if pane == state.selected { camera } else { self.camera };
        }
        self.cameras[pane] = camera;
        let placement = camera
            .placement(port, state.look.thin_walls && picture.can_have_thin_walls())
            .emphasised(super::scale(state));
        self.placements[pane] = Some(placement);
        self.port = if pane == state.selected { Some(port) } else { self.port };
        let tile = self.pointer.work(&response, state, picture, &placement, outbox);

        let painter = ui.painter_at(rect);
        // While one maze is being built, its panes look alike and share a texture.
        let twin = picture.race.runs.iter().position(|run| run.maze_index == picture.run.maze_index);
        let drawn_as = twin.filter(|_| matches!(picture.phase, Phase::Building(..))).unwrap_or(pane);
        let scene = Scene { serial: state.racer.serial, pane: drawn_as, time: state.time(), look: state.look, palette };
        self.canvases[drawn_as].paint(&painter, picture, scene, &placement);
        if card.rows.rulers > 0.0 {
            let shown = area_rect(&placement, placement.size.area()).intersect(rect);
            let inner = shown.shrink(0.5 * placement.tile.min(shown.size().min_elem()) - 1.0);
            let style = Text::new([0.0; 2], "", 0.56 * card.rows.rulers, palette.soft_ink);
            let area = placement.visible(inner.min.into(), inner.max.into());
            paint_shapes(ui.painter(), picture.rulers(&placement, area, shown.min.into(), style));
        }
        self.pointer.paint_unraced(&painter, state, picture, &placement, palette);
        for area in lit.into_iter().chain(tile.map(Area::tile)) {
            let rect = area_rect(&placement, area);
            let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(8.0)));
            let width = if Some(area) == lit { 3.5 } else { 1.5 };
            painter.rect_stroke(rect, 2, Stroke::new(width + 1.5, colour(palette.floor)), StrokeKind::Outside);
            painter.rect_stroke(rect, 2, Stroke::new(width, colour(palette.accent)), StrokeKind::Outside);
        }
        tile
    }
}

/// A maze that stays on show may be drawn on, so over one the notice keeps low, and clear of its corners.
pub fn working(ui: &mut Ui, room: Rect, is_over_maze: bool, fraction: f32) {
    let room = if is_over_maze { room.with_min_y(room.bottom() - 2.0 * WORKING.y) } else { room };
    let rect = Rect::from_center_size(room.center(), WORKING);
    ui.painter().rect(rect, 8, colour(palette(ui).paper), ui.visuals().window_stroke, StrokeKind::Inside);
    let mut ui = row_in(ui, rect.shrink2(Vec2::new(10.0, 2.0)), "working");
    ui.label("Building and solving…").named("Building and solving", "Any change starts it afresh");
    let width = ui.available_width();
    progress_bar(&mut ui, fraction, width);
}
