//! Draws a picture with egui: its tiles as a texture, and its marks as shapes.

use egui::epaint::{Mesh, TextShape, Vertex};
use egui::{
    self, Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions,
    pos2, vec2,
};

use crate::app::widgets::theme::{bold, colour};
use crate::grid::Area;
use crate::picture::{Anchor, Look, Palette, Pen, Picture, Placement, Raster, Shape, Text};
use crate::scenario::Time;

/// How far past its edges a pane is drawn while panning, in points.
const PAN_MARGIN: f32 = 110.0;

/// All that a pane's texture depends on, besides where it is placed.
#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
    /// Which replay, and which of its panes.
    pub serial: u64,
    pub pane: usize,
    pub time: Time,
    pub look: Look,
    pub palette: &'static Palette,
}

/// Keeps one pane's texture from frame to frame.
#[derive(Default)]
pub struct Canvas {
    drawn: Option<Drawn>,
}

struct Drawn {
    scene: Scene,
    tile: f32,
    area: Area,
    raster: Raster,
    texture: TextureHandle,
}

impl Canvas {
    /// Paints within the painter's clip rectangle.
    pub fn paint(&mut self, painter: &Painter, picture: &Picture, scene: Scene, placement: &Placement) {
        let clip = painter.clip_rect();
        let area = placement.visible(clip.min.into(), clip.max.into());
        let Drawn { raster, texture, .. } = self.covering(painter.ctx(), picture, scene, placement, area);
        painter.add(mesh(raster, placement, texture));
        // Around tiny tiles the ends reach past the maze's edge, which is fine while all of it shows.
        let mut painter = painter.clone();
        if clip.expand(1.0).contains_rect(area_rect(placement, placement.size.area())) {
            painter.set_clip_rect(clip.expand(1.3 * placement.least_end()));
        }
        paint_shapes(&painter, picture.marks(placement, area, raster, scene.look, scene.palette));
    }

    /// A texture of at least this area.
    fn covering(
        &mut self,
        ctx: &egui::Context,
        picture: &Picture,
        scene: Scene,
        placement: &Placement,
        mut area: Area,
    ) -> &Drawn {
        let tile = placement.tile;
        let is_alike = |old: &Drawn| (old.scene, old.tile) == (scene, tile);
        let old = match self.drawn.take() {
            Some(old) if is_alike(&old) && old.area.union(area) == old.area => return self.drawn.insert(old),
            old => old,
        };
        if old.as_ref().is_some_and(is_alike) {
            // Only the view has moved, so draw ahead of it.
            area = area.grown((PAN_MARGIN / tile) as u32, placement.size.area());
        }
        let raster = picture.raster(placement, area, scene.look, scene.palette);
        let size = [raster.blocks.width() as usize, raster.blocks.height() as usize];
        let image = ColorImage::new(size, raster.colours.iter().map(|&rgb| colour(rgb)).collect());
        // Tiles of one or two pixels would come out uneven with hard edges.
        let options = if tile < 3.0 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let texture = match old {
            Some(Drawn { mut texture, .. }) => {
                texture.set(image, options);
                texture
            }
            None => ctx.load_texture("maze", image, options),
        };
        self.drawn.insert(Drawn { scene, tile, area, raster, texture })
    }
}

/// One rectangle or, with thin walls, one for each tile, since they differ in size.
fn mesh(raster: &Raster, placement: &Placement, texture: &TextureHandle) -> Mesh {
    let Area { left, top, right, bottom } = raster.blocks;
    let lines = |axis: usize, first: u32, last: u32, side: u32| -> Vec<(f32, f32)> {
        let gap = if placement.has_thin_walls() { 1 } else { last - first };
        let line = |block: u32| {
            let tile = (block << raster.level).min(side);
            let blocks_in = tile as f32 / (1 << raster.level) as f32 - first as f32;
            (placement.edge(axis, tile), blocks_in / (last - first) as f32)
        };
        (first..=last).step_by(gap as usize).map(line).collect()
    };
    let (columns, rows) = (lines(0, left, right, placement.size.width), lines(1, top, bottom, placement.size.height));
    let mut mesh = Mesh::with_texture(texture.id());
    for &(y, v) in &rows {
        mesh.vertices.extend(columns.iter().map(|&(x, u)| Vertex {
            pos: pos2(x, y),
            uv: pos2(u, v),
            color: Color32::WHITE,
        }));
    }
    let across = columns.len() as u32;
    for corner in (0..(rows.len() as u32 - 1) * across).filter(|corner| corner % across + 1 < across) {
        mesh.add_triangle(corner, corner + 1, corner + across);
        mesh.add_triangle(corner + 1, corner + across + 1, corner + across);
    }
    mesh
}

pub fn area_rect(placement: &Placement, area: Area) -> Rect {
    let (corner, size) = placement.bounds(area);
    Rect::from_min_size(corner.into(), size.into())
}

pub fn paint_shapes(painter: &Painter, shapes: impl IntoIterator<Item = Shape>) {
    let stroke = |pen: Pen| Stroke::new(pen.width, colour(pen.colour));
    for shape in shapes {
        match shape {
            Shape::Rect { corner, size, radius, fill, pen } => {
                let (rect, fill) =
                    (Rect::from_min_size(corner.into(), size.into()), fill.map_or(Color32::TRANSPARENT, colour));
                painter.rect(rect, radius, fill, pen.map_or(Stroke::NONE, stroke), StrokeKind::Middle)
            }
            Shape::Circle { centre, radius, fill } => painter.circle_filled(centre.into(), radius, colour(fill)),
            Shape::Line { points, pen } => painter.line(points.into_iter().map(Pos2::from).collect(), stroke(pen)),
            Shape::Triangle { points, fill } => {
                painter.add(egui::Shape::convex_polygon(points.map(Pos2::from).into(), colour(fill), Stroke::NONE))
            }
            Shape::Text(text) => painter.add(text_shape(painter, text)),
        };
    }
}

fn text_shape(painter: &Painter, text: Text) -> TextShape {
    // Every new size costs room in the font atlas.
    let size = (2.0 * text.size).round().max(2.0) / 2.0;
    let font = if text.bold { bold(size) } else { FontId::proportional(size) };
    let galley = painter.layout_no_wrap(text.text, font, colour(text.colour));
    let align = match text.anchor {
        Anchor::Start => Align2::LEFT_CENTER,
        Anchor::Middle => Align2::CENTER_CENTER,
        Anchor::End => Align2::RIGHT_CENTER,
    };
    let offset = align.anchor_size(Pos2::ZERO, galley.size()).min;
    let (offset, angle) =
        if text.upright { (vec2(offset.y, -offset.x), -std::f32::consts::FRAC_PI_2) } else { (offset.to_vec2(), 0.0) };
    TextShape::new(Pos2::from(text.at) + offset, galley, colour(text.colour)).with_angle(angle)
}
