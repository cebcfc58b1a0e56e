//! The maze being walked and, after a win, the player's route beside each solver's.

use egui::{Painter, Rect, Ui, vec2};

use crate::app::views::compare::arrange;
use crate::app::widgets::announce;
use crate::app::widgets::camera::{Camera, Port};
use crate::app::widgets::canvas::{Canvas, Scene, paint_shapes};
use crate::app::widgets::theme::{colour, palette};
use crate::game::Round;
use crate::picture::{Look, Picture, Placement, Replay, Shape, Text, trail};
use crate::scenario::{MAX_PANES, Time, pane_letter};
use crate::words::grouped;

/// A maze that would need smaller tiles than this scrolls with the player.
const LEAST_TILE: f32 = 12.0;
const HEADER: f32 = 36.0;
const FOOTER: f32 = 32.0;

#[derive(Default)]
pub struct Board {
    canvases: [Canvas; MAX_PANES],
}

impl Board {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        replay: &Replay,
        serial: u64,
        round: &Round,
        shows_solvers: bool,
        thin_walls: bool,
    ) {
        let (palette, maze) = (palette(ui), &replay.race.mazes[0].maze);
        let cards = arrange(
            ui.max_rect(),
            if shows_solvers { replay.race.runs.len() } else { 1 },
            maze.grid.size(),
            HEADER + FOOTER,
        );
        for (pane, card) in cards.into_iter().enumerate() {
            ui.painter().rect_filled(card, 8, colour(palette.paper));
            let picture = replay.picture(pane, Time::END);
            let mut rect = card.shrink(10.0);
            let mut camera = Camera::default();
            if shows_solvers {
                rect = rect.with_min_y(card.top() + HEADER).with_max_y(card.bottom() - FOOTER);
                captions(ui, card, &picture, round);
            }
            let port = Port { rect, size: maze.grid.size(), pixels_per_point: ui.pixels_per_point() };
            if !shows_solvers {
                camera.look_at(port, round.position(maze), LEAST_TILE);
            }
            let placement = camera.placement(port, thin_walls && picture.can_have_thin_walls());
            let look = Look { thin_walls, bare: !shows_solvers, ..Look::default() };
            let painter = ui.painter_at(rect);
            self.canvases[pane].paint(
                &painter,
                &picture,
                Scene { serial, pane, time: Time::END, look, palette },
                &placement,
            );
            player(ui, &painter, &picture, round, &placement);
        }
    }
}

fn player(ui: &Ui, painter: &Painter, picture: &Picture, round: &Round, placement: &Placement) {
    let (palette, tile) = (palette(ui), placement.tile);
    // Each leg is drawn apart, since a line that turns right round has no proper corner.
    let turns = (1..round.route.len().saturating_sub(1)).filter(|&at| round.route[at - 1] == round.route[at + 1]);
    let edges: Vec<usize> = [0].into_iter().chain(turns).chain([round.route.len() - 1]).collect();
    let legs = edges.windows(2).map(|edge| &round.route[edge[0]..=edge[1]]);
    if round.is_won() {
        // Off centre, so that it runs beside the solver's path where they agree.
        let mut beside = *placement;
        beside.origin = beside.origin.map(|edge| edge + (0.3 * tile).max(1.5));
        return paint_shapes(painter, legs.map(|leg| trail(leg, &beside, (0.26 * tile).max(2.0), palette.accent)));
    }
    paint_shapes(painter, legs.map(|leg| trail(leg, placement, 0.36 * tile, palette.flood)));
    if let Some(hint) = &round.hint {
        // More than this could not be on screen together with the player.
        paint_shapes(painter, [trail(&hint[..hint.len().min(20_000)], placement, 0.2 * tile, palette.path)]);
    }
    let (centre, radius) = (placement.centre(round.position(picture.maze)), 0.44 * placement.cell());
    paint_shapes(
        painter,
        [(1.15, palette.ink), (0.9, palette.frontier)].map(|(share, fill)| Shape::Circle {
            centre,
            radius: share * radius,
            fill,
        }),
    );
}

fn captions(ui: &Ui, card: Rect, picture: &Picture, round: &Round) {
    let (palette, width) = (palette(ui), card.width() - 20.0);
    let name = format!("{}: {}", pane_letter(picture.run.pane), picture.race.scenario.pane_title(picture.run.pane));
    let mut shapes = vec![
        Text::new((card.min + vec2(10.0, HEADER / 2.0)).into(), name, 17.0, palette.ink).bold().within(width).into(),
    ];
    let effort = |moves: u32, cost| {
        format!(
            "{} moves{}",
            grouped(moves),
            if picture.maze.is_weighted() { format!(", cost {cost:.2}") } else { String::new() }
        )
    };
    let solver = picture.path().map_or("no path".into(), |path| effort(path.length(), path.cost));
    let entries = [
        (format!("Solver: {solver}"), palette.path),
        (format!("You: {}", effort(round.moves(), round.cost)), palette.accent),
    ];
    let footer = card.with_min_y(card.bottom() - FOOTER);
    announce(
        ui,
        footer,
        picture.run.pane,
        &format!("{}: {}; {}", pane_letter(picture.run.pane), entries[0].0, entries[1].0),
    );
    for (half, (words, ink)) in entries.into_iter().enumerate() {
        let [x, y] = [card.left() + 10.0 + half as f32 * width / 2.0, footer.center().y];
        shapes.push(Shape::block([x, y - 2.5], [16.0, 5.0], 2.5, ink));
        shapes.push(Text::new([x + 22.0, y], words, 15.0, palette.ink).within(width / 2.0 - 28.0).into());
    }
    paint_shapes(ui.painter(), shapes);
}
