//! The legend.

use super::{CostScale, marks::meeting_mark, terrain::LEAST_FOR_NUMBERS};
use super::{Labels, Look, Palette, Point, Replay, Rgb, Shape, Tint, goal_mark, start_mark};
use crate::grid::Tile;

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
    Heat,
    Truth,
    TooHigh,
    Current,
    Path,
    Start,
    Goal,
}

impl LegendEntry {
    /// The entries that a race needs in this look.
    pub fn all_for(replay: &Replay, look: Look) -> Vec<Self> {
        let mut keys = vec![Self::Wall];
        let (has_mud, tiles) = (replay.costs.is_mud(), &replay.costs.tiles);
        let shown = if has_mud { 0 } else { tiles.len().min(MOST_COSTS) };
        keys.extend(has_mud.then_some(Self::Mud));
        keys.extend((0..shown).map(|place| Self::Cost(tiles[place * (tiles.len() - 1) / (shown - 1).max(1)])));
        if !look.bare {
            let frontier = Self::Frontier(replay.race.scenario.frontier_name());
            keys.extend((has_mud && look.tint == Tint::State).then_some(Self::ExpandedMud));
            keys.extend(match look.tint {
                Tint::State => [Self::Expanded, frontier],
                Tint::Heat => [Self::Heat, frontier],
                Tint::Truth => [Self::Truth, Self::TooHigh],
            });
            if replay.race.runs.iter().filter_map(|run| run.record.as_ref()).any(|record| record.is_bidirectional()) {
                keys.extend((look.tint == Tint::State).then_some(Self::GoalExpanded));
                keys.extend([Self::GoalFrontier, Self::Meeting]);
            }
            keys.extend([Self::Current, Self::Path]);
        }
        keys.extend([Self::Start, Self::Goal]);
        keys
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
    pub fn swatch(self, centre: Point, side: f32, costs: &CostScale, palette: &Palette) -> Vec<Shape> {
        let corner = centre.map(|middle| middle - side / 2.0);
        let square = |fill: Rgb| Shape::block(corner, [side; 2], 0.15 * side, fill);
        match self {
            Self::Wall => vec![square(palette.wall)],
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
            Self::Heat | Self::Truth => {
                let stripe = |(index, &fill): (usize, &Rgb)| {
                    Shape::block([corner[0] + index as f32 * side / 4.0, corner[1]], [side / 4.0, side], 0.0, fill)
                };
                palette.heat.iter().enumerate().map(stripe).collect()
            }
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
