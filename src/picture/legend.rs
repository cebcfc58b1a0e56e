//! The legend.

use super::marks::{arrowhead, meeting_mark};
use super::motion::{chalk_marks, enters_again, leaves_marks};
use super::{Anchor, CostScale, Text, terrain::LEAST_FOR_NUMBERS};
use super::{Labels, Look, Palette, Phase, Picture, Point, Rgb, Shape, Tint, goal_mark, start_mark};
use crate::generate::Highlight;
use crate::grid::Tile;
use crate::solve::{About, Motion, frontier_name};

/// With more costs than this, the legend shows a sample of them.
const MOST_COSTS: usize = 5;

/// One entry of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegendEntry {
    Wall,
    Mud,
    Cost(Tile),
    Expanded,
    ExpandedMud,
    /// With the name that the panes have for it.
    Frontier(&'static str),
    GoalExpanded,
    GoalFrontier,
    Meeting,
    /// A loop that a walk has just closed.
    Erased,
    Set,
    /// One link of a find, and where it ends.
    Find,
    Root,
    Scanned,
    Jump,
    EnteredOften,
    Walker,
    /// So many of Trémaux's.
    Marks(u32),
    Heat,
    Truth,
    TooHigh,
    Current,
    Path,
    Start,
    Goal,
}

impl LegendEntry {
    /// While mazes are being built.
    fn for_building(pictures: &[Picture]) -> Option<Vec<Self>> {
        let highlight = |picture: &Picture| {
            if let Phase::Building(record, _) = picture.phase { Some(record.highlight) } else { None }
        };
        let mut keys = vec![Self::Wall];
        for highlight in pictures.iter().filter_map(highlight) {
            let own: &[Self] = match highlight {
                Highlight::Nothing => &[Self::Current],
                Highlight::Trail => &[Self::Current, Self::Frontier("Stack")],
                Highlight::Edge => &[Self::Current, Self::Frontier("Wall list")],
                Highlight::Walk => &[Self::Current, Self::Frontier("Walk"), Self::Erased],
                Highlight::Run => &[Self::Current, Self::Frontier("Run")],
                Highlight::Row => &[Self::Current, Self::Set],
                Highlight::Sets => &[Self::Current, Self::Set, Self::Find, Self::Root],
            };
            keys.extend(Vec::from_iter(own.iter().filter(|key| !keys.contains(key))));
        }
        (keys.len() > 1).then_some(keys)
    }

    /// The entries that these panes of one race need in this look.
    pub fn all_for(pictures: &[Picture], look: Look) -> Vec<Self> {
        let (Some(first), mut keys) = (pictures.first(), vec![Self::Wall]) else { return Vec::new() };
        if let Some(keys) = Self::for_building(pictures).filter(|_| !look.bare) {
            return keys;
        }
        let (has_mud, tiles) = (first.costs.is_mud(), &first.costs.tiles);
        let any = |is_so: fn(&About) -> bool| pictures.iter().any(|picture| is_so(picture.about));
        let shown = if has_mud { 0 } else { tiles.len().min(MOST_COSTS) };
        keys.extend(has_mud.then_some(Self::Mud));
        keys.extend((0..shown).map(|place| Self::Cost(tiles[place * (tiles.len() - 1) / (shown - 1).max(1)])));
        if !look.bare {
            let frontier = Self::Frontier(frontier_name(pictures.iter().map(|picture| picture.about)));
            keys.extend((has_mud && look.tint == Tint::State).then_some(Self::ExpandedMud));
            keys.extend(match look.tint {
                Tint::State => [Self::Expanded, frontier],
                Tint::Heat => [Self::Heat, frontier],
                Tint::Truth => [Self::Truth, Self::TooHigh],
            });
            if any(|about| about.motion == Motion::Meets) {
                keys.extend((look.tint == Tint::State).then_some(Self::GoalExpanded));
                keys.extend([Self::GoalFrontier, Self::Meeting]);
            }
            let special = [
                (any(|about| about.motion == Motion::Jumps), &[Self::Scanned, Self::Jump][..]),
                (any(enters_again) && look.tint == Tint::State, &[Self::EnteredOften]),
                (any(leaves_marks), &[Self::Marks(1), Self::Marks(2)]),
                (any(|about| about.motion == Motion::Walks), &[Self::Walker]),
                (any(|about| about.motion != Motion::Walks), &[Self::Current]),
            ];
            keys.extend(special.into_iter().filter(|(is_needed, _)| *is_needed).flat_map(|(_, entries)| entries));
            keys.push(Self::Path);
        }
        keys.extend([Self::Start, Self::Goal]);
        keys
    }

    /// Whether it shows on paper, where tiles of this size have no tint.
    pub fn is_printed(self, tile: f32, look: Look) -> bool {
        match self {
            Self::ExpandedMud => false,
            Self::Cost(_) => tile < LEAST_FOR_NUMBERS,
            Self::EnteredOften => look.labels == Labels::None,
            _ => true,
        }
    }

    pub fn label(self) -> String {
        String::from(match self {
            Self::Cost(tile) => return format!("Cost {}", tile.cost()),
            Self::Wall => "Wall",
            Self::Mud => "Mud",
            Self::Expanded => "Expanded",
            Self::ExpandedMud => "Expanded mud",
            Self::Frontier(name) => name,
            Self::GoalExpanded => "Expanded from goal",
            Self::GoalFrontier => "Frontier from goal",
            Self::Meeting => "Meeting",
            Self::Erased => "Erased loop",
            Self::Set => "A set",
            Self::Find => "To parent",
            Self::Root => "Root found",
            Self::Scanned => "Scanned",
            Self::Jump => "Jump",
            Self::EnteredOften => "Times entered",
            Self::Walker => "Walker",
            Self::Marks(1) => "1 mark",
            Self::Marks(_) => "2 marks",
            Self::Heat => "Early to late",
            Self::Truth => "h low to exact",
            Self::TooHigh => "h too high",
            Self::Current => "Current",
            Self::Path => "Path",
            Self::Start => "Start",
            Self::Goal => "Goal",
        })
    }

    /// Its sample, in a square of this side.
    pub fn swatch(self, centre: Point, side: f32, look: Look, costs: &CostScale, palette: &Palette) -> Vec<Shape> {
        let state = match self {
            Self::Wall if !look.thin_walls => Some(palette.wall),
            Self::Expanded => Some(palette.expanded),
            Self::Frontier(_) | Self::TooHigh => Some(palette.frontier),
            Self::GoalExpanded => Some(palette.goal_expanded),
            Self::GoalFrontier => Some(palette.goal_frontier),
            Self::Scanned => Some(palette.scanned),
            _ => None,
        };
        let patterned = |colour| super::print::swatch(colour, centre, side, look.labels != Labels::None, palette);
        if let Some(shapes) = state.filter(|_| palette.is_print).and_then(patterned) {
            return shapes;
        }
        let corner = centre.map(|middle| middle - side / 2.0);
        let square = |fill: Rgb| Shape::block(corner, [side; 2], 0.15 * side, fill);
        match self {
            Self::Wall => vec![square(if palette.is_print { palette.ink } else { palette.wall })],
            Self::Mud => vec![square(palette.mud), costs.mark(Tile::MUD, centre, side, palette.mud)],
            Self::Cost(tile) => {
                let fill = costs.ground(tile, palette);
                vec![square(fill), costs.mark(tile, centre, side.min(LEAST_FOR_NUMBERS - 1.0), fill)]
            }
            Self::Expanded => vec![square(palette.expanded)],
            Self::ExpandedMud => {
                vec![square(palette.expanded_mud), costs.mark(Tile::MUD, centre, side, palette.expanded_mud)]
            }
            Self::Frontier(_) | Self::TooHigh => vec![square(palette.frontier)],
            Self::GoalExpanded => vec![square(palette.goal_expanded)],
            Self::GoalFrontier => vec![square(palette.goal_frontier)],
            Self::Meeting => meeting_mark(centre, side / 2.0, palette),
            Self::Erased => vec![square(palette.erased())],
            Self::Set => vec![square(palette.sets[0])],
            Self::Find => {
                let [tail, tip] = [-0.5, 0.2].map(|shift| [centre[0] + shift * side, centre[1]]);
                vec![
                    Shape::line([tail, tip], 0.13 * side, palette.path),
                    arrowhead(tip, [1.0, 0.0], 0.3 * side, palette.path),
                ]
            }
            Self::Root => {
                vec![Shape::outline(corner.map(|edge| edge + 0.1 * side), [0.8 * side; 2], 0.16 * side, palette.accent)]
            }
            Self::Scanned => vec![square(palette.scanned)],
            Self::Jump => vec![Shape::line(
                [[corner[0], corner[1] + side], [corner[0] + side, corner[1]]],
                0.13 * side,
                palette.accent,
            )],
            Self::EnteredOften if palette.is_print => {
                vec![Text::new(centre, "9", 0.8 * side, palette.ink).anchored(Anchor::Middle).into()]
            }
            Self::EnteredOften => {
                let number = Text::new(centre, "9", 0.8 * side, palette.entered(9).readable_ink());
                vec![square(palette.entered(9)), number.anchored(Anchor::Middle).into()]
            }
            Self::Walker => vec![arrowhead(centre, [1.0, 0.0], 0.45 * side, palette.path)],
            Self::Marks(count) => chalk_marks(centre, [1.0, 0.0], count, 1.3 * side, palette),
            Self::Heat | Self::Truth => {
                let stripe = |(index, &fill): (usize, &Rgb)| {
                    Shape::block([corner[0] + index as f32 * side / 4.0, corner[1]], [side / 4.0, side], 0.0, fill)
                };
                palette.heat.iter().enumerate().map(stripe).collect()
            }
            Self::Current if palette.is_print => super::marks::corner_brackets(centre, side, palette),
            Self::Current => {
                vec![Shape::outline(corner.map(|edge| edge + 0.1 * side), [0.8 * side; 2], 0.16 * side, palette.path)]
            }
            Self::Path => {
                vec![Shape::block([corner[0], centre[1] - 0.17 * side], [side, 0.34 * side], 0.17 * side, palette.path)]
            }
            Self::Start => start_mark(centre, side / 2.0, palette),
            Self::Goal => goal_mark(centre, side / 2.0, palette),
        }
    }
}

impl Look {
    /// How to read the numbers on the tiles.
    pub fn labels_key(&self) -> Option<&'static str> {
        match (self.labels, self.tint) {
            _ if self.bare => None,
            (Labels::None, _) => None,
            (Labels::Order, _) => Some("Numbers: the step that expanded the tile"),
            (Labels::Costs, Tint::Truth) => Some("Numbers: h above, true distance below"),
            (Labels::Costs, _) => Some("Numbers: g and h above, f below, or g alone"),
        }
    }
}
